"""One suite for every engine: a project moved to a warehouse gives the figures that it gave on DuckDB."""

from datetime import date, datetime
from decimal import Decimal

import pandas as pd
import pytest
from places import CLOUDS, assert_same, connected, schema_of, upload
from shop import DIMENSIONS, MEASURES, NAMES, PLAIN, write_shop

from workbench import Workbench, WorkbenchError

SPRING = {"start": "2026-01-14", "end": "2026-04-05"}
QUERIES = {
    "weeks that start on Sunday": {"measures": ["revenue", "paid_in", "visited"], "by": "week", **SPRING},
    "days in the project's time zone": {"measures": ["paid_in", "visited"], "by": "day"},
    "fiscal periods": {"measures": ["revenue", "paid_in"], "by": ["fiscal_year", "fiscal_quarter"]},
    "calendar periods": {"measures": "revenue", "by": ["year", "quarter", "month"]},
    "a join with no match": {"measures": ["revenue", "typical"], "by": "city", "where": {"city": {"not": "Cork"}}},
    "quotes in values": {"measures": "revenue", "by": "name", "where": {"name": [*NAMES[:7], None]}},
    "values of each type": {
        "measures": "revenue",
        "where": {"units": [1, 2, 3], "is_gift": True, "weight": [0.285, 0.1, 2.72], "code": ["007", 12, None]},
    },
    "an empty list": {"measures": ["revenue", "typical"], "by": "name", "where": {"name": []}},
    "no rows": {"measures": ["revenue", "typical", "buyers"], "start": "2031-01-01", "end": "2031-02-01"},
    "a snapshot of long decimals": {"measures": "held", "by": "month", "where": {"name": {"not": NAMES[0]}}},
    "comparisons": {"measures": ["revenue.change_pct", "revenue.share", "revenue.running"], "by": "month", **SPRING},
    "windows that don't add up": {"measures": ["typical.rolling_3", "buyers.running"], "by": ["month", "is_gift"]},
    "distinct counts over windows": {"measures": ["buyers.rolling_2", "weights.running"], "by": ["month", "weight"]},
    "scope cells with NULLs": {"measures": ["revenue", "typical"], "by": "offer"},
    "outside a scope": {"measures": "revenue", "by": "month", "where": {"offer": {"not": "it's on"}}},
    "a cut in the engine": {"measures": ["revenue", "m7"], "by": ["name", "month"], "order_by": "-m7", "limit": 4},
    "a cut that nothing passes": {"measures": ["revenue", "typical"], "by": "d0", "having": {"revenue": {">": 1e6}}},
    "top groups": {"measures": "revenue", "by": "name", "having": {"revenue": {">": 0}}, "order_by": "-revenue"},
}
SELECTS = [
    "select name, sum(price) as price from sales group by name having sum(price) > 100 order by sum(price) desc",
    "select id, price / units as each, each * 2 as both, due - day as wait from sales order by wait, id",
    "with big as (select * from sales where units > 2) select city, median(price) as m, count(*) as n "
    "from big left join shops using (shop) group by all order by city",
    "select id, rank() over (partition by name order by units) as r, dense_rank() over (order by units desc) as d, "
    "lag(price) over (order by id) as a, lead(price) over (order by id) as b, ntile(3) over (order by id) as t, "
    "first_value(id) over (order by id) as f, last_value(id) over (order by id) as l, "
    "median(weight) over (partition by name) as m from sales order by id",
    "select id, paid from sales as price where price > 50 and day < current_date + 9999 "
    "and exists (select 1 from shops where shops.shop = price.shop) order by 1",
    "select id, any_value(name) as name from sales group by 1 order by id desc limit 7",
]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_shop(tmp_path_factory.mktemp("files") / "shop")


@pytest.fixture(scope="module")
def duck(files):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_HOME", str(files.parent / "home"))
        yield Workbench(files, user="bob")


