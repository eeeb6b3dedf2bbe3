"""Reads a question's dates."""

from itertools import pairwise

from workbench.language.understanding import pairing
from workbench.language.understanding.describing import dating_forms
from workbench.language.understanding.english import is_in, is_participle, root
from workbench.language.understanding.frame import Parse
from workbench.language.understanding.grouping import data_grain
from workbench.language.understanding.names import MOST_CHOICES
from workbench.language.understanding.pairing import ONE_PERIOD, asks_for_change, forget_sides, relate
from workbench.language.understanding.periods import Period, before, is_in_a_row, name_of, with_one_year
from workbench.language.understanding.sentence import Token, Unanswerable, Unclear, either
from workbench.language.understanding.words import fold
from workbench.registry.calendar import DAY, shift

_JOINING = ("AND", "OR", "VERSUS", "COMPARE", "CHANGE", ",", "Joining")


def read_dates(parse: Parse) -> None:
    sentence, frame = parse.sentence, parse.frame
    for token in sentence.take("FUTURE"):
        raise Unanswerable(
            f'I report what has happened and make no forecasts, so "{sentence.quote(token)}" is beyond me.'
        )
    if sentence.take("ALL_TIME"):
        forget_sides(parse)
        frame.start = frame.end = None
    pairing.check_difference(parse)
    _read_closing_dates(parse)
    _read_the_same_time(parse)
    tokens = sentence.take("PERIOD", "EARLIER")
    for token in tokens:
        _check_is_a_date(parse, token)
    corrected = _take_corrected(parse, tokens)
    if len(tokens) == 1 and sentence.before(tokens[0], "now", "then", "AND").has("between"):
        raise Unclear("Between which two dates?", tokens)
    if not (frame.sides and pairing.follow_sides(parse, tokens, corrected)):
        baseline = next((token for token in reversed(tokens) if _is_baseline(parse, token, tokens)), None)
        periods = [token for token in tokens if token is not baseline]
        if periods:
            _read_periods(parse, periods, baseline)
        if baseline:
            pairing.read_baseline(parse, baseline, periods)
    _check_whose_date(parse)
    if bounds := sentence.take("OPEN"):
        _read_bounds(parse, bounds, is_within=bool(tokens))
    if parse.is_standing and parse.earlier and not (tokens or bounds) and _asks_for_now(parse):
        forget_sides(parse)
        frame.start = frame.end = frame.period = frame.comparison = None
    elif parse.earlier and frame.end and frame.end < parse.clock.today and not tokens and _asks_for_now(parse):
        choices = ["this month", "last month", "this year"]
        raise Unclear("For which dates? For example: this month.", sentence.all("NOW"), choices)
    if parse.is_standing or data_grain(parse) is None or frame.start or parse.earlier:
        sentence.take("NOW")
    for token in sentence.all("at_this_point") if frame.end and frame.end < parse.clock.today else ():
        raise Unclear("Up to which day do you mean? Give both dates.", [token, *tokens])
    for token in sentence.unused("now"):
        token.used = sentence.before(token, "FILLER", "MARK", "AND", "SOFT", "THANKS").has("EDGE")
    sentence.take("TO_DATE")


def _asks_for_now(parse: Parse) -> bool:
    """As "backlog now" and "and now?" do. In "now by region", the word only moves the conversation on."""
    sentence = parse.sentence
    cues = sentence.all("NOW", "and_now")
    return any(not cue.has("now", "and_now") or sentence.after(cue, "MARK", "please").has("EDGE") for cue in cues)


def _read_closing_dates(parse: Parse) -> None:
    """ "At the end of March" is March for a snapshot, and "as of 5 May" is everything up to then."""
    for token in parse.sentence.unused("CLOSE") if any(map(parse.is_level, parse.known_measures)) else ():
        token.tags["PERIOD"] = token["CLOSE"]
    for token in parse.sentence.unused("PERIOD"):
        period, cue = token["PERIOD"], parse.sentence.before(token)
        is_open = parse.frame.start is not None and parse.frame.end is None
        # "By month from March" has more months than one.
        grains = [*parse.frame.by, *(t.tags.get("GRAIN") or t["EVERY"] for t in parse.sentence.all("GRAIN", "EVERY"))]
        is_start = is_open or period.grain in grains or (period.grain == "day" and not period.is_relative)
        is_start &= not (period.is_relative and asks_for_change(parse))
        if cue.has("from") and is_start and len(parse.sentence.all("PERIOD")) == 1:
            token.tags = {"OPEN": (period.start, None)}


