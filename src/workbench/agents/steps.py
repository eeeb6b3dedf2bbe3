"""The steps that the router and the specialists have in common, so that both answer by the same rules."""

import asyncio
import json
import re
import uuid
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from google.adk import Context
from google.adk.tools.tool_confirmation import ToolConfirmation
from google.genai import types

from workbench.agents.answer import billed
from workbench.agents.desk import Desk
from workbench.agents.history import History
from workbench.agents.store import FORMAT
from workbench.agents.tools import ROWS, plain, row_count
from workbench.agents.turn import Task, Turn, end_turn, turn_of
from workbench.catalogs.cancellation import Cancellation
from workbench.errors import AccessDenied
from workbench.language.checking import verify
from workbench.language.reading import Reading
from workbench.language.understanding import understand
from workbench.language.writing import write
from workbench.present.figures import format_number
from workbench.query import Engine, Result
from workbench.query.approval import approving, given_approval

T = TypeVar("T")
TOKEN = "temp:token"
_YES = re.compile(
    r"(\W*\b(y|yes|yeah|yep|ok|okay|sure|correct|right|go ahead|approved?)(\W+please)?)+\W*", re.IGNORECASE
)
# A link, an image or a tag in a draft could carry figures to whoever got the model to write it.
_MARKUP = re.compile(r"://|www\.|\]\(|\]:|<[a-z/!]", re.IGNORECASE)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_DRAFT_CHARACTERS = 2_000


def engine_of(desk: Desk, ctx: Context) -> Engine:
    return desk.engine(ctx.state.get(TOKEN))


async def off_loop(work: Callable[..., T], *arguments: Any, by: str | None = None) -> T:
    """Run blocking work in a thread, with the approval of `by`. Cancelling this stops the work's statements."""
    with Cancellation(), approving(by) if by else nullcontext():
        return await asyncio.to_thread(work, *arguments)


async def read_question(desk: Desk, ctx: Context) -> None:
    """Give the turn its task, or else its reply, and keep what the next question needs."""
    turn, proposal = turn_of(ctx), ctx.state.get("proposal")
    question = turn.answer.question
    if proposal:
        ctx.state["proposal"] = None
        if _YES.fullmatch(question):
            ctx.state["memory"] = proposal["memory"]
            take_up(turn, proposal["task"])
            return
    turn.earlier_memory = ctx.state.get("memory")
    reading = turn.reading = await interpret(desk, ctx, question, turn.earlier_memory)
    if reading.memory != ctx.state.get("memory", {}):
        ctx.state["memory"] = reading.memory
    if reading.defaults is not None:
        save_defaults(ctx, {name: [] for name in defaults_of(desk, ctx)} | dict(reading.defaults))
    turn.answer.unknown_measures, turn.answer.choices = reading.unknown_measures, reading.choices
    if reading.query:
        turn.task = Task.of(question, reading, reading.query)
    else:
        turn.say("answered" if reading.status in ("informed", "understood") else reading.status, reading.message)


async def interpret(desk: Desk, ctx: Context, question: str, memory: dict[str, Any] | None) -> Reading:
    engine, defaults = engine_of(desk, ctx), defaults_of(desk, ctx)
    return await off_loop(partial(understand, question, engine, today=desk.today, memory=memory, defaults=defaults))


def take_up(turn: Turn, saved: Mapping[str, Any]) -> Task:
    """Carry on with a task that an earlier turn saved."""
    task = turn.task = Task(**saved)
    turn.answer.question, turn.answer.unknown_measures = task.question, tuple(task.unknown_measures)
    return task


def defaults_of(desk: Desk, ctx: Context) -> dict[str, list[Any]]:
    stored = {name: ctx.state.get(f"user:{name}") for name in desk.engine().registry.dimensions}
    return {name: kept if isinstance(kept, list) else [kept] for name, kept in stored.items() if kept not in (None, [])}


def save_defaults(ctx: Context, defaults: Mapping[str, list[Any]]) -> None:
    for name, values in defaults.items():
        ctx.state[f"user:{name}"] = plain(values) or None


