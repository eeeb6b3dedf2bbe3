"""Unfolds a graph of relationships into joins, of which only one may lead from a table to each of its dimensions."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from workbench.errors import RegistryError

_HOPS = 5
_PATHS = 2_000


@dataclass(frozen=True)
class Link:
    """Many rows to one: `columns` hold the `key` of `target`."""

    name: str
    target: str
    columns: tuple[str, ...]
    key: tuple[str, ...]


@dataclass(frozen=True)
class Use:
    """A table in one role, with the tables that are looked up from it there. Equal uses need only one declaration."""

    table: str
    key: tuple[str, ...]
    # What tells this use from the others, where several paths lead to the table: "billing" or "shipping".
    role: str
    onward: tuple[tuple[Link, "Use"], ...]

    def walk(self, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], "Use"]]:
        """This use and all that it leads to, each with the names of the links on the way."""
        yield path, self
        for link, use in self.onward:
            yield from use.walk((*path, link.name))


def unfold(root: str, key: tuple[str, ...], links: Mapping[str, Sequence[Link]]) -> Use:
    """All that can be looked up from `root`. A table that it joins itself isn't reached a longer way as well."""
    near = {root, *(link.target for link in links[root])}
    paths: list[tuple[Link, ...]] = [(link,) for link in links[root]]
    for path in paths:
        seen = near | {link.target for link in path}
        paths += [(*path, link) for link in links[path[-1].target] if link.target not in seen and len(path) < _HOPS]
        if len(paths) > _PATHS:
            raise RegistryError(f"More than the limit of {_PATHS:,} paths of joins start at {root}. Split the model.")
    ways, following = defaultdict(list), defaultdict(list)
    for path in paths:
        ways[path[-1].target].append(path)
        following[path[:-1]].append(path)

    def onward(start: tuple[Link, ...]) -> tuple[tuple[Link, Use], ...]:
        return tuple((p[-1], Use(p[-1].target, p[-1].key, role(p), onward(p))) for p in following[start])

    def role(path: tuple[Link, ...]) -> str:
        others = [{link.name for link in way} for way in ways[path[-1].target] if way != path]
        telling = [link.name for link in path if not all(link.name in names for names in others)]
        alone = [name for name in telling if not any(name in names for names in others)]
        return (
            "_".join(alone[-1:] or telling or [link.target for link in path[:-1]] or path[0].columns) if others else ""
        )

    return Use(root, key, "", onward(()))
