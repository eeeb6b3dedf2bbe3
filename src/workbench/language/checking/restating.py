"""Settles the words that restate the query, so that only figures and what is said of them are left.

These are counts of rows, window lengths, exclusions, lists of values and the periods that a change is measured from.
"""

from dataclasses import replace

from workbench.language.checking.dating import settle_dates
from workbench.language.checking.facts import Facts
from workbench.language.checking.mentions import Mention, Sentence, as_filler, beside, of_kind
from workbench.language.checking.senses import settle_codes, settle_flags, settle_senses, settle_values

_BEFORE_A_COUNT = {"the", "all", "these", "those", "our", "its", "over", "across", "for", "only"}
_TRAILING = {"last", "trailing", "past"}


def settle(sentence: Sentence, facts: Facts) -> Sentence:
    for step in (settle_values, settle_flags, settle_codes, _counts, settle_senses, _exclusions, settle_dates, _lists):
        sentence = step(sentence, facts)
    return sentence


def slot(mention: Mention, facts: Facts) -> str | None:
    """What a name chooses: a dimension, a grain, or "" for dates that aren't a row's."""
    if mention.kind == "period":
        return next((grain for grain, _ in facts.rows_in(mention.meaning)), "")
    return str(mention.meaning[0]) if mention.kind == "value" else None


def _counts(sentence: Sentence, facts: Facts) -> Sentence:
    """Numbers as in "the top 3 brands", "across the 4 weeks" and "rolling 4-week" pass if the query bears them out."""
    sentence = list(sentence)
    for at, mention in enumerate(sentence):
        if mention.kind != "figure" or mention.meaning.unit or (count := mention.meaning.value) is None:
            continue
        before, after = beside(sentence, at, -1), beside(sentence, at, 1)
        rank = before if before.word in ("top", "bottom", "best", "worst") else after
        is_ranking = rank.kind == "rank" and (rank is before or before.word in ("the", "our", "its", "their"))
        is_of_window = "window" in (before.kind, beside(sentence, at + 1, 1).kind)
        if _is_window(f"rolling_{count}", after, facts) and (of_kind(sentence, "window") or before.word in _TRAILING):
            sentence[at] = replace(mention, kind="window", meaning=f"rolling_{count}")
            sentence = [as_filler(m) if m is before and m.word in _TRAILING else m for m in sentence]
        elif is_ranking and _is_limit(count, rank, of_kind(sentence[at + 1 : at + 4], "dimension"), facts):
            sentence[at] = replace(mention, kind="some")
            sentence[sentence.index(rank)] = as_filler(rank)
        elif after.kind == "dimension" and not is_of_window and count in facts.lengths(after.meaning) - {1}:
            is_all = facts.is_whole or after.meaning not in facts.query.by
            is_summed = before.word in _BEFORE_A_COUNT and not of_kind(sentence, "rank")
            kind = "some" if not is_all else "total" if is_summed else "filler"
            sentence[at] = replace(mention, kind=kind, meaning=after.meaning)
        elif dimension := _listed(count, after, sentence, facts):
            sentence[at] = replace(mention, kind="filler", meaning=dimension)
    return sentence


def _listed(count: object, noun: Mention, sentence: Sentence, facts: Facts) -> str | None:
    """The dimension of which the sentence names this many values, as in "two cities: Bath and York"."""
    dimension = noun.meaning if noun.kind == "dimension" else slot(noun, facts) if ":" in noun.text else None
    named = {m.meaning for m in sentence if slot(m, facts) == dimension}
    return dimension if dimension in facts.query.by and len(named) == count else None


def _is_window(suffix: str, unit: Mention, facts: Facts) -> bool:
    is_grain = unit.kind == "dimension" and unit.meaning in (facts.grain, facts.step({}))
    return (is_grain or unit.word.startswith("period")) and any(suffix in c for c in facts.columns.values())


def _is_limit(count: object, rank: Mention, nouns: Sentence, facts: Facts) -> bool:
    order = next(iter(facts.query.order_by), "")
    if count != facts.count or not order or order.removeprefix("-") in facts.query.by:
        return False
    if nouns and nouns[0].meaning not in facts.query.by:
        return False
    sign = 1 if order.startswith("-") else -1
    return sign == facts.sign(rank.meaning, facts.heading(order.removeprefix("-")))


def _lists(sentence: Sentence, facts: Facts) -> Sentence:
    """The commas and the "and" in a list of values don't part one figure from another."""
    sentence, start = list(sentence), 0
    while start < len(sentence):
        end, chosen = start, slot(sentence[start], facts)
        for at in range(start + 1, len(sentence) if chosen is not None else 0):
            if slot(sentence[at], facts) == chosen:
                end = at
            elif sentence[at].word not in (",", "and", "the", "&", "+", "or", "plus"):
                break
        run = sentence[start : end + 1]
        is_list = end > start and any(m.word in ("and", "plus") for m in run)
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
