"""Owners on other hosts, over A2A. Nothing here loads A2A until an owner is called or served."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from workbench.query import Asker
from workbench.query.owner import RemoteOwner
from workbench.query.project import Project

if TYPE_CHECKING:
    from workbench.agents.remote.copies import write_copy
    from workbench.agents.remote.server import serve, serving
    from workbench.agents.remote.tokens import Tokens

__all__ = ["Tokens", "connect", "serve", "serving", "write_copy"]
_HOMES = {"Tokens": "tokens", "serve": "server", "serving": "server", "write_copy": "copies"}


def connect(project: Project, team: str, asker: Asker) -> RemoteOwner:
    """The agent that connections.yaml names for `team`. Nothing is sent until it is asked something."""
    from workbench.agents.remote.client import Client

    return Client(project, team, asker)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
