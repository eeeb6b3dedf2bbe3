"""Joins the owners' parts into a Result. Each was aggregated on its own, so nothing is doubled or lost."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from workbench.errors import QueryError
from workbench.query.access import Asker
from workbench.query.notes import write_notes
from workbench.query.owner import Key, Reply, as_text, check_size
from workbench.query.ownership import farthest
from workbench.query.plan import Part, Plan
from workbench.query.query import COMPARISONS
from workbench.query.result import Result
from workbench.query.sheet import Figures, Gathered, Sheet, take
from workbench.registry import Registry
from workbench.registry.formulas import Column

_FLOAT_DIGITS = 15


def combine(registry: Registry, asker: Asker, plan: Plan, replies: Mapping[Part, Reply]) -> Result:
    query = plan.query
    gathered = gather(replies)
    _check_shares(plan, gathered)
    keys = _row_keys(plan, gathered)
    check_size(len(keys))

    rows, totals = Sheet(registry, gathered, query.by, keys), Sheet(registry, gathered, query.by, None)
    row_windows = {name: pair[0] for name, pair in plan.windows.items()}
    total_windows = {name: pair[1] for name, pair in plan.windows.items()}
    columns: dict[str, Column] = dict(
        zip(query.by, zip(*keys, strict=True) if keys else [()] * len(query.by), strict=True)
    )
    columns |= {name: rows.term(term, plan.routings, row_windows) for name, term in plan.terms.items()}
    columns = {name: plain(column) for name, column in columns.items()}

    order = _sorted(_having(plan, columns, range(len(keys))), columns, (*query.order_by, *query.by))
    kept = order[: query.limit]
    counts = next((reply.counts for reply in replies.values() if reply.counts), (len(keys), len(order)))
    grain = query.grains[0] if query.grains else "period"
    headings = {
        term.name: term.heading(registry, farthest(plan.routings[m].route for m in term.measures), asker.team, grain)
        for term in plan.shown
    }
    evidence = [ran for scope in plan.scopes.values() for ran in scope.evidence]
    return Result(
        query=query,
        columns={name: take(columns[name], kept) for name in (*query.by, *headings)},
        total={term.name: plain(totals.term(term, plan.routings, total_windows))[0] for term in plan.shown},
        headings=headings,
        notes=write_notes(registry, asker, plan, gathered, replies.values(), keys, counts),
        evidence=evidence + [ran for reply in replies.values() for ran in reply.evidence],
        asker=asker,
        registry=registry,
        row_filters=plan.row_filters,
        withheld=dict(plan.withheld),
        row_count=counts[0],
        data_spans=tuple({span for figures in gathered.values() for span in figures.series.covered or ()}),
    )


def gather(replies: Mapping[Part, Reply]) -> Gathered:
    gathered = {
        (leaf, part.window): Figures(reply.series[leaf.measure], part.request)
        for part, reply in replies.items()
        for leaf in part.leaves
    }
    blocks = {id(figures.series.keys): figures.series.keys for figures in gathered.values()}
    if len(blocks) > 1 and (mixed := _mixed_columns(blocks.values())):
        retyped = {
            block: [
                tuple(as_text(v) if at in mixed and v is not None else v for at, v in enumerate(key)) for key in keys
            ]
            for block, keys in blocks.items()
        }
        return {at: replace(f, series=replace(f.series, keys=retyped[id(f.series.keys)])) for at, f in gathered.items()}
    return gathered


def plain(column: Column) -> Column:
    """Decimals as floats, unless a float would lose one of their digits."""
    if Decimal not in set(map(type, column)):
        return column
    decimals = [value for value in column if type(value) is Decimal]
    largest = max(max(decimals), -min(decimals))
    if largest.adjusted() - int(decimals[0].as_tuple().exponent) >= _FLOAT_DIGITS and any(
        Decimal(str(float(value))) != value for value in decimals if abs(value) >= 10**9
    ):
        return column
    return [None if value is None else float(value) for value in column]


def _mixed_columns(blocks: Iterable[Sequence[Key]]) -> set[int]:
    """The places in a key where one owner has text and another has something else, such as the code 12."""
    is_text: dict[int, set[bool]] = {}
    for keys in blocks:
        for at in range(len(keys[0]) if keys else 0):
            if (example := next((key[at] for key in keys if key[at] is not None), None)) is not None:
                is_text.setdefault(at, set()).add(isinstance(example, str))
    return {at for at, found in is_text.items() if len(found) > 1}


def _check_shares(plan: Plan, gathered: Gathered) -> None:
    for named in (named for term in plan.terms.values() for named in term.references.values()):
        leaves = plan.routings[named.measure].leaves if named.suffix == "share" else ()
        if not all(gathered[leaf, plan.windows["now"][0]].series.has_share for leaf in leaves):
            raise QueryError(f"{named.measure} has no share: its owner says that it isn't a part of its total.")


def _row_keys(plan: Plan, gathered: Gathered) -> Sequence[Key]:
    """Each combination in which a requested measure has source rows."""
    query, now = plan.query, plan.windows["now"][0]
    if not query.by:
        return [()]
    reads = [
        (leaf, plan.windows[named.window][0])
        for term in plan.shown
        for named in term.references.values()
        for leaf in plan.routings[named.measure].leaves
    ]
    blocks = list({id(keys): keys for keys in (gathered[leaf, now].series.keys for leaf, _ in reads)}.values())
    earlier = [(gathered[leaf, window].series.keys, window) for leaf, window in reads if window.back]
    if len(blocks) == 1 and not earlier:
        return blocks[0]
    found: dict[Key, None] = {}
    for keys in blocks:
        found.update(dict.fromkeys(keys))
    # A group that had rows only in the earlier period keeps its row, so that a fall to nothing shows.
    at = query.by.index(query.grains[0]) if query.grains else None
    periods = {key[at] for key in found} - {None} if at is not None else set()
    for keys, window in earlier:
        if at is not None:
            later = {period: window.later(period) for period in {key[at] for key in keys}}
            keys = [(*key[:at], later[key[at]], *key[at + 1 :]) for key in keys if later[key[at]] in periods]
        found.update(dict.fromkeys(keys))
    return list(found)


def _having(plan: Plan, columns: Mapping[str, Column], rows: Iterable[int]) -> list[int]:
    kept = list(rows)
    for name, bounds in plan.query.having.items():
        for comparison, bound in bounds.items():
            test, column = COMPARISONS[comparison], columns[name]
            try:
                kept = [row for row in kept if column[row] is not None and test(column[row], bound)]
            except TypeError:
                raise QueryError(f"`having` compares numbers, and the figures of {name} aren't.") from None
    return kept


def _sorted(rows: list[int], columns: Mapping[str, Column], order_by: Sequence[str]) -> list[int]:
    """Sort by each name in turn, with NULLs last in either direction."""
    for name in reversed(order_by):
        column: Sequence[Any] = columns[name.removeprefix("-")]
        unknown = []
        if None in column:
            unknown = [row for row in rows if column[row] is None]
            rows = [row for row in rows if column[row] is not None]
        rows.sort(key=column.__getitem__, reverse=name.startswith("-"))
        rows += unknown
    return rows
