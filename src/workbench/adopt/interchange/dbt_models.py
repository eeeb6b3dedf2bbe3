"""dbt's semantic models as tables, joins and dimensions, and what the names in its filters stand for."""

import ast
import re
from dataclasses import dataclass
from typing import Any

from sqlglot import exp

from workbench.adopt.interchange import sql
from workbench.adopt.interchange.dbt_spec import Aggregation, Dimension, Element, Entity, Manifest, SemanticModel
from workbench.adopt.interchange.draft import Draft, Lookup
from workbench.adopt.interchange.foreign import Inexact
from workbench.adopt.interchange.joins import Link

METRIC_TIME = "metric_time"
_WITHIN_A_DAY = ("nanosecond", "microsecond", "millisecond", "second", "minute", "hour")
_GRAINS = (*_WITHIN_A_DAY, "day", "week", "month", "quarter", "year")


@dataclass(frozen=True)
class Reference:
    """What Dimension('customer__region') and its like name. `path` is the entities on the way."""

    kind: str
    path: tuple[str, ...]
    name: str
    grain: str | None = None
    is_descending: bool = False


def read_reference(text: str) -> Reference:
    """Jinja's calls are also Python's, so they can be read without being run."""
    try:
        node, methods = ast.parse(text.strip(), mode="eval").body, {}
        while isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            methods[node.func.attr] = ast.literal_eval(node.args[0])
            node = node.func.value
        if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
            raise ValueError
        kind, (name, *rest) = node.func.id, map(ast.literal_eval, node.args)
        positions = ["time_granularity_name", "entity_path"] if kind == "TimeDimension" else ["entity_path"]
        given = dict(zip(positions, rest, strict=False)) | {
            str(k.arg): ast.literal_eval(k.value) for k in node.keywords
        }
        given |= methods
        parts = "__".join([*(given.pop("entity_path", None) or ()), name]).lower().split("__")
    except (SyntaxError, ValueError, TypeError, IndexError, RecursionError):
        raise Inexact(f"{text.strip()!r:.80} can't be read") from None
    grain = str(given.pop("time_granularity_name", None) or given.pop("grain", "")).lower() or None
    if not grain and parts[-1] in _GRAINS and (len(parts) > 2 or parts[0] == METRIC_TIME):
        grain = parts.pop()
    is_descending = bool(given.pop("descending", False))
    if kind == "Metric" and given:
        raise Inexact("its filter tests another metric")
    if given or len(rest) > len(positions) or grain not in (None, *_GRAINS):
        raise Inexact(f"{text.strip():.80} has no counterpart")
    return Reference(kind, tuple(parts[:-1]), parts[-1], grain, is_descending)


