"""Reads a sheet of an xlsx file as rows of text."""

import contextlib
import itertools
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries
from openpyxl.utils.exceptions import InvalidFileException

from workbench.catalogs.files.header import HEAD_ROWS, Header, find_header
from workbench.catalogs.files.parts import STORED, Job, Part, Row
from workbench.catalogs.files.rows import tidy_rows
from workbench.errors import DataError, unknown

_UNPACKED_BYTES = 2_000_000_000
_DAMAGED = (zipfile.BadZipFile, zlib.error, InvalidFileException, LookupError, ValueError, SyntaxError, EOFError)
_MERGE = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
# A formula with no stored result, as in a file that a program wrote and no spreadsheet has opened.
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f\b[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


def read_workbook(job: Job, path: Path) -> Part:
    with _opened(job, path) as book:
        sheet, header = _choose(job, path, book)
        file = f"{path.name} (sheet {sheet.title})" if len(book.worksheets) > 1 else path.name
        return tidy_rows(job, file, header, _rows(sheet), [])


def sheets_with_tables(job: Job, path: Path) -> list[str]:
    with _opened(job, path) as book:
        return [sheet.title for sheet, _ in _tables(job, book)]


@contextlib.contextmanager
def _opened(job: Job, path: Path) -> Iterator[Any]:
    try:
        with path.open("rb") as file, warnings.catch_warnings():
            # openpyxl warns of styles and extensions that it would lose on saving.
            warnings.filterwarnings("ignore", module="openpyxl")
            if sum(item.file_size for item in zipfile.ZipFile(file).infolist()) > _UNPACKED_BYTES:
                raise DataError(f"{path.name} unpacks to over {_UNPACKED_BYTES:,} bytes. Save it as CSV.", job.table)
            with contextlib.closing(openpyxl.load_workbook(file, read_only=True, data_only=True)) as book:
                yield book
    except _DAMAGED:
        raise job.fault(f"{path.name} is damaged, or isn't an xlsx file. Save it again as .xlsx or CSV.") from None


def _choose(job: Job, path: Path, book: Any) -> tuple[Any, Header]:
    titles = {sheet.title.strip().casefold(): sheet for sheet in book.worksheets}
    if (wanted := job.options.sheet) is not None:
        if (sheet := titles.get(wanted.strip().casefold())) is None:
            raise job.fault(f"In {path.name}: {unknown('sheet', wanted, book.sheetnames)}")
        found = [(sheet, header)] if (header := _header(job, sheet)) else []
    else:
        found = _tables(job, book)
    if not found:
        raise job.fault(f"{path.name} has no table. It needs a row that names its columns.")
    if len(found) > 1:
        names = ", ".join(repr(sheet.title) for sheet, _ in found)
        raise job.fault(
            f"{path.name} has tables on the sheets {names}. To choose, {job.advice(f'sheet: {found[0][0].title}')}."
        )
    return found[0]


def _tables(job: Job, book: Any) -> list[tuple[Any, Header]]:
    """The visible sheets that look most like the table."""
    visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    found = [(sheet, header) for sheet in visible if (header := _header(job, sheet))]
    scores = [(header.known, sum(map(bool, header.cells)) > 1) for _, header in found]
    return [each for each, score in zip(found, scores, strict=True) if score == max(scores)]


def _header(job: Job, sheet: Any) -> Header | None:
    return find_header(job, list(itertools.islice(_cells(sheet), HEAD_ROWS + (job.options.header_row or 0))))


def _cells(sheet: Any) -> Iterator[Row]:
    # Some programs state a wrong size for the sheet, past which openpyxl wouldn't read.
    sheet.reset_dimensions()
    yield from enumerate(([_text(cell) for cell in row] for row in sheet.iter_rows()), 1)


def _rows(sheet: Any) -> Iterator[Row]:
    """A sheet's rows, with each label that is merged over several rows repeated in them."""
    # A sheet that is opened for streaming tells of neither merged cells nor formulas.
    with sheet._get_source() as source:
        xml = source.read()
    merges: dict[int, list[tuple[int, int]]] = {}
    for area in _MERGE.findall(xml):
        column, top, _, bottom = (bound or 0 for bound in range_boundaries(area.decode()))
        merges.setdefault(top, []).append((column - 1, bottom))
    uncalculated: dict[int, list[int]] = {}
    for place in _UNCALCULATED.findall(xml):
        column, row, *_ = (bound or 0 for bound in range_boundaries(place.decode()))
        uncalculated.setdefault(row, []).append(column - 1)
    del xml
    carried: dict[int, tuple[str, int]] = {}
    width = 0
    for number, cells in _cells(sheet):
        width = max(width, len(cells))
        cells += [""] * (width - len(cells))
        for column in uncalculated.get(number, ()):
            cells[column] = "a formula that was never calculated"
        carried = {column: held for column, held in carried.items() if held[1] >= number}
        for column, (label, _) in carried.items():
            cells[column] = label
        for column, bottom in merges.get(number, ()):
            # A figure that spans rows counts once.
            if column < width and not re.fullmatch(rf"{STORED}.*|-?\d+", cells[column]):
                carried[column] = (cells[column], bottom)
        yield number, cells


def _text(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return (value or "").strip()
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    # A spreadsheet keeps 15 digits. Any more are the noise of binary fractions.
    text = str(value) if isinstance(value, int) else format(Decimal(f"{value:.15g}"), "f")
    if "." in text:
        return STORED + text
    return text.zfill(len(cell.number_format)) if set(cell.number_format) == {"0"} else text
