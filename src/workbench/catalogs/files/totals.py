"""Tells a row that totals other rows, and would double every figure, from a brand that is called Total."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from workbench.catalogs.files.numbers import spelling
from workbench.catalogs.files.parts import Job, Row, rows_named

_WORDS = (
    r"(?:grand |sub[- ]?|sous-)?tota(?:l|ls|le|al|ux|les|lt)|sum|summe|summa|somme|suma|(?:zwischen|gesamt)summe"
    r"|gesamt|gesamtergebnis|insgesamt|overall|razem|итого|всего|合计|总计|合計"
)
_STEM = re.compile("tota|sum|somme|gesamt|overall|razem|итого|всего|计|計")
_BARE_LABEL = re.compile(rf"\W*(?:{_WORDS})(?: g[eé]n[eé]ral)?\W*", re.IGNORECASE)
_LABEL = re.compile(rf"\W*(?:{_WORDS})\b.{{0,40}}|.{{0,60}}\b(?:{_WORDS})\W*", re.IGNORECASE)
_WORDS_ONLY = re.compile(r"\D+")
_PLAIN = re.compile(r"-?[0-9]+(\.[0-9][0-9]?)?")
_CODE_NAME = re.compile(r"(?i:(^|[\W_])(id|key|code|no|year))$|[a-z]I[Dd]$")


@dataclass
class _Suspect:
    number: int
    label: str
    figures: dict[int, float]
    # Whether it has a date or a name besides its label, as a row of data would.
    is_described: bool
    # Whether its label stands where other rows have a date or a number, or it lacks what describes them.
    is_misplaced: bool = False
    has_words: bool = False
    adds_up: bool = False
    all_add_up: bool = False
    # Whether it is about as large as the sum of the rest, as a total that is out of date would be.
    is_large: bool = False
    rows_above: int = 0


def mentions_total(cells: Sequence[str]) -> bool:
    """A rough test that is quick enough for every row."""
    return _STEM.search(" ".join(cells).lower()) is not None and any(map(_LABEL.fullmatch, cells))


def may_be_total(job: Job, names: Sequence[str], cells: Sequence[str]) -> bool:
    return _suspect(job, names, (0, list(cells[: len(names)]))) is not None


def find_totals(
    job: Job, file: str, names: Sequence[str], candidates: Sequence[Row], rows: Callable[[], Iterable[Row]]
) -> tuple[list[int], list[str]]:
    """The numbers of the rows that are totals, and notes on any in doubt. `candidates` ends with the last row."""
    if job.options.total_rows == "keep" or not candidates:
        return [], []
    last = candidates[-1][0]
    found = filter(None, (_suspect(job, names, row) for row in candidates))
    suspects = {each.number: each for each in found if each.label or each.number == last}
    if not suspects:
        return [], []
    if not all(each.is_misplaced for each in suspects.values()):
        _add_up(job, names, suspects, rows())
    groups: dict[str, list[_Suspect]] = defaultdict(list)
    for suspect in suspects.values():
        groups[suspect.label.casefold()].append(suspect)
    totals: list[int] = []
    doubts: list[int] = []
    for label, group in groups.items():
        numbers, is_bare = [each.number for each in group], bool(_BARE_LABEL.fullmatch(label))
        is_told = job.options.total_rows == "skip" and (is_bare or not label)
        if is_told or all(map(_is_total, group)):
            totals += numbers
        elif is_bare and numbers == [last] and group[0].is_large and not group[0].is_described:
            raise job.fault(
                f"{file}, row {last}: this looks like a total, but isn't the sum of the rows above it. "
                f"To leave it out, {job.advice('total_rows: skip')}. If it is data, put `total_rows: keep`."
            )
        elif is_bare or group[0].adds_up:
            doubts += numbers if label or group[0].rows_above > 1 else []
    advice = f"To leave totals out, {job.advice('total_rows: skip')}. `total_rows: keep` ends this note."
    notes = [f"{file}: counted {rows_named(sorted(doubts))} as data, though worded or placed like a total. {advice}"]
    return sorted(totals), notes if doubts else []


def _is_total(suspect: _Suspect) -> bool:
    if suspect.label:
        return suspect.is_misplaced or suspect.adds_up
    # With no label, one figure that is the sum of two others is too likely to be chance.
    return suspect.all_add_up and (suspect.rows_above > 2 or len(suspect.figures) > 1 or suspect.has_words)


def _suspect(job: Job, names: Sequence[str], row: Row) -> _Suspect | None:
    """A row that has a total's label, or nothing but figures."""
    number, cells = row
    figures = _figures(job, names, cells)
    words = [cell for i, cell in enumerate(cells) if cell and i not in figures]
    label = next((cell for cell in words if _LABEL.fullmatch(cell)), "")
    # Any word may stand for the total's date, such as All or one in a language that isn't listed.
    stand_ins = [
        c for name, c in zip(names, cells, strict=False) if "time" in job.uses_of(name) and _WORDS_ONLY.fullmatch(c)
    ]
    is_unlabelled = words == stand_ins and (bool(words) or not all(cells))
    is_among_dates = bool(label and job.uses_of(names[cells.index(label)]) & {"time", "date"})
    suspect = _Suspect(number, label, figures, len(set(words)) > 1, is_among_dates, bool(words))
    return suspect if label or is_unlabelled else None