def _read_the_same_time(parse: Parse) -> None:
    """An earlier time that stands alone is what is asked for, and nothing is compared with it."""
    sentence, clock, frame = parse.sentence, parse.clock, parse.frame
    tokens = sentence.unused("PERIOD", "EARLIER")
    if len(tokens) != 1 or sentence.all("VERSUS", "COMPARE", "CHANGE", "COMPARATIVE"):
        return
    token = tokens[0]
    if frame.start and frame.end:
        last_year = clock.ago("year", 1)
        is_this_year = clock.today.year == frame.start.year and (frame.end - frame.start).days < 360
        if is_this_year and token.tags.get("PERIOD") == last_year and not token.has("EARLIER"):
            choices = ["the same period last year", str(last_year.start.year)]
            raise Unclear(f"Do you mean {choices[0]}, or all of {choices[1]}?", [token], choices)
    elif token.tags.get("SAME"):
        step = ("week", -52) if token["SAME"] == "week" else ("year", -1)
        token.tags = {"PERIOD": clock.ago(token["SAME"], 0).moved(*step)}
    elif token.has("SAME", "AGO") and parse.known_measures and parse.is_standing:
        grain, count = token.tags.get("AGO", ("year", 1))
        day = shift(clock.today, grain, -count)
        token.tags = {"PERIOD": clock.around(day, data_grain(parse) or "day")}
    elif token.has("SAME"):
        raise either("the same month last year", "last year to date", tokens=[token])


def _is_baseline(parse: Parse, token: Token, tokens: list[Token]) -> bool:
    """Whether a period is what the figures are compared with, as in "against last year"."""
    sentence = parse.sentence
    cue = sentence.before(token, "Within", "that", "it", "Be", "MEASURE")
    is_against = cue.has("VERSUS") or (cue.has("ComparedWith") and bool(sentence.all("COMPARE")))
    is_against |= cue.has("ChangedFrom") and bool(sentence.all("CHANGE", "Moving"))
    is_against |= pairing.goes_on_comparing(parse, token)
    if not token.has("PERIOD"):
        return is_against or len(tokens) > 1 or not (parse.earlier and parse.frame.start)
    if len(tokens) == 1:
        return is_against and not token["PERIOD"].ends
    return token.has("EARLIER") or (is_against and token["PERIOD"].is_relative and token is tokens[-1])


def _read_periods(parse: Parse, tokens: list[Token], baseline: Token | None) -> None:
    sentence, frame = parse.sentence, parse.frame
    if len(tokens) == 1 and tokens[0].has("LENGTH") and parse.earlier and frame.start:
        grain, count = tokens[0]["LENGTH"]
        periods = [Period(shift(frame.start, grain, -count), frame.start - DAY)]
    elif len(tokens) == 1 and tokens[0].has("EARLIER") and parse.earlier and frame.start and frame.end:
        last, step = Period(frame.start, frame.end, frame.period), tokens[0]["EARLIER"]
        periods = [last.moved("week", -52) if (last.grain, step) == ("week", "year") else before(last, step)]
    elif len(tokens) == 1 and tokens[0].has("FOLLOWING") and tokens[0].has("DEFINITE") and parse.earlier and frame.end:
        periods = [parse.clock.around(frame.end + DAY, tokens[0]["FOLLOWING"])]
    elif all(token.has("PERIOD") for token in tokens):
        periods = with_one_year(said := [token["PERIOD"] for token in tokens])
        # In "January against December 2025", January may be the one that followed.
        if is_in_a_row(said) and not is_in_a_row(periods):
            raise either(*[" against ".join(map(name_of, reading)) for reading in (said, periods)], tokens=tokens)
    else:
        raise Unclear(ONE_PERIOD, tokens)
    is_change, first = asks_for_change(parse), periods[0]
    if len(periods) == 1 and is_change and first.ends and not baseline and not sentence.all(*pairing.STEPPING):
        periods = list(reversed(first.ends))
    elif len(periods) == 1:
        forget_sides(parse)
        # After "December 2024", January is the month that follows.
        if first.is_floating and frame.period == first.grain and first.moved("year", 1).start - DAY == frame.end:
            first = first.moved("year", 1) if first.start.year < parse.clock.today.year else first
        if first.ends:
            frame.likely_sides = list(reversed(first.ends))
        elif frame.start and frame.end and frame.period == (first.grain or frame.period) and frame.start != first.start:
            frame.likely_sides = [first, Period(frame.start, frame.end, frame.period)]
        frame.start, frame.end, frame.period = first.start, first.end, first.grain or first.so_far
        if sentence.before(tokens[0]).has("EACH") and first.is_floating:
            raise Unclear(f"I can give {sentence.quote(tokens[0])} of one year at a time. Which?", tokens)
        if sentence.before(tokens[0], "of").has("EACH") and tokens[0].has("PART"):
            parse.groups.append(tokens[0]["PART"][0])
        return
    joints = (sentence.between(one, other) for one, other in pairwise(tokens))
    if not all(any(token.has(*_JOINING) for token in joint) for joint in joints):
        raise Unclear(ONE_PERIOD, tokens)
    is_compared = bool(sentence.all("COMPARE", "VERSUS", "COMPARATIVE", "or", "ONE_BY_ONE"))
    # "In March and in April" asks for each.
    if all(sentence.before(token).has("Within") for token in tokens) and sentence.all("AND") and not is_change:
        if sentence.all("RANK", "LIMITS"):
            raise Unclear("I can pick groups for one period at a time. Which comes first?", tokens)
        is_compared = True
    # Levels don't add up, so each period gets its own.
    is_compared |= bool(parse.known_measures) and parse.is_standing
    relate(parse, periods, tokens, is_change=is_change, is_compared=is_compared)


