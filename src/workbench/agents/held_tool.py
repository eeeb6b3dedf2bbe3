"""One of `wb.tools` in a specialist's hands: it runs off the loop, pauses for approval, and reports to the turn."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from google.adk import Context
from google.adk.models.llm_request import LlmRequest
from google.adk.tools.function_tool import FunctionTool

from workbench.agents import steps
from workbench.agents.answer import billed
from workbench.agents.desk import Desk
from workbench.agents.tools import Call, current_call
from workbench.agents.turn import Turn, turn_of
from workbench.errors import AccessDenied, QueryError, WorkbenchError
from workbench.present.figures import join_words
from workbench.query import Query
from workbench.query.approval import ApprovalNeeded, given_approval
from workbench.query.owner import spelling


class HeldTool(FunctionTool):
    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__(getattr(desk.tools, name))
        self._desk = desk

    async def process_llm_request(self, *, tool_context: Context, llm_request: LlmRequest) -> None:
        await super().process_llm_request(tool_context=tool_context, llm_request=llm_request)
        if self._desk.model:
            # ADK keeps a function's first declaration for good, but the values that it lists change with the data.
            function = await steps.off_loop(getattr, self._desk.tools, self.name)
            for tool in llm_request.config.tools or ():
                for declaration in getattr(tool, "function_declarations", None) or ():
                    if declaration.name == self.name:
                        declaration.description = function.__doc__

    async def run_async(self, *, args: dict[str, Any], tool_context: Context) -> dict[str, Any]:
        ctx, turn = tool_context, turn_of(tool_context)
        call = Call(steps.engine_of(self._desk, ctx), lambda defaults: _save_defaults(ctx, defaults))
        try:
            by = steps.decider(ctx.tool_confirmation, call.engine.asker.user) if ctx.tool_confirmation else None
        except AccessDenied as rejection:
            turn.fail(rejection)
            return {"status": "error", "error": str(rejection)}
        reply, is_the_answer = await steps.off_loop(self._call, call, args, turn, by=by)
        if call.result:
            turn.answer.cost.bytes += billed(call.result)
            if artifact := await steps.keep_rows(ctx, call.result):
                reply["artifact"] = artifact
            if not turn.task:
                turn.suggested = call.result.query
        if is_the_answer:
            return self._settle(ctx, call, reply)
        return reply

    def _call(self, call: Call, args: Mapping[str, Any], turn: Turn) -> tuple[dict[str, Any], bool]:
        """The function's reply, and whether its query is the one that the question asks for."""
        current_call.set(call)
        # Gemini sends every number as a float.
        whole = {key: int(given) for key, given in args.items() if isinstance(given, float) and given.is_integer()}
        reply = self.func(**{**args, **whole})
        if (approval := given_approval()) and call.result in approval.results:
            # The turn's own entry in the history names the approver, so the block needn't add another.
            approval.results.remove(call.result)
            turn.answer.approved_by = approval.by
        if not (call.query and turn.plan) or turn.answer.text:
            return reply, False
        try:
            ran = call.result.query if call.result else call.engine.plan(call.query).query
        except WorkbenchError:
            return reply, False
        return reply, _meaning(ran) == _meaning(turn.plan.query)

    def _settle(self, ctx: Context, call: Call, reply: dict[str, Any]) -> dict[str, Any]:
        turn = turn_of(ctx)
        if isinstance(call.error, ApprovalNeeded) and turn.task:
            ctx.state["task"] = turn.task.saved
            ctx.request_confirmation(hint=call.error.reason)
            ctx.actions.skip_summarization = True
            steps.wait_for_approval(ctx, turn.task, call.error.reason)
            return {"status": "error", "error": call.error.reason}
        if call.error:
            turn.fail(call.error)
        elif call.result and turn.task and turn.plan:
            call.result.withheld |= turn.plan.withheld
            steps.put_in_words(turn, turn.task, call.result)
            turn.answer.artifact = reply.get("artifact")
            return reply | {"text": turn.answer.text}
        return reply


def _meaning(query: Query) -> tuple[object, ...]:
    """What is the same for two queries that differ only in the order of their lists."""
    where = {name: (set(kept.values), kept.exclude) for name, kept in query.where.items()}
    return set(query.measures), set(query.by), where, replace(query, measures=(), by=(), where={})


def _save_defaults(ctx: Context, defaults: Mapping[str, list[Any]]) -> None:
    """A default changes every later answer, so a model may set only what the person has just named."""
    turn = turn_of(ctx)
    ((dimension, values),) = defaults.items()
    named = [spelling(value) for value in values] or [dimension.lower()]
    if turn.task or not all(word in turn.answer.question.lower() for word in named):
        raise QueryError("The user has not asked for this default.")
    steps.save_defaults(ctx, defaults)
    kept = f"limited to {join_words(map(str, values))}" if values else f"no longer limited by {dimension}"
    turn.say("answered", f"Your later questions are {kept}.")
