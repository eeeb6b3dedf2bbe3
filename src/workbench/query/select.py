"""`wb.sql`: one SELECT, over just the columns and rows that the asker may see."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import duckdb
import sqlglot
from sqlglot import exp
from sqlglot.optimizer.normalize_identifiers import normalize_identifiers

from workbench import limits
from workbench.catalogs import Parameters, Statement
from workbench.catalogs.cancellation import Cancellation, in_background
from workbench.catalogs.instances import connect, interruptible, lock
from workbench.errors import AccessDenied, QueryError
from workbench.query.source import null_on_zero
from workbench.query.tables import capped_frame, check_limit, find_table, read_rows, visible_columns, visible_rows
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
    tables = _registry_tables(teams, tree)
    try:
        return capped_frame(_rows(teams, tree, text, limit), limit)
    except duckdb.Error as error:
        reason = str(error).splitlines()[0]
        is_missing = isinstance(error, duckdb.BinderException) and ("not found" in reason or "does not" in reason)
        if is_missing and (column := _as_in_the_file(teams, tables, tree)):
            raise QueryError(f"The SELECT failed. {reason} Write it as its table does: {column}.") from None
        if is_missing and not all(map(teams.access.owns, tables)):
            # A private column and one that doesn't exist get the same message.
            raise AccessDenied(f"{reason} Another team's table has only its shared columns here.") from None
        raise QueryError(f"The SELECT failed. {reason}") from None


def _as_in_the_file(teams: Teams, tables: set[str], tree: exp.Query) -> str | None:
    """A visible column that the statement spells with underscores for spaces, as the registry may."""
    written = {column.name.casefold() for column in tree.find_all(exp.Column)}
    names = [name for table in sorted(tables) for name in visible_columns(teams, table)]
    lacking = written - set(map(str.casefold, names))
    return next((exp.column(name, quoted=True).sql("duckdb") for name in names if column_key(name) in lacking), None)


def _rows(teams: Teams, tree: exp.Query, text: str, limit: int) -> "pa.Table":
    """At most one row more than `limit`."""
    inputs: dict[str, pa.Table] = {}
    if any(_is_in_warehouse(teams, table) for table in _registry_tables(teams, tree)):
        # A mistake is found here, in DuckDB's words, before anything is billed.
        names = _output_names(teams, tree, text)
        if (rows := _pushed_down(teams, tree, names, limit)) is not None:
            return rows
        inputs = _replace_subqueries(teams, tree)
    text = tree.sql("duckdb") if inputs else text
    for table in {find_table(teams, table.name) for table in _tables(tree) if table.name not in inputs}:
        inputs[table] = _extract(teams, table, _columns_named(tree))

    def run() -> "pa.Table":
        with _instance(teams, inputs) as connection:
            return connection.sql(text).limit(limit + 1).to_arrow_table()

    # DuckDB may not see an interrupt while it works on the calling thread.
    with Cancellation():
        return in_background(run).result()


def _replace_subqueries(teams: Teams, tree: exp.Query) -> dict[str, "pa.Table"]:
    """Run each subquery that a warehouse can, and have the statement read its rows by the name given here."""
    inputs: dict[str, pa.Table] = {}
    for part in [node.this for node in tree.find_all(exp.CTE, exp.Subquery) if _is_a_source(node)]:
        if part.root() is not tree:
            continue
        try:
            names = _output_names(teams, part, part.sql("duckdb"))
        except duckdb.BinderException:
            # It reads a column of the statement around it.
            continue
        if (rows := _pushed_down(teams, part, names, limits.RESULT_ROWS)) is not None:
            inputs[name := f"part {len(inputs)}"] = _whole(rows, "A subquery")
            part.replace(exp.select("*").from_(exp.table_(name, quoted=True)))
    return inputs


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


def _registry_tables(teams: Teams, tree: exp.Query) -> set[str]:
    return {find_table(teams, table.name) for table in _tables(tree)}


def _is_in_warehouse(teams: Teams, table: str) -> bool:
    return teams.reader_of(table).catalog.dialect != "duckdb"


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


def _output_names(teams: Teams, tree: exp.Query, text: str) -> list[str]:
    """What DuckDB calls a statement's columns. It is shown tables with no rows."""
    import pyarrow as pa

    types = {
        "text": pa.string(),
        "integer": pa.int32(),
        "number": pa.float64(),
        "boolean": pa.bool_(),
        "date": pa.date32(),
        "timestamp": pa.timestamp("us"),
        "timestamptz": pa.timestamp("us", "UTC"),
        # DuckDB lets a column of NULLs stand for a list or a struct.
        "other": pa.null(),
    }

    def empty(table: str) -> "pa.Table":
        names, columns = visible_columns(teams, table), teams.reader_of(table).catalog.columns(table)
        return pa.schema({name: types[columns[column_key(name)].kind] for name in names}).empty_table()

    with _instance(teams, {table: empty(table) for table in _registry_tables(teams, tree)}) as connection:
        return list(connection.sql(text).columns)


