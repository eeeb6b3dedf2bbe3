"""Charts and diagrams, checked by what they hold."""

import math

import pytest
from google.adk import Event
from google.genai import types
from matplotlib.figure import Figure
from matplotlib.text import Text
from projects import WEST

from workbench import Answer, Workbench, WorkbenchError, plot_bridge, plot_timeline

SHOP = """
teams: {shop: {}}
tables: {sales: {owner: shop, file: sales.csv, time: {column: day}}}
dimensions: {item: {columns: {sales: item}}}
measures:
  takings: {owner: shop, table: sales, sql: sum(amount), unit: $, label: $takings_^$}
  latest: {owner: shop, table: sales, sql: max(day)}
"""


def words(chart):
    chart.draw_without_rendering()
    return " | ".join(" ".join(text.get_text().split()) for text in chart.findobj(Text))


@pytest.fixture
def shop(make_project):
    return lambda *rows: Workbench(make_project(SHOP, {"sales.csv": "\n".join(["day,item,amount", *rows])}))


def test_time_gets_lines_and_each_unit_a_panel(wb):
    result = wb.query(["media_spend_eur", "otif_pct", "service_penalty_eur"], "week", WEST, order_by="otif_pct")
    money, share = result.plot().axes
    assert (money.get_title("left"), share.get_title("left")) == ("Media spend and service penalties (EUR)", "OTIF (%)")
    assert list(money.lines[0].get_ydata()) == list(result.df.sort_values("week").media_spend_eur)


def test_groups_get_bars_in_the_order_asked_for(wb):
    (panel,) = wb.query("media_spend_eur", "brand", order_by="media_spend_eur").plot().axes
    assert [label.get_text() for label in panel.get_yticklabels()] == ["Harvest Row", "Verde", "Acme Pure"]
    assert [bar.get_width() for bar in panel.patches] == [98_000, 120_400, 283_590]


def test_a_second_breakdown_gets_a_colour_for_each_group(wb):
    (panel,) = wb.query("otif_pct", ["year", "week", "region"]).plot().axes
    assert [line.get_label() for line in panel.lines] == wb.values("region")
    assert len({line.get_color() for line in panel.lines}) == 3


def test_a_period_with_no_row_is_a_gap(shop):
    wb = shop("2026-01-01,a,1", "2026-02-01,a,2", "2026-05-01,a,5")
    (line,) = wb.query("takings", "month").plot("line").axes[0].lines
    assert [None if math.isnan(y) else y for y in line.get_ydata()] == [1, 2, None, None, 5]


@pytest.mark.parametrize("grain", ["day", "month", "year"])
def test_a_stray_date_is_drawn_without_every_period_before_it(shop, grain):
    chart = shop("2026-01-01,a,1", "2999-12-31,a,2").query("takings", grain).plot("line")
    assert len(chart.axes[0].lines[0].get_ydata()) < 100 and chart.png()


def test_a_chart_says_what_it_leaves_out(shop):
    chart = shop(*(f"2026-01-01,item {n},{n}" for n in range(500))).query("takings", "item").plot()
    assert "Only the largest 24 of 500" in words(chart) and chart.axes[0].patches[0].get_width() == 499


@pytest.mark.parametrize("kind", [None, "line", "bar", "barh"])
@pytest.mark.parametrize("by", ["item", ["day", "item"]])
def test_values_stay_text(shop, kind, by):
    wb = shop(r"2026-01-01,$\bad{$,1", "2026-01-02,_hidden,2", "2026-01-02,,")
    text = words(wb.query("takings", by).plot(kind))
    assert all(value in text for value in (r"$\bad{$", "_hidden", "(none)", "$takings_^$"))


def test_it_draws_on_the_callers_axes(wb):
    figure = Figure()
    left, right = figure.subplots(1, 2)
    assert wb.query(["demand_units", "otif_pct"], "week").plot("scatter", ax=left) is left
    wb.query(["demand_units", "otif_pct"], "week").plot(ax=right)
    assert len(left.collections[0].get_offsets()) == 13
    assert [len(panel.lines) for panel in figure.axes[1:]] == [1, 1]


def test_an_empty_result_says_so(wb):
    assert "No data" in words(wb.query("otif_pct", "week", {"brand": []}).plot())


@pytest.mark.parametrize(
    ("measure", "options", "message"),
    [
        ("takings", {"kind": "pie"}, "line, bar, barh or scatter"),
        ("takings", {"kind": "line"}, "Add `by`"),
        ("takings", {"kind": "scatter"}, "two measures"),
        ("takings", {"ax": "left"}, "matplotlib axes"),
        ("latest", {}, "nothing to draw"),
    ],
)
def test_a_chart_that_cant_be_drawn_is_a_clear_error(shop, measure, options, message):
    with pytest.raises(WorkbenchError, match=message):
        shop("2026-01-01,a,1").query(measure).plot(**options)


def test_the_route_diagram_has_a_lane_for_each_measure(wb):
    result = wb.query(["media_spend_eur", "otif_pct", "service_penalty_eur"], where=WEST)
    text = words(Answer("Well?", "partial", "", result, unknown_measures=("mood",)).plot_route())
    assert all(part in text for part in ("local", "federated", "delegate", "cannot", "Mood", "EUR 36,026", "Well?"))


def test_the_timeline_says_who_did_what():
    parts = [
        types.Part.from_function_call(name="look_up", args={}),
        types.Part.from_function_response(name="look_up", response={"error": "no"}),
        types.Part(text="Sorry."),
    ]
    events = [Event(author="clerk", content=types.Content(parts=[p]), timestamp=at) for at, p in enumerate(parts)]
    labels = [label.get_text() for label in plot_timeline(events).axes[0].get_yticklabels()]
    assert labels == ["clerk: calls look_up", "clerk: gets an error from the tool", "clerk: writes text"]


def test_a_bridge_labels_each_level_and_step(wb):
    west = wb.query("service_penalty_eur", where=WEST)
    text = words(plot_bridge({"West": west, "Campaign": 51_331, "Less": 50_000}, steps=["South", "Refund"]))
    assert all(part in text for part in ("EUR 36,026", "EUR +15,305", "EUR -1,331", "Refund"))
    with pytest.raises(WorkbenchError, match="different units"):
        plot_bridge({"West": west, "OTIF": wb.query("otif_pct")})
