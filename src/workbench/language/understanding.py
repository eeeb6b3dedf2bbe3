"""Reads a question as a Query, with the registry's names and the values that the asker may see."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any

from workbench.language.reading import Reading
from workbench.query import Engine, Query
from workbench.registry import GRAINS

_FILLER = frozenset(re.findall(r"\w+", "a an and are by did do for how in is much of on our s the us was we were what"))


def understand(
    question: str,
    engine: Engine,
    *,
    today: date | None = None,
    memory: dict[str, Any] | None = None,
    defaults: Mapping[str, list[Any]] | None = None,
) -> Reading:
    registry, words = engine.registry, _words(question)
    names = [
        (phrase, "measure", n) for n, m in registry.measures.items() for phrase in (n, registry.label(n), *m.synonyms)
    ]
    names += [(name, "by", name) for name in (*registry.dimensions, *GRAINS)]
    names += [(str(value), name, value) for name in registry.dimensions for value in engine.values.all(name)]
    names.append(("perform", "overview", ""))

    found: list[tuple[int, str, str]] = []
    left = dict(enumerate(words))
    for phrase, kind, meant in sorted(names, key=lambda name: -len(_words(name[0]))):
        wanted = [word for word in _words(phrase) if word not in _FILLER]
        places = [next((at for at, word in left.items() if word == one), -1) for one in wanted]
        follows_by = kind != "by" or (places[0] > 0 and words[places[0] - 1] in ("by", "and") and "by" in words)
        if places and -1 not in places and follows_by:
            found.append((places[0], kind, meant))
            left = {at: word for at, word in left.items() if at not in places}

    measures = [meant for _, kind, meant in sorted(found) if kind == "measure"]
    if any(kind == "overview" for _, kind, _ in found):
        measures += registry.teams[engine.asker.team].overview
    leftover = {at: word for at, word in left.items() if word not in _FILLER}
    unknown = " ".join(leftover.values())
    if not measures:
        return Reading("cannot", unknown_measures=(unknown,), message=f"No team publishes {unknown or 'that'}.")
    # Only a last item in a list of measures is surely a measure. Any other word might change the figures.
    if leftover and not (
        "and" in words[max(min(leftover) - 2, 0) : min(leftover)] and words[min(leftover) - 1] == "our"
    ):
        return Reading("clarify", message=f"What do you mean by {unknown!r}?")
    where = {name: [meant for _, kind, meant in found if kind == name] for name in registry.dimensions}
    by = [meant for _, kind, meant in sorted(found) if kind == "by"]
    query = Query.of(measures, by, {name: values for name, values in where.items() if values})
    return Reading("understood", query, (unknown,) if leftover else ())


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
