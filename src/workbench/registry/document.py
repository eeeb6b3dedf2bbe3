"""A YAML file that is read into a pydantic model and knows the line of each entry."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from workbench import limits
from workbench.errors import RegistryError, unknown

Place = Sequence[str | int]


class Entry(BaseModel):
    """A section of a project file, in which an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)


Model = TypeVar("Model", bound=Entry)


class _Loader(yaml.CSafeLoader):
    """Reads as YAML 1.2 does, so that the country NO isn't false and the code 007 isn't seven."""


_PLAIN = {"tag:yaml.org,2002:bool": "true|false|True|False|TRUE|FALSE", "tag:yaml.org,2002:int": "[-+]?(0|[1-9][0-9]*)"}
_Loader.yaml_implicit_resolvers = {
    first: [(tag, re.compile(f"^(?:{_PLAIN[tag]})$") if tag in _PLAIN else pattern) for tag, pattern in resolvers]
    for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            if path.stat().st_size > limits.REGISTRY_BYTES:
                raise RegistryError(f"{path} is larger than the limit of {limits.REGISTRY_BYTES:,} bytes.")
            text = path.read_bytes()
            self._check_depth(text)
            loader = _Loader(text)
            self._root = loader.get_single_node()
            self._check_keys()
            self.data = loader.construct_document(self._root) if self._root else {}
        except OSError as error:
            raise RegistryError(f"Can't read {path}: {error.strerror}.") from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise RegistryError(f"{path}, line {line}: this isn't valid YAML: {error.problem}.") from None
        except (yaml.YAMLError, ValueError) as error:
            raise RegistryError(f"{path} isn't valid YAML in UTF-8: {error}") from None

    def read(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise self.error([(found["loc"], _explain(model, found)) for found in error.errors()]) from None

    def error(self, problems: Sequence[tuple[Place, str]]) -> RegistryError:
        """One error that lists each problem with its file and line."""
        lines: dict[str, str] = {}
        for place, problem in problems:
            line, path = self._find(place)
            lines.setdefault(f"{self.path}, line {line}{path and f' ({path})'}", problem)
        return RegistryError("\n".join(f"{where}: {problem}" for where, problem in list(lines.items())[:50]))

    def _find(self, place: Place) -> tuple[int, str]:
        node, line, path = self._root, 0, []
        for step in place:
            if isinstance(node, yaml.MappingNode) and (pairs := [p for p in node.value if p[0].value == str(step)]):
                key, node = pairs[-1]
                line = key.start_mark.line
                path.append(str(step))
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return line + 1, ".".join(path)

    def _check_depth(self, text: bytes) -> None:
        # The C parser builds nested values by recursion, and would overflow its stack.
        depth = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.EXPRESSION_DEPTH:
                raise RegistryError(f"{self.path} nests deeper than the limit of {limits.EXPRESSION_DEPTH}.")

    def _check_keys(self) -> None:
        """Refuse repeated keys, of which YAML silently keeps the last, and aliases that expand without bound."""
        waiting, seen = [self._root], 0
        while waiting:
            node = waiting.pop()
            seen += 1
            if seen + len(waiting) > limits.REGISTRY_ITEMS:
                raise RegistryError(f"{self.path} expands to more than the limit of {limits.REGISTRY_ITEMS:,} items.")
            if isinstance(node, yaml.SequenceNode):
                waiting += node.value
            elif isinstance(node, yaml.MappingNode):
                lines: dict[str, int] = {}
                for key, value in node.value:
                    line = key.start_mark.line + 1
                    if str(key.value) in lines and key.value != "<<":
                        raise RegistryError(
                            f"{self.path}, line {line}: {key.value!r} is repeated from line {lines[str(key.value)]}. "
                            "Keep one, or rename it."
                        )
                    lines[str(key.value)] = line
                    waiting.append(value)


def _explain(model: type[Entry], found: Any) -> str:
    *parents, key = found["loc"] or ("",)
    if found["type"] == "extra_forbidden":
        return unknown("key", key, _keys_at(model, parents))
    if found["type"] == "missing":
        return f"The key {key!r} is missing."
    if found["type"] == "literal_error" and isinstance(found["input"], str):
        return unknown("value", found["input"], re.findall(r"'(\w+)'", found["ctx"]["expected"]) or ["1"])
    if found["type"] in ("model_type", "dict_type"):
        return "Expected keys with values, as in `key: value`."
    return f"{found['msg'].removeprefix('Value error, ')}."


def _keys_at(model: type[Entry], place: Place) -> list[str]:
    schema = model.model_json_schema()

    def follow(node: dict[str, Any]) -> dict[str, Any]:
        node = node.get("anyOf", [node])[0]
        return dict(schema["$defs"][node["$ref"].rpartition("/")[2]]) if "$ref" in node else node

    node = schema
    for step in place:
        others = [*node.get("patternProperties", {}).values(), node.get("additionalProperties"), node.get("items")]
        node = follow(node.get("properties", {}).get(step) or next(filter(None, others), {}))
    return list(node.get("properties", ()))
