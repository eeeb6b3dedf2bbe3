"""Times each feature through the interface that users call, on a small table and on a big one."""

import asyncio
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from datasets import write_project
from IPython.core.interactiveshell import InteractiveShell
from mcp import ClientSession, StdioServerParameters, stdio_client

from workbench import Workbench, init, verify
from workbench.agents.remote import Tokens, serving, write_copy

WORKBENCH = str(Path(sys.executable).with_name("workbench"))
FOUR, BY = ["spend", "ctr", "otif", "penalties"], ["brand", "region", "week"]
SUFFIXES = ["previous", "year_ago", "change", "change_pct", "year_change_pct", "running", "rolling_4", "share"]
QUESTION = "spend, otif and penalties by brand"
Work = Iterator[tuple[str, Callable[[], object]]]


def queries(wb: Workbench) -> Work:
    for suffix in SUFFIXES:
        yield f"`spend.{suffix}` by brand and week", partial(wb.query, f"spend.{suffix}", ["brand", "week"])
    yield "A distinct count by brand and week", partial(wb.query, "order_sizes", ["brand", "week"])
    yield "Its `.rolling_4`", partial(wb.query, "order_sizes.rolling_4", ["brand", "week"])
    yield "Its `.running`", partial(wb.query, "order_sizes.running", ["brand", "week"])
    yield "Top five of 340 groups", partial(wb.query, "spend", BY, order_by="-spend", limit=5)
    yield "A scope as a filter", partial(wb.query, "penalties", where={"campaign": "Campaign 1"})
    yield "A scope as a breakdown", partial(wb.query, "penalties", "campaign")
    yield "`wb.sql`, one table", partial(wb.sql, "select region, sum(orders) from service group by all")
    yield "`wb.audit`", partial(wb.audit, "campaigns", "service")
    yield "A tool", partial(wb.tools.query_supply_measures, ["otif", "penalties"], group_by=["brand"])


def showing(wb: Workbench, scratch: Path) -> Work:
    result, answer = wb.query(FOUR, BY), wb.ask(QUESTION)
    shell = InteractiveShell.instance(user_ns={"wb": wb})
    shell.run_line_magic("load_ext", "workbench")
    yield "`wb.ask`", partial(wb.ask, QUESTION)
    yield "`%ask`", partial(shell.run_line_magic, "ask", QUESTION)
    yield "`verify`", partial(verify, answer.text, answer.result)
    yield "Showing 1,068 rows in a cell", partial(shell.display_formatter.format, result)
    yield "A chart, as PNG", lambda: wb.query(FOUR, "week").plot().savefig(scratch / "chart.png")
    for kind in ("html", "pdf", "xlsx", "md"):
        yield f"A report, as .{kind}", lambda k=kind: wb.report("Review", [QUESTION, result]).save(scratch / f"r.{k}")


def commands(folder: Path, scratch: Path) -> Work:
    def shell(*arguments: str) -> Callable[[], object]:
        return partial(subprocess.run, [WORKBENCH, *arguments, "--project", folder], capture_output=True, check=True)

    numbers = itertools.count()
    yield "`init` on both files", lambda: init(scratch / f"new{next(numbers)}", sorted(folder.glob("*.parquet")))
    yield "`workbench query`", shell("query", *FOUR, "--by", "brand")
    yield "`workbench ask`", shell("ask", QUESTION)
    yield "`workbench check`", shell("check")
    yield "`workbench report`", shell("report", "-o", str(scratch / "default.html"))


def remote(folder: Path, scratch: Path, stack: ExitStack) -> Work:
    copy = scratch / "copy"
    write_copy(folder, "supply", copy)
    shutil.copy(folder / "campaigns.parquet", copy)
    os.environ["SUPPLY_TOKEN"] = Tokens(folder, "supply").issue("maria", "marketing")
    agent = f"{{url: '{stack.enter_context(serving(folder, 'supply'))}', token_env: SUPPLY_TOKEN}}"
    (copy / "connections.yaml").write_text(f"teams: {{supply: {{agent: {agent}}}}}")
    yield "A query with an owner over A2A", partial(Workbench(copy, user="maria").query, FOUR, "brand")


async def over_mcp(folder: Path) -> float:
    arguments = ["serve", "--mcp", "--project", str(folder)]
    server = StdioServerParameters(command=WORKBENCH, args=arguments, env=dict(os.environ))
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()
        seconds = []
        for _ in range(6):
            started = time.perf_counter()
            reply = await session.call_tool("query_supply_measures", {"measures": ["otif"], "group_by": ["brand"]})
            seconds.append(time.perf_counter() - started)
            assert not reply.is_error
    return 1000 * statistics.median(seconds[1:])


def milliseconds(work: Callable[[], object]) -> float:
    """The median of up to five calls after a first one, and of fewer if they are slow."""
    work()
    seconds: list[float] = []
    while len(seconds) < 5 and sum(seconds) < 3:
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return 1000 * statistics.median(seconds)


def main() -> None:
    times: dict[str, list[float]] = {}
    for copies in (1, 10_000):
        with ExitStack() as stack:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            os.environ["WORKBENCH_HOME"] = str(scratch / "home")
            folder = write_project(scratch / "project", copies)
            wb = Workbench(folder, user="maria")
            every = (queries(wb), showing(wb, scratch), commands(folder, scratch), remote(folder, scratch, stack))
            for name, work in itertools.chain(*every):
                times.setdefault(name, []).append(milliseconds(work))
            times.setdefault("A tool over MCP", []).append(asyncio.run(over_mcp(folder)))
            InteractiveShell.clear_instance()
    print("| Milliseconds | 1,000 rows a table | 10 million |\n|---|---:|---:|")
    for name, each in times.items():
        print(f"| {name} | " + " | ".join(f"{ms:,.1f}" if ms < 100 else f"{ms:,.0f}" for ms in each) + " |")


if __name__ == "__main__":
    main()
