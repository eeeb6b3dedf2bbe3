"""The shape of `connections.yaml`, which says where each team's tables really live."""

from pathlib import Path

from pydantic import Field

from workbench.errors import unknown
from workbench.registry.document import Document, Entry
from workbench.registry.registry import Registry


class Agent(Entry):
    """An owner's specialist on another host. The token is in the environment variable that `token_env` names."""

    url: str
    token_env: str
    timeout: float = Field(20, gt=0)


class Connection(Entry):
    agent: Agent | None = None


class Connections(Entry):
    approve_above_bytes: int | None = Field(None, ge=0)
    teams: dict[str, Connection] = {}


def load_connections(folder: Path, registry: Registry) -> Connections:
    path = folder / "connections.yaml"
    if not path.exists():
        return Connections.model_construct()
    document = Document(path)
    connections = document.read(Connections)
    if strangers := [team for team in connections.teams if team not in registry.teams]:
        raise document.error([(("teams", team), unknown("team", team, registry.teams)) for team in strangers])
    return connections
