"""Which specialists a question goes to. Code decides this, never a model."""

from dataclasses import dataclass, field

from workbench.language.understanding import understand
from workbench.query import Engine, Query
from workbench.query.access import CheckAccess
from workbench.query.ownership import farthest
from workbench.query.plan import groups_of, read_terms


@dataclass(frozen=True)
class Decision:
    label: str
    target: str | None
    home: str
    targets: tuple[str, ...] = field(default=(), compare=False, repr=False)
    query: Query | None = field(default=None, compare=False, repr=False)


def decide(query: Query | None, engine: Engine) -> Decision:
    home = engine.asker.team
    if query is None:
        return Decision("cannot", None, home)
    _, terms = read_terms(engine.registry, query)
    routings = [engine.teams.ownership.route(name, groups_of(query)) for t in terms.values() for name in t.measures]
    targets = tuple(dict.fromkeys(leaf.specialist for routing in routings for leaf in routing.leaves))
    target = targets[0] if len(targets) == 1 else "both"
    return Decision(farthest(routing.route for routing in routings), target, home, targets, query)


def classify_question(
    question: str, engine: Engine, *, previous: Decision | None = None, check_access: CheckAccess | None = None
) -> Decision:
    return decide(understand(question, engine).query, Engine(engine.project, engine.asker, check_access=check_access))
