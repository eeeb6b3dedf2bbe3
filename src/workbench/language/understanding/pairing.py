"""Reads periods that are set against each other, and the follow-ups that change one of them."""

from workbench.language.understanding.frame import Comparison, Parse
from workbench.language.understanding.grouping import natural_grain
from workbench.language.understanding.periods import Period, aligned, is_in_a_row, name_of, step_between
from workbench.language.understanding.sentence import Token, Unclear, either
from workbench.language.understanding.words import forms
from workbench.present.figures import format_day
from workbench.registry.calendar import DAY, shift

ONE_PERIOD = "One answer covers one stretch of time, or compares it with the one before or a year before."
STEPPING = ("GRAIN", "EVERY", "STEP", "TREND")
_COMPARING = ("COMPARE", "VERSUS", "COMPARATIVE")
# Each is named in a sentence of its own.
_MOST_APART = 6


def asks_for_change(parse: Parse) -> bool:
    return bool(parse.sentence.all("CHANGE", "difference"))


def relate(parse: Parse, sides: list[Period], tokens: list[Token], *, is_change: bool, is_compared: bool) -> None:
    """Several periods are one stretch, rows side by side, or a change from one to the other."""
    sentence, frame = parse.sentence, parse.frame
    periods = sorted(sides, key=lambda period: period.start)
    first, last = periods[0], periods[-1]
    forget_sides(parse)
    frame.start, frame.end, frame.period = first.start, max(period.end for period in periods), None
    is_joined, is_wanted = is_in_a_row(periods), is_change or is_compared
    if is_joined and not is_wanted:
        frame.likely_sides = [last, first]
        return
    frame.sides = sides
    grain = first.grain if all(period.grain == first.grain for period in periods) else None
    # "From 1 March to 15 April" is hardly about just those two days, unless the figure is a level.
    grain = None if grain == "day" and is_change and len(tokens) == 1 and not parse.is_standing else grain
    step = step_between(first, last) if len(periods) == 2 else None
    is_plain = not sentence.all("RANK", "LIMITS", "EVERY", "GRAIN", "STEP")
    is_unfinished = last.is_relative and last.end > parse.clock.today
    is_distinct = len({period.start for period in periods}) == len(periods) <= _MOST_APART
    if grain and is_plain and is_joined and not (is_change or is_unfinished):
        _set_side_by_side(parse, grain)
    elif step is not None and is_wanted:
        frame.start, frame.end, frame.period, frame.comparison = last.start, last.end, last.grain, Comparison(step)
    elif grain and is_plain and is_distinct and not (is_joined or sentence.all("COMBINED", "TOTAL")):
        _set_side_by_side(parse, grain)
        if is_change:
            sentence.take("CHANGE", "PERCENT", "ABSOLUTE")
            sentence.notices.append(
                "I work out a change only from the period before or a year before, so I give each period's figure."
            )
    else:
        raise _offer_the_stretch(parse, tokens, grain)


def check_sides(parse: Parse) -> None:
    """Periods that lie apart are rows of the whole stretch, so nothing else may group, rank or total it."""
    frame = parse.frame
    if not frame.is_side_by_side or is_in_a_row(frame.sides):
        return
    grain = frame.sides[0].grain
    if frame.by != [grain] or frame.compared or frame.ranking or frame.thresholds or frame.suffix or frame.comparison:
        raise _offer_the_stretch(parse, parse.sentence.all("PERIOD"), grain)


def forget_sides(parse: Parse) -> None:
    """New dates end a comparison of named periods, and the grouping that it brought."""
    frame = parse.frame
    if frame.is_side_by_side:
        frame.by = [name for name in frame.by if name != frame.sides[0].grain]
    elif frame.sides:
        frame.comparison = None
    frame.sides, frame.likely_sides, frame.is_side_by_side = [], [], False


def follow_sides(parse: Parse, tokens: list[Token], corrected: Period | None) -> bool:
    """Read a follow-up to "May against April", if it keeps one of them. A lone period could replace either."""
    sentence, frame = parse.sentence, parse.frame
    sides, is_change = frame.sides, asks_for_change(parse) or not frame.is_side_by_side
    if not tokens:
        wants_change = asks_for_change(parse) or (sentence.all("PERCENT") and not sentence.all("of", "SHARE"))
        if wants_change and frame.is_side_by_side and not sentence.all("OPEN", "STEP", "ALL_TIME"):
            relate(parse, sides, [], is_change=True, is_compared=True)
        return False
    if len(tokens) > 1 or not tokens[0].has("PERIOD") or tokens[0].has("EARLIER") or tokens[0]["PERIOD"].ends:
        return False
    token, main = tokens[0], sides[0]
    new = aligned(token["PERIOD"], main)[0]
    is_yearly = frame.comparison is not None and frame.comparison.step == "year" and main.grain != "year"
    if sentence.all("Only", "alone") or (sentence.all("MEASURE") and not is_yearly and not sentence.all(*_COMPARING)):
        return False
    if corrected:
        sides = [new if side.start == corrected.start else side for side in sides]
    elif sentence.before(token, "PREPOSITION").has(*_COMPARING) or goes_on_comparing(parse, token):
        if new.grain != main.grain:
            # "Against last year" is asked of each row.
            frame.sides, frame.is_side_by_side = [], False
            return False
        sides = [main, new]
    elif sentence.all("Adding", "Also"):
        sides, is_change = [*sides, new], False
    elif is_yearly and new.start.year == main.start.year and new.grain != "year":
        sides = [new, new.moved("year", -1)]
    else:
        new = main.within(new) if new.grain == "year" != main.grain else new
        pairs = [(new, sides[-1]), (main, new)] if new.grain == main.grain else []
        choices = [f"{name_of(one)} against {name_of(other)}" for one, other in pairs if one.start != other.start]
        if not choices:
            return False
        raise either(*choices, f"just {name_of(new)}", tokens=[token])
    relate(parse, sides, tokens, is_change=is_change, is_compared=True)
    return True


