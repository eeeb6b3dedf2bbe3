"""Turns a statement into one engine's SQL."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import sqlglot
from sqlglot import exp

from workbench.errors import QueryError, unknown

DIALECTS = ("duckdb", "bigquery", "databricks")
_BOUND_ROWS = "bound_rows"


def bound_rows(parameter: exp.Placeholder, types: Sequence[str], alias: str) -> exp.Table:
    """A table with columns c0, c1, ... of these DuckDB types, whose rows arrive in one parameter.

    One parameter holds any number of rows, where engines limit the number of parameters.
    """
    call = exp.Anonymous(this=_BOUND_ROWS, expressions=[parameter, *map(exp.Literal.string, types)])
    return exp.Table(this=call, alias=exp.TableAlias(this=exp.to_identifier(alias)))


def pack_rows(rows: Iterable[Sequence[Any]]) -> str:
    """The value of the parameter of `bound_rows`."""
    return json.dumps([{f"c{i}": value for i, value in enumerate(row)} for row in rows], default=str)


def render(tree: exp.Query, dialect: str, locate: Callable[[str], exp.Table] | None = None) -> str:
    """The text of a statement. `locate` gives the real place of each of the registry's tables."""
    if dialect not in DIALECTS:
        raise QueryError(unknown("dialect", dialect, DIALECTS))
    tree = tree.copy()
    for table in list(tree.find_all(exp.Table)):
        if isinstance(table.this, exp.Anonymous):
            table.replace(_unpacked(*table.this.expressions).subquery(table.alias))
        elif locate:
            place = locate(table.name)
            place.set("alias", table.args.get("alias") or exp.TableAlias(this=table.this))
            table.replace(place)
    return tree.sql(dialect, copy=False)


def _unpacked(parameter: exp.Placeholder, *types: exp.Literal) -> exp.Select:
    shape = json.dumps([{f"c{i}": kind.name for i, kind in enumerate(types)}])
    select = sqlglot.parse_one("SELECT UNNEST(FROM_JSON(:rows, :shape), recursive := TRUE)", into=exp.Select)
    return exp.replace_placeholders(select, rows=parameter, shape=shape).assert_is(exp.Select)


def table_at(place: Sequence[str], dialect: str) -> exp.Table:
    """A table by its full name. BigQuery takes that as one quoted path, which may have four parts."""
    if dialect == "bigquery":
        return exp.Table(this=exp.to_identifier(".".join(place), quoted=True))
    parts = [exp.to_identifier(part, quoted=True) for part in place]
    return exp.Table(this=exp.Dot.build(parts) if parts[1:] else parts[0])
