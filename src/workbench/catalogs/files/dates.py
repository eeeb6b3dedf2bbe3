"""Reads dates as people write them, and never guesses which number is the day."""

import re
from collections.abc import Iterator, Sequence

import duckdb

from workbench.catalogs.catalog import Kind
from workbench.catalogs.files.parts import STORED, listed, literal
from workbench.catalogs.files.values import Example, Reading, Unreadable, Values, shown
from workbench.registry.file_options import setting

_DAY = "[1-9][0-9]{3}-[0-9]{2}-[0-9]{2}"
_CLOCK = r"[T ][0-9]{2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]+)?)?"
_ZONE = "(?:Z|[-+][0-9]{2}(?::?[0-9]{2})?| UTC)"
_PLAIN = {"date": _DAY, "timestamp": f"{_DAY}(?:{_CLOCK})?", "timestamptz": f"{_DAY}(?:{_CLOCK}{_ZONE}?)?"}
_TIME = re.compile(
    r"(?P<gap>T|,? +)\d\d?:\d\d(?P<seconds>:\d\d(?P<part>\.\d+)?)?(?P<half> ?[AaPp][Mm])?"
    r"(?P<zone> ?(?:Z|UTC|GMT|[-+]\d\d(?::?\d\d)?))?$"
)
_MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
_SHORT_MONTHS = "|".join(month[:3] for month in _MONTHS.split("|"))
# What each run of letters or digits can be: a Year, a Number, a Month's name, a Weekday or eight Digits.
_PIECES = (
    (r"\d{4}", "Y", "%Y"),
    (r"\d\d?", "N", ""),
    (_SHORT_MONTHS, "M", "%b"),
    (_MONTHS, "M", "%B"),
    ("mon|tue|wed|thu|fri|sat|sun", "", "%a"),
    ("(?:mon|tues|wednes|thurs|fri|satur|sun)day", "", "%A"),
    (r"(?:19|20)\d\d[01]\d[0-3]\d", "D", "%Y%m%d"),
)
# For each sequence of pieces, what its numbers can stand for. Where there are several ways, the whole column decides.
_ORDERS = {
    "YNN": ["md"], "YN": ["m"], "NY": ["m"], "NMY": ["d"], "MNY": ["d"], "YMN": ["d"], "NMN": ["dy"], "MNN": ["dy"],
    "MY": [""], "YM": [""], "D": [""], "NNY": ["dm", "md"], "NNN": ["dmy", "mdy", "ymd"],
}  # fmt: skip
# Dates as counts: the counts that are taken for one unasked, and the SQL for the moment `n`.
_COUNTS: dict[str, tuple[range, str]] = {
    "excel": (range(30_000, 70_000), "TIMESTAMP '1899-12-30' + to_seconds(round({n} * 86400))"),
    "excel_1904": (range(0), "TIMESTAMP '1904-01-01' + to_seconds(round({n} * 86400))"),
    "unix": (range(10**9, 2 * 10**9), "to_timestamp({n})"),
    "unix_ms": (range(10**12, 2 * 10**12), "to_timestamp({n} / 1000)"),
}
_COUNT = re.compile(rf"{STORED}?[0-9]+(?:[.,][0-9]+)?")


def looks_like_date(text: str) -> bool:
    return any(_formats(text))


def is_iso(values: Values) -> bool:
    return all(re.fullmatch(_PLAIN["timestamptz"], example.value) for example in values.examples)


def read_dates(values: Values, *, required: bool) -> Reading:
    """Only a column that must hold dates is read from bare numbers, such as 20260302."""
    told = setting(values.job.options.date_format, values.name)
    counts = [example for example in values.examples if _COUNT.fullmatch(example.value)]
    if counts and not required:
        raise Unreadable("", 0)
    if counts and (reading := _from_counts(values, counts, told)):
        return reading
    told = None if told in _COUNTS else told
    spelt = {example: list(_formats(example.value)) for example in values.examples}
    share = values.share([example for example, formats in spelt.items() if formats])
    if share < 1 and not (told and required):
        word = next(example for example, formats in spelt.items() if not formats)
        raise _not_a_date(values, word, share)
    clocks = [found for example in values.examples if (found := _TIME.search(example.value))]
    has_zone = any(clock["zone"] for clock in clocks) or "%z" in (told or "")
    kind: Kind = "timestamptz" if has_zone else "timestamp" if clocks or re.search("%-?[HI]", told or "") else "date"
    ways = [[told + ending for ending in {"", *map(_clock_format, clocks)}]] if told else []
    formats = _choose(values, kind, list(spelt.values()), ways)
    checked = values.plain(_PLAIN[kind], kind) if is_iso(values) and not told else None
    return Reading(_parsed(values.tidy(), kind, formats), kind, checked=checked)


