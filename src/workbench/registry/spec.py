"""The shape of `semantic.yaml`."""

import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from workbench.registry.calendar import Calendar
from workbench.registry.document import Entry
from workbench.registry.file_options import FileOptions


def _name(pattern: str, rule: str) -> AfterValidator:
    def check(name: str) -> str:
        if not re.fullmatch(pattern, name):
            raise ValueError(f"{name!r} can't be a name. Use {rule}, starting with a letter")
        return name

    return AfterValidator(check)


T = TypeVar("T")
Name = Annotated[str, _name(r"[^\W\d]\w{0,127}", "letters, digits and underscores")]
LooseName = Annotated[str, _name(r"[^\W\d][\w -]{0,127}", "letters, digits, spaces, hyphens and underscores")]
Several = Annotated[tuple[T, ...], BeforeValidator(lambda given: given if isinstance(given, list | tuple) else [given])]
MayBeEmpty = Annotated[T, BeforeValidator(lambda given: {} if given is None else given)]
Value = str | bool | int | float | date | None


class Team(Entry):
    description: str = ""
    overview: Several[str] = ()
    row_filters: dict[str, dict[str, Several[Value]]] = {}


class Time(Entry):
    column: str
    grain: Literal["day", "week", "month"] = "day"


class Table(FileOptions):
    owner: str
    file: str | None = None
    description: str = ""
    key: Several[str] = ()
    time: Time | None = None
    joins: dict[str, Several[str]] = {}


class Dimension(Entry):
    columns: dict[str, str] = {}
    label: str | None = None
    description: str = ""
    synonyms: Several[str] = ()
    aliases: dict[str | bool, Several[str]] = {}
    scopes_by: Several[str] = ()


class Answers(Entry):
    """An owner's rule for delegated requests. None stands for each key's default."""

    teams: Several[str] | None = None
    by: Several[str] | None = None
    approval: bool = False


class Measure(Entry):
    owner: str
    table: str | None = None
    sql: str | None = None
    formula: str | None = None
    label: str | None = None
    description: str = ""
    synonyms: Several[str] = ()
    unit: str = ""
    decimals: int = Field(0, ge=0, le=12)
    better: Literal["higher", "lower"] | None = None
    fill: int | Decimal | None = None
    over_time: Literal["last"] | None = None
    published_formula: bool = False
    objects: Several[str] | None = None
    answers: Answers = Field(default_factory=Answers)


class SavedQuery(Entry):
    owner: str
    description: str = ""
    measures: Several[str]
    by: Several[str] = ()
    where: dict[str, Any] = {}
    start: date | None = None
    end: date | None = None
    having: dict[str, dict[Literal["<", "<=", "=", ">=", ">"], float]] = {}
    order_by: Several[str] = ()
    limit: int | None = Field(None, ge=0)

    @property
    def arguments(self) -> dict[str, Any]:
        """The keywords for `Workbench.query`."""
        return self.model_dump(exclude={"owner", "description"})


class Semantic(Entry):
    version: Literal[1]
    name: str = "Untitled project"
    calendar: MayBeEmpty[Calendar] = Calendar.model_construct()
    teams: dict[LooseName, MayBeEmpty[Team]] = Field(min_length=1)
    tables: MayBeEmpty[dict[LooseName, Table]] = {}
    dimensions: MayBeEmpty[dict[Name, MayBeEmpty[Dimension]]] = {}
    measures: MayBeEmpty[dict[Name, Measure]] = {}
    saved_queries: MayBeEmpty[dict[Name, SavedQuery]] = {}
