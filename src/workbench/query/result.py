"""The figures that a query gave, with all that is needed to trust them."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from workbench.catalogs.dialects import render
from workbench.errors import WorkbenchError
from workbench.present.figures import Heading
from workbench.query.access import Asker
from workbench.query.owner import Evidence
from workbench.query.query import Filter, Query
from workbench.registry import Registry

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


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

    def plot(self) -> "Figure":
        from workbench.present.charts import plot

        return plot(self.df, self.query.by, self.headings)

    def __repr__(self) -> str:
        return "\n".join([repr(self.df), *self.notes])
