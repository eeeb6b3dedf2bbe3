"""Random projects: a star schema with NULLs, gaps and unmatched keys, and two more tables of another team."""

import csv
import io
from datetime import date, timedelta
from decimal import Decimal

from projects import write_project
from queries.oracle import FORMULAS, GRAINS, HAS_SHARE, MEASURES

VALUES = {"brand": ["A", "B's", "C"], "region": ["North", "South", "NA"], "promo": ["p1", "p2", "p3"]}
WEEKDAYS = {0: "monday", 2: "wednesday", 6: "sunday"}
SUFFIXES = ["previous", "year_ago", "change", "change_pct", "year_change", "year_change_pct", "running", "rolling_3"]


def some_day(random):
    return date(random.choice([2025, 2026]), 1, 1) + timedelta(random.randint(-10, 130))


class World:
    def __init__(self, random):
        def maybe(values):
            return random.choice([*values, None])

        self.weekday, self.fiscal = random.choice(list(WEEKDAYS)), random.choice([1, 2, 4, 11])
        self.supply_grain = random.choice(["day", "week"])
        self.filled = random.sample(list(MEASURES), 4)
        self.published = random.sample([*MEASURES, *FORMULAS], 8)
        self.owners = {name: "a" if table == "sales" else "b" for name, (table, _, _) in MEASURES.items()}
        self.owners |= {name: random.choice("ab") for name in FORMULAS}

        towns = [{"town": town, "region": region} for town, region in enumerate([*VALUES["region"], None])]
        shops = [{"shop": f"0{shop}", "town": shop if shop < 4 else maybe(range(6))} for shop in range(7)]
        regions = {s["shop"]: next((t["region"] for t in towns if t["town"] == s["town"]), None) for s in shops}
        sales = [
            {
                "day": some_day(random),
                "shop": maybe([*regions, "099"]),
                "brand": VALUES["brand"][n] if n < 3 else maybe(VALUES["brand"]),
                "promo": VALUES["promo"][n] if n < 3 else maybe(VALUES["promo"]),
                "amount": maybe([Decimal(random.randint(-500, 9999)) / 100 for _ in range(6)]),
                "qty": random.randint(0, 5),
                "buyer": maybe(range(6)),
            }
            for n in range(90)
        ]

        def counts(is_weekly):
            days = [some_day(random) for _ in range(70)]
            days = [day - timedelta((day.weekday() - self.weekday) % 7 * is_weekly) for day in days]
            keys = dict.fromkeys((day, maybe(VALUES["brand"]), maybe(VALUES["region"])) for day in days)
            return [{"day": d, "brand": b, "region": r, "units": maybe(range(9)), "cost": 5} for d, b, r in keys]

        self.files = {"sales": sales, "shops": shops, "towns": towns}
        self.files |= {"supply": counts(self.supply_grain == "week"), "stock": counts(False)}
        self.rows = self.files | {"sales": [row | {"region": regions.get(row["shop"])} for row in sales]}

    def is_weekly(self, table):
        return table == "supply" and self.supply_grain == "week"

    def semantic(self):
        def dated(grain="day"):
            return {"column": "day", "grain": grain}

        tables = {
            "sales": {"owner": "a", "time": dated(), "joins": {"shops": ["shop"]}},
            "shops": {"owner": "a", "key": ["shop"], "joins": {"towns": ["town"]}},
            "towns": {"owner": "a", "key": ["town"]},
            "supply": {"owner": "b", "time": dated(self.supply_grain)},
            "stock": {"owner": "b", "time": dated(), "key": ["brand", "region", "day"]},
        }
        measures = {name: {"table": table, "sql": sql} for name, (table, sql, _) in MEASURES.items()}
        measures |= {name: {"formula": formula} for name, (formula, _, _) in FORMULAS.items()}
        for name, measure in measures.items():
            measure |= {"owner": self.owners[name], "published_formula": name in self.published}
            measure |= {"fill": 0} if name in self.filled else {}
        measures["stock"]["over_time"] = "last"
        return {
            "calendar": {"week_starts": WEEKDAYS[self.weekday], "fiscal_year_starts": self.fiscal},
            "teams": {"a": {}, "b": {}},
            "tables": {name: table | {"file": f"{name}.csv"} for name, table in tables.items()},
            "dimensions": {
                "brand": {"columns": {"sales": "brand", "supply": "brand", "stock": "brand"}},
                "region": {"columns": {"towns": "region", "supply": "region", "stock": "region"}},
                "promo": {"columns": {"sales": "promo"}, "scopes_by": ["brand", "week"]},
            },
            "measures": measures,
        }

    def write(self, folder, semantic=None):
        files = {}
        for name, rows in self.files.items():
            text = io.StringIO()
            csv.writer(text).writerows([rows[0].keys(), *(row.values() for row in rows)])
            files[f"{name}.csv"] = text.getvalue()
        return write_project(folder, semantic or self.semantic(), files)

    def query(self, random):
        by = random.sample(list(VALUES), random.randint(0, 2))
        grain = random.choice([None, None, *GRAINS[self.supply_grain == "week" :]])
        by.insert(random.randint(0, len(by)), grain) if grain else None
        start, end = sorted([some_day(random), some_day(random)])
        if random.random() < 0.3:
            start, end = start.replace(day=1), (end.replace(day=28) + timedelta(4)).replace(day=1) - timedelta(1)
        start, end = random.choice([start, start, None]), random.choice([end, end, None])
        where = {}
        for name in random.sample(list(VALUES), random.randint(0, 2)):
            values = random.sample([*VALUES[name], None], random.randint(1, 3))
            where[name] = random.choice([values, {"not": values}])
        measures = []
        for name in random.sample([*MEASURES, *FORMULAS], 3):
            suffixes = [""] * 3 + ["share"] * (name in HAS_SHARE)
            suffixes += SUFFIXES if grain else SUFFIXES[:-1] if start and end else []
            measures.append(f"{name}.{random.choice(suffixes)}".rstrip("."))
        return {"measures": measures, "by": by, "where": where, "start": start, "end": end}
