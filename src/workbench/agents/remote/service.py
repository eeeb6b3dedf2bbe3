"""What a served team does for one authenticated asker."""

import logging
from typing import TYPE_CHECKING, Any

from workbench.agents.definitions import fingerprints
from workbench.agents.desk import Desk
from workbench.agents.remote.wire import Call, Figures, Ran, Terms
from workbench.catalogs import Catalog, Refused
from workbench.catalogs.directory import Directory
from workbench.errors import AccessDenied, DataError, QueryError, RegistryError, Unavailable
from workbench.query import Asker, Engine
from workbench.query.approval import approver
from workbench.query.delegated import Delegated, HeldValues
from workbench.query.owner import Request
from workbench.query.project import Project

if TYPE_CHECKING:
    from google.adk.models import BaseLlm

    from workbench.agents.conversation import Conversation

log = logging.getLogger("workbench.serve")


class _OwnersDirectory(Directory):
    """The served team's tables are read where they live, and never through the warehouse of the asker's team."""

    def catalog(self, team: str, *, federated: bool = False) -> Catalog:
        return super().catalog(team, federated=federated and team != self._served)


class Service:
    def __init__(self, project: Project, team: str, asker: Asker, model: "str | BaseLlm | None" = None) -> None:
        directory = _OwnersDirectory(
            project.registry, project.connections, project.local, asker.team, asker.token, served=team
        )
        # With no `connect`: this host holds no credential of the asker's with which to call a third.
        self.engine, self.team = Engine(project, asker, directory=directory), team
        tables = project.registry.tables.items()
        held = {name for name, table in tables if table.owner == team or project.local[table.owner].has_files(name)}
        self.engine.values = HeldValues(self.engine.teams, held)
        self._owner = Delegated(self.engine, team)
        self._desk = Desk(lambda: self.engine, model=model)

    def conversation(self, session: str) -> "Conversation":
        """With the team's own ADK specialist, whose tools and check are those of a notebook."""
        return self._desk.conversation(session, self.team)

    def reply(self, call: Call) -> Any:
        try:
            if call.wants == "terms":
                return self._terms()
            if call.wants == "values":
                return self._owner.values(call.dimension, call.among)
            if call.request is None:
                raise QueryError("The call lacks its request.")
            if call.wants == "estimate":
                return self._owner.estimate(call.request)
            return self._figures(call.request, call.approved_by and approver(call.approved_by))
        except (DataError, Refused, RegistryError, Unavailable) as error:
            # These name this host's files, tables and logins.
            team, user = self.team, self.engine.asker.user
            log.error("A request of %s failed: %s", user, error)
            if isinstance(error, Refused):
                raise AccessDenied(f"{team}'s warehouse refused {user}'s request. Ask {team} for access.") from None
            raise Unavailable(f"{team} can't read its data just now. Ask {team} to read its agent's log.") from None

    def _terms(self) -> Terms:
        engine, registry, connections = self.engine, self.engine.registry, self.engine.project.connections
        owned = (name for name, measure in registry.measures.items() if measure.owner == self.team)
        read = {leaf.owner for name in owned for leaf in engine.teams.ownership.delegate(name, frozenset(), "").leaves}
        warehouse = connections.warehouse(self.team)
        return Terms(
            self.team,
            engine.asker.user,
            engine.asker.team,
            registry.calendar.model_dump(),
            self._owner.row_filters(),
            self._owner.to_approve(),
            is_free=not any(map(connections.warehouse, read)),
            runs_as_asker=bool(warehouse and warehouse.run_as == "asker"),
        )

    def _figures(self, request: Request, approved_by: str | None) -> Figures:
        project, reply = self.engine.project, self._owner.figures(request, approved_by)
        groups = request.groups | {"day"} if request.start or request.end else request.groups
        return Figures(
            reply.series,
            tuple(Ran(ran.identity, ran.time, ran.seconds) for ran in reply.evidence),
            reply.notes,
            {name: fingerprints(project.registry, project.home, name, groups) for name in request.measures},
        )
