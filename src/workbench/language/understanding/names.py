"""Finds the names that weren't typed whole, and chooses among the things that a name could mean."""

from collections.abc import Sequence
from typing import TypeVar

from workbench.language.roles import direction, twins
from workbench.language.understanding.english import english, is_grammar, is_in, root
from workbench.language.understanding.sentence import Sentence, Token, Unclear
from workbench.language.understanding.spelling import is_english
from workbench.language.understanding.tagging import NAMED, dimensions_beside, is_capitalised, is_plain_english
from workbench.language.understanding.vocabulary import Name, Value, Vocabulary
from workbench.language.understanding.words import forms, is_mark, singular
from workbench.present.figures import format_value, join_words
from workbench.query import Engine, Filter
from workbench.query.owner import as_text
from workbench.registry import Registry

Meant = TypeVar("Meant")
MOST_CHOICES = 6
# Among more values than this, an everyday word is in some name by chance.
_FEW_VALUES = 60
_MOST_NAMES = 300
_BARRIERS = ("AND", "OR", "VERSUS", "BY", "NOT", "BOUND", *",.?;:")


def join_measures_apart(sentence: Sentence, vocabulary: Vocabulary) -> None:
    """A measure's words may come in any order and tense: "what did the delays cost" is the "cost of delays"."""
    for clause in list(sentence.runs(lambda token: token.has("per") or not token.has(*_BARRIERS))):
        roots = {token: _roots(token) for token in clause if _may_be_part(token, sentence)}
        # "How many did we sell" asks for the units sold.
        roots |= {
            token: frozenset(["unit"])
            for token in clause
            if token.has("how_many") and sentence.after(token).has("VALUE", "did")
        }
        # The "energy bill" is the energy cost.
        costs = [t for t in roots if t.has("SPENDING") and roots[t].isdisjoint(vocabulary.names.by_root)]
        roots |= {token: frozenset(["cost"]) for token in costs if not token.has(*NAMED)}
        said = frozenset[str]().union(*roots.values())
        named = {entry for one in said for entry in vocabulary.names.by_root.get(one, ()) if entry[0] <= said}
        for wanted in sorted({wanted for wanted, _ in named}, key=lambda wanted: (-len(wanted), sorted(wanted))):
            parts = list({own: token for token, own in roots.items() if own and own <= wanted}.values())
            if frozenset[str]().union(*(roots[token] for token in parts)) != wanted or not _is_name(parts, sentence):
                continue
            if parts == costs[-1:]:
                continue
            # The name stands where its measure, or else its first word, stood.
            head = next((token for token in parts if token.has("MEASURE")), parts[0])
            verb = {"as a verb": head.has("EVENT")} if len(parts) == 1 else {}
            head.tags = {"MEASURE": tuple(sorted(measure for own, measure in named if own == wanted)), **verb}
            for token in parts:
                del roots[token]
                if token is not head:
                    token.tags = {"FILLER": True, "part of a name": True}


def complete_names(sentence: Sentence, vocabulary: Vocabulary) -> None:
    """Read a part of a name as the whole: "Refill Launch", or "margin" where the only one is "gross margin"."""
    for token in sentence.all("VALUE"):
        _complete_by_dimension(token, sentence, vocabulary)
    for token in list(sentence.tokens):
        if token not in sentence.tokens or token.has(*NAMED) or is_grammar(token.words[0].form):
            continue
        is_free = not is_plain_english(token)
        if is_free or (is_capitalised(token, sentence) and not token.has("MONTH", "CODE", "PARTICLE", "GRAIN")):
            _complete_value(token, sentence, vocabulary)
        if is_free and token in sentence.tokens and not (token.is_idle or token.has("EVENT")):
            _complete_registry_name(token, sentence, vocabulary)


