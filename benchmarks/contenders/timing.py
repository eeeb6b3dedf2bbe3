"""What every contender's process does: time its two queries, and print the times and the answers."""

import json
import statistics
import sys
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

import pandas as pd

Query = Callable[[date], pd.DataFrame]


def main(prepare: Callable[[Path], None], connect: Callable[[Path], dict[str, Query]]) -> None:
    """`prepare` does the one-off loading, which isn't timed. Each query gives its keys and then its measures."""
    task, folder = sys.argv[1], Path(sys.argv[2])
    if task == "prepare":
        prepare(folder)
    elif task == "first":
        print(len(connect(folder)["two teams"](date(2024, 1, 1))))
    else:
        found = {name: _time(query, int(task)) for name, query in connect(folder).items()}
        print(json.dumps(found))


def _time(query: Query, calls: int) -> dict[str, object]:
    frame, seconds = query(date(2024, 1, 1)), []
    for call in range(calls):
        # A new bound that removes no row, so that no cache of results or of SQL text can hit.
        since = date(2023, 12, 25) - timedelta(weeks=call)
        started = time.perf_counter()
        query(since)
        seconds.append(time.perf_counter() - started)
    return {"ms": 1000 * statistics.median(seconds), "rows": [list(map(_plain, row)) for row in frame.to_numpy(object)]}


def _plain(value: object) -> str | float | None:
    if pd.isna(value):
        return None
    return str(value)[:10] if isinstance(value, date) else value if isinstance(value, str) else round(float(value), 4)
