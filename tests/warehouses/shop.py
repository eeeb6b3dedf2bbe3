"""A small project made of awkward values, with a measure or a dimension for each kind of SQL."""

import random
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
from projects import write_project

NAMES = [
    "O'Brien",
    'say "hi"',
    "back\\slash",
    "a-b-c",
    "Ünï 東京",
    "${x} %(y)s :z @w",
    "100%",
    "",
    "two\nlines",
    "north",
]
MEASURES = [
    "sum(price)",
    "sum(price * units * 0.9)",
    "sum(units * 0.1)",
    "sum(price / units)",
    "sum(price) / sum(units - units)",
    "sum(units // 3 + -units % 4)",
    "sum(year(day) // 10 + length(name) // 2 + units // 2 // 2)",
    "avg(price)",
    "avg(distinct price)",
    "count(*)",
    "count() filter (where is_gift)",
    "count(distinct name)",
    "count(distinct (name, units))",
    "count(distinct (name, units)) filter (where units > 2)",
    "count(distinct name) filter (where units > 2)",
    "count_if(is_gift)",
    "count_if(units > 99)",
    "sum(is_gift)",
    "avg((units > 2)::int)",
    "sum((due - day)::double + (units // 2)::double)",
    "sum(price) filter (where name = 'O''Brien' or name like '%\\%' or name like '${x} %(y)s%')",
    "min(day)",
    "max(price) - min(price)",
    "median(price)",
    "median(units)",
    "median(distinct units)",
    "median(weight) filter (where is_gift)",
    "median(price) filter (where units > 99)",
    "quantile_cont(price, 0.9)",
    "quantile_disc(units, 0.3)",
    "quantile(price, 0.5)",
    "percentile_cont(0.25) within group (order by weight desc)",
    "percentile_disc(0.25) within group (order by units desc)",
    "stddev(weight) + stddev_pop(weight) + stddev_samp(weight) + var_pop(weight) + variance(weight)",
    "corr(weight, id) + covar_pop(weight, id) + covar_samp(weight, id)",
    "arg_max(price, id) + arg_min(price, id)",
    "bool_or(is_gift)::int + bool_and(units > 0)::int",
    "sum(greatest(units, price, 3) - least(units, weight))",
    "sum(price::int + (price * 0.5)::int + round(price, 1)::int + (price / 3)::int // 2)",
    "sum(sqrt(abs(price)) + ln(abs(price) + 0.5) + units ** 0.5)",
    "sum((units / 2)::bigint)",
    "sum(weight::decimal(10, 1))",
    "sum(round(weight, 2) + round(price, 1) + round(price))",
    "sum(floor(price) + ceil(weight) + abs(price) * sign(price))",
    "sum(log(id) + log2(id) + ln(id) + sqrt(id) + exp(weight) + units ** 2)",
    "sum(try_cast(code as double))",
    "sum(case when is_gift then price else coalesce(nullif(units, 0), 7) end + if(is_gift, 1, 2))",
    "sum(due - day)",
    "sum(date_diff('day', day, due))",
    "sum(date_diff('week', day, due))",
    "sum(date_diff('month', day, due) + 100 * date_diff('quarter', day, due) + 10000 * date_diff('year', day, due))",
    "sum(date_diff('hour', seen, due) + date_diff('minute', day, seen))",
    "sum(shops.area * units)",
]
DIMENSIONS = [
    "upper(name) || '/' || units",
    "concat(lower(name), units)",
    "concat_ws('-', name, code)",
    "split_part(name, '-', 2)",
    "left(name, 2) || right(name, 1) || substr(name, 2, 3) || length(name) || strpos(name, 'a')",
    "lpad(trim(replace(name, 'a', ' ')), 6, '0')",
    "contains(name, 'b')",
    "name ilike 'o%' or starts_with(name, 'a') or ends_with(name, 'h') or regexp_matches(name, '[0-9]+')",
    "name not like '%\\s%'",
    "price * 2",
    "year(day) * 10000 + quarter(day) * 1000 + month(day) * 50 + day(day)",
    "isoyear(day) * 100 + week(day)",
    "dayofweek(day) * 10 + isodow(day) + 100 * dayofyear(day)",
    "date_part('year', day) + extract(month from day) + extract(dow from day)",
    "hour(seen) * 3600 + minute(seen) * 60 + second(seen)",
    "hour(paid)",
    "dayname(day) || monthname(paid)",
    "strftime(seen, '%Y-%m-%d %H:%M %% W%V of %G, %a %b''s %u %j')",
    "date_trunc('week', day)",
    "date_trunc('quarter', paid)::date",
    "date_trunc('hour', seen)",
    "day + 3",
    "day - interval 1 month",
    "date_add(seen, interval '2 days')",
    "last_day(make_date(year(day), month(day), 1))",
    "day >= '2026-01-01' and seen < timestamp '2026-02-01 12:00:00'",
]
PLAIN = ["name", "code", "units", "price", "weight", "is_gift", "due", "seen"]


