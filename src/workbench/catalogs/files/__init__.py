"""Reads a table's files into typed columns.

Each file becomes a `Part`: a SELECT of its cells, without titles and totals. The parts are stacked by column name, and
each column gets a `Reading` from what its values look like and what the registry does with it.
"""

import tempfile
from pathlib import Path

import duckdb

from workbench.catalogs.catalog import Column
from workbench.catalogs.files.delimited import read_delimited
from workbench.catalogs.files.parquet import read_parquet
from workbench.catalogs.files.parts import Job, Part, Uses
from workbench.catalogs.files.table import create_table
from workbench.errors import DataError
from workbench.registry.file_options import FileOptions

_PARQUET, _ZIP, _OLD_EXCEL = b"PAR1", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_NOTES = 6


def read_files(
    connection: duckdb.DuckDBPyConnection, table: str, paths: list[Path], options: FileOptions, uses: Uses
) -> tuple[list[Column], list[str]]:
    """Create the table `data`, and return its columns and the notes that every reader of its figures must see."""
    connection.execute("SET memory_limit = '2GB'")
    with tempfile.TemporaryDirectory(prefix="workbench-") as scratch:
        job = Job(connection, table, options, uses, Path(scratch))
        try:
            try:
                columns, notes = _read(job, paths, trusting=True)
            except duckdb.InvalidInputException:
                # A large file that looked regular at both ends has an odd row somewhere between them.
                columns, notes = _read(job, paths, trusting=False)
        except duckdb.Error as error:
            raise DataError(f"Can't read {paths[0].name}: {str(error).splitlines()[0]}", table) from None
        except OSError as error:
            raise DataError(f"Can't read {error.filename or paths[0]}: {error.strerror or error}.", table) from None
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES - 1 :] = [f"The files of {table} have {len(notes) - _MOST_NOTES + 1} more such notes."]
    return columns, notes


def sheets_of(path: Path) -> list[str]:
    """The sheets of a workbook that hold tables. Any other file has none."""
    if _signature(path) != _ZIP:
        return []
    from workbench.catalogs.files.workbook import sheets_with_tables

    with duckdb.connect() as connection:
        return sheets_with_tables(Job(connection, path.stem, FileOptions(), {}, path.parent), path)


def _read(job: Job, paths: list[Path], *, trusting: bool) -> tuple[list[Column], list[str]]:
    signatures = {path: _signature(path) for path in paths}
    parts: list[Part] = read_parquet(job, [path for path in paths if signatures[path] == _PARQUET])
    for path, signature in signatures.items():
        if signature == _ZIP:
            from workbench.catalogs.files.workbook import read_workbook

            parts.append(read_workbook(job, path))
        elif signature == _OLD_EXCEL:
            raise job.fault(f"{path.name} is an old or password-protected Excel file. Save it as plain .xlsx or CSV.")
        elif signature != _PARQUET:
            parts.append(read_delimited(job, path, trusting=trusting))
    columns, notes = create_table(job, parts)
    return columns, [note for part in parts for note in part.notes] + notes


def _signature(path: Path) -> bytes:
    """What a file starts with, which says more about it than its name does."""
    with path.open("rb") as file:
        start = file.read(5)
    return b"" if start.startswith(_PARQUET) and start[4:] in (b",", b";", b"\t") else start[:4]
