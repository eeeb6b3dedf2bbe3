"""What models are told of the registry: tools' docstrings, a team's definitions and the asker's vocabulary.

Each says only what the asker may see.
"""

import json
from collections.abc import Iterable, Mapping

from workbench.query import Engine
from workbench.query.owner import as_text
from workbench.registry import GRAINS

_LISTED_VALUES = 40
_SUFFIXES = ".previous, .change, .change_pct, .year_ago, .year_change, .year_change_pct, .running, .rolling_N or .share"
_RETURNS = """
Returns:
    {"status": "ok", "rows": [...], "total": {...}, "notes": [...]}, with "truncated" true if rows were left out,
    or {"status": "error", "error": the cause and the fix}."""


def of_measures_tool(engine: Engine, team: str, measures: Iterable[str], filters: Mapping[str, str]) -> str:
    lines = [
        f"Compute the measures of {team}. {engine.registry.teams[team].description}".strip(),
        "",
        "Args:",
        f"    measures: Names from this list. Each may take one suffix: {_SUFFIXES}.",
        *(f"        {measure_line(engine, name)}" for name in measures),
        f"    group_by: One row for each combination of these: {', '.join([*filters.values(), *GRAINS])}.",
        *_selection(engine, filters),
        '    having: Keep the rows whose figure passes, as {measure: {"<": 90}}, with <, <=, =, >= or >.',
        '    order_by: Columns to sort by. A leading "-" puts the largest first.',
        "    limit: Keep this many rows.",
    ]
    return "\n".join([*lines, _RETURNS])


def of_saved_query(engine: Engine, name: str, filters: Mapping[str, str]) -> str:
    saved = engine.registry.saved_queries[name]
    gives = f"It gives {', '.join(saved.measures)}" + (f" by {', '.join(saved.by)}." if saved.by else ".")
    summary = saved.description or f"Run a query that {saved.owner} saved."
    return "\n".join([summary, "", gives, "", "Args:", *_selection(engine, filters), _RETURNS])


def of_set_default(dimensions: Iterable[str]) -> str:
    return (
        "Limit this user's later questions to some values, when they say what they work on.\n\nArgs:\n"
        f"    dimension: One of: {', '.join(dimensions)}.\n"
        "    values: The values to keep. An empty list clears the default."
    )


def definitions(engine: Engine, team: str) -> str:
    """A team's measures, each with its formula where that is the asker's own or published."""
    registry = engine.registry
    lines = [f"# What the measures of {team} mean", registry.teams[team].description]
    for name, entry in registry.measures.items():
        if entry.owner == team:
            lines.append(f"- {measure_line(engine, name)}")
            if (entry.published_formula or team == engine.asker.team) and (text := entry.formula or entry.sql):
                lines.append(f"  Computed as `{text}`.")
            if entry.better:
                lines.append(f"  {entry.better.capitalize()} is better.")
            if entry.over_time:
                lines.append("  It is a snapshot: a period shows its last figure, and not a sum over time.")
    return "\n".join(lines)


def vocabulary(engine: Engine) -> str:
    registry = engine.registry
    seen = [name for name in registry.dimensions if engine.values.may_see(name)]
    return "\n".join(
        [
            "Measures:",
            *(f"- {registry.label(name)}. {entry.description}".strip() for name, entry in registry.measures.items()),
            "Dimensions:",
            *(f"- {registry.label(name)}. {_values(engine, name)}" for name in seen),
        ]
    )


def measure_line(engine: Engine, name: str) -> str:
    entry = engine.registry.measures[name]
    words = ", ".join([engine.registry.label(name), *entry.synonyms])
    return f"{name}: {words}{f' (in {entry.unit})' if entry.unit else ''}. {entry.description}".strip()


def _selection(engine: Engine, filters: Mapping[str, str]) -> list[str]:
    return [
        *(f"    {name}: Keep only these. {_values(engine, dimension)}" for name, dimension in filters.items()),
        "    start: The first day, as YYYY-MM-DD.",
        "    end: The last day, as YYYY-MM-DD.",
        "    exclude: Values to leave out, as {dimension: [values]}.",
    ]


def _values(engine: Engine, dimension: str) -> str:
    listings = engine.values.listings(dimension, failures=[])
    found = sorted({as_text(value)[:100] for one in listings for value in one.values[: _LISTED_VALUES + 1]})
    # Quoted, so that a value in the data can't pass for a line of instructions.
    listed = json.dumps(found[:_LISTED_VALUES], ensure_ascii=False)
    return f"Values include {listed}." if len(found) > _LISTED_VALUES else f"Valid values: {listed}."
