"""A notebook workbench that joins teams' figures without copying data or widening access."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from workbench.errors import AccessDenied, WorkbenchError

if TYPE_CHECKING:
    from workbench.adopt.init import init
    from workbench.adopt.interchange import export_model, import_model
    from workbench.agents.answer import Answer
    from workbench.agents.desk import Limits
    from workbench.agents.models import RuleBasedLlm, ScriptedLlm
    from workbench.agents.policy import Policy
    from workbench.api import Workbench, classify
    from workbench.language.checking import Verdict, verify
    from workbench.language.decision import Decision
    from workbench.present.diagrams import plot_bridge, plot_timeline
    from workbench.query import Query, Result
    from workbench.query.approval import ApprovalNeeded

__all__ = [
    "AccessDenied",
    "Answer",
    "ApprovalNeeded",
    "Decision",
    "Limits",
    "Policy",
    "Query",
    "Result",
    "RuleBasedLlm",
    "ScriptedLlm",
    "Verdict",
    "Workbench",
    "WorkbenchError",
    "classify",
    "export_model",
    "import_model",
    "init",
    "plot_bridge",
    "plot_timeline",
    "verify",
]

# Loaded on first use, so that `workbench --help` and a plain query don't pay for the rest.
_HOMES = {
    "Answer": "agents.answer",
    "ApprovalNeeded": "query.approval",
    "Decision": "language.decision",
    "Limits": "agents.desk",
    "Policy": "agents.policy",
    "Query": "query",
    "Result": "query",
    "RuleBasedLlm": "agents.models",
    "ScriptedLlm": "agents.models",
    "Verdict": "language.checking",
    "Workbench": "api",
    "classify": "api",
    "export_model": "adopt.interchange",
    "import_model": "adopt.interchange",
    "init": "adopt.init",
    "load_ipython_extension": "notebook",
    "plot_bridge": "present.diagrams",
    "plot_timeline": "present.diagrams",
    "verify": "language.checking",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'workbench' has no attribute {name!r}")
    return getattr(import_module(f"workbench.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
