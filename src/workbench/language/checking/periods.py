"""Reads the dates that a text names. They are never figures, but they say whose figure a number is."""

import calendar as names
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from workbench.language.numbers import SPELLED
from workbench.query.owner import Span
from workbench.registry.calendar import DAY, MONTHS_IN, Calendar, add_months

_MONTHS = {name.lower(): n for n in range(1, 13) for name in (names.month_name[n], names.month_abbr[n])} | {"sept": 9}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "winter": 12}
_MONTH = rf"(?P<month>(?!(?-i:may|mar)\b)(?:{'|'.join(_MONTHS)})\b)"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?(?![\w%]|[.,]\d)"
_YEAR = r"(?P<year>(?:19|20|21)\d\d)(?![\w%]|[.,]\d)"
_ITS_YEAR = rf"(?:,?\s(?:of\s)?{_YEAR})?"
_FISCAL = r"(?P<fiscal>(?:fiscal|financial)\s)?"
_STARTING = r"(?:that\s|which\s)?(?:from|start(?:ing|ed)|beginning|began|commencing)"
_WEEK = rf"(?P<week>week\s(?:(?:of|{_STARTING}|(?P<ending>ending|ended|to))\s)?(?:on\s)?|w/[cb]\s?)?"
_BOUNDED = rf"(?:{_STARTING}|(?:that\s)?(?P<ending>end(?:ing|ed)|to))\s"
_LAST_DAY = r"(?:\d\d\s|the\send\sof\s)?"
_WEEKDAY = rf"(?:(?P<weekday>{'|'.join([*names.day_name, *names.day_abbr])}),?\s)?"

_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_WEEK}(?P<year>\d{{4}})-(?P<month>\d\d)(?:-(?P<day>\d\d))?\b",
        rf"{_WEEK}{_WEEKDAY}{_DAY}\s(?:(?<=[a-z]\s)of\s)?{_MONTH}{_ITS_YEAR}(?P<week_after>\sweek\b)?",
        rf"{_WEEK}{_WEEKDAY}{_MONTH}\s{_DAY}{_ITS_YEAR}",
        rf"(?:fiscal\s|financial\s)?(?P<length>quarter|year)\s{_BOUNDED}(?:on\s|in\s)?(?:\d\d?\s|the\send\sof\s)?{_MONTH}\s{_YEAR}",
        r"(?P<fy>FY\s?|(?:fiscal|financial)\s(?:year\s)?)(?:(?:20)?\d\d[/–-])?(?P<short_year>\d\d)\b",
        r"(?P<fy>20)\d\d/(?P<short_year>\d\d)\b",
        rf"(?:month\sof\s)?{_MONTH}{_ITS_YEAR}",
        rf"(?:{_MONTH}|(?P<part>[QH])(?P<nth>[1-4]))(?:\s?['’]|\s(?P<fy>FY))(?P<short_year>\d\d)\b",
        rf"(?P<back>\d\d?|{'|'.join(SPELLED)})\smonths\s(?P<ending>to|end(?:ing|ed))\s{_LAST_DAY}{_MONTH}{_ITS_YEAR}",
        rf"(?P<end>first|last|final)\s(?P<count>\d\d?|{'|'.join(SPELLED)})\smonths{_ITS_YEAR}",
        rf"{_FISCAL}(?P<part>[QH])(?P<nth>[1-4])\b(?:\s(?:of\s)?(?P<fy>FY\s?)?{_YEAR})?",
        rf"(?:(?P<fy>FY\s?)?{_YEAR}[\s-])(?P<part>[QH])(?P<nth>[1-4])\b",
        rf"(?P<nth>{'|'.join(_ORDINALS)})[\s-]{_FISCAL}(?P<part>quarter|half){_ITS_YEAR}",
        rf"(?P<nth>last|final)\s(?P<part>quarter)\sof\s{_YEAR}",
        rf"(?P<season>{'|'.join(_SEASONS)})\b{_ITS_YEAR}",
        rf"(?:(?P<fy>FY\s?|(?:fiscal|financial)\s(?:year\s)?)|(?:calendar|full)[\s-](?:year\s)?)?{_YEAR}",
    )
]
_LONE_DAY = re.compile(_DAY)
_BETWEEN = re.compile(r"between (?:the (?:(?:start|beginning) of )?)?$", re.IGNORECASE)
# As in "the weeks of 2, 9 and 16 March".
_BEFORE_DAYS = re.compile(r"(?:weeks \w+|\bon) (?:\d\d?, )*$", re.IGNORECASE)
_MORE_DAYS = re.compile(r"(?:, \d\d?)*,? and ")
_THROUGH = re.compile(r"\s?[-–—]\s?|\s(?:to|through|until|till|(?P<and>and))\s(?:the\s)?(?:end\sof\s)?", re.IGNORECASE)


