"""The check of every number."""

from typing import Any

from workbench.language.checking.verdict import Failure, Verdict
from workbench.language.writing import write

__all__ = ["Failure", "Verdict", "verify"]


def verify(text: str, result: Any) -> Verdict:
    """For now, only the sentences that `write` gives pass."""
    own = write(getattr(result, "result", result))
    lines = [line for line in text.splitlines() if any(map(str.isdigit, line)) and line not in own]
    return Verdict(tuple(Failure(line, "isn't in the result.", line) for line in lines))
