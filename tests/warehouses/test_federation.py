"""Acme with marketing on BigQuery and supply on Spark: routes, grants, logins, and what moves."""

import json
import re

import pytest
from places import assert_same, connected, schema_of, upload
from projects import ROOT, WEST

from workbench import AccessDenied, Workbench, WorkbenchError
from workbench.adopt.check import check_project
from workbench.catalogs import warehouse
from workbench.catalogs.directory import Directory
from workbench.catalogs.grants import grants
from workbench.query import Asker, Engine, Query, open_project

ACME = ROOT / "data"
MARKETING, SUPPLY = schema_of(ACME, "marketing"), schema_of(ACME, "supply")
THREE_ROUTES = ["media_spend_eur", "unmet_demand_units", "service_penalty_eur"]
ENGINES = ["bigquery", "spark"]


@pytest.fixture(scope="module")
def loaded(places, tmp_path_factory):
    """Both teams' tables on both engines, with the views of the printed script."""
    for name in ENGINES:
        place = places[name]
        teams = {team: place.entry(schema_of(ACME, team)) for team in ("marketing", "supply")}
        for team in teams:
            upload(ACME, team, place)
        project = open_project(connected(ACME, tmp_path_factory.mktemp(name), teams))
        script = "".join(
            line for line in grants(project.registry, project.connections).splitlines() if line[:2] != "--"
        )
        # Neither engine has grants. Their servers act out these ones.
        for text in script.split(";"):
            if text.startswith(("CREATE", "DROP")):
                place.execute(text)
    return places


@pytest.fixture
def acme(loaded, tmp_path):
    def make(team="marketing", user="maria", marketing=None, supply=None, **settings):
        teams = {
            "marketing": marketing or loaded["bigquery"].entry(MARKETING, shared=f"{MARKETING}_shared"),
            "supply": supply or loaded["spark"].entry(SUPPLY, shared=f"{SUPPLY}_shared"),
        }
        return Workbench(connected(ACME, tmp_path / "acme", teams, **settings), team, user, "2026-06-03")

    return make


def test_the_four_route_question(acme, wb):
    question = "What were media spend, unmet demand, service penalties and brand awareness for Acme Pure by region?"
    answer, expected = acme().ask(question), wb.ask(question)
    assert answer.status == "partial"
    assert list(answer.result.routes.values()) == ["local", "federated", "delegate"]
    assert answer.text == expected.text
    assert_same(answer.result, expected.result)
    assert answer.cost.bytes == 20_000_000
    assert {ran.identity for ran in answer.result.evidence} == {"owner@acme.test"}


def test_every_measure_by_campaign_and_week(acme, wb):
    asked = {"measures": list(wb.engine.registry.measures), "by": ["campaign", "week"], "where": WEST}
    assert_same(acme().query(**asked), wb.query(**asked))


def test_a_select_joins_both_warehouses(acme, wb):
    text = (
        "select brand, sum(spend_eur) as spend, sum(demand_units) as demand from campaign_performance "
        "join supply_service using (brand, region, week_start) group by 1 order by 1"
    )
    assert acme().sql(text).to_dict() == wb.sql(text).to_dict()


@pytest.mark.parametrize("engine", ENGINES)
def test_views_hold_exactly_the_shared_columns(acme, loaded, wb, engine, monkeypatch):
    place = loaded[engine]
    monkeypatch.setenv(place.settings["token_env"], "reader-token")
    sales = acme("sales", "sam", supply=place.entry(SUPPLY, shared=f"{SUPPLY}_shared"))
    catalog = sales.engine.teams.reader_of("supply_service").catalog
    assert set(catalog.columns("supply_service")) == set(wb.table("supply_service"))
    result = sales.query("otif_pct", by="region")
    assert_same(result, wb.as_("sales", "sam").query("otif_pct", by="region"))
    assert [ran.identity for ran in result.evidence] == ["reader@acme.test"]


