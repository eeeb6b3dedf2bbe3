"""Builds the FROM and WHERE of a statement: a table, the joins that its columns need, and bound filters."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from sqlglot import exp

from workbench.catalogs import Catalog, Column, Parameters, Statement
from workbench.catalogs.dialects import bound_rows, pack_rows
from workbench.errors import DataError, QueryError, unknown
from workbench.query.owner import Key, Request, as_text
from workbench.query.query import Filter
from workbench.registry import GRAINS, Registry
from workbench.registry.calendar import DAY
from workbench.registry.expressions import column_key

# Longer lists travel as one parameter, since Databricks takes only 256.
_SHORT_LIST = 12
_TYPES = {bool: "BOOLEAN", int: "BIGINT", float: "DOUBLE", Decimal: "DOUBLE", date: "DATE"}
WINDOW_LAST, WINDOW_FIRST = exp.column("c0", "windows"), exp.column("c1", "windows")


@dataclass(frozen=True)
class Prepared:
    """A statement for every request of one shape, and the way from such a request to its parameters."""

    statement: Statement
    getters: dict[str, Callable[[Request], Any]]
    versions: tuple[Hashable, ...]

    def parameters(self, request: Request) -> Parameters:
        return {name: getter(request) for name, getter in self.getters.items()}


def shape(request: Request) -> Hashable:
    """All that the text of a request's statement depends on."""
    return (
        request.by,
        request.cut,
        request.start is None,
        request.end is None,
        tuple((f.dimension, f.exclude, f.team, _listed(f), *_typed(f.values)) for f in request.where),
        tuple((cells.by, cells.exclude, _column_types(cells.rows, len(cells.by))) for cells in request.cells),
        tuple((each.dimension, each.by, _column_types(each.rows, len(each.by) + 1)) for each in request.labels),
    )


