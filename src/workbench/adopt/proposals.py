"""Proposes the entries of a registry: tables, dimensions and measures, each with the reason for the guess."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sqlglot import exp

from workbench.adopt import wording
from workbench.adopt.profiles import LISTED, ColumnProfile
from workbench.adopt.shapes import Shape
from workbench.adopt.sources import unused
from workbench.adopt.wording import Words, as_name
from workbench.errors import QueryError
from workbench.query.owner import spelling
from workbench.registry import GRAINS
from workbench.registry.expressions import parse_expression

_LONGEST_LABEL = 80
_FEW_ROWS = 50
_OPTION_GUESSES = {
    "null_values": "among numbers and dates, these mean no value",
    "short_rows": "short rows lack only their last cells",
}


@dataclass
class Proposal:
    name: str
    entry: dict[str, Any]
    # Why it was guessed: by key of the entry, or under "" for all of it.
    guesses: dict[str, str] = field(default_factory=dict)
    # The rows that were left out, and the columns that can be read in two ways or not at all.
    doubts: list[str] = field(default_factory=list)


@dataclass(eq=False)
class _Label:
    """A column to group by."""

    shape: Shape
    column: ColumnProfile
    words: Words

    @property
    def values(self) -> set[str]:
        return set(map(spelling, self.column.values))


def propose_table(shape: Shape, folder: Path) -> Proposal:
    origin = shape.profile.origin
    table = Proposal(shape.name, {"owner": origin.team, **({"file": origin.file(folder)} if origin.path else {})})
    table.entry |= origin.options
    table.guesses = {key: why for key, why in _OPTION_GUESSES.items() if key in origin.options}
    if shape.is_copy:
        table.guesses["owner"] = f"{origin.name} again, in the role of {' '.join(shape.role)}"
    else:
        left_out = [
            f"{column.name} is left out. {column.problem}" for column in shape.profile.columns if column.problem
        ]
        table.doubts = [*shape.profile.catalog.notes(origin.name), *left_out]
    if shape.key:
        table.entry["key"] = [column.name for column in shape.key]
        table.guesses["key"] = "no two rows have the same"
    if shape.time:
        table.entry["time"] = {"column": shape.time.name, "grain": shape.grain}
        others = [c.name for c in shape.columns if c.kind == shape.time.kind and c is not shape.time]
        table.guesses["time"] = f"could also be {' or '.join(others[:4])}" if others else "the grain is from its dates"
    if shape.joins:
        table.entry["joins"] = {target.name: [column.name] for column, target in shape.joins}
        table.guesses["joins"] = "the values are in those tables' keys"
    return table


def propose_dimensions(shapes: Sequence[Shape], taken: Collection[str] = ()) -> list[Proposal]:
    groups: list[list[_Label]] = []
    for label in (label for shape in shapes for label in _labels(shape, shapes)):
        fitting = [group for group in groups if _may_share(label, group, shapes)]
        if fitting:
            max(fitting, key=lambda group: group[0].words == label.words).append(label)
        else:
            groups.append([label])
    counts = Counter(group[0].words for group in groups)
    proposals: dict[str, Proposal] = {}
    for group in groups:
        first = group[0]
        is_vague = counts[first.words] > 1 and len(group) == 1 and first.words != first.shape.entity
        words = (*first.shape.entity, *first.words) if is_vague or as_name(first.words) in GRAINS else first.words
        name = unused(as_name(words), [*proposals, *taken, *GRAINS], first.shape.name)
        columns = {label.shape.name: _sql(label.column) for label in group}
        proposal = proposals[name] = Proposal(name, {"columns": columns})
        phrases = {label.words for label in group} | {tuple(wording.spelt_out(" ".join(words)).split())}
        if synonyms := sorted(" ".join(phrase) for phrase in phrases if phrase not in counts and phrase != words):
            proposal.entry["synonyms"] = synonyms
        if len(group) > 1:
            proposal.guesses[""] = "these columns mean the same"
    return list(proposals.values())


def propose_measures(shapes: Sequence[Shape], taken: Collection[str], labels: Collection[str] = ()) -> list[Proposal]:
    """`taken` are the names in use, and `labels` the phrases that already mean something."""
    found = [(shape, measure) for shape in shapes if not shape.is_copy for measure in _measures(shape, shapes)]
    phrases = Counter([*labels, *(name.replace("_", " ") for name in taken), *(m.entry["label"] for _, m in found)])
    names = [*taken, *GRAINS]
    for shape, measure in found:
        if phrases[measure.entry["label"]] > 1 or measure.name in names:
            measure.name = f"{shape.name}_{measure.name}"
            measure.entry["label"] = f"{shape.name.replace('_', ' ')} {measure.entry['label']}"
        measure.name = unused(measure.name, names)
        names.append(measure.name)
    labelled = Counter(measure.entry["label"] for _, measure in found)
    for _, measure in found:
        if (in_full := wording.spelt_out(measure.entry["label"])) not in {*phrases, *labelled}:
            measure.entry["synonyms"] = [*measure.entry.get("synonyms", ()), in_full]
        if labelled[measure.entry["label"]] > 1 or measure.entry["label"] == measure.name.replace("_", " "):
            del measure.entry["label"]
    return [measure for _, measure in found]


def _sql(column: ColumnProfile) -> str:
    """A column's name, in quotes only if it needs them."""
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", column.name):
        return column.sql
    try:
        trees = parse_expression(column.name), parse_expression(f"sum({column.name})").this
    except QueryError:
        return column.sql
    return column.name if all(isinstance(tree, exp.Column) for tree in trees) else column.sql


