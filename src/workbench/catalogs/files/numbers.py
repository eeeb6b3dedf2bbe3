"""Reads numbers as people write them: 1.234,50, $1,234.50, (12), 12 %."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from workbench.catalogs.files.parts import STORED, literal
from workbench.catalogs.files.values import Example, Reading, Unreadable, Values, shown
from workbench.registry.file_options import setting

_CODES = {"EUR": "€", "USD": "$", "US$": "$", "GBP": "£", "JPY": "¥", "INR": "₹"}
_UNIT = r"(?:[A-Z]{1,2}\$|[$€£¥₹₩₽₺₪฿%]|EUR|USD|GBP|JPY|INR|CHF|CAD|AUD|CNY|SEK|NOK|DKK|PLN|CZK|BRL|MXN|ZAR|kr|zł|Kč)"
_NUMBER = re.compile(
    rf"(?P<before>(?:[-+−( ]|{_UNIT})*)(?P<digits>[0-9.,](?:[0-9.,'’\s]*[0-9.])?)"
    r"(?:[eE](?P<power>[-+]?0?[0-9]{1,2}|-[0-9]{3}))?"
    rf"(?P<after>(?:[-−)\s]|{_UNIT})*)"
)
_SIGNS = ("", "+", "-", "−", "()")
# Thousands come in threes, or as in India in twos before the last three.
_GROUPED = r"[0-9]*|[1-9][0-9]{{0,2}}(?:[{0}][0-9]{{3}})+|[1-9][0-9]?(?:[{0}][0-9]{{2}})+[{0}][0-9]{{3}}"
_BY_MARK = {
    mark: re.compile(rf"(?P<whole>{_GROUPED.format(others)})(?:[{mark}](?P<part>[0-9]*))?")
    for mark, others in ((".", r",'’\s"), (",", r".'’\s"))
}
_MOST_PLACES = 10
# So many figures of a comma-separated file, all with exactly three places, are no whole numbers with thousands points.
_FIXED_PLACES_RUN = 10


@dataclass(frozen=True)
class Spelling:
    # For each decimal mark under which the text is a number, its digits before and after that mark.
    digits: Mapping[str, tuple[str, str]]
    unit: str
    power: int
    is_negative: bool
    is_stored: bool

    @property
    def roughly(self) -> float:
        """The value, where 1.234 and 1,234 are both taken to be whole."""
        whole, part = min(self.digits.values(), key=lambda digits: len(digits[1]))
        return float(f"{'-' * self.is_negative}0{whole}.{part}e{self.power}")

    @property
    def has_two_readings(self) -> bool:
        return len(set(self.digits.values())) > 1


def spelling(text: str) -> Spelling | None:
    """How a text spells a number, or None if it doesn't."""
    is_stored = text.startswith(STORED)
    if not (found := _NUMBER.fullmatch(text.removeprefix(STORED))):
        return None
    around = found["before"] + found["after"]
    units, sign = re.findall(_UNIT, around), "".join(re.sub(_UNIT, "", around).split())
    digits = {}
    for mark in "." if is_stored else ".,":
        if (read := _BY_MARK[mark].fullmatch(found["digits"])) and (read["whole"] or read["part"]):
            whole = re.sub(r"\D", "", read["whole"])
            if not (found["power"] and whole != read["whole"]):
                digits[mark] = (whole, read["part"] or "")
    if not digits or len(units) > 1 or sign not in _SIGNS or (found["power"] and around not in ("", "-", "+")):
        return None
    unit = _CODES.get(units[0], units[0]) if units else ""
    return Spelling(digits, unit, int(found["power"] or 0), sign not in ("", "+"), is_stored)


def marks_shown(values: Values) -> set[str]:
    """The decimal marks that a column of numbers leaves no doubt about."""
    spelt = [spelling(example.value) for example in values.examples]
    if not all(spelt) or "code" in values.uses:
        return set()
    return {mark for each in spelt if each and len(each.digits) == 1 and not each.is_stored for mark in each.digits}


