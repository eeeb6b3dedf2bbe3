"""Which specialists a question goes to. Code decides this, never a model."""

from dataclasses import dataclass, field, replace
from typing import Any

from workbench.language.understanding import understand
from workbench.query import Engine, Query
from workbench.query.access import CheckAccess
from workbench.query.ownership import farthest
from workbench.query.plan import groups_of, read_terms


@dataclass(frozen=True)
class Decision:
    """`label` is the farthest route among the known measures, and `target` the team whose specialist is called."""

    label: str
    target: str | None
    home: str
    targets: tuple[str, ...] = field(default=(), compare=False, repr=False)
    # None if the question would be asked back.
    query: Query | None = field(default=None, compare=False, repr=False)
    # What a follow-up needs of this question.
    memory: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)


def classify_question(
    question: str, engine: Engine, *, previous: Decision | None = None, check_access: CheckAccess | None = None
) -> Decision:
    """A route needs only the measures, so a question has one even if a value is unknown or its owner would refuse."""
    reading = understand(question, engine, memory=previous.memory if previous else None)
    if previous and not previous.memory and reading.status == "clarify" and not reading.measures:
        # A Decision made by hand says where the last question went, and a fragment goes there too.
        return previous
    if check_access:
        engine = Engine(engine.project, engine.asker, check_access=check_access, directory=engine.teams.directory)
    routed = reading.query or (Query(reading.measures) if reading.measures else None)
    return replace(decide(routed, engine), query=reading.query, memory=reading.memory)


def decide(query: Query | None, engine: Engine) -> Decision:
    home = engine.asker.team
    if query is None:
        return Decision("cannot", None, home)
    _, terms = read_terms(engine.registry, query)
    groups = groups_of(query) | ({"year"} if query.start or query.end else set())
    routings = [engine.teams.ownership.route(name, groups) for term in terms.values() for name in term.measures]
    targets = tuple(dict.fromkeys(leaf.specialist for routing in routings for leaf in routing.leaves))
    target = targets[0] if len(targets) == 1 else "both"
    return Decision(farthest(routing.route for routing in routings), target, home, targets, query)
