import pytest

from workbench import AccessDenied, Workbench, WorkbenchError

SHARED = ["week_start", "brand", "region", "demand_units", "shipped_units", "orders", "otif_orders"]


def test_a_table_has_only_the_askers_columns_and_rows(wb):
    assert list(wb.table("supply_service").columns) == SHARED
    assert "closing_stock_units" in wb.as_(team="supply").table("supply_service")
    assert set(wb.as_(user="luca").table("supply_service").region) == {"Southern Europe"}
    with pytest.raises(AccessDenied):
        wb.table("retailer_penalties")


def test_a_capped_frame_says_so(wb):
    with pytest.warns(UserWarning, match="first 5 rows"):
        frame = wb.sql("select * from supply_service order by demand_units desc", limit=5)
    assert (len(frame), frame.attrs["capped"]) == (5, True)
    assert frame.demand_units[0] == wb.table("supply_service").demand_units.max()


def test_sql_joins_two_teams(wb):
    frame = wb.sql("""
        with spend as (select brand, sum(spend_eur) as spend from Campaign_Performance group by all)
        select brand, spend, sum(demand_units) as demand, 1 / 0 as nothing -- a comment
        from spend join supply_service using (brand) group by all order by brand;
    """)
    assert frame.spend.tolist() == [283590, 98000, 120400]
    assert (frame.demand.sum(), frame.nothing.isna().all()) == (647904, True)
    assert wb.as_(user="luca").sql("select count(*) as n from supply_service").n[0] == 39


@pytest.mark.parametrize(
    "text",
    [
        "select * from retailer_penalties",
        "select closing_stock_units from supply_service",
        "select count(*) from supply_service s where s.closing_stock_units > 0",
        "with retailer_penalties as (select * from retailer_penalties) select * from retailer_penalties",
        "select (select max(amount_eur) from retailer_penalties)",
    ],
)
def test_sql_is_refused_what_is_private(wb, text):
    with pytest.raises(AccessDenied):
        wb.sql(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "select 1; select 2",
        "drop table supply_service",
        "copy (select 1) to 'out.csv'",
        "from 'data/retailer_penalties.csv'",
        "from read_csv('data/retailer_penalties.csv')",
        "from query_table('retailer_penalties')",
        "from information_schema.tables",
        "selct 1",
    ],
)
def test_sql_is_one_select_over_the_projects_tables(wb, text):
    with pytest.raises(WorkbenchError):
        wb.sql(text)


def test_discovery_frames(wb):
    measures = wb.as_(team="sales").measures.set_index("measure")
    assert measures.loc["otif_pct", ["owner", "route", "allowed"]].tolist() == ["supply", "federated", True]
    assert measures.loc["service_penalty_eur", ["route", "allowed", "definition"]].tolist() == ["delegate", False, ""]
    assert wb.tables[["table", "route"]].to_numpy().tolist() == [
        ["campaign_performance", "local"],
        ["supply_service", "federated"],
    ]
    assert str(wb.tables.last_day[0]) == "2026-05-31"
    assert wb.dimensions.set_index("dimension").allowed.to_dict()["retailer"] is False
    assert wb.values("brand") == ["Acme Pure", "Harvest Row", "Verde"]
    with pytest.raises(AccessDenied):
        wb.values("retailer")


def test_explain_gives_each_route_and_its_reason(wb):
    explained = wb.explain(["penalty_to_spend_pct", "otif_pct"]).set_index("measure")
    assert explained.route.to_dict() == {
        "penalty_to_spend_pct": "delegate",
        "service_penalty_eur": "delegate",
        "media_spend_eur": "local",
        "otif_pct": "federated",
    }
    assert "shares supply_service" in explained.reason["otif_pct"]


def test_the_audit_matches_a_real_row_level_join(make_project):
    semantic = """
        teams: {a: {}, b: {}}
        tables: {ads: {owner: a, file: ads.csv}, stock: {owner: b, file: stock.csv}}
        dimensions: {town: {columns: {ads: town, stock: town}}}
        measures:
          spend: {owner: a, table: ads, sql: sum(spend)}
          middle: {owner: a, table: ads, sql: median(spend)}
          units: {owner: b, table: stock, sql: sum(units), published_formula: true}
          secret: {owner: b, table: stock, sql: sum(cost)}
    """
    files = {
        "ads.csv": "town,spend\nA,1\nB,10\nC,100\n,1000\n",
        "stock.csv": "town,units,cost\nA,2,9\nA,3,9\nB,5,9\nD,7,9\n,11,9\n",
    }
    wb = Workbench(make_project(semantic, files))
    audit = wb.audit("ads", "stock")
    joined = wb.sql("select sum(spend), median(spend), sum(units) from ads join stock using (town)")

    measures = audit.measures.set_index("measure")
    assert measures.row_level_join.tolist() == joined.iloc[0].tolist() == [12, 1, 10]
    assert measures.loc["spend", ["source", "inflated", "lost", "workbench"]].tolist() == [1111, 1, 1100, 1111]
    assert measures.reconciled.all() and "secret" not in measures.index
    counts = audit.tables[["repeated_keys", "null_keys", "keys_only_here", "rows_lost"]]
    assert counts.to_numpy().tolist() == [[0, 1, 1, 2], [1, 1, 1, 2]]
    assert audit.unmatched.town.fillna("").tolist() == ["C", "", "D", ""]


def test_the_audit_needs_both_tables(wb):
    with pytest.raises(AccessDenied):
        wb.audit("campaign_performance", "retailer_penalties")
