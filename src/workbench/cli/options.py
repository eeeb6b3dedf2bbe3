"""The options that commands share, and the completion of a project's names."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from workbench import folders
from workbench.errors import WorkbenchError

if TYPE_CHECKING:
    from workbench.api import Workbench
    from workbench.registry import Registry

Callback = Callable[..., Any]
Completer = Callable[[click.Context, click.Parameter, str], list[str]]


@dataclass(frozen=True)
class Settings:
    """Which project, and who is asking. None stands for each default."""

    project: Path | None
    team: str | None
    user: str | None

    @classmethod
    def of(cls, context: click.Context) -> "Settings":
        here = Path.cwd() if Path("semantic.yaml").is_file() else None
        return cls(context.meta.get("project", here), context.meta.get("team"), context.meta.get("user"))

    @property
    def folder(self) -> Path:
        path = self.project.expanduser() if self.project else folders.bundled("data")
        return path.parent if path.name == "semantic.yaml" else path

    def open(self, **options: Any) -> "Workbench":
        from workbench.api import Workbench

        return Workbench(self.project, self.team, self.user, **options)


def completing(names: Callable[["Registry"], Iterable[str]]) -> Completer:
    """Complete a word from the registry alone, so that pressing Tab never reads data or calls a warehouse."""

    def complete(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
        from workbench.registry import load_registry

        try:
            registry = load_registry(Settings.of(context).folder)
        except WorkbenchError:
            return []
        return [name for name in names(registry) if name.startswith(typed)]

    return complete


def _remember(context: click.Context, option: click.Parameter, value: str | None) -> None:
    if value is None:
        return
    # An unset shell variable must not quietly mean the example project, or another team.
    if not value.strip():
        raise click.BadParameter("it is empty.")
    # `meta` is shared with the command's own context, so the option may stand on either side of the command.
    context.meta[str(option.name)] = Path(value) if option.name == "project" else value


def settings_options(command: Callback) -> Callback:
    kept: dict[str, Any] = {"callback": _remember, "expose_value": False}
    options = [
        click.option(
            "--project",
            type=click.Path(),
            metavar="DIR",
            help="A folder with a semantic.yaml. The default is the current folder if it has one, else the example.",
            **kept,
        ),
        click.option(
            "--team",
            metavar="NAME",
            shell_complete=completing(lambda registry: registry.teams),
            help="Your home team. The default is the project's first.",
            **kept,
        ),
        click.option("--user", metavar="NAME", help="The default is your login name.", **kept),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def with_settings(command: Callback) -> Callback:
    """Give a command --project, --team and --user, as its first argument."""

    @wraps(command)
    def run(**arguments: Any) -> Any:
        return command(Settings.of(click.get_current_context()), **arguments)

    return settings_options(run)


def with_format(command: Callback) -> Callback:
    """Give a command --format, --json and --csv, as its argument `form`."""

    @click.option("--format", "form", type=click.Choice(["table", "json", "csv"]), help="The default is table.")
    @click.option("--json", "as_json", is_flag=True, help="Short for --format json.")
    @click.option("--csv", "as_csv", is_flag=True, help="Short for --format csv.")
    @wraps(command)
    def run(*settings: Settings, form: str | None, as_json: bool, as_csv: bool, **arguments: Any) -> Any:
        chosen = set(filter(None, [form, as_json and "json", as_csv and "csv"])) or {"table"}
        if len(chosen) > 1:
            raise click.UsageError("Choose one of --json, --csv and --format.")
        return command(*settings, form=chosen.pop(), **arguments)

    return run


approve_option = click.option(
    "--approve", is_flag=True, help="Approve, in your name, a query that is costly or that its owner has marked."
)
today_option = click.option("--today", metavar="DATE", help='The day from which "last month" and the like count.')
output_option = click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file, not the terminal."
)


def approval(wb: "Workbench", is_given: bool) -> AbstractContextManager[object]:
    from workbench.query.approval import approving

    return approving(wb.user) if is_given else nullcontext()


def examples(*lines: str) -> str:
    """The end of a command's help. Click doesn't wrap a paragraph that starts with a backspace."""
    return "\n  ".join(["\b\nExamples:", *lines])
