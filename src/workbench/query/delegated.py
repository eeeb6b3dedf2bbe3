"""The owner's side of a delegated request that comes from another host, where nothing in it can be trusted."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from workbench import limits
from workbench.errors import AccessDenied, QueryError, WorkbenchError, unknown
from workbench.query.combine import gather
from workbench.query.engine import Engine
from workbench.query.owner import Listing, Reply, Request, Series, Span, spelling
from workbench.query.ownership import Routing
from workbench.query.plan import Part, admit, batch_key
from workbench.query.query import Filter
from workbench.query.sheet import Sheet
from workbench.query.terms import has_share
from workbench.query.windows import Window
from workbench.registry import GRAINS


class Delegated:
    """`team` as a RemoteOwner for the engine's asker. Every request passes the same rules as a local one."""

    def __init__(self, engine: Engine, team: str) -> None:
        self._engine, self._team = engine, team
        self._teams, self._registry = engine.teams, engine.registry

    def row_filters(self) -> tuple[Filter, ...]:
        return self._teams.access.row_filters(self._team)

    def values(self, dimension: str, among: Sequence[str] | None = None) -> Listing:
        if dimension not in self._registry.dimensions:
            return Listing(())
        if among is not None:
            found, _ = self._engine.values.resolve(Filter(dimension, tuple(among)))
            known = (v for v in found.values if self._engine.values.resolve(Filter(dimension, (v,)))[1] is None)
            return Listing(tuple(value for value in known if spelling(value) in among))
        listings = self._engine.values.listings(dimension)
        values = tuple(dict.fromkeys(value for listing in listings for value in listing.values))
        return Listing(values, all(listing.whole for listing in listings))

    def needs_approval(self, request: Request) -> tuple[str, ...]:
        return tuple(filter(self._teams.answers.needs_approval, self._routings(request)))

    def estimate(self, request: Request) -> int:
        parts = self._parts(request, self._routings(request))
        return sum(self._teams.owner(part.leaves[0]).estimate(part.request) for part in parts)

    def figures(self, request: Request) -> Reply:
        routings = self._routings(request)
        parts = self._parts(request, routings)
        replies: dict[Part, Reply] = {}
        for part, outcome in self._engine.fetch(parts).items():
            if isinstance(outcome, WorkbenchError):
                raise outcome
            replies[part] = outcome
        gathered, window = gather(replies), parts[0].window

        series = {}
        for name, routing in routings.items():
            leaves = [gathered[leaf, window].series for leaf in routing.leaves]
            series[name] = replace(leaves[0], has_share=has_share(self._registry, name))
            if routing.inputs:
                keys = list(dict.fromkeys(key for leaf in leaves for key in leaf.keys))
                blanks = {at: replace(f, series=Series((), (), None, f.series.fill)) for at, f in gathered.items()}
                dated = [leaf.covered for leaf in leaves if leaf.covered is not None]
                series[name] = replace(
                    series[name],
                    keys=keys,
                    values=Sheet(self._registry, gathered, request.by, keys).measure(routing, window),
                    total=Sheet(self._registry, gathered, request.by, None).measure(routing, window)[0],
                    fill=Sheet(self._registry, blanks, request.by, None).measure(routing, window)[0],
                    covered=_common(dated) if dated else None,
                )
        return Reply(series, tuple(ran for reply in replies.values() for ran in reply.evidence))

    def _routings(self, request: Request) -> dict[str, Routing]:
        registry = self._registry
        owned = [name for name, measure in registry.measures.items() if measure.owner == self._team]
        for name in set(request.measures).difference(owned):
            raise QueryError(unknown(f"measure of {self._team}", name, owned))
        for name in request.groups.difference(registry.dimensions, GRAINS):
            raise QueryError(unknown("dimension", name, registry.dimensions))
        scopes = [(len(c.by), c.rows) for c in request.cells] + [
            (len(each.by) + 1, each.rows) for each in request.labels
        ]
        is_windowed = request.periods == 1 or len(set(request.by).intersection(GRAINS)) == 1
        if not (
            request.measures
            and is_windowed
            and 1 <= (1 if request.periods is None else request.periods) <= limits.ROLLING_PERIODS
            and len(request.by) + len(request.where) + len(scopes) <= limits.QUERY_MEASURES
            and all(
                len(rows) <= limits.SCOPE_CELLS and all(len(row) == width for row in rows) for width, rows in scopes
            )
            and all(cells.by for cells in request.cells)
            and all(labels.by and labels.dimension not in GRAINS for labels in request.labels)
            and all(kept.dimension not in GRAINS and len(kept.values) <= limits.LIST_VALUES for kept in request.where)
        ):
            raise QueryError("The request is malformed, or past a limit.")
        return {name: self._teams.ownership.delegate(name, request.groups, "it was asked") for name in request.measures}

    def _parts(self, request: Request, routings: dict[str, Routing]) -> list[Part]:
        leaves = [leaf for routing in routings.values() for leaf in routing.leaves]
        row_filters = tuple(dict.fromkeys(kept for leaf in leaves for kept in self._teams.owner(leaf).row_filters()))
        if not set(row_filters).issubset(request.where):
            # The caller's other figures would cover other rows than these.
            raise AccessDenied(f"{self._team} limits {self._engine.asker.user} to some rows, and the request doesn't.")
        asked = replace(request, where=tuple(kept for kept in request.where if kept not in row_filters))
        window = Window(request.start, request.end, request.periods)
        batches: dict[object, list[Routing]] = defaultdict(list)
        for leaf in leaves:
            admit(self._teams, leaf, asked.groups, row_filters, [window])
            batches[batch_key(self._teams, leaf)].append(leaf)
        return [
            Part(tuple(batch), window, replace(request, measures=tuple(dict.fromkeys(leaf.measure for leaf in batch))))
            for batch in batches.values()
        ]


def _common(coverages: Sequence[tuple[Span, ...]]) -> tuple[Span, ...]:
    common, *others = coverages
    for other in others:
        common = tuple((max(a, c), min(b, d)) for a, b in common for c, d in other if max(a, c) <= min(b, d))
    return common
