"""Reads a question as a Query, with the registry's names, the values that the asker may see and general English.

Every word is either used by a step or known to be harmless. Otherwise the reading is a question back.
"""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from workbench import limits
from workbench.errors import AccessDenied, WorkbenchError
from workbench.language.reading import PLACE, Reading
from workbench.language.understanding import (
    changes,
    choosing,
    describing,
    grouping,
    leftovers,
    measures,
    names,
    pairing,
    selection,
    timing,
)
from workbench.language.understanding.building import build_query
from workbench.language.understanding.conversation import Memory, Pending, check_follow_up, completed, is_follow_up
from workbench.language.understanding.counting import COUNTS, mark_amounts
from workbench.language.understanding.dates import DATES
from workbench.language.understanding.frame import Frame, Parse
from workbench.language.understanding.idioms import name_occasions, read_idioms
from workbench.language.understanding.implied import read_implied_values
from workbench.language.understanding.informing import Defaults, data_span, describe_defaults, inform, read_defaults
from workbench.language.understanding.periods import Clock, is_in_a_row
from workbench.language.understanding.phrases import BOUNDS, COUNTED, read_over_a_year
from workbench.language.understanding.sentence import Unanswerable, Unclear, span
from workbench.language.understanding.spans import SPANS
from workbench.language.understanding.tagging import drop_articles, tag
from workbench.language.understanding.vocabulary import vocabulary_of
from workbench.query import Engine

__all__ = ["understand"]

# Each step fills some slots of the frame and marks the tokens that it used, or asks back.
STEPS = (
    measures.read_definition,
    measures.read_unknown_measures,
    measures.read_saved_query,
    measures.read_measures,
    selection.read_filters,
    timing.read_dates,
    grouping.read_groups,
    changes.read_window,
    changes.read_change,
    choosing.read_share,
    choosing.read_thresholds,
    choosing.read_ranking,
    choosing.check_not_added_up,
    choosing.check_comparison,
    describing.read_units,
    leftovers.check_all_read,
    check_follow_up,
    pairing.check_sides,
    changes.settle_time,
)


def understand(
    question: str,
    engine: Engine,
    *,
    today: date | None = None,
    memory: dict[str, Any] | None = None,
    defaults: Mapping[str, list[Any]] | None = None,
) -> Reading:
    """Read one turn of a conversation. `memory` is that of the last Reading, and `defaults` are the user's."""
    remembered = Memory.load(memory, engine.registry)
    if len(question) > limits.QUESTION_CHARACTERS:
        message = (
            f"That is longer than the limit of {limits.QUESTION_CHARACTERS:,} characters. Ask one thing at a time."
        )
        return Reading("cannot", message=message, memory=remembered.dump())
    vocabulary = vocabulary_of(engine)
    recent = set(remembered.frame.keep if remembered.frame else ())
    sentence = tag(question, vocabulary, recent)
    if remembered.pending and (whole := completed(remembered.pending, sentence)):
        sentence = tag(whole[: limits.QUESTION_CHARACTERS], vocabulary, recent)

    def last_day() -> date | None:
        found = data_span(engine, _named_measures(parse))
        return found and found[1]

    clock = Clock(today or date.today(), engine.registry.calendar, last_day)
    parse = Parse(sentence, vocabulary, clock, engine.values, engine.asker.team, partial(data_span, engine), Frame())
    try:
        return _read(parse, engine, remembered.frame, defaults or {})
    except Unclear as unclear:
        start, end = span(unclear.tokens) if unclear.tokens else (len(sentence.text.rstrip("?.! ")),) * 2
        pending = Pending(sentence.text, start, end, list(unclear.choices), not _named_measures(parse))
        reading = Reading("clarify", message=str(unclear), choices=unclear.choices)
        return _without_figures(reading, parse, Memory(frame=remembered.frame, pending=pending))
    except (Unanswerable, WorkbenchError) as error:
        reading = Reading("refused" if isinstance(error, AccessDenied) else "cannot", message=str(error))
        # A fragment after a question that failed must not quietly continue the one before that.
        return _without_figures(reading, parse, Memory(frame=parse.earlier))


