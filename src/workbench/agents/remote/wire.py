"""What a workbench and an owner's agent say to each other.

Each message is typed JSON in one text part. A2A's data parts hold only floats, which would round large figures.
"""

import ipaddress
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter

from workbench.errors import AccessDenied, DataError, QueryError, Unavailable, WorkbenchError
from workbench.query.approval import ApprovalNeeded
from workbench.query.owner import Listing, Request, Series
from workbench.query.query import Filter

MEDIA_TYPE = "application/vnd.federated-workbench.v1+json"
# A header, because messages are kept in the task store.
WAREHOUSE_TOKEN = "X-Warehouse-Token"
T = TypeVar("T")


@dataclass(frozen=True)
class Call:
    """It names no user and no team, since only the credential can."""

    wants: Literal["terms", "values", "estimate", "figures"]
    request: Request | None = None
    dimension: str = ""
    among: Sequence[str] | None = None
    approved_by: str | None = None
    # How long the caller will wait, after which the owner stops its statements.
    seconds: float | None = None


@dataclass(frozen=True)
class Terms:
    """The owner's own rules for this asker, whatever the asker's copy of the registry says."""

    owner: str
    user: str
    team: str
    calendar: dict[str, Any]
    row_filters: tuple[Filter, ...]
    to_approve: tuple[str, ...]
    # False if the owner's statements run on a warehouse, which bills for them.
    is_free: bool
    # True if they run with the asker's own warehouse token.
    runs_as_asker: bool


@dataclass(frozen=True)
class Ran:
    identity: str
    time: datetime
    seconds: float


@dataclass(frozen=True)
class Figures:
    series: dict[str, Series]
    ran: tuple[Ran, ...]
    notes: tuple[str, ...]
    fingerprints: dict[str, dict[str, str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Failure:
    kind: str
    message: str

    @classmethod
    def of(cls, error: WorkbenchError) -> "Failure":
        kind = next((name for name, kind in _KINDS.items() if isinstance(error, kind)), "unavailable")
        return cls(kind, error.reason if isinstance(error, ApprovalNeeded) else str(error))

    def error(self) -> WorkbenchError:
        return _KINDS.get(self.kind, Unavailable)(self.message)


_KINDS: dict[str, type[WorkbenchError]] = {
    "approval": ApprovalNeeded,
    "refused": AccessDenied,
    "query": QueryError,
    "data": DataError,
}
_ADAPTERS: dict[type, TypeAdapter[Any]] = {
    shape: TypeAdapter(shape) for shape in (Call, Terms, Listing, int, Figures, Failure)
}


def read(loaded: Any, shape: type[T]) -> T:
    """Raises ValueError if what `typed_json` loaded isn't of that shape. An unknown key could be a filter."""
    found: T = _ADAPTERS[shape].validate_python(loaded, extra="forbid")
    return found


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
