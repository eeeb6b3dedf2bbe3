"""Turns what a user names (files, folders, sheets, frames and warehouse tables) into entries of tables."""

import glob
import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from workbench.adopt.wording import as_name, words_of
from workbench.catalogs.files import sheets_of
from workbench.errors import WorkbenchError
from workbench.registry.connections import Connections

if TYPE_CHECKING:
    import pandas as pd

Sources = str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | Mapping[str, "pd.DataFrame"]
_SUFFIXES = (".csv", ".tsv", ".parquet", ".xlsx", ".csv.gz", ".tsv.gz")


@dataclass
class Origin:
    """Where a table's rows are. One with no `path` is in its team's warehouse."""

    name: str
    team: str
    path: Path | None = None
    options: dict[str, Any] = field(default_factory=dict)
    # A saved frame, whose `path` is a temporary one until the project is written.
    is_frame: bool = False

    def file(self, folder: Path) -> str:
        """The path for the registry: relative if the file is in or beside the project, so the two can move together."""
        path = folder / self.path.name if self.path and self.is_frame else self.path or folder
        is_near = path.is_relative_to(folder.parent) and folder.parent != Path(folder.anchor)
        return Path(os.path.relpath(path, folder)).as_posix() if is_near else str(path)


def find_origins(sources: Sources, team: str, connections: Connections, scratch: Path) -> list[Origin]:
    origins: list[Origin] = []
    if isinstance(sources, Mapping):
        for given, frame in sources.items():
            owner, _, name = str(given).rpartition("=")
            origins.append(save_frame(frame, unused(name, [o.name for o in origins]), owner or team, scratch))
        return origins
    if hasattr(sources, "columns"):
        raise WorkbenchError('Give each frame a name, as in {"orders": frame}.')
    for source in [sources] if isinstance(sources, str | os.PathLike) else sources:
        for origin in _from_text(str(source), team, connections):
            if any(
                (o.team, o.path, o.options) == (origin.team, origin.path, origin.options) for o in origins if o.path
            ):
                continue
            if origin.path:
                origin.name = unused(origin.name, [other.name for other in origins], origin.team)
            origins.append(origin)
    return origins


def unused(name: str, taken: Collection[str], qualifier: str = "") -> str:
    """A valid name like this one that isn't taken."""
    plain = as_name(words_of(name))
    choices = [plain, *([as_name(words_of(f"{qualifier} {name}"))] if qualifier else [])]
    choices += [f"{plain}_{number}" for number in range(2, len(taken) + 3)]
    folded = {other.casefold() for other in taken}
    return next(choice for choice in choices if choice not in folded)


def save_frame(frame: "pd.DataFrame", name: str, team: str, scratch: Path) -> Origin:
    import pandas as pd
    import pyarrow as pa

    if not isinstance(frame, pd.DataFrame) or frame.columns.empty:
        raise WorkbenchError(f"The table {name} needs a pandas DataFrame that has columns.")
    levels = [level for level in frame.index.names if level is not None and level not in frame.columns]
    flat = frame.reset_index(levels) if levels else frame.copy(deep=False)
    if not levels and isinstance(frame.index, pd.DatetimeIndex | pd.PeriodIndex) and "date" not in frame.columns:
        flat = frame.reset_index(names="date")
    flat.columns = pd.Index([" ".join(map(str, c)).strip() if isinstance(c, tuple) else str(c) for c in flat.columns])
    if flat.columns.str.casefold().has_duplicates:
        raise WorkbenchError(f"Two columns of {name} have the same name. Rename one.")
    for column, values in list(flat.items()):
        if isinstance(values.dtype, pd.PeriodDtype):
            flat[column] = values.dt.start_time
        elif pd.api.types.infer_dtype(values) in ("mixed", "mixed-integer"):
            flat[column] = values.astype("string")
    try:
        flat.to_parquet(path := scratch / f"{name}.parquet", index=False)
    except pa.ArrowException as error:
        raise WorkbenchError(f"The frame for {name} has a column that can't be saved. {error}") from None
    return Origin(name, team, path, is_frame=True)


def _from_text(text: str, team: str, connections: Connections) -> Iterator[Origin]:
    owner, _, rest = text.partition("=")
    if rest and not Path(text).exists() and "/" not in owner:
        team, text = owner, rest
    path = Path(os.path.abspath(Path(text).expanduser()))  # noqa: PTH100  A link to the latest export stays a link.
    if connections.warehouse(team):
        if path.is_file() or not text.replace("-", "_").isidentifier():
            raise WorkbenchError(
                f"connections.yaml points {team} at a warehouse, so {text!r} must be the bare name of a table there. "
                "Give a table that lives elsewhere a name under that connection's `tables`."
            )
        yield Origin(text, team)
    elif path.is_dir():
        files = sorted(f for f in path.iterdir() if f.name.lower().endswith(_SUFFIXES) and f.name[0] not in ".~")
        if not files:
            raise WorkbenchError(f"{text} has no CSV, TSV, Parquet or xlsx files.")
        yield from (origin for file in files for origin in _from_file(file, team))
    elif path.is_file():
        yield from _from_file(path, team)
    elif glob.has_magic(text) and glob.glob(str(path), recursive=True):  # noqa: PTH207
        named = (part.partition(".")[0].partition("*")[0] for part in reversed(path.parts))
        yield Origin(next(filter(None, named)), team, path)
    else:
        raise WorkbenchError(f"There is no file at {text}. For a warehouse's table, add {team} to connections.yaml.")


def _from_file(path: Path, team: str) -> list[Origin]:
    stem, sheets = Path(path.name.removesuffix(".gz")).stem, sheets_of(path)
    if len(sheets) > 1:
        return [Origin(sheet, team, path, {"sheet": sheet}) for sheet in sheets]
    return [Origin(stem, team, path)]
