"""Turns of phrase whose sense depends on the names around them."""

from itertools import takewhile

from workbench.language.understanding.english import english, is_in
from workbench.language.understanding.sentence import Sentence, Token
from workbench.language.understanding.tagging import NAMED, is_capitalised
from workbench.language.understanding.vocabulary import Vocabulary

_PLEASANTRY_WORDS = 6
_MEASURES = ("MEASURE", "MEASURE_NOUN")
_WHICH_OCCASION = ("Definite", "Indefinite", "'s", "of", "NEXT", "GRAIN", "EVERY", "WEEKDAY", "DAYS_AGO")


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


def name_occasions(sentence: Sentence, vocabulary: Vocabulary) -> None:
    """In "for the pricing review", the topic is the meeting's. A value or an unknown word there may be a filter."""

    def is_topic(token: Token) -> bool:
        is_a_value = any(word.key in vocabulary.values.by_word for word in token.words)
        return token.has("Topic", "OCCASION", "DIMENSION", *_MEASURES) and not is_a_value

    for noun in sentence.all("OCCASION"):
        if not is_in(noun.words[-1].form, "Gathering") or sentence.after(noun).has("OCCASION"):
            continue
        topic = list(takewhile(is_topic, sentence.tokens[: sentence.at(noun)][::-1]))
        first, measures = [noun, *topic][-1], sentence.all(*_MEASURES)
        cue = sentence.before(first, *_WHICH_OCCASION)
        # "Sales before the review" are those up to its date, and "prepare the sales review" asks for sales.
        is_ahead = cue.has("Ahead") and sentence.before(cue).has("EDGE", "MARK", "GREETING")
        is_asked = measures and all(token in topic for token in measures)
        if (is_ahead or cue.has("Purpose")) and sentence.between(cue, first) and not is_asked:
            cue.tags = {"PREPOSITION": True, "for": True} if is_ahead else cue.tags
            sentence.merge(first, noun, {"OCCASION": True})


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
