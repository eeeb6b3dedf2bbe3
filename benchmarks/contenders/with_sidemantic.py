"""sidemantic, with the added key table and integer key without which it loses rows."""

from pathlib import Path

import duckdb
from sidemantic import Dimension, Metric, Model, Relationship, SemanticLayer
from timing import Query, main


def prepare(folder: Path) -> None:
    with duckdb.connect(folder / "sidemantic.duckdb") as connection:
        for name in ("campaigns", "service"):
            connection.register(f"raw_{name}", connection.read_parquet(str(folder / f"{name}.parquet")))
        connection.execute("""
            CREATE TABLE cells AS SELECT row_number() OVER ()::INT AS cell, *
            FROM (SELECT brand, region, week FROM raw_campaigns UNION SELECT brand, region, week FROM raw_service)
        """)
        for name in ("campaigns", "service"):
            connection.execute(f"""
                CREATE TABLE {name} AS SELECT row_number() OVER () AS id, cell, r.* FROM raw_{name} r JOIN cells c
                ON r.brand = c.brand AND r.region IS NOT DISTINCT FROM c.region AND r.week = c.week
            """)


def connect(folder: Path) -> dict[str, Query]:
    layer = SemanticLayer(f"duckdb:///{folder / 'sidemantic.duckdb'}", auto_register=False, engine="python")

    def add(name: str, key: str, sums: list[str], **ratios: str) -> None:
        dimensions = [Dimension(name=column, type="categorical") for column in ("brand", "region", "week")]
        metrics = [Metric(name=f"total_{column}", agg="sum", sql=column) for column in sums]
        metrics += [Metric(name=ratio, type="derived", sql=sql) for ratio, sql in ratios.items()]
        to_cells = [Relationship(name="cells", type="many_to_one", foreign_key="cell")] if sums else []
        layer.add_model(
            Model(
                name=name, table=name, primary_key=key, dimensions=dimensions, metrics=metrics, relationships=to_cells
            )
        )

    add("cells", "cell", [])
    add("campaigns", "id", ["spend", "clicks", "impressions"], ctr="100.0 * total_clicks / total_impressions")
    add("service", "id", ["orders", "otif_orders", "penalty"], otif="100.0 * total_otif_orders / total_orders")
    four = ["campaigns.total_spend", "campaigns.ctr", "service.otif", "service.total_penalty"]
    by = ["cells.brand", "cells.region", "cells.week"]
    columns = [name.partition(".")[2] for name in by + four]
    return {
        "one measure": lambda since: layer.query(four[:1], ["campaigns.region"], [f"campaigns.week >= '{since}'"]).df(),
        "two teams": lambda since: layer.query(four, by, [f"cells.week >= '{since}'"]).df()[columns],
    }


if __name__ == "__main__":
    main(prepare, connect)
