"""What a column's text looks like, and the outcome of reading it."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from workbench.catalogs.catalog import Kind
from workbench.catalogs.files.parts import STORED, Job, listed, literal
from workbench.registry.expressions import column_key
from workbench.registry.file_options import setting

# Numbers and dates come in far fewer shapes, so a column with more is text.
_MOST_SHAPES = 2000


@dataclass(frozen=True)
class Reading:
    """The SQL that gives a column its type."""

    sql: str
    kind: Kind
    problem: str | None = None
    note: str | None = None
    # SQL that gives the same for plainly written values and fails on others, so that a sample is evidence enough.
    checked: str | None = None


@dataclass(frozen=True)
class Example:
    """One value that stands for all those that differ from it only in their digits."""

    value: str
    file: str
    count: int


class Unreadable(Exception):
    """The values aren't all of one type, or can be read in two ways. `share` of them do look like that type."""

    def __init__(self, problem: str, share: float = 1) -> None:
        super().__init__(problem)
        self.share = share


class Values:
    """The text column `cell` of `rows`."""

    def __init__(self, job: Job, name: str, cell: str, rows: str) -> None:
        self.job, self.name, self.cell, self._rows = job, name, cell, rows
        self.uses: Set[str] = job.uses_of(name)
        self._empty = ["", *(word.strip() for word in setting(job.options.null_values, name) or ())]

    def tidy(self, cell: str | None = None, *, as_text: bool = False) -> str:
        """SQL for the values without padding, and with NULL for the words that mean nothing.

        The table's `null_values` don't apply to text, where NA may be a region. A column's own do.
        """
        is_own = column_key(self.name) in self.job.options.null_values
        cell = cell or self.cell
        cleaned = f"trim(nfc_normalize(replace({cell}, chr(160), ' ')), ' ' || chr(9) || chr(13) || chr(10))"
        if as_text:
            cleaned = f"ltrim({cleaned}, {literal(STORED)})"
        # Most values are ASCII with no padding, which is far quicker to see than to ensure.
        is_tidy = f"{cell} >= '!' AND NOT ends_with({cell}, ' ') AND strlen({cell}) = length({cell})"
        text = f"CASE WHEN {is_tidy} THEN {cell} ELSE nullif({cleaned}, '') END"
        if self._empty[1:] and (is_own or not as_text):
            return f"CASE WHEN NOT list_contains({listed(self._empty)}, {text}) THEN {text} END"
        return text

    def as_text(self, problem: str | None = None) -> Reading:
        sql = self.tidy(as_text=True)
        return Reading(sql, "text", problem, checked=sql)

    def plain(self, pattern: str, kind: str) -> str:
        """SQL that casts the values, and fails on any that doesn't match."""
        cell = self.cell
        return (
            f"CASE WHEN regexp_full_match({cell}, {literal(pattern)}) THEN {cell}::{kind} "
            f"WHEN {cell} IS NOT NULL AND NOT list_contains({listed(self._empty)}, {cell}) THEN error('unplain') END"
        )

    @cached_property
    def examples(self) -> Sequence[Example]:
        """The commonest first. A zero at the start of a number and an exponent count as part of the shape."""
        shape = (
            r"regexp_replace(v, '[0-9]', '9', 'g'), regexp_matches(v, '^\D*0'), regexp_matches(v, '\.0+$'), "
            r"regexp_extract(v, '\d[eE]([-+]?\d+)$', 1)"
        )
        found = self.job.connection.execute(
            f"SELECT min(v), arg_min(file, v), sum(n) FROM ({self._distinct}) GROUP BY {shape} "
            f"ORDER BY 3 DESC, 1 LIMIT {_MOST_SHAPES + 1}"
        ).fetchall()
        examples = [Example(*row) for row in found]
        return examples if len(found) <= _MOST_SHAPES else [*examples, Example("…", examples[0].file, 1)]

    def first(self, *conditions: str) -> list[Example | None]:
        """For each condition on the tidy value `v`, a value that meets it."""
        picks = ", ".join(f"min([v, file]) FILTER (WHERE {condition})" for condition in conditions)
        [row] = self.job.connection.execute(f"SELECT {picks} FROM ({self._distinct})").fetchall()
        return [found and Example(found[0], found[1], 1) for found in row]

    def stay_apart(self, sql: str) -> bool:
        """Whether values that differ as text also differ as `sql` reads them, unlike 1.1 and 1.10."""
        same = f"SELECT count(DISTINCT {self.tidy()}) = count(DISTINCT {sql}) FROM {self._rows}"
        return bool(self.job.connection.execute(same).fetchall()[0][0])

    def share(self, examples: Sequence[Example]) -> float:
        return sum(each.count for each in examples) / sum(each.count for each in self.examples)

    def holds(self, example: Example) -> str:
        """The start of a message about one value."""
        return f"In {example.file}, the column {self.name} holds {shown(example)}"

    def not_one(self, example: Example, kind: str, share: float = 1, otherwise: str = "") -> Unreadable:
        quoted = example.value[:60].replace("'", "''")
        key = f"null_values: ['{quoted}']"
        return Unreadable(
            f"{self.holds(example)}, which isn't {kind}. Correct it, or if it means that there is no value, "
            f"{self.job.advice(key)}.{otherwise}",
            share,
        )

    @property
    def _distinct(self) -> str:
        counted = f"SELECT {self.cell} AS cell, min(file) AS file, count(*) AS n FROM {self._rows} GROUP BY 1"
        return f"FROM (SELECT {self.tidy('cell')} AS v, file, n FROM ({counted})) WHERE v IS NOT NULL"


def shown(example: Example) -> str:
    return f'"{example.value.removeprefix(STORED)[:60]}"'