def _pushed_down(teams: Teams, tree: exp.Query, names: list[str], limit: int) -> "pa.Table | None":
    """A statement's rows, if one warehouse holds all its tables and would give just what DuckDB does."""
    catalogs = {teams.reader_of(table).catalog for table in _registry_tables(teams, tree)}
    if (
        len(catalogs) != 1
        or (catalog := catalogs.pop()).dialect == "duckdb"
        # The statement's own markers could stand for the values of a row filter, or the warehouse's variables.
        or tree.find(exp.Placeholder, exp.Parameter, exp.Dot)
        # BigQuery refuses a result with two columns of one name.
        or len(set(map(str.casefold, names))) < len(names)
    ):
        return None
    statement, parameters = _over_visible_rows(teams, tree, limit)
    try:
        catalog.text(statement)
    except QueryError:
        return None
    return read_rows(teams, statement, parameters).rename_columns(names)


def _over_visible_rows(teams: Teams, tree: exp.Query, limit: int) -> tuple[Statement, Parameters]:
    wanted = _columns_named(tree)
    tree = null_on_zero(tree.copy()).assert_is(exp.Query)
    # Translation follows a column's type by its name, which DuckDB takes in any letter case.
    normalize_identifiers(tree, "duckdb")
    tables: dict[str, None] = {}
    bound: dict[str, Any] = {}
    for index, table in enumerate(list(_tables(tree))):
        statement, parameters = visible_rows(teams, find_table(teams, table.name), wanted)
        for mark in statement.tree.find_all(exp.Placeholder):
            bound[f"{mark.name}_{index}"] = parameters[mark.name]
            mark.set("this", f"{mark.name}_{index}")
        for column in [column for column in statement.tree.selects if not column.output_name.islower()]:
            column.replace(exp.alias_(column.copy(), normalize_identifiers(column.this.copy(), "duckdb")))
        tables |= dict.fromkeys(statement.tables)
        table.replace(
            exp.Subquery(this=statement.tree, alias=table.args.get("alias") or exp.TableAlias(this=table.this))
        )
    own_limit = tree.args.get("limit")
    count = own_limit and (own_limit.args.get("expression") or own_limit.args.get("count"))
    if not (count and count.is_int and count.to_py() <= limit):
        tree = tree.limit(limit + 1, copy=False)
    return Statement(tree, tuple(tables)), bound


def _extract(teams: Teams, table: str, wanted: set[str] | None) -> "pa.Table":
    statement, parameters = visible_rows(teams, table, wanted)
    if not _is_in_warehouse(teams, table):
        return read_rows(teams, statement, parameters)
    capped = Statement(statement.tree.limit(limits.RESULT_ROWS + 1), statement.tables)
    return _whole(read_rows(teams, capped, parameters), table)


def _whole(rows: "pa.Table", source: str) -> "pa.Table":
    """A join over some of a table's rows would be silently wrong, so too many rows are an error here."""
    if rows.num_rows > limits.RESULT_ROWS:
        raise QueryError(
            f"{source} would move more than the limit of {limits.RESULT_ROWS:,} rows out of its warehouse. "
            "Filter or aggregate it in a subquery of its own, which runs there if its SQL has an exact match "
            "and its columns have different names."
        )
    return rows


@contextmanager
def _instance(teams: Teams, inputs: dict[str, "pa.Table"]) -> Iterator[duckdb.DuckDBPyConnection]:
    with connect(teams.registry.calendar.timezone) as connection:
        for name, rows in inputs.items():
            connection.register(name, rows)
        connection.execute("SET error_on_division_by_zero = false; SET ieee_floating_point_ops = false")
        lock(connection)
        with interruptible(connection):
            yield connection
