"""An App for `adk web`, `adk run` and `adk eval`."""

from . import agent

__all__ = ["agent"]
