"""What the lessons need in order to run the same way every time, and to leave no trace."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from workbench import folders
from workbench.errors import WorkbenchError


def sandbox() -> Path:
    """Give a throwaway copy of the example project, which is safe to edit.

    From then on, this process ignores your WORKBENCH_ settings and keeps its conversations beside the copy. Both are
    deleted when it ends.
    """
    scratch = Path(tempfile.mkdtemp(prefix="workbench-lesson-"))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    for setting in [name for name in os.environ if name.startswith("WORKBENCH_")]:
        del os.environ[setting]
    os.environ["WORKBENCH_HOME"] = str(scratch / "home")
    # An installed example may be read-only, so its files' modes are not copied.
    project = shutil.copytree(folders.bundled("data"), scratch / "example", copy_function=shutil.copyfile)
    project.chmod(0o700)
    return project


def edit(file: Path, old: str, new: str) -> None:
    """Replace one passage of a text file, as you would in an editor. Making the same edit twice does no harm."""
    text = file.read_text(encoding="utf-8")
    if new in text and (old in new or old not in text):
        return
    if (count := text.count(old)) != 1:
        raise WorkbenchError(f"{old!r} must occur once in {file.name}, and occurs {count} times.")
    file.write_text(text.replace(old, new), encoding="utf-8")
