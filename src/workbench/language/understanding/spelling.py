"""Respells the words that nothing knows: typos, and everyday words for the registry's own."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from rapidfuzz import process
from rapidfuzz.distance import OSA

from workbench.language.understanding.english import english, is_grammar, root
from workbench.language.understanding.vocabulary import Vocabulary
from workbench.language.understanding.words import Word, forms, singular

if TYPE_CHECKING:
    from spellchecker import SpellChecker

_SHORTEST = 4
_LONG = 9
_SHORTEST_REAL = 6
# A word that English uses less often than this is more likely a slip than meant.
_RARE = 3e-7


def respell(words: list[Word], vocabulary: Vocabulary) -> Iterator[Word]:
    """The words, some with another `form` than their text has."""
    words = _joined(words, vocabulary)
    for at, word in enumerate(words):
        meant = None
        if word.form.isalpha() and not vocabulary.has_word(word.key):
            meant = _alike(word, vocabulary) or _participle(word, vocabulary)
            meant = meant or _run_together(word, vocabulary) or _corrected(word, vocabulary)
            meant = meant or _sounding_alike(words, at, vocabulary)
        yield from (word._replace(form=form) for form in (forms(meant) if meant else [word.form]))


def is_english(form: str) -> bool:
    return form in _dictionary()


def _joined(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """ "Head count", for a name that has it as one word. Halves that both mean something, as in "over time", stay."""
    joined = words[:1]
    for word in words[1:]:
        last = joined[-1]
        halves, whole = (last, word), last.form + word.form
        is_strange = any((one.form,) not in english().phrases and not vocabulary.has_word(one.key) for one in halves)
        is_name = whole.isalpha() and vocabulary.has_word(singular(whole))
        if is_name and is_strange and not any(len(one.form) < 2 or is_grammar(one.form) for one in halves):
            joined[-1] = Word(f"{last.text} {word.text}", whole, last.start, word.end)
        else:
            joined.append(word)
    return joined


def _alike(word: Word, vocabulary: Vocabulary) -> str | None:
    if root(word.form) in vocabulary.names.by_root:
        return None
    others = english().alike.get(word.key, ())
    known = [other for other in others if all(vocabulary.has_word(singular(form)) for form in forms(other))]
    if not known:
        return None
    # "Shops" asks for several, as "stores" does.
    return known[0] + "s" * (word.form == word.key + "s" and not known[0].endswith("s"))


def _participle(word: Word, vocabulary: Vocabulary) -> str | None:
    """The status that a verb leads to: "close" for "Closed"."""
    if word.form in english().words or root(word.form) in vocabulary.names.by_root:
        return None
    done = (f"{word.form}{ending}" for ending in ("d", "ed", f"{word.form[-1]}ed") if len(word.form) >= _SHORTEST)
    return next((form for form in done if form.endswith("ed") and (form,) in vocabulary.values.whole), None)


def _run_together(word: Word, vocabulary: Vocabulary) -> str | None:
    """ "Clickthrough", for a name that has it as two words."""
    for at in range(2, len(word.form) - 1) if word.form not in english().words else ():
        halves = (singular(word.form[:at]), singular(word.form[at:]))
        if halves in vocabulary.names.whole or halves in vocabulary.values.whole:
            return f"{word.form[:at]} {word.form[at:]}"
    return None


def _corrected(word: Word, vocabulary: Vocabulary) -> str | None:
    """The one known word that a slip of the fingers would explain. A real word is left: Austria isn't Australia."""
    form = word.form
    if len(form) < _SHORTEST or form in english().words:
        return None
    own = [*vocabulary.names.spellings.get(form[0], ()), *vocabulary.values.spellings.get(form[0], ())]
    for known in (own, _common_words().get(form[0], [])):
        for slips in range(1, 2 + (len(form) >= _LONG)):
            found = process.extract(form, known, scorer=OSA.distance, score_cutoff=slips, limit=5)
            # In a short word, another letter more likely makes another name.
            close = [other for other, _, _ in found if len(form) > _SHORTEST or set(form) <= set(other)]
            if close:
                return close[0] if len(set(map(singular, close))) == 1 and not is_english(form) else None
    return None


def _sounding_alike(words: list[Word], at: int, vocabulary: Vocabulary) -> str | None:
    """A real word is a slip if a known one sounds the same, and it is rare or stands in the rest of that name."""
    form, indexes = words[at].form, (vocabulary.names, vocabulary.values)
    if len(form) < _SHORTEST_REAL or form in english().words:
        return None
    known = [other for index in indexes for other in index.spellings.get(form[0], ())]
    close = [other for other, _, _ in process.extract(form, known, scorer=OSA.distance, score_cutoff=1)]
    if len(set(map(singular, close))) != 1 or _sound(close[0]) != _sound(form):
        return None
    keys = [singular(close[0]) if place == at else word.key for place, word in enumerate(words)]
    around = [tuple(keys[start:end]) for start in range(max(at - 2, 0), at + 1) for end in range(at + 1, at + 4)]
    is_in_name = any(len(phrase) > 1 and phrase in index.whole for phrase in around for index in indexes)
    return close[0] if is_in_name or _dictionary().word_usage_frequency(form) < _RARE else None


def _sound(form: str) -> str:
    """Without doubled letters, a silent last e, or which vowel the last syllable has before its consonant."""
    return re.sub(r"[aeiou](?=[lnr]$)", "a", re.sub(r"(.)\1", r"\1", form).removesuffix("e"))


@cache
def _common_words() -> dict[str, list[str]]:
    words = sorted(word for word in english().words if word.isalpha() and len(word) >= _SHORTEST)
    return {letter: [word for word in words if word[0] == letter] for letter in {word[0] for word in words}}


@cache
def _dictionary() -> "SpellChecker":
    from spellchecker import SpellChecker

    return SpellChecker()
