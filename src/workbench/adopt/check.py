"""Reports all of a project's problems in one go, and who can see what."""

import getpass
import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from workbench import folders
from workbench.adopt.check_data import check_agents, check_table, problems_of
from workbench.adopt.check_values import check_dimension, check_row_filters
from workbench.adopt.findings import Problem, Report
from workbench.agents.remote import connect
from workbench.catalogs.local import LocalCatalog
from workbench.errors import RegistryError
from workbench.present.figures import format_value, join_words
from workbench.query import Asker, Engine, Query
from workbench.query.project import Project
from workbench.registry import Registry, load_registry
from workbench.registry.connections import load_connections
from workbench.registry.document import Document, Place

__all__ = ["Problem", "Report", "check_project"]
_NAMED_SECTIONS = ("tables", "dimensions", "measures", "saved_queries")
_MOST_ROUNDS = 50


def check_project(folder: str | os.PathLike[str], team: str | None = None, user: str | None = None) -> Report:
    """Check the registry, and each table as its owner. With a `team`, only what that team and user may see is read."""
    path = Path(folder).expanduser().resolve()
    path = path.parent if path.is_file() else path
    problems: list[Problem] = []
    registry = _sound_registry(path, problems)
    if registry is None:
        return Report(path.name, problems)
    is_whole = not problems
    try:
        connections = load_connections(path, registry)
    except RegistryError as error:
        # Without it there is no telling where the tables are.
        found = [Problem("error", "connections.yaml", line) for line in str(error).splitlines()]
        return Report(registry.name, [*problems, *found, *_clashes(registry)], unchecked=list(registry.tables))
    home = folders.home().resolve()
    local = {name: LocalCatalog(registry, name, home) for name in registry.teams}
    project, user = Project(path, registry, connections, local, home, ()), user or getpass.getuser()
    engines = {name: Engine(project, Asker(name, user), connect) for name in (*registry.teams, *filter(None, [team]))}
    acting = {team: engines[team]} if team else engines

    # Each table is read by its owner if that team is checking, or else as far as it is shared.
    readers = {
        table: engine
        for table, entry in registry.tables.items()
        if (engine := acting.get(entry.owner) or acting[str(team)]).teams.access.sees_whole(table)
        and (team == entry.owner or engine.teams.directory.is_at_hand(table))
    }
    problems += _clashes(registry)
    for table, engine in readers.items():
        problems += check_table(engine, table)
    for dimension in registry.dimensions:
        problems += check_dimension(registry, dimension, readers)
    for name, engine in acting.items():
        problems += check_row_filters(registry, name, readers)
        problems += _saved_queries(engine)
    problems += check_agents(list(acting.values()), readers)
    once = {problem.message: problem for problem in reversed(problems)}
    ordered = sorted((p for p in problems if once[p.message] is p), key=lambda problem: problem.level)
    unchecked = [table for table in registry.tables if table not in readers]
    return Report(registry.name, ordered, list(_access(engines, team, user)) if is_whole else [], unchecked)


class _Pruned(Document):
    """A registry from which each faulty entry is taken out, so that the rest can still be checked."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.faults: Sequence[tuple[Place, str]] = ()
        self._touched: set[tuple[str | int, ...]] = set()

    def error(self, problems: Sequence[tuple[Place, str]]) -> RegistryError:
        self.faults = problems
        return super().error(problems)

    def problems(self) -> Iterator[Problem]:
        """The last error's faults, but for those that only follow from what was taken out."""
        gone = [repr(entry[1]) for entry in self._touched]
        for place, message in self.faults:
            follows = message.startswith("Unknown") and any(name in message.partition(". ")[0] for name in gone)
            if not follows and tuple(place[:2]) not in self._touched:
                where, _, said = str(super().error([(place, message)])).removeprefix(str(self.path)).partition(": ")
                yield Problem("error", self.path.name + where, said)

    def prune(self) -> bool:
        """Take out the keys or entries that the last error was about. False if nothing is left to try."""
        before = repr(self.data)
        for place, message in self.faults:
            is_entry = len(place) > 1 and place[0] in _NAMED_SECTIONS and not message.startswith("Unknown key")
            if len(place) > 1:
                self._touched.add(tuple(place[:2]))
            self.data = _without(self.data, place[:2] if is_entry else place if "Unknown key" in message else place[:3])
        return repr(self.data) != before and any(place != ("teams",) for place, _ in self.faults)


