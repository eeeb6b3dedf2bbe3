"""Rejects a true figure whose words make it a near relation of its measure: its median, its maximum, another rate."""

from itertools import pairwise

from workbench.language.checking.claims import ARTICLES, Claim
from workbench.language.checking.facts import Facts, Unfounded
from workbench.language.checking.figures import Cell
from workbench.language.checking.lexicon import COPULAS, DOERS, HEADS, PREPOSITIONS, TIME_UNITS, is_verb, stem, stems
from workbench.language.checking.mentions import Mention, beside, of_kind
from workbench.language.roles import direction, twins
from workbench.present.figures import is_currency

_YEARS = ("year", "fiscal_year")
_JOINING = {*ARTICLES, *COPULAS, *PREPOSITIONS, "s", "our", "this", "that", "same"}


def check_lookalikes(claim: Claim, cell: Cell, own: set[str], facts: Facts) -> None:
    """`own` has the stems that the registry uses of the measure and its groups."""
    _check_compounds(claim, cell, own)
    _check_base(claim, cell, own, facts)
    _check_count(claim, cell)
    _check_day(claim)
    _check_roles(claim, facts)
    _check_baseline(claim, cell)
    for mention in (mention for mention in claim.clause if stem(mention.word) not in own):
        if problem := _other_statistic(mention, claim, cell, facts) or _other_rows(mention, claim, cell, facts):
            raise Unfounded(f"stands beside “{mention.text}”, but {problem}.")


def _check_compounds(claim: Claim, cell: Cell, own: set[str]) -> None:
    """ "Rate" may stand for the click rate, but "conversion rate" and "handle time" are other measures."""
    heading, is_named = cell.heading, any(not mention.is_weak for mention in claim.measures)
    kind = "money" if is_currency(heading.unit) else "ratio" if heading.decimals and heading.suffix != "share" else ""
    for first, head in pairwise(claim.clause):
        is_column_title = head.at < 0 and head.word == "value"
        if head.word not in HEADS or is_column_title or (head.kind == "measure" and not head.is_weak):
            continue
        is_own = first.meaning == cell.measure or set(stems(first.text)) <= own or first.word in DOERS
        if first.kind == "measure":
            is_other = not is_own or not (stem(head.word) in own or HEADS[head.word] == kind)
        else:
            is_other = first.kind == "filler" and not (is_own or is_named or first.word in _JOINING)
        if is_other:
            raise Unfounded(f"is given as “{first.text} {head.text}”, which the result doesn't have.")


def _check_base(claim: Claim, cell: Cell, own: set[str], facts: Facts) -> None:
    """A share is of the total, so it isn't "18% of the North's orders" where the North is one row among others."""
    base, entry = claim.base, facts.registry.measures.get(cell.measure)
    if base and entry and cell.heading.unit == "%" and not cell.heading.is_change:
        is_own = base.meaning in (cell.measure, *facts.registry.inputs(cell.measure)) or set(stems(base.text)) <= own
        is_named = any(m.meaning == cell.measure and m in claim.words for m in claim.measures)
        if not (is_own or is_named) and facts.registry.measures[base.meaning].unit:
            raise Unfounded(f"is given as a part of {base.text}, and {cell.heading.label} is none.")
    if cell.heading.suffix != "share" or not claim.figure or claim.beside(1).word != "of":
        return
    if base and base.meaning != cell.measure:
        raise Unfounded(f"is given as a share of {base.text}, but is the {cell.heading.label}.")
    if (owner := claim.beside(1, ("of",))).word in ("its", "their") and cell.key:
        raise Unfounded(f"is given as a share of {owner.text} own figure, but is one of the total.")
    rows = [said[0] for name, said in claim.names.items() if len(set(facts.result.columns.get(name, ()))) > 1]
    later = [name for name in rows if name in claim.clause and name.at > claim.figure.at]
    if later and (len(later) < len(rows) or claim.beside(1, ("of", "the", "all")) in later):
        raise Unfounded(f"is given as a share within {later[0].text}, but is one of the total.")


