"""The rows that a figure may be given for, each with how unlikely it is.

A figure takes the names among its own words. What they leave unsaid, it takes from the figure before it, then from the
sentence before, then from the headings above.
"""

from collections.abc import Iterator
from itertools import takewhile

from workbench.language.checking.claims import Claim, Names, is_attached
from workbench.language.checking.context import Context, names_in
from workbench.language.checking.dating import as_day
from workbench.language.checking.facts import Facts
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.checking.sequences import in_turn

_FIGURES_AHEAD = 6


def row_choices(claim: Claim, context: Context, facts: Facts) -> Iterator[tuple[int, Names]]:
    own, turn = own_names(claim, facts), in_turn(claim, context, facts)
    unsaid = _unsaid(claim, context, facts)
    totals = [m for m in of_kind(claim.attached, "total", "all") if not is_base(m, claim)]
    if _is_of_all_rows(claim, totals):
        has_pronoun = any(not claim.find("dummy", m) for m in of_kind(claim.clause, "pronoun"))
        has_pronoun &= all(len(said) == 1 for name, said in context.listed.items() if name in facts.query.by)
        kept = context.subject if has_pronoun else {} if any(m.meaning != "sum" for m in totals) else context.standing
        unsaid = _without_rows(unsaid, facts) | kept
    spanned = {m.meaning for m in totals}
    # "For the full year" leaves no month in force.
    is_longer = any(m.meaning != facts.grain and m.meaning == facts.step({}) for m in of_kind(claim.attached, "whole"))
    if is_longer or any(facts.is_selection(mention.meaning, "") for mention in own.get("", ())):
        spanned.update(facts.query.grains)
    names = {name: said for name, said in unsaid.items() if name not in spanned} | own | turn
    yield 0, names
    if facts.grain and facts.is_whole and facts.grain not in own and (verb := claim.find("at_one_end")):
        days = facts.days
        yield from (
            (0, names | {facts.grain: [as_day(verb, day)]})
            for day in days[:: 1 if "<earliest>" in verb.tags else -1][:1]
        )
    # "Totalled" after a sentence about one row may be about that row, or about all of them.
    if totals and not (claim.earlier or own or context.standing.keys() & set(facts.query.by)):
        yield 0, _without_rows(names, facts)
    # The rest count only if that row is another figure's, or isn't enough to find a figure.
    fixed = names_in(claim.clause, facts).keys() if len(claim.series) < 2 or claim is claim.series[0] else own.keys()
    for name, said in (context.subject | context.listed | names_in(claim.sentence, facts)).items():
        if name in facts.query.by and name not in fixed and not (totals or claim.find("part_before")):
            yield from ((1, names | {name: [mention]}) for mention in said)
    if claim.earlier and claim.find("may_be_whole") and not own.keys() & set(facts.query.by):
        yield 2, _without_rows(names, facts)


def own_names(claim: Claim, facts: Facts) -> Names:
    if claim.own_names is None:
        claim.own_names = _own_names(claim, facts)
    return claim.own_names


def _own_names(claim: Claim, facts: Facts) -> Names:
    """A total takes no row from another clause, unless that opens the sentence: "For Verde, total spend was 5"."""
    is_total = any(m.meaning != "joint" and not is_base(m, claim) for m in of_kind(claim.clause, "total", "all"))
    names: Names = {}
    for clause in claim.nearby if claim.figure else [claim.words]:
        opens = claim.precedes(clause[0]) and (is_attached(clause) or claim.clause[0].meaning == "colon")
        opens &= claim.clause[0].kind != "comparison"
        if clause is claim.clause or opens or not is_total:
            names = names_in([m for m in clause if not _is_beside_the_point(m, claim, facts)], facts) | names
    return names_in(list(takewhile(lambda m: "<break>" not in m.tags, claim.sequel)), facts) | names


def _is_beside_the_point(mention: Mention, claim: Claim, facts: Facts) -> bool:
    """The dates in "5% of the March to May total", and the second name in "Verde was behind Pure, with 5"."""
    if mention.kind == "period" and is_base(mention, claim) and facts.is_selection(mention.meaning, ""):
        return True
    if claim.find("part_before") and claim.find("said_of_the_part", mention):
        return True
    if claim.find("placed_behind", mention) or any(
        claim.find("ranked_after", rank) is mention for rank in of_kind(claim.words, "rank")
    ):
        return True
    return not claim.earlier and len(claim.series) < 2 and bool(claim.find("rival", mention))


def is_base(mention: Mention, claim: Claim) -> bool:
    return bool(claim.find("of_a_whole")) and mention in claim.clause and not claim.precedes(mention)


