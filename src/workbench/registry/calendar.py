"""The project's calendar: where days, weeks, months and fiscal periods begin."""

from calendar import monthrange
from datetime import date, timedelta
from typing import Annotated, Literal, get_args
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import BeforeValidator, Field, field_validator

from workbench.registry.document import Entry

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
DAY = timedelta(days=1)
DAYS_IN = {"day": 1, "week": 7}
MONTHS_IN = {"month": 1, "quarter": 3, "year": 12, "fiscal_quarter": 3, "fiscal_year": 12}
GRAINS = (*DAYS_IN, *MONTHS_IN)


class Calendar(Entry):
    week_starts: Annotated[Weekday, BeforeValidator(lambda day: str(day).lower())] = "monday"
    fiscal_year_starts: int = Field(1, ge=1, le=12)
    timezone: str = "UTC"

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError(f"Unknown time zone {name!r}. Use a name such as Europe/Paris") from None
        return name

    @property
    def first_weekday(self) -> int:
        return get_args(Weekday).index(self.week_starts)

    def month_offset(self, grain: str) -> int:
        """How many months after the calendar's own period a period of this grain begins."""
        return (self.fiscal_year_starts - 1) % MONTHS_IN[grain] if grain.startswith("fiscal") else 0

    def first_day(self, day: date, grain: str) -> date:
        if grain in DAYS_IN:
            return shift(day, "day", -((day.weekday() - self.first_weekday) % DAYS_IN[grain]))
        return shift(day.replace(day=1), "month", -((day.month - 1 - self.month_offset(grain)) % MONTHS_IN[grain]))

    def last_day(self, day: date, grain: str) -> date:
        following = shift(self.first_day(day, grain), grain, 1)
        return following if following == date.max else following - DAY

    def periods(self, start: date, end: date, grain: str) -> list[date]:
        """The first days of the periods that `start` to `end` touches."""
        days, day = [], self.first_day(start, grain)
        while day <= end and day < date.max:
            days.append(day)
            day = shift(day, grain, 1)
        return days

    def is_finer(self, grain: str, than: str) -> bool:
        """Whether periods of `grain` would split periods of `than`. A week counts in the month of its first day."""
        if grain in DAYS_IN or than in DAYS_IN:
            return GRAINS.index(grain) < GRAINS.index(than)
        months = MONTHS_IN[than]
        return MONTHS_IN[grain] < months or (self.month_offset(grain) - self.month_offset(than)) % months != 0


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def shift(day: date, grain: str, periods: int) -> date:
    """Stops at the calendar's ends, since data often has 9999-12-31 or 0001-01-01 for "no date"."""
    try:
        if grain in DAYS_IN:
            return day + timedelta(DAYS_IN[grain] * periods)
        return add_months(day, MONTHS_IN[grain] * periods)
    except (OverflowError, ValueError):
        return date.max if periods > 0 else date.min


def shift_end(day: date, grain: str, periods: int) -> date:
    """Like `shift`, but a month's last day stays a last day: June's 30th meets May's 31st."""
    if (day + DAY).day == 1:
        return shift(day + DAY, grain, periods) - DAY
    return shift(day, grain, periods)
