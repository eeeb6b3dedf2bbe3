"""What a question asks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from workbench.query import Query

Status = Literal["understood", "clarify", "cannot", "refused", "informed"]
# The key in `focus` for a row that is known by its place, as "the second best" is. No dimension has this name.
PLACE = "#"


@dataclass(frozen=True)
class Reading:
    """Only the status "understood" has a query. For the others, `message` is the whole reply.

    "informed" is an answer with no figures: to a question about the registry, a greeting or "I work on ...".
    """

    status: Status
    query: Query | None = None
    # What was asked for beside the query's measures, and that no team publishes.
    unknown_measures: tuple[str, ...] = ()
    message: str = ""
    # Sentences on how the question was read, such as a corrected typo or an applied default.
    notices: tuple[str, ...] = ()
    # Likely replies to a question back.
    choices: tuple[str, ...] = ()
    # The group that was asked about, where the query needs all groups: one value's share.
    focus: Mapping[str, Any] = field(default_factory=dict)
    saved_query: str | None = None
    # The user's defaults from now on, or None if they are unchanged.
    defaults: Mapping[str, list[Any]] | None = None
    # For the next turn's `understand`. It is JSON, and holds nothing that the asker may not see.
    memory: dict[str, Any] = field(default_factory=dict)
    # The words that weren't understood.
    leftover: tuple[str, ...] = ()
    # The registry's measures that the question names, also where it has no query.
    measures: tuple[str, ...] = ()
