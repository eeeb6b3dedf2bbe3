"""Checks dimensions' values: against each other, and against those that the registry names."""

import itertools
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

from workbench.adopt.check_data import problems_of
from workbench.adopt.findings import Problem
from workbench.errors import WorkbenchError, unknown
from workbench.query import Engine
from workbench.query.owner import as_text, spelling
from workbench.registry import Registry

Readers = Mapping[str, Engine]
_EXAMPLES = 5
_MOST_COMPARED = 2_000


def check_dimension(registry: Registry, name: str, readers: Readers) -> Iterator[Problem]:
    place, dimension = f"dimensions.{name}", registry.dimensions[name]
    found: dict[str, set[str]] = {}
    for table in (table for table in dimension.columns if table in readers):
        if problems := problems_of(place, partial(_values, readers, table, name)):
            yield from problems
        elif (values := _values(readers, table, name)) is not None:
            found[table] = values

    def where(value: str) -> str:
        table = next(table for table, values in found.items() if value in values)
        return f"{value[:60]!r} in {registry.tables[table].owner}'s {table}"

    if pairs := list(dict.fromkeys(itertools.chain(_same_but_for_form(found), _one_letter_apart(found)))):
        listed = "; ".join(f"{where(first)} and {where(second)}" for first, second in pairs[:_EXAMPLES])
        more = f"; and {len(pairs) - _EXAMPLES:,} more" if len(pairs) > _EXAMPLES else ""
        fix = "Each is a group of its own. If they mean the same, correct the data or the dimension's SQL."
        yield Problem("warning", place, f"Values of {name} differ only in spelling: {listed}{more}. {fix}")
    if found and len(found) == len(dimension.columns):
        values = set[str]().union(*found.values())
        known = set(map(spelling, values))
        meant: dict[str, object] = {}
        for value, words in dimension.aliases.items():
            if spelling(value) not in known:
                yield Problem("warning", f"{place}.aliases", f"No row has this: {unknown(name, value, values)}")
            for word in map(spelling, words):
                if meant.setdefault(word, value) != value or (word in known and word != spelling(value)):
                    message = f"{word!r} stands for {value!r} and for another {name}. Keep it for one."
                    yield Problem("warning", f"{place}.aliases", message)


def check_row_filters(registry: Registry, team: str, readers: Readers) -> Iterator[Problem]:
    """A filter matches exactly, so a misspelt value shows its user nothing."""
    tables = [name for name, table in registry.tables.items() if table.owner == team]
    if not all(table in readers for table in tables):
        return
    for user, filters in registry.teams[team].row_filters.items():
        place = f"teams.{team}.row_filters.{user}"
        for dimension, wanted in filters.items():
            if cut := [t for t in tables if t in registry.fact_tables and not registry.reaches(t, dimension)]:
                message = f"{', '.join(cut)} can't be filtered by {dimension}, so {user} is refused all of that."
                yield Problem("warning", place, message)
            try:
                found = [_values(readers, t, dimension) for t in tables if t in registry.dimensions[dimension].columns]
            except WorkbenchError:
                # The check of the dimension reports this.
                continue
            values = set[str]().union(*filter(None, found))
            for value in wanted if found and None not in found else ():
                if value is not None and as_text(value) not in values:
                    yield Problem("warning", place, f"{user} is limited to this: {unknown(dimension, value, values)}")


def _values(readers: Readers, table: str, dimension: str) -> set[str] | None:
    """None if there are too many to list."""
    teams = readers[table].teams
    with teams.discreetly(teams.registry.tables[table].owner):
        listing = teams.reader_of(table).values(table, dimension)
    return set(map(as_text, listing.values)) if listing.whole else None


def _plain(value: str) -> str:
    """A value without its letter case, accents, spaces, punctuation and leading zeros."""
    if re.fullmatch(r"[-+]?[\d.,]+", value):
        return value.lstrip("0")
    letters = unicodedata.normalize("NFKD", value.casefold().replace("&", "and"))
    return re.sub(r"(?<!\d)[-\s_.,'’]|[-\s_.,'’](?=\D)|[\u0300-\u036f]", "", letters).rstrip(
        "."
    ) + "-" * value.endswith("-")


def _same_but_for_form(found: Mapping[str, set[str]]) -> Iterator[tuple[str, str]]:
    first: dict[str, str] = {}
    for value in sorted(set[str]().union(*found.values())):
        if (twin := first.setdefault(_plain(value), value)) != value:
            yield twin, value


def _one_letter_apart(found: Mapping[str, set[str]]) -> Iterator[tuple[str, str]]:
    """Words that one table has and another has only with a slip of the pen. Codes are often that close."""
    for ours, theirs in itertools.combinations(found.values(), 2):
        lone, others = (
            sorted(v for v in a - b if re.search(r"[^\W\d]{5}", v)) for a, b in ((ours, theirs), (theirs, ours))
        )
        for value in lone if max(len(lone), len(others)) <= _MOST_COMPARED else ():
            match = process.extractOne(value, others, scorer=OSA.distance, processor=_plain, score_cutoff=1)
            is_slip = match and len(value) > 5 and re.findall(r"\d|\b\w\b", value) == re.findall(r"\d|\b\w\b", match[0])
            if match and is_slip:
                yield min(value, match[0]), max(value, match[0])
