"""Replies that have no figures: to questions about the registry, to greetings, and to "I work on ..."."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice, takewhile
from typing import Any

from workbench.errors import AccessDenied, WorkbenchError
from workbench.language.understanding.frame import Parse
from workbench.language.understanding.leftovers import unread
from workbench.language.understanding.names import applies, tables_of
from workbench.language.understanding.sentence import Unanswerable, Unclear
from workbench.present.figures import format_day, format_value, join_words
from workbench.query import Engine
from workbench.query.owner import Span

Defaults = Mapping[str, list[Any]]
_MOST_LISTED = 40
_FIGURES = ("PERIOD", "OPEN", "RANK", "LIMITS", "BY", "EVERY", "VALUE")


def read_defaults(parse: Parse, defaults: Defaults) -> Defaults | None:
    """The user's new defaults, if the question states any. Those words are then taken out of it."""
    sentence = parse.sentence
    for cue in sentence.all("NO_DEFAULT"):
        named = takewhile(lambda t: t.has("VALUE", "DIMENSION", "ANY_MORE"), sentence.tokens[sentence.at(cue) + 1 :])
        sentence.merge(cue, [cue, *named][-1], {"FILLER": True})
        return {}
    for cue in sentence.all("MY_DEFAULT"):
        found: dict[str, list[Any]] = defaultdict(list)
        last = cue
        for token in sentence.tokens[sentence.at(cue) + 1 :]:
            if token.has("VALUE"):
                found[token["VALUE"].dimension].append(token["VALUE"].value)
            elif not token.has("DIMENSION", "AND", "PREPOSITION", ",", "Remit"):
                break
            last = token if token.has("VALUE", "DIMENSION", "now") else last
        following = sentence.after(last, "PREPOSITION", "AND")
        if found and (following.is_idle or following.has("EDGE") or sentence.after(last).has("MARK")):
            sentence.merge(cue, last, {"FILLER": True})
            return {**defaults, **found}
        if not sentence.all("MEASURE"):
            cue.used = True
            strange = next(iter(unread(parse)), ())
            raise Unclear("I don't know that as a value in the data. What do you work on?", strange)
    return None


def describe_defaults(parse: Parse, defaults: Defaults) -> str:
    listed = join_words(format_value(value) for values in defaults.values() for value in values)
    if not listed:
        return "You have no default, so your questions cover everything."
    return f'Your questions are about {listed} from now on, unless they say otherwise. "Forget my default" undoes that.'


def inform(parse: Parse, engine: Engine, defaults: Defaults) -> str | None:
    """The reply, if the question is about the registry or is only a courtesy."""
    sentence, registry = parse.sentence, parse.registry
    topics = [token["ASKS"] for token in sentence.all("ASKS")]
    measures = [token["MEASURE"] for token in sentence.all("MEASURE")]
    dimensions = [token["DIMENSION"] for token in sentence.all("DIMENSION")]
    if measures and sentence.tokens[-1 - sentence.tokens[-1].has("MARK")].has("mean") and sentence.all("Do"):
        topics.append("meaning")
    if "dimensions" in topics:
        names = [n for n in registry.dimensions if engine.values.may_see(n) and applies(registry, n, measures)]
        return f"You can split and filter by {_listed([*map(registry.label, names), 'time'])}."
    if "dates" in topics and not sentence.all(*_FIGURES):
        span = data_span(engine, measures or registry.measures)
        runs = span and f"The data that you can see runs from {' to '.join(map(format_day, span))}."
        return runs or "I can't see its dates."
    if "defaults" in topics:
        return describe_defaults(parse, defaults).replace(" from now on", "")
    if sentence.all(*_FIGURES):
        return None
    if {"owner", "meaning"}.intersection(topics):
        return _describe_all(parse, engine, measures, dimensions)
    if measures or sentence.all("SAVED"):
        return None
    if "saved" in topics:
        saved = [f"{name.replace('_', ' ')} ({entry.owner})" for name, entry in registry.saved_queries.items()]
        return f"The saved queries are: {_listed(saved)}." if saved else "This project has no saved queries."
    if "teams" in topics and not dimensions and "measures" not in topics:
        return "\n".join(f"{name}: {team.description}".rstrip(": ") for name, team in registry.teams.items())
    said = [token for token in sentence.tokens if not token.is_idle and not token.has("AVAILABLE", "WHICH", "ALL")]
    if "measures" in topics or (not said and sentence.all("Help", "AVAILABLE")):
        return _what_there_is(parse, engine)
    if len(dimensions) == 1 and all(token.has("DIMENSION", "HOW_MANY") for token in said):
        is_asked = sentence.all("WHICH", "HOW_MANY", "AVAILABLE") and not sentence.all("about", "what_about", "SPLIT")
        # After a ranking, "and which product?" goes on choosing.
        if parse.frame.ranking or parse.frame.thresholds:
            is_asked = is_asked and sentence.all("HOW_MANY", "AVAILABLE", "Existing")
        return _values(parse, engine, dimensions[0]) if is_asked or not parse.earlier else None
    if all(token.has("START_AFRESH", "YES", "no") for token in said) and not sentence.all("TOTAL", "SPLIT"):
        if sentence.all("THANKS"):
            return "You're welcome."
        if sentence.all("GREETING", "START_AFRESH"):
            return f'Ask me for figures from {registry.name}, or ask "what can I ask?".'
    return None


