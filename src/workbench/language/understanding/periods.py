"""The grammar of periods. A month, day or quarter with no year is the latest one that has begun."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from dateutil import parser

from workbench.language.understanding.counting import full_year
from workbench.language.understanding.sentence import Grammar, Tags, Unclear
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


# Single periods, and then those that are made of others. Thresholds are read in between, as "over 2000" is no year.
DATES = Grammar[Clock]()
SPANS = Grammar[Clock]()
_TO = "to|-|until|till|til|through|thru|through_to|up_to|up_until|up_to_and_including"


def _period(period: Period, **tags: object) -> Tags:
    is_year = period.grain in ("year", "fiscal_year")
    return {"PERIOD": period, **({"WHOLE_YEAR": period} if is_year else {}), **tags}


@DATES.rule("~EVERY|WEEKDAY|tomorrow ~OCCASION", "~NEXT ~GRAIN|WEEKDAY ~OCCASION", "today ~OCCASION")
@DATES.rule("~OCCASION on|this|next? ~WEEKDAY|tomorrow|today", "~OCCASION ~NEXT ~GRAIN", "by|before|for tomorrow")
def _occasion(clock: Clock) -> Tags:
    return {"OCCASION": True}


@DATES.rule("GRAIN on|over|/ GRAIN")
def _step(clock: Clock, grain: str, again: str) -> Tags | None:
    return {"STEP": grain} if grain == again else None


@DATES.rule("DATE")
def _written_date(clock: Clock, text: str) -> Tags:
    is_iso = text[:4].isdigit()
    days = sorted({parser.parse(text, dayfirst=first and not is_iso).date() for first in (True, False)})
    if len(days) > 1:
        raise _either(*map(format_day, days))
    return _period(clock.around(days[0], "day"))


@DATES.rule("fy|fiscal|financial|fiscal_year|financial_year WHOLE -|/ WHOLE")
def _fiscal_years(clock: Clock, first: int, second: int) -> Tags | None:
    year = full_year(first, clock.today)
    if second % 100 != (year + 1) % 100 or clock.calendar.fiscal_year_starts == 1:
        return None
    return _period(clock.around(date(year, 12, 31), "fiscal_year"))


@DATES.rule("fy|fiscal|financial|fiscal_year|financial_year WHOLE|YEAR")
def _fiscal_year(clock: Clock, number: int) -> Tags | None:
    year = full_year(number, clock.today)
    if number < 10 or not 1900 <= year < 2100:
        return None
    if clock.calendar.fiscal_year_starts > 1:
        # Companies differ on whether a fiscal year is named for its start or its end.
        choices = [f"FY{first}/{(first + 1) % 100:02}" for first in (year - 1, year)]
        raise Unclear(f"Do you mean {choices[0]}, which ends in {year}, or {choices[1]}?", choices=choices)
    return _period(clock.around(date(year, 1, 1), "fiscal_year"))


@DATES.rule("YEAR -|/ DIGITS")
def _year_and_month(clock: Clock, year: int, month: str) -> Tags | None:
    return _period(clock.latest(int(month), 1, "month", year)) if len(month) == 2 and month <= "12" else None


@DATES.rule("DIGITS / YEAR")
def _month_and_year(clock: Clock, month: str, year: int) -> Tags | None:
    return _year_and_month(clock, year, month.zfill(2))


@DATES.rule("from|between? WHOLE|ORDINAL to|-|and|through|until WHOLE|ORDINAL of? MONTH ,? YEAR?")
def _days_of_month(clock: Clock, first: int, last: int, month: int, year: int | None) -> Tags | None:
    if not first < last <= 31:
        return None
    end = clock.latest(month, last, "day", year)
    return _period(replace(end, start=end.start.replace(day=first), grain=None))


@DATES.rule("MONTH WHOLE|ORDINAL to|-|through|until WHOLE|ORDINAL MONTH? YEAR?")
def _month_and_days(
    clock: Clock, month: int, first: int, last: int, other: int | None, year: int | None
) -> Tags | None:
    return None if other else _days_of_month(clock, first, last, month, year)


@DATES.rule("~WEEKDAY? WHOLE|ORDINAL of? MONTH YEAR?")
def _day_and_month(clock: Clock, day: int, month: int, year: int | None) -> Tags | None:
    return _period(clock.latest(month, day, "day", year)) if day <= 31 else None


@DATES.rule("~WEEKDAY? MONTH .? WHOLE|ORDINAL , YEAR", "~WEEKDAY? MONTH .? WHOLE|ORDINAL YEAR?")
def _month_and_day(clock: Clock, month: int, day: int, year: int | None) -> Tags | None:
    return _day_and_month(clock, day, month, year)


@DATES.rule("last MONTH")
def _last_named_month(clock: Clock, month: int) -> Tags:
    year = clock.today.year
    if month < clock.today.month:
        raise _either(*(f"{date(one, month, 1):%B %Y}" for one in (year, year - 1)))
    return _period(clock.latest(month, 1, "month", year - 1))


@DATES.rule("this MONTH")
def _this_named_month(clock: Clock, month: int) -> Tags:
    return _period(clock.latest(month, 1, "month", clock.today.year))


@DATES.rule("month of MONTH", "MONTH")
def _month(clock: Clock, month: int) -> Tags:
    return _period(clock.latest(month, 1, "month"))


@DATES.rule("last WEEKDAY")
def _last_weekday(clock: Clock, weekday: int) -> Tags:
    return _period(clock.ago("day", (clock.today.weekday() - weekday - 1) % 7 + 1))


@DATES.rule("FISCAL? q WHOLE", "FISCAL? quarter WHOLE")
def _quarter(clock: Clock, is_fiscal: bool | None, number: int) -> Tags | None:
    return _part(clock, number, "fiscal_quarter" if is_fiscal else "quarter") if 1 <= number <= 4 else None


@DATES.rule("FISCAL? ORDINAL GRAIN")
def _nth(clock: Clock, is_fiscal: bool | None, number: int, grain: str) -> Tags | None:
    if grain.endswith("quarter"):
        return _quarter(clock, is_fiscal or grain.startswith("fiscal"), number)
    return None if is_fiscal else {"PART": (grain, number - 1, 1)}


@DATES.rule("FISCAL? h WHOLE", "FISCAL? ORDINAL half")
def _half(clock: Clock, is_fiscal: bool | None, number: int) -> Tags | None:
    if number not in (1, 2):
        return None
    first = _part(clock, 2 * number - 1, "fiscal_quarter" if is_fiscal else "quarter")["PERIOD"]
    half = replace(first, end=shift_end(first.end, "month", 3), grain=None)
    return {"PERIOD": half, "PART": ("fiscal_quarter" if is_fiscal else "quarter", 2 * number - 2, 2)}


def _part(clock: Clock, number: int, grain: str) -> Tags:
    first = clock.calendar.fiscal_year_starts if grain == "fiscal_quarter" else 1
    return {"PERIOD": clock.latest((first + 3 * number - 4) % 12 + 1, 1, grain), "PART": (grain, number - 1, 1)}


@DATES.rule("week|wk|w|calendar_week number? WHOLE of|in|,? YEAR", "week|wk|w|calendar_week number? WHOLE YEAR?")
def _numbered_week(clock: Clock, number: int, year: int | None) -> Tags | None:
    if clock.calendar.first_weekday or not 1 <= number <= 53:
        return None
    now = clock.today.isocalendar()
    return _period(clock.around(date.fromisocalendar(year or now.year - (number > now.week), number, 1), "week"))


@DATES.rule("first WHOLE GRAIN")
def _first_few(clock: Clock, count: int, grain: str) -> Tags:
    return {"PART": (grain, 0, count)}


@DATES.rule(
    "same GRAIN|period|time of|in? last|previous|prior year", "same GRAIN|period|time a year ago|earlier|before"
)
@DATES.rule("same GRAIN|period|time year before", "this time GRAIN? last year")
def _same_time_last_year(clock: Clock, grain: object) -> Tags:
    return {"EARLIER": "year"}


@DATES.rule("GRAIN before last")
def _before_last(clock: Clock, grain: str) -> Tags:
    return _period(clock.ago(grain, 2))


@DATES.rule("previous|prior|preceding period", "period before that|it?")
def _period_before(clock: Clock) -> Tags:
    return {"EARLIER": ""}


@DATES.rule("latest|most_recent full|complete? GRAIN")
def _latest(clock: Clock, grain: str) -> Tags | None:
    last = clock.last_day()
    return _period(clock.around(min(last, clock.today), grain)) if last else None


@DATES.rule("previous|prior|preceding GRAIN")
def _previous(clock: Clock, grain: str) -> Tags:
    return _period(clock.ago(grain, 1), EARLIER=grain)


@DATES.rule("past year")
def _past_year(clock: Clock) -> Tags | None:
    return _last_few(clock, 12, "month")


@DATES.rule("~LAST fortnight")
def _fortnight(clock: Clock) -> Tags | None:
    return _last_few(clock, 2, "week")


@DATES.rule("this? ~LAST full|complete|completed|whole? GRAIN")
def _last(clock: Clock, grain: str) -> Tags:
    return _period(clock.ago(grain, 1), PART=(grain, -1, 1))


@DATES.rule("previous|prior|preceding WHOLE GRAIN", "WHOLE GRAIN before that|it|them")
def _previous_few(clock: Clock, count: int, grain: str) -> Tags | None:
    tags = _last_few(clock, count, grain)
    return tags and tags | {"EARLIER": "", "LENGTH": (grain, count)}


@DATES.rule("last|past WHOLE years|year|yrs")
def _last_years(clock: Clock, count: int) -> None:
    raise _either(f"the last {count} full years", f"the last {12 * count} months")


@DATES.rule("~LAST WHOLE full|complete|completed|whole? GRAIN")
def _last_few(clock: Clock, count: int, grain: str) -> Tags | None:
    period = Period(clock.ago(grain, count).start, clock.ago(grain, 1).end, is_relative=True)
    return _period(period, PART=(grain, -count, count)) if count else None


@DATES.rule("~THIS GRAIN")
def _this(clock: Clock, grain: str) -> Tags:
    return _period(clock.ago(grain, 0))


@DATES.rule("~NEXT WHOLE? GRAIN")
def _next(clock: Clock, count: int | None, grain: str) -> Tags:
    return _period(Period(clock.ago(grain, -1).start, clock.ago(grain, -(count or 1)).end, None if count else grain))


@DATES.rule("WHOLE|a GRAIN ago")
def _ago(clock: Clock, count: int, grain: str) -> Tags:
    return _period(clock.ago(grain, count)) | ({"EARLIER": grain} if count == 1 else {})


@DATES.rule("DAYS_AGO")
def _days_ago(clock: Clock, count: int) -> Tags:
    return _period(clock.ago("day", count))


@DATES.rule("GRAIN to_date|so_far", "THIS_TO_DATE")
def _to_date(clock: Clock, grain: str) -> Tags:
    return _period(Period(clock.ago(grain, 0).start, clock.today, is_relative=True, so_far=grain))


@SPANS.rule("year|calendar_year|cy|full_year|calendar? YEAR")
def _year(clock: Clock, year: int) -> Tags:
    return _period(clock.around(date(year, 1, 1), "year"))


@SPANS.rule("PART of|in year")
def _part_of_this_year(clock: Clock, part: tuple[str, int, int]) -> Tags | None:
    return _part_of(clock, part, clock.ago("fiscal_year" if part[0].startswith("fiscal") else "year", 0))


@SPANS.rule("PART of|in PERIOD")
def _part_of(clock: Clock, part: tuple[str, int, int], whole: Period) -> Tags | None:
    """ "The first two weeks of March", "Q2 of last year". A week belongs to the period of its first day."""
    grain, first, count = part
    grain = "fiscal_quarter" if (grain, whole.grain) == ("quarter", "fiscal_year") else grain
    if (grain, whole.grain) == ("fiscal_quarter", "year") and clock.calendar.fiscal_year_starts > 1:
        return None
    days = [day for day in clock.calendar.periods(whole.start, whole.end, grain) if day >= whole.start]
    chosen = days[first:][:count]
    edge = whole.start if first >= 0 else whole.end + DAY
    if grain == "week" and len(chosen) == count > 0 and clock.calendar.first_day(edge, grain) != edge:
        starts = (edge + 7 * first * DAY, chosen[0])
        raise _either(*(f"{format_day(day)} to {format_day(day + (7 * count - 1) * DAY)}" for day in starts))
    if len(chosen) < count or len(days) < 2 or not count:
        return None
    return _period(Period(chosen[0], clock.calendar.last_day(chosen[-1], grain), grain if count == 1 else None))


@SPANS.rule("PART WHOLE_YEAR")
def _part_and_year(clock: Clock, part: tuple[str, int, int], year: Period) -> Tags | None:
    return _part_of(clock, part, year) if part[1] >= 0 else None


@SPANS.rule("WHOLE_YEAR PART")
def _year_and_part(clock: Clock, year: Period, part: tuple[str, int, int]) -> Tags | None:
    return _part_and_year(clock, part, year)


@SPANS.rule("PERIOD of|in|,? WHOLE_YEAR")
def _in_year(clock: Clock, period: Period, year: Period) -> Tags | None:
    return _period(period.within(year)) if period.is_floating else None


@SPANS.rule("WHOLE_YEAR ,? PERIOD")
def _year_first(clock: Clock, year: Period, period: Period) -> Tags | None:
    return _in_year(clock, period, year)


@SPANS.rule("from|between? WHOLE|ORDINAL to|-|and|through|till WHOLE|ORDINAL of? PERIOD")
def _days_of(clock: Clock, first: int, last: int, month: Period) -> Tags | None:
    is_valid = month.grain == "month" and first < last <= 31
    return _period(Period(month.start.replace(day=first), month.start.replace(day=last))) if is_valid else None


@SPANS.rule("week ~STARTING PERIOD", "~WEEK_OF PERIOD", "week ending|ended on? PERIOD")
def _week_of(clock: Clock, day: Period) -> Tags | None:
    return _period(clock.around(day.start, "week")) if day.grain == "day" else None


@SPANS.rule("WHOLE? GRAIN ending|ended|to|up_to on|in? PERIOD")
def _ending(clock: Clock, count: int | None, grain: str, last: Period) -> Tags | None:
    return _period(Period(shift(last.end + DAY, grain, -count), last.end)) if count else None


@SPANS.rule("start|beginning of GRAIN", "start|beginning of PERIOD")
def _start_of(clock: Clock, period: Period | str) -> Tags:
    period = clock.ago(period, 0) if isinstance(period, str) else period
    return {"EDGE_OF": replace(period, end=period.start, grain="day")}


@SPANS.rule("~GRAIN? end of PERIOD", "end PERIOD", "PERIOD ~GRAIN? end")
def _end_of(clock: Clock, period: Period) -> Tags:
    return {"EDGE_OF": replace(period, start=period.end, grain="day"), "CLOSE": period}


@SPANS.rule("between PERIOD|EDGE_OF and|- PERIOD|EDGE_OF", f"from? PERIOD|EDGE_OF {_TO} PERIOD|EDGE_OF inclusive?")
def _range(clock: Clock, first: Period, last: Period) -> Tags | None:
    first, last = aligned(first, last)
    if first.is_floating and first.start > last.start:
        first = first.moved("year", -1)
    elif last.is_floating and first.start > last.start:
        last = last.moved("year", 1)
    elif first.is_floating and last.is_floating and shift(first.start, "year", 1) <= last.start:
        first = first.moved("year", 1)
    return _period(Period(first.start, last.end, ends=(first, last))) if first.start <= last.start else None


@SPANS.rule("PERIOD ~TO_DATE", "so_far in? PERIOD")
def _so_far(clock: Clock, period: Period) -> Tags | None:
    if period.end < clock.today:
        return {"OPEN": (period.start, None)} if period.grain == "day" else None
    return (
        _period(Period(period.start, clock.today, is_relative=True, so_far=period.grain))
        if period.start <= clock.today
        else None
    )


@SPANS.rule("between PERIOD|EDGE_OF and now", "from? PERIOD|EDGE_OF to|- now|present")
@SPANS.rule("from PERIOD|EDGE_OF ~TO_DATE")
@SPANS.rule("~SINCE PERIOD|EDGE_OF ~ONWARDS?", "from? PERIOD|EDGE_OF ~ONWARDS")
def _since(clock: Clock, period: Period) -> Tags:
    return {"OPEN": (period.start, None)}


@SPANS.rule("~AFTER PERIOD|EDGE_OF")
def _after(clock: Clock, period: Period) -> Tags:
    return {"OPEN": (period.end + DAY, None)}


@SPANS.rule("~UNTIL PERIOD|EDGE_OF", "by|to|before CLOSE")
def _until(clock: Clock, period: Period) -> Tags:
    return {"OPEN": (None, period.end)}


@SPANS.rule("~BEFORE PERIOD|EDGE_OF")
def _before(clock: Clock, period: Period) -> Tags:
    return {"OPEN": (None, period.start - DAY)}


@SPANS.rule("WHOLE GRAIN before|prior")
def _the_few_before(clock: Clock, count: int, grain: str) -> Tags:
    return {"EARLIER": "", "LENGTH": (grain, count)}


@SPANS.rule("a? GRAIN before|earlier|prior that|it?")
def _the_one_before(clock: Clock, grain: str) -> Tags:
    return {"EARLIER": grain}


def _either(*choices: str) -> Unclear:
    return Unclear(f"Do you mean {' or '.join(choices)}?", choices=choices)


def aligned(first: Period, second: Period) -> tuple[Period, Period]:
    """Two periods, where one with no year has the other's: "March and April 2025"."""
    if first.is_floating and not (second.is_floating or second.is_relative):
        return first.moved("year", second.start.year - first.start.year), second
    if second.is_floating and not (first.is_floating or first.is_relative):
        return first, second.moved("year", first.start.year - second.start.year)
    return first, second
