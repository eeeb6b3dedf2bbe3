"""A dimension's values, as far as the asker may see them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from workbench.catalogs import Refused
from workbench.errors import AccessDenied, DataError, QueryError, Unavailable, WorkbenchError, unknown
from workbench.query.owner import Listing, as_text, spelling
from workbench.query.query import Filter
from workbench.query.teams import Teams


class _Lookup(Protocol):
    def __call__(self, among: Sequence[str] | None = None) -> Listing: ...


class Values:
    def __init__(self, teams: Teams) -> None:
        self._teams = teams
        self._registry = teams.registry
        self._places: dict[str, tuple[list[str], list[str]]] = {}

    def may_see(self, dimension: str) -> bool:
        return any(self._where_to_look(dimension))

    def listings(self, dimension: str, failures: list[WorkbenchError] | None = None) -> list[Listing]:
        """The values in each place that has any. With `failures`, a place that can't be read is put there."""
        return [listing for _, listing in self._read(dimension, (), failures)]

    def all(self, dimension: str) -> list[Any]:
        if not self.may_see(dimension):
            raise AccessDenied(f"No team shares the values of {dimension} with {self._teams.asker.team}.")
        values = {as_text(value): value for listing in self.listings(dimension) for value in listing.values}
        return sorted(values.values(), key=lambda value: (isinstance(value, str), value))

    def resolve(self, kept: Filter, tables: Collection[str] = ()) -> tuple[Filter, WorkbenchError | None]:
        """Spell a filter's values as the data does, looking first in `tables`.

        The error for a value that isn't found is returned, since a refusal must come before it.
        """
        aliases = self._registry.dimensions[kept.dimension].aliases
        meant = {spelling(word): value for value, words in aliases.items() for word in words}
        found: dict[Any, Any] = {None: None}
        missing = [value for value in kept.values if value is not None]
        listings: list[Listing] = []
        failures: list[WorkbenchError] = []
        partial_lookups: list[_Lookup] = []

        def take_exact(listing: Listing) -> list[Any]:
            listings.append(listing)
            for value in missing:
                for other in listing.by_spelling.get(spelling(value), ()):
                    if as_text(other) == as_text(value):
                        found[value] = other
            return [value for value in missing if value not in found]

        def spellings(value: Any) -> list[str]:
            return [spelling(value), spelling(meant.get(spelling(value), value))]

        for lookup, listing in self._read(kept.dimension, tables, failures) if missing else ():
            if not listing.whole:
                partial_lookups.insert(0, lookup)
            elif listing.lags:
                partial_lookups.append(lookup)
            if not (missing := take_exact(listing)):
                break
        # A list that was cut short or remembered may lack a value, which is then looked for on its own.
        for lookup in partial_lookups:
            is_cut = not all(listing.whole for listing in listings)
            unseen = [v for v in missing if is_cut or not any(_spelt_like(text, listings) for text in spellings(v))]
            if unseen:
                missing = take_exact(lookup([text for value in unseen for text in spellings(value)]))

        problem: WorkbenchError | None = None
        for value in missing:
            close = _spelt_like(value, listings)
            if not close and (aliased := meant.get(spelling(value))) is not None:
                close = _spelt_like(aliased, listings)
                close = [other for other in close if as_text(other) == as_text(aliased)] or close
            if len(close) == 1:
                found[value] = close[0]
            elif close:
                choices = " or ".join(map(repr, close))
                problem = problem or QueryError(f"The {kept.dimension} {value!r} could be {choices}. Spell it exactly.")
            elif problem is None:
                choices_seen = {as_text(other) for listing in listings for other in listing.values}
                problem = failures[0] if failures else QueryError(unknown(kept.dimension, value, choices_seen))
        values = tuple(dict.fromkeys(found.get(value, value) for value in kept.values))
        return Filter(kept.dimension, values, kept.exclude), problem

    def lies_outside(self, kept: Filter, row_filters: tuple[Filter, ...]) -> bool:
        """Whether a filter's values never occur within the row filters, as London never does within Scotland."""
        reaches, dimension = self._registry.reaches, kept.dimension
        tables = [t for t in self._where_to_look(dimension)[0] if all(reaches(t, f.dimension) for f in row_filters)]
        if kept.exclude or None in kept.values or not (tables and kept.values) or self._where_to_look(dimension)[1]:
            return False
        try:
            listings = (self._teams.reader_of(table).values(table, dimension, within=row_filters) for table in tables)
            return not any(not one.whole or _spelt_like(value, [one]) for one in listings for value in kept.values)
        except (Refused, DataError, Unavailable):
            return False

    def parents(self, child: str, parent: str) -> Mapping[str, str]:
        """Each value's parent, by spelling, if the asker's tables show a hierarchy: each city has one region."""
        registry, access = self._registry, self._teams.access
        for table in dict.fromkeys([*registry.dimensions[child].columns, *registry.dimensions[parent].columns]):
            try:
                paths = [registry.path_to_dimension(table, name) for name in (child, parent)]
                if all(path and all(map(access.sees_table, path)) for path in paths):
                    return self._teams.reader_of(table).parents(table, child, parent)
            except WorkbenchError:
                # The query that needs this table will report what is wrong with it.
                continue
        return {}

    def _read(
        self, dimension: str, first: Collection[str], failures: list[WorkbenchError] | None
    ) -> Iterator[tuple[_Lookup, Listing]]:
        tables, remote_teams = self._where_to_look(dimension)
        lookups: list[_Lookup] = [
            partial(self._in_table, t, dimension) for t in sorted(tables, key=lambda t: t not in first)
        ]
        lookups += [partial(self._at_owner, team, dimension) for team in remote_teams]
        for lookup in lookups:
            try:
                yield lookup, lookup()
            except Refused as error:
                if failures is not None and error.shared_by:
                    failures.append(error)
            except (DataError, Unavailable) as error:
                if failures is None:
                    raise
                failures.append(error)

    def _in_table(self, table: str, dimension: str, among: Sequence[str] | None = None) -> Listing:
        owner, access = self._registry.tables[table].owner, self._teams.access
        try:
            with self._teams.discreetly(owner):
                return self._teams.reader_of(table).values(table, dimension, among)
        except Refused as error:
            error.shared_by = owner if access.sees_table(table) and not access.owns(table) else None
            raise

    def _at_owner(self, team: str, dimension: str, among: Sequence[str] | None = None) -> Listing:
        return self._teams.remote(team).values(dimension, among)

    def _where_to_look(self, dimension: str) -> tuple[list[str], list[str]]:
        """The tables and the remote owners from which the asker could get this dimension's values by grouping."""
        if dimension not in self._registry.dimensions:
            raise QueryError(unknown("dimension", dimension, self._registry.dimensions))
        if dimension not in self._places:
            registry, access = self._registry, self._teams.access
            homes = [t for t in registry.dimensions[dimension].columns if access.sees_table(t) and access.can_filter(t)]
            tables = dict.fromkeys(homes)
            remote_teams: dict[str, None] = {}
            for measure in registry.measures:
                try:
                    leaves = self._teams.ownership.route(measure, frozenset([dimension])).leaves
                except QueryError:
                    continue
                for leaf in leaves:
                    table = registry.measures[leaf.measure].table
                    if leaf.route == "delegate" and not self._teams.answers.allows(leaf.shown_as, [dimension]):
                        continue
                    if leaf.route == "delegate" and self._teams.is_remote(leaf.owner):
                        remote_teams[leaf.owner] = None
                    elif table and self._adds_values(table, dimension, homes):
                        tables[table] = None
            self._places[dimension] = (list(tables), list(remote_teams))
        return self._places[dimension]

    def _adds_values(self, table: str, dimension: str, homes: Collection[str]) -> bool:
        try:
            path = self._registry.path_to_dimension(table, dimension)
        except QueryError:
            return False
        return path is not None and path[-1] not in homes and self._teams.access.can_filter(table)


def _spelt_like(value: Any, listings: Sequence[Listing]) -> list[Any]:
    matches = (other for listing in listings for other in listing.by_spelling.get(spelling(value), ()))
    return list({as_text(other): other for other in matches}.values())
