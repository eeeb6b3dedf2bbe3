"""How a result or an answer looks in a cell, as HTML and as plain text."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from workbench.present import palette
from workbench.present.figures import NO_FIGURE, NO_VALUE, capitalise, format_figure, shorten
from workbench.present.shapes import AnswerLike, ResultLike
from workbench.present.table import Table, selection, tabulate

if TYPE_CHECKING:
    from jinja2 import Template

ROWS_SHOWN = 30
_TEXT_CELL = 60
_LIST = re.compile(r"(?:^- .*\n?)+", re.MULTILINE)


def show_answer(answer: AnswerLike) -> dict[str, str]:
    """The mime bundle of an answer: its text, then its result less what the text has already said."""
    result, text = answer.result, answer.text
    status = "needs approval" if answer.needs_approval else answer.status
    plain = [text]
    if result and result.query.by:
        before, after = _around(tabulate(result, ROWS_SHOWN), text)
        plain = [before, as_text(result, said=text), after]
    return {
        "text/html": as_html(result, said=text, status=status, warnings=answer.warnings),
        "text/plain": "\n\n".join(filter(None, [*plain, *answer.warnings])),
    }


def as_html(
    result: ResultLike | None, *, said: str = "", status: str = "", warnings: Sequence[str] = (), rows: int = ROWS_SHOWN
) -> str:
    table = tabulate(result, rows) if result else None
    before, after = _around(table, said) if table else (said, "")
    return _template("cell.html").render(
        before=_prose(before),
        after=_prose(after),
        status=status,
        result=result,
        caption=" · ".join(selection(result)) if result and not said else "",
        table=table,
        notes=[*(_notes(result, said) if result else ()), *warnings],
    )


def listing_html(columns: Sequence[str], rows: Sequence[Sequence[object]], omitted: int) -> str:
    return _template("listing.html").render(columns=columns, rows=rows, omitted=omitted)


def as_text(result: ResultLike, *, said: str = "", rows: int = ROWS_SHOWN) -> str:
    table = tabulate(result, rows)
    if table.total:
        headings = [column.heading for column in table.columns]
        titles = [[column.title for column in table.columns], [f"{h.owner}, {h.route}" if h else "" for h in headings]]
        *lines, total = _align([*titles, *table.rows, table.total], [h is not None for h in headings])
        rule = "-" * max(map(len, [*lines[:2], total]))
        lines = [*lines[:2], rule, *lines[2:], _remainder(table), rule, total]
    else:
        figures = [
            [capitalise(heading.label), format_figure(result.total[name], heading), f"{heading.owner}, {heading.route}"]
            for name, heading in result.headings.items()
        ]
        lines = _align(figures, [False, True, False])
    caption = "" if said else " · ".join(selection(result))
    notes = [f"Note: {note}" for note in _notes(result, said)]
    return "\n".join(shorten(line, 10_000) for line in [caption, *lines, *notes] if line)


def _around(table: Table, said: str) -> tuple[str, str]:
    """The text before the table and after it. If the text lists the very same rows, the table takes their place."""
    for listed in list(_LIST.finditer(said))[-1:]:
        items = listed[0].splitlines()
        if table.total and not table.omitted and len(items) == len(table.rows):
            pairs = zip(items, table.rows, strict=True)
            if all(row[-1].lstrip("+-") in item for item, row in pairs):
                return said[: listed.start()].strip(), said[listed.end() :].strip()
    return said, ""


def _prose(text: str) -> list[tuple[bool, list[str]]]:
    """Runs of lines, and whether each run is a list."""
    lines = filter(None, map(str.strip, text.splitlines()))
    runs = groupby(lines, lambda line: line.startswith("- "))
    return [(is_list, [line.removeprefix("- ") for line in run]) for is_list, run in runs]


def _notes(result: ResultLike, said: str) -> list[str]:
    notes = dict.fromkeys([*result.notes, *map(str, result.withheld.values())])
    return [note for note in notes if note not in said]


def _remainder(table: Table) -> str:
    if table.omitted:
        return f"… and {table.omitted:,} more of {table.omitted + len(table.rows):,} rows. All are in .df"
    return "" if table.rows else "No rows match."


def _align(rows: list[list[str]], to_the_right: list[bool]) -> list[str]:
    columns = []
    for cells, is_figure in zip(zip(*rows, strict=True), to_the_right, strict=True):
        texts = [cell if is_figure else shorten(cell, _TEXT_CELL) for cell in cells]
        width = max(map(_width, texts))
        padded = ((text, " " * (width - _width(text))) for text in texts)
        columns.append([gap + text if is_figure else text + gap for text, gap in padded])
    return ["   ".join(row).rstrip() for row in zip(*columns, strict=True)]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


@cache
def _template(name: str) -> "Template":
    from jinja2 import Environment, PackageLoader

    environment = Environment(
        loader=PackageLoader("workbench.present"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(
        capitalise=capitalise,
        format_figure=format_figure,
        remainder=_remainder,
        tint=palette.tint,
        colours=palette.STATUSES,
        blanks=(NO_FIGURE, NO_VALUE),
    )
    return environment.get_template(name)
