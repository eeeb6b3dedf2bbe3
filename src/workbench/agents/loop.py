"""One long-lived event loop, so that a cell can call agents plainly and their connections outlive the call."""

import asyncio
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

# By process, since a forked child has the loop but not the thread that ran it.
_loops: dict[int, asyncio.AbstractEventLoop] = {}
_starting = threading.Lock()


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """Run work on the agents' loop and wait for it. An interrupt cancels it."""
    future = asyncio.run_coroutine_threadsafe(work, _loop())
    try:
        return future.result()
    finally:
        future.cancel()


async def on_loop(work: Coroutine[Any, Any, T]) -> T:
    """The async twin of `wait_for`, for a caller on any loop."""
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, _loop()))


def _loop() -> asyncio.AbstractEventLoop:
    with _starting:
        if os.getpid() not in _loops:
            loop = _loops[os.getpid()] = asyncio.new_event_loop()
            # The threads wait on warehouses, so their number has nothing to do with the cores'.
            loop.set_default_executor(ThreadPoolExecutor(64, thread_name_prefix="workbench-agents"))
            threading.Thread(target=loop.run_forever, name="workbench-agents", daemon=True).start()
        return _loops[os.getpid()]