@pytest.mark.parametrize(
    ("engine", "name"), [("bigquery", f"acme.unity.{SUPPLY}_shared"), ("spark", f"spark_catalog.{SUPPLY}_shared")]
)
def test_a_federated_name_is_read_by_the_home_warehouse(acme, loaded, wb, relay, engine, name):
    theirs = loaded["spark" if engine == "bigquery" else "bigquery"]
    watched = relay(theirs.port)
    moved = acme(
        marketing=loaded[engine].entry(MARKETING, federated={"supply": name}),
        supply=theirs.entry(SUPPLY, shared=f"{SUPPLY}_shared", **theirs.at(watched.port)),
    )
    result = moved.query("otif_pct", by="week")
    assert_same(result, wb.query("otif_pct", by="week"))
    assert f"{name}.supply_service" in result.sql()[0][0].replace("`", "")
    assert not watched.passed


@pytest.mark.parametrize("team", ["marketing", "sales"])
def test_a_denial_turns_the_route_into_delegate(loaded, tmp_path, wb, monkeypatch, team):
    monkeypatch.setenv("TEST_BIGQUERY_TOKEN", "nobody-token")
    teams = {
        team: loaded["bigquery"].entry(MARKETING, federated={"supply": f"acme.unity.{SUPPLY}_shared"}),
        "supply": loaded["spark"].entry(SUPPLY),
    }
    teams.setdefault("marketing", loaded["bigquery"].entry(MARKETING))
    result = Workbench(connected(ACME, tmp_path, teams), team, "maria").query("otif_pct", by="month")
    assert result.routes == {"otif_pct": "delegate"}
    assert result.columns == wb.query("otif_pct", by="month").columns
    assert any("refused maria" in note for note in result.notes)
    assert result.sql() == []


@pytest.mark.parametrize("engine", ENGINES)
def test_a_denial_names_nothing_private(acme, loaded, monkeypatch, engine):
    monkeypatch.setenv(loaded[engine].settings["token_env"], "reader-token")
    with pytest.raises(AccessDenied, match="Ask supply for access") as refused:
        acme(supply=loaded[engine].entry(SUPPLY)).query("service_penalty_eur")
    assert "retailer_penalties" not in str(refused.value)
    assert SUPPLY not in str(refused.value)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_served_owner_runs_as_the_asker_unless_set_otherwise(loaded, tmp_path, engine):
    def identity(token, **settings):
        folder = connected(ACME, tmp_path / str(len(settings)), {"supply": loaded[engine].entry(SUPPLY, **settings)})
        project = open_project(folder)
        directory = Directory(project.registry, project.connections, project.local, "marketing", token, served="supply")
        served = Engine(project, Asker("marketing", "maria", token), directory=directory)
        return served.run(Query.of("service_penalty_eur")).evidence[0].identity

    assert identity("owner-token") == "owner@acme.test"
    assert identity("nobody-token", run_as="owner") == "owner@acme.test"
    with pytest.raises(AccessDenied):
        identity("nobody-token")
    with pytest.raises(WorkbenchError, match="run_as: owner"):
        identity(None)


def test_users_share_no_connection_and_only_the_sql_path_is_called(acme, loaded, relay):
    watched = relay(loaded["spark"].port)
    first = acme("supply", "ana", supply=loaded["spark"].entry(SUPPLY, **loaded["spark"].at(watched.port)))
    for wb in (first, first.as_(user="luca"), first):
        wb.query("otif_pct")
    assert sum(b"OpenSession" in request.body for request in watched.passed) == 2
    assert {request.path for request in watched.passed} == {"/sql"}


@pytest.mark.parametrize("engine", ENGINES)
def test_a_question_is_one_statement_that_moves_only_its_answer(acme, loaded, relay, engine):
    place = loaded[engine]
    watched = relay(place.port)
    wb = acme("supply", "ana", supply=place.entry(SUPPLY, **place.at(watched.port)))
    wb.query("otif_pct", by="brand", where={"region": "Western Europe"}, start="2026-03-02")
    watched.passed.clear()
    result = wb.query("demand_units", by="brand", where={"region": "Southern Europe"}, start="2026-03-09")
    (statement,) = watched.statements
    assert b"Southern Europe" not in result.sql()[0][0].encode()
    assert b"GROUP BY" in statement.body
    assert "`supply_service`.`week_start` >= " in result.sql()[0][0]


