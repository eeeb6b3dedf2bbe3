"""Runs the lessons. As a script, which is `make notebooks`, it saves each one with its outputs."""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from projects import ROOT

LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))
# Lessons run under this name, so that an output which would show the real one gives itself away.
LOGIN = "login-of-this-machine"
WIDGET = "application/vnd.jupyter.widget-view+json"


def code_cells(lesson):
    return [cell for cell in lesson.cells if cell.cell_type == "code"]


def run(path, folder):
    """The lesson as it is after a run in `folder`, less what only that run's kernel could use."""
    lesson = nbformat.read(path, as_version=4)
    programs = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    settings = {**os.environ, "PATH": programs, "LOGNAME": LOGIN, "WORKBENCH_MODEL": "a lesson must ignore this"}
    options = {"timeout": 300, "startup_timeout": 300, "record_timing": False, "coalesce_streams": True}
    NotebookClient(lesson, resources={"metadata": {"path": str(folder)}}, **options).execute(env=settings)
    lesson.metadata.pop("widgets", None)
    for cell in code_cells(lesson):
        cell.metadata.pop("execution", None)
        for output in cell.outputs:
            output.get("data", {}).pop(WIDGET, None)
        # A line of progress leaves an empty output behind.
        cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
    return lesson


def assert_fit_to_show(lesson):
    for cell in code_cells(lesson):
        for output in cell.outputs:
            assert output.output_type != "error" and output.get("name") != "stderr", output
            text = output.get("text", "") + "".join(v for k, v in output.get("data", {}).items() if k[:5] == "text/")
            for private in (f"{ROOT}{os.sep}", f"{sys.prefix}{os.sep}", "workbench-lesson-", LOGIN):
                assert private not in text, text


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:] or LESSONS):
        with tempfile.TemporaryDirectory() as folder:
            lesson = run(path, folder)
        assert_fit_to_show(lesson)
        nbformat.write(lesson, path)
        print("Saved", path.name)
