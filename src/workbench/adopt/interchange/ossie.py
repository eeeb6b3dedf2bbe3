"""An Apache Ossie model as a registry."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from sqlglot import exp

from workbench.adopt.interchange import sql
from workbench.adopt.interchange.draft import Draft
from workbench.adopt.interchange.foreign import Inexact, read_as
from workbench.adopt.interchange.ossie_datasets import Datasets
from workbench.adopt.interchange.ossie_spec import EACH_ROW, VENDOR, Computed, Model
from workbench.limits import FORMULA_DEPTH
from workbench.registry.expressions import is_aggregate, loose_columns, used_as
from workbench.registry.spec import Semantic

_DEFINITION = ("table", "sql", "formula", "exported_as")


def from_ossie(model: Model, team: str) -> Draft:
    kept = model.ours
    if kept:
        read_as(Semantic, kept, f"{VENDOR} extension")
    draft = Draft(model.name, team if not kept or team in kept["teams"] else next(iter(kept["teams"])))
    metrics = _Metrics(model, draft)
    metrics.datasets.finish(metrics.measured())
    metrics.add_all()
    draft.name_dimensions()
    if kept:
        draft.teams, draft.calendar = kept["teams"], kept.get("calendar") or {}
        draft.saved_queries = kept.get("saved_queries") or {}
        draft.measures |= kept.get("measures") or {}
        for name, entry in (kept.get("dimensions") or {}).items():
            # Taking it out and putting it back restores the order of the dimensions.
            found, entry = draft.dimensions.pop(name, {}), entry or {}
            draft.dimensions[name] = entry | found | {"columns": entry.get("columns", {}) | found.get("columns", {})}
    parts = [model, *model.datasets, *model.relationships, *model.metrics]
    parts += [part for dataset in model.datasets for part in (*dataset.fields, *dataset.metrics)]
    if vendors := sorted({each.vendor_name for part in parts for each in part.extensions} - {VENDOR}):
        draft.notes.append(f"The extensions for {', '.join(vendors)} are not carried over.")
    return draft


@dataclass(frozen=True, eq=False)
class _Metric:
    entry: Computed
    # The dataset that it is defined in, or "" for one of the whole model.
    scope: str
    name: str


class _Metrics:
    def __init__(self, model: Model, draft: Draft) -> None:
        self._model, self._draft = model, draft
        self.datasets = Datasets(model, draft)
        found = [(entry, "") for entry in model.metrics]
        found += [(entry, dataset.name.lower()) for dataset in model.datasets for entry in dataset.metrics]
        uses = Counter(entry.name.lower() for entry, _ in found)
        self._all = [
            _Metric(
                entry, scope, draft.reserve(f"{scope}_{entry.name}" if uses[entry.name.lower()] > 1 else entry.name)
            )
            for entry, scope in found
        ]
        self._by_name = {(metric.scope, metric.entry.name.lower()): metric for metric in self._all}
        looked_up = {each.to.lower() for each in model.relationships}
        self._facts = [name for name in self.datasets.fields if name not in looked_up]

    def measured(self) -> set[tuple[str, str]]:
        """The fields that metrics treat as numbers."""
        fields: set[tuple[str, str]] = set()
        for metric in self._all:
            with suppress(Inexact):
                numbers = (c for c in metric.entry.expression.tree().find_all(exp.Column) if used_as(c) == "number")
                fields.update((self._dataset_of(column, metric.scope), column.name.lower()) for column in numbers)
        return fields

    def add_all(self) -> None:
        for metric in self._all:
            with self._draft.carrying("metric", ".".join(filter(None, [metric.scope, metric.entry.name]))):
                self._add(metric, 0)

    def _add(self, metric: _Metric, depth: int) -> str:
        draft, entry = self._draft, metric.entry
        if metric.name in draft.measures:
            return metric.name
        if depth >= FORMULA_DEPTH:
            raise Inexact("it is defined by itself")
        self._model.check_rules("the model")
        entry.check_rules()
        tree = entry.expression.tree()
        about = entry.about | ({"decimals": 0} if entry.datatype == "Integer" else {})
        if kept := entry.ours:
            if self._is_as_exported(entry, tree):
                draft.measures[metric.name] = {key: kept[key] for key in kept if key != "exported_as"} | about
                return metric.name
            about = {"decimals": 0} | {key: kept[key] for key in kept if key not in _DEFINITION} | about

        calls = list(sql.aggregates(tree))
        homes = self._homes(calls, metric.scope)
        if len(set(homes)) == 1 and not next(loose_columns(tree), None):
            return draft.add_aggregate(metric.name, homes[0], self._over(homes[0], tree, metric.scope), **about)

        def input_for(node: exp.Expr) -> exp.Expr:
            if isinstance(node, exp.Column):
                return exp.column(self._add(self._named(node, metric.scope), depth + 1))
            if not is_aggregate(node):
                return node
            home = homes[calls.index(node)]
            name, part = f"{metric.name}_{home}", self._over(home, node, metric.scope)
            return exp.column(
                draft.add_aggregate(name, home, part, is_input=True, description=f"A part of {metric.name}.")
            )

        draft.add_formula(metric.name, tree.transform(input_for), **about)
        if len(set(homes)) > 1:
            tables = ", ".join(dict.fromkeys(homes))
            draft.notes.append(f"{metric.name} aggregates each of {tables} on its own, so no row is lost or repeated.")
        return metric.name

    def _is_as_exported(self, entry: Computed, tree: exp.Expr) -> bool:
        """Whether our own definition still holds. If another tool has edited the metric or a field, the edit wins."""
        if list(entry.expression.texts.values()) != [entry.ours.get("exported_as")]:
            return False
        for column in tree.find_all(exp.Column):
            value = self.datasets.value(self._dataset_of(column, ""), column.name)
            is_same = (
                value == exp.Literal.number(1) if column.name == EACH_ROW else sql.plain_column(value) == column.name
            )
            if not is_same:
                return False
        return True

    def _named(self, column: exp.Column, scope: str) -> _Metric:
        scopes = [column.table.lower()] if column.table else [scope, ""]
        for key in ((each, column.name.lower()) for each in scopes):
            if key in self._by_name:
                return self._by_name[key]
        raise Inexact(f"{column.sql('duckdb')} is outside any aggregate, and is no metric")

    def _homes(self, calls: list[exp.Expr], scope: str) -> list[str]:
        """The table whose rows each aggregate runs over: the one from which its other columns can be looked up."""
        homes = []
        for call in calls:
            read = {self.datasets.table(self._dataset_of(column, scope)) for column in call.find_all(exp.Column)}
            reaching = [t for t in sorted(read) if read <= {lookup.original for lookup in self._draft.lookups[t]}]
            if read and not reaching:
                raise Inexact(f"no many-to-one join brings {' and '.join(sorted(read))} into one row")
            homes.append(reaching[0] if read else "")
        if "" not in homes:
            return homes
        # COUNT(*) names no dataset.
        meant = (
            {self.datasets.table(scope)} if scope else set(homes) - {""} or set(map(self.datasets.table, self._facts))
        )
        if len(meant) != 1:
            raise Inexact("it doesn't say which dataset's rows it counts")
        return [home or min(meant) for home in homes]

    def _over(self, home: str, tree: exp.Expr, scope: str) -> exp.Expr:
        """`tree` over the real columns of `home` and of the tables that it joins."""

        def meaning(column: exp.Column) -> exp.Expr:
            dataset = self._dataset_of(column, scope)
            uses = [each.table for each in self._draft.lookups[home] if each.original == self.datasets.table(dataset)]
            if len(uses) != 1:
                raise Inexact(f"several joins lead from {home} to {dataset}, and it doesn't say which it means")
            if isinstance(column.this, exp.Star):
                return exp.Star()
            is_raw = column.table.lower() == "source" and "source" not in self.datasets.fields
            value = exp.Column(this=column.this) if is_raw else self.datasets.value(dataset, column.name)
            return sql.substitute(value, lambda real: exp.column(real.this, uses[0]))

        return sql.substitute(tree, meaning)

    def _dataset_of(self, column: exp.Column, scope: str) -> str:
        fields, said = self.datasets.fields, column.table.lower()
        if said in fields:
            return said
        if said and not (scope and said == "source"):
            raise Inexact(f"it reads {column.table}, which is no dataset")
        having = [scope] if scope else [name for name in fields if column.name.lower() in fields[name]] or self._facts
        if len(having) != 1:
            raise Inexact(f"it doesn't say which dataset's {column.name} it means")
        return having[0]
