"""What a project has, as frames: measures, dimensions, tables and routes."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from workbench.errors import WorkbenchError
from workbench.present.listing import Listing
from workbench.query.engine import Engine
from workbench.query.owner import Span
from workbench.query.ownership import Routing, farthest
from workbench.query.plan import admit_measure, groups_of, read_terms
from workbench.query.query import Query
from workbench.query.tables import visible_columns
from workbench.query.windows import Window


def measures(engine: Engine) -> pd.DataFrame:
    rows = []
    for name, measure in engine.registry.measures.items():
        routing = engine.teams.ownership.route(name)
        is_known = measure.published_formula or measure.owner == engine.asker.team
        spans = [_span(engine, engine.registry.measures[leaf.measure].table, leaf) for leaf in routing.leaves]
        known = [span for span in spans if span]
        rows.append(
            {
                "measure": name,
                "label": engine.registry.label(name),
                "unit": measure.unit,
                "owner": measure.owner,
                "route": routing.route,
                "allowed": _refusal(engine, routing, Query((name,))) is None,
                **_dates((min(a for a, _ in known), max(b for _, b in known)) if known else None),
                "definition": (measure.formula or measure.sql or "") if is_known else "",
                "description": measure.description,
            }
        )
    return Listing(rows)


def dimensions(engine: Engine) -> pd.DataFrame:
    registry, access = engine.registry, engine.teams.access
    return Listing(
        {
            "dimension": name,
            "label": registry.label(name),
            "owner": ", ".join(dict.fromkeys(registry.tables[table].owner for table in dimension.columns)),
            "allowed": engine.values.may_see(name),
            "tables": ", ".join(filter(access.sees_table, dimension.columns)),
            "scopes_by": ", ".join(dimension.scopes_by),
            "description": dimension.description,
        }
        for name, dimension in registry.dimensions.items()
    )


def tables(engine: Engine) -> pd.DataFrame:
    registry, access = engine.registry, engine.teams.access
    rows = []
    for name in filter(access.sees_table, registry.tables):
        try:
            columns = ", ".join(visible_columns(engine.teams, name))
        except WorkbenchError as error:
            columns = f"Can't be read: {error}"
        rows.append(
            {
                "table": name,
                "owner": registry.tables[name].owner,
                "route": "local" if access.owns(name) else "federated",
                "grain": registry.grain(name),
                **_dates(_span(engine, name)),
                "columns": columns,
            }
        )
    return Listing(rows)


def explain(engine: Engine, query: Query | None, unknown_measures: tuple[str, ...] = ()) -> pd.DataFrame:
    """Each measure's route and the reason for it, followed by those of the inputs that the asker may know of."""
    rows: dict[str, tuple[str, str, str, bool, str]] = {}
    if query:
        groups = groups_of(query) | ({"year"} if query.start or query.end else set())
        _, terms = read_terms(engine.registry, query)
        routings = {m: engine.teams.ownership.route(m, groups) for term in terms.values() for m in term.measures}
        for name, term in terms.items():
            if term.formula:
                route = farthest(routings[measure].route for measure in term.measures)
                is_allowed = not any(_refusal(engine, routings[measure], query) for measure in term.measures)
                home = engine.asker.team
                rows[name] = (home, route, home, is_allowed, f"it is your formula of {', '.join(term.measures)}")
            for measure in term.measures:
                for shown, routing in _with_inputs(measure if term.formula else name, routings[measure], set(rows)):
                    refusal = _refusal(engine, routing, query)
                    rows[shown] = (
                        routing.owner,
                        routing.route,
                        routing.specialist,
                        not refusal,
                        refusal or routing.reason,
                    )
    rows |= dict.fromkeys(unknown_measures, ("", "cannot", "", False, "no team publishes it"))
    columns = ["measure", "owner", "route", "specialist", "allowed", "reason"]
    return Listing([(name, *row) for name, row in rows.items()], columns=columns)


def _with_inputs(name: str, routing: Routing, seen: set[str]) -> Iterator[tuple[str, Routing]]:
    if name not in seen and not routing.behind:
        seen.add(name)
        yield name, routing
        for other, inner in routing.inputs.items():
            yield from _with_inputs(other, inner, seen)


def _refusal(engine: Engine, routing: Routing, query: Query) -> str | None:
    teams = engine.teams
    row_filters = [kept for leaf in routing.leaves for kept in teams.access.row_filters(leaf.owner)]
    try:
        admit_measure(teams, routing, groups_of(query), row_filters, [Window(query.start, query.end)])
    except WorkbenchError as error:
        return str(error)
    return None


def _span(engine: Engine, table: str | None, leaf: Routing | None = None) -> Span | None:
    """A table's dates, unless it is behind a rule that doesn't let the asker see figures by time."""
    teams = engine.teams
    is_delegated = leaf and leaf.route == "delegate"
    if not table or (leaf and is_delegated and (teams.is_remote(leaf.owner) or not _by_time(engine, leaf, table))):
        return None
    try:
        return teams.reader_of(table).span(table)
    except WorkbenchError:
        return None


def _by_time(engine: Engine, leaf: Routing, table: str) -> bool:
    return engine.teams.answers.allows(leaf.shown_as, [engine.registry.grain(table) or "day"])


def _dates(span: Span | None) -> dict[str, Any]:
    return {"first_day": span and span[0], "last_day": span and span[1]}
