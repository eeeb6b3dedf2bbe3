"""Separates a table's rows from what people put around them, and says what was left out."""

import csv
import glob
import re
import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator

from workbench.catalogs.files.header import Header
from workbench.catalogs.files.parts import Cells, Job, Part, Row, csv_source, rows_named
from workbench.catalogs.files.totals import find_totals, mentions_total

_LONGEST_FOOTER = 50
# What a remark has and a name seldom does.
_PROSE = re.compile(r"^\W|:|\S \S+ \S")


def tidy_rows(
    job: Job, file: str, header: Header, rows: Iterable[Row], notes: list[str], separator: str | None = None
) -> Part:
    """Write the rows below the header as a regular CSV file for DuckDB. A sheet has no `separator`."""
    names = header.names
    left_out: dict[str, list[int]] = defaultdict(list)
    copy = job.scratch / f"{uuid.uuid4().hex}.csv"
    labelled: list[Row] = []
    last: Row | None = None
    with copy.open("w", encoding="utf-8", newline="") as out:
        write = csv.writer(out).writerow
        for last in _without_footer(job, header, _body(job, header, rows, left_out), left_out):
            number, cells = last
            if len(cells) != len(names):
                last = (number, cells := _fitted(job, file, header, last, is_sheet=separator is None))
            if mentions_total(cells):
                labelled.append(last)
            write([number, *cells])

    def again() -> Iterator[Row]:
        with copy.open(encoding="utf-8", newline="") as written:
            yield from ((int(number), cells) for number, *cells in csv.reader(written))

    totals, doubts = find_totals(job, file, names, [*labelled, *filter(None, [last])], again)
    left_out["totals of other rows"] += totals
    columns = [Cells(name, f"c{i}") for i, name in enumerate(names)]
    source = csv_source(glob.escape(str(copy)), ["number", *(column.sql for column in columns)], ",", 0, r"\r\n")
    if totals:
        source += f" WHERE number::BIGINT NOT IN (SELECT unnest({totals}))"
    said = [f"{file}: left out {rows_named(found)}, as {why}." for why, found in left_out.items() if found]
    return Part(file, source, columns, [*notes, *header.notes(job, file), *said, *doubts], separator)


def _body(job: Job, header: Header, rows: Iterable[Row], left_out: dict[str, list[int]]) -> Iterator[Row]:
    skipped, width = set(job.options.skip_rows), len(header.names)
    headings = header.cells[:width]
    for number, cells in rows:
        if number <= header.number or not any(cells):
            continue
        if number in skipped:
            left_out["`skip_rows` says"].append(number)
        elif width > 1 and cells[1:width] == headings[1:] and cells[0].lstrip("\ufeff") == headings[0]:
            left_out["repeats of the header"].append(number)
        elif len(cells) < width and cells[0].startswith("# "):
            left_out["comments"].append(number)
        else:
            yield number, cells


def _without_footer(job: Job, header: Header, rows: Iterable[Row], left_out: dict[str, list[int]]) -> Iterator[Row]:
    """Leave out remarks below the table: lone words in a last row that is short, set apart or in place of a date."""
    names = header.names
    at = next(i for i, cell in enumerate(header.cells) if cell)
    takes_no_words = bool(job.uses_of(names[at]) & {"time", "date", "number"})
    held: list[Row] = []
    previous = header.number
    for number, cells in rows:
        is_remark = len(names) > at + 1 and not any(cells[at + 1 :]) and not "".join(cells)[0].isdigit()
        if is_remark and not (held or takes_no_words):
            is_short = len(cells) < len(names) and not job.options.short_rows
            is_remark = (is_short or number > previous + 1) and bool(_PROSE.search("".join(cells)))
        if is_remark and len(held) < _LONGEST_FOOTER:
            held.append((number, cells))
        else:
            yield from held
            held.clear()
            yield number, cells
        previous = number
    left_out["remarks below the table"] += [number for number, _ in held]


def _fitted(job: Job, file: str, header: Header, row: Row, *, is_sheet: bool) -> list[str]:
    """A row at the header's width. In a text file, a lost or extra separator puts cells under the wrong names."""
    (number, cells), width = row, len(header.names)
    is_long = len(cells) > len(header.cells) and any(cells[width:])
    is_short = len(cells) < width and not job.options.short_rows and not mentions_total(cells)
    if (is_long or is_short) and not is_sheet:
        fix = (
            f"If only its last cells are empty, {job.advice('short_rows: pad')}. Otherwise correct the row"
            if is_short
            else "Put quotation marks around a value that holds the separator"
        )
        raise job.fault(
            f"{file}, row {number}: there are {len(cells)} cells, and the header in row {header.number} has {width}. "
            f"{fix}, or leave it out with `skip_rows: [{number}]`. If that isn't the header, set `header_row`."
        )
    return [*cells, *[""] * width][:width]
