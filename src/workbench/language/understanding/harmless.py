"""A word is harmless only in its place: "flag" may open a request, but "orders flagged" are some of the orders."""

from itertools import takewhile

from workbench.language.understanding.describing import is_count
from workbench.language.understanding.english import is_participle
from workbench.language.understanding.frame import Parse
from workbench.language.understanding.sentence import Sentence, Token
from workbench.present.figures import is_currency

_NOUNS = ("MEASURE", "CARRIED", "DIMENSION")
_NAMES = (*_NOUNS, "VALUE", "GROUP", "RANK", "LIMITS")
_TELLING = (*_NAMES, "PERIOD", "OPEN", "HOW_MANY", "SAVED")


def is_out_of_place(parse: Parse, token: Token) -> bool:
    """For a word that no step used, and that would be harmless in the right place."""
    sentence, frame = parse.sentence, parse.frame
    before, after = sentence.before(token), sentence.after(token)
    is_split = bool(frame.by or frame.compared)
    if token.has("Particle"):
        return not (frame.comparison or any(t.has("SPLIT", "SOFT", "ADD") for t in _lead_up(sentence, token)))
    if token.has("Towards") and after.has("PERIOD"):
        is_linked = any(other.tags.get("SOFT") == "link" for other in _lead_up(sentence, token))
        return not (is_linked or frame.comparison or parse.is_standing or len(sentence.all("PERIOD")) > 1)
    # A cue whose step found nothing to do: "revenue breakdown", "for Leeds and overall", "for those".
    if token.has("BY", "EACH", "SPLIT", "ONE_BY_ONE"):
        return not (is_split or len(frame.measures) > 1 or (not token.has("SPLIT") and after.has(*_TELLING, "WHICH")))
    if token.has("TOTAL", "ALL"):
        is_second = before.has("AND", "out_of") and after.has("EDGE", "MARK", "PREPOSITION")
        return is_second and bool(sentence.all("VALUE")) and not is_split
    if token.has("Pronoun") and before.has("PREPOSITION"):
        return not (parse.earlier or frame.keep or is_split or after.has("OCCASION"))
    if token.has("DAYTIME"):
        is_greeting = before.has("EDGE") and not after.has("MEASURE", "VALUE")
        return not (is_greeting or before.has("OCCASION") or after.has("OCCASION"))
    return token.has("SOFT", "OCCASION", "PRAISE") and not token.has("FILLER", "PREPOSITION") and _narrows(parse, token)


def _narrows(parse: Parse, token: Token) -> bool:
    """Whether a word with a sense of its own stands where it says something of the rows."""
    sentence, place, lead_up = parse.sentence, token.tags.get("SOFT"), _lead_up(parse.sentence, token)
    before, following = sentence.before(token), sentence.after(token, "PREPOSITION", "FILLER", "TOTAL")
    if place == "free":
        return before.has("BY", "EACH") and not following.has(*_TELLING)
    is_inside = any(other.has(*_TELLING) for other in lead_up)
    is_verb = place in ("verb", "paying") or token.has("Getting")
    has_subject = before.has("VALUE", "GROUP") or any(other.has("Do", "we", "i") for other in lead_up)
    noun = sentence.after(token, "VALUE", "TOTAL")
    if noun.has(*_NOUNS) and not (noun.has("as a verb") or sentence.after(token).has("DEFINITE")):
        is_opening = not is_inside and not (before.has("EDGE") and is_participle(token.words[0].form))
        has_object = is_verb and (has_subject or before.has("Relative", "WHO", "MEASURE", "Have"))
        is_fitting = has_object or (place == "request" and is_opening) or (token.has("PRAISE") and before.has("a"))
        if token.has("DEFINITE") or before.has("HOW_MANY", "of", "from", "TOTAL") or not is_fitting:
            return True
    if place == "link":
        return not (following.has(*_NAMES) or sentence.after(token, "Into", "on", "FILLER").has("PERIOD"))
    if place == "paying":
        units = [parse.unit(name) for name in parse.frame.measures if not is_count(parse, name)]
        return not any(is_currency(unit) or (not unit and (has_subject or before.has("Have"))) for unit in units)
    if is_verb and (has_subject or following.has(*_NAMES)):
        return False
    if token.has("OCCASION") and sentence.all(*_TELLING):
        cue = sentence.before(token, "OCCASION", "PRAISE", "DAYTIME", "Indefinite", "this")
        is_purpose = cue.has("for") and (cue is not before or token.has("DEFINITE") or len(token.words) > 1)
        return not is_purpose and (is_inside or before.has("BY", "Via"))
    # "And confirmed?" asks for nothing to be done.
    said = [*lead_up, *([] if is_participle(token.words[0].form) else [token])]
    is_remark = any(t.opens_with("Speaker", "GREETING", "PRAISE") or t.tags.get("SOFT") == "request" for t in said)
    is_preamble = any(other.has("MEASURE", "FARING") for other in sentence.tokens[sentence.at(token) :])
    is_a_name = before.has("BY", "EACH", "Via") and not token.has("DEFINITE")
    return is_inside or is_a_name or not (is_remark or is_preamble)


def _lead_up(sentence: Sentence, token: Token) -> list[Token]:
    """The words before it in its clause, the nearest first. "Orders I flagged" is one clause."""
    earlier = sentence.tokens[: sentence.at(token)][::-1]
    openers = () if is_participle(token.words[0].form) else ("Speaker",)
    clause = list(takewhile(lambda other: not (other.has("MARK") or other.opens_with(*openers)), earlier))
    return earlier[: len(clause) + 1]
