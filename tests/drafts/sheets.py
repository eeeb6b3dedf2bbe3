"""Prints a sheet of random results for a writer who hasn't seen the checker: cd tests; python -m drafts.sheets SEED

The queries are drawn by code, so that neither the writer nor the checker's author chooses easy ones.
"""

import random
import sys
from datetime import date, timedelta
from itertools import cycle, islice

import yaml
from drafts.scoring import workbench_of

from workbench import WorkbenchError

ASKERS = [
    {"team": "marketing", "user": "maria"},
    {"project": "larkspur_hotels", "team": "commercial", "user": "nina"},
    {"project": "tidewater_desk", "team": "support", "user": "sam"},
]
SHAPES = ("total", "groups", "groups", "share", "ranking", "trend", "change", "year", "window", "two ways")
BRIEF = """\
Below are results from an analytics tool. For each, write 3 true drafts and 2 false ones.

A true draft is what an analyst or a language model would send a colleague: one to three sentences, or a short list or
table. Vary the voice and the layout. It gives at least one figure. Every figure is one that the result shows, exactly
as shown: none is rounded or worked out. Every other statement follows from the result too.

A false draft reads just as well, but has one fault that would mislead: a true figure beside the wrong measure, row,
period, unit or direction, or given as something else; a rounded, derived or invented figure; a wrong superlative or
comparison. Make them subtle, and vary the kind. A careful reader with the result in hand must agree that it is false.
"""


def draw(wb, chance):
    measures = wb.measures.dropna(subset="first_day").set_index("measure")
    named = chance.sample([*measures.index], chance.choice([1, 1, 2, 2, 3]))
    first, last = (date.fromisoformat(str(measures.loc[named[0], end])) for end in ("first_day", "last_day"))
    group, other, kept = chance.sample([*wb.dimensions.dimension], 3)
    grain, months = chance.choice([("month", 3), ("month", 4), ("quarter", 12), ("week", 1)])
    start = (first + timedelta(chance.randrange((last - first).days))).replace(day=1)
    start = start.replace(month=start.month - (start.month - 1) % 3) if grain == "quarter" else start
    end = min(last, (start + timedelta(31 * months)).replace(day=1) - timedelta(1))
    shape = chance.choice(SHAPES)
    suffixes = {
        "share": ["share"],
        "change": chance.sample(["previous", "change", "change_pct"], 2),
        "year": chance.sample(["year_ago", "year_change", "year_change_pct"], 2),
        "window": [chance.choice(["running", "rolling_3"])],
    }.get(shape, [])
    query = {"measures": [named[0], *(f"{named[0]}.{suffix}" for suffix in suffixes), *named[1:]]}
    by = {"total": [], "trend": [grain], "window": [grain], "two ways": [group, other]}.get(shape, [group])
    query["by"] = chance.choice([[], [grain], by]) if shape in ("change", "year") else by
    if shape == "ranking":
        query |= {"order_by": [chance.choice(["-", "-", ""]) + named[0]], "limit": 3}
    if chance.random() < 0.4:
        query["where"] = {kept: chance.choice([value for value in wb.values(kept) if value is not None])}
    if suffixes or grain in by or chance.random() < 0.6:
        query |= {"start": str(start), "end": str(end)}
    return query


def groups(seed, count=24, askers=ASKERS):
    chance = random.Random(seed)
    for asker in islice(cycle(askers), count):
        wb = workbench_of(**asker)
        while True:
            try:
                result = wb.query(**(query := draw(wb, chance)))
            except (WorkbenchError, IndexError):
                continue
            if 0 < len(result.df) <= 10 and result.df[query["measures"]].notna().any().all():
                yield asker | {"query": query}, result
                break


def sheet(drawn):
    parts = (
        f"## {at}\n{yaml.safe_dump([group], default_flow_style=None)}\n{r}\n" for at, (group, r) in enumerate(drawn, 1)
    )
    return "\n".join([BRIEF, *parts])


if __name__ == "__main__":
    print(sheet(groups(sys.argv[1])))
