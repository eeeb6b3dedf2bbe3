"""The parts of dbt's semantic_manifest.json that bear on figures."""

from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from workbench.adopt.interchange.foreign import Foreign

T = TypeVar("T")
# MetricFlow reads names in any letter case.
Lower = Annotated[str, AfterValidator(str.lower)]
Listed = Annotated[list[T], Field(default_factory=list)]


def _templates(given: Any) -> Any:
    filters = given.get("where_filters", [given]) if isinstance(given, dict) else given
    filters = filters if isinstance(filters, list) else [filters]
    return [each.get("where_sql_template") if isinstance(each, dict) else each for each in filters]


Filters = Annotated[tuple[str, ...], BeforeValidator(_templates)]


class Element(Foreign):
    name: Lower
    label: str | None = None
    description: str = ""
    expr: str | None = None

    @property
    def about(self) -> dict[str, Any]:
        description = "" if self.description.startswith("Metric created from measure") else self.description.strip()
        return {"label": self.label if self.label != self.name else None, "description": description}


class Entity(Element):
    type: Lower

    @property
    def is_key(self) -> bool:
        return self.type in ("primary", "unique")


class TimeParameters(Foreign):
    time_granularity: Lower = "day"
    validity_params: dict[str, Any] | None = None


class Dimension(Element):
    type: Lower
    is_partition: bool = False
    type_params: TimeParameters = Field(default_factory=TimeParameters)


class Percentile(Foreign):
    percentile: float | None = Field(default=None, ge=0, le=1)
    use_discrete_percentile: bool = False
    use_approximate_percentile: bool = False


class NonAdditive(Foreign):
    name: Lower
    window_choice: Lower = "min"
    window_groupings: Listed[Lower]


class Aggregation(Foreign):
    agg: Lower
    agg_params: Percentile = Field(default_factory=Percentile)
    agg_time_dimension: Lower | None = None
    non_additive_dimension: NonAdditive | None = None
    # Set where a metric has its own aggregation, as in dbt's newer form, which has no measures.
    semantic_model: Lower = ""


class Measure(Aggregation, Element):
    pass


class Relation(Foreign):
    alias: str
    schema_name: str = ""
    database: str = ""


class Defaults(Foreign):
    agg_time_dimension: Lower | None = None


class SemanticModel(Element):
    node_relation: Relation
    defaults: Defaults = Field(default_factory=Defaults)
    primary_entity: Lower | None = None
    entities: Listed[Entity]
    dimensions: Listed[Dimension]
    measures: Listed[Measure]

    @property
    def own_entities(self) -> list[str]:
        """The entities whose names may stand before this model's own dimensions, the primary one first."""
        keys = sorted((each for each in self.entities if each.type != "foreign"), key=lambda e: e.type != "primary")
        return [*filter(None, [self.primary_entity]), *(each.name for each in keys)]

    def element(self, name: str | None) -> Dimension | Entity | None:
        elements: list[Dimension | Entity] = [*self.dimensions, *self.entities]
        return next((each for each in elements if each.name == name), None)


class Input(Foreign):
    name: Lower
    alias: Lower | None = None
    filter: Filters = ()
    offset_window: Any = None
    offset_to_grain: Any = None
    join_to_timespine: bool = False
    fill_nulls_with: int | None = None


class Parameters(Foreign):
    measure: Input | None = None
    numerator: Input | None = None
    denominator: Input | None = None
    expr: str | None = None
    metrics: list[Input] = Field(default_factory=list)
    metric_aggregation_params: Aggregation | None = None
    join_to_timespine: bool = False
    fill_nulls_with: int | None = None


class Metric(Element):
    type: Lower
    type_params: Parameters = Field(default_factory=Parameters)
    filter: Filters = ()


class QueryParameters(Foreign):
    metrics: list[Lower]
    group_by: Listed[str]
    order_by: Listed[str]
    where: Filters = ()
    limit: int | None = Field(default=None, ge=0)


class SavedQuery(Element):
    query_params: QueryParameters


class Manifest(Foreign):
    semantic_models: list[SemanticModel] = Field(min_length=1)
    metrics: Listed[Metric]
    saved_queries: Listed[SavedQuery]
