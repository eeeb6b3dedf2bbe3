"""The ADK workflow behind `ask`: extract, classify, specialists in parallel, write."""

import asyncio
from dataclasses import dataclass

from google.adk import Context, Event, Runner, Workflow
from google.adk.apps import App
from google.adk.sessions import InMemorySessionService
from google.genai import types

from workbench.agents.answer import Answer
from workbench.errors import AccessDenied, WorkbenchError
from workbench.language.reading import Reading
from workbench.language.understanding import understand
from workbench.language.writing import write
from workbench.query import Engine
from workbench.query.plan import Plan


@dataclass
class _Turn:
    """What the nodes of one run hand on. It stays out of the session, which would save it."""

    answer: Answer
    reading: Reading | None = None
    plan: Plan | None = None


class Router:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._turns: dict[str, _Turn] = {}

        def extract(ctx: Context) -> Event:
            turn = self._turns[ctx.session.id]
            turn.reading = understand(turn.answer.question, engine)
            return Event(output=turn.reading.query and turn.reading.query.arguments)

        def classify(ctx: Context) -> Event:
            turn = self._turns[ctx.session.id]
            if turn.reading and turn.reading.query:
                turn.plan = engine.plan(turn.reading.query, partial=True)
            return Event(output=turn.plan and turn.plan.specialists)

        async def consult(ctx: Context) -> None:
            turn = self._turns[ctx.session.id]
            if plan := turn.plan:
                shares = ([p for p in plan.parts if p.leaves[0].specialist == team] for team in plan.specialists)
                fetched = await asyncio.gather(*(asyncio.to_thread(engine.fetch, parts) for parts in shares))
                turn.answer.result = engine.combine(plan, {p: reply for share in fetched for p, reply in share.items()})

        def reply(ctx: Context) -> Event:
            answer, reading = self._turns[ctx.session.id].answer, self._turns[ctx.session.id].reading
            if reading and answer.result:
                missing = [f"No team publishes {name}." for name in reading.unknown_measures]
                answer.status = "partial" if missing or answer.result.withheld else "answered"
                answer.text = "\n".join([write(answer.result), *missing])
            elif reading:
                answer.status, answer.text = "clarify" if reading.status == "clarify" else "cannot", reading.message
            return Event(content=types.Content(role="model", parts=[types.Part(text=answer.text)]))

        workflow = Workflow(name="router", edges=[("START", extract, classify, consult, reply)])
        self.app = App(name="workbench", root_agent=workflow)
        self._runner = Runner(app=self.app, session_service=InMemorySessionService(), auto_create_session=True)

    async def ask(self, question: str, session: str) -> Answer:
        turn = self._turns[session] = _Turn(Answer(question, "cannot", ""))
        message = types.Content(role="user", parts=[types.Part(text=question)])
        try:
            async for event in self._runner.run_async(
                user_id=self._engine.asker.user, session_id=session, new_message=message
            ):
                turn.answer.events.append(event)
        except WorkbenchError as error:
            turn.answer.status, turn.answer.text = (
                "refused" if isinstance(error, AccessDenied) else "cannot",
                str(error),
            )
        return turn.answer
