"""Builds a result's DataFrame. It is apart so that nothing imports pandas until a frame is wanted."""

from collections.abc import Collection, Mapping
from datetime import date
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.internals import create_dataframe_from_blocks

from workbench.registry import GRAINS

_EXACT_IN_A_FLOAT = 2**53
_TEXT = pd.StringDtype("pyarrow", na_value=np.nan)
_EPOCH = date(1970, 1, 1).toordinal()
_MICROSECONDS_IN_A_DAY = 86_400_000_000


def to_frame(columns: Mapping[str, list[Any]], by: Collection[str]) -> pd.DataFrame:
    # From blocks, since DataFrame() spends longer guessing types than a small query takes.
    arrays = [_array(name, values, name in by) for name, values in columns.items()]
    blocks = [(a.reshape(1, -1) if isinstance(a, np.ndarray) else a, np.array([at])) for at, a in enumerate(arrays)]
    frame: pd.DataFrame = create_dataframe_from_blocks(blocks, pd.RangeIndex(len(arrays[0])), _header(*columns).view())
    return frame


@lru_cache(maxsize=256)
def _header(*names: str) -> Any:
    return pd.Index(names)


def _array(name: str, values: list[Any], is_group: bool) -> Any:
    kinds = set(map(type, values))
    has_nulls = type(None) in kinds
    kinds.discard(type(None))
    if kinds == {str}:
        return pd.arrays.ArrowStringArray(pa.array(values, pa.large_string()), dtype=_TEXT)  # type: ignore[call-arg]
    if (name in GRAINS or kinds == {date}) and not has_nulls:
        days = np.fromiter(map(date.toordinal, values), np.int64, len(values)) - _EPOCH
        return (days * _MICROSECONDS_IN_A_DAY).view("datetime64[us]")
    if name in GRAINS or kinds == {date}:
        return np.array(values, dtype="datetime64[us]")
    if kinds <= {int, float} and (kinds or not is_group):
        floats = np.array(values, dtype=np.float64)
        if kinds != {int}:
            return floats
        if not (np.abs(floats) >= _EXACT_IN_A_FLOAT).any():
            return floats.astype(np.int64) if not has_nulls else pd.array(values, dtype="Int64") if is_group else floats
    return np.fromiter(values, bool if kinds == {bool} and not has_nulls else object, len(values))
