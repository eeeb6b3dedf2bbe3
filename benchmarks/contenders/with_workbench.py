"""The workbench, on the tables as they are."""

from datetime import date
from pathlib import Path

from timing import Query, main

from workbench import Workbench


def prepare(folder: Path) -> None:
    connect(folder)["two teams"](date(2024, 1, 1))


def connect(folder: Path) -> dict[str, Query]:
    wb = Workbench(folder)
    measures, by = ["spend", "ctr", "otif", "penalties"], ["brand", "region", "week"]
    return {
        "one measure": lambda since: wb.query("spend", "region", start=since).df,
        "two teams": lambda since: wb.query(measures, by, start=since).df,
    }


if __name__ == "__main__":
    main(prepare, connect)
