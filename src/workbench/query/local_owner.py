"""The owner whose catalog this process can reach."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from workbench import limits
from workbench.catalogs import Refused
from workbench.errors import DataError, Unavailable
from workbench.query.accumulation import accumulate, windows
from workbench.query.aggregates import Aggregate, split
from workbench.query.cuts import cut_rows
from workbench.query.owner import Evidence, Key, Reply, Request, Series, Span, check_size, merge_spans
from workbench.query.query import Filter
from workbench.query.reader import Reader
from workbench.query.source import Prepared, Source, shape
from workbench.query.statements import aggregation
from workbench.registry import GRAINS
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


@dataclass
class _Rows:
    keys: Sequence[Key]
    # Each aggregate's figures, and its total unless there are no rows.
    columns: dict[str, Column]
    totals: dict[str, Column]
    counts: tuple[int, int] | None = None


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
            asked = self._reader.limited(batch.table, request)
            asked = asked if asked.measures == batch.measures else replace(asked, measures=batch.measures)
            rows = self._aggregate(batch, asked, evidence)
            is_dated = bool(request.start or request.end or request.groups.intersection(GRAINS))
            span = self._reader.span(batch.table) if is_dated or request.wants_span else None
            for name in batch.measures:
                formula, fill = split(self._registry, name).formula, self._registry.measures[name].fill
                covered = self._covered(batch.table, span, whole_team=fill is not None) if span or is_dated else ()
                series[name] = Series(
                    rows.keys,
                    evaluate(formula, rows.columns.__getitem__, len(rows.keys)),
                    evaluate(formula, rows.totals.__getitem__, 1)[0] if rows.totals else None,
                    fill,
                    covered if is_dated else None,
                    self._registry.grain(batch.table),
                    weekday=span[0].weekday() if span else 0,
                    span=(covered[0][0], covered[-1][1]) if covered else None,
                )
            statement = evidence[-1].statement
            notes += self._notes(statement.tables if statement else [batch.table], is_dated)
        return Reply(series, tuple(evidence), tuple(notes), rows.counts)

    def _batches(self, request: Request) -> Iterator[_Batch]:
        grouped: dict[tuple[str, bool, bool], list[str]] = defaultdict(list)
        for name in request.measures:
            measure = self._registry.measures[name]
            if not measure.table:
                raise Unavailable(
                    f"This registry has no definition of {name}. {measure.owner} has it in its own project, "
                    f"and other teams reach it through {measure.owner}'s agent in connections.yaml."
                )
            # A running or rolling median repeats the table's rows, which other measures are spared.
            own = split(self._registry, name).aggregates.values() if request.periods != 1 else ()
            repeats_rows = not all(a.merge or a.is_distinct_count for a in own)
            grouped[measure.table, bool(measure.over_time), repeats_rows].append(name)
        for (table, is_snapshot, _), names in grouped.items():
            aggregates = {text: a for name in names for text, a in split(self._registry, name).aggregates.items()}
            yield _Batch(table, is_snapshot, tuple(names), aggregates)

    def _aggregate(self, batch: _Batch, request: Request, evidence: list[Evidence]) -> _Rows:
        if request.periods != 1 and not batch.merges:
            by_period = replace(request, by=(str(request.grain),), labels=())
            periods, ran = self._reader.distinct(batch.table, by_period, limits.RESULT_ROWS)
            evidence.append(ran)
            spine = list(windows(sorted(day for (day,) in periods if day), request).items())
            source = Source(self._registry, self._reader.catalog, batch.table)
            return self._run(self._build(source, batch, request, spine), batch, request, evidence)
        rows = self._run(self._statement(batch, request), batch, request, evidence)
        if request.periods != 1:
            return _Rows(*accumulate(batch.aggregates, request, rows.keys, rows.columns), {})
        if rows.keys and self._needs_total(batch, request):
            whole = replace(request, by=(), labels=(), cut=None)
            rows.totals = self._aggregate(batch, whole, evidence).totals
        elif rows.keys and not request.by:
            rows.totals = rows.columns
        elif rows.keys and not request.cut:
            rows.totals = {text: [batch.aggregates[text].over(column)] for text, column in rows.columns.items()}
        return rows

    def _run(self, prepared: Prepared, batch: _Batch, request: Request, evidence: list[Evidence]) -> _Rows:
        fetched, ran = self._reader.run(prepared, request)
        evidence.append(ran)
        check_size(len(fetched))
        if not fetched:
            return _Rows([], dict.fromkeys(batch.aggregates, ()), {})
        width, columns = len(request.by), list(zip(*fetched, strict=True))
        keys = list(zip(*columns[:width], strict=True)) if width else [()]
        rows = _Rows(keys, dict(zip(batch.aggregates, columns[width:], strict=False)), {})
        if request.cut:
            *totals, count, passing = fetched[0][width + len(batch.aggregates) :]
            rows.totals = {text: [total] for text, total in zip(batch.aggregates, totals, strict=True)}
            rows.counts = (int(count), int(passing))
        return rows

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
        select = aggregation(source, request, list(batch.aggregates.values()), series, spine)
        return source.prepare(
            cut_rows(self._registry, source, select, request, batch.aggregates) if request.cut else select
        )

    def _covered(self, table: str, span: Span | None, *, whole_team: bool) -> tuple[Span, ...]:
        spans = [span]
        for name, other in self._registry.tables.items() if whole_team else ():
            # A date in a table that is only looked up, such as when a shop opened, says nothing of what was loaded.
            if name != table and other.owner == self._reader.team and name in self._registry.fact_tables:
                # A table that can't be read leaves fewer dates covered, which errs towards NULL.
                with contextlib.suppress(DataError, Refused):
                    spans.append(self._reader.span(name) if self._reader.access.can_filter(name) else None)
        return merge_spans(filter(None, spans))

    def _notes(self, tables: Sequence[str], is_dated: bool) -> Iterator[str]:
        table = tables[0]
        if self._reader.access.sees_whole(table):
            for read in filter(self._reader.access.sees_table, tables):
                yield from self._reader.catalog.notes(read)
            if is_dated and (path := self._registry.path_to_time(table)) and len(path) > 1:
                yield f"Rows of {table} are dated by {path[-1]}."
