"""Settles what each date in a sentence is: a figure's period, what it is compared with, or neither."""

from dataclasses import replace
from datetime import date

from workbench.language.checking.facts import Facts
from workbench.language.checking.grammar import find
from workbench.language.checking.mentions import Mention, Sentence, as_filler, of_kind
from workbench.language.checking.periods import Period, Point
from workbench.registry import GRAINS
from workbench.registry.calendar import shift


def settle_dates(sentence: Sentence, facts: Facts, before: Sentence) -> Sentence:
    sentence = list(sentence)
    for at, mention in enumerate(sentence):
        if mention.kind == "weekday":
            is_last = any(day.day == mention.meaning for day in facts.data_bounds[1]) and find(
                "until", sentence, mention
            )
            sentence[at] = as_filler(mention) if is_last else _day_named(mention, facts)
        elif mention.kind == "undated":
            sentence[at] = replace(mention, kind="unfounded" if facts.query.start or facts.query.end else "filler")
        elif not (facts.query.start or facts.grain) and find("current", sentence, mention):
            sentence[at] = replace(mention, kind="unfounded")
        elif mention.kind == "partial":
            sentence[at] = replace(mention, kind="filler" if _has_a_short_period(facts) else "stranger")
        elif mention.meaning == facts.grain and facts.is_whole and (end := find("outer_period", sentence, mention)):
            days = facts.days
            sentence[at] = as_day(mention, days[0 if "<earliest>" in end.tags else -1]) if days else mention
            sentence[sentence.index(end)] = as_filler(end)
        elif (
            mention.meaning == facts.grain and facts.is_whole and facts.periods and find("the_last", sentence, mention)
        ):
            sentence[at] = as_day(mention, facts.days[-1])
        elif mention.kind == "later":
            sentence[at] = _next_period(mention, [*before, *sentence[:at]], facts)
        elif quarter := find("another_quarter", sentence, mention):
            sentence[at] = _quarter_named(mention, quarter)
        elif mention.meaning in GRAINS and find("the_period", sentence, mention):
            sentence[at] = replace(mention, kind="whole")
    is_moving = any("SIGNED" in m.tags for m in sentence) or bool(of_kind(sentence, "direction", "comparison"))
    return [part for m in sentence for part in (_parts(m, sentence, facts, is_moving) if m.kind == "period" else [m])]


def _parts(mention: Mention, sentence: Sentence, facts: Facts, is_moving: bool) -> Sentence:
    """In "fell from April to May", April is what May is compared with. "In April and May" are two rows."""
    first, last = mention.meaning.ends
    is_list = " and " in mention.word and not find("between", sentence, mention)
    if is_list and facts.rows_in(first) and facts.rows_in(last):
        return [replace(mention, meaning=first), replace(mention, meaning=last)]
    if is_moving and first != last and _follows(first, last, facts):
        return [replace(mention, kind="baseline", meaning=first), replace(mention, meaning=last)]
    if facts.has_running and find("summed_since", sentence, mention) and _starts_the_query(mention, facts):
        return [replace(mention, kind="window", meaning="so_far")]
    if _is_under_way(mention, sentence, facts):
        return [as_filler(mention)]
    if _is_an_end_of_the_query(mention, sentence, facts) or _is_an_end_of_the_data(mention, sentence, facts):
        return [as_filler(mention)]
    if closed := _row_that_ends(mention, sentence, facts):
        return [as_day(mention, closed)]
    if facts.has_running and first == last and find("counted_from", sentence, mention) and not is_moving:
        return [replace(mention, kind="unfounded")]
    return [replace(mention, kind=_part_played(mention, sentence, facts, is_moving))]


def _is_an_end_of_the_query(mention: Mention, sentence: Sentence, facts: Facts) -> bool:
    """As in "the running total since January" and "in 2026 to June"."""
    ends = {*facts.data_bounds[1], *(facts.span or ())[1:]}
    # With no first date given, the figure must be of all the data until then.
    is_from_the_first = (
        bool(facts.result.data_spans) and (facts.query.start or date.min) <= min(facts.result.data_spans)[0]
    )
    is_end = find("cut_at", sentence, mention) or (is_from_the_first and find("all_until", sentence, mention))
    return bool(
        (find("counted_from", sentence, mention) and _starts_the_query(mention, facts))
        or (is_end and any(last in ends for _, last in facts.spans(mention.meaning)))
    )


