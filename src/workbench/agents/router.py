"""The ADK workflow behind `ask`: extract, classify, specialists in parallel, write, check."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial
from typing import Any

from google.adk import Context, Event, Workflow
from google.adk.apps import App
from google.adk.events import RequestInput
from google.adk.tools.tool_confirmation import ToolConfirmation
from google.adk.workflow import node
from google.genai import types

from workbench.agents import steps
from workbench.agents.desk import Desk
from workbench.agents.policy import Policy
from workbench.agents.reader import Reader
from workbench.agents.tools import arguments_for, tool_names
from workbench.agents.turn import Task, said, turn_of
from workbench.agents.writer import make_writer
from workbench.errors import WorkbenchError
from workbench.query import Engine
from workbench.query.approval import ApprovalNeeded, check_approval
from workbench.query.engine import Fetched
from workbench.query.ownership import farthest
from workbench.query.plan import Plan


class Router:
    """Each step is code. A model, if there is one, is asked only to help with unknown words and to word the answer."""

    # A question's context is in the session's state, so none of its events need be loaded.
    events_needed = 0
    team = None

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._reader = Reader(desk, desk.model) if desk.model else None
        self._writer = make_writer(desk.model) if desk.model else None
        extract, classify, consult, write = (
            node(step, rerun_on_resume=True) for step in (self.extract, self.classify, self.consult, self.write)
        )
        check = node(self.check)
        self.agent = Workflow(
            name="router",
            description="Answers a question with figures from the teams that own them.",
            edges=[
                ("START", extract),
                (extract, {"understood": classify, "reply": check}),
                (classify, {"routed": consult, "reply": check}),
                (consult, write, check),
            ],
        )
        self.app = App(name="router", root_agent=self.agent, plugins=[Policy(desk.limits)])

    async def extract(self, ctx: Context) -> Event:
        """Read the question as a Query."""
        turn = turn_of(ctx)
        try:
            await steps.read_question(self._desk, ctx)
            if self._reader:
                await self._reader.suggest(ctx)
        except WorkbenchError as error:
            turn.fail(error)
        return _on("understood", turn.task.saved) if turn.task else _on("reply")

    async def classify(self, ctx: Context, node_input: dict[str, Any]) -> Event:
        """Decide each measure's route, and so which specialists to consult."""
        turn = turn_of(ctx)
        try:
            plan = turn.plan = await self._plan(ctx, Task(**node_input))
        except WorkbenchError as error:
            turn.fail(error)
            return _on("reply")
        label = farthest(routing.route for routing in plan.routings.values())
        event = _on("routed", {"label": label, "targets": list(plan.specialists), "task": node_input})
        calls = _calls(steps.engine_of(self._desk, ctx), plan, ctx.invocation_id)
        event.content = said(*(types.Part(function_call=call) for call in calls.values()))
        return event

    async def consult(self, ctx: Context, node_input: dict[str, Any]) -> AsyncIterator[Event | RequestInput]:
        """Have each specialist compute its share, once a person has approved the query if it needs that."""
        turn, engine = turn_of(ctx), steps.engine_of(self._desk, ctx)
        task = steps.take_up(turn, node_input["task"])
        try:
            plan = turn.plan or await self._plan(ctx, task)
            by = turn.answer.approved_by = await self._approver(ctx, engine, plan)
            calls = _calls(engine, plan, ctx.invocation_id)
            shares = await asyncio.gather(*(steps.off_loop(_fetch, engine, plan, team, by=by) for team in calls))
            yield Event(content=said(*map(_response, calls.values(), shares), role="user"))
            fetched = {part: outcome for share in shares for part, outcome in share.items()}
            await steps.off_loop(lambda: steps.put_in_words(turn, task, engine.combine(plan, fetched)), by=by)
        except ApprovalNeeded as needed:
            steps.wait_for_approval(ctx, task, needed.reason)
            yield RequestInput(message=needed.reason, payload=task.arguments, response_schema=ToolConfirmation)
        except WorkbenchError as error:
            turn.fail(error)

    async def write(self, ctx: Context) -> None:
        """Let the model word the answer. Its draft is verified before it becomes an event."""
        turn = turn_of(ctx)
        if self._writer and turn.answer.result and not turn.is_model_off:
            await ctx.run_node(self._writer, f"Question: {turn.answer.question}\n\nFindings:\n{turn.answer.text}")

    async def check(self, ctx: Context) -> types.Content:
        """Give out the checked answer, and record it."""
        answer = turn_of(ctx).answer
        if answer.result:
            answer.artifact = await steps.keep_rows(ctx, answer.result)
        await steps.close(self._desk, ctx)
        return said(answer.text)

    async def _plan(self, ctx: Context, task: Task) -> Plan:
        return await steps.off_loop(partial(steps.engine_of(self._desk, ctx).plan, task.query, partial=True))

    async def _approver(self, ctx: Context, engine: Engine, plan: Plan) -> str | None:
        if ctx.resume_inputs:
            (response,) = ctx.resume_inputs.values()
            return steps.decider(ToolConfirmation.from_response_dict(response), engine.asker.user)
        approval = await steps.off_loop(check_approval, engine, plan)
        return approval.by if approval else None


def _on(route: str, output: object = None) -> Event:
    event = Event(output=output)
    event.actions.route = route
    return event


def _calls(engine: Engine, plan: Plan, invocation: str) -> dict[str, types.FunctionCall]:
    """What each specialist is asked for, in the form of a call of its tool. Sorting and limits come after the join."""
    names, selection = tool_names(engine.registry), replace(plan.query, having={}, order_by=(), limit=None)
    return {
        team: types.FunctionCall(
            id=f"{invocation}-{place}",
            name=names[team],
            args=arguments_for(engine, replace(selection, measures=measures)),
        )
        for place, (team, measures) in enumerate(plan.specialists.items())
    }


def _fetch(engine: Engine, plan: Plan, team: str) -> Fetched:
    return engine.fetch([part for part in plan.parts if part.leaves[0].specialist == team])


def _response(call: types.FunctionCall, share: Fetched) -> types.Part:
    """Only how the call went. Its figures may be the inputs of a formula that the asker may not see."""
    error = next((outcome for outcome in share.values() if isinstance(outcome, WorkbenchError)), None)
    outcome = {"status": "error", "error": str(error)} if error else {"status": "ok"}
    return types.Part(function_response=types.FunctionResponse(id=call.id, name=call.name, response=outcome))
