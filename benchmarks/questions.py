"""Times the reading of a question, in a project with 500 measures and 50,000 dimension values."""

import os
import random
import statistics
import tempfile
import time
from datetime import date
from itertools import product
from pathlib import Path

import pandas as pd
import yaml

from workbench import Workbench
from workbench.language.understanding import understand

KINDS = (
    "gross net paid unpaid billed accrued deferred export import retail trade direct partner legacy core "
    "seasonal bulk rental licence warranty freight repair training storage support"
)
THINGS = (
    "revenue cost margin refunds discounts fees rebates credits deposits tax duty commission orders "
    "returns claims units pallets invoices quotes visits"
)
WORDINGS = {
    "One measure and one value": "What was {measure} for {value}?",
    "Several measures, a breakdown and dates": "{measure} and {other} by month for {value} from March to May 2025",
    "A ranking": "Could you show me the top 5 customers by {measure} last quarter, excluding {value}?",
    "A typo": "{measure} for {typo}",
    "An unknown word": "{measure} on Zorblax",
}


def write_project(folder: Path, chance: random.Random) -> tuple[list[str], list[str]]:
    def word() -> str:
        return "".join(chance.choice("bcdfghklmnprstvz") + chance.choice("aeiou") for _ in range(4)).title()

    values = list({f"{word()} {word()}" for _ in range(50_000)})
    pd.DataFrame({"day": date(2025, 4, 1), "customer": values, "amount": 1}).to_parquet(folder / "sales.parquet")
    names = [f"{kind} {thing}" for kind, thing in product(KINDS.split(), THINGS.split())]
    semantic = {
        "version": 1,
        "teams": {"sales": {}},
        "tables": {"sales": {"owner": "sales", "file": "sales.parquet", "time": {"column": "day", "grain": "day"}}},
        "dimensions": {"customer": {"columns": {"sales": "customer"}}},
        "measures": {n.replace(" ", "_"): {"owner": "sales", "table": "sales", "sql": "sum(amount)"} for n in names},
    }
    (folder / "semantic.yaml").write_text(yaml.safe_dump(semantic))
    return names, values


def main(folder: Path) -> None:
    chance = random.Random(1)
    names, values = write_project(folder, chance)
    engine = Workbench(folder).engine

    def milliseconds(wording: str) -> float:
        (measure, other), value = chance.sample(names, 2), chance.choice(values)
        question = wording.format(measure=measure, other=other, value=value, typo=value[:3] + value[4:])
        began = time.perf_counter()
        reading = understand(question, engine, today=date(2025, 7, 1))
        took = 1000 * (time.perf_counter() - began)
        assert (reading.status == "clarify") == ("Zorblax" in wording) or "typo" in wording, (question, reading)
        return took

    print("| Question | Median ms | 95th percentile |\n|---|---:|---:|")
    print(f"| The first, which indexes the values | {milliseconds('{measure}'):,.0f} | |")
    for name, wording in WORDINGS.items():
        times = [milliseconds(wording) for _ in range(200)]
        print(f"| {name} | {statistics.median(times):.1f} | {statistics.quantiles(times, n=20)[-1]:.1f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WORKBENCH_HOME"] = f"{scratch}/home"
        main(Path(scratch))
