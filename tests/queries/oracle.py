"""What a query means, in plain Python over rows. It shares no code with the product."""

import statistics
from datetime import date, timedelta

DAY = timedelta(1)
GRAINS = ["day", "week", "month", "quarter", "year", "fiscal_quarter", "fiscal_year"]


def known(rows, column):
    return [row[column] for row in rows if row[column] is not None]


def total(rows, column):
    return sum(known(rows, column)) if known(rows, column) else None


def ratio(a, b):
    return None if a is None or not b else float(a) / float(b)


def minus(a, b):
    return None if a is None or b is None else float(a) - float(b)


def last_rows(rows):
    return list({(row["brand"], row["region"]): row for row in sorted(rows, key=lambda row: row["day"])}.values())


# name: (table, SQL, the same in Python)
MEASURES = {
    "amount": ("sales", "sum(amount)", lambda rows: total(rows, "amount")),
    "orders": ("sales", "count(*)", len),
    "bulk": (
        "sales",
        "sum(amount) filter (where qty > 2)",
        lambda rs: total([r for r in rs if r["qty"] > 2], "amount"),
    ),
    "price": ("sales", "sum(amount) / sum(qty)", lambda rows: ratio(total(rows, "amount"), total(rows, "qty"))),
    "mean": ("sales", "avg(amount)", lambda rows: ratio(total(rows, "amount"), len(known(rows, "amount")))),
    "buyers": ("sales", "count(distinct buyer)", lambda rows: len(set(known(rows, "buyer")))),
    "per_big_buyer": (
        "sales",
        "sum(amount) / count(distinct buyer) filter (where qty > 2)",
        lambda rs: ratio(total(rs, "amount"), len(set(known([r for r in rs if r["qty"] > 2], "buyer")))),
    ),
    "middle": ("sales", "median(amount)", lambda rs: statistics.median(known(rs, "amount") or [None])),
    "units": ("supply", "sum(units)", lambda rows: total(rows, "units")),
    "biggest": ("supply", "max(units)", lambda rows: max(known(rows, "units"), default=None)),
    "sizes": ("supply", "count(distinct units)", lambda rows: len(set(known(rows, "units")))),
    "stock": ("stock", "sum(units)", lambda rows: total(last_rows(rows), "units")),
}
FORMULAS = {
    "per_unit": ("amount / units", ["amount", "units"], ratio),
    "gap": ("stock - units", ["stock", "units"], minus),
    "nested": ("orders / gap", ["orders", "gap"], ratio),
}
HAS_SHARE = ["amount", "orders", "bulk", "buyers", "units", "sizes", "stock", "gap"]


def months_back(day, months, is_end=False):
    year, month = divmod(day.year * 12 + day.month - 1 - months, 12)
    days = [date(year, month + 1, 1) + DAY * n for n in range(31)]
    days = [other for other in days if other.month == month + 1]
    return days[-1] if is_end and (day + DAY).day == 1 else days[min(day.day, len(days)) - 1]


