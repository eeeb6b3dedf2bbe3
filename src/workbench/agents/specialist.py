"""A team's own agent, for talking to it directly. Its model chooses the calls, and code decides what stands."""

import json
import re
from dataclasses import replace
from typing import Any

from google.adk import Agent, Context
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.apps import App
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.adk.skills.models import Frontmatter, Skill
from google.adk.tools.skill_toolset import SkillToolset
from google.genai import types

from workbench.agents import manuals, steps
from workbench.agents.desk import Desk
from workbench.agents.held_tool import HeldTool
from workbench.agents.models import SUGGESTION, RuleBasedLlm, responding
from workbench.agents.policy import Policy
from workbench.agents.tools import SET_DEFAULT, arguments_for, identifiers, measures_of, plain, tool_names
from workbench.agents.turn import Task, Turn, text_of, turn_of
from workbench.agents.writer import WORDING
from workbench.errors import QueryError, WorkbenchError
from workbench.query import Engine, Query
from workbench.query.plan import Plan, read_terms

_CALLS_AT_ONCE = 8


class Specialist:
    def __init__(self, desk: Desk, team: str) -> None:
        self._desk, self.team = desk, team
        registry = desk.made_for.registry
        self.events_needed = 2 * desk.limits.history
        self._tool = tool_names(registry)[team]
        self._saved = [name for name, saved in registry.saved_queries.items() if saved.owner == team]
        skill = Skill(
            frontmatter=Frontmatter(name="definitions", description=f"What the measures of {team} mean."),
            instructions=manuals.definitions(desk.made_for, team),
        )
        self.agent = Agent(
            name=f"{identifiers(registry.teams)[team]}_specialist",
            description=registry.teams[team].description or f"Computes the measures of {team}.",
            model=desk.model or RuleBasedLlm(),
            instruction=self._instruction,
            tools=[
                *(HeldTool(desk, name) for name in dict.fromkeys([self._tool, *self._saved, SET_DEFAULT])),
                SkillToolset(skills=[skill], tool_filter=["list_skills", "load_skill"]),
            ],
            before_agent_callback=self._read,
            before_model_callback=self._unless_off,
            after_model_callback=self._checked,
            after_agent_callback=self._close,
        )
        # An App's name must be ASCII, and begin with a letter.
        name = re.sub(r"^[^A-Za-z]+|\W", "", self.agent.name, flags=re.ASCII)
        self.app = App(name=name, root_agent=self.agent, plugins=[Policy(desk.limits)])

    def _instruction(self, ctx: ReadonlyContext) -> str:
        # A callable, since ADK would read braces in the registry's text as the names of state.
        lines = [
            f"You are the specialist of {self.team}. {self.agent.description}",
            "Get every figure from a tool. If a tool gives an error, correct the call or say what went wrong.",
            WORDING,
            f"Today is {self._desk.today}.",
        ]
        if call := self._own_call(turn_of(ctx)):
            lines.append(SUGGESTION + json.dumps({"name": call.name, "args": call.args}))
        return "\n".join(lines)

    async def _read(self, callback_context: Context) -> None:
        """Code reads the question first, to know which figures would answer it."""
        ctx, turn = callback_context, turn_of(callback_context)
        turn.stand_in = self._conclude
        last = next((event for event in reversed(ctx.session.events) if event.author == "user"), None)
        try:
            if last and last.get_function_responses() and ctx.state.get("task"):
                steps.take_up(turn, ctx.state["task"])
            else:
                await steps.read_question(self._desk, ctx)
            if turn.task:
                turn.plan = await steps.off_loop(self._plan, steps.engine_of(self._desk, ctx), turn.task)
                turn.say("cannot", "")
        except WorkbenchError as error:
            turn.fail(error)
        # A model could add nothing to a refusal, or to what code says of the registry.
        is_unread = not turn.task and turn.reading and turn.reading.status in ("clarify", "cannot")
        turn.is_model_off = not (turn.plan or (is_unread and self._desk.model))

    def _plan(self, engine: Engine, task: Task) -> Plan:
        """The plan for this team's part of a task. Other teams' measures are withheld, with a word on whom to ask."""
        query, held = task.query, set(measures_of(engine, self.team))
        if self._as_saved(engine, task, query):
            return engine.plan(query)
        shown, _ = read_terms(engine.registry, query)
        own = tuple(text for text, term in zip(query.measures, shown, strict=True) if held.issuperset(term.measures))
        others: dict[str, WorkbenchError] = {
            term.name: QueryError(
                f"{engine.registry.label(name)} belongs to {engine.registry.measures[name].owner}, "
                f"not to {self.team}. Ask the router, which consults every team."
            )
            for term in shown
            for name in term.measures
            if name not in held
        }
        if not own:
            raise next(iter(others.values()))
        plan = engine.plan(replace(query, measures=own), partial=True)
        return replace(plan, withheld={**others, **plan.withheld})

    def _as_saved(self, engine: Engine, task: Task, query: Query) -> dict[str, Any] | None:
        """The call of one of this team's saved queries, if the task is just that with a selection of its own."""
        if task.saved_query not in self._saved:
            return None
        saved = Query.of(**engine.registry.saved_queries[task.saved_query].arguments)
        selection = Query(query.measures, (), query.where, query.start, query.end)
        if replace(saved, where={**saved.where, **query.where}, start=query.start, end=query.end) != query:
            return None
        arguments = {key: given for key, given in arguments_for(engine, selection).items() if key != "measures"}
        return {"name": task.saved_query, "args": arguments}

    def _own_call(self, turn: Turn) -> types.FunctionCall | None:
        """The call that answers the question as code read it, until it has been made."""
        if not (turn.task and turn.plan) or turn.answer.text:
            return None
        engine, query = self._desk.engine(), turn.plan.query
        saved = self._as_saved(engine, turn.task, turn.task.query)
        return types.FunctionCall(**saved or {"name": self._tool, "args": arguments_for(engine, query)})

    def _checked(self, callback_context: Context, llm_response: LlmResponse) -> LlmResponse | None:
        """Runs before ADK yields or saves the response, so that no unchecked word of it is ever seen."""
        turn = turn_of(callback_context)
        parts = (llm_response.content and llm_response.content.parts) or ()
        if calls := [part for part in parts if part.function_call]:
            return responding(*calls[:_CALLS_AT_ONCE], like=llm_response)
        if turn.is_model_off:
            return None
        turn.draft = text_of(llm_response.content) if self._desk.model else ""
        turn.is_model_off = True
        return self._conclude(callback_context, llm_response)

    def _unless_off(self, callback_context: Context, llm_request: LlmRequest) -> LlmResponse | None:
        """Stands in for the model where the agent runs in an App without the policy."""
        return self._conclude(callback_context) if turn_of(callback_context).is_model_off else None

    def _conclude(self, ctx: Context, like: LlmResponse | None = None) -> LlmResponse:
        """Make the right call if the model hasn't, and otherwise give the checked answer."""
        turn = turn_of(ctx)
        if (call := self._own_call(turn)) and not turn.has_stood_in:
            turn.has_stood_in = True
            return responding(types.Part(function_call=call), like=like)
        if call:
            turn.say("cannot", f"The tools of {self.team} can't run this. Ask the router instead.")
        if turn.suggested and turn.reading:
            arguments = plain(turn.suggested.arguments)
            wording = "; ".join(f"{key} {json.dumps(given, ensure_ascii=False)}" for key, given in arguments.items())
            steps.propose(ctx, Task("", arguments), wording, {})
        steps.add_draft(turn)
        return responding(turn.answer.text, like=like)

    async def _close(self, callback_context: Context) -> None:
        await steps.close(self._desk, callback_context)