def _without(data: Any, place: Place) -> Any:
    """A copy of nested mappings, less one key. YAML's aliases share theirs, so none is changed in place."""
    if not (place and isinstance(data, dict) and place[0] in data):
        return data
    kept = {key: value for key, value in data.items() if key != place[0]}
    return {**data, place[0]: _without(data[place[0]], place[1:])} if place[1:] else kept


def _sound_registry(folder: Path, problems: list[Problem]) -> Registry | None:
    """What is left of the registry without its mistakes, which are added to `problems`."""
    try:
        if not (folder / "semantic.yaml").is_file():
            return load_registry(folder)
        document = _Pruned(folder / "semantic.yaml")
    except RegistryError as error:
        problems.append(Problem("error", "semantic.yaml", str(error)))
        return None
    for _ in range(_MOST_ROUNDS):
        try:
            return load_registry(folder, document)
        except RegistryError:
            problems += [problem for problem in document.problems() if problem not in problems]
            if not document.prune():
                break
    return None


def _clashes(registry: Registry) -> Iterator[Problem]:
    meanings: dict[str, dict[str, None]] = {}
    for kind, entries in (("measure", registry.measures), ("dimension", registry.dimensions)):
        for name, entry in entries.items():
            for phrase in (name, registry.label(name), *entry.synonyms):
                words = " ".join(phrase.casefold().replace("_", " ").replace("-", " ").split())
                meanings.setdefault(words, {})[f"the {kind} {name}"] = None
    for phrase, meant in meanings.items():
        if len(meant) > 1:
            message = f"{phrase!r} names {join_words(meant)}, so questions can't use it. Keep it as a synonym of one."
            yield Problem("warning", "synonyms", message)


def _saved_queries(engine: Engine) -> Iterator[Problem]:
    def plan(arguments: dict[str, Any]) -> None:
        engine.plan(Query.of(**arguments))

    for name, saved in engine.registry.saved_queries.items():
        if saved.owner == engine.asker.team:
            yield from problems_of(f"saved_queries.{name}", partial(plan, saved.arguments))


def _access(engines: dict[str, Engine], team: str | None, user: str) -> Iterator[dict[str, Any]]:
    registry = next(iter(engines.values())).registry
    for name, measure in registry.measures.items():
        routes = {other: _route(engine, name) for other, engine in engines.items()}
        yield {"kind": "measure", "name": name, "owner": measure.owner, "teams": routes}
    for name, table in registry.tables.items():
        shared = sorted(registry.shared_columns.get(name, ()))
        seen = {other: "all" if other == table.owner else "shared" if shared else "none" for other in engines}
        yield {"kind": "table", "name": name, "owner": table.owner, "teams": seen, "shared_columns": shared}
    for owner, entry in registry.teams.items():
        for person, filters in entry.row_filters.items():
            # A filter names values, which may be private.
            is_unlimited = team in (None, owner) and not engines[owner].teams.access.row_filters(owner)
            if is_unlimited or person.strip().casefold() == user.strip().casefold():
                rows = "; ".join(f"{d} {join_words(map(format_value, values))}" for d, values in filters.items())
                limited = dict.fromkeys(engines, "limited")
                yield {"kind": "row filter", "name": person, "owner": owner, "teams": limited, "rows": rows}


def _route(engine: Engine, measure: str) -> str:
    routing, answers = engine.teams.ownership.route(measure), engine.teams.answers
    delegated = [leaf.shown_as for leaf in routing.leaves if leaf.route == "delegate"]
    if not all(map(answers.allows, delegated)):
        return "refused"
    return routing.route + (", if approved" if any(map(answers.needs_approval, delegated)) else "")
