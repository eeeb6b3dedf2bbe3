"""Reads each version of a table's files once, into a DuckDB file that all of this user's kernels share."""

import contextlib
import glob
import hashlib
import json
import shutil
import threading
import time
from collections.abc import Hashable
from dataclasses import asdict, dataclass
from pathlib import Path

import duckdb
from sqlglot import exp

from workbench.catalogs import packing
from workbench.catalogs.catalog import Column
from workbench.catalogs.instances import attach, connect, interruptible
from workbench.errors import DataError
from workbench.folders import private, stamp
from workbench.registry import Registry
from workbench.registry.expressions import column_key

_KEEP_SECONDS = 14 * 24 * 3600
# Past this, sorting and checking a big file spill to disk.
_LOADING_MEMORY = "2GB"
# Big files take turns, so that the limit holds however many teams' tables a query loads. Each uses every core.
_BIG_BYTES = 50_000_000
_LOADING_BIG = threading.Lock()


@dataclass(frozen=True)
class Loaded:
    """One version of a table. The file at `path` holds it as the table `data`."""

    path: Path
    version: Hashable
    columns: dict[str, Column]
    notes: tuple[str, ...]
    repeated_key: str | None
    rows: int


class TableFiles:
    def __init__(self, registry: Registry, name: str, home: Path) -> None:
        self._registry, self._name, self._home = registry, name, home
        self._table = registry.tables[name]
        self._pattern = registry.folder / Path(self._table.file or "").expanduser()
        self._is_glob = glob.has_magic(self._table.file or "") and not self._pattern.exists()
        self._loaded: Loaded | None = None
        self._lock = threading.Lock()

    def paths(self) -> list[Path]:
        if not self._is_glob:
            return [self._pattern]
        folder = self._registry.folder
        found = glob.glob(str(Path(self._table.file or "").expanduser()), root_dir=folder, recursive=True)  # noqa: PTH207
        return [folder / name for name in sorted(found)]

    def version(self) -> Hashable:
        return tuple((path, stamp(path)) for path in self.paths())

    def loaded(self, *, on_disk: bool = False) -> Loaded:
        """The table as its files now are. `on_disk` also makes sure that nobody has cleared its DuckDB file."""
        version = self.version()
        with self._lock:
            if not self._loaded or self._loaded.version != version or (on_disk and not self._loaded.path.exists()):
                self._loaded = self._load(version)
            return self._loaded

    def check_key(self) -> None:
        if problem := self.loaded().repeated_key:
            raise DataError(problem, self._name, self._table.key)

    def _load(self, version: Hashable) -> Loaded:
        paths = self.paths()
        if not self._table.file:
            raise DataError(f"The table {self._name} needs a `file`, or its team a connection.", self._name)
        if not paths or not all(path.is_file() for path in paths):
            raise DataError(f"The table {self._name} has no file at {self._pattern}.", self._name)
        uses = {column: sorted(found) for column, found in self._registry.column_uses[self._name].items()}
        reader = [stamp(source) for source in sorted(Path(__file__).parent.rglob("*.py"))]
        table = _digest(self._registry.folder, self._name)
        edition = _digest(
            version, self._table, sorted(uses.items()), self._registry.calendar, reader, duckdb.__version__
        )
        path = private(self._home, "tables") / f"{table}-{edition}.duckdb"
        record = path.with_suffix(".json")
        if not (record.exists() and path.exists()):
            from filelock import FileLock

            is_big = sum(file.stat().st_size for file in paths) > _BIG_BYTES
            with FileLock(path.with_name(f"{table}.lock")), _LOADING_BIG if is_big else contextlib.nullcontext():
                if not (record.exists() and path.exists()):
                    _clear_old(path.parent, table)
                    self._build(paths, path, record)
        facts = json.loads(record.read_text(encoding="utf-8"))
        columns = {column_key(column["name"]): Column(**column) for column in facts["columns"]}
        return Loaded(path, version, columns, tuple(facts["notes"]), facts["repeated_key"], facts["rows"])

    def _build(self, paths: list[Path], path: Path, record: Path) -> None:
        from workbench.catalogs.files import read_files

        uses = self._registry.column_uses[self._name]
        unpacked = path.with_suffix(".unpacked")
        with connect(self._registry.calendar.timezone, unpacked) as connection:
            connection.execute("SET memory_limit = ?", [_LOADING_MEMORY])
            with interruptible(connection):
                columns, notes = read_files(connection, self._name, paths, self._table, uses)
                repeated_key = self._repeated_key(connection, columns)
                rows = connection.table("data").shape[0]
                if rows >= packing.BIG_ROWS:
                    select = packing.packed(connection, columns, uses)
                    attach(connection, path, "packed")
                    connection.execute(
                        exp.Create(this=exp.table_("data", "packed"), kind="TABLE", expression=select).sql("duckdb")
                    )
        unpacked.unlink() if path.exists() else unpacked.replace(path)
        facts = {
            "columns": [asdict(column) for column in columns],
            "notes": notes,
            "repeated_key": repeated_key,
            "rows": rows,
        }
        # The record appears last and whole, so whoever finds it finds a finished table.
        draft = record.with_suffix(".part")
        draft.write_text(json.dumps(facts), encoding="utf-8")
        draft.replace(record)

    def _repeated_key(self, connection: duckdb.DuckDBPyConnection, columns: list[Column]) -> str | None:
        names = {column_key(column.name): column.name for column in columns}
        if missing := [name for name in self._table.key if column_key(name) not in names]:
            return f"{self._table.file} has no column {missing[0]!r}, which the `key` of {self._name} names."
        key = [exp.column(names[column_key(name)], quoted=True) for name in self._table.key]
        repeats = exp.select(*key).from_("data").group_by(*key).having("count(*) > 1").limit(1)
        if not key or not (rows := connection.execute(repeats.sql("duckdb")).fetchall()):
            return None
        shown = ", ".join(f"{name} = {value}" for name, value in zip(self._table.key, rows[0], strict=True))
        return (
            f"{self._table.file} has more than one row with {shown}, though that is the `key` of {self._name}. "
            "Remove the repeated rows, or correct the key."
        )


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def _clear_old(folder: Path, table: str) -> None:
    """Remove this table's earlier versions, and any table that hasn't been read from its files for a while."""
    for path in folder.iterdir():
        # Another kernel may have the file open, or have just removed it.
        with contextlib.suppress(OSError):
            if path.name.startswith(f"{table}-") or time.time() - path.stat().st_mtime > _KEEP_SECONDS:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
