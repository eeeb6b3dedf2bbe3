"""The first notebook of a new project."""

import json
from collections.abc import Iterator

from workbench.query import Asker
from workbench.query.access import Access
from workbench.registry import Registry


def starter_notebook(registry: Registry) -> str:
    cells: list[dict[str, object]] = []
    for text, code in _steps(registry):
        cells.append({"cell_type": "markdown", "source": text})
        cells.append({"cell_type": "code", "source": code, "outputs": [], "execution_count": None})
    notebook = {
        "cells": [{**cell, "id": f"cell-{index}", "metadata": {}} for index, cell in enumerate(cells)],
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def first_query(registry: Registry) -> tuple[str, list[str]]:
    """A measure that is worth a first look, and the dimensions that it can be grouped by."""

    def dimensions(name: str) -> list[str]:
        table = registry.measures[name].table or ""
        reached = [dimension for dimension in registry.dimensions if registry.reaches(table, dimension)]
        return sorted(reached, key=lambda dimension: dimension.endswith(("_id", "_key", "_number", "_num", "_code")))

    def worth(name: str) -> tuple[bool, ...]:
        measure = registry.measures[name]
        is_sum, is_dated = (measure.sql or "").startswith("sum"), bool(registry.grain(measure.table or ""))
        return measure.owner == next(iter(registry.teams)), is_dated, bool(dimensions(name)), is_sum

    measure = max(registry.measures, key=worth)
    return measure, dimensions(measure)


def _steps(registry: Registry) -> Iterator[tuple[str, str]]:
    measure, dimensions = first_query(registry)
    team, table = registry.measures[measure].owner, registry.measures[measure].table or ""

    def query(measures: list[str], by: str, largest: bool = False) -> str:
        more = f', order_by="-{measure}", limit=10' if largest else ""
        return f'wb.query({json.dumps(measures, ensure_ascii=False)}, by="{by}"{more})'

    yield (
        "# A first look\n\nThese measures were proposed from the data. Their definitions are in `semantic.yaml`, where "
        "each guess is marked. An edit there applies to the next cell that you run.",
        f'from workbench import Workbench\n\nwb = Workbench(".", team="{team}")\nwb.measures',
    )
    if dimensions:
        yield f"Where is `{measure}` largest?", query([measure], dimensions[0], largest=True)
    else:
        yield f"What is `{measure}` in all?", f'wb.query("{measure}")'
    if registry.grain(table):
        yield "How has it moved?", f"{query([measure], 'month')}.plot();"
    access = Access(registry, Asker(team, ""))
    shared = (
        (name, dimension)
        for name, other in registry.measures.items()
        for dimension in dimensions
        if other.owner != team and access.sees_dimension(dimension) and registry.reaches(other.table or "", dimension)
    )
    if found := next(shared, None):
        text = f"`{found[0]}` is another team's. That team computes it, and only the figures are joined."
        yield text, query([measure, found[0]], found[1], largest=True)
    question = f"What is the {registry.label(measure)}?"
    yield "The same path answers questions in words.", f"wb.ask({json.dumps(question, ensure_ascii=False)})"
    yield "Is anything wrong with the project, and who can see what?", "wb.check()"
