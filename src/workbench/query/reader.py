"""Runs statements on one team's catalog for one asker, and remembers its tables' values and dates."""

import threading
import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import partial
from typing import Any, TypeVar

from sqlglot import exp

from workbench import limits
from workbench.catalogs import Catalog
from workbench.errors import AccessDenied
from workbench.query.access import Access
from workbench.query.owner import Evidence, Key, Listing, Request, Span, spelling
from workbench.query.query import Filter
from workbench.query.source import Prepared, Source, shape
from workbench.registry.calendar import DAY, shift

T = TypeVar("T")
_REMEMBERED = 2048


class Reader:
    def __init__(self, access: Access, team: str, catalog: Catalog, route: str = "local") -> None:
        self.access, self.team, self.catalog = access, team, catalog
        self.registry, self._route = access.registry, route
        self._prepared: dict[Hashable, Prepared] = {}
        self._facts: dict[Hashable, tuple[Prepared, Any]] = {}
        # Where the catalog lags: for each table, the last day that figures have reached since its dates were read.
        self._reached: dict[str, date] = {}
        self._reaching = threading.Lock()

    def prepared(self, table: str, key: Hashable, build: Callable[[Source], Prepared]) -> Prepared:
        """The statement known by `key`, which is built again when one of its tables has changed."""
        found = self._prepared.get((table, key))
        if found is None or found.versions != tuple(map(self.catalog.version, found.statement.tables)):
            if len(self._prepared) > _REMEMBERED:
                self._prepared.clear()
            found = self._prepared[table, key] = build(Source(self.registry, self.catalog, table))
        return found

    def run(self, prepared: Prepared, request: Request) -> tuple[list[Key], Evidence]:
        statement, parameters = prepared.statement, prepared.parameters(request)
        started, clock = datetime.now(UTC), time.perf_counter()
        fetched = self.catalog.run(statement, parameters)
        seconds, identity = time.perf_counter() - clock, self.catalog.identity(self.access.asker.user)
        if self.catalog.lags and request.measures:
            self._note_reach(request, fetched.rows)
        facts = (self.team, identity, started, seconds, request.measures, self._route)
        if not all(map(self.access.sees_table, statement.tables)):
            return fetched.rows, Evidence(*facts)
        return fetched.rows, Evidence(*facts, self.catalog.text(statement), parameters, fetched.bytes, statement)

    def limited(self, table: str, request: Request) -> Request:
        """The request, narrowed to the rows that the asker may see."""
        filters = self.access.row_filters(self.team)
        if not self.access.can_filter(table):
            raise AccessDenied(
                f"{self.team} limits {self.access.asker.user} to some rows, and {table} can't be cut so."
            )
        missing = tuple(kept for kept in filters if kept not in request.where)
        return replace(request, where=request.where + missing) if missing else request

    def restrict(self, source: Source, request: Request) -> None:
        source.restrict(request)
        source.conditions += [source.matches(kept, index) for index, kept in enumerate(request.where)]

    def distinct(self, table: str, request: Request, most: int) -> tuple[list[Key], Evidence]:
        """The combinations of `request.by` that occur, and one more than `most` if there are more."""
        request = self.limited(table, request)
        return self.run(self._distinct(table, request, most), request)

    def values(
        self, table: str, dimension: str, among: Sequence[str] | None = None, within: tuple[Filter, ...] = ()
    ) -> Listing:
        """A dimension's values in the rows of `table`, or just those whose `spelling` is among these."""
        request = self.limited(table, Request((), (dimension,), within))

        def listing(rows: list[Key]) -> Listing:
            values = tuple(value for (value,) in rows[: limits.LISTED_VALUES] if value is not None)
            return Listing(values, whole=len(rows) <= limits.LISTED_VALUES, lags=self.catalog.lags)

        if among is None:
            return self._fact(self._distinct(table, request, limits.LISTED_VALUES), request, listing)
        source = Source(self.registry, self.catalog, table)
        self.restrict(source, request)
        group, wanted = source.group(dimension), [(text,) for text in among]
        spelt = exp.Lower(this=exp.Trim(this=exp.cast(group, "TEXT")))
        alias = source.join_rows("wanted", [spelt], wanted, lambda _: wanted)
        source.conditions.append(exp.column("c1", alias).is_(exp.Null()).not_())
        rows = self.run(source.prepare(source.select(group).distinct()), request)[0]
        return Listing(tuple(value for (value,) in rows))

    def parents(self, table: str, child: str, parent: str) -> dict[str, str]:
        """Each value's parent, by spelling. It is empty unless each has just one, and they don't all have the same."""
        request = self.limited(table, Request((), (child, parent)))

        def hierarchy(rows: list[Key]) -> dict[str, str]:
            pairs = {(spelling(own), spelling(other)) for own, other in rows if own is not None}
            found = dict(pairs)
            is_whole = len(rows) <= limits.LISTED_VALUES
            return found if is_whole and len(found) == len(pairs) and len(set(found.values())) > 1 else {}

        return self._fact(self._distinct(table, request, limits.LISTED_VALUES), request, hierarchy)

    def span(self, table: str) -> Span | None:
        """The first and last day that a table's rows cover."""
        request = self.limited(table, Request(()))
        if not self.registry.grain(table):
            return None
        prepared, read = self._dates(table, request), partial(self._as_span, table)
        if not self.catalog.lags:
            return self._fact(prepared, request, read)
        with self._reaching:
            reached = self._reached.pop(table, date.min)
            return self._fact(prepared, request, read, lambda known: self._extended(table, request, reached, known))

    def _dates(self, table: str, request: Request) -> Prepared:
        def build(source: Source) -> Prepared:
            self.restrict(source, request)
            return source.prepare(source.select(exp.Min(this=source.day()), exp.Max(this=source.day())))

        return self.prepared(table, "later dates" if request.start else "dates", build)

    def _as_span(self, table: str, rows: list[Key]) -> Span | None:
        (first, last), grain = rows[0], self.registry.grain(table)
        if first is None:
            return None
        if grain == "month":
            return first.replace(day=1), self.registry.calendar.last_day(last, grain)
        return first, shift(last, "day", 6) if grain == "week" else last

    def _note_reach(self, request: Request, rows: Sequence[Key]) -> None:
        """Figures that pass a table's remembered dates may come from new rows, in it or in the team's other tables."""
        days = [request.end or request.start or date.min]
        if request.grain and not request.end:
            at = request.by.index(request.grain)
            days += [self.registry.calendar.last_day(day, request.grain) for day in {row[at] for row in rows} if day]
        with self._reaching:
            self._reached = {table: max(*days, self._reached.get(table, date.min)) for table in self.registry.tables}

    def _extended(self, table: str, request: Request, reached: date, known: Span | None) -> Span | None:
        """A remembered span with any rows that have come since. Only later dates are read."""
        if reached <= (known[1] if known else date.min):
            return known
        later = replace(request, start=known[1] + DAY) if known else request
        new = self._as_span(table, self.run(self._dates(table, later), later)[0])
        return (known[0], new[1]) if known and new else known or new

    def _distinct(self, table: str, request: Request, most: int) -> Prepared:
        def build(source: Source) -> Prepared:
            self.restrict(source, request)
            keys = [exp.alias_(key, f"key_{i}") for i, key in enumerate(source.keys(request))]
            return source.prepare(source.select(*keys).distinct().limit(most + 1))

        return self.prepared(table, ("distinct", most, shape(request)), build)

    def _fact(
        self,
        prepared: Prepared,
        request: Request,
        read: Callable[[list[Key]], T],
        renew: Callable[[T], T] | None = None,
    ) -> T:
        """What a statement says of a table, kept until the table changes. No figure is ever kept."""
        key = (prepared.statement.tables[0], request.by, request.where)
        if key not in self._facts or self._facts[key][0] is not prepared:
            self._facts[key] = (prepared, read(self.run(prepared, request)[0]))
        elif renew:
            self._facts[key] = (prepared, renew(self._facts[key][1]))
        found: T = self._facts[key][1]
        return found
