"""Reads which rows a question keeps."""

from collections import defaultdict
from itertools import groupby, pairwise
from typing import Any

from workbench.language.roles import twins
from workbench.language.understanding.frame import Parse
from workbench.language.understanding.grouping import LISTING, group_cue
from workbench.language.understanding.names import MOST_CHOICES, is_value_of
from workbench.language.understanding.sentence import Sentence, Token, Unclear
from workbench.language.understanding.vocabulary import Value
from workbench.present.figures import format_value, join_words
from workbench.query import Filter
from workbench.query.owner import spelling


def read_filters(parse: Parse) -> None:
    sentence, frame = parse.sentence, parse.frame
    _absorb_dimension_names(sentence)
    keep: dict[str, list[Any]] = defaultdict(list)
    drop: dict[str, list[Any]] = defaultdict(list)
    last_dropped = None
    for token in sentence.take("VALUE"):
        dimension, value = token["VALUE"]
        # After "excluding the North", "and the South too" leaves that out as well.
        is_also = sentence.all("Also") and dimension in frame.drop and value not in frame.drop[dimension]
        if (_is_excluded(sentence, token, last_dropped) or is_also) and not _corrects(parse, token, last_dropped):
            drop[dimension].append(value)
            last_dropped, token.tags["EXCLUDED"] = token, True
        else:
            keep[dimension].append(value)
    _check_one_selection(parse)
    is_added = parse.earlier and not sentence.all("MEASURE") and sentence.all("ADD", "VERSUS", "COMPARE", "back")
    for dimension, values in keep.items():
        if is_added and set(values) <= set(frame.drop.get(dimension, ())):
            frame.drop[dimension] = [value for value in frame.drop[dimension] if value not in values]
            continue
        is_pair = len(values) > 1 and not sentence.all("ADD")
        before = frame.keep.get(dimension, []) if is_added and not is_pair else []
        frame.keep[dimension] = list(dict.fromkeys([*before, *values]))
        frame.drop.pop(dimension, None)
    for dimension, values in drop.items():
        left = [value for value in frame.keep.pop(dimension, ()) if value not in values]
        if left:
            frame.keep[dimension] = left
        elif dimension in keep:
            raise Unclear(f"Should {format_value(values[0])} be counted, or left out?")
        else:
            frame.drop[dimension] = list(dict.fromkeys([*frame.drop.get(dimension, ()), *values]))
    if parse.earlier:
        _drop_superseded(parse, {*keep, *drop})
    _widen(parse)


def _absorb_dimension_names(sentence: Sentence) -> None:
    """In "the Easter campaign" and "region North", the dimension's name is part of the value's."""
    for token in sentence.all("DIMENSION"):
        before, after = sentence.before(token), sentence.after(token, "Naming")
        is_own = [is_value_of(beside, token["DIMENSION"]) for beside in (before, after)]
        if is_own[0]:
            sentence.merge(before, token, before.tags)
        elif sentence.before(token).has("BY", "EACH", "WHICH"):
            continue
        elif is_own[1]:
            sentence.merge(token, after, after.tags)
        elif after.has("NOT") and not token.is_plural and is_value_of(sentence.after(after), token["DIMENSION"]):
            token.tags = {"FILLER": True}


def _is_excluded(sentence: Sentence, token: Token, last_dropped: Token | None) -> bool:
    cue = sentence.before(token, "PREPOSITION", "Indefinite", "Those")
    if cue.has("NOT", "INSTEAD_OF"):
        cue.used = True
        return True
    if cue.has("LEAVING") and sentence.after(token, "VALUE", *LISTING).has("Aside"):
        cue.used = sentence.after(token, "VALUE", *LISTING).used = True
        return True
    if (after := sentence.after(token, "Be")).has("SET_ASIDE"):
        after.used = True
        return True
    if last_dropped is None or not (between := sentence.between(last_dropped, token)):
        return last_dropped is not None and last_dropped["VALUE"].dimension == token["VALUE"].dimension
    if not (between[0].has(*LISTING) and all(t.has(*LISTING, "Within") for t in between)):
        return False
    is_joined = between[-1].has("AND", "OR")
    return last_dropped["VALUE"].dimension == token["VALUE"].dimension or is_joined