def write_shop(folder, rows=60):
    chance = random.Random(7)

    def column(make, kind=None):
        return pa.array([None if chance.random() < 0.12 else make() for _ in range(rows)], kind)

    def day():
        return date(2025, 12, 20) + timedelta(chance.randrange(125))

    def moment(zone=None):
        return datetime(2025, 12, 20, tzinfo=zone) + timedelta(seconds=chance.randrange(125 * 86400))

    sales = {
        "id": range(1, rows + 1),
        "shop": column(lambda: chance.randrange(5)),
        "name": column(lambda: chance.choice(NAMES)),
        "code": column(lambda: chance.choice(["12", "007", "1.5", "x"])),
        "units": column(lambda: chance.randrange(6)),
        "price": column(lambda: Decimal(chance.randrange(-300, 2000) * 5).scaleb(-2), pa.decimal128(12, 2)),
        "weight": column(lambda: chance.choice([0.285, 1.005, 0.1, 2.72, 3.14159, 0.333])),
        "is_gift": column(lambda: chance.random() < 0.5),
        "day": column(day),
        "due": column(day),
        "seen": column(moment),
        "paid": column(lambda: moment(UTC)),
    }
    tables = {
        "sales": sales,
        "shops": {"shop": [0, 1, 2, 3], "city": ["Lyon", "Lyon", "Cork", None], "area": [10, 20, 30, 40]},
        "stock": {
            "name": [name for name in NAMES[:3] for _ in range(4)],
            "day": [date(2026, 1, 5) + timedelta(17 * i + n) for n in range(3) for i in range(4)],
            "held": [Decimal("12345678901234.5678") + i for i in range(12)],
        },
        "offers": {
            "offer": [chance.choice(["spring", "it's on"]) for _ in range(rows)],
            **{name: sales[name] for name in ("name", "units", "day")},
        },
        "clicks": {"id": range(1100), "page": [f"page {i}" for i in range(1100)]},
    }
    folder.mkdir(parents=True)
    for name, columns in tables.items():
        pq.write_table(pa.table(columns), folder / f"{name}.parquet")

    def table(name, **more):
        return {"owner": "shop", "file": f"{name}.parquet", **more}

    def measure(table, sql, **more):
        return {"owner": "shop", "table": table, "sql": sql, **more}

    dimensions = {name: {"columns": {"sales": name}} for name in PLAIN}
    dimensions["name"]["columns"] |= {"stock": "name", "offers": "name", "payments": "name"}
    dimensions["units"]["columns"] |= {"offers": "units"}
    semantic = {
        "version": 1,
        "calendar": {"week_starts": "sunday", "fiscal_year_starts": 2, "timezone": "Pacific/Auckland"},
        "teams": {"shop": {"row_filters": {"ann": {"name": ["O'Brien", "north"]}}}},
        "tables": {
            "sales": table("sales", key=["id"], time={"column": "day"}, joins={"shops": ["shop"]}),
            "payments": table("sales", time={"column": "paid"}),
            "visits": table("sales", time={"column": "seen"}),
            "shops": table("shops", key=["shop"]),
            "stock": table("stock", key=["name", "day"], time={"column": "day"}),
            "offers": table("offers", time={"column": "day"}),
            "clicks": table("clicks", key=["id"]),
        },
        "dimensions": {
            **dimensions,
            **{f"d{i}": {"columns": {"sales": sql}} for i, sql in enumerate(DIMENSIONS)},
            "city": {"columns": {"shops": "city"}},
            "page": {"columns": {"clicks": "page"}},
            "offer": {"columns": {"offers": "offer"}, "scopes_by": ["name", "units", "week"]},
        },
        "measures": {
            **{f"m{i}": measure("sales", sql) for i, sql in enumerate(MEASURES)},
            "revenue": measure("sales", "sum(price)", fill=0),
            "typical": measure("sales", "median(price)"),
            "weights": measure("sales", "count(distinct weight)"),
            "buyers": measure("sales", "count(distinct name)"),
            "usual": measure("sales", "mode(price)"),
            "paid_in": measure("payments", "sum(price)"),
            "visited": measure("visits", "count(*)"),
            "held": measure("stock", "sum(held)", over_time="last"),
            "clicked": measure("clicks", "count(*)"),
        },
    }
    return write_project(folder, semantic, {})
