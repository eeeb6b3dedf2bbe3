"""Translates expressions between dialects, but only those that mean the same in both."""

import re
from collections.abc import Callable, Iterator

import sqlglot
from sqlglot import exp

from workbench import limits
from workbench.adopt.interchange.foreign import Inexact
from workbench.registry.expressions import is_aggregate

# Ossie's portable SQL has Snowflake's functions, such as IFF and DATEADD.
PORTABLE = "snowflake"

# sqlglot translates much more, but engines disagree on the rest: when a week starts, how a pattern matches, and so on.
_SAME_EVERYWHERE = (
    exp.Column, exp.Identifier, exp.Literal, exp.Boolean, exp.Null, exp.Star, exp.Paren, exp.Var, exp.DataType,
    exp.DataTypeParam, exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg, exp.Abs, exp.Round, exp.Floor, exp.Ceil,
    exp.Pow, exp.Sqrt, exp.Ln, exp.Exp, exp.Sign, exp.SafeDivide, exp.Greatest, exp.Least, exp.EQ, exp.NEQ, exp.GT,
    exp.GTE, exp.LT, exp.LTE, exp.NullSafeEQ, exp.NullSafeNEQ, exp.Is, exp.In, exp.Between, exp.Like, exp.ILike,
    exp.And, exp.Or, exp.Not, exp.Case, exp.If, exp.Coalesce, exp.Nullif, exp.Nvl2, exp.Cast, exp.DPipe, exp.Concat,
    exp.Upper, exp.Lower, exp.Trim, exp.Length, exp.Left, exp.Right, exp.Substring, exp.Replace, exp.StartsWith,
    exp.Year, exp.Quarter, exp.Month, exp.Day, exp.Hour, exp.Date, exp.TsOrDsToDate, exp.Extract, exp.DateTrunc,
    exp.TimestampTrunc, exp.DateAdd, exp.DateDiff, exp.CurrentDate, exp.Sum, exp.Count, exp.CountIf, exp.Avg, exp.Min,
    exp.Max, exp.Median, exp.Stddev, exp.StddevPop, exp.StddevSamp, exp.Variance, exp.VariancePop, exp.PercentileCont,
    exp.PercentileDisc, exp.WithinGroup, exp.Order, exp.Ordered, exp.Distinct, exp.Filter, exp.Where,
)  # fmt: skip
_WITH_UNIT = (exp.Extract, exp.DateTrunc, exp.TimestampTrunc, exp.DateAdd, exp.DateDiff)
_UNITS = ("YEAR", "QUARTER", "MONTH", "DAY", "HOUR")
_DIFFERENCE_IN_UNITS = re.compile(r"diff\s*\(\s*'?day'?\s*,", re.I)
# These count the boundaries between two dates, and round in a cast to an integer, as DuckDB does.
_LIKE_DUCKDB = ("snowflake", "bigquery", "redshift", "postgres")


def parse(text: str, dialect: str) -> exp.Expr:
    if len(text) > limits.EXPRESSION_CHARACTERS:
        raise Inexact(f"its SQL is longer than the limit of {limits.EXPRESSION_CHARACTERS:,} characters")
    try:
        [tree] = sqlglot.Dialect.get_or_raise(dialect).parse_into(exp.Condition, text)
    except (sqlglot.errors.SqlglotError, RecursionError, ValueError):
        tree = None
    if tree is None or any(node.depth > limits.EXPRESSION_DEPTH for node in tree.walk()):
        raise Inexact(f"{text!r:.80} can't be read as one SQL expression")
    if tree.find(exp.Window, exp.Query):
        raise Inexact("it has a window function or a subquery")
    # DATEDIFF(end, start) counts dates everywhere. sqlglot reads it as DATEDIFF(DAY, start, end), which may not.
    for difference in tree.find_all(exp.DateDiff):
        difference.meta["counts_dates"] = not _DIFFERENCE_IN_UNITS.search(text)
    return tree


def to_duckdb(tree: exp.Expr, dialect: str) -> exp.Expr:
    """The tree that DuckDB's dialect reads for the same meaning."""
    if tree.find(exp.ApproxDistinct, exp.ApproxQuantile):
        raise Inexact("it is an estimate, which each engine makes in its own way")
    if dialect != "duckdb":
        _check(tree, dialect)
        # DuckDB's FLOAT has half the digits of most engines'.
        tree = tree.transform(lambda n: exp.DataType.build("DOUBLE") if _is_type(n, "FLOAT") else n)
    return parse(_write(tree, "duckdb"), "duckdb")


def to_portable(tree: exp.Expr) -> str:
    """A DuckDB expression in Ossie's portable SQL."""
    _check(tree, PORTABLE)
    if tree.find(exp.Greatest, exp.Least):
        raise Inexact("engines disagree on the greatest or least of a NULL")
    holder = exp.Paren(this=tree.copy())
    for node in reversed(list(holder.walk())):
        if (standard := _standard(node)) is not node:
            node.replace(standard)
    text = _write(holder.this, PORTABLE)
    to_duckdb(parse_portable(text), PORTABLE)
    return text


def parse_portable(text: str) -> exp.Expr:
    if "\\" in text:
        raise Inexact("it has a backslash, which engines read in different ways")
    return parse(text, PORTABLE)