@dataclass(frozen=True)
class Point:
    """A day, week, month, quarter, half or year, whose year may be left unsaid."""

    year: int | None
    month: int = 1
    day: int | None = None
    months: int = 1
    # Days before and after `day` that a week adds.
    reach: tuple[int, int] = (0, 0)
    # Counted from the start of the fiscal year, which is named after the year in which it ends.
    is_fiscal: bool = False
    weekday: str = ""

    def span(self, year: int, calendar: Calendar) -> Span | None:
        try:
            first = date(self.year or year, self.month, self.day or 1)
            if self.weekday not in ("", names.day_abbr[first.weekday()].lower()):
                return None
            if self.day:
                return first - self.reach[0] * DAY, first + self.reach[1] * DAY
            first = add_months(first, -((13 - calendar.fiscal_year_starts) % 12) if self.is_fiscal else 0)
            return first, add_months(first, self.months) - DAY
        except (ValueError, OverflowError):
            return None


@dataclass(frozen=True)
class Period:
    first: Point
    last: Point
    end: int

    @property
    def is_bare_year(self) -> bool:
        return self.first == self.last and self.first.months == 12 and not self.first.is_fiscal

    @property
    def is_bare_day(self) -> bool:
        return self.first == self.last == Point(None, self.first.month, self.first.day or 0)

    @property
    def ends(self) -> tuple["Period", "Period"]:
        """The first and the last period of a range."""
        first = replace(self.first, year=self.first.year or self.last.year)
        return Period(first, first, self.end), Period(self.last, self.last, self.end)

    def spans(self, years: Iterable[int], calendar: Calendar) -> Iterator[Span]:
        """What it may mean, for each year in which it might end."""
        for year in [self.last.year] if self.last.year else years:
            first, last = self.first.span(year, calendar), self.last.span(year, calendar)
            if first and last and first[0] > last[0]:
                first = self.first.span(year - 1, calendar)
            if first and last:
                yield first[0], last[1]


def period_at(text: str, at: int) -> Period | None:
    """The period or range that begins at this place in the text."""
    first, end = _point_at(text, at)
    lone_day = None if first else _LONE_DAY.match(text, at)
    more = lone_day and _BEFORE_DAYS.search(text, max(0, at - 40), at) and _MORE_DAYS.match(text, lone_day.end())
    if lone_day and more and (last := _point_at(text, more.end())[0]) and last.day:
        first = replace(last, day=int(lone_day["day"]))
        return Period(first, first, lone_day.end())
    through = _THROUGH.match(text, lone_day.end() if lone_day else end) if first or lone_day else None
    if through:
        last, last_end = _point_at(text, through.end())
        is_range = not through["and"] or bool(_BETWEEN.search(text, max(0, at - 30), at))
        if last and last.day and lone_day and is_range:
            return Period(replace(last, day=int(lone_day["day"])), last, last_end)
        is_each = text[:at].lower().endswith("both ")
        if first and last and (is_range or not (first.day or is_each or last.month - first.month != first.months)):
            return Period(first, last, last_end)
        # "May 4–6" is a range, where "4 May – 6" gives that day's figure.
        is_figure = through[0].strip() != through[0] and not through[0].strip()[0].isalpha()
        is_figure |= text[end - 1].isalpha() and not text[:end].endswith(("st", "nd", "rd", "th"))
        if first and first.day and is_range and not is_figure and (day := _LONE_DAY.match(text, through.end())):
            year = re.compile(_ITS_YEAR).match(text, day.end()) or day
            last = replace(first, day=int(day["day"]), year=int(year["year"]) if year["year"] else first.year)
            return Period(first, last, year.end())
    return Period(first, first, end) if first else None


def _point_at(text: str, at: int) -> tuple[Point | None, int]:
    found = max(filter(None, (form.match(text, at) for form in _FORMS)), key=re.Match.end, default=None)
    return (_point(found.groupdict()), found.end()) if found else (None, at)


def _count(word: str) -> int:
    return SPELLED[word] if word.isalpha() else int(word)


def _point(parts: dict[str, str | None]) -> Point:
    said = {name: text.lower() for name, text in parts.items() if text}
    year = int(said["year"]) if "year" in said else 2000 + int(said["short_year"]) if "short_year" in said else None
    is_fiscal = "fiscal" in said or "fy" in said
    if "count" in said:
        months = _count(said["count"])
        # "The last three months", with no year, may end in any month.
        return Point(year, 1 if said["end"] == "first" else 13 - months if year else 0, months=months)
    if "season" in said:
        return Point(year, _SEASONS[said["season"]], months=3)
    if "month" not in said:
        months = {"q": 3, "h": 6}.get(said.get("part", " ")[0], 12)
        nth = (_ORDINALS | {"last": 4, "final": 4}).get(said.get("nth", "first")) or int(said["nth"])
        return Point(year, (nth - 1) * months + 1, months=months, is_fiscal=is_fiscal)
    month = _MONTHS.get(said["month"]) or int(said["month"])
    if "length" in said or "back" in said:
        months = MONTHS_IN[said["length"]] if "length" in said else _count(said["back"])
        first = add_months(date(year or 2000, month, 1), 1 - months if "ending" in said else 0)
        return Point(year and first.year, first.month, months=months)
    if "day" not in said:
        return Point(year, month)
    reach = (6, 0) if "ending" in said else (0, 6) if "week" in said or "week_after" in said else (0, 0)
    return Point(year, month, int(said["day"]), reach=reach, weekday=said.get("weekday", "")[:3])
