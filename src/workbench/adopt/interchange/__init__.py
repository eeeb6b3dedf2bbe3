"""Carries definitions in from Apache Ossie and dbt, and out to Ossie. What can't be carried exactly is left out."""

from workbench.adopt.interchange.exporting import Exported, export_model
from workbench.adopt.interchange.importing import Imported, import_model

__all__ = ["Exported", "Imported", "export_model", "import_model"]
