"""The statement that aggregates one table for one request."""

from collections.abc import Sequence

from sqlglot import exp

from workbench import limits
from workbench.query.aggregates import Aggregate
from workbench.query.owner import Key, Request
from workbench.query.source import Source
from workbench.registry import GRAINS


def aggregation(
    source: Source,
    request: Request,
    aggregates: Sequence[Aggregate],
    series: Sequence[exp.Expr] | None = None,
    spine: Sequence[Key] | None = None,
) -> exp.Select:
    """Select the request's `by`, then the aggregates. With no rows to aggregate there is no row.

    With `series`, only the last row of each series counts. With `spine`, each period takes in a window of periods.
    """
    source.restrict(request)
    keys = source.keys(request)
    if spine is not None:
        keys = [source.spread(k, spine) if name in GRAINS else k for name, k in zip(request.by, keys, strict=True)]
    figures = [source.bind(aggregate.tree) for aggregate in aggregates]
    conditions = [(kept, source.matches(kept, index)) for index, kept in enumerate(request.where)]

    if series is None:
        source.conditions += [condition for _, condition in conditions]
        select = source.select(*_named(request, keys, figures))
    else:
        # Row filters hide rows outright. Other filters test the last row, so that they agree with a breakdown.
        source.conditions += [condition for kept, condition in conditions if kept.team]
        tests = [condition for kept, condition in conditions if not kept.team]
        select = _over_last_rows(source, request, keys, figures, tests, series)

    if not keys:
        return select.having(exp.Count(this=exp.Star()) > 0, copy=False)
    select = select.group_by(*(exp.Literal.number(i + 1) for i in range(len(keys))), copy=False)
    return select.limit(limits.RESULT_ROWS + 1, copy=False)


def _named(request: Request, keys: Sequence[exp.Expr], figures: Sequence[exp.Expr]) -> list[exp.Expr]:
    # No alias is a column's name, which in GoogleSQL it would shadow.
    named = [exp.alias_(key, f"key_{i}", copy=False) for i, key in enumerate(keys)]
    return named + [exp.alias_(figure, f"figure_{i}", copy=False) for i, figure in enumerate(figures)]


def _over_last_rows(
    source: Source,
    request: Request,
    keys: list[exp.Expr],
    figures: list[exp.Expr],
    tests: list[exp.Expr],
    series: Sequence[exp.Expr],
) -> exp.Select:
    apart = {*GRAINS, *(labels.dimension for labels in request.labels)}
    recency = exp.Window(
        this=exp.RowNumber(),
        partition_by=[*series, *(key.copy() for name, key in zip(request.by, keys, strict=True) if name in apart)],
        order=exp.Order(expressions=[exp.Ordered(this=source.time(), desc=True, nulls_first=False)]),
    )
    carried: dict[exp.Expr, str] = {}

    def outside(tree: exp.Expr) -> exp.Expr:
        return tree.transform(
            lambda node: (
                exp.column(carried.setdefault(node.copy(), f"column_{len(carried)}"), "ranked")
                if isinstance(node, exp.Column)
                else node
            )
        )

    select = exp.select(*_named(request, list(map(outside, keys)), list(map(outside, figures))))
    select = select.where(exp.column("recency", "ranked").eq(1), *map(outside, tests), copy=False)
    columns = [exp.alias_(column, name) for column, name in carried.items()]
    return select.from_(source.select(*columns, exp.alias_(recency, "recency")).subquery("ranked"), copy=False)
