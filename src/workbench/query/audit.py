"""The join audit: what a row-level join of two tables would double or lose."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape
from typing import Any

import pandas as pd
from sqlglot import exp

from workbench import limits
from workbench.errors import AccessDenied, QueryError, unknown
from workbench.present.figures import format_number
from workbench.query.aggregates import Aggregate, split
from workbench.query.combine import plain
from workbench.query.engine import Engine
from workbench.query.frames import to_frame
from workbench.query.owner import Cells, Key, Labels, Request, as_text, check_size
from workbench.query.query import Names, Query
from workbench.query.source import Source
from workbench.query.statements import aggregation
from workbench.query.tables import check_cost, find_table
from workbench.registry import GRAINS
from workbench.registry.formulas import evaluate

_ROWS = Aggregate(exp.Count(this=exp.Star()), sum)


@dataclass(frozen=True, repr=False)
class Audit:
    on: tuple[str, ...]
    # For each table: its rows and keys, and how many of them repeat, are NULL or have no match.
    tables: pd.DataFrame
    # For each measure: its total at the source, and what an inner join of the rows would make of it.
    measures: pd.DataFrame
    # Each key that only one table has, or that holds a NULL and so matches nothing.
    unmatched: pd.DataFrame

    _decimals: tuple[int, ...] = ()

    def __repr__(self) -> str:
        return "\n\n".join([self._title, *(frame.to_string(index=False) for frame in self._written())])

    def _repr_html_(self) -> str:
        frames = (frame.to_html(index=False, border=0) for frame in self._written())
        return f"<p><b>{escape(self._title)}</b></p>{''.join(frames)}"

    def _written(self) -> Iterator[pd.DataFrame]:
        for frame, decimals in ((self.tables, (0, 0)), (self.measures, self._decimals)):
            yield pd.DataFrame(
                {
                    str(name).replace("_", " "): format_number(v, 1 if name == "error_pct" else places)
                    for name, v in row.items()
                }
                for row, places in zip(frame.to_dict("records"), decimals, strict=True)
            )

    @property
    def _title(self) -> str:
        return f"A row-level join of {' and '.join(self.tables['table'])} on {', '.join(self.on)}"


class _Side:
    """One table, aggregated by the join's key in its own engine."""

    def __init__(self, engine: Engine, table: str, request: Request) -> None:
        self.table, self._engine, self._request = table, engine, request
        self._reader = engine.teams.reader_of(table)
        groups = frozenset(request.by)
        self.measures = [
            name
            for name, measure in engine.registry.measures.items()
            if measure.table == table and engine.teams.ownership.route(name, groups).route != "delegate"
        ]
        self._aggregates = {t: a for name in self.measures for t, a in split(engine.registry, name).aggregates.items()}
        self.rows = {row[: len(groups)]: row[len(groups) :] for row in self._run(request)}
        self.counts = {_comparable(key): figures[0] for key, figures in self.rows.items()}

    def matches(self, other: "_Side") -> dict[Key, int]:
        """How many of the other table's rows each key meets. In SQL, NULL meets nothing."""
        return {key: 0 if None in key else other.counts.get(_comparable(key), 0) for key in self.rows}

    def figures(self, copies: dict[Key, int]) -> dict[str, Any]:
        """Each measure's SQL over the table's rows, when each is there as many times as its key says."""
        kept = {key: count for key, count in copies.items() if count}
        totals: dict[str, list[Any]] = {}
        for at, (text, aggregate) in enumerate(self._aggregates.items(), 1):
            found = [(figure, count) for key, count in kept.items() if (figure := self.rows[key][at]) is not None]
            totals[text] = [aggregate.over([f * count if aggregate.merge is sum else f for f, count in found])]
        if not all(a.merge for a in self._aggregates.values()) and 0 < sum(kept.values()) <= limits.SCOPE_CELLS:
            # A median or a distinct count can't be weighted, so the engine really repeats the rows.
            by, lost = self._request.by, tuple(key for key in copies if key not in kept)
            repeats = tuple((i, *key) for key, count in kept.items() if count > 1 for i in range(count))
            cells = (Cells(by, lost, exclude=True),) if lost else ()
            labels = (Labels("copy", by, repeats),) if repeats else ()
            (row,) = self._run(replace(self._request, by=(), cells=cells, labels=labels))
            totals = {text: [figure] for text, figure in zip(self._aggregates, row[1:], strict=True)}
        formulas = {name: split(self._engine.registry, name).formula for name in self.measures}
        return {name: plain(evaluate(formula, totals.__getitem__, 1))[0] for name, formula in formulas.items()}

    def _run(self, request: Request) -> list[Key]:
        with self._engine.teams.discreetly(self._reader.team):
            source = Source(self._engine.registry, self._reader.catalog, self.table)
            prepared = source.prepare(aggregation(source, request, [_ROWS, *self._aggregates.values()]))
            check_cost(self._engine.teams, self._reader.catalog, prepared.statement, prepared.parameters(request))
            rows, _ = self._reader.run(prepared, request)
        check_size(len(rows))
        return rows


