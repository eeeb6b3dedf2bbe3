"""Reads a question's dates, and what it compares them with."""

from itertools import pairwise

from workbench.language.understanding.frame import Comparison, Parse
from workbench.language.understanding.grouping import data_grain, natural_grain
from workbench.language.understanding.periods import Period, aligned, before, step_between, with_one_year
from workbench.language.understanding.sentence import Token, Unanswerable, Unclear
from workbench.present.figures import format_day
from workbench.registry import GRAINS
from workbench.registry.calendar import DAY, shift

_JOINING = ("AND", "OR", "VERSUS", "COMPARE", "CHANGE", ",", "Joining")
_ONE_PERIOD = "One answer covers one stretch of time, or compares it with the one before or a year before."


def read_dates(parse: Parse) -> None:
    sentence, frame = parse.sentence, parse.frame
    for token in sentence.take("FUTURE"):
        raise Unanswerable(
            f'I report what has happened and make no forecasts, so "{sentence.quote(token)}" is beyond me.'
        )
    if sentence.take("ALL_TIME"):
        frame.start = frame.end = None
    _read_closing_dates(parse)
    _read_the_same_time(parse)
    tokens = sentence.take("PERIOD", "EARLIER")
    for token in (token for token in tokens if sentence.before(token, "PREPOSITION").has("NOT")):
        raise Unclear(f"I can't leave {sentence.quote(token)} out. Which dates do you want?", [token])
    if len(tokens) == 1 and sentence.before(tokens[0], "now", "then", "AND").has("between"):
        raise Unclear("Between which two dates?", tokens)
    baseline = next((token for token in reversed(tokens) if _is_baseline(parse, token, tokens)), None)
    periods = [token for token in tokens if token is not baseline]
    if periods:
        _read_periods(parse, periods, baseline)
    if baseline:
        _read_baseline(parse, baseline, periods)
    bounds = [token["OPEN"] for token in sentence.take("OPEN")]
    if bounds:
        # After "since March", "until May" gives the other end.
        is_other_end = len(bounds) == 1 and [*map(bool, bounds[0])] == [not frame.start, not frame.end]
        frame.start, frame.end = (frame.start, frame.end) if periods or is_other_end else (None, None)
        frame.period = None
    for start, end in bounds:
        frame.start = max(filter(None, (frame.start, start)), default=None)
        frame.end = min(filter(None, (frame.end, end)), default=None)
    if parse.is_standing and parse.earlier and not (tokens or bounds) and _asks_for_now(parse):
        frame.start = frame.end = frame.period = frame.comparison = None
    elif parse.earlier and frame.end and frame.end < parse.clock.today and not tokens and _asks_for_now(parse):
        choices = ["this month", "last month", "this year"]
        raise Unclear("For which dates? For example: this month.", sentence.all("NOW"), choices)
    if parse.is_standing or data_grain(parse) is None or frame.start or parse.earlier:
        sentence.take("NOW")
    for token in sentence.all("at_this_point") if frame.end and frame.end < parse.clock.today else ():
        raise Unclear("Up to which day do you mean? Give both dates.", [token, *periods])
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
    is_standing = any(parse.registry.measures[name].over_time for name in parse.known_measures)
    for token in parse.sentence.unused("CLOSE") if is_standing else ():
        token.tags["PERIOD"] = token["CLOSE"]
    for token in parse.sentence.unused("PERIOD"):
        period, cue = token["PERIOD"], parse.sentence.before(token)
        is_open = parse.frame.start is not None and parse.frame.end is None
        if (
            cue.has("from")
            and (is_open or (period.grain == "day" and not period.is_relative))
            and len(parse.sentence.all("PERIOD")) == 1
        ):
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
        choices = ["the same month last year", "last year to date"]
        raise Unclear(f"Do you mean {choices[0]}, or {choices[1]}?", [token], choices)


def _is_baseline(parse: Parse, token: Token, tokens: list[Token]) -> bool:
    """Whether a period is what the figures are compared with, as in "against last year"."""
    sentence = parse.sentence
    cue = sentence.before(token, "Within", "that", "it", "Be", "MEASURE")
    is_against = cue.has("VERSUS") or (cue.has("ComparedWith") and bool(sentence.all("COMPARE")))
    is_against |= cue.has("ChangedFrom") and bool(sentence.all("CHANGE", "Moving"))
    if not token.has("PERIOD"):
        return is_against or len(tokens) > 1 or not (parse.earlier and parse.frame.start)
    if len(tokens) == 1:
        return is_against and not token["PERIOD"].ends
    return token.has("EARLIER") or (is_against and token["PERIOD"].is_relative and token is tokens[-1])


