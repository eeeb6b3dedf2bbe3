"""No word beside a figure may make it a figure of something else: another row, a target, an average, a part."""

from workbench.language.checking.claims import ARTICLES, Claim, is_attached
from workbench.language.checking.context import Context
from workbench.language.checking.facts import Facts, Unfounded
from workbench.language.checking.figures import Cell
from workbench.language.checking.lexicon import COPULAS, NARROWING, PREPOSITIONS, REPORTING, is_verb, stem, words_of
from workbench.language.checking.mentions import Mention, Sentence, beside, of_kind
from workbench.query.terms import has_share

_SUBJECTS = ("we", "which", "that", "who", "and", "also", "still", "only", "have", "has", "had")


def check_words(claim: Claim, cell: Cell | None, sentence: Sentence, context: Context, facts: Facts) -> None:
    measures = [cell.measure] if cell else [m.meaning for m in claim.measures]
    # A dimension's own words add nothing, as in "Single rooms" for the room type Single.
    groups = [*facts.query.by, *facts.query.where]
    own = {word for name in (*measures, *groups) for word in words_of(facts.registry, name)}
    described = own | {word for measure in facts.columns for word in words_of(facts.registry, measure)}
    has_names = any(m in claim.words for said in claim.names.values() for m in said)
    # With several results, a name elsewhere in the sentence may be one that only another result knows.
    elsewhere = [] if has_names else [m for m in of_kind(sentence, "stranger") if m.text[0].isupper()]
    for mention in (*claim.words, *elsewhere, *context.doubts):
        if mention.kind in ("stranger", "filler", "average", "adverb", "unfounded") and stem(mention.word) in (
            own if mention in claim.clause else described
        ):
            continue
        if _is_unknown(mention, claim):
            raise Unfounded(f"stands beside “{mention.text}”, which the result says nothing of.")
        if cell and (problem := _objection(mention, claim, cell, facts)):
            raise Unfounded(f"stands beside “{mention.text}”, {problem}.")


def _is_unknown(mention: Mention, claim: Claim) -> bool:
    clause = next((clause for clause in claim.clauses if mention in clause), None)
    if mention.kind == "filler":
        return clause is claim.clause and _narrows(mention, claim.clause)
    if mention.kind != "stranger" or not clause or not mention.text.islower() or stem(mention.word) in NARROWING:
        return mention.kind in ("stranger", "unfounded")
    return not (_is_plain_verb(mention, claim) if clause is claim.clause else _is_comment(mention, clause))


def _narrows(mention: Mention, clause: Sentence) -> bool:
    """Everyday words can pick out a part: "paid orders", "large orders", "5 orders were closed", "5 lines"."""
    at, word = clause.index(mention), mention.word
    before, after = beside(clause, at, -1), beside(clause, at, 1)
    if before.kind == "figure" and stem(word) in NARROWING and word.endswith("s"):
        return True
    is_modifier = after.kind == "measure" and not (
        before.kind in ("value", "pronoun", "dimension") or before.word in _SUBJECTS
    )
    is_passive = before.word in COPULAS and beside(clause, at, -1, COPULAS).kind == "measure" and after.word != "at"
    is_part = stem(word) in NARROWING or (is_verb(word) and stem(word) not in REPORTING)
    return is_part and (is_modifier or (is_passive and any(m.kind == "figure" for m in clause[:at])))


def _is_plain_verb(mention: Mention, claim: Claim) -> bool:
    """As "garnered" is in "Verde garnered 5 clicks". Before "to" or "by", an unknown verb would be a direction."""
    before = beside(claim.clause, claim.clause.index(mention), -1)
    is_active = before.kind in ("value", "pronoun", "dimension", "period") or before.word in _SUBJECTS
    is_counted = (
        claim.beside(1, ("of", "in")).kind == "measure"
        or beside(claim.clause, claim.clause.index(mention), 1, ARTICLES).kind == "measure"
    )
    is_direct = claim.beside(-1) is mention or (claim.beside(-1).word == "of" and is_counted)
    return mention.word.endswith("ed") and is_active and is_direct and is_counted


def _is_comment(mention: Mention, clause: Sentence) -> bool:
    """An unknown word is harmless in a clause of its own, where it can't be a name or narrow a measure.

    So "which reflects the squeeze" passes, and "for email", "email was busy" and "it was email" don't.
    """
    words = [m for m in clause if m.kind not in ("pause", "joint")]
    at = words.index(mention)
    before, after = beside(words, at, -1, ("the", "our")), beside(words, at, 1)
    is_verb_form = mention.word.endswith(("ed", "ing", "ly")) or (clause[0].word == "which" and at == 0)
    is_name = before.kind in ("edge", "dimension") or before.word in (*COPULAS, "only", *PREPOSITIONS)
    is_apart = len(words) > 2 and not is_attached(clause)
    return is_apart and after.kind not in ("measure", "dimension") and (is_verb_form or not is_name)


def _objection(mention: Mention, claim: Claim, cell: Cell, facts: Facts) -> str:
    kind, meaning = mention.kind, mention.meaning
    if kind == "negation" or (kind, meaning) == ("hedge", "short"):
        return "so it isn't given as the figure"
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
    if kind in ("each", "adverb") and meaning not in cell.key:
        step = facts.step(cell.key)
        is_period = (cell.heading.is_change and meaning in ("year", step)) or (kind == "adverb" and meaning == step)
        return "" if is_period else "but isn't the figure for one of them"
    is_other_rows = (kind == "all" and meaning in cell.key) or (kind == "some" and not cell.key)
    return "but covers other rows" if is_other_rows and mention in claim.clause and not is_ranked else ""
