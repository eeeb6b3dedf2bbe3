"""Settles the words whose sense depends on their neighbours, such as "over", "no", "one" and "non-promo"."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from workbench.language.checking.facts import Facts
from workbench.language.checking.grammar import find, sense_at
from workbench.language.checking.mentions import NOUGHT, Mention, Sentence, as_filler
from workbench.language.checking.names import words_of
from workbench.language.checking.periods import period_at
from workbench.language.checking.words import stem, stems
from workbench.language.roles import direction


def settle_senses(sentence: Sentence, _: Facts) -> Sentence:
    # "About" neither spoils an exact figure nor parts it from its words.
    sentence = [mention for mention in sentence if "HEDGE:near" not in mention.tags] or sentence
    sentence = [_in_sense(mention, sense_at(sentence, at)) for at, mention in enumerate(sentence)]
    # What follows the lowest is higher.
    return [replace(m, meaning=rank.meaning) if (rank := find("next_after", sentence, m)) else m for m in sentence]


def settle_flags(sentence: Sentence, facts: Facts) -> Sentence:
    """The name of a dimension that is true or false stands for true, and after "not" or "without" for false."""
    settled, last = dict(zip(sentence, sentence, strict=True)), None
    for before, mention in pairwise([sentence[-1], *sentence]):
        is_flag = mention.kind == "dimension" and mention.meaning in facts.flags
        if is_flag and before.kind == "value" and before.meaning[0] == mention.meaning:
            continue
        if is_flag and not find("as_groups", sentence, mention):
            last, denial = mention.meaning, find("not_so", sentence, mention)
            settled |= {denial: as_filler(denial)} if denial else {}
            settled[mention] = _as_value(mention, last, facts.flags[last][not denial])
        elif len(facts.flags) == 1 and find("answer", sentence, mention):
            [(name, values)] = facts.flags.items()
            settled[mention] = _as_value(mention, name, values[mention.word == "yes"])
        elif mention.meaning in facts.blanks and (denial := find("unassigned", sentence, mention)):
            settled |= {denial: as_filler(denial), mention: _as_value(mention, mention.meaning, None)}
        elif last and (find("so", sentence, mention) or find("otherwise", sentence, mention)):
            settled[mention] = _as_value(mention, last, facts.flags[last][not find("otherwise", sentence, mention)])
    return list(settled.values())


def settle_values(sentence: Sentence, facts: Facts) -> Sentence:
    sentence = [_in_its_role(m, sentence, facts) if m.kind in ("value", "values") else m for m in sentence]
    sentence = [_as_a_group(m, before, sentence, facts) for before, m in pairwise([sentence[-1], *sentence])]
    return [_as_a_quantifier(mention, sentence) for mention in sentence]


def _as_a_quantifier(mention: Mention, sentence: Sentence) -> Mention:
    noun = find("each_of_a_kind", sentence, mention)
    return replace(mention, kind="all" if mention.word == "all" else "each", meaning=noun.meaning) if noun else mention


def _as_a_group(mention: Mention, before: Mention, sentence: Sentence, facts: Facts) -> Mention:
    """ "Rooms" is no measure in "Single rooms". With one account chosen, "the account's" figure is the total."""
    if before.kind == "value" and (mention.is_weak or mention.kind == "stranger") and mention is not sentence[0]:
        is_noun = stem(mention.word) in stems(facts.label(before.meaning[0])) and not find("counted", sentence, mention)
        return replace(as_filler(mention), is_weak=True) if is_noun else mention
    # Where the rows are by loyalty tier, "tier" will do.
    if mention.kind in ("stranger", "filler") and before.kind != "value" and "TITLE" not in mention.tags:
        named = (name for name in facts.query.by if stems(facts.label(name))[1:][-1:] == stems(mention.text))
        mention = next((replace(mention, kind="dimension", meaning=name) for name in named), mention)
    is_chosen = mention.kind == "dimension" and mention.meaning in facts.query.where.keys() - facts.query.by
    return replace(mention, kind="total", meaning="all") if is_chosen and find("owner", sentence, mention) else mention


def _in_its_role(mention: Mention, sentence: Sentence, facts: Facts) -> Mention:
    """Of an origin and a destination, "to Leeds" is the one. "In May" is a date, though May is also an agent."""
    if mention.kind == "values":
        way = "to" if find("arriving", sentence, mention) else "from"
        fitting = [value for value in mention.meaning if direction(facts.registry, value[0]) == way]
        return _as_value(mention, *fitting[0]) if len(fitting) == 1 else replace(mention, kind="stranger")
    if (period := period_at(mention.text, 0)) and period.end == len(mention.text) and find("dated", sentence, mention):
        label = {word[:4] for word in words_of(facts.registry, mention.meaning[0])} - {"year"}
        if label.isdisjoint(word[:4] for m in sentence for word in stems(m.text)):
            return replace(mention, kind="period", meaning=period)
    return mention


def settle_codes(sentence: Sentence, facts: Facts) -> Sentence:
    """A bare number names a row if it is a dimension's value and stands as one: "zones 4 and 5", "404: 12"."""
    settled = list(sentence)
    for at, mention in enumerate(sentence):
        if "FIGURE:bare" not in mention.tags:
            continue
        for dimension, value in facts.codes.get(mention.text, ()):
            if _is_code(settled, at, dimension, facts):
                settled[at] = _as_value(mention, dimension, value)
        if settled[at] is mention and _is_from_a_description(sentence, at, facts):
            settled[at] = as_filler(mention)
    return settled


def _is_code(sentence: Sentence, at: int, dimension: str, facts: Facts) -> bool:
    mention = sentence[at]
    labels = sentence[max(0, at - 2) : at] if find("labelled", sentence, mention) else []
    is_labelled = any(
        label.meaning[0] == dimension
        if label.kind == "value"
        else "<code noun>" in label.tags or stem(label.word) in words_of(facts.registry, dimension)
        for label in labels
    )
    label = find("label_after", sentence, mention)
    is_rating = "HYPHEN" in mention.marks or facts.label(dimension).endswith("s")
    is_labelled |= bool(label and label.meaning == dimension and is_rating)
    is_long = len(mention.text) > 2
    return bool(is_labelled or find("code", sentence, mention) or (is_long and find("long_code", sentence, mention)))


def _is_from_a_description(sentence: Sentence, at: int, facts: Facts) -> bool:
    """As in "tickets that scored 4 or 5", where those are the registry's words for the measure, or a note's."""
    said = [stem(m.word) for m in sentence]
    runs = [tuple(said[start : start + 3]) for start in range(max(0, at - 2), min(at, len(said) - 3) + 1)]
    known = [entry.description for entry in map(facts.registry.measures.get, facts.columns) if entry]
    known += facts.result.notes if find("uneven_weeks", sentence, sentence[at]) else []
    texts = [stems(text) for text in known if sentence[at].text in text]
    return any(text[start : start + 3] in runs for text in texts for start in range(len(text)))


def _in_sense(mention: Mention, sense: str | None) -> Mention:
    if not sense:
        return mention
    kind, _, meaning = sense.partition(":")
    mention = as_filler(mention) if kind == "filler" else mention
    return replace(
        mention, kind=kind, meaning=NOUGHT if meaning == "nought" else meaning or mention.meaning, is_weak=False
    )


def _as_value(mention: Mention, dimension: str, value: Any) -> Mention:
    return replace(mention, kind="value", meaning=(dimension, value))
