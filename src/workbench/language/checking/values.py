"""The ways in which a text may spell the values of a result."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from workbench.language.checking.names import names_of
from workbench.language.checking.words import (
    DOERS,
    LISTS,
    NEUTRAL,
    Phrase,
    Sense,
    cues,
    derived,
    entries,
    phrase,
    stem,
    stems,
)
from workbench.language.numbers import without_its_number
from workbench.present.figures import format_value
from workbench.query import Result
from workbench.registry import GRAINS

_ALL_VALUES_TAKEN = 50


def known_values(result: Result) -> dict[str, list[Any]]:
    """The values that a result has rows for or is filtered by."""
    known = {d: dict.fromkeys(result.columns[d]) for d in result.query.by if d not in GRAINS}
    for kept in (*result.query.where.values(), *result.row_filters):
        known.setdefault(kept.dimension, {}).update(dict.fromkeys(kept.values))
    return {dimension: list(values) for dimension, values in known.items()}


def as_flag(values: list[Any]) -> dict[bool, Any]:
    """If these are the values of a dimension that is true or false, which is which."""
    spelt = {str(value).casefold(): value for value in values[:4] if value is not None}
    for true, false in LISTS["flags"].items():
        # A lone 1 is as likely to be an id.
        if spelt and spelt.keys() <= {true, false} and spelt.keys() != {"1"}:
            return {True: spelt.get(true, true), False: spelt.get(false, false)}
    return {}


class Values:
    """Of many values, only those whose words the text has are taken in, so a result's size hardly matters."""

    def __init__(
        self, result: Result, said: Phrase, names: dict[Phrase, Sense], hints: dict[Phrase, Sense], own_words: set[str]
    ) -> None:
        """It adds to `names` and `hints`, and takes no short form that they or `own_words` have."""
        self._result, self._registry = result, result.registry
        self.names, self.hints, self.own_words = names, hints, own_words
        self.values: dict[Phrase, list[tuple[str, Any]]] = defaultdict(list)
        self._add_values(said)

    def _add_values(self, said: Phrase) -> None:
        query, present = self._result.query, {form for word in said for form in (word, word.removesuffix("s"))}
        parts: dict[Phrase, list[tuple[str, Any]]] = defaultdict(list)
        for dimension, values in known_values(self._result).items():
            if flag := as_flag(values):
                self._add_flag(dimension, flag[False])
            for value in values:
                words, is_large = phrase(str(value)), len(values) > _ALL_VALUES_TAKEN
                if (
                    is_large
                    and isinstance(value, str)
                    and present.isdisjoint(words)
                    and not self._aliases(dimension, value)
                ):
                    continue
                for spelt in dict.fromkeys(self._spellings(dimension, value)):
                    self.values[spelt].append((dimension, value))
                for part in self._parts(words, is_row=dimension in query.by) if isinstance(value, str) else ():
                    parts[part].append((dimension, value))
        for part, named in parts.items():
            is_taken = part in self.values or part in cues() or tuple(map(stem, part)) in self.names
            is_plain = all(word in self.own_words or stem(word) in NEUTRAL for word in part)
            if len(named) == 1 and not is_taken and not is_plain:
                self.values[part] = named
            # The words that several rows' names begin with stand for some of the rows.
            elif len(part) > 1 and not is_taken and all(phrase(value)[: len(part)] == part for _, value in named):
                self.hints[tuple(map(stem, part))] = Sense("some")

    def _add_flag(self, dimension: str, false: Any) -> None:
        """ "Has pool" is also "pool", and the opposite of "insured" is "uninsured"."""
        for name in names_of(self._registry, dimension):
            words = tuple(word for word in phrase(name) if word not in LISTS["around_a_flag"].split())
            for form in (words, *derived(words)):
                self.names.setdefault(tuple(map(stem, form)), Sense("dimension", dimension))
            self.values[(f"un{words[0]}", *words[1:]) if words else ()] = [(dimension, false)]

    def _aliases(self, dimension: str, value: Any) -> tuple[str, ...]:
        return self._registry.dimensions[dimension].aliases.get(value if isinstance(value, bool) else str(value), ())

    def _spellings(self, dimension: str, value: Any) -> Iterator[Phrase]:
        labels = names_of(self._registry, dimension)
        if value is None:
            nouns = {*labels, *(label.split()[-1] for label in labels)}
            yield from (phrase(form.format(noun)) for form in entries(LISTS["no_value"]) for noun in nouns)
            return
        answers = ["Yes" if value else "No"] if isinstance(value, bool) else []
        yield from (phrase(f"{label}{mark} {answer}") for answer in answers for label in labels for mark in ("", ":"))
        for text in (format_value(value), str(value), *self._aliases(dimension, value)):
            yield from (phrase(f"{label}{mark} {text}") for label in labels for mark in ("", ":", " #"))
            # As in "returning customers", where the word alone means something else.
            if stems(text) in self.names and (noun := f"{labels[0].split()[0]}s".casefold()) in DOERS:
                yield phrase(f"{text} {noun}")
            if text.isdigit():
                # As in "P1", "error 404" and "404 errors".
                noun = labels[0].split()[0]
                yield from map(phrase, (f"{noun[0]}{text}", f"{noun} {text}", f"{text}s"))
                yield from [phrase(f"{text} {noun}")] * (len(text) > 2 and stems(noun) not in self.hints)
            # A bare number is a figure, unless it can only be a year.
            if not re.fullmatch(r"-?[\d.,]*", text) or re.fullmatch(r"(19|20)\d\d", text):
                yield from {phrase(re.sub(r"(?<=\d)-(?=\d)", joint, text)) for joint in ("-", "–", " to ")}
            if name := without_its_number(text):
                yield phrase(name)

    def _parts(self, words: Phrase, *, is_row: bool) -> Iterator[Phrase]:
        """Short forms of a name. One word of a filter's value may be another value, which the result can't know."""
        if not all(map(str.isalpha, words)):
            return
        for cut in range(1, len(words)):
            is_distinct = is_row or cut < len(words) - 1 or self.own_words.issuperset(words[:cut])
            yield words[cut:] if is_distinct else ("the", *words[cut:]) if cut > 1 else words
            # Where rows were left out, "Pro" may be one of those, and not short for "Pro Plus".
            if is_row and len(next(iter(self._result.columns.values()))) == self._result.row_count:
                yield words[:cut]
        yield from ((*words[:-1], *form) for form in derived(words[-1:]))
        yield from map(phrase, filter(None, entries(LISTS["countries"].get(" ".join(words), ""))))
        # Northern Europe is also "the north".
        if is_row and words[0].endswith(("thern", "stern")):
            yield "the", words[0].removesuffix("ern")