def propose(ctx: Context, task: Task, wording: str, memory: Mapping[str, Any]) -> None:
    """Ask back with a model's reading. Code can check that it is valid, but only the person knows if it is meant."""
    turn = turn_of(ctx)
    ctx.state["proposal"] = {"task": replace(task, question=turn.answer.question).saved, "memory": memory}
    turn.say("clarify", f'{turn.answer.text}\n\nThe model suggests: {wording}\nReply "yes" to run that.')
    turn.answer.choices = ("yes", *turn.answer.choices)


def wait_for_approval(ctx: Context, task: Task, reason: str) -> None:
    """A "yes" approves nothing. It asks this question again, so that the history has the question and not the "yes"."""
    ctx.state["proposal"] = {"task": task.saved, "memory": ctx.state.get("memory"), "waits": True}
    turn_of(ctx).wait_for_approval(reason)


def decider(confirmation: ToolConfirmation, asker: str) -> str:
    """The person who approved. A rejection is a refusal."""
    payload = confirmation.payload if isinstance(confirmation.payload, dict) else {}
    by = str(payload.get("by") or asker)
    if not confirmation.confirmed:
        raise AccessDenied(f"{by} rejected this query, so it was not run.")
    return by


def put_in_words(turn: Turn, task: Task, result: Result) -> None:
    """Code's own answer, which stands whatever a model does next."""
    result.notes[:0] = task.notices
    turn.answer.result = result
    text = write(result, unknown_measures=tuple(task.unknown_measures), focus=task.focus)
    turn.say("partial" if task.unknown_measures or result.withheld else "answered", text)


def add_draft(turn: Turn) -> None:
    """Put a model's draft before code's text if every number in it is true. Otherwise nobody ever sees it.

    Code's text stays, since it says what was computed and what a reader must know, and a draft may leave that out.
    """
    answer, draft, turn.draft = turn.answer, turn.draft.strip(), ""
    # A draft that only echoes the findings adds nothing.
    if not (draft and answer.result) or answer.text.partition("\n")[0] in draft or "Findings:" in draft:
        return
    if len(draft) > _DRAFT_CHARACTERS or _MARKUP.search(draft) or not _has_a_figure(draft, answer.result):
        answer.warnings.append("The model's draft was not a short, plain statement of the figures, so it was dropped.")
    elif not (verify(draft, answer.result).ok and verify(f"{draft}\n\n{answer.text}", answer.result).ok):
        answer.warnings.append("The model's draft had a number that the result doesn't bear out, so it was dropped.")
    else:
        answer.text = f"{draft}\n\n{answer.text}"


def _has_a_figure(draft: str, result: Result) -> bool:
    """Prose with none, or with only a list's numbering, passes `verify` whatever it says."""
    numbers = set(_NUMBER.findall(re.sub(r"(?m)^\W*\d+[.)]\s", "", draft).replace(",", "")))
    return any(
        not numbers.isdisjoint(_NUMBER.findall(format_number(figure, heading.decimals).replace(",", "")))
        for name, heading in result.headings.items()
        for figure in (result.total[name], *result.columns[name])
    )


async def keep_rows(ctx: Context, result: Result) -> str | None:
    """Save a result that is too big for an event as an artifact, and give its name."""
    if row_count(result) <= ROWS or not ctx.get_invocation_context().artifact_service:
        return None
    text = await asyncio.to_thread(lambda: json.dumps({"format": FORMAT, "columns": plain(result.columns)}))
    name = f"user:{uuid.uuid4().hex[:12]}.json"
    await ctx.save_artifact(name, types.Part(text=text))
    return name


async def close(desk: Desk, ctx: Context) -> None:
    """Total the turn's cost, and enter it in the asker's history."""
    turn, engine = turn_of(ctx), desk.made_for
    answer = turn.answer
    answer.asked_by, answer.cost.seconds = engine.asker.user, turn.seconds
    if not answer.needs_approval and (ctx.state.get("proposal") or {}).get("waits"):
        ctx.state["proposal"] = None
    if answer.result:
        answer.cost.bytes = answer.cost.bytes or billed(answer.result)
    if desk.keeps_history and not answer.needs_approval:
        answer.entry = await asyncio.to_thread(History(engine_of(desk, ctx)).record, answer)
    elif answer.approved_by and answer.result and (approval := given_approval()):
        # What a person approved is recorded even where questions aren't, as in a report.
        approval.results.append(answer.result)
    end_turn(ctx)