def _figures(job: Job, names: Sequence[str], cells: Sequence[str]) -> dict[int, float]:
    """The numbers of a row that could be summed, by their places in it."""
    figures = {}
    for i, cell in enumerate(cells):
        uses = job.uses_of(names[i])
        is_code = uses <= {"code", "time", "date"} if uses else _CODE_NAME.search(names[i])
        if not is_code and (figure := _roughly(cell)) is not None:
            figures[i] = figure
    return figures


def _roughly(cell: str) -> float | None:
    if _PLAIN.fullmatch(cell):
        return float(cell)
    return found.roughly if (found := spelling(cell)) else None


def _add_up(job: Job, names: Sequence[str], suspects: dict[int, _Suspect], rows: Iterable[Row]) -> None:
    """Compare each suspect with the sums of the rows since the one before it, and of all the rows above it."""
    run: dict[int, float] = defaultdict(float)
    whole: dict[int, float] = defaultdict(float)
    summed = {i for suspect in suspects.values() for i in suspect.figures}
    count, in_run, usual = 0, 0, [""] * len(names)
    for number, cells in rows:
        if (suspect := suspects.get(number)) is None:
            count, in_run, usual = count + 1, in_run + 1, cells
            for i in summed:
                figure = _roughly(cells[i]) or 0
                run[i] += figure
                whole[i] += figure
            continue
        figures = {i: figure for i, figure in suspect.figures.items() if figure}
        for sums, size in ((run, in_run), (whole, count)):
            matches = [abs(sums[i] - figure) <= max(0.011, 1e-9 * abs(figure)) for i, figure in figures.items()]
            # A total may average some columns. But one row's total repeats all of it.
            is_copy = bool(matches) and all(matches) and not suspect.is_described
            suspect.all_add_up |= is_copy and size > 1
            suspect.adds_up |= any(matches) if size > 1 else is_copy
        suspect.is_large = count > 1 and any(figure >= 0.8 * whole[i] > 0 for i, figure in figures.items())
        suspect.rows_above = count
        if suspect.label and not suspect.is_described:
            at = cells.index(suspect.label)
            lacks = any(usual[i] and not cells[i] for i in range(len(names)) if i not in _figures(job, names, usual))
            suspect.is_misplaced |= usual[at][:4].isdigit() or bool(
                lacks and figures and _BARE_LABEL.fullmatch(suspect.label)
            )
        run.clear()
        in_run = 0
