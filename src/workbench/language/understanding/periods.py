"""Periods, and the clock by which they are named."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import reduce
from itertools import pairwise

from workbench.language import phrases
from workbench.language.understanding.sentence import Tags
from workbench.present.figures import format_day
from workbench.registry import Calendar
from workbench.registry.calendar import DAY, MONTHS_IN, shift, shift_end


@dataclass(frozen=True)
class Period:
    start: date
    end: date
    # Set if it is exactly one period of a grain.
    grain: str | None = None
    # Its year wasn't stated, so a period beside it may lend its own.
    is_floating: bool = False
    # It was stated from today, as "last month" is.
    is_relative: bool = False
    # The two periods that "from ... to ..." joined.
    ends: tuple["Period", ...] = ()
    # The grain of "month to date" and the like.
    so_far: str | None = None

    def moved(self, grain: str, periods: int) -> "Period":
        last = shift_end if grain in MONTHS_IN and self.grain != "day" else shift
        return replace(self, start=shift(self.start, grain, periods), end=last(self.end, grain, periods))

    def within(self, other: "Period") -> "Period":
        """The same days of the year, in the year that starts with `other`."""
        moved = self.moved("year", other.start.year - self.start.year)
        return replace(moved.moved("year", int(moved.start < other.start)), is_floating=False)


@dataclass(frozen=True)
class Clock:
    today: date
    calendar: Calendar
    # The last day that has data, if the asker may know it.
    last_day: Callable[[], date | None]
    # The year that the conversation is about, if it isn't the latest.
    year: int | None = None

    def around(self, day: date, grain: str) -> Period:
        return Period(self.calendar.first_day(day, grain), self.calendar.last_day(day, grain), grain)

    def ago(self, grain: str, periods: int) -> Period:
        day = shift(self.calendar.first_day(self.today, grain), grain, -periods)
        return replace(self.around(day, grain), is_relative=True)

    def latest(self, month: int, day: int, grain: str, year: int | None = None) -> Period:
        if year:
            return self.around(date(year, month, day), grain)
        year = self.year or self.today.year - ((month, day) > (self.today.month, self.today.day))
        return replace(self.around(date(year, month, day), grain), is_floating=True)


def tags_of(period: Period, **tags: object) -> Tags:
    is_year = period.grain in ("year", "fiscal_year")
    return {"PERIOD": period, **({"WHOLE_YEAR": period} if is_year else {}), **tags}


def name_of(period: Period) -> str:
    """In words that can be read back."""
    grain = period.grain
    if grain and not grain.startswith("fiscal") and shift(period.start, grain, 1) == period.end + DAY:
        return phrases.period(period.start, grain)
    return f"{format_day(period.start)} to {format_day(period.end)}"


def aligned(first: Period, second: Period) -> tuple[Period, Period]:
    """Two periods, where one with no year has the other's: "March and April 2025"."""
    if first.is_floating and not (second.is_floating or second.is_relative):
        return first.moved("year", second.start.year - first.start.year), second
    if second.is_floating and not (first.is_floating or first.is_relative):
        return first, second.moved("year", first.start.year - second.start.year)
    return first, second


def with_one_year(periods: list[Period]) -> list[Period]:
    """In "March and April 2025" both are of 2025, and "May and June" are of one year even in the middle of May."""
    stated = reduce(lambda found, period: found if period.is_floating else period, periods, periods[0])
    periods = [aligned(period, stated)[0] for period in periods]
    for at, (one, other) in enumerate(pairwise(periods)):
        if one.is_floating and other.is_floating and one.moved("year", -1).end + DAY == other.start:
            periods[: at + 1] = [period.moved("year", -1) for period in periods[: at + 1]]
    return periods


def is_in_a_row(periods: list[Period]) -> bool:
    return all(one.end + DAY == other.start for one, other in pairwise(sorted(periods, key=lambda p: p.start)))


def step_between(earlier: Period, later: Period) -> str | None:
    """The step that leads from one period back to another, if a suffix can take it."""
    days = (earlier.start, earlier.end)
    for step in (later.grain if later.grain and not later.grain.endswith("year") else "", "", "year"):
        moved = before(later, step)
        if (moved.start, moved.end) == days:
            return "year" if (later.grain or "").endswith("year") else step
    return None


def before(period: Period, step: str) -> Period:
    if step:
        return period.moved(step, -1)
    if period.start.day == 1 and (period.end + DAY).day == 1:
        return period.moved("month", -_months(period.start, period.end))
    return period.moved("day", -(period.end - period.start).days - 1)


def _months(start: date, end: date) -> int:
    return (end.year - start.year) * 12 + end.month - start.month + 1
