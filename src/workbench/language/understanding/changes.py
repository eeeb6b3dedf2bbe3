"""Reads changes and windows, and gives them the dates and grain that they need."""

from datetime import date

from workbench.language.understanding.english import is_in
from workbench.language.understanding.frame import Comparison, Parse
from workbench.language.understanding.grouping import data_grain, natural_grain
from workbench.language.understanding.sentence import Unanswerable, Unclear
from workbench.present.figures import format_day
from workbench.registry import GRAINS
from workbench.registry.calendar import DAY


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
    elif (sentence.all("GROWTH") or any(token.opens_with("Pace") for token in sentence.all("RANK"))) and not is_ratio:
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
        grain = frame.grain or natural_grain(parse)
        raise Unclear(f"Over how many {grain}s should it roll?", [token], [f"rolling {n} {grain}s" for n in (3, 4)])
    if sentence.take("RUNNING"):
        frame.suffix = "running"
        if not frame.grain:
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
    # A level's change over a period is from where it stood when the period began.
    is_stepped = step or frame.sides or frame.period == data_grain(parse) or frame.grain
    is_net = parse.is_standing and not is_stepped
    if is_net and frame.start:
        parse.sentence.notices.append(f"The change is that of the level since {format_day(frame.start - DAY)}.")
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
        if is_open and not (step or is_net) and not frame.grain:
            step = natural_grain(parse)
    if not (step or frame.grain or is_net) and frame.period and is_current:
        step = comparison.step = frame.period
    if frame.grain:
        if step and step != frame.grain and not step.endswith("year"):
            raise Unclear(f"Do you want the change by {step} or by {frame.grain.replace('_', ' ')}?")
        return
    if not (frame.start or frame.end) and parse.is_standing and parse.sentence.all("NOW"):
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


def _compare_the_latest(parse: Parse, step: str) -> None:
    """ "Stock now against a year ago" compares the latest row with that of its own time last year."""
    grain, last = data_grain(parse), parse.clock.last_day()
    if not (grain and last and step in (grain, "year")):
        raise Unclear("For which period do you want the change? For example: last month.", choices=["last month"])
    latest = parse.clock.around(min(last, parse.clock.today), grain)
    parse.frame.start, parse.frame.end = latest.start, latest.end
    parse.frame.by.append(grain)
