"""Where the workbench finds its bundled files and keeps its own."""

import os
from pathlib import Path

import platformdirs

from workbench.errors import WorkbenchError

_PACKAGE = Path(__file__).parent
CHECKOUT = None if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]


def bundled(name: str) -> Path:
    """The `data` or `notebooks` folder, from the checkout or else from the installed wheel."""
    return (CHECKOUT or _PACKAGE / "bundled") / name


def home() -> Path:
    """The root of all that the workbench stores for this user."""
    return Path(os.environ.get("WORKBENCH_HOME") or platformdirs.user_state_dir("workbench")).expanduser()


def private(root: Path, *parts: str) -> Path:
    """Make a folder under `root` that only this user can open."""
    folder = root
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for part in parts:
            folder /= part
            folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise WorkbenchError(
            f"Can't create {folder}: {error.strerror}. Set WORKBENCH_HOME to a writable folder."
        ) from None
    return folder


def stamp(path: Path) -> tuple[int, ...]:
    """A value that changes whenever the file does, and is empty if there is no such file."""
    try:
        stat = path.stat()
    except OSError:
        return ()
    return (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino)
