"""What a user asks for, in the one form that cells, tools, questions and reports share."""

import math
import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

from workbench import limits
from workbench.errors import QueryError, unknown
from workbench.registry import GRAINS

COMPARISONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
Names = str | Iterable[str] | None
Day = date | str | None


@dataclass(frozen=True)
class Filter:
    """Keeps the rows whose dimension has one of the values, or with `exclude` all the others. None is NULL."""

    dimension: str
    values: tuple[Any, ...]
    exclude: bool = False
    # Set on a row filter: the team whose rule it is.
    team: str | None = None


@dataclass(frozen=True)
class Query:
    measures: tuple[str, ...]
    by: tuple[str, ...] = ()
    where: Mapping[str, Filter] = field(default_factory=dict)
    start: date | None = None
    end: date | None = None
    having: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    order_by: tuple[str, ...] = ()
    limit: int | None = None

    @classmethod
    def of(
        cls,
        measures: Names,
        by: Names = None,
        where: Mapping[str, Any] | None = None,
        start: Day = None,
        end: Day = None,
        having: Mapping[str, Mapping[str, Any]] | None = None,
        order_by: Names = None,
        limit: int | None = None,
    ) -> "Query":
        """Check the arguments of `Workbench.query`, as far as that needs no registry."""
        query = cls(
            _names("measures", measures, limits.QUERY_MEASURES),
            _names("by", by, limits.QUERY_GROUPS),
            {name: _filter(name, given) for name, given in _mapping("where", where, '{"region": "North"}').items()},
            as_day("start", start),
            as_day("end", end),
            {name: _bounds(name, given) for name, given in _mapping("having", having, '{"sales": {">": 5}}').items()},
            _names("order_by", order_by, limits.QUERY_MEASURES),
            _limit(limit),
        )
        if not query.measures:
            raise QueryError("Name at least one measure. `wb.measures` lists them.")
        if query.start and query.end and query.start > query.end:
            raise QueryError(f"`start` ({query.start}) is after `end` ({query.end}).")
        return query

    @property
    def grains(self) -> tuple[str, ...]:
        return tuple(name for name in self.by if name in GRAINS)

    @property
    def arguments(self) -> dict[str, Any]:
        """The keywords that make this query again, without those left at their defaults."""
        arguments = {
            "measures": list(self.measures),
            "by": list(self.by),
            "where": {name: _argument(kept) for name, kept in self.where.items()},
            "start": self.start and self.start.isoformat(),
            "end": self.end and self.end.isoformat(),
            "having": {name: dict(bounds) for name, bounds in self.having.items()},
            "order_by": list(self.order_by),
            "limit": self.limit,
        }
        return {name: value for name, value in arguments.items() if value or value == 0}


def as_day(name: str, given: Day) -> date | None:
    try:
        day = datetime.fromisoformat(given.strip()) if isinstance(given, str) else given
        if isinstance(day, datetime) and day.time() == time():
            day = day.date()
    except ValueError:
        day = datetime.min
    if day is None or (type(day) is date and 1100 < day.year < 8900):
        return day
    raise QueryError(
        f"`{name}` must be a whole day in the years 1101 to 8899, such as '2026-03-02', not {given!r:.60}."
    )


def _names(argument: str, given: Names, limit: int) -> tuple[str, ...]:
    names = _listed(argument, () if given is None else given, limit)
    if not all(isinstance(name, str) for name in names):
        raise QueryError(f"`{argument}` takes a name or a list of names, not {given!r:.60}.")
    return tuple(dict.fromkeys(name.strip() for name in names))


def _listed(argument: str, given: Any, limit: int) -> list[Any]:
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        return [given]
    items = [item for item, _ in zip(given, range(limit + 1), strict=False)]
    if len(items) > limit:
        raise QueryError(f"`{argument}` has more than the limit of {limit:,} items.")
    return items


def _mapping(argument: str, given: Any, example: str) -> Mapping[str, Any]:
    if given is not None and not (isinstance(given, Mapping) and all(isinstance(name, str) for name in given)):
        raise QueryError(f"`{argument}` takes a dict such as {example}, not {given!r:.60}.")
    if given and len(given) > limits.QUERY_MEASURES:
        raise QueryError(f"`{argument}` has more than the limit of {limits.QUERY_MEASURES:,} items.")
    return given or {}


def _filter(dimension: str, given: Any) -> Filter:
    if isinstance(given, Filter):
        return Filter(dimension, given.values, given.exclude)
    exclude = isinstance(given, Mapping) and list(given) == ["not"]
    values = _listed(f"where[{dimension!r}]", given["not"] if exclude else given, limits.LIST_VALUES)
    return Filter(dimension, tuple(dict.fromkeys(_value(dimension, value) for value in values)), exclude)


def _value(dimension: str, value: Any) -> Any:
    """A plain value, also from the NumPy and pandas ones that a frame's cells hold."""
    if isinstance(value, str):
        return str(value)
    if type(value).__name__ in ("NAType", "NaTType") or (isinstance(value, Real) and math.isnan(value)):
        return None
    if value is None or isinstance(value, bool | int | Decimal | date):
        return value
    if hasattr(value, "item"):
        return value.item()
    if isinstance(value, float):
        return value
    raise QueryError(f"where[{dimension!r}] takes a value, a list, None or {{'not': ...}}, not {value!r:.60}.")


def _bounds(name: str, given: Any) -> dict[str, Any]:
    bounds = _mapping(f"having[{name!r}]", given, '{">": 5}')
    if not bounds:
        raise QueryError(f"having[{name!r}] needs a comparison, such as {{'>': 5}}.")
    for comparison, bound in bounds.items():
        if comparison not in COMPARISONS:
            raise QueryError(f"{unknown('comparison', comparison, ())} Use one of {' '.join(COMPARISONS)}.")
        if isinstance(bound, bool) or not isinstance(bound, Real | Decimal) or math.isnan(bound):
            raise QueryError(f"having[{name!r}] compares with a number, not {bound!r:.60}.")
    return {comparison: int(b) if isinstance(b, Integral) else float(b) for comparison, b in bounds.items()}


def _limit(given: Any) -> int | None:
    if given is not None and (isinstance(given, bool) or not isinstance(given, Integral) or given < 0):
        raise QueryError(f"`limit` is a number of rows, not {given!r:.60}.")
    return None if given is None else int(given)


def _argument(kept: Filter) -> Any:
    values = kept.values[0] if len(kept.values) == 1 else list(kept.values)
    return {"not": values} if kept.exclude else values
