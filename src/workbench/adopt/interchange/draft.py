"""A registry that an import is building, and the list of what it has left out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any

from sqlglot import exp

from workbench.adopt.interchange.foreign import Inexact
from workbench.adopt.interchange.joins import Link, Use, unfold
from workbench.errors import QueryError
from workbench.registry import GRAINS
from workbench.registry.expressions import is_aggregate, loose_columns, parse_expression
from workbench.registry.formulas import parse_formula

Section = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class LeftOut:
    kind: str
    name: str
    reason: str


@dataclass(frozen=True)
class Field:
    """A dimension as one table has it. Its `subject` goes before its name if that alone would mean two things."""

    name: str
    subject: str
    sql: str
    about: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Lookup:
    """A declared `table` that is reached along the links in `path`, and is a use of the table `original`."""

    path: tuple[str, ...]
    original: str
    table: str


class Draft:
    def __init__(self, name: str, team: str) -> None:
        self.name, self.team = name, team
        self.teams: Section = {team: {}}
        self.calendar: dict[str, Any] = {}
        self.tables: Section = {}
        self.dimensions: Section = {}
        self.measures: Section = {}
        self.saved_queries: Section = {}
        # Where the other tool says that each table lives.
        self.sources: dict[str, str] = {}
        self.fields: dict[str, list[Field]] = defaultdict(list)
        self.links: dict[str, list[Link]] = defaultdict(list)
        self.lookups: dict[str, list[Lookup]] = {}
        # The name that each table's field was given as a dimension.
        self.named: dict[tuple[str, str], str] = {}
        self.left_out: list[LeftOut] = []
        self.notes: list[str] = []
        self._parts: dict[tuple[Any, ...], str] = {}
        self._reserved = set(GRAINS)
        self._table_names: set[str] = set()

    @contextmanager
    def carrying(self, kind: str, name: str) -> Iterator[None]:
        """List what the block carries over as left out, if it can't be done exactly."""
        before = len(self.measures)
        try:
            yield
        except (Inexact, QueryError) as error:
            self.left_out.append(LeftOut(kind, name, str(error).rstrip(".")))
            while len(self.measures) > before:
                self.measures.popitem()

    def add_table(self, name: str, source: str, **entry: Any) -> str:
        name = self._table_name(name)
        self.tables[name], self.sources[name] = {"owner": self.team, **entry}, source
        return name

    def copy_table(self, table: str, name: str, role: str = "", **changes: Any) -> str:
        """Declare a table again, for another role or with another time column."""
        name = self.add_table(name, self.sources[table], **self.tables[table] | changes)
        self.fields[name] = [replace(f, name=f"{role}_{f.name}", about={}) if role else f for f in self.fields[table]]
        self.lookups[name] = [Lookup((), table, name), *self.lookups.get(table, [])[1:]]
        return name

    def join(self) -> None:
        """Turn the links into joins, declaring a table once for each different use of it."""
        keys = defaultdict(list)
        for link in (link for links in self.links.values() for link in links):
            keys[link.target].append(link.key)
        roots = {}
        for name, table in self.tables.items():
            key = tuple(table.get("key", ()))
            roots[name] = unfold(name, keys[name][0] if keys[name] and key not in keys[name] else key, self.links)
        declared: dict[Use, str] = {use: name for name, use in roots.items()}
        for root, top in roots.items():
            for _, use in top.walk():
                if use not in declared:
                    name = f"{use.role}_{use.table}" if use.role else f"{use.table}_for_{root}"
                    declared[use] = self.copy_table(use.table, name, use.role)
        for use, name in declared.items():
            self.tables[name] |= {"key": use.key, "joins": {declared[to]: link.columns for link, to in use.onward}}
            self.lookups[name] = [Lookup(path, other.table, declared[other]) for path, other in use.walk()]

    def reserve(self, name: str) -> str:
        """A name for a measure that no other has."""
        return _claim(_identifier(name), self._reserved)

    def add_aggregate(self, name: str, table: str, tree: exp.Expr, **about: Any) -> str:
        """`tree` is in DuckDB's dialect, and names the table of each column that isn't `table`'s own."""
        tree = tree.transform(
            lambda n: exp.Column(this=n.this) if isinstance(n, exp.Column) and n.table == table else n
        )
        sql = tree.sql("duckdb", normalize_functions="lower")
        checked = parse_expression(sql)
        if next(loose_columns(checked), None) or not checked.find(exp.AggFunc):
            raise Inexact("it isn't an aggregate")
        if any(isinstance(n, exp.AggFunc) and n.find_ancestor(exp.AggFunc) for n in checked.walk()):
            raise Inexact("it has an aggregate inside another")
        entry = {"owner": self.tables[table]["owner"], "table": table, "sql": sql, "decimals": _decimals(tree)}
        return self._add(name, entry, about)

    def add_formula(self, name: str, tree: exp.Expr, **about: Any) -> str:
        # A formula divides truly, so casts that are only there for that can go.
        while cast := next((node for node in tree.find_all(exp.Cast) if node.to.is_type("DOUBLE")), None):
            tree = tree.transform(lambda node, cast=cast: _bracketed(node.this) if node == cast else node)
        formula = tree.sql("duckdb", normalize_functions="lower")
        parse_formula(formula)
        return self._add(name, {"owner": self.team, "formula": formula, "decimals": _decimals(tree)}, about)

    def add_field(self, table: str, name: str, subject: str, tree: exp.Expr, **about: Any) -> None:
        sql = tree.sql("duckdb", normalize_functions="lower")
        if any(map(is_aggregate, parse_expression(sql).walk())):
            raise Inexact("it aggregates, and a dimension describes one row")
        self.fields[table].append(Field(name, subject, sql, about))

    def name_dimensions(self) -> None:
        """Fields of one name make one dimension, unless some table could reach two that have different subjects."""
        clashing = set()
        for lookups in self.lookups.values():
            subjects: dict[str, str] = {}
            reached = (each for lookup in lookups for each in self.fields[lookup.table])
            clashing |= {f.name for f in reached if subjects.setdefault(f.name, f.subject) != f.subject}
        names: dict[tuple[str, str], str] = {}
        taken = set(self._reserved)
        for table, each in ((name, each) for name in self.tables for each in self.fields[name]):
            is_taken = each.name in clashing or _identifier(each.name).casefold() in self._reserved
            meaning = (each.subject if is_taken else "", each.name)
            if meaning not in names:
                names[meaning] = _claim(_identifier("_".join(meaning)), taken)
                self.dimensions[names[meaning]] = {**each.about, "columns": {}}
            self.named[table, each.name] = names[meaning]
            self.dimensions[names[meaning]]["columns"][table] = each.sql

    def semantic(self) -> dict[str, Any]:
        """The content of semantic.yaml."""
        sections = ("calendar", "teams", "tables", "dimensions", "measures", "saved_queries")
        return {"version": 1, "name": self.name, **{key: getattr(self, key) for key in sections if getattr(self, key)}}

    def _add(self, name: str, entry: dict[str, Any], about: Mapping[str, Any]) -> str:
        """Add a measure. One whose name wasn't reserved is a formula's input, for which an equal one will serve."""
        entry |= about
        meaning = tuple(entry.get(key) for key in ("table", "sql", "formula", "fill", "over_time"))
        if not about.get("is_input"):
            self._parts.setdefault(meaning, name)
        elif (name_of_equal := self._parts.get(meaning)) in self.measures:
            return str(name_of_equal)
        else:
            name = self._parts[meaning] = self.reserve(name)
        self.measures[name] = {key: value for key, value in entry.items() if key != "is_input"}
        return name

    def _table_name(self, name: str) -> str:
        name = name if re.fullmatch(r"[^\W\d][\w -]{0,127}", name) else _identifier(name)
        return _claim(name, self._table_names)


