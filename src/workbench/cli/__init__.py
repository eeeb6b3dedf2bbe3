"""The `workbench` command. Each subcommand imports what it needs when it runs, so that a query starts quickly."""

import gc
import io
import os
import sys
import warnings
from importlib import import_module
from types import TracebackType
from typing import Any

import click

from workbench.cli import exits
from workbench.cli.options import examples, settings_options
from workbench.cli.output import say
from workbench.errors import WorkbenchError, unknown

# Each command's module, under the heading that the help gives it.
_SECTIONS = {
    "Get answers": {"lab": "lab", "ask": "ask", "query": "query", "sql": "query", "report": "ask", "history": "ask"},
    "See what is there": dict.fromkeys(["measures", "dimensions", "tables", "values", "explain"], "listing"),
    "Set up a project": dict.fromkeys(["init", "import", "check", "export", "schema", "grants"], "project"),
    "Connect other programs": {"serve": "serve", "completion": "completion"},
}
_MODULES = {name: module for section in _SECTIONS.values() for name, module in section.items()}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in _MODULES else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _MODULES and not ctx.resilient_parsing:
            ctx.fail(unknown("command", args[0], _MODULES))
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(10), _load(name).get_short_help_str(66)) for name in names])

    def invoke(self, ctx: click.Context) -> Any:
        """Run a command, and turn each expected failure into a few lines and an exit code."""
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except WorkbenchError as error:
            code, message = exits.of_error(error)
        except KeyboardInterrupt:
            code, message = exits.Exit.INTERRUPTED, "Interrupted."
        except BrokenPipeError:
            ctx.exit(exits.Exit.BROKEN_PIPE)
        except OSError as error:
            code, message = exits.Exit.ERROR, f"Can't use {error.filename or 'the output'}: {error.strerror or error}."
        say(f"Error: {message}", err=True)
        raise click.exceptions.Exit(code)


def _load(name: str) -> click.Command:
    members = vars(import_module(f"{__name__}.{_MODULES[name]}")).values()
    return next(member for member in members if isinstance(member, click.Command) and member.name == name)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    epilog=examples(
        "workbench ask 'What did the Acme Pure stockouts cost us?'",
        "workbench query media_spend_eur otif_pct --by week --where 'brand=Acme Pure'",
        "workbench init shop orders.csv && cd shop && workbench measures",
    ),
)
@click.version_option(package_name="federated-workbench")
@settings_options
def workbench() -> None:
    """Join teams' figures without copying data or widening access."""


def main() -> None:
    # Imports make many objects and no garbage, so collecting at the usual rate would only slow the start.
    gc.set_threshold(200_000)
    if not os.environ.get("WORKBENCH_DEBUG"):
        sys.excepthook = _report_fault
        warnings.showwarning = lambda message, *place, **stream: say(f"Warning: {message}", err=True)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        workbench(prog_name="workbench")
    finally:
        # All output has been flushed or has failed. Python would try what failed again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        gc.freeze()


def _report_fault(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
    say(f"Error: {kind.__name__}: {error!s:.500}", err=True)
    say("This is a fault in the workbench. To see where, run the command again with WORKBENCH_DEBUG=1.", err=True)
