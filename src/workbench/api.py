"""Workbench, which wires the parts together. What a call doesn't need, it doesn't import."""

import getpass
import os
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from workbench import limits
from workbench.agents.desk import Desk, Limits
from workbench.agents.remote import connect
from workbench.errors import WorkbenchError
from workbench.present.kernel import notebook_shell
from workbench.present.progress import progress
from workbench.query import Asker, Engine, Query, Result, approval, open_project
from workbench.query.access import CheckAccess
from workbench.query.query import Day, Names, as_day

if TYPE_CHECKING:
    import pandas as pd
    from google.adk.apps import App
    from google.adk.models import BaseLlm

    from workbench.adopt.check import Report as Checked
    from workbench.adopt.init import Summary
    from workbench.agents.answer import Answer
    from workbench.agents.conversation import Conversation, State
    from workbench.agents.diff import Diff
    from workbench.agents.entry import Entry
    from workbench.agents.history import Entries
    from workbench.agents.tools import Tools
    from workbench.language.decision import Decision
    from workbench.notebook.explorer import Explorer
    from workbench.query.audit import Audit
    from workbench.reports import Report

Folder = str | os.PathLike[str] | None


class Workbench:
    """A project as one user of one team sees it.

    The defaults are the bundled example, its first team, the login name, the real date, the model that
    WORKBENCH_MODEL names or else none, and a new conversation. `session` resumes an earlier one by its id.
    `store` is where conversations are kept, and `token` is the user's own warehouse login, which is never saved.
    """

    def __init__(
        self,
        project: Folder = None,
        team: str | None = None,
        user: str | None = None,
        today: Day = None,
        model: "str | BaseLlm | None" = None,
        session: str | None = None,
        *,
        store: str | None = None,
        limits: Limits | None = None,
        token: str | None = None,
    ) -> None:
        for name, given in {"team": team, "user": user, "session": session, "store": store, "token": token}.items():
            if given is not None and not (isinstance(given, str) and given.strip()):
                raise WorkbenchError(f"`{name}` must be text that isn't blank, or be left out.")
        if not isinstance(limits, Limits | None):
            raise WorkbenchError("`limits` takes a Limits, such as Limits(model_calls=3).")
        opened = open_project(project)
        asker = Asker(team or next(iter(opened.registry.teams)), user or getpass.getuser(), token)
        self._engine = Engine(opened, asker, connect)
        self._settings: dict[str, Any] = {
            "today": as_day("today", today),
            "model": model,
            "store": store,
            "limits": limits,
        }
        self._desk = Desk(lambda: self.engine, **self._settings)
        self.session = session or uuid.uuid4().hex
        if shell := notebook_shell():
            from workbench.notebook.completion import install

            install(shell)

    @property
    def engine(self) -> Engine:
        """The engine for the project as its files now are."""
        if (project := self._engine.project.current()) is not self._engine.project:
            self._engine = Engine(project, self._engine.asker, connect)
        return self._engine

    @property
    def folder(self) -> Path:
        return self._engine.project.folder

    @property
    def team(self) -> str:
        return self._engine.asker.team

    @property
    def user(self) -> str:
        return self._engine.asker.user

    @property
    def today(self) -> date:
        return self._desk.today

    def as_(self, team: str | None = None, user: str | None = None) -> "Workbench":
        """The same project as someone else sees it, in a conversation of its own. A token stays with its user."""
        token = self._engine.asker.token if user in (None, self.user) else None
        team, user = self.team if team is None else team, self.user if user is None else user
        return Workbench(self.folder, team, user, token=token, **self._settings)

    def __repr__(self) -> str:
        return f"<Workbench on {self._engine.registry.name}, as {self.user} of {self.team}>"

    # What is there

    @property
    def measures(self) -> "pd.DataFrame":
        """Each measure, with its owner and its route for the asker."""
        from workbench.query.discovery import measures

        return measures(self.engine)

    @property
    def dimensions(self) -> "pd.DataFrame":
        from workbench.query.discovery import dimensions

        return dimensions(self.engine)

    @property
    def tables(self) -> "pd.DataFrame":
        """The tables that the asker may read, with their owners and dates."""
        from workbench.query.discovery import tables

        return tables(self.engine)

    def values(self, dimension: str) -> list[Any]:
        """A dimension's values, as far as the asker may see them."""
        return self.engine.values.all(dimension)

    def explain(self, question_or_measures: Names, by: Names = None) -> "pd.DataFrame":
        """Each measure's route and its reason, without computing any figure."""
        from workbench.agents.explaining import explain

        return explain(self.engine, question_or_measures, by, self.today)

    # Figures

    def query(
        self,
        measures: Names,
        by: Names = None,
        where: Mapping[str, Any] | None = None,
        start: Day = None,
        end: Day = None,
        having: Mapping[str, Mapping[str, Any]] | None = None,
        order_by: Names = None,
        limit: int | None = None,
    ) -> Result:
        """Compute measures, each by its own route, and join them.

        wb.query(["sales", "returns"], by="week", where={"region": "North"})
        """
        with progress("Querying"):
            return self.engine.run(Query.of(measures, by, where, start, end, having, order_by, limit))

    def table(self, name: str, limit: int = limits.FRAME_ROWS) -> "pd.DataFrame":
        """A table's rows, with just the columns and rows that the asker may see."""
        from workbench.query.tables import read_table

        with progress("Reading"):
            return read_table(self.engine.teams, name, limit)

    def sql(self, text: str, limit: int = limits.FRAME_ROWS) -> "pd.DataFrame":
        """Run one SELECT, in DuckDB's dialect, over just what the asker may see. It may join two teams' tables."""
        from workbench.query.select import run_select

        with progress("Querying"):
            return run_select(self.engine.teams, text, limit)

    def audit(self, left: str, right: str, on: Names = None) -> "Audit":
        """What a row-level join of two tables would double or lose, by default on all that they have in common."""
        from workbench.query.audit import audit

        with progress("Auditing"):
            return audit(self.engine, left, right, on)

    @contextmanager
    def approving(self, by: str | None = None) -> Iterator[None]:
        """Approve the costly or marked queries made in this block. The history records each, and who approved it."""
        from workbench.agents.inline import record_approved

        with approval.approving(self.user if by is None else by) as given:
            try:
                yield
            finally:
                record_approved(self.engine, given, self.session)

    # Agents

    @property
    def tools(self) -> "Tools":
        """The very functions that the agents hold."""
        return self._current_desk().tools

    @property
    def app(self) -> "App":
        """The router's ADK App."""
        return self._current_desk().router.app

    def agent(self, team: str | None = None) -> "Conversation":
        """This conversation with one team's specialist, or with no team the router. It has `ask`, `app` and `agent`."""
        with progress("Loading the agents"):
            return self._current_desk().conversation(self.session, team)

    def ask(self, question: str, *, state: "State" = None) -> "Answer":
        """Answer a question in English, through the ADK router. A `temp:` value in `state` is never saved."""
        with progress("Asking"):
            return self.agent().ask(question, state=state)

    async def ask_async(self, question: str, *, state: "State" = None) -> "Answer":
        return await self.agent().ask_async(question, state=state)

    def approve(self, by: str | None = None, *, state: "State" = None) -> "Answer":
        """Run the question that waits for approval, and record who approved it: by default, the asker."""
        with progress("Asking"):
            return self.agent().approve(by, state=state)

    def reject(self, by: str | None = None) -> "Answer":
        return self.agent().reject(by)

    @property
    def state(self) -> dict[str, Any]:
        """A copy of the conversation's state, with the `user:` and `app:` scopes."""
        return self.agent().state

    def set_state(self, changes: Mapping[str, Any]) -> None:
        """Store values, as in `wb.set_state({"user:region": ["North"]})`. None removes one."""
        self.agent().set_state(changes)

    def artifact(self, name: str) -> list[dict[str, Any]]:
        """The rows of a big result, by the name in `answer.artifact`."""
        return self.agent().artifact(name)

    def reset(self) -> None:
        """Start a fresh conversation. The user's defaults stay, and the old one can be resumed by its id."""
        self.session = uuid.uuid4().hex

    def history(self, search: str | None = None) -> "Entries":
        """The asker's earlier answers, oldest first, or just those that have the words of `search`."""
        from workbench.agents.history import History

        return History(self.engine).entries(search)

    def diff(self, then: "Answer | Entry | Result", now: "Answer | Entry | Result") -> "Diff":
        """Why two answers differ: whether the question, the definition, the access or the data changed, and where."""
        from workbench.agents.diff import diff

        return diff(then, now)

    # Showing and sharing

    def report(self, title: str | None = None, items: Iterable[Any] | None = None, **parameters: Any) -> "Report":
        """A report of questions, results, Markdown and figures. With no items, `title` names one of the project's."""
        from workbench.reports import build_report

        # A report must read the same whatever was asked before it, so each of its questions starts afresh.
        settings: dict[str, Any] = {**self._settings, "store": "memory", "keeps_history": False}
        desk = Desk(lambda: self.engine, **settings)

        def ask(question: str) -> "Answer":
            return desk.renewed(keep=("model",)).conversation("report").ask(question)

        with progress("Building the report"):
            return build_report(self.engine, ask, title, items, today=self.today, parameters=parameters)

    def explore(self) -> "Explorer":
        """A panel for choosing measures, breakdowns and filters, which shows the routes, a chart and the code."""
        from workbench.notebook.explorer import explore

        return explore(self)

    # The project

    def add_table(self, name: str, frame: "pd.DataFrame") -> "Summary":
        """Save a frame as a table of the home team, with guessed dimensions and measures."""
        from workbench.adopt.init import add_table

        return add_table(self.folder, name, frame, self.team)

    def check(self) -> "Checked":
        """Look for faults in the project's files and data."""
        from workbench.adopt.check import check_project

        with progress("Checking"):
            return check_project(self.folder, self.team, self.user)

    def grants(self, team: str | None = None, dialect: str | None = None) -> str:
        """The views and grants that enforce what a team shares, or what each does. Nothing is run."""
        from workbench.catalogs.grants import grants

        project = self.engine.project
        return grants(project.registry, project.connections, team, dialect)

    def _current_desk(self) -> Desk:
        if self._desk.made_for is not self.engine:
            self._desk = self._desk.renewed()
        return self._desk


def classify(
    question: str,
    home: str | None = None,
    previous: "Decision | None" = None,
    check_access: CheckAccess | None = None,
    project: Folder = None,
) -> "Decision":
    """Decide a question's route and specialist. No model is involved, and no figure is computed."""
    from workbench.language.decision import classify_question

    engine = Workbench(project, home or (previous.home if previous else None)).engine
    return classify_question(question, engine, previous=previous, check_access=check_access)
