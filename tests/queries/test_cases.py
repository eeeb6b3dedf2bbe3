"""Runs cases/*.yaml: each is a query on a few rows, with the right rows, total, routes, notes or error."""

from datetime import date
from pathlib import Path

import pytest
import yaml
from projects import rows

from workbench import AccessDenied, Workbench, WorkbenchError


def cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml")):
        defaults = yaml.safe_load(path.read_text(encoding="utf-8"))
        yield from (pytest.param(defaults | case, id=f"{path.stem}: {case['name']}") for case in defaults["cases"])


@pytest.fixture
def home(tmp_path_factory, monkeypatch):
    """Shared, so that the bundled files are read once."""
    monkeypatch.setenv("WORKBENCH_HOME", str(tmp_path_factory.getbasetemp() / "cases"))


def expected(value):
    if isinstance(value, float):
        return pytest.approx(value, rel=1e-9)
    return value.isoformat() if isinstance(value, date) else value


@pytest.mark.parametrize("case", list(cases()))
def test_case(case, make_project):
    def run():
        files = {name: text.encode(case.get("encoding", "utf-8")) for name, text in case.get("files", {}).items()}
        project = make_project(case["semantic"], files) if "semantic" in case else None
        return Workbench(project, case.get("team"), case["user"]).query(**case["query"])

    if "error" in case:
        with pytest.raises(WorkbenchError) as raised:
            run()
        shown = str(raised.value)
        assert isinstance(raised.value, AccessDenied) == case.get("denied", case["error"] == "denied"), shown
        assert case["error"] == "denied" or case["error"].lower() in shown.lower()
    else:
        result = run()
        shown = f"{result.rows} {result.evidence} {result.notes} {result.sql()}"
        want = [list(map(expected, row)) for row in case.get("rows", [])]
        if "rows" in case:
            assert all(row in rows(result) for row in want) if case.get("some_rows") else rows(result) == want
        assert {name: result.total[name] for name in case.get("total", {})} == pytest.approx(case.get("total", {}))
        assert case.get("routes", {}).items() <= result.routes.items()
        assert case.get("note", "") in " ".join(result.notes)
    assert not [word for word in case.get("hides", []) if word.lower() in shown.lower()]
