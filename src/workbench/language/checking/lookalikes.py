"""Rejects a true figure whose words make it a near relation of its measure: its median, its maximum, another rate."""

from itertools import pairwise

from workbench.language.checking.claims import Claim
from workbench.language.checking.facts import Cell, Facts, Unfounded
from workbench.language.checking.lexicon import ALIKE, HEADS, TIME_UNITS, VERBS, names_of, stem, stems, words_of
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.roles import direction, twins
from workbench.present.figures import is_currency
from workbench.query.terms import has_share

_YEARS = ("year", "fiscal_year")


def check_lookalikes(claim: Claim, cell: Cell, own: set[str], facts: Facts) -> None:
    """`own` has the stems that the registry uses of the measure and its groups."""
    _check_compounds(claim, cell, words_of(facts.registry, cell.measure))
    _check_divisor(claim, cell, own, facts)
    _check_other_measures(claim, cell, own, facts)
    _check_unnamed(claim, cell, own, facts)
    _check_sum(claim, cell, facts)
    _check_base(claim, cell, own, facts)
    _check_count(claim, cell)
    _check_day(claim)
    _check_roles(claim, facts)
    _check_baseline(claim, cell)
    for mention in (
        mention for mention in (*claim.clause, *of_kind(claim.words, "window")) if stem(mention.word) not in own
    ):
        if problem := _other_statistic(mention, claim, cell, facts) or _other_rows(mention, claim, cell, facts):
            raise Unfounded(f"stands beside “{mention.text}”, but {problem}.")


def _naming(claim: Claim) -> list[Sentence]:
    """The figure's clause, and as many before it as it takes to find a measure."""
    is_labelled = claim.clause[0].meaning == "colon"
    named = next((at for at, clause in enumerate(claim.nearby) if of_kind(clause, "measure")), int(is_labelled))
    return claim.nearby[: named + 1]


def _check_other_measures(claim: Claim, cell: Cell, own: set[str], facts: Facts) -> None:
    """ "Escalated 17 tickets" aren't all the tickets."""
    used = {m.meaning for other in (*claim.earlier, *claim.later) for m in other.measures}
    for mention in of_kind(claim.clause, "measure"):
        is_own = mention.meaning in (cell.measure, *facts.inputs(cell.measure)) or set(stems(mention.text)) <= own
        if (
            claim.find("other_deed", mention)
            and not is_own
            and not (claim.find("part_before") and mention.meaning in used)
        ):
            raise Unfounded(f"stands beside “{mention.text}”, but is the figure for {cell.heading.label}.")


def _check_unnamed(claim: Claim, cell: Cell, own: set[str], facts: Facts) -> None:
    """Where no name says what a figure is, no word may say otherwise, as "sold" does of 5 units in stock."""
    words = [m for clause in _naming(claim) for m in clause]
    label = {word for name in names_of(facts.registry, cell.measure) for word in stems(name)} - set(map(stem, HEADS))
    named = [m for m in claim.measures if not m.is_weak or not label.isdisjoint(stems(m.text))]
    if any(m in words or m is claim.find("counts") for m in named if not m.is_weak):
        return
    is_guessed = not named
    alike = {
        other
        for word in words_of(facts.registry, cell.measure)
        for other in (*ALIKE.get(word, (word,)), *VERBS.get(word, ()))
    }
    for mention in words if is_guessed else claim.clause:
        is_unasked = mention.kind == "measure" and "HELD" not in mention.tags and "<incidental>" not in mention.tags
        is_loaded = mention.kind in ("filler", "stranger") and not (
            claim.find("plain", mention) or claim.find("ornament", mention)
        )
        is_loaded = is_loaded and mention.word.isalpha() and (is_guessed or bool(claim.find("dealing", mention)))
        if (
            (is_unasked or is_loaded)
            and "OWN" not in mention.tags
            and not set(stems(mention.text)) <= (alike if "-ed" in mention.tags else alike | own)
        ):
            raise Unfounded(f"stands beside “{mention.text}”, with no word to say that it is {cell.heading.label}.")


def _check_compounds(claim: Claim, cell: Cell, own: set[str]) -> None:
    """ "Rate" may stand for the click rate, but "conversion rate" and "handle time" are other measures."""
    heading, is_named = cell.heading, any(not mention.is_weak for mention in claim.measures)
    kind = "money" if is_currency(heading.unit) else "ratio" if heading.decimals and heading.suffix != "share" else ""
    for first, head in (pair for clause in _naming(claim) for pair in pairwise(clause)):
        is_column_title = head.at < 0 and head.word == "value"
        if head.word not in HEADS or is_column_title or (head.kind == "measure" and not head.is_weak):
            continue
        is_own = first.meaning == cell.measure or set(stems(first.text)) <= own or "<doer>" in first.tags
        if first.kind == "measure":
            is_other = not is_own or not (stem(head.word) in own or HEADS[head.word] == kind)
        else:
            is_other = first.kind == "filler" and not (is_own or is_named) and "<modifier>" in first.tags
        if is_other:
            raise Unfounded(f"is given as “{first.text} {head.text}”, which the result doesn't have.")


