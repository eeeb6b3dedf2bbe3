"""A dimension that a table can't reach stands for the cells in which it occurs."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from workbench import limits
from workbench.errors import AccessDenied, QueryError
from workbench.query.owner import Cells, Evidence, Key, Labels, Request, as_text
from workbench.query.query import Filter, Query
from workbench.query.teams import Teams
from workbench.query.windows import Window
from workbench.registry import GRAINS


@dataclass(frozen=True)
class Scope:
    cells: Cells | None
    labels: Labels | None
    evidence: tuple[Evidence, ...]

    @property
    def overlaps(self) -> bool:
        return bool(self.labels and len({row[1:] for row in self.labels.rows}) < len(self.labels.rows))


def scope_tables(teams: Teams, dimension: str) -> list[str]:
    """The tables in which the asker can see where a dimension occurs."""
    registry, scopes_by = teams.registry, teams.registry.dimensions[dimension].scopes_by
    usable, exists = [], False
    for table in registry.tables:
        paths = [
            registry.path_to_time(table) if name in GRAINS else registry.path_to_dimension(table, name)
            for name in ((dimension, *scopes_by) if registry.reaches(table, dimension) else ())
        ]
        if paths and all(paths):
            exists = True
            if all(teams.access.sees_table(step) for path in paths for step in path or ()):
                usable.append(table)
    if not exists:
        raise QueryError(f"No table has {dimension} together with its `scopes_by`, {', '.join(scopes_by)}.")
    if not usable:
        raise AccessDenied(f"{teams.asker.team} can't see where each {dimension} occurs. Ask its owner to share that.")
    return usable


def read_scope(
    teams: Teams, dimension: str, query: Query, row_filters: Sequence[Filter], windows: Sequence[Window]
) -> Scope:
    registry, by = teams.registry, teams.registry.dimensions[dimension].scopes_by
    kept = query.where.get(dimension)
    wanted = kept.values if kept else ()
    # Only the cells that can meet a selected row are read, and no more than those reach an owner.
    narrowing = [other for other in (*query.where.values(), *row_filters) if other.dimension in by]
    if kept and None not in wanted and not (kept.exclude and dimension in query.by):
        narrowing.append(Filter(dimension, wanted))
    request = Request((), (dimension, *by), tuple(narrowing), *_dates(teams, by, windows))

    occurs: dict[Key, None] = {}
    evidence = []
    for table in scope_tables(teams, dimension):
        for grain in set(by).intersection(GRAINS):
            if registry.calendar.is_finer(grain, str(registry.grain(table))):
                raise QueryError(f"{dimension} is scoped by {grain}, and {table} is kept by {registry.grain(table)}.")
        with teams.discreetly(registry.tables[table].owner):
            rows, ran = teams.reader_of(table).distinct(table, request, limits.SCOPE_CELLS)
        evidence.append(ran)
        occurs |= dict.fromkeys(row for row in rows if row[0] is not None)
        if max(len(rows), len(occurs)) > limits.SCOPE_CELLS:
            raise QueryError(f"{dimension} occurs in more than the limit of {limits.SCOPE_CELLS:,} cells. Filter it.")

    texts = {as_text(value) for value in wanted if value is not None}
    chosen = [row for row in occurs if as_text(row[0]) in texts]
    cells = labels = None
    if kept:
        matched = dict.fromkeys(row[1:] for row in chosen)
        if None in wanted:
            others = dict.fromkeys(row[1:] for row in occurs if row[1:] not in matched)
            cells = Cells(by, tuple(others), not kept.exclude, kept)
        else:
            cells = Cells(by, tuple(matched), kept.exclude, kept)
    if dimension in query.by:
        labels = Labels(dimension, by, tuple(chosen if kept and not kept.exclude else occurs))
    return Scope(cells, labels, tuple(evidence))


def _dates(teams: Teams, by: Sequence[str], windows: Sequence[Window]) -> tuple[date | None, date | None]:
    """Whole cells around every window. Cells with no grain hold for all time."""
    grain = next((name for name in by if name in GRAINS), None)
    starts, ends = [w.start for w in windows if w.start], [w.end for w in windows if w.end]
    calendar = teams.registry.calendar
    return (
        calendar.first_day(min(starts), grain) if grain and len(starts) == len(windows) else None,
        calendar.last_day(max(ends), grain) if grain and len(ends) == len(windows) else None,
    )
