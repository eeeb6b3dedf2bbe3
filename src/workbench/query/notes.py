"""What a reader must know about a result."""

from calendar import day_name
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from operator import itemgetter

from workbench.present.figures import format_day, format_value, join_words
from workbench.query.access import Asker
from workbench.query.owner import Key, Reply, Series, Span
from workbench.query.ownership import Routing
from workbench.query.plan import Plan
from workbench.query.sheet import Gathered, holds_a_row
from workbench.query.windows import Window
from workbench.registry import GRAINS, Registry
from workbench.registry.calendar import DAY


def write_notes(
    registry: Registry,
    asker: Asker,
    plan: Plan,
    gathered: Gathered,
    replies: Iterable[Reply],
    keys: Sequence[Key],
    counts: tuple[int, int],
) -> list[str]:
    """`counts` are the number of rows, and of those that pass `having`."""
    rows, passing = counts
    notes = [
        f"Every figure is limited to {join_words(map(format_value, kept.values))}, "
        f"because {kept.team} limits {asker.user} by {registry.label(kept.dimension)}."
        for kept in plan.row_filters
    ]
    notes += [
        f"The warehouse refused {asker.user} the tables that {team} shares, so {team} was asked instead."
        for team in plan.refused_by
    ]
    notes += _scopes(registry, plan, gathered)
    notes += _dates(registry, plan, gathered, keys)
    notes += _one_sided(registry, plan, gathered, keys)
    notes += [note for reply in replies for note in reply.notes]
    if plan.query.limit is not None and plan.query.limit < passing:
        shown = f"of {passing:,} rows is" if plan.query.limit == 1 else f"{plan.query.limit:,} of {passing:,} rows are"
        notes.append(f"Only the first {shown} shown. The total covers all rows.")
    elif passing < rows:
        notes.append(f"{passing:,} of {rows:,} rows pass the threshold. The total covers all rows.")
    return list(dict.fromkeys(notes))


def _shown(plan: Plan) -> Iterable[str]:
    return dict.fromkeys(name for term in plan.shown for name in term.measures)


def _labels(registry: Registry, leaves: Iterable[Routing]) -> str:
    return join_words(dict.fromkeys(registry.label(leaf.shown_as) for leaf in leaves))


def _scopes(registry: Registry, plan: Plan, gathered: Gathered) -> Iterator[str]:
    for dimension, scope in plan.scopes.items():
        leaves = [
            leaf
            for (leaf, _), figures in gathered.items()
            if any(
                mine is scope.cells or mine is scope.labels
                for mine in (*figures.request.cells, *figures.request.labels)
            )
        ]
        label, cells = (
            registry.label(dimension),
            join_words(map(registry.label, registry.dimensions[dimension].scopes_by)),
        )
        if leaves:
            yield f"For {_labels(registry, leaves)}, each {label} stands for every {cells} in which it occurs."
        if leaves and scope.overlaps:
            yield f"The {label} groups overlap, so their rows can add up to more than the total, which counts all once."


def _dates(registry: Registry, plan: Plan, gathered: Gathered, keys: Sequence[Key]) -> Iterator[str]:
    query, calendar, now = plan.query, registry.calendar, plan.windows["now"][0]
    dated = [(leaf, w, f.series) for (leaf, w), f in gathered.items() if f.series.covered is not None and w.is_grouped]
    grain = min(query.grains, key=GRAINS.index, default=None)
    periods: list[date | None] = [None]
    if grain and dated:
        periods = sorted(set(map(itemgetter(query.by.index(grain)), keys)) - {None}) or periods

    # Each remark has a place for the names of the measures that it holds for.
    remarks: dict[str, list[Routing]] = defaultdict(list)
    weeks: dict[int, list[Routing]] = defaultdict(list)
    uneven = dict(_uneven_inputs(plan, gathered))
    for name, (first, last) in uneven.items():
        yield (
            f"The inputs of {registry.label(name)} cover different dates, and its total mixes them. "
            f"All have data only from {format_day(first)} to {format_day(last)}."
            if first <= last
            else f"The inputs of {registry.label(name)} have no dates in common."
        )
    for leaf, window, series in dated:
        first = window.start or window.dates(calendar, grain, periods[0])[0]
        last = window.end or window.dates(calendar, grain, periods[-1])[1]
        lacking = () if leaf.behind and leaf.shown_as in uneven else _coverage(series, first, last)
        for remark in (*lacking, *_cut_rows(series, window)):
            remarks[remark].append(leaf)
        if series.grain != "week" or not series.covered:
            continue
        if grain != "week" and window.periods == 1:
            for period in periods if grain or window.back or window == now else ():
                weeks[_weeks(series, window.dates(calendar, grain, period))].append(leaf)
        elif grain == "week" and series.weekday != calendar.first_weekday:
            day = day_name[series.weekday]
            remarks[f"The weeks of {{}} begin on a {day}. Each counts in the week of its first day."].append(leaf)
    yield from (remark.format(_labels(registry, leaves)) for remark, leaves in remarks.items())

    weeks.pop(0, None)
    if len(weeks) > 1 and (grain or any(window.back for _, window, _ in dated)):
        labels = _labels(registry, (leaf for leaves in weeks.values() for leaf in leaves))
        yield (
            f"The periods hold unequal numbers of weeks, from {min(weeks)} to {max(weeks)}: "
            f"a week of {labels} counts in the period of its first day."
        )
    if grain and keys and grain != "day" and any(series.grain == "day" for _, _, series in dated):
        cut_start = query.start and calendar.first_day(query.start, grain) != query.start
        cut_end = query.end and calendar.last_day(query.end, grain) != query.end
        if ends := [word for word, is_cut in (("first", cut_start), ("last", cut_end)) if is_cut]:
            yield f"The dates cut the {join_words(ends)} {registry.label(grain)} short."


