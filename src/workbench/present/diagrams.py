"""Pictures that explain: the route of a question, the events of a turn, and a bridge between figures."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from numbers import Real
from typing import Any, cast

from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import FancyBboxPatch

from workbench.errors import AccessDenied, WorkbenchError
from workbench.present import palette
from workbench.present.canvas import Chart, dress, keep_text_literal, wrap
from workbench.present.figures import Heading, capitalise, format_figure
from workbench.present.palette import INK, MUTED
from workbench.present.shapes import AnswerLike, ResultLike

_MOST_ROWS = 40


@dataclass(frozen=True)
class _Lane:
    route: str
    how: str
    measure: str
    figure: str


def plot_route(asked: AnswerLike | ResultLike) -> Chart:
    """Who computed each measure of an answer or a result, and by which route."""
    answer = cast(AnswerLike, asked) if hasattr(asked, "question") else None
    result = answer.result if answer else cast(ResultLike, asked)
    lanes = list(_lanes(result)) if result else []
    if answer:
        lanes += [_Lane("cannot", "No team publishes it", name, "no figure") for name in answer.unknown_measures]
        lanes = lanes or [_Lane(answer.status, answer.text.partition(". ")[0], "", "no figure")]
    title = f"“{answer.question}”" if answer else ""
    if len(lanes) > _MOST_ROWS:
        lanes, title = lanes[:_MOST_ROWS], f"{title} The first {_MOST_ROWS} of {len(lanes)} measures."

    chart = Chart.of_height(0.72 * len(lanes) + (0.6 if title else 0.15), "the route of each measure")
    ax = chart.subplots()
    ax.set(xlim=(0, 100), ylim=(len(lanes) - 0.5, -0.5))
    ax.set_axis_off()
    ax.set_title(wrap(title, 105), loc="left", fontsize=9.5, style="italic", color=INK)
    middle = (len(lanes) - 1) / 2
    _box(ax, 0.5, 15, middle, MUTED)
    who = f"{wrap(result.asker.user, 14, 1)}\n{wrap(f'of {result.asker.team}', 14, 1)}" if result else "The question"
    ax.text(8, middle, who, ha="center", va="center", fontsize=9, color=INK)
    for row, lane in enumerate(lanes):
        colour = palette.STATUSES.get(lane.route, MUTED)
        line = "-" if lane.route in ("local", "federated", "delegate") else ":"
        ax.plot([15.5, 22, 36], [middle, row, row], line, color=colour, linewidth=1.6)
        ax.text(29, row - 0.07, lane.route, ha="center", va="bottom", fontsize=9, fontweight="bold", color=INK)
        _box(ax, 36, 36, row, colour)
        ax.text(54, row, wrap(lane.how, 40), ha="center", va="center", fontsize=8.5, color=INK)
        ax.annotate("", (76.5, row), (72, row), arrowprops={"arrowstyle": "-|>", "color": colour, "linewidth": 1.6})
        ax.text(77.5, row - 0.03, wrap(capitalise(lane.measure), 29, 1), va="bottom", fontsize=8.5, color=MUTED)
        ax.text(77.5, row + 0.03, lane.figure, va="top", fontsize=10.5, fontweight="bold", color=INK)
    keep_text_literal(chart)
    return chart.for_cell()


def plot_timeline(events: Sequence[Any]) -> Chart:
    """Each ADK event of a turn, at the time it was made: who acted, and what they did."""
    if not (isinstance(events, Sequence) and events and all(hasattr(event, "timestamp") for event in events)):
        raise WorkbenchError("There are no events to draw. Pass `answer.events`, or what a Runner yielded.")
    began, shown = min(event.timestamp for event in events), events[:_MOST_ROWS]
    times = [(event.timestamp - began) * 1000 for event in shown]
    chart = Chart.of_height(0.34 * len(shown) + 1, "the events of a turn")
    ax = chart.subplots()
    dress(ax, ax.xaxis, f"{len(events)} events" if len(shown) == len(events) else f"The first {len(shown)} events")
    deeds = [_deed(event) for event in shown]
    for row, (before, time) in enumerate(pairwise([times[0], *times])):
        colour = deeds[row][1]
        ax.plot([min(before, time), time], [row, row], color=colour, linewidth=6, alpha=0.3, solid_capstyle="butt")
        ax.plot(time, row, "o", color=colour, markersize=6)
    labels = [wrap(f"{_actor(event)}: {deed}", 48) for event, (deed, _) in zip(shown, deeds, strict=True)]
    ax.set_yticks(range(len(shown)), labels, color=INK)
    ax.set_ylim(len(shown) - 0.5, -0.5)
    ax.set_xlabel("Milliseconds since the first event", fontsize=9, color=MUTED)
    keep_text_literal(chart)
    return chart.for_cell()


def plot_bridge(levels: Mapping[str, ResultLike | float], steps: Sequence[str] = (), title: str = "") -> Chart:
    """Walk from one figure to the next, with a floating bar for each difference.

    `levels` names each figure: a number, or a result with one measure. `steps` names the differences between them.
    """
    if not isinstance(levels, Mapping) or len(levels) < 2 or (steps and len(steps) != len(levels) - 1):
        raise WorkbenchError("A bridge needs a dict of two or more levels, and a name in `steps` for each gap.")
    levels = {str(name): level for name, level in levels.items()}
    values, heading = _levels(levels)
    change = replace(heading, suffix="change", unit="points" if heading.unit == "%" else heading.unit)
    chart = Chart.of_height(3.6, f"a bridge from {' to '.join(levels)}")
    ax = chart.subplots()
    dress(ax, ax.yaxis, title or capitalise(heading.label))
    bars = ax.bar(range(0, 2 * len(values), 2), values, 0.66, color=palette.BLUE)
    ax.bar_label(bars, [format_figure(value, heading) for value in values], padding=3, fontsize=9, color=INK)
    for gap, (before, after) in enumerate(pairwise(values)):
        difference = Decimal(str(after)) - Decimal(str(before))
        colour = palette.ORANGE if difference >= 0 else palette.SKY
        bar = ax.bar(2 * gap + 1, abs(after - before), 0.66, bottom=min(before, after), color=colour)
        bar[0].sticky_edges.y.clear()
        ax.bar_label(bar, [format_figure(difference, change)], padding=3, fontsize=9, color=INK)
        ax.hlines([before, after], [2 * gap + 0.33, 2 * gap + 1.33], [2 * gap + 0.67, 2 * gap + 1.67], MUTED, lw=0.8)
    names = [name for pair in zip(levels, [*(steps or [""] * (len(levels) - 1)), ""], strict=True) for name in pair]
    ax.set_xticks(range(len(names) - 1), [wrap(name, max(9, 90 // len(names)), 4) for name in names[:-1]], color=INK)
    ax.margins(y=0.12)
    keep_text_literal(chart)
    return chart.for_cell()


def _lanes(result: ResultLike) -> Iterator[_Lane]:
    home = result.asker.team
    for name, heading in result.headings.items():
        entry, owner = result.registry.measures.get(heading.measure), heading.owner
        if entry is None or (entry.formula and (owner == home or entry.published_formula)):
            how = "A formula of other measures, which takes the farthest of their routes"
        elif heading.route == "local":
            how = f"The {home} specialist reads its own catalog"
        elif heading.route == "federated":
            how = f"The {home} specialist reads the tables that {owner} shares"
        else:
            how = f"The {owner} specialist computes it, and returns only figures"
        yield _Lane(heading.route, how, heading.label, format_figure(result.total[name], heading))
    for name, error in result.withheld.items():
        route = "refused" if isinstance(error, AccessDenied) else "unavailable"
        yield _Lane(route, str(error).partition(". ")[0], result.registry.label(name), "no figure")


def _box(ax: Axes, left: float, width: float, row: float, colour: str) -> None:
    shape: dict[str, Any] = {"boxstyle": "round,pad=0,rounding_size=1", "mutation_aspect": 0.11}
    ax.add_patch(FancyBboxPatch((left, row - 0.36), width, 0.72, fc=to_rgba(colour, 0.12), ec=colour, **shape))


def _actor(event: Any) -> str:
    """A workflow authors the events of all its function nodes, so the node's own name says more."""
    return str(event.node_info.path.rpartition("/")[2].partition("@")[0] or event.author)


