"""connections.yaml, grants and other dialects, as far as no engine is needed. tests/warehouses has the rest."""

import subprocess
import sys
import textwrap
import webbrowser

import google.auth
import pytest
from google.auth.exceptions import DefaultCredentialsError
from projects import copy_acme, free_port

from workbench import Workbench, WorkbenchError
from workbench.catalogs.grants import grants
from workbench.errors import Unavailable
from workbench.query import open_project

BIGQUERY = "project: acme, dataset: marketing"
DATABRICKS = "host: 'https://127.0.0.1:9', http_path: /sql, catalog: main, schema: supply"


@pytest.fixture
def connect(tmp_path):
    def write(text):
        folder = copy_acme(tmp_path / "acme")
        (folder / "connections.yaml").write_text(textwrap.dedent(text))
        return folder

    return write


@pytest.mark.parametrize(
    ("teams", "words"),
    [
        (f"suply: {{databricks: {{{DATABRICKS}}}}}", "Did you mean 'supply'"),
        ("marketing: {bigquery: {project: acme}}", "'dataset' is missing"),
        (f"marketing: {{bigquery: {{{BIGQUERY}, max_bytes: 1}}}}", "Did you mean 'max_bytes_billed'"),
        (f"marketing: {{bigquery: {{{BIGQUERY}, max_bytes_billed: 0}}}}", "greater than 0"),
        (f"marketing: {{bigquery: {{{BIGQUERY}, endpoint: 'http://example.com'}}}}", "Use https"),
        (f"marketing: {{bigquery: {{{BIGQUERY}, tables: {{supply_service: x}}}}}}", "Unknown table of marketing"),
        (f"marketing: {{bigquery: {{{BIGQUERY}, federated: {{supply: 'a`; drop'}}}}}}", "joined by dots"),
        (f"marketing: {{bigquery: {{{BIGQUERY}, shared: marketing}}}}", "apart from the team's own"),
        (f"supply: {{bigquery: {{{BIGQUERY}}}, databricks: {{{DATABRICKS}}}}}", "one warehouse"),
        (f"supply: {{databricks: {{{DATABRICKS}, token: dapi{'a' * 32}}}}}", "Did you mean 'token_env'"),
        (f"supply: {{databricks: {{{DATABRICKS}, token_env: dapi{'a' * 32}}}}}", "not a secret"),
    ],
)
def test_a_mistake_names_its_line_and_fix(connect, teams, words):
    with pytest.raises(WorkbenchError, match=rf"connections\.yaml, line 2.*{words}") as error:
        Workbench(connect(f"teams:\n  {teams}"))
    assert "dapi" not in str(error.value)


@pytest.mark.parametrize("token", [None, "", "  ", "two\nlines"])
def test_no_token_starts_no_browser_login(connect, monkeypatch, token):
    monkeypatch.setattr(webbrowser, "open_new", pytest.fail)
    monkeypatch.delenv("DATABRICKS_TOKEN", raising=False)
    if token is not None:
        monkeypatch.setenv("DATABRICKS_TOKEN", token)
    wb = Workbench(connect(f"teams: {{supply: {{databricks: {{{DATABRICKS}}}}}}}"))
    with pytest.raises(Unavailable, match="environment variable DATABRICKS_TOKEN"):
        wb.query("otif_pct")
    assert wb.query("clicks").total["clicks"] > 0


def test_no_google_login(connect, monkeypatch):
    def none_found(**_):
        raise DefaultCredentialsError

    monkeypatch.setattr(google.auth, "default", none_found)
    folder = connect(f"teams: {{marketing: {{bigquery: {{{BIGQUERY}, endpoint: 'https://127.0.0.1:9'}}}}}}")
    with pytest.raises(Unavailable, match="gcloud auth application-default login"):
        Workbench(folder).query("clicks")


@pytest.mark.parametrize(
    "entry",
    [
        f"bigquery: {{{BIGQUERY}, patience: 1, endpoint: 'http://127.0.0.1:PORT'}}",
        f"databricks: {{{DATABRICKS.replace(':9', ':PORT')}, patience: 1}}",
    ],
)
def test_nothing_listening(connect, monkeypatch, entry):
    monkeypatch.setenv("DATABRICKS_TOKEN", "secret")
    folder = connect(f"teams: {{supply: {{{entry.replace('PORT', str(free_port()))}}}}}")
    with pytest.raises(Unavailable, match=r"supply's \w+ gave no whole answer"):
        Workbench(folder).query("otif_pct")


def test_a_client_is_imported_only_when_it_is_used(connect):
    folder = connect(f"teams: {{supply: {{databricks: {{{DATABRICKS}}}}}}}")
    code = (
        "import sys, workbench; workbench.Workbench(sys.argv[1]).query('clicks');"
        "print([name for name in sys.modules if name.startswith(('databricks', 'google.cloud.bigquery'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code, folder], text=True) == "[]\n"


def test_grants_give_just_the_shared_columns(connect):
    project = open_project(
        connect(f"""
        teams:
          supply:
            databricks: {{{DATABRICKS}, shared: open, readers: {{marketing: media team}},
                         tables: {{supply_service: gold.service}}}}
        """)
    )
    script = grants(project.registry, project.connections, "supply")
    assert [line for line in script.splitlines() if not line.startswith("--")] == [
        "CREATE SCHEMA IF NOT EXISTS `main`.`open`;",
        "GRANT USE CATALOG ON CATALOG `main` TO `media team`;",
        "GRANT USE SCHEMA ON SCHEMA `main`.`open` TO `media team`;",
        "CREATE OR REPLACE VIEW `main`.`open`.`supply_service` AS",
        "  SELECT `brand`, `demand_units`, `orders`, `otif_orders`, `region`, `shipped_units`, `week_start` "
        "FROM `main`.`gold`.`service`;",
        "GRANT SELECT ON VIEW `main`.`open`.`supply_service` TO `media team`;",
        "DROP VIEW IF EXISTS `main`.`open`.`retailer_penalties`;",
    ]
    assert "marketing has no warehouse" in grants(project.registry, project.connections)
    stand_in = grants(project.registry, project.connections, "marketing", "bigquery")
    assert "`spend_eur`" in stand_in
    assert "conversions" not in stand_in


@pytest.mark.parametrize(
    ("dialect", "marker", "week"),
    [("bigquery", "@", "ISOWEEK"), ("databricks", ":", "'WEEK'"), ("duckdb", "$", "WEEK")],
)
def test_sql_in_another_dialect_needs_no_connection(wb, dialect, marker, week):
    ((text, parameters),) = wb.query("clicks", by="week", where={"brand": "Acme Pure"}).sql(dialect)
    assert week in text
    assert "Acme" not in text
    assert [value for name, value in parameters.items() if marker + name in text] == ["Acme Pure"]


@pytest.mark.parametrize("dialect", ["bigquery", "databricks"])
@pytest.mark.parametrize(
    "sql", ["mode(n)", "approx_quantile(n, 0.5)", "max(regexp_replace(s, 'a', 'b'))", "max(strftime(d, '%U'))"]
)
def test_sql_that_would_mean_something_else_is_refused(make_project, dialect, sql):
    semantic = {
        "teams": {"t": {}},
        "tables": {"rows": {"owner": "t", "file": "rows.csv"}},
        "measures": {"m": {"owner": "t", "table": "rows", "sql": sql}},
    }
    result = Workbench(make_project(semantic, {"rows.csv": "n,s,d\n1,aa,2026-01-05\n"})).query("m")
    with pytest.raises(WorkbenchError, match="has no exact match"):
        result.sql(dialect)
