"""DuckDB instances: opened with nothing automatic, locked once filled, and stopped on an interrupt."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
from sqlglot import exp

from workbench.catalogs.cancellation import stoppable


def connect(timezone: str, path: Path | str = ":memory:") -> duckdb.DuckDBPyConnection:
    """A new instance that downloads nothing, prints nothing and can't see Python's variables."""
    off = ("autoinstall_known_extensions", "autoload_known_extensions", "python_enable_replacements")
    connection = duckdb.connect(path, config=dict.fromkeys(off, False))
    zone = exp.Literal.string(timezone).sql("duckdb")
    connection.execute(f"SET GLOBAL TimeZone = {zone}; SET enable_progress_bar = false")
    return connection


def attach(connection: duckdb.DuckDBPyConnection, path: Path, name: str, *options: str) -> None:
    file = exp.alias_(exp.Literal.string(str(path)), name, quoted=True)
    statement = exp.Attach(this=file, expressions=[exp.AttachOption(this=exp.var(option)) for option in options])
    connection.execute(statement.sql("duckdb"))


def lock(connection: duckdb.DuckDBPyConnection) -> None:
    """From here on the instance can read only what it already holds."""
    connection.execute("SET enable_external_access = false; SET lock_configuration = true")


@contextmanager
def interruptible(connection: duckdb.DuckDBPyConnection) -> Iterator[None]:
    try:
        with stoppable(connection.interrupt):
            yield
    except RuntimeError as error:
        # DuckDB reports Ctrl-C as a RuntimeError, and leaves its workers running.
        if str(error) == "Query interrupted":
            connection.interrupt()
            raise KeyboardInterrupt from None
        raise
