"""Finds the row that names a file's columns."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from workbench.catalogs.files.parts import Job, Row, rows_named
from workbench.registry.expressions import column_key

HEAD_ROWS = 200
_YEAR = re.compile(r"(19|20)\d\d")
_WORD = re.compile(r"[^\W\d_]")


@dataclass(frozen=True)
class Header:
    number: int
    cells: list[str]
    # How many of the columns that the registry uses it names.
    known: int
    # The numbers of the rows above it that aren't blank.
    above: list[int]

    @cached_property
    def names(self) -> list[str]:
        """The columns' names, up to the last that has one."""
        width = max(i for i, cell in enumerate(self.cells, 1) if cell)
        tidy = (" ".join(unicodedata.normalize("NFC", cell).split()) for cell in self.cells[:width])
        return [name or f"column_{i}" for i, name in enumerate(tidy, 1)]

    def notes(self, job: Job, file: str) -> list[str]:
        notes = [f"{file}: left out {rows_named(self.above)}, above the header."] if self.above else []
        if not (self.known or _wordy(self.cells)):
            notes.append(f"{file}: took row {self.number} for the header, though it looks like data.")
        return [] if job.options.header_row else notes


def find_header(job: Job, head: Sequence[Row]) -> Header | None:
    """The row among a file's first that names most of the registry's columns, or else the first full row of words."""
    rows = [(number, cells) for number, cells in head if any(cells)]
    candidates = [row for row in rows if job.options.header_row in (None, row[0])]
    if not candidates:
        return None
    known = {number: len(job.uses.keys() & map(column_key, cells)) for number, cells in candidates}
    most = max(known.values())
    if most:
        number, cells = max(candidates, key=lambda row: (known[row[0]], len(row[1]) > 1, _wordy(row[1]) > 1))
    else:
        number, cells = _first_full(candidates)
    return Header(number, cells, most, [other for other, _ in rows if other < number])


def _first_full(rows: Sequence[Row]) -> Row:
    counts = Counter(sum(map(bool, cells)) for _, cells in rows)
    usual = max(counts, key=lambda count: (count > 1, counts[count], count))
    best = rows[0]
    for row in rows:
        cells = row[1]
        if _wordy(cells) > _wordy(best[1]):
            best = row
        # A frame that was saved with its index has no name for its first column.
        if sum(map(bool, cells)) + (bool(_wordy(cells) > 1) and not cells[0]) >= usual:
            break
    return best


def _wordy(cells: Sequence[str]) -> int:
    """How many cells are filled, if all of those could be names."""
    filled = [cell for cell in cells if cell]
    return len(filled) if all(_WORD.search(cell) or _YEAR.fullmatch(cell) for cell in filled) else 0
