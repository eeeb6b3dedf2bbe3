"""Guesses each table's time column, grain, key and joins."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from workbench.adopt.profiles import DATES, LISTED, ColumnProfile, Profile
from workbench.adopt.sources import unused
from workbench.adopt.wording import (
    AMOUNTS,
    CLASSES,
    COSTS,
    IDS,
    RATES,
    UNGROUPED,
    Words,
    is_plural,
    is_stock,
    singular,
    words_of,
)
from workbench.registry.calendar import DAY

_SIDE_DATES = {"birth", "dob", "updated", "modified", "loaded", "due", "end", "closed", "expiry", "expires", "last"}
_KEY_TRIALS = 10


@dataclass(eq=False)
class Shape:
    """A table of the new registry. A file that plays two roles has two."""

    name: str
    profile: Profile
    time: ColumnProfile | None = None
    grain: str = "day"
    weekday: int | None = None
    key: Sequence[ColumnProfile] = ()
    joins: list[tuple[ColumnProfile, "Shape"]] = field(default_factory=list)
    # What sets its dimensions apart from those of the same file in another role, such as "origin".
    role: Words = ()
    is_copy: bool = False

    @property
    def entity(self) -> Words:
        """What one row is: "customer" for dim_customers."""
        origin = self.profile.origin
        words = words_of(origin.name.removeprefix(f"{origin.team}_"))
        kept = [
            word for word in words if word not in ("dim", "fct", "fact", "raw", "stg", "tbl") and not word.isdigit()
        ]
        *first, last = kept or words
        return (*first, singular(last))

    @property
    def columns(self) -> list[ColumnProfile]:
        return [column for column in self.profile.columns if column.filled and not column.problem]

    def reach(self) -> Iterator["Shape"]:
        """This table and those that its joins lead to, once for each path."""
        yield self
        for _, target in self.joins:
            yield from target.reach()

    def is_id(self, column: ColumnProfile) -> bool:
        words = column.words
        is_named = (words[-1] in IDS and words[0] not in ("total", "avg")) or words[0] == "id"
        # In flights, `flight` numbers the row. In refunds, `refund` is the amount.
        is_singular = words == self.entity and is_plural(self.profile.origin.name) and column.kind != "number"
        is_named |= is_singular and (AMOUNTS | COSTS | RATES).isdisjoint(words) and not is_stock(words)
        is_glued = column.kind == "integer" and bool(re.search("(?<![abmu])id$", words[-1]))
        is_counter = column.kind == "integer" and words[0] in ("unnamed", "column") and column is self.columns[0]
        return is_named or is_glued or is_counter or any(column is ours for ours, _ in self.joins)


def guess_shapes(profiles: Sequence[Profile]) -> list[Shape]:
    shapes = [Shape(profile.origin.name, profile) for profile in profiles]
    for shape in shapes:
        _guess_time(shape)
        shape.key = _single_key(shape)
    # Large tables first, so that of two tables with the same key the larger looks up the smaller.
    for shape in sorted(shapes, key=lambda shape: -shape.profile.rows):
        _guess_joins(shape, shapes)
    for shape in shapes:
        shape.key = shape.key or _compound_key(shape)
    for shape in list(shapes):
        _split_roles(shape, shapes)
    return shapes


def _guess_time(shape: Shape) -> None:
    dated = [column for column in shape.columns if column.kind in DATES and not {"birth", "dob"} & {*column.words}]
    if not dated:
        return
    shape.time = max(dated, key=lambda column: (_SIDE_DATES.isdisjoint(column.words), column.filled))
    days = shape.profile.days(shape.time)
    if len(days) < shape.time.distinct:
        return
    is_monthly = all(day.day == 1 for day in days) or all((day + DAY).day == 1 for day in days)
    if is_monthly and (len(days) > 2 or "month" in shape.time.words):
        shape.grain = "month"
    elif len({day.weekday() for day in days}) == 1 and (len(days) > 3 or "week" in shape.time.words):
        shape.grain, shape.weekday = "week", days[0].weekday()


def _codes(shape: Shape) -> list[ColumnProfile]:
    return [c for c in shape.columns if c.kind in ("text", "integer") and UNGROUPED.isdisjoint(c.words)]


def _single_key(shape: Shape) -> list[ColumnProfile]:
    """An id of the table's own, or a short first column of an undated one. Others may be unique just by chance."""
    for column in _codes(shape):
        is_first = column is shape.columns[0]
        is_own = _stem(column.words) in ((), shape.entity, shape.entity[-1:]) or is_first
        is_label = is_first and column.kind == "text" and not shape.time and column.high <= 40
        if ((shape.is_id(column) and is_own) or is_label) and shape.profile.is_key([column]):
            return [column]
    return []


