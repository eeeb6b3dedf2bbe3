"""Checks a whole text against one result, sentence by sentence."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import MAXYEAR

from workbench.language.checking.claims import split
from workbench.language.checking.context import Context, following
from workbench.language.checking.facts import Cell, Facts, Unclear, Unfounded
from workbench.language.checking.figures import Lookup
from workbench.language.checking.layout import ITEM, PARAGRAPH, TITLE, Passage, passages
from workbench.language.checking.lexicon import Lexicon
from workbench.language.checking.measures import measure_choices, topics
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.objections import check_words
from workbench.language.checking.ordering import out_of_order
from workbench.language.checking.remarks import Cells, Remark, remarks
from workbench.language.checking.restating import settle
from workbench.language.checking.rows import row_choices
from workbench.language.checking.starts import check_starts
from workbench.language.checking.strays import check_strays
from workbench.language.checking.thresholds import check_threshold
from workbench.language.checking.verdict import Failure
from workbench.query import Result

SENTENCE_WORDS, SENTENCE_CLAIMS = 400, 50
_CLAIMS = ("figure", "rank", "comparison", "direction")
# For the place of each number or word that was checked, its failure, or None if it holds.
Findings = dict[int, Failure | None]


def judge(text: str, result: Result) -> Findings:
    facts = Facts(result)
    findings: Findings = {}
    read = list(passages(text, Lexicon(result, {*facts.columns, *facts.deciding}, text)))
    last = Context(is_yearly=any(_looks_back_a_year(m, facts) for p in read for words in p.sentences for m in words))
    # The headings and lead-ins in force, each with its depth.
    leads = [(0, replace(last))]
    for passage in read:
        is_introduced = leads[-1][0] == passage.depth == PARAGRAPH and leads[-1][1] is last and not passage.is_lead
        # Lines such as "Brand: Pure" and "Period: May" all hold.
        is_introduced |= leads[-1][0] == passage.depth == TITLE and leads[-1][1] is last and ":" in passage.text[:-1]
        while leads[-1][0] >= passage.depth and not is_introduced:
            leads.pop()
        context = leads[-1][1]
        # "Closed tickets:" only says whose figures the items are.
        is_moot = last.has_figures and all("THING" in m.tags and "HELD" not in m.tags for m in context.measures)
        if passage.depth == PARAGRAPH or not context.measures or is_moot:
            above = context if context.measures and not is_moot else last
            context = replace(context, measures=above.measures, has_figures=above.has_figures, subject=last.subject)
        last = _judge_passage(passage, context, facts, findings)
        if (order := context.order) and passage.depth >= ITEM and last.cells is not context.cells:
            leads[-1] = (leads[-1][0], replace(leads[-1][1], items=context.items + 1))
            if passage.is_lead and (problem := out_of_order(context.items + 1, context, last, facts)):
                findings[order.at] = findings.get(order.at) or Failure(order.text, problem, passage.text)
        # "Brand: Pure" in a list is also said of the items after it.
        if (
            passage.depth >= ITEM
            and not any(of_kind(sentence, "figure", "missing") for sentence in passage.sentences)
            and ":" in passage.text[:-1]
        ):
            leads[-1] = (leads[-1][0], replace(leads[-1][1], doubts=last.doubts, standing=last.standing))
        if passage.is_lead:
            leads.append((passage.depth, last))
    return findings


def _looks_back_a_year(mention: Mention, facts: Facts) -> bool:
    if mention.kind == "period":
        return int(mention.meaning.first.year or MAXYEAR) < (facts.query.end.year if facts.query.end else MAXYEAR)
    return bool(mention.meaning == "year")


def _judge_passage(passage: Passage, context: Context, facts: Facts, findings: Findings) -> Context:
    for words in passage.sentences:
        if len(words) > SENTENCE_WORDS or len(of_kind(words, *_CLAIMS)) > SENTENCE_CLAIMS:
            problem = f"is in a sentence of over {SENTENCE_WORDS} words, or {SENTENCE_CLAIMS} figures and comparisons."
            checked = [(mention, problem) for mention in of_kind(words, *_CLAIMS)]
        else:
            claims = split(settle(words, context.subject.get(facts.grain or "", []), facts))
            cells: Cells = dict.fromkeys(claims)
            checked = list(_check(cells, context, facts))
            is_lead = passage.is_lead and words is passage.sentences[-1]
            context = following(claims, topics(claims, is_lead=is_lead), context, facts, is_lead=is_lead)
            context = replace(context, cells=tuple(filter(None, cells.values())) or context.cells)
        for mention, problem in checked:
            failure = Failure(mention.text, problem, passage.text) if problem else None
            findings[mention.at] = findings.get(mention.at) or failure
    return context


def _check(cells: Cells, context: Context, facts: Facts) -> Iterator[tuple[Mention, str]]:
    """Each number and remark, with what is wrong with it, if anything. It fills in the claims' cells."""
    claims = list(cells)
    for mention in of_kind(claims[0].sentence, "quantity"):
        yield mention, "is a quantity that the result doesn't hold. Give the figures themselves."
    taken: list[Cell] = []
    failed = []
    for claim in claims:
        claim.measures = next((named for _, named in measure_choices(claim, context, facts) if named), [])
        claim.names = next(row_choices(claim, context, facts))[1]
        if not (figure := claim.figure):
            continue
        try:
            if (comparison := claim.find("limit")) and (
                facts.query.having
                or not (
                    comparison.meaning == "flat" or claim.find("named_limit" if claim.earlier else "certain_figure")
                )
            ):
                check_threshold(claim, figure.meaning, comparison, facts)
            else:
                taken.append(Lookup(claim, figure.meaning, taken, context, facts).cell())
                cells[claim] = taken[-1]
            check_words(claim, cells[claim], context, facts)
            yield figure, ""
        except Unfounded as problem:
            failed.append(claim)
            yield figure, str(problem)
    yield from check_starts(cells, facts)
    yield from () if failed else check_strays(claims[0].sentence, facts)
    for remark in (
        remark for claim in claims if claim not in failed for remark in remarks(claim, cells, facts, context.cells)
    ):
        try:
            remark.check()
            yield remark.word, ""
        except Unfounded as problem:
            if _is_asserted(remark, problem):
                yield remark.word, str(problem)


def _is_asserted(remark: Remark, problem: Unfounded) -> bool:
    """Beside a figure, a remark must be borne out. Elsewhere it fails if it is plainly about the result, and wrong."""
    has_measure = any(m.meaning in remark.facts.columns for m in of_kind(remark.clause, "measure"))
    has_figure = remark.cells[remark.claim] is not None
    has_row = of_kind(remark.claim.words if remark.word.kind == "missing" else remark.clause, "value", "each")
    has_measure |= bool(remark.recalled and remark.claim.find("said_of_it", remark.word))
    has_figure |= bool(of_kind(remark.claim.sentence, "tally"))
    is_about = has_figure or has_measure or bool(has_row) or remark.word.kind == "comparison"
    is_misnamed = remark.word.kind == "rank" and any(m.text[0].isupper() for m in of_kind(remark.clause, "stranger"))
    return is_about and (is_misnamed or has_figure or not isinstance(problem, Unclear))