def substitute(tree: exp.Expr, meaning: Callable[[exp.Column], exp.Expr]) -> exp.Expr:
    """A copy of `tree` with what each of its names stands for."""

    def swap(node: exp.Expr) -> exp.Expr:
        return in_place_of(node, meaning(node).copy()) if isinstance(node, exp.Column) else node

    tree = tree.transform(swap)
    # Definitions that each use the last one twice would double in size with every step.
    if sum(1 for _ in tree.walk()) > limits.EXPRESSION_CHARACTERS:
        raise Inexact("written out, its SQL is too long")
    return tree


def in_place_of(old: exp.Expr, new: exp.Expr) -> exp.Expr:
    """`new`, in brackets if the operator around `old` might bind more tightly than its own."""
    is_operand = isinstance(old.parent, exp.Binary | exp.Unary | exp.Predicate) and not isinstance(
        old.parent, exp.Paren
    )
    return exp.Paren(this=new) if is_operand and isinstance(new, exp.Binary | exp.Unary | exp.Predicate) else new


def aggregates(tree: exp.Expr) -> Iterator[exp.Expr]:
    return filter(is_aggregate, tree.dfs(prune=is_aggregate))


def plain_column(tree: exp.Expr) -> str | None:
    tree = tree.unnest()
    return tree.name if isinstance(tree, exp.Column) else None


def dating_column(tree: exp.Expr) -> str | None:
    """The column whose day an expression is, if it is no more than that."""
    tree = tree.unnest()
    is_cut = isinstance(tree, exp.DateTrunc | exp.TimestampTrunc) and tree.text("unit").upper() == "DAY"
    is_cast = isinstance(tree, exp.Cast) and tree.to.is_type("DATE", "DATETIME", "TIMESTAMP", "TIMESTAMPNTZ")
    is_date = isinstance(tree, exp.Date | exp.TsOrDsToDate) and len(list(tree.iter_expressions())) == 1
    return dating_column(tree.this) if is_cut or is_cast or is_date else plain_column(tree)


def _check(tree: exp.Expr, dialect: str) -> None:
    for node in tree.walk():
        if not _means_the_same(node, dialect):
            raise Inexact(f"{node.sql(dialect):.80} may give other figures in another engine")


def _means_the_same(node: exp.Expr, dialect: str) -> bool:
    if isinstance(node, exp.Div) and node.args.get("typed"):
        # Here integers divide to an integer, and the columns' types aren't known.
        return _has_fraction(node)
    if isinstance(node, exp.DateDiff) and dialect not in _LIKE_DUCKDB:
        return bool(node.meta.get("counts_dates")) and node.text("unit").upper() in ("", "DAY")
    if isinstance(node, exp.Like | exp.ILike):
        return "\\" not in node.text("expression")
    if isinstance(node, exp.Date):
        return not node.args.get("zone")
    if isinstance(node, exp.Greatest | exp.Least):
        return bool(dialect)
    if isinstance(node, _WITH_UNIT):
        return (node.name if isinstance(node, exp.Extract) else node.text("unit") or "DAY").upper() in _UNITS
    if isinstance(node, exp.DataType):
        if node.is_type("DECIMAL", "BIGDECIMAL"):
            return bool(node.expressions)
        if node.is_type(*exp.DataType.TEXT_TYPES):
            return not node.expressions
        return dialect in _LIKE_DUCKDB or not node.is_type(*exp.DataType.INTEGER_TYPES)
    return isinstance(node, _SAME_EVERYWHERE)


def _standard(node: exp.Expr) -> exp.Expr:
    """CASE in place of the forms that not every engine has."""
    if isinstance(node, exp.CountIf):
        return exp.Sum(this=exp.case().when(node.this, "1").when(exp.not_(node.this), "0"))
    if isinstance(node, exp.If) and not (isinstance(node.parent, exp.Case) and node.arg_key == "ifs"):
        return exp.Case(ifs=[exp.If(this=node.this, true=node.args["true"])], default=node.args.get("false"))
    if isinstance(node, exp.Filter):
        call: exp.Expr = node.this
        value = call.expression.expressions[0].this if isinstance(call, exp.WithinGroup) else call.this
        value = value.expressions[0] if isinstance(value, exp.Distinct) else value
        value.replace(exp.case().when(node.expression.this, "1" if isinstance(value, exp.Star) else value))
        return call.copy()
    return node


def _write(tree: exp.Expr, dialect: str) -> str:
    try:
        return tree.sql(dialect, comments=False, unsupported_level=sqlglot.ErrorLevel.RAISE)
    except sqlglot.errors.SqlglotError as error:
        raise Inexact(f"its SQL has no exact translation ({error!s:.80})") from None


def _is_type(node: exp.Expr, *types: str) -> bool:
    return isinstance(node, exp.DataType) and node.is_type(*types)


def _has_fraction(node: exp.Expr) -> bool:
    """Whether a value is certainly not of an integer type."""
    if isinstance(node, exp.Add | exp.Sub | exp.Mul | exp.Div | exp.Coalesce):
        return any(map(_has_fraction, node.iter_expressions()))
    if isinstance(node, exp.Paren | exp.Neg | exp.Nullif | exp.Sum):
        return _has_fraction(node.this)
    if isinstance(node, exp.Cast):
        return node.to.is_type("DOUBLE", "FLOAT", "DECIMAL")
    return node.is_number and not node.is_int
