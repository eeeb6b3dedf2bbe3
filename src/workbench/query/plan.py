"""Turns a Query into one request for each owner's table and window. Access is settled before anything is read."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from workbench.errors import AccessDenied, QueryError, WorkbenchError, unknown
from workbench.present.figures import format_value, join_words
from workbench.query.cuts import with_cut
from workbench.query.owner import Request, as_text
from workbench.query.ownership import Routing
from workbench.query.query import Filter, Query
from workbench.query.scopes import Scope, read_scope, scope_tables
from workbench.query.teams import Teams
from workbench.query.terms import Term, parse_term
from workbench.query.values import Values
from workbench.query.windows import Window, row_window, total_window
from workbench.registry import GRAINS, Registry


@dataclass(frozen=True, eq=False)
class Part:
    """One request to one owner. Its leaves share their owner, route and specialist."""

    leaves: tuple[Routing, ...]
    window: Window
    request: Request


@dataclass(frozen=True)
class Plan:
    query: Query
    # The result's columns of figures, and then those that only `having` or `order_by` needs.
    shown: tuple[Term, ...]
    terms: Mapping[str, Term]
    routings: Mapping[str, Routing]
    # For each window's name, the window of the rows and that of the total.
    windows: Mapping[str, tuple[Window, Window | None]]
    parts: tuple[Part, ...]
    row_filters: tuple[Filter, ...]
    scopes: Mapping[str, Scope]
    # The delegated measures whose owners want a person to approve each request.
    to_approve: tuple[str, ...]
    is_partial: bool = False
    # The teams whose shared tables the asker's login turned out not to be granted.
    refused_by: tuple[str, ...] = ()
    withheld: Mapping[str, WorkbenchError] = field(default_factory=dict)

    @property
    def specialists(self) -> dict[str, tuple[str, ...]]:
        """The teams whose specialists compute this, each with the measures that the asker knows it is asked for."""
        asked: dict[str, dict[str, None]] = defaultdict(dict)
        for part in self.parts:
            for leaf in part.leaves:
                asked[leaf.specialist][leaf.shown_as] = None
        return {team: tuple(names) for team, names in asked.items()}


def make_plan(teams: Teams, values: Values, query: Query) -> Plan:
    registry = teams.registry
    shown, terms = read_terms(registry, query)
    names = {named.window for term in terms.values() for named in term.references.values()} | {"now"}
    windows = {n: (row_window(n, query, registry.calendar), total_window(n, query, registry.calendar)) for n in names}
    reads: dict[str, dict[Window, None]] = defaultdict(dict)
    for named in (named for term in terms.values() for named in term.references.values()):
        reads[named.measure] |= dict.fromkeys(filter(None, (windows["now"][0], *windows[named.window])))

    asked = groups_of(query)
    row_filters = _row_filters(teams, reads, asked)
    groups = asked.union(kept.dimension for kept in row_filters)
    dated = groups | {"year"} if query.start or query.end else groups
    routings = {name: teams.ownership.route(name, dated) for name in reads}
    for name, routing in routings.items():
        with _about(name):
            admit_measure(teams, routing, asked, row_filters, reads[name])

    tables = {registry.measures[leaf.measure].table or "" for routing in routings.values() for leaf in routing.leaves}
    query = replace(query, where=_resolve(teams, values, query, row_filters, tables))
    batches: dict[tuple[Window, tuple[str, ...], object], dict[Routing, None]] = defaultdict(dict)
    scopes: dict[str, Scope] = {}
    every_window = [window for pair in windows.values() for window in pair if window]
    for name, routing in routings.items():
        for leaf in routing.leaves:
            scoped = teams.ownership.scoped(leaf.measure, asked)
            for dimension in set(scoped).difference(scopes):
                scopes[dimension] = read_scope(teams, dimension, query, row_filters, every_window)
            for window in reads[name]:
                batches[window, scoped, batch_key(teams, leaf)][leaf] = None
    parts = tuple(_part(query, row_filters, scopes, tuple(leaves), *key[:2]) for key, leaves in batches.items())
    if any(len({batch_key(teams, leaf) for leaf in routing.leaves}) > 1 for routing in routings.values()):
        parts = tuple(replace(part, request=replace(part.request, wants_span=True)) for part in parts)

    if len(parts) == 1 and not teams.is_remote(parts[0].leaves[0].owner) and not parts[0].leaves[0].behind:
        parts = (replace(parts[0], request=with_cut(registry, query, parts[0].request)),)

    delegated = (leaf for routing in routings.values() for leaf in routing.leaves if leaf.route == "delegate")
    to_approve = tuple(dict.fromkeys(leaf.shown_as for leaf in delegated if _is_marked(teams, leaf)))
    return Plan(query, shown, terms, routings, windows, parts, row_filters, scopes, to_approve)


def read_terms(registry: Registry, query: Query) -> tuple[tuple[Term, ...], dict[str, Term]]:
    shown = tuple(parse_term(text, registry) for text in query.measures)
    terms = {term.name: term for term in shown}
    if len(terms) < len(shown) or not terms.keys().isdisjoint(query.by):
        raise QueryError("Two columns would have one name. Give each formula a name of its own.")
    for name in query.by:
        if name not in registry.dimensions and name not in GRAINS:
            raise QueryError(unknown("dimension", name, [*registry.dimensions, *GRAINS]))
    for name in query.where:
        if name in GRAINS:
            raise QueryError(f"`where` can't take {name!r}. Choose dates with `start` and `end`.")
        if name not in registry.dimensions:
            raise QueryError(unknown("dimension", name, registry.dimensions))
    sorted_by = [name for name in (name.removeprefix("-") for name in query.order_by) if name not in query.by]
    for name in (*query.having, *sorted_by):
        if name in sorted_by and (name in registry.dimensions or name in GRAINS):
            raise QueryError(f"To sort by {name}, add it to `by`.")
        if name not in terms:
            terms[name] = parse_term(name, registry)
    return shown, terms


def groups_of(query: Query) -> frozenset[str]:
    return frozenset((*query.by, *query.where))


def batch_key(teams: Teams, leaf: Routing) -> tuple[object, ...]:
    """Leaves with the same key go to their owner in one request."""
    is_remote = leaf.route == "delegate" and teams.is_remote(leaf.owner)
    return leaf.owner, leaf.route, leaf.behind, None if is_remote else teams.registry.measures[leaf.measure].table


def admit_measure(
    teams: Teams, routing: Routing, groups: frozenset[str], row_filters: Sequence[Filter], windows: Collection[Window]
) -> None:
    """Admit each leaf of a measure, on the asker's side. An error about an input names the measure too."""
    for leaf in routing.leaves:
        asked = teams.ownership.asked_of(leaf.measure, groups)
        try:
            _check_held(teams, leaf, asked)
            admit(teams, leaf, asked, row_filters, windows)
        except WorkbenchError as error:
            if leaf.shown_as != routing.measure:
                error.args = (f"{routing.measure} needs {leaf.shown_as}, and {error}",)
            raise


