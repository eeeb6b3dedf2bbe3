"""The one way from a Query to a Result: plan, fetch each team's parts, combine."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from workbench.catalogs import Refused
from workbench.catalogs.cancellation import Cancellation, in_background
from workbench.catalogs.directory import Directory
from workbench.errors import AccessDenied, Unavailable, WorkbenchError
from workbench.query.access import Asker, CheckAccess
from workbench.query.approval import check_approval
from workbench.query.combine import combine
from workbench.query.owner import Evidence, Reply
from workbench.query.plan import Part, Plan, make_plan, read_terms
from workbench.query.project import Project
from workbench.query.query import Query
from workbench.query.result import Result
from workbench.query.teams import Connect, Teams
from workbench.query.values import Values

Fetched = Mapping[Part, Reply | WorkbenchError]


class Engine:
    """A project as one asker sees it. Any thread may use it."""

    def __init__(
        self,
        project: Project,
        asker: Asker,
        connect: Connect | None = None,
        check_access: CheckAccess | None = None,
        directory: Directory | None = None,
    ) -> None:
        self.project, self.registry, self.asker = project, project.registry, asker
        self._connect, self._check_access = connect, check_access
        directory = directory or Directory(
            project.registry, project.connections, project.local, asker.team, asker.token
        )
        self.teams = Teams(project, asker, directory, connect, check_access)
        self.values = Values(self.teams)
        self._refused_by: dict[tuple[str, ...], Engine] = {}

    def run(self, query: Query, *, partial: bool = False) -> Result:
        plan = self.plan(query, partial=partial)
        approval = check_approval(self, plan)
        result = self.combine(plan, self.fetch(plan.parts))
        if approval:
            approval.results.append(result)
        return result

    def plan(self, query: Query, *, partial: bool = False) -> Plan:
        """With `partial`, a measure that is refused or out of reach is left out, as long as another is left."""
        withheld: dict[str, WorkbenchError] = {}
        while True:
            try:
                plan = make_plan(self.teams, self.values, query)
            except (AccessDenied, Unavailable) as error:
                if isinstance(error, Refused) and error.shared_by:
                    plan = self._delegating(query, [error.shared_by], partial=partial)
                    return replace(plan, withheld={**withheld, **plan.withheld})
                if not partial:
                    raise
                query = self._without(query, error, withheld)
            else:
                return replace(plan, is_partial=True, withheld=withheld) if partial else plan

    def estimate(self, plan: Plan) -> int:
        """The bytes that a plan would be billed for."""
        billed = 0
        for part in plan.parts:
            # Whatever stops a dry run will stop the real one, which reports it.
            try:
                billed += self.teams.owner(part.leaves[0]).estimate(part.request)
            except WorkbenchError:
                continue
        return billed

    def fetch(self, parts: Sequence[Part]) -> Fetched:
        """Run parts side by side. A part that fails gives its error, for `combine` to deal with."""
        with Cancellation():
            others = [in_background(self._fetch, part) for part in parts[1:]]
            outcomes = [*map(self._fetch, parts[:1]), *(other.result() for other in others)]
        return dict(zip(parts, outcomes, strict=True))

    def combine(self, plan: Plan, fetched: Fetched) -> Result:
        replies = {part: outcome for part in plan.parts if isinstance(outcome := fetched[part], Reply)}
        failed = {part: outcome for part in plan.parts if isinstance(outcome := fetched[part], WorkbenchError)}
        refused = {
            p.leaves[0].owner for p, e in failed.items() if isinstance(e, Refused) and p.leaves[0].route == "federated"
        }
        if refused:
            again = self._delegating(plan.query, refused.union(plan.refused_by), partial=plan.is_partial)
            check_approval(self, replace(again, to_approve=tuple(set(again.to_approve).difference(plan.to_approve))))
            return self.combine(replace(again, withheld={**plan.withheld, **again.withheld}), self.fetch(again.parts))
        withheld = dict(plan.withheld)
        for part, error in failed.items():
            error.measures = tuple(
                name for name, r in plan.routings.items() if not set(r.leaves).isdisjoint(part.leaves)
            )
            if not (plan.is_partial and isinstance(error, AccessDenied | Unavailable)):
                raise error
            query = self._without(plan.query, error, withheld)
            shown, terms = read_terms(self.registry, query)
            plan = replace(plan, query=query, shown=shown, terms=terms, withheld=withheld)
        return combine(self.registry, self.asker, plan, replies)

    def _fetch(self, part: Part) -> Reply | WorkbenchError:
        leaf = part.leaves[0]
        owner = self.registry.measures[leaf.shown_as].owner
        try:
            with self.teams.discreetly(owner, hide_all=leaf.route == "delegate"):
                reply = self.teams.owner(leaf).figures(part.request)
        except WorkbenchError as error:
            is_telling = leaf.behind and isinstance(error, AccessDenied | Unavailable)
            return type(error)(f"{owner} couldn't compute {leaf.behind}. Ask {owner} why.") if is_telling else error
        if leaf.route != "delegate":
            return reply
        names = tuple(dict.fromkeys(other.shown_as for other in part.leaves))
        figures_only = tuple(Evidence(owner, r.identity, r.time, r.seconds, names, "delegate") for r in reply.evidence)
        return replace(reply, evidence=figures_only, notes=() if leaf.behind else reply.notes)

    def _without(self, query: Query, error: WorkbenchError, withheld: dict[str, WorkbenchError]) -> Query:
        """The query less the measures that an error affects. If that changes the other figures, the error stands."""
        shown, terms = read_terms(self.registry, query)
        lost = {name for name, term in terms.items() if not set(term.measures).isdisjoint(error.measures)}
        deciding = {*query.having, *(name.removeprefix("-") for name in query.order_by)}
        left = tuple(text for text, term in zip(query.measures, shown, strict=True) if term.name not in lost)
        if not (error.measures and left) or lost & deciding:
            raise error
        withheld |= {term.name: error for term in shown if term.name in lost}
        return replace(query, measures=left)

    def _delegating(self, query: Query, teams: Iterable[str], *, partial: bool) -> Plan:
        """Plan a query without the shared tables of teams whose warehouse refused the asker."""
        refusing = tuple(sorted(teams))

        def check_access(team: str, table: str) -> bool:
            is_allowed = self._check_access is None or self._check_access(team, table)
            return is_allowed and self.registry.tables[table].owner not in refusing

        # Kept, so that its values and dates aren't looked up again for each question.
        if refusing not in self._refused_by:
            engine = Engine(self.project, self.asker, self._connect, check_access, self.teams.directory)
            self._refused_by[refusing] = engine
        plan = self._refused_by[refusing].plan(query, partial=partial)
        return replace(plan, refused_by=tuple(dict.fromkeys(refusing + plan.refused_by)))
