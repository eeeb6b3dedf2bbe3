"""Decides whether a word that the result doesn't know could make a figure a figure of something else.

That depends on its place. A noun or a name could be another measure or group, as in "radio spend" and "5 from mobile".
An adverb, a plain verb or a comment in a clause of its own could not.
"""

from workbench.language.checking.claims import ARTICLES, Claim, is_attached
from workbench.language.checking.lexicon import COPULAS, DOERS, NARROWING, PREPOSITIONS, REPORTING, is_verb, stem
from workbench.language.checking.mentions import Mention, Sentence, beside, of_kind

_SUBJECTS = ("we", "i", "which", "that", "who", "and", "also", "still", "only", "have", "has", "had", "ve", "to")
_DOERS = ("value", "pronoun", "dimension", "period")
_STATES = frozenset(map(stem, ["available", "pending", "unsold", "overdue", "outstanding", "open"]))
_GRADES = frozenset(map(stem, ["high", "low", "medium", "top", "main", "key", "large", "small", "big"]))
_MOVING = ("to", "by", "from")


def is_telling(mention: Mention, claim: Claim) -> bool:
    clause = next((clause for clause in claim.clauses if mention in clause), None)
    if clause is claim.clause and any(test(mention, clause) for test in (_is_unit, _is_counted_noun, _narrows)):
        return True
    if mention.kind == "filler" or mention.is_weak:
        return False
    if not clause or is_name(mention, claim.words):
        return True
    if clause is claim.clause:
        return not (_is_ornament(mention, clause) or _is_plain_verb(mention, claim))
    is_afterthought = clause[0].at > claim.clause[0].at and not (is_attached(clause) or claim.is_fronted)
    return not (is_afterthought and len(clause) > 3) and may_be_subject(mention, clause)


def is_name(mention: Mention, words: Sentence) -> bool:
    """A capital means nothing at the start of a sentence or after a colon."""
    before = beside(words, words.index(mention), -1)
    is_opening = before.kind == "edge" or before.meaning == "colon"
    return not (mention.text.islower() or (is_opening and mention.text.istitle()))


def may_be_subject(mention: Mention, clause: Sentence) -> bool:
    """As "email" is in "for email", "email was busy" and "it was email", and "squeeze" isn't in "saw a squeeze"."""
    words = [m for m in clause if m.kind not in ("pause", "joint")]
    at = words.index(mention)
    before, after = beside(words, at, -1, ("the", "our", "s")), beside(words, at, 1)
    if _is_ornament(mention, words):
        return False
    if after.kind in ("measure", "dimension") or stem(mention.word) in NARROWING:
        return True
    is_placed = before.kind in ("edge", "dimension", "stranger") or before.word in ("only", *COPULAS, *PREPOSITIONS)
    is_verb_form = _is_verb_form(mention) and before.word not in PREPOSITIONS and after.word not in COPULAS
    is_infinitive = before.word == "to" and after.kind != "edge"
    is_predicate = clause[0].word == "which" and at == 0
    return not (is_verb_form or is_infinitive or is_predicate) and (is_placed or len(words) <= 2 or is_attached(clause))


def _is_unit(mention: Mention, clause: Sentence) -> bool:
    """As in "5 lines" and "5 people"."""
    is_noun = mention.is_weak or stem(mention.word) in NARROWING
    at = clause.index(mention)
    passing = ("new", "different", "unique", "more", "extra", *(m.word for m in of_kind(clause, "value")))
    is_counted = (before := beside(clause, at, -1, passing)).kind == "figure" and not before.meaning.unit
    is_plural = (is_noun and mention.word.endswith("s")) or mention.word in DOERS
    return is_plural and is_counted and beside(clause, at, 1).word != "to"


def _is_counted_noun(mention: Mention, clause: Sentence) -> bool:
    """ "Sold" only reports a figure, but "in sales" says what it is a figure of."""
    before = beside(clause, clause.index(mention), -1, ("the", "our", "s"))
    is_placed = before.kind in ("edge", "figure", "total") or before.word in PREPOSITIONS
    return is_placed and stem(mention.word) in REPORTING and mention.word.endswith("s")