def look_up_unlisted(sentence: Sentence, vocabulary: Vocabulary, engine: Engine) -> None:
    """Ask for unknown words by name in each dimension that has too many values to list."""
    large = [name for name, found in vocabulary.listings.items() if not all(listing.whole for listing in found)]
    unknown = list(sentence.runs(lambda token: token.has("CODE") or token.is_unknown))
    for run in unknown[:MOST_CHOICES] if large else ():
        if run[0].has("CODE") and not dimensions_beside(run[0], sentence):
            continue
        resolved = [engine.values.resolve(Filter(name, (sentence.quote(*run),))) for name in large]
        if found := tuple(Value(kept.dimension, kept.values[0]) for kept, problem in resolved if problem is None):
            sentence.merge(run[0], run[-1], {"VALUE": found})


def choose_kinds(sentence: Sentence, vocabulary: Vocabulary) -> None:
    """ "Customers" may be a measure and a dimension, and "Sales" a measure and a department."""
    for token in sentence.all("DIMENSION") if not sentence.all("MEASURE") else ():
        keys = tuple(word.key for word in token.words)
        names = [
            n for said in ((*keys, "count"), ("number", "of", *keys)) for n in vocabulary.names.whole.get(said, ())
        ]
        if sentence.before(token).has("HOW_MANY") and (counts := {n.meant for n in names if n.kind == "MEASURE"}):
            token.tags["MEASURE"] = tuple(sorted(counts))
    for token in sentence.tokens:
        if len(kinds := [kind for kind in NAMED if token.has(kind)]) > 1:
            chosen = _kind(token, sentence, vocabulary)
            token.tags = {tag: meaning for tag, meaning in token.tags.items() if tag == chosen or tag not in kinds}


def choose_meanings(sentence: Sentence, registry: Registry, earlier: Sequence[str]) -> None:
    """Leave each name one meaning, or ask which. `earlier` are the measures of the question before."""
    for token in sentence.all("DOUBTFUL"):
        said = sentence.quote(token)
        choices = [f"{registry.label(token['DOUBTFUL'])} {said}", f"the month of {said}"]
        if not sentence.before(token).has("of"):
            raise Unclear(f'By "{said}", do you mean {join_words(choices, "or")}?', [token], choices)
    for token in sentence.all("MEASURE", "SAVED"):
        kind = "MEASURE" if token.has("MEASURE") else "SAVED"
        token.tags[kind] = _only(token, sentence, {name: registry.label(name) for name in token[kind]})
    measures = [token["MEASURE"] for token in sentence.all("MEASURE")] or earlier
    for token in sentence.all("VALUE"):
        values = [value for value in token["VALUE"] if applies(registry, value.dimension, measures)]
        if not values and token.has("was soft"):
            token.tags = {"SOFT": True}
        else:
            in_role = _in_role(token, values or token["VALUE"], sentence, registry)
            token.tags["VALUE"] = _narrowed(token, in_role, sentence)
    certain = {token["VALUE"][0].dimension for token in sentence.all("VALUE") if len(token["VALUE"]) == 1}
    for token in sentence.all("VALUE"):
        is_listed = any(t.has("AND", "OR", "VERSUS", ",") for t in (sentence.before(token), sentence.after(token)))
        values = [value for value in token["VALUE"] if is_listed and value.dimension in certain] or token["VALUE"]
        is_mixed = len({value.dimension for value in values}) > 1
        labels = {v: f"{registry.label(v.dimension)} " * is_mixed + format_value(v.value) for v in values}
        token.tags["VALUE"] = value = _only(token, sentence, labels)
        if token.has("partial"):
            sentence.notices.append(f'I read "{sentence.quote(token)}" as {format_value(value.value)}.')
    filtered = {token["VALUE"].dimension for token in sentence.all("VALUE")}
    for token in sentence.all("DIMENSION"):
        # Where the measures have no "region", it stands for their origin or destination region.
        wider = [twin for name in token["DIMENSION"] for twin in twins(registry, name) if len(token.words) == 1]
        fitting = ([name for name in some if applies(registry, name, measures)] for some in (token["DIMENSION"], wider))
        names = next(filter(None, fitting), token["DIMENSION"])
        names = [name for name in names if name in filtered] or names
        token.tags["DIMENSION"] = _only(token, sentence, {name: registry.label(name) for name in names})