def test_bigquery_jobs_are_labelled_capped_and_estimated(acme, loaded, relay):
    place = loaded["bigquery"]
    watched = relay(place.port)
    wb = acme(marketing=place.entry(MARKETING, labels={"cost-centre": "media"}, **place.at(watched.port)))
    assert wb.engine.estimate(wb.engine.plan(Query.of("clicks"))) == 20_000_000
    assert all(json.loads(job.body)["configuration"]["dryRun"] for job in watched.statements)
    assert [ran.bytes for ran in wb.query("clicks").evidence] == [20_000_000]
    job = json.loads(watched.statements[-1].body)["configuration"]
    assert job["labels"] == {"application": "workbench", "cost-centre": "media"}
    assert (job["query"]["maximumBytesBilled"], job["jobTimeoutMs"]) == ("100000000000", "300000")


def test_a_costly_question_waits_for_approval(acme):
    answer = acme(approve_above_bytes="1MB").ask("What was media spend?")
    assert answer.result is None
    assert "approv" in answer.text.lower()


@pytest.mark.parametrize("engine", ENGINES)
def test_new_rows_repeated_keys_and_the_check(loaded, make_project, tmp_path, monkeypatch, engine):
    semantic = """
        teams: {t: {}}
        tables: {sales: {owner: t, file: sales.csv, key: [id], time: {column: day}}}
        dimensions: {city: {columns: {sales: city}}}
        measures: {units: {owner: t, table: sales, sql: sum(units), fill: 0}}
    """
    place = loaded[engine]
    files = make_project(
        semantic, {"sales.csv": "id,day,city,units\n1,2026-01-05,Cork,2\n2,2026-01-06,Cork,3\n"}, "grow"
    )
    upload(files, "t", place)
    folder = connected(files, tmp_path / "moved", {"t": place.entry(schema_of(files, "t"))})
    wb = Workbench(folder)
    assert wb.query("units", by="day", where={"city": "Cork"}).total == {"units": 5}
    assert check_project(folder).ok

    place.execute(f"INSERT INTO {schema_of(files, 't')}.sales VALUES (3, DATE '2026-02-01', 'Lyon', 7)")
    fresh = wb.query("units", by="day", where={"city": "lyon"}, start="2026-02-01", end="2026-02-01")
    assert (fresh.total, fresh.notes) == ({"units": 7}, [])

    place.execute(f"INSERT INTO {schema_of(files, 't')}.sales VALUES (3, DATE '2026-02-02', 'Lyon', 1)")
    with pytest.raises(WorkbenchError, match="more than one row with id = 3"):
        Workbench(folder).query("units")
    monkeypatch.setattr(warehouse, "KEY_CHECK_ROWS", 1)
    assert "too large to check" in Workbench(folder).query("units").notes[0]
    assert "id = 3" in str(check_project(folder))


def test_the_check_tests_each_connection_and_schema(acme, loaded, monkeypatch):
    folder = acme().engine.project.folder
    assert check_project(folder).ok
    semantic = folder / "semantic.yaml"
    semantic.write_text(semantic.read_text().replace("sum(clicks)", "sum(klicks)"))
    monkeypatch.setenv("TEST_DATABRICKS_TOKEN", "stale")
    report = str(check_project(folder))
    assert "'klicks'" in report
    assert "didn't accept the login" in report


def test_spark_prunes_partitions_and_returns_only_aggregates(loaded, make_project, relay, tmp_path):
    place = loaded["spark"]
    place.execute(
        f"CREATE TABLE {SUPPLY}.events USING parquet PARTITIONED BY (day) AS SELECT id % 7 AS shop, id AS units, "
        "DATE_ADD(DATE '2026-01-01', CAST(id DIV 200000 AS INT)) AS day FROM range(0, 1000000, 1, 1)"
    )
    semantic = """
        teams: {t: {}}
        tables: {events: {owner: t, time: {column: day}}}
        dimensions: {shop: {columns: {events: shop}}}
        measures: {units: {owner: t, table: events, sql: sum(units)}}
    """
    watched = relay(place.port)
    entry = place.entry(SUPPLY, **place.at(watched.port))
    wb = Workbench(connected(make_project(semantic), tmp_path / "moved", {"t": entry}))
    result = wb.query("units", by="shop", start="2026-01-02", end="2026-01-02")
    assert result.total == {"units": sum(range(200_000, 400_000))}
    assert sum(len(request.reply) for request in watched.passed) < 50_000

    ((text, parameters),) = result.sql()
    (plan,) = place.execute(f"EXPLAIN FORMATTED {text}", **parameters)[0]
    assert re.search(r"PartitionFilters: .*day#\d+ >= 2026-01-02.*day#\d+ < 2026-01-03", plan)
