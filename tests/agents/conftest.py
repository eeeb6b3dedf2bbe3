import pytest
from projects import copy_acme


@pytest.fixture
def marked(tmp_path):
    """Acme, where supply wants each request for penalties approved."""
    folder = copy_acme(tmp_path / "acme")
    registry = folder / "semantic.yaml"
    registry.write_text(registry.read_text().replace("{teams: [marketing]}", "{teams: [marketing], approval: true}"))
    return folder


@pytest.fixture
def dumped():
    """Gives all that ADK's objects hold. Their `str` leaves out what is deep or long."""
    return lambda objects: " ".join(str(one.model_dump()) for one in objects)


@pytest.fixture
def saved(home):
    """Gives every byte that the workbench has stored."""
    return lambda: b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
