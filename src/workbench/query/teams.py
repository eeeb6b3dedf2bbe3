"""How one asker reaches each team, and what may be passed on of what comes back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from workbench.catalogs.directory import Directory
from workbench.errors import DataError, Unavailable
from workbench.query.access import Access, Asker, CheckAccess
from workbench.query.answers import Answers
from workbench.query.local_owner import LocalOwner
from workbench.query.owner import Owner, RemoteOwner
from workbench.query.ownership import Ownership, Routing
from workbench.query.project import Project
from workbench.query.reader import Reader

Connect = Callable[[Project, str, Asker], RemoteOwner]


class Teams:
    def __init__(
        self,
        project: Project,
        asker: Asker,
        directory: Directory,
        connect: Connect | None = None,
        check_access: CheckAccess | None = None,
    ) -> None:
        self.registry = project.registry
        self.asker = asker
        self.directory = directory
        self.project, self._connect = project, connect
        self._readers: dict[tuple[str, bool], Reader] = {}
        self._remote: dict[str, RemoteOwner] = {}

        def may_read(team: str, table: str) -> bool:
            return directory.is_at_hand(table) and (check_access is None or check_access(team, table))

        self.access = Access(project.registry, asker, may_read)
        self.ownership = Ownership(self.access, self.is_remote)
        self.answers = Answers(self.access)

    def is_remote(self, team: str) -> bool:
        """Whether a team's delegated measures come from its agent on another host."""
        connection = self.project.connections.teams.get(team)
        return bool(connection and connection.agent and self._connect) and team != self.asker.team

    def remote(self, team: str) -> RemoteOwner:
        if self._connect is None:
            raise Unavailable(f"There is no connection to {team}'s agent.")
        if team not in self._remote:
            self._remote[team] = self._connect(self.project, team, self.asker)
        return self._remote[team]

    def reader(self, team: str, *, federated: bool = False) -> Reader:
        if (team, federated) not in self._readers:
            catalog = self.directory.catalog(team, federated=federated)
            self._readers[team, federated] = Reader(self.access, team, catalog, "federated" if federated else "local")
        return self._readers[team, federated]

    def reader_of(self, table: str) -> Reader:
        """The reader of a table: the asker's own way to it if there is one, else its owner's."""
        shared = self.access.sees_table(table) and not self.access.owns(table)
        return self.reader(self.registry.tables[table].owner, federated=shared)

    def owner(self, leaf: Routing) -> Owner:
        if leaf.route == "delegate" and self.is_remote(leaf.owner):
            return self.remote(leaf.owner)
        return LocalOwner(self.reader(leaf.owner, federated=leaf.route == "federated"))

    @contextmanager
    def discreetly(self, team: str, *, hide_all: bool = False) -> Iterator[None]:
        """Replace an error that would quote a table, column or row that the asker may not see."""
        try:
            yield
        except DataError as error:
            if not hide_all and error.table in self.registry.tables and self.access.sees_whole(error.table):
                seen = [name for name in error.columns if self.access.sees_column(error.table, name)]
                if len(seen) == len(error.columns):
                    raise
            fix = f"Ask {team} to run `workbench check`, which shows them the cause."
            raise DataError(f"{team}'s data can't be read as it is. {fix}") from None
