"""Where conversations, their state and their big results are kept: ADK's services, chosen by one setting."""

import asyncio
import hashlib
import json
import os
import re
import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from google.adk import Event
from google.adk.artifacts import BaseArtifactService, FileArtifactService, InMemoryArtifactService
from google.adk.errors import StaleSessionError
from google.adk.events import EventActions
from google.adk.sessions import BaseSessionService, InMemorySessionService, Session
from google.adk.sessions.base_session_service import GetSessionConfig
from google.adk.sessions.sqlite_session_service import CREATE_SCHEMA_SQL, SqliteSessionService

from workbench import folders
from workbench.errors import Unavailable, WorkbenchError
from workbench.query import Asker, Project

FORMAT = 1
_FORMAT_KEY = "app:format"


class Store:
    """One asker's part of a store. A team's users share an ADK app, so `app:` state is the team's own."""

    def __init__(self, project: Project, asker: Asker, setting: str | None = None) -> None:
        setting = (setting or os.environ.get("WORKBENCH_STORE") or "sqlite").strip()
        self._folder = project.folder_of(asker.team, asker.user)
        self.app_name = f"workbench_{self._folder.parent.parent.name}_{self._folder.parent.name}"
        # Vertex files everything under one app, so there the user's id keeps projects and teams apart.
        self._is_vertex = setting.startswith("agentengine://")
        prefix = f"{self.app_name}_" if self._is_vertex else ""
        self.user_id = prefix + storable(asker.user.strip().casefold())
        self._failures: tuple[type[Exception], ...] = (sqlite3.Error, OSError, StaleSessionError)
        self._place = "the store of conversations"
        with self.reporting():
            self.sessions = self._open(setting)
        self.artifacts: BaseArtifactService = (
            InMemoryArtifactService() if setting == "memory" else FileArtifactService(self._folder / "artifacts")
        )
        self._locks = folders.private(self._folder, "locks")
        self._opened: set[str] = set()

    def session_id(self, name: str) -> str:
        # All of Vertex's users share one set of ids, each of which begins with a letter.
        return f"s{storable(f'{self.user_id} {name}')}" if self._is_vertex else storable(name)

    @asynccontextmanager
    async def holding(self, session_id: str) -> AsyncIterator[None]:
        """Have a conversation to oneself, against other kernels too. A killed process's lock goes with it."""
        with self.reporting():
            lock = FileLock(self._locks / session_id, blocking=False)
            while True:
                try:
                    lock.acquire()
                    break
                except Timeout:
                    await asyncio.sleep(0.02)
            try:
                if session_id not in self._opened:
                    await self._begin(session_id)
                yield
            finally:
                lock.release()

    async def load(self, session_id: str, events: int = 0) -> Session | None:
        config = GetSessionConfig(num_recent_events=events)
        return await self.sessions.get_session(
            app_name=self.app_name, user_id=self.user_id, session_id=session_id, config=config
        )

    async def state(self, session_id: str) -> dict[str, Any]:
        async with self.holding(session_id):
            session = await self.load(session_id)
        return dict(session.state) if session else {}

    async def update(self, session_id: str, changes: Mapping[str, Any]) -> None:
        async with self.holding(session_id):
            if session := await self.load(session_id):
                event = Event(author="user", actions=EventActions(state_delta=dict(changes)))
                await self.sessions.append_event(session, event)

    async def artifact(self, name: str) -> list[dict[str, Any]]:
        where = {"app_name": self.app_name, "user_id": self.user_id}
        is_name = isinstance(name, str) and re.fullmatch(r"user:\w+\.json", name)
        part = await self.artifacts.load_artifact(filename=name, version=None, **where) if is_name else None
        if not (part and part.text):
            raise WorkbenchError(f"There is no artifact {name!r:.60}. A big answer names its own in `answer.artifact`.")
        columns = json.loads(part.text)["columns"]
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except self._failures as error:
            # A database driver's message may quote its URL, with the password.
            cause = error if isinstance(error, sqlite3.Error) else getattr(error, "strerror", type(error).__name__)
            raise Unavailable(
                f"Can't use {self._place} ({cause}). Mend or move it, or set WORKBENCH_STORE to another store."
            ) from None

    async def _begin(self, session_id: str) -> None:
        session = await self.load(session_id) or await self.sessions.create_session(
            app_name=self.app_name, user_id=self.user_id, session_id=session_id
        )
        if _FORMAT_KEY not in session.state:
            stamp = Event(author="user", actions=EventActions(state_delta={_FORMAT_KEY: FORMAT}))
            await self.sessions.append_event(session, stamp)
        elif session.state[_FORMAT_KEY] > FORMAT:
            raise WorkbenchError(f"A later release wrote {self._place}. Upgrade federated-workbench to open it.")
        self._opened.add(session_id)

    def _open(self, setting: str) -> BaseSessionService:
        if setting == "sqlite":
            self._place = str(self._folder.parent / "conversations.db")
            return _sqlite(Path(self._place))
        if setting == "memory":
            return InMemorySessionService()
        if self._is_vertex:
            return _vertex(setting.removeprefix("agentengine://"))
        if "://" not in setting:
            raise WorkbenchError(
                f"Unknown store {setting[:40]!r}. Use sqlite, memory, a database URL or agentengine://projects/..."
            )
        from google.adk.sessions.database_session_service import DatabaseSessionService
        from sqlalchemy.exc import SQLAlchemyError

        self._failures += (SQLAlchemyError,)
        try:
            return DatabaseSessionService(re.sub(r"^sqlite://", "sqlite+aiosqlite://", setting))
        except ValueError:
            raise WorkbenchError(
                f"Can't open the {setting.partition('://')[0]} store. Its URL must name an async driver that is "
                "installed, such as postgresql+asyncpg://host/database."
            ) from None


def storable(name: str) -> str:
    """A name as every store and file system takes it. Names that differ, even only in case, stay different."""
    return (
        name
        if re.fullmatch(r"[a-z0-9][a-z0-9-]{0,62}", name)
        else hashlib.sha256(ascii(name).encode()).hexdigest()[:40]
    )


def _sqlite(path: Path) -> SqliteSessionService:
    # ADK would leave the file open to all, and sort a whole conversation to find its latest events.
    with FileLock(path.with_suffix(".lock")):
        path.touch(mode=0o600)
        with closing(sqlite3.connect(path, timeout=30)) as database:
            database.executescript(
                f"{CREATE_SCHEMA_SQL}"
                "CREATE INDEX IF NOT EXISTS latest_events ON events (app_name, user_id, session_id, timestamp);"
            )
    return SqliteSessionService(str(path))


def _vertex(resource: str) -> BaseSessionService:
    from google.adk.sessions import VertexAiSessionService

    if not (found := re.fullmatch(r"projects/([^/]+)/locations/([^/]+)/reasoningEngines/(\d+)", resource)):
        raise WorkbenchError("Name Vertex's store as agentengine://projects/P/locations/L/reasoningEngines/ID.")
    try:
        return VertexAiSessionService(project=found[1], location=found[2], agent_engine_id=found[3])
    except ImportError:
        raise WorkbenchError("Vertex's store needs one more package: pip install 'google-adk[gcp]'.") from None
