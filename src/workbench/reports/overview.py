"""The default report of a project that defines none: the team's main measures, over time and by their main groups."""

from collections.abc import Sequence

from workbench.errors import QueryError, WorkbenchError
from workbench.query import Engine, Query
from workbench.reports.definitions import Arguments, Item

_MEASURES = 4
_BREAKDOWNS = 3
_TOP_ROWS = 10
_PERIODS = 60


def overview(engine: Engine) -> list[Item]:
    registry, team = engine.registry, engine.asker.team
    own_first = sorted(registry.measures, key=lambda name: registry.measures[name].owner != team)
    measures = _possible(engine, registry.teams[team].overview or own_first)
    if not measures:
        raise QueryError(f"There is no measure that {team} may report on. `wb.measures` shows why.")
    items = [Item(title="Totals", query=Arguments(measures=measures))]
    for grain in ("week", "month", "quarter", "year"):
        dated = _possible(engine, measures, grain)
        if dated and len((trend := engine.run(Query.of(dated, grain))).columns[grain]) <= _PERIODS:
            items.append(Item(title=f"By {grain}", result=trend))
            break
    breakdowns = ((name, split) for name in registry.dimensions if (split := _possible(engine, measures, name)))
    for _, (name, split) in zip(range(_BREAKDOWNS), breakdowns, strict=False):
        query = Arguments(measures=split, by=name, order_by=f"-{split[0]}", limit=_TOP_ROWS)
        items.append(Item(title=f"By {registry.label(name)}", query=query))
    return items


def _possible(engine: Engine, measures: Sequence[str], by: str | None = None) -> list[str]:
    """The first few measures that the asker may have together, split like this, with nobody's approval."""
    chosen: list[str] = []
    for name in measures:
        try:
            if not engine.plan(Query.of([*chosen, name], by)).to_approve:
                chosen.append(name)
        except WorkbenchError:
            continue
        if len(chosen) == _MEASURES:
            break
    return chosen
