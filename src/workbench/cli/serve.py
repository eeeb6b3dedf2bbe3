"""`workbench serve`: a team's specialist over A2A, or the asker's tools over MCP."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from workbench.cli.options import Settings, examples, settings_options, with_settings
from workbench.cli.output import say

_PEM = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group(
    invoke_without_command=True,
    epilog=examples(
        "workbench serve --team supply issue maria --of marketing",
        "workbench serve --team supply",
        "workbench serve --mcp --team marketing",
    ),
)
@click.option("--mcp", is_flag=True, help="Offer your own tools over MCP, on standard input and output.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any other than this machine needs a certificate.")
@click.option("--port", type=click.IntRange(0, 65535), default=8750, show_default=True, help="0 takes any free port.")
@click.option("--certificate", type=_PEM, help="Serve HTTPS with this PEM file.")
@click.option("--key", type=_PEM, help="The certificate's private key, if it is in a file of its own.")
@click.option("--url", help="The address that the agent's card gives, where a proxy stands in front.")
@settings_options
@click.pass_context
def serve(context: click.Context, /, mcp: bool, **options: Any) -> None:
    """Serve a team's agent over A2A, or your tools over MCP.

    The agent answers only the holders of the tokens that `issue` makes, each as the user and team of the token.
    """
    if context.invoked_subcommand:
        return
    settings = Settings.of(context)
    if mcp:
        for name in (name for name in options if context.get_parameter_source(name) != ParameterSource.DEFAULT):
            raise click.UsageError(f"--mcp uses standard input and output, so it takes no --{name}.")
        from workbench.agents.mcp import serve_mcp

        wb = settings.open()
        serve_mcp(lambda: wb.engine)
        return

    import logging

    from workbench.agents import remote

    team = _owner(settings)
    if not remote.Tokens(settings.project, team).issued():
        say(f"Nobody has a token yet. Run `workbench serve --team {team} issue USER --of TEAM`.", err=True)
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("workbench.serve").setLevel(logging.INFO)
    # Ctrl-C is how a server is meant to end.
    with suppress(KeyboardInterrupt):
        remote.serve(settings.project, team, on_ready=lambda url: say(f"Serving {team} at {url}", err=True), **options)


@serve.command()
@click.argument("holder", metavar="USER")
@click.option("--of", "home", metavar="TEAM", required=True, help="The user's home team.")
@click.option("--days", type=float, default=90, show_default=True, help="How long the token lasts.")
@with_settings
def issue(settings: Settings, holder: str, home: str, days: float) -> None:
    """Print a new token for a user. Only its hash is kept."""
    from workbench.agents.remote import Tokens

    say(Tokens(settings.project, _owner(settings)).issue(holder, home, days))


@serve.command()
@with_settings
def tokens(settings: Settings) -> None:
    """List the valid tokens: id, last day, user and team."""
    from workbench.agents.remote import Tokens

    for token in Tokens(settings.project, _owner(settings)).issued():
        say(f"{token.id}  {token.expires:%Y-%m-%d}  {token.user} of {token.team}")


@serve.command()
@click.argument("user_or_id")
@with_settings
def revoke(settings: Settings, user_or_id: str) -> None:
    """End one token, or all of a user's, at once."""
    from workbench.agents.remote import Tokens

    count = Tokens(settings.project, _owner(settings)).revoke(user_or_id)
    say(f"Revoked {count} token{'s' * (count > 1)}.")


@serve.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@with_settings
def copy(settings: Settings, folder: Path) -> None:
    """Write the registry for other teams, with nothing private."""
    from workbench.agents.remote import write_copy

    say(f"Wrote {write_copy(settings.project, _owner(settings), folder)}.")


def _owner(settings: Settings) -> str:
    if settings.team is None:
        raise click.UsageError("Name the team whose agent this is, with --team.")
    return settings.team