def _check_divisor(claim: Claim, cell: Cell, own: set[str], facts: Facts) -> None:
    """A total isn't "per" anything, and a ratio is per its own divisor."""
    per, inputs = claim.find("per"), facts.inputs(cell.measure)
    if not per or per.kind in ("dimension", "each") or per not in claim.words:
        return
    is_total = cell.measure in facts.registry.measures and has_share(facts.registry, cell.measure)
    is_divisor = per.meaning in inputs[1:] or stem(per.word) in own or (not inputs and "THING" in per.tags)
    if is_total or not is_divisor:
        raise Unfounded(f"is given per {per.text}, but is the figure for {cell.heading.label}.")


def _check_base(claim: Claim, cell: Cell, own: set[str], facts: Facts) -> None:
    """A share is of the total, so it isn't "18% of the North's orders" where the North is one row among others."""
    base, entry = claim.find("part_of"), facts.registry.measures.get(cell.measure)
    if base and entry and cell.heading.unit == "%" and not cell.heading.is_change:
        is_own = base.meaning in (cell.measure, *facts.inputs(cell.measure)) or set(stems(base.text)) <= own
        is_named = any(m.meaning == cell.measure and m in claim.words for m in claim.measures)
        if [base.meaning] == facts.inputs(cell.measure)[:1] and len(facts.inputs(cell.measure)) == 2:
            raise Unfounded(f"is given as a share of {base.text}, but is the {cell.heading.label}.")
        if not (is_own or is_named) and facts.registry.measures[base.meaning].unit:
            raise Unfounded(f"is given as a part of {base.text}, and {cell.heading.label} is none.")
    if cell.heading.suffix != "share" or not claim.find("of_a_whole"):
        return
    if base and base.meaning != cell.measure:
        raise Unfounded(f"is given as a share of {base.text}, but is the {cell.heading.label}.")
    if (owner := claim.find("own_base")) and cell.key:
        raise Unfounded(f"is given as a share of {owner.text} own figure, but is one of the total.")
    if (value := claim.find("predicated")) and value.meaning[0] not in facts.query.by:
        raise Unfounded(f"is given as the part that is {value.text}, but all of the result is.")
    rows = [said[0] for name, said in claim.names.items() if len(set(facts.result.columns.get(name, ()))) > 1]
    later = [name for name in rows if name in claim.clause and not claim.precedes(name)]
    if later and (len(later) < len(rows) or claim.find("named_base") in later):
        raise Unfounded(f"is given as a share within {later[0].text}, but is one of the total.")


def _check_sum(claim: Claim, cell: Cell, facts: Facts) -> None:
    """An average is no total, and a snapshot is neither a sum over time nor the level at a period's start."""
    entry = facts.registry.measures.get(cell.measure)
    is_average = not {"averag", "median"}.isdisjoint(stems(cell.heading.label))
    if (word := claim.find("summed")) and is_average:
        raise Unfounded(f"follows “{word.text}”, but is the figure for {cell.heading.label}.")
    if (word := claim.find("not_closing")) and entry and entry.over_time and not cell.is_earlier:
        raise Unfounded(f"follows “{word.text}”, but is a level at the end of the period.")


def _check_count(claim: Claim, cell: Cell) -> None:
    """ "5 penalties" are a count, where "penalties of 5" may be money."""
    noun = claim.find("number_of")
    if noun and noun.meaning == cell.measure and is_currency(cell.heading.unit):
        raise Unfounded(f"is given as a number of {noun.text}, but is in {cell.heading.unit}.")


def _check_day(claim: Claim) -> None:
    """A week goes by its first day, but didn't happen "on" that day."""
    for day in (mention for mention in claim.names.get("week", ()) if mention in claim.words):
        if claim.find("on_the_day", day) and not any(day.meaning.first.reach):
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
    entry = facts.registry.measures.get(cell.measure)
    is_extreme = claim.find("own_extreme", mention) and len(facts.query.by) < 2
    # "Minutes to resolve" are no minutes to reply.
    is_rival = mention.kind == "measure" and mention.meaning != cell.measure
    others = facts.columns.get(mention.meaning, {}) if is_rival else {}
    is_named = any(m.meaning == cell.measure and not m.is_weak for m in of_kind(claim.clause, "measure"))
    is_timed = cell.heading.unit in TIME_UNITS and any(heading.unit in TIME_UNITS for heading in others.values())
    if claim.find("other_statistic", mention) or is_extreme or (is_timed and not is_named):
        return f"is the figure for {cell.heading.label}"
    return "is a level at the end of the period" if claim.find("action", mention) and entry and entry.over_time else ""


def _other_rows(mention: Mention, claim: Claim, cell: Cell, facts: Facts) -> str:
    start = facts.query.start
    is_of_several = bool(cell.key) and any(len(said) > 1 for said in claim.names.values())
    if claim.find("each_one", mention) and not is_of_several:
        return "isn't the figure for each of them"
    if claim.find("the_rest", mention) and not cell.key:
        return "is the total of all rows"
    starts = {facts.registry.calendar.first_day(start, year) for year in _YEARS} if start else {None}
    return "the result doesn't start with the year" if "<this year>" in mention.tags and start not in starts else ""
