"""One team's tables in BigQuery or Databricks."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Context, Decimal
from typing import TYPE_CHECKING, Any, TypeVar

from sqlglot import exp

from workbench.catalogs.catalog import Catalog, Column, Fetched, Parameters, Refused, Statement
from workbench.catalogs.client import Client
from workbench.catalogs.dialects import render, table_at
from workbench.errors import DataError, QueryError
from workbench.registry import Registry
from workbench.registry.connections import FullName
from workbench.registry.expressions import column_key

if TYPE_CHECKING:
    import pyarrow as pa

T = TypeVar("T")
# How much of a table a question may read to check its key. A table that is joined to is always checked whole.
KEY_CHECK_ROWS = 5_000_000
KEY_CHECK_BYTES = 10**9
_EXACT = Context(prec=80)


class WarehouseCatalog(Catalog):
    """`places` has each table that can be read this way. Unless `is_open`, no message may name one of them."""

    lags = True

    def __init__(
        self, registry: Registry, client: Client, places: Mapping[str, FullName], refresh: float, *, is_open: bool
    ) -> None:
        self.dialect = client.dialect
        self._registry, self._client, self._places, self._is_open = registry, client, places, is_open
        self._refresh, self._opened = refresh, time.monotonic()
        self._failures: Counter[str] = Counter()
        self._known: dict[tuple[str, str], tuple[Hashable, Any]] = {}
        self._locks = {table: threading.RLock() for table in registry.tables}
        self._joined_to = {target for table in registry.tables.values() for target in table.joins}

    def identity(self, user: str) -> str:
        return self._client.identity or user

    def version(self, table: str) -> Hashable:
        return (time.monotonic() - self._opened) // self._refresh, self._failures[table]

    def columns(self, table: str) -> Mapping[str, Column]:
        def read() -> dict[str, Column]:
            place = self._place(table)
            with self._explained([table]):
                return {column_key(column.name): column for column in self._client.columns(place)}

        return self._remembered(table, "columns", read)

    def check_key(self, table: str, *, whole: bool = False) -> None:
        if whole:
            self._check_key(table, None)
        else:
            most = None if table in self._joined_to else KEY_CHECK_ROWS
            self._remembered(table, "key", lambda: self._check_key(table, most))

    def notes(self, table: str) -> tuple[str, ...]:
        if self._known.get((table, "key"), (None, True))[1]:
            return ()
        return (f"{table} is too large to check all of its key for a question. `workbench check` does that.",)

    def text(self, statement: Statement) -> str:
        key: Hashable = (self.dialect, *map(self._place, statement.tables))
        if key not in statement.texts:
            try:
                statement.texts[key] = render(statement.tree, self.dialect, self._locate)
            except QueryError as error:
                raise error if self._is_open else DataError(str(error)) from None
        return str(statement.texts[key])

    def run(self, statement: Statement, parameters: Parameters) -> Fetched:
        rows, billed = self._fetch(statement, parameters)
        return Fetched(list(zip(*(_unpadded(column.to_pylist()) for column in rows.columns), strict=True)), billed)

    def arrow(self, statement: Statement, parameters: Parameters) -> "pa.Table":
        return self._fetch(statement, parameters)[0]

    def estimate(self, statement: Statement, parameters: Parameters) -> int:
        text = self.text(statement)
        with self._explained(statement.tables):
            return self._client.estimate(text, parameters)

    def _fetch(self, statement: Statement, parameters: Parameters) -> tuple["pa.Table", int]:
        import pyarrow as pa

        text = self.text(statement)
        with self._explained(statement.tables):
            rows, billed = self._client.fetch(text, parameters)
        zoned = pa.timestamp("us", self._registry.calendar.timezone)
        columns = [column.cast(zoned) if getattr(column.type, "tz", None) else column for column in rows.columns]
        return pa.Table.from_arrays(columns, rows.column_names), billed

    def _place(self, table: str) -> FullName:
        if table not in self._places:
            raise Refused(f"{self._registry.tables[table].owner} doesn't share that table.")
        return self._places[table]

    def _locate(self, table: str) -> exp.Table:
        return table_at(self._place(table), self.dialect)

    def _remembered(self, table: str, topic: str, read: Callable[[], T]) -> T:
        with self._locks[table]:
            version = self.version(table)
            if self._known.get((table, topic), (None,))[0] != version:
                self._known[table, topic] = (version, read())
            found: T = self._known[table, topic][1]
            return found

    def _check_key(self, table: str, most: int | None) -> bool:
        """Look for a repeated key among `most` rows, or all. False if some rows were left unchecked."""
        names, columns = self._registry.tables[table].key, self.columns(table)
        if missing := [name for name in names if column_key(name) not in columns]:
            if self._is_open and table in self._registry.shared_columns and table not in self._joined_to:
                # A shared view leaves out a key that nothing else reads. Its owner checks that.
                shared = self._registry.shared_columns[table]
                if shared.issuperset(columns) and shared.isdisjoint(map(column_key, missing)):
                    return True
            raise DataError(f"{table} has no column {missing[0]!r}, which its `key` names.", table, missing)
        if not names:
            return True
        key = [exp.column(columns[column_key(name)].name, table, quoted=True) for name in names]
        statement = Statement(_commonest_key(table, key, most), (table,))
        if most and self.estimate(statement, {}) > KEY_CHECK_BYTES:
            return False
        for *values, repeats, checked in self.run(statement, {}).rows:
            if repeats > 1:
                shown = ", ".join(f"{name} = {value}" for name, value in zip(names, values, strict=True))
                problem = f"{table} has more than one row with {shown}, though that is its `key`."
                raise DataError(f"{problem} Remove the repeated rows, or correct the key.", table, names)
            return most is None or bool(checked < most)
        return True

    @contextmanager
    def _explained(self, tables: Sequence[str]) -> Iterator[None]:
        """Say which table a client's error is about, as far as the asker may know."""
        name, places = self._client.name, " or ".join(".".join(self._places[table]) for table in tables)
        try:
            yield
        except Refused as error:
            owner = self._registry.tables[tables[0]].owner
            if not self._is_open:
                fix = f"Ask {owner} for access, or add its agent to connections.yaml."
                raise Refused(f"{name} doesn't let this login read {owner}'s data. {fix}") from None
            raise Refused(f"{name} doesn't let this login read {places}. Ask {owner} for access. {error}") from None
        except DataError as error:
            # One of the tables may have changed since its columns were read.
            self._failures.update(tables)
            fix = "Check its name in connections.yaml and its SQL in the registry."
            # The warehouse's words may quote any column, and an error of no table is shown to no other team.
            table = tables[0] if self._is_open else ""
            raise DataError(f"{name} couldn't read {places}. {fix} {error}", table) from None


def _commonest_key(table: str, key: Sequence[exp.Column], most: int | None) -> exp.Select:
    """The key that has the most rows, then their number, then the number of rows that were looked at."""
    rows = exp.select(*key).from_(exp.table_(table, quoted=True))
    source = (rows.limit(most) if most else rows).subquery(exp.to_identifier(table, quoted=True))
    keys = exp.select(*key, "COUNT(*) AS key_repeats").from_(source).group_by(*key)
    if not most:
        return keys.select("0 AS checked").having("COUNT(*) > 1").limit(1)
    return keys.select("SUM(COUNT(*)) OVER () AS checked").order_by(f"{len(key) + 1} DESC").limit(1)


def _unpadded(values: list[Any]) -> list[Any]:
    """BigQuery gives every decimal nine places or more. A column keeps just those that one of its values uses."""
    if not isinstance(next((value for value in values if value is not None), None), Decimal):
        return values
    exponent = min(value.normalize(_EXACT).as_tuple().exponent for value in values if value is not None)
    unit = Decimal(1).scaleb(min(exponent, 0))
    return [None if value is None else value.quantize(unit, context=_EXACT) for value in values]
