"""A line that says what slow work is doing, and is gone when the work is."""

import contextvars
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from workbench.present.kernel import notebook_shell

QUIET_SECONDS = 1.5
_lock = threading.Lock()
_running: list["_Work"] = []


@dataclass(eq=False)
class _Work:
    label: str
    in_notebook: bool
    began: float = field(default_factory=time.monotonic)
    # A kernel tells from the context which cell an output belongs to.
    context: contextvars.Context = field(default_factory=contextvars.copy_context)
    line: str = ""
    output: Any = None

    def show(self, line: str) -> None:
        if line == self.line:
            return
        if self.in_notebook:
            from IPython.display import display

            bundle = {"text/plain": line} if line else {}
            if self.output:
                self.output.update(bundle, raw=True)
            else:
                self.output = display(bundle, raw=True, display_id=True)
        else:
            print(f"\r{' ' * len(self.line)}\r{line}", end="", file=sys.stderr, flush=True)
        self.line = line


@contextmanager
def progress(label: str) -> Iterator[None]:
    """Show `label` and the time taken, in a cell or on a terminal, once the block has run for QUIET_SECONDS.

    Only the main thread's outermost block shows. Quick work starts no thread of its own and writes nothing.
    """
    in_notebook = notebook_shell() is not None
    is_watched = in_notebook or (sys.stderr is not None and sys.stderr.isatty())
    if _running or not is_watched or threading.current_thread() is not threading.main_thread():
        yield
        return
    _start_watching()
    work = _Work(label, in_notebook)
    try:
        _running.append(work)
        yield
    finally:
        with _lock:
            _running.clear()
            work.show("")


@cache
def _start_watching() -> None:
    threading.Thread(target=_watch, name="workbench-progress", daemon=True).start()


def _watch() -> None:
    while True:
        time.sleep(0.5)
        with _lock:
            for work in _running:
                if (seconds := time.monotonic() - work.began) >= QUIET_SECONDS:
                    work.context.run(work.show, f"{work.label}… {seconds:.0f} s")