def _corrects(parse: Parse, token: Token, last_dropped: Token | None) -> bool:
    """As York does in the follow-up "not Leeds, York"."""
    if last_dropped is None or last_dropped["VALUE"].value not in parse.frame.keep.get(token["VALUE"].dimension, ()):
        return False
    return [between.has(",") for between in parse.sentence.between(last_dropped, token)] == [True]


def _check_one_selection(parse: Parse) -> None:
    """A query has one selection. "A in the North against B in the South" has two, as may two measures."""
    sentence = parse.sentence
    kept = [token for token in sentence.all("VALUE") if not token.has("EXCLUDED")]
    named = [_as_value(t) for t in sentence.tokens if t in kept or t.has("PERIOD")]
    runs = [name for name, _ in groupby(value.dimension for value in named)]
    several = {name for name in runs if len({value for value in named if value.dimension == name}) > 1}
    is_crossed = len(several) > 1 and any(runs.count(name) > 1 for name in several)
    is_either = False
    for first, second in pairwise(kept):
        _check_pair(sentence, first, second)
        one, other = first["VALUE"].dimension, second["VALUE"].dimension
        joints = [token for token in sentence.between(first, second) if not token.has("PREPOSITION")]
        is_either |= one != other and [token.has("or", "VERSUS") for token in joints] == [True]
        # No row is in both a city and another region, so "and" adds them.
        if other not in (one, *twins(parse.registry, one)) and any(token.has("AND") for token in joints):
            is_either |= bool(parse.values.parents(one, other) or parse.values.parents(other, one))
    measures = sentence.all("MEASURE")
    # In "online revenue and total orders", only the first is online.
    is_total = [sentence.before(token).has("Overall") for token in measures]
    is_either |= any(is_total[1:]) and sentence.before(measures[0]) in kept and not sentence.all("SHARE", "PERCENT")
    if is_crossed or is_either or (_have_own_filters(sentence, measures) and not sentence.all("SHARE")):
        raise Unclear("That asks for two different selections, and one answer covers one. Which comes first?")


def _check_pair(sentence: Sentence, first: Token, second: Token) -> None:
    """Two values of one dimension may be the ends of a range, or the halves of a name that isn't there."""
    between, value = sentence.between(first, second), first["VALUE"].value
    if first["VALUE"].dimension != second["VALUE"].dimension or sentence.all("COMPARE"):
        return
    is_ordered = first.has("WEEKDAY") or not isinstance(value, str) or len(value) == 1
    joints = [t.has("Through", "UNTIL") for t in between]
    if joints == [True] or (is_ordered and (any(joints) or sentence.before(first).has("between"))):
        raise Unclear("Name each value that you want, as I don't read that as a range of them.", [first, second])
    if not between and first.opens_with("Compass") and second.opens_with("Compass"):
        raise Unclear(f'There is no "{sentence.quote(first, second)}". Which do you mean?', [first, second])


def _have_own_filters(sentence: Sentence, measures: list[Token]) -> bool:
    """As in "card fees and cash sales", or "profit in May and margin in April"."""
    for step, skipped in ((sentence.before, ()), (sentence.after, ("PREPOSITION",))):
        own: dict[Token, frozenset[Value]] = {}
        for measure in measures:
            token = step(measure, *skipped)
            while token.has("VALUE", "PERIOD"):
                own[measure] = own.get(measure, frozenset()) | {_as_value(token)}
                token = step(token, *skipped)
        # One measure may be named again for each value of one dimension.
        is_repeated = len({token["MEASURE"] for token in own}) == 1
        if len({frozenset(v.dimension for v in some) if is_repeated else some for some in own.values()}) > 1:
            return True
    return False


def _as_value(token: Token) -> Value:
    """Dates count as one more dimension."""
    return token.tags.get("VALUE") or Value("", token["PERIOD"])


