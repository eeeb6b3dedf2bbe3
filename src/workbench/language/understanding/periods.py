"""Periods, and the clock by which they are named."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from workbench.language.understanding.sentence import Tags, Unclear
from workbench.registry import Calendar
from workbench.registry.calendar import MONTHS_IN, shift, shift_end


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


def either(*choices: str) -> Unclear:
    return Unclear(f"Do you mean {' or '.join(choices)}?", choices=choices)


def aligned(first: Period, second: Period) -> tuple[Period, Period]:
    """Two periods, where one with no year has the other's: "March and April 2025"."""
    if first.is_floating and not (second.is_floating or second.is_relative):
        return first.moved("year", second.start.year - first.start.year), second
    if second.is_floating and not (first.is_floating or first.is_relative):
        return first, second.moved("year", first.start.year - second.start.year)
    return first, second
