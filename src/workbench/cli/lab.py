"""`workbench lab`."""

import os
import shutil
import sys
from pathlib import Path

import click

from workbench import folders
from workbench.cli.options import Settings, examples, with_settings
from workbench.cli.output import say
from workbench.errors import WorkbenchError

# Left alone, JupyterLab asks the internet for its news, its latest version and a list of extensions.
_OFFLINE = {
    "--LabApp.news_url": "None",
    "--LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager": "readonly",
}


@click.command(
    context_settings={"ignore_unknown_options": True},
    epilog=examples("workbench lab", "workbench lab --project shop", "workbench lab --no-browser --port 8890"),
)
@click.option(
    "--dir", "folder", type=Path, metavar="DIR", help="Where the lessons go. The default is workbench-notebooks."
)
@click.argument("jupyter_arguments", nargs=-1, type=click.UNPROCESSED)
@with_settings
def lab(settings: Settings, folder: Path | None, jupyter_arguments: tuple[str, ...]) -> None:
    """Open JupyterLab on the lessons, or on a project's notebooks.

    Lessons that you lack are copied, and your edits are never overwritten. Other options go to JupyterLab.
    """
    if settings.team or settings.user:
        say("Note: each notebook names its own team and user, as in Workbench(team=..., user=...).", err=True)
    is_example = settings.folder.resolve() == folders.bundled("data").resolve()
    root = _lessons(folder) if folder or is_example else settings.folder
    if not (settings.folder / "semantic.yaml").is_file():
        raise WorkbenchError(f"There is no semantic.yaml in {settings.folder}. Start one with `workbench init`.")
    given = {argument.partition("=")[0] for argument in jupyter_arguments}
    defaults = {"--ServerApp.root_dir": str(root.resolve()), **_OFFLINE}
    options = [f"{option}={value}" for option, value in defaults.items() if option not in given]
    # So that `!workbench` in a cell is this one, even if its environment was never activated.
    path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    command = [sys.executable, "-P", "-m", "jupyterlab", *options, *jupyter_arguments]
    os.execve(sys.executable, command, os.environ | {"PATH": path})


def _lessons(folder: Path | None) -> Path:
    bundled = folders.bundled("notebooks")
    folder = folder.expanduser() if folder else bundled if folders.CHECKOUT else Path("workbench-notebooks")
    for lesson in bundled.rglob("[!.]*"):
        copy = folder / lesson.relative_to(bundled)
        if lesson.is_file() and not lesson.parent.name.startswith(".") and not os.path.lexists(copy):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(lesson, copy)
    return folder