class Source:
    def __init__(self, registry: Registry, catalog: Catalog, table: str) -> None:
        self._registry, self._catalog, self._table = registry, catalog, table
        self._versions = {table: catalog.version(table)}
        self._getters: dict[str, Callable[[Request], Any]] = {}
        self._joins: list[exp.Join] = []
        self._aliases: dict[tuple[str, ...], str] = {(table,): table}
        self.conditions: list[exp.Expr] = []

    def select(self, *columns: exp.Expr) -> exp.Select:
        """Call this last, when every column and condition has added the joins that it needs."""
        select = exp.Select(expressions=list(columns), joins=self._joins)
        select = select.from_(exp.table_(self._table, quoted=True), copy=False)
        return select.where(*self.conditions, copy=False) if self.conditions else select

    def prepare(self, tree: exp.Query) -> Prepared:
        return Prepared(Statement(tree, tuple(self._versions)), self._getters, tuple(self._versions.values()))

    def column(self, path: tuple[str, ...], name: str) -> exp.Column:
        """A column of the table at the end of `path`."""
        found = self._find(path[-1], name)
        column = exp.column(found.name, self._alias(path), quoted=True)
        # How some SQL is written for a warehouse depends on what its columns hold.
        column.meta["kind"] = found.kind
        return column

    def bind(self, tree: exp.Expr, path: tuple[str, ...] = ()) -> exp.Expr:
        """A copy of registry SQL, written for the table at the end of `path`, over the real columns."""
        path = path or (self._table,)
        bound = exp.Paren(this=tree.copy())
        for column in list(bound.find_all(exp.Column)):
            onward = self._registry.path_to_table(path[-1], self._registry.table_of(column, path[-1])) or ()
            column.replace(self._local_time(path + onward[1:], column.name))
        return null_on_zero(bound.this.pop())

    def group(self, name: str) -> exp.Expr:
        """A dimension, or the first day of a row's period."""
        if name in GRAINS:
            return self._period(name)
        path = self._registry.path_to_dimension(self._table, name)
        if path is None:
            raise QueryError(f"The table {self._table} has no way to {name}.")
        return self.bind(self._registry.expression(name, path[-1]), path)

    def time(self) -> exp.Column:
        path, name = self._time_column()
        return self.column(path, name)

    def day(self) -> exp.Expr:
        path, name = self._time_column()
        moment = self._local_time(path, name)
        return moment if self._find(path[-1], name).kind == "date" else exp.cast(moment, "DATE")

    def parameter(self, name: str, getter: Callable[[Request], Any]) -> exp.Placeholder:
        name = name if name not in self._getters else f"{name}_{len(self._getters)}"
        self._getters[name] = getter
        return exp.Placeholder(this=name)

    def restrict(self, request: Request) -> None:
        """Keep the request's dates and cells. The bare time column is compared, so that partitions can be pruned."""
        if request.start:
            self.conditions.append(self.time() >= self._edge("start", lambda r: r.start))
        if request.end:
            self.conditions.append(self.time() < self._edge("after_end", lambda r: r.end and r.end + DAY))
        for index, cells in enumerate(request.cells):
            groups = [self.group(name) for name in cells.by]
            alias = self.join_rows(f"cells_{index}", groups, cells.rows, _pick(lambda r, i: r.cells[i].rows, index))
            found = exp.column(f"c{len(groups)}", alias).is_(exp.Null())
            self.conditions.append(found if cells.exclude else found.not_())

    def keys(self, request: Request) -> list[exp.Expr]:
        """The expression of each of the request's `by`."""
        labelled: dict[str, exp.Expr] = {}
        for index, labels in enumerate(request.labels):
            groups = [None, *(self.group(name) for name in labels.by)]
            alias = self.join_rows(f"labels_{index}", groups, labels.rows, _pick(lambda r, i: r.labels[i].rows, index))
            labelled[labels.dimension] = exp.column("c0", alias)
        return [labelled.get(name) or self.group(name) for name in request.by]

    def matches(self, kept: Filter, index: int) -> exp.Expr:
        """The condition for `request.where[index]`."""
        group = self.group(kept.dimension)
        known = _pick(lambda r, i: [value for value in r.where[i].values if value is not None], index)
        (kind, has_null), count = _typed(kept.values), _listed(kept)
        tests: list[exp.Expr] = []
        if count > _SHORT_LIST:
            rows = [(value,) for value in kept.values if value is not None]
            alias = self.join_rows(f"values_{index}", [group.copy()], rows, lambda r: [(v,) for v in known(r)])
            tests.append(exp.column("c1", alias).is_(exp.Null()).not_())
        elif count:
            left, is_text = self._comparable(group.copy(), kind)
            getter = (lambda r, i: as_text(known(r)[i])) if is_text else (lambda r, i: known(r)[i])
            marks = [self.parameter(f"value_{index}_{i}", _pick(getter, i)) for i in range(count)]
            tests.append(left.eq(marks[0]) if count == 1 else left.isin(*marks))
        if has_null:
            tests.append(group.is_(exp.Null()))
        condition: exp.Expr = exp.or_(*tests) if tests else exp.false()
        return exp.Coalesce(this=condition, expressions=[exp.false()]).not_() if kept.exclude else condition

    def join_rows(
        self,
        alias: str,
        groups: Sequence[exp.Expr | None],
        rows: Sequence[Key],
        getter: Callable[[Request], Sequence[Key]],
    ) -> str:
        """Left-join bound rows where each group equals its column. One more column, never NULL, marks a match."""
        tests, types = [], []
        for i, (group, (kind, has_null)) in enumerate(zip(groups, _column_types(rows, len(groups)), strict=True)):
            if group is not None:
                left, is_text = self._comparable(group, kind)
                kind = "TEXT" if is_text else kind
                tests.append((exp.NullSafeEQ if has_null else exp.EQ)(this=left, expression=exp.column(f"c{i}", alias)))
            types.append(kind)

        def pack(request: Request) -> str:
            cast = [as_text if kind == "TEXT" else float if kind == "DOUBLE" else lambda v: v for kind in types]
            typed = (
                tuple(None if v is None else f(v) for f, v in zip(cast, row, strict=True)) for row in getter(request)
            )
            return pack_rows((*row, 1) for row in dict.fromkeys(typed))

        table = bound_rows(self.parameter(alias, pack), [*types, "BIGINT"], alias)
        self._joins.append(exp.Join(this=table, side="LEFT", on=exp.and_(*tests)))
        return alias

    def windows(self, period: exp.Expr, spine: Sequence[Key]) -> exp.Join:
        """The join that repeats a row for each (WINDOW_LAST, WINDOW_FIRST) of the spine that takes its period in."""
        table = bound_rows(self.parameter("windows", lambda _: pack_rows(spine)), ["DATE", "DATE"], "windows")
        return exp.Join(this=table, on=period.between(WINDOW_FIRST.copy(), WINDOW_LAST.copy()))

    def spread(self, period: exp.Expr, spine: Sequence[Key]) -> exp.Column:
        """Repeat each of the table's rows for every window that takes it in, and give that window's period."""
        self._joins.append(self.windows(period, spine))
        return WINDOW_LAST.copy()

    def _find(self, table: str, name: str) -> Column:
        columns = self._catalog.columns(table)
        column = columns.get(column_key(name))
        if column is None:
            names = [other.name for other in columns.values()]
            raise DataError(f"In the table {table}: {unknown('column', name, names)}", table, [name, *names])
        if column.problem:
            raise DataError(column.problem, table, [name])
        return column

    def _alias(self, path: tuple[str, ...]) -> str:
        """Join the table at the end of `path`. A row with no match stays, with NULLs."""
        if path not in self._aliases:
            target = path[-1]
            self._versions[target] = self._catalog.version(target)
            self._catalog.check_key(target)
            ours = [self.column(path[:-1], name) for name in self._registry.tables[path[-2]].joins[target]]
            alias = self._aliases[path] = target if target not in self._aliases.values() else " ".join(path)
            theirs = [self.column(path, name) for name in self._registry.tables[target].key]
            tests = []
            for left, right in zip(ours, theirs, strict=True):
                mixed = (self._kind(left) == "text") != (self._kind(right) == "text")
                tests.append(self._as_text(left).eq(self._as_text(right)) if mixed else left.eq(right))
            table = exp.table_(target, quoted=True, alias=exp.to_identifier(alias, True) if alias != target else None)
            self._joins.append(exp.Join(this=table, side="LEFT", on=exp.and_(*tests)))
        return self._aliases[path]

    def _kind(self, node: exp.Expr) -> str | None:
        if not isinstance(node, exp.Column):
            return None
        table = next(path[-1] for path, alias in self._aliases.items() if alias == node.table)
        return self._find(table, node.name).kind

    def _as_text(self, node: exp.Expr) -> exp.Expr:
        return node if self._kind(node) == "text" else exp.cast(node, "TEXT")

    def _comparable(self, group: exp.Expr, kind: str) -> tuple[exp.Expr, bool]:
        """One team's code may be a number and another's text. They meet as text."""
        if kind == "TEXT" or self._kind(group) == "text":
            return self._as_text(group), True
        return (group if isinstance(group, exp.Column | exp.Func) else exp.paren(group)), False

    def _time_column(self) -> tuple[tuple[str, ...], str]:
        path = self._registry.path_to_time(self._table)
        entry = self._registry.tables[path[-1]].time if path else None
        if not (path and entry):
            raise QueryError(f"The table {self._table} has no `time`, so it can't be split or filtered by date.")
        if self._find(path[-1], entry.column).kind not in ("date", "timestamp", "timestamptz"):
            raise DataError(f"The time column {entry.column} of {path[-1]} holds no dates.", path[-1], [entry.column])
        return path, entry.column

    def _local_time(self, path: tuple[str, ...], name: str) -> exp.Expr:
        column = self.column(path, name)
        if self._kind(column) != "timestamptz":
            return column
        return exp.paren(exp.AtTimeZone(this=column, zone=exp.Literal.string(self._registry.calendar.timezone)))

    def _period(self, grain: str) -> exp.Expr:
        calendar = self._registry.calendar
        if grain == "day":
            return self.day()
        if grain == "week":
            day, unit, offset = self.day(), "DAY", calendar.first_weekday
        else:
            day, unit, offset = self.day(), "MONTH", calendar.month_offset(grain)

        def moved(node: exp.Expr, by: int) -> exp.Expr:
            step = exp.DateAdd(this=node, expression=exp.Literal.number(by), unit=exp.var(unit))
            return exp.cast(step, "DATE") if by else node

        truncated = exp.DateTrunc(this=moved(day, -offset), unit=exp.var(grain.removeprefix("fiscal_").upper()))
        return moved(exp.cast(truncated, "DATE"), offset)

    def _edge(self, name: str, pick: Callable[[Request], Any]) -> exp.Placeholder:
        """The first moment of a day, in the time column's own type."""
        calendar, kind = self._registry.calendar, self._kind(self.time())
        monthly = self._registry.grain(self._table) == "month"
        zone = ZoneInfo(calendar.timezone) if kind == "timestamptz" else None

        def moment(request: Request) -> date:
            day: date = pick(request)
            # A monthly row counts on its month's first day, whichever day the file gives it.
            day = calendar.last_day(day - DAY, "month") + DAY if monthly else day
            return day if kind == "date" else datetime.combine(day, time(), zone)

        return self.parameter(name, moment)


def null_on_zero(tree: exp.Expr) -> exp.Expr:
    """Make division by zero give NULL, where engines give infinity or an error."""
    for division in list(tree.find_all(exp.Div, exp.IntDiv, exp.Mod)):
        division.set("expression", exp.Nullif(this=division.expression, expression=exp.Literal.number(0)))
    return tree


def _pick(getter: Callable[[Request, int], Any], index: int) -> Callable[[Request], Any]:
    return lambda request: getter(request, index)


def _listed(kept: Filter) -> int:
    return min(len(kept.values) - (None in kept.values), _SHORT_LIST + 1)


def _typed(values: Sequence[Any]) -> tuple[str, bool]:
    """The SQL type that holds these values, and whether one is NULL."""
    types = set(map(type, values))
    kinds = {_TYPES.get(kind, "TEXT") for kind in types - {type(None)}}
    kind = "DOUBLE" if kinds == {"BIGINT", "DOUBLE"} else kinds.pop() if len(kinds) == 1 else "TEXT"
    return kind, type(None) in types


def _column_types(rows: Sequence[Key], width: int) -> tuple[tuple[str, bool], ...]:
    return tuple(_typed([row[i] for row in rows]) for i in range(width))
