"""Decides what a result's chart shows: its axis, its panels and their series. Nothing is drawn here."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import count, islice, pairwise, takewhile
from typing import Any

from workbench.errors import WorkbenchError, unknown
from workbench.present.figures import Heading, capitalise, format_group, join_words
from workbench.present.palette import SERIES
from workbench.present.shapes import ResultLike
from workbench.registry import GRAINS
from workbench.registry.calendar import shift

KINDS = ("line", "bar", "barh", "scatter")
MOST_GROUPS, MOST_BARS, MOST_PANELS = 24, 60, 12
_FEWEST_FOR_A_LINE = 4


@dataclass(frozen=True)
class Series:
    label: str
    heading: Heading
    colour: str
    # One for each place on the axis, with NaN where there is no figure.
    values: list[float]


@dataclass(frozen=True)
class Panel:
    title: str
    series: list[Series]


@dataclass(frozen=True)
class Layout:
    kind: str
    # The `by` column along the axis, and its values. Without one, the measures themselves are the places.
    axis: str | None
    places: list[Any]
    panels: list[Panel]
    # What had to be left out.
    remarks: list[str]


def lay_out(result: ResultLike, kind: str | None = None) -> Layout:
    if kind is not None and kind not in KINDS:
        raise WorkbenchError(f"{unknown('kind of chart', kind, ())} Use {join_words(KINDS, 'or')}.")
    figures = drawable(result)
    if not result.query.by:
        if kind == "line":
            raise WorkbenchError("A line needs several points. Add `by` to the query, such as by='month'.")
        totals = [
            Panel(title_of(group), [Series(capitalise(h.label), h, SERIES[0], figures[h.name]) for h in group])
            for group in _by_unit(result.headings[name] for name in figures)
        ]
        return Layout(kind or "barh", None, [], *_fit(totals, []))

    axis, splits = _choose_axis(result)
    along = result.columns[axis]
    places = list(dict.fromkeys(along))
    is_ordered = axis in GRAINS or (len(places) > MOST_GROUPS and {*map(type, places)} <= {date, type(None)})
    kind = kind or ("barh" if not is_ordered else "line" if len(places) >= _FEWEST_FOR_A_LINE else "bar")
    sizes = next(iter(figures.values()))
    remarks: list[str] = []

    keys = list(zip(*(result.columns[name] for name in splits), strict=True)) or [()] * len(along)
    named = join_words(map(result.registry.label, splits))
    groups = _foremost(result, keys, sizes, len(SERIES), named, remarks)
    if is_ordered:
        places = _timeline(axis, places, kind, remarks)
    else:
        most = min(MOST_GROUPS, MOST_BARS // max(1, len(groups)))
        places = _foremost(result, along, sizes, most, result.registry.label(axis), remarks)

    row_of = {pair: row for row, pair in enumerate(zip(keys, along, strict=True))}

    def series(label: str, heading: Heading, index: int, group: tuple[Any, ...] = ()) -> Series:
        rows = (row_of.get((group, place)) for place in places)
        values = [math.nan if row is None else figures[heading.name][row] for row in rows]
        return Series(label, heading, SERIES[index], values)

    headings = [result.headings[name] for name in figures]
    if splits:
        # Colour tells the groups apart, so it can't tell measures apart too.
        labels = [", ".join(map(format_group, splits, group)) for group in groups]
        panels = [Panel(title_of([h]), [series(labels[i], h, i, g) for i, g in enumerate(groups)]) for h in headings]
    else:
        panels = [
            Panel(title_of(group), [series(capitalise(h.label), h, i) for i, h in enumerate(group)])
            for group in _by_unit(headings)
        ]
    return Layout(kind, axis, places, *_fit(panels, remarks))


def drawable(result: ResultLike) -> dict[str, list[float]]:
    """Each measure that is a number, as floats with NaN for what can't be drawn."""
    figures = {
        name: [math.nan if value is None or not math.isfinite(value) else float(value) for value in column]
        for name in result.headings
        if {*map(type, column := result.columns[name])} <= {int, float, Decimal, type(None)}
    }
    if not figures:
        raise WorkbenchError("None of these measures is a number, so there is nothing to draw. See `.df`.")
    return figures


def _choose_axis(result: ResultLike) -> tuple[str, list[str]]:
    """Time runs along the axis, or else the column with most values. The other columns split the series."""
    by, columns = result.query.by, result.columns
    grains = [name for name in by if name in GRAINS]
    axis = max(grains or by, key=lambda name: (len(set(columns[name])), -GRAINS.index(name) if grains else 0))
    # A month lies within one year, so the year splits nothing. A week can lie in two months.
    implied = [g for g in grains if len(set(zip(columns[axis], columns[g], strict=True))) == len(set(columns[axis]))]
    return axis, [name for name in by if name != axis and name not in implied]


def _foremost(
    result: ResultLike, keys: Sequence[Any], sizes: Sequence[float], most: int, named: str, remarks: list[str]
) -> list[Any]:
    """The keys in the result's order. If too many, the first in an order that was asked for, or else the largest."""
    peak: dict[Any, float] = defaultdict(float)
    for key, size in zip(keys, sizes, strict=True):
        peak[key] = max(peak[key], abs(size))
    if len(peak) <= most:
        return list(peak)
    which = "first" if result.query.order_by else "largest"
    remarks.append(f"Only the {which} {most} of {len(peak):,} groups by {named} are drawn.")
    return list(peak)[:most] if result.query.order_by else sorted(peak, key=lambda key: -peak[key])[:most]


def _timeline(axis: str, places: list[Any], kind: str, remarks: list[str]) -> list[date]:
    """Every period from the first to the last, so that one with no row shows as a gap."""
    days = sorted(place for place in places if place is not None)
    if len(days) < len(places):
        remarks.append("Rows with no date are not drawn.")
    if axis in GRAINS:
        # A stray date can lie centuries away, so a long gap is filled only as far as any chart could show it.
        empty = (takewhile(last.__gt__, _after(first, axis)) for first, last in pairwise(days))
        days = sorted([*days, *(day for gap in empty for day in islice(gap, MOST_BARS))])
    if kind != "line" and len(days) > MOST_BARS:
        remarks.append(f"Only the last {MOST_BARS} of {len(days):,} periods are drawn.")
        return days[-MOST_BARS:]
    return days


def _after(day: date, grain: str) -> Iterator[date]:
    return (shift(day, grain, periods) for periods in count(1))


def _by_unit(headings: Iterable[Heading]) -> list[list[Heading]]:
    """Measures that can share a scale. Two counts with no unit count different things, so they can't."""
    groups: dict[tuple[str, str], list[Heading]] = defaultdict(list)
    for heading in headings:
        groups[heading.unit, "" if heading.unit else heading.measure or heading.name].append(heading)
    most = len(SERIES)
    return [group[start : start + most] for group in groups.values() for start in range(0, len(group), most)]


def title_of(headings: Sequence[Heading]) -> str:
    labels, unit = capitalise(join_words(heading.label for heading in headings)), headings[0].unit
    if len(labels) > 120:
        labels = f"{len(headings)} measures"
    return f"{labels} ({unit})" if unit else labels


def _fit(panels: list[Panel], remarks: list[str]) -> tuple[list[Panel], list[str]]:
    if len(panels) > MOST_PANELS:
        remarks = [*remarks, f"Only the first {MOST_PANELS} of {len(panels)} panels are drawn."]
    return panels[:MOST_PANELS], remarks
