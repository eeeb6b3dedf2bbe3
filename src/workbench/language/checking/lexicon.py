"""The phrases that mean something beside a figure: the project's names, the result's values and general cues."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources
from itertools import pairwise, product
from typing import Any

import yaml

from workbench.language.numbers import UNITS, fits, without_its_number
from workbench.present.figures import format_value
from workbench.query import Result
from workbench.registry import GRAINS, Registry

Phrase = tuple[str, ...]
# A hyphen or an apostrophe inside a word parts it like a space, so that "click-through" is "click through".
TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|(?<![\w.])[-'’]|[-'’](?!\w)|[^\w\s'’-]")
_WORDS = yaml.load(resources.files(__package__).joinpath("words.yaml").read_bytes(), yaml.CSafeLoader)
_ALL_VALUES_TAKEN = 50
_ROW_COUNT = re.compile(r"count\((distinct )?[\w.*]+\)", re.IGNORECASE)
_UNIT_WORDS = {"pct", "percent", "units", "count", *(unit.lower() for unit in UNITS)}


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
    word = str(_WORDS["irregular"].get(word) or _WORDS["abbreviations"].get(word, word))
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
    return word.endswith("ed") or word in _WORDS["irregular"]


def _entries(text: str) -> list[str]:
    return re.split(r", ", text)


PREPOSITIONS = frozenset(_entries(_WORDS["prepositions"]))
COPULAS = ("was", "were", "is", "are")
REPORTING = frozenset(map(stem, _WORDS["reporting"].split()))
NARROWING = frozenset(map(stem, _WORDS["narrowing"].split()))
EVERYDAY = frozenset(map(stem, _WORDS["everyday"].split()))
_TIME_UNITS = frozenset(_WORDS["short_units"])
_SPELT_OUT = {
    short: unit for unit, shorts in (_WORDS["short_units"] | _WORDS["long_units"]).items() for short in shorts.split()
}
ALIKE = {word: group for group in map(stems, _WORDS["alike"]) for word in group}
VERBS = {word: stems(verbs) for words, verbs in _WORDS["verbs"].items() for word in stems(words)}
DOERS = frozenset(_WORDS["doers"].split())
HEADS = {word: kind for kind, words in _WORDS["heads"].items() for word in words.split()}
BURDENS = frozenset(stems(_WORDS["burdens"]))
PEOPLE = frozenset(map(stem, [*DOERS, "staff", "employee", "headcount"]))
STATING = frozenset(map(stem, _WORDS["stating"].split())) | REPORTING
PLAIN = frozenset(map(stem, [*_WORDS["plain"].split(), *PREPOSITIONS, *DOERS]))
NEUTRAL = frozenset(map(stem, [*_WORDS["neutral"].split(), *PREPOSITIONS])) | STATING


def is_time(unit: str) -> bool:
    return _SPELT_OUT.get(unit, unit) in _TIME_UNITS


def is_in_unit(written: str, unit: str) -> bool:
    """Either may be the short form, as "min" is."""
    return fits(_SPELT_OUT.get(written, written), _SPELT_OUT.get(unit, unit))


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
        for kind, meanings in _WORDS["cues"].items()
        for meaning, entries in meanings.items()
        for entry in _entries(entries)
    }
    for grain in ("day", "week", "month", "quarter", "year", "period"):
        for kind, forms in _WORDS["about_a_grain"].items():
            found |= {phrase(form.replace("{}", grain)): Sense(kind, grain) for form in _entries(forms)}
    return found | {(adverb,): Sense("adverb", grain) for adverb, grain in _WORDS["adverbs"].items()}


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
def _registry_names(registry: Registry) -> dict[Phrase, Sense]:
    """Every measure and dimension, by the stems of its names. Measures that the result lacks are known too."""
    found: dict[Phrase, Sense] = {}
    for name in (*GRAINS, *registry.dimensions):
        for words in names_of(registry, name):
            found[stems(words)] = Sense("dimension", name)
            for kind, forms in _WORDS["about_a_dimension"].items():
                forms = [form for form in _entries(forms) if form != "a {}" or name in GRAINS]
                found |= {stems(form.format(words)): Sense(kind, name) for form in forms}
    return found | {
        stems(words): Sense("measure", name) for name in registry.measures for words in names_of(registry, name)
    }


@lru_cache(maxsize=8)
def _parts_of_names(registry: Registry) -> dict[Phrase, Sense]:
    """Two words of a longer name, such as "first response", are enough to tell that its measure is meant."""
    plain = {*stems("average median total number"), *PREPOSITIONS, *_UNIT_WORDS, "per", "a", "and"}
    names = ((name, stems(text)) for name in registry.measures for text in names_of(registry, name))
    return {pair: Sense("measure", name) for name, words in names for pair in pairwise(words) if plain.isdisjoint(pair)}


def known_values(result: Result) -> dict[str, list[Any]]:
    """The values that a result has rows for or is filtered by."""
    known = {d: dict.fromkeys(result.columns[d]) for d in result.query.by if d not in GRAINS}
    for kept in (*result.query.where.values(), *result.row_filters):
        known.setdefault(kept.dimension, {}).update(dict.fromkeys(kept.values))
    return {dimension: list(values) for dimension, values in known.items()}


def as_flag(values: list[Any]) -> dict[bool, Any]:
    """If these are the values of a dimension that is true or false, which is which."""
    spelt = {str(value).casefold(): value for value in values[:4] if value is not None}
    for true, false in _WORDS["flags"].items():
        # A lone 1 is as likely to be an id.
        if spelt and spelt.keys() <= {true, false} and spelt.keys() != {"1"}:
            return {True: spelt.get(true, true), False: spelt.get(false, false)}
    return {}


def _ends(name: str) -> set[str]:
    """A name, and what is left as its first words are dropped."""
    words = phrase(name)
    return {" ".join(words[at:]) for at in range(len(words))}


def _derived(words: Phrase) -> Iterator[Phrase]:
    """Words that are made from a name of one word, as "Japanese" and "cancellation" are."""
    if len(words) == 1 and len(words[0]) > 4:
        roots = {words[0], stem(words[0]), words[0].removesuffix("ed"), words[0].rstrip("aeys")}
        yield from {(root + ending,) for root in roots for ending in ("", *_WORDS["endings"].split()) if len(root) > 3}


class Lexicon:
    """Of many values, only those whose words the text has are taken in, so a result's size hardly matters."""

    def __init__(self, result: Result, measures: Collection[str], text: str) -> None:
        self._result, self._registry, self._measures = result, result.registry, measures
        self.names = dict(_registry_names(self._registry))
        self.hints: dict[Phrase, Sense] = {}
        self.values: dict[Phrase, list[tuple[str, Any]]] = defaultdict(list)
        units = ["seconds", "minutes", "hours", *(measure.unit for measure in self._registry.measures.values())]
        self.units = {stems(unit): unit for unit in units if unit}
        known = {_SPELT_OUT.get(unit, unit) for unit in self.units.values()}
        self.units |= {
            stems(form): unit for short, unit in _SPELT_OUT.items() if unit in known for form in (short, unit)
        }
        # Any other team's name may be meant as a measure: "EUR 5 in sales".
        owners = (heading.owner for heading in result.headings.values())
        self.own_words = {word for name in (self._registry.name, *owners) for word in phrase(name)}
        self._asker = phrase(result.asker.user)[:1]
        # What a table's rows are, such as flights, may bring a figure about as customers do.
        leaves = (leaf for name in measures for leaf in (name, *self._inputs(name)))
        tables = (entry.table for entry in map(self._registry.measures.get, leaves) if entry and entry.table)
        self.row_nouns = {word for table in tables for word in phrase(table) if word.endswith("s")}
        labels = ((self._registry.label(name), name) for name in measures)
        self._acronyms = {a.casefold(): Sense("measure", name) for a, name in labels if a.isupper() and len(a) > 3}
        self._divisors: set[str] = set()
        self._add_measures(measures)
        self._add_ratios(measures)
        self._add_values(phrase(text))
        self.longest = max(map(len, [*self.names, *self.values, *cues()]))

    def marks(self, word: str, sense: Sense) -> frozenset[str]:
        if sense.kind != "measure":
            is_row_noun = sense.kind == "stranger" and word in self.row_nouns
            marks = {"COMPANY": word in self.own_words, "ASKER": (word,) == self._asker, "<doer>": is_row_noun}
            return frozenset(mark for mark, holds in marks.items() if holds)
        entry = self._registry.measures.get(sense.meaning)
        is_thing = sense.meaning in self._divisors or (entry and _ROW_COUNT.fullmatch(entry.sql or ""))
        marks = {"HELD": sense.meaning in self._measures, "THING": bool(is_thing)}
        marks["TIME"] = bool(entry and is_time(entry.unit))
        return frozenset(mark for mark, holds in marks.items() if holds)

    def values_spelt(self, words: Phrase) -> list[tuple[str, Any]]:
        """Also in the plural, as in "suites"."""
        return self.values.get(words) or self.values.get((*words[:-1], words[-1].removesuffix("s"))) or []

    def is_chance_match(self, words: Phrase, name: Sense) -> bool:
        """Whether an everyday word only shares its stem with a measure's name: "rate", "rating"."""
        if name.kind != "measure" or len(words) > 1 or stem(words[0]) not in NEUTRAL:
            return False
        if name.meaning in self._measures and not (words[0] in HEADS and len(self._measures) > 1):
            return False
        names = {text.casefold().removesuffix("s") for text in names_of(self._registry, name.meaning)}
        return words[0].removesuffix("s") not in names and not is_verb(words[0])

    def spelt_out(self, words: Phrase) -> Sense | None:
        """ "On time, in full" is OTIF."""
        initials = "".join(word[0] for word in words if word != ",")
        return self._acronyms.get(initials) if "," not in (words[0], words[-1]) else None

    def is_in_result(self, name: Sense) -> bool:
        """A measure, or a dimension of the query, outranks a cue of the same name, such as "base"."""
        query = self._result.query
        return name.kind == "measure" or (name.kind == "dimension" and name.meaning in (*query.by, *query.where))

    def has_day(self, number: int | None) -> bool:
        """Whether the result gives cause to name a day with this number."""
        query = self._result.query
        ends = [day.day for day in (query.start, query.end) if day]
        return number in ends or not {"day", "week"}.isdisjoint(query.by)

    def is_counted(self, unit: str, measure: object) -> bool:
        """Whether a word such as "nights" names a count in the result, and is a unit only of other measures."""
        return measure in self._measures and all(heading.unit != unit for heading in self._result.headings.values())

    def _inputs(self, measure: str) -> tuple[str, ...]:
        return tuple(self._registry.inputs(measure)) if measure in self._registry.measures else ()

    def _add_measures(self, measures: Collection[str]) -> None:
        hinted: dict[Phrase, set[str]] = defaultdict(set)
        likened: dict[Phrase, set[str]] = defaultdict(set)
        for measure in measures:
            for words in map(stems, names_of(self._registry, measure)):
                # Where a synonym of one measure is the label of another, the label wins.
                other = self.names.get(words)
                if not (other and other.kind == "measure" and stems(self._registry.label(other.meaning)) == words):
                    self.names[words] = Sense("measure", measure)
            for name in names_of(self._registry, measure):
                words = tuple(stem(word) for word in phrase(name) if word not in _UNIT_WORDS | _TIME_UNITS)
                is_plain = PREPOSITIONS.isdisjoint(words) and "per" not in words
                for short in (words, words[::-1], words[-1:], words[-2:], words[:2]) if is_plain else ():
                    hinted[short].add(measure)
                if (entry := self._registry.measures.get(measure)) and words[:1] == stems("average") and entry.unit:
                    hinted[stems(f"average {entry.unit}")].add(measure)
                if words[-1:] == stems("rate"):
                    hinted[words[:-1]].add(measure)
                for alike in (stems(group) for group in _WORDS["alike"]):
                    for word in () if set(alike).isdisjoint(words) else alike:
                        likened[word,].add(measure)
                        likened[(*words[:-1], word) if words[-1] in alike else (word,)].add(measure)
                for form in _derived(words) if is_plain else ():
                    hinted[stems(form[0])].add(measure)
                if len(words) > 2:
                    hinted["".join(word[0] for word in words),].add(measure)
                is_telling = words and (words[0] not in NEUTRAL or phrase(name)[0].endswith("ed"))
                if is_telling and is_plain and words[0] not in stems("median average"):
                    hinted[words[:1]].add(measure)
        self.hints = {
            words: Sense("measure", min(named), is_weak=len(words) == 1)
            for words, named in (likened | hinted).items()
            if len(named) == 1
        }
        own = {word for measure in measures for word in words_of(self._registry, measure)}
        self.hints |= {
            pair: sense for pair, sense in _parts_of_names(self._registry).items() if not own.issuperset(pair)
        }

    def _add_ratios(self, measures: Collection[str]) -> None:
        """A ratio also goes by its parts, as in "revenue per night" and "fine-to-spend ratio"."""
        registry = self._registry
        for measure in measures:
            if len(inputs := self._inputs(measure)) != 2:
                continue
            self._divisors.update(name for name in inputs[1:] if not registry.measures[name].unit)
            tops, bottoms = ({end for name in names_of(registry, part) for end in _ends(name)} for part in inputs)
            for top, bottom, form in product(tops, bottoms | _ends(registry.label(measure)), _WORDS["ratios"]):
                self.names.setdefault(stems(form.format(top=top, bottom=bottom)), Sense("measure", measure))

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
            words = tuple(word for word in phrase(name) if word not in _WORDS["around_a_flag"].split())
            for form in (words, *_derived(words)):
                self.names.setdefault(tuple(map(stem, form)), Sense("dimension", dimension))
            self.values[(f"un{words[0]}", *words[1:]) if words else ()] = [(dimension, false)]

    def _aliases(self, dimension: str, value: Any) -> tuple[str, ...]:
        return self._registry.dimensions[dimension].aliases.get(value if isinstance(value, bool) else str(value), ())

    def _spellings(self, dimension: str, value: Any) -> Iterator[Phrase]:
        labels = names_of(self._registry, dimension)
        if value is None:
            nouns = {*labels, *(label.split()[-1] for label in labels)}
            yield from (phrase(form.format(noun)) for form in _entries(_WORDS["no_value"]) for noun in nouns)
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
            if is_row:
                yield words[:cut]
        yield from ((*words[:-1], *form) for form in _derived(words[-1:]))
        yield from map(phrase, filter(None, _entries(_WORDS["countries"].get(" ".join(words), ""))))
        # Northern Europe is also "the north".
        if is_row and words[0].endswith(("thern", "stern")):
            yield "the", words[0].removesuffix("ern")
