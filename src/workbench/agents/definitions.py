"""What a figure was defined as, in a form that shows a later change and gives no unpublished formula away."""

import hmac
import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from workbench import folders
from workbench.agents.private_database import transaction
from workbench.registry import GRAINS, Registry

_NOT_MEANING = {"owner", "file", "description", "joins"}


@dataclass(frozen=True)
class Definition:
    # The key's name, a colon and a keyed hash. A plain hash of a short formula could be found by trying formulas.
    fingerprint: str
    # None where the asker may not see it.
    text: str | None = None

    def same_as(self, other: "Definition") -> bool | None:
        """None if that can't be told, since one has no fingerprint or the two were made with different keys."""
        if self.fingerprint and self.fingerprint.partition(":")[0] == other.fingerprint.partition(":")[0]:
            return self.fingerprint == other.fingerprint
        return self.text == other.text if self.text and other.text else None


def definitions(
    registry: Registry,
    home: Path,
    team: str | None,
    measure: str,
    groups: Iterable[str],
    from_owner: Callable[[str], Mapping[str, str] | None] = lambda measure: None,
) -> dict[str, Definition]:
    """What a measure's figures rest on: itself, the inputs that `team` may know of, and the groups that were used.

    `from_owner` gives the fingerprints of a measure that was computed on another host.
    """
    used = _used(groups)
    found: dict[str, Definition] = {}
    names = [measure]
    for name in names:
        entry, theirs = registry.measures[name], from_owner(name)
        if not (theirs or entry.sql or entry.formula):
            found[name] = Definition("")
            continue
        is_seen = theirs is None and (entry.owner == team or entry.published_formula)
        is_opened = bool(is_seen and entry.formula)
        for item, fingerprint in (theirs or _fingerprints(registry, _key(home), name, used, is_opened)).items():
            if item == name:
                found[name] = Definition(fingerprint, (entry.formula or entry.sql) if is_seen else None)
            elif item in used and not is_opened:
                found[f"{item} for {name}"] = Definition(fingerprint)
        names += [other for other in registry.inputs(name) if is_opened and other not in names]
    return found


def fingerprints(registry: Registry, home: Path, measure: str, groups: Iterable[str]) -> dict[str, str]:
    """What an owner tells another host of a measure's definition and of each group's."""
    return _fingerprints(registry, _key(home), measure, _used(groups), False)


def _used(groups: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({"calendar" if name in GRAINS else name for name in groups}))


@lru_cache(maxsize=4096)
def _fingerprints(registry: Registry, key: bytes, measure: str, groups: tuple[str, ...], alone: bool) -> dict[str, str]:
    """With `alone`, a formula's fingerprint leaves its inputs out, since they get their own."""
    names = [measure]
    for name in () if alone else names:
        names += [other for other in registry.inputs(name) if other not in names]
    tables = sorted({table for name in names if (table := registry.measures[name].table)})
    meanings = {measure: [_meaning(registry, name) for name in names]}
    for group in groups:
        meanings[group] = [_grouping(registry, table, group) for table in tables]
    key_name = hmac.digest(key, b"name", "sha256").hex()[:8]
    return {
        item: f"{key_name}:{hmac.digest(key, repr((item, meaning)).encode(), 'sha256').hex()[:32]}"
        for item, meaning in meanings.items()
    }


def _meaning(registry: Registry, name: str) -> Any:
    """All that decides a measure's figures. Layout, letter case, labels and descriptions don't."""
    entry = registry.measures[name]
    tree = registry.definition(name) if entry.sql or entry.formula else None
    text = tree and tree.sql("duckdb", normalize=bool(entry.sql), comments=False)
    read = {entry.table, *(table for table, _ in registry.columns_read(name))}
    paths = [registry.path_to_table(entry.table, table) for table in sorted(filter(None, read)) if entry.table]
    return text, entry.fill, entry.over_time, [_joined(registry, path) for path in paths]


def _grouping(registry: Registry, table: str, group: str) -> Any:
    if group == "calendar":
        return registry.calendar.model_dump(), _joined(registry, registry.path_to_time(table), dated=True)
    dimension = registry.dimensions[group]
    if path := registry.path_to_dimension(table, group):
        return _joined(registry, path), registry.expression(group, path[-1]).sql("duckdb", normalize=True)
    return dimension.scopes_by, sorted(dimension.columns.items())


def _joined(registry: Registry, path: tuple[str, ...] | None, *, dated: bool = False) -> Any:
    """How each table on a path is read, and how it meets the next."""
    steps = zip(path or (), (*(path or ())[1:], ""), strict=False)
    left_out = _NOT_MEANING if dated else _NOT_MEANING | {"time"}
    return [
        (table, entry.model_dump(exclude=left_out, exclude_defaults=True), entry.joins.get(target))
        for table, target in steps
        for entry in [registry.tables[table]]
    ]


@lru_cache(maxsize=32)
def _key(home: Path) -> bytes:
    """A secret of this installation, kept apart from every history so that a copied history doesn't carry it."""
    with transaction(folders.private(home) / "keys.db", "CREATE TABLE keys (name TEXT PRIMARY KEY, key BLOB)", 1) as db:
        db.execute("INSERT OR IGNORE INTO keys VALUES ('definitions', ?)", [secrets.token_bytes(32)])
        return bytes(db.execute("SELECT key FROM keys WHERE name = 'definitions'").fetchone()[0])