def goes_on_comparing(parse: Parse, token: Token) -> bool:
    """As "and to April?" does, after "how does that compare to last year?"."""
    cue = parse.sentence.before(token)
    is_comparing = bool(parse.frame.comparison or parse.frame.sides)
    return is_comparing and cue.has("ComparedWith") and parse.sentence.before(cue).has("EDGE", "OPENER", "FOLLOW_UP")


def check_difference(parse: Parse) -> None:
    """After "in May" and "and in January?", the difference is likely between those two."""
    frame, sentence = parse.frame, parse.sentence
    is_bare = not (frame.comparison or sentence.all("PERIOD", "EARLIER", "OPEN", *STEPPING))
    if frame.likely_sides and frame.start and frame.end and is_bare and asks_for_change(parse):
        own = name_of(Period(frame.start, frame.end, frame.period))
        raise either(" against ".join(map(name_of, frame.likely_sides)), f"{own} against the period before")


def ends_of_change(parse: Parse, first: Period, token: Token) -> list[Period]:
    """ "Growth since January" is from January to the latest whole month."""
    last = parse.clock.ago(first.grain, 1) if first.grain and first.grain != "day" else first
    if last.start <= first.start:
        choice = f"by {natural_grain(parse)} {parse.sentence.quote(token)}"
        raise Unclear(f"Which two periods should I compare? Or do you want it {choice}?", [token], [choice])
    return [last, first]


def read_baseline(parse: Parse, token: Token, periods: list[Token]) -> None:
    """What the figures are set against, as in "against last year"."""
    frame, clock = parse.frame, parse.clock
    step = token.tags.get("EARLIER")
    if step is not None:
        grain, count = token.tags.get("LENGTH", ("", 0))
        if count and not (frame.start and frame.end and shift(frame.start, grain, count) == frame.end + DAY):
            raise Unclear(ONE_PERIOD, [*periods, token])
        forget_sides(parse)
        frame.comparison = Comparison(step)
        return
    earlier = token["PERIOD"]
    forget_sides(parse)
    if not (frame.start and frame.end):
        # After "2026 entry", last year is more likely another entry year than other dates.
        is_cohort = earlier.grain == "year" and any("year" in forms(name) for name in frame.keep)
        if is_cohort or not (earlier.grain and earlier == clock.ago(earlier.grain, 1)):
            raise Unclear(f"Which period should I compare with {parse.sentence.quote(token)}?")
        if not parse.sentence.all("GRAIN", "EVERY") and not frame.grain:
            frame.start, frame.end = clock.ago(earlier.grain, 0).start, clock.ago(earlier.grain, 0).end
        frame.comparison = Comparison(earlier.grain)
        return
    main = Period(frame.start, frame.end, frame.period)
    earlier = aligned(earlier, main)[0]
    is_last_year = (earlier.grain or "").endswith("year") and earlier == clock.ago(str(earlier.grain), 1)
    is_yearly = is_last_year and (earlier.start, earlier.end) != (main.start, main.end)
    step = "year" if is_yearly else step_between(earlier, main)
    if step is None and earlier.grain and earlier.is_relative:
        following = earlier.moved(earlier.grain, 1)
        step = earlier.grain if following.start <= main.start and main.end <= following.end else None
    if step is None:
        is_change = asks_for_change(parse) or step_between(main, earlier) is not None
        relate(parse, [main, earlier], [*periods, token], is_change=is_change, is_compared=True)
    else:
        frame.comparison, frame.sides = Comparison(step), [] if is_yearly else [main, earlier]


def _set_side_by_side(parse: Parse, grain: str) -> None:
    parse.frame.comparison, parse.frame.is_side_by_side = None, True
    parse.groups.append(grain)
    parse.sentence.take(*_COMPARING)


def _offer_the_stretch(parse: Parse, tokens: list[Token], grain: str | None) -> Unclear:
    frame = parse.frame
    if not (frame.start and frame.end) or parse.sentence.all("RANK", "LIMITS"):
        return Unclear(ONE_PERIOD, tokens)
    step = (grain or natural_grain(parse)).replace("_", " ")
    choice = f"by {step} from {format_day(frame.start)} to {format_day(frame.end)}"
    return Unclear(f"{ONE_PERIOD} Do you want it {choice}?", tokens, [choice])
