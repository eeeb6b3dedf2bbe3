"""Running and rolling figures, on the owner's side."""

import itertools
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from workbench.query.aggregates import Aggregate
from workbench.query.owner import Key, Request, check_size
from workbench.registry.calendar import shift
from workbench.registry.formulas import Column


def windows(periods: Sequence[date], request: Request) -> dict[date, date]:
    """For each period whose window takes in one of the sorted `periods`, the first period of that window."""
    if request.periods is None:
        return dict.fromkeys(periods, periods[0] if periods else date.min)
    grain, back = str(request.grain), request.periods - 1
    ends: list[date] = []
    for period in periods:
        day, last = max(period, shift(ends[-1], grain, 1)) if ends else period, shift(period, grain, back)
        while day <= min(last, request.end or last) and day < date.max:
            ends.append(day)
            day = shift(day, grain, 1)
    return {day: shift(day, grain, -back) for day in ends}


def accumulate(
    aggregates: Mapping[str, Aggregate], request: Request, keys: Sequence[Key], columns: dict[str, Column]
) -> tuple[list[Key], dict[str, Column]]:
    """Running and rolling figures from each period's own, which spares the engine a join on ranges."""
    at = request.by.index(str(request.grain))
    groups: dict[Key, list[int]] = defaultdict(list)
    for row in sorted((row for row, key in enumerate(keys) if key[at]), key=lambda row: keys[row][at]):
        groups[keys[row][:at] + keys[row][at + 1 :]].append(row)
    new_keys: list[Key] = []
    new_columns: dict[str, list[Any]] = {text: [] for text in columns}
    for group, rows in groups.items():
        periods = [keys[row][at] for row in rows]
        spans = windows(periods, request)
        new_keys += [(*group[:at], period, *group[at:]) for period in spans]
        check_size(len(new_keys))
        for text, aggregate in aggregates.items():
            figures = [columns[text][row] for row in rows]
            if request.periods is None:
                new_columns[text] += itertools.accumulate(figures, lambda *pair, over=aggregate.over: over(pair))
            else:
                cuts = (slice(bisect_left(periods, a), bisect_right(periods, b)) for b, a in spans.items())
                new_columns[text] += [aggregate.over(figures[cut]) for cut in cuts]
    return new_keys, dict(new_columns)
