"""Splits a measure's SQL into the aggregates that an engine computes and the arithmetic over them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from operator import is_not
from typing import Any

from sqlglot import exp

from workbench.registry import Registry
from workbench.registry.expressions import is_aggregate
from workbench.registry.formulas import unsupported

_MERGES: dict[type, Callable[[Sequence[Any]], Any]] = {
    exp.Sum: sum,
    exp.Count: sum,
    exp.CountIf: sum,
    exp.Min: min,
    exp.Max: max,
}


@dataclass(frozen=True, eq=False)
class Aggregate:
    tree: exp.Expr
    # How the figures of several groups make the figure of all of them. A median or a distinct count has no such way.
    merge: Callable[[Sequence[Any]], Any] | None

    @property
    def is_distinct_count(self) -> bool:
        call = self.tree.this if isinstance(self.tree, exp.Filter) else self.tree
        counted = call.this.expressions if isinstance(call, exp.Count) and isinstance(call.this, exp.Distinct) else ()
        return len(counted) == 1 and not isinstance(counted[0], exp.Tuple)

    def over(self, figures: Sequence[Any]) -> Any:
        known = list(filter(partial(is_not, None), figures))
        return self.merge(known) if known and self.merge else None


@dataclass(frozen=True)
class Split:
    """`formula` names each of `aggregates` by its SQL text."""

    formula: exp.Expr
    aggregates: dict[str, Aggregate]

    @property
    def adds_up(self) -> bool:
        """Whether the measure is one plain sum or count."""
        return isinstance(self.formula, exp.Column) and self.aggregates[self.formula.name].merge is sum


@lru_cache(maxsize=4096)
def split(registry: Registry, measure: str) -> Split:
    aggregates: dict[str, Aggregate] = {}

    def name(node: exp.Expr) -> exp.Expr:
        call = node.this if isinstance(node, exp.Filter) else node
        merge = None if isinstance(call.this, exp.Distinct) or call.expressions else _MERGES.get(type(call))
        aggregates[text := node.sql("duckdb")] = Aggregate(node.copy(), merge)
        return exp.column(text, quoted=True)

    def lift(node: exp.Expr) -> exp.Expr:
        if not is_aggregate(node):
            return node
        call = node.this if isinstance(node, exp.Filter) else node
        if not isinstance(call, exp.Avg) or isinstance(call.this, exp.Distinct):
            return name(node)
        parts = [kind(this=call.this.copy()) for kind in (exp.Sum, exp.Count)]
        total, count = (p if call is node else exp.Filter(this=p, expression=node.expression.copy()) for p in parts)
        return exp.paren(exp.Div(this=name(total), expression=name(count)))

    tree = registry.definition(measure).transform(_unrounded)
    formula = tree.transform(lift)
    if unsupported(formula):
        aggregates.clear()
        formula = name(tree)
    return Split(formula, aggregates)


def _unrounded(node: exp.Expr) -> exp.Expr:
    """DuckDB cuts the median of decimals to their own places, so 1.01 and 1.02 would give 1.01."""
    if isinstance(node, exp.WithinGroup) and isinstance(node.this, exp.PercentileCont):
        ordered = node.expression.expressions[0]
        ordered.set("this", exp.cast(ordered.this, "DOUBLE"))
    elif isinstance(node, exp.Median | exp.PercentileCont) and not isinstance(node.parent, exp.WithinGroup):
        holder, key = (node.this, "expressions") if isinstance(node.this, exp.Distinct) else (node, "this")
        inner = holder.args[key]
        holder.set(key, [exp.cast(inner[0], "DOUBLE")] if isinstance(inner, list) else exp.cast(inner, "DOUBLE"))
    return node