def _read_periods(parse: Parse, tokens: list[Token], baseline: Token | None) -> None:
    sentence, frame = parse.sentence, parse.frame
    if len(tokens) == 1 and tokens[0].has("EARLIER") and parse.earlier and frame.start and frame.end:
        last, step = Period(frame.start, frame.end, frame.period), tokens[0]["EARLIER"]
        periods = [last.moved("week", -52) if (last.grain, step) == ("week", "year") else before(last, step)]
    elif len(tokens) == 1 and tokens[0].has("FOLLOWING") and tokens[0].has("DEFINITE") and parse.earlier and frame.end:
        periods = [parse.clock.around(frame.end + DAY, tokens[0]["FOLLOWING"])]
    elif all(token.has("PERIOD") for token in tokens):
        periods = with_one_year([token["PERIOD"] for token in tokens])
    else:
        raise Unclear(_ONE_PERIOD, tokens)
    is_change = bool(sentence.all("CHANGE", "difference"))
    if len(periods) == 1 and is_change and periods[0].ends and not baseline:
        first, last = periods[0].ends
        if not sentence.all("GRAIN", "EVERY", "STEP", "TREND"):
            if step_between(first, last) is not None:
                periods = [first, last]
            else:
                parse.groups.append(first.grain if first.grain and first.grain != "day" else natural_grain(parse))
    periods.sort(key=lambda period: period.start)
    first, last = periods[0], periods[-1]
    frame.start, frame.end = first.start, max(period.end for period in periods)
    frame.period = (first.grain or first.so_far) if len(periods) == 1 else None
    if len(periods) == 1:
        if sentence.before(tokens[0], "of").has("EACH") and tokens[0].has("PART"):
            parse.groups.append(tokens[0]["PART"][0])
        return
    joints = (sentence.between(one, other) for one, other in pairwise(tokens))
    if not all(any(token.has(*_JOINING) for token in joint) for joint in joints):
        raise Unclear(_ONE_PERIOD, tokens)
    is_in_a_row = all(one.end + DAY == other.start for one, other in pairwise(periods))
    is_compared = bool(sentence.all("COMPARE", "VERSUS", "COMPARATIVE", "or", "ONE_BY_ONE"))
    has_grain = first.grain is not None and all(period.grain == first.grain for period in periods)
    step = step_between(first, last) if len(periods) == 2 else None
    is_by_period = is_in_a_row and has_grain and not (is_change or sentence.all("RANK", "LIMITS", "EVERY", "GRAIN"))
    if is_in_a_row and not (is_change or is_compared):
        return
    if is_by_period and not (last.is_relative and last.end > parse.clock.today):
        parse.groups.append(str(first.grain))
        sentence.take("COMPARE", "VERSUS", "COMPARATIVE")
    elif step is not None and (is_change or is_compared):
        frame.start, frame.end, frame.period, frame.comparison = last.start, last.end, last.grain, Comparison(step)
    else:
        whole = f"from {format_day(first.start)} to {format_day(last.end)}"
        choice = f"by {first.grain.replace('_', ' ')} {whole}" if has_grain and first.grain else whole
        raise Unclear(f"{_ONE_PERIOD} Do you want it {choice}?", tokens, [choice])


def _read_baseline(parse: Parse, token: Token, periods: list[Token]) -> None:
    frame, clock = parse.frame, parse.clock
    step = token.tags.get("EARLIER")
    if step is None:
        earlier = token["PERIOD"]
        if not (frame.start and frame.end):
            if not (earlier.grain and earlier == clock.ago(earlier.grain, 1)):
                raise Unclear(f"Which period should I compare with {parse.sentence.quote(token)}?")
            step = earlier.grain
            if not parse.sentence.all("GRAIN", "EVERY") and not any(name in GRAINS for name in frame.by):
                frame.start, frame.end = clock.ago(step, 0).start, clock.ago(step, 0).end
        else:
            main = Period(frame.start, frame.end, frame.period)
            earlier = aligned(earlier, main)[0]
            is_last_year = (earlier.grain or "").endswith("year") and earlier == clock.ago(str(earlier.grain), 1)
            is_yearly = is_last_year and (earlier.start, earlier.end) != (main.start, main.end)
            step = "year" if is_yearly else step_between(earlier, main)
            if step is None and earlier.grain and earlier.is_relative:
                following = earlier.moved(earlier.grain, 1)
                step = earlier.grain if following.start <= main.start and main.end <= following.end else None
            if step is None and (step := step_between(main, earlier)) is not None:
                frame.start, frame.end = earlier.start, earlier.end
            if step is None:
                raise Unclear(_ONE_PERIOD, [*periods, token])
    elif token.has("LENGTH"):
        grain, count = token["LENGTH"]
        if not (frame.start and frame.end) or shift(frame.start, grain, count) != frame.end + DAY:
            raise Unclear(_ONE_PERIOD, [*periods, token])
    frame.comparison = Comparison(step)
