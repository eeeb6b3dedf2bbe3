"""The DuckDB stand-in for one team's catalog."""

import threading
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb
from sqlglot import exp

from workbench.catalogs.catalog import Catalog, Column, Fetched, Parameters, Statement
from workbench.catalogs.dialects import render
from workbench.catalogs.instances import attach, connect, interruptible, lock
from workbench.catalogs.loaded import Loaded, TableFiles
from workbench.catalogs.packing import BIG_ROWS
from workbench.errors import DataError
from workbench.registry import Registry

if TYPE_CHECKING:
    import pyarrow as pa

_ROW_GROUP = 122_880


class _Instance:
    """A locked DuckDB instance over one version of some tables, with a connection for each running statement."""

    def __init__(self, tables: Mapping[str, Loaded], timezone: str) -> None:
        self.tables = tables
        self.idle: list[duckdb.DuckDBPyConnection] = []
        self.root = connect(timezone)
        for name, loaded in tables.items():
            attach(self.root, loaded.path, f"file {name}", "READ_ONLY")
        largest = max((loaded.rows for loaded in tables.values()), default=0)
        if largest >= BIG_ROWS:
            self.root.execute("SET GLOBAL perfect_ht_threshold = 18")
        elif largest < _ROW_GROUP:
            # One row group is scanned by one thread, and waking another only takes time.
            self.root.execute("SET threads = 1")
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

    def check_key(self, table: str, *, whole: bool = False) -> None:
        self._table(table).check_key()

    def notes(self, table: str) -> tuple[str, ...]:
        return self._table(table).loaded().notes

    def text(self, statement: Statement) -> str:
        if "local" not in statement.texts:
            statement.texts["local"] = render(statement.tree, "duckdb")
        return str(statement.texts["local"])

    def run(self, statement: Statement, parameters: Parameters) -> Fetched:
        with self._connection(statement) as connection:
            # A sum past 64 bits fails the quick form, and the plain one then gives it.
            if quick := statement.texts.get("quick"):
                with suppress(duckdb.ConversionException):
                    return Fetched(connection.execute(quick, parameters).fetchall())
            rows = connection.execute(_attached(statement.tree), parameters).fetchall()
            types = [str(column[1]) for column in connection.description]
            statement.texts["quick"] = connection.extract_statements(_attached(_narrowed(statement.tree, types)))[0]
            return Fetched(rows)

    def arrow(self, statement: Statement, parameters: Parameters) -> "pa.Table":
        with self._connection(statement) as connection:
            return connection.sql(_attached(statement.tree), params=parameters).to_arrow_table()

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


def _attached(tree: exp.Query) -> str:
    return render(tree, "duckdb", lambda name: exp.table_("data", db=f"file {name}", quoted=True))


def _narrowed(tree: exp.Query, types: list[str]) -> exp.Query:
    """Sums of integers have 128 bits, and reach Python five times as slowly as those of 64."""
    columns = zip(tree.selects, types, strict=True)
    return tree.select(
        *(exp.cast(c.unalias(), "BIGINT") if kind == "HUGEINT" else c for c, kind in columns), append=False
    )
