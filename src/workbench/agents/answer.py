"""What a question gets back."""

import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Literal

from workbench.errors import WorkbenchError
from workbench.present.display import show_answer
from workbench.query import Result

if TYPE_CHECKING:
    from google.adk import Event

    from workbench.agents.entry import Entry
    from workbench.present.canvas import Chart

Status = Literal["answered", "partial", "clarify", "cannot", "refused"]


@dataclass
class Cost:
    """`bytes` are those that warehouses billed, as far as the asker may see them."""

    model_calls: int = 0
    tokens: int = 0
    bytes: int = 0
    seconds: float = 0.0


@dataclass(repr=False, eq=False)
class Answer:
    question: str
    status: Status
    text: str
    result: Result | None = None
    events: list["Event"] = field(default_factory=list)
    cost: Cost = field(default_factory=Cost)
    id: str = field(default_factory=lambda: uuid.uuid4().hex[:12])
    session: str = ""
    time: datetime = field(default_factory=lambda: datetime.now(UTC))
    asked_by: str = ""
    approved_by: str | None = None
    # True while the question waits for `approve` or `reject`. Its status is then "clarify".
    needs_approval: bool = False
    # What was asked for, and that no team publishes.
    unknown_measures: tuple[str, ...] = ()
    # Likely replies to a question back.
    choices: tuple[str, ...] = ()
    # Why code did a model's part: the model failed, reached a limit, or wrote a draft that failed the check.
    warnings: list[str] = field(default_factory=list)
    # The name under which a big result's rows were saved.
    artifact: str | None = None
    # What the history holds of this answer.
    entry: "Entry | None" = None

    def plot(self, kind: str | None = None, ax: Any = None) -> Any:
        """Chart the answer's figures, with the options of `Result.plot`."""
        if self.result is None:
            raise WorkbenchError(f"This answer has no figures to plot. It says: {self.text}")
        return self.result.plot(kind, ax=ax)

    def plot_route(self) -> "Chart":
        """Draw who computed each measure, and by which route."""
        from workbench.present.diagrams import plot_route

        return plot_route(self)

    def plot_timeline(self) -> "Chart":
        """Draw the turn's events in order."""
        from workbench.present.diagrams import plot_timeline

        return plot_timeline(self.events)

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        return show_answer(self)

    def __repr__(self) -> str:
        return self.text


def billed(result: Result) -> int:
    return sum(ran.bytes or 0 for ran in result.evidence)
