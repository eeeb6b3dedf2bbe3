"""The credentials that one team has issued for its served agent. Only their hashes are kept."""

import hashlib
import os
import secrets
import sqlite3
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from workbench import folders
from workbench.agents.private_database import transaction
from workbench.errors import QueryError, unknown
from workbench.query import Asker, open_project
from workbench.query.project import Project

Where = Project | str | os.PathLike[str] | None
_SCHEMA = "CREATE TABLE tokens (hash TEXT PRIMARY KEY, user TEXT, team TEXT, issued TEXT, expires TEXT)"
_MOST_DAYS = 3650


@dataclass(frozen=True)
class Issued:
    id: str
    user: str
    team: str
    issued: datetime
    expires: datetime


class Tokens:
    """A running server sees each change at its next request."""

    def __init__(self, project: Where, team: str) -> None:
        self._project, self._team = opened(project, team), team

    def issue(self, user: str, team: str, days: float = 90) -> str:
        """A new token for `user` of `team`. It can't be shown again."""
        teams = self._project.current().registry.teams
        if team not in teams:
            raise QueryError(unknown("team", team, teams))
        if not (isinstance(user, str) and 0 < len(user.strip()) <= 120 and user.isprintable()):
            raise QueryError(f"A token needs the name of its user, not {user!r:.60}.")
        if not (isinstance(days, int | float) and 0 < days <= _MOST_DAYS):
            raise QueryError(f"A token lasts for more than 0 and at most {_MOST_DAYS:,} days, not {days!r:.60}.")
        token, now = f"wb_{secrets.token_urlsafe(32)}", datetime.now(UTC)
        row = (_hash(token), user.strip(), team, now.isoformat(), (now + timedelta(days)).isoformat())
        with self._open() as db:
            db.execute("INSERT INTO tokens VALUES (?, ?, ?, ?, ?)", row)
        return token

    def revoke(self, user_or_id: str) -> int:
        """End one token by its id, or all of a user's, and say how many there were."""
        wanted = user_or_id.strip().casefold()
        with self._open() as db:
            rows = db.execute("SELECT hash, user FROM tokens").fetchall()
            ended = [(hashed,) for hashed, user in rows if wanted in (_id(hashed), user.casefold())]
            db.executemany("DELETE FROM tokens WHERE hash = ?", ended)
        if not ended:
            raise QueryError(unknown("token or user", user_or_id, {user for _, user in rows}))
        return len(ended)

    def issued(self) -> list[Issued]:
        """The tokens that are valid now, oldest first."""
        with self._open() as db:
            return _valid(db.execute("SELECT * FROM tokens ORDER BY issued"))

    def holder(self, token: str) -> Asker | None:
        with self._open() as db:
            found = _valid(db.execute("SELECT * FROM tokens WHERE hash = ?", [_hash(token)]))
        return Asker(found[0].team, found[0].user) if found else None

    def _open(self) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(served_folder(self._project, self._team) / "tokens.db", _SCHEMA, 1)


def opened(project: Where, team: str) -> Project:
    found = project if isinstance(project, Project) else open_project(project)
    if team not in found.registry.teams:
        raise QueryError(unknown("team", team, found.registry.teams))
    return found


def served_folder(project: Project, team: str) -> Path:
    """Where a team's server keeps its tokens and tasks, which are no one user's."""
    return folders.private(project.folder_of(team, ""), "served")


def _valid(rows: sqlite3.Cursor) -> list[Issued]:
    tokens = [
        Issued(_id(hashed), user, team, *map(datetime.fromisoformat, times)) for hashed, user, team, *times in rows
    ]
    return [token for token in tokens if token.expires > datetime.now(UTC)]


def _hash(token: str) -> str:
    # A token is 256 random bits, so a slow password hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


def _id(hashed: str) -> str:
    return hashed[:10]
