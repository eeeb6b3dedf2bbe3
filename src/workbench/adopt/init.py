"""Starts a project from data, and adds frames to one."""

import os
import shlex
import shutil
import tempfile
from calendar import day_name
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock
from pydantic import TypeAdapter, ValidationError

from workbench import folders
from workbench.adopt.layout import new_registry, with_column, with_entry
from workbench.adopt.profiles import profile_tables
from workbench.adopt.proposals import Proposal, propose_dimensions, propose_measures, propose_table
from workbench.adopt.shapes import guess_shapes
from workbench.adopt.sources import Sources, find_origins, save_frame, unused
from workbench.adopt.starter import first_query, starter_notebook
from workbench.errors import RegistryError, WorkbenchError
from workbench.query import Asker, open_project
from workbench.query.access import Access
from workbench.registry import Registry, load_registry
from workbench.registry.connections import Connections
from workbench.registry.document import Document
from workbench.registry.spec import LooseName

if TYPE_CHECKING:
    import pandas as pd

_DEFAULT_TEAM = "data"
_NOTEBOOK = "first_look.ipynb"
_NAMES_SHOWN = 12


@dataclass(frozen=True, repr=False)
class Summary:
    """What was written. `guesses` are those marked in semantic.yaml, and `doubts` say what was left out."""

    folder: Path
    tables: tuple[str, ...]
    dimensions: tuple[str, ...]
    measures: tuple[str, ...]
    guesses: tuple[str, ...]
    doubts: tuple[str, ...]
    notebook: Path | None = None
    next_steps: tuple[str, ...] = ()

    def __repr__(self) -> str:
        folder = self.folder.relative_to(Path.cwd()) if self.folder.is_relative_to(Path.cwd()) else self.folder
        lines = [f"Wrote {folder / 'semantic.yaml'}{f' and {self.notebook.name}' if self.notebook else ''}."]
        for kind, names in (("Tables", self.tables), ("Dimensions", self.dimensions), ("Measures", self.measures)):
            more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
            lines.append(f"  {kind}: {', '.join(names[:_NAMES_SHOWN]) or 'none'}{more}")
        lines.append(f'Nothing new is published. Read the lines marked "guess" ({len(self.guesses)}).')
        lines += [f"Note: {doubt}" for doubt in self.doubts]
        return "\n".join([*lines, *(["Next:"] if self.next_steps else []), *(f"  {step}" for step in self.next_steps)])


def init_project(
    folder: str | os.PathLike[str], sources: Sources, *, team: str | None = None, name: str | None = None
) -> Summary:
    """Write a semantic.yaml and a first notebook in `folder`, and overwrite nothing.

    `sources` are files, folders or globs, each perhaps as "TEAM=FILE"; or "TEAM=TABLE" for a team that the folder's
    connections.yaml points at a warehouse; or a mapping of names, each perhaps as "TEAM=NAME", to DataFrames.
    """
    given, folder = Path(folder), Path(folder).expanduser().resolve()
    _refuse_existing(folder / "semantic.yaml", "Choose another folder, or add to it with `wb.add_table`.")
    settings = folder / "connections.yaml"
    connections = Document(settings).read(Connections) if settings.exists() else Connections.model_construct()
    team = team or (next(iter(connections.teams)) if len(connections.teams) == 1 else _DEFAULT_TEAM)
    with _scratch(folder) as scratch:
        origins = find_origins(sources, team, connections, scratch)
        if not origins:
            raise WorkbenchError("Name at least one file, frame or table to start from.")
        teams = [_valid_name(each) for each in dict.fromkeys([*(o.team for o in origins), *connections.teams])]
        shapes = guess_shapes(profile_tables(origins, connections, scratch))
        dimensions = propose_dimensions(shapes)
        sections = {
            "tables": [propose_table(shape, folder) for shape in shapes],
            "dimensions": dimensions,
            "measures": propose_measures(shapes, [dimension.name for dimension in dimensions]),
        }
        head: dict[str, Any] = {"name": name or folder.name}
        weekdays = {shape.weekday for shape in shapes if shape.weekday is not None}
        if len(weekdays) == 1 and weekdays != {0}:
            head["calendar"] = {"week_starts": day_name[weekdays.pop()].lower()}
        text = new_registry({**head, "teams": {each: {} for each in teams}}, sections)
        registry = _checked(text, scratch)
        (scratch / _NOTEBOOK).write_text(starter_notebook(registry), encoding="utf-8")
        frames = [origin.path for origin in origins if origin.path and origin.is_frame]
        notebook = None if (folder / _NOTEBOOK).exists() else folder / _NOTEBOOK
        _add_files(folder, [*frames, *([scratch / _NOTEBOOK] if notebook else []), scratch / "semantic.yaml"])
    measure, groups = first_query(registry)
    place = f"--project {shlex.quote(str(given))}"
    steps = (
        f"workbench query {measure}{f' --by {groups[0]}' if groups else ''} {place}",
        f"workbench check {place}",
        f"workbench lab {place}",
    )
    return _summary(folder, sections, notebook, steps)


