import json

import jsonschema
import pytest
import yaml
from projects import ROOT

from workbench import Workbench, WorkbenchError
from workbench.adopt.schema import json_schema

PUBLISHED = json.loads((ROOT / "docs" / "semantic.schema.json").read_text())
SHORT_FORMS = """
version: 1
calendar: {week_starts: Sunday}
teams: {shop: , other: {overview: sales, row_filters: {ann: {store: 12}}}}
tables:
  orders: {owner: shop, file: orders.csv, key: id, date_format: "%d/%m/%Y", null_values: {store: n/a}}
dimensions: {store: {columns: {orders: store}, synonyms: branch, label: 2026}, elsewhere: }
measures:
  sales: {owner: shop, table: orders, sql: sum(amount), fill: 0.5, objects: orders, answers: {teams: other}}
saved_queries:
"""


def problems(text):
    # An editor reads a date as text, as JSON has no dates.
    document = json.loads(json.dumps(yaml.safe_load(text), default=str))
    return [error.message for error in jsonschema.Draft202012Validator(PUBLISHED).iter_errors(document)]


def test_the_published_schema_is_current():
    jsonschema.Draft202012Validator.check_schema(PUBLISHED)
    assert json_schema() == PUBLISHED, "Run: workbench schema -o docs/semantic.schema.json"


@pytest.mark.parametrize("path", [ROOT / "data/semantic.yaml", *ROOT.glob("tests/companies/*/semantic.yaml")])
def test_real_projects_pass(path):
    assert problems(path.read_text()) == []


def test_short_forms_pass(make_project):
    assert Workbench(make_project(SHORT_FORMS)).team == "shop"
    assert problems(SHORT_FORMS) == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("synonyms:", "synonym:"), ("Sunday", "Sundae"), ("owner: shop, table", "table"), ("version: 1", "version: 2")],
)
def test_the_schema_and_the_registry_refuse_the_same_mistakes(make_project, right, wrong):
    assert problems(SHORT_FORMS.replace(right, wrong))
    with pytest.raises(WorkbenchError):
        Workbench(make_project(SHORT_FORMS.replace(right, wrong)))