def is_value_of(token: Token, dimension: str) -> bool:
    """For a token whose meaning has been chosen."""
    return token.has("VALUE") and token["VALUE"].dimension == dimension


def applies(registry: Registry, dimension: str, measures: Sequence[str]) -> bool:
    """Whether all these measures can be split by a dimension, as far as the registry tells."""
    tables = (table for measure in measures for table in tables_of(registry, measure))
    return bool(registry.dimensions[dimension].scopes_by) or all(registry.reaches(t, dimension) for t in tables)


def tables_of(registry: Registry, measure: str) -> set[str]:
    names = [measure]
    for name in names:
        names += [other for other in registry.inputs(name) if other not in names]
    return {table for name in names if (table := registry.measures[name].table)}


def _roots(token: Token) -> frozenset[str]:
    return frozenset(root(word.form) for word in token.words if not is_in(word.form, "Glue"))


def _may_be_part(token: Token, sentence: Sentence) -> bool:
    if token.has("DIMENSION", "GRAIN") and sentence.before(token).has("WHICH", "EACH", "BY", "EXTREME", "CODE", "LAST"):
        return False
    return not token.has("SAVED", "CODE")


def _is_name(parts: Sequence[Token], sentence: Sentence) -> bool:
    """Whether these tokens, which have a name's words, are meant as that name."""
    if len(parts) == 1:
        return not (parts[0].has(*NAMED) or is_plain_english(parts[0]) or parts[0].is_idle)
    ordered = sorted(parts, key=sentence.at)
    between = [token for token in sentence.between(ordered[0], ordered[-1]) if token not in parts]
    if any(token.has("MEASURE") for token in between) or all(map(is_plain_english, parts)):
        return False
    # A filter or a word of the grammar has a meaning of its own, unless it is close by.
    is_loose = any(token.has("VALUE", "DIMENSION") or is_plain_english(token) for token in parts)
    return not is_loose or ordered[0].has("how_many") or all(token.is_idle for token in between)


def _complete_value(token: Token, sentence: Sentence, vocabulary: Vocabulary) -> None:
    first, last, names = _widest(token, sentence, vocabulary.values.by_word)
    is_alone = first is last
    if not names or (is_alone and token.words[0].form in vocabulary.names.company):
        return
    beside = dimensions_beside(first, sentence) | dimensions_beside(last, sentence)
    names = [name for name in names if name.meant.dimension in beside] or names
    is_marked = not is_alone or is_capitalised(token, sentence) or names[0].meant.dimension in beside
    if not is_marked:
        word = token.words[0]
        if token.has("VAGUE") or root(word.form) in vocabulary.names.by_root or word.key in vocabulary.names.by_word:
            return
        is_large = any(vocabulary.size(name.meant.dimension) > _FEW_VALUES for name in names[:MOST_CHOICES])
        if token.is_idle:
            # "Office" may be "Office Supplies", where "table" is hardly "Easter Table".
            if not is_large and any(name.forms[0] == token.words[0].form for name in names):
                token.tags = {}
            return
        # "Young patients" aren't Dr. Young's. A name that lacks only the company's is as good as whole.
        following = sentence.after(token)
        is_whole = set(names[0].forms) <= {token.words[0].form, *vocabulary.names.company}
        is_adjective = not is_whole and (following.has("MEASURE", "DIMENSION") or following.is_unknown)
        if (is_large or is_adjective) and is_english(token.words[0].form):
            return
    shortest = min(names, key=lambda name: len(name.forms))
    # A brand's name is in those of its campaigns, and a part of it means the brand.
    longer = [name for name in names if name.meant != shortest.meant]
    if all(name.meant.dimension != shortest.meant.dimension and _holds(name, shortest.forms) for name in longer):
        names = [shortest]
    sentence.merge(first, last, {"VALUE": tuple(dict.fromkeys(name.meant for name in names)), "partial": True})


