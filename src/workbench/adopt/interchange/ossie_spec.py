"""The parts of an Apache Ossie model that bear on figures, from version 0.1 to the drafts of 0.3."""

import json
from typing import Any

from pydantic import AliasChoices, Field, field_validator
from sqlglot import exp

from workbench.adopt.interchange import sql
from workbench.adopt.interchange.foreign import Foreign, Inexact, read_as
from workbench.errors import RegistryError, unknown

VENDOR = "WORKBENCH"
EXTENSION_VERSION = 1
# COUNT(*) wouldn't say whose rows it counts, so an exported dataset gets a field that is 1 in every row.
EACH_ROW = "each_row_1"
_PORTABLE = ("OSSIE_SQL_2026", "ANSI_SQL")
_DIALECTS = ("DUCKDB", "SNOWFLAKE", "BIGQUERY", "DATABRICKS", "POSTGRES")
# Vendors keep rules that change figures under these keys, outside the expression.
_RULES = {"filter", "filters", "where", "window", "grain", "sql_where", "always_filter", "non_additive_dimension"}


class Extension(Foreign):
    vendor_name: str = ""
    data: dict[str, Any] = Field(default_factory=dict)

    @field_validator("data", mode="before")
    @classmethod
    def _decoded(cls, given: Any) -> Any:
        try:
            data = json.loads(given) if isinstance(given, str) else given
        except (ValueError, RecursionError):
            data = None
        return data if isinstance(data, dict) else {}


class Named(Foreign):
    name: str
    description: str = ""
    ai_context: Any = None
    extensions: list[Extension] = Field(
        [], validation_alias=AliasChoices("custom_extensions", "nonportable_extensions")
    )

    @property
    def ours(self) -> dict[str, Any]:
        """What an export of ours kept here."""
        return next((dict(each.data) for each in self.extensions if each.vendor_name == VENDOR), {})

    @property
    def about(self) -> dict[str, Any]:
        synonyms = self.ai_context.get("synonyms") if isinstance(self.ai_context, dict) else None
        return {"description": self.description.strip(), "synonyms": synonyms or []}

    def check_rules(self, whose: str = "it") -> None:
        places = [(each.vendor_name, each.data) for each in self.extensions if each.vendor_name != VENDOR]
        for vendor, data in [("non-standard", self.model_extra or {}), *places]:
            if rules := [key for key, value in data.items() if str(key).lower() in _RULES and value]:
                raise Inexact(f"{whose} has a {vendor} `{rules[0]}`, which may change the figures")


class Variant(Foreign):
    dialect: str
    expression: str


class Expression(Foreign):
    sql: str = ""
    dialects: list[Variant] = Field(default_factory=list)

    @property
    def texts(self) -> dict[str, str]:
        return {each.dialect.upper(): each.expression for each in self.dialects} | (
            {_PORTABLE[0]: self.sql} if self.sql else {}
        )

    def tree(self) -> exp.Expr:
        """In DuckDB's dialect, from the first variant that translates exactly."""
        failures = []
        for dialect in filter(self.texts.__contains__, (*_PORTABLE, *_DIALECTS)):
            text, name = self.texts[dialect], sql.PORTABLE if dialect in _PORTABLE else dialect.lower()
            try:
                tree = sql.parse_portable(text) if dialect in _PORTABLE else sql.parse(text, name)
                return sql.to_duckdb(tree.transform(_metric_named), name)
            except Inexact as error:
                failures.append(error)
        raise failures[0] if failures else Inexact(f"it has no SQL, only {', '.join(self.texts) or 'a name'}")


def _metric_named(node: exp.Expr) -> exp.Expr:
    """AGG(orders.revenue) names a metric, as does any name outside an aggregate."""
    if isinstance(node, exp.Agg) or (isinstance(node, exp.Anonymous) and node.name.upper() in ("AGG", "MEASURE")):
        parts: list[exp.Expr] = list(node.iter_expressions())
        return parts[0] if len(parts) == 1 and isinstance(parts[0], exp.Column) else node
    return node


class Computed(Named):
    expression: Expression = Field(default_factory=Expression)
    datatype: str = ""

    @field_validator("expression", mode="before")
    @classmethod
    def _bare(cls, given: Any) -> Any:
        return {"sql": given} if isinstance(given, str) else given


class Role(Foreign):
    is_time: bool | None = None


class DatasetField(Computed):
    dimension: Role | None = None

    @property
    def holds_dates(self) -> bool:
        return self.datatype in ("Date", "DateTime", "DateTimeTz")

    @property
    def is_time(self) -> bool:
        said = self.dimension.is_time if self.dimension else None
        return self.holds_dates if said is None else said


class Dataset(Named):
    source: str
    primary_key: list[str] = Field(default_factory=list)
    fields: list[DatasetField] = Field(default_factory=list)
    metrics: list[Computed] = Field(default_factory=list)


class Relationship(Named):
    many: str = Field(alias="from")
    to: str
    from_columns: list[str]
    to_columns: list[str]


class Model(Named):
    version: str = ""
    datasets: list[Dataset] = Field(min_length=1)
    relationships: list[Relationship] = Field(default_factory=list)
    metrics: list[Computed] = Field(default_factory=list)


def read_model(root: dict[str, Any], name: str | None) -> Model:
    """The one model of a file, or the one of this name. It stands in a `semantic_model` list, or at the root."""
    listed = root.get("semantic_model", root)
    models = {}
    for entry in listed if isinstance(listed, list) else [listed]:
        model = read_as(Model, entry, "Ossie model")
        models[model.name] = model.model_copy(update={"version": str(root.get("version", ""))})
    if name is None and len(models) != 1:
        raise RegistryError(f"The file has {len(models)} models. Choose one with --model: {', '.join(models)}.")
    if name is not None and name not in models:
        raise RegistryError(unknown("model", name, models))
    model = models[name or next(iter(models))]
    if model.ours.get("version", EXTENSION_VERSION) != EXTENSION_VERSION:
        raise RegistryError("A later release of the workbench exported this model. Upgrade, and import it again.")
    return model
