"""Query, the ownership rule, planning, SQL, combining and Result."""

from workbench.query.access import Asker
from workbench.query.engine import Engine
from workbench.query.project import Project, open_project
from workbench.query.query import Filter, Query
from workbench.query.result import Result

__all__ = ["Asker", "Engine", "Filter", "Project", "Query", "Result", "open_project"]
