"""Starts a project from another tool's definitions."""

import glob
import os
import re
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from workbench.adopt.interchange.dbt import from_dbt
from workbench.adopt.interchange.dbt_spec import Manifest
from workbench.adopt.interchange.draft import Draft, LeftOut
from workbench.adopt.interchange.foreign import Dumper, read_as, read_file
from workbench.adopt.interchange.ossie import from_ossie
from workbench.adopt.interchange.ossie_spec import read_model
from workbench.errors import RegistryError, WorkbenchError, unknown
from workbench.registry import load_registry

Place = str | os.PathLike[str]
DIALECTS = ("duckdb", "bigquery", "databricks", "snowflake", "postgres", "redshift", "spark", "trino", "athena")
_DATA_FILES = (".parquet", ".csv", ".tsv", ".xlsx")


@dataclass(frozen=True)
class Imported:
    folder: Path
    tables: tuple[str, ...]
    dimensions: tuple[str, ...]
    measures: tuple[str, ...]
    left_out: tuple[LeftOut, ...]
    notes: tuple[str, ...]
    # For each table that has no data file yet, where the other tool says it lives.
    without_data: dict[str, str]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"folder": str(self.folder)}

    def __repr__(self) -> str:
        counts = f"Tables: {len(self.tables)}, dimensions: {len(self.dimensions)}, measures: {len(self.measures)}."
        lines = [f"Wrote {self.folder / 'semantic.yaml'}. {counts}", *_findings(self.left_out, self.notes)]
        if self.without_data:
            lines += ["", "These tables have no data yet. Add each `file`, or name the warehouse in connections.yaml:"]
            lines += [f"  {table}, from {source}" for table, source in self.without_data.items()]
        return "\n".join([*lines, "", f"Next: workbench check {self.folder}"])


def import_model(
    file: Place,
    folder: Place,
    *,
    team: str | None = None,
    data: Place | None = None,
    model: str | None = None,
    dialect: str | None = None,
    strict: bool = False,
) -> Imported:
    """Write `folder`/semantic.yaml from an Apache Ossie model or from dbt's semantic_manifest.json.

    Each table reads the file of its name in `data`, in `folder` or beside `file`. `model` chooses among the models of
    an Ossie file, and `dialect` is that of a dbt project's warehouse. With `strict`, nothing may be left out.
    """
    file, folder = Path(file).expanduser(), Path(folder).expanduser()
    target = folder / "semantic.yaml"
    if os.path.lexists(target):
        raise WorkbenchError(f"{target} exists, and is never overwritten. Import into a new folder.")
    draft = _draft(file, folder.resolve().name, team or "analytics", model, dialect)
    if strict and draft.left_out:
        raise WorkbenchError("\n".join(["Nothing was written.", *_findings(tuple(draft.left_out), ())]))
    without_data = _find_data(draft, folder, [Path(data).expanduser()] if data else [folder, file.parent])
    notes = tuple(dict.fromkeys(draft.notes))
    header = [f"Imported from {file.name}.", *_findings(tuple(draft.left_out), notes)]
    # A line break in a name from the file must not end a comment.
    comments = "".join(f"# {''.join(c if c.isprintable() else ' ' for c in line)}".rstrip() + "\n" for line in header)
    text = f"{comments}\n{_as_yaml(draft.semantic())}"
    _check(text, file)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with target.open("x", encoding="utf-8") as written:
            written.write(text)
    except OSError as error:
        raise WorkbenchError(f"Can't write {target}: {error.strerror}.") from None
    names = (tuple(draft.tables), tuple(draft.dimensions), tuple(draft.measures))
    return Imported(folder, *names, tuple(draft.left_out), notes, without_data)


def _draft(file: Path, name: str, team: str, model: str | None, dialect: str | None) -> Draft:
    root = read_file(file)
    keys = root.keys() if isinstance(root, dict) else set()
    if keys & {"semantic_model", "datasets"}:
        return from_ossie(read_model(root, model), team)
    if "semantic_models" not in keys or not isinstance(root["semantic_models"], list) or file.suffix.lower() != ".json":
        raise RegistryError(
            f"{file} is neither an Ossie model, which has `semantic_model` or `datasets`, nor dbt's "
            "target/semantic_manifest.json, which `dbt parse` writes."
        )
    if not root["semantic_models"]:
        raise RegistryError(f"{file} has no semantic models. Define some in the dbt project, and run `dbt parse`.")
    adapter = dialect or _adapter(file.with_name("manifest.json"))
    if adapter and adapter not in DIALECTS:
        raise RegistryError(f"{unknown('dialect', adapter, DIALECTS)} Name the nearest one with --dialect.")
    draft = from_dbt(read_as(Manifest, root, "dbt semantic manifest"), name, team, adapter or "")
    if not adapter:
        draft.notes.append("The SQL was read as standard SQL in which 1 / 2 is 0.5. --dialect names its warehouse.")
    return draft


