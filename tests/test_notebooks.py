"""The lessons, each of which asserts its own headline numbers."""

import os
import re

import nbformat
import pytest
from nbclient import NotebookClient
from projects import ROOT

from workbench import WorkbenchError
from workbench.notebook.lessons import edit

each_lesson = pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda path: path.stem)


def code_cells(lesson):
    return [cell for cell in lesson.cells if cell.cell_type == "code"]


def assert_fit_to_show(lesson):
    for cell in code_cells(lesson):
        for output in cell.outputs:
            assert output.output_type != "error" and output.get("name") != "stderr", output
            text = output.get("text", "") + "".join(v for k, v in output.get("data", {}).items() if k[:5] == "text/")
            assert str(ROOT) not in text and "workbench-lesson-" not in text, text


@each_lesson
def test_a_lesson_runs_alone_and_leaves_no_trace(path, tmp_path, home):
    lesson, folder = nbformat.read(path, as_version=4), tmp_path / "empty"
    folder.mkdir()
    settings = {**os.environ, "WORKBENCH_MODEL": "a lesson must ignore this"}
    NotebookClient(lesson, timeout=300, resources={"metadata": {"path": str(folder)}}).execute(env=settings)
    assert_fit_to_show(lesson)
    assert not home.exists() and not any(folder.iterdir())


@each_lesson
def test_a_lesson_is_saved_whole_with_its_outputs(path):
    lesson = nbformat.read(path, as_version=4)
    cells = code_cells(lesson)
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    assert "assert " in cells[-1].source and "synthetic" in lesson.cells[0].source
    assert_fit_to_show(lesson)
    for link in re.findall(r"\]\((\w+\.ipynb)\)", "\n".join(cell.source for cell in lesson.cells)):
        assert (path.parent / link).exists()


def test_an_edit_can_be_run_twice_and_never_misses_silently(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("one two")
    for _ in range(2):
        edit(file, "two", "two three")
        edit(file, "one", "1")
    assert file.read_text() == "1 two three"
    with pytest.raises(WorkbenchError, match="occurs 0 times"):
        edit(file, "four", "five")
