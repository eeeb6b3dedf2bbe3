"""Reading and writing another tool's files."""

import json
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from workbench.errors import RegistryError, WorkbenchError
from workbench.registry.document import Document

JSON_BYTES = 200_000_000


class Inexact(WorkbenchError):
    """Something that would mean less, or something else, on the other side. The message is a clause that says why."""


class Foreign(BaseModel):
    """A section of another tool's file, which has many keys that don't matter here and writes null for a default."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


Model = TypeVar("Model", bound=BaseModel)


def read_file(path: Path) -> Any:
    if path.suffix.lower() != ".json":
        return Document(path).data
    try:
        if path.stat().st_size > JSON_BYTES:
            raise RegistryError(f"{path} is larger than the limit of {JSON_BYTES:,} bytes.")
        data = json.loads(path.read_bytes())
        # JSON can spell half of a character, which no file can hold.
        json.dumps(data, ensure_ascii=False).encode()
        return data
    except OSError as error:
        raise RegistryError(f"Can't read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise RegistryError(f"{path} isn't valid JSON: {error}.") from None


def read_as(shape: type[Model], data: Any, what: str) -> Model:
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        problems = [f"  {'.'.join(map(str, found['loc'])) or 'the top'}: {found['msg']}." for found in error.errors()]
        raise RegistryError("\n".join([f"This isn't a valid {what}:", *problems[:10]])) from None


class Dumper(yaml.CSafeDumper):
    """Writes lists of plain values on one line, and a repeated value in full."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> yaml.SequenceNode:
        return super().represent_sequence(tag, sequence, not any(isinstance(item, dict) for item in sequence))
