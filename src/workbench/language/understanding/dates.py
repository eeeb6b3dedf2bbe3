"""The grammar of single periods. A month, day or quarter with no year is the latest one that has begun."""

from dataclasses import replace
from datetime import date

from dateutil import parser

from workbench.language.understanding.counting import full_year
from workbench.language.understanding.periods import Clock, Period, tags_of
from workbench.language.understanding.sentence import Grammar, Tags, Unclear, either
from workbench.present.figures import format_day
from workbench.registry.calendar import DAY, shift, shift_end

DATES = Grammar[Clock]()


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
        raise either(*map(format_day, days))
    return tags_of(clock.around(days[0], "day"))


@DATES.rule("~FiscalYear WHOLE -|/ WHOLE")
def _fiscal_years(clock: Clock, first: int, second: int) -> Tags | None:
    year = full_year(first, clock.today)
    if second % 100 != (year + 1) % 100 or clock.calendar.fiscal_year_starts == 1:
        return None
    return tags_of(clock.around(date(year, 12, 31), "fiscal_year"))


@DATES.rule("~FiscalYear WHOLE|YEAR")
def _fiscal_year(clock: Clock, number: int) -> Tags | None:
    year = full_year(number, clock.today)
    if number < 10 or not 1900 <= year < 2100:
        return None
    if clock.calendar.fiscal_year_starts > 1:
        # Companies differ on whether a fiscal year is named for its start or its end.
        choices = [f"FY{first}/{(first + 1) % 100:02}" for first in (year - 1, year)]
        raise Unclear(f"Do you mean {choices[0]}, which ends in {year}, or {choices[1]}?", choices=choices)
    return tags_of(clock.around(date(year, 1, 1), "fiscal_year"))


@DATES.rule("YEAR -|/ TWO_DIGITS", "< WHOLE / YEAR")
def _year_and_month(clock: Clock, year: int, month: int) -> Tags | None:
    return tags_of(clock.latest(month, 1, "month", year)) if month <= 12 else None


@DATES.rule("from|between? WHOLE|ORDINAL ~Through|and WHOLE|ORDINAL of? MONTH ,? YEAR?")
def _days_of_month(clock: Clock, first: int, last: int, month: int, year: int | None) -> Tags | None:
    if not first < last <= 31:
        return None
    end = clock.latest(month, last, "day", year)
    return tags_of(replace(end, start=end.start.replace(day=first), grain=None))


@DATES.rule("MONTH WHOLE|ORDINAL ~Through WHOLE|ORDINAL MONTH? YEAR?")
def _month_and_days(clock: Clock, month: int, first: int, last: int, then: int | None, year: int | None) -> Tags | None:
    return None if then else _days_of_month(clock, first, last, month, year)


@DATES.rule("< ~WEEKDAY? MONTH .? WHOLE|ORDINAL , YEAR", "< ~WEEKDAY? MONTH .? WHOLE|ORDINAL YEAR?")
@DATES.rule("~WEEKDAY? WHOLE|ORDINAL of? MONTH YEAR?")
def _day_and_month(clock: Clock, day: int, month: int, year: int | None) -> Tags | None:
    return tags_of(clock.latest(month, day, "day", year)) if day <= 31 else None


@DATES.rule("last MONTH")
def _last_named_month(clock: Clock, month: int) -> Tags:
    year = clock.today.year
    if month < clock.today.month:
        raise either(*(f"{date(one, month, 1):%B %Y}" for one in (year, year - 1)))
    return tags_of(clock.latest(month, 1, "month", year - 1))


@DATES.rule("this MONTH")
def _this_named_month(clock: Clock, month: int) -> Tags:
    return tags_of(clock.latest(month, 1, "month", clock.today.year))


@DATES.rule("month of MONTH", "MONTH")
def _month(clock: Clock, month: int) -> Tags:
    return tags_of(clock.latest(month, 1, "month"))


@DATES.rule("last WEEKDAY")
def _last_weekday(clock: Clock, weekday: int) -> Tags:
    return tags_of(clock.ago("day", (clock.today.weekday() - weekday - 1) % 7 + 1))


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
    return tags_of(clock.around(date.fromisocalendar(year or now.year - (number > now.week), number, 1), "week"))