def _adapter(manifest: Path) -> str | None:
    """A semantic manifest doesn't name its warehouse. The top of dbt's main one, which can be huge, does."""
    try:
        with manifest.open("rb") as opened:
            found = re.search(rb'"adapter_type":\s*"(\w+)"', opened.read(100_000))
    except OSError:
        return None
    return found[1].decode() if found else None


def _find_data(draft: Draft, folder: Path, places: list[Path]) -> dict[str, str]:
    """Set each table's `file`, and give the sources of those without. A model can't name one outside `places`."""
    files = {path.name.lower(): path for place in reversed(places) for path in place.glob("*") if path.is_file()}
    missing = {}
    for name, table in draft.tables.items():
        exported = PurePosixPath(str(table.get("file") or "").replace("\\", "/"))
        is_inside = not (exported.is_absolute() or ".." in exported.parts or str(exported).startswith("~"))
        relative = str(exported) if is_inside else exported.name
        last = PurePosixPath(re.sub(r"[\"`\[\]]", "", draft.sources[name]).replace("\\", "/")).name
        names = [last] if last.lower().endswith(_DATA_FILES) else []
        names += [f"{stem}{suffix}" for stem in (last.rpartition(".")[2], name) for suffix in _DATA_FILES]
        found = [place / relative for place in places if exported.name and _matches(place, relative)]
        found += [files[each.lower()] for each in names if each.lower() in files]
        if found:
            file = _as_seen_from(folder.resolve(), found[0].parent.resolve() / found[0].name)
        else:
            file = relative if exported.name else next(each for each in names if not each.endswith(".parquet"))
            missing[name] = draft.sources[name]
        draft.tables[name] = {"owner": table["owner"], "file": file} | table | {"file": file}
    return missing


def _as_seen_from(folder: Path, file: Path) -> str:
    """A file in or beside the project gets a relative path, so that the two can move together."""
    return Path(os.path.relpath(file, folder) if file.is_relative_to(folder.parent) else file).as_posix()


def _matches(place: Path, pattern: str) -> bool:
    return os.path.exists(place / pattern) or bool(glob.glob(pattern, root_dir=place, recursive=True))  # noqa: PTH110, PTH207


def _findings(left_out: tuple[LeftOut, ...], notes: tuple[str, ...]) -> list[str]:
    lines = ["", "Left out, since they can't be carried over exactly:"] if left_out else []
    lines += [f"  {each.kind} {each.name}: {each.reason}." for each in left_out]
    return lines + (["", "Notes:", *(f"  {note}" for note in notes)] if notes else [])


def _as_yaml(semantic: dict[str, Any]) -> str:
    """With a blank line between sections, and without the keys that say nothing."""

    def tidy(entry: Any) -> Any:
        # An empty `objects` shares nothing, where none at all shares the default.
        said = {k: v for k, v in entry.items() if v not in (None, "", {}, [], ()) or (k, v) == ("objects", [])}
        return {key: value for key, value in said.items() if (key, value) != ("decimals", 0)}

    sections = [{"version": semantic.pop("version"), "name": semantic.pop("name")}]
    for key, entries in semantic.items():
        sections.append({key: {n: tidy(e) if isinstance(e, dict) else e for n, e in entries.items()}})
    return "\n".join(
        yaml.dump(each, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=120) for each in sections
    )


def _check(text: str, file: Path) -> None:
    """Load the registry before anything is written."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "semantic.yaml").write_text(text, encoding="utf-8")
        try:
            load_registry(Path(scratch))
        except RegistryError as error:
            problems = re.sub(rf"{re.escape(scratch)}.semantic\.yaml(, line \d+)? ?", "  ", str(error))
            raise RegistryError(f"Nothing was written, since {file} makes no valid project:\n{problems}") from None
