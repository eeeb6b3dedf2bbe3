"""Record dbt's manifest of bike_shop, and MetricFlow's figures for it. Run it with a Python that has dbt-metricflow."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from datetime import date
from pathlib import Path

from dbt_metricflow.cli.cli_configuration import CLIConfiguration
from metricflow.engine.metricflow_engine import MetricFlowQueryRequest

HERE = Path(__file__).resolve().parent
ORDERS = [
    "revenue", "order_count", "priced_orders", "buyers", "gifts", "mean_order", "largest_order", "median_order",
    "p90_order", "p25_order", "shipped_value", "returned_revenue", "gold_buyers", "small_european_orders",
    "early_revenue", "return_rate", "net_revenue", "net_per_buyer",
]  # fmt: skip
REPAIRS = ["repair_minutes", "web_repair_minutes", "basic_minutes_per_order"]
# What MetricFlow calls each group, and what the import does.
GROUPS = {
    "metric_time__month": "month",
    "metric_time__week": "week",
    "sale__status": "sale_status",
    "sale__channel": "channel",
    "sale__is_large": "is_large",
    "customer__status": "customer_status",
    "customer__tier": "tier",
    "customer__country__continent": "continent",
    "customer": "customer",
    "stock_count__zone": "zone",
    "depot": "depot",
}
QUERIES = [
    (ORDERS + REPAIRS + ["new_customers", "closing_bikes"], []),
    (ORDERS + REPAIRS + ["new_customers", "closing_bikes"], ["metric_time__month"]),
    (ORDERS + REPAIRS, ["metric_time__week"]),
    (ORDERS + REPAIRS, ["sale__status", "customer__status"]),
    (ORDERS + REPAIRS, ["sale__channel", "sale__is_large"]),
    (ORDERS + REPAIRS, ["customer__country__continent", "metric_time__month"]),
    (ORDERS + REPAIRS + ["new_customers"], ["customer__tier"]),
    (ORDERS + REPAIRS, ["customer"]),
    (["closing_bikes"], ["stock_count__zone"]),
    (["closing_bikes"], ["stock_count__zone", "metric_time__month"]),
    (["closing_bikes"], ["depot"]),
]


def plain(value):
    if isinstance(value, date):
        return value.isoformat()[:10]
    return value if value is None or isinstance(value, str | int) else round(float(value), 8)


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(item) for key, item in value.items() if item is not None}
    return list(map(without_nulls, value)) if isinstance(value, list) else value


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(shutil.copytree(HERE / "bike_shop", Path(scratch, "bike_shop")))
    subprocess.run([Path(sys.executable).with_name("dbt"), "build", "--quiet", "--no-version-check"], check=True)
    manifest = json.loads(Path("target/semantic_manifest.json").read_text())
    (HERE / "semantic_manifest.json").write_text(json.dumps(without_nulls(manifest)) + "\n")
    configuration = CLIConfiguration()
    configuration.setup()
    recorded = []
    for metrics, groups in QUERIES:
        table = configuration.mf.query(MetricFlowQueryRequest.create(metric_names=metrics, group_by_names=groups))
        names = [GROUPS.get(name, name) for name in table.result_df.column_names]
        rows = sorted(([*map(plain, row)] for row in table.result_df.rows), key=str)
        recorded.append(json.dumps({"by": names[: len(groups)], "measures": names[len(groups) :], "rows": rows}))
    (HERE / "metricflow_figures.jsonl").write_text("\n".join(recorded) + "\n")
