"""The ownership rule: who computes each measure for an asker."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from workbench.query.access import Access
from workbench.registry import GRAINS

ROUTES = ("local", "federated", "delegate")


def farthest(routes: Iterable[str]) -> str:
    return max(routes, key=ROUTES.index)


@dataclass(frozen=True, eq=False)
class Routing:
    measure: str
    owner: str
    route: str
    reason: str
    # The team whose specialist computes the measure.
    specialist: str
    inputs: dict[str, "Routing"] = field(default_factory=dict)
    # The unpublished formula that this is an input of. The asker must learn nothing of such an input.
    behind: str | None = None

    @cached_property
    def leaves(self) -> tuple["Routing", ...]:
        """The measures that are read from an owner, from which this one is computed."""
        return tuple(dict.fromkeys(leaf for other in self.inputs.values() for leaf in other.leaves)) or (self,)

    @property
    def shown_as(self) -> str:
        """The measure that the asker knows this one by."""
        return self.behind or self.measure


class Ownership:
    """Routes measures for one asker. It reads the registry and nothing else."""

    def __init__(self, access: Access, is_remote: Callable[[str], bool] = lambda team: False) -> None:
        self._access = access
        self._registry = access.registry
        self._home = access.asker.team
        self._is_remote = is_remote
        self._routings: dict[tuple[str, frozenset[str], str | None], Routing] = {}

    def route(self, measure: str, groups: frozenset[str] = frozenset(), behind: str | None = None) -> Routing:
        """`groups` are the dimensions and grains that the query uses, since their tables must be shared too."""
        key = (measure, groups, behind)
        if key not in self._routings:
            self._routings[key] = self._decide(measure, groups, behind)
        return self._routings[key]

    def delegate(self, measure: str, groups: frozenset[str], reason: str, behind: str | None = None) -> Routing:
        entry = self._registry.measures[measure]
        # An owner on another host works its formula out there.
        names = () if self._is_remote(entry.owner) else self._registry.inputs(measure)
        inputs = {name: self.route(name, groups, behind or measure) for name in names}
        specialist = self._registry.measures[behind or measure].owner
        return Routing(measure, entry.owner, "delegate", reason, specialist, inputs, behind)

    def scoped(self, measure: str, groups: Iterable[str]) -> tuple[str, ...]:
        """The dimensions that, for this measure, stand for the cells in which they occur."""
        registry, entry = self._registry, self._registry.measures[measure]
        tables = [entry.table] if entry.table else [t for t, e in registry.tables.items() if e.owner == entry.owner]
        return tuple(
            name
            for name in sorted(groups)
            if name not in GRAINS
            and registry.dimensions[name].scopes_by
            and not any(registry.reaches(table, name) for table in tables)
        )

    def asked_of(self, measure: str, groups: frozenset[str]) -> frozenset[str]:
        """The dimensions and grains by which a measure's own table gets grouped or filtered."""
        scoped = self.scoped(measure, groups)
        return groups.difference(scoped).union(*(self._registry.dimensions[name].scopes_by for name in scoped))

    def _decide(self, measure: str, groups: frozenset[str], behind: str | None) -> Routing:
        entry = self._registry.measures[measure]
        owner, is_own = entry.owner, entry.owner == self._home
        if behind:
            return self.delegate(measure, groups, f"it is part of {behind}", behind)
        if not (is_own or entry.published_formula):
            return self.delegate(measure, groups, f"{owner} doesn't publish its formula, so {owner} computes it")
        if entry.formula:
            inputs = {name: self.route(name, groups) for name in self._registry.inputs(measure)}
            route = farthest(["local" if is_own else "federated", *(other.route for other in inputs.values())])
            named = ", ".join(f"{name} ({other.route})" for name, other in inputs.items())
            reason = f"{owner} {'owns' if is_own else 'publishes'} this formula of {named}"
            return Routing(measure, owner, route, reason, self._home, inputs)
        if is_own:
            return Routing(measure, owner, "local", f"{owner} owns it", owner)
        needed = self._tables_needed(measure, groups)
        if not needed or not needed.issubset(self._registry.objects(measure)):
            return self.delegate(measure, groups, f"{owner} doesn't share every table that this needs")
        if not all(map(self._access.sees_table, needed)):
            return self.delegate(measure, groups, f"the access check on {owner}'s shared tables failed")
        reason = f"{owner} publishes its formula and shares {', '.join(sorted(needed))}"
        return Routing(measure, owner, "federated", reason, self._home)

    def _tables_needed(self, measure: str, groups: frozenset[str]) -> set[str]:
        registry, table = self._registry, self._registry.measures[measure].table
        if not table:
            return set()
        paths = [registry.path_to_table(table, other) for other, _ in registry.columns_read(measure)]
        for name in self.asked_of(measure, groups):
            paths.append(registry.path_to_time(table) if name in GRAINS else registry.path_to_dimension(table, name))
        return {table}.union(*filter(None, paths))
