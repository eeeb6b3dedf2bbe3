"""The JSON Schema of semantic.yaml, with which an editor completes keys and marks mistakes."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from workbench.registry.spec import Semantic

# What an editor shows beside a key.
_HELP = {
    "Calendar": {
        "fiscal_year_starts": "The month in which the fiscal year begins, from 1 to 12.",
        "timezone": "The zone, such as Europe/Paris, in which timestamps that carry one are counted.",
    },
    "Team": {
        "overview": "The measures that answer its members' 'how did X perform?'.",
        "row_filters": "For each user, the values of each dimension that they may see of this team's tables.",
    },
    "Table": {
        "file": "A CSV, Excel or Parquet file, or a pattern for several, from the project's folder.",
        "key": "The columns that tell rows apart. They are checked.",
        "time": "The column that dates a row, and whether a row is of a day, a week or a month.",
        "joins": "For each table of the same team that this one looks up, the columns here that hold its key.",
    },
    "Dimension": {
        "columns": "For each table that has this dimension, its SQL expression.",
        "aliases": "For each value, other words for it.",
        "scopes_by": "The dimensions and grain whose cells stand for this one on a table that lacks it.",
    },
    "Measure": {
        "sql": "An aggregate over the table's columns, in DuckDB's dialect, such as sum(amount).",
        "formula": "Arithmetic over other measures, in place of `table` and `sql`.",
        "better": "Which direction is good news.",
        "fill": "The figure where there is no data, in periods that the owner's tables cover.",
        "over_time": "`last` marks a snapshot: each series gives its last row in the period.",
        "published_formula": "Whether other teams may see the definition and compute it themselves.",
        "objects": "The tables shared for that. The default is those that it needs, and [] shares none.",
        "answers": "The owner's rule for requests that other teams delegate.",
    },
    "Answers": {
        "teams": "The teams that may ask. The default is all.",
        "by": "What they may group and filter by. The default is time, and the dimensions that they already see.",
        "approval": "Whether a person must approve each request.",
    },
}


def json_schema() -> dict[str, Any]:
    schema = Semantic.model_json_schema(schema_generator=_AsWritten)
    for section, keys in _HELP.items():
        for key, text in keys.items():
            schema["$defs"][section]["properties"][key]["description"] = text
    return {"$schema": _AsWritten.schema_dialect, **schema, "title": "semantic.yaml"}


class _AsWritten(GenerateJsonSchema):
    """Describes what a user may write, which is more than the types that it is read into."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        # A label such as 2026 is a number to YAML, and is read as text.
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """The registry's validators allow short forms: one item for a list, and nothing for an empty section."""
        full = super().function_before_schema(schema)
        if "json_schema_input_schema" in schema:
            return full
        if full.get("type") == "array":
            return {"anyOf": [full, full["items"]]}
        if "enum" in full:
            return full | {"enum": [spelt for name in full["enum"] for spelt in (name, name.title(), name.upper())]}
        return {"anyOf": [full, {"type": "null"}]}
