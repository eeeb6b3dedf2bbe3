"""The dbt import, against the figures that MetricFlow gave for the same project: see record_metricflow.py."""

import json
from decimal import Decimal
from pathlib import Path

import pytest
from projects import rows

from workbench import Workbench, WorkbenchError
from workbench.adopt.interchange import import_model

HERE = Path(__file__).parent
MANIFEST, SEEDS = HERE / "semantic_manifest.json", HERE / "bike_shop" / "seeds"
RECORDED = [json.loads(line) for line in (HERE / "metricflow_figures.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    return import_model(MANIFEST, tmp_path_factory.mktemp("dbt") / "shop", data=SEEDS, dialect="duckdb")


@pytest.fixture(scope="module")
def shop(imported):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_HOME", str(imported.folder.parent / "home"))
        return Workbench(imported.folder)


@pytest.fixture
def import_with(tmp_path):
    """Import the manifest with other metrics, after any change to its semantic models."""

    def run(*metrics, change=lambda models: None, **options):
        manifest = json.loads(MANIFEST.read_text()) | {"metrics": list(metrics), "saved_queries": []}
        change({model["name"]: model for model in manifest["semantic_models"]})
        (tmp_path / MANIFEST.name).write_text(json.dumps(manifest))
        return import_model(tmp_path / MANIFEST.name, tmp_path / "shop", data=SEEDS, **options)

    return run


def figures(table, width):
    return {tuple(row[:width]): [float(v) if isinstance(v, Decimal) else v for v in row[width:]] for row in table}


def own(name, agg, expr, **more):
    """A metric in dbt's newer form, which has no measure."""
    aggregation = {"semantic_model": "orders", "agg": agg}
    return {
        "name": name,
        "type": "simple",
        "type_params": {"expr": expr, "metric_aggregation_params": aggregation},
    } | more


def reasons(imported):
    return {each.name: each.reason for each in imported.left_out}


@pytest.mark.parametrize("recorded", RECORDED, ids=lambda recorded: "-".join(recorded["by"]) or "total")
def test_figures_agree_with_metricflow(shop, recorded):
    ours = figures(rows(shop.query(recorded["measures"], recorded["by"])), len(recorded["by"]))
    theirs = figures(recorded["rows"], len(recorded["by"]))
    assert ours == {key: pytest.approx(row, abs=1e-7) for key, row in theirs.items()}


def test_every_metric_is_either_compared_or_listed_as_left_out(imported):
    left_out = {"rough_p90_order", "opening_bikes", "revenue_to_date", "revenue_growth", "big_spender_orders"}
    left_out.add("repair_conversion")
    assert set(reasons(imported)) == left_out
    assert left_out.isdisjoint(imported.measures)
    assert all(name in (imported.folder / "semantic.yaml").read_text() for name in left_out)
    declared = {metric["name"] for metric in json.loads(MANIFEST.read_text())["metrics"]}
    assert declared - left_out == set(RECORDED[0]["measures"])


def test_a_saved_query(shop):
    assert shop.engine.registry.saved_queries["monthly_tiers"].arguments.items() >= {
        ("by", ("month", "tier")), ("order_by", ("-revenue",)), ("limit", 3),
    }  # fmt: skip


def test_metrics_without_measures(import_with, shop):
    paid = {"where_filters": [{"where_sql_template": "{{ Dimension('sale__status') }} = 'paid'"}]}
    wb = Workbench(import_with(own("paid", "sum", "amount", filter=paid)).folder)
    assert wb.query("paid").total["paid"] == shop.query("revenue", where={"sale_status": "paid"}).total["revenue"]


def test_division_that_the_warehouse_would_truncate_is_left_out(import_with, tmp_path):
    (tmp_path / "manifest.json").write_text('{"metadata": {"adapter_type": "postgres"}}')
    imported = import_with(own("halves", "sum", "order_id / 2"), own("true_halves", "sum", "order_id / 2.0"))
    assert "order_id / 2 " in reasons(imported)["halves"]
    assert Workbench(imported.folder).query("true_halves").total == {"true_halves": 915}


@pytest.mark.parametrize(
    "template",
    [
        "{{ __import__('os').getcwd() }} = 1",
        "{{ Dimension('sale__nothing') }} = 1",
        "{{ TimeDimension('metric_time', 'fortnight') }} > '2026-01-01'",
        "{{ TimeDimension('metric_time', date_part_name='dow') }} = 1",
        "{% if true %} 1 = 1 {% endif %}",
        "amount > (select 1)",
    ],
)
def test_a_filter_that_cannot_be_kept_takes_its_metric_with_it(import_with, template):
    user = {"name": "twice", "type": "derived", "type_params": {"expr": "2 * some", "metrics": [{"name": "some"}]}}
    imported = import_with(own("some", "sum", "amount", filter=template), user)
    assert {"some", "twice"} <= reasons(imported).keys()
    assert {"some", "twice"}.isdisjoint(imported.measures)


def test_a_join_to_a_table_of_changing_rows_is_left_out(import_with):
    def change(models):
        models["customers"]["entities"][0]["type"] = "natural"

    imported = import_with(change=change)
    assert "orders to customers" in reasons(imported)
    with pytest.raises(WorkbenchError, match="tier"):
        Workbench(imported.folder).query("revenue", "tier")


def test_two_models_of_one_entity_reach_each_other(import_with, shop):
    def change(models):
        models["countries"]["node_relation"]["alias"] = "dim_customers"
        models["countries"]["entities"] = [{"name": "customer", "type": "primary", "expr": "id"}]
        models["countries"]["dimensions"] = [{"name": "band", "type": "categorical", "expr": "tier"}]

    wb, measures = Workbench(import_with(change=change).folder), ["revenue", "new_customers"]
    assert rows(wb.query(measures, "band")) == rows(wb.query(measures, "tier")) == rows(shop.query(measures, "tier"))
