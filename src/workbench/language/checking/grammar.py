"""Matches the patterns of grammar.yaml, whose first lines give their notation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib import resources
from typing import Protocol, TypeVar

import yaml

Tags = frozenset[str]
_GRAMMAR, _OBJECTIONS = (
    yaml.load(resources.files(__package__).joinpath(name).read_bytes(), yaml.CSafeLoader)
    for name in ("grammar.yaml", "objections.yaml")
)
_SAME_CLAUSE = "!<break>&!FIGURE*"


class Tagged(Protocol):
    @property
    def tags(self) -> Tags: ...


Word = TypeVar("Word", bound=Tagged)


@dataclass(frozen=True)
class _Element:
    # Each choice has the tags that it needs and those that it bars.
    choices: tuple[tuple[Tags, Tags], ...]
    # "?", "*" or nothing.
    repeats: str = ""
    is_captured: bool = False

    @classmethod
    def of(cls, text: str) -> "_Element":
        repeats = text[-1] if text[-1] in "?*" else ""
        text = text.removesuffix(repeats)
        choices = (choice.replace("_", " ").split("&") for choice in text.strip("[]").split("|"))
        parted = (({t for t in tags if t and t[0] != "!"}, {t[1:] for t in tags if t[:1] == "!"}) for tags in choices)
        return cls(tuple((frozenset(needed), frozenset(barred)) for needed, barred in parted), repeats, text[:1] == "[")

    def fits(self, tags: Tags) -> bool:
        # This is the innermost loop of a check, and `any` takes three times as long.
        for needed, barred in self.choices:  # noqa: SIM110
            if needed <= tags and barred.isdisjoint(tags):
                return True
        return False


@dataclass(frozen=True)
class _Pattern:
    # Both sides are listed outwards from the word in question.
    before: tuple[_Element, ...]
    own: _Element
    after: tuple[_Element, ...]

    @classmethod
    def of(cls, line: str) -> "_Pattern":
        parts = line.partition(" # ")[0].replace("~", _SAME_CLAUSE).split()
        at = next(at for at, part in enumerate(parts) if part[0] == "@")
        elements = [_Element.of(part.removeprefix("@") or "!EDGE") for part in parts]
        return cls(tuple(reversed(elements[:at])), elements[at], tuple(elements[at + 1 :]))

    def match(self, words: Sequence[Tagged], at: int) -> int | None:
        """The place of the captured word, or else of the word in question."""
        if (left := _match(self.before, words, at - 1, -1)) is None:
            return None
        right = _match(self.after, words, at + 1, 1)
        return None if right is None else (*left, *right, at)[0]


def _match(elements: tuple[_Element, ...], words: Sequence[Tagged], at: int, step: int) -> tuple[int, ...] | None:
    """The places captured by the shortest match, going out from `at`."""
    if not elements:
        return ()
    element, rest = elements[0], elements[1:]
    if element.repeats and (found := _match(rest, words, at, step)) is not None:
        return found
    if not -1 <= at <= len(words) or not element.fits(words[at].tags if 0 <= at < len(words) else _EDGE):
        return None
    found = _match(elements if element.repeats == "*" else rest, words, at + step, step)
    return (at, *found) if element.is_captured and found is not None else found


def _patterns(section: dict[str, str]) -> dict[str, list[_Pattern]]:
    return {name: [*map(_Pattern.of, lines.splitlines())] for name, lines in section.items()}


def _classes(section: dict[str, str]) -> dict[str, _Element]:
    return {f"<{name}>": _Element.of("|".join(text.split())) for name, text in section.items()}


_CLASSES = {"grammar": _classes(_GRAMMAR["classes"]), "objections": _classes(_OBJECTIONS["classes"])}
_CONSTRUCTIONS = _patterns(_GRAMMAR["constructions"])
_VERDICTS = {"senses": _patterns(_GRAMMAR["senses"]), "objections": _patterns(_OBJECTIONS["reasons"])}


@lru_cache(maxsize=65536)
def with_classes(tags: Tags, source: str = "grammar") -> Tags:
    """A class may be made of those above it."""
    for name, members in _CLASSES[source].items():
        if members.fits(tags):
            tags |= {name}
    return tags


_EDGE = with_classes(frozenset(["EDGE"]))


def find(construction: str, words: Sequence[Word], word: Word) -> Word | None:
    """If a word stands in this construction, the word that the pattern captures, or else itself."""
    patterns = _open_to(construction, word.tags)
    at = words.index(word) if patterns else 0
    return next((words[found] for pattern in patterns if (found := pattern.match(words, at)) is not None), None)


def sense_at(words: Sequence[Tagged], at: int) -> str | None:
    """The kind and meaning that its neighbours give to a word."""
    return _first("senses", words, at)


def objection_at(words: Sequence[Tagged], at: int) -> str | None:
    """Why a word makes the figure a figure of something else."""
    return _first("objections", words, at)


def _first(section: str, words: Sequence[Tagged], at: int) -> str | None:
    return next(
        (name for name, pattern in _about(section, words[at].tags) if pattern.match(words, at) is not None), None
    )


@lru_cache(maxsize=65536)
def _open_to(construction: str, tags: Tags) -> list[_Pattern]:
    return [pattern for pattern in _CONSTRUCTIONS[construction] if pattern.own.fits(tags)]


@lru_cache(maxsize=65536)
def _about(section: str, tags: Tags) -> list[tuple[str, _Pattern]]:
    named = _VERDICTS[section].items()
    return [(name, pattern) for name, patterns in named for pattern in patterns if pattern.own.fits(tags)]
