"""Dates and "every" that no figure takes up must still be true of the result."""

from collections.abc import Iterator

from workbench.language.checking.facts import Facts
from workbench.language.checking.grammar import find
from workbench.language.checking.mentions import Mention, Sentence, of_kind


def check_strays(sentence: Sentence, facts: Facts) -> Iterator[tuple[Mention, str]]:
    narrowed = {kept.dimension for kept in facts.filters if len(kept.values) == 1 and not kept.exclude}
    for mention in of_kind(sentence, "all", "each"):
        if mention.meaning in narrowed and find("covers", sentence, mention) and not of_kind(sentence, "negation"):
            yield mention, "is wrong: the result is filtered."
    is_about_the_result = of_kind(sentence, "figure", "measure", "rank") and not of_kind(
        sentence, "missing", "negation"
    )
    for mention in of_kind(sentence, "period"):
        if find("coverage", sentence, mention) and facts.result.data_spans and not facts.rows_in(mention.meaning):
            yield mention, "isn't where the data begins or ends."
        elif is_about_the_result and not _is_known(mention, facts):
            yield mention, "isn't the period of the result or of one of its rows."


def _is_known(mention: Mention, facts: Facts) -> bool:
    """It lies within the result's dates or around them, or is what they are compared with."""
    period, (firsts, lasts) = mention.meaning, facts.data_bounds
    first, last = min(firsts, default=None), max(lasts, default=None)
    if not (first or last or facts.periods):
        return False
    if not (first and last) or facts.rows_in(period) or (period.first == period.last and facts.is_inside(period)):
        return True
    keys = [{}, *(dict([row]) for row in set(facts.periods.values()))]
    is_within = any(first <= start and end <= last for start, end in facts.spans(period))
    is_year = period.is_bare_year and any(start <= last and first <= end for start, end in facts.spans(period))
    return is_within or is_year or any(facts.comparison(period, key) for key in keys)