def _check_count(claim: Claim, cell: Cell) -> None:
    """ "5 penalties" are a count, where "penalties of 5" may be money."""
    noun, is_bare = claim.beside(1), claim.figure and not claim.figure.meaning.unit
    if is_bare and is_currency(cell.heading.unit) and noun.meaning == cell.measure and noun.word.endswith("s"):
        raise Unfounded(f"is given as a number of {noun.text}, but is in {cell.heading.unit}.")


def _check_day(claim: Claim) -> None:
    """A week goes by its first day, but didn't happen "on" that day."""
    for day in (mention for mention in claim.names.get("week", ()) if mention in claim.words):
        if beside(claim.words, claim.words.index(day), -1).word == "on" and not any(day.meaning.first.reach):
            raise Unfounded(f"is given for {day.text}, but is a whole week's figure.")


def _check_roles(claim: Claim, facts: Facts) -> None:
    """Where Leeds is the origin, neither "to Leeds" nor "destination Leeds" names it."""
    for before, value in pairwise(claim.words):
        if value.kind != "value":
            continue
        dimension = value.meaning[0]
        is_reversed = {before.word, direction(facts.registry, dimension)} == {"from", "to"}
        if is_reversed or (before.kind == "dimension" and before.meaning in twins(facts.registry, dimension)):
            raise Unfounded(f"is given for “{before.text} {value.text}”, which is the {facts.label(dimension)}.")


def _check_baseline(claim: Claim, cell: Cell) -> None:
    """A change is over time, so it isn't "5 above the average" or "5 more than Verde"."""
    if cell.direction and cell.direction.kind == "comparison":
        after = [m for m in (*claim.clause, *claim.sequel) if m.at > cell.direction.at]
        others = of_kind(after, "average", "total", "value")
        if others and not of_kind(after, "earlier", "baseline", "period"):
            raise Unfounded(f"is compared with “{others[0].text}”, but is the {cell.heading.label}.")


def _other_statistic(mention: Mention, claim: Claim, cell: Cell, facts: Facts) -> str:
    at, entry = claim.clause.index(mention), facts.registry.measures.get(cell.measure)
    before = beside(claim.clause, at, -1)
    is_just_before = mention is claim.beside(-1)
    is_limit = mention.word == "within" and is_just_before
    # "Email's longest wait" is the longest among its own rows.
    is_owned = before.word == "s" and beside(claim.clause, at - 1, -1).kind == "value" and len(facts.query.by) < 2
    is_extreme = mention.kind == "rank" and is_owned and of_kind(claim.clause[at + 1 : at + 3], "measure")
    # "Minutes to resolve" are no minutes to reply.
    others = (
        facts.columns.get(mention.meaning, {}) if mention.kind == "measure" and mention.meaning != cell.measure else {}
    )
    is_named = any(m.meaning == cell.measure and not m.is_weak for m in of_kind(claim.clause, "measure"))
    is_timed = cell.heading.unit in TIME_UNITS and any(heading.unit in TIME_UNITS for heading in others.values())
    if mention.word == "median" or is_limit or is_extreme or (is_timed and not is_named):
        return f"is the figure for {cell.heading.label}"
    # "Hired 40 staff" is a movement.
    is_action = mention.kind == "stranger" and is_verb(mention.word) and not mention.is_weak and is_just_before
    return "is a level at the end of the period" if is_action and entry and entry.over_time else ""


def _other_rows(mention: Mention, claim: Claim, cell: Cell, facts: Facts) -> str:
    word, start = mention.word, facts.query.start
    is_of_several = bool(cell.key) and any(len(said) > 1 for said in claim.names.values())
    if word in ("each", "apiece") and not is_of_several and claim.figure and mention.at > claim.figure.at:
        return "isn't the figure for each of them"
    if word in ("remaining", "other", "rest") and not cell.key:
        return "is the total of all rows"
    starts = {facts.registry.calendar.first_day(start, year) for year in _YEARS} if start else {None}
    is_yearly = word in ("year to date", "year-to-date", "ytd")
    return "the result doesn't start with the year" if is_yearly and start not in starts else ""
