"""Turns of phrase whose sense depends on the names around them."""

from itertools import takewhile

from workbench.language.understanding.english import english
from workbench.language.understanding.sentence import Sentence, Token
from workbench.language.understanding.tagging import NAMED, is_capitalised

_PLEASANTRY_WORDS = 6


def read_idioms(sentence: Sentence) -> None:
    _drop_pleasantries(sentence)
    for token in sentence.all("Moving"):
        # "Was down" and "up by over 5" are changes, and "break it down by shop" isn't.
        is_sized = sentence.after(token, "by").has("BOUND", "CODE") and not sentence.all("SPLIT")
        if is_sized or sentence.before(token).has("Be"):
            token.tags = {"CHANGE": token.words[0].form, "Moving": True}
    for token in sentence.all("this"):
        following = sentence.after(token)
        if following.has("VALUE") and following.opens_with("DAYTIME"):
            token.tags = {"DAYS_AGO": 0}
    for pattern, senses in english().senses.items():
        sentence.retag(pattern, senses)


def _drop_pleasantries(sentence: Sentence) -> None:
    """ "Sorry to bother you, ..." and "Hope you had a good weekend!" """
    for cue in sentence.all("PLEASANTRY"):
        if cue not in sentence.tokens:
            continue
        rest = list(takewhile(lambda t: not t.has("MARK", "but"), sentence.tokens[sentence.at(cue) + 1 :]))
        if len(rest) <= _PLEASANTRY_WORDS and not any(_is_telling(token, sentence) for token in rest):
            sentence.merge(cue, [cue, *rest][-1], {"FILLER": True, "GREETING": True})


def _is_telling(token: Token, sentence: Sentence) -> bool:
    """Whether a word may bear on the figures, as in "sorry to ask about radio"."""
    is_topic = token.is_unknown and sentence.before(token).has("PREPOSITION", "about")
    is_known = token.has(*NAMED, "CODE", "MONTH", "GRAIN", "NOT", "MEASURE_NOUN")
    return is_topic or is_known or is_capitalised(token, sentence)
