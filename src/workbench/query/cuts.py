"""Ranks and thresholds in the engine, so that the top ten of a million customers moves ten rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlglot import exp

from workbench import limits
from workbench.query.aggregates import Aggregate, split
from workbench.query.owner import Cut, Request
from workbench.query.query import Query
from workbench.query.source import Source, null_on_zero
from workbench.registry import Registry

_TESTS = {"<": exp.LT, "<=": exp.LTE, "=": exp.EQ, ">=": exp.GTE, ">": exp.GT}
_TOTALS: dict[object, type[exp.Expr]] = {sum: exp.Sum, min: exp.Min, max: exp.Max}


def with_cut(registry: Registry, query: Query, request: Request) -> Request:
    """Add the query's cut to its only request, if the engine would keep just the rows that `combine` keeps."""
    ordered = {name.removeprefix("-") for name in query.order_by}.difference(query.by)
    measures = [registry.measures[name] for name in request.measures]
    if not (
        request.by
        and (query.having or query.limit)
        and ordered.union(query.having).issubset(request.measures)
        and all(measure.table and not measure.over_time for measure in measures)
        # Engines round a division differently, which could carry a ratio across a threshold.
        and all(isinstance(split(registry, name).formula, exp.Column) for name in query.having)
        and not (request.cells or request.labels)
    ):
        return request
    having = tuple((name, test, bound) for name, bounds in query.having.items() for test, bound in bounds.items())
    return replace(request, cut=Cut(having, query.order_by, query.limit))


def cut_rows(
    registry: Registry, source: Source, grouped: exp.Select, request: Request, aggregates: Mapping[str, Aggregate]
) -> exp.Select:
    """Follow `grouped`'s columns with each aggregate's total, the number of rows, and the number that pass.

    If none passes, one that doesn't is still returned, to carry the totals.
    """
    cut = request.cut or Cut((), (), None)
    columns = {text: f"figure_{i}" for i, text in enumerate(aggregates)}

    def value(name: str) -> exp.Expr:
        if name in request.by:
            return exp.column(f"key_{request.by.index(name)}")
        formula, fill = split(registry, name).formula, registry.measures[name].fill
        figure = null_on_zero(
            formula.transform(lambda n: exp.column(columns[n.name]) if isinstance(n, exp.Column) else n)
        )
        return figure if fill is None else exp.Coalesce(this=figure, expressions=[exp.Literal.number(fill)])

    def over_all(kind: type[exp.Expr], node: exp.Expr) -> exp.Window:
        return exp.Window(this=kind(this=node))

    tests: Sequence[exp.Expr] = [
        _TESTS[test](this=value(name), expression=source.parameter(f"bound_{i}", lambda _, b=bound: b))  # type: ignore[misc]
        for i, (name, test, bound) in enumerate(cut.having)
    ]
    passes = exp.case().when(exp.and_(*tests), "1").else_("0") if tests else exp.Literal.number(1)
    order = [exp.Ordered(this=passes.copy(), desc=True, nulls_first=False)] if tests else []
    order += [
        exp.Ordered(this=value(name.removeprefix("-")), desc=name.startswith("-"), nulls_first=False)
        for name in (*cut.order_by, *request.by)
    ]
    totals = [
        over_all(_TOTALS[aggregate.merge], exp.column(columns[text])) if aggregate.merge else exp.Literal.number(0)
        for text, aggregate in aggregates.items()
    ]
    extras = [*totals, over_all(exp.Count, exp.Star()), over_all(exp.Sum, passes.copy())]
    kept = [*grouped.named_selects, *(f"total_{i}" for i in range(len(extras)))]
    grouped.set("limit", None)
    ranked = exp.select(
        *grouped.named_selects,
        *(exp.alias_(extra, f"total_{i}") for i, extra in enumerate(extras)),
        exp.alias_(exp.Window(this=exp.RowNumber(), order=exp.Order(expressions=order)), "place"),
    ).from_(grouped.subquery("groups_of_rows", copy=False))
    place, most = exp.column("place"), min(cut.limit or limits.RESULT_ROWS + 1, limits.RESULT_ROWS + 1)
    wanted = exp.and_(place <= most, exp.or_(place <= exp.column(kept[-1]), place.eq(1)))
    return exp.select(*kept).from_(ranked.subquery("ranked", copy=False)).where(wanted)