def _compound_key(shape: Shape) -> Sequence[ColumnProfile]:
    ids = [column for column in _codes(shape) if shape.is_id(column)]
    has_stock = any(is_stock(column.words) for column in shape.columns)
    if shape.time and (has_stock or shape.grain != "day"):
        series = [c for c in _codes(shape) if c in ids or (c.kind == "text" and c.distinct <= LISTED)]
        series = [column for column in series if column.filled == shape.profile.rows][:_KEY_TRIALS]
        if shape.profile.is_key([*series, shape.time]):
            for column in sorted(series, key=lambda c: (c in ids, CLASSES.isdisjoint(c.words), -c.distinct)):
                rest = [other for other in series if other is not column]
                series = rest if shape.profile.is_key([*rest, shape.time]) else series
            return [*series, shape.time]
    # Lines are numbered within their order, and a table that links two others starts with both ids.
    pairs = [(a, b) for a, b in itertools.combinations(ids, 2) if "line" in b.words]
    pairs += [(ids[0], ids[1])] if ids[:2] == shape.columns[:2] and len(ids) > 1 and not shape.time else []
    return next((pair for pair in pairs[:_KEY_TRIALS] if shape.profile.is_key(pair)), ())


def _stem(words: Words) -> Words:
    return tuple(word for word in words if word not in IDS)


def _guess_joins(shape: Shape, shapes: Sequence[Shape]) -> None:
    for column in _codes(shape) + [c for c in shape.columns if c.kind == "number" and shape.is_id(c)]:
        found = []
        for other in shapes:
            is_ours = other.profile.origin.team == shape.profile.origin.team
            if not is_ours or len(other.key) != 1 or shape in other.reach():
                continue
            key, stem = other.key[0], _stem(column.words)
            names = [name for name in (_stem(key.words), other.entity, other.entity[-1:]) if name]
            is_named = any(stem[-len(name) :] == name for name in names)
            is_named &= column.kind == "text" or shape.is_id(column) or stem in names
            # Small numbers are found in any key, so only text can be joined on its values alone.
            may_match = column.kind == key.kind == "text" and column.distinct > 2 and column not in shape.key
            may_match = may_match and column.distinct <= key.distinct * 1.1 and key.low <= column.high <= key.high
            # Two tables of events that each happen to have a code once aren't a table and its look-up.
            if (is_named or may_match) and not (other.time and _stem(key.words) not in ((), *names[-2:])):
                share = shape.profile.share_found(column, other.profile, key)
                found += (
                    [((is_named, stem == other.entity, share), other)] if share >= (0.5 if is_named else 0.9) else []
                )
        if found:
            shape.joins.append((column, max(found, key=lambda each: each[0])[1]))


def _split_roles(root: Shape, shapes: list[Shape]) -> None:
    """Declare a table again wherever a second path leads to it, so that each dimension has one meaning."""
    roles: dict[Shape, Words] = {}

    def copy(shape: Shape, role: Words) -> Shape:
        name = unused("_".join((*role, shape.profile.origin.name)), [other.name for other in shapes])
        shapes.append(twin := replace(shape, name=name, role=role, is_copy=True, joins=[]))
        twin.joins = [(column, copy(target, role)) for column, target in shape.joins]
        return twin

    def visit(shape: Shape) -> None:
        for index, (column, target) in enumerate(shape.joins):
            own = {*_stem(target.key[0].words), *target.entity}
            role = tuple(word for word in _stem(column.words) if word not in own) or shape.role or shape.entity
            if target in roles:
                for first in target.reach():
                    first.role = first.role or roles[target]
                shape.joins[index] = (column, copy(target, role))
            else:
                roles[target] = role
                visit(target)

    visit(root)
