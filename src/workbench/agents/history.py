"""Every answer that one asker has had of a project. It outlives the kernel, and several kernels share it."""

import re
import sqlite3
import warnings
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any, overload

from workbench import limits
from workbench.agents.breakdown import by_period
from workbench.agents.entry import Entry
from workbench.agents.private_database import transaction
from workbench.errors import QueryError, WorkbenchError
from workbench.present.figures import format_figure
from workbench.query import Engine, Result

if TYPE_CHECKING:
    import pandas as pd

    from workbench.agents.answer import Answer

FORMAT = 1
# Porter's stemmer is what lets "penalty" find "penalties".
_SCHEMA = """
CREATE TABLE entries (number INTEGER PRIMARY KEY, id TEXT UNIQUE NOT NULL, entry TEXT NOT NULL);
CREATE VIRTUAL TABLE words USING fts5(text, tokenize = 'porter unicode61')
"""
_SHOWN = 20
# Nobody waits as long again for the periods of an answer that took longer than this.
_SLOW_SECONDS = 0.25
_LATER = ThreadPoolExecutor(1, thread_name_prefix="workbench-history")


class History:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def record(self, answer: "Answer") -> Entry:
        """Keep an answer, in place of any with the same id. If the store fails, a warning says so."""
        engine, result = self._engine, answer.result
        try:
            entry = Entry.of(result, engine.project.home, self._from_owner) if result is not None else Entry()
        except WorkbenchError as error:
            warnings.warn(f"This answer's figures aren't in the history. {error}", stacklevel=2)
            entry, result = Entry(), None
        entry = replace(
            entry,
            id=answer.id,
            time=answer.time,
            session=answer.session,
            question=answer.question,
            status=answer.status,
            text=answer.text,
            asked_by=answer.asked_by or engine.asker.user,
            team=engine.asker.team,
            approved_by=answer.approved_by,
            cost=asdict(answer.cost),
        )
        if result is not None and self._is_slow(result):
            self._save(entry, None)
            _LATER.submit(self._save, entry, result)
        else:
            self._save(entry, result)
        return entry

    def entries(self, search: str | None = None) -> "Entries":
        """Oldest first. With `search`, those whose question, answer or measures have all of its words."""
        if search is not None and (not isinstance(search, str) or len(search) > limits.QUESTION_CHARACTERS):
            raise QueryError(f"Search the history for a few words, such as 'late deliveries', not {search!r:.60}.")
        settle()
        words = " ".join(f'"{word}"' for word in re.findall(r"[^\W_]+", search or ""))
        with self._open() as db:
            if search and search.strip():
                found = db.execute("SELECT rowid FROM words WHERE words MATCH ? ORDER BY rowid", [words or '""'])
            else:
                found = db.execute("SELECT number FROM entries ORDER BY number")
            return Entries(self, [number for (number,) in found])

    def read(self, number: int) -> Entry:
        with self._open() as db:
            found = db.execute("SELECT entry FROM entries WHERE number = ?", [number]).fetchone()
        if found is None:
            raise WorkbenchError("The history was deleted after this list was made. Call `wb.history()` again.")
        return Entry.from_json(found[0])

    def _is_slow(self, result: Result) -> bool:
        """Never for local files, which the next cell may edit before a later query could read them."""
        elsewhere = self._engine.project.connections.teams
        return sum(ran.seconds for ran in result.evidence if ran.team in elsewhere) > _SLOW_SECONDS

    def _save(self, entry: Entry, to_break_down: Result | None) -> None:
        if to_break_down is not None and (periods := by_period(self._engine, to_break_down)) is not None:
            found = Entry.of(periods, self._engine.project.home, self._from_owner)
            entry.periods, entry.period_definitions = found.table, found.definitions
        labels = [f"{name} {heading.label}" for name, heading in entry.headings.items()]
        words = "\n".join([entry.question, entry.text, *labels]).encode(errors="replace").decode()
        try:
            with self._open() as db:
                upsert = "INSERT INTO entries VALUES (NULL, ?, ?) ON CONFLICT (id) DO UPDATE SET entry = excluded.entry"
                db.execute(upsert, [entry.id, entry.to_json()])
                db.execute(
                    "REPLACE INTO words (rowid, text) SELECT number, ? FROM entries WHERE id = ?", [words, entry.id]
                )
        except WorkbenchError as error:
            warnings.warn(f"This answer isn't in the history. {error}", stacklevel=3)

    def _from_owner(self, measure: str) -> Mapping[str, str] | None:
        teams = self._engine.teams
        routing = teams.ownership.route(measure)
        is_remote = routing.route == "delegate" and not routing.inputs and teams.is_remote(routing.owner)
        return teams.remote(routing.owner).definitions(measure) if is_remote else None

    def _open(self) -> AbstractContextManager[sqlite3.Connection]:
        asker = self._engine.asker
        return transaction(self._engine.project.folder_of(asker.team, asker.user) / "history.db", _SCHEMA, FORMAT)


def settle() -> None:
    """Wait for the periods that are still being recorded."""
    _LATER.submit(lambda: None).result()


class Entries(Sequence[Entry]):
    """A list of earlier answers, each of which is read only when it is used."""

    def __init__(self, history: History, numbers: Sequence[int]) -> None:
        self._history, self._numbers = history, numbers

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> "Entries": ...
    def __getitem__(self, index: int | slice) -> "Entry | Entries":
        if isinstance(index, slice):
            return Entries(self._history, self._numbers[index])
        return self._history.read(self._numbers[index])

    def __iter__(self) -> Iterator[Entry]:
        return map(self._history.read, self._numbers)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and list(self) == list(other)

    @property
    def df(self) -> "pd.DataFrame":
        """One row for each answer, with each part of its cost as a column."""
        import pandas as pd

        names = ["time", "question", "status", "text", "total", "routes", "asked_by", "approved_by", "session"]
        rows = [{name: getattr(entry, name) for name in names} | entry.cost for entry in self]
        return pd.DataFrame(rows) if rows else pd.DataFrame(columns=names)

    def _latest(self) -> "pd.DataFrame":
        import pandas as pd

        first = max(len(self) - _SHOWN, 0)
        return pd.DataFrame([_summary(entry) for entry in self[first:]], index=range(first, len(self)))

    def _caption(self) -> str:
        if len(self) > _SHOWN:
            return f"The latest {_SHOWN} of {len(self):,} answers. `.df` has them all."
        return "" if self else "No answers."

    def __repr__(self) -> str:
        return f"{self._latest().to_string(max_colwidth=70) if self else ''}\n{self._caption()}".strip()

    def _repr_html_(self) -> str:
        table = self._latest().to_html(classes="tex2jax_ignore mathjax_ignore", border=0) if self else ""
        return f"{table}<p>{self._caption()}</p>"


def _summary(entry: Entry) -> dict[str, Any]:
    return {
        "time": f"{entry.time.astimezone():%Y-%m-%d %H:%M}" if entry.time else "",
        "question": entry.question[:200],
        "status": entry.status,
        "total": "; ".join(f"{h.label} {format_figure(entry.total[name], h)}" for name, h in entry.headings.items()),
        "routes": ", ".join(dict.fromkeys(entry.routes.values())),
        "asked by": entry.asked_by,
        "approved by": entry.approved_by or "",
    }
