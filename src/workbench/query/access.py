"""What one asker may see: tables, columns, dimensions and rows."""

from collections.abc import Callable
from dataclasses import dataclass, field

from workbench.errors import QueryError, unknown
from workbench.query.query import Filter
from workbench.registry import Registry
from workbench.registry.expressions import column_key

CheckAccess = Callable[[str, str], bool]


@dataclass(frozen=True)
class Asker:
    team: str
    user: str
    # The asker's own warehouse login, where it doesn't come from the environment.
    token: str | None = field(default=None, repr=False, compare=False)


class Access:
    def __init__(self, registry: Registry, asker: Asker, check_access: CheckAccess | None = None) -> None:
        if asker.team not in registry.teams:
            raise QueryError(unknown("team", asker.team, registry.teams))
        self.registry = registry
        self.asker = asker
        self._check_access = check_access
        self._row_filters = {
            team: tuple(
                Filter(dimension, values, team=team)
                for user, filters in entry.row_filters.items()
                if user.strip().casefold() == asker.user.strip().casefold()
                for dimension, values in filters.items()
            )
            for team, entry in registry.teams.items()
        }

    def owns(self, table: str) -> bool:
        return self.registry.tables[table].owner == self.asker.team

    def sees_table(self, table: str) -> bool:
        if self.owns(table):
            return True
        shared = table in self.registry.shared_columns
        return shared and (self._check_access is None or self._check_access(self.asker.team, table))

    def sees_column(self, table: str, column: str) -> bool:
        if self.owns(table):
            return True
        return self.sees_table(table) and column_key(column) in self.registry.shared_columns[table]

    def sees_dimension(self, dimension: str) -> bool:
        return any(map(self.sees_table, self.registry.dimensions[dimension].columns))

    def sees_whole(self, table: str) -> bool:
        """Whether what is said of a table's rows, in an error or a note, can be passed on."""
        return self.sees_table(table) and not self.row_filters(self.registry.tables[table].owner)

    def row_filters(self, team: str) -> tuple[Filter, ...]:
        return self._row_filters[team]

    def can_filter(self, table: str) -> bool:
        """Whether the asker's row filters can be applied to a table. If not, none of its rows may be read."""
        filters = self.row_filters(self.registry.tables[table].owner)
        return all(self.registry.reaches(table, kept.dimension) for kept in filters)