def _is_of_all_rows(claim: Claim, totals: Sentence) -> bool:
    previous = claim.earlier[-1] if claim.earlier else None
    noun = claim.find("counts")
    is_other_measure = previous and noun and noun.meaning not in (m.meaning for m in previous.measures)
    # "3 refunds out of 5 orders" may be one row's orders.
    is_whole = claim.find("whole") and not (claim.find("out_of") and is_other_measure)
    is_sum = previous and not of_kind(claim.words, "measure", "window") and any(m.meaning == "sum" for m in totals)
    is_sum = is_sum or (not previous and any(claim.find("grand", m) for m in totals))
    return bool(is_whole or is_sum) or any(m.meaning in ("all", "company", "joint") for m in totals)


def _without_rows(names: Names, facts: Facts) -> Names:
    return {name: said for name, said in names.items() if name not in facts.query.by}


def _unsaid(claim: Claim, context: Context, facts: Facts) -> Names:
    trailing = {} if claim.find("setting") else _trailing(claim, facts)
    if claim.earlier:
        # Names that follow a later figure outrank the sentence before, but mostly not the figure before.
        left = _left_by(claim.earlier[-1], claim, context, facts)
        return left | trailing if _shares_its_names(claim) else trailing | left
    return _carried(claim, context) | trailing


def _carried(first: Claim, context: Context) -> Names:
    if first.find("each_of_them", first.sentence[0]):
        return context.standing | context.subject | context.listed
    if any(not first.find("dummy", m) for m in of_kind(first.sentence, "pronoun")):
        is_span = any(m.meaning == "period" for m in of_kind(first.sentence, "pronoun"))
        spanned = {name for name, said in context.listed.items() if is_span and len(said) > 1}
        return context.standing | {name: said for name, said in context.subject.items() if name not in spanned}
    # A superlative picks its own row, whatever the sentence before was about.
    return context.standing if of_kind(first.words, "rank") else context.standing | context.recent


def _left_by(previous: Claim, claim: Claim, context: Context, facts: Facts) -> Names:
    """In "5 in April, from 3 in March, as refunds rose to 2", the refunds are April's."""
    opened = {name: said for name, said in previous.names.items() if said[0] not in previous.words}
    own = {name: said for name, said in previous.names.items() if name not in opened and previous.precedes(said[0])}
    if claim.is_ranging and of_kind(previous.words, "span"):
        return opened | own
    if claim in previous.series or claim.find("relative") or claim.find("second_total"):
        return previous.names
    if len(previous.series) > 1:
        return previous.series[0].names
    is_resuming = claim.find("resumes") or claim.find("change") or claim.is_written("SIGNED")
    is_passing = is_resuming and any(map(previous.find, ("start", "against", "earlier_itself")))
    if previous.earlier and (previous.find("whole") or previous.find("part_before") or is_passing):
        return _left_by(previous.earlier[-1], claim, context, facts)
    return previous.names


def _shares_its_names(claim: Claim) -> bool:
    """As in "then rose 3 to 8 in May" and "against 3 and 8% in May", where May is both figures' month."""
    is_pair = (
        (claim.opening.meaning == "against" or claim.find("start"))
        and claim.later[:1]
        and claim.later[0].find("listed")
    )
    return bool(is_pair or (claim.find("leads_to") and not claim.find("start")))


def _trailing(claim: Claim, facts: Facts) -> Names:
    """In "spend was 5 and OTIF 90% in March", March is both figures' month."""
    is_fronted = claim.find("fronted")
    for later in claim.later[:_FIGURES_AHEAD]:
        is_aside = any(map(later.find, ("bracketed", "end", "part_before"))) or of_kind(later.words, "direction")
        is_apart = any("<apart>" in m.tags for m in later.words[:2]) or later.find("those") or later.find("start")
        if is_apart or (_is_parallel(claim, later) and not (is_aside or is_fronted)):
            break
        of_the_part = names_in([m for m in later.words if later.find("said_of_the_part", m)], facts)
        if names := of_the_part or own_names(later, facts):
            is_after = not any(m in later.words and later.precedes(m) for said in names.values() for m in said)
            return names if is_after or is_fronted or later.find("part_before") else {}
    return {}


def _is_parallel(claim: Claim, later: Claim) -> bool:
    """Whether a later figure is of the same measure, and so of another row."""
    measures, later_measures = ({m.meaning for m in of_kind(c.words, "measure")} for c in (claim, later))
    return later_measures <= measures and later not in claim.series and later.unit in ("", claim.unit)
