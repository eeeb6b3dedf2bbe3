"""No word beside a figure may make it a figure of something else: another row, a target, an average, a part."""

from itertools import takewhile

from workbench.language.checking.claims import Claim
from workbench.language.checking.context import Context
from workbench.language.checking.facts import Cell, Facts, Unfounded
from workbench.language.checking.grammar import objection_at
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.names import words_of
from workbench.language.checking.naming import check_naming
from workbench.language.checking.placing import placed
from workbench.language.checking.strangers import is_telling
from workbench.language.checking.words import PEOPLE, stem, stems


def check_words(claim: Claim, cell: Cell | None, context: Context, facts: Facts) -> None:
    """A threshold has no cell."""
    own = _own_words(claim, cell, facts)
    if cell:
        check_naming(claim, cell, own, context, facts)
        _check_base(claim, cell, facts)
        _check_objections(claim, cell, own, context, facts)
    described = own | {word for measure in facts.columns for word in words_of(facts.registry, measure)}
    for mention in of_kind(
        [*claim.words, *_names_elsewhere(claim), *context.doubts], "stranger", "filler", "unfounded"
    ):
        is_own = stem(mention.word) in (own if mention in claim.clause else described)
        if not is_own and (mention.kind == "unfounded" or is_telling(mention, claim, facts)):
            raise Unfounded(f"stands beside “{mention.text}”, which the result says nothing of.")


def _own_words(claim: Claim, cell: Cell | None, facts: Facts) -> set[str]:
    """The stems of the figure's measure, groups and row. They add nothing, as "rooms" doesn't in "Single rooms"."""
    measures = [cell.measure] if cell else [m.meaning for m in claim.measures]
    own = {word for name in (*measures, *facts.query.by, *facts.query.where) for word in words_of(facts.registry, name)}
    own |= {word for value in (cell.key.values() if cell else ()) if isinstance(value, str) for word in stems(value)}
    if any(entry and entry.over_time for entry in map(facts.registry.measures.get, measures)):
        own.update(stems("closing"))
    return own | PEOPLE if own & PEOPLE else own


def _names_elsewhere(claim: Claim) -> list[Mention]:
    """With several results, a name in another part of the sentence may be one that only another result knows."""
    if any(m in claim.words for said in claim.names.values() for m in said):
        return []
    strangers = (m for m in of_kind(claim.sentence, "stranger") if m.text[0].isupper() and m not in claim.words)
    return [m for m in strangers if claim.find("name", m) or not (m.is_weak or "-ly" in m.tags)]


def _check_objections(claim: Claim, cell: Cell, own: set[str], context: Context, facts: Facts) -> None:
    sequel = takewhile(lambda m: "<break>" not in m.tags, claim.sequel)
    said = [*claim.words, *(m for m in sequel if m not in claim.words)]
    for words in filter(None, (said, list(context.doubts))):
        tagged = placed(words, claim, cell, own, facts)
        for at, mention in enumerate(words):
            if reason := objection_at(tagged, at):
                role = facts.label(mention.meaning[0]) if mention.kind == "value" else ""
                reason = reason.format(
                    label=cell.heading.label, measure=facts.label(cell.measure), owner=cell.heading.owner, role=role
                )
                raise Unfounded(f"stands beside “{mention.text}”, but {reason}.")


def _is_part_of_another_table(claim: Claim, cell: Cell, facts: Facts) -> bool:
    is_part = claim.earlier and (claim.find("of_which") or claim.earlier[-1].find("out_of_these"))
    measures = [cell.measure, *(m.meaning for m in claim.earlier[-1].measures)] if is_part else []
    return len({entry.table for entry in map(facts.registry.measures.get, measures) if entry and entry.table}) > 1


def _check_base(claim: Claim, cell: Cell, facts: Facts) -> None:
    """With rows by region and channel, "18% of orders in the North" makes the North the base of a share."""
    setting = claim.earlier[0] if claim.earlier and claim.is_written("FIGURE:percent") and not cell.direction else None
    base = [cell.measure] if cell.heading.suffix == "share" else facts.inputs(cell.measure)[1:]
    if setting and setting.find("out_of_these") and base and not {m.meaning for m in setting.measures} <= {*base}:
        raise Unfounded(
            f"is given as a part of {facts.label(setting.measures[0].meaning)}, but is one of {facts.label(base[-1])}."
        )
    whole = claim.find("part_of") if cell.heading.unit == "%" and not cell.heading.suffix else None
    if whole and whole not in claim.words and facts.inputs(cell.measure)[:-1] == [whole.meaning]:
        raise Unfounded(f"is given as a part of {whole.text}, but is one of {facts.label(base[-1])}.")
    for scope in (other for other in (*claim.earlier[-1:], *claim.later[:1]) if other.find("scope")):
        noun = scope.find("counts")
        if noun and "THING" not in noun.tags and noun.meaning not in (cell.measure, *base) and cell.heading.decimals:
            raise Unfounded(f"is given for just the {noun.text}, and the result has no such figure.")
    before = claim.earlier[-1] if claim.earlier and cell.key and claim.find("on_top") else None
    if before and not before.names.keys() & cell.key.keys() and cell.measure in (m.meaning for m in before.measures):
        raise Unfounded("is given as further to the total, but is a part of it.")
    if _is_part_of_another_table(claim, cell, facts):
        raise Unfounded(f"is given as a part of another measure, which {cell.heading.label} isn't.")
    rows = [said[0] for name, said in claim.names.items() if len(set(facts.result.columns.get(name, ()))) > 1]
    later = [name for name in rows if name in claim.clause and not claim.precedes(name)]
    if cell.heading.suffix == "share" and claim.find("of_a_whole") and 0 < len(later) < len(rows):
        raise Unfounded(f"is given as a share within {later[0].text}, but is one of the total.")
