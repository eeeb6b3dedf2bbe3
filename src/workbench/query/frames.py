"""Builds a result's DataFrame. It is apart so that nothing imports pandas until a frame is wanted."""

from collections.abc import Collection, Mapping
from datetime import date
from typing import Any

import numpy as np
import pandas as pd

from workbench.registry import GRAINS

_EXACT_IN_A_FLOAT = 2**53


def to_frame(columns: Mapping[str, list[Any]], by: Collection[str]) -> pd.DataFrame:
    return pd.DataFrame({name: _array(name, values, name in by) for name, values in columns.items()}, copy=False)


def _array(name: str, values: list[Any], is_group: bool) -> Any:
    kinds = set(map(type, values))
    has_nulls = type(None) in kinds
    kinds.discard(type(None))
    if name in GRAINS or kinds == {date}:
        seconds = {day: np.datetime64(day, "us").astype(np.int64) for day in set(values)}
        return np.array([seconds[day] for day in values], dtype=np.int64).view("datetime64[us]")
    if kinds == {int}:
        largest = max(map(abs, filter(None, values)), default=0)
        if largest >= 2**63:
            return np.array(values, dtype=object)
        if not has_nulls:
            return np.array(values, dtype=np.int64)
        if is_group or largest > _EXACT_IN_A_FLOAT:
            return pd.array(values, dtype="Int64")
    if kinds <= {int, float} and (kinds or not is_group):
        return np.array(values, dtype=np.float64)
    return np.array(values, dtype=bool if kinds == {bool} and not has_nulls else object)
