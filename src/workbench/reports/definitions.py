"""The reports that a project defines in `reports.yaml`, and their parameters."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal

from pydantic import Field, model_validator

from workbench.errors import QueryError, unknown
from workbench.language.numbers import read_number
from workbench.present.figures import format_value, join_words
from workbench.query import Project
from workbench.query.query import COMPARISONS
from workbench.registry.document import Document, Entry
from workbench.registry.spec import LooseName, Name, Value
from workbench.reports.markdown import escape

_PLACEHOLDER = re.compile(r"\{([^\W\d]\w*)\}")


class Arguments(Entry):
    """Those of `Workbench.query`, which checks them once the parameters are in."""

    measures: Any
    by: Any = None
    where: Any = None
    start: Any = None
    end: Any = None
    having: Any = None
    order_by: Any = None
    limit: Any = None


class Item(Entry):
    """One of a question, a query, a result that is already there, and Markdown."""

    title: str = ""
    ask: str | None = None
    query: Arguments | None = None
    result: Any = None
    text: str | None = None
    # A kind that `Result.plot` takes, or false for no chart.
    chart: str | bool = True

    @model_validator(mode="after")
    def _is_one_thing(self) -> "Item":
        if sum(part is not None for part in (self.ask, self.query, self.result, self.text)) != 1:
            raise ValueError("Give an item one of `ask`, `query` and `text`")
        return self


class Definition(Entry):
    title: str
    description: str = ""
    # Each parameter's default. One with none must be given.
    parameters: dict[Name, Value | list[Value]] = Field(default_factory=dict)
    items: list[str | Item] = Field(min_length=1)

    def filled(self, given: Mapping[str, Any]) -> tuple[str, list[Item]]:
        """The title and the items, with the parameters in their places."""
        for name in (name for name in given if name not in self.parameters):
            raise QueryError(unknown("parameter", name, self.parameters))
        values = {**self.parameters, **given}
        if missing := [name for name, value in values.items() if value is None]:
            raise QueryError(f"The report needs a value for {join_words(missing)}.")
        items = []
        for item in map(as_item, self.items):
            query = item.query and Arguments(**_fill(item.query.model_dump(), values))
            ask, text = item.ask and _say(item.ask, values), item.text and _say(item.text, values, escape)
            items.append(
                item.model_copy(update={"title": _say(item.title, values), "query": query, "ask": ask, "text": text})
            )
        return _say(self.title, values), items


class Definitions(Entry):
    version: Literal[1]
    reports: dict[LooseName, Definition] = Field(min_length=1)


def load_reports(project: Project) -> dict[str, Definition]:
    """A project's reports by name. The first is its default."""
    path = project.folder / "reports.yaml"
    if not path.exists():
        return {}
    document = Document(path)
    reports = document.read(Definitions).reports
    problems = [
        (("reports", name, *place), unknown("parameter", used, report.parameters))
        for name, report in reports.items()
        for place, used in _placeholders(report.model_dump(include={"title", "items"}), ())
        if used not in report.parameters
    ]
    if problems:
        raise document.error(problems)
    return reports


def as_item(given: str | Item) -> Item:
    """A bare string is Markdown if it is marked up or is a statement, and otherwise a question."""
    if isinstance(given, Item):
        return given
    text = given.strip()
    is_marked_up = re.search(r"^(#+|[-*+>]|\d+[.)])\s|\n|`|\*\S.*\*|\b_\S.*_\b|\]\(|<\w.*>", text)
    is_request = re.match(
        r"(?i)(please|show|list|give|get|tell|compare|plot|rank|break|split|what|which|who|how)\b", text
    )
    is_statement = text.endswith((".", "!", ":")) and not is_request
    return Item(text=given) if is_marked_up or is_statement or not text else Item(ask=text)


def _placeholders(part: Any, place: tuple[str | int, ...]) -> Iterator[tuple[tuple[str | int, ...], str]]:
    if isinstance(part, str):
        yield from ((place, name) for name in _PLACEHOLDER.findall(part))
    elif isinstance(part, dict | list):
        for key, inner in part.items() if isinstance(part, dict) else enumerate(part):
            yield from _placeholders(inner, (*place, key))


def _say(text: str, values: Mapping[str, Any], quote: Callable[[str], str] = str) -> str:
    def words(found: re.Match[str]) -> str:
        value = values[found[1]]
        return quote(join_words(map(format_value, value if isinstance(value, list | tuple) else [value])))

    return _PLACEHOLDER.sub(words, text)


def _fill(part: Any, values: Mapping[str, Any], key: str = "") -> Any:
    """A placeholder that stands alone keeps its value's type, so it can be a list, a date or a number."""
    if isinstance(part, dict):
        return {name: _fill(inner, values, name) for name, inner in part.items()}
    if isinstance(part, list):
        return [_fill(inner, values) for inner in part]
    if not isinstance(part, str):
        return part
    if not (alone := _PLACEHOLDER.fullmatch(part)):
        return _say(part, values)
    value = values[alone[1]]
    # The command line gives every value as text.
    if (
        isinstance(value, str)
        and key in ("limit", *COMPARISONS)
        and (number := read_number(value))
        and number.value is not None
    ):
        return int(number.value) if number.value == int(number.value) else float(number.value)
    return value
