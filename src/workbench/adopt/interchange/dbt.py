"""dbt's metrics and saved queries as a registry, with the meaning that MetricFlow gives them."""

from typing import Any

from sqlglot import exp

from workbench.adopt.interchange import sql
from workbench.adopt.interchange.dbt_models import METRIC_TIME, Models, read_reference
from workbench.adopt.interchange.dbt_spec import Aggregation, Input, Manifest, Metric, Parameters, SavedQuery
from workbench.adopt.interchange.draft import Draft
from workbench.adopt.interchange.foreign import Inexact
from workbench.limits import FORMULA_DEPTH
from workbench.registry import GRAINS

_CALLS = {"sum": exp.Sum, "min": exp.Min, "max": exp.Max, "average": exp.Avg, "median": exp.Median}
_NO_COUNTERPART = {
    "cumulative": "it is cumulative. In a query, ask for a measure's .running or .rolling_N",
    "conversion": "it is a conversion, which pairs rows of two tables",
}


def from_dbt(manifest: Manifest, name: str, team: str, dialect: str) -> Draft:
    draft = Draft(name, team)
    metrics = _Metrics(manifest, draft, Models(manifest, draft, dialect))
    metrics.add_all()
    draft.name_dimensions()
    for saved in manifest.saved_queries:
        with draft.carrying("saved query", saved.name):
            metrics.add_saved(saved)
    return draft


class _Metrics:
    def __init__(self, manifest: Manifest, draft: Draft, models: Models) -> None:
        self._draft, self._models = draft, models
        self._measures = {each.name: (table, each) for table, m in models.by_table.items() for each in m.measures}
        self._metrics = {metric.name: metric for metric in manifest.metrics}
        # A measure that has no plain metric gets one, so that a cumulative metric's .running can be asked for.
        shown = {m.type_params.measure.name for m in manifest.metrics if m.type == "simple" and m.type_params.measure}
        for name, (_, measure) in self._measures.items():
            if name not in shown and name not in self._metrics:
                parameters = Parameters(measure=Input(name=name))
                self._metrics[name] = Metric(name=name, type="simple", type_params=parameters, **measure.about)
        self._names = {name: draft.reserve(name) for name in self._metrics}
        self._filtered: dict[tuple[str, tuple[str, ...]], str] = {}

    def add_all(self) -> None:
        # Simple metrics come first, so that formulas can use them in place of equal parts of their own.
        for metric in sorted(self._metrics.values(), key=lambda metric: metric.type != "simple"):
            with self._draft.carrying("metric", metric.name):
                self._add(metric, (), "", 0)

    def add_saved(self, saved: SavedQuery) -> None:
        asked, draft = saved.query_params, self._draft
        measures = [self._names.get(name, name) for name in asked.metrics]
        if missing := [name for name in measures if name not in draft.measures]:
            raise Inexact(f"it needs {missing[0]}, which is left out")
        if asked.where or not measures:
            raise Inexact("its filter is SQL. Write it again as the `where` of a saved query")
        table = self._first_table(measures[0])

        def term(text: str) -> str:
            reference = read_reference(text)
            if reference.kind == "Metric":
                name = self._names.get(reference.name)
            elif reference.name == METRIC_TIME:
                name = reference.grain or draft.tables[table]["time"]["grain"]
            else:
                lookup, element = self._models.find(table, reference)
                is_as_defined = self._models.value(element, reference.grain) == self._models.value(element)
                name = draft.named.get((lookup.table, element.name)) if is_as_defined else None
            if name not in (*GRAINS, *draft.dimensions, *measures):
                raise Inexact(f"{text:.80} has no counterpart")
            return f"-{name}" if reference.is_descending else str(name)

        by, order_by = [*map(term, asked.group_by)], [*map(term, asked.order_by)]
        entry = {"description": saved.description, "measures": measures, "by": by, "order_by": order_by}
        draft.saved_queries[draft.reserve(saved.name)] = {"owner": draft.team, **entry, "limit": asked.limit}

    def _first_table(self, measure: str) -> str:
        entry = self._draft.measures[measure]
        if "table" in entry:
            return str(entry["table"])
        return self._first_table(next(sql.parse(entry["formula"], "duckdb").find_all(exp.Column)).name)

    def _add(self, metric: Metric, filters: tuple[str, ...], part_name: str, depth: int) -> str:
        """Add a metric. With `filters` from a formula that uses it, it becomes a part of that formula."""
        draft, given = self._draft, metric.type_params
        known = self._filtered.get((metric.name, filters)) if filters else self._names[metric.name]
        if known and known in draft.measures:
            return known
        if depth >= FORMULA_DEPTH:
            raise Inexact("it is defined by itself")
        name = part_name if filters else self._names[metric.name]
        about = {"is_input": True, "description": f"{metric.name}, with a filter."} if filters else metric.about
        inherited = tuple(dict.fromkeys([*filters, *metric.filter]))

        def part(used: Input) -> exp.Expr:
            if used.offset_window or used.offset_to_grain:
                raise Inexact(f"it reads {used.name} at another time. In a query, ask for .previous or .year_ago")
            if used.name not in self._metrics:
                raise Inexact(f"it needs {used.name}, which is no metric")
            inner = (*inherited, *used.filter)
            return exp.column(
                self._add(self._metrics[used.name], inner, f"{name}_{used.alias or used.name}", depth + 1)
            )

        if metric.type == "simple":
            name = self._add_simple(metric, inherited, name, about)
        elif metric.type == "ratio" and given.numerator and given.denominator:
            name = draft.add_formula(
                name, exp.Div(this=part(given.numerator), expression=part(given.denominator)), **about
            )
        elif metric.type == "derived" and given.expr:
            parts = {used.alias or used.name: part(used) for used in given.metrics}
            tree = self._models.expression(given.expr)
            if unlisted := [c.name for c in tree.find_all(exp.Column) if c.name.lower() not in parts]:
                raise Inexact(f"{unlisted[0]} isn't among its metrics")
            name = draft.add_formula(name, sql.substitute(tree, lambda column: parts[column.name.lower()]), **about)
        else:
            raise Inexact(_NO_COUNTERPART.get(metric.type, f"its type, {metric.type}, is unknown or incomplete"))
        self._filtered[metric.name, filters] = name
        return name

    def _add_simple(self, metric: Metric, filters: tuple[str, ...], name: str, about: dict[str, Any]) -> str:
        given, models = metric.type_params, self._models
        settings: Input | Parameters = given
        if given.measure and given.measure.name in self._measures:
            model, measure = self._measures[given.measure.name]
            aggregation: Aggregation = measure
            text, filters, settings = measure.expr or measure.name, (*filters, *given.measure.filter), given.measure
        elif given.metric_aggregation_params and given.metric_aggregation_params.semantic_model in models.by_table:
            aggregation = given.metric_aggregation_params
            model, text = aggregation.semantic_model, given.expr or metric.name
        else:
            raise Inexact("no semantic model has its measure")
        if aggregation.non_additive_dimension and filters:
            raise Inexact("it filters rows before taking each series' last one, which a measure here can't")
        value = sql.substitute(models.expression(text), lambda column: exp.Column(this=column.this))
        table, time = models.table_for(model, aggregation), models.time_of(model, aggregation)
        conditions = [models.condition(template, table, time) for template in dict.fromkeys(filters)]
        tree = _aggregate(aggregation, value, exp.and_(*conditions) if conditions else None)
        over_time = "last" if aggregation.non_additive_dimension else None
        if settings.join_to_timespine and not about.get("is_input"):
            self._draft.notes.append(f"{name} has no row for a period without data, where dbt's time spine adds one.")
        return self._draft.add_aggregate(name, table, tree, fill=settings.fill_nulls_with, over_time=over_time, **about)


