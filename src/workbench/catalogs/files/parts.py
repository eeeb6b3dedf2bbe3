"""What the readers of each format are given, and what they hand on."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path

import duckdb
from sqlglot import exp

from workbench.errors import DataError
from workbench.registry.expressions import column_key
from workbench.registry.file_options import FileOptions

Uses = Mapping[str, Set[str]]
# A row's number in its file, and its cells without the spaces around them.
Row = tuple[int, list[str]]
TEXT = "VARCHAR"
# Starts the text of a number that its file stored as a number, whose point can only be a decimal point.
STORED = "\x01"


@dataclass(frozen=True)
class Job:
    connection: duckdb.DuckDBPyConnection
    table: str
    options: FileOptions
    uses: Uses
    scratch: Path

    def uses_of(self, column: str) -> Set[str]:
        return self.uses.get(column_key(column), frozenset())

    def advice(self, key: str) -> str:
        return f"put `{key}` in the entry of the table {self.table}"

    def fault(self, message: str, quoted: Iterable[str] = ()) -> DataError:
        return DataError(message, self.table, quoted)


@dataclass(frozen=True)
class Cells:
    """One column of a part: its heading, its SQL and its DuckDB type."""

    name: str
    sql: str
    type: str = TEXT
    # Whether the file says what the type is, so that text is known to be text.
    is_typed: bool = False


@dataclass(frozen=True)
class Part:
    """The rows of one file, or of several that are laid out alike. `source` is all that follows FROM."""

    file: str
    source: str
    columns: Sequence[Cells]
    notes: Sequence[str] = field(default_factory=list)
    separator: str | None = None


def literal(text: object) -> str:
    """Text as SQL. Bound parameters would make DuckDB import pandas."""
    return exp.Literal.string(str(text).replace("\0", "")).sql("duckdb")


def listed(texts: Iterable[object]) -> str:
    return f"[{', '.join(map(literal, texts))}]"


def csv_source(path: str, columns: Sequence[str], separator: str, skip: int, line_end: str = "") -> str:
    """DuckDB's reader with nothing left for it to guess."""
    types = ", ".join(f"{name}: '{TEXT}'" for name in columns)
    return (
        f"read_csv({literal(path)}, columns = {{{types}}}, delim = {literal(separator)}, skip = {skip}, "
        """quote = '"', escape = '"', header = false, auto_detect = false, hive_partitioning = false, """
        f"compression = 'none'{line_end and f', new_line = {literal(line_end)}'})"
    )


def rows_named(numbers: Sequence[int]) -> str:
    """Such as "row 3" or "rows 3, 9, 12 and 4 more"."""
    more = f" and {len(numbers) - 3:,} more" if len(numbers) > 3 else ""
    return f"row{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:3]))}{more}"
