"""The functions that the specialists hold, made from the registry. Each acts for the asker."""

from collections.abc import Callable
from typing import Any

from workbench.errors import WorkbenchError
from workbench.query import Engine, Query

Tool = Callable[..., dict[str, Any]]


def make_tools(engine: Engine) -> dict[str, Tool]:
    def run(arguments: dict[str, Any], filters: dict[str, Any]) -> dict[str, Any]:
        dates = {name: filters.pop(name) for name in ("start", "end") if name in filters}
        try:
            result = engine.run(Query.of(**arguments | dates | {"where": arguments.get("where", {}) | filters}))
        except WorkbenchError as error:
            return {"status": "error", "error": str(error)}
        return {"status": "ok", "rows": result.rows, "total": result.total, "routes": result.routes}

    def query_measures(measures: list[str], group_by: list[str] | None = None, **filters: Any) -> dict[str, Any]:
        return run({"measures": measures, "by": group_by}, filters)

    def saved_query(name: str) -> Tool:
        return lambda **filters: run(engine.registry.saved_queries[name].arguments, filters)

    owners = dict.fromkeys(measure.owner for measure in engine.registry.measures.values())
    tools: dict[str, Tool] = {f"query_{team}_measures": query_measures for team in owners}
    return tools | {name: saved_query(name) for name in engine.registry.saved_queries}
