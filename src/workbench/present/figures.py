"""How one figure, date or value is written."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from workbench.registry.calendar import MONTHS_IN, add_months
from workbench.registry.formulas import round_half_up

NO_FIGURE = "no data"
NO_VALUE = "(none)"
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class Heading:
    """What a column of figures is."""

    name: str
    label: str
    unit: str
    decimals: int
    route: str
    owner: str
    # The registry's measure and the suffix on it. Both are empty for an ad hoc formula.
    measure: str = ""
    suffix: str = ""
    better: str | None = None

    @property
    def is_change(self) -> bool:
        return "change" in self.suffix


def is_currency(unit: str) -> bool:
    return unit in ("€", "$", "£", "¥", "₹") or (len(unit) == 3 and unit.isalpha() and unit.isupper())


def format_number(value: Any, decimals: int = 0, *, signed: bool = False) -> str:
    if value is None or value != value:
        return NO_FIGURE
    if isinstance(value, bool | str | date) or not Decimal(str(value)).is_finite():
        return format_value(value)
    rounded = round_half_up(value, decimals)
    return f"{rounded if rounded else abs(rounded):{'+' if signed and rounded else ''},.{decimals}f}"


def format_figure(value: Any, heading: Heading) -> str:
    """A figure with its unit, such as EUR 283,590, 87.4% or 15,011 units."""
    number, unit = format_number(value, heading.decimals, signed=heading.is_change), heading.unit
    if number == NO_FIGURE or not unit:
        return number
    if is_currency(unit):
        return f"{unit} {number}" if unit.isalpha() else f"{unit}{number}"
    return f"{number}%" if unit == "%" else f"{number} {unit}"


def format_day(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def format_value(value: Any) -> str:
    """A dimension's value."""
    if value is None:
        return NO_VALUE
    return format_day(value) if type(value) is date else str(value)


def format_group(name: str, value: Any) -> str:
    """A value of a `by` column, kept short for a table or an axis. A period reads as one: Mar 2026, Q1 2026."""
    if type(value) is not date:
        return format_value(value)
    if name.startswith("fiscal_") and name in MONTHS_IN:
        # Companies disagree on which year names a fiscal one, so the months are spelt out.
        return f"{value:%b %Y} to {add_months(value, MONTHS_IN[name] - 1):%b %Y}"
    periods = {"month": f"{value:%b %Y}", "quarter": f"Q{(value.month + 2) // 3} {value:%Y}", "year": f"{value:%Y}"}
    return periods.get(name, f"{value.day} {value:%b %Y}")


def capitalise(label: str) -> str:
    """A label at the start of a line. One such as eNPS keeps its own spelling."""
    return label[:1].upper() + label[1:] if label.partition(" ")[0].islower() else label


def shorten(text: str, width: int) -> str:
    """Text on one line of at most `width` characters, with nothing that a terminal would obey."""
    line = _CONTROLS.sub(" ", text[: width + 1])
    return line if len(line) <= width else f"{line[: width - 1]}…"


def join_words(words: Iterable[str], last: str = "and") -> str:
    *first, final = list(words) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final
