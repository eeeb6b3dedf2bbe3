import json

import duckdb
import pytest
import yaml
from projects import ROOT, rows

from workbench import Workbench, WorkbenchError
from workbench.adopt.interchange import export_model, import_model

PROJECTS = [ROOT / "data", *sorted(path.parent for path in ROOT.glob("tests/companies/*/semantic.yaml"))]
FILES = {
    "fct_trips.csv": "id,origin,dest,cents,day,Seat Class\n1,A,B,1000,2026-01-05,y\n2,A,C,500,2026-02-01,j\n"
    "3,B,A,250,2026-02-03,y\n",
    "ports.csv": "code,city,staff\nA,Oslo,10\nB,Rome,20\nC,Rome,5\n",
}


def sql(text, dialect="ANSI_SQL"):
    return {"dialects": [{"dialect": dialect, "expression": text}]}


def model(metrics, links=("origin",), **more):
    trips = [
        {"name": "fare", "expression": sql("cents / 100")},
        {"name": "day", "expression": sql("CAST(day AS DATE)"), "dimension": {"is_time": True}},
        {"name": "Seat Class", "expression": sql('UPPER("Seat Class")'), "dimension": {}},
    ]
    ports = [{"name": "city", "expression": sql("city"), "ai_context": {"synonyms": ["town"]}}]
    return {
        "name": "Ferries",
        "datasets": [
            {"name": "trips", "source": "lake.sales.fct_trips", "primary_key": ["id"], "fields": trips},
            {"name": "ports", "source": "ports", "unique_keys": [["code"]], "fields": ports},
        ],
        "relationships": [
            {"name": link, "from": "trips", "to": "ports", "from_columns": [link], "to_columns": ["code"]}
            for link in links
        ],
        "metrics": [{"name": name, "expression": sql(e) if isinstance(e, str) else e} for name, e in metrics.items()],
    } | more


def standard(node):
    """A model as another tool reads it, without the extensions."""
    if isinstance(node, dict):
        return {key: standard(value) for key, value in node.items() if key != "custom_extensions"}
    return list(map(standard, node)) if isinstance(node, list) else node


@pytest.fixture
def bring_in(tmp_path):
    def run(document, folder="ferries", **options):
        for name, text in (FILES | {"model.yaml": yaml.safe_dump(document)}).items():
            (tmp_path / name).write_text(text)
        return import_model(tmp_path / "model.yaml", tmp_path / folder, **options)

    return run


@pytest.mark.parametrize("root", [lambda m: {"version": "0.1.1", "semantic_model": [m]}, lambda m: m])
def test_both_root_shapes(bring_in, root):
    imported = bring_in(root(model({"Total Fare": "SUM(trips.fare)"})), team="ops")
    wb = Workbench(imported.folder)
    assert (wb.team, imported.left_out, imported.without_data) == ("ops", (), {})
    assert rows(wb.query("Total_Fare", ["month", "city", "Seat_Class"])) == [
        ["2026-01-01", "Oslo", "Y", 10], ["2026-02-01", "Oslo", "J", 5], ["2026-02-01", "Rome", "Y", 2.5],
    ]  # fmt: skip
    assert wb.engine.registry.dimensions["city"].synonyms == ("town",)
    assert "fare" not in imported.dimensions


@pytest.mark.parametrize(
    ("expression", "figure"),
    [
        ("COUNT(*)", 3),
        ("COUNT(ports.*)", 3),
        ("SUM(100 / trips.fare)", 70),
        ("sum(FARE) / count(*) * 3", 17.5),
        ("SUM(IFF(ports.city = 'Oslo', trips.fare, 0))", 15),
        ("SUM(trips.fare) / SUM(ports.staff)", 0.5),
        ("2 * base - MAX(trips.fare)", 25),
        ("CAST(SUM(trips.cents) AS FLOAT) / NULLIF(SUM(ports.staff), 0)", 50),
        ("PERCENTILE_CONT(0.25) WITHIN GROUP (ORDER BY trips.fare)", 3.75),
        ("MAX(DATEDIFF(day, DATE '2026-01-01', trips.day))", 33),
        ("COUNT(CONCAT(trips.origin, NULL))", 0),
        (sql("SAFE_DIVIDE(SUM(trips.cents), COUNTIF(trips.cents > 300))", "BIGQUERY"), 875),
        (sql("MAX(DATEDIFF(trips.day, DATE '2026-01-01'))", "DATABRICKS"), 33),
        (sql("SUM(`cents`) FILTER (WHERE dest = 'A')", "DATABRICKS"), 250),
    ],
)
def test_metrics(bring_in, expression, figure):
    imported = bring_in(model({"it": expression, "base": "SUM(trips.fare)"}))
    assert imported.left_out == ()
    assert float(Workbench(imported.folder).query("it").total["it"]) == pytest.approx(figure)


