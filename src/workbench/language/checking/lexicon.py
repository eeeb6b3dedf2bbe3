"""The phrases that mean something beside a figure: the project's names, the result's values and general cues."""

import re
from collections import defaultdict
from collections.abc import Collection
from itertools import product
from typing import Any

from workbench.language.checking.names import UNIT_WORDS, inputs_of, names_of, parts_of_names, registry_names, words_of
from workbench.language.checking.values import Values
from workbench.language.checking.words import (
    HEADS,
    LISTS,
    NEUTRAL,
    PREPOSITIONS,
    SPELT_OUT,
    TIME_UNITS,
    Phrase,
    Sense,
    cues,
    derived,
    is_time,
    is_verb,
    phrase,
    stem,
    stems,
)
from workbench.query import Result

_ROW_COUNT = re.compile(r"count\((distinct )?[\w.*]+\)", re.IGNORECASE)


def _ends(name: str) -> set[str]:
    """A name, and what is left as its first words are dropped."""
    words = phrase(name)
    return {" ".join(words[at:]) for at in range(len(words))}


class Lexicon:
    def __init__(self, result: Result, measures: Collection[str], text: str) -> None:
        self._result, self._registry, self._measures = result, result.registry, measures
        self.names = dict(registry_names(self._registry))
        self.hints: dict[Phrase, Sense] = {}
        units = ["seconds", "minutes", "hours", *(measure.unit for measure in self._registry.measures.values())]
        self.units = {stems(unit): unit for unit in units if unit}
        known = {SPELT_OUT.get(unit, unit) for unit in self.units.values()}
        self.units |= {
            stems(form): unit for short, unit in SPELT_OUT.items() if unit in known for form in (short, unit)
        }
        # Any other team's name may be meant as a measure: "EUR 5 in sales".
        owners = (heading.owner for heading in result.headings.values())
        self.own_words = {word for name in (self._registry.name, *owners) for word in phrase(name)}
        self._asker = phrase(result.asker.user)[:1]
        # What a table's rows are, such as flights, may bring a figure about as customers do.
        leaves = (leaf for name in measures for leaf in (name, *inputs_of(self._registry, name)))
        tables = (entry.table for entry in map(self._registry.measures.get, leaves) if entry and entry.table)
        self.row_nouns = {word for table in tables for word in phrase(table) if word.endswith("s")}
        labels = ((self._registry.label(name), name) for name in measures)
        self._acronyms = {a.casefold(): Sense("measure", name) for a, name in labels if a.isupper() and len(a) > 3}
        self._divisors: set[str] = set()
        self._add_measures(measures)
        self._add_ratios(measures)
        self.values = Values(result, phrase(text), self.names, self.hints, self.own_words).values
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
                words = tuple(stem(word) for word in phrase(name) if word not in UNIT_WORDS | TIME_UNITS)
                is_plain = PREPOSITIONS.isdisjoint(words) and "per" not in words
                for short in (words, words[::-1], words[-1:], words[-2:], words[:2]) if is_plain else ():
                    hinted[short].add(measure)
                if (entry := self._registry.measures.get(measure)) and words[:1] == stems("average") and entry.unit:
                    hinted[stems(f"average {entry.unit}")].add(measure)
                if words[-1:] == stems("rate"):
                    hinted[words[:-1]].add(measure)
                for alike in (stems(group) for group in LISTS["alike"]):
                    for word in () if set(alike).isdisjoint(words) else alike:
                        likened[word,].add(measure)
                        likened[(*words[:-1], word) if words[-1] in alike else (word,)].add(measure)
                for form in derived(words) if is_plain else ():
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
            pair: sense for pair, sense in parts_of_names(self._registry).items() if not own.issuperset(pair)
        }

    def _add_ratios(self, measures: Collection[str]) -> None:
        """A ratio also goes by its parts, as in "revenue per night" and "fine-to-spend ratio"."""
        registry = self._registry
        for measure in measures:
            if len(inputs := inputs_of(self._registry, measure)) != 2:
                continue
            self._divisors.update(name for name in inputs[1:] if not registry.measures[name].unit)
            tops, bottoms = ({end for name in names_of(registry, part) for end in _ends(name)} for part in inputs)
            for top, bottom, form in product(tops, bottoms | _ends(registry.label(measure)), LISTS["ratios"]):
                self.names.setdefault(stems(form.format(top=top, bottom=bottom)), Sense("measure", measure))
