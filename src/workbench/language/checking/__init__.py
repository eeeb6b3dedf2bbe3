"""The check of every number: each must be the figure for the measure, group, unit and direction named beside it.

A text goes through these steps: `layout` finds its sentences, `mentions` reads their words, `restating` settles what
only repeats the query, `claims` shares the words out among the figures, `figures` and `remarks` look them up, and
`objections` weighs the words that are left. The English is data: words.yaml, grammar.yaml and objections.yaml.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Protocol

from workbench.errors import QueryError
from workbench.language import writing
from workbench.language.checking.judging import judge
from workbench.language.checking.verdict import Failure, Verdict
from workbench.language.numbers import find_numbers
from workbench.language.phrases import value_name
from workbench.query import Result

__all__ = ["Failure", "Verdict", "verify"]

TEXT_CHARACTERS, TEXT_NUMBERS = 200_000, 5_000
_ROWS_TRIED = 1_000
_UNPUBLISHED = re.compile(r"No team publishes (“[^”\n]*”|[^\n.]*)\.")


class HasResult(Protocol):
    @property
    def result(self) -> Result | None: ...


Source = Result | HasResult | None


def verify(text: str, result: Source | Iterable[Source]) -> Verdict:
    """Check a text against a Result, an Answer or a list of them. What can't be tied to a figure is rejected.

    verify("Media spend was about EUR 284,000.", result).ok  # False, and the verdict says why
    """
    if not isinstance(text, str):
        raise QueryError(f"`verify` takes the text first and then the result, not {type(text).__name__} first.")
    if len(text) > TEXT_CHARACTERS:
        raise QueryError(f"The text is longer than the limit of {TEXT_CHARACTERS:,} characters. Check it in parts.")
    results = list(_results(result))
    text = _without_own_words(text.replace("\r\n", "\n"), results)
    if next(islice(find_numbers(text), TEXT_NUMBERS, None), None):
        raise QueryError(f"The text has more than the limit of {TEXT_NUMBERS:,} numbers. Check it in parts.")
    if not results:
        numbers = (text[number.start : number.end] for number in find_numbers(text) if not number.is_spelled)
        return Verdict(tuple(Failure(number, "has no result to be checked against.", text) for number in numbers))
    findings = [judge(text, one) for one in results] if text.strip() else []
    passed = {place for found in findings for place, failure in found.items() if not failure}
    # The result that bears out most of the text has the most telling reasons.
    failures: dict[int, Failure] = {}
    for found in sorted(findings, key=lambda found: sum(map(bool, found.values()))):
        failures = {place: failure for place, failure in found.items() if failure and place not in passed} | failures
    return Verdict(tuple(failures[place] for place in sorted(failures)))


def _results(given: object) -> Iterator[Result]:
    for source in given if isinstance(given, list | tuple) else [given]:
        found = getattr(source, "result", source)
        if isinstance(found, Result):
            yield found
        elif found is not None:
            raise QueryError(
                f"`verify` checks against a Result, an Answer or a list of them, not {type(found).__name__}."
            )


def _without_own_words(text: str, results: list[Result]) -> str:
    """Take out what was copied word for word from the result's own notes and prose.

    Those hold whatever the project's names and values are, even where a reader could take one for a number.
    """
    for result in results:
        for own in filter(text.__contains__, [writing.sources(result), *result.notes, *writing.withheld(result)]):
            text = re.sub(rf"(?:^|(?<=[.!?:*>-]\s)){re.escape(own)}(?: +|$)", "", text, flags=re.MULTILINE)
        for write in (writing.findings, partial(writing.findings, with_rows=False), writing.headline):
            text = _without(write(result), text) if text.strip() else text
    text = _UNPUBLISHED.sub(lambda found: "" if found[0] == writing.unpublished(found[1]) else found[0], text)
    for result in results:
        for row in _rows_named(text, result) if text.strip() and result.query.by else ():
            text = _without(writing.about_row(result, writing.row_at(result, row)), text)
    return text


def _without(own: str, text: str) -> str:
    """Under a heading or after other words, the same sentences could be about something else, and so they stay."""
    before, found, after = text.partition(own)
    is_apart = not before.strip() or (
        re.search(r"[.!?] *\n\s*\Z", before) and not re.search("^#", before, re.MULTILINE)
    )
    return before + after if found and is_apart and not after[:1].strip() else text


def _rows_named(text: str, result: Result) -> list[int]:
    rows: Iterable[int] = range(len(result.columns[result.query.by[0]]))
    for name in result.query.by:
        column = result.columns[name]
        named = {value for value in set(column) if value_name(result, name, value) in text}
        rows = [row for row in rows if column[row] in named]
    return list(rows)[:_ROWS_TRIED]
