"""Decides what a column of text holds, from its values and from what the registry does with it."""

import re
from collections.abc import Callable
from functools import partial

from workbench.catalogs.files.dates import is_iso, read_dates
from workbench.catalogs.files.numbers import read_numbers
from workbench.catalogs.files.values import Reading, Unreadable, Values

NEEDS_DATES = frozenset({"time", "date"})
NEEDS_A_TYPE = NEEDS_DATES | {"number", "measured"}
_WHOLE = "0|-?[1-9][0-9]{0,17}"
# Under min or max, a column with this share of numbers or dates wasn't meant to be compared as text.
_MOSTLY = 1 / 3


def read_column(values: Values, marks_nearby: set[str], separator: str | None) -> Reading:
    uses = values.uses
    if not values.examples:
        if uses & NEEDS_DATES:
            return Reading("NULL::DATE", "date")
        is_number = uses & NEEDS_A_TYPE or ("ordered" in uses and "code" not in uses)
        return Reading("NULL::BIGINT", "integer") if is_number else Reading(values.tidy(as_text=True), "text")
    numbers = partial(read_numbers, values, marks_nearby, separator)
    if uses & NEEDS_DATES:
        return _first_of(values, partial(read_dates, values, required=True), insist=0)
    if all(example.value.lower() in ("true", "false") for example in values.examples):
        return Reading(f"({values.tidy()})::BOOLEAN", "boolean", checked=values.plain("(?i:true|false)", "BOOLEAN"))
    dates = partial(read_dates, values, required=False)
    if uses & NEEDS_A_TYPE:
        return _first_of(values, *([numbers] if "number" in uses else [numbers, dates]), insist=0)
    if "code" in uses:
        return _code(values, dates)
    if any(re.match(r"0[0-9]+$|\+[0-9 ]{8,}$|[0-9]{19,}$", example.value) for example in values.examples):
        return values.as_text()
    reading = _first_of(values, numbers, dates, insist=_MOSTLY if "ordered" in uses else 2)
    if "any" in uses and reading.kind == "number":
        # Such a column may be counted by its distinct values.
        is_code = uses == {"any"} and not values.stay_apart(reading.sql)
        return values.as_text() if is_code else Reading(reading.sql, reading.kind)
    return reading


def _code(values: Values, dates: Callable[[], Reading]) -> Reading:
    """A key or a label changes type only where that loses nothing."""
    if all(re.fullmatch(_WHOLE, example.value) for example in values.examples):
        return Reading(f"({values.tidy()})::BIGINT", "integer", checked=values.plain(_WHOLE, "BIGINT"))
    # A frame saves whole numbers as 12.0 when one of them is missing, and they must still join with 12.
    if all(re.fullmatch(rf"(?:{_WHOLE})\.0", example.value) for example in values.examples):
        return Reading(f"({values.tidy()})::DECIMAL(19,1)::BIGINT", "integer")
    return _first_of(values, dates, insist=2) if is_iso(values) else values.as_text()


def _first_of(values: Values, *readers: Callable[[], Reading], insist: float) -> Reading:
    """The first reading that works. Failing all, it is a problem if a share of `insist` of the values fitted one."""
    failures = []
    for reader in readers:
        try:
            return reader()
        except Unreadable as failure:
            failures.append(failure)
    closest = max(failures, key=lambda failure: failure.share)
    if closest.share >= insist:
        return values.as_text(str(closest))
    text = values.as_text()
    # More rows may settle what these left open.
    return text if closest.share < 1 and "ordered" not in values.uses else Reading(text.sql, "text")
