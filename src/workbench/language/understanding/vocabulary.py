"""The names that one asker can use: the registry's, and the values that they may see."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from workbench.errors import WorkbenchError
from workbench.language.numbers import fits, without_its_number
from workbench.language.understanding.english import Phrase, is_grammar, is_in, root
from workbench.language.understanding.words import forms, is_mark, singular
from workbench.query import Engine
from workbench.query.owner import Listing, as_text, spelling
from workbench.registry import Registry


class Value(NamedTuple):
    dimension: str
    value: Any


class Name(NamedTuple):
    """One way to say something. `meant` is a Value, or the registry's name for anything else."""

    kind: str
    meant: Any
    forms: Phrase


class Index:
    """Names, found by all their words or by any one."""

    def __init__(self, names: Iterable[Name]) -> None:
        self.whole: dict[Phrase, list[Name]] = defaultdict(list)
        self.by_word: dict[str, list[Name]] = defaultdict(list)
        for name in names:
            keys = tuple(map(singular, name.forms))
            bare = tuple(key for key in keys if not is_mark(key))
            for phrase in {keys, bare, bare[bare[:1] == ("the",) :]} - {()}:
                self.whole[phrase].append(name)
            for key in set(bare):
                self.by_word[key].append(name)
        self.longest = max(map(len, self.whole), default=0)

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """The words by their first letter, which a typo seldom changes."""
        found: dict[str, set[str]] = defaultdict(set)
        for key, names in self.by_word.items():
            if key.isalpha():
                found[key[0]].update(form for name in names[:20] for form in name.forms if singular(form) == key)
        return {letter: sorted(words) for letter, words in found.items()}


class RegistryNames(Index):
    def __init__(self, registry: Registry) -> None:
        names = list(dict.fromkeys(_registry_names(registry)))
        super().__init__(names)
        self.company = frozenset(forms(registry.name))
        # Each measure's names as sets of roots, which match in any order and tense.
        self.by_root: dict[str, list[tuple[frozenset[str], str]]] = defaultdict(list)
        self.roots: dict[str, set[str]] = defaultdict(set)
        for name in (name for name in names if name.kind == "MEASURE"):
            roots = frozenset(root(form) for form in name.forms if not is_in(form, "Glue") and not is_mark(form))
            self.roots[name.meant] |= roots
            for one in roots:
                self.by_root[one].append((roots, name.meant))


@dataclass(frozen=True)
class Vocabulary:
    registry: Registry
    names: RegistryNames
    values: Index
    listings: dict[str, list[Listing]]
    # Why some values couldn't be read this time.
    failures: Sequence[WorkbenchError]

    def has_word(self, key: str) -> bool:
        return key in self.names.by_word or key in self.values.by_word

    def size(self, dimension: str) -> int:
        return max((len(listing.values) for listing in self.listings[dimension]), default=0)

    def values_of(self, dimension: str, most: int) -> list[str]:
        some = {as_text(value) for listing in self.listings[dimension] for value in listing.values[:most]}
        return sorted(some)[:most]


_INDEXES: WeakKeyDictionary[Engine, tuple[dict[str, list[Listing]], Index]] = WeakKeyDictionary()
_names_of = lru_cache(maxsize=8)(RegistryNames)


def vocabulary_of(engine: Engine) -> Vocabulary:
    """The index of values is kept for as long as the listings stay the same objects."""
    registry = engine.registry
    failures: list[WorkbenchError] = []
    listings = {name: engine.values.listings(name, failures) for name in registry.dimensions}
    if engine not in _INDEXES or _INDEXES[engine][0] != listings:
        _INDEXES[engine] = listings, Index(_value_names(registry, listings))
    return Vocabulary(registry, _names_of(registry), _INDEXES[engine][1], listings, failures)


def _registry_names(registry: Registry) -> Iterator[Name]:
    stated = [
        Name(kind, name, forms(text))
        for kind, entries in (("MEASURE", registry.measures), ("DIMENSION", registry.dimensions))
        for name, entry in entries.items()
        for text in (name, registry.label(name), *entry.synonyms)
    ]
    stated += [Name("SAVED", name, forms(name)) for name in registry.saved_queries]
    yield from stated
    taken = {(name.kind, tuple(map(singular, name.forms))) for name in stated}
    for name in stated:
        short = _shortened(name, registry)
        is_free = (name.kind, tuple(map(singular, short))) not in taken
        if is_free and not all(map(is_grammar, short)):
            yield name._replace(forms=short)


def _shortened(name: Name, registry: Registry) -> Phrase:
    """A name less the ending that only says what its column holds: "net_sales_eur", "store_name"."""
    endings = {form for form in name.forms if name.kind == "DIMENSION" and is_in(form, "Identifier")}
    if name.kind == "MEASURE":
        unit = registry.measures[name.meant].unit
        # Without its "percent", a rate would pass for the amount that it is a rate of.
        endings = {form for form in name.forms[-1:] if fits(form, unit)} - {"percent"}
    words = tuple(form for form in name.forms if not is_mark(form))
    return words[:-1] if len(words) > 1 and words[-1] in endings else words


def _value_names(registry: Registry, listings: dict[str, list[Listing]]) -> Iterator[Name]:
    for dimension, found in listings.items():
        values = {as_text(value): value for listing in found for value in listing.values}
        for text, value in values.items():
            for spelt in filter(None, (text, without_its_number(text))):
                yield Name("VALUE", Value(dimension, value), forms(spelt))
        for target, aliases in registry.dimensions[dimension].aliases.items():
            # An alias of a value that the asker may not see would give that value away.
            for value in [v for listing in found for v in listing.by_spelling.get(spelling(target), ())][:1]:
                yield from (Name("VALUE", Value(dimension, value), forms(alias)) for alias in aliases)
