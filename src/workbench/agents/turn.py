"""One question on its way through the router or a specialist."""

import logging
import time
import weakref
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field
from typing import Any

from google.adk import Context
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.models.llm_response import LlmResponse
from google.genai import types

from workbench.agents.answer import Answer, Status
from workbench.agents.tools import plain
from workbench.errors import AccessDenied, WorkbenchError
from workbench.language.reading import Reading
from workbench.query import Query
from workbench.query.plan import Plan

logger = logging.getLogger("workbench")


@dataclass(frozen=True)
class Task:
    """An understood question, as JSON. It is all that is needed to finish the answer after a pause or a restart."""

    question: str
    arguments: dict[str, Any]
    unknown_measures: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    focus: dict[str, Any] = field(default_factory=dict)
    saved_query: str | None = None

    @classmethod
    def of(cls, question: str, reading: Reading, query: Query) -> "Task":
        extras = plain([reading.unknown_measures, reading.notices, reading.focus, reading.saved_query])
        return cls(question, plain(query.arguments), *extras)

    @property
    def query(self) -> Query:
        return Query.of(**self.arguments)

    @property
    def saved(self) -> dict[str, Any]:
        return asdict(self)


@dataclass
class Turn:
    """What the steps of one run hand on. It stays out of the session, since a plan names what the asker may not see."""

    answer: Answer
    started: float = field(default_factory=time.monotonic)
    reading: Reading | None = None
    task: Task | None = None
    plan: Plan | None = None
    # Set once the model has failed, met a limit or gone astray. Code then does the rest.
    is_model_off: bool = False
    # What responds in the model's place from then on, if not just the reason.
    stand_in: Callable[[Context], LlmResponse] | None = None
    has_stood_in: bool = False
    # What the conversation remembered before this question.
    earlier_memory: dict[str, Any] | None = None
    # A model's wording, not yet checked.
    draft: str = ""
    # What a specialist's model queried, where code could not read the question.
    suggested: Query | None = None

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.started

    def say(self, status: Status, text: str) -> None:
        self.answer.status, self.answer.text, self.answer.needs_approval = status, text, False

    def fail(self, error: WorkbenchError) -> None:
        self.plan = self.answer.result = None
        self.say("refused" if isinstance(error, AccessDenied) else "cannot", str(error))

    def wait_for_approval(self, reason: str) -> None:
        self.say("clarify", f"{reason} Nothing has run yet. Call `approve()` or `reject()` where you called `ask()`.")
        self.answer.needs_approval = True

    def stop_model(self, why: str) -> None:
        self.is_model_off = True
        self.answer.warnings.append(why)
        # Under another runner nobody gets the Answer, so only the log can say it.
        logger.log(logging.INFO if asked.get() else logging.WARNING, why)


# The turn that `Conversation` is running. Under another runner, such as `adk web`, turns go by invocation.
asked: ContextVar[Turn | None] = ContextVar("turn", default=None)
_by_invocation: dict[str, Turn] = {}


def turn_of(ctx: ReadonlyContext) -> Turn:
    if turn := asked.get() or _by_invocation.get(ctx.invocation_id):
        return turn
    turn = _by_invocation[ctx.invocation_id] = Turn(Answer(text_of(ctx.user_content), "cannot", ""))
    turn.answer.session = ctx.session.id
    # No hook fires when a run is cancelled, so the turn is dropped with the run's copy of the session.
    weakref.finalize(ctx.session, _by_invocation.pop, ctx.invocation_id, None)
    return turn


def end_turn(ctx: ReadonlyContext) -> None:
    """Let the next agent of the same run start afresh."""
    _by_invocation.pop(ctx.invocation_id, None)


def text_of(content: types.Content | None) -> str:
    return "".join(part.text for part in (content and content.parts) or () if part.text and not part.thought)


def said(*parts: str | types.Part, role: str = "model") -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=part) if isinstance(part, str) else part for part in parts])
