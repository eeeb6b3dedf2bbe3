"""A registry as an Apache Ossie model. What Ossie has no words for, such as ownership, goes in its extensions."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import yaml
from pydantic import BaseModel
from sqlglot import exp

from workbench.adopt.interchange import sql
from workbench.adopt.interchange.foreign import Dumper, Inexact
from workbench.adopt.interchange.ossie_spec import EACH_ROW, EXTENSION_VERSION, VENDOR
from workbench.query import Engine
from workbench.query.source import null_on_zero
from workbench.registry import Registry
from workbench.registry.expressions import column_key
from workbench.registry.file_options import EVERY_COLUMN, FileOptions
from workbench.registry.spec import Dimension, Measure, Table

OSSIE_VERSION = "0.2.0.dev0"


@dataclass(frozen=True)
class Exported:
    document: dict[str, Any]
    # The measures and dimensions that other tools won't see, and why.
    extension_only: dict[str, str]

    def to_yaml(self) -> str:
        return yaml.dump(self.document, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=10_000)

    def to_json(self) -> str:
        return json.dumps(self.document, indent=2, ensure_ascii=False) + "\n"


def export_model(engine: Engine, *, all_teams: bool = False) -> Exported:
    """The project as the asker's team may see it, or with `all_teams` every team's definitions."""
    registry = engine.registry if all_teams else _as_seen(engine)
    if not registry.tables:
        raise Inexact(f"An Ossie model needs a dataset, and {engine.asker.team} may see no table.")
    return _Export(registry, engine).model()


def _as_seen(engine: Engine) -> Registry:
    """The registry without other teams' private tables, private columns and unpublished definitions."""
    registry, access, team = engine.registry, engine.teams.access, engine.asker.team

    def table(name: str, entry: Table) -> Table:
        def sees(column: str) -> bool:
            return column == EVERY_COLUMN or access.sees_column(name, column)

        options = ((key, getattr(entry, key)) for key in FileOptions.model_fields)
        seen: dict[str, Any] = {k: {c: v[c] for c in v if sees(c)} for k, v in options if isinstance(v, dict)}
        seen["optional_columns"] = tuple(filter(sees, entry.optional_columns))
        seen["key"] = entry.key if all(map(sees, entry.key)) else ()
        seen["joins"] = {target: columns for target, columns in entry.joins.items() if access.sees_table(target)}
        return entry.model_copy(update=seen)

    def sees_all(tree: exp.Expr, home: str) -> bool:
        paths = (registry.path_to_table(home, registry.table_of(c, home)) or () for c in tree.find_all(exp.Column))
        return access.sees_table(home) and all(access.sees_table(each) for path in paths for each in path)

    def dimension(name: str, entry: Dimension) -> Dimension:
        columns = {t: text for t, text in entry.columns.items() if sees_all(registry.expression(name, t), t)}
        return entry.model_copy(update={"columns": columns, "aliases": entry.aliases if columns else {}})

    def measure(name: str, entry: Measure) -> Measure:
        is_open = entry.owner == team or entry.published_formula
        if is_open and entry.table:
            columns = registry.columns_read(name)
            is_open = sees_all(registry.definition(name), entry.table) and all(
                access.sees_column(t, c.name) for t, c in columns
            )
        if is_open:
            return entry
        hidden = dict.fromkeys(["table", "sql", "formula", "over_time", "objects"])
        return entry.model_copy(update=hidden | {"published_formula": False})

    seen = {
        "tables": {name: table(name, entry) for name, entry in registry.tables.items() if access.sees_table(name)},
        "dimensions": {name: dimension(name, entry) for name, entry in registry.dimensions.items()},
        "measures": {name: measure(name, entry) for name, entry in registry.measures.items()},
        "saved_queries": {name: entry for name, entry in registry.saved_queries.items() if entry.owner == team},
    }
    return Registry(registry.spec.model_copy(update=seen), registry.folder)


