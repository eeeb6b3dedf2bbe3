"""The kinds of figure that a claim may give, such as a change or a share, each with how unlikely it is."""

from collections.abc import Iterator
from dataclasses import dataclass

from workbench.language.checking.claims import Claim
from workbench.language.checking.context import Context
from workbench.language.checking.facts import Cell, Facts
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.checking.sequences import in_order

# A sign is a direction that no word gave.
_SIGNED = Mention("direction", "", 0, "signed")
_RUNNING = Mention("window", "", 0, "running")


@dataclass(frozen=True)
class Kind:
    # "level", "share", "window", "earlier", "change", or "count" as in "added 5 orders".
    name: str
    # The words that say which window, or which earlier period.
    cues: tuple[Mention, ...] = ()
    direction: Mention | None = None


LEVEL, SHARE = Kind("level"), Kind("share")
Choices = Iterator[tuple[int, Kind]]


def kind_choices(claim: Claim, previous: Cell | None, context: Context, facts: Facts) -> Choices:
    """`previous` is the figure before it in the sentence."""
    inherited = inherited_cues(claim, context)
    own = of_kind([*claim.words, *claim.sequel], "earlier", "baseline")
    baselines = tuple(own or of_kind(inherited, "earlier", "baseline"))
    if direction := _direction(claim, previous, inherited):
        yield 0, Kind("change", baselines, direction)
        yield from _instead_of_a_change(claim, direction, baselines)
        return
    if earlier := None if in_order(claim, context, facts) else _earlier(claim, previous, inherited):
        yield 0, earlier
        # As in "a score of 7.5 from 30".
        if not (earlier.cues or of_kind(claim.words, "direction")):
            yield 1, LEVEL
    else:
        yield from _unchanged(claim, previous, inherited, context, facts)
    # As in "growth slowed from 3% to 2%".
    nouns = [m for m in of_kind(claim.words, "direction") if m.meaning == "any"]
    earlier_moves = [
        previous.direction if previous else None,
        *(other.find("change") for other in reversed(claim.earlier)),
    ]
    if claim.find("start") and not (previous and previous.direction):
        earlier_moves = []
    # No sign marks a change of nought.
    nought = _SIGNED if claim.figure and claim.figure.meaning.value == 0 and claim.find("bracketed") else None
    if direction := next(filter(None, [*nouns, *earlier_moves, nought]), None):
        yield 2, Kind("change", baselines, direction)


def inherited_cues(claim: Claim, context: Context) -> Sentence:
    """The words such as "change" and "rolling" that a figure takes from above, with a measure that it leaves unsaid."""
    if of_kind(claim.words, "measure") and (context.measures or claim.earlier):
        return []
    if claim.find("by_itself") or (of_kind(context.qualifiers, "bracketing") and not claim.find("bracketed")):
        return of_kind(context.qualifiers, "unit")
    lasting = [m for other in claim.earlier for m in of_kind(other.words, "window", "unit")]
    # Under "Spend (change):", the change in "5 (+1)" and in "5, up 1" is the second figure.
    changes = [other.is_written("SIGNED") or other.find("change") for other in (claim, *claim.later[:1])]
    if not claim.earlier and changes[-1] and not changes[0]:
        return of_kind(context.qualifiers, "unit", "window", "share")
    return [*context.qualifiers, *lasting]


def _direction(claim: Claim, previous: Cell | None, inherited: Sentence) -> Mention | None:
    """The word that makes a figure the size of a change, as "fell" does in "fell by 5" but not in "fell to 5"."""
    if claim.find("start") or claim.find("end") or claim.find("earlier_itself"):
        return None
    own = claim.find("change") or claim.find("topic")
    if own and (own.kind == "comparison" or claim.opening.kind != "comparison"):
        return own
    is_renamed = any(m not in claim.clause for m in of_kind(claim.words, "measure", "rank"))
    noun = claim.find("counts")
    is_renamed |= bool(
        claim.find("has_a_change")
        or claim.find("after_brackets")
        or (previous and noun and noun.meaning != previous.measure)
    )
    if previous and previous.direction not in (None, _SIGNED) and claim.find("echo") and not is_renamed:
        return previous.direction
    if headed := of_kind(inherited, "direction"):
        return headed[0]
    is_signed = claim.is_written("SIGNED") and not (claim.is_written("NEGATIVE") and claim.find("stated"))
    if claim.find("by") and claim.earlier and not is_signed:
        said = (other.find("change") for other in reversed(claim.earlier))
        return next((word for word in said if word and "-ed" in word.tags), _SIGNED)
    return _SIGNED if is_signed else None


