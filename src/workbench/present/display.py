"""How a result or an answer looks in a cell, as HTML and as plain text."""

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


def show_answer(answer: AnswerLike) -> dict[str, str]:
    """The mime bundle of an answer: its text, then its result less what the text has already said."""
    result, text = answer.result, answer.text
    has_rows = result and result.query.by
    plain = "\n\n".join([text, as_text(result, said=text)]) if result and has_rows else text
    return {"text/html": as_html(result, said=text, status=answer.status), "text/plain": plain}


def as_html(result: ResultLike | None, *, said: str = "", status: str = "", rows: int = ROWS_SHOWN) -> str:
    lines = filter(None, map(str.strip, said.splitlines()))
    prose = [
        (is_list, [line.removeprefix("- ") for line in run])
        for is_list, run in groupby(lines, lambda line: line.startswith("- "))
    ]
    if result is None:
        return _template().render(prose=prose, status=status)
    return _template().render(
        prose=prose,
        status=status,
        result=result,
        caption="" if said else " · ".join(selection(result)),
        table=tabulate(result, rows),
        notes=_notes(result, said),
    )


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


def _notes(result: ResultLike, said: str) -> list[str]:
    notes = dict.fromkeys([*result.notes, *map(str, result.withheld.values())])
    return [note for note in notes if note not in said]


def _remainder(table: Table) -> str:
    if table.omitted:
        return f"… and {table.omitted:,} more of {table.omitted + len(table.rows):,} rows. All are in .df"
    return "" if table.rows else "No rows match."


def _align(rows: list[list[str]], to_the_right: list[bool]) -> list[str]:
    from rich.cells import cell_len

    columns = []
    for cells, is_figure in zip(zip(*rows, strict=True), to_the_right, strict=True):
        texts = [cell if is_figure else shorten(cell, _TEXT_CELL) for cell in cells]
        width = max(map(cell_len, texts))
        padded = ((text, " " * (width - cell_len(text))) for text in texts)
        columns.append([gap + text if is_figure else text + gap for text, gap in padded])
    return ["   ".join(row).rstrip() for row in zip(*columns, strict=True)]


@cache
def _template() -> "Template":
    from jinja2 import Environment, PackageLoader

    environment = Environment(
        loader=PackageLoader("workbench", "present"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    helpers = {"capitalise": capitalise, "format_figure": format_figure, "remainder": _remainder, "tint": palette.tint}
    return environment.get_template(
        "cell.html", globals={**helpers, "colours": palette.STATUSES, "blanks": (NO_FIGURE, NO_VALUE)}
    )
