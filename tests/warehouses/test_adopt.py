"""`init` and `check` on tables that live in a warehouse."""

import pytest
import yaml
from places import schema_of, upload
from projects import ROOT, rows

from workbench import Workbench, init
from workbench.adopt.check import check_project

ACME = ROOT / "data"


@pytest.mark.parametrize("name", ["bigquery", "zetasql", "spark"])
def test_a_project_is_started_from_live_tables_and_checked_against_them(places, name, tmp_path):
    upload(ACME, "supply", places[name])
    entry = places[name].entry(schema_of(ACME, "supply"))
    (tmp_path / "connections.yaml").write_text(yaml.safe_dump({"teams": {"supply": entry}}))
    init(tmp_path, ["supply=supply_service", f"marketing={ACME / 'campaign_performance.csv'}"])
    query = (["demand_units", "closing_stock_units", "clicks"], ["brand", "month"])
    assert rows(Workbench(tmp_path).query(*query)) == rows(Workbench(team="supply").query(*query))
    assert check_project(tmp_path).problems == []

    registry = tmp_path / "semantic.yaml"
    registry.write_text(registry.read_text().replace("sum(demand_units)", "sum(demand)"))
    [problem] = check_project(tmp_path).problems
    assert "Unknown column 'demand'" in problem.message
