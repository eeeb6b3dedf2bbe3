"""Reads CSV and its kin. DuckDB reads a large, regular file by itself; any other is first tidied row by row."""

import codecs
import csv
import glob
import gzip
import io
import itertools
import re
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from charset_normalizer import from_bytes

from workbench.catalogs.files.header import HEAD_ROWS, Header, find_header
from workbench.catalogs.files.parts import STORED, Cells, Job, Part, Row, csv_source, literal
from workbench.catalogs.files.rows import tidy_rows
from workbench.catalogs.files.totals import may_be_total

_SEPARATORS = ",;\t|"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_LARGE_BYTES = 1 << 20
_HEAD_BYTES = 1 << 18
# The line with which Excel is told the separator.
_HINT = re.compile(r'\A"?sep=(.)"?(?=[\r\n])')


def read_delimited(job: Job, path: Path, *, trusting: bool) -> Part:
    is_packed = path.suffix.lower() == ".gz"
    try:
        if trusting and not is_packed and path.stat().st_size > _LARGE_BYTES and (part := _as_it_is(job, path)):
            return part
        text, encoding = _decode(job, path, gzip.decompress(path.read_bytes()) if is_packed else path.read_bytes())
    except (EOFError, zlib.error):
        raise job.fault(f"{path.name} is cut short or damaged. Save it again.") from None
    separator, header = _layout(job, path, text[:_HEAD_BYTES])
    notes = []
    if encoding == "cp1252" and not job.options.encoding:
        notes = [f"{path.name} was read as Windows-1252. If names look wrong, {job.advice('encoding')}."]
    return tidy_rows(job, path.name, header, _rows(job, path, text, separator), notes, separator)


def _decode(job: Job, path: Path, data: bytes) -> tuple[str, str]:
    encodings = [codecs.lookup(job.options.encoding).name.removesuffix("-sig")] if job.options.encoding else _ENCODINGS
    matches = from_bytes(data, cp_isolation=encodings, threshold=100, preemptive_behaviour=False)
    # The library ranks by how tidy the text looks, and would take a short UTF-8 file for Windows-1252.
    found = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if found is None:
        raise job.fault(
            f"{path.name} isn't text in {job.options.encoding or 'UTF-8, UTF-16 or Windows-1252'}. "
            f"Save it as UTF-8, or {job.advice('encoding: NAME')}."
        )
    return str(found).removeprefix("\ufeff").replace("\0", "").replace(STORED, ""), found.encoding


def _layout(job: Job, path: Path, head: str) -> tuple[str, Header]:
    """The separator under which the header is best known and most rows are as wide as it."""
    hint = _HINT.match(head)
    best: tuple[tuple[float, ...], str, Header] | None = None
    for separator in job.options.separator or (hint[1] if hint else _SEPARATORS):
        rows = list(itertools.islice(_split(head, separator, strict=False), HEAD_ROWS + (job.options.header_row or 0)))
        if header := find_header(job, rows):
            width = len(header.cells)
            fits = [len(cells) == width for number, cells in rows if number >= header.number and any(cells)]
            score = (header.known, width > 1, sum(fits) / len(fits), width)
            best = (score, separator, header) if best is None or score > best[0] else best
    if best is None:
        where = f" in row {job.options.header_row}" if job.options.header_row else ""
        raise job.fault(f"{path.name} has nothing{where}. It needs a row that names its columns.")
    return best[1:]


def _split(text: str, separator: str, *, strict: bool) -> Iterator[Row]:
    """With `strict`, a row of several lines must be quoted properly, as a stray quotation mark would swallow rows."""
    csv.field_size_limit(max(csv.field_size_limit(), _LARGE_BYTES))
    text = _HINT.sub("", text)
    read = partial(csv.reader, delimiter=separator, skipinitialspace=separator != " ")
    lines = io.StringIO(text, newline="")
    reader, start, line = read(lines), 0, 0
    for number, cells in enumerate(reader, 1):
        if strict and reader.line_num > line + 1:
            next(read(io.StringIO(text[start : lines.tell()], newline=""), strict=True))
        start, line = lines.tell(), reader.line_num
        yield number, [cell.strip() for cell in cells]


def _rows(job: Job, path: Path, text: str, separator: str) -> Iterator[Row]:
    number = 0
    try:
        for number, cells in _split(text, separator, strict=True):
            yield number, cells
    except csv.Error as error:
        raise job.fault(
            f"{path.name}, row {number + 1}: the rows from here on can't be told apart ({error}). "
            "Look for a stray quotation mark, and save the file again."
        ) from None


def _as_it_is(job: Job, path: Path) -> Part | None:
    """The file as DuckDB reads it, unless its start or end shows that it needs tidying.

    DuckDB refuses a row of another width, and bytes that aren't UTF-8.
    """
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES).decode("utf-8-sig", "replace")
        file.seek(-_HEAD_BYTES, io.SEEK_END)
        tail = file.read().decode("utf-8", "replace")
    if job.options.encoding or job.options.skip_rows or job.options.total_rows == "skip" or "\0" in head:
        return None
    separator, header = _layout(job, path, head)
    names = header.names
    last = [cells for _, cells in _split("\n".join(tail.splitlines()[-50:]), separator, strict=False) if any(cells)]
    ends_oddly = not last or (len(names) > 1 and not any(last[-1][1:])) or may_be_total(job, names, last[-1])
    if ends_oddly or any("\n" in cell for cell in header.cells) or "\ufffd" in head[:-1]:
        return None
    cells = [f"c{i}" for i in range(len(header.cells))]
    is_header = " AND ".join(f"c{i} = {literal(cell)}" for i, cell in enumerate(header.cells) if cell)
    source = (
        f"{csv_source(glob.escape(str(path)), cells, separator, header.number)} WHERE CASE "
        f"WHEN {is_header} THEN error('a second header') "
        "WHEN c0 >= 'A' AND ends_with(lower(c0), 'total') THEN error('perhaps a total') WHEN c0 > '!' THEN true "
        f"ELSE trim(concat({', '.join(cells)})) <> '' END"
    )
    columns = [Cells(name, cell) for name, cell in zip(names, cells, strict=False)]
    return Part(path.name, source, columns, header.notes(job, path.name), separator)