def _read_bounds(parse: Parse, tokens: list[Token], *, is_within: bool) -> None:
    """ "Since March" and "until May", which narrow any period that the question names as well."""
    sentence, frame = parse.sentence, parse.frame
    bounds = [token["OPEN"] for token in tokens]
    is_dated = is_within or sentence.all(*pairing.STEPPING) or frame.grain
    first: Period | None = tokens[0].tags.get("FIRST") if len(tokens) == 1 else None
    # A level's change since a date is one figure, but "since last year" may be from its start or its end.
    if first and asks_for_change(parse) and not is_dated and (first.is_relative or not parse.is_standing):
        relate(parse, pairing.ends_of_change(parse, first, tokens[0]), tokens, is_change=True, is_compared=True)
        return
    if not is_within:
        forget_sides(parse)
    # After "since March", "until May" gives the other end.
    is_other_end = len(bounds) == 1 and [*map(bool, bounds[0])] == [not frame.start, not frame.end]
    frame.start, frame.end = (frame.start, frame.end) if is_within or is_other_end else (None, None)
    frame.period = None
    for start, end in bounds:
        frame.start = max(filter(None, (frame.start, start)), default=None)
        frame.end = min(filter(None, (frame.end, end)), default=None)


def _check_is_a_date(parse: Parse, token: Token) -> None:
    """ "The Sept 25 intake" is one of a dimension whose values are months."""
    noun = parse.sentence.after(token)
    if noun.has("DIMENSION") and not noun.is_plural:
        values = parse.vocabulary.values_of(noun["DIMENSION"], MOST_CHOICES)
        if values and all(is_in(fold(value), "MONTH") for value in values):
            raise either(*[f"{value} {parse.sentence.quote(noun)}" for value in values], tokens=[token, noun])


def _check_whose_date(parse: Parse) -> None:
    """A table has one date, which need not be that of "closed in May", nor of "made in May" if it is the arrival."""
    sentence = parse.sentence
    dating = {form for name in parse.known_measures for form in dating_forms(parse, name)}
    is_staged = any(is_in(form, "Stage") for form in dating)
    for token in sentence.all("VALUE", "Begun") if sentence.all("PERIOD", "OPEN") else ():
        form, said = token.words[-1].form, sentence.quote(token)
        if not is_participle(form) or root(form) in map(root, dating):
            continue
        subject = sentence.before(token, "Be", "Have", "that", "Getting")
        is_last = not sentence.after(token, "VALUE").has("MEASURE", "CARRIED")
        if token.has("VALUE") and subject.has("MEASURE", "CARRIED", "we", "VALUE") and is_last:
            choice = f"with {parse.registry.label(token['VALUE'].dimension)} {said}"
        elif sentence.after(token, "Place").has("PERIOD", "OPEN") and not token.has("VALUE") and is_staged:
            choice = "recorded"
        else:
            continue
        message = f"Each row has one date, which may not be when it was {said}."
        raise Unclear(f"{message} Do you want those {choice}, going by that date?", [token], [choice])


def _take_corrected(parse: Parse, tokens: list[Token]) -> Period | None:
    """The last question's period, in "not May, April". No other period can be left out."""
    sentence, frame = parse.sentence, parse.frame
    said = [(frame.start, frame.end), *((period.start, period.end) for period in frame.sides)]
    for token in tokens:
        if (cue := sentence.before(token, "PREPOSITION")).has("NOT", "INSTEAD_OF"):
            period: Period | None = token.tags.get("PERIOD")
            if not (period and len(tokens) == 2 and (period.start, period.end) in said):
                raise Unclear(f"I can't leave {sentence.quote(token)} out. Which dates do you want?", [token])
            cue.used = True
            tokens.remove(token)
            return period
    return None
