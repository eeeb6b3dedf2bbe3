"""Decides whether a word that the result doesn't know could make a figure a figure of something else.

That depends on its place. A noun or a name could be another measure or group, as in "radio spend" and "5 from mobile".
An adverb, a plain verb or a comment in a clause of its own could not.
"""

from workbench.language.checking.claims import Claim, is_attached
from workbench.language.checking.mentions import Mention


def is_telling(mention: Mention, claim: Claim) -> bool:
    if mention in claim.clause and claim.find("unit_or_part", mention):
        return True
    is_unnamed = not any(said[0].kind == "value" for said in claim.names.values())
    if mention not in claim.sentence or (is_unnamed and claim.find("actor", mention)):
        return True
    if mention.kind == "filler" or mention.is_weak:
        return False
    if mention not in claim.words or claim.find("name", mention):
        return True
    if mention in claim.clause:
        is_verb = claim.find("plain_verb", mention) and "<narrowing>" not in mention.tags
        is_named = any(m.text for m in claim.measures) or claim.find("per")
        return bool(claim.find("moving", mention)) or not (claim.find("ornament", mention) or (is_verb and is_named))
    clause = next(clause for clause in claim.clauses if mention in clause)
    is_afterthought = not (claim.precedes(mention) or is_attached(clause) or claim.find("fronted"))
    return not (is_afterthought and len(clause) > 3) and _may_be_subject(mention, claim)


def is_topic(stranger: Mention, claim: Claim, *, is_lead: bool) -> bool:
    """Whether what follows may be about an unknown word, as after "Now to Asia." and under the heading "Radio"."""
    if stranger.is_weak:
        return False
    is_subject = _may_be_subject(stranger, claim) if is_lead else claim.find("topic_of_sentence", stranger)
    return bool(claim.find("name", stranger) or is_subject)


def _may_be_subject(mention: Mention, claim: Claim) -> bool:
    is_harmless = claim.find("ornament", mention) or claim.find("verb", mention)
    return not is_harmless and bool(claim.find("may_be_subject", mention))
