"""`workbench completion`."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

from workbench.cli.options import examples

_SHELLS = {shell.name: shell for shell in (BashComplete, ZshComplete, FishComplete)}


@click.command(
    epilog=examples(
        'eval "$(workbench completion bash)"     # in ~/.bashrc',
        'eval "$(workbench completion zsh)"      # in ~/.zshrc',
        "workbench completion fish | source      # in config.fish",
    )
)
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that makes Tab complete commands and names."""
    click.echo(_SHELLS[shell](context.find_root().command, {}, "workbench", "_WORKBENCH_COMPLETE").source())
