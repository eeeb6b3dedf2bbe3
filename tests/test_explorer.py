from datetime import date

from workbench import Workbench


def test_the_code_makes_the_result_that_is_shown(wb):
    panel = wb.explore()
    first_chart = bytes(panel.chart.value)
    panel.measures.value = ["media_spend_eur", "otif_pct"]
    panel.by.value, panel.start.value = "week", date(2026, 4, 6)
    panel.filter.value, panel.values.value = "brand", ["Acme Pure"]
    panel.filter.value, panel.values.value = "region", ["Western Europe", "Southern Europe"]
    panel.team.value = "supply"

    assert panel.result.routes == {"media_spend_eur": "federated", "otif_pct": "local"}
    assert list(panel.result.query.where) == ["brand", "region"]
    assert bytes(panel.chart.value) != first_chart
    again = eval(panel.code, {"wb": wb})
    assert (again.rows, again.routes) == (panel.result.rows, panel.result.routes)


def test_a_refusal_replaces_the_figures(wb):
    panel = wb.explore()
    panel.measures.value = ["service_penalty_eur"]
    assert "57,936" in panel.table.value
    panel.team.value = "sales"
    assert "refused" in panel.table.value and "57,936" not in panel.table.value
    assert (panel.result, panel.code, bytes(panel.chart.value)) == (None, "", b"")


def test_awkward_values_stay_text_in_the_panel_and_its_code(make_project):
    registry = """
    teams: {shop: {}}
    tables: {sales: {owner: shop, file: sales.csv}}
    dimensions: {item: {columns: {sales: item}}}
    measures: {takings: {owner: shop, table: sales, sql: sum(amount)}}
    """
    wb = Workbench(make_project(registry, {"sales.csv": 'item,amount\n"<b>""tea""\\",5\ncake,7\n'}))
    panel = wb.explore()
    panel.filter.value, panel.values.value = "item", ['<b>"tea"\\']
    assert eval(panel.code, {"wb": wb}).total == {"takings": 5}
    assert '<b>"tea' not in panel.table.value + panel.snippet.value
