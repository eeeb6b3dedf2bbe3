"""The `workbench` command."""

import json
import os
import shutil
import sys
from pathlib import Path

import click

from workbench import folders
from workbench.errors import WorkbenchError


@click.group()
def workbench() -> None:
    """Join teams' figures without copying data or widening access."""


@workbench.command()
@click.argument("question")
@click.option("--project", type=Path, help="A folder with a semantic.yaml. The default is the bundled example.")
@click.option("--team", help="Your home team. The default is the project's first.")
@click.option("--user", help="The default is your login name.")
@click.option("--json", "as_json", is_flag=True, help="Print status, text, routes and rows as JSON.")
def ask(question: str, project: Path | None, team: str | None, user: str | None, as_json: bool) -> None:
    """Answer a question in English."""
    from workbench.api import Workbench

    answer = Workbench(project, team, user).ask(question)
    routes, rows = (answer.result.routes, answer.result.rows) if answer.result else ({}, [])
    record = {"status": answer.status, "text": answer.text, "routes": routes, "rows": rows}
    click.echo(json.dumps(record, default=str) if as_json else answer.text)


@workbench.command(context_settings={"ignore_unknown_options": True})
@click.option("--dir", "folder", type=Path, help="Where your notebooks are. The default is ./workbench-notebooks.")
@click.argument("jupyter_arguments", nargs=-1, type=click.UNPROCESSED)
def lab(folder: Path | None, jupyter_arguments: tuple[str, ...]) -> None:
    """Open JupyterLab on the lessons. Lessons that you lack are copied, and your edits are never overwritten."""
    lessons = folders.bundled("notebooks")
    folder = folder or (lessons if folders.CHECKOUT else Path("workbench-notebooks"))
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in lessons.glob("*.ipynb"):
        if not (folder / lesson.name).exists():
            shutil.copyfile(lesson, folder / lesson.name)
    os.execv(sys.executable, [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder}", *jupyter_arguments])


def main() -> None:
    try:
        workbench()
    except WorkbenchError as error:
        sys.exit(f"Error: {error}")
