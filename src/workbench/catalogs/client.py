"""What the workbench needs of a vendor's client."""

import os
import re
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from workbench.catalogs.cancellation import stoppable
from workbench.catalogs.catalog import Column, Parameters
from workbench.errors import Unavailable
from workbench.registry.connections import FullName, Warehouse

if TYPE_CHECKING:
    import pyarrow as pa

# One question makes several requests. After one has run out of retries, the rest fail at once for this long.
OUTAGE_SECONDS = 2.0
_LONGEST_PAUSE = 1.0


@dataclass(frozen=True)
class Login:
    """Whom a client acts for: the holder of `token`, or else whoever runs this process, if `may_be_own`."""

    token: str | None = field(default=None, repr=False)
    may_be_own: bool = True


class Client(ABC):
    """One asker's way into one warehouse. Any thread may call any method.

    A denial is `Refused`, a statement that can't run is a `DataError`, and any other fault is `Unavailable`.
    The last of these never quotes a statement, so it can be shown to any team.
    """

    def __init__(self, settings: Warehouse, name: str, login: Login, timezone: str) -> None:
        self.dialect = settings.dialect
        # What messages call this warehouse.
        self.name = name
        # Whom the warehouse took the login for, once it has said.
        self.identity: str | None = None
        self._timeout, self._login, self._timezone = settings.timeout, login, timezone
        self._labels = {"application": "workbench", **settings.labels}
        self._outage = (0.0, "")

    @abstractmethod
    def columns(self, place: FullName) -> list[Column]:
        """A table's columns, without reading its rows."""

    @abstractmethod
    def fetch(self, text: str, parameters: Parameters) -> tuple["pa.Table", int]:
        """All of a statement's rows, and the bytes that it was billed for."""

    def estimate(self, text: str, parameters: Parameters) -> int:
        return 0

    def _token(self, variable: str | None) -> str | None:
        """The asker's token, or None for the vendor's own login. It is read each time, so a new one takes effect."""
        if not (self._login.token or self._login.may_be_own):
            raise Unavailable(
                f"{self.name} runs each statement as the user who asks, and this request has no token for it. "
                "Send one, or ask the owner to set `run_as: owner` in its connections.yaml."
            )
        if not (self._login.token or variable):
            return None
        token = (self._login.token or os.environ.get(variable or "", "")).strip()
        if not re.fullmatch(r"[!-~]+", token):
            fix = "Send a valid one" if self._login.token else f"Put yours in the environment variable {variable}"
            raise Unavailable(f"{self.name} needs an access token. {fix}.")
        return token

    def _run(self, start: Callable[[], object], is_running: Callable[[], bool], cancel: Callable[[], object]) -> None:
        """Start a statement and wait for its end. However the wait is cut short, the statement is cancelled."""
        stopped, started, is_over = threading.Event(), time.monotonic(), False
        with stoppable(stopped.set):
            try:
                start()
                while is_running():
                    waited = time.monotonic() - started
                    if waited > self._timeout:
                        raise self._too_slow()
                    if stopped.wait(min(0.02 + waited / 10, _LONGEST_PAUSE)):
                        raise Unavailable("The query was cancelled.")
                is_over = True
            finally:
                if not is_over:
                    cancel()

    def _too_slow(self) -> Unavailable:
        return Unavailable(
            f"{self.name} didn't finish within {self._timeout:g} seconds, so the query was cancelled. "
            "Narrow its dates, or raise `timeout` in connections.yaml."
        )

    def _out_of_reach(self, status: int | None) -> Unavailable:
        """The error for a request that failed with this HTTP status, or with none."""
        if status == 401:
            return Unavailable(f"{self.name} didn't accept the login. It may have expired: renew it, and ask again.")
        if status == 413:
            return Unavailable(
                f"The request is too large for {self.name}. Filter on fewer values, or narrow its dates."
            )
        if status == 429:
            return self._down("has too many requests (HTTP 429). Try again shortly")
        if status and status >= 500:
            return self._down(f"is down or still starting (HTTP {status}). Try again shortly")
        cause = f"it answered HTTP {status}" if status and status >= 300 else "the connection failed or was cut"
        return self._down(f"gave no whole answer: {cause}. Check the network and connections.yaml")

    def _down(self, problem: str) -> Unavailable:
        self._outage = (time.monotonic() + OUTAGE_SECONDS, f"{self.name} {problem}.")
        return Unavailable(self._outage[1])

    def _check_up(self) -> None:
        until, message = self._outage
        if time.monotonic() < until:
            raise Unavailable(message)
