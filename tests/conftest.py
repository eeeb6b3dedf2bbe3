import os
import signal

import pytest
from projects import write_project

from workbench import Workbench

# No test may look for a cloud's metadata server, or use a model or store that the developer has configured.
os.environ["NO_GCE_CHECK"] = "true"
for setting in [
    name for name in os.environ if name.startswith("WORKBENCH_") and not name.startswith("WORKBENCH_TEST_")
]:
    del os.environ[setting]
# A shell starts its background jobs with interrupts ignored, and some tests send one.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test keeps its tables and conversations to itself."""
    monkeypatch.setenv("WORKBENCH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def wb():
    return Workbench(team="marketing", user="maria", today="2026-06-03")


@pytest.fixture
def make_project(tmp_path):
    """Write a project from its registry (YAML text or a dict) and {file name: text}, and give its folder."""
    return lambda semantic, files=None, name="project": write_project(tmp_path / name, semantic, files or {})
