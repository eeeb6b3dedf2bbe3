"""General business English: the lists of words.yaml, and the stems by which words are matched."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources
from typing import Any

import yaml

from workbench.language.numbers import fits

Phrase = tuple[str, ...]
# A hyphen or an apostrophe inside a word parts it like a space, so that "click-through" is "click through".
TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|(?<![\w.])[-'’]|[-'’](?!\w)|[^\w\s'’-]")
LISTS = yaml.load(resources.files(__package__).joinpath("words.yaml").read_bytes(), yaml.CSafeLoader)


@dataclass(frozen=True)
class Sense:
    kind: str
    meaning: Any = None
    # A measure that is only hinted at, by a verb or by one word of its name.
    is_weak: bool = False


@lru_cache(maxsize=65536)
def phrase(text: str) -> Phrase:
    return tuple(TOKEN.findall(text.casefold()))


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    word = str(LISTS["irregular"].get(word) or LISTS["abbreviations"].get(word, word))
    if len(word) <= 3:
        return word
    word = re.sub("(?<=..)(ies|ied)$", "y", word)
    word = re.sub("(?<=....)(ations?|ated|ates?|ating|ances?)$", "", word)
    word = re.sub("(?<=...)(ings?|ed|(?<![su])s)$", "", word)
    return re.sub(r"(?<=...)e$|(?<=..(\w))\1$", "", word)


@lru_cache(maxsize=65536)
def stems(text: str) -> Phrase:
    return tuple(map(stem, phrase(text)))


def is_verb(word: str) -> bool:
    return word.endswith("ed") or word in LISTS["irregular"]


def entries(text: str) -> list[str]:
    return re.split(r", ", text)


PREPOSITIONS = frozenset(entries(LISTS["prepositions"]))
REPORTING = frozenset(map(stem, LISTS["reporting"].split()))
NARROWING = frozenset(map(stem, LISTS["narrowing"].split()))
EVERYDAY = frozenset(map(stem, LISTS["everyday"].split()))
TIME_UNITS = frozenset(LISTS["short_units"])
SPELT_OUT = {
    short: unit for unit, shorts in (LISTS["short_units"] | LISTS["long_units"]).items() for short in shorts.split()
}
ALIKE = {word: group for group in map(stems, LISTS["alike"]) for word in group}
VERBS = {word: stems(verbs) for words, verbs in LISTS["verbs"].items() for word in stems(words)}
DOERS = frozenset(LISTS["doers"].split())
HEADS = {word: kind for kind, words in LISTS["heads"].items() for word in words.split()}
BURDENS = frozenset(stems(LISTS["burdens"]))
PEOPLE = frozenset(map(stem, [*DOERS, "staff", "employee", "headcount"]))
STATING = frozenset(map(stem, LISTS["stating"].split())) | REPORTING
PLAIN = frozenset(map(stem, [*LISTS["plain"].split(), *PREPOSITIONS, *DOERS]))
NEUTRAL = frozenset(map(stem, [*LISTS["neutral"].split(), *PREPOSITIONS])) | STATING


def is_time(unit: str) -> bool:
    return SPELT_OUT.get(unit, unit) in TIME_UNITS


def is_in_unit(written: str, unit: str) -> bool:
    """Either may be the short form, as "min" is."""
    return fits(SPELT_OUT.get(written, written), SPELT_OUT.get(unit, unit))


def classes_of(word: str) -> Iterator[str]:
    """Its ending, and the lists of words.yaml that have it."""
    listed = {"<narrowing>": NARROWING, "<reporting>": REPORTING, "<stating>": STATING, "<plain>": PLAIN}
    yield from (name for name, members in listed.items() if stem(word) in members)
    yield from ["<doer>"] * (word in DOERS) + ["<preposition>"] * (word in PREPOSITIONS) + ["-ed"] * is_verb(word)
    yield from (f"-{ending}" for ending in ("ing", "ly", "est", "er", "s") if word.endswith(ending) and len(word) > 3)


@cache
def cues() -> dict[Phrase, Sense]:
    found = {
        phrase(entry): Sense(kind, meaning)
        for kind, meanings in LISTS["cues"].items()
        for meaning, listed in meanings.items()
        for entry in entries(listed)
    }
    for grain in ("day", "week", "month", "quarter", "year", "period"):
        for kind, forms in LISTS["about_a_grain"].items():
            found |= {phrase(form.replace("{}", grain)): Sense(kind, grain) for form in entries(forms)}
    return found | {(adverb,): Sense("adverb", grain) for adverb, grain in LISTS["adverbs"].items()}


def derived(words: Phrase) -> Iterator[Phrase]:
    """Words that are made from a name of one word, as "Japanese" and "cancellation" are."""
    if len(words) == 1 and len(words[0]) > 4:
        roots = {words[0], stem(words[0]), words[0].removesuffix("ed"), words[0].rstrip("aeys")}
        yield from {(root + ending,) for root in roots for ending in ("", *LISTS["endings"].split()) if len(root) > 3}
