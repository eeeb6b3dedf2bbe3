"""Lays a big table out so that grouping and filtering it is quick. Every row stays, with the same values."""

from collections.abc import Mapping, Sequence

import duckdb
from sqlglot import exp

from workbench.catalogs.catalog import Column
from workbench.registry.expressions import column_key

# A smaller table is quick as it is, and keeps the order of its file.
BIG_ROWS = 500_000
_FEW_VALUES = 5_000


def packed(
    connection: duckdb.DuckDBPyConnection, columns: Sequence[Column], uses: Mapping[str, set[str]]
) -> exp.Select:
    """The table `data`, sorted by day and dimensions, with each dimension of few values as a dictionary's codes.

    Sorted rows let the engine skip other dates, and small codes let it group in an array instead of a hash table.
    """
    found = {column: uses.get(column_key(column.name), set()) for column in columns if not column.problem}
    select = {column: exp.column(column.name, "data", quoted=True) for column in columns}
    days = [exp.cast(select[column], "DATE") for column, use in found.items() if "time" in use]
    sizes: dict[Column, int] = {}
    encoded: dict[Column, exp.Expr] = {}
    for column in (column for column, use in found.items() if use == {"code"}):
        distinct = exp.select(select[column]).distinct().from_("data").limit(_FEW_VALUES + 1)
        values = [value for (value,) in connection.execute(distinct.sql("duckdb")).fetchall() if value is not None]
        if 0 < len(values) < _FEW_VALUES:
            sizes[column] = len(values)
            if column.kind == "text":
                words = [exp.Literal.string(value) for value in sorted(values)]
                encoded[column] = exp.Cast(
                    this=select[column].copy(), to=exp.DataType(this=exp.DType.ENUM, expressions=words)
                )
    stored = [encoded.get(column) or select[column] for column in columns]
    order = days + [encoded.get(column) or select[column] for column in sorted(sizes, key=sizes.__getitem__)]
    named = (exp.alias_(node, column.name, quoted=True) for node, column in zip(stored, columns, strict=True))
    rows = exp.select(*named).from_("data")
    return rows.order_by(*order) if order else rows
