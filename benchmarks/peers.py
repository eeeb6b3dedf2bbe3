"""Runs the workbench, two peers and hand-written SQL side by side, and checks that their answers agree."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from datasets import write_project

HERE = Path(__file__).parent
CONTENDERS = {
    "DuckDB by hand": (Path(sys.executable), "by_hand"),
    "workbench": (Path(sys.executable), "with_workbench"),
    "sidemantic": (HERE.parent / ".venv-sidemantic/bin/python", "with_sidemantic"),
    "MetricFlow": (HERE.parent / ".venv-metricflow/bin/python", "with_metricflow"),
}
# Thousands of rows a table, and the calls in each round.
SIZES = {"1,000 rows": (1, 51), "10 million rows": (10_000, 5)}
ROUNDS = 3


def command(contender: str, task: object, folder: Path) -> list[object]:
    python, script = CONTENDERS[contender]
    return [python, HERE / "contenders" / f"{script}.py", str(task), folder]


def run(arguments: list[object]) -> tuple[float, str]:
    started = time.perf_counter()
    output = subprocess.run(list(map(str, arguments)), stdout=subprocess.PIPE, text=True, check=True).stdout
    return time.perf_counter() - started, output


def warm(folder: Path, calls: int) -> dict[str, dict[str, float]]:
    """Median milliseconds. The contenders take turns, so that a busy moment doesn't fall on one alone."""
    times: dict[str, dict[str, list[float]]] = {}
    expected: dict[str, Counter[tuple[object, ...]]] = {}
    for contender in list(CONTENDERS) * ROUNDS:
        for work, found in json.loads(run(command(contender, calls, folder))[1].splitlines()[-1]).items():
            answer = Counter(map(tuple, found["rows"]))
            if answer != expected.setdefault(work, answer):
                sys.exit(f"{contender} disagrees on {work}: {list(answer - expected[work])[:3]}")
            times.setdefault(work, {}).setdefault(contender, []).append(found["ms"])
    return {work: {name: statistics.median(each) for name, each in found.items()} for work, found in times.items()}


def cold(folder: Path) -> dict[str, float]:
    """From a new process to the two-team answer. The workbench is run as its users run it, from the shell."""
    commands = {contender: command(contender, "first", folder) for contender in CONTENDERS}
    commands["workbench"] = [Path(sys.executable).with_name("workbench"), "query", "--project", folder]
    commands["workbench"] += ["spend", "ctr", "otif", "penalties", "--by", "brand", "--by", "region", "--by", "week"]
    return {name: 1000 * statistics.median(run(line)[0] for _ in range(5)) for name, line in commands.items()}


def show(work: str, times: dict[str, float]) -> None:
    print(
        f"| {work} | " + " | ".join(f"{ms:,.1f}" if ms < 100 else f"{ms:,.0f}" for ms in times.values()) + " |",
        flush=True,
    )


def main() -> None:
    print(f"| Milliseconds | {' | '.join(CONTENDERS)} |\n|---|{'---:|' * len(CONTENDERS)}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"WORKBENCH_HOME": f"{scratch}/home", "DO_NOT_TRACK": "1"}
        for size, (copies, calls) in SIZES.items():
            folder = write_project(Path(scratch, str(copies)), copies)
            loading = {name: 1000 * run(command(name, "prepare", folder))[0] for name in CONTENDERS}
            for work, times in warm(folder, calls).items():
                show(f"{work.capitalize()}, {size}", times)
            show(f"New process to first answer, {size}", cold(folder))
            show(f"Loading the files, once, {size}", loading)


if __name__ == "__main__":
    main()
