"""No word beside a figure may make it a figure of something else: another row, a target, an average, a part."""

from itertools import pairwise

from workbench.language.checking.claims import ARTICLES, Claim, is_attached
from workbench.language.checking.context import Context
from workbench.language.checking.facts import Facts, Unfounded
from workbench.language.checking.figures import Cell
from workbench.language.checking.lexicon import COPULAS, DOERS, HEADS, PEOPLE, PREPOSITIONS, stem, stems, words_of
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.checking.strangers import is_name, is_telling
from workbench.present.figures import is_currency
from workbench.query.terms import has_share

_JOINING = {*ARTICLES, *COPULAS, *PREPOSITIONS, "s", "our", "this", "that", "same"}


def check_words(claim: Claim, cell: Cell | None, sentence: Sentence, context: Context, facts: Facts) -> None:
    measures = [cell.measure] if cell else [m.meaning for m in claim.measures]
    # A dimension's own words add nothing, as in "Single rooms" for the room type Single.
    groups = [*facts.query.by, *facts.query.where]
    own = {word for name in (*measures, *groups) for word in words_of(facts.registry, name)}
    own |= PEOPLE if own & PEOPLE else set()
    described = own | {word for measure in facts.columns for word in words_of(facts.registry, measure)}
    if cell:
        _check_compounds(claim, cell, own)
        _check_base(claim, cell, facts)
    has_names = any(m in claim.words for said in claim.names.values() for m in said)
    # With several results, a name elsewhere in the sentence may be one that only another result knows.
    elsewhere = [] if has_names else [m for m in of_kind(sentence, "stranger") if m.text[0].isupper()]
    elsewhere = [m for m in elsewhere if m not in claim.words and (is_name(m, sentence) or not m.is_weak)]
    for mention in (*claim.words, *elsewhere, *context.doubts):
        if mention.kind in ("stranger", "filler", "average", "adverb", "unfounded") and stem(mention.word) in (
            own if mention in claim.clause else described
        ):
            continue
        if mention.kind == "unfounded" or (mention.kind in ("stranger", "filler") and is_telling(mention, claim)):
            raise Unfounded(f"stands beside “{mention.text}”, which the result says nothing of.")
        if cell and (problem := _objection(mention, claim, cell, facts)):
            raise Unfounded(f"stands beside “{mention.text}”, {problem}.")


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


def _check_base(claim: Claim, cell: Cell, facts: Facts) -> None:
    """A share is of the total, so it isn't "18% of the North's orders" where the North is one row among others."""
    if cell.heading.suffix != "share" or not claim.figure or claim.beside(1).word != "of":
        return
    rows = [said[0] for name, said in claim.names.items() if len(set(facts.result.columns.get(name, ()))) > 1]
    later = [name for name in rows if name in claim.clause and name.at > claim.figure.at]
    if later and (len(later) < len(rows) or claim.beside(1, ("of", "the", "all")) in later):
        raise Unfounded(f"is given as a share within {later[0].text}, but is one of the total.")


def _governs(mention: Mention, claim: Claim) -> bool:
    """Whether a word such as "not" or "will" is about the figure, and not about a statement beside it."""
    stands_alone = not is_attached(claim.clause) and len(claim.clause) > 2
    is_before = mention.at < claim.clause[0].at
    return mention in claim.clause or mention not in claim.words or (is_before and not stands_alone)


def _objection(mention: Mention, claim: Claim, cell: Cell, facts: Facts) -> str:
    kind, meaning = mention.kind, mention.meaning
    if kind in ("negation", "modal") or (kind, meaning) == ("hedge", "short"):
        return "so it isn't given as the figure" if _governs(mention, claim) else ""
    is_filtered = any(kept.dimension == meaning for kept in facts.filters)
    is_listing = mention.word.startswith("across") and meaning in facts.query.by
    if (kind == "all" and is_filtered and not is_listing) or (
        (kind, meaning) == ("total", "company") and facts.filters
    ):
        return "but the result is filtered"
    # In "5, the highest of any week", such words belong to the superlative.
    is_ranked = bool(of_kind(claim.words, "rank", "comparison"))
    if is_ranked and mention in claim.words and mention not in claim.clause:
        return ""
    if kind == "average" and cell.measure in facts.registry.measures and has_share(facts.registry, cell.measure):
        return f"but {cell.heading.label} is no average"
    if kind == "average" and "median" in words_of(facts.registry, cell.measure) and mention.word != "typical":
        return f"but the result has only {cell.heading.label}"
    is_counted = mention is claim.beside(1, ()) and claim.beside(1, (mention.word,)).kind != "measure"
    if kind == "dimension" and is_counted and claim.figure and not claim.figure.meaning.unit:
        return f"which isn't the unit of {cell.heading.label}"
    if kind == "whole" and mention in claim.attached and not is_ranked and not facts.is_within(meaning, cell.key):
        return "but covers another period"
    if kind in ("each", "adverb") and meaning not in cell.key:
        step = facts.step(cell.key)
        is_period = (cell.heading.is_change and meaning in ("year", step)) or meaning == step
        return "" if is_period else "but isn't the figure for one of them"
    is_other_rows = (kind == "all" and meaning in cell.key) or (kind == "some" and not cell.key)
    return "but covers other rows" if is_other_rows and mention in claim.clause and not is_ranked else ""
