"""Stacks the parts of a table by column name, gives each column its type, and stores the result."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import duckdb
from sqlglot import exp

from workbench.catalogs.catalog import Column, Kind
from workbench.catalogs.files.columns import NEEDS_A_TYPE, NEEDS_DATES, read_column
from workbench.catalogs.files.numbers import marks_shown
from workbench.catalogs.files.parts import STORED, TEXT, Cells, Job, Part, literal
from workbench.catalogs.files.values import Reading, Values
from workbench.registry.expressions import column_key

_SAMPLE_ROWS = 20_000
_KINDS: dict[str, Kind] = {
    TEXT: "text",
    "BIGINT": "integer",
    "DOUBLE": "number",
    "DECIMAL": "number",
    "BOOLEAN": "boolean",
    "DATE": "date",
    "TIMESTAMP": "timestamp",
    "TIMESTAMP WITH TIME ZONE": "timestamptz",
}


@dataclass
class _Stack:
    """One column of the table: its cells in each part that has it."""

    name: str
    cell: str
    in_part: dict[int, Cells] = field(default_factory=dict)
    problem: str | None = None


def create_table(job: Job, parts: Sequence[Part]) -> tuple[list[Column], list[str]]:
    stacks = _stack(job, parts)
    stored = {stack.cell: _stored_kind(job, stack) for stack in stacks}
    selects = []
    for index, part in enumerate(parts):
        cells = (f"{_sql(s.in_part.get(index), as_text=not stored[s.cell])} AS {s.cell}" for s in stacks)
        selects.append(f"SELECT {literal(part.file)} AS file, {', '.join(cells)} FROM {part.source}")
    job.connection.execute(f"CREATE OR REPLACE TEMP VIEW cells AS {' UNION ALL '.join(selects)}")
    known = {cell: Reading(cell, kind) for cell, kind in stored.items() if kind}
    separators = {part.separator for part in parts}
    readings = _store(job, stacks, known, separators.pop() if len(separators) == 1 else None)
    job.connection.execute("DROP VIEW cells; DROP TABLE IF EXISTS sample")
    columns = [Column(s.name, readings[s.cell].kind, s.problem or readings[s.cell].problem) for s in stacks]
    return columns, list(dict.fromkeys(reading.note for reading in readings.values() if reading.note))


def _store(job: Job, stacks: Sequence[_Stack], known: dict[str, Reading], separator: str | None) -> dict[str, Reading]:
    """Store the table in one pass if its first rows are plain and the rest bear them out, and else look at all."""
    written = [stack for stack in stacks if stack.cell not in known]

    def read(columns: Sequence[Values], marks: set[str]) -> dict[str, Reading]:
        marks = marks.union(*map(marks_shown, columns))
        return {values.cell: read_column(values, marks, separator) for values in columns}

    def create(readings: dict[str, Reading], rows: str) -> dict[str, Reading]:
        readings = known | readings
        named = (f"{readings[s.cell].sql} AS {exp.to_identifier(s.name, quoted=True).sql('duckdb')}" for s in stacks)
        job.connection.execute(f"CREATE TABLE data AS SELECT {', '.join(named)} FROM {rows}")
        return readings

    if not written:
        return create({}, "cells")
    [(count,)] = job.connection.execute(
        f"CREATE OR REPLACE TEMP TABLE sample AS FROM cells LIMIT {_SAMPLE_ROWS}"
    ).fetchall()
    samples = [Values(job, stack.name, stack.cell, "sample") for stack in written]
    guesses = read(samples, set())
    if count < _SAMPLE_ROWS:
        return create(guesses, "sample")
    marks = set[str]().union(*map(marks_shown, samples))
    whole = [Values(job, stack.name, stack.cell, "cells") for stack in written]
    readings = guesses | read([values for values in whole if not guesses[values.cell].checked], marks)
    hoped = {cell: replace(guess, sql=guess.checked) for cell, guess in guesses.items() if guess.checked}
    try:
        return create(readings | hoped, "cells")
    except (duckdb.InvalidInputException, duckdb.ConversionException) as error:
        if isinstance(error, duckdb.InvalidInputException) and "unplain" not in str(error).partition("\n")[0]:
            raise
    typed = [values for values in whole if values.cell in hoped and hoped[values.cell].kind != "text"]
    return create(readings | read(typed, marks), "cells")


def _stack(job: Job, parts: Sequence[Part]) -> list[_Stack]:
    stacks: dict[str, _Stack] = {}

    def stack(name: str) -> _Stack:
        return stacks.setdefault(column_key(name), _Stack(name, f"cell_{len(stacks)}"))

    for index, part in enumerate(parts):
        counts = Counter(column_key(cells.name) for cells in part.columns)
        for cells in part.columns:
            name = cells.name
            if counts[column_key(name)] > 1:
                if job.uses_of(name) and not stack(name).problem:
                    stack(name).problem = (
                        f"{part.file} has {counts[column_key(name)]} columns named {name}. "
                        f"Rename one, or write {name}_1 or {name}_2 in the registry."
                    )
                numbered = (f"{cells.name}_{n}" for n in range(1, len(part.columns) + 2))
                name = next(n for n in numbered if column_key(n) not in counts and index not in stack(n).in_part)
            stack(name).in_part[index] = cells
    optional = set(map(column_key, job.options.optional_columns))
    for key, each in stacks.items():
        lacking = next((part.file for index, part in enumerate(parts) if index not in each.in_part), None)
        if lacking and key in job.uses and key not in optional and not each.problem:
            each.problem = (
                f"{lacking} has no column {each.name}, which the table's other files have. Add or rename it, "
                f"or to leave it empty there, {job.advice(f'optional_columns: [{each.name}]')}."
            )
    return list(stacks.values())


def _stored_kind(job: Job, stack: _Stack) -> Kind | None:
    """The kind of a column whose files store it in a type that suits its use. Any other is read as text."""
    if not all(cells.is_typed for cells in stack.in_part.values()):
        return None
    uses = job.uses_of(stack.name)
    kinds = {_kind(cells) for cells in stack.in_part.values()}
    kinds = {"number"} if kinds == {"number", "integer"} else {"timestamp"} if kinds == {"date", "timestamp"} else kinds
    if len(kinds) != 1:
        return None
    kind = kinds.pop()
    is_unsuited = uses & NEEDS_A_TYPE if kind == "text" else uses & NEEDS_DATES and kind in ("integer", "number")
    return None if is_unsuited or (kind == "text" and "ordered" in uses and "code" not in uses) else kind


def _kind(cells: Cells) -> Kind:
    return "other" if cells.type.endswith("]") else _KINDS.get(cells.type.partition("(")[0], "other")


def _sql(cells: Cells | None, *, as_text: bool) -> str:
    if cells is None:
        return f"NULL::{TEXT}" if as_text else "NULL"
    if not as_text or cells.type == TEXT:
        return cells.sql
    return f"{literal(STORED if _kind(cells) == 'number' else '')} || ({cells.sql})::{TEXT}"
