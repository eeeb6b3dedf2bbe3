"""The owner's side of a delegated request that comes from another host, where nothing in it can be trusted."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from datetime import date

from workbench import limits
from workbench.errors import AccessDenied, QueryError, WorkbenchError, unknown
from workbench.query.approval import ApprovalNeeded
from workbench.query.combine import gather
from workbench.query.engine import Engine
from workbench.query.owner import Listing, Reply, Request, Series, Span
from workbench.query.ownership import Routing
from workbench.query.plan import Part, admit, batch_key
from workbench.query.query import Filter, as_day
from workbench.query.sheet import Figures, Gathered, Sheet
from workbench.query.teams import Teams
from workbench.query.terms import has_share
from workbench.query.values import Values
from workbench.query.windows import Window
from workbench.registry import GRAINS


class HeldValues(Values):
    """The values in just some of the tables, since an owner's host seldom has the files of the other teams."""

    def __init__(self, teams: Teams, tables: Collection[str]) -> None:
        super().__init__(teams)
        self._held = tables

    def among(self, dimension: str, among: Sequence[str] | None) -> list[Listing]:
        return [listing if among is None else lookup(among) for lookup, listing in self._read(dimension, (), None)]

    def _where_to_look(self, dimension: str) -> tuple[list[str], list[str]]:
        tables, _ = super()._where_to_look(dimension)
        return [table for table in tables if table in self._held], []


class Delegated:
    """`team` as an owner for the engine's asker. Every request passes the same rules as a local one."""

    def __init__(self, engine: Engine, team: str) -> None:
        self._engine, self._team = engine, team
        self._teams, self._registry = engine.teams, engine.registry
        self._values = HeldValues(engine.teams, {n for n, t in self._registry.tables.items() if t.owner == team})
        self._owned = [name for name, measure in self._registry.measures.items() if measure.owner == team]

    def row_filters(self) -> tuple[Filter, ...]:
        return self._teams.access.row_filters(self._team)

    def to_approve(self) -> tuple[str, ...]:
        return tuple(filter(self._teams.answers.needs_approval, self._owned))

    def values(self, dimension: str, among: Sequence[str] | None = None) -> Listing:
        if among is not None and len(among) > 2 * limits.LIST_VALUES:
            raise QueryError(f"More than the limit of {limits.LIST_VALUES:,} values were looked up.")
        listings = self._values.among(dimension, among) if dimension in self._registry.dimensions else []
        values = tuple(dict.fromkeys(value for listing in listings for value in listing.values))
        return Listing(values, all(listing.whole for listing in listings), any(listing.lags for listing in listings))

    def estimate(self, request: Request) -> int:
        return self._billed(self._parts(request, self._routings(request)))

    def figures(self, request: Request, approved_by: str | None = None) -> Reply:
        routings = self._routings(request)
        parts = self._parts(request, routings)
        if not approved_by:
            self._check_unmarked(request, parts)
        replies: dict[Part, Reply] = {}
        for part, outcome in self._engine.fetch(parts).items():
            if isinstance(outcome, WorkbenchError):
                raise outcome
            replies[part] = outcome
        gathered = gather(replies)
        return Reply(
            {name: self._series(routing, gathered, request, parts[0].window) for name, routing in routings.items()},
            tuple(ran for reply in replies.values() for ran in reply.evidence),
            tuple(note for reply in replies.values() for note in reply.notes),
        )

    def _routings(self, request: Request) -> dict[str, Routing]:
        for name in set(request.measures).difference(self._owned):
            raise QueryError(unknown(f"measure of {self._team}", name, self._owned))
        for name in request.groups.difference(self._registry.dimensions, GRAINS):
            raise QueryError(unknown("dimension", name, self._registry.dimensions))
        if not _is_well_formed(request):
            raise QueryError("The request is malformed, or past a limit.")
        return {name: self._teams.ownership.delegate(name, request.groups, "it was asked") for name in request.measures}

    def _parts(self, request: Request, routings: dict[str, Routing]) -> list[Part]:
        leaves = [leaf for routing in routings.values() for leaf in routing.leaves]
        row_filters = tuple(dict.fromkeys(kept for leaf in leaves for kept in self._teams.owner(leaf).row_filters()))
        window = Window(as_day("start", request.start), as_day("end", request.end), request.periods)
        batches: dict[object, list[Routing]] = defaultdict(list)
        for leaf in leaves:
            asked = self._unscoped(request, leaf)
            asked = replace(asked, where=tuple(kept for kept in asked.where if kept not in row_filters))
            admit(self._teams, leaf, asked.groups, row_filters, [window])
            batches[batch_key(self._teams, leaf)].append(leaf)
        if not set(row_filters).issubset(request.where):
            # The caller's other figures would cover other rows than these.
            raise AccessDenied(f"{self._team} limits {self._engine.asker.user} to some rows, and the request doesn't.")
        return [
            Part(tuple(batch), window, replace(self._unscoped(request, batch[0]), measures=measures))
            for batch in batches.values()
            for measures in [tuple(dict.fromkeys(leaf.measure for leaf in batch))]
        ]

    def _unscoped(self, request: Request, leaf: Routing) -> Request:
        """The caller can't see that a private table has a scoped dimension itself, and then no cells stand for it."""
        registry, table = self._registry, self._registry.measures[leaf.measure].table

        def has(dimension: str) -> bool:
            return bool(table and dimension in registry.dimensions and registry.reaches(table, dimension))

        direct = tuple(
            cells.stands_for for cells in request.cells if cells.stands_for and has(cells.stands_for.dimension)
        )
        return replace(
            request,
            where=request.where + direct,
            cells=tuple(cells for cells in request.cells if cells.stands_for not in direct),
            labels=tuple(labels for labels in request.labels if not has(labels.dimension)),
        )

    def _billed(self, parts: Sequence[Part]) -> int:
        return sum(self._teams.owner(part.leaves[0]).estimate(part.request) for part in parts)

    def _check_unmarked(self, request: Request, parts: Sequence[Part]) -> None:
        for name in filter(self._teams.answers.needs_approval, request.measures):
            raise ApprovalNeeded(
                f"{self._team} wants a person to approve each request for {self._registry.label(name)}."
            )
        limit = self._engine.project.connections.approve_above_bytes
        if limit is not None and self._billed(parts) > limit:
            raise ApprovalNeeded(f"{self._team} wants a person to approve a request that reads this much.")

    def _series(self, routing: Routing, gathered: Gathered, request: Request, window: Window) -> Series:
        """A measure's figures. A formula is worked out here, and looks from outside like any other measure."""
        registry, inputs = self._registry, [gathered[leaf, window].series for leaf in routing.leaves]
        coarsest = max(inputs, key=lambda series: GRAINS.index(series.grain or "day"))
        series = replace(coarsest, has_share=has_share(registry, routing.measure))
        if not routing.inputs:
            return series

        def figures(of: Routing, source: Gathered, keys: Sequence[tuple[object, ...]] | None) -> list[object]:
            return list(Sheet(registry, source, request.by, keys).measure(of, window))

        keys = list(dict.fromkeys(key for each in inputs for key in each.keys))
        blanks = {at: replace(found, series=Series((), (), None, found.series.fill)) for at, found in gathered.items()}
        dated = [each.covered for each in inputs if each.covered is not None]
        values, (total,) = figures(routing, gathered, keys), figures(routing, gathered, None)
        fill = figures(routing, blanks, None)[0]
        series = replace(series, keys=keys, values=values, total=total, fill=fill, covered=_common(dated))
        # The caller fills every NULL that it covers, which must not overwrite a NULL that the formula itself gave.
        whole = replace(routing, inputs={})
        received = {(whole, window): Figures(series, request)}
        is_safe = figures(whole, received, keys) == values and figures(whole, received, None) == [total]
        return series if is_safe else replace(series, fill=None)


