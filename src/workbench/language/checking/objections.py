"""No word beside a figure may make it a figure of something else: another row, a target, an average, a part."""

from itertools import takewhile

from workbench.language.checking.claims import Claim
from workbench.language.checking.context import Context
from workbench.language.checking.facts import Cell, Facts, Unfounded
from workbench.language.checking.grammar import objection_at
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.names import words_of
from workbench.language.checking.naming import check_naming
from workbench.language.checking.parts import check_part
from workbench.language.checking.placing import placed
from workbench.language.checking.strangers import is_telling
from workbench.language.checking.words import PEOPLE, stem, stems


def check_words(claim: Claim, cell: Cell | None, context: Context, facts: Facts) -> None:
    """A threshold has no cell."""
    own = _own_words(claim, cell, facts)
    if cell:
        check_naming(claim, cell, own, context, facts)
        check_part(claim, cell, facts)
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