def _read(parse: Parse, engine: Engine, last: Frame | None, defaults: Defaults) -> Reading:
    sentence = parse.sentence
    _find_names(parse, engine, last)
    _find_phrases(parse, last)
    new_defaults = read_defaults(parse, defaults)
    if new_defaults is not None:
        defaults, last = new_defaults, None
        if all(token.is_idle or token.has("now") for token in sentence.tokens):
            said = describe_defaults(parse, defaults)
            return Reading("informed", message=said, defaults=defaults, memory=Memory().dump())
    if last and is_follow_up(sentence):
        parse.earlier, parse.frame = last, deepcopy(last)
    if message := inform(parse, engine, defaults):
        kept = Memory(frame=None if sentence.all("START_AFRESH") else last)
        return Reading("informed", message=message, defaults=new_defaults, memory=kept.dump())
    for step in STEPS:
        step(parse)
    query, frame = build_query(parse, defaults), parse.frame
    return Reading(
        "understood",
        query,
        tuple(parse.unknown_measures),
        notices=tuple(dict.fromkeys(sentence.notices)),
        focus=_focus(frame),
        saved_query=frame.saved_query,
        defaults=new_defaults,
        memory=Memory(frame=frame).dump(),
        measures=tuple(frame.measures),
    )


def _focus(frame: Frame) -> dict[str, Any]:
    if frame.ranking and frame.ranking.is_last_wanted:
        return {PLACE: frame.ranking.limit}
    if frame.is_side_by_side and not is_in_a_row(frame.sides):
        return {str(frame.sides[0].grain): [period.start for period in frame.sides]}
    return {name: own if len(own) > 1 else own[0] for name, own in frame.keep.items() if name == frame.focus}


def _find_names(parse: Parse, engine: Engine, last: Frame | None) -> None:
    sentence, vocabulary = parse.sentence, parse.vocabulary
    name_occasions(sentence, vocabulary)
    names.join_measures_apart(sentence, vocabulary)
    names.look_up_unlisted(sentence, vocabulary, engine)
    names.complete_names(sentence, vocabulary)
    drop_articles(sentence)
    names.choose_kinds(sentence, vocabulary)
    read_idioms(sentence)
    earlier = [name for name in last.measures if name in parse.registry.measures] if last else []
    names.choose_meanings(sentence, parse.registry, earlier)
    read_implied_values(sentence, vocabulary, last.by if last else [])


def _find_phrases(parse: Parse, last: Frame | None) -> None:
    sentence, clock = parse.sentence, parse.clock
    # After "March 2024", "and April?" is of 2024 too.
    year = last.start.year if last and last.start and last.end and last.start.year == last.end.year else None
    if year and year < clock.today.year and is_follow_up(sentence):
        parse.clock = clock = replace(clock, year=year)
    try:
        COUNTS.rewrite(sentence, clock.today)
        COUNTED.rewrite(sentence, clock)
        DATES.rewrite(sentence, clock)
        mark_amounts(sentence)
        read_over_a_year(sentence, clock)
        BOUNDS.rewrite(sentence, clock)
        SPANS.rewrite(sentence, clock)
    except (ValueError, OverflowError):
        raise Unclear("One of those dates isn't in the calendar. Which dates do you mean?") from None


def _named_measures(parse: Parse) -> list[str]:
    named = [token["MEASURE"] for token in parse.sentence.all("MEASURE")]
    return parse.known_measures or [name for name in named if name in parse.registry.measures]


def _without_figures(reading: Reading, parse: Parse, memory: Memory) -> Reading:
    sentence = parse.sentence
    strange = sentence.runs(lambda token: token.is_unknown or token.has("MEASURE_NOUN"))
    return replace(
        reading,
        unknown_measures=tuple(parse.unknown_measures),
        measures=tuple(_named_measures(parse)),
        leftover=tuple(sentence.quote(*run) for run in strange if not all(token.used for token in run)),
        memory=memory.dump(),
    )
