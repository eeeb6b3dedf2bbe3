"""Scores files of questions: python tests/questions/scoring.py FILE.yaml ...

A case has `ask` (a question or a conversation), and `status` (default: answered) or the `query` it must match.
`project`, `team`, `user` and `today` are set for the file or the case, and `hides` lists words that must not be shown.
A question back is declined. Other figures, or figures where none may be given, are wrong.
"""

import json
import sys
from collections import Counter
from datetime import date
from functools import cache
from itertools import product
from pathlib import Path

import yaml

from workbench import AccessDenied, WorkbenchError
from workbench.language.understanding import understand
from workbench.query import Asker, Engine, Query, open_project


def load(path):
    defaults = yaml.safe_load(path.read_text(encoding="utf-8"))
    cases = [{**defaults, **case} for case in defaults.pop("cases")]
    return [{**case, "project": case.get("project") and (path.parent / case["project"]).resolve()} for case in cases]


@cache
def engine_of(project=None, team=None, user=None):
    opened = open_project(project)
    return Engine(opened, Asker(team or next(iter(opened.registry.teams)), user or "someone"))


def converse(engine, questions, today="2026-06-03"):
    """The reading of the last question. Memory and defaults pass through JSON, as they do in a stored conversation."""
    memory, defaults = None, {}
    for question in [questions] if isinstance(questions, str) else questions:
        reading = understand(question, engine, today=date.fromisoformat(str(today)), memory=memory, defaults=defaults)
        memory = json.loads(json.dumps(reading.memory))
        defaults = defaults if reading.defaults is None else reading.defaults
    return reading


def score(case):
    """One of right, declined and wrong, and what was said or computed."""
    engine = engine_of(case["project"], case.get("team"), case.get("user"))
    reading, result = converse(engine, case["ask"], case["today"]), None
    status, said = reading.status.replace("informed", "answered"), reading.message
    if reading.query:
        try:
            result = engine.run(reading.query, partial=True)
            status, said = (
                "partial" if reading.unknown_measures or result.withheld else "answered",
                reading.query.arguments,
            )
        except WorkbenchError as error:
            status, said = "refused" if isinstance(error, AccessDenied) else "cannot", str(error)
    shown = f"{said} {reading.choices} {reading.notices} {result and result.rows}".lower()
    if any(word.lower() in shown for word in case.get("hides", ())):
        return "wrong", shown
    if status not in case.get("status", ["answered"]):
        is_wrong = status == "answered" or (status == "partial" and "query" not in case)
        return "wrong" if is_wrong else "declined", f"{status}: {said}"
    if (
        "query" in case
        and status in ("answered", "partial")
        and not gives(result, engine.run(Query.of(**case["query"])))
    ):
        return "wrong", said
    return "right", said


def gives(result, wanted):
    """Further columns are fine, and so are further rows below those of a ranking."""
    if result is None:
        return False
    want = [_row(row, wanted.columns) for row in wanted.rows]
    # An ad hoc formula goes by its figures, whatever its column is called.
    formulas = {name for name, heading in wanted.headings.items() if not heading.measure}
    choices = [result.headings if name in formulas else result.columns.keys() & {name} for name in wanted.columns]
    tries = ([_row(row, names) for row in result.rows] for names in product(*choices))
    return any(got[: len(want)] == want if wanted.query.limit else Counter(got) == Counter(want) for got in tries)


def _row(row, names):
    return tuple(round(row[name], 6) if isinstance(row[name], float) else row[name] for name in names)


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        counts = Counter(right=0, declined=0, wrong=0)
        for case in load(path):
            verdict, said = score(case)
            counts[verdict] += 1
            if verdict != "right":
                print(f"{verdict}: {case['ask']}\n    got  {said}\n    want {case.get('query') or case.get('status')}")
        print(f"{path.name}: " + ", ".join(f"{count} {verdict}" for verdict, count in counts.items()))