def read_numbers(values: Values, marks_nearby: set[str], separator: str | None) -> Reading:
    """`marks_nearby` are the decimal marks of the table's other columns."""
    spelt = {example: found for example in values.examples if (found := spelling(example.value))}
    if words := [example for example in values.examples if example not in spelt]:
        raise values.not_one(words[0], "a number", values.share(list(spelt)))
    _check_units(values, spelt)
    mark = _decimal_mark(values, spelt, marks_nearby, separator)
    whole = places = 0
    for each in spelt.values():
        before, after = each.digits["." if each.is_stored else mark]
        whole, places = max(whole, len(before) + each.power), max(places, len(after) - each.power)
    kind, room = _type(whole, places)
    pattern = rf"-?(?:0|[1-9][0-9]{{0,{room - 1}}})"
    if kind == "DOUBLE":
        pattern += r"(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?"
    elif places:
        pattern += rf"(?:\.[0-9]{{1,{places}}})?"
    is_plain = (mark == "." or not places) and all(re.fullmatch(pattern, example.value) for example in spelt)
    sql = f"({values.tidy() if is_plain else _digits(values.tidy(), mark)})::{kind}"
    is_settled = is_plain and not all(each.has_two_readings for each in spelt.values() if each.digits[mark][1])
    checked = values.plain(pattern, kind) if is_plain and (is_settled or not places) else None
    return Reading(sql, "integer" if kind == "BIGINT" else "number", checked=checked)


def _type(whole: int, places: int) -> tuple[str, int]:
    """The exact type for such numbers if there is one, and how many digits it takes before the mark."""
    if places > _MOST_PLACES or whole + places > 38:
        return "DOUBLE", 38
    if not places and whole <= 18:
        return "BIGINT", 18
    # Narrow decimals are much faster, and must leave room for their products.
    return (f"DECIMAL(18,{places})", 10) if places <= 4 and whole <= 10 else (f"DECIMAL(38,{places})", 38 - places)


def _digits(text: str, mark: str) -> str:
    """SQL for a number's text in the form that DuckDB casts."""
    return (
        f"CASE WHEN starts_with({text}, {literal(STORED)}) THEN substr({text}, 2) "
        f"WHEN regexp_matches({text}, '[0-9.][eE][-+]?[0-9]') THEN replace({text}, ',', '.') "
        f"ELSE if(regexp_matches({text}, '[-−(]'), '-0', '0') "
        f"|| replace(regexp_replace({text}, '[^0-9{mark}]+', '', 'g'), ',', '.') END"
    )


def _check_units(values: Values, spelt: Mapping[Example, Spelling]) -> None:
    units = {each.unit: example for example, each in spelt.items() if each.unit or each.roughly}
    if "%" not in units:
        units.pop("", None)
    if len(units) > 1:
        first, second, *_ = units.values()
        raise Unreadable(
            f"{values.holds(first)} and {shown(second)}, which aren't in the same unit. "
            "Convert them to one, or put the unit in a column of its own."
        )


def _decimal_mark(values: Values, spelt: Mapping[Example, Spelling], nearby: set[str], separator: str | None) -> str:
    written = {example: each for example, each in spelt.items() if not each.is_stored}
    sure = {mark: example for example, each in written.items() if len(each.digits) == 1 for mark in each.digits}
    told = setting(values.job.options.decimal_mark, values.name)
    if told and (against := [example for mark, example in sure.items() if mark != told]):
        raise Unreadable(
            f"{values.holds(against[0])}, which isn't a number if `decimal_mark` is '{told}'. Correct it, or give "
            f"the column its own mark, as in `decimal_mark: {{{values.name}: '{'.,'.replace(told, '')}'}}`."
        )
    if len(sure) > 1:
        raise Unreadable(
            f"{values.holds(sure['.'])} and also {shown(sure[','])}, so no one `decimal_mark` reads all of it. "
            "Write them all the same way."
        )
    doubtful = [example for example, each in written.items() if each.has_two_readings]
    if told or sure or not doubtful:
        return told or next(iter(sure), ".")
    if len(nearby) == 1:
        return next(iter(nearby))
    if separator == "," and _has_fixed_places(values, doubtful):
        return "."
    readings = [f"{whole}.{part}".rstrip(".") for whole, part in spelt[doubtful[0]].digits.values()]
    point = values.job.advice("decimal_mark: '.'")
    raise Unreadable(
        f"{values.holds(doubtful[0])}, which can be read two ways. For {readings[0]}, {point}. "
        f"For {readings[1]}, put `decimal_mark: ','`."
    )


def _has_fixed_places(values: Values, doubtful: Sequence[Example]) -> bool:
    is_all = len(doubtful) == len(values.examples) and all("." in example.value for example in doubtful)
    return is_all and sum(example.count for example in doubtful) >= _FIXED_PLACES_RUN
