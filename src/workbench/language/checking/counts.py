"""Numbers as in "the top 3 brands", "across the 4 weeks" and "rolling 4-week" pass if the query bears them out."""

from dataclasses import replace

from workbench.language.checking.facts import Facts
from workbench.language.checking.grammar import find
from workbench.language.checking.mentions import Mention, Sentence, as_filler, beside, of_kind

# What some words of a sentence turn into.
Settled = dict[Mention, Mention]


def settle_counts(sentence: Sentence, facts: Facts) -> Sentence:
    for at in range(len(sentence)):
        mention = sentence[at]
        if "FIGURE:bare" in mention.tags and (count := mention.meaning.value) is not None and count % 1 == 0:
            readings = (
                read(int(count), mention, sentence, facts) for read in (_window, _shown, _groups, _tally, _others)
            )
            settled = next(filter(None, readings), {})
            sentence = [settled.get(m, m) for m in sentence] if settled else sentence
    return sentence


def _window(count: int, number: Mention, sentence: Sentence, facts: Facts) -> Settled:
    suffix, unit = f"rolling_{count}", beside(sentence, sentence.index(number), 1)
    is_grain = unit.kind == "dimension" and unit.meaning == (facts.grain or facts.step({}))
    if not ((is_grain or unit.word.startswith("period")) and any(suffix in c for c in facts.columns.values())):
        return {}
    trailing = find("trailing", sentence, number)
    if not (trailing or of_kind(sentence, "window")):
        return {}
    return {number: replace(number, kind="window", meaning=suffix)} | (
        {trailing: as_filler(trailing)} if trailing else {}
    )


def _shown(count: int, number: Mention, sentence: Sentence, facts: Facts) -> Settled:
    """As in "the top 3 brands" and "3 of 5 rows"."""
    rank, whole = find("top", sentence, number), find("rows_of", sentence, number)
    noun = find("group_noun", sentence, whole or number)
    # The list under such a heading is checked for its order.
    if rank and facts.is_whole and count <= facts.count and find("heads_a_list", sentence, number):
        return {number: replace(number, kind="some"), rank: replace(rank, kind="order")} if not whole else {}
    if count != facts.count or (whole and whole.meaning.value != facts.result.row_count):
        return {}
    if noun and noun.kind == "dimension" and noun.meaning not in facts.query.by:
        return {}
    if not (_is_sorted_as(rank, facts) if rank else whole and find("shown", sentence, number)):
        return {}
    settled = {number: replace(number, kind="some")} | ({whole: as_filler(whole)} if whole else {})
    return settled | ({rank: replace(rank, kind="order")} if rank else {})


def _is_sorted_as(rank: Mention, facts: Facts) -> bool:
    order = next(iter(facts.query.order_by), "")
    if not order or order.removeprefix("-") in facts.query.by:
        return False
    sign = 1 if order.startswith("-") else -1
    return sign == facts.sign(rank.meaning, facts.heading(order.removeprefix("-")))


def _groups(count: int, number: Mention, sentence: Sentence, facts: Facts) -> Settled:
    """As in "across the 4 weeks", and "two cities: Bath and York"."""
    noun = find("group_noun", sentence, number)
    if not noun or find("window_length", sentence, number) or not (dimension := _dimension(noun, facts)):
        return {}
    is_all = facts.query.by == (dimension,) and count == facts.result.row_count
    if find("top", sentence, number):
        return {}
    if count > 1 and (is_all or count in facts.lengths(dimension)):
        is_all = is_all or facts.is_whole or dimension not in facts.query.by
        if not (is_all or facts.query.having or find("some_counted", sentence, number)):
            return {}
        is_summed = find("all_counted", sentence, number) and not of_kind(sentence, "rank")
        kind = "some" if not is_all else "total" if is_summed else "filler"
        settled = {number: replace(as_filler(number), kind=kind, meaning=dimension)}
        return settled | {noun: replace(noun, kind="dimension", meaning=dimension)}
    values = {m.meaning for m in of_kind(sentence, "value") if m.meaning[0] == dimension}
    values |= {row for m in of_kind(sentence, "period") for row in facts.rows_in(m.meaning) if row[0] == dimension}
    is_listed = dimension in facts.query.by and len(values) == count
    return {number: replace(as_filler(number), meaning=dimension)} if is_listed else {}


def _tally(count: int, number: Mention, sentence: Sentence, facts: Facts) -> Settled:
    """As in "three regions grew", which the remark then has to bear out."""
    noun = find("tallied", sentence, number)
    is_countable = noun and facts.query.by == (noun.meaning,) and facts.is_whole
    return {number: replace(number, kind="tally", meaning=count)} if is_countable else {}


def _dimension(noun: Mention, facts: Facts) -> str | None:
    if noun.kind in ("dimension", "value"):
        return str(noun.meaning if noun.kind == "dimension" else noun.meaning[0])
    return facts.query.by[0] if len(facts.query.by) == 1 else None


def _others(count: int, number: Mention, sentence: Sentence, facts: Facts) -> Settled:
    """As in "the lowest of the three" and "on both of the two measures"."""
    is_of_rows = find("those_rows", sentence, number) and count in (2, facts.count, len(of_kind(sentence, "value")))
    is_of_measures = find("those_measures", sentence, number) and count == len(facts.columns)
    if is_of_rows and not facts.is_whole and count == facts.count:
        return {number: replace(number, kind="some")}
    if is_of_rows or is_of_measures or (find("those_steps", sentence, number) and count < facts.count):
        return {number: as_filler(number)}
    # "The two campaigns" only points at some of the rows, and "the two periods" at a pair.
    noun = find("pointed_at", sentence, number)
    if noun and noun.kind == "dimension":
        return {number: replace(number, kind="some")} if noun.meaning in facts.query.by and count < facts.count else {}
    return {number: as_filler(number)} if noun and count == 2 else {}
