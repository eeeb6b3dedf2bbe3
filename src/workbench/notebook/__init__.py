"""Magics, Tab completion and the explorer."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell


def load_ipython_extension(shell: "InteractiveShell") -> None:
    """What `%load_ext workbench` runs."""
    from workbench.notebook import completion, magics

    magics.install(shell)
    completion.install(shell)
