"""Workbench, which wires the parts together."""

import getpass
import os
import uuid
from collections.abc import Mapping
from datetime import date
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from workbench import limits
from workbench.query import Asker, Engine, Query, Result, open_project
from workbench.query.access import CheckAccess
from workbench.query.query import Day, Names, as_day

if TYPE_CHECKING:
    import pandas as pd

    from workbench.agents.answer import Answer
    from workbench.agents.router import Router
    from workbench.language.decision import Decision

Folder = str | os.PathLike[str] | None


class Workbench:
    """A project as one user of one team sees it. The defaults are the bundled example and its first team."""

    def __init__(
        self,
        project: Folder = None,
        team: str | None = None,
        user: str | None = None,
        today: Day = None,
        model: Any = None,
        session: str | None = None,
    ) -> None:
        opened = open_project(project)
        self._engine = Engine(opened, Asker(team or next(iter(opened.registry.teams)), user or getpass.getuser()))
        self._today = as_day("today", today)
        self._model = model
        self._router: tuple[Engine, Router] | None = None
        self.session = session or uuid.uuid4().hex

    @property
    def engine(self) -> Engine:
        """The engine for the project as its files now are."""
        if (project := self._engine.project.current()) is not self._engine.project:
            self._engine = Engine(project, self._engine.asker)
        return self._engine

    @property
    def team(self) -> str:
        return self._engine.asker.team

    @property
    def user(self) -> str:
        return self._engine.asker.user

    @property
    def today(self) -> date:
        return self._today or date.today()

    def as_(self, team: str | None = None, user: str | None = None) -> "Workbench":
        """The same project as someone else sees it, in a conversation of its own."""
        return Workbench(self._engine.project.folder, team or self.team, user or self.user, self._today, self._model)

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

        wb.query(["media_spend_eur", "otif_pct"], by="week", where={"brand": "Acme Pure"})
        """
        return self.engine.run(Query.of(measures, by, where, start, end, having, order_by, limit))

    def table(self, name: str, limit: int = limits.FRAME_ROWS) -> "pd.DataFrame":
        """A table's rows, with just the columns and rows that the asker may see."""
        from workbench.query.tables import read_table

        return read_table(self.engine.teams, name, limit)

    def values(self, dimension: str) -> list[Any]:
        """A dimension's values, as far as the asker may see them."""
        return self.engine.values.all(dimension)

    @property
    def tools(self) -> SimpleNamespace:
        """The very functions that the agents hold."""
        from workbench.agents.tools import make_tools

        return SimpleNamespace(**make_tools(self.engine))

    def ask(self, question: str) -> "Answer":
        """Answer a question in English, through the ADK router."""
        from workbench.agents.loop import wait_for
        from workbench.agents.router import Router

        if self._router is None or self._router[0] is not self.engine:
            self._router = (self.engine, Router(self.engine))
        return wait_for(self._router[1].ask(question, self.session))

    def __repr__(self) -> str:
        return f"<Workbench on {self._engine.registry.name}, as {self.user} of {self.team}>"


def classify(
    question: str,
    home: str | None = None,
    previous: "Decision | None" = None,
    check_access: CheckAccess | None = None,
    project: Folder = None,
) -> "Decision":
    """Decide a question's route and specialist. No model is involved, and no figure is computed."""
    from workbench.language.decision import decide
    from workbench.language.understanding import understand

    engine = Workbench(project, home or (previous.home if previous else None)).engine
    query = understand(question, engine).query
    return decide(query, Engine(engine.project, engine.asker, check_access=check_access))
