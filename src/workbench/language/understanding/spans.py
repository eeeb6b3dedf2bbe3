"""The grammar of periods that are made of others. It comes after thresholds, as "over 2000" has no year."""

from dataclasses import replace
from datetime import date

from workbench.language.understanding.periods import Clock, Period, aligned, tags_of
from workbench.language.understanding.sentence import Grammar, Tags, either
from workbench.present.figures import format_day
from workbench.registry.calendar import DAY, shift

SPANS = Grammar[Clock]()


@SPANS.rule("year|calendar_year|cy|full_year|calendar? YEAR")
def _year(clock: Clock, year: int) -> Tags:
    return tags_of(clock.around(date(year, 1, 1), "year"))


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
        raise either(*(f"{format_day(day)} to {format_day(day + (7 * count - 1) * DAY)}" for day in starts))
    if len(chosen) < count or len(days) < 2 or not count:
        return None
    return tags_of(Period(chosen[0], clock.calendar.last_day(chosen[-1], grain), grain if count == 1 else None))


@SPANS.rule("PART WHOLE_YEAR", "< WHOLE_YEAR PART")
def _part_and_year(clock: Clock, part: tuple[str, int, int], year: Period) -> Tags | None:
    return _part_of(clock, part, year) if part[1] >= 0 else None


@SPANS.rule("PERIOD of|in|,? WHOLE_YEAR", "< WHOLE_YEAR ,? PERIOD")
def _in_year(clock: Clock, period: Period, year: Period) -> Tags | None:
    return tags_of(period.within(year)) if period.is_floating else None


@SPANS.rule("from|between? WHOLE|ORDINAL ~Through|and WHOLE|ORDINAL of? PERIOD")
def _days_of(clock: Clock, first: int, last: int, month: Period) -> Tags | None:
    is_valid = month.grain == "month" and first < last <= 31
    return tags_of(Period(month.start.replace(day=first), month.start.replace(day=last))) if is_valid else None


@SPANS.rule("week ~STARTING PERIOD", "~WEEK_OF PERIOD", "week ending|ended on? PERIOD")
def _week_of(clock: Clock, day: Period) -> Tags | None:
    return tags_of(clock.around(day.start, "week")) if day.grain == "day" else None


@SPANS.rule("WHOLE? GRAIN ending|ended|to|up_to on|in? PERIOD")
def _ending(clock: Clock, count: int | None, grain: str, last: Period) -> Tags | None:
    return tags_of(Period(shift(last.end + DAY, grain, -count), last.end)) if count else None


@SPANS.rule("~Within GRAIN ending|ended|to on|in? PERIOD")
def _one_ending(clock: Clock, grain: str, last: Period) -> Tags | None:
    return _ending(clock, 1, grain, last)


@SPANS.rule("start|beginning of GRAIN", "start|beginning of PERIOD")
def _start_of(clock: Clock, period: Period | str) -> Tags:
    period = clock.ago(period, 0) if isinstance(period, str) else period
    return {"EDGE_OF": replace(period, end=period.start, grain="day")}


@SPANS.rule("~GRAIN? end of PERIOD", "end PERIOD", "PERIOD ~GRAIN? end")
def _end_of(clock: Clock, period: Period) -> Tags:
    return {"EDGE_OF": replace(period, start=period.end, grain="day"), "CLOSE": period}


@SPANS.rule("between PERIOD|EDGE_OF and|- PERIOD|EDGE_OF", "from? PERIOD|EDGE_OF ~Through PERIOD|EDGE_OF inclusive?")
def _range(clock: Clock, first: Period, last: Period) -> Tags | None:
    first, last = aligned(first, last)
    if first.is_floating and first.start > last.start:
        first = first.moved("year", -1)
    elif last.is_floating and first.start > last.start:
        last = last.moved("year", 1)
    elif first.is_floating and last.is_floating and shift(first.start, "year", 1) <= last.start:
        first = first.moved("year", 1)
    return tags_of(Period(first.start, last.end, ends=(first, last))) if first.start <= last.start else None


@SPANS.rule("PERIOD ~TO_DATE", "so_far in? PERIOD")
def _so_far(clock: Clock, period: Period) -> Tags | None:
    if period.is_relative and period.grain and period == clock.ago(period.grain, 1):
        return tags_of(Period(period.start, shift(clock.today, period.grain, -1), is_relative=True))
    if period.end < clock.today:
        return {"OPEN": (period.start, None)} if period.grain == "day" else None
    so_far = Period(period.start, clock.today, is_relative=True, so_far=period.grain)
    return tags_of(so_far) if period.start <= clock.today else None


@SPANS.rule("between PERIOD|EDGE_OF and now", "from? PERIOD|EDGE_OF to|- now|present")
@SPANS.rule("from PERIOD|EDGE_OF ~TO_DATE")
@SPANS.rule("~SINCE PERIOD|EDGE_OF ~ONWARDS?", "from? PERIOD|EDGE_OF ~ONWARDS")
def _since(clock: Clock, period: Period) -> Tags:
    return {"OPEN": (period.start, None), "FIRST": period}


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
