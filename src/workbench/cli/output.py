"""What commands print: tables for people, and JSON or CSV for programs."""

import csv
import json
import math
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, time
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    import pandas as pd

    from workbench.query import Result

_OBEYED_BY_TERMINALS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_OBEYED_BY_SPREADSHEETS = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")


def say(text: str, *, err: bool = False) -> None:
    """Print text, in which a value from the data can't move the cursor or retitle the window."""
    click.echo(_OBEYED_BY_TERMINALS.sub(" ", text), err=err)


def print_json(value: Any) -> None:
    click.echo(json.dumps(_plain(value)))


def print_csv(names: Iterable[str], rows: Iterable[Iterable[Any]]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\r\n")
    writer.writerow(map(_inert, names))
    writer.writerows(map(_inert, row) for row in rows)


def result_record(result: "Result | None") -> dict[str, Any]:
    if result is None:
        return {"routes": {}, "rows": [], "total": {}, "units": {}, "notes": [], "withheld": {}, "query": None}
    return {
        "routes": result.routes,
        "rows": result.rows,
        "total": result.total,
        "units": {name: heading.unit for name, heading in result.headings.items()},
        "notes": result.notes,
        "withheld": result.withheld,
        "query": result.query.arguments,
    }


def print_result(result: "Result", form: str, said: str = "") -> None:
    """Print every row, and the notes that `said` doesn't have. Those of a CSV go to standard error."""
    from workbench.present.display import as_text

    if form == "json":
        print_json(result_record(result))
    elif form == "csv":
        print_csv(result.columns, zip(*result.columns.values(), strict=True))
        for note in result.notes:
            if note not in said:
                say(f"Note: {note}", err=True)
    else:
        say(as_text(result, said=said, rows=sys.maxsize))


def print_frame(frame: "pd.DataFrame", form: str, shown: Sequence[str] = ()) -> None:
    """Print a frame. A table has just the columns in `shown`, if any are named, so that it fits a terminal."""
    frame = frame.filter(list(shown)) if shown and form == "table" else frame
    rows = frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)
    print_rows(list(frame.columns), list(rows), form)


def print_rows(names: Sequence[str], rows: Sequence[Sequence[Any]], form: str) -> None:
    if form == "json":
        print_json([dict(zip(names, row, strict=True)) for row in rows])
    elif form == "csv":
        print_csv(names, rows)
    elif rows:
        _print_table(names, rows)
    else:
        say("Nothing to list.", err=True)


def write(text: str, output: Path | None) -> None:
    if output is None or str(output) == "-":
        click.echo(text, nl=False)
    else:
        output.write_text(text, encoding="utf-8")
        say(f"Wrote {output}.", err=True)


def _print_table(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    def is_figures(index: int) -> bool:
        return all(row[index] is None or type(row[index]) in (int, float, Decimal) for row in rows)

    columns = (
        Column(_cell(name), justify="right" if is_figures(index) else "left", overflow="fold")
        for index, name in enumerate(names)
    )
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(_cell, row))
    # In a pipe, each row stays on one line for grep.
    console = Console(width=None if sys.stdout.isatty() else 100_000, markup=False, emoji=False, highlight=False)
    with console.capture() as drawn:
        console.print(table)
    click.echo("\n".join(map(str.rstrip, drawn.get().splitlines())))


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "" if value is None else str(value).removesuffix(" 00:00:00")
    return " ".join(_OBEYED_BY_TERMINALS.sub(" ", text).split())


def _inert(value: Any) -> Any:
    """A CSV cell. Text that a spreadsheet would run as a formula gets an apostrophe, and numbers stay numbers."""
    if isinstance(value, str) and _OBEYED_BY_SPREADSHEETS.match(value):
        return f"'{value}"
    return value


def _plain(value: Any) -> Any:
    """A value in the types of JSON, which has no NaN."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float | Decimal):
        is_whole = isinstance(value, Decimal) and value.is_finite() and value == int(value)
        return int(value) if is_whole else float(value) if math.isfinite(value) else None
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.isoformat() if isinstance(value, date | time) else str(value)