def _complete_by_dimension(token: Token, sentence: Sentence, vocabulary: Vocabulary) -> None:
    """ "The Verde campaign" is a campaign with Verde in its name, and not the brand."""
    after, keys = sentence.after(token), [word.key for word in token.words]
    wanted = set(after.tags.get("DIMENSION", ()))
    if not after.is_plural and wanted.isdisjoint(value.dimension for value in token["VALUE"]):
        names = vocabulary.values.by_word.get(keys[0], [])[:_MOST_NAMES]
        if found := [name.meant for name in names if name.meant.dimension in wanted and _holds(name, keys)]:
            token.tags = {"VALUE": tuple(dict.fromkeys(found)), "partial": True}


def _complete_registry_name(token: Token, sentence: Sentence, vocabulary: Vocabulary) -> None:
    first, last, names = _widest(token, sentence, vocabulary.names.by_word)
    said = {word.key for part in (first, *sentence.between(first, last), last) for word in part.words}
    dimensions = [name.meant for name in names if name.kind == "DIMENSION" and singular(name.forms[-1]) in said]
    optional = english().optional
    # "Returns" aren't the return rate, and "total order value" isn't the average.
    if last.is_plural or sentence.before(first).has("HOW_MANY", "TOTAL", "Sum", "of"):
        is_summed = not last.is_plural or sentence.all("TOTAL", "HOW_MANY")
        needed = ("Proportion", "Mean") if is_summed else ("Proportion",)
        optional = frozenset(word for word in optional if not is_in(word, *needed))
    measures = _measures_named(names, said, optional)
    for other in english().alike.get(token.words[0].key, ()) if first is last and not measures else ():
        measures += _measures_named(vocabulary.names.by_word.get(singular(other), []), {singular(other)}, optional)
    is_grouping = sentence.before(first, "CODE", "SPELT").has("BY", "EACH", "WHICH", "EXTREME")
    if is_grouping and not (dimensions or measures) and token.is_unknown:
        dimensions = [name.meant for name in names if name.kind == "DIMENSION" and name.forms[0] in said]
        dimensions *= len(set(dimensions)) > 1
    if saved := [name.meant for name in names if name.kind == "SAVED" and len(said) > 1]:
        sentence.merge(first, last, {"SAVED": tuple(dict.fromkeys(saved))})
    elif dimensions and (is_grouping or not measures):
        sentence.merge(first, last, {"DIMENSION": tuple(dict.fromkeys(dimensions))})
    elif measures and not said <= english().optional:
        merged = sentence.merge(first, last, {"MEASURE": tuple(dict.fromkeys(measures))})
        if len(merged["MEASURE"]) == 1:
            sentence.notices.append(f'I read "{sentence.quote(merged)}" as {vocabulary.registry.label(measures[0])}.')


def _measures_named(names: Sequence[Name], said: set[str], optional: frozenset[str]) -> list[str]:
    fitting = (name for name in names if all(form in optional or singular(form) in said for form in name.forms))
    return [name.meant for name in fitting if name.kind == "MEASURE"]


def _widest(token: Token, sentence: Sentence, by_word: dict[str, list[Name]]) -> tuple[Token, Token, list[Name]]:
    """The longest stretch around a token that is a part of some names, and those names."""
    best: tuple[Token, Token, list[Name]] = (token, token, [])
    if token.words[0].key not in by_word:
        return best
    at, width = sentence.at(token), 0
    for start in range(at, max(at - 4, -1), -1):
        for end in range(at + 1, min(at + 5, len(sentence.tokens)) + 1):
            part = sentence.tokens[start:end]
            keys = [word.key for one in part for word in one.words if not is_mark(word.form)]
            rarest = min((by_word.get(key, []) for key in keys), key=len)
            if not rarest:
                break
            if len(part) > width and not any(is_grammar(end.words[0].form) for end in (part[0], part[-1])):
                names = [name for name in rarest[:_MOST_NAMES] if _holds(name, keys)]
                # Past the limit some names go unseen, so a single find wouldn't be the only one.
                if len(names) > (len(rarest) > _MOST_NAMES):
                    best, width = (part[0], part[-1], names), len(part)
    return best


