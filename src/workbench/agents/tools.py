"""The functions that the specialists hold, made from the registry. Each acts for the asker, and none imports ADK."""

import keyword
import math
import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from inspect import Parameter, Signature
from typing import Any

from workbench.agents import manuals
from workbench.errors import QueryError, WorkbenchError, unknown
from workbench.query import Engine, Filter, Query, Result
from workbench.query.owner import as_text
from workbench.query.plan import read_terms
from workbench.registry import Registry

Tool = Callable[..., dict[str, Any]]
SaveDefaults = Callable[[Mapping[str, list[Any]]], None]

ROWS = 200
SET_DEFAULT = "set_default"
_VALUES = list[str | None] | None
_SELECTION = {"start": str | None, "end": str | None, "exclude": dict[str, list[str | None]] | None}
_SHAPE = {"having": dict[str, dict[str, float]] | None, "order_by": list[str] | None, "limit": int | None}
_TAKEN = frozenset(("measures", "group_by", "tool_context", "input_stream", *_SELECTION, *_SHAPE))


@dataclass
class Call:
    """What an agent gives the tool that it calls, and learns of the call beyond the reply."""

    engine: Engine
    save_defaults: SaveDefaults
    query: Query | None = None
    result: Result | None = None
    error: WorkbenchError | None = None


current_call: ContextVar[Call | None] = ContextVar("call", default=None)


class Tools:
    """The very functions that the agents hold, as attributes. `help(tool)` lists the values that the asker may use."""

    def __init__(self, engine: Callable[[], Engine], save_defaults: SaveDefaults | None = None) -> None:
        self._engine, self._save_defaults = engine, save_defaults
        registry = engine().registry
        self._teams = {name: team for team, name in tool_names(registry).items()}
        self._names = [*self._teams, *registry.saved_queries, *([SET_DEFAULT] if save_defaults else [])]
        self._made: dict[str, Tool] = {}

    def __dir__(self) -> list[str]:
        return self._names

    def __getattr__(self, name: str) -> Tool:
        if name.startswith("__") or name not in self._names:
            raise NoSuchTool(unknown("tool", name, () if name.startswith("__") else self._names))
        if name not in self._made:
            self._made[name] = self._make(name)
        # The values in a docstring come from the data, which may have changed.
        self._made[name].__doc__ = self._manual(name)
        return self._made[name]

    def __repr__(self) -> str:
        return f"<Tools: {', '.join(self._names)}>"

    def _manual(self, name: str) -> str:
        engine = self._engine()
        if name in self._teams:
            team = self._teams[name]
            return manuals.of_measures_tool(engine, team, measures_of(engine, team), _filter_names(engine))
        if name in engine.registry.saved_queries:
            return manuals.of_saved_query(engine, name, _filter_names(engine))
        return manuals.of_set_default(_filter_names(engine).values())

    def _make(self, name: str) -> Tool:
        engine = self._engine()
        filters = dict.fromkeys(_filter_names(engine), _VALUES) | _SELECTION
        if name in self._teams:
            team, first = self._teams[name], {"measures": list[str], "group_by": list[str] | None}
            return self._typed(name, first, filters | _SHAPE, lambda call, given: _run_measures(call, team, given))
        if saved := engine.registry.saved_queries.get(name):
            return self._typed(name, {}, filters, lambda call, given: _run(call, saved.arguments, given))
        return self._typed(name, {"dimension": str, "values": list[str]}, {}, _set_default)

    def _typed(
        self,
        name: str,
        positional: Mapping[str, Any],
        keywords: Mapping[str, Any],
        run: Callable[[Call, dict[str, Any]], dict[str, Any]],
    ) -> Tool:
        """A function with a real signature, which returns any expected failure as data."""
        required = [key for key, hint in positional.items() if hint != hint | None]

        def tool(*arguments: Any, **given: Any) -> dict[str, Any]:
            call = current_call.get()
            try:
                call = call or Call(self._engine(), self._save_defaults or (lambda defaults: None))
                bound = dict(zip(positional, arguments, strict=False))
                if len(arguments) > len(bound) or bound.keys() & given or not set(required) <= {*bound, *given}:
                    raise QueryError(f"Call it as {name}({', '.join([*positional, *(['...'] if keywords else [])])}).")
                # A dimension that the asker can't see gets the query's own refusal.
                known = {*positional, *keywords, *(call.engine.registry.dimensions if keywords else ())}
                if stranger := next((key for key in given if key not in known), None):
                    raise QueryError(unknown("argument", stranger, [*positional, *keywords]))
                return {"status": "ok"} | run(call, {k: v for k, v in (bound | given).items() if v is not None})
            except WorkbenchError as error:
                if call:
                    call.error = error
                return {"status": "error", "error": str(error)}

        parameters = [
            Parameter(
                key,
                Parameter.POSITIONAL_OR_KEYWORD if key in positional else Parameter.KEYWORD_ONLY,
                default=Parameter.empty if key in required else None,
                annotation=hint,
            )
            for key, hint in {**positional, **keywords}.items()
        ]
        tool.__name__ = tool.__qualname__ = name
        tool.__annotations__ = {**positional, **keywords, "return": dict[str, Any]}
        vars(tool)["__signature__"] = Signature(parameters, return_annotation=dict[str, Any])
        return tool


class NoSuchTool(WorkbenchError, AttributeError):
    """It is an AttributeError too, so that `hasattr` works on the tools."""


