"""The SQL in a registry, which may only be an expression over columns."""

from collections.abc import Iterator

import sqlglot
from sqlglot import exp

from workbench import limits
from workbench.errors import QueryError

_NOT_AN_EXPRESSION = (
    exp.Query, exp.Table, exp.Window, exp.Placeholder, exp.Parameter, exp.Alias, exp.Command, exp.Columns,
    exp.Unnest, exp.Explode, exp.Rand, exp.Uuid, exp.PositionalColumn, exp.NextValueFor,
)  # fmt: skip
_OUTSIDE_THE_ROW = (
    "read_",
    "duckdb_",
    "pragma_",
    "query",
    "getenv",
    "getvariable",
    "current_setting",
    "nextval",
    "glob",
)
_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.IntDiv, exp.Mod, exp.Pow, exp.Neg, exp.Abs, exp.Round)
_COMPARISONS = (exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between, exp.In)
_OVER_NUMBERS = (
    exp.Sum, exp.Avg, exp.Median, exp.PercentileCont, exp.PercentileDisc, exp.Quantile, exp.Stddev, exp.StddevPop,
    exp.StddevSamp, exp.Variance, exp.VariancePop, exp.Corr, exp.Floor, exp.Ceil, exp.Sqrt, exp.Ln,
)  # fmt: skip
_OVER_DATES = (
    exp.DateDiff, exp.DateTrunc, exp.TimestampTrunc, exp.Extract, exp.Year, exp.Quarter, exp.Month, exp.Day,
    exp.DayOfWeek, exp.DayOfWeekIso, exp.TimeToStr, exp.Dayname, exp.Monthname, exp.Hour,
)  # fmt: skip


def parse_expression(text: str) -> exp.Expr:
    """Parse one expression in DuckDB's dialect."""
    if len(text) > limits.EXPRESSION_CHARACTERS:
        raise QueryError(f"An expression is longer than the limit of {limits.EXPRESSION_CHARACTERS:,} characters.")
    too_deep = QueryError(f"An expression nests deeper than the limit of {limits.EXPRESSION_DEPTH}.")
    try:
        trees = sqlglot.Dialect.get_or_raise("duckdb").parse_into(exp.Condition, text)
    except sqlglot.errors.SqlglotError:
        trees = []
    except RecursionError:
        raise too_deep from None
    if len(trees) != 1 or trees[0] is None:
        if text.count("(") > limits.EXPRESSION_DEPTH:
            raise too_deep
        raise QueryError(f"{text[:200]!r} isn't one SQL expression. Put a name with spaces in double quotes.")
    for node in trees[0].walk():
        name = node.name.lower() if isinstance(node, exp.Anonymous) else ""
        star = isinstance(node, exp.Star) and not isinstance(node.parent, exp.Count)
        if isinstance(node, _NOT_AN_EXPRESSION) or star or name.startswith(_OUTSIDE_THE_ROW):
            raise QueryError(
                f"{node.sql('duckdb')[:200]!r} isn't allowed: write an expression over the table's columns."
            )
        if node.depth > limits.EXPRESSION_DEPTH:
            raise too_deep
        node.comments = None
    return trees[0]


def is_aggregate(node: exp.Expr) -> bool:
    return isinstance(node, exp.AggFunc | exp.Filter | exp.WithinGroup)


def loose_columns(tree: exp.Expr) -> Iterator[exp.Column]:
    """The columns outside any aggregate. A function that sqlglot doesn't know may be one."""
    for node in tree.walk(prune=lambda node: is_aggregate(node) or isinstance(node, exp.Anonymous)):
        if isinstance(node, exp.Column):
            yield node


def used_as(column: exp.Expr) -> str:
    """What its place in an expression says a column holds: "number", "date", "ordered", "measured" or "any".

    "ordered" (under min or max) and "measured" (in a subtraction) allow both numbers and dates.
    """
    parent = column.parent
    chosen = isinstance(parent, exp.If | exp.Case) and column.arg_key != "this"
    if parent and (chosen or isinstance(parent, exp.Paren | exp.Coalesce | exp.Nullif | exp.Distinct)):
        return used_as(parent)
    if isinstance(parent, _OVER_DATES) or (isinstance(parent, exp.Add | exp.Sub) and parent.find(exp.Interval)):
        return "date"
    if isinstance(parent, exp.Add | exp.Sub):
        return "measured"
    if isinstance(parent, _OVER_NUMBERS + _ARITHMETIC):
        return "number"
    if isinstance(parent, _COMPARISONS) and any(side.is_number for side in parent.iter_expressions()):
        return "number"
    ordering = (exp.Min, exp.Max, exp.Greatest, exp.Least, exp.Ordered, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
    return "ordered" if isinstance(parent, ordering) else "any"


def column_key(name: str) -> str:
    """A column's name without the differences that saving a file can make: letter case and spaces."""
    return "_".join(name.casefold().split())
