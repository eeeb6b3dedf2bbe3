"""Checks the words that stand for a figure's measure, where they are less than its name."""

from itertools import pairwise

from workbench.language.checking.claims import Claim
from workbench.language.checking.context import Context
from workbench.language.checking.facts import Cell, Facts, Unfounded
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.checking.names import names_of, words_of
from workbench.language.checking.words import ALIKE, HEADS, VERBS, is_in_unit, is_time, stem, stems
from workbench.present.figures import is_currency


def check_naming(claim: Claim, cell: Cell, own: set[str], context: Context, facts: Facts) -> None:
    """`own` has the stems that the registry uses of the measure and its groups."""
    is_labelled = claim.clause[0].meaning == "colon"
    # The figure's clause, and as many before it as it takes to find a measure.
    last = next((at for at, clause in enumerate(claim.nearby) if of_kind(clause, "measure")), int(is_labelled))
    clauses = claim.nearby[: last + 1]
    ranking = [clause for clause in claim.nearby[last + 1 :] if of_kind(clause, "rank") and _has_it(clause, cell)]
    for first, head in (pair for clause in clauses + ranking for pair in pairwise(clause)):
        if _is_other_compound(first, head, claim, cell, facts):
            raise Unfounded(f"is given as “{first.text} {head.text}”, which the result doesn't have.")
    words = [mention for clause in clauses for mention in clause]
    if not any(m in words or m is claim.find("counts") for m in claim.measures if not m.is_weak):
        is_topic = any(m.meaning == cell.measure and not m.is_weak for m in _measures_before(claim, context))
        _check_unnamed(words, claim, cell, own, facts, is_topic=is_topic)


def _has_it(clause: Sentence, cell: Cell) -> bool:
    return any(mention.meaning == cell.measure for mention in of_kind(clause, "measure"))


def _measures_before(claim: Claim, context: Context) -> list[Mention]:
    return [*(m for other in claim.earlier for m in other.measures), *context.measures]


def _is_other_compound(first: Mention, head: Mention, claim: Claim, cell: Cell, facts: Facts) -> bool:
    """ "Rate" may stand for the click rate, but "conversion rate" and "handle time" are other measures."""
    is_column_title = head.at < 0 and head.word == "value"
    if (
        head.word not in HEADS
        or claim.find("as_a_verb", head)
        or is_column_title
        or (head.kind == "measure" and not head.is_weak)
    ):
        return False
    heading, own = facts.heading(cell.measure), words_of(facts.registry, cell.measure)
    is_own = first.meaning == cell.measure or own.issuperset(stems(first.text)) or "<doer>" in first.tags
    if first.kind != "measure":
        return (
            first.kind == "filler"
            and "<modifier>" in first.tags
            and not is_own
            and all(m.is_weak for m in claim.measures)
        )
    kind = "money" if is_currency(heading.unit) else "ratio" if heading.decimals else ""
    return not is_own or not (stem(head.word) in own or HEADS[head.word] == kind)


def _check_unnamed(words: Sentence, claim: Claim, cell: Cell, own: set[str], facts: Facts, *, is_topic: bool) -> None:
    """Where no name says what a figure is, no word may say otherwise, as "sold" does of 5 units in stock."""
    label = {word for name in names_of(facts.registry, cell.measure) for word in stems(name)} - set(map(stem, HEADS))
    is_guessed = all(m.is_weak and label.isdisjoint(stems(m.text)) for m in claim.measures)
    is_guessed &= not (is_topic or _has_its_own_unit(claim, facts))
    apt = {
        other
        for word in words_of(facts.registry, cell.measure)
        for other in (word, *ALIKE.get(word, ()), *VERBS.get(word, ()))
    }
    for mention in words if is_guessed else claim.clause:
        is_apt = (apt if "-ed" in mention.tags else apt | own).issuperset(stems(mention.text))
        if not is_apt and _is_loaded(mention, claim, facts.inputs(cell.measure), is_guessed=is_guessed):
            raise Unfounded(f"stands beside “{mention.text}”, with no word to say that it is {cell.heading.label}.")


def _has_its_own_unit(claim: Claim, facts: Facts) -> bool:
    """A unit such as MWh names the one measure that has it. Money, percentages and times could be of anything."""
    if not claim.is_written("FIGURE:unit") or claim.is_written("MONEY") or is_time(claim.unit):
        return False
    return sum(is_in_unit(claim.unit, entry.unit) for entry in facts.registry.measures.values()) == 1


def _is_loaded(mention: Mention, claim: Claim, inputs: list[str], *, is_guessed: bool) -> bool:
    if mention.kind == "measure":
        noun = claim.find("counts")
        if noun and "HELD" in noun.tags and {"<reporting>", "-ed"} <= mention.tags:
            return False
        if mention.meaning in inputs and any(map(claim.find, ("part_of", "share_of", "per"))):
            return False
        return "HELD" not in mention.tags and (
            "<incidental>" not in mention.tags or bool(claim.find("purpose", mention))
        )
    is_word = "<other>" in mention.tags and mention.word.isalpha() and "COMPANY" not in mention.tags
    is_harmless = (claim.find("plain", mention) or claim.find("ornament", mention)) and not claim.find("state", mention)
    return is_word and not is_harmless and bool(is_guessed or claim.find("dealing", mention))