def _is_well_formed(request: Request) -> bool:
    scopes = [(cells.by, cells.rows) for cells in request.cells]
    scopes += [((labels.dimension, *labels.by), labels.rows) for labels in request.labels]
    filters = [*request.where, *(cells.stands_for for cells in request.cells if cells.stands_for)]
    labelled = [labels.dimension for labels in request.labels]
    return (
        0 < len(request.measures) <= limits.QUERY_MEASURES
        and request.cut is None
        and len(set(request.by)) == len(request.by) <= limits.QUERY_GROUPS
        and len(filters) + len(scopes) <= limits.QUERY_MEASURES
        and (request.periods == 1 or len(set(request.by).intersection(GRAINS)) == 1)
        and (request.periods is None or 1 <= request.periods <= limits.ROLLING_PERIODS)
        and all(scope.by for scope in request.cells)
        and all(scope.by for scope in request.labels)
        and len(set(labelled).intersection(request.by).difference(GRAINS)) == len(labelled)
        and all(len(rows) <= limits.SCOPE_CELLS and all(_is_cell(row, by) for row in rows) for by, rows in scopes)
        and all(kept.dimension not in GRAINS and len(kept.values) <= limits.LIST_VALUES for kept in filters)
        and all(isinstance(value, Hashable) for kept in filters for value in kept.values)
    )


def _is_cell(row: Sequence[object], by: Sequence[str]) -> bool:
    return len(row) == len(by) and all(
        value is None or (type(value) is date if name in GRAINS else isinstance(value, Hashable))
        for name, value in zip(by, row, strict=True)
    )


def _common(coverages: Sequence[tuple[Span, ...]]) -> tuple[Span, ...] | None:
    if not coverages:
        return None
    common, *others = coverages
    for other in others:
        common = tuple((max(a, c), min(b, d)) for a, b in common for c, d in other if max(a, c) <= min(b, d))
    return common
