"""Checks a whole text against one result, sentence by sentence."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.language.checking.claims import Claim, Context, following, is_attached, read_claims
from workbench.language.checking.facts import Facts, Unclear, Unfounded
from workbench.language.checking.figures import Cell, find_cell
from workbench.language.checking.layout import ITEM, PARAGRAPH, Passage, passages
from workbench.language.checking.lexicon import PREPOSITIONS, Lexicon, stem, words_of
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.remarks import check_remark, check_threshold, remarks, threshold
from workbench.language.checking.restating import Sentence, beside, settle
from workbench.language.checking.verdict import Failure
from workbench.query import Result
from workbench.query.terms import has_share

# For the place of each number or word that was checked, its failure, or None if it holds.
Findings = dict[int, Failure | None]


def judge(text: str, result: Result) -> Findings:
    facts = Facts(result)
    lexicon = Lexicon(result, {*facts.columns, *facts.deciding}, text)
    findings: Findings = {}
    leads: list[tuple[int, Context]] = [(0, Context())]
    last = Context()
    for passage in passages(text, lexicon):
        while leads[-1][0] >= passage.depth and not (
            leads[-1][0] == PARAGRAPH == passage.depth and last is leads[-1][1] and not passage.is_lead
        ):
            leads.pop()
        context = leads[-1][1]
        if passage.depth == PARAGRAPH or not context.measures:
            context = replace(context, measures=context.measures or last.measures, subject=last.subject)
        for at, sentence in enumerate(passage.sentences):
            sentence = settle(sentence, facts)
            claims = read_claims(sentence, context, facts)
            for mention, problem in _check(claims, sentence, context, facts):
                findings[mention.at] = findings.get(mention.at) or _failure(mention, problem, passage)
            is_lead = (passage.is_lead or passage.depth >= ITEM) and at == len(passage.sentences) - 1
            context = following(claims, sentence, context, facts, is_lead=is_lead)
        last = context
        if passage.is_lead or passage.depth >= ITEM:
            leads.append((passage.depth, context))
    return findings


def _failure(mention: Mention, problem: str, passage: Passage) -> Failure | None:
    return Failure(mention.text, problem, passage.text) if problem else None


def _check(claims: list[Claim], sentence: Sentence, context: Context, facts: Facts) -> Iterator[tuple[Mention, str]]:
    for mention in of_kind(sentence, "quantity"):
        yield mention, "is a quantity that the result doesn't hold. Give the figures themselves."
    cells: dict[Claim, Cell | None] = dict.fromkeys(claims)
    previous = None
    for claim in (claim for claim in claims if claim.figure):
        assert claim.figure
        try:
            if comparison := threshold(claim):
                check_threshold(claim, comparison, sentence, facts)
            else:
                previous = cells[claim] = find_cell(claim, previous, facts)
            _check_words(claim, cells[claim], sentence, context, facts)
            yield claim.figure, ""
        except Unfounded as problem:
            cells[claim] = None
            yield claim.figure, str(problem)
    for claim in claims:
        # A figure that fails has been reported, and what is said of it adds nothing.
        if claim.figure and not cells[claim] and not threshold(claim):
            continue
        for mention, clause in remarks(claim):
            try:
                check_remark(mention, clause, claim, cells, facts)
                yield mention, ""
            except Unfounded as problem:
                if cells[claim] or _is_asserted(problem, mention, clause, facts):
                    yield mention, str(problem)


def _is_asserted(problem: Unfounded, mention: Mention, clause: Sentence, facts: Facts) -> bool:
    """Away from a figure, a remark fails only if it is plainly about the result and plainly unfounded."""
    is_about = any(m.meaning in facts.columns for m in of_kind(clause, "measure")) or bool(of_kind(clause, "value"))
    is_misnamed = mention.kind == "rank" and any(m.text[0].isupper() for m in of_kind(clause, "stranger"))
    return (is_about or mention.kind == "comparison") and (is_misnamed or not isinstance(problem, Unclear))


def _check_words(claim: Claim, cell: Cell | None, sentence: Sentence, context: Context, facts: Facts) -> None:
    """No word beside a figure may make it a figure of something else."""
    measures = [cell.measure] if cell else [m.meaning for m in claim.measures]
    own = {word for measure in measures for word in words_of(facts.registry, measure)}
    described = {word for measure in facts.columns for word in words_of(facts.registry, measure)}
    has_names = any(m in claim.words for said in claim.names.values() for m in said)
    # With several results, a name elsewhere in the sentence may be one that only another result knows.
    elsewhere = [] if has_names else [m for m in of_kind(sentence, "stranger") if m.text[0].isupper()]
    for mention in (*claim.words, *elsewhere, *context.doubts):
        if mention.kind == "stranger" and _is_comment(mention, claim):
            continue
        known = own if mention in claim.clause else described
        if stem(mention.word) not in known and (problem := _objection(mention, claim, cell, facts)):
            raise Unfounded(problem)


def _is_comment(mention: Mention, claim: Claim) -> bool:
    """An unknown word is harmless in a clause of its own, where it can't be a name or narrow a measure.

    So "which reflects the squeeze" passes, and "for email", "email was busy" and "it was email" don't.
    """
    clause = next((clause for clause in claim.clauses if mention in clause), None)
    if not clause or clause is claim.clause or not mention.text.islower() or is_attached(clause):
        return False
    words = [m for m in clause if m.kind not in ("pause", "joint")]
    at = words.index(mention)
    before, after = beside(words, at, -1, ("the", "our")), beside(words, at, 1)
    is_verb = mention.word.endswith(("ed", "ing", "ly")) or (clause[0].word == "which" and at == 0)
    is_named = before.kind in ("edge", "dimension") or before.word in (
        "was",
        "were",
        "is",
        "are",
        "only",
        *PREPOSITIONS,
    )
    return len(words) > 2 and after.kind not in ("measure", "dimension") and (is_verb or not is_named)


def _objection(mention: Mention, claim: Claim, cell: Cell | None, facts: Facts) -> str:
    kind, meaning, said = mention.kind, mention.meaning, f"“{mention.text}”"
    if kind in ("stranger", "unfounded"):
        return f"stands beside {said}, which the result says nothing of."
    if not cell:
        return ""
    if kind == "negation" or (kind, meaning) == ("hedge", "short"):
        return f"stands beside {said}, so it isn't given as the figure."
    is_near = mention not in claim.words or mention in claim.clause or not of_kind(claim.words, "rank", "comparison")
    if kind == "average" and is_near:
        is_amount = cell.measure in facts.registry.measures and has_share(facts.registry, cell.measure)
        return f"is given as an average, which {cell.heading.label} isn't." if is_amount else ""
    if kind in ("each", "adverb") and meaning not in cell.key and is_near:
        is_step = cell.heading.is_change and meaning in ("year", facts.step(cell.key))
        is_span = kind == "adverb" and meaning == facts.step(cell.key)
        return "" if is_step or is_span else f"stands beside {said}, but isn't the figure for one of them."
    is_wide = (kind == "all" and any(f.dimension == meaning for f in facts.filters)) or (
        meaning == "company" and kind == "total" and facts.filters
    )
    if is_wide and not (kind == "all" and mention.word.startswith("across") and meaning in facts.query.by):
        return f"stands beside {said}, but the result is filtered."
    is_whole = (kind == "all" and meaning in cell.key) or (kind == "some" and not cell.key and mention in claim.clause)
    if is_whole and mention in claim.clause and not of_kind(claim.words, "rank"):
        return f"stands beside {said}, but covers other rows than those."
    return ""
