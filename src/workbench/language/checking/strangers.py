"""Decides whether a word that the result doesn't know could make a figure a figure of something else.

That depends on its place. A noun or a name could be another measure or group, as in "radio spend" and "5 from mobile".
An adverb, a plain verb or a comment in a clause of its own could not.
"""

from workbench.language.checking.claims import Claim, is_attached
from workbench.language.checking.facts import Facts
from workbench.language.checking.mentions import Mention


def is_telling(mention: Mention, claim: Claim, facts: Facts) -> bool:
    if mention in claim.attached and claim.find("unit_or_part", mention):
        return True
    if mention not in claim.sentence or (claim.find("actor", mention) and _lacks_a_name(claim, facts)):
        return True
    if mention.kind == "filler" or mention.is_weak:
        return False
    if mention not in claim.words or claim.find("name", mention):
        return True
    if mention in claim.clause:
        return not claim.find("ornament", mention)
    clause = next(clause for clause in claim.clauses if mention in clause)
    is_afterthought = not (claim.precedes(mention) or is_attached(clause) or claim.find("fronted"))
    return not (is_afterthought and len(clause) > 3) and _may_be_subject(mention, claim)


def is_topic(mention: Mention, claim: Claim, facts: Facts, *, is_lead: bool) -> bool:
    """Whether what follows may be about an unknown word, as after "Now to Asia." and under the heading "Radio"."""
    if is_lead and not claim.figure and claim.find("actor", mention) and _lacks_a_name(claim, facts, rows=False):
        return True
    if mention.kind == "filler" or mention.is_weak:
        return False
    is_subject = _may_be_subject(mention, claim) if is_lead else claim.find("topic_of_sentence", mention)
    return bool(claim.find("name", mention) or is_subject)


def _lacks_a_name(claim: Claim, facts: Facts, *, rows: bool = True) -> bool:
    """Until a filter or a row is named, an everyday word with a capital may be standing in its place."""
    dimensions = {kept.dimension for kept in facts.filters if not kept.exclude}
    dimensions |= set(facts.query.by) - set(facts.query.grains) if rows else set()
    return not dimensions <= claim.names.keys()


def _may_be_subject(mention: Mention, claim: Claim) -> bool:
    is_harmless = claim.find("ornament", mention) or claim.find("verb", mention)
    return not is_harmless and bool(claim.find("may_be_subject", mention))
