"""The owner whose catalog this process can reach."""

import contextlib
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate
from typing import Any

from workbench import limits
from workbench.catalogs import Refused
from workbench.errors import DataError, QueryError, Unavailable
from workbench.query.aggregates import Aggregate, split
from workbench.query.owner import Evidence, Key, Reply, Request, Series, Span, merge_spans
from workbench.query.query import Filter
from workbench.query.reader import Reader
from workbench.query.source import Prepared, Source, shape
from workbench.query.statements import aggregation
from workbench.registry import GRAINS
from workbench.registry.calendar import shift
from workbench.registry.expressions import column_key
from workbench.registry.formulas import Column, evaluate


@dataclass(frozen=True)
class _Batch:
    """The measures that one statement computes."""

    table: str
    is_snapshot: bool
    measures: tuple[str, ...]
    aggregates: dict[str, Aggregate]

    @property
    def merges(self) -> bool:
        return not self.is_snapshot and all(aggregate.merge for aggregate in self.aggregates.values())


class LocalOwner:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._registry = reader.registry

    def row_filters(self) -> tuple[Filter, ...]:
        return self._reader.access.row_filters(self._reader.team)

    def estimate(self, request: Request) -> int:
        billed = 0
        for batch in self._batches(request):
            limited = self._reader.limited(batch.table, request)
            prepared = self._statement(batch, limited)
            scans = 2 if self._needs_total(batch, request) or (request.periods != 1 and not batch.merges) else 1
            billed += scans * self._reader.catalog.estimate(prepared.statement, prepared.parameters(limited))
        return billed

    def figures(self, request: Request) -> Reply:
        series: dict[str, Series] = {}
        evidence: list[Evidence] = []
        notes: list[str] = []
        for batch in self._batches(request):
            self._reader.catalog.check_key(batch.table)
            asked = self._reader.limited(batch.table, replace(request, measures=batch.measures))
            keys, columns, totals = self._aggregate(batch, asked, evidence)
            is_dated = bool(request.start or request.end or request.groups.intersection(GRAINS))
            span = self._reader.span(batch.table) if is_dated else None
            for name in batch.measures:
                formula, fill = split(self._registry, name).formula, self._registry.measures[name].fill
                series[name] = Series(
                    keys,
                    evaluate(formula, columns.__getitem__, len(keys)),
                    evaluate(formula, totals.__getitem__, 1)[0] if totals else None,
                    fill,
                    self._covered(batch.table, span, whole_team=fill is not None) if is_dated else None,
                    self._registry.grain(batch.table),
                    weekday=span[0].weekday() if span else 0,
                )
            notes += self._notes(batch.table, is_dated)
        return Reply(series, tuple(evidence), tuple(notes))

    def _batches(self, request: Request) -> Iterator[_Batch]:
        grouped: dict[tuple[str, bool], list[str]] = defaultdict(list)
        for name in request.measures:
            measure = self._registry.measures[name]
            if not measure.table:
                raise Unavailable(
                    f"This registry has no definition of {name}. Add {measure.owner}'s agent to connections.yaml."
                )
            grouped[measure.table, bool(measure.over_time)].append(name)
        for (table, is_snapshot), names in grouped.items():
            aggregates = {text: a for name in names for text, a in split(self._registry, name).aggregates.items()}
            yield _Batch(table, is_snapshot, tuple(names), aggregates)

    def _aggregate(
        self, batch: _Batch, request: Request, evidence: list[Evidence]
    ) -> tuple[Sequence[Key], dict[str, Column], dict[str, Column]]:
        """The rows' keys, each aggregate's column, and each aggregate's total, unless there are no rows."""

        def run(prepared: Prepared, asked: Request) -> tuple[list[Key], dict[str, Column]]:
            rows, ran = self._reader.run(prepared, asked)
            evidence.append(ran)
            check_size(len(rows))
            width, columns = (
                len(asked.by),
                list(zip(*rows, strict=True)) or [()] * (len(asked.by) + len(batch.aggregates)),
            )
            return [row[:width] for row in rows], dict(zip(batch.aggregates, columns[width:], strict=True))

        if request.periods != 1 and not batch.merges:
            periods, ran = self._reader.distinct(
                batch.table, replace(request, by=(str(request.grain),), labels=()), 10**6
            )
            evidence.append(ran)
            spine = list(self._windows(sorted(day for (day,) in periods if day), request).items())
            source = Source(self._registry, self._reader.catalog, batch.table)
            return *run(self._build(source, batch, request, spine), request), {}
        keys, columns = run(self._statement(batch, request), request)
        if request.periods != 1:
            return *self._accumulate(batch, request, keys, columns), {}
        if not (keys and request.by):
            return keys, columns, columns if keys else {}
        if self._needs_total(batch, request):
            whole = replace(request, by=(), labels=())
            found, totals = run(self._statement(batch, whole), whole)
            return keys, columns, totals if found else {}
        return keys, columns, {text: [batch.aggregates[text].over(column)] for text, column in columns.items()}

    def _needs_total(self, batch: _Batch, request: Request) -> bool:
        """Whether the total takes a statement of its own, because the rows don't add up to it."""
        return bool(request.by) and request.periods == 1 and (bool(request.labels) or not batch.merges)

    def _statement(self, batch: _Batch, request: Request) -> Prepared:
        key = (batch.measures, shape(request))
        return self._reader.prepared(batch.table, key, lambda source: self._build(source, batch, request))

    def _build(self, source: Source, batch: _Batch, request: Request, spine: Sequence[Key] | None = None) -> Prepared:
        table, series = self._registry.tables[batch.table], None
        if batch.is_snapshot and table.time:
            names = [name for name in table.key if column_key(name) != column_key(table.time.column)]
            series = [source.column((batch.table,), name) for name in names]
        return aggregation(source, request, list(batch.aggregates.values()), series, spine)

    def _windows(self, periods: Sequence[date], request: Request) -> dict[date, date]:
        """For each period whose window takes in one of the sorted `periods`, the first period of that window."""
        if request.periods is None:
            return dict.fromkeys(periods, date(1000, 1, 1))
        grain, back = str(request.grain), request.periods - 1
        ends: list[date] = []
        for period in periods:
            day, last = max(period, shift(ends[-1], grain, 1)) if ends else period, shift(period, grain, back)
            while day <= min(last, request.end or last):
                ends.append(day)
                day = shift(day, grain, 1)
        return {day: shift(day, grain, -back) for day in ends}

    def _accumulate(
        self, batch: _Batch, request: Request, keys: Sequence[Key], columns: dict[str, Column]
    ) -> tuple[list[Key], dict[str, Column]]:
        """Running and rolling figures from each period's own, which spares the engine a join on ranges."""
        at = request.by.index(str(request.grain))
        groups: dict[Key, list[int]] = defaultdict(list)
        for row in sorted((row for row, key in enumerate(keys) if key[at]), key=lambda row: keys[row][at]):
            groups[keys[row][:at] + keys[row][at + 1 :]].append(row)
        new_keys: list[Key] = []
        new_columns: dict[str, list[Any]] = {text: [] for text in columns}
        for group, rows in groups.items():
            periods = [keys[row][at] for row in rows]
            windows = self._windows(periods, request)
            new_keys += [(*group[:at], period, *group[at:]) for period in windows]
            check_size(len(new_keys))
            for text, aggregate in batch.aggregates.items():
                figures = [columns[text][row] for row in rows]
                if request.periods is None:
                    new_columns[text] += accumulate(figures, lambda *pair, over=aggregate.over: over(pair))
                else:
                    cuts = (slice(bisect_left(periods, a), bisect_right(periods, b)) for b, a in windows.items())
                    new_columns[text] += [aggregate.over(figures[cut]) for cut in cuts]
        return new_keys, dict(new_columns)

    def _covered(self, table: str, span: Span | None, *, whole_team: bool) -> tuple[Span, ...]:
        spans = [span]
        for name, other in self._registry.tables.items() if whole_team else ():
            # A date in a table that is only looked up, such as when a shop opened, says nothing of what was loaded.
            if name != table and other.owner == self._reader.team and name in self._registry.fact_tables:
                # A table that can't be read leaves fewer dates covered, which errs towards NULL.
                with contextlib.suppress(DataError, Refused):
                    spans.append(self._reader.span(name) if self._reader.access.can_filter(name) else None)
        return merge_spans(filter(None, spans))

    def _notes(self, table: str, is_dated: bool) -> Iterator[str]:
        if self._reader.access.sees_whole(table):
            yield from self._reader.catalog.notes(table)
            if is_dated and (path := self._registry.path_to_time(table)) and len(path) > 1:
                yield f"Rows of {table} are dated by {path[-1]}."


def check_size(rows: int) -> None:
    if rows > limits.RESULT_ROWS:
        raise QueryError(
            f"The result has more than the limit of {limits.RESULT_ROWS:,} rows. Filter it, or group it less."
        )
