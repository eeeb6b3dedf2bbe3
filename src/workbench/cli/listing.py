"""The commands that say what a project has."""

import click

from workbench.cli.options import Settings, completing, examples, with_format, with_settings
from workbench.cli.output import print_frame, print_json, print_rows


@click.command(epilog=examples("workbench measures", "workbench measures --team supply --json"))
@with_settings
@with_format
def measures(settings: Settings, form: str) -> None:
    """List the measures, with each one's owner and route.

    JSON and CSV add dates, descriptions and the definitions that you may see.
    """
    print_frame(settings.open().measures, form, ["measure", "label", "unit", "owner", "route", "allowed"])


@click.command(epilog=examples("workbench dimensions"))
@with_settings
@with_format
def dimensions(settings: Settings, form: str) -> None:
    """List the dimensions."""
    print_frame(settings.open().dimensions, form, ["dimension", "label", "owner", "allowed", "description"])


@click.command(epilog=examples("workbench tables --team sales"))
@with_settings
@with_format
def tables(settings: Settings, form: str) -> None:
    """List the tables and columns that you may read."""
    print_frame(settings.open().tables, form)


@click.command(epilog=examples("workbench values brand"))
@click.argument("dimension", shell_complete=completing(lambda registry: registry.dimensions))
@with_settings
@with_format
def values(settings: Settings, dimension: str, form: str) -> None:
    """List a dimension's values, as far as you may see them."""
    found = settings.open().values(dimension)
    if form == "json":
        print_json(found)
    else:
        print_rows([dimension], [[value] for value in found], form)


@click.command(
    epilog=examples("workbench explain otif_pct service_penalty_eur", "workbench explain 'penalties by retailer'")
)
@click.argument(
    "words", metavar="MEASURE...|QUESTION", nargs=-1, required=True, shell_complete=completing(lambda r: r.measures)
)
@with_settings
@with_format
def explain(settings: Settings, words: tuple[str, ...], form: str) -> None:
    """Give each measure's route and its reason, and compute nothing."""
    wb = settings.open()
    are_names = all(word.partition(".")[0] in wb.engine.registry.measures for word in words)
    print_frame(wb.explain(words if are_names else " ".join(words)), form)