class _Export:
    def __init__(self, registry: Registry, engine: Engine) -> None:
        self._registry, self._connections = registry, engine.project.connections
        self._fields: dict[str, dict[str, dict[str, Any]]] = {name: {} for name in registry.tables}
        self._extension_only: dict[str, str] = {}

    def model(self) -> Exported:
        registry = self._registry
        kept = _said(registry.spec, "name", "tables", "measures", "dimensions")
        kept |= {"version": EXTENSION_VERSION, "dimensions": {}, "measures": {}}
        metrics = []
        for name, measure in registry.measures.items():
            kept["measures"][name] = _said(measure)
            with self._if_portable(name):
                text = sql.to_portable(null_on_zero(self._written_out(name)))
                ours = _said(measure, "description", "synonyms") | {"exported_as": text}
                metrics.append(_computed(name, text) | _about(measure) | _extension(ours))
                del kept["measures"][name]
        for name, table in registry.tables.items():
            joining = (column for columns in table.joins.values() for column in columns)
            for column in (*table.key, *joining, *([table.time.column] if table.time else [])):
                self._field(name, column)
        for name, dimension in registry.dimensions.items():
            columns = dict(dimension.columns)
            for home in dimension.columns:
                with self._if_portable(name):
                    self._add_dimension(name, home)
                    del columns[home]
            kept["dimensions"][name] = _said(dimension, "columns") | ({"columns": columns} if columns else {})
        model = {
            "name": registry.name,
            "datasets": [self._dataset(name, table) for name, table in registry.tables.items()],
            "relationships": list(self._relationships()),
            "metrics": metrics,
        }
        return Exported({"version": OSSIE_VERSION, "semantic_model": [model | _extension(kept)]}, self._extension_only)

    @contextmanager
    def _if_portable(self, name: str) -> Iterator[None]:
        try:
            yield
        except Inexact as error:
            self._extension_only[name] = str(error)

    def _written_out(self, name: str) -> exp.Expr:
        """A measure as aggregates over fields, with a formula's inputs in their places."""
        registry, measure = self._registry, self._registry.measures[name]
        if measure.over_time:
            raise Inexact(f"{name} is a snapshot, which Ossie would add up over time")
        if measure.formula:
            tree = sql.substitute(registry.definition(name), lambda column: self._written_out(column.name))
        elif table := measure.table:
            tree = sql.substitute(registry.definition(name), lambda c: self._field(registry.table_of(c, table), c.name))
            for call in list(sql.aggregates(tree)):
                self._anchor(call, table, name)
        else:
            raise Inexact(f"only {measure.owner} has the definition of {name}")
        if measure.fill is None:
            return tree
        return exp.Coalesce(this=tree, expressions=[exp.Literal.number(measure.fill)])

    def _anchor(self, call: exp.Expr, table: str, name: str) -> None:
        """Make sure that an aggregate names the dataset whose rows it runs over."""
        if any(column.table == table for column in call.find_all(exp.Column)):
            return
        inner = call.this if isinstance(call, exp.Filter) else call
        if not (
            isinstance(inner, exp.Count) and (inner.this is None or isinstance(inner.this, exp.Star | exp.Literal))
        ):
            raise Inexact(f"{name} aggregates a joined table's columns over the rows of {table}")
        self._fields[table][EACH_ROW] = _computed(EACH_ROW, "1")
        inner.set("this", exp.column(EACH_ROW, table))

    def _field(self, table: str, column: str) -> exp.Column:
        field = self._fields[table].setdefault(column_key(column), _computed(column, _quoted(column)))
        time = self._registry.tables[table].time
        if time and column_key(time.column) == column_key(column):
            field["dimension"] = {"is_time": True}
        return exp.column(field["name"], table)

    def _add_dimension(self, name: str, table: str) -> None:
        tree, fields = self._registry.expression(name, table), self._fields[table]
        if any(self._registry.table_of(column, table) != table for column in tree.find_all(exp.Column)):
            raise Inexact(f"on {table} it reads a joined table")
        text = sql.to_portable(sql.substitute(tree, lambda column: exp.Column(this=column.this)))
        key, is_plain = column_key(name), column_key(sql.plain_column(tree) or "") == column_key(name)
        if key in fields and (not is_plain or "dimension" in fields[key]):
            key = f"{key}_dimension"
        field = fields.setdefault(key, _computed(name if key == column_key(name) else key, text))
        field |= (
            {"dimension": {"is_time": False}}
            | _about(self._registry.dimensions[name])
            | _extension({"dimension": name})
        )

    def _dataset(self, name: str, table: Table) -> dict[str, Any]:
        warehouse = self._connections.warehouse(table.owner)
        core = {
            "name": name,
            "source": ".".join(warehouse.place(name)) if warehouse else name,
            "description": table.description,
            "primary_key": self._names(name, table.key),
            "fields": list(self._fields[name].values()),
        }
        return {key: value for key, value in core.items() if value} | _extension(
            _said(table, "description", "key", "joins")
        )

    def _relationships(self) -> Iterator[dict[str, Any]]:
        for name, table in self._registry.tables.items():
            for target, columns in table.joins.items():
                key = self._names(target, self._registry.tables[target].key)
                ends = {"from": name, "to": target, "from_columns": self._names(name, columns), "to_columns": key}
                yield {"name": f"{name}_to_{target}", **ends}

    def _names(self, table: str, columns: tuple[str, ...]) -> list[str]:
        return [self._field(table, column).name for column in columns]


def _said(entry: BaseModel, *others: str) -> dict[str, Any]:
    """An entry without its defaults, and without the keys in `others`."""
    return entry.model_dump(mode="json", exclude_defaults=True, exclude=set(others))


def _quoted(column: str) -> str:
    return exp.column(column).sql("duckdb")


def _computed(name: str, text: str) -> dict[str, Any]:
    return {"name": name, "expression": {"dialects": [{"dialect": "ANSI_SQL", "expression": text}]}}


def _about(entry: Measure | Dimension) -> dict[str, Any]:
    about: dict[str, Any] = {"description": entry.description} if entry.description else {}
    return about | ({"ai_context": {"synonyms": list(entry.synonyms)}} if entry.synonyms else {})


def _extension(data: dict[str, Any]) -> dict[str, Any]:
    return {"custom_extensions": [{"vendor_name": VENDOR, "data": json.dumps(data, ensure_ascii=False)}]}