# The name under which the package exports it.
init = init_project


def add_table(project_folder: str | os.PathLike[str], name: str, frame: "pd.DataFrame", team: str) -> Summary:
    """Save a frame in a project as a table of `team`, with proposed dimensions and measures."""
    folder = open_project(project_folder).folder
    if folder == folders.bundled("data").resolve():
        raise WorkbenchError("The bundled example can't be changed. Copy `wb.folder`, and open the copy.")
    with FileLock(folders.private(folders.home()) / "adding.lock"), _scratch(folder) as scratch:
        project = open_project(folder)
        registry = project.registry
        access = Access(registry, Asker(team, ""))
        if _valid_name(name).casefold() in map(str.casefold, registry.tables):
            raise WorkbenchError(f"There is already a table named {name}. Choose another name.")
        if project.connections.warehouse(team):
            raise WorkbenchError(f"The tables of {team} are in a warehouse. Load the frame there, or use another team.")
        origin = save_frame(frame, name, team, scratch)
        shapes = guess_shapes(profile_tables([origin], Connections.model_construct(), scratch))
        path = (folder / "semantic.yaml").resolve()
        before = text = path.read_bytes().decode("utf-8", "replace")
        dimensions = []
        for proposal in propose_dimensions(shapes, registry.measures):
            # Having a dimension in a table of one's own entitles a team to ask for others' figures by it.
            if proposal.name in registry.dimensions and access.sees_dimension(proposal.name):
                text = with_column(text, proposal.name, name, proposal.entry["columns"][name])
                continue
            if proposal.name in registry.dimensions:
                proposal.name = unused(proposal.name, [*registry.dimensions, *registry.measures], name)
            dimensions.append(proposal)
        taken = [*registry.dimensions, *registry.measures, *(dimension.name for dimension in dimensions)]
        phrases = [p.casefold() for n, m in registry.measures.items() for p in (registry.label(n), *m.synonyms)]
        sections = {
            "tables": [propose_table(shapes[0], folder)],
            "dimensions": dimensions,
            "measures": propose_measures(shapes, taken, phrases),
        }
        for section, proposals in sections.items():
            for proposal in proposals:
                text = with_entry(text, section, proposal)
        _check_addition(registry, text, name, scratch, is_utf8=before.encode() == path.read_bytes())
        _add_files(folder, [scratch / f"{name}.parquet"])
        draft = path.with_name(f".{path.name}.new")
        draft.write_bytes(text.encode())
        shutil.copymode(path, draft)
        draft.replace(path)
    return _summary(folder, sections)


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(prefix="workbench-") as scratch:
            yield Path(scratch)
    except OSError as error:
        raise WorkbenchError(f"Can't use {error.filename or folder}: {error.strerror}.") from None


def _valid_name(name: str) -> str:
    try:
        return TypeAdapter(LooseName).validate_python(name)
    except ValidationError as error:
        raise WorkbenchError(error.errors()[0]["msg"].removeprefix("Value error, ") + ".") from None


def _checked(text: str, scratch: Path) -> Registry:
    (scratch / "semantic.yaml").write_bytes(text.encode())
    return load_registry(scratch)


def _check_addition(old: Registry, text: str, table: str, scratch: Path, *, is_utf8: bool) -> None:
    """Make sure that the edited text says all that the old one did, which anchors and merges could upset."""
    problem = WorkbenchError(
        f"semantic.yaml is written in a way that {table} can't safely be added to, so nothing was changed. "
        "Save the frame as Parquet, and add its entry by hand."
    )
    try:
        new = _checked(text, scratch)
    except RegistryError:
        raise problem from None
    is_same = all(new.tables.get(n) == entry for n, entry in old.tables.items()) and table in new.tables
    is_same &= all(new.measures.get(n) == entry for n, entry in old.measures.items())
    columns = [sql for dimension in new.dimensions.values() if (sql := dimension.columns.get(table))]
    if not (is_utf8 and is_same and new.teams == old.teams and len(columns) == len(set(columns))):
        raise problem


def _refuse_existing(path: Path, fix: str) -> None:
    if os.path.lexists(path):
        raise WorkbenchError(f"{path} already exists, and nothing is overwritten. {fix}")


def _add_files(folder: Path, files: Sequence[Path]) -> None:
    for file in files:
        _refuse_existing(folder / file.name, "Move it, or choose another name.")
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        with file.open("rb") as source, (folder / file.name).open("xb") as target:
            shutil.copyfileobj(source, target)


def _summary(
    folder: Path, sections: Mapping[str, Sequence[Proposal]], notebook: Path | None = None, steps: Sequence[str] = ()
) -> Summary:
    proposals = [proposal for section in sections.values() for proposal in section]
    tables, dimensions, measures = (tuple(proposal.name for proposal in section) for section in sections.values())
    guesses = tuple(f"{p.name} {key}".strip() + f": {why}" for p in proposals for key, why in p.guesses.items())
    doubts = tuple(doubt for proposal in proposals for doubt in proposal.doubts)
    return Summary(folder, tables, dimensions, measures, guesses, doubts, notebook, tuple(steps))