def _aggregate(how: Aggregation, value: exp.Expr, condition: exp.Expr | None) -> exp.Expr:
    """MetricFlow drops the rows that fail a filter, so a group with none left has no figure, not even a count of 0."""

    def filtered(call: exp.Expr) -> exp.Expr:
        return exp.Filter(this=call, expression=exp.Where(this=condition.copy())) if condition else call

    def ones(test: exp.Expr) -> exp.Expr:
        return filtered(exp.Sum(this=exp.case().when(test, "1").else_("0")))

    share = how.agg_params
    if how.agg == "count" and not condition:
        return exp.Count(this=exp.Star() if value.is_number else value)
    if how.agg == "count":
        is_known = (exp.paren(value) if isinstance(value, exp.Binary) else value).is_(exp.Null()).not_()
        return filtered(exp.Sum(this=exp.Literal.number(1))) if value.is_number else ones(is_known)
    if how.agg == "sum_boolean":
        return ones(value)
    if how.agg == "count_distinct":
        count = filtered(exp.Count(this=exp.Distinct(expressions=[value])))
        return exp.case().when(filtered(exp.Count(this=exp.Star())) > 0, count) if condition else count
    if share.use_approximate_percentile:
        raise Inexact("it is an estimate, which each engine makes in its own way")
    if how.agg == "percentile" and share.percentile is not None:
        call = exp.PercentileDisc if share.use_discrete_percentile else exp.PercentileCont
        return filtered(call(this=value, expression=exp.Literal.number(share.percentile)))
    if how.agg not in _CALLS or share.use_discrete_percentile:
        raise Inexact(f"its aggregation, {how.agg}, is unknown or incomplete")
    return filtered(_CALLS[how.agg](this=value))