def _narrows(mention: Mention, clause: Sentence) -> bool:
    """Everyday words can pick out a part: "paid orders", "large orders", "5 orders were closed", "closed 5 orders"."""
    at, word = clause.index(mention), stem(mention.word)
    before, after = beside(clause, at, -1), beside(clause, at, 1)
    is_part = word in NARROWING or (is_verb(mention.word) and word not in REPORTING)
    # "High priority orders" are some of them.
    if after.kind == "dimension" and beside(clause, at + 1, 1).kind == "measure" and word in _GRADES:
        return True
    is_noun = after.is_weak and after.word.endswith("s") and all(m.is_weak for m in of_kind(clause, "measure"))
    if after.kind == "measure" and (is_noun or not after.is_weak):
        is_active = is_verb(mention.word) and word not in NARROWING and _has_subject(mention, clause)
        is_part = is_part or mention.word == "paid"
        return (is_part or (mention.is_weak and not _is_verb_form(mention))) and not is_active
    counted = beside(clause, at, -1, (*COPULAS, "been", "have", "got"))
    is_passive = counted.kind == "measure" and after.word != "at" and bool(of_kind(clause[:at], "figure"))
    return is_part and is_passive and (before is not counted or after.kind == "edge" or word in _STATES)


def _is_ornament(mention: Mention, clause: Sentence) -> bool:
    """An adverb, or an adjective as in "a whopping 5" and "April was ugly"."""
    at = clause.index(mention)
    before, after = beside(clause, at, -1), beside(clause, at, 1)
    if mention.word.endswith("est") and before.word in ("s", "our", "its", "their"):
        return True
    if stem(mention.word) in NARROWING or after.kind in ("measure", "dimension"):
        return False
    earlier = [m for m in clause[:at] if not m.word.endswith("ly") and m.word not in ("very", "the", "a", "an")]
    is_described = bool(earlier) and earlier[-1].word in COPULAS and of_kind(earlier, "value", "measure", "period")
    return (
        (mention.word.endswith("ly") and before.word not in PREPOSITIONS and after.word not in COPULAS)
        or (after.kind == "figure" and any(m.word in ("a", "an") for m in clause[max(0, at - 2) : at]))
        or (bool(is_described) and not of_kind(earlier, "figure", "rank") and not _is_moving(mention, clause))
    )


def _is_plain_verb(mention: Mention, claim: Claim) -> bool:
    """As "garnered" is in "Verde garnered 5 clicks". In "clicks cratered to 5", the verb could be a direction."""
    clause = claim.clause
    at = clause.index(mention)
    before, after = beside(clause, at, -1), beside(clause, at, 1, ARTICLES)
    if stem(mention.word) in NARROWING or not claim.measures or _is_moving(mention, clause):
        return False
    is_present = mention.word.endswith("s") and after.kind != "edge" and after.word not in COPULAS
    if before.kind == "figure":
        return (is_present or _is_verb_form(mention)) and after.word in PREPOSITIONS - {"of"}
    if is_present or before.word in ("to", "we"):
        return _has_subject(mention, clause) and after.kind in ("figure", "measure") and before.word != "and"
    is_counted = bool(of_kind(clause[at:], "measure")) or not of_kind(clause[:at], "measure")
    return _is_verb_form(mention) and is_counted and (after.kind != "measure" or _has_subject(mention, clause))


def _is_verb_form(mention: Mention) -> bool:
    return is_verb(mention.word) or (mention.word.endswith("ing") and mention.word not in ("morning", "evening"))


def _has_subject(mention: Mention, clause: Sentence) -> bool:
    before = beside(clause, clause.index(mention), -1)
    return before.kind in _DOERS or before.word in _SUBJECTS or (before.kind == "stranger" and before.is_weak)


def _is_moving(mention: Mention, clause: Sentence) -> bool:
    at = clause.index(mention)
    return beside(clause, at, 1).word in _MOVING and beside(clause, at, 1, _MOVING).kind == "figure"
