"""What an owner is: a request and an asker in, figures out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import Any, Protocol

from workbench import limits
from workbench.catalogs import Parameters, Statement
from workbench.errors import QueryError
from workbench.query.query import Filter
from workbench.registry import GRAINS

Key = tuple[Any, ...]
Span = tuple[date, date]


@dataclass(frozen=True)
class Cells:
    """Keeps the rows that fall in one of these cells, or with `exclude` all the others."""

    by: tuple[str, ...]
    rows: tuple[Key, ...]
    exclude: bool = False
    # The filter that these cells replace. A remote owner whose private table has its dimension uses that instead.
    stands_for: Filter | None = None


@dataclass(frozen=True)
class Labels:
    """Groups by a dimension that the owner lacks. Each row is a value of it, then a cell in which it occurs."""

    dimension: str
    by: tuple[str, ...]
    rows: tuple[Key, ...]


@dataclass(frozen=True)
class Cut:
    """A Query's `having`, `order_by` and `limit`, for an owner that computes all of it and so can apply them."""

    having: tuple[tuple[str, str, Any], ...]
    order_by: tuple[str, ...]
    limit: int | None


@dataclass(frozen=True)
class Request:
    """The part of a Query that one owner computes: its own measures, with no suffix."""

    measures: tuple[str, ...]
    by: tuple[str, ...] = ()
    where: tuple[Filter, ...] = ()
    start: date | None = None
    end: date | None = None
    cells: tuple[Cells, ...] = ()
    labels: tuple[Labels, ...] = ()
    # Each figure covers this many periods, ending with its own. None reaches back to `start`.
    periods: int | None = 1
    cut: Cut | None = None
    # Whether to give each measure's `span` even if the request has no dates.
    wants_span: bool = False

    @property
    def grain(self) -> str | None:
        return next((name for name in self.by if name in GRAINS), None)

    @property
    def groups(self) -> frozenset[str]:
        """Every dimension and grain by which the owner's rows get grouped or filtered."""
        grouped = set(self.by).difference(labels.dimension for labels in self.labels)
        scopes = [cells.by for cells in self.cells] + [labels.by for labels in self.labels]
        return frozenset(grouped.union((kept.dimension for kept in self.where), *scopes))


@dataclass(frozen=True)
class Series:
    """One measure's figures. A running figure is given only where it changes."""

    keys: Sequence[Key]
    values: Sequence[Any]
    total: Any
    # The figure for a row with no data, on the dates that are `covered`. None there means that dates don't matter.
    fill: Any = None
    covered: tuple[Span, ...] | None = None
    grain: str | None = None
    has_share: bool = True
    # The weekday on which a weekly table's weeks begin, where Monday is 0.
    weekday: int = 0
    # The first and last date that there are, by which a formula's inputs are compared.
    span: Span | None = None


@dataclass(frozen=True)
class Evidence:
    """One statement that ran. `sql`, `parameters` and `bytes` are None where the asker may not see them."""

    team: str
    identity: str
    time: datetime
    seconds: float
    measures: tuple[str, ...]
    route: str = "local"
    sql: str | None = None
    parameters: Parameters | None = None
    bytes: int | None = None
    statement: Statement | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Reply:
    series: dict[str, Series]
    evidence: tuple[Evidence, ...] = ()
    notes: tuple[str, ...] = ()
    # If the rows were cut: how many there were, and how many of them passed `having`.
    counts: tuple[int, int] | None = None


@dataclass(frozen=True, eq=False)
class Listing:
    """A dimension's values in one place. The same object is returned for as long as they stay the same."""

    values: tuple[Any, ...]
    # False if there are more values than the limit on listing them.
    whole: bool = True
    # True if the list was remembered, and the data may have gained values since.
    lags: bool = False

    @cached_property
    def by_spelling(self) -> dict[str, list[Any]]:
        found: dict[str, list[Any]] = {}
        for value in self.values:
            found.setdefault(spelling(value), []).append(value)
        return found


class Owner(Protocol):
    """A team that answers one asker."""

    def figures(self, request: Request) -> Reply: ...

    def estimate(self, request: Request) -> int:
        """The bytes that `figures` would be billed for."""

    def row_filters(self) -> tuple[Filter, ...]:
        """The owner's limits on this asker. The planner applies them to the whole query."""


class RemoteOwner(Owner, Protocol):
    def values(self, dimension: str, among: Sequence[str] | None = None) -> Listing:
        """The values that the asker may see, or just those whose `spelling` is among these."""

    def needs_approval(self, measure: str) -> bool:
        """Whether the owner marks a measure, which the asker's copy of the registry may not show."""

    def definitions(self, measure: str) -> Mapping[str, str]:
        """Fingerprints of the definitions behind a measure, as of the last reply."""

    def is_free(self) -> bool:
        """Whether nobody is billed for what the owner reads."""


def as_text(value: Any) -> str:
    """A value as a file would hold it, so that one table's code 12 meets another's "12"."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str | int | date):
        return str(value).removesuffix(" 00:00:00")
    text = str(value)
    return text.rstrip("0").rstrip(".") if "." in text and "e" not in text.lower() else text


def spelling(value: Any) -> str:
    return as_text(value).strip().lower()


def check_size(rows: int) -> None:
    if rows > limits.RESULT_ROWS:
        raise QueryError(
            f"The result has more than the limit of {limits.RESULT_ROWS:,} rows. Filter it, or group it less."
        )


def merge_spans(spans: Iterable[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for first, last in sorted(spans):
        if merged and (first - merged[-1][1]).days <= 1:
            merged[-1] = (merged[-1][0], max(last, merged[-1][1]))
        else:
            merged.append((first, last))
    return tuple(merged)