@pytest.mark.parametrize(
    ("expression", "reason"),
    [
        ("SUM(SUM(trips.fare)) OVER (ORDER BY trips.day)", "window"),
        ("APPROX_COUNT_DISTINCT(trips.id)", "estimate"),
        ("SUM(DAYOFWEEK(trips.day))", "other figures"),
        ("SUM(MY_UDF(trips.fare))", "other figures"),
        ("AVG(SUM(trips.fare))", "inside another"),
        ("SUM(boats.seats)", "no dataset"),
        ("trips.fare", "outside any aggregate"),
        ("it + 1", "defined by itself"),
        ("SUM(1); DROP TABLE trips", "can't be read"),
        ("SUM(ports.staff) + MAX(trips.fare) % 2", "formula can't use"),
        (sql("SUM([Fare])", "TABLEAU"), "only TABLEAU"),
        (sql("MAX(DATEDIFF(DAY, DATE '2026-01-01', trips.day))", "DATABRICKS"), "other figures"),
        (sql("SUM(CAST(trips.fare AS INT))", "DATABRICKS"), "other figures"),
        (sql("MAX(getenv('HOME'))", "DUCKDB"), "isn't allowed"),
    ],
)
def test_what_cannot_be_exact_is_named_and_left_out(bring_in, expression, reason):
    imported = bring_in(model({"it": expression, "fine": "COUNT(*)"}))
    [left_out] = imported.left_out
    assert (left_out.name, imported.measures) == ("it", ("fine",))
    assert reason in left_out.reason
    assert left_out.reason in str(imported)


def test_a_vendors_filter_is_not_ignored(bring_in):
    extension = {"vendor_name": "DATABRICKS", "data": json.dumps({"filter": "dest = 'A'"})}
    imported = bring_in(model({"trips": "COUNT(*)"}, custom_extensions=[extension]))
    assert (imported.measures, imported.left_out[0].name) == ((), "trips")


def test_a_dataset_in_two_roles_is_declared_twice(bring_in):
    metrics = {"fares": "SUM(trips.fare)", "roman": "SUM(IFF(ports.city = 'Rome', trips.fare, 0))"}
    imported = bring_in(model(metrics, links=("origin", "dest")))
    assert [each.name for each in imported.left_out] == ["roman"]
    result = Workbench(imported.folder).query("fares", ["origin_city", "dest_city"])
    assert rows(result) == [["Oslo", "Rome", 15], ["Rome", "Oslo", 2.5]]


def test_metrics_of_a_dataset(bring_in):
    document = model({"per_head": {"sql": "AGG(trips.taxed) / AGG(ports.heads)"}}, version="0.3.0.dev0")
    document["datasets"][0]["fields"].append({"name": "gross", "expression": {"sql": "fare + source.cents / 100"}})
    document["datasets"][0]["metrics"] = [{"name": "taxed", "expression": {"sql": "SUM(2 * gross)"}}]
    document["datasets"][1]["metrics"] = [{"name": "heads", "expression": {"sql": "SUM(source.staff)"}}]
    assert Workbench(bring_in(document).folder).query("per_head").total == {"per_head": 2}


def test_a_source_names_no_file_elsewhere(bring_in, tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "pay.csv").write_text("code\n1\n")
    document = model({})
    document["datasets"][1]["source"] = str(tmp_path / "other" / "pay.csv")
    imported = bring_in(document, data=tmp_path / "ferries")
    assert Workbench(imported.folder).engine.registry.tables["ports"].file == "pay.csv"


def test_nothing_is_written_after_an_error(bring_in, tmp_path):
    two = {"semantic_model": [model({}), model({"n": "COUNT(*)"}, name="Other")]}
    for document, options, message in [
        ([1], {}, "neither an Ossie model"),
        ({"datasets": [{"name": "a"}]}, {}, "datasets.0.source"),
        (two, {}, "--model: Ferries, Other"),
        (model({"it": "trips.fare"}), {"strict": True}, "metric it"),
        (model({}), {"team": "a/b"}, "can't be a name"),
    ]:
        with pytest.raises(WorkbenchError, match=message):
            bring_in(document, **options)
    assert not (tmp_path / "ferries").exists()
    assert bring_in(two, model="Other").measures == ("n",)
    with pytest.raises(WorkbenchError, match="never overwritten"):
        bring_in(model({}))


