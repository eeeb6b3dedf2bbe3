"""What all of one asker's agents share. Nothing here imports ADK until an agent is wanted."""

import math
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

from workbench.agents.remote import connect
from workbench.agents.tools import Tools
from workbench.errors import WorkbenchError, unknown
from workbench.query import Engine

if TYPE_CHECKING:
    from google.adk.models import BaseLlm

    from workbench.agents.conversation import Conversation
    from workbench.agents.router import Router
    from workbench.agents.specialist import Specialist
    from workbench.agents.store import Store


@dataclass(frozen=True)
class Limits:
    """What one question may use. At a limit on the model, code finishes the answer without it."""

    model_calls: int = 6
    tokens: int = 100_000
    # For each call of the model, and for the whole question with its queries.
    model_seconds: float = 30
    seconds: float = 600
    # How many of a conversation's latest messages a specialist's model is sent.
    history: int = 20

    def __post_init__(self) -> None:
        for name, limit in asdict(self).items():
            kinds = (int, float) if name.endswith("seconds") else (int,)
            if type(limit) not in kinds or not 0 <= limit < math.inf:
                raise WorkbenchError(f"The limit on {name} must be a number from 0 up, not {limit!r:.60}.")


class Desk:
    """`engine` is called for each question, so that an edit to the project binds agents that are already running."""

    def __init__(
        self,
        engine: Callable[[], Engine],
        *,
        today: date | None = None,
        model: "str | BaseLlm | None" = None,
        store: str | None = None,
        limits: Limits | None = None,
        keeps_history: bool = True,
    ) -> None:
        self._engine, self._today, self._model, self._store = engine, today, model, store
        self.limits = limits or Limits()
        self.keeps_history = keeps_history
        self.made_for = engine()
        self.tools = Tools(engine, self._save_defaults)
        self._specialists: dict[str, Specialist] = {}
        self._with_token: Engine | None = None

    @property
    def today(self) -> date:
        return self._today or date.today()

    def engine(self, token: str | None = None) -> Engine:
        """The asker's engine, logged in to warehouses with `token` if there is one."""
        engine, last = self._engine(), self._with_token
        if token in (None, engine.asker.token):
            return engine
        if not (last and last.project is engine.project and last.asker.token == token):
            last = self._with_token = Engine(engine.project, replace(engine.asker, token=token), connect)
        return last

    @cached_property
    def model(self) -> "BaseLlm | None":
        from workbench.agents.models import choose_model

        return choose_model(self._model, self.limits.model_seconds)

    @cached_property
    def store(self) -> "Store":
        from workbench.agents.store import Store

        return Store(self.made_for.project, self.made_for.asker, self._store)

    @cached_property
    def router(self) -> "Router":
        from workbench.agents.router import Router

        return Router(self)

    def specialist(self, team: str) -> "Specialist":
        from workbench.agents.specialist import Specialist

        if not isinstance(team, str) or team not in self.made_for.registry.teams:
            raise WorkbenchError(unknown("team", team, self.made_for.registry.teams))
        if team not in self._specialists:
            self._specialists[team] = Specialist(self, team)
        return self._specialists[team]

    def conversation(self, session: str, team: str | None = None) -> "Conversation":
        """The conversation of this id with the router, or with one team's specialist."""
        from workbench.agents.conversation import Conversation

        return Conversation(self, self.router if team is None else self.specialist(team), session)

    def renewed(self, keep: tuple[str, ...] = ("store", "model")) -> "Desk":
        """A desk for the project as it now is. It keeps the store, which may be only in memory."""
        desk = Desk(self._engine, today=self._today, model=self._model, store=self._store, limits=self.limits)
        desk.keeps_history = self.keeps_history
        vars(desk).update({name: made for name, made in vars(self).items() if name in keep})
        return desk

    def _save_defaults(self, defaults: Mapping[str, list[Any]]) -> None:
        self.conversation("defaults").set_state({f"user:{name}": values or None for name, values in defaults.items()})
