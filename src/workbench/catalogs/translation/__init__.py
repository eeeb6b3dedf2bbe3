"""Writes DuckDB's SQL for a warehouse so that it gives the same figures, or refuses to.

sqlglot alone keeps the spelling of many functions whose meaning differs: `log` has another base, `contains` ignores
case, `date_diff` counts otherwise. So a function passes only if it is known to agree, or has a rule here.
"""

from sqlglot import exp

from workbench.catalogs.translation.googlesql import GoogleSQL
from workbench.catalogs.translation.simplify import simplify
from workbench.catalogs.translation.sparksql import SparkSQL


def translate(tree: exp.Query, dialect: str) -> str:
    """The text of a statement for "bigquery" or "databricks". The tree is used up."""
    return (GoogleSQL if dialect == "bigquery" else SparkSQL)().write(simplify(tree))
