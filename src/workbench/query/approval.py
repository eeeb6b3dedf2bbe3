"""The rule that a costly query, or a measure that its owner marks, runs only once a person has approved it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from workbench.errors import AccessDenied, WorkbenchError
from workbench.query.plan import Plan
from workbench.query.result import Result

if TYPE_CHECKING:
    from workbench.query.engine import Engine


class ApprovalNeeded(AccessDenied):
    """The query has not run, and will once a person approves it."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason} To approve it, run it again inside `with wb.approving():`.")
        self.reason = reason


@dataclass
class Approval:
    by: str
    # The results that would not have been computed without it.
    results: list[Result] = field(default_factory=list)


_given: ContextVar[Approval | None] = ContextVar("approval", default=None)


@contextmanager
def approving(by: str) -> Iterator[Approval]:
    """Approve the queries made in this block. No tool has an argument that does this, so a model never can."""
    approval = Approval(approver(by))
    token = _given.set(approval)
    try:
        yield approval
    finally:
        _given.reset(token)


def given_approval() -> Approval | None:
    return _given.get()


def approver(name: object) -> str:
    if not (isinstance(name, str) and 0 < len(name.strip()) <= 200):
        raise WorkbenchError(f"`by` is the name of the person who approves, not {name!r:.60}.")
    return name.strip()


def check_approval(engine: "Engine", plan: Plan) -> Approval | None:
    """The approval that a plan runs under, or None if it needs none. Raises ApprovalNeeded if it lacks one."""
    registry, limit = engine.registry, engine.project.connections.approve_above_bytes
    reasons = [
        f"{registry.measures[name].owner} wants a person to approve each request for {registry.label(name)}."
        for name in plan.to_approve
    ]
    # An estimate is a round trip to the warehouse, so none is made unless a cost is set.
    if limit is not None and (billed := engine.estimate(plan)) > limit:
        reasons.append(too_costly(billed, limit))
    return require_approval(" ".join(reasons)) if reasons else None


def too_costly(billed: int, limit: int) -> str:
    return f"This would read about {billed:,} bytes, and anything above {limit:,} needs approval."


def require_approval(reason: str) -> Approval:
    if (approval := given_approval()) is None:
        raise ApprovalNeeded(reason)
    return approval
