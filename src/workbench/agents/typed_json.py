"""JSON text that gives back the very values put in: a decimal stays a decimal, and a date a date."""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

_TICK = timedelta(microseconds=1)
# Each type that JSON lacks, with how it is written and read. Its tag is its name after a dollar sign.
_TYPES: dict[type, tuple[Callable[[Any], str], Callable[[str], Any]]] = {
    Decimal: (str, Decimal),
    datetime: (datetime.isoformat, datetime.fromisoformat),
    date: (date.isoformat, date.fromisoformat),
    time: (time.isoformat, time.fromisoformat),
    timedelta: (lambda span: str(span // _TICK), lambda ticks: int(ticks) * _TICK),
    UUID: (str, UUID),
    bytes: (bytes.hex, bytes.fromhex),
}
_READERS = {f"${kind.__name__.lower()}": read for kind, (_, read) in _TYPES.items()}


def dumps(value: Any) -> str:
    """A dataclass is written as an object of its fields."""
    return json.dumps(value, default=_tagged, separators=(",", ":"))


def loads(text: str) -> Any:
    """Raises ValueError for anything that `dumps` could not have written."""
    try:
        return json.loads(text, object_hook=_untagged)
    except (ArithmeticError, AttributeError, RecursionError, TypeError) as error:
        raise ValueError("A value isn't of the type that its tag names, or nests too deeply.") from error


def _tagged(value: Any) -> dict[str, Any]:
    for kind, (write, _) in _TYPES.items():
        if isinstance(value, kind):
            return {f"${kind.__name__.lower()}": write(value)}
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    raise TypeError(f"A {type(value).__name__} has no JSON form.")


def _untagged(found: dict[str, Any]) -> Any:
    if len(found) == 1 and (tag := next(iter(found))) in _READERS:
        return _READERS[tag](found[tag])
    return found
