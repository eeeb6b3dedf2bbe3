"""The dates that each suffix reads. Periods go by the calendar, never by row."""

from dataclasses import dataclass
from datetime import date

from workbench.errors import QueryError
from workbench.query.query import Query
from workbench.registry import Calendar
from workbench.registry.calendar import DAY, shift, shift_end


@dataclass(frozen=True)
class Window:
    start: date | None
    end: date | None
    # As in Request.
    periods: int | None = 1
    # How far back a row's figure is read from: a grain and a number of its periods.
    back: tuple[str, int] | None = None
    is_grouped: bool = True

    def earlier(self, period: date | None) -> date | None:
        return shift(period, self.back[0], -self.back[1]) if period and self.back else period

    def later(self, period: date | None) -> date | None:
        return shift(period, *self.back) if period and self.back else period

    def dates(self, calendar: Calendar, grain: str | None, period: date | None) -> tuple[date, date]:
        """The first and last day that the figure of a row's period is computed from."""
        first, last = self.start or date.min, self.end or date.max
        if grain and (source := self.earlier(period)):
            first = max(first, shift(source, grain, 1 - self.periods)) if self.periods else first
            last = min(last, calendar.last_day(source, grain))
        return first, last


def row_window(name: str, query: Query, calendar: Calendar) -> Window:
    """The window "now", "previous", "year_ago", "running" or "rolling_N", for a query's rows."""
    start, end = query.start, query.end
    if name == "now" or (name == "running" and not query.grains):
        return Window(start, end)
    if len(query.grains) > 1:
        raise QueryError(f"A comparison over time needs one grain in `by`, not {' and '.join(query.grains)}.")
    if name == "running":
        return Window(start, end, periods=None)
    grain = query.grains[0] if query.grains else None
    step = (grain, 1) if grain else _length(name, start, end)
    if name.startswith("rolling_"):
        periods = int(name.removeprefix("rolling_"))
        first = start and shift(calendar.first_day(start, grain) if grain else start, step[0], step[1] * (1 - periods))
        return Window(start if periods == 1 else first, end, periods if grain else 1)
    if name == "year_ago":
        step = ("week", 52) if grain == "week" else ("month", 12)
    return _shifted(start, end, step)


def total_window(name: str, query: Query, calendar: Calendar) -> Window | None:
    """The window whose total is that of the whole selection, or None if such a total has no meaning."""
    start, end = query.start, query.end
    if name in ("now", "running"):
        return Window(start, end)
    if not query.grains:
        return row_window(name, query, calendar)
    if name.startswith("rolling_") or not (start and end):
        return None
    if name == "year_ago" or calendar.last_day(start, query.grains[0]) >= end:
        return row_window(name, query, calendar)
    return _shifted(start, end, _length(name, start, end), is_grouped=False)


def _length(name: str, start: date | None, end: date | None) -> tuple[str, int]:
    """The selection as a period: so many whole months, or else so many days."""
    if not (start and end):
        raise QueryError(f"To read the {name.replace('_', ' ')} figure, give `start` and `end`, or a grain in `by`.")
    if start.day == 1 and (end + DAY).day == 1:
        return "month", (end.year - start.year) * 12 + end.month - start.month + 1
    return "day", (end - start).days + 1


def _shifted(start: date | None, end: date | None, step: tuple[str, int], *, is_grouped: bool = True) -> Window:
    first = start and shift(start, step[0], -step[1])
    return Window(first, end and shift_end(end, step[0], -step[1]), back=step, is_grouped=is_grouped)
