"""Turns a statement into one engine's SQL."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import sqlglot
from sqlglot import exp

from workbench.errors import QueryError, unknown

DIALECTS = ("duckdb", "bigquery", "databricks")
BOUND_ROWS = "bound_rows"


def render(tree: exp.Query, dialect: str, locate: Callable[[str], exp.Table] | None = None) -> str:
    """The text of a statement. `locate` gives the real place of each of the registry's tables.

    What a warehouse can't compute just as DuckDB does is a QueryError.
    """
    if dialect not in DIALECTS:
        raise QueryError(unknown("dialect", dialect, DIALECTS))
    tree = tree.copy()
    for table in list(tree.find_all(exp.Table)):
        if is_bound(table) and dialect == "duckdb":
            table.replace(_unpacked(*table.this.expressions).subquery(table.alias))
        elif locate and isinstance(table.this, exp.Identifier) and not table.meta.get("is_cte"):
            place = locate(table.name)
            place.set("alias", table.args.get("alias") or exp.TableAlias(this=table.this))
            table.replace(place)
    if dialect == "duckdb":
        return tree.sql(dialect, copy=False)

    from workbench.catalogs.translation import translate

    return translate(tree, dialect)


def table_at(place: Sequence[str], dialect: str) -> exp.Table:
    """A table by its full name. BigQuery takes that as one quoted path, which may have four parts."""
    if dialect == "bigquery":
        return exp.Table(this=exp.to_identifier(".".join(place), quoted=True))
    parts = [exp.to_identifier(part, quoted=True) for part in place]
    return exp.Table(this=exp.Dot.build(parts) if parts[1:] else parts[0])


def bound_rows(parameter: exp.Placeholder, types: Sequence[str], alias: str) -> exp.Table:
    """A table with columns c0, c1, ... of these DuckDB types, whose rows arrive in one parameter.

    One parameter holds any number of rows, where engines limit the number of parameters.
    """
    call = exp.Anonymous(this=BOUND_ROWS, expressions=[parameter, *map(exp.Literal.string, types)])
    return exp.Table(this=call, alias=exp.TableAlias(this=exp.to_identifier(alias)))


def is_bound(table: exp.Expr) -> bool:
    return isinstance(table, exp.Table) and isinstance(table.this, exp.Anonymous) and table.this.name == BOUND_ROWS


def pack_rows(rows: Iterable[Sequence[Any]]) -> str:
    """The value of the parameter of `bound_rows`. It is compact, as warehouses limit the size of a request."""
    return json.dumps(list(rows), default=str, separators=(",", ":"))


def _unpacked(parameter: exp.Placeholder, *types: exp.Literal) -> exp.Select:
    columns = ", ".join(f"CAST(cells[{i + 1}] AS {kind.name}) AS c{i}" for i, kind in enumerate(types))
    text = f"""SELECT {columns} FROM (SELECT UNNEST(FROM_JSON(${parameter.name}, '[["TEXT"]]')) AS cells)"""
    return sqlglot.parse_one(text, "duckdb").assert_is(exp.Select)
