"""A conversation with the router or a specialist, through ADK's Runner."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import aclosing
from typing import TYPE_CHECKING, Any, Protocol

from google.adk import Runner
from google.adk.agents import RunConfig
from google.adk.apps import App
from google.adk.sessions.base_session_service import GetSessionConfig
from google.genai import types

from workbench import limits
from workbench.agents.answer import Answer
from workbench.agents.loop import on_loop, wait_for
from workbench.agents.turn import Turn, asked, said
from workbench.errors import Unavailable, WorkbenchError
from workbench.query.approval import approver

if TYPE_CHECKING:
    from workbench.agents.desk import Desk

State = Mapping[str, Any] | None
# More than one turn can have, so that a paused turn is loaded whole.
_EVENTS_TO_RESUME = 200
_OWN_STATE = ("memory", "proposal", "task", "app:format")
_STATE_CHARACTERS = 100_000


class Partner(Protocol):
    app: App
    events_needed: int

    @property
    def team(self) -> str | None: ...


class Conversation:
    """Each call is plain and synchronous, and has an async twin. `app` and `agent` are ADK's own objects."""

    def __init__(self, desk: "Desk", partner: Partner, session: str) -> None:
        self._desk, self._partner, self._store = desk, partner, desk.store
        self.app, self.agent, self.session = partner.app, partner.app.root_agent, session
        self._id = desk.store.session_id(session if partner.team is None else f"{session}--{partner.team}")

    def ask(self, question: str, *, state: State = None) -> Answer:
        """Answer a question. `state` is set first, and a `temp:` value in it lasts for this question only."""
        return wait_for(self._ask(question, state))

    async def ask_async(self, question: str, *, state: State = None) -> Answer:
        return await on_loop(self._ask(question, state))

    def approve(self, by: str | None = None, *, state: State = None) -> Answer:
        """Run the question that waits for approval, and record who approved it: by default, the asker."""
        return wait_for(self._decide(True, by, state))

    async def approve_async(self, by: str | None = None, *, state: State = None) -> Answer:
        return await on_loop(self._decide(True, by, state))

    def reject(self, by: str | None = None) -> Answer:
        return wait_for(self._decide(False, by, None))

    async def reject_async(self, by: str | None = None) -> Answer:
        return await on_loop(self._decide(False, by, None))

    @property
    def state(self) -> dict[str, Any]:
        """A copy of the conversation's own state, with the `user:` and `app:` scopes."""
        return {key: kept for key, kept in wait_for(self._store.state(self._id)).items() if kept is not None}

    def set_state(self, changes: Mapping[str, Any]) -> None:
        """Store values, each in the scope that its key begins with. None removes one."""
        if any(key.startswith("temp:") for key in _checked(changes)):
            raise WorkbenchError("A `temp:` value lasts for one question. Pass it as `ask(question, state={...})`.")
        wait_for(self._store.update(self._id, changes))

    def artifact(self, name: str) -> list[dict[str, Any]]:
        return wait_for(self._store.artifact(name))

    def __repr__(self) -> str:
        return f"<Conversation {self.session} with {self._partner.team or 'the router'}>"

    async def _ask(self, question: str, state: State) -> Answer:
        if not isinstance(question, str):
            raise WorkbenchError(f"A question is text, not {question!r:.60}.")
        if len(question) > limits.QUESTION_CHARACTERS:
            too_long = f"A question can have up to {limits.QUESTION_CHARACTERS:,} characters. Ask a shorter one."
            return self._answer(question[: limits.QUESTION_CHARACTERS], too_long)
        # Half of a surrogate pair, as a shell makes of a stray byte, can't be saved.
        turn = Turn(self._answer(question.encode(errors="replace").decode()))
        async with self._store.holding(self._id):
            return await self._run(turn, said(turn.answer.question, role="user"), state, self._partner.events_needed)

    async def _decide(self, is_approved: bool, by: str | None, state: State) -> Answer:
        decision = {"confirmed": is_approved, "payload": {"by": approver(by or self._desk.made_for.asker.user)}}
        async with self._store.holding(self._id):
            call = await self._waiting_call()
            response = types.FunctionResponse(id=call.id, name=call.name, response=decision)
            message = said(types.Part(function_response=response), role="user")
            return await self._run(Turn(self._answer("")), message, state, _EVENTS_TO_RESUME)

    async def _waiting_call(self) -> types.FunctionCall:
        session = await self._store.load(self._id, _EVENTS_TO_RESUME)
        for event in reversed(session.events if session else []):
            if event.author == "user" and event.content:
                break
            for call in event.get_function_calls():
                if call.id in (event.long_running_tool_ids or ()):
                    return call
        raise WorkbenchError("Nothing in this conversation waits for approval. Only its latest question can.")

    async def _run(self, turn: Turn, message: types.Content, state: State, events: int) -> Answer:
        store, answer, seconds = self._store, turn.answer, self._desk.limits.seconds
        runner = Runner(
            app=self.app, app_name=store.app_name, session_service=store.sessions, artifact_service=store.artifacts
        )
        run = runner.run_async(
            user_id=store.user_id,
            session_id=self._id,
            new_message=message,
            state_delta=None if state is None else _checked(state),
            run_config=RunConfig(get_session_config=GetSessionConfig(num_recent_events=events)),
        )
        asked.set(turn)
        try:
            async with asyncio.timeout(seconds), aclosing(run):
                async for event in run:
                    answer.events.append(event)
        except TimeoutError:
            turn.fail(Unavailable(f"This took over {seconds:g} seconds. Narrow it, or raise `Limits(seconds=...)`."))
        answer.cost.seconds = turn.seconds
        return answer

    def _answer(self, question: str, text: str = "") -> Answer:
        return Answer(question, "cannot", text, session=self.session, asked_by=self._desk.made_for.asker.user)


def _checked(state: Any) -> dict[str, Any]:
    """The errors name keys only, since a value may be a token."""
    if not (isinstance(state, Mapping) and all(isinstance(key, str) for key in state)):
        raise WorkbenchError('State is a dict such as {"user:region": ["North"]}.')
    for key, value in state.items():
        if key in _OWN_STATE:
            raise WorkbenchError(f"The workbench keeps its own state under {key!r}. Choose another key.")
        try:
            size = len(json.dumps(value, allow_nan=False))
        except (TypeError, ValueError):
            raise WorkbenchError(f"The state {key!r} must be text, a number, or a list or dict of those.") from None
        if size > _STATE_CHARACTERS:
            raise WorkbenchError(f"The state {key!r} is over the limit of {_STATE_CHARACTERS:,} characters.")
    return dict(state)
