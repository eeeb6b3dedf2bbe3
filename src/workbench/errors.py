"""The errors that users can expect. Each message names the cause and the fix."""

from collections.abc import Iterable


class WorkbenchError(Exception):
    """Any expected failure. `measures` are the only ones that it affects, where that is known."""

    measures: tuple[str, ...] = ()

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which would only bury the message.
        return [f"{type(self).__name__}: {self}"]


class RegistryError(WorkbenchError):
    """A mistake in one of the project's YAML files."""


class QueryError(WorkbenchError):
    """A query that has no meaning on this project, or is past a limit."""


class AccessDenied(WorkbenchError):
    """The asker may not have these figures."""


class DataError(WorkbenchError):
    """A table that can't be used as it is. `columns` are those whose names or values the message quotes."""

    def __init__(self, message: str, table: str = "", columns: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.table = table
        self.columns = tuple(columns)


class Unavailable(WorkbenchError):
    """A warehouse, a model or an owner's agent gave no answer."""


def nearest(word: str, choices: Iterable[str], count: int = 3) -> list[str]:
    """The choices that `word` most likely meant, best first."""
    from rapidfuzz import fuzz, process, utils

    found = process.extract(
        word[:200], sorted(choices), scorer=fuzz.WRatio, processor=utils.default_process, limit=count, score_cutoff=65
    )
    return [choice for choice, score, _ in found if score >= found[0][1] - 5]


def unknown(kind: str, word: object, choices: Iterable[str]) -> str:
    """Say that there is no such name, and give the nearest valid ones."""
    names = sorted(choices)
    problem = f"Unknown {kind} {str(word)[:200]!r}."
    if close := nearest(str(word), names):
        return f"{problem} Did you mean {' or '.join(map(repr, close))}?"
    if not names:
        return problem
    return f"{problem} Choose from: {', '.join(names[:12])}{' and others' if len(names) > 12 else ''}."