def audit(engine: Engine, left: str, right: str, on: Names = None) -> Audit:
    teams = engine.teams
    tables = [find_table(teams, name) for name in (left, right)]
    by = _key(engine, tables, on)
    where = tuple(dict.fromkeys(f for t in tables for f in teams.access.row_filters(engine.registry.tables[t].owner)))
    for kept in where:
        if not all(engine.registry.reaches(table, kept.dimension) for table in tables):
            raise AccessDenied(f"{teams.asker.user} is limited by {kept.dimension}, which one of these tables lacks.")
    one, other = (_Side(engine, table, Request((), by, where)) for table in tables)

    names = list(dict.fromkeys(one.measures + other.measures))
    joined = engine.run(Query.of(names, by)) if names else None
    summaries, measures, unmatched = [], [], []
    for side, matches in ((one, one.matches(other)), (other, other.matches(one))):
        counts = {key: figures[0] for key, figures in side.rows.items()}
        alone = [key for key, count in matches.items() if not count]
        unmatched += [(side.table, *key, counts[key]) for key in sorted(alone, key=_comparable)]
        summaries.append(
            {
                "table": side.table,
                "rows": sum(counts.values()),
                "keys": len(counts),
                "repeated_keys": sum(count > 1 for count in counts.values()),
                "null_keys": sum(None in key for key in counts),
                "keys_only_here": sum(None not in key for key in alone),
                "rows_lost": sum(counts[key] for key in alone),
                "rows_after_join": sum(counts[key] * count for key, count in matches.items()),
            }
        )
        whole, inner = side.figures(dict.fromkeys(counts, 1)), side.figures(matches)
        matched = side.figures({key: min(count, 1) for key, count in matches.items()})
        for name in side.measures if joined else ():
            assert joined is not None
            is_snapshot = engine.registry.measures[name].over_time
            source = joined.total[name] if is_snapshot or whole[name] is None else whole[name]
            adds_up = not is_snapshot and split(engine.registry, name).adds_up
            ours = sum(filter(None, joined.columns[name])) if adds_up else joined.total[name]
            # A snapshot is inflated by its own earlier rows, and no one part of it is lost.
            before, kept = (None, source) if is_snapshot else (whole[name], matched[name])
            measures.append(_compared(name, side.table, source, ours, before, kept, inner[name]))
    columns = dict(zip(("table", *by, "rows"), map(list, zip(*unmatched, strict=True)), strict=False))
    frame = to_frame(columns or {name: [] for name in ("table", *by, "rows")}, ("table", *by))
    decimals = tuple(engine.registry.measures[row["measure"]].decimals for row in measures)
    return Audit(by, pd.DataFrame(summaries), pd.DataFrame(measures), frame, decimals)


def _compared(name: str, table: str, source: Any, ours: Any, whole: Any, matched: Any, inner: Any) -> dict[str, Any]:
    def number(value: Any) -> float:
        return math.nan if value is None or not hasattr(value, "__float__") else float(value)

    return {
        "measure": name,
        "table": table,
        "source": source,
        "row_level_join": inner,
        "inflated": number(inner) - number(matched),
        "lost": number(whole) - number(matched or 0),
        "error_pct": 100 * (number(inner) - number(source)) / abs(number(source)) if source else math.nan,
        "workbench": ours,
        "reconciled": ours == source or math.isclose(number(ours or 0), number(source or 0)),
    }


def _key(engine: Engine, tables: list[str], on: Names) -> tuple[str, ...]:
    """The dimensions that the asker can see on both tables, and the coarser of their grains."""
    registry, sees = engine.registry, engine.teams.access.sees_table

    def is_seen(table: str, name: str) -> bool:
        if name in GRAINS:
            path = registry.path_to_time(table)
            return bool(path and all(map(sees, path))) and not registry.calendar.is_finer(
                name, str(registry.grain(table))
            )
        return registry.reaches(table, name) and all(map(sees, registry.path_to_dimension(table, name) or ()))

    common = [name for name in (*registry.dimensions, *GRAINS) if all(is_seen(table, name) for table in tables)]
    if on is not None:
        by = Query.of("any", on).by
        for name in set(by).difference(common):
            raise QueryError(unknown("dimension or grain of both tables", name, common))
    else:
        by = (*(name for name in common if name not in GRAINS), *[name for name in common if name in GRAINS][:1])
    if not by:
        raise QueryError(f"{' and '.join(tables)} have no dimension or time in common to join on.")
    return by


def _comparable(key: Key) -> tuple[tuple[bool, str], ...]:
    return tuple((value is None, "" if value is None else as_text(value)) for value in key)
