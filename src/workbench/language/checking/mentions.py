"""Reads a line as a row of mentions: figures, measures, values, periods, cues and other words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any

from workbench.language.checking.grammar import Tags, with_classes
from workbench.language.checking.lexicon import Lexicon
from workbench.language.checking.periods import period_at
from workbench.language.checking.words import (
    ALIKE,
    DOERS,
    EVERYDAY,
    NEUTRAL,
    PREPOSITIONS,
    TOKEN,
    Sense,
    classes_of,
    cues,
    is_verb,
    stem,
)
from workbench.language.numbers import SPELLED, UNITS, Number, find_numbers, fits

NOUGHT = Number(Decimal(0), 0, 0, is_spelled=True)
_UNIT_NAMES = {spelling.casefold() for unit, spellings in UNITS.items() for spelling in (unit, *spellings)}
_BEFORE_A_FIGURE = {"was", "were", "is", "are", "at", "reached", "totalled", "totaled", ":", "="}
_GREETING = re.compile(r"(?:Hi|Hello|Hey|Dear|Morning|Good morning|Thanks),? (?:all|[A-Z]\w+)(?=\s?[,.!:–—-])")
_DAY = re.compile(
    r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b|(?<=the )(\d\d?)(?:st|nd|rd|th)\b(?! [a-z]+est\b| most| place)"
)
_JOINED_UNIT = re.compile(r"(?<=\d)(?=(?:h|hrs?|mins?|secs?|kg|km)\b)")
_SIGNS = {"<": "down", ">": "up", "≤": "at_most", "≥": "at_least", "<=": "at_most", ">=": "at_least"}


@dataclass(frozen=True, eq=False)
class Mention:
    # A kind of cue from words.yaml, or: figure, measure, value, dimension, period, unit, filler, stranger.
    kind: str
    text: str
    # Its place in the whole text.
    at: int
    meaning: Any = None
    # A measure that is only hinted at, or a stranger that is an everyday word.
    is_weak: bool = False
    # The tags that its text doesn't show, such as HELD.
    marks: Tags = frozenset()

    @property
    def word(self) -> str:
        return self.text.casefold()

    @cached_property
    def tags(self) -> Tags:
        """What the patterns of grammar.yaml know it by."""
        if self.kind != "figure":
            meaning = self.meaning if isinstance(self.meaning, str) else ""
            return _tags(self.kind, meaning, self.text, self.marks | {"WEAK"} if self.is_weak else self.marks)
        number = self.meaning
        marks = {"SIGNED": number.is_signed, "FRACTION": "." in self.text.strip("."), self.word: number.is_spelled}
        marks["MONEY"] = any(fits(number.unit, currency) for currency in UNITS if currency.isupper())
        marks["NEGATIVE"] = (number.value or 0) < 0
        unit = "percent" if fits(number.unit, "%") else "unit" if number.unit else "bare"
        return _tags(self.kind, unit, "", frozenset(mark for mark, holds in marks.items() if holds))


@lru_cache(maxsize=65536)
def _tags(kind: str, meaning: str, text: str, marks: Tags) -> Tags:
    word, kind = text.casefold(), kind.upper()
    shapes = {"TITLE": text.istitle(), "UPPER": text.lower() != text and not text.istitle()}
    shapes["NUMERAL"] = text[:1].isdigit()
    tags = {kind, f"{kind}:{meaning}".replace("_", " "), *marks, *(shape for shape, holds in shapes.items() if holds)}
    tags |= set() if kind == "VALUE" else {word, f"{word.partition(' ')[0]}...", *classes_of(word)}
    return with_classes(frozenset(tags))


Sentence = list[Mention]


def of_kind(mentions: Sequence[Mention], *kinds: str) -> list[Mention]:
    return [mention for mention in mentions if mention.kind in kinds]


def as_filler(mention: Mention) -> Mention:
    """A word that has been accounted for."""
    return replace(mention, kind="filler", marks=mention.marks | {"<plain>"})


def beside(sentence: Sentence, at: int, step: int, passing: tuple[str, ...] = ()) -> Mention:
    """The mention before or after a place, past the words `passing`."""
    at += step
    while 0 <= at < len(sentence) and sentence[at].word in passing:
        at += step
    return sentence[at] if 0 <= at < len(sentence) else Mention("edge", "", 0)


def read(line: str, offset: int, lexicon: Lexicon) -> list[Mention]:
    """At each place, the longest reading wins."""
    line = _JOINED_UNIT.sub(" ", line)
    tokens = list(TOKEN.finditer(line))
    words = [token[0].casefold() for token in tokens]
    numbers = {number.start: number for number in find_numbers(line)}
    currencies = {t.end() for t in tokens if t.start() in numbers and numbers[t.start()].unit and t[0].isalpha()}
    mentions: list[Mention] = []
    end = 0
    for at, token in enumerate(tokens):
        if token.start() < end:
            continue
        before = mentions[-1].word if mentions else ""
        readings = [
            (tokens[at + length - 1].end(), sense)
            for length, sense in _phrases(
                line, tokens[at : at + lexicon.longest], words[at : at + lexicon.longest], lexicon
            )
        ]
        # In "spend EUR 5", the currency is the number's, even if a measure is called spend_eur.
        readings = [(end, sense) for end, sense in readings if end not in currencies]
        period = period_at(line, token.start())
        # Among monthly figures, "March 12" is March's figure.
        if period and period.is_bare_day and token[0].isalpha() and not lexicon.has_day(period.first.day):
            period = period_at(line[: token.end()], token.start())
        if period and not (period.is_bare_year and before in _BEFORE_A_FIGURE):
            readings.append((period.end, Sense("period", period)))
        if day := _DAY.match(line, token.start()):
            readings.append((day.end(), Sense("weekday", int(day[1]) if day[1] else day[0])))
        if number := numbers.get(token.start()):
            readings.append((number.end, Sense("figure", number)))
        # In the middle of a sentence, even an everyday word is a name if it has a capital: "the Group plan".
        is_inside = bool(numbers and mentions) and _is_inside(mentions)
        is_name = (is_inside and token[0].istitle() and token[0] != "I") or token[0] in ("US", "IT")
        readings.append((token.end(), _lone(token, lexicon, is_name=is_name)))
        if greeting := _GREETING.match(line, token.start()):
            readings.append((greeting.end(), Sense("filler")))
        end, sense = max(readings, key=lambda reading: reading[0])
        if _lengthens_a_name(mentions, token, sense, line):
            sense = Sense("stranger")
        marks = lexicon.marks(words[at], sense) | (
            {"HYPHEN"} if "-" in (line[end : end + 1], line[: token.start()][-1:]) else set()
        )
        text, place = line[token.start() : end], offset + token.start()
        mentions.append(Mention(sense.kind, text, place, sense.meaning, sense.is_weak, marks))
    return [*_with_units(mentions, lexicon)]


def _is_inside(before: Sentence) -> bool:
    """Whether a capital after these words marks a name, and isn't only that of a title or a clause's first word."""
    last = before[-1]
    is_labelled = last.meaning == "colon" and before[-2:][0].kind == "dimension"
    return last.text.islower() or last.kind == "value" or last.word in ",(" or is_labelled or "<opener>" in last.tags


def _lengthens_a_name(before: Sentence, token: re.Match[str], sense: Sense, line: str) -> bool:
    """ "Pro Plus" isn't Pro, though "plus" is an everyday word."""
    is_next = bool(before) and before[-1].kind == "value" and token[0].istitle() and not line.istitle()
    return is_next and sense.kind in ("joint", "rank", "comparison", "direction", "pronoun", "negation")


