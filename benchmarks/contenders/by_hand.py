"""Hand-written DuckDB SQL on the plain tables: the reference for every answer."""

from pathlib import Path

import duckdb
from timing import Query, main

ONE_MEASURE = "SELECT region, sum(spend) FROM campaigns WHERE week >= $since GROUP BY ALL"
TWO_TEAMS = """
WITH c AS (SELECT brand, region, week, sum(spend) AS spend, 100 * sum(clicks) / sum(impressions) AS ctr
           FROM campaigns WHERE week >= $since GROUP BY ALL),
     s AS (SELECT brand, region, week, 100 * sum(otif_orders) / sum(orders) AS otif, sum(penalty) AS penalties
           FROM service WHERE week >= $since GROUP BY ALL)
SELECT coalesce(c.brand, s.brand), coalesce(c.region, s.region), coalesce(c.week, s.week), spend, ctr, otif, penalties
FROM c FULL JOIN s ON c.brand = s.brand AND c.region IS NOT DISTINCT FROM s.region AND c.week = s.week
"""


def prepare(folder: Path) -> None:
    with duckdb.connect(folder / "by_hand.duckdb") as connection:
        for name in ("campaigns", "service"):
            connection.read_parquet(str(folder / f"{name}.parquet")).create(name)


def connect(folder: Path) -> dict[str, Query]:
    connection = duckdb.connect(folder / "by_hand.duckdb", read_only=True)
    return {
        "one measure": lambda since: connection.execute(ONE_MEASURE, {"since": since}).df(),
        "two teams": lambda since: connection.execute(TWO_TEAMS, {"since": since}).df(),
    }


if __name__ == "__main__":
    main(prepare, connect)
