"""Time and peak memory as the tables grow tenfold, each step in a new process."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from datasets import write_project

WORKBENCH = Path(sys.executable).with_name("workbench")
QUERY = ["query", "spend", "ctr", "otif", "penalties", "--by", "brand", "--by", "region", "--by", "week"]


def measure(folder: Path) -> str:
    started = time.perf_counter()
    process = subprocess.Popen([WORKBENCH, *QUERY, "--project", folder], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The query failed.")
    return f"{time.perf_counter() - started:,.1f} s | {usage.ru_maxrss / 1e6:.2f} GB"


def main() -> None:
    print("| Rows a table | First query, with loading | Peak memory | A later process | Peak memory |")
    print("|---:|---:|---:|---:|---:|")
    for copies in (1_000, 10_000, 100_000):
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["WORKBENCH_HOME"] = f"{scratch}/home"
            folder = write_project(Path(scratch), copies)
            print(f"| {copies * 1000:,} | {measure(folder)} | {measure(folder)} |", flush=True)


if __name__ == "__main__":
    main()
