"""The copy of the registry that an owner on another host gives to other teams."""

import os
from pathlib import Path
from typing import Any

import yaml
from sqlglot import exp

from workbench.agents.remote.tokens import Where, opened
from workbench.errors import WorkbenchError
from workbench.registry import Registry
from workbench.registry.document import Document

_DEFINING = ("table", "sql", "formula", "over_time", "objects")


def write_copy(project: Where, team: str, folder: str | os.PathLike[str]) -> Path:
    """Write `folder`/semantic.yaml without `team`'s private tables and unpublished SQL. No data file is copied."""
    registry, path = opened(project, team).registry, Path(folder).expanduser() / "semantic.yaml"
    # Written from the parsed values, so that no comment goes with it.
    text = yaml.safe_dump(_public(registry, team), sort_keys=False, allow_unicode=True, default_flow_style=None)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(f"# {team} keeps its private tables and unpublished SQL on its own host.\n{text}")
    except OSError as error:
        raise WorkbenchError(f"Can't write {path}: {error.strerror}. Name a folder with no semantic.yaml.") from None
    return path


def _public(registry: Registry, team: str) -> dict[str, Any]:
    given = Document(registry.folder / "semantic.yaml").data
    owned = {name for name, table in registry.tables.items() if table.owner == team}
    private = owned.difference(registry.shared_columns)

    def section(key: str) -> dict[str, dict[str, Any]]:
        # Each entry is copied, since YAML's aliases let two names share one.
        given[key] = {name: dict(entry or {}) for name, entry in (given.get(key) or {}).items()}
        return dict(given[key])

    for name, table in section("tables").items():
        if name in private:
            del given["tables"][name]
        elif "joins" in table:
            table["joins"] = {target: on for target, on in table["joins"].items() if target not in private}
    for name, dimension in section("dimensions").items():
        dimension["columns"] = {
            table: sql
            for table, sql in dimension.get("columns", {}).items()
            if private.isdisjoint(_tables_read(registry, name, table))
        }
    for name, measure in section("measures").items():
        if registry.measures[name].owner == team and not _can_travel(registry, name, private):
            for key in _DEFINING:
                measure.pop(key, None)
            if answers := _answers(registry, name):
                measure["answers"] = answers
    if private == owned:
        section("teams")[team].pop("row_filters", None)
    return dict(given)


def _tables_read(registry: Registry, dimension: str, table: str) -> set[str]:
    read = (registry.table_of(column, table) for column in registry.expression(dimension, table).find_all(exp.Column))
    return {table}.union(*(registry.path_to_table(table, other) or () for other in read))


def _can_travel(registry: Registry, name: str, private: set[str]) -> bool:
    """Whether a definition is published, and can be computed in every way without the private tables."""
    entry = registry.measures[name]
    if not (entry.published_formula and entry.table):
        return entry.published_formula
    homes = ((group, table) for group, dimension in registry.dimensions.items() for table in dimension.columns)
    described = {read for group, table in homes for read in _tables_read(registry, group, table)}
    needed = {entry.table, *described, *(registry.path_to_time(entry.table) or ()), *registry.objects(name)}
    needed.update(table for table, _ in registry.columns_read(name))
    return all(
        needed.isdisjoint(registry.lookups(table)) for table in private.intersection(registry.lookups(entry.table))
    )


def _answers(registry: Registry, name: str) -> dict[str, Any]:
    """A formula's rule with what it inherits, as its inputs aren't named. The owner's own rule has the last word."""
    stated = registry.measures[name].answers.model_dump(mode="json", exclude_defaults=True)
    inputs = [_answers(registry, other) for other in registry.inputs(name)]
    inherited: dict[str, Any] = {}
    if limited := [set(rule["teams"]) for rule in inputs if "teams" in rule]:
        inherited["teams"] = sorted(set.intersection(*limited))
    if inputs and all("by" in rule for rule in inputs):
        inherited["by"] = sorted({group for rule in inputs for group in rule["by"]})
    if any(rule.get("approval") for rule in inputs):
        inherited["approval"] = True
    return inherited | stated
