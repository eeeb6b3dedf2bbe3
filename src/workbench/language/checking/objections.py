"""No word beside a figure may make it a figure of something else: another row, a target, an average, a part."""

from workbench.language.checking.claims import Claim, is_attached
from workbench.language.checking.context import Context
from workbench.language.checking.facts import Cell, Facts, Unfounded
from workbench.language.checking.lexicon import PEOPLE, stem, stems, words_of
from workbench.language.checking.lookalikes import check_lookalikes
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.strangers import is_telling
from workbench.query.terms import has_share


def check_words(claim: Claim, cell: Cell | None, context: Context, facts: Facts) -> None:
    measures = [cell.measure] if cell else [m.meaning for m in claim.measures]
    # A dimension's own words add nothing, as in "Single rooms" for the room type Single.
    groups = [*facts.query.by, *facts.query.where]
    own = {word for name in (*measures, *groups) for word in words_of(facts.registry, name)}
    is_snapshot = any(entry and entry.over_time for entry in map(facts.registry.measures.get, measures))
    own |= set(stems("closing")) if is_snapshot else set()
    own |= PEOPLE if own & PEOPLE else set()
    described = own | {word for measure in facts.columns for word in words_of(facts.registry, measure)}
    if cell:
        check_lookalikes(claim, cell, own, facts)
    has_names = any(m in claim.words for said in claim.names.values() for m in said)
    # With several results, a name elsewhere in the sentence may be one that only another result knows.
    elsewhere = [] if has_names else [m for m in of_kind(claim.sentence, "stranger") if m.text[0].isupper()]
    elsewhere = [m for m in elsewhere if m not in claim.words and (claim.find("name", m) or not m.is_weak)]
    for mention in (*claim.words, *elsewhere, *context.doubts):
        if mention.kind in ("stranger", "filler", "average", "adverb", "unfounded") and stem(mention.word) in (
            own if mention in claim.clause else described
        ):
            continue
        if mention.kind == "unfounded" or (
            mention.kind in ("stranger", "filler") and is_telling(mention, claim, facts)
        ):
            raise Unfounded(f"stands beside “{mention.text}”, which the result says nothing of.")
        if cell and (problem := _objection(mention, claim, cell, facts)):
            raise Unfounded(f"stands beside “{mention.text}”, {problem}.")


def _governs(mention: Mention, claim: Claim) -> bool:
    """Whether a word such as "not" or "will" is about the figure, and not about a statement beside it."""
    stands_alone = not is_attached(claim.clause) and len(claim.clause) > 2
    is_before = mention.at < claim.clause[0].at
    return mention in claim.clause or mention not in claim.words or (is_before and not stands_alone)


def _restates(mention: Mention, claim: Claim, facts: Facts) -> bool:
    """Whether words such as "all of our hotels" are about the rows, within the filters that are named."""
    following = of_kind(claim.sentence[claim.sentence.index(mention) :][:5], "dimension")
    if following:
        return all(kept.dimension != following[0].meaning for kept in facts.filters)
    return "<regardless>" not in mention.tags and all(
        kept.dimension in claim.names for kept in facts.filters if not kept.exclude
    )


def _objection(mention: Mention, claim: Claim, cell: Cell, facts: Facts) -> str:
    kind, meaning = mention.kind, mention.meaning
    if kind in ("negation", "modal") or (kind, meaning) == ("hedge", "short"):
        return "so it isn't given as the figure" if _governs(mention, claim) else ""
    if (
        facts.filters
        and mention in claim.words
        and claim.find("everything", mention)
        and not _restates(mention, claim, facts)
    ):
        return "but the result is filtered"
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
    is_own_average = kind == "average" and not any(other.find("averaged") is mention for other in claim.later)
    if is_own_average and cell.measure in facts.registry.measures and has_share(facts.registry, cell.measure):
        return f"but {cell.heading.label} is no average"
    if kind == "average" and "median" in words_of(facts.registry, cell.measure) and mention.word != "typical":
        return f"but the result has only {cell.heading.label}"
    if mention in claim.clause and claim.find("own_unit", mention):
        return f"which isn't the unit of {cell.heading.label}"
    if (kind, meaning) == ("whole", "year") and cell.heading.suffix.startswith("year_change"):
        return ""
    if kind == "whole" and mention in claim.attached and not is_ranked and not facts.is_within(meaning, cell.key):
        return "but covers another period"
    if kind in ("each", "adverb") and meaning not in cell.key:
        step = facts.step(cell.key)
        is_period = (cell.heading.is_change and meaning in ("year", step)) or meaning == step
        return "" if is_period else "but isn't the figure for one of them"
    is_other_rows = (kind == "all" and meaning in cell.key) or (kind == "some" and not cell.key)
    return "but covers other rows" if is_other_rows and mention in claim.attached and not is_ranked else ""
