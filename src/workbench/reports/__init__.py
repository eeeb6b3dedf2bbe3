"""Reports: questions, results, Markdown and figures, saved as HTML, PDF, Excel or Markdown."""

from workbench.reports.building import build_report
from workbench.reports.definitions import load_reports
from workbench.reports.report import Report

__all__ = ["Report", "build_report", "load_reports"]
