"""What a result holds, looked up by measure, row and period."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from workbench.language import phrases
from workbench.language.checking.mentions import Mention
from workbench.language.checking.names import inputs_of
from workbench.language.checking.timeline import Key, Timeline
from workbench.language.checking.values import as_flag, known_values
from workbench.language.checking.words import BURDENS, is_time, stems
from workbench.present.figures import Heading, format_figure
from workbench.query import Result
from workbench.registry import GRAINS
from workbench.registry.calendar import DAY, MONTHS_IN, shift

_PAIRS = [("year_ago", "previous"), ("year_change", "change"), ("year_change_pct", "change_pct")]
_TWINS = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}


class Unfounded(Exception):
    """The result doesn't bear out a claim. The message ends a sentence that begins with the number."""


class Unclear(Unfounded):
    """The words don't say enough to look a claim up."""


class Unfit(Unclear):
    """The result has no figure of that kind or in that unit, so the words may mean another."""


@dataclass(frozen=True)
class Cell:
    """What a claim turned out to be about."""

    measure: str
    heading: Heading
    key: Key
    value: Any
    # The direction given to a change, which the next figure may share: "down EUR 5 (3%)".
    direction: Mention | None = None
    is_earlier: bool = False
    # The figure was given for several rows, and is that of each.
    is_of_each: bool = False

    @property
    def is_window(self) -> bool:
        return self.heading.suffix.startswith(("running", "rolling"))

    def is_same(self, other: "Cell") -> bool:
        return (self.heading, self.key, self.is_earlier) == (other.heading, other.key, other.is_earlier)


