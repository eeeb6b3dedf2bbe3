"""Turns each A2A message into a reply: exact figures for a workbench, or a checked answer for plain English.

ADK's executor serves one agent to everyone. Here the tools, values and rows differ for each credential.
"""

import asyncio
from functools import lru_cache
from typing import Any

from a2a.helpers import get_message_text, new_message, new_task, new_text_part
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.events import EventQueue
from a2a.server.tasks import TaskUpdater
from a2a.types import Message, Part, TaskState

from workbench.agents import typed_json
from workbench.agents.remote import wire
from workbench.agents.remote.service import Service, log
from workbench.agents.remote.wire import MEDIA_TYPE, Call, Failure
from workbench.catalogs.cancellation import Cancellation
from workbench.errors import AccessDenied, QueryError, RegistryError, Unavailable, WorkbenchError
from workbench.query import Asker
from workbench.query.project import Project

_LONGEST_SECONDS = 3600.0
_STATES = {
    "answered": TaskState.TASK_STATE_COMPLETED,
    "partial": TaskState.TASK_STATE_COMPLETED,
    "clarify": TaskState.TASK_STATE_INPUT_REQUIRED,
    "cannot": TaskState.TASK_STATE_REJECTED,
    "refused": TaskState.TASK_STATE_REJECTED,
}


class Executor(AgentExecutor):
    def __init__(self, project: Project, team: str, model: Any = None) -> None:
        self._project, self._team = project, team
        # A service holds one user's warehouse connections, so another warehouse token gets another service.
        self._services = lru_cache(256)(lambda project, asker, token: Service(project, team, asker, model))

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        asker: Asker = context.call_context.state["auth"].asker
        message = context.message or Message()
        is_typed = any(part.media_type == MEDIA_TYPE for part in message.parts)
        call = _read(message) if is_typed else None
        if call and call.wants != "figures":
            # Planning's many small questions give no figures, so they make no task.
            _, parts = await self._typed(asker, call)
            await event_queue.enqueue_event(new_message(parts, context.context_id))
            return

        task = _updater(context, event_queue)
        if context.current_task is None:
            submitted = new_task(task.task_id, task.context_id, TaskState.TASK_STATE_SUBMITTED, history=[message])
            await event_queue.enqueue_event(submitted)
        if is_typed:
            state, parts = await self._typed(asker, call)
        else:
            state, parts = await self._english(asker, get_message_text(message), task.context_id)
        asked = ", ".join(call.request.measures) if call and call.request else "a question"
        log.info("%s of %s asked for %.200r: %s", asker.user, asker.team, asked, TaskState.Name(state)[11:].lower())
        if state == TaskState.TASK_STATE_COMPLETED:
            await task.add_artifact(parts, name="answer", last_chunk=True)
            await task.complete()
        else:
            await task.update_status(state, task.new_agent_message(parts))

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        await _updater(context, event_queue).cancel()

    async def _typed(self, asker: Asker, call: Call | None) -> tuple[TaskState, list[Part]]:
        def work() -> str:
            if call is None:
                raise QueryError(f"The message isn't valid {MEDIA_TYPE}.")
            return typed_json.dumps(self._service(asker).reply(call))

        error: WorkbenchError
        seconds = min(_LONGEST_SECONDS, (call and call.seconds) or _LONGEST_SECONDS)
        try:
            # Leaving by a timeout or a cancelled task stops the statements that the thread is running.
            with Cancellation():
                text = await asyncio.wait_for(asyncio.to_thread(work), seconds)
            return TaskState.TASK_STATE_COMPLETED, [new_text_part(text, MEDIA_TYPE)]
        except TimeoutError:
            error = Unavailable(f"{self._team}'s agent gave no answer in time.")
        except WorkbenchError as failure:
            error = failure
        return _state(error), [new_text_part(typed_json.dumps(Failure.of(error)), MEDIA_TYPE)]

    async def _english(self, asker: Asker, question: str, session: str) -> tuple[TaskState, list[Part]]:
        try:
            conversation = await asyncio.to_thread(lambda: self._service(asker).conversation(session))
            answer = await conversation.ask_async(question)
        except WorkbenchError as error:
            return _state(error), [new_text_part(str(error))]
        if answer.needs_approval:
            # The other end may be a model, and only a person approves.
            text = f"{self._team} wants a person to approve this, which they can do from a workbench."
            return TaskState.TASK_STATE_REJECTED, [new_text_part(text)]
        return _STATES[answer.status], [new_text_part(answer.text)]

    def _service(self, asker: Asker) -> Service:
        """The registry's files are looked at for each request, so a rule holds from the moment it is saved."""
        try:
            self._project = project = self._project.current()
        except RegistryError as error:
            log.error("%s", error)
            raise Unavailable(
                f"{self._team}'s registry has a mistake. Ask {self._team} to read its agent's log."
            ) from None
        return self._services(project, asker, asker.token)


def _read(message: Message) -> Call | None:
    try:
        return wire.read(typed_json.loads(get_message_text(message)), Call)
    except ValueError:
        return None


def _updater(context: RequestContext, event_queue: EventQueue) -> TaskUpdater:
    return TaskUpdater(event_queue, context.task_id or "", context.context_id or "")


def _state(error: WorkbenchError) -> TaskState:
    return TaskState.TASK_STATE_REJECTED if isinstance(error, AccessDenied) else TaskState.TASK_STATE_FAILED
