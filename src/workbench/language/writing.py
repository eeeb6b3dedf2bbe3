"""Puts a Result into words."""

from workbench.present.figures import format_figure, format_value, join_words
from workbench.query import Result


def write(result: Result, *, unknown_measures=(), focus=None) -> str:
    chosen = join_words(format_value(value) for kept in result.query.where.values() for value in kept.values)
    lines = [f"For {chosen}:"] if chosen else []
    lines += [
        f"- {heading.label}: {format_figure(result.total[name], heading)} (from {heading.owner}, {heading.route})"
        for name, heading in result.headings.items()
    ]
    return "\n".join([*lines, *result.notes, *map(str, result.withheld.values())])
