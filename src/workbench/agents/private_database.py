"""A SQLite file that only this user can read, that carries a format version, and that several processes share."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from filelock import FileLock

from workbench.errors import WorkbenchError

_PATIENCE_SECONDS = 30


@contextmanager
def transaction(path: Path, schema: str, version: int) -> Iterator[sqlite3.Connection]:
    """Commit all that the block does, or nothing. A new file gets `schema`."""
    try:
        if not path.exists():
            path.touch(mode=0o600)
        connection, lock = _connect(path, path.stat().st_ino, schema, version)
        with lock, connection:
            yield connection
    except (OSError, sqlite3.Error) as error:
        raise WorkbenchError(f"Can't use {path}: {error}. If it is damaged, move it away to start afresh.") from None


@lru_cache(maxsize=32)
def _connect(path: Path, inode: int, schema: str, version: int) -> tuple[sqlite3.Connection, threading.Lock]:
    """Kept open, since closing costs a flush to disk. The inode tells a file that was deleted from its successor."""
    connection = sqlite3.connect(path, timeout=_PATIENCE_SECONDS, check_same_thread=False)
    # SQLite doesn't wait for another process that is switching the same new file to its log.
    with FileLock(path.with_suffix(".lock"), _PATIENCE_SECONDS, mode=0o600):
        (found,) = connection.execute("PRAGMA user_version").fetchone()
        if found > version:
            connection.close()
            raise WorkbenchError(f"{path} has format {found}, from a later release. Upgrade the workbench to open it.")
        if not found:
            connection.executescript(
                f"PRAGMA journal_mode = WAL; BEGIN; {schema}; PRAGMA user_version = {version}; COMMIT"
            )
    connection.execute("PRAGMA synchronous = NORMAL")
    return connection, threading.Lock()
