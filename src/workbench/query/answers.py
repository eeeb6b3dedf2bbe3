"""An owner's `answers` rule, which judges delegated requests."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from workbench.errors import AccessDenied
from workbench.query.access import Access
from workbench.registry import GRAINS
from workbench.registry.calendar import DAY


@dataclass(frozen=True)
class _Clause:
    """One key of one owner's rule. None stands for the key's default."""

    owner: str
    key: str
    allowed: tuple[str, ...] | None


class Answers:
    def __init__(self, access: Access) -> None:
        self._access = access
        self._registry = access.registry
        self._clauses: dict[str, frozenset[_Clause]] = {}

    def needs_approval(self, measure: str) -> bool:
        return any(clause.key == "approval" for clause in self._rule(measure))

    def allows(self, measure: str, groups: Iterable[str] = ()) -> bool:
        try:
            self.judge(measure, groups)
        except AccessDenied:
            return False
        return True

    def judge(
        self,
        measure: str,
        groups: Iterable[str],
        start: date | None = None,
        end: date | None = None,
        table_grain: str | None = None,
    ) -> None:
        """Refuse a request that the rule doesn't allow. Messages name only `measure`, and never its inputs."""
        owner, team = self._registry.measures[measure].owner, self._access.asker.team
        refusal = f"{owner} doesn't answer requests from {team} for {measure}"
        rule = self._rule(measure)
        if any(c.key == "teams" and c.allowed is not None and team not in c.allowed for c in rule):
            raise AccessDenied(f"{refusal}. Ask {owner} to add {team} to the measure's `answers`.")
        for allowed in (clause.allowed for clause in rule if clause.key == "by"):
            for name in sorted(groups):
                if not self._may_split(name, allowed):
                    # Whether the measure's table has this dimension is private, so the fix is no promise.
                    raise AccessDenied(f"{refusal} by {name}. Leave that out, or ask {owner} if it can allow it.")
            if (start or end) and allowed is not None and not self._may_cut(start, end, allowed, table_grain):
                grains = [name for name in allowed if name in GRAINS]
                fix = f"Ask for whole {grains[0].replace('_', ' ')}s" if grains else "Leave the dates out"
                raise AccessDenied(f"{refusal} for these dates. {fix}, or ask {owner} to allow them.")

    def _may_split(self, name: str, allowed: tuple[str, ...] | None) -> bool:
        if allowed is None:
            return name in GRAINS or self._access.sees_dimension(name)
        if name in GRAINS:
            return any(not self._registry.calendar.is_finer(name, finest) for finest in allowed if finest in GRAINS)
        return name in allowed

    def _may_cut(self, start: date | None, end: date | None, allowed: tuple[str, ...], table_grain: str | None) -> bool:
        if table_grain and self._may_split(table_grain, allowed):
            return True
        edges = [day for day in (start, end and end + DAY) if day]
        grains = [grain for grain in GRAINS if self._may_split(grain, allowed)]
        return all(any(self._registry.calendar.first_day(day, grain) == day for grain in grains) for day in edges)

    def _rule(self, measure: str) -> frozenset[_Clause]:
        """Every clause that must hold. A formula has its inputs', except where it restates its own team's."""
        if measure not in self._clauses:
            entry, inputs = self._registry.measures[measure], self._registry.inputs(measure)
            stated = {"teams": entry.answers.teams, "by": entry.answers.by}
            own = {_Clause(entry.owner, key, value) for key, value in stated.items() if value is not None or not inputs}
            if entry.answers.approval:
                own.add(_Clause(entry.owner, "approval", None))
            inherited = {
                clause
                for name in inputs
                for clause in self._rule(name)
                if clause.owner != entry.owner or stated.get(clause.key) is None
            }
            self._clauses[measure] = frozenset(c for c in own | inherited if c.owner != self._access.asker.team)
        return self._clauses[measure]
