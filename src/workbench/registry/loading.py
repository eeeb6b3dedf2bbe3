"""Reads `semantic.yaml` and finds the mistakes that its shape alone doesn't show."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from sqlglot import exp

from workbench import limits
from workbench.errors import RegistryError, WorkbenchError, unknown
from workbench.registry.calendar import GRAINS
from workbench.registry.document import Document, Place
from workbench.registry.expressions import column_key, is_aggregate, loose_columns
from workbench.registry.registry import Registry
from workbench.registry.spec import Semantic

Problems = Iterator[tuple[Place, str]]


def load_registry(folder: Path, document: Document | None = None) -> Registry:
    path = folder / "semantic.yaml"
    if not path.is_file():
        raise RegistryError(f"There is no semantic.yaml in {folder}. Start one with `workbench init`.")
    document = document or Document(path)
    registry = Registry(document.read(Semantic), folder)
    # Each stage relies on the ones before it having found nothing.
    stages = ((_teams, _tables, _dimensions, _measures, _saved_queries), (_expressions,), (_formula_cycles,))
    for stage in stages:
        if problems := [problem for check in stage for problem in check(registry)]:
            raise document.error(problems)
    return registry


def _known(place: Place, kind: str, names: Iterable[str], choices: Collection[str]) -> Problems:
    yield from (((*place, name), unknown(kind, name, choices)) for name in names if name not in choices)


def _teams(registry: Registry) -> Problems:
    for name, team in registry.teams.items():
        yield from _known(("teams", name, "overview"), "measure", team.overview, registry.measures)
        for user, filters in team.row_filters.items():
            yield from _known(("teams", name, "row_filters", user), "dimension", filters, registry.dimensions)


def _tables(registry: Registry) -> Problems:
    folded: dict[str, str] = {}
    for name, table in registry.tables.items():
        if (twin := folded.setdefault(name.casefold(), name)) != name:
            yield ("tables", name), f"{name!r} and {twin!r} are one name in SQL. Rename one."
        yield from _known(("tables", name, "owner"), "team", [table.owner], registry.teams)
        yield from _known(("tables", name, "joins"), "table", table.joins, registry.tables)
        for target, columns in table.joins.items():
            place, other = ("tables", name, "joins", target), registry.tables.get(target)
            if other and other.owner != table.owner:
                yield place, f"{target} belongs to {other.owner}. Teams' tables meet through dimensions, not joins."
            elif other and (not other.key or len(other.key) != len(columns)):
                yield place, f"A join needs one column for each in the `key` of {target}, which is {list(other.key)}."
    joins = {name: tuple(table.joins) for name, table in registry.tables.items()}
    yield from _cycles("tables", joins, limits.JOIN_HOPS, "Joins", "Declare a table once for each of its roles.")


def _dimensions(registry: Registry) -> Problems:
    for name, dimension in registry.dimensions.items():
        place = ("dimensions", name)
        if name in GRAINS or name in registry.measures:
            yield place, f"{name!r} already names a {'time grain' if name in GRAINS else 'measure'}. Rename it."
        yield from _known((*place, "columns"), "table", dimension.columns, registry.tables)
        others = [other for other in (*registry.dimensions, *GRAINS) if other != name] if dimension.scopes_by else []
        yield from _known((*place, "scopes_by"), "dimension or grain", dimension.scopes_by, others)


def _measures(registry: Registry) -> Problems:
    groups = {*registry.dimensions, *GRAINS}
    for name, measure in registry.measures.items():
        place = ("measures", name)
        if name in GRAINS:
            yield place, f"{name!r} already names a time grain. Rename it."
        yield from _known((*place, "owner"), "team", [measure.owner], registry.teams)
        yield from _known((*place, "table"), "table", filter(None, [measure.table]), registry.tables)
        yield from _known((*place, "objects"), "table", measure.objects or (), registry.tables)
        yield from _known((*place, "answers", "teams"), "team", measure.answers.teams or (), registry.teams)
        yield from _known((*place, "answers", "by"), "dimension or grain", measure.answers.by or (), groups)
        if measure.formula and (measure.sql or measure.table or measure.over_time):
            yield (*place, "formula"), "A formula takes no `table`, `sql` or `over_time`: its inputs have them."
        if bool(measure.sql) != bool(measure.table):
            yield place, "`table` and `sql` go together. Give both, or a `formula`."
        for key, names in (("table", [measure.table]), ("objects", measure.objects or ())):
            for other in names:
                if other and (table := registry.tables.get(other)) and table.owner != measure.owner:
                    yield (*place, key), f"{other} belongs to {table.owner}. Use a `formula` of that team's measures."
        if measure.over_time and (table := registry.tables.get(measure.table or "")):
            dated = table.time and column_key(table.time.column) in map(column_key, table.key)
            if not dated:
                yield (*place, "over_time"), f"A snapshot needs {measure.table} to have `time`, and a `key` with it."


def _saved_queries(registry: Registry) -> Problems:
    for name, saved in registry.saved_queries.items():
        place = ("saved_queries", name)
        named = [term.lstrip("-").partition(".")[0] for term in (*saved.measures, *saved.having)]
        yield from _known((*place, "owner"), "team", [saved.owner], registry.teams)
        yield from _known((*place, "measures"), "measure", filter(str.isidentifier, named), registry.measures)
        yield from _known((*place, "by"), "dimension or grain", saved.by, {*registry.dimensions, *GRAINS})
        yield from _known((*place, "where"), "dimension", saved.where, registry.dimensions)


def _expressions(registry: Registry) -> Problems:
    def attempt(place: Place, check: Callable[..., None], *names: str) -> Problems:
        try:
            check(registry, *names)
        except WorkbenchError as error:
            yield place, str(error)

    for name, dimension in registry.dimensions.items():
        for table in dimension.columns:
            yield from attempt(("dimensions", name, "columns", table), _dimension_sql, name, table)
    for name, measure in registry.measures.items():
        if measure.formula:
            yield from attempt(("measures", name, "formula"), _formula, name)
        elif measure.table:
            yield from attempt(("measures", name, "sql"), _measure_sql, name, measure.table)


def _dimension_sql(registry: Registry, name: str, table: str) -> None:
    tree = registry.expression(name, table)
    if any(map(is_aggregate, tree.walk())):
        raise RegistryError("A dimension describes one row, so it can't aggregate.")
    _own_tables(registry, tree, table)


def _measure_sql(registry: Registry, name: str, table: str) -> None:
    tree = registry.definition(name)
    if loose := next(loose_columns(tree), None):
        raise RegistryError(f"{loose.name} must be inside an aggregate, as in sum({loose.sql('duckdb')}).")
    if not tree.find(exp.AggFunc, exp.Anonymous):
        raise RegistryError("A measure's `sql` needs an aggregate, such as count(*).")
    _own_tables(registry, tree, table)


def _own_tables(registry: Registry, tree: exp.Expr, table: str) -> None:
    for column in tree.find_all(exp.Column):
        other = registry.table_of(column, table)
        if column.db or not registry.path_to_table(table, other):
            raise RegistryError(f"{unknown('table', other, registry.lookups(table))} SQL reads only joined tables.")


def _formula(registry: Registry, name: str) -> None:
    for other in registry.inputs(name):
        if other.partition(".")[0] in registry.measures and "." in other:
            raise RegistryError(f"A suffix such as {other} belongs in a query, which says what the periods are.")
        if other not in registry.measures:
            raise RegistryError(unknown("measure", other, registry.measures))


def _formula_cycles(registry: Registry) -> Problems:
    inputs = {name: registry.inputs(name) for name in registry.measures}
    return _cycles("measures", inputs, limits.FORMULA_DEPTH, "Formulas", "Define one of them from a table.")


def _cycles(section: str, graph: Mapping[str, tuple[str, ...]], limit: int, kind: str, fix: str) -> Problems:
    depths: dict[str, int] = {}
    try:
        for name in TopologicalSorter(graph).static_order():
            depths[name] = max((depths[other] + 1 for other in graph.get(name, ())), default=0)
            if depths[name] == limit + 1:
                yield (section, name), f"{kind} nest deeper than the limit of {limit}."
    except CycleError as error:
        cycle = error.args[1][::-1]
        yield (section, cycle[0]), f"{kind} form a cycle: {' -> '.join(cycle)}. {fix}"
