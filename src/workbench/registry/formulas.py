"""Arithmetic over whole columns of figures. It runs here, so that every engine gives the same result."""

import math
import operator
from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import reduce
from typing import Any

from sqlglot import exp

from workbench.errors import QueryError
from workbench.registry.expressions import parse_expression

Column = Sequence[Any]


def parse_formula(text: str) -> exp.Expr:
    tree = parse_expression(text)
    if node := unsupported(tree):
        raise QueryError(
            f"A formula can't use {node.sql('duckdb')[:200]!r}. It takes measures, numbers, + - * /, comparisons, "
            "case, coalesce, nullif, abs, round, floor, ceil, sqrt, ln, power, greatest and least."
        )
    if not tree.find(exp.Column):
        raise QueryError(f"The formula {text[:200]!r} names no measure.")
    return tree


def reference(column: exp.Column) -> str:
    """The measure that a formula names here, with its suffix if it has one."""
    return ".".join(part.name for part in column.parts)


def references(tree: exp.Expr) -> tuple[str, ...]:
    return tuple(dict.fromkeys(reference(column) for column in tree.find_all(exp.Column, bfs=False)))


def unsupported(tree: exp.Expr) -> exp.Expr | None:
    """The first part of `tree` that `evaluate` can't compute."""
    for node in tree.walk(prune=lambda node: isinstance(node, exp.Column)):
        known = type(node) in _BINARY or type(node) in _BY_ROW or isinstance(node, exp.Column | exp.Paren | exp.Null)
        if not (known or (isinstance(node, exp.Literal) and node.is_number)):
            return node
    return None


def evaluate(node: exp.Expr, column: Callable[[str], Column], rows: int) -> Column:
    """Compute a formula for every row, given the figures of each measure that it names."""
    if isinstance(node, exp.Column):
        return column(reference(node))
    if isinstance(node, exp.Literal):
        return [int(node.name) if node.name.isdigit() else Decimal(node.name)] * rows
    if isinstance(node, exp.Null):
        return [None] * rows
    if isinstance(node, exp.Paren):
        return evaluate(node.this, column, rows)
    inputs = [evaluate(child, column, rows) for child in _children(node)]
    if type(node) in _BINARY:
        return apply(_BINARY[type(node)], *inputs)
    try:
        return list(map(_BY_ROW[type(node)], *inputs))
    except TypeError:
        raise QueryError("A formula needs measures whose figures are numbers.") from None


def apply(operation: Callable[[Any, Any], Any], left: Column, right: Column) -> Column:
    """Combine two columns row by row. NULL gives NULL, and decimals stay exact unless they meet a float."""
    try:
        return [None if a is None or b is None else operation(a, b) for a, b in zip(left, right, strict=True)]
    except TypeError:
        if not any(isinstance(value, Decimal) for value in (*left, *right)):
            raise QueryError("A formula needs measures whose figures are numbers.") from None
        floats = ([float(v) if isinstance(v, Decimal) else v for v in side] for side in (left, right))
        return apply(operation, *floats)


def divide(a: Any, b: Any) -> float | None:
    return float(a / b) if b else None


def round_half_up(value: Any, decimals: int = 0) -> Decimal:
    """Round as people do: 0.285 to 0.29, which binary floats would not."""
    shifted = Decimal(str(value)).scaleb(decimals)
    return shifted.to_integral_value(ROUND_HALF_UP).scaleb(-decimals)


def _children(node: exp.Expr) -> list[exp.Expr]:
    if isinstance(node, exp.Case):
        # Flattened to test, result, test, result, ..., default.
        tests = [
            exp.EQ(this=node.this.copy(), expression=w.this.copy()) if node.this else w.this for w in node.args["ifs"]
        ]
        pairs = [part for test, when in zip(tests, node.args["ifs"], strict=True) for part in (test, when.args["true"])]
        return [*pairs, node.args.get("default") or exp.Null()]
    return list(node.iter_expressions())


def _case(*parts: Any) -> Any:
    return next((result for test, result in zip(parts[::2], parts[1::2], strict=False) if test), parts[-1])


def _unless_null(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: None if None in values else function(*values)


def _among_known(function: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    return lambda *values: reduce(function, known) if (known := [v for v in values if v is not None]) else None


def _power(base: Any, exponent: Any) -> float | None:
    try:
        return math.pow(base, exponent)
    except (ValueError, OverflowError):
        return None


_BINARY: dict[type, Callable[[Any, Any], Any]] = {
    exp.Add: operator.add,
    exp.Sub: operator.sub,
    exp.Mul: operator.mul,
    exp.Div: divide,
    exp.Pow: _power,
    exp.EQ: operator.eq,
    exp.NEQ: operator.ne,
    exp.GT: operator.gt,
    exp.GTE: operator.ge,
    exp.LT: operator.lt,
    exp.LTE: operator.le,
}
_BY_ROW: dict[type, Callable[..., Any]] = {
    exp.Neg: _unless_null(operator.neg),
    exp.Abs: _unless_null(abs),
    exp.Round: _unless_null(round_half_up),
    exp.Floor: _unless_null(math.floor),
    exp.Ceil: _unless_null(math.ceil),
    exp.Sqrt: _unless_null(lambda value: _power(value, 0.5)),
    exp.Ln: _unless_null(lambda value: math.log(value) if value > 0 else None),
    exp.Not: _unless_null(operator.not_),
    exp.Is: operator.is_,
    exp.And: lambda a, b: False if False in (a, b) else None if None in (a, b) else True,
    exp.Or: lambda a, b: True if a or b else None if None in (a, b) else False,
    exp.Nullif: lambda a, b: None if a == b else a,
    exp.Coalesce: _among_known(lambda first, _: first),
    exp.Greatest: _among_known(max),
    exp.Least: _among_known(min),
    exp.If: lambda test, then, *otherwise: _case(test, then, *otherwise or [None]),
    exp.Case: _case,
}