def _choose(values: Values, kind: Kind, spelt: Sequence[list[str]], ways: list[list[str]]) -> list[str]:
    """The formats that read every value, if no others do so differently. `ways` has the registry's, if it gives any."""
    certain = [formats[0] for formats in spelt if len(formats) == 1]
    is_told = bool(ways)
    for index in () if is_told else range(max(map(len, spelt))):
        ways.append([formats[index] for formats in spelt if len(formats) > max(index, 1)])
    # A year of two digits is tried first, since %Y would take it for one of the first century.
    ways = [sorted(set(way), key=lambda text: ("%y" not in text, text)) + sorted(set(certain)) for way in ways]
    parsed = [_parsed("v", kind, way) for way in ways]
    pairs = [(i, j) for j in range(len(ways)) for i in range(j)]
    try:
        found = values.first(
            *(f"coalesce(year({sql}), 0) < 1000" for sql in parsed), *(f"{parsed[i]} <> {parsed[j]}" for i, j in pairs)
        )
    except (duckdb.InvalidInputException, duckdb.NotImplementedException) as error:
        if "format" not in str(error).lower().partition("\n")[0]:
            raise
        raise Unreadable(f"The `date_format` of {values.job.table} isn't a format such as '%d/%m/%Y'.") from None
    failures, differences = found[: len(ways)], dict(zip(pairs, found[len(ways) :], strict=True))
    fitting = [index for index, failure in enumerate(failures) if failure is None]
    if not fitting:
        first, *others = dict.fromkeys(filter(None, failures))
        if others and first.value != others[0].value:
            raise Unreadable(
                f"{values.holds(first)} and also {shown(others[0])}, so no one `date_format` reads all of it. "
                "Write them all the same way."
            )
        raise _not_a_date(values, first, 1)
    for (i, j), example in differences.items():
        if example and i in fitting and j in fitting:
            own = list(_formats(_TIME.sub("", example.value)))
            advice = values.job.advice(f"date_format: '{own[i]}'")
            raise Unreadable(
                f"{values.holds(example)}, which can be read two ways. "
                f"If {_leader(own[i])} comes first, {advice}. If {_leader(own[j])} does, put `date_format: '{own[j]}'`."
            )
    return ways[fitting[0]]


def _leader(text: str) -> str:
    return {"d": "the day", "m": "the month", "y": "the year"}[re.findall("%([dmy])", text)[0]]


def _not_a_date(values: Values, example: Example, share: float) -> Unreadable:
    otherwise = " If it is a date, give its `date_format` there, such as '%d/%m/%Y'."
    return values.not_one(example, "a date", share, otherwise)


def _formats(text: str) -> Iterator[str]:
    """Each strptime format that a date spelt like this could have."""
    clock = _TIME.search(text)
    day, ending = (text[: clock.start()], _clock_format(clock)) if clock else (text, "")
    if re.fullmatch(r"\d{4}-W\d\d", day):
        yield "%G-W%V"
    sequence, template = "", ""
    for run in re.findall(r"[0-9]+|[^\W\d]+|.", day, re.DOTALL):
        piece = next((piece for piece in _PIECES if re.fullmatch(piece[0], run, re.IGNORECASE)), None)
        if piece is None and run not in ("-", "/", ".", ",", " ", "年", "月", "日"):
            return
        sequence += piece[1] if piece else ""
        template += (piece[2] or "%{}") if piece else run
    yield from (template.format(*order) + ending for order in _ORDERS.get(sequence, ()))


def _clock_format(clock: re.Match[str]) -> str:
    half, zone = clock["half"] or "", clock["zone"] or ""
    text = clock["gap"] + ("%I:%M" if half else "%H:%M") + (":%S" if clock["seconds"] else "")
    text += (".%f" if clock["part"] else "") + re.sub(r"\S+", "%p", half)
    return text + re.sub(r"\S+", "%Z" if zone[-1:].isalpha() and zone.strip() != "Z" else "%z", zone)


def _parsed(text: str, kind: Kind, formats: Sequence[str]) -> str:
    """SQL for the moment that a text names, or NULL."""
    iso = f"CASE WHEN regexp_full_match({text}, {literal(_PLAIN['timestamptz'])}) THEN try_cast({text} AS {kind}) END"
    zoned = [each for each in formats if "%z" in each.lower()]
    groups = filter(None, ([each for each in formats if each not in zoned], zoned))
    spelt = [f"try_strptime({text}, {listed(group)})::{kind}" for group in groups]
    # ISO dates are read alike whatever the formats, unless a format puts the day before the month in them.
    is_rival = any(each.startswith("%Y-%d") for each in formats)
    return f"coalesce({', '.join([*spelt, iso] if is_rival else [iso, *spelt])})"


def _from_counts(values: Values, counts: Sequence[Example], told: str | None) -> Reading | None:
    """Dates that are written as days or seconds since some start, perhaps among ISO dates."""
    wholes = [int(re.split("[.,]", example.value.removeprefix(STORED))[0]) for example in counts]
    name = told or next((name for name, (usual, _) in _COUNTS.items() if all(n in usual for n in wholes)), None)
    if name not in _COUNTS:
        return None
    has_clock = any(re.search("[.,:]", example.value) for example in values.examples)
    kind: Kind = "timestamptz" if name.startswith("unix") else "timestamp" if has_clock else "date"

    def moment(text: str) -> str:
        count = f"try_cast(replace(ltrim({text}, {literal(STORED)}), ',', '.') AS DOUBLE)"
        return f"coalesce(try(({_COUNTS[name][1].format(n=count)})::{kind}), {_parsed(text, kind, [])})"

    if failure := values.first(f"coalesce(year({moment('v')}), 0) NOT BETWEEN 1000 AND 9999")[0]:
        raise _not_a_date(values, failure, 1)
    note = None
    if name == "excel" and not told:
        advice = values.job.advice("date_format: excel")
        note = f"{counts[0].file} has numbers for dates, which were read as Excel's. To confirm that, {advice}."
    return Reading(moment(values.tidy()), kind, note=note)
