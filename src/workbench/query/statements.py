"""The statement that aggregates one table for one request."""

from collections.abc import Sequence

from sqlglot import exp

from workbench import limits
from workbench.query.aggregates import Aggregate
from workbench.query.owner import Key, Request
from workbench.query.source import WINDOW_FIRST, WINDOW_LAST, Source
from workbench.registry import GRAINS

_MERGED_BY = {sum: exp.Sum, min: exp.Min, max: exp.Max}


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
    counts_once = spine is not None and series is None and all(a.merge or a.is_distinct_count for a in aggregates)
    if spine is not None and not counts_once:
        keys = [source.spread(k, spine) if name in GRAINS else k for name, k in zip(request.by, keys, strict=True)]
    figures = [source.bind(aggregate.tree) for aggregate in aggregates]
    conditions = [(kept, source.matches(kept, index)) for index, kept in enumerate(request.where)]

    if series is None:
        source.conditions += [condition for _, condition in conditions]
        if spine is not None and counts_once:
            select = _over_windows(source, request, keys, list(zip(aggregates, figures, strict=True)), spine)
        else:
            select = source.select(*_named(keys, figures))
    else:
        # Row filters hide rows outright. Other filters test the last row, so that they agree with a breakdown.
        source.conditions += [condition for kept, condition in conditions if kept.team]
        tests = [condition for kept, condition in conditions if not kept.team]
        select = _over_last_rows(source, request, keys, figures, tests, series)

    if not keys:
        return select.having(exp.Count(this=exp.Star()) > 0, copy=False)
    return _grouped(select, len(keys)).limit(limits.RESULT_ROWS + 1, copy=False)


class _Subquery:
    """The rows of the source with some window functions beside them, for an outer statement to aggregate."""

    def __init__(self) -> None:
        self._carried: dict[exp.Expr, str] = {}

    def carry(self, node: exp.Expr) -> exp.Column:
        return exp.column(self._carried.setdefault(node.copy(), f"column_{len(self._carried)}"), "ranked")

    def outside(self, tree: exp.Expr) -> exp.Expr:
        return tree.transform(lambda node: self.carry(node) if isinstance(node, exp.Column) else node)

    def of(self, source: Source) -> exp.Subquery:
        return source.select(*(exp.alias_(node, name) for node, name in self._carried.items())).subquery("ranked")


def _named(keys: Sequence[exp.Expr], figures: Sequence[exp.Expr]) -> list[exp.Expr]:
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
    rows = _Subquery()
    select = exp.select(*_named(list(map(rows.outside, keys)), list(map(rows.outside, figures))))
    select = select.where(rows.carry(recency).eq(1), *map(rows.outside, tests), copy=False)
    return select.from_(rows.of(source), copy=False)


def _over_windows(
    source: Source,
    request: Request,
    keys: list[exp.Expr],
    figures: list[tuple[Aggregate, exp.Expr]],
    spine: Sequence[Key],
) -> exp.Select:
    """Running and rolling distinct counts, without repeating each row for every window that takes it in.

    A value counts in a window on the one row where it was last seen before that window, or never. Such rows add up,
    so they are counted by period first, and only those counts are repeated.
    """
    at, rows = request.by.index(str(request.grain)), _Subquery()
    period, groups = keys[at], keys[:at] + keys[at + 1 :]
    cells: list[exp.Expr] = [rows.carry(key) for key in keys]
    parts: list[exp.Expr] = []
    merged: list[exp.Expr] = []
    for index, (aggregate, figure) in enumerate(figures):
        part = exp.column(f"figure_{index}", "periods")
        if aggregate.merge:
            parts.append(rows.outside(figure))
            merged.append(_MERGED_BY[aggregate.merge](this=part))
            continue
        is_filtered = isinstance(figure, exp.Filter)
        value = (figure.this if is_filtered else figure).this.expressions[0]
        value = exp.case().when(figure.expression.this, value) if is_filtered else value
        order = exp.Order(expressions=[exp.Ordered(this=period.copy())])
        series = [node.copy() for node in (*groups, value)]
        seen: exp.Expr = rows.carry(exp.Window(this=exp.Lag(this=period.copy()), partition_by=series, order=order))
        # Every running window starts at the beginning, so it doesn't matter when a value was seen.
        cells.append(exp.case().when(seen.is_(exp.Null()).not_(), cells[at]) if request.periods is None else seen)
        parts.append(exp.Count(this=rows.carry(value)))
        seen_within = exp.column(f"key_{len(cells) - 1}", "periods") >= WINDOW_FIRST.copy()
        merged.append(exp.Sum(this=exp.case().when(seen_within, exp.Literal.number(0)).else_(part)))
    periods = _grouped(exp.select(*_named(cells, parts)).from_(rows.of(source), copy=False), len(cells))
    outer: list[exp.Expr] = [exp.column(f"key_{index}", "periods") for index in range(len(keys))]
    windows, outer[at] = source.windows(outer[at], spine), WINDOW_LAST.copy()
    return exp.Select(expressions=_named(outer, merged), joins=[windows]).from_(periods.subquery("periods"), copy=False)


def _grouped(select: exp.Select, keys: int) -> exp.Select:
    return select.group_by(*(exp.Literal.number(i + 1) for i in range(keys)), copy=False)
