"""Finds the catalog that holds a team's tables."""

from collections.abc import Mapping

from workbench.catalogs.catalog import Catalog
from workbench.catalogs.client import Client, Login
from workbench.catalogs.local import LocalCatalog
from workbench.catalogs.warehouse import WarehouseCatalog
from workbench.registry import Registry
from workbench.registry.connections import BigQuery, Connections, Databricks, FullName, plain_name


class Directory:
    """One asker's way to each team's tables. Warehouse connections belong to it, so no two users share one.

    `served` is the team whose agent is answering for an asker on another host. This process's own login is then
    used only where connections.yaml says `run_as: owner`. `token` goes to the warehouse of that team, or else of
    the home team, and to no other.
    """

    def __init__(
        self,
        registry: Registry,
        connections: Connections,
        local: Mapping[str, LocalCatalog],
        home: str,
        token: str | None = None,
        *,
        served: str | None = None,
    ) -> None:
        self._registry, self._connections, self._local = registry, connections, local
        self._home, self._token, self._served = home, token, served
        self._clients: dict[str, Client] = {}
        self._catalogs: dict[tuple[str, bool], Catalog] = {}

    def catalog(self, team: str, *, federated: bool = False) -> Catalog:
        """The catalog of a team's tables, or with `federated` the one through which the home team reads them."""
        if (team, federated) not in self._catalogs:
            is_shared = federated and team not in (self._home, self._served)
            found = self._shared(team) if is_shared else self._own(team)
            self._catalogs.setdefault((team, federated), found)
        return self._catalogs[team, federated]

    def is_at_hand(self, table: str) -> bool:
        """False for a table that only its owner's agent on another host can read."""
        owner = self._registry.tables[table].owner
        connection = self._connections.teams.get(owner)
        if not (connection and connection.agent) or self._connections.warehouse(owner) or self._federated_name(owner):
            return True
        return self._local[owner].has_files(table)

    def _own(self, team: str) -> Catalog:
        warehouse = self._connections.warehouse(team)
        if warehouse is None:
            return self._local[team]
        places = {table: warehouse.place(table) for table in self._tables(team)}
        return self._in_warehouse(team, warehouse, places, is_open=team == self._home)

    def _shared(self, team: str) -> Catalog:
        """Through the home warehouse's federated name if it has one, else straight from the owner's warehouse."""
        ours, theirs = self._connections.warehouse(self._home), self._connections.warehouse(team)
        federated, views = self._federated_name(team), theirs.shared_home if theirs else None
        shared = [table for table in self._tables(team) if table in self._registry.shared_columns]
        if ours and federated:
            names = {table: theirs.place(table)[-1] if theirs and not views else plain_name(table) for table in shared}
            return self._in_warehouse(self._home, ours, {table: (*federated, name) for table, name in names.items()})
        if theirs is None:
            return self._local[team]
        if views:
            places = {table: (*views, plain_name(table)) for table in shared}
        else:
            places = {table: theirs.place(table) for table in self._tables(team)}
        # An asker can seldom run jobs on another team's account, and needn't where its own reaches the same tables.
        if ours and _site(ours) == _site(theirs):
            return self._in_warehouse(self._home, ours, places)
        return self._in_warehouse(team, theirs, places)

    def _federated_name(self, team: str) -> FullName:
        ours = self._connections.warehouse(self._home)
        return tuple(ours.federated[team].split(".")) if ours and team in ours.federated else ()

    def _tables(self, team: str) -> list[str]:
        return [name for name, table in self._registry.tables.items() if table.owner == team]

    def _in_warehouse(
        self, team: str, warehouse: BigQuery | Databricks, places: Mapping[str, FullName], *, is_open: bool = True
    ) -> Catalog:
        if team not in self._clients:
            self._clients.setdefault(team, self._connect(team, warehouse))
        return WarehouseCatalog(self._registry, self._clients[team], places, warehouse.refresh, is_open=is_open)

    def _connect(self, team: str, warehouse: BigQuery | Databricks) -> Client:
        issuer = self._connections.warehouse(self._served or self._home)
        token = self._token if issuer and issuer.address == warehouse.address else None
        login = Login() if self._served and warehouse.run_as == "owner" else Login(token, may_be_own=not self._served)
        timezone = self._registry.calendar.timezone
        # Each vendor's library takes a second to import, so only the one in use is.
        if isinstance(warehouse, BigQuery):
            from workbench.catalogs.bigquery import BigQueryClient

            return BigQueryClient(warehouse, f"{team}'s BigQuery", login, timezone)
        from workbench.catalogs.databricks import DatabricksClient

        return DatabricksClient(warehouse, f"{team}'s Databricks", login, timezone)


def _site(warehouse: BigQuery | Databricks) -> tuple[str, str | None]:
    return warehouse.address, warehouse.location if isinstance(warehouse, BigQuery) else None
