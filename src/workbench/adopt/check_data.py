"""Compares the registry with the tables as they now are."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from sqlglot import exp

from workbench.adopt.findings import Problem
from workbench.catalogs import Catalog, Statement
from workbench.errors import WorkbenchError
from workbench.query import Engine
from workbench.query.approval import ApprovalNeeded, require_approval, too_costly
from workbench.query.source import Source
from workbench.registry.expressions import column_key


def problems_of(place: str, attempt: Callable[[], object]) -> list[Problem]:
    """The failure of an attempt, or the warnings that it yields."""
    try:
        outcome = attempt()
        return [Problem("warning", place, message) for message in outcome] if isinstance(outcome, Iterator) else []
    except ApprovalNeeded as error:
        return [Problem("warning", place, f"This wasn't checked. {error}")]
    except WorkbenchError as error:
        return [Problem("error", place, str(error))]


def check_table(engine: Engine, table: str) -> Iterator[Problem]:
    """A table's faults. Of another team's table, only those of the shared columns."""
    registry, teams, place = engine.registry, engine.teams, f"tables.{table}"
    owner = registry.tables[table].owner

    def attempt(place: str, check: Callable[..., Iterator[str] | None], *names: str) -> list[Problem]:
        def discreetly() -> Iterator[str]:
            with teams.discreetly(owner):
                yield from check(engine, teams.reader_of(table).catalog, table, *names) or ()

        return problems_of(place, discreetly)

    found = attempt(place, _readable)
    yield from found
    if any(problem.level == "error" for problem in found):
        return
    for column in registry.column_uses[table]:
        if teams.access.sees_column(table, column):
            yield from attempt(place, _column, column)
    if not teams.access.owns(table):
        return
    yield from attempt(f"{place}.key", _key)
    yield from attempt(f"{place}.time", _dates)
    for target in registry.tables[table].joins:
        yield from attempt(f"{place}.joins.{target}", _join, target)
    for name, measure in registry.measures.items():
        if measure.table == table:
            yield from attempt(f"measures.{name}", _measure, name)
    for dimension in registry.dimensions:
        yield from problems_of(place, partial(registry.path_to_dimension, table, dimension))


def check_agents(engines: Sequence[Engine], readers: Mapping[str, Engine]) -> Iterator[Problem]:
    """Try each way by which a team reaches another: its agent, and its shared tables in a warehouse."""
    for engine in engines:
        teams, connections = engine.teams, engine.project.connections
        for team in filter(teams.is_remote, engine.registry.teams):
            yield from problems_of(f"connections.{team}.agent", partial(_greet, engine, team))
        for table, entry in engine.registry.tables.items():
            is_afar = connections.warehouse(entry.owner) or connections.warehouse(engine.asker.team)
            if is_afar and readers.get(table) is not engine and teams.access.sees_whole(table):
                # A team that can't read shared tables still gets its figures from their owner.
                failures = (p for p in check_table(engine, table) if p.level == "error")
                yield from (Problem("warning", f"connections.{engine.asker.team}", p.message) for p in failures)


def _greet(engine: Engine, team: str) -> None:
    engine.teams.remote(team).row_filters()


def _run(engine: Engine, catalog: Catalog, statement: Statement) -> tuple[Any, ...]:
    limit = engine.project.connections.approve_above_bytes
    if limit is not None and (billed := catalog.estimate(statement, {})) > limit:
        require_approval(too_costly(billed, limit))
    return next(iter(catalog.run(statement, {}).rows), ())


def _readable(engine: Engine, catalog: Catalog, table: str) -> Iterator[str]:
    catalog.columns(table)
    yield from catalog.notes(table)


def _column(engine: Engine, catalog: Catalog, table: str, key: str) -> None:
    source = Source(engine.registry, catalog, table)
    source.column((table,), _as_written(engine, table, key))


def _as_written(engine: Engine, table: str, key: str) -> str:
    """A column's name as the registry spells it, so that one missing column is one message."""
    registry, entry = engine.registry, engine.registry.tables[table]
    names = [*entry.key, *([entry.time.column] if entry.time else []), *(c for cs in entry.joins.values() for c in cs)]
    names += [c.name for measure in registry.measures for home, c in registry.columns_read(measure) if home == table]
    trees = (registry.expression(name, table) for name, d in registry.dimensions.items() if table in d.columns)
    names += [column.name for tree in trees for column in tree.find_all(exp.Column)]
    return next((name for name in names if column_key(name) == key), key)


def _key(engine: Engine, catalog: Catalog, table: str) -> None:
    # A missing column has been reported.
    if all(column_key(name) in catalog.columns(table) for name in engine.registry.tables[table].key):
        catalog.check_key(table, whole=True)


def _dates(engine: Engine, catalog: Catalog, table: str) -> Iterator[str]:
    source, time = Source(engine.registry, catalog, table), engine.registry.tables[table].time
    days = [source.day()] if time else []
    counts = [exp.Count(this=counted) for counted in (exp.Star(), *days)]
    rows, *dated = _run(engine, catalog, source.prepare(source.select(*counts)).statement)
    if not rows:
        yield f"{table} has no rows."
    if time and dated[0] < rows:
        yield f"{rows - dated[0]:,} of the {rows:,} rows of {table} have no {time.column}, so no period has them."


def _join(engine: Engine, catalog: Catalog, table: str, target: str) -> Iterator[str]:
    registry, source = engine.registry, Source(engine.registry, catalog, table)
    names = registry.tables[table].joins[target]
    ours = [source.column((table,), name) for name in names]
    theirs = source.column((table, target), registry.tables[target].key[0])
    is_lost = exp.and_(theirs.is_(exp.Null()), *(column.is_(exp.Null()).not_() for column in ours))
    lost = exp.case().when(is_lost, exp.cast(ours[0], "TEXT"))
    select = source.select(exp.Count(this=exp.Star()), exp.Count(this=lost), exp.Min(this=lost.copy()))
    rows, unmatched, example = _run(engine, catalog, source.prepare(select).statement)
    if unmatched:
        yield (
            f"{unmatched:,} of the {rows:,} rows of {table} have no match in {target}, such as {names[0]} = "
            f"{example[:60]}. They count under an empty value of each dimension of {target}."
        )


def _measure(engine: Engine, catalog: Catalog, table: str, name: str) -> Iterator[str]:
    source = Source(engine.registry, catalog, table)
    figure = source.bind(engine.registry.definition(name))
    if catalog.dialect != "duckdb":
        # A warehouse checks the SQL and bills nothing.
        source.conditions.append(exp.false())
    _run(engine, catalog, source.prepare(source.select(figure)).statement)
    entry = engine.registry.measures[name]
    if entry.objects and not entry.published_formula:
        yield f"{name} lists `objects` without `published_formula: true`, so it shares nothing."
