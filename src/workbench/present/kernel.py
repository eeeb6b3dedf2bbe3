"""Finds the notebook that this code runs in, if there is one."""

import sys
from typing import Any


def notebook_shell() -> Any:
    """The IPython shell of a running kernel, or None. It never imports IPython."""
    shell = sys.modules["IPython"].get_ipython() if "ipykernel" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None
