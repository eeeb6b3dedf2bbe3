"""Dimensions that share their values and differ in role, such as an origin depot and a destination depot."""

from functools import lru_cache

from workbench.registry import Registry

_LEAVING = frozenset(["origin", "from", "departure", "pickup"])
_ARRIVING = frozenset(["destination", "dest", "to", "arrival", "dropoff", "receiving", "recipient"])
# Dimensions whose names end alike in one of these have nothing else in common.
_GENERIC = frozenset(["type", "id", "name", "status", "code", "category", "group", "class", "level", "number"])


@lru_cache(maxsize=1024)
def twins(registry: Registry, dimension: str) -> tuple[str, ...]:
    """The other dimensions whose labels end in the same word."""
    last = _words(registry, dimension)[-1]
    others = (name for name in registry.dimensions if name != dimension and last not in _GENERIC)
    return tuple(name for name in others if _words(registry, name)[-1] == last)


@lru_cache(maxsize=1024)
def direction(registry: Registry, dimension: str) -> str:
    """ "To" for a destination, "from" for an origin, and otherwise nothing."""

    def arrives(name: str) -> bool:
        return not _ARRIVING.isdisjoint(_words(registry, name))

    if arrives(dimension):
        return "to"
    is_leaving = not _LEAVING.isdisjoint(_words(registry, dimension)) or any(map(arrives, twins(registry, dimension)))
    return "from" if is_leaving else ""


def _words(registry: Registry, dimension: str) -> list[str]:
    return registry.label(dimension).casefold().split() or [dimension]
