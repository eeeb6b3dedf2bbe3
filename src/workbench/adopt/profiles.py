"""Finds out what tables hold, through the catalogs that will answer questions about them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

import sqlglot
from sqlglot import exp

from workbench.adopt.sources import Origin
from workbench.adopt.wording import IDS, UNGROUPED, Words, without_prefix, words_of
from workbench.catalogs import Catalog, Column, Statement
from workbench.catalogs.directory import Directory
from workbench.catalogs.files.dates import looks_like_date
from workbench.catalogs.files.numbers import spelling
from workbench.catalogs.local import LocalCatalog
from workbench.errors import DataError
from workbench.query.approval import require_approval, too_costly
from workbench.registry import Registry
from workbench.registry.connections import Connections
from workbench.registry.spec import Semantic

SAMPLE_ROWS = 1_000_000
LISTED = 1_000
DATES = ("date", "timestamp", "timestamptz")
_NULL_WORDS = {"na", "n/a", "#n/a", "nan", "null", "none", "nil", "-", "--", "–", "—", "?", ".", "missing", "\\n"}


@dataclass
class ColumnProfile:
    """Counts are of the table's first `SAMPLE_ROWS` rows."""

    name: str
    kind: str
    words: Words
    problem: str | None = None
    filled: int = 0
    distinct: int = 0
    # The least and greatest number, or length of text.
    low: Any = None
    high: Any = None
    # The commonest `LISTED` values of text, with their counts.
    values: dict[str, int] = field(default_factory=dict)

    @property
    def sql(self) -> str:
        return exp.column(self.name, quoted=True).sql("duckdb")


@dataclass
class Profile:
    origin: Origin
    catalog: Catalog
    approve_above: int | None
    rows: int = 0
    columns: list[ColumnProfile] = field(default_factory=list)

    @property
    def table(self) -> str:
        return exp.table_(self.origin.name, quoted=True).sql("duckdb")

    def run(self, sql: str) -> list[tuple[Any, ...]]:
        tree = sqlglot.parse_one(sql, dialect="duckdb").assert_is(exp.Query)
        statement = Statement(tree, tuple(dict.fromkeys(table.name for table in tree.find_all(exp.Table))))
        if self.approve_above is not None and (billed := self.catalog.estimate(statement, {})) > self.approve_above:
            require_approval(too_costly(billed, self.approve_above))
        return self.catalog.run(statement, {}).rows

    def is_key(self, columns: Sequence[ColumnProfile]) -> bool:
        names, most = ", ".join(column.sql for column in columns), 1
        for column in columns:
            most *= column.distinct
        if most < self.rows or not self.rows or any(column.filled < self.rows for column in columns):
            return False
        return not self.run(f"SELECT 1 AS repeated FROM {self.table} GROUP BY {names} HAVING count(*) > 1 LIMIT 1")

    def days(self, column: ColumnProfile) -> list[date]:
        day = f"CAST({column.sql} AS DATE)"
        return [row[0] for row in self.run(f"SELECT DISTINCT {day} AS day FROM {self.table} LIMIT 5000") if row[0]]

    def share_found(self, column: ColumnProfile, other: "Profile", key: ColumnProfile) -> float:
        """The share of a column's distinct values that the key of another table of the same team has."""

        def distinct(profile: Profile, each: ColumnProfile) -> str:
            text = f"CAST({each.sql} AS TEXT)" if "text" in (column.kind, key.kind) else each.sql
            return f"(SELECT DISTINCT {text} AS code FROM {profile.table} WHERE {each.sql} IS NOT NULL)"

        [(count, found)] = self.run(
            f"SELECT count(*) AS codes, count(theirs.code) AS found FROM {distinct(self, column)} AS ours "
            f"LEFT JOIN {distinct(other, key)} AS theirs ON ours.code = theirs.code"
        )
        return float(found / count) if count else 0