def _identifier(name: str) -> str:
    words = re.sub(r"\W+", "_", name).strip("_")[:120]
    return words if re.match(r"[^\W\d]", words) else f"_{words}"


def _claim(name: str, taken: set[str]) -> str:
    """`name`, with a number after it if that is needed. SQL sees no letter case, so `taken` is in lower case."""
    candidates = chain([name], (f"{name}_{number}" for number in count(2)))
    name = next(candidate for candidate in candidates if candidate.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _bracketed(tree: exp.Expr) -> exp.Expr:
    return exp.Paren(this=tree) if isinstance(tree, exp.Binary) else tree


def _decimals(tree: exp.Expr) -> int:
    """Neither format says how to show a figure, and at no decimals a rate of 0.42 would read as 0."""
    if tree.find(exp.Div):
        return 4
    calls = list(tree.find_all(exp.AggFunc))
    is_count = (isinstance(c, exp.Count | exp.CountIf) or (isinstance(c, exp.Sum) and _is_whole(c.this)) for c in calls)
    return 0 if calls and all(is_count) else 2


def _is_whole(value: exp.Expr) -> bool:
    if isinstance(value, exp.Case):
        results = [*(when.args["true"] for when in value.args["ifs"]), value.args.get("default")]
        return all(map(_is_whole, filter(None, results)))
    return value.is_int
