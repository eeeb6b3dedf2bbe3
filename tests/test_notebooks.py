"""The lessons, each of which asserts its own headline numbers."""

import re

import nbformat
import pytest
from lessons import LESSONS, assert_fit_to_show, code_cells, run

from workbench import WorkbenchError
from workbench.notebook.lessons import edit

each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


@each_lesson
def test_a_lesson_runs_alone_and_leaves_no_trace(path, tmp_path, home):
    folder = tmp_path / "empty"
    folder.mkdir()
    assert_fit_to_show(run(path, folder))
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