def _is_looked_up(shape: Shape, shapes: Sequence[Shape]) -> bool:
    return any(target is shape for other in shapes for _, target in other.joins)


def _is_class(column: ColumnProfile) -> bool:
    """Whether a column of whole numbers sorts rows into kinds, and so measures nothing."""
    last = column.words[-1]
    is_calendar = last in wording.CALENDAR and "per" not in column.words and column.high <= 9999
    is_kind = last in wording.CLASSES and column.distinct <= 100 and not wording.is_stock(column.words)
    return column.kind == "integer" and (is_calendar or is_kind)


def _labels(shape: Shape, shapes: Sequence[Shape]) -> Iterator[_Label]:
    is_looked_up, rows = _is_looked_up(shape, shapes), shape.profile.rows
    team = shape.profile.origin.team
    # An id is worth grouping by where it is the only thing that two teams' tables have in common.
    others = [other for other in shapes if other.profile.origin.team != team]
    abroad = {column.words for other in others for column in other.columns if other.is_id(column)}
    abroad -= _named_ids(others) & _named_ids([other for other in shapes if other not in others])
    joined = [column for column, _ in shape.joins]
    for column in shape.columns:
        words = column.words
        is_personal = words[-1] == "name" and words[0] in ("first", "last", "full")
        if is_personal or not wording.UNGROUPED.isdisjoint(words) or column.kind not in ("text", "integer", "boolean"):
            continue
        is_name = words[-1] in ("name", "title") and column.kind == "text"
        is_few = column.distinct <= LISTED and (column.distinct <= rows / 2 or rows <= _FEW_ROWS)
        if shape.is_id(column) and words != shape.entity:
            if len(words) == 1 and words[0] in wording.IDS:
                words = (*shape.entity, *words)
            is_wanted = words in abroad and len(words) > 1 and not shape.is_copy
            is_own_id = column in shape.key[-1:] and (shape.time or is_looked_up or column.kind != "text")
            is_plain = not is_own_id and (column.kind == "text" or column not in joined)
            if not (is_wanted or (is_plain and is_few)):
                continue
        elif column.kind == "integer":
            if not _is_class(column) or (shape.time and words[-1] in wording.CALENDAR and words[-1] != "hour"):
                continue
        elif column.kind == "text" and (column.high > _LONGEST_LABEL or not (is_few or is_name or column in shape.key)):
            continue
        if is_looked_up and column in shape.key and column.kind == "text" and words not in abroad and shape.role:
            continue
        if is_name and words[:-1] in ((), shape.entity, shape.entity[-1:]) and (is_looked_up or not shape.time):
            has_twin = any(other.words == shape.entity for other in shape.columns)
            words = (*shape.entity, "name") if has_twin else shape.entity
        elif is_looked_up and len(words) == 1 and words[0] in wording.GENERIC:
            words = (*shape.entity, *words)
        yield _Label(shape, column, (*shape.role, *words))


def _named_ids(shapes: Sequence[Shape]) -> set[Words]:
    """The ids that have a table of their own, with names for them."""
    named = [shape for shape in shapes if any(column.words[-1] == "name" for column in shape.columns)]
    return {shape.key[0].words for shape in named if len(shape.key) == 1}


