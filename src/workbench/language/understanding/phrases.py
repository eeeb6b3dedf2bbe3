"""The grammar of rankings, thresholds and windows: the phrases that hold a number."""

from dataclasses import replace
from datetime import date

from workbench.language.numbers import Number
from workbench.language.understanding.periods import Clock
from workbench.language.understanding.sentence import Grammar, Sentence, Tags, Unclear, either

# Before dates, so that "top 3 March campaigns" has no 3 March, and then before years.
COUNTED = Grammar[Clock]()
BOUNDS = Grammar[Clock]()
_NEAR_YEARS = 15
_LARGEST_RANK = 1000


@COUNTED.rule("~EXTREME and|or|/ ~EXTREME WHOLE?")
def _both_ends(clock: Clock, count: int | None) -> Tags | None:
    return None if count else {"RANK": ("high", None), "BOTH_ENDS": True}


@COUNTED.rule("~EXTREME ~WHOLE ~PERCENT")
def _percentile(clock: Clock) -> None:
    raise Unclear("I rank by a number of rows, and not by a percentage of them. How many do you want, such as top 5?")


@COUNTED.rule("ORDINAL EXTREME")
def _nth(clock: Clock, place: int, direction: str) -> Tags | None:
    tags = _counted(clock, direction, place)
    return tags and tags | {"NTH": True}


@COUNTED.rule("< top WHOLE EXTREME", "< WHOLE EXTREME", "EXTREME WHOLE")
def _counted(clock: Clock, direction: str, count: int) -> Tags | None:
    return {"RANK": (direction, count)} if 0 < count <= _LARGEST_RANK else None


@COUNTED.rule("top EXTREME", "EXTREME")
def _extreme(clock: Clock, direction: str) -> Tags:
    return {"RANK": (direction, None)}


@COUNTED.rule("rolling|moving WHOLE GRAIN ~AVERAGE|TOTAL|sum|window?")
@COUNTED.rule("WHOLE GRAIN ~ROLLING ~AVERAGE|TOTAL|sum|window?")
def _rolling(clock: Clock, count: int, grain: str) -> Tags:
    return {"WINDOW": (grain, count)}


@COUNTED.rule("trailing WHOLE GRAIN")
def _trailing(clock: Clock, count: int, grain: str) -> Tags:
    return {"WINDOW": (grain, count), "TRAILING": True}


@BOUNDS.rule("between AMOUNT and|- AMOUNT", "from AMOUNT to AMOUNT")
def _between(clock: Clock, low: Number, high: Number) -> Tags | None:
    if _is_year(clock, low) or (high.is_scaled and not low.is_scaled and (low.value or 0) < 1000):
        return None
    low, high = sorted((replace(low, unit=low.unit or high.unit), high), key=lambda number: number.value or 0)
    return {"LIMITS": [(">=", low), ("<=", high)]}


@BOUNDS.rule("up_to AMOUNT")
def _up_to_a_year(clock: Clock, number: Number) -> Tags | None:
    return {"OPEN": (None, date(int(number.value or 0), 12, 31))} if _is_year(clock, number) else None


@BOUNDS.rule("not|never BOUND AMOUNT")
def _not_beyond(clock: Clock, comparison: str, number: Number) -> Tags | None:
    opposite = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}.get(comparison)
    return {"LIMITS": [(opposite, number)]} if opposite else None


@BOUNDS.rule("BOUND a? AMOUNT mark|line|threshold?")
def _beyond(clock: Clock, comparison: str, number: Number) -> Tags:
    return {"LIMITS": [(comparison, number)]}


@BOUNDS.rule("AMOUNT OR_BEYOND")
def _or_beyond(clock: Clock, number: Number, comparison: str) -> Tags | None:
    return None if _is_year(clock, number) else {"LIMITS": [(comparison, number)]}


def read_over_a_year(sentence: Sentence, clock: Clock) -> None:
    """ "Revenue over 2025" has a year, "over 2025 orders" has a count, and "shops with revenue over 2025" either."""
    for cue in sentence.all("over"):
        token = sentence.after(cue)
        if not (token.has("AMOUNT") and _is_year(clock, token["AMOUNT"])) or sentence.after(token).has("MEASURE"):
            continue
        said = sentence.quote(token)
        if sentence.before(cue, "MEASURE", "TOTAL", "of", "Be").has("Owning"):
            raise either(f"in {said}", f"more than {said}", tokens=[cue, token])
        sentence.merge(cue, token, {"YEAR": int(said)})


def _is_year(clock: Clock, number: Number) -> bool:
    is_bare = not number.unit and number.end - number.start == 4
    return is_bare and abs(float(number.value or 0) - clock.today.year) <= _NEAR_YEARS
