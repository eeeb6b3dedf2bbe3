import nbformat
import pytest
from nbclient import NotebookClient
from projects import ROOT


@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_lesson_runs_alone(path, tmp_path):
    lesson = nbformat.read(path, as_version=4)
    NotebookClient(lesson, timeout=300, resources={"metadata": {"path": str(tmp_path)}}).execute()
    assert any(cell.get("outputs") for cell in lesson.cells)
