"""The check of every number: each must be the figure for the measure, group, unit and direction named beside it.

A text goes through these steps: `layout` finds its sentences, `mentions` reads their words, `restating` settles what
only repeats the query, `claims` shares the words out among the figures, and `figures` and `remarks` look them up.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Protocol

from workbench.errors import QueryError
from workbench.language import writing
from workbench.language.checking.judging import judge
from workbench.language.checking.verdict import Failure, Verdict
from workbench.language.numbers import find_numbers
from workbench.present.figures import format_value
from workbench.query import Result

__all__ = ["Failure", "Verdict", "verify"]

TEXT_CHARACTERS = 200_000
_UNPUBLISHED = re.compile(r"No team publishes (?:“[^”\n]*”|(?P<plain>[^\W\d][^\d\n.,;:]*))\.")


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
        for own in _own_prose(text, result):
            # Under a heading or after other words, the same sentences could be about something else.
            found = re.search(rf"(?:\A|(?<=[.!?])\s*\n)\s*({re.escape(own)})(?=\s|\Z)", text) if own in text else None
            if found and not re.search(r"^#|:$", text[: found.start()], re.MULTILINE):
                text = text[: found.start(1)] + text[found.end(1) :]
        for own in filter(text.__contains__, [writing.sources(result), *result.notes, *writing.withheld(result)]):
            text = re.sub(rf"(?:^|(?<=[.!?:*>-]\s)){re.escape(own)}(?=\s|$)", "", text, flags=re.MULTILINE)
    return _UNPUBLISHED.sub("", text)


def _own_prose(text: str, result: Result) -> Iterator[str]:
    if result.query.by:
        names = zip(*(result.columns[name] for name in result.query.by if name not in result.query.grains), strict=True)
        named = [
            at
            for at, values in enumerate(names)
            if all(v is None or " ".join(format_value(v).split()) in text for v in values)
        ]
        yield from (writing.about_row(result, writing.row_at(result, at)) for at in named[:200])
    yield writing.findings(result)
    yield writing.findings(result, with_rows=False)
