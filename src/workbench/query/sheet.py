"""Lines the owners' figures up on one set of rows, and computes fills, formulas and suffixes over them."""

import operator
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count, repeat
from typing import Any

from workbench.query.owner import Key, Request, Series
from workbench.query.ownership import Routing
from workbench.query.terms import Reference, Term
from workbench.query.windows import Window
from workbench.registry import GRAINS, Registry
from workbench.registry.formulas import Column, apply, divide, evaluate

# A row with no date has no period before it, so it must meet no row.
_NO_PERIOD = object()


@dataclass(frozen=True)
class Figures:
    """What an owner gave for one leaf in one window, and what it was asked."""

    series: Series
    request: Request


Gathered = Mapping[tuple[Routing, Window], Figures]


class Sheet:
    """With `keys` of None, it is the one row of totals."""

    def __init__(self, registry: Registry, gathered: Gathered, by: Sequence[str], keys: Sequence[Key] | None) -> None:
        self._registry, self._gathered, self._by = registry, gathered, by
        self._is_total = keys is None
        self._keys: Sequence[Key] = [()] if keys is None else keys
        grains = [] if keys is None else sorted(set(by).intersection(GRAINS), key=GRAINS.index)
        self._grain = grains[0] if grains else None
        self._at = by.index(grains[0]) if grains else 0
        self._columns: dict[tuple[Routing, Window], Column] = {}
        self._positions: dict[tuple[int, Window], list[int]] = {}

    def term(self, term: Term, routings: Mapping[str, Routing], windows: Mapping[str, Window | None]) -> Column:
        def column(name: str) -> Column:
            return self._reference(term.references[name], routings, windows)

        return evaluate(term.formula, column, len(self._keys)) if term.formula else column(term.name)

    def measure(self, routing: Routing, window: Window | None) -> Column:
        if window is None:
            return [None] * len(self._keys)
        if (routing, window) not in self._columns:
            if routing.inputs:
                formula, fill = (
                    self._registry.definition(routing.measure),
                    self._registry.measures[routing.measure].fill,
                )
                values = evaluate(formula, lambda name: self.measure(routing.inputs[name], window), len(self._keys))
            else:
                series = self._gathered[routing, window].series
                values, fill = self._lined_up(series, window), series.fill
            if fill is not None and None in values:
                values = self._filled(values, fill, [self._gathered[leaf, window] for leaf in routing.leaves], window)
            self._columns[routing, window] = values
        return self._columns[routing, window]

    def _reference(
        self, named: Reference, routings: Mapping[str, Routing], windows: Mapping[str, Window | None]
    ) -> Column:
        routing = routings[named.measure]
        read = self.measure(routing, windows[named.window])
        if named.suffix == "share":
            total = Sheet(self._registry, self._gathered, self._by, None).measure(routing, windows["now"])
            return apply(lambda part, whole: divide(100 * part, whole), read, list(total) * len(read))
        if named.suffix.endswith("change"):
            return apply(operator.sub, self.measure(routing, windows["now"]), read)
        if named.suffix.endswith("change_pct"):
            # Against the size of the earlier figure, so that a loss that shrinks reads as a rise.
            return apply(
                lambda now, then: divide(100 * (now - then), abs(then)), self.measure(routing, windows["now"]), read
            )
        return read

    def _lined_up(self, series: Series, window: Window) -> Column:
        if self._is_total:
            return [series.total]
        if series.keys is self._keys and not window.back:
            return series.values
        if (id(series.keys), window) not in self._positions:
            self._positions[id(series.keys), window] = self._find(series.keys, window)
        values = [*series.values, None]
        return take(values, self._positions[id(series.keys), window])

    def _find(self, theirs: Sequence[Key], window: Window) -> list[int]:
        """Where each of the sheet's rows is among an owner's, or -1."""
        at, wanted = self._at, self._keys
        if self._grain and window.back:
            earlier = {period: window.earlier(period) for period in {key[at] for key in wanted}}
            wanted = [(*key[:at], earlier[key[at]] or _NO_PERIOD, *key[at + 1 :]) for key in wanted]
        elif self._grain and window.periods is None:
            # A running figure holds from the last period in which it changed.
            changes: dict[Key, list[date]] = defaultdict(lambda: [date.min])
            for key in sorted(theirs, key=operator.itemgetter(at)):
                changes[key[:at] + key[at + 1 :]].append(key[at])
            groups = [changes[key[:at] + key[at + 1 :]] for key in wanted]
            last = [days[bisect_right(days, key[at] or date.min) - 1] for key, days in zip(wanted, groups, strict=True)]
            wanted = [(*key[:at], day, *key[at + 1 :]) for key, day in zip(wanted, last, strict=True)]
        return list(map(dict(zip(theirs, count(), strict=False)).get, wanted, repeat(-1)))

    def _filled(self, values: Column, fill: Any, sources: Sequence[Figures], window: Window) -> Column:
        sources = [source for source in sources if source.series.covered is not None]
        if not sources:
            return [fill if value is None else value for value in values]
        labelled = [
            self._by.index(labels.dimension) for s in sources for labels in s.request.labels if not self._is_total
        ]
        decisive = operator.itemgetter(self._at, *labelled) if self._by and not self._is_total else lambda key: None
        examples = {decisive(key): key for key, value in zip(self._keys, values, strict=True) if value is None}
        fills = {
            decided: fill if all(self._is_covered(source, window, key) for source in sources) else None
            for decided, key in examples.items()
        }
        return [fills[decisive(key)] if value is None else value for key, value in zip(self._keys, values, strict=True)]

    def _is_covered(self, source: Figures, window: Window, key: Key) -> bool:
        """Whether the owner has loaded any of the dates that a row's figure is computed from."""
        calendar, request, covered = self._registry.calendar, source.request, source.series.covered or ()
        period = key[self._at] if self._grain else None
        if self._grain and period is None and (window.back or window.periods != 1):
            return False
        first, last = window.dates(calendar, self._grain, period)
        scopes = [(cells.by, cells.rows) for cells in request.cells if not cells.exclude]
        for labels in () if self._is_total else request.labels:
            value = key[self._by.index(labels.dimension)]
            scopes.append((labels.by, tuple(row[1:] for row in labels.rows if row[0] == value)))
        for by, rows in scopes:
            for at, grain in enumerate(by):
                days = [row[at] for row in rows if row[at]] if grain in GRAINS else []
                # Cells that all lie outside the owner's dates say nothing of what happened in them.
                if days and not any(a <= calendar.last_day(max(days), grain) and min(days) <= b for a, b in covered):
                    return False
        return any(holds_a_row(source.series, max(first, a), min(last, b)) for a, b in covered)


def take(column: Column, rows: Sequence[int]) -> list[Any]:
    return list(operator.itemgetter(*rows)(column)) if len(rows) > 1 else [column[row] for row in rows]


def holds_a_row(series: Series, first: date, last: date) -> bool:
    """Whether one of the table's weeks or months begins between two days."""
    if first > last:
        return False
    if series.grain == "week":
        return (series.weekday - first.weekday()) % 7 <= (last - first).days
    return series.grain != "month" or first.day == 1 or (first.year, first.month) < (last.year, last.month)