class Oracle:
    def __init__(self, world, by, where, start, end):
        self.world, self.by, self.where = world, by, where
        self.start, self.end = start or date(2000, 1, 1), end or date(2100, 12, 31)
        self.grain = next((name for name in by if name in GRAINS), None)
        self.promos = {}
        for row in world.rows["sales"]:
            if row["promo"]:
                self.promos.setdefault(self.cell(row), set()).add(row["promo"])

    def begins(self, day, grain):
        if grain in ("day", "week"):
            return grain == "day" or day.weekday() == self.world.weekday
        first = self.world.fiscal if "fiscal" in grain else 1
        return day.day == 1 and (day.month - first) % (3 if "quarter" in grain else 12 if "year" in grain else 1) == 0

    def period(self, day, grain):
        while not self.begins(day, grain):
            day = day - DAY if grain == "week" else (day - DAY).replace(day=1)
        return day

    def cell(self, row):
        return row["brand"], self.period(row["day"], "week")

    def values(self, row, name):
        """The values of a dimension that a row counts under: several where promotions overlap."""
        if name in GRAINS:
            return {self.period(row["day"], name)}
        return {row[name]} if name in row else self.promos.get(self.cell(row), {None})

    def passes(self, row):
        for name, wanted in self.where.items():
            excluded = isinstance(wanted, dict)
            if bool(self.values(row, name) & set(wanted["not"] if excluded else wanted)) == excluded:
                return False
        return True

    def groups(self, row):
        keys = [()]
        for name in self.by:
            wanted = self.where.get(name)
            values = [v for v in self.values(row, name) if not isinstance(wanted, list) or v in wanted]
            keys = [(*key, value) for key in keys for value in values]
        return keys

    def tables(self, name):
        return (
            [t for other in FORMULAS[name][1] for t in self.tables(other)] if name in FORMULAS else [MEASURES[name][0]]
        )

    def keys(self, names):
        tables = {table for name in names for table in self.tables(name.partition(".")[0])}
        rows = [row for t in tables for row in self.world.rows[t] if self.start <= row["day"] <= self.end]
        return {key for row in rows if self.passes(row) for key in self.groups(row)} if self.by else {()}

    def measure(self, name, group, first, last):
        if name in FORMULAS:
            _, inputs, compute = FORMULAS[name]
            return compute(*(self.measure(other, group, first, last) for other in inputs))
        table, _, compute = MEASURES[name]
        rows = [row for row in self.world.rows[table] if first <= row["day"] <= last and self.passes(row)]
        rows = [row for row in rows if all(value in self.values(row, dimension) for dimension, value in group.items())]
        figure = compute(rows) if rows else None
        if figure is None and name in self.world.filled and self.is_covered(table, first, last):
            return 0
        return figure

    def is_covered(self, table, first, last):
        for other in ["sales"] if table == "sales" else ["supply", "stock"]:
            days = [row["day"] for row in self.world.rows[other]]
            a, b = max(first, min(days)), min(last, max(days) + DAY * 6 * self.world.is_weekly(other))
            if any(
                not self.world.is_weekly(table) or self.begins(a + DAY * n, "week") for n in range((b - a).days + 1)
            ):
                return True
        return False

    def figure(self, term, key):
        name, _, suffix = term.partition(".")
        group = {dimension: value for dimension, value in zip(self.by, key, strict=True) if dimension not in GRAINS}
        first, last, period = self.start, self.end, None
        if self.grain:
            period = after = key[self.by.index(self.grain)]
            while after == period or not self.begins(after, self.grain):
                after += DAY
            first, last = max(first, period), min(last, after - DAY)
        now = self.measure(name, group, first, last)
        if suffix == "share":
            return ratio(now and 100 * now, self.measure(name, {}, self.start, self.end))
        if suffix == "running":
            return self.measure(name, group, self.start, last)
        if suffix == "rolling_3":
            for _ in range(2):
                period = self.period(period - DAY, self.grain)
            return self.measure(name, group, period, last)
        if not suffix:
            return now
        then = self.measure(name, group, *self.earlier(first, last, suffix.startswith("year")))
        if suffix.endswith("_pct"):
            return ratio(minus(now, then), then and abs(then) / 100)
        return minus(now, then) if suffix.endswith("change") else then

    def earlier(self, first, last, a_year):
        if self.grain == "week" or (self.grain == "day" and not a_year):
            days = DAY * (364 if a_year else 7 if self.grain == "week" else 1)
            return first - days, last - days
        if a_year or self.grain:
            months = 12 if a_year or "year" in self.grain else 3 if "quarter" in self.grain else 1
        elif first.day == 1 and (last + DAY).day == 1:
            months = (last.year - first.year) * 12 + last.month - first.month + 1
        else:
            return first - (last - first) - DAY, first - DAY
        return months_back(first, months), months_back(last, months, is_end=True)