class Models:
    def __init__(self, manifest: Manifest, draft: Draft, dialect: str) -> None:
        self._draft, self._dialect = draft, dialect
        self._variants: dict[tuple[Any, ...], str] = {}
        self.by_table: dict[str, SemanticModel] = {}
        for model in manifest.semantic_models:
            where = model.node_relation
            source = ".".join(filter(None, [where.database, where.schema_name, where.alias]))
            self.by_table[draft.add_table(model.name, source, description=model.description.strip())] = model
        keyed: dict[str, list[tuple[str, Entity]]] = {}
        for table, model in self.by_table.items():
            self._add_fields(table, model)
            for entity in (each for each in model.entities if each.type != "foreign"):
                keyed.setdefault(entity.name, []).append((table, entity))
        for table, model in self.by_table.items():
            for entity in model.entities:
                for target, key in (each for each in keyed.get(entity.name, []) if each[0] != table):
                    with draft.carrying("join", f"{table} to {target}"):
                        self._add_link(table, entity, target, key)
        draft.join()

    def expression(self, text: str) -> exp.Expr:
        return sql.to_duckdb(sql.parse(text, self._dialect), self._dialect)

    def value(self, element: Element, grain: str | None = None) -> exp.Expr:
        """An element over its model's columns. A time is cut to `grain`, or else to its own."""
        tree = sql.substitute(self.expression(element.expr or element.name), lambda c: exp.Column(this=c.this))
        if not (isinstance(element, Dimension) and element.type == "time"):
            return tree
        grain = grain or element.type_params.time_granularity
        cut = tree if grain == "day" else exp.TimestampTrunc(this=tree, unit=exp.var(grain.upper()))
        return cut if grain in _WITHIN_A_DAY else exp.cast(cut, "DATE")

    def time_of(self, table: str, measure: Aggregation) -> Dimension:
        model = self.by_table[table]
        time = model.element(measure.agg_time_dimension or model.defaults.agg_time_dimension)
        if not isinstance(time, Dimension):
            raise Inexact("it has no agg_time_dimension")
        return time

    def table_for(self, table: str, measure: Aggregation) -> str:
        """A table has one time column and one key, so a measure that needs others gets its own declaration of it."""
        time, entry = self.time_of(table, measure), self._draft.tables[table]
        column, grain = sql.dating_column(self.expression(time.expr or time.name)), time.type_params.time_granularity
        if not column:
            raise Inexact(f"it is dated by {time.name}, an expression, and `time` must be a plain column")
        if grain in ("quarter", "year"):
            raise Inexact(f"it is dated by {grain}, and a table's grain is day, week or month")
        needed: dict[str, Any] = {"time": {"column": column, "grain": "day" if grain in _WITHIN_A_DAY else grain}}
        if snapshot := measure.non_additive_dimension:
            if snapshot.name != time.name or snapshot.window_choice != "max" or not snapshot.window_groupings:
                raise Inexact("a snapshot here is each series' last row: window_choice max, with window_groupings")
            series = (self._column(self.by_table[table].element(name), name) for name in snapshot.window_groupings)
            needed["key"] = (*series, column)
        if all((entry.get(key) or value) == value for key, value in needed.items()):
            entry |= needed
            return table
        variant = (table, column, grain, needed.get("key"))
        if variant not in self._variants:
            name = f"{table}_snapshots" if snapshot else f"{table}_by_{time.name}"
            self._variants[variant] = self._draft.copy_table(table, name, **needed)
        return self._variants[variant]

    def condition(self, template: str, table: str, time: Dimension) -> exp.Expr:
        """A filter over the columns of `table` and of those that it joins."""
        named: dict[str, exp.Expr] = {}

        def stand_in(call: re.Match[str]) -> str:
            reference = read_reference(call[1])
            is_time = reference.name == METRIC_TIME
            lookup, element = (self._draft.lookups[table][0], time) if is_time else self.find(table, reference)
            value = self.value(element, reference.grain)
            named[name := f"element_{len(named)}"] = sql.substitute(value, lambda c: exp.column(c.this, lookup.table))
            return name

        def meaning(column: exp.Column) -> exp.Expr:
            if column.name not in named:
                raise Inexact(f"its filter reads {column.name}, which is no Dimension, TimeDimension or Entity")
            return named[column.name]

        return sql.substitute(self.expression(re.sub(r"\{\{([^{}]*)\}\}", stand_in, template)), meaning)

    def find(self, table: str, reference: Reference) -> tuple[Lookup, Dimension | Entity]:
        lookups = self._draft.lookups[table]
        own = self.by_table[lookups[0].original].own_entities
        path = reference.path
        for way in [path[1:], path] if path and path[0] in own else [path]:
            for lookup in (each for each in lookups if each.path == way):
                if element := self.by_table[lookup.original].element(reference.name):
                    return lookup, element
        raise Inexact(f"no join that was carried over leads to {'__'.join([*path, reference.name])}")

    def _add_fields(self, table: str, model: SemanticModel) -> None:
        subject = next(iter(model.own_entities), table)
        elements: list[Dimension | Entity] = [*model.dimensions, *model.entities]
        for each in elements:
            with self._draft.carrying("dimension", f"{subject}__{each.name}"):
                about = each.name if isinstance(each, Entity) else subject
                self._draft.add_field(table, each.name, about, self.value(each), **each.about)

    def _add_link(self, table: str, entity: Entity, target: str, key: Entity) -> None:
        ours, theirs = self.by_table[table].dimensions, self.by_table[target].dimensions
        if not key.is_key or any(each.type_params.validity_params for each in theirs):
            raise Inexact("it picks the row that was valid at the time, and a join here is on a key alone")
        if {each.name for each in ours if each.is_partition} & {each.name for each in theirs if each.is_partition}:
            raise Inexact("it also matches partitions, and a join here is on a key alone")
        columns, keys = (self._column(entity, entity.name),), (self._column(key, key.name),)
        self._draft.links[table].append(Link(entity.name, target, columns, keys))

    def _column(self, element: Element | None, name: str) -> str:
        if not (column := element and sql.plain_column(self.value(element))):
            raise Inexact(f"the entity {name} isn't a plain column")
        return column
