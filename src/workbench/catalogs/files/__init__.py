"""Reads a table's files into typed columns."""

from collections.abc import Mapping
from pathlib import Path

import duckdb

from workbench.catalogs.catalog import Column, Kind
from workbench.errors import DataError
from workbench.registry.file_options import FileOptions

_KINDS: dict[str, Kind] = {
    "VARCHAR": "text",
    "BIGINT": "integer",
    "DOUBLE": "number",
    "BOOLEAN": "boolean",
    "DATE": "date",
    "TIMESTAMP": "timestamp",
    "TIMESTAMP WITH TIME ZONE": "timestamptz",
}


def read_files(
    connection: duckdb.DuckDBPyConnection,
    table: str,
    paths: list[Path],
    options: FileOptions,
    uses: Mapping[str, set[str]],
) -> tuple[list[Column], list[str]]:
    """Create the table `data`, and return its columns and the notes that every reader of its figures must see."""
    try:
        connection.read_csv([str(path) for path in paths], header=True, date_format=options.date_format).create("data")
    except duckdb.Error as error:
        raise DataError(f"Can't read {paths[0].name}: {str(error).splitlines()[0]}", table) from None
    described = connection.execute("DESCRIBE data").fetchall()
    return [Column(name, _KINDS.get(kind, "other")) for name, kind, *_ in described], []