def identifiers(names: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """A Python name for each name, no two alike. A name that can stand as it is does."""
    names, used = list(names), set(taken)
    chosen = {name: name for name in names if name.isidentifier() and not keyword.iskeyword(name) and name not in used}
    used.update(chosen)
    for name in (name for name in names if name not in chosen):
        candidate = "".join(letter if f"a{letter}".isidentifier() else "_" for letter in name)
        while candidate in used or keyword.iskeyword(candidate):
            candidate += "_"
        used.add(chosen.setdefault(name, candidate))
    return {name: chosen[name] for name in names}


def tool_names(registry: Registry) -> dict[str, str]:
    """The name of each team's query tool."""
    taken = (found[1] for name in registry.saved_queries if (found := re.fullmatch(r"query_(\w+)_measures", name)))
    wanted = identifiers((f"query_{team}" for team in registry.teams), (f"query_{team}" for team in taken))
    return {team: f"{wanted[f'query_{team}']}_measures" for team in registry.teams}


def measures_of(engine: Engine, team: str) -> list[str]:
    """The measures that a team's specialist computes: its own, and for the home team those that it can federate."""
    route = engine.teams.ownership.route
    return [name for name, entry in engine.registry.measures.items() if team in (entry.owner, route(name).specialist)]


def arguments_for(engine: Engine, query: Query) -> dict[str, Any]:
    """The arguments with which a team's tool runs this query."""
    names = identifiers(engine.registry.dimensions, _TAKEN)
    arguments = {"group_by" if key == "by" else key: given for key, given in query.arguments.items() if key != "where"}
    for dimension, kept in query.where.items():
        values = [None if value is None else as_text(value) for value in kept.values]
        if kept.exclude:
            arguments.setdefault("exclude", {})[dimension] = values
        else:
            arguments[names[dimension]] = values
    return arguments


def reply_for(result: Result) -> dict[str, Any]:
    """A result as JSON holds it, with no more than `ROWS` rows."""
    count = row_count(result)
    first = zip(*(column[:ROWS] for column in result.columns.values()), strict=True)
    cut = f"Only the first {ROWS} of {count:,} rows are here, but the total covers all. Filter, or group more coarsely."
    return {
        "rows": [dict(zip(result.columns, map(plain, row), strict=True)) for row in first],
        "row_count": count,
        "truncated": count > ROWS,
        "total": plain(result.total),
        "units": {name: heading.unit for name, heading in result.headings.items() if heading.unit},
        "routes": result.routes,
        "notes": [*result.notes, *([cut] if count > ROWS else [])],
    }


def row_count(result: Result) -> int:
    return len(next(iter(result.columns.values())))


def plain(value: Any) -> Any:
    """A value as JSON holds it, so that it is the same once saved and read back."""
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    return value.isoformat() if isinstance(value, date) else str(value)


def _filter_names(engine: Engine) -> dict[str, str]:
    """The dimensions that the asker can filter by, under their names as arguments."""
    names = identifiers(engine.registry.dimensions, _TAKEN)
    return {name: dimension for dimension, name in names.items() if engine.values.may_see(dimension)}


def _run_measures(call: Call, team: str, given: dict[str, Any]) -> dict[str, Any]:
    registry = call.engine.registry
    shape = {key: given.pop(key) for key in ("measures", *_SHAPE) if key in given}
    query = Query.of(shape.pop("measures", None), given.pop("group_by", None), **shape)
    held = measures_of(call.engine, team)
    for name in (name for term in read_terms(registry, query)[0] for name in term.measures if name not in held):
        owner = registry.measures[name].owner
        raise QueryError(f"{name} is {owner}'s measure. Ask {tool_names(registry)[owner]} for it.")
    return _run(call, query.arguments, given)


def _run(call: Call, base: Mapping[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    dimensions = {name: dimension for dimension, name in identifiers(call.engine.registry.dimensions, _TAKEN).items()}
    dates: dict[str, Any] = {key: given.pop(key) for key in ("start", "end") if key in given}
    excluded = given.pop("exclude", {})
    if not isinstance(excluded, Mapping):
        raise QueryError(f"`exclude` takes a dict of dimensions and their values, not {excluded!r:.60}.")
    where: dict[str, Any] = {dimensions.get(name, name): values for name, values in given.items()}
    for name, values in excluded.items():
        if (dimension := dimensions.get(name, str(name))) in where:
            raise QueryError(f"Give {dimension} either the values to keep or those to exclude, not both.")
        where[dimension] = {"not": values}
    arguments: dict[str, Any] = {**base, **dates, "where": base.get("where", {}) | where}
    call.query = Query.of(**arguments)
    call.result = call.engine.run(call.query)
    return reply_for(call.result)


def _set_default(call: Call, given: dict[str, Any]) -> dict[str, Any]:
    dimension, values = str(given.get("dimension")), given.get("values", [])
    if not call.engine.values.may_see(dimension):
        raise QueryError(f"{call.engine.asker.team} can't filter by {dimension}, so it can't be a default.")
    wanted: Filter = Query.of("any", where={dimension: values}).where[dimension]
    kept, problem = call.engine.values.resolve(wanted)
    if problem:
        raise problem
    if kept.exclude:
        raise QueryError("A default is a list of values to keep.")
    defaults = {dimension: plain(kept.values)}
    call.save_defaults(defaults)
    return {"defaults": defaults}
