"""`wb.sql`: one SELECT, over just the columns and rows that the asker may see."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import duckdb
import sqlglot
from sqlglot import exp

from workbench import limits
from workbench.catalogs import Catalog, Statement
from workbench.catalogs.cancellation import Cancellation, in_background
from workbench.catalogs.instances import connect, interruptible, lock
from workbench.errors import AccessDenied, QueryError
from workbench.query.source import null_on_zero
from workbench.query.tables import capped_frame, check_limit, find_table, read_rows, visible_rows
from workbench.query.teams import Teams
from workbench.registry.expressions import column_key

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

_ONE_SELECT = "wb.sql takes one SELECT statement, over the tables in `wb.tables`."


def run_select(teams: Teams, text: str, limit: int) -> "pd.DataFrame":
    """A warehouse runs as much as it can. The rest runs in an instance that holds nothing but what it was given."""
    check_limit(limit)
    tree = _parse(text)
    tables = {find_table(teams, table.name) for table in _tables(tree)}
    if _warehouse(teams, tree):
        return capped_frame(_push_down(teams, tree, limit), limit)

    inputs: dict[str, pa.Table] = {}
    for part in [node.this for node in tree.find_all(exp.CTE, exp.Subquery) if _is_a_source(node)]:
        if part.root() is tree and _warehouse(teams, part):
            inputs[name := f"part {len(inputs)}"] = _whole(_push_down(teams, part, limits.RESULT_ROWS), "A subquery")
            part.replace(exp.select("*").from_(exp.table_(name, quoted=True)))
    text = tree.sql("duckdb") if inputs else text
    for table in {find_table(teams, table.name) for table in _tables(tree) if table.name not in inputs}:
        inputs[table] = _extract(teams, table, _columns_named(tree))
    try:
        # DuckDB may not see an interrupt while it works on the calling thread.
        with Cancellation():
            return capped_frame(in_background(_run_locally, teams, text, inputs, limit).result(), limit)
    except duckdb.Error as error:
        reason = str(error).splitlines()[0]
        is_missing = isinstance(error, duckdb.BinderException) and ("not found" in reason or "does not" in reason)
        if is_missing and not all(map(teams.access.owns, tables)):
            # A private column and one that doesn't exist get the same message.
            raise AccessDenied(f"{reason} Another team's table has only its shared columns here.") from None
        raise QueryError(f"The SELECT failed. {reason}") from None


def _parse(text: str) -> exp.Query:
    if not isinstance(text, str) or len(text) > limits.SQL_CHARACTERS:
        raise QueryError(f"{_ONE_SELECT} The limit on its text is {limits.SQL_CHARACTERS:,} characters.")
    try:
        kinds = [statement.type for statement in duckdb.extract_statements(text)]
        trees = [t for t in sqlglot.parse(text, "duckdb") if t and not isinstance(t, exp.Semicolon)] if kinds else []
    except (duckdb.Error, sqlglot.errors.SqlglotError, RecursionError) as error:
        raise QueryError(f"{_ONE_SELECT} {str(error).splitlines()[0]}") from None
    if kinds != [duckdb.StatementType.SELECT] or len(trees) != 1 or not isinstance(trees[0], exp.Query):
        raise QueryError(_ONE_SELECT)
    for table in trees[0].find_all(exp.Table):
        if table.db or not isinstance(table.this, exp.Identifier | exp.GenerateSeries):
            raise QueryError(f"{_ONE_SELECT} It can't read {table.sql('duckdb')[:100]}.")
        table.meta["is_cte"] = _names_a_cte(table)
    return trees[0]


def _names_a_cte(table: exp.Table) -> bool:
    node: exp.Expr = table
    while node.parent:
        if isinstance(node.parent, exp.With):
            ctes = node.parent.expressions[: None if node.parent.recursive else node.index]
        else:
            ctes = node.parent.ctes if isinstance(node.parent, exp.Query) and not isinstance(node, exp.With) else []
        if any(cte.alias.casefold() == table.name.casefold() for cte in ctes):
            return True
        node = node.parent
    return False


def _tables(tree: exp.Expr) -> Iterator[exp.Table]:
    return (t for t in tree.find_all(exp.Table) if isinstance(t.this, exp.Identifier) and not t.meta.get("is_cte"))


def _is_a_source(node: exp.Expr) -> bool:
    """Whether a subquery stands alone, so that it can run elsewhere."""
    is_table = isinstance(node, exp.CTE) or isinstance(node.parent, exp.From | exp.Join)
    return (
        is_table
        and isinstance(node.this, exp.Query)
        and not any(t.meta.get("is_cte") for t in node.find_all(exp.Table))
    )


def _columns_named(tree: exp.Query) -> set[str] | None:
    """Every name that could be a column, or None if the statement reads columns without naming them."""
    stars = (star for star in tree.find_all(exp.Star) if not isinstance(star.parent, exp.Count))
    tables = {table.alias_or_name.casefold() for table in _tables(tree)}
    if (
        any(stars)
        or tree.find(exp.Columns, exp.Pivot, exp.PositionalColumn)
        or any(join.method for join in tree.find_all(exp.Join))
        or any(table.alias_column_names for table in _tables(tree))
        or any(column.name.casefold() in tables for column in tree.find_all(exp.Column))
    ):
        return None
    return {column_key(name.name) for name in tree.find_all(exp.Identifier)}


def _warehouse(teams: Teams, tree: exp.Query) -> Catalog | None:
    """The one warehouse that holds all of a statement's tables, if there is one and it can be trusted with the text."""
    catalogs = {teams.reader_of(find_table(teams, table.name)).catalog for table in _tables(tree)}
    # A function that sqlglot doesn't know might be one of the warehouse's ways to other data.
    if len(catalogs) != 1 or tree.find(exp.Anonymous, exp.Placeholder, exp.Parameter, exp.Dot):
        return None
    return None if (catalog := catalogs.pop()).dialect == "duckdb" else catalog


