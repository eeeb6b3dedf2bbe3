"""Frames of rows, from just the columns and rows that the asker may see."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from sqlglot import exp

from workbench.catalogs import Catalog, Parameters, Statement
from workbench.errors import AccessDenied, QueryError, unknown
from workbench.query.approval import require_approval, too_costly
from workbench.query.owner import Request
from workbench.query.source import Source
from workbench.query.teams import Teams
from workbench.registry.expressions import column_key

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa


def find_table(teams: Teams, name: str) -> str:
    """The registry's name for a table that the asker may read."""
    tables = teams.registry.tables
    table = next((known for known in tables if known.casefold() == str(name).casefold()), None)
    if table is None:
        raise QueryError(unknown("table", name, filter(teams.access.sees_table, tables)))
    if not teams.access.sees_table(table):
        raise AccessDenied(f"{tables[table].owner} doesn't share {table}. Ask for its measures instead.")
    return table


def visible_columns(teams: Teams, table: str) -> list[str]:
    with teams.discreetly(teams.registry.tables[table].owner):
        columns = teams.reader_of(table).catalog.columns(table)
    return [column.name for column in columns.values() if teams.access.sees_column(table, column.name)]


def visible_rows(teams: Teams, table: str, wanted: Collection[str] | None = None) -> tuple[Statement, Parameters]:
    """The statement for a table as the asker may see it, with all of those columns or just the `wanted` ones."""
    reader, names = teams.reader_of(table), visible_columns(teams, table)
    request = reader.limited(table, Request(()))
    chosen = names if wanted is None else [name for name in names if column_key(name) in wanted]
    with teams.discreetly(reader.team):
        source = Source(teams.registry, reader.catalog, table)
        reader.restrict(source, request)
        columns: list[exp.Expr] = [source.column((table,), name) for name in chosen]
    prepared = source.prepare(source.select(*columns or [exp.alias_(exp.true(), "row_exists")]))
    return prepared.statement, prepared.parameters(request)


def read_table(teams: Teams, name: str, limit: int) -> "pd.DataFrame":
    check_limit(limit)
    table = find_table(teams, name)
    statement, parameters = visible_rows(teams, table)
    return capped_frame(
        read_rows(teams, Statement(statement.tree.limit(limit + 1), statement.tables), parameters), limit
    )


def read_rows(teams: Teams, statement: Statement, parameters: Parameters) -> "pa.Table":
    reader = teams.reader_of(statement.tables[0])
    with teams.discreetly(reader.team):
        check_cost(teams, reader.catalog, statement, parameters)
        return reader.catalog.arrow(statement, parameters)


def check_cost(teams: Teams, catalog: Catalog, statement: Statement, parameters: Parameters) -> None:
    """A statement that is no part of a plan meets the same rule on cost."""
    limit = teams.project.connections.approve_above_bytes
    if limit is not None and (billed := catalog.estimate(statement, parameters)) > limit:
        require_approval(too_costly(billed, limit))


def check_limit(limit: int) -> None:
    if not isinstance(limit, int) or limit < 0:
        raise QueryError(f"`limit` is a number of rows, not {limit!r:.60}.")


def capped_frame(rows: "pa.Table", limit: int) -> "pd.DataFrame":
    """A frame of at most `limit` rows, which says so if there were more."""
    import warnings

    import pyarrow as pa

    def plain(field: pa.Field) -> pa.Field:
        if pa.types.is_dictionary(field.type):
            return field.with_type(pa.string())
        if pa.types.is_decimal(field.type):
            return field.with_type(pa.float64() if field.type.scale else pa.int64())
        return field

    columns = []
    for field, column in zip(rows.schema, rows.slice(0, limit).columns, strict=True):
        # Through text, since Arrow's own cast from decimal can miss the nearest float.
        through = column.cast(pa.string()) if pa.types.is_decimal(field.type) else column
        columns.append(through.cast(plain(field).type))
    frame: pd.DataFrame = pa.Table.from_arrays(columns, rows.column_names).to_pandas(date_as_object=False)
    frame.attrs["capped"] = rows.num_rows > limit
    if rows.num_rows > limit:
        warnings.warn(f"Only the first {limit:,} rows are here. Aggregate or filter, or raise `limit`.", stacklevel=4)
    return frame
