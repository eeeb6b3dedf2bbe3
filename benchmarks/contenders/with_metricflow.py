"""MetricFlow in a dbt project, with brand and region declared as entities so that two facts can share them."""

import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pandas as pd
import yaml
from dbt_metricflow.cli.cli_configuration import CLIConfiguration
from metricflow.engine.metricflow_engine import MetricFlowQueryRequest
from timing import Query, main

SUMS = {"campaigns": ["spend", "clicks", "impressions"], "service": ["orders", "otif_orders", "penalty"]}
RATIOS = {"ctr": ("clicks", "impressions"), "otif": ("otif_orders", "orders")}


def prepare(folder: Path) -> None:
    project = folder / "dbt"
    (project / "models").mkdir(parents=True)
    target = {"type": "duckdb", "path": str(folder / "metricflow.duckdb")}
    days = {"name": "days", "time_spine": {"standard_granularity_column": "date_day"}}
    files = {
        "dbt_project.yml": {
            "name": "bench",
            "profile": "bench",
            "flags": {"send_anonymous_usage_stats": False},
            "models": {"+materialized": "table"},
        },
        "profiles.yml": {"bench": {"target": "local", "outputs": {"local": target}}},
        "models/semantic.yml": {
            "models": [days | {"columns": [{"name": "date_day", "granularity": "day"}]}],
            "semantic_models": [_semantic_model(name, columns) for name, columns in SUMS.items()],
            "metrics": _metrics(),
        },
    }
    for name, content in files.items():
        (project / name).write_text(yaml.safe_dump(content))
    for name in SUMS:
        (project / "models" / f"{name}.sql").write_text(f"SELECT * FROM '{folder / name}.parquet'")
    (project / "models" / "days.sql").write_text("SELECT DATE '2020-01-01' + range::INT AS date_day FROM range(3000)")
    subprocess.run([Path(sys.executable).with_name("dbt"), "--quiet", "run"], cwd=project, check=True)


def _semantic_model(name: str, columns: list[str]) -> dict[str, object]:
    return {
        "name": name,
        "model": f"ref('{name}')",
        "primary_entity": f"{name}_row",
        "defaults": {"agg_time_dimension": "week_start"},
        "entities": [{"name": entity, "type": "foreign"} for entity in ("brand", "region")],
        "dimensions": [
            {"name": "week_start", "expr": "week", "type": "time", "type_params": {"time_granularity": "day"}}
        ],
        "measures": [{"name": column, "agg": "sum"} for column in columns],
    }


def _metrics() -> list[dict[str, object]]:
    sums = {name: ("simple", {"measure": name}) for columns in SUMS.values() for name in columns}
    ratios = {
        name: ("derived", {"expr": f"100.0 * {top} / {bottom}", "metrics": [{"name": top}, {"name": bottom}]})
        for name, (top, bottom) in RATIOS.items()
    }
    return [{"name": n, "label": n, "type": kind, "type_params": given} for n, (kind, given) in (sums | ratios).items()]


def connect(folder: Path) -> dict[str, Query]:
    os.chdir(folder / "dbt")
    configuration = CLIConfiguration()
    configuration.setup()

    def query(metrics: list[str], by: list[str], since: date) -> pd.DataFrame:
        where = [f"{{{{ TimeDimension('metric_time', 'day') }}}} >= '{since}'"]
        request = MetricFlowQueryRequest.create(metric_names=metrics, group_by_names=by, where_constraints=where)
        table = configuration.mf.query(request).result_df
        return pd.DataFrame(list(table.rows), columns=list(table.column_names))[by + metrics]

    four, by = ["spend", "ctr", "otif", "penalty"], ["brand", "region", "metric_time__day"]
    return {
        "one measure": lambda since: query(["spend"], ["region"], since),
        "two teams": lambda since: query(four, by, since),
    }


if __name__ == "__main__":
    main(prepare, connect)
