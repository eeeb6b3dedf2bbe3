"""The parts of an answer's sentences: figures with their measures, rows, filters and dates."""

import re
from calendar import month_name
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Any

from workbench.language.roles import direction, twins
from workbench.present.figures import Heading, format_day, format_figure, format_value, join_words
from workbench.query import Filter, Query, Result
from workbench.query.terms import parse_term
from workbench.registry import GRAINS
from workbench.registry.calendar import DAY, Calendar

Row = Mapping[str, Any]

# Values that say nothing without their dimension, or would be taken for a date.
_NO_NAMES = {"yes", "true", "false", "none", "other", "total", "unknown", *map(str.casefold, month_name[1:])}
_NAMED_VALUES = 8
_ANY = Filter("", (), exclude=True)
_PLACES = re.compile(r"\b(region|country|city|market|state|territory|area|district|county|continent|province)$")
_COMPARISONS = {"<": "below", "<=": "at most", "=": "equal to", ">=": "at least", ">": "above"}


def has_figure(value: Any) -> bool:
    return value is not None and value == value


def plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def was(label: str) -> str:
    """The verb for a label: "service penalties were", "cost of stockouts was", "units sold were"."""
    subject = re.split(r" (?:of|in|per|as|to|by|for|from|with|on|a) | \w+(?:ed|ld)$", label)[0]
    return "were" if re.search("[a-z][^sui]s$", subject) else "was"


def figures(result: Result, row: Row, *, verbs: bool = True, first: str = "") -> list[str]:
    """A phrase for each measure, with its changes and share folded in. The column `first` leads."""
    headings = sorted(result.headings.values(), key=lambda heading: heading.name != first)
    waiting = {heading.name: heading for heading in headings if heading.name in row}
    phrases = []
    while waiting:
        heading = waiting.pop(next(iter(waiting)))
        value = row[heading.name]
        label, remarks = heading.label, []
        if not has_figure(value):
            phrases.append(f"there is no data for {label}" if verbs else f"no data for {label}")
            continue
        if heading.measure and not heading.suffix:
            figure, remarks = format_figure(value, heading), [*_remarks(result, row, heading.measure, waiting)]
        elif heading.is_change and value:
            label, figure = result.registry.label(heading.measure), _change(result, row, heading, waiting)
        else:
            figure = format_figure(value, heading)
        is_obvious = not verbs and len({other.measure or other.name for other in headings}) == 1 and not heading.suffix
        phrase = figure if is_obvious else f"{label} {was(label)} {figure}" if verbs else f"{label} {figure}"
        phrases.append(", ".join([phrase, *remarks]))
    return phrases


def _remarks(result: Result, row: Row, measure: str, waiting: dict[str, Heading]) -> Iterator[str]:
    for name, heading in list(waiting.items()):
        if heading.measure != measure or name not in waiting or not has_figure(row[name]):
            continue
        if heading.suffix == "share":
            yield f"{format_figure(row[name], waiting.pop(name))} of the total"
        elif heading.is_change and row[name]:
            yield _change(result, row, waiting.pop(name), waiting)
        elif heading.suffix in ("previous", "year_ago"):
            when = "a year earlier" if heading.suffix == "year_ago" else f"in {_earlier(result, row)}"
            yield f"against {format_figure(row[name], waiting.pop(name))} {when}"


def _change(result: Result, row: Row, heading: Heading, waiting: dict[str, Heading]) -> str:
    value, percent = row[heading.name], f"{heading.name}_pct"
    text = f"{'up' if value > 0 else 'down'} {_size(value, heading)}"
    # From a negative base, the percentage has the opposite sign, and is better said on its own.
    if percent in waiting and has_figure(row[percent]) and row[percent] and (row[percent] > 0) == (value > 0):
        text += f" ({_size(row[percent], waiting.pop(percent))})"
    return f"{text} on {'a year earlier' if heading.suffix.startswith('year') else _earlier(result, row)}"


def _size(change: Any, heading: Heading) -> str:
    return format_figure(abs(change), heading).replace("+", "", 1)


def _earlier(result: Result, row: Row) -> str:
    query = result.query
    grain = next((grain for grain in query.grains if grain in row), None)
    grain = grain or whole_period(query, ("month", "quarter"), result.registry.calendar)
    return f"the previous {result.registry.label(grain or 'period')}"


def whole_period(query: Query, grains: Iterable[str], calendar: Calendar) -> str | None:
    """The grain of which the query's dates are exactly one period."""
    start = query.start
    for grain in grains:
        if start and (calendar.first_day(start, grain), calendar.last_day(start, grain)) == (start, query.end):
            return grain
    return None


