"""The keys of a table's entry that say how to read its file. docs/files.md describes each."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt

from workbench.registry.document import Entry
from workbench.registry.expressions import column_key

T = TypeVar("T")
EVERY_COLUMN = "*"


def _by_column(given: object) -> object:
    if not isinstance(given, Mapping):
        return {EVERY_COLUMN: given}
    return {column_key(str(column)): value for column, value in given.items()}


def _text_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except LookupError:
        raise ValueError(f"{name!r} isn't an encoding. Use a name such as utf-8, cp1252 or shift_jis") from None
    return name


Several = Annotated[tuple[T, ...], BeforeValidator(lambda given: given if isinstance(given, list | tuple) else [given])]
# One setting for the whole table, or a mapping that gives columns their own.
ByColumn = Annotated[dict[str, T], BeforeValidator(_by_column, json_schema_input_type=str | list[str] | dict)]


class FileOptions(Entry):
    sheet: str | None = None
    encoding: Annotated[str, AfterValidator(_text_encoding)] | None = None
    separator: str | None = Field(default=None, pattern=r"^[\t !#-~]$")
    header_row: PositiveInt | None = None
    skip_rows: Several[PositiveInt] = ()
    short_rows: Literal["pad"] | None = None
    total_rows: Literal["skip", "keep"] | None = None
    optional_columns: Several[str] = ()
    date_format: ByColumn[str] = {}
    decimal_mark: ByColumn[Literal[".", ","]] = {}
    null_values: ByColumn[Several[str]] = {}


def setting(by_column: Mapping[str, T], column: str) -> T | None:
    """A column's own setting, or else the table's."""
    return by_column.get(column_key(column), by_column.get(EVERY_COLUMN))
