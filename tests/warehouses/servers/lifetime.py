"""How a server tells the tests where it listens, and ends when they do."""

import os
import signal
import sys
import threading
from pathlib import Path


def end_with_the_tests():
    """The tests hold standard input open, so even tests that are killed leave no server behind."""

    def watch():
        sys.stdin.read()
        os.killpg(0, signal.SIGKILL)

    if os.getsid(0) == os.getpid():
        threading.Thread(target=watch, daemon=True).start()


def announce(listener):
    """The system chose the port, so no other process can have taken it while the engine was starting."""
    Path("port.new").write_text(str(listener.getsockname()[1]))
    Path("port.new").rename("port")
