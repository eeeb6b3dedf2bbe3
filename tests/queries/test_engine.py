"""Arguments, limits, exactness, and files that change under a running kernel."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal

import duckdb
import pandas as pd
import pytest
from projects import WEST, copy_acme
from sqlglot import parse_one

from workbench import Workbench, WorkbenchError, limits
from workbench.catalogs import Statement

LEDGER = """
    teams: {a: {}}
    tables: {t: {owner: a, file: t.csv}}
    dimensions: {code: {columns: {t: code}}}
    measures: {x: {owner: a, table: t, sql: sum(x)}, y: {owner: a, formula: x * 3 - 0.1}}
"""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"measures": "otif"}, "Did you mean 'otif_pct'"),
        ({"measures": []}, "at least one measure"),
        ({"measures": [3]}, "list of names"),
        ({"measures": "brand"}, "is a dimension"),
        ({"measures": "clicks.chnge"}, "Did you mean 'change'"),
        ({"measures": "clicks.change.share"}, "takes one"),
        ({"measures": "clicks.rolling_0", "by": "week"}, "rolling window"),
        ({"measures": "clicks / (select 1)"}, "isn't allowed"),
        ({"measures": "clicks = impressions / 2"}, "another name"),
        ({"measures": [f"clicks + {n}" for n in range(201)]}, "limit of 200"),
        ({"by": "regoin"}, "Did you mean 'region'"),
        ({"where": "brand = 'Verde'"}, "takes a dict"),
        ({"where": {"week": "2026-03-02"}}, "`start` and `end`"),
        ({"where": {"brand": {"like": "V%"}}}, "takes a value"),
        ({"where": {"brand": range(10**12)}}, "limit of 100,000"),
        ({"where": {"brand": "x' or 1=1 --"}}, "Unknown brand"),
        ({"start": "02/03/2026"}, "whole day"),
        ({"start": "2026-03-02T09:00"}, "whole day"),
        ({"start": "2026-04-01", "end": "2026-03-01"}, "is after"),
        ({"having": {"clicks": {"!=": 1}}}, "Use one of"),
        ({"having": {"clicks": {">": "many"}}}, "with a number"),
        ({"order_by": "brand"}, "add it to `by`"),
        ({"limit": -1}, "number of rows"),
    ],
)
def test_bad_arguments_get_a_clear_error(wb, arguments, message):
    with pytest.raises(WorkbenchError, match=message):
        wb.query(**{"measures": "clicks"} | arguments)


def test_the_frame_and_its_cells_go_back_into_a_query(wb):
    frame = wb.query(["media_spend_eur", "otif_pct"], ["brand", "week"], WEST).df
    assert list(frame.columns) == ["brand", "week", "media_spend_eur", "otif_pct"]
    assert frame.week[0] == pd.Timestamp("2026-03-02")
    again = wb.query("media_spend_eur", where={"brand": frame.brand.unique()}, start=frame.week[0], end=frame.week[0])
    assert (again.total["media_spend_eur"], again.query.start) == (2830, date(2026, 3, 2))
    assert wb.query(**again.query.arguments).total == again.total


def test_values_are_bound_and_never_in_the_sql(wb):
    result = wb.query(["media_spend_eur", "service_penalty_eur"], where=WEST, start="2026-03-09")
    ((text, parameters),) = result.sql()
    assert set(parameters.values()) == {*WEST.values(), date(2026, 3, 9)}
    assert "Acme" not in text and "2026" not in text
    assert "`campaign_performance`" in result.sql(dialect="bigquery")[0][0]
    delegated = result.evidence[-1]
    assert (delegated.team, delegated.identity, delegated.sql, delegated.statement) == ("supply", "maria", None, None)


def test_money_stays_exact(make_project):
    wb = Workbench(make_project(LEDGER, {"t.csv": "code,x\na,0.10\na,0.20\nb,12345678901234567.89\n"}))
    assert wb.query(["x", "y"], where={"code": "a"}, having={"x": {"=": 0.3}}).rows == [{"x": 0.3, "y": 0.8}]
    assert wb.query("x").df.x[0] == Decimal("12345678901234568.19")


def test_long_lists_and_more_values_than_are_listed(make_project, monkeypatch):
    monkeypatch.setattr(limits, "LISTED_VALUES", 10)
    wb = Workbench(make_project(LEDGER, {"t.csv": "code,x\n,1000000\n" + "".join(f"c{n},{n}\n" for n in range(900))}))
    wanted = [f"C{n}" for n in range(0, 900, 2)]
    assert wb.query("x", where={"code": wanted}).total["x"] == sum(range(0, 900, 2))
    assert wb.query("x", where={"code": {"not": wanted}}).total["x"] == sum(range(1, 900, 2)) + 1000000


def test_too_many_rows_are_refused(wb, monkeypatch):
    monkeypatch.setattr(limits, "RESULT_ROWS", 20)
    with pytest.raises(WorkbenchError, match="limit of 20 rows"):
        wb.query("otif_pct", ["brand", "week"])
    worst = wb.query("otif_pct", ["brand", "week"], order_by="otif_pct", limit=1)
    assert (worst.rows[0]["brand"], worst.notes[-1][:28]) == ("Acme Pure", "Only the first of 39 rows is")


@pytest.mark.parametrize("measure", ["media_spend_eur", "demand_units", "service_penalty_eur"])
def test_rows_that_were_left_out_are_counted_on_every_route(wb, measure):
    top = wb.query(measure, "brand", order_by=f"-{measure}", limit=2)
    assert (top.row_count, top.notes[-1]) == (3, "Only the first 2 of 3 rows are shown. The total covers all rows.")
    large = wb.query(measure, "brand", having={measure: {">=": top.rows[0][measure]}})
    assert large.notes[-1] == "1 of 3 rows pass the threshold. The total covers all rows."


def test_edits_are_picked_up_by_the_next_query(tmp_path):
    project = copy_acme(tmp_path / "acme")
    wb = Workbench(project)
    assert wb.query("media_spend_eur", where=WEST).total["media_spend_eur"] == 283590
    with (project / "campaign_performance.csv").open("a") as file:
        file.write("2026-03-02,New,Acme Pure,Western Europe,10,1,1,1\n")
    assert wb.query("media_spend_eur", where=WEST).total["media_spend_eur"] == 283600
    assert "New" in wb.values("campaign")
    registry = project / "semantic.yaml"
    registry.write_text(registry.read_text().replace("objects: [supply_service]", "objects: []"))
    assert wb.query("otif_pct").routes == {"otif_pct": "delegate"}


def test_kernels_and_threads_share_a_project(wb):
    code = "import workbench; print(workbench.Workbench().query('media_spend_eur').total['media_spend_eur'])"
    kernels = [subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) for _ in range(2)]
    with ThreadPoolExecutor(8) as pool:
        totals = list(pool.map(lambda _: wb.query(["media_spend_eur", "service_penalty_eur"]).total, range(32)))
    assert totals == [{"media_spend_eur": 501990, "service_penalty_eur": 57936}] * 32
    assert [kernel.communicate()[0].strip() for kernel in kernels] == ["501990"] * 2


def test_a_teams_catalog_cannot_read_another_teams_table(wb):
    wb.query(["clicks", "service_penalty_eur"])
    project = wb.engine.project
    private = project.local["supply"]._table("retailer_penalties").loaded().path
    with project.local["marketing"]._connection(Statement(parse_one("select 1"), ("campaign_performance",))) as own:
        for attempt in (
            'from "file retailer_penalties".data',
            f"attach '{private}' as stolen (read_only)",
            f"from '{project.folder / 'retailer_penalties.csv'}'",
            "set enable_external_access = true",
        ):
            with pytest.raises(duckdb.Error):
                own.execute(attempt)


@pytest.mark.parametrize("grain", ["day", "week", "month", "fiscal_year"])
def test_stand_ins_for_no_date_are_periods_like_any_other(make_project, grain):
    semantic = LEDGER.replace("t.csv}", "t.csv, time: {column: day}}").replace("sum(x)}", "sum(x), fill: 0}")
    wb = Workbench(make_project(semantic, {"t.csv": "day,code,x\n2026-01-01,a,1\n9999-12-31,a,2\n1900-01-01,a,4\n"}))
    assert wb.query(["x", "x.change", "x.rolling_2", "x.running"], grain).df["x.running"].tolist() == [4, 5, 7]