def _may_share(label: _Label, group: Sequence[_Label], shapes: Sequence[Shape]) -> bool:
    """Whether a column seems to mean what those of a dimension do, and no table could reach it in two ways."""
    for other in group:
        ends = [(label.column, other.shape), (other.column, label.shape)]
        is_one_join = ends[0] in label.shape.joins or ends[1] in other.shape.joins
        is_one_join = is_one_join and (label.column in label.shape.key or other.column in other.shape.key)
        if not is_one_join and any({label.shape, other.shape} <= set(root.reach()) for root in shapes):
            return False
    ours, theirs = label.values, set[str]().union(*(other.values for other in group))
    if label.words == group[0].words:
        is_generic = len(label.words) == 1 and label.words[0] in wording.GENERIC | wording.CALENDAR
        return not is_generic or bool(ours & theirs) or (label.words == ("year",) and not label.shape.key)
    is_roleless = not (label.shape.role or group[0].shape.role)
    common = {value for value in ours & theirs if len(value) > 1 and value not in ("yes", "no") and not value.isdigit()}
    return is_roleless and len(common) >= max(3, 0.8 * len(ours | theirs))


def _measures(shape: Shape, shapes: Sequence[Shape]) -> Iterator[Proposal]:
    base = {"owner": shape.profile.origin.team, "table": shape.name}
    for column in shape.columns:
        words = column.words
        if column.kind not in ("integer", "number") or shape.is_id(column) or column in shape.key:
            continue
        if _is_class(column) or words[-1] in wording.COORDINATES | wording.CONTACTS:
            continue
        way, why = _aggregate(shape, column, _is_looked_up(shape, shapes))
        short, unit = wording.split_unit(words)
        entry: dict[str, Any] = {**base, "sql": f"{'avg' if way == 'avg' else 'sum'}({_sql(column)})"}
        is_renamed = way == "avg" and words[0] not in ("avg", "average", "mean")
        entry["label"] = " ".join(("average", *short) if is_renamed else short)
        if unit == "%" and abs(column.low) <= 1 and abs(column.high) <= 1:
            # A workbook stores 5% as 0.05.
            unit, why = "", f"{why}; if these are fractions, multiply by 100 and add unit: '%'"
        entry |= {"unit": unit} if unit else {}
        if way == "avg" or column.kind == "number":
            entry["decimals"] = 3 if abs(column.low) <= 1 and abs(column.high) <= 1 else 2
        entry |= {"over_time": "last"} if way == "last" else {}
        yield Proposal(as_name(("avg", *words) if is_renamed else words), entry, {"": why})
    things = shape.name.replace("_", " ")
    # A row for each stock and month is no stock.
    if shape.time not in shape.key and (wording.is_plural(things) or any(map(shape.is_id, shape.key))):
        *first, last = shape.name.split("_")
        words = (*first, wording.singular(last), "count")
        name, label = as_name(words), " ".join(words)
        synonyms = {"synonyms": [f"number of {things}"]} if wording.is_plural(things) else {}
    else:
        name, label, synonyms = f"{shape.name}_rows", f"{things} rows", {}
    yield Proposal(name, {**base, "sql": "count(*)", "label": label, **synonyms})


def _aggregate(shape: Shape, column: ColumnProfile, is_looked_up: bool) -> tuple[str, str]:
    """How to aggregate a column ("sum", "avg" or "last"), and why. Only what is known to add up is summed."""
    words = set(column.words)
    rates = {word if word == "units" else wording.singular(word) for word in words} & wording.RATES
    if rates and not (rates == {"price"} and words & wording.WHOLE):
        return "avg", "adding it up would mean nothing; each row weighs the same"
    if words & wording.WAITS and not words & wording.WHOLE and not wording.split_unit(column.words)[1].isupper():
        return "avg", "the time that each row took"
    is_small = abs(column.high) <= (1 if words & wording.AMOUNTS else 100) and not wording.split_unit(column.words)[1]
    if words & wording.EITHER:
        return ("avg", "it looks like a rate") if is_small else ("sum", "it looks like an amount, not a rate")
    is_dated = any(other.time for other in shape.reach())
    if wording.is_stock(column.words):
        if shape.time and shape.time in shape.key:
            return "last", "a level, so each period takes its last"
        if is_dated and not is_looked_up:
            return "avg", "a level, which doesn't add up over time"
        return "sum", "a level at one moment"
    if words & (wording.COSTS | {"weight"}) and not is_dated and (is_looked_up or len(shape.key) > 1):
        return "avg", "it looks like a figure for each item"
    is_counted = any(map(wording.is_plural, column.words)) or column.words[0] in ("n", "num", "number", "no")
    is_money = wording.split_unit(column.words)[1].isupper()
    if (
        words & (wording.AMOUNTS | wording.COSTS | wording.WHOLE)
        or is_counted
        or is_money
        or column.words[-1] in ("kwh", "mwh", "kg")
    ):
        return "sum", "it adds up"
    if column.kind == "integer" and (column.low, column.high) == (0, 1):
        return "sum", "counts the rows where it is 1"
    return "avg", "use sum if it adds up"