def _instead_of_a_change(claim: Claim, direction: Mention, baselines: tuple[Mention, ...]) -> Choices:
    if direction is _SIGNED and not baselines:
        # A figure with a minus sign may as well be a loss.
        yield 0 if claim.is_written("NEGATIVE") else 1, LEVEL
    if {"DIRECTION:any", "-ed"} <= direction.tags and not claim.find("change"):
        yield 1, LEVEL
    # As in "up 10% (110 against 100)".
    if direction not in claim.words and claim.find("pair_aside"):
        yield 1, LEVEL
    if "<counting>" in direction.tags and not of_kind(baselines, "baseline"):
        yield 1, Kind("count", direction=direction)


def _unchanged(claim: Claim, previous: Cell | None, inherited: Sentence, context: Context, facts: Facts) -> Choices:
    is_one_of_several = len(context.measures) > 1
    topic = next((clause for clause in claim.nearby if of_kind(clause, "measure")), None)
    steady = (c for c in claim.nearby if c in (claim.clause, topic) or not of_kind(c, "direction", "comparison"))
    near = [*(mention for clause in steady for mention in clause), *inherited]
    if windows := tuple(of_kind(near, "window")):
        yield 0, Kind("window", windows)
        is_titled = all(window in context.qualifiers for window in windows) and facts.grain in context.standing
        if all(window.meaning == "so_far" for window in windows):
            yield from ((int(facts.has_running and not (claim.find("period_so_far") or is_titled)), LEVEL), (1, SHARE))
        # Under "Running CTR and spend", only one of them need be running.
        elif is_one_of_several and all(window in inherited for window in windows):
            yield 1, LEVEL
        return
    yield 0, LEVEL
    # A percentage beside an amount is its share, unless it is said to be the amount: "spend was 24%".
    is_listed = previous and previous.heading.suffix == "share"
    is_beside = claim.is_written("FIGURE:percent") and not claim.find("stated")
    if is_listed or is_beside or claim.find("aside") or of_kind(near, "share", "unit"):
        yield 0, SHARE
    if any(claim.find("by_then", m) for m in of_kind(claim.words, "period")):
        yield 0, Kind("window", (_RUNNING,))
    if (claim.find("against") or claim.find("opposed")) and not of_kind(claim.clause, "period"):
        yield 1, Kind("earlier")


def _earlier(claim: Claim, previous: Cell | None, inherited: Sentence) -> Kind | None:
    """Whether the figure is that of an earlier period: "5 the month before", "down from 5"."""
    if claim.find("end"):
        return None
    is_start = claim.find("start") or claim.find("earlier_itself")
    own = (
        of_kind(claim.attached, "earlier") if is_start or not of_kind(claim.attached, "direction", "comparison") else []
    )
    if cues := own or [*filter(None, [claim.find("recalled")])] or of_kind(inherited, "earlier"):
        return Kind("earlier", tuple(cues))
    if previous and previous.is_earlier and claim.find("listed") and claim in claim.earlier[-1].series:
        return Kind("earlier")
    is_named = any(other.find("named_start") for other in claim.series[claim.series.index(claim) :])
    is_still = not of_kind(claim.words, "direction")
    is_other = claim.is_ranging or (is_still and (claim.find("source") or of_kind(claim.words, "rank")))
    is_other = is_other and (claim.is_ranging or not claim.find("leads_to"))
    return Kind("earlier") if claim.find("start") and not (is_named or is_other) else None
