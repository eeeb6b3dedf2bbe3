"""A checked registry, and what follows from it: join paths, the columns in use and what is shared."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from pathlib import Path

from sqlglot import exp

from workbench.errors import QueryError, RegistryError
from workbench.registry.expressions import column_key, parse_expression, used_as
from workbench.registry.formulas import parse_formula, references
from workbench.registry.spec import Semantic

JoinPath = tuple[str, ...]


class Registry:
    def __init__(self, spec: Semantic, folder: Path) -> None:
        self.spec = spec
        self.folder = folder
        self.name = spec.name
        self.calendar = spec.calendar
        self.teams = spec.teams
        self.tables = spec.tables
        self.dimensions = spec.dimensions
        self.measures = spec.measures
        self.saved_queries = spec.saved_queries
        self._definitions: dict[str, exp.Expr] = {}
        self._paths: dict[Hashable, list[JoinPath]] = {}

    def label(self, name: str) -> str:
        """What people call a measure, a dimension or a grain."""
        entry = self.measures.get(name) or self.dimensions.get(name)
        return entry.label if entry and entry.label else name.replace("_", " ")

    def definition(self, measure: str) -> exp.Expr:
        """A measure's parsed `sql` or `formula`. The tree is shared, so copy it before changing it."""
        if measure not in self._definitions:
            entry = self.measures[measure]
            tree = parse_formula(entry.formula) if entry.formula else parse_expression(entry.sql or "")
            self._definitions[measure] = tree
        return self._definitions[measure]

    def expression(self, dimension: str, table: str) -> exp.Expr:
        return parse_expression(self.dimensions[dimension].columns[table])

    def inputs(self, measure: str) -> tuple[str, ...]:
        """The measures that a formula names."""
        return references(self.definition(measure)) if self.measures[measure].formula else ()

    def path_to_table(self, table: str, target: str) -> JoinPath | None:
        """The tables from `table` to `target`, both included, or None if no joins lead there."""
        return self._one_path(table, ("table", target), target.__eq__)

    def path_to_dimension(self, table: str, dimension: str) -> JoinPath | None:
        return self._one_path(table, ("dimension", dimension), self.dimensions[dimension].columns.__contains__)

    def path_to_time(self, table: str) -> JoinPath | None:
        """The way to the column that dates a table's rows. Order lines are dated by their order."""
        paths = self._find(table, "time", lambda other: self.tables[other].time is not None)
        return paths[0] if len(paths) == 1 else None

    def grain(self, table: str) -> str | None:
        path = self.path_to_time(table)
        time = self.tables[path[-1]].time if path else None
        return time.grain if time else None

    def reaches(self, table: str, dimension: str) -> bool:
        return bool(self._find(table, ("dimension", dimension), self.dimensions[dimension].columns.__contains__))

    def lookups(self, table: str) -> list[str]:
        """`table` and every table that its joins lead to."""
        found = [table]
        for other in found:
            found += [target for target in self.tables[other].joins if target not in found]
        return found

    def table_of(self, column: exp.Column, table: str) -> str:
        """The table of a column in SQL written for `table`."""
        if not column.table:
            return table
        return next((name for name in self.lookups(table) if name.casefold() == column.table.casefold()), column.table)

    def columns_read(self, measure: str) -> Iterator[tuple[str, exp.Column]]:
        if (table := self.measures[measure].table) and self.measures[measure].sql:
            yield from ((self.table_of(c, table), c) for c in self.definition(measure).find_all(exp.Column))

    def objects(self, measure: str) -> tuple[str, ...]:
        """The tables that a measure shares with other teams."""
        entry = self.measures[measure]
        if not (entry.published_formula and entry.table and entry.sql):
            return ()
        if entry.objects is not None:
            return entry.objects
        needed = {table for table, _ in self.columns_read(measure)} | self._describing
        lookups = self.lookups(entry.table)
        return tuple(table for table in lookups if table == entry.table or needed.intersection(self.lookups(table)))

    @cached_property
    def shared_columns(self) -> dict[str, set[str]]:
        """For each shared table, the `column_key` of each column that other teams may read."""
        shared: dict[str, set[str]] = {}
        for name, measure in self.measures.items():
            objects = self.objects(name)
            for table in objects:
                shared.setdefault(table, set())
            for table, column in self.columns_read(name):
                if table in objects:
                    shared[table].add(column_key(column.name))
            if measure.over_time and measure.table and measure.table in objects:
                shared[measure.table].update(map(column_key, self.tables[measure.table].key))
        for table, column_name, _ in self._describing_columns():
            if table in shared:
                shared[table].add(column_key(column_name))
        return shared

    @cached_property
    def column_uses(self) -> dict[str, dict[str, set[str]]]:
        """For each table and `column_key`, what the registry takes the column to hold.

        The uses are those of `used_as`, "time" for the table's time column, and "code" for a key or a plain dimension.
        """
        found = [*self._describing_columns()]
        found += [(table, c.name, used_as(c)) for name in self.measures for table, c in self.columns_read(name)]
        found += [(name, column, "code") for name, table in self.tables.items() for column in table.key]
        uses: dict[str, dict[str, set[str]]] = {table: {} for table in self.tables}
        for table, column, use in found:
            uses[table].setdefault(column_key(column), set()).add(use)
        return uses

    @cached_property
    def fact_tables(self) -> set[str]:
        """The tables that record events: all but those that are only looked up."""
        looked_up = {target for table in self.tables.values() for target in table.joins}
        measured = {measure.table for measure in self.measures.values()}
        return {name for name in self.tables if name in measured or name not in looked_up}

    @cached_property
    def _describing(self) -> set[str]:
        with_dimensions = {table for dimension in self.dimensions.values() for table in dimension.columns}
        return with_dimensions | {name for name, table in self.tables.items() if table.time}

    def _describing_columns(self) -> Iterator[tuple[str, str, str]]:
        """Each time, join and dimension column, with its table and its use."""
        for name, table in self.tables.items():
            if table.time:
                yield name, table.time.column, "time"
            for target, columns in table.joins.items():
                yield from ((name, column, "code") for column in columns)
                yield from ((target, column, "code") for column in self.tables[target].key)
        for name, dimension in self.dimensions.items():
            for home in dimension.columns:
                for column in self.expression(name, home).find_all(exp.Column):
                    yield self.table_of(column, home), column.name, used_as(column) if column.parent else "code"

    def _one_path(self, table: str, goal: tuple[str, str], arrived: Callable[[str], bool]) -> JoinPath | None:
        paths = self._find(table, goal, arrived)
        if len(paths) > 1:
            first, second = (" -> ".join(path) for path in paths)
            kind = RegistryError if goal[0] == "table" else QueryError
            raise kind(
                f"Two paths lead to the {goal[0]} {goal[1]!r}: {first}, and {second}. "
                "Declare a table once for each of its roles, each with dimensions of its own."
            )
        return paths[0] if paths else None

    def _find(self, table: str, goal: Hashable, arrived: Callable[[str], bool]) -> list[JoinPath]:
        """Up to two paths, each ending at the first table that has the goal."""
        if (table, goal) not in self._paths:
            onward = (path for target in self.tables[table].joins for path in self._find(target, goal, arrived))
            self._paths[table, goal] = [(table,)] if arrived(table) else [(table, *path) for path in onward][:2]
        return self._paths[table, goal]