def _check_held(teams: Teams, leaf: Routing, groups: frozenset[str]) -> None:
    """An owner can't allow a dimension that it doesn't have.

    This goes by teams, which `wb.dimensions` lists, and never by a private table or input. An owner on another host
    keeps even that to itself.
    """
    registry, name = teams.registry, leaf.shown_as
    owner = registry.measures[name].owner
    for dimension in sorted(groups.difference(GRAINS)) if leaf.route == "delegate" else ():
        is_held = any(registry.tables[table].owner == owner for table in registry.dimensions[dimension].columns)
        if not (is_held or teams.is_remote(owner) or teams.answers.allows(name, [dimension])):
            raise QueryError(f"{name} can't be split or filtered by {dimension}: {owner}'s data has no {dimension}.")


def admit(
    teams: Teams, leaf: Routing, groups: frozenset[str], row_filters: Sequence[Filter], windows: Iterable[Window]
) -> None:
    """Refuse a leaf that the asker may not have like this, and then one that has no meaning like this."""
    registry, name = teams.registry, leaf.shown_as
    table = registry.measures[leaf.measure].table
    grain = registry.grain(table) if table else None
    if leaf.route == "delegate":
        # An owner doesn't judge its own row filters, but another team's reach it as filters like any other.
        judged = groups.union(kept.dimension for kept in row_filters if kept.team != leaf.owner)
        # Whether dates cut a period depends on the table's grain. If the table is elsewhere, its owner judges that.
        for window in windows if table else [Window(None, None)]:
            teams.answers.judge(name, judged, window.start, window.end, grain)
    if not table:
        return
    for kept in row_filters:
        if not registry.reaches(table, kept.dimension):
            raise AccessDenied(
                f"{teams.asker.user} is limited by {kept.dimension}, and {name} can't be filtered that way. "
                "Ask for it on its own, or ask the team that set the limit."
            )
    for dimension in sorted(groups.difference(GRAINS)):
        if not registry.reaches(table, dimension):
            raise QueryError(f"{name} can't be split or filtered by {dimension}: its data has no {dimension}.")
    grains = sorted(groups.intersection(GRAINS))
    if grain is None and (grains or any(window.start or window.end for window in windows)):
        raise QueryError(f"{name} has no dates, so it can't be split or filtered by time. Give its table a `time`.")
    for finer in (other for other in grains if registry.calendar.is_finer(other, str(grain))):
        raise QueryError(f"{name} is kept by {grain}, so it has no figures by {finer}. Ask by {grain} or longer.")


