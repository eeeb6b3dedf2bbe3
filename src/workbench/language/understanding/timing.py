"""Reads a question's dates, and what it compares them with."""

from datetime import date
from functools import reduce
from itertools import pairwise

from workbench.language.understanding.english import is_in
from workbench.language.understanding.frame import Comparison, Parse
from workbench.language.understanding.periods import Period, aligned
from workbench.language.understanding.selection import data_grain, natural_grain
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
    is_standing = _is_standing(parse)
    if is_standing and parse.earlier and not (tokens or bounds) and _asks_for_now(parse):
        frame.start = frame.end = frame.period = frame.comparison = None
    elif parse.earlier and frame.end and frame.end < parse.clock.today and not tokens and _asks_for_now(parse):
        choices = ["this month", "last month", "this year"]
        raise Unclear("For which dates? For example: this month.", sentence.all("NOW"), choices)
    if is_standing or data_grain(parse) is None or frame.start or parse.earlier:
        sentence.take("NOW")
    for token in sentence.all("at_this_point") if frame.end and frame.end < parse.clock.today else ():
        raise Unclear("Up to which day do you mean? Give both dates.", [token, *periods])
    for token in sentence.unused("now"):
        token.used = sentence.before(token, "FILLER", "MARK", "AND", "SOFT", "THANKS").has("EDGE")
    sentence.take("TO_DATE")


def read_change(parse: Parse) -> None:
    """Change, growth and "year on year", once the groups are known."""
    sentence, frame = parse.sentence, parse.frame
    for token in sentence.unused("CHANGE"):
        # In "fell below 90" and "fell to its lowest", it is the level that counts.
        following = sentence.after(token, "to", "its")
        token.used = following.has("LIMITS") and following.opens_with("Level")
    changes, steps = sentence.take("CHANGE"), sentence.take("STEP")
    if changes or steps:
        frame.comparison = frame.comparison or Comparison()
    if steps:
        frame.comparison = Comparison(steps[0]["STEP"])
        if len({token["STEP"] for token in steps}) > 1:
            raise Unclear("I can make one comparison over time at once. Which comes first?", steps)
    if frame.comparison is None:
        return
    for token in changes:
        token.tags["MOVED"] = token["CHANGE"]
    is_ratio = any(parse.unit(name) == "%" for name in frame.measures)
    if sentence.take("PERCENT", "relative") or sentence.all("growth_rate"):
        shown = ["percent", "change"] if is_ratio else ["percent"]
    elif sentence.take("ABSOLUTE", "POINTS") or sentence.all("CURRENCY"):
        shown = ["change"]
    elif sentence.all("GROWTH", "fastest") and not is_ratio:
        shown = ["percent", "change"]
    else:
        shown = [] if frame.comparison.shown and not (changes or steps) else ["change", "percent"]
    if shown:
        frame.comparison.shown = shown + ["earlier"] * bool(sentence.all("VERSUS", "COMPARE") or not changes)
    sentence.take("VERSUS", "COMPARE", *(() if sentence.all("WHICH") and parse.ranked else ("COMPARATIVE",)))


def read_window(parse: Parse) -> None:
    """Running totals and rolling windows, which need a grain to move along."""
    sentence, frame = parse.sentence, parse.frame
    for token in sentence.take("WINDOW"):
        grain, count = token["WINDOW"]
        if is_in(token.words[-1].form, "AVERAGE"):
            token.tags["AVERAGE"], token.used = True, False
        grains = [name for name in frame.by if name in GRAINS and (name in parse.groups or name == grain)]
        if token.has("TRAILING") and not grains:
            frame.start, frame.end = parse.clock.ago(grain, count).start, parse.clock.ago(grain, 1).end
            continue
        if grains not in ([], [grain]):
            raise Unclear(f"A window of {count} {grain}s moves by {grain}. Do you want it by {grain}?", [token])
        frame.by = [name for name in frame.by if name not in GRAINS or name == grain] + [grain] * (not grains)
        frame.suffix = f"rolling_{count}"
    for token in sentence.unused("ROLLING"):
        grain = next((name for name in frame.by if name in GRAINS), natural_grain(parse))
        raise Unclear(f"Over how many {grain}s should it roll?", [token], [f"rolling {n} {grain}s" for n in (3, 4)])
    if sentence.take("RUNNING"):
        frame.suffix = "running"
        if not any(name in GRAINS for name in frame.by):
            frame.by.append(natural_grain(parse))


def settle_time(parse: Parse) -> None:
    """Give a comparison the period and grain that it needs, and refuse dates that the data can't meet."""
    frame, clock = parse.frame, parse.clock
    if frame.start and frame.end and frame.start > frame.end:
        raise Unclear(f"{format_day(frame.start)} is after {format_day(frame.end)}. Which dates do you mean?")
    if frame.start and frame.start > clock.today and frame.start > (clock.last_day() or clock.today):
        raise Unanswerable(f"There are no figures yet for {format_day(frame.start)} or later, and I make no forecasts.")
    grain = data_grain(parse)
    if grain and frame.start and frame.end and grain != "day":
        shortest = {"week": 5, "month": 28}[grain]
        if ((frame.end - frame.start).days + 1 < shortest and frame.end != clock.today) or frame.start == frame.end:
            raise Unanswerable(f"These figures are kept by {grain}, so ask for a whole {grain} or longer.")
    if frame.comparison:
        _settle_comparison(parse, frame.comparison)