def profile_tables(origins: Sequence[Origin], connections: Connections, scratch: Path) -> list[Profile]:
    """Read each table, and read it again if text that looks like numbers or dates needs a closer look.

    The keys that this takes are added to the origins' options.
    """
    trials: dict[str, str] = {}

    def read(some: Sequence[Origin]) -> dict[str, Profile]:
        registry = _draft(origins, trials, scratch)
        local = {team: LocalCatalog(registry, team, scratch) for team in registry.teams}
        catalogs = {team: Directory(registry, connections, local, team).catalog(team) for team in registry.teams}
        return {o.name: Profile(o, catalogs[o.team], connections.approve_above_bytes) for o in some}

    for origin in (origin for origin in origins if origin.path):
        try:
            read([origin])[origin.name].catalog.columns(origin.name)
        except DataError as error:
            if "short_rows: pad" not in str(error):
                raise
            origin.options["short_rows"] = "pad"
    profiles = {name: _measured(profile) for name, profile in read(origins).items()}
    doubtful = [p.origin for p in profiles.values() if p.origin.path and _note_trials(p, trials)]
    for name, again in read(origins).items() if doubtful else ():
        profiles[name].catalog = again.catalog
        if again.origin in doubtful:
            profiles[name] = _measured(again)
    return list(profiles.values())


def _draft(origins: Sequence[Origin], trials: dict[str, str], folder: Path) -> Registry:
    """A registry of bare tables. A column is tried as numbers or dates by using it so in a dimension."""
    tables = {o.name: {"owner": o.team, "file": o.path and str(o.path), **o.options} for o in origins}
    dimensions = {"trial": {"columns": trials}}
    spec = {"version": 1, "teams": {o.team: {} for o in origins}, "tables": tables, "dimensions": dimensions}
    return Registry(Semantic.model_validate(spec), folder)


def _measured(profile: Profile) -> Profile:
    found: list[Column] = [c for c in profile.catalog.columns(profile.origin.name).values() if c.kind != "other"]
    words = without_prefix([words_of(column.name) for column in found])
    profile.columns = [ColumnProfile(c.name, c.kind, each, c.problem) for c, each in zip(found, words, strict=True)]
    figures = ["count(*)"]
    for column in profile.columns:
        size = f"length({column.sql})" if column.kind == "text" else column.sql
        figures += [f"count({column.sql})", f"count(DISTINCT {column.sql})", f"min({size})", f"max({size})"]

    def sample(columns: Sequence[ColumnProfile]) -> str:
        names = ", ".join(column.sql for column in columns) or "1 AS one"
        return f"(SELECT {names} FROM {profile.table} LIMIT {SAMPLE_ROWS}) AS {profile.table}"

    named = ", ".join(f"{figure} AS figure_{index}" for index, figure in enumerate(figures))
    [(profile.rows, *row)] = profile.run(f"SELECT {named} FROM {sample(profile.columns)}")
    for index, column in enumerate(profile.columns):
        column.filled, column.distinct, column.low, column.high = row[4 * index : 4 * index + 4]
        if column.kind == "text" and column.filled and UNGROUPED.isdisjoint(column.words):
            counts = f"SELECT {column.sql} AS label, count(*) AS times FROM {sample([column])} GROUP BY 1"
            listed = profile.run(f"{counts} ORDER BY 2 DESC, 1 LIMIT {LISTED}")
            column.values = {value: times for value, times in listed if value is not None}
    return profile


def _note_trials(profile: Profile, trials: dict[str, str]) -> bool:
    """Add to `trials` the columns that seem meant for numbers or dates but weren't read so."""
    uses, null_words = [], set()
    for column in profile.columns:
        is_named_date = not {"date", "day", "month", "week", "time", "timestamp", "at"}.isdisjoint(column.words)
        if column.kind == "integer" and column.filled and is_named_date and _counts_days(column):
            uses.append(f"year({column.sql})")
        if not IDS.isdisjoint(column.words) or any(re.fullmatch(r"0\d+|\+.*|\d{19,}", v) for v in column.values):
            continue
        empty = {value for value in column.values if value.casefold() in _NULL_WORDS}
        rest = {value: times for value, times in column.values.items() if value not in empty}
        for looks_right, use in ((spelling, "abs"), (looks_like_date, "year")):
            if rest and sum(times for value, times in rest.items() if looks_right(value)) >= 0.6 * sum(rest.values()):
                uses.append(f"{use}({column.sql})")
                null_words |= empty
                break
    if null_words:
        profile.origin.options["null_values"] = sorted(null_words)
    if uses:
        trials[profile.origin.name] = f"concat({', '.join(uses)})"
    return bool(uses)


def _counts_days(column: ColumnProfile) -> bool:
    """Whether whole numbers are in the range of 20260302, Excel's days or Unix seconds."""
    spans = ((19_000_101, 21_001_231), (30_000, 70_000), (10**9, 2 * 10**9))
    is_date = column.words[-1] in ("date", "at", "timestamp") or column.low > 70_000
    return is_date and any(low <= column.low and column.high < high for low, high in spans)