def _phrases(
    line: str, tokens: Sequence[re.Match[str]], words: Sequence[str], lexicon: Lexicon
) -> Iterator[tuple[int, Sense]]:
    """Each known phrase that these tokens begin with, and for one length the likeliest first."""
    for length in range(1, len(words) + 1):
        said = tuple(words[:length])
        stemmed = tuple(map(stem, said))
        name, cue, values = lexicon.names.get(stemmed), cues().get(said), lexicon.values_spelt(said)
        text = line[tokens[0].start() : tokens[length - 1].end()]
        exact = [value for value in values if str(value[1]) == text or (text.isupper() and len(text) > 1)]
        # A value that is also an everyday word, such as Total or IT, must be spelt exactly.
        is_common = length == 1 and (
            name or cue or said[0] in PREPOSITIONS or (len(said[0]) <= 3 and stemmed[0] in NEUTRAL)
        )
        if len(meant := exact if exact or is_common else values) == 1:
            yield length, Sense("value", meant[0])
        elif meant:
            yield length, Sense("values", tuple(meant))
        if name and (not cue or lexicon.is_in_result(name)) and not lexicon.is_chance_match(said, name):
            yield length, replace(name, is_weak=length == 1 and (is_verb(said[0]) or said[0] in DOERS))
        # Where churn is a measure, "lost" names it.
        is_a_hint = cue and cue.kind == "direction" and stemmed in lexicon.hints and stemmed[0] in ALIKE
        if cue and not (is_a_hint or (cue.kind == "pronoun" and text.isupper())):
            yield length, cue
        if stemmed in lexicon.hints:
            yield length, lexicon.hints[stemmed]
        if length > 2 and (measure := lexicon.spelt_out(said)):
            yield length, measure
        if "".join(said) in _SIGNS:
            yield length, Sense("comparison", _SIGNS["".join(said)])


def _lone(token: re.Match[str], lexicon: Lexicon, *, is_name: bool) -> Sense:
    word = token[0].casefold()
    if word in _UNIT_NAMES and word != "point":
        return Sense("unit", word)
    if word.endswith("fold") and word.removesuffix("fold") in SPELLED:
        return Sense("quantity")
    if any(map(str.isnumeric, word)):
        return Sense("figure", Number(None, *token.span()))
    if not word.isalpha() or word in lexicon.own_words or (stem(word) in NEUTRAL and not is_name):
        return Sense("filler")
    if (stem(word),) in lexicon.units:
        return Sense("unit", lexicon.units[stem(word),].casefold())
    return Sense("stranger", is_weak=(stem(word) in EVERYDAY or word in DOERS | lexicon.row_nouns) and not is_name)


def _with_units(mentions: list[Mention], lexicon: Lexicon) -> Iterator[Mention]:
    """Give a figure the registry's unit that follows it, such as "nights" or "kg per order"."""
    at = 0
    while at < len(mentions):
        mention, at = mentions[at], at + 1
        for length in (3, 2, 1) if "FIGURE:bare" in mention.tags else ():
            following = mentions[at : at + length]
            unit = lexicon.units.get(tuple(stem(w) for m in following for w in TOKEN.findall(m.word)))
            if unit and len(following) == length and not lexicon.is_counted(unit, following[-1].meaning):
                mention, at = replace(mention, meaning=replace(mention.meaning, unit=unit.casefold())), at + length
                break
        yield mention
