"""Reads Parquet files, which say for themselves what their columns hold."""

import glob
from collections.abc import Sequence
from pathlib import Path

import duckdb
from sqlglot import exp

from workbench.catalogs.files.parts import Cells, Job, Part, listed
from workbench.registry.spec import Table


def read_parquet(job: Job, paths: Sequence[Path]) -> list[Part]:
    """One part for each set of files that have the same columns."""
    # Folders such as year=2026 give columns, but not those that the whole project happens to lie in.
    written = job.options.file if isinstance(job.options, Table) else None
    is_partitioned = any(mark in str(Path(written or "").parent) for mark in "=*")

    def source(files: Sequence[Path]) -> str:
        names = listed(glob.escape(str(file)) for file in files)
        return f"read_parquet({names}, hive_partitioning = {is_partitioned}, hive_types_autocast = false)"

    alike: dict[tuple[tuple[str, str], ...], list[Path]] = {}
    for path in paths:
        try:
            described = job.connection.execute(f"DESCRIBE FROM {source([path])}").fetchall()
        except duckdb.Error:
            raise job.fault(f"{path.name} is cut short or damaged, so it isn't Parquet. Write it again.") from None
        alike.setdefault(tuple((name, kind) for name, kind, *_ in described), []).append(path)
    return [
        Part(files[0].name + " and its like" * (len(files) > 1), source(files), [_cells(*each) for each in schema])
        for schema, files in alike.items()
    ]


def _cells(name: str, kind: str) -> Cells:
    sql = exp.column(name, quoted=True).sql("duckdb")
    if kind in ("FLOAT", "DOUBLE"):
        # NaN is how frames mark a missing number. A FLOAT goes through text, so that 0.1 stays 0.1.
        number = sql if kind == "DOUBLE" else f"{sql}::VARCHAR::DOUBLE"
        sql, kind = f"CASE WHEN NOT isnan({sql}) THEN {number} END", "DOUBLE"
    elif kind.removeprefix("U") in ("TINYINT", "SMALLINT", "INTEGER"):
        # The product of two narrow integers would overflow.
        sql, kind = f"{sql}::BIGINT", "BIGINT"
    elif kind == "UBIGINT":
        sql, kind = f"{sql}::DECIMAL(38,0)", "DECIMAL(38,0)"
    elif kind.startswith("TIMESTAMP_"):
        sql, kind = f"{sql}::TIMESTAMP", "TIMESTAMP"
    elif kind.startswith("ENUM") or kind in ("UUID", '"NULL"'):
        sql, kind = f"{sql}::VARCHAR", "VARCHAR"
    return Cells(name.strip(), sql, kind, is_typed=True)
