"""The commands that start a project, check it, and carry it to and from other tools."""

import json
import sys
from pathlib import Path

import click

from workbench.cli.exits import Exit
from workbench.cli.options import Settings, examples, output_option, with_settings
from workbench.cli.output import print_json, say, write


@click.command(
    epilog=examples(
        "workbench init shop orders.csv customers.xlsx",
        "workbench init shop sales=orders.parquet support=tickets.csv",
    )
)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.argument("files", metavar="[TEAM=]FILE...", nargs=-1, required=True, type=click.Path())
@click.option("--name", help="The project's name. The default is the folder's.")
@with_settings
def init(settings: Settings, folder: Path, files: tuple[str, ...], name: str | None) -> None:
    """Start a project from CSV, Excel or Parquet files.

    It writes a semantic.yaml, with each guess marked, and a first notebook. Nothing is published or overwritten. If
    DIR has a connections.yaml, TEAM=TABLE names a table in that team's warehouse.
    """
    from workbench.adopt.init import init_project

    say(str(init_project(folder, list(files), team=settings.team, name=name)))


@click.command(epilog=examples("workbench check", "workbench check shop --strict --json"))
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@click.option("--strict", is_flag=True, help="Exit with 1 for warnings too, not just for errors.")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
@with_settings
def check(settings: Settings, folder: Path | None, strict: bool, as_json: bool) -> None:
    """Report all of a project's problems, and who can see what."""
    from workbench.adopt.check import check_project

    report = check_project(folder or settings.folder, settings.team, settings.user)
    if as_json:
        print_json(report.to_dict())
    else:
        say(str(report))
    if not report.ok or (strict and report.problems):
        sys.exit(Exit.ERROR)


@click.command(
    "import",
    epilog=examples(
        "workbench import model.ossie.yaml shop --data exports",
        "workbench import target/semantic_manifest.json shop --team finance",
    ),
)
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--data",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with a data file named after each table. The default is DIR, or else FILE's folder.",
)
@click.option("--model", metavar="NAME", help="Which model to take from an Ossie file that has several.")
@click.option("--dialect", metavar="NAME", help="The warehouse of a dbt project, if no manifest.json is beside FILE.")
@click.option("--strict", is_flag=True, help="Write nothing, and exit with 1, if anything would be left out.")
@click.option("--json", "as_json", is_flag=True, help="Print what was imported and left out as JSON.")
@with_settings
def import_(
    settings: Settings,
    file: Path,
    folder: Path | None,
    data: Path | None,
    model: str | None,
    dialect: str | None,
    strict: bool,
    as_json: bool,
) -> None:
    """Start a project from an Apache Ossie model or a dbt manifest.

    FILE is an Ossie model, or dbt's semantic_manifest.json. DIR is by default --project or the current folder. What
    can't be carried over exactly is listed and left out. Nothing is overwritten.
    """
    from workbench.adopt.interchange import import_model

    folder = folder or settings.project or Path()
    imported = import_model(file, folder, team=settings.team, data=data, model=model, dialect=dialect, strict=strict)
    if as_json:
        print_json(imported.to_dict())
    else:
        say(str(imported))


@click.command(epilog=examples("workbench export -o acme.ossie.yaml", "workbench export --team supply"))
@click.option("--all-teams", is_flag=True, help="Include every team's private tables and SQL, as semantic.yaml does.")
@output_option
@with_settings
def export(settings: Settings, all_teams: bool, output: Path | None) -> None:
    """Write the project as an Apache Ossie model.

    It has what your team may see: other teams' private tables and unpublished SQL stay out. The output is YAML, or
    JSON for a file ending in .json.
    """
    from workbench.adopt.interchange import export_model

    exported = export_model(settings.open().engine, all_teams=all_teams)
    write(exported.to_json() if output and output.suffix == ".json" else exported.to_yaml(), output)
    for name, reason in exported.extension_only.items():
        say(f"Note: {name} is only in the extension, which other tools don't read: {reason}.", err=True)


@click.command(epilog=examples("workbench schema -o semantic.schema.json"))
@output_option
@with_settings
def schema(settings: Settings, output: Path | None) -> None:
    """Print the JSON Schema of semantic.yaml, for editors."""
    from workbench.adopt.schema import json_schema

    write(json.dumps(json_schema(), indent=2) + "\n", output)


@click.command(epilog=examples("workbench grants --team supply --dialect bigquery -o supply.sql"))
@click.option("--dialect", type=click.Choice(["bigquery", "databricks"]), help="For teams that have no warehouse yet.")
@output_option
@with_settings
def grants(settings: Settings, dialect: str | None, output: Path | None) -> None:
    """Print the views and grants that enforce what teams share.

    The script covers every owner, or just --team. Nothing is run, and no warehouse is contacted.
    """
    from workbench.catalogs.grants import grants as script
    from workbench.query import open_project

    project = open_project(settings.project)
    write(script(project.registry, project.connections, settings.team, dialect).rstrip("\n") + "\n", output)