def _is_marked(teams: Teams, leaf: Routing) -> bool:
    if teams.answers.needs_approval(leaf.shown_as):
        return True
    return teams.is_remote(leaf.owner) and teams.remote(leaf.owner).needs_approval(leaf.measure)


@contextmanager
def _about(measure: str) -> Iterator[None]:
    try:
        yield
    except WorkbenchError as error:
        error.measures = (measure,)
        raise


def _row_filters(teams: Teams, measures: Iterable[str], groups: frozenset[str]) -> tuple[Filter, ...]:
    """The filters of every team whose rows the query reads. Each applies to the whole query."""
    filters: dict[Filter, None] = {}
    for name in measures:
        with _about(name):
            for leaf in teams.ownership.route(name, groups).leaves:
                filters |= dict.fromkeys(teams.owner(leaf).row_filters())
                for dimension in teams.ownership.scoped(leaf.measure, groups):
                    for table in scope_tables(teams, dimension):
                        filters |= dict.fromkeys(teams.access.row_filters(teams.registry.tables[table].owner))
    return tuple(filters)


def _resolve(
    teams: Teams, values: Values, query: Query, row_filters: Sequence[Filter], tables: set[str]
) -> dict[str, Filter]:
    resolved = {name: values.resolve(kept, tables) for name, kept in query.where.items()}
    where = {name: kept for name, (kept, _) in resolved.items()}
    for dimension in dict.fromkeys(kept.dimension for kept in row_filters):
        first, *others = [kept for kept in (*row_filters, where.get(dimension)) if kept and kept.dimension == dimension]
        left = [v for v in first.values if all(_has(kept, v) != kept.exclude for kept in others)]
        if not left and all(kept.values or kept.team for kept in (first, *others)):
            allowed = join_words(map(format_value, first.values)) or "no rows"
            raise AccessDenied(f"{teams.asker.user} is limited to {allowed}, and this {dimension} lies outside that.")
    for _, problem in resolved.values():
        if problem:
            raise problem
    for name, kept in where.items() if row_filters else ():
        if values.lies_outside(kept, tuple(row_filters)):
            allowed = join_words(format_value(value) for limit in row_filters for value in limit.values)
            raise AccessDenied(f"{teams.asker.user} is limited to {allowed}, and this {name} lies outside that.")
    return where


def _has(kept: Filter, value: object) -> bool:
    return (
        None in kept.values if value is None else as_text(value) in (as_text(v) for v in kept.values if v is not None)
    )


def _part(
    query: Query,
    row_filters: tuple[Filter, ...],
    scopes: Mapping[str, Scope],
    leaves: tuple[Routing, ...],
    window: Window,
    scoped: tuple[str, ...],
) -> Part:
    request = Request(
        tuple(leaf.measure for leaf in leaves),
        query.by if window.is_grouped else (),
        tuple(kept for name, kept in query.where.items() if name not in scoped) + row_filters,
        window.start,
        window.end,
        tuple(cells for name in scoped if (cells := scopes[name].cells)),
        tuple(labels for name in scoped if (labels := scopes[name].labels) and window.is_grouped),
        window.periods,
    )
    return Part(leaves, window, request)
