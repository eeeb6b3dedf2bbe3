"""What every catalog can do."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from sqlglot import exp

from workbench.errors import AccessDenied

if TYPE_CHECKING:
    import pyarrow as pa

Kind = Literal["text", "integer", "number", "boolean", "date", "timestamp", "timestamptz", "other"]
Parameters = Mapping[str, Any]


class Refused(AccessDenied):
    """The warehouse's own grants don't let this login read a table."""

    # The table's owner, if the asker was reading it as shared and can ask that owner instead.
    shared_by: str | None = None


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    # Why the column can't be used. It is raised only on use, so that one bad column spoils no other's figures.
    problem: str | None = None


@dataclass(frozen=True, eq=False)
class Statement:
    """One SELECT in DuckDB's dialect, over the registry's table names, with named scalar placeholders."""

    tree: exp.Query
    tables: tuple[str, ...]
    # Each catalog's own renderings of the tree.
    texts: dict[Hashable, Any] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Fetched:
    rows: list[tuple[Any, ...]]
    bytes: int = 0


class Catalog(ABC):
    """One team's tables, as one identity may read them. Any thread may call any method."""

    dialect: str
    # Whether `version` may stay the same for a while after a table has changed.
    lags = False

    def identity(self, user: str) -> str:
        """Whom the engine sees when it runs this user's statement."""
        return user

    @abstractmethod
    def version(self, table: str) -> Hashable:
        """A cheap value that changes when what is known of a table (columns, values, dates) must be read again."""

    @abstractmethod
    def columns(self, table: str) -> Mapping[str, Column]:
        """A table's columns in order, by `column_key`."""

    @abstractmethod
    def check_key(self, table: str, *, whole: bool = False) -> None:
        """Raise a DataError if the table's key is repeated. Without `whole`, a big table may be checked in part."""

    def notes(self, table: str) -> tuple[str, ...]:
        """What a reader of this table's figures must know, such as rows of its file that were left out."""
        return ()

    @abstractmethod
    def text(self, statement: Statement) -> str:
        """The SQL that `run` sends."""

    @abstractmethod
    def run(self, statement: Statement, parameters: Parameters) -> Fetched:
        """All of a statement's rows, as plain Python values. It stops when the current `Cancellation` says so."""

    @abstractmethod
    def arrow(self, statement: Statement, parameters: Parameters) -> "pa.Table":
        """Like `run`, for a frame."""

    def estimate(self, statement: Statement, parameters: Parameters) -> int:
        """The bytes that running a statement would be billed for."""
        return 0