def _holds(name: Name, words: Sequence[str]) -> bool:
    """Whether a name has these words, in this order."""
    own = iter(map(singular, name.forms))
    return all(singular(word) in own for word in words)


def _kind(token: Token, sentence: Sentence, vocabulary: Vocabulary) -> str:
    before, after = sentence.before(token), sentence.after(token)
    others = [other for other in sentence.all("MEASURE") if other is not token]
    if token.has("VALUE"):
        if not dimensions_beside(token, sentence).isdisjoint(value.dimension for value in token["VALUE"]):
            return "VALUE"
        is_listed = any(t.has("AND", ",", "VERSUS", "BY", "EXTREME") for t in (before, after))
        is_filter = before.has("PREPOSITION", "NOT") or after.has("MEASURE")
        is_filter &= not before.has("BY") and (before.has("NOT") or not is_listed)
        if token.has("MEASURE") and others and is_filter:
            return "VALUE"
    if not (token.has("MEASURE") and token.has("DIMENSION")):
        return next(kind for kind in ("MEASURE", "DIMENSION", "SAVED") if token.has(kind))
    if before.has("HOW_MANY", "Counting") or sentence.before(before if before.words else token).has("BOUND"):
        return "MEASURE"
    if before.has("BY") and token.is_plural and not others:
        return "MEASURE"
    # "Visits per guest" is a division where it is an average, or where nobody would read a row for each.
    is_many = any(vocabulary.size(name) > _FEW_VALUES for name in token["DIMENSION"])
    if before.has("per") and (is_many or sentence.all("AVERAGE")):
        return "MEASURE"
    beside = {value.dimension for t in (before, after) for value in t.tags.get("VALUE", ())}
    is_value_beside = not beside.isdisjoint(token["DIMENSION"])
    if is_value_beside or before.has("BY", "EACH", "WHICH", "EXTREME", "CODE", "SPELT", "SORT", "across"):
        return "DIMENSION"
    is_subject = after.has("BY", "with") and sentence.after(after, "EXTREME", "BOUND", "CODE").has("MEASURE")
    return "DIMENSION" if others and (is_subject or not token.is_plural) else "MEASURE"


def _in_role(token: Token, values: Sequence[Value], sentence: Sentence, registry: Registry) -> Sequence[Value]:
    """ "From Leeds to York" and "origin Leeds" say which of two dimensions with the same values is meant."""
    before, is_first = sentence.before(token), sentence.after(token).has("to")
    way = "to" if before.has("Into") else "from" if before.has("from") or is_first else None
    if before.is_unknown and before.words:
        named = [value for value in values if before.words[0].form in forms(registry.label(value.dimension))]
        before.tags = {"FILLER": True} if named else before.tags
        return named or values
    return [value for value in values if direction(registry, value.dimension) == way] or values


def _narrowed(token: Token, values: Sequence[Value], sentence: Sentence) -> list[Value]:
    beside = dimensions_beside(token, sentence)
    values = [value for value in values if value.dimension in beside] or values
    return [value for value in values if as_text(value.value) == sentence.quote(token)] or list(values)


def _only(token: Token, sentence: Sentence, labels: dict[Meant, str]) -> Meant:
    if len(labels) > 1:
        choices = sorted(labels.values())[:MOST_CHOICES]
        listed = join_words([*choices, "another"] if len(labels) > MOST_CHOICES else choices, "or")
        raise Unclear(f'By "{sentence.quote(token)}", do you mean {listed}?', [token], choices)
    return next(iter(labels))