def _push_down(teams: Teams, tree: exp.Query, limit: int) -> "pa.Table":
    wanted = _columns_named(tree)
    tree = null_on_zero(tree.copy()).assert_is(exp.Query)
    tables: dict[str, None] = {}
    bound: dict[str, Any] = {}
    for index, table in enumerate(list(_tables(tree))):
        statement, parameters = visible_rows(teams, find_table(teams, table.name), wanted)
        for mark in statement.tree.find_all(exp.Placeholder):
            bound[f"{mark.name}_{index}"] = parameters[mark.name]
            mark.set("this", f"{mark.name}_{index}")
        tables |= dict.fromkeys(statement.tables)
        table.replace(
            exp.Subquery(this=statement.tree, alias=table.args.get("alias") or exp.TableAlias(this=table.this))
        )
    own_limit = tree.args.get("limit")
    count = own_limit and (own_limit.args.get("expression") or own_limit.args.get("count"))
    if not (count and count.is_int and count.to_py() <= limit):
        tree = tree.limit(limit + 1, copy=False)
    return read_rows(teams, Statement(tree, tuple(tables)), bound)


def _extract(teams: Teams, table: str, wanted: set[str] | None) -> "pa.Table":
    statement, parameters = visible_rows(teams, table, wanted)
    if teams.reader_of(table).catalog.dialect == "duckdb":
        return read_rows(teams, statement, parameters)
    capped = Statement(statement.tree.limit(limits.RESULT_ROWS + 1), statement.tables)
    return _whole(read_rows(teams, capped, parameters), table)


def _whole(rows: "pa.Table", source: str) -> "pa.Table":
    """A join over some of a table's rows would be silently wrong, so too many rows are an error here."""
    if rows.num_rows > limits.RESULT_ROWS:
        raise QueryError(
            f"{source} would move more than the limit of {limits.RESULT_ROWS:,} rows out of its warehouse. "
            "Filter or aggregate it in a subquery of its own, which then runs there."
        )
    return rows


def _run_locally(teams: Teams, text: str, inputs: dict[str, "pa.Table"], limit: int) -> "pa.Table":
    with connect(teams.registry.calendar.timezone) as connection:
        for name, rows in inputs.items():
            connection.register(name, rows)
        connection.execute("SET error_on_division_by_zero = false; SET ieee_floating_point_ops = false")
        lock(connection)
        with interruptible(connection):
            return connection.sql(text).limit(limit + 1).to_arrow_table()