@pytest.fixture(scope="module", params=["bigquery", "zetasql", "spark", *CLOUDS])
def moved(request, places, files, duck, tmp_path_factory):
    place = places[request.param]
    upload(files, "shop", place)
    folder = connected(files, tmp_path_factory.mktemp("moved"), {"shop": place.entry(schema_of(files, "shop"))})
    return Workbench(folder, user="bob")


@pytest.mark.parametrize("case", QUERIES)
def test_queries(moved, duck, case):
    assert_same(moved.query(**QUERIES[case]), duck.query(**QUERIES[case]))


@pytest.mark.parametrize("by", [None, "name"])
def test_every_kind_of_aggregate(moved, duck, by):
    measures = [f"m{i}" for i in range(len(MEASURES))]
    assert_same(moved.query(measures, by), duck.query(measures, by))


@pytest.mark.parametrize("part", range(3))
def test_every_kind_of_dimension(moved, duck, part):
    by = [*PLAIN, *(f"d{i}" for i in range(len(DIMENSIONS)))][part::3]
    assert_same(moved.query("revenue", by), duck.query("revenue", by))


def test_medians_are_exact(moved, files):
    sales = pd.read_parquet(files / "sales.parquet").astype({"price": float})
    result = moved.query("typical", by="units", where={"units": {"not": None}})
    assert result.columns["typical"] == pytest.approx(list(sales.groupby("units").price.median()), rel=1e-14)


def test_values_keep_their_types(moved, duck):
    for dimension, kind in {"due": date, "seen": datetime, "units": int, "price": Decimal, "name": str}.items():
        values = moved.values(dimension)
        assert list(map(str, values)) == list(map(str, duck.values(dimension)))
        assert {type(value) for value in values} == {kind}


@pytest.mark.parametrize("count", [12, 40])
def test_short_and_long_lists_of_each_type(moved, duck, count):
    for dimension in ("due", "seen", "price"):
        where = {dimension: duck.values(dimension)[:count]}
        expected = duck.query("m9", where=where)
        assert expected.total["m9"] >= count
        assert_same(moved.query("m9", where=where), expected)


def test_pages_and_lists_past_the_parameter_limit(moved, duck):
    assert moved.query("clicked", by="page").columns == duck.query("clicked", by="page").columns
    result = moved.query("clicked", where={"page": [f"page {i}" for i in range(300)]})
    assert result.total == {"clicked": 300}
    assert [len(parameters) for _, parameters in result.sql()] == [1]


def test_row_filters(moved, duck):
    assert_same(*(wb.as_(user="ann").query("revenue", by="name") for wb in (moved, duck)))


@pytest.mark.parametrize("text", SELECTS, ids=range(len(SELECTS)))
def test_selects(moved, duck, text):
    pd.testing.assert_frame_equal(moved.sql(text), duck.sql(text), check_dtype=False, rtol=1e-12)


# local-bigquery ignores a job's time zone.
@pytest.mark.parametrize("moved", ["zetasql", "spark", *CLOUDS], indirect=True)
def test_selects_read_instants_in_the_time_zone_of_the_project(moved, duck):
    text = "select paid::date as paid_on, hour(paid) as hour from sales where paid > '2026-02-01' order by id"
    pd.testing.assert_frame_equal(moved.sql(text), duck.sql(text), check_dtype=False)


def test_frames_say_when_they_are_capped(moved, duck):
    tables = (wb.table("sales").sort_values("id", ignore_index=True) for wb in (moved, duck))
    pd.testing.assert_frame_equal(*tables)
    with pytest.warns(UserWarning, match="first 5 rows"):
        assert len(moved.table("clicks", limit=5)) == 5
    with pytest.warns(UserWarning, match="first 5 rows"):
        assert len(moved.sql("select page from clicks", limit=5)) == 5


def test_sql_with_no_exact_match_is_refused(moved):
    with pytest.raises(WorkbenchError, match="no exact match for MODE"):
        moved.query("usual")