class Facts(Timeline):
    def __init__(self, result: Result) -> None:
        super().__init__(result)
        self.filters = [*self.query.where.values(), *result.row_filters]
        # Each measure's columns, by suffix. An ad hoc formula is a measure of its own.
        self.columns: dict[str, dict[str, Heading]] = {}
        for heading in result.headings.values():
            self.columns.setdefault(heading.measure or heading.name, {})[heading.suffix] = heading
        self._indexes: dict[tuple[str, ...], dict[tuple[Any, ...], list[int]]] = {}

    @cached_property
    def flags(self) -> dict[str, dict[bool, Any]]:
        return {name: flag for name, values in known_values(self.result).items() if (flag := as_flag(values))}

    @cached_property
    def blanks(self) -> list[str]:
        """The dimensions that have a row for no value."""
        return [name for name in self.query.by if None in self.result.columns[name]]

    @cached_property
    def codes(self) -> dict[str, list[tuple[str, Any]]]:
        """The values that are written as bare numbers."""
        found: dict[str, list[tuple[str, Any]]] = {}
        for name, values in known_values(self.result).items():
            for value in (value for value in values if str(value).isdigit()):
                found.setdefault(str(value), []).append((name, value))
        return found

    @property
    def has_running(self) -> bool:
        return any("running" in columns for columns in self.columns.values())

    @property
    def has_snapshot(self) -> bool:
        return any(entry and entry.over_time for entry in map(self.registry.measures.get, self.columns))

    def inputs(self, measure: str) -> list[str]:
        return inputs_of(self.registry, measure)

    def is_counted_by(self, measure: str, verb: Mention) -> bool:
        """Where the result has no changes, "added 5 orders" and "lost 5 to churn" only count. Not so for a snapshot."""
        entry, columns = self.registry.measures.get(measure), self.columns[measure]
        is_flow = entry and not entry.over_time and (verb.meaning == "up" or entry.better == "lower")
        return bool(is_flow) and "" in columns and {"change", "year_change"}.isdisjoint(columns)

    def rows(self, key: Key) -> list[int]:
        """The rows that have all of these values."""
        names = tuple(sorted(key))
        if names not in self._indexes:
            index = self._indexes[names] = {}
            for at in range(self.count):
                index.setdefault(tuple(self.result.columns[name][at] for name in names), []).append(at)
        return self._indexes[names].get(tuple(key[name] for name in names), [])

    def key_of(self, row: int) -> Key:
        return {name: self.result.columns[name][row] for name in self.query.by}

    def figure(self, heading: Heading, key: Key) -> Any:
        rows = self.rows(key)
        if (
            not key
            or (len(rows) == self.count > 1 and self.is_whole)
            or (self._forced.items() >= key.items() and len(key) < len(self.query.by))
        ):
            return self.result.total[heading.name]
        if not rows:
            raise Unfounded(f"is given {self.place(key)}, and the result has no such row.")
        if len(rows) > 1 or not (self.is_whole or self._is_pinned(key)):
            others = " and ".join(self.registry.label(name) for name in self.query.by if name not in key)
            raise Unfit(f"is given {self.place(key)} with no {others}, and the result has no such subtotal.")
        return self.result.columns[heading.name][rows[0]]

    def amount(self, heading: Heading, key: Key) -> Any:
        if not is_number(value := self.figure(heading, key)):
            raise Unfounded(f"is given for {heading.label} {self.place(key)}, which has no figure.")
        return value

    def earlier(self, measure: str, key: Key, suffix: str, window: Heading | None = None) -> tuple[Heading, Any]:
        """A measure's figure in the period before or a year before, from its own column or else from that row."""
        if not window and (heading := self._column(measure, suffix, key)):
            return heading, self.amount(heading, key)
        if (heading := window or self.columns[measure].get("")) and (before := self.key_before(key, suffix)):
            return heading, self.amount(heading, before)
        raise Unfit(f"needs an earlier figure for {self.registry.label(measure)}, and the result has none.")

    def usual_baseline(self, measure: str) -> str:
        """What "down from 5" compares with, when no words say."""
        columns = self.columns[measure]
        return "year_ago" if "year_ago" in columns and "previous" not in columns else "previous"

    def changes(self, measure: str, since: str | None, key: Key) -> list[Heading]:
        """A measure's change and percent change since "previous" or "year_ago", or since whichever it has."""
        for prefix in {"previous": [""], "year_ago": ["year_"], None: ["", "year_"]}[since]:
            if found := [h for kind in ("change", "change_pct") if (h := self._column(measure, prefix + kind, key))]:
                return found
        return []

    def _column(self, measure: str, suffix: str, key: Key) -> Heading | None:
        """For a whole year, the year before and the period before are the same."""
        columns = self.columns[measure]
        return columns.get(suffix) or (columns.get(_TWINS[suffix]) if self.step(key) == "year" else None)

    def shows_extreme(self, heading: Heading, sign: int) -> bool:
        """Whether the rows that `having` and `limit` kept are sure to hold the highest (1) or the lowest (-1)."""
        order = next(iter(self.query.order_by), "")
        alike = {heading.measure, f"{heading.measure}.share"} if heading.suffix in ("", "share") else set()
        is_sorted = order.removeprefix("-") in {heading.name, *alike} and order.startswith("-") == (sign > 0)
        keeps_side = all(
            name == heading.name and all(operator[0] == (">" if sign > 0 else "<") for operator in bounds)
            for name, bounds in self.query.having.items()
        )
        return self.is_whole or (keeps_side and (is_sorted or self.query.limit is None))

    def label(self, measure: str) -> str:
        return self.registry.label(measure)

    def heading(self, name: str) -> Heading:
        return phrases.heading_of(self.result, name)

    @property
    def deciding(self) -> set[str]:
        """The measures that sort or limit the rows, shown or not."""
        names = {name.removeprefix("-") for name in (*self.query.having, *self.query.order_by)} - set(self.query.by)
        return {self.heading(name).measure or name for name in names}

    def sign(self, meaning: str, heading: Heading) -> int:
        """1 if a word such as "rose" or "best" means more of a measure, -1 if less, and otherwise 0."""
        is_a_burden = not heading.better and not BURDENS.isdisjoint(stems(self.label(heading.measure or heading.name)))
        good = -1 if heading.better == "lower" or is_a_burden else 1
        entry = self.registry.measures.get(heading.measure)
        fast = -1 if is_time((entry or heading).unit) else 1
        if meaning in ("fast", "slow"):
            return fast if meaning == "fast" else -fast
        return {"up": 1, "lead": 1, "down": -1, "lag": -good, "better": good, "worse": -good}.get(meaning, 0)

    def place(self, key: Key) -> str:
        named = (phrases.value_name(self.result, name, value) for name, value in key.items())
        return f"for {', '.join(named)}" if key else "overall"

    def misranked(self, heading: Heading, key: Key, value: Any) -> str:
        return f"is wrong: {heading.label} {self.place(key)} ({format_figure(value, heading)}) doesn't rank there."

    def _is_pinned(self, key: Key) -> bool:
        """Whether the key and the filters leave room for one row only."""
        named = {*key, *self._forced}
        return all(name in named or (name in GRAINS and self.grain in named) for name in self.query.by)

    @cached_property
    def _forced(self) -> Key:
        """The values that every row has, because the query leaves no others."""
        forced = {kept.dimension: kept.values[0] for kept in self.filters if len(kept.values) == 1 and not kept.exclude}
        start, end, calendar = self.query.start, self.query.end, self.registry.calendar
        for grain in self.query.grains:
            if start and end and end <= calendar.last_day(start, grain):
                forced[grain] = calendar.first_day(start, grain)
        return forced

    def is_within(self, grain: str, key: Key) -> bool:
        """Whether "the quarter" or "the year" can be the period of a row, or of the selection around it."""
        is_week = grain == "week" and self.span is not None and self.span[1] - self.span[0] < 7 * DAY
        return is_week or grain in (self.step(key), self.step({})) or 1 in self.lengths(grain)

    def lengths(self, dimension: str) -> set[int]:
        """How many values or periods the selection has."""
        found = {len(kept.values) for kept in self.filters if kept.dimension == dimension and not kept.exclude}
        if dimension in self.query.by:
            found.add(len(set(self.result.columns[dimension])))
        if dimension in GRAINS and self.query.start and self.query.end:
            start, after = self.query.start, self.query.end + DAY
            months = (after.year - start.year) * 12 + after.month - start.month
            count = (
                months // MONTHS_IN[dimension]
                if dimension in MONTHS_IN
                else (after - start).days // (7 if dimension == "week" else 1)
            )
            found |= {count} if shift(start, dimension, count) == after else set()
        return found


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool) and Decimal(str(value)).is_finite()
