"""Two teams' tables with the usual traps of a join, at any size. The answer always has 1,068 rows.

Three campaigns share each active brand, region and week. Each side has a brand that the other lacks, two weeks in
three have no campaign, and one region in four is NULL.
"""

from pathlib import Path

import duckdb

SEMANTIC = """\
version: 1
name: Benchmark
teams: {marketing: {}, supply: {}}
tables:
  campaigns: {owner: marketing, file: campaigns.parquet, time: {column: week, grain: week}}
  service: {owner: supply, file: service.parquet, time: {column: week, grain: week}}
dimensions:
  brand: {columns: {campaigns: brand, service: brand}}
  region: {columns: {campaigns: region, service: region}}
  campaign: {columns: {campaigns: campaign}, scopes_by: [brand, region, week]}
measures:
  spend: {owner: marketing, table: campaigns, sql: sum(spend), unit: EUR}
  ctr: {owner: marketing, table: campaigns, sql: 100 * sum(clicks) / sum(impressions), unit: "%", decimals: 2}
  otif: {owner: supply, table: service, sql: 100 * sum(otif_orders) / sum(orders), unit: "%", decimals: 1,
    published_formula: true}
  penalties: {owner: supply, table: service, sql: sum(penalty), unit: EUR}
  order_sizes: {owner: supply, table: service, sql: count(distinct orders), published_formula: true}
"""

_KEYS = """
    ['Acme Pure', 'Verde', 'Harvest Row', 'Lumen', $own][cell % 5 + 1] AS brand,
    ['Western Europe', 'Southern Europe', 'Northern Europe', NULL][cell // 5 % 4 + 1] AS region
"""
_TABLES = {
    "campaigns": (
        f"""SELECT {_KEYS}, DATE '2025-01-06' + (cell // 20 % 17 * 21)::INT AS week,
            'Campaign ' || cell // 340 AS campaign,
            (100 + hash(n, 1) % 900)::BIGINT AS spend, (10000 + hash(n, 2) % 90000)::BIGINT AS impressions,
            (hash(n, 3) % 2000)::BIGINT AS clicks
        FROM (SELECT n, n % 1020 AS cell FROM range(1020 * $copies) AS numbers(n))""",
        "Only Advertised",
    ),
    "service": (
        f"""SELECT {_KEYS}, DATE '2025-01-06' + (cell // 20 * 7)::INT AS week,
            (100 + hash(n, 4) % 100)::BIGINT AS orders,
            (70 + hash(n, 5) % 30)::BIGINT AS otif_orders, (hash(n, 6) % 500)::BIGINT AS penalty
        FROM (SELECT n, n % 1000 AS cell FROM range(1000 * $copies) AS numbers(n))""",
        "Only Supplied",
    ),
}


def write_project(folder: Path, copies: int) -> Path:
    """A project with `copies` thousand rows in each table."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "semantic.yaml").write_text(SEMANTIC)
    for name, (select, own) in _TABLES.items():
        if not (path := folder / f"{name}.parquet").exists():
            duckdb.sql(select, params={"own": own, "copies": copies}).to_parquet(str(path))
    return folder