def _settle_comparison(parse: Parse, comparison: Comparison) -> None:
    frame, clock, step = parse.frame, parse.clock, comparison.step
    is_current = frame.start is not None and frame.start <= clock.today <= (frame.end or date.max)
    if frame.start and is_current:
        # Days that aren't loaded yet would be compared with days that are.
        is_open, loaded = frame.end is None, clock.last_day() or clock.today
        end = min(clock.today, loaded) if loaded >= frame.start else clock.today
        # Nor is a month that isn't over like last year's whole one.
        if data_grain(parse) == "month" and (whole := (end + DAY).replace(day=1) - DAY) >= frame.start:
            end = whole
        if frame.end and end < frame.end:
            parse.sentence.notices.append(f"The period isn't over, so it is compared up to {format_day(end)}.")
        frame.end = end
        if is_open and not step and not any(name in GRAINS for name in frame.by):
            step = natural_grain(parse)
    grains = [name for name in frame.by if name in GRAINS]
    if not (step or grains) and frame.period and is_current:
        step = comparison.step = frame.period
    if step and grains and grains != [step] and not step.endswith("year"):
        raise Unclear(f"Do you want the change by {step} or by {grains[0].replace('_', ' ')}?")
    if grains:
        return
    if not (frame.start or frame.end) and _is_standing(parse) and parse.sentence.all("NOW"):
        _compare_the_latest(parse, step)
    elif not (frame.start and frame.end):
        if not step or (frame.ranking and frame.by):
            choices = ["last month", "last quarter", "last year"]
            raise Unclear("For which period do you want the change? For example: last month.", choices=choices)
        frame.by.append(step)
    elif step.endswith("year"):
        if (frame.end - frame.start).days > 366:
            frame.by.append(step)
    elif step:
        period = clock.around(frame.start, step)
        if (period.start, period.end) != (frame.start, frame.end) or parse.sentence.all("STEP"):
            frame.by.append(step)


def _is_standing(parse: Parse) -> bool:
    return all(parse.registry.measures[name].over_time for name in parse.known_measures)


def _compare_the_latest(parse: Parse, step: str) -> None:
    """ "Stock now against a year ago" compares the latest row with that of its own time last year."""
    grain, last = data_grain(parse), parse.clock.last_day()
    if not (grain and last and step in (grain, "year")):
        raise Unclear("For which period do you want the change? For example: last month.", choices=["last month"])
    latest = parse.clock.around(min(last, parse.clock.today), grain)
    parse.frame.start, parse.frame.end = latest.start, latest.end
    parse.frame.by.append(grain)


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
    elif token.has("SAME", "AGO") and parse.known_measures and _is_standing(parse):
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
        periods = [last.moved("week", -52) if (last.grain, step) == ("week", "year") else _before(last, step)]
    elif len(tokens) == 1 and tokens[0].has("FOLLOWING") and tokens[0].has("DEFINITE") and parse.earlier and frame.end:
        periods = [parse.clock.around(frame.end + DAY, tokens[0]["FOLLOWING"])]
    elif all(token.has("PERIOD") for token in tokens):
        periods = _with_one_year([token["PERIOD"] for token in tokens])
    else:
        raise Unclear(_ONE_PERIOD, tokens)
    is_change = bool(sentence.all("CHANGE", "difference"))
    if len(periods) == 1 and is_change and periods[0].ends and not baseline:
        first, last = periods[0].ends
        if not sentence.all("GRAIN", "EVERY", "STEP", "TREND"):
            if _step_between(first, last) is not None:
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
    step = _step_between(first, last) if len(periods) == 2 else None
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
            step = "year" if is_yearly else _step_between(earlier, main)
            if step is None and earlier.grain and earlier.is_relative:
                following = earlier.moved(earlier.grain, 1)
                step = earlier.grain if following.start <= main.start and main.end <= following.end else None
            if step is None and (step := _step_between(main, earlier)) is not None:
                frame.start, frame.end = earlier.start, earlier.end
            if step is None:
                raise Unclear(_ONE_PERIOD, [*periods, token])
    elif token.has("LENGTH"):
        grain, count = token["LENGTH"]
        if not (frame.start and frame.end) or shift(frame.start, grain, count) != frame.end + DAY:
            raise Unclear(_ONE_PERIOD, [*periods, token])
    frame.comparison = Comparison(step)


def _with_one_year(periods: list[Period]) -> list[Period]:
    """In "March and April 2025" both are of 2025, and "May and June" are of one year even in the middle of May."""
    stated = reduce(lambda found, period: found if period.is_floating else period, periods, periods[0])
    periods = [aligned(period, stated)[0] for period in periods]
    for at, (one, other) in enumerate(pairwise(periods)):
        if one.is_floating and other.is_floating and one.moved("year", -1).end + DAY == other.start:
            periods[: at + 1] = [period.moved("year", -1) for period in periods[: at + 1]]
    return periods


def _step_between(earlier: Period, later: Period) -> str | None:
    """The step that leads from one period back to another, if a suffix can take it."""
    days = (earlier.start, earlier.end)
    for step in (later.grain if later.grain and not later.grain.endswith("year") else "", "", "year"):
        moved = _before(later, step)
        if (moved.start, moved.end) == days:
            return "year" if (later.grain or "").endswith("year") else step
    return None


def _before(period: Period, step: str) -> Period:
    if step:
        return period.moved(step, -1)
    if period.start.day == 1 and (period.end + DAY).day == 1:
        return period.moved("month", -_months(period.start, period.end))
    return period.moved("day", -(period.end - period.start).days - 1)


def _months(start: date, end: date) -> int:
    return (end.year - start.year) * 12 + end.month - start.month + 1
