"""Lets one thread stop the statements that others are running for it."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar

from workbench.errors import Unavailable

T = TypeVar("T")
_POOL = ThreadPoolExecutor(64, thread_name_prefix="workbench")
_current: ContextVar[tuple["Cancellation", ...]] = ContextVar("cancellations", default=())


class Cancellation:
    """Stops the statements started inside its `with` block, in any thread that was given a copy of the context.

    Leaving the block by an exception, such as an interrupt, cancels.
    """

    def __init__(self) -> None:
        self.cancelled = threading.Event()
        self.stops: list[Callable[[], object]] = []

    def __enter__(self) -> "Cancellation":
        self._token = _current.set((*_current.get(), self))
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        _current.reset(self._token)
        if kind:
            self.cancel()

    def cancel(self) -> None:
        self.cancelled.set()
        for stop in list(self.stops):
            stop()


def in_background(work: Callable[..., T], *arguments: Any) -> Future[T]:
    """Start work on another thread, under the caller's cancellations."""
    return _POOL.submit(copy_context().run, work, *arguments)


@contextmanager
def stoppable(stop: Callable[[], object]) -> Iterator[None]:
    """Have `stop` called, from another thread, if the work in this block is cancelled."""
    scopes = _current.get()
    for scope in scopes:
        scope.stops.append(stop)
    try:
        if any(scope.cancelled.is_set() for scope in scopes):
            raise Unavailable("The query was cancelled.")
        yield
    except KeyboardInterrupt:
        stop()
        raise
    finally:
        for scope in scopes:
            scope.stops.remove(stop)
