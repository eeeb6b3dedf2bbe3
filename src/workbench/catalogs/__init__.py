"""DuckDB, BigQuery and Databricks behind one small interface."""

from workbench.catalogs.catalog import Catalog, Column, Fetched, Parameters, Refused, Statement

__all__ = ["Catalog", "Column", "Fetched", "Parameters", "Refused", "Statement"]