def _drop_superseded(parse: Parse, named: set[str]) -> None:
    """A follow-up's value ends the filters that it can't narrow: its children, another's parent, its other role."""
    frame = parse.frame
    olds = [Filter(name, tuple(values)) for name, values in frame.keep.items()]
    olds += [Filter(name, tuple(values), exclude=True) for name, values in frame.drop.items()]
    news = [kept for kept in olds if kept.dimension in named and not kept.exclude]
    for old in (kept for kept in olds if kept.dimension not in named and kept.values):
        if any(_supersedes(parse, new, old) for new in news):
            parse.drop_filter(old.dimension)


def _supersedes(parse: Parse, new: Filter, old: Filter) -> bool:
    if new.dimension in twins(parse.registry, old.dimension) and new.values == old.values:
        return not old.exclude
    # After three cities, "just the North" picks among them.
    is_narrowed = old.exclude or (len(old.values) > 1 and parse.sentence.all("Only"))
    return lies_outside(parse, new, old) or bool(not is_narrowed and parse.values.parents(old.dimension, new.dimension))


def lies_outside(parse: Parse, child: Filter, parent: Filter) -> bool:
    """Whether a filter on their parents rules some values out, as a region does another's cities."""
    parents, named = parse.values.parents(child.dimension, parent.dimension), set(map(spelling, parent.values))
    return any((parents[own] in named) == parent.exclude for own in map(spelling, child.values) if own in parents)


def _widen(parse: Parse) -> None:
    """ "All regions" lifts a filter, "the campaign" points at one, and "against the rest" keeps every group."""
    sentence, frame = parse.sentence, parse.frame
    if sentence.take("EVERYTHING") and not sentence.all("VALUE"):
        frame.keep, frame.drop, frame.everywhere = {}, {}, list(parse.registry.dimensions)
    for cue in sentence.unused("REST"):
        token, named = sentence.after(cue), sentence.all("VALUE")
        name = token["DIMENSION"] if token.has("DIMENSION") else named[-1]["VALUE"].dimension if named else None
        if name in frame.keep and sentence.all("VERSUS", "COMPARE"):
            del frame.keep[name]
            parse.groups.append(name)
        elif name in frame.keep and token.has("DIMENSION") and not named:
            frame.drop[name] = frame.keep.pop(name)
            parse.groups += [name] * token.is_plural
        elif name not in frame.drop:
            continue
        cue.used, token.used = True, token.used or token.has("DIMENSION")
    for token in sentence.unused("DIMENSION"):
        name, before = token["DIMENSION"], sentence.before(token)
        is_named = any(other["VALUE"].dimension == name for other in sentence.all("VALUE"))
        if before.has("both") and not is_named and parse.vocabulary.size(name) != 2:
            if len(frame.keep.get(name, ())) != 2:
                raise Unclear(f'Name the two that you mean by "{sentence.quote(before, token)}".', [before, token])
            token.used = True
        elif before.has("ALL", "Entire") and not before.has("any"):
            if not is_named:
                frame.keep.pop(name, None)
                frame.drop.pop(name, None)
                frame.everywhere.append(name)
            is_chosen = sentence.all("RANK", "SORT", "COMPARE", "LIMITS")
            token.used = not (is_chosen or group_cue(sentence, token).has("BY", "list"))
            if token.used and name in frame.by:
                frame.by.remove(name)
        elif name in frame.keep and (token.has("DEFINITE") or before.has("ANAPHOR")) and not token.is_plural:
            token.used = not sentence.all("RANK")


def ask_for_value(parse: Parse, token: Token) -> Unclear:
    """The question back for "the campaign", where none was named."""
    name = token["DIMENSION"]
    label = parse.registry.label(name)
    choices = [*parse.vocabulary.values_of(name, MOST_CHOICES), f"each {label}"]
    return Unclear(f"Which {label} do you mean? For example: {join_words(choices, 'or')}.", [token], choices)
