"""What a registry calls its measures and dimensions."""

from functools import lru_cache
from itertools import pairwise

from workbench.language.checking.words import (
    LISTS,
    PREPOSITIONS,
    Phrase,
    Sense,
    entries,
    stems,
)
from workbench.language.numbers import UNITS
from workbench.registry import GRAINS, Registry

UNIT_WORDS = {"pct", "percent", "units", "count", *(unit.lower() for unit in UNITS)}


def inputs_of(registry: Registry, measure: str) -> list[str]:
    """An ad hoc formula isn't in the registry, and has none."""
    return list(registry.inputs(measure)) if measure in registry.measures else []


def names_of(registry: Registry, name: str) -> list[str]:
    entry = registry.measures.get(name) or registry.dimensions.get(name)
    return [registry.label(name), name, *(entry.synonyms if entry else ())]


@lru_cache(maxsize=4096)
def words_of(registry: Registry, measure: str) -> frozenset[str]:
    """The stems that the registry itself uses of a measure or a dimension."""
    entry = registry.measures.get(measure)
    texts = [*names_of(registry, measure), *([entry.description, entry.unit] if entry else [])]
    return frozenset(word for text in texts for word in stems(text))


@lru_cache(maxsize=8)
def registry_names(registry: Registry) -> dict[Phrase, Sense]:
    """Every measure and dimension, by the stems of its names. Measures that the result lacks are known too."""
    found: dict[Phrase, Sense] = {}
    for name in (*GRAINS, *registry.dimensions):
        for words in names_of(registry, name):
            found[stems(words)] = Sense("dimension", name)
            for kind, forms in LISTS["about_a_dimension"].items():
                forms = [form for form in entries(forms) if form != "a {}" or name in GRAINS]
                found |= {stems(form.format(words)): Sense(kind, name) for form in forms}
    return found | {
        stems(words): Sense("measure", name) for name in registry.measures for words in names_of(registry, name)
    }


@lru_cache(maxsize=8)
def parts_of_names(registry: Registry) -> dict[Phrase, Sense]:
    """Two words of a longer name, such as "first response", are enough to tell that its measure is meant."""
    plain = {*stems("average median total number"), *PREPOSITIONS, *UNIT_WORDS, "per", "a", "and"}
    names = ((name, stems(text)) for name in registry.measures for text in names_of(registry, name))
    return {pair: Sense("measure", name) for name, words in names for pair in pairwise(words) if plain.isdisjoint(pair)}
