"""Settles the words that restate the query, so that only figures and what is said of them are left.

These are counts of rows, window lengths, exclusions, lists of values and the periods that a change is measured from.
"""

from dataclasses import replace
from functools import partial

from workbench.language.checking.counts import settle_counts
from workbench.language.checking.dating import settle_dates
from workbench.language.checking.facts import Facts
from workbench.language.checking.grammar import find
from workbench.language.checking.mentions import Mention, Sentence, as_filler, of_kind
from workbench.language.checking.senses import settle_codes, settle_flags, settle_senses, settle_values

_STEPS = (settle_values, settle_flags, settle_codes, settle_counts, settle_senses)


def settle(sentence: Sentence, last_periods: Sentence, facts: Facts) -> Sentence:
    """`last_periods` are those that the sentence before was about."""
    for step in (*_STEPS, _exclusions, partial(settle_dates, before=last_periods), _lists):
        sentence = step(sentence, facts)
    return sentence


def slot(mention: Mention, facts: Facts) -> str | None:
    """What a name chooses: a dimension, a grain, or "" for dates that aren't a row's."""
    if mention.kind == "period":
        return next((grain for grain, _ in facts.rows_in(mention.meaning)), "")
    return str(mention.meaning[0]) if mention.kind == "value" else None


def _lists(sentence: Sentence, facts: Facts) -> Sentence:
    """The commas and the "and" in a list of values don't part one figure from another."""
    sentence, start = list(sentence), 0
    while start < len(sentence):
        end, chosen = start, slot(sentence[start], facts)
        for at in range(start + 1, len(sentence) if chosen is not None else 0):
            if slot(sentence[at], facts) == chosen:
                end = at
            elif "<in a list>" not in sentence[at].tags and sentence[at].word != "&":
                break
        run = sentence[start : end + 1]
        is_list = end > start and (any(m.word in ("and", "plus") for m in run) or find("label_list", sentence, run[-1]))
        if is_list and not _parts_two_figures(sentence, start, end):
            sentence[start : end + 1] = [as_filler(m) if m.kind in ("joint", "pause") else m for m in run]
        start = end + 1
    return sentence


def _parts_two_figures(sentence: Sentence, start: int, end: int) -> bool:
    """As in "5 for Verde and Harvest Row had 3"."""
    sides = (reversed(sentence[:start]), sentence[end + 1 :])
    nearest = [next((m.kind for m in side if m.kind in ("figure", "joint", "pause")), "") for side in sides]
    return nearest == ["figure", "figure"]


def _exclusions(sentence: Sentence, facts: Facts) -> Sentence:
    sentence = list(sentence)
    for at, mention in enumerate(sentence):
        if mention.kind != "exclusion":
            continue
        end = next(
            (n for n in range(at + 1, len(sentence)) if sentence[n].kind not in ("value", "filler", "dimension")), None
        )
        values = of_kind(sentence[at:end], "value")
        named = {m.meaning[1] for m in values if m.meaning[0] == values[0].meaning[0]}
        if values and any(
            f.exclude and f.dimension == values[0].meaning[0] and set(f.values) == named for f in facts.filters
        ):
            sentence = [
                as_filler(m) if m is mention or (m in values and m.meaning[1] in named) else m for m in sentence
            ]
            # "All regions except one" claims no more than the exclusion does.
            sentence = [as_filler(m) if m.kind == "all" and m.meaning == values[0].meaning[0] else m for m in sentence]
        else:
            sentence[at] = replace(mention, kind="unfounded")
    return sentence
