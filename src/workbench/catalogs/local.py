"""The DuckDB stand-in for one team's catalog."""

import threading
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb
from sqlglot import exp

from workbench.catalogs.cancellation import stoppable
from workbench.catalogs.catalog import Catalog, Column, Fetched, Parameters, Statement
from workbench.catalogs.dialects import render
from workbench.catalogs.loaded import Loaded, TableFiles, connect
from workbench.errors import DataError
from workbench.registry import Registry

if TYPE_CHECKING:
    import pyarrow as pa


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
        if isinstance(error.__cause__, KeyboardInterrupt):
            connection.interrupt()
            raise error.__cause__ from None
        raise


class _Instance:
    """A locked DuckDB instance over one version of some tables, with a connection for each running statement."""

    def __init__(self, tables: Mapping[str, Loaded], timezone: str) -> None:
        self.tables = tables
        self.idle: list[duckdb.DuckDBPyConnection] = []
        self.root = connect(timezone)
        for name, loaded in tables.items():
            attach = exp.Attach(
                this=exp.alias_(exp.Literal.string(str(loaded.path)), f"file {name}", quoted=True),
                expressions=[exp.AttachOption(this=exp.var("READ_ONLY"))],
            )
            self.root.execute(attach.sql("duckdb"))
        lock(self.root)


class LocalCatalog(Catalog):
    """Holds one team's files and can open no other, so a statement really can't read another team's table."""

    dialect = "duckdb"

    def __init__(self, registry: Registry, team: str, home: Path) -> None:
        self._team = team
        self._timezone = registry.calendar.timezone
        self._files = {
            name: TableFiles(registry, name, home) for name, table in registry.tables.items() if table.owner == team
        }
        self._instance: _Instance | None = None
        self._lock = threading.Lock()

    def version(self, table: str) -> Hashable:
        return self._table(table).version()

    def has_files(self, table: str) -> bool:
        return any(path.is_file() for path in self._table(table).paths())

    def columns(self, table: str) -> Mapping[str, Column]:
        return self._table(table).loaded().columns

    def check_key(self, table: str) -> None:
        self._table(table).check_key()

    def notes(self, table: str) -> tuple[str, ...]:
        return self._table(table).loaded().notes

    def text(self, statement: Statement) -> str:
        if "local" not in statement.texts:
            statement.texts["local"] = render(statement.tree, "duckdb")
        return statement.texts["local"]

    def run(self, statement: Statement, parameters: Parameters) -> Fetched:
        with self._connection(statement) as connection:
            return Fetched(connection.execute(self._attached(statement), parameters).fetchall())

    def arrow(self, statement: Statement, parameters: Parameters) -> "pa.Table":
        with self._connection(statement) as connection:
            return connection.sql(self._attached(statement), params=parameters).to_arrow_table()

    def _attached(self, statement: Statement) -> str:
        if "attached" not in statement.texts:
            text = render(statement.tree, "duckdb", lambda name: exp.table_("data", db=f"file {name}", quoted=True))
            statement.texts["attached"] = text
        return statement.texts["attached"]

    def _table(self, table: str) -> TableFiles:
        if table not in self._files:
            raise DataError(f"The catalog of {self._team} has no table {table!r}.", table)
        return self._files[table]

    @contextmanager
    def _connection(self, statement: Statement) -> Iterator[duckdb.DuckDBPyConnection]:
        needed = {name: self._table(name).loaded() for name in statement.tables}
        with self._lock:
            held = self._instance.tables if self._instance else {}
            if self._instance is None or any(held.get(name) is not loaded for name, loaded in needed.items()):
                # A locked instance can't attach, so it is replaced. Running statements keep the old one alive.
                kept = {name: loaded for name, loaded in held.items() if loaded.path.exists()}
                kept |= {name: self._table(name).loaded(on_disk=True) for name in needed}
                self._instance = _Instance(kept, self._timezone)
            instance = self._instance
            connection = instance.idle.pop() if instance.idle else instance.root.cursor()
        try:
            with interruptible(connection):
                yield connection
        except duckdb.Error as error:
            table, reason = statement.tables[0], str(error).splitlines()[0]
            raise DataError(f"The query on {table} failed. Check its SQL in the registry. {reason}", table) from None
        instance.idle.append(connection)
