"""An answer's figures period by period, so that a later change in a plain total can be traced to its week."""

import math
from typing import Any

from workbench.catalogs.local import LocalCatalog
from workbench.errors import AccessDenied, QueryError, WorkbenchError
from workbench.query import Engine, Query, Result
from workbench.query.ownership import Routing
from workbench.query.plan import groups_of, read_terms
from workbench.query.scopes import scope_tables

# Finest first. A table kept by month, or an owner's `answers`, may allow only a later one.
_GRAINS = ("week", "month", "quarter", "year")


def by_period(engine: Engine, result: Result) -> Result | None:
    """An ordinary query with the asker's rights, of just the measures that cost nothing and need no approval."""
    asked = result.query
    shown, _ = read_terms(engine.registry, asked)
    try:
        groups = groups_of(asked) | {"week"}
        named = dict.fromkeys(measure for term in shown for measure in term.measures)
        measures = tuple(name for name in named if _may_repeat(engine, name, groups))
        for grain in _GRAINS if measures else ():
            if _has_every(result, grain):
                return None
            try:
                found = engine.run(Query(measures, (grain,), asked.where, asked.start, asked.end))
            except (AccessDenied, QueryError):
                continue
            # The data may have changed in between, and then these aren't the answer's figures.
            is_same = all(is_equal(figure, result.total.get(name, figure)) for name, figure in found.total.items())
            return found if is_same and set(found.row_filters) == set(result.row_filters) else None
    except WorkbenchError:
        # The answer stands without it, and a diff says that its periods weren't recorded.
        return None
    return None


def is_equal(a: Any, b: Any) -> bool:
    """Equal, but for the last bits of a float, which depend on the order in which an engine adds."""
    if isinstance(a, float) and isinstance(b, float):
        return math.isclose(a, b, rel_tol=1e-12, abs_tol=1e-12) or (math.isnan(a) and math.isnan(b))
    return bool(a == b)


def _has_every(result: Result, grain: str) -> bool:
    query = result.query
    return not query.having and query.limit is None and (grain in query.by or "day" in query.by)


def _may_repeat(engine: Engine, measure: str, groups: frozenset[str]) -> bool:
    return all(
        _is_dated_and_free(engine, leaf, groups) for leaf in engine.teams.ownership.route(measure, groups).leaves
    )


def _is_dated_and_free(engine: Engine, leaf: Routing, groups: frozenset[str]) -> bool:
    teams, table = engine.teams, engine.registry.measures[leaf.measure].table
    if (table and not engine.registry.grain(table)) or (
        leaf.route == "delegate" and teams.answers.needs_approval(leaf.shown_as)
    ):
        return False
    scoped = teams.ownership.scoped(leaf.measure, groups)
    readers = [teams.reader_of(other) for dimension in scoped for other in scope_tables(teams, dimension)]
    if leaf.route == "delegate" and teams.is_remote(leaf.owner):
        owner = teams.remote(leaf.owner)
        if owner.needs_approval(leaf.measure) or not owner.is_free():
            return False
    else:
        readers.append(teams.reader(leaf.owner, federated=leaf.route == "federated"))
    # A warehouse bills by bytes or by time, so an estimate of no bytes doesn't make a statement free.
    return all(isinstance(reader.catalog, LocalCatalog) for reader in readers)
