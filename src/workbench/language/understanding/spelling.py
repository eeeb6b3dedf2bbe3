"""Respells the words that nothing knows: typos, and everyday words for the registry's own."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from rapidfuzz import process
from rapidfuzz.distance import OSA

from workbench.language.understanding.english import english, root
from workbench.language.understanding.vocabulary import Vocabulary
from workbench.language.understanding.words import Word, forms, singular

if TYPE_CHECKING:
    from spellchecker import SpellChecker

_SHORTEST = 4
_LONG = 9


def respell(words: list[Word], vocabulary: Vocabulary) -> Iterator[Word]:
    """The words, some with another `form` than their text has."""
    for word in words:
        meant = None
        if word.form.isalpha() and not vocabulary.has_word(word.key):
            meant = _alike(word, vocabulary) or _participle(word, vocabulary)
            meant = meant or _run_together(word, vocabulary) or _corrected(word, vocabulary)
        yield from (word._replace(form=form) for form in (forms(meant) if meant else [word.form]))


def is_english(form: str) -> bool:
    return form in _dictionary()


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
    """The one known word that a slip of the fingers would explain. A real word is no slip: Austria isn't Australia."""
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


@cache
def _common_words() -> dict[str, list[str]]:
    words = sorted(word for word in english().words if word.isalpha() and len(word) >= _SHORTEST)
    return {letter: [word for word in words if word[0] == letter] for letter in {word[0] for word in words}}


@cache
def _dictionary() -> "SpellChecker":
    from spellchecker import SpellChecker

    return SpellChecker()
