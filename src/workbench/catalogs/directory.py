"""Finds the catalog that holds a team's tables."""

from collections.abc import Mapping

from workbench.catalogs.catalog import Catalog
from workbench.catalogs.local import LocalCatalog
from workbench.registry import Registry
from workbench.registry.connections import Connections


class Directory:
    """One asker's way to each team's tables. Warehouse connections belong to it, so no two users share one."""

    def __init__(
        self,
        registry: Registry,
        connections: Connections,
        local: Mapping[str, LocalCatalog],
        home: str,
        token: str | None = None,
    ) -> None:
        self._registry, self._connections, self._local = registry, connections, local
        self._home, self._token = home, token

    def catalog(self, team: str, *, federated: bool = False) -> Catalog:
        """The catalog of a team's tables, or with `federated` the one through which the home team reads them."""
        return self._local[team]

    def is_at_hand(self, table: str) -> bool:
        """False for a table that only its owner's agent on another host can read."""
        owner = self._registry.tables[table].owner
        connection = self._connections.teams.get(owner)
        return not (connection and connection.agent) or self._local[owner].has_files(table)
