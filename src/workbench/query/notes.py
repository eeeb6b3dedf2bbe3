"""What a reader must know about a result."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from workbench.present.figures import format_day, format_value, join_words
from workbench.query.access import Asker
from workbench.query.owner import Key, Reply, Series, Span
from workbench.query.ownership import Routing
from workbench.query.plan import Plan
from workbench.query.sheet import Gathered, holds_a_row
from workbench.query.windows import Window
from workbench.registry import GRAINS, Registry
from workbench.registry.calendar import DAY, MONTHS_IN


def write_notes(
    registry: Registry,
    asker: Asker,
    plan: Plan,
    gathered: Gathered,
    replies: Iterable[Reply],
    keys: Sequence[Key],
    passing: int,
) -> list[str]:
    notes = [
        f"Every figure is limited to {join_words(map(format_value, kept.values))}, "
        f"because {kept.team} limits {asker.user} by {registry.label(kept.dimension)}."
        for kept in plan.row_filters
    ]
    notes += _scopes(registry, plan, gathered)
    notes += _dates(registry, plan, gathered, keys)
    notes += _one_sided(registry, plan, gathered, keys)
    notes += [note for reply in replies for note in reply.notes]
    if plan.query.limit is not None and plan.query.limit < passing:
        notes.append(f"Only the first {plan.query.limit:,} of {passing:,} rows are shown. The total covers all rows.")
    elif passing < len(keys):
        notes.append(f"{passing:,} of {len(keys):,} rows pass the threshold. The total covers all rows.")
    return list(dict.fromkeys(notes))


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
    query, calendar = plan.query, registry.calendar
    grain = min(query.grains, key=GRAINS.index, default=None)
    periods = sorted({key[query.by.index(grain)] for key in keys} - {None}) if grain else []
    remarks: dict[str, list[Routing]] = {}
    for (leaf, window), figures in gathered.items():
        series = figures.series
        if series.covered is None or not window.is_grouped:
            continue
        spans = [window.dates(calendar, grain, period) for period in periods or [None]]
        first, last = window.start or spans[0][0], window.end or spans[-1][1]
        found = [*_coverage(series, first, last), *_cut_rows(series, window)]
        if (
            series.grain == "week"
            and series.covered
            and grain == "week"
            and calendar.first_day(day := series.covered[0][0], grain) != day
        ):
            found.append(f"The weeks of {{}} begin on a {day:%A}. Each counts in the calendar week of its first day.")
        compared = [plan.windows["now"][0].dates(calendar, grain, p) for p in periods or [None]] if window.back else []
        if series.grain == "week" and grain != "week" and (grain in MONTHS_IN or compared) and window.periods == 1:
            counts = sorted({_weeks(series, span) for span in (*spans, *compared)} - {0})
            if len(counts) > 1:
                found.append(
                    f"The periods hold unequal numbers of weeks, from {counts[0]} to {counts[-1]}: "
                    "each week of {} counts in the period of its first day."
                )
        for remark in found:
            remarks.setdefault(remark, []).append(leaf)
    yield from (remark.format(_labels(registry, leaves)) for remark, leaves in remarks.items())
    if grain and periods and grain != "day" and any(f.series.grain == "day" for f in gathered.values()):
        cut_start = query.start and calendar.first_day(query.start, grain) != query.start
        cut_end = query.end and calendar.last_day(query.end, grain) != query.end
        if ends := [word for word, is_cut in (("first", cut_start), ("last", cut_end)) if is_cut]:
            yield f"The dates cut the {join_words(ends)} {registry.label(grain)} short."


def _coverage(series: Series, first: date, last: date) -> Iterator[str]:
    covered = series.covered or ()
    if not covered:
        yield "There are no dated rows for {}."
        return
    first, last = covered[0][0] if first == date.min else first, covered[-1][1] if last == date.max else last
    # A weekly table lacks nothing until a whole week's first day is missing.
    slack = 6 * DAY if series.grain == "week" else 0 * DAY
    if first > last or not any(a - slack <= first and last <= b for a, b in covered):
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
        yield f"The dates cut through a {series.grain}. For {{}}, it counts whole if its first day is within them."


def _weeks(series: Series, span: Span) -> int:
    count = 0
    for first, last in series.covered or ():
        lead = -((first - max(first, span[0])).days // 7)
        count += max(0, (min(last, span[1]) - first).days // 7 - lead + 1)
    return count


def _one_sided(registry: Registry, plan: Plan, gathered: Gathered, keys: Sequence[Key]) -> Iterator[str]:
    now = plan.windows["now"][0]
    lacking: dict[int, list[Routing]] = {}
    for name in dict.fromkeys(name for term in plan.shown for name in term.measures) if plan.query.by else ():
        for leaf in plan.routings[name].leaves:
            # How many rows each input of an unpublished formula has would tell of those inputs.
            if not leaf.behind and (count := len(keys) - len(gathered[leaf, now].series.keys)):
                lacking.setdefault(count, []).append(leaf)
    for count, leaves in lacking.items():
        verb = "has" if count == 1 else "have"
        yield f"{count:,} of {len(keys):,} rows {verb} no source rows for {_labels(registry, leaves)}, and still count."
