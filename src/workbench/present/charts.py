"""Draws a result, with a panel for each unit."""

import math
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter

from workbench.errors import WorkbenchError
from workbench.present.canvas import Chart, add_legend, dress, keep_text_literal, wrap
from workbench.present.figures import format_group
from workbench.present.palette import INK, MUTED, SERIES
from workbench.present.panels import MOST_BARS, MOST_GROUPS, Layout, Panel, Series, drawable, lay_out, title_of
from workbench.present.shapes import ResultLike
from workbench.present.table import Column, group_label, selection

_PANEL_INCHES, _BAR_INCHES = 2.1, 0.24
_MOST_TICKS, _MOST_MARKERS, _MOST_NAMED_POINTS = 7, 40, 15


def plot(result: ResultLike, kind: str | None = None) -> Chart:
    """A new chart of a result. A notebook shows it only if it is displayed."""
    if kind == "scatter":
        chart = Chart.of_height(4.5, "one measure against another")
        remarks = _scatter(result, chart.subplots())
    else:
        layout = lay_out(result, kind)
        heights = [_height(layout, panel) for panel in layout.panels]
        chart = Chart.of_height(sum(heights) + 0.7, "; ".join(panel.title for panel in layout.panels))
        inner = [height - 0.7 for height in heights]
        remarks = _draw(result, layout, list(chart.subplots(len(heights), squeeze=False, height_ratios=inner)[:, 0]))
    if caption := " · ".join(selection(result)):
        chart.suptitle(wrap(caption, 110, 3), x=0.01, ha="left", fontsize=9, color=MUTED)
    if remarks:
        chart.supxlabel(wrap(" ".join(remarks), 120, 3), x=0.01, ha="left", fontsize=8, color=MUTED)
    keep_text_literal(chart)
    return chart


def plot_on(result: ResultLike, kind: str | None, ax: Axes | Sequence[Axes]) -> None:
    """Draw on the caller's axes: one for each panel, or a single one that is divided among them."""
    axes = list(np.ravel(np.array(ax, dtype=object)))
    if not axes or not all(isinstance(one, Axes) for one in axes):
        raise WorkbenchError(f"`ax` takes matplotlib axes, as from plt.subplots(), not {ax!r:.60}.")
    if kind == "scatter":
        axes, remarks = axes[:1], _scatter(result, axes[0])
    else:
        layout = lay_out(result, kind)
        axes = _divide(axes, len(layout.panels))
        remarks = _draw(result, layout, axes)
    if remarks:
        axes[-1].set_xlabel(wrap(" ".join(remarks), 80, 3), fontsize=8, color=MUTED)
    for one in axes:
        keep_text_literal(one)


def _divide(axes: list[Axes], count: int) -> list[Axes]:
    if len(axes) >= count:
        return axes[:count]
    first, place = axes[0], axes[0].get_subplotspec()
    if len(axes) > 1 or place is None:
        raise WorkbenchError(f"This chart has {count} panels. Give `ax` as many axes, or query fewer measures.")
    rows = place.subgridspec(count, 1, hspace=None if first.figure.get_constrained_layout() else 0.5)
    first.set_subplotspec(rows[0])
    return [first, *(first.figure.add_subplot(rows[row]) for row in range(1, count))]


def _height(layout: Layout, panel: Panel) -> float:
    legend = 0.6 + 0.3 * len(panel.series) if layout.axis else 0
    if layout.kind != "barh":
        return max(legend, _PANEL_INCHES if len(layout.panels) > 1 else 2.8)
    return max(legend, 0.85 + _BAR_INCHES * max(1, len(layout.places)) * len(panel.series))


def _draw(result: ResultLike, layout: Layout, axes: list[Axes]) -> list[str]:
    is_flat = layout.kind == "barh"
    for panel, ax in zip(layout.panels, axes, strict=True):
        dress(ax, ax.xaxis if is_flat else ax.yaxis, panel.title)
        if not any(math.isfinite(value) for series in panel.series for value in series.values):
            ax.text(0.5, 0.5, "No data", transform=ax.transAxes, ha="center", va="center", color=MUTED)
            ax.set(xticks=[], yticks=[])
            continue
        if layout.axis is None:
            for place, series in enumerate(panel.series):
                _bars(ax, series, [place], 0.7, is_flat, is_labelled=True)
            _name_places(ax, [series.label for series in panel.series], is_flat)
        else:
            marks = _lines(ax, panel, layout) if layout.kind == "line" else _grouped_bars(ax, panel, layout)
            if len(panel.series) > 1 or len(result.query.by) > 1:
                add_legend(ax, marks, [series.label for series in panel.series])
        if any(value < 0 for series in panel.series for value in series.values):
            (ax.axvline if is_flat else ax.axhline)(0, color=MUTED, linewidth=0.8)
    if layout.axis and not is_flat:
        axes[-1].set_xlabel(group_label(result, layout.axis), fontsize=9, color=MUTED)
    return layout.remarks


