"""Turns a filled frame into a Query."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from workbench.language.understanding.choosing import is_descending
from workbench.language.understanding.coverage import note_as_of, whole_periods
from workbench.language.understanding.frame import Frame, Parse
from workbench.language.understanding.names import applies
from workbench.language.understanding.selection import lies_outside
from workbench.language.understanding.sentence import Unclear
from workbench.present.figures import format_value, join_words
from workbench.query import Filter, Query
from workbench.query.terms import has_share

_PREVIOUS = {"earlier": "previous", "change": "change", "percent": "change_pct"}
_YEAR_AGO = {"earlier": "year_ago", "change": "year_change", "percent": "year_change_pct"}


def build_query(parse: Parse, defaults: Mapping[str, list[Any]]) -> Query:
    frame = parse.frame
    if frame.suffix and frame.comparison:
        raise Unclear("I can give a change, a share, a running total or a rolling figure, but one at a time. Which?")
    by = [*dict.fromkeys([*filter(None, [frame.focus]), *frame.compared, *frame.by])]
    where: dict[str, Any] = {name: values for name, values in frame.keep.items() if name != frame.focus}
    where |= {name: {"not": values} for name, values in frame.drop.items() if values}
    where |= _applied(parse, defaults, {*by, *where, *frame.everywhere})
    having: dict[str, dict[str, float]] = defaultdict(dict)
    for threshold in frame.thresholds if by else ():
        having[_term(frame, threshold.measure, threshold.of)][threshold.comparison] = threshold.bound
    order_by, limit = frame.order_by, frame.limit
    if (ranking := frame.ranking) and by:
        measure = ranking.measure or frame.measures[0]
        derived = frame.comparison.shown[0] if frame.comparison else frame.suffix
        term = _term(frame, measure, derived if ranking.is_derived and derived != "share" else "")
        order_by, limit = ["-" * is_descending(parse, ranking) + term], ranking.limit
    terms = [term for measure in frame.measures for term in _terms(parse, measure)]
    # A period that is cut short would pass for a low one, or with no last date for a fall.
    is_low = ranking and not (ranking.is_derived or is_descending(parse, ranking))
    is_low = is_low or any("<" in one.comparison and not one.of for one in frame.thresholds)
    is_fall = frame.comparison and not frame.end and (ranking or frame.thresholds)
    start, end = whole_periods(parse) if is_low or is_fall else (frame.start, frame.end)
    note_as_of(parse)
    return Query.of(terms, by, where, start, end, having, order_by, limit)


def _terms(parse: Parse, measure: str) -> list[str]:
    """A measure's columns: the figure, with whatever is derived from it."""
    frame = parse.frame
    if measure not in parse.registry.measures:
        if (frame.suffix or frame.comparison) and not frame.saved_query:
            raise Unclear("I can give a division as it is, but not its change, share or running total.")
        return [measure]
    if frame.comparison:
        shown = [part for part in _PREVIOUS if part in frame.comparison.shown]
        return [measure, *(_term(frame, measure, part) for part in shown)]
    if frame.suffix == "share" and not has_share(parse.registry, measure):
        return [measure]
    return [_term(frame, measure, frame.suffix), measure]


def _term(frame: Frame, measure: str, part: str) -> str:
    name = measure.partition(" =")[0]
    is_yearly = frame.comparison is not None and frame.comparison.step.endswith("year")
    return f"{name}.{(_YEAR_AGO if is_yearly else _PREVIOUS).get(part, part)}" if part else name


def _applied(parse: Parse, defaults: Mapping[str, list[Any]], named: set[str]) -> dict[str, list[Any]]:
    """The user's defaults, for the dimensions that the question leaves open."""
    applied, notices = {}, parse.sentence.notices
    for name, values in defaults.items():
        if not values or name in named or name not in parse.registry.dimensions:
            continue
        listed, label = join_words(map(format_value, values)), parse.registry.label(name)
        kept = (Filter(child, tuple(own)) for child, own in parse.frame.keep.items())
        if any(lies_outside(parse, child, Filter(name, tuple(values))) for child in kept):
            notices.append(f"Your default, {listed}, doesn't apply: this lies outside it.")
        elif applies(parse.registry, name, parse.known_measures):
            applied[name] = values
            notices.append(f'This is for {listed}, your default. Add "for every {label}" to see the rest.')
        else:
            notices.append(f"Your default, {listed}, doesn't apply: these figures have no {label}.")
    return applied
