"""What a question asks."""

from dataclasses import dataclass
from typing import Literal

from workbench.query import Query


@dataclass(frozen=True)
class Reading:
    """Only the status "understood" has a query. For the others, `message` is the whole reply."""

    status: Literal["understood", "clarify", "cannot"]
    query: Query | None = None
    unknown_measures: tuple[str, ...] = ()
    message: str = ""