def data_span(engine: Engine, measures: Iterable[str]) -> Span | None:
    """The dates that these measures' tables cover, as far as the asker can read them."""
    spans = []
    for table in {table for name in measures for table in tables_of(engine.registry, name)}:
        if engine.teams.access.sees_table(table) and engine.teams.access.can_filter(table):
            try:
                spans.append(engine.teams.reader_of(table).span(table))
            except WorkbenchError:
                # The query that needs this table will report what is wrong with it.
                continue
    found = [span for span in spans if span]
    return (min(first for first, _ in found), max(last for _, last in found)) if found else None


def _describe_all(parse: Parse, engine: Engine, measures: list[str], dimensions: list[str]) -> str | None:
    registry = parse.registry
    strange = [
        run for run in unread(parse) if not any(t.has("ASKS", "MEASURE", "DIMENSION", "WHO", "mean") for t in run)
    ]
    if strange:
        raise Unanswerable(f"No team publishes {parse.sentence.quote(*strange[0])}.")
    lines = [_describe(engine, name) for name in dict.fromkeys(measures)]
    lines += [f"{registry.label(n)} is a dimension. {registry.dimensions[n].description}".strip() for n in dimensions]
    if not lines and parse.earlier:
        lines = [_describe(engine, name) for name in parse.known_measures]
    return "\n".join(lines) or _what_there_is(parse, engine)


def _describe(engine: Engine, name: str) -> str:
    entry, routing = engine.registry.measures[name], engine.teams.ownership.route(name)
    parts = [f"{entry.owner} owns {engine.registry.label(name)} (`{name}`{', in ' * bool(entry.unit)}{entry.unit})."]
    parts += [entry.description] * bool(entry.description)
    if (entry.published_formula or entry.owner == engine.asker.team) and (definition := entry.formula or entry.sql):
        parts.append(f"It is `{definition}`.")
    proviso = ", if its rules allow" * (routing.route == "delegate")
    return " ".join([*parts, f"Your route to it is {routing.route}: {routing.reason}{proviso}."])


def _what_there_is(parse: Parse, engine: Engine) -> str:
    registry = parse.registry
    said = {word.form for token in parse.sentence.tokens for word in token.words}
    lines = []
    for team in [name for name in registry.teams if name.casefold() in said] or registry.teams:
        owned = [registry.label(name) for name, entry in registry.measures.items() if entry.owner == team]
        lines += [f"{team} owns {_listed(owned)}."] * bool(owned)
    groups = [registry.label(name) for name in registry.dimensions if engine.values.may_see(name)]
    lines.append(f"You can split and filter by {_listed([*groups, 'time'])}.")
    for measure in (registry.teams[parse.team].overview or list(registry.measures))[:1]:
        fitting = (n for n in registry.dimensions if applies(registry, n, [measure]) and engine.values.may_see(n))
        example = " by ".join(map(registry.label, [measure, *islice(fitting, 1)]))
        lines.append(f'Try "{example}".')
    return "\n".join(lines)


def _values(parse: Parse, engine: Engine, dimension: str) -> str:
    label = parse.registry.label(dimension)
    if not engine.values.may_see(dimension):
        raise AccessDenied(f"{parse.team} can't see the values of {label}. Ask the team that owns them to share them.")
    listed = _listed([*map(format_value, engine.values.all(dimension))])
    return f"The values of {label} that you can see are {listed}." if listed else f"You can see no {label}."


def _listed(items: list[str]) -> str:
    more = len(items) - _MOST_LISTED
    return join_words([*items[:_MOST_LISTED], f"{more:,} more"] if more > 0 else items)