def _deed(event: Any) -> tuple[str, str]:
    if event.error_code:
        return "fails", palette.VERMILION
    if calls := event.get_function_calls():
        return f"calls {', '.join(dict.fromkeys(call.name for call in calls))}", palette.ORANGE
    if responses := event.get_function_responses():
        if any("error" in (response.response or {}) for response in responses):
            return "gets an error from the tool", palette.VERMILION
        return "gets the tool's result" if len(responses) == 1 else "gets the tools' results", palette.GREEN
    if event.content and any(part.text for part in event.content.parts or ()):
        return "writes text", palette.BLUE
    return "done", MUTED


def _levels(levels: Mapping[str, ResultLike | float]) -> tuple[list[float], Heading]:
    values, headings = [], []
    for name, level in levels.items():
        value: Any = level
        if len(getattr(level, "headings", ())) == 1:
            (value,), (heading,) = cast(ResultLike, level).total.values(), cast(ResultLike, level).headings.values()
            headings.append(heading)
        if not isinstance(value, Real | Decimal) or not math.isfinite(value):
            raise WorkbenchError(f"The level {name!r} must be a number, or a result with one measure that has a total.")
        values.append(float(value))
    if len(units := {heading.unit for heading in headings}) > 1:
        raise WorkbenchError(f"A bridge can't join different units: {', '.join(map(repr, sorted(units)))}.")
    decimals = 0 if all(value.is_integer() for value in values) else 2
    if len({heading.label for heading in headings}) > 1:
        return values, replace(headings[0], label="")
    return values, headings[0] if headings else Heading("", "", "", decimals, "", "")
