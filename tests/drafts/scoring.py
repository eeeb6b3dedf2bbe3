"""Scores files of drafts: python tests/drafts/scoring.py FILE.yaml ...

A group has a `query`, with `project`, `team` and `user` unless it is Acme's, and its drafts under `true` and `false`.
Those under `missed` are true, and known to be rejected.
"""

import sys
from functools import cache
from pathlib import Path

import yaml

from workbench import Workbench, verify

COMPANIES = Path(__file__).parents[1] / "companies"


def load(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


@cache
def workbench_of(project=None, team=None, user="maria"):
    return Workbench(project and COMPANIES / project, team, user)


def result_of(group):
    return workbench_of(**{key: group[key] for key in ("project", "team", "user") if key in group}).query(
        **group["query"]
    )


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        passes = {True: [], False: []}
        for group in load(path):
            result = result_of(group)
            for label in (True, "missed", False):
                for draft in group.get(label, ()):
                    verdict = verify(draft, result)
                    passes[bool(label)].append(verdict.ok)
                    if verdict.ok != bool(label):
                        print(f"{draft!r}\n    {verdict!r}")
        print(
            f"{path.name}: "
            + ", ".join(f"{sum(oks)} of {len(oks)} {label} pass".lower() for label, oks in passes.items())
        )
