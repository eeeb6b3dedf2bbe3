"""Times a warm `wb.ask` with no model against an empty ADK workflow of the same shape, over a long conversation.

The empty workflow has five nodes that each save one small event, in the same store and on the same loop.
The two take turns, so that the machine's load falls on both alike.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, product

from google.adk import Runner, Workflow
from google.adk.agents import RunConfig
from google.adk.apps import App
from google.adk.sessions.base_session_service import GetSessionConfig
from google.adk.workflow import node

from workbench import Workbench
from workbench.agents.loop import wait_for
from workbench.agents.store import Store
from workbench.agents.turn import said

WARM_UP, SAMPLE = 4, 30
QUESTIONS = {
    "`wb.ask`, one measure": "What was media spend for {} in {}?",
    "`wb.ask`, three measures from two specialists": "For {} in {}, what were media spend, OTIF and penalties?",
}
EMPTY = "Empty workflow"


def empty_workflow(wb: Workbench) -> Callable[[], None]:
    async def step() -> dict[str, bool]:
        return {"done": True}

    nodes = [node(step, name=name) for name in ("extract", "classify", "consult", "write", "check")]
    runner = Runner(
        app=App(name="empty", root_agent=Workflow(name="empty", edges=[("START", *nodes)])),
        session_service=Store(wb.engine.project, wb.engine.asker, "sqlite").sessions,
        auto_create_session=True,
    )
    config = RunConfig(get_session_config=GetSessionConfig(num_recent_events=0))
    run = partial(runner.run_async, user_id="user", session_id="empty", run_config=config)

    async def turn() -> None:
        async for _ in run(new_message=said("A question", role="user")):
            pass

    return lambda: wait_for(turn())


def asking(wb: Workbench, wording: str) -> Callable[[], None]:
    selections = cycle(product(wb.values("brand"), wb.values("region")))

    def turn() -> None:
        answer = wb.ask(wording.format(*next(selections)))
        assert answer.status == "answered", answer.text

    return turn


def main(turns: int) -> None:
    wb = Workbench(model="none", store="sqlite")
    work = {EMPTY: empty_workflow(wb)} | {name: asking(wb.as_(), wording) for name, wording in QUESTIONS.items()}
    wall: dict[str, list[float]] = {name: [] for name in work}
    cpu: dict[str, list[float]] = {name: [] for name in work}
    for _, (name, turn) in product(range(turns), work.items()):
        began, used = time.perf_counter(), time.process_time()
        turn()
        wall[name].append(1000 * (time.perf_counter() - began))
        cpu[name].append(1000 * (time.process_time() - used))

    early, late = slice(WARM_UP, WARM_UP + SAMPLE), slice(-SAMPLE, None)
    print(
        f"| Median ms | Turns {WARM_UP + 1} to {WARM_UP + SAMPLE} | Turns {turns - SAMPLE + 1} to {turns} "
        "| Against empty | CPU, early | CPU, late | CPU against empty |\n|---|---|---|---|---|---|---|"
    )
    for name in work:
        cells = [name]
        for times in (wall, cpu):
            ratio = statistics.median(times[name][WARM_UP:]) / statistics.median(times[EMPTY][WARM_UP:])
            cells += [*(f"{statistics.median(times[name][part]):.1f}" for part in (early, late)), f"{ratio:.2f}x"]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=500)
    with tempfile.TemporaryDirectory() as os.environ["WORKBENCH_HOME"]:
        main(max(parser.parse_args().turns, WARM_UP + SAMPLE))