def _is_under_way(mention: Mention, sentence: Sentence, facts: Facts) -> bool:
    """As in "2026 so far", where the query starts with that year and stops short of its end."""
    start, end = facts.query.start, facts.query.end
    is_begun = any(first == start and end and end < last for first, last in facts.spans(mention.meaning))
    return is_begun and not facts.rows_in(mention.meaning) and bool(find("so_far", sentence, mention))


def _row_that_ends(mention: Mention, sentence: Sentence, facts: Facts) -> date | None:
    """A level "at the end of March" is that of the first quarter."""
    is_closing = find("closing", sentence, mention) or find("closed", sentence, mention)
    if not (is_closing and (facts.has_running or facts.has_snapshot)) or facts.rows_in(mention.meaning):
        return None
    lasts = {last for _, last in facts.spans(mention.meaning) if last <= min(facts.data_bounds[1], default=last)}
    return next(
        (day for (_, last), (grain, day) in facts.periods.items() if last in lasts and grain == facts.grain), None
    )


def _starts_the_query(mention: Mention, facts: Facts) -> bool:
    starts = {*facts.data_bounds[0], *(facts.span or ())[:1]}
    period = mention.meaning
    return period.first == period.last and any(first in starts for first, _ in facts.spans(period))


def _is_an_end_of_the_data(mention: Mention, sentence: Sentence, facts: Facts) -> bool:
    """As in "the data starts on 2 March"."""
    if not find("coverage", sentence, mention):
        return False
    edges = {day for span in facts.result.data_spans for day in span}.union(*facts.data_bounds)
    ends = mention.meaning.ends
    return all(any(not edges.isdisjoint(span) for span in facts.spans(end)) for end in ends)


def _has_a_short_period(facts: Facts) -> bool:
    firsts, lasts = facts.data_bounds
    return any(first < max(firsts, default=first) or last > min(lasts, default=last) for first, last in facts.periods)


def _part_played(mention: Mention, sentence: Sentence, facts: Facts, is_moving: bool) -> str:
    def stands(construction: str) -> bool:
        return bool(find(construction, sentence, mention))

    period, opening = mention.meaning, find("opening", sentence, mention)
    if facts.is_selection(period, opening.word if opening else "") and not (stands("other_side") or stands("its_part")):
        return "period"
    is_day = stands("on_the_day") and period.first.day and not any(period.first.reach)
    if (is_moving and stands("compared")) or stands("against_it"):
        if is_day or stands("has_figure"):
            return "period"
        keys = [{}, *(dict([row]) for row in set(facts.periods.values()))]
        is_known = facts.rows_in(period) or any(facts.comparison(period, key) for key in keys)
        return "baseline" if is_known else "unfounded"
    # "After April" and "the first week of April" aren't April.
    has_window = bool(of_kind(sentence, "window"))
    is_up_to = stands("up_to") and not (is_moving or has_window or facts.has_running or facts.has_snapshot)
    is_open = (stands("open_ended") and not (has_window and stands("after"))) or is_up_to
    return (
        "unfounded" if (stands("its_part") and not period.first.day) or (is_open and not stands("acting")) else "period"
    )


def _next_period(mention: Mention, before: Sentence, facts: Facts) -> Mention:
    """The row that "the following month" stands for."""
    rows = [row for m in of_kind(before, "period")[-1:] for row in facts.rows_in(m.meaning)]
    if len(rows) != 1 or rows[0][0] != mention.meaning:
        return replace(mention, kind="unfounded")
    return as_day(mention, shift(rows[0][1], mention.meaning, 1))


def _day_named(mention: Mention, facts: Facts) -> Mention:
    """The one row that "Tuesday" or "the 6th" stands for."""
    rows = (day for grain, day in facts.periods.values() if grain == "day")
    days = {day for day in rows if mention.meaning in (f"{day:%A}", day.day)}
    return as_day(mention, days.pop()) if len(days) == 1 else replace(mention, kind="unfounded")


def _quarter_named(mention: Mention, earlier: Mention) -> Mention:
    """As in "5 in the first quarter and 3 in the second"."""
    if earlier.meaning.first.months != 3:
        return mention
    return _as_period(mention, replace(earlier.meaning.first, month=3 * int(mention.meaning) - 2))


def as_day(mention: Mention, day: date) -> Mention:
    return _as_period(mention, Point(day.year, day.month, day.day))


def _as_period(mention: Mention, point: Point) -> Mention:
    return replace(mention, kind="period", meaning=Period(point, point, 0))


def _follows(first: Period, last: Period, facts: Facts) -> bool:
    keys = [dict([row]) for row in facts.rows_in(last)] or ([{}] if facts.is_selection(last, "") else [])
    return any(facts.comparison(first, key) for key in keys)
