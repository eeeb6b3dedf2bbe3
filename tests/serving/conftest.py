from types import SimpleNamespace

import pytest
from serving.owners import callers_project, owners_project

from workbench import Workbench
from workbench.agents.remote import Tokens, serving
from workbench.query import open_project


@pytest.fixture(scope="session")
def supply(tmp_path_factory):
    """Supply's agent, served from a thread."""
    root = tmp_path_factory.mktemp("supply")
    project = open_project(owners_project(root / "project"), root / "home")
    with serving(project, "supply") as url:
        yield SimpleNamespace(project=project, folder=project.folder, url=url, tokens=Tokens(project, "supply"))


@pytest.fixture
def caller(supply, tmp_path, monkeypatch):
    """Opens the other teams' copy, with a token of the user's own."""
    folder = callers_project(supply.folder, tmp_path / "caller", supply.url)

    def open_as(user="maria", team="marketing"):
        monkeypatch.setenv(f"SUPPLY_TOKEN_{user.upper()}", supply.tokens.issue(user, team))
        return Workbench(folder, team, user, today="2026-06-03")

    open_as.folder = folder
    return open_as