@DATES.rule("first WHOLE GRAIN")
def _first_few(clock: Clock, count: int, grain: str) -> Tags:
    return {"PART": (grain, 0, count)}


@DATES.rule("same GRAIN|period|time a year ago|earlier|before")
@DATES.rule("same GRAIN|period|time of|in? last|previous|prior year")
@DATES.rule("same GRAIN|period|time year before", "this time GRAIN? last year")
def _same_time_last_year(clock: Clock, grain: object) -> Tags:
    return {"EARLIER": "year", "SAME": grain if isinstance(grain, str) else None}


@DATES.rule("GRAIN before last")
def _before_last(clock: Clock, grain: str) -> Tags:
    return tags_of(clock.ago(grain, 2))


@DATES.rule("~Previous period", "period before that|it?")
def _period_before(clock: Clock) -> Tags:
    return {"EARLIER": ""}


@DATES.rule("latest|most_recent ~Complete? GRAIN")
def _latest(clock: Clock, grain: str) -> Tags | None:
    last = clock.last_day()
    return tags_of(clock.around(min(last, clock.today), grain)) if last else None


@DATES.rule("~Previous GRAIN")
def _previous(clock: Clock, grain: str) -> Tags:
    return tags_of(clock.ago(grain, 1), EARLIER=grain)


@DATES.rule("LAST_FEW")
def _named_stretch(clock: Clock, length: str) -> Tags | None:
    count, grain = length.split()
    return _last_few(clock, int(count), grain)


@DATES.rule("this? ~LAST ~Complete? GRAIN")
def _last(clock: Clock, grain: str) -> Tags:
    return tags_of(clock.ago(grain, 1), PART=(grain, -1, 1))


@DATES.rule("~Previous WHOLE GRAIN", "WHOLE GRAIN before that|it|them")
def _previous_few(clock: Clock, count: int, grain: str) -> Tags | None:
    tags = _last_few(clock, count, grain)
    return tags and tags | {"EARLIER": "", "LENGTH": (grain, count)}


@DATES.rule("last|past WHOLE years|year|yrs")
def _last_years(clock: Clock, count: int) -> None:
    raise either(f"the last {count} full years", f"the last {12 * count} months")


@DATES.rule("~LAST WHOLE ~Complete? GRAIN")
def _last_few(clock: Clock, count: int, grain: str) -> Tags | None:
    period = Period(clock.ago(grain, count).start, clock.ago(grain, 1).end, is_relative=True)
    return tags_of(period, PART=(grain, -count, count)) if count else None


@DATES.rule("~THIS GRAIN")
def _this(clock: Clock, grain: str) -> Tags:
    return tags_of(clock.ago(grain, 0))


@DATES.rule("within ~NEXT WHOLE GRAIN")
def _from_today(clock: Clock, count: int, grain: str) -> Tags | None:
    return tags_of(Period(clock.today, shift(clock.today, grain, count) - DAY)) if count else None


@DATES.rule("~NEXT WHOLE? GRAIN")
def _next(clock: Clock, count: int | None, grain: str) -> Tags:
    period = Period(clock.ago(grain, -1).start, clock.ago(grain, -(count or 1)).end, None if count else grain)
    return tags_of(period) if count else tags_of(period, FOLLOWING=grain)


@DATES.rule("WHOLE|a GRAIN ago")
def _ago(clock: Clock, count: int, grain: str) -> Tags:
    return tags_of(clock.ago(grain, count), AGO=(grain, count)) | ({"EARLIER": grain} if count == 1 else {})


@DATES.rule("DAYS_AGO")
def _days_ago(clock: Clock, count: int) -> Tags:
    return tags_of(clock.ago("day", count))


@DATES.rule("GRAIN to_date|so_far", "THIS_TO_DATE")
def _to_date(clock: Clock, grain: str) -> Tags:
    return tags_of(Period(clock.ago(grain, 0).start, clock.today, is_relative=True, so_far=grain))
