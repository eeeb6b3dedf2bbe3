"""The figures that a query gave, with all that is needed to trust them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

from workbench.catalogs.dialects import render
from workbench.errors import WorkbenchError
from workbench.present.display import as_html, as_text
from workbench.present.figures import Heading
from workbench.query.access import Asker
from workbench.query.owner import Evidence, Span
from workbench.query.query import Filter, Query
from workbench.registry import Registry

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from workbench.present.canvas import Chart


@dataclass(eq=False, repr=False)
class Result:
    # The query as it ran, with its values spelt as the data has them.
    query: Query
    # The `by` columns and then the figures, as plain Python values with None for NULL.
    columns: dict[str, list[Any]]
    total: dict[str, Any]
    headings: dict[str, Heading]
    notes: list[str]
    evidence: list[Evidence]
    asker: Asker
    registry: Registry
    row_filters: tuple[Filter, ...] = ()
    # The measures that a partial answer lacks, and why.
    withheld: dict[str, WorkbenchError] = field(default_factory=dict)
    # How many rows there were before `having` and `limit`.
    row_count: int | None = None
    # The stretches of dates for which the measures have data.
    data_spans: tuple[Span, ...] = ()

    @property
    def routes(self) -> dict[str, str]:
        return {name: heading.route for name, heading in self.headings.items()}

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in zip(*self.columns.values(), strict=True)]

    @cached_property
    def df(self) -> "pd.DataFrame":
        """The `by` columns, then the measures under their requested names, unrounded."""
        from workbench.query.frames import to_frame

        return to_frame(self.columns, self.query.by)

    def sql(self, dialect: str | None = None) -> list[tuple[str, dict[str, Any]]]:
        """Each statement that the asker may see, with its parameters: in a dialect, or as it ran."""
        return [
            (render(ran.statement.tree, dialect) if dialect else ran.sql, dict(ran.parameters or {}))
            for ran in self.evidence
            if ran.sql and ran.statement
        ]

    @overload
    def plot(self, kind: str | None = None, ax: None = None) -> "Chart": ...
    @overload
    def plot(self, kind: str | None = None, *, ax: "Axes") -> "Axes": ...
    @overload
    def plot(self, kind: str | None = None, *, ax: "Sequence[Axes]") -> "Sequence[Axes]": ...

    def plot(self, kind: str | None = None, ax: "Axes | Sequence[Axes] | None" = None) -> Any:
        """A matplotlib figure with a panel for each unit: lines over time, and otherwise bars.

        `kind` is "line", "bar", "barh" or "scatter". Given `ax`, it draws there and returns `ax`.
        """
        from workbench.present import charts

        if ax is None:
            return charts.plot(self, kind).for_cell()
        charts.plot_on(self, kind, ax)
        return ax

    def plot_route(self) -> "Chart":
        """Draw who computed each measure, and by which route."""
        from workbench.present.diagrams import plot_route

        return plot_route(self)

    def _repr_html_(self) -> str:
        return as_html(self)

    def __repr__(self) -> str:
        return as_text(self)