def _uneven_inputs(plan: Plan, gathered: Gathered) -> Iterator[tuple[str, Span]]:
    """Each formula whose inputs begin or end a week or more apart, with the dates that all of them cover."""
    now = plan.windows["now"][0]
    for name in _shown(plan):
        spans = [span for leaf in plan.routings[name].leaves if (span := gathered[leaf, now].series.span)]
        firsts = [max(first, now.start or date.min) for first, _ in spans]
        lasts = [min(last, now.end or date.max) for _, last in spans]
        if len(spans) > 1 and any((max(days) - min(days)).days >= 7 for days in (firsts, lasts)):
            yield name, (max(firsts), min(lasts))


def _coverage(series: Series, first: date, last: date) -> Iterator[str]:
    covered = series.covered or ()
    if not covered:
        yield "There are no dated rows for {}."
        return
    first, last = covered[0][0] if first == date.min else first, covered[-1][1] if last == date.max else last
    # A weekly table lacks nothing until a whole week's first day is missing.
    slack = 6 if series.grain == "week" else 0
    if first > last or not any((a - first).days <= slack and last <= b for a, b in covered):
        dates = join_words(f"from {format_day(a)} to {format_day(b)}" for a, b in covered)
        yield f"There is data for {{}} only {dates}."


def _cut_rows(series: Series, window: Window) -> Iterator[str]:
    """Dates that fall inside one of the table's weeks or months."""
    if series.grain not in ("week", "month") or not series.covered or window.back:
        return
    edges = [day for day in (window.start, window.end and window.end + DAY) if day]
    inside = [day for day in edges if any(a < day <= b for a, b in series.covered)]
    if window.start and window.end and inside and not holds_a_row(series, window.start, window.end):
        yield f"No {series.grain} begins within these dates, and {{}} is kept by {series.grain}."
    elif not all(holds_a_row(series, day, day) for day in inside):
        yield f"The dates cut a {series.grain} of {{}}, which counts whole if its first day is within them."


def _weeks(series: Series, span: Span) -> int:
    count = 0
    for first, last in series.covered or ():
        first, last = max(first, span[0]), min(last, span[1])
        count += max(0, ((last - first).days - (series.weekday - first.weekday()) % 7) // 7 + 1)
    return count


def _one_sided(registry: Registry, plan: Plan, gathered: Gathered, keys: Sequence[Key]) -> Iterator[str]:
    now = plan.windows["now"][0]
    lacking: dict[tuple[int, int], list[Routing]] = defaultdict(list)
    for name in _shown(plan) if plan.query.by else ():
        for leaf in plan.routings[name].leaves:
            theirs = gathered[leaf, now].series.keys
            # How many rows each input of an unpublished formula has would tell of those inputs.
            if not leaf.behind and len(theirs) < len(keys):
                lacking[id(theirs), len(keys) - len(theirs)].append(leaf)
    for (_, count), leaves in lacking.items():
        has, stays = ("has", "is") if count == 1 else ("have", "are")
        labels = _labels(registry, leaves)
        yield f"{count:,} of {len(keys):,} rows {has} nothing on record for {labels}, and {stays} kept."
