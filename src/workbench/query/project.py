"""A project folder, opened once for each version of its YAML files."""

import hashlib
import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from workbench import folders
from workbench.catalogs.local import LocalCatalog
from workbench.registry import Registry, load_registry
from workbench.registry.connections import Connections, load_connections


@dataclass(frozen=True, eq=False)
class Project:
    folder: Path
    registry: Registry
    connections: Connections
    local: dict[str, LocalCatalog]
    # Where this user's tables, conversations and history are kept.
    home: Path
    stamps: tuple[tuple[Path, tuple[int, ...]], ...]

    def current(self) -> "Project":
        """This project, or a fresh one if its files have been edited."""
        is_same = all(folders.stamp(path) == stamp for path, stamp in self.stamps)
        return self if is_same else open_project(self.folder, self.home)

    def folder_of(self, team: str, user: str) -> Path:
        """The private folder for what one asker keeps of this project."""
        # The bundled project moves with each installation, and its conversations must not.
        place = "bundled" if self.folder == folders.bundled("data").resolve() else str(self.folder)
        names = (hashlib.sha256(name.encode()).hexdigest()[:16] for name in (place, team, user.strip().casefold()))
        return folders.private(self.home, "projects", *names)


def open_project(folder: str | os.PathLike[str] | None = None, home: Path | None = None) -> Project:
    """Open a folder that has a semantic.yaml, by default the bundled example."""
    path = (folders.bundled("data") if folder is None else Path(folder).expanduser()).resolve()
    path = path.parent if path.name == "semantic.yaml" else path
    stamps = tuple((file, folders.stamp(file)) for file in (path / "semantic.yaml", path / "connections.yaml"))
    return _open(path, home or folders.home().resolve(), stamps)


@lru_cache(maxsize=8)
def _open(folder: Path, home: Path, stamps: tuple[tuple[Path, tuple[int, ...]], ...]) -> Project:
    registry = load_registry(folder)
    local = {team: LocalCatalog(registry, team, home) for team in registry.teams}
    return Project(folder, registry, load_connections(folder, registry), local, home, stamps)
