"""The word lists of english.yaml."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from workbench.language.understanding.words import forms, singular, stem

Phrase = tuple[str, ...]
# These double their last letter: "plotted".
_SHORT_VERB = re.compile("[^aeiou]+[aeiou][^aeiouwxy]")


@dataclass(frozen=True)
class English:
    # For each phrase, its classes and what it means in each.
    phrases: dict[Phrase, dict[str, Any]]
    words: frozenset[str]
    # For each phrase, the classes that leave it unknown.
    cues: dict[Phrase, dict[str, Any]]
    senses: dict[str, list[str]]
    longest: int
    optional: frozenset[str]
    weak: frozenset[str]
    irregular: dict[str, str]
    alike: dict[str, list[str]]
    places: frozenset[str]
    people: frozenset[str]
    times: frozenset[str]


@cache
def english() -> English:
    text = files(__package__).joinpath("english.yaml").read_text(encoding="utf-8")
    lists = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    phrases: dict[Phrase, dict[str, Any]] = defaultdict(dict, {(",",): {"MARK": True}})
    cues: dict[Phrase, dict[str, Any]] = defaultdict(dict)
    for name, listed in lists["classes"].items():
        for meaning, line in listed.items() if isinstance(listed, dict) else [(True, listed)]:
            for phrase in (form for item in _items(line) for form in _inflected(item)):
                (phrases if name.isupper() else cues)[forms(phrase)][name] = meaning
    return English(
        dict(phrases),
        frozenset(word for phrase in phrases for word in phrase),
        dict(cues),
        {pattern: _items(line) for pattern, line in lists["senses"].items()},
        max(map(len, phrases)),
        frozenset(_items(lists["optional"])),
        frozenset(_items(lists["weak"])),
        lists["irregular"],
        {singular(word): _items(line) for line in lists["alike"] for word in _items(line)},
        *(frozenset(_items(lists[name])) for name in ("places", "people", "times")),
    )


def root(form: str) -> str:
    """A key that all forms of a word share: "spent", "spending" and "spend"."""
    return stem(english().irregular.get(singular(form), form))


def is_in(form: str, *classes: str) -> bool:
    """Whether a word is in one of these classes, whatever else it names."""
    return any(name in lists.get((form,), ()) for lists in (english().cues, english().phrases) for name in classes)


def is_participle(form: str) -> bool:
    return (form.endswith("ed") and not form.endswith("eed")) or is_in(form, "Past")


def is_grammar(form: str) -> bool:
    """Whether a word only joins others, as "the", "of" and "and" do."""
    return is_in(form, "FILLER", "PREPOSITION", "MARK", "AND")


def _inflected(item: str) -> list[str]:
    """ "Pull* up" in each regular form. An irregular verb gets a past that nobody types, which does no harm."""
    verb, star, rest = item.partition("*")
    if not star:
        return [item]
    base = verb + verb[-1] if _SHORT_VERB.fullmatch(verb) else verb.removesuffix("e")
    third, past = verb + ("es" if verb.endswith(("s", "sh", "ch", "o")) else "s"), f"{base}ed"
    if verb[-1] == "y" and verb[-2] not in "aeiou":
        third, past = f"{verb[:-1]}ies", f"{verb[:-1]}ied"
    return [form + rest for form in (verb, third, past, f"{verb if verb.endswith('ee') else base}ing")]


def _items(line: str) -> list[str]:
    return [item.strip() for item in line.split(",")]