def _lines(ax: Axes, panel: Panel, layout: Layout) -> list[Any]:
    places, axis = layout.places, layout.axis or ""
    is_dated = all(type(place) is date for place in places)
    along: Any = np.array(places, dtype="datetime64[D]") if is_dated else np.arange(len(places))
    marks, width = [], 1.8 if len(places) <= 200 else 0.9
    for series in panel.series:
        known = np.pad(np.isfinite(series.values), 1)
        # A figure with no neighbour has no line to lie on, so it needs its dot however many there are.
        dotted = known[1:-1] & ((len(places) <= _MOST_MARKERS) | ~(known[:-2] | known[2:]))
        style: dict[str, Any] = {"marker": "o", "markersize": 3.5, "markevery": list(dotted), "linewidth": width}
        marks += ax.plot(along, series.values, color=series.colour, label=series.label, **style)
    if is_dated:
        _mark_dates(ax, axis, places)
        margin = timedelta(max(1, (places[-1] - places[0]).days // 30))
        ends = [max(places[0], date.min + margin) - margin, min(places[-1], date.max - margin) + margin]
        ax.set_xlim(*np.array(ends, dtype="datetime64[D]"))
    else:
        _name_places(ax, [format_group(axis, place) for place in places], is_flat=False)
    low, high = ax.dataLim.intervaly
    if panel.series[0].heading.unit != "%" and 0 < low < high / 2:
        ax.set_ylim(0, high * 1.05)
    return marks


def _mark_dates(ax: Axes, axis: str, days: list[date]) -> None:
    """Ticks on the periods themselves or, where there are too many to tell apart, on the calendar's own."""
    if len(days) > MOST_BARS and not axis.startswith("fiscal"):
        locator = AutoDateLocator(minticks=3, maxticks=9)  # type: ignore[no-untyped-call]
        ax.xaxis.set_major_locator(locator)
        ax.xaxis.set_major_formatter(ConciseDateFormatter(locator))  # type: ignore[no-untyped-call]
    else:
        days = days[:: math.ceil(len(days) / _MOST_TICKS)]
        ax.set_xticks(np.array(days, dtype="datetime64[D]"), _dates(axis, days))


def _dates(axis: str, days: list[date]) -> list[str]:
    """Tick labels that name a year only where it changes."""
    labels = [format_group(axis, day) for day in days]
    if axis == "year" or axis.startswith("fiscal"):
        return [wrap(label, 11) for label in labels]
    years = [day.year for day in days]
    return [
        label.removesuffix(f" {year}") + ("" if year == before else f"\n{year}")
        for label, year, before in zip(labels, years, [None, *years], strict=False)
    ]


def _grouped_bars(ax: Axes, panel: Panel, layout: Layout) -> list[Any]:
    is_flat, count = layout.kind == "barh", len(panel.series)
    width, places = 0.76 / count, np.arange(len(layout.places))
    is_labelled = is_flat or len(places) * count <= 10
    marks = [
        _bars(ax, series, places + (index - (count - 1) / 2) * width, width, is_flat, is_labelled=is_labelled)
        for index, series in enumerate(panel.series)
    ]
    _name_places(ax, [format_group(layout.axis or "", place) for place in layout.places], is_flat, layout.places)
    return marks


def _bars(ax: Axes, series: Series, places: Any, width: float, is_flat: bool, *, is_labelled: bool) -> Any:
    bars = (ax.barh if is_flat else ax.bar)(places, series.values, width, color=series.colour, label=series.label)
    if is_labelled:
        column = Column(series.heading.name, series.label, series.heading)
        for place, value in zip(places, series.values, strict=True):
            end, side = (0.0 if math.isnan(value) else value), (-1 if value < 0 else 1)
            where: dict[str, Any] = (
                {"xy": (end, place), "xytext": (3 * side, 0), "va": "center", "ha": "left" if side > 0 else "right"}
                if is_flat
                else {
                    "xy": (place, end),
                    "xytext": (0, 2 * side),
                    "ha": "center",
                    "va": "bottom" if side > 0 else "top",
                }
            )
            colour = MUTED if math.isnan(value) else INK
            ax.annotate(column.write(value), textcoords="offset points", fontsize=8.5, color=colour, **where)
        (ax.set_xmargin if is_flat else ax.set_ymargin)(0.2 if is_flat else 0.14)
    return bars


def _name_places(ax: Axes, labels: list[str], is_flat: bool, places: Sequence[Any] = ()) -> None:
    if is_flat:
        ax.set_yticks(range(len(labels)), [wrap(label, 40, 1) for label in labels], color=INK)
        ax.set_ylim(len(labels) - 0.5, -0.5)
        return
    # Periods can be told from their neighbours, so some may go unnamed. Other groups can't.
    are_periods = len(labels) > MOST_GROUPS or (places and type(places[0]) is date)
    step = math.ceil(len(labels) / _MOST_TICKS) if are_periods else 1
    slant: dict[str, Any] = {"rotation": 40, "ha": "right"} if len(labels) / step > _MOST_TICKS else {}
    names = [wrap(label, 24, 1) if slant else wrap(label, 14) for label in labels[::step]]
    ax.set_xticks(range(0, len(labels), step), names, **slant)
    ax.set_xlim(-0.5, len(labels) - 0.5)


def _scatter(result: ResultLike, ax: Axes) -> list[str]:
    figures = drawable(result)
    if len(figures) != 2 or not result.query.by:
        raise WorkbenchError("A scatter chart needs exactly two measures, and `by` to give it points.")
    across, up = (result.headings[name] for name in figures)
    points = list(zip(*figures.values(), strict=True))
    dress(ax, ax.xaxis)
    dress(ax, ax.yaxis)
    ax.scatter(figures[across.name], figures[up.name], s=28, color=SERIES[0], alpha=0.8, linewidths=0)
    ax.set_xlabel(title_of([across]), fontsize=9, color=INK)
    ax.set_ylabel(title_of([up]), fontsize=9, color=INK)
    for row, point in enumerate(points if len(points) <= _MOST_NAMED_POINTS else ()):
        name = ", ".join(format_group(by, result.columns[by][row]) for by in result.query.by)
        ax.annotate(wrap(name, 30), point, xytext=(5, 3), textcoords="offset points", fontsize=8, color=MUTED)
    lacking = sum(math.isnan(x + y) for x, y in points)
    return [f"{lacking:,} of {len(points):,} rows lack a figure, and are not drawn."] if lacking else []