@pytest.mark.parametrize("folder", PROJECTS, ids=lambda folder: folder.name)
def test_a_project_comes_back_whole(folder, tmp_path):
    engine = Workbench(folder).engine
    (tmp_path / "model.json").write_text(export_model(engine, all_teams=True).to_json())
    imported = import_model(tmp_path / "model.json", tmp_path / "again", data=folder)
    assert (imported.left_out, imported.without_data) == ((), {})
    without_files = {"tables": {"__all__": {"file"}}}
    again = Workbench(imported.folder).engine.registry.spec.model_dump(exclude=without_files)
    assert again == engine.registry.spec.model_dump(exclude=without_files)


@pytest.mark.parametrize("folder", PROJECTS, ids=lambda folder: folder.name)
def test_an_export_gives_the_same_totals_without_its_extensions(folder, bring_in):
    wb = Workbench(folder)
    exported = export_model(wb.engine, all_teams=True)
    again = Workbench(bring_in(standard(exported.document), data=folder).folder)
    for name, measure in wb.engine.registry.measures.items():
        if name not in exported.extension_only:
            expected = wb.as_(team=measure.owner).query(name).total[name]
            assert float(again.query(name).total[name]) == pytest.approx(float(expected)), name


def test_an_export_holds_nothing_private_of_another_team(wb, bring_in):
    exported = export_model(wb.engine)
    assert not any(
        word in exported.to_yaml() for word in ("retailer_penalties", "amount_eur", "penalty_id", "sum(closing")
    )
    assert "sum(conversions)" in exported.to_yaml()
    assert "sum(conversions)" not in export_model(wb.as_(team="sales").engine).to_yaml().lower()
    luca = Workbench(bring_in(exported.document, data=ROOT / "data").folder, "marketing", "luca")
    assert [row["region"] for row in luca.query("otif_pct", "region").rows] == ["Southern Europe"]


def test_an_edit_in_another_tool_wins_and_ownership_stays(wb, bring_in):
    document = export_model(wb.engine).document
    [exported] = document["semantic_model"]
    next(m for m in exported["metrics"] if m["name"] == "clicks")["expression"] = sql(
        "2 * SUM(campaign_performance.clicks)"
    )
    next(f for f in exported["datasets"][1]["fields"] if f["name"] == "demand_units")["expression"] = sql(
        "1 + demand_units"
    )
    result = Workbench(bring_in(document, data=ROOT / "data").folder).query(["clicks", "demand_units"])
    [(demand,)] = duckdb.sql(f"select sum(demand_units + 1) from '{ROOT}/data/supply_service.csv'").fetchall()
    assert result.total == {"clicks": 2 * wb.query("clicks").total["clicks"], "demand_units": demand}
    assert result.routes == {"clicks": "local", "demand_units": "federated"}


def test_duckdbs_own_forms_are_exported_as_standard_sql(make_project, bring_in):
    texts = [
        "count(*) filter (where origin = 'A')",
        "count(distinct dest) filter (where cents > 300)",
        "median(cents) filter (where origin = 'A')",
        "quantile_cont(cents, 0.25) filter (where origin = 'A')",
        "count_if(cents > 300) / (count(*) - 3)",
        "sum(if(\"Seat Class\" = 'y', cents, ports.staff))",
    ]
    semantic = {
        "teams": {"ops": None},
        "tables": {
            "fct_trips": {"owner": "ops", "file": "fct_trips.csv", "joins": {"ports": "origin"}},
            "ports": {"owner": "ops", "file": "ports.csv", "key": "code"},
        },
        "dimensions": {"dest": {"columns": {"fct_trips": "dest = 'A'"}}},
        "measures": {f"m{i}": {"owner": "ops", "table": "fct_trips", "sql": text} for i, text in enumerate(texts)},
    }
    # Another tool would add up each port's staff once, and not once for each trip.
    semantic["measures"]["crewed"] = {"owner": "ops", "table": "fct_trips", "sql": "sum(ports.staff)"}
    exported = export_model(Workbench(make_project(semantic, FILES)).engine)
    assert list(exported.extension_only) == ["crewed"]
    assert "filter" not in json.dumps(standard(exported.document)).lower()
    again = Workbench(bring_in(standard(exported.document)).folder)
    assert list(again.query([f"m{i}" for i in range(6)]).total.values()) == [2, 2, 750, 625, None, 1260]