def period(day: date, grain: str) -> str:
    if grain in ("day", "week"):
        return format_day(day) if grain == "day" else f"the week of {format_day(day)}"
    if grain.startswith("fiscal"):
        return f"the {grain.replace('_', ' ')} from {day:%B %Y}"
    return {"month": f"{day:%B %Y}", "quarter": f"Q{(day.month + 2) // 3} {day.year}"}.get(grain, str(day.year))


def value_name(result: Result, dimension: str, value: Any) -> str:
    """A value, with its dimension unless it reads as a name by itself: "Verde", but "store 12"."""
    label = result.registry.label(dimension)
    if value is None or not str(value).strip():
        return f"no {label}" if value is None else f"a blank {label}"
    if dimension in GRAINS:
        return period(value, dimension)
    text = " ".join(format_value(value).split())
    is_name = isinstance(value, str) and len(text) > 2 and text[0].isalpha() and not text.islower()
    is_name = is_name and text.casefold() not in _NO_NAMES
    has_role = " " in label and bool(twins(result.registry, dimension) or direction(result.registry, dimension))
    return text if is_name and not has_role else f"{label} {text}"


def row_name(result: Result, row: Row) -> str:
    names = [value_name(result, dimension, row[dimension]) for dimension in result.query.by]
    return ", ".join(names)


def where_row(result: Result, row: Row) -> str:
    """As in "for Verde in Western Europe in March 2026"."""
    return " ".join(f"{_preposition(result, d, row[d])} {value_name(result, d, row[d])}" for d in result.query.by)


def selection(result: Result, row: Row | None = None) -> str:
    """The query's filters and dates, less those that a row's own values make plain."""
    query, named = result.query, row or {}
    # A figure that is quoted without the notes must still say that the asker's rows are limited.
    limits = [kept for kept in result.row_filters if query.where.get(kept.dimension, _ANY).exclude]
    kept = sorted((f for f in (*query.where.values(), *limits) if f.dimension not in named), key=lambda f: f.exclude)
    parts = [_filter(result, one) for one in kept]
    if not any(grain in named for grain in query.grains):
        parts.append(_dates(query, result.registry.calendar))
    return " ".join(filter(None, parts))


def thresholds(result: Result) -> str:
    return join_words(
        f"{heading.label} {_COMPARISONS[comparison]} {_bound(bound, heading)}"
        for name, bounds in result.query.having.items()
        for heading in [heading_of(result, name)]
        for comparison, bound in bounds.items()
    )


def heading_of(result: Result, name: str) -> Heading:
    """Also for a measure that only sorts or limits the rows."""
    return result.headings.get(name) or parse_term(name, result.registry).heading(result.registry, "", "")


def _bound(bound: float, heading: Heading) -> str:
    """A threshold keeps the digits that it was given."""
    exponent = Decimal(str(bound)).normalize().as_tuple().exponent
    return format_figure(bound, replace(heading, decimals=max(0, -exponent) if isinstance(exponent, int) else 0))


def _preposition(result: Result, dimension: str, value: Any) -> str:
    if value is None:
        return "with"
    if dimension in GRAINS:
        return "on" if dimension == "day" else "in"
    is_place = _PLACES.search(result.registry.label(dimension).lower())
    return direction(result.registry, dimension) or ("in" if is_place else "for")


def _filter(result: Result, kept: Filter) -> str:
    label = result.registry.label(kept.dimension)
    if not kept.values:
        return "" if kept.exclude else f"for an empty list of {plural(label)}"
    if kept.exclude and kept.values == (None,):
        return f"with any {label}"
    names = [value_name(result, kept.dimension, value) for value in kept.values[: _NAMED_VALUES + 1]]
    if len(names) > _NAMED_VALUES:
        names[-1] = f"the other listed {plural(label)}"
    return (
        f"{'excluding' if kept.exclude else _preposition(result, kept.dimension, kept.values[0])} {join_words(names)}"
    )


def _dates(query: Query, calendar: Calendar) -> str:
    start, end = query.start, query.end
    if not (start and end):
        return f"since {format_day(start)}" if start else f"up to {format_day(end)}" if end else ""
    if grain := whole_period(query, ("day", "month", "quarter", "year"), calendar):
        return f"{'on' if grain == 'day' else 'in'} {period(start, grain)}"
    if start.day == 1 and (end + DAY).day == 1:
        first, last = period(start, "month"), period(end, "month")
    else:
        first, last = format_day(start), format_day(end)
    return f"from {first.removesuffix(f' {end.year}')} to {last}"
