"""What a question gets back."""

from dataclasses import dataclass, field
from typing import Any, Literal

from workbench.query import Result

Status = Literal["answered", "partial", "clarify", "cannot", "refused"]


@dataclass(repr=False)
class Answer:
    question: str
    status: Status
    text: str
    result: Result | None = None
    events: list[Any] = field(default_factory=list)

    def __repr__(self) -> str:
        return self.text
