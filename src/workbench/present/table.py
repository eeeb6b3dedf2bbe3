"""A result as a table of finished text, which cells, terminals and reports each lay out in their own way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from workbench.present.figures import (
    Heading,
    capitalise,
    format_day,
    format_figure,
    format_group,
    format_number,
    join_words,
)
from workbench.present.shapes import FilterLike, ResultLike

_VALUES_NAMED = 6


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    # None for a `by` column.
    heading: Heading | None = None

    @property
    def title(self) -> str:
        """The label, with the unit unless each cell carries it."""
        unit = self.heading.unit if self.heading else ""
        return f"{self.label} ({unit})" if unit not in ("", "%") else self.label

    def write(self, value: Any) -> str:
        if self.heading is None:
            return format_group(self.name, value)
        if self.heading.unit == "%":
            return format_figure(value, self.heading)
        return format_number(value, self.heading.decimals, signed=self.heading.is_change)


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    rows: list[list[str]]
    # The result's own total, never a sum of the rows. With no `by`, the one row is the total and this is None.
    total: list[str] | None
    # How many rows come after those in `rows`.
    omitted: int


def tabulate(result: ResultLike, limit: int | None = None) -> Table:
    """Format a result's first `limit` rows. The rest are never touched, so size costs nothing."""
    query = result.query
    groups = [Column(name, group_label(result, name)) for name in query.by]
    figures = [Column(name, capitalise(heading.label), heading) for name, heading in result.headings.items()]
    columns = groups + figures
    cells = ([column.write(value) for value in result.columns[column.name][:limit]] for column in columns)
    rows = [list(row) for row in zip(*cells, strict=True)]
    omitted = len(result.columns[columns[0].name]) - len(rows)
    if not groups:
        return Table(columns, rows, None, omitted)
    label = "Total of all rows" if omitted or query.having or query.limit is not None else "Total"
    total = [label, *[""] * (len(groups) - 1), *(column.write(result.total[column.name]) for column in figures)]
    return Table(columns, rows, total, omitted)


def group_label(result: ResultLike, name: str) -> str:
    return "Week of" if name == "week" else capitalise(result.registry.label(name))


def selection(result: ResultLike) -> list[str]:
    """What the figures cover, in a phrase for each filter: ["Region: North", "From 2 March 2026"]."""
    query, label = result.query, result.registry.label
    phrases = [f"{label(kept.dimension)}: {_values(kept)}" for kept in (*query.where.values(), *result.row_filters)]
    dates = [f"{word} {format_day(day)}" for word, day in (("from", query.start), ("up to", query.end)) if day]
    phrases += [" ".join(dates).replace(" up to ", " to ")] if dates else []
    for name, bounds in query.having.items():
        named = result.headings[name].label if name in result.headings else label(name)
        phrases += [f"{named} {comparison} {bound:,}" for comparison, bound in bounds.items()]
    return list(dict.fromkeys(map(capitalise, phrases)))


def _values(kept: FilterLike) -> str:
    values: Sequence[str] = [format_group(kept.dimension, value) for value in kept.values[:_VALUES_NAMED]]
    if len(kept.values) > _VALUES_NAMED:
        values = [*values, f"{len(kept.values) - _VALUES_NAMED:,} more"]
    if not values:
        return "all" if kept.exclude else "none"
    return f"all but {join_words(values)}" if kept.exclude else join_words(values)
