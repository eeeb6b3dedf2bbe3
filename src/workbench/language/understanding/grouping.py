"""Reads how a question groups its rows."""

from workbench.language.understanding.english import english
from workbench.language.understanding.frame import Parse
from workbench.language.understanding.names import applies, tables_of
from workbench.language.understanding.sentence import Sentence, Token, Unclear
from workbench.language.understanding.words import forms
from workbench.query.terms import has_share
from workbench.registry import GRAINS

LISTING = ("AND", "OR", ",")
_CUES = ("BY", "EACH", "WHICH", "SPLIT", "RANK", "SORT", "COMPARE")


def read_groups(parse: Parse) -> None:
    sentence = parse.sentence
    for token in sentence.unused("DIMENSION", "GRAIN", "EVERY"):
        name = next(token[tag] for tag in ("DIMENSION", "GRAIN", "EVERY") if token.has(tag))
        if token.has("EVERY") and (fiscal := sentence.before(token)).has("FISCAL") and f"fiscal_{name}" in GRAINS:
            name, fiscal.used = f"fiscal_{name}", True
        cue = group_cue(sentence, token)
        denial = sentence.before(cue) if cue.has("BY") else cue
        if denial.has("INSTEAD_OF", "NOT") and name in parse.frame.by:
            parse.frame.by.remove(name)
            denial.used = token.used = True
        elif _is_grouped(parse, token, cue):
            token.used, token.tags["GROUP"] = True, name
            parse.groups.append(name)
            if not (cue.has("BY", "EACH", "SPLIT", "across") or token.has("EVERY")):
                parse.ranked.append(name)
            if (count := sentence.before(token, "VALUE")).has("WHOLE") and sentence.all("RANK"):
                count.used, count.tags["HOW_MANY_RANKED"] = True, count["WHOLE"]
    is_dated = any(name in GRAINS for name in parse.groups)
    for token in sentence.unused("WHEN", "TREND") if parse.frame.measures else ():
        if token.has("TREND") or sentence.all("RANK", "LIMITS"):
            token.used = True
            if not is_dated:
                is_dated, grain = True, natural_grain(parse, is_finest=token.has("WHEN"))
                parse.groups.append(grain)
                parse.ranked += [grain] * token.has("WHEN")
    _read_where_and_who(parse)
    _open_groups(parse)
    _regroup(parse)
    _compare_values(parse)


def natural_grain(parse: Parse, *, is_finest: bool = False) -> str:
    """The grain for "over time": the data's own, or for daily data one that gives a readable number of rows."""
    frame = parse.frame
    grain = data_grain(parse) or "month"
    days = (frame.end - frame.start).days if frame.start and frame.end else None
    if grain != "day" or is_finest:
        return grain
    return "day" if days is not None and days <= 31 else "month"


def data_grain(parse: Parse, measures: list[str] | None = None) -> str | None:
    """The finest grain that all the measures have."""
    tables = {table for name in measures or parse.known_measures for table in tables_of(parse.registry, name)}
    return max(filter(None, map(parse.registry.grain, tables)), key=GRAINS.index, default=None)


def group_cue(sentence: Sentence, token: Token) -> Token:
    """The word that introduces a group, or the list of groups that it is in."""
    cue = sentence.before(token, "VALUE", "WHOLE", "ALL", "Distinct", "FISCAL")
    if cue.has(*LISTING) and (other := sentence.before(cue, *LISTING)).has("GROUP"):
        return group_cue(sentence, other)
    return group_cue(sentence, cue) if cue.has("GROUP") and not cue.has("EVERY") else cue


def _is_grouped(parse: Parse, token: Token, cue: Token) -> bool:
    sentence = parse.sentence
    after, is_chosen = sentence.after(token), bool(sentence.all("RANK", "LIMITS", "SORT", "COMPARATIVE"))
    if token.has("EVERY") or after.has("AS_GROUPS", "SPLIT", "SHARE"):
        after.used = after.used or after.has("AS_GROUPS")
        return True
    if token.has("GRAIN") and not token.has("DIMENSION"):
        if sentence.before(token).has("WHOLE", "LIMITS") and not sentence.all("RANK"):
            return False
        return cue.has(*_CUES, "across") or is_chosen
    if cue.has("Among") and token.is_plural and sentence.all("TOTAL", "COMBINED") and not is_chosen:
        token.used = True
        return False
    if cue.has("HOW_MANY"):
        return bool(sentence.all("LIMITS"))
    # "Revenue from London hotels" and "from hotels in London" are one figure.
    is_placed = after.has("PREPOSITION", "NOT") and sentence.after(after).has("VALUE")
    is_narrowed = is_placed or sentence.before(token).has("VALUE")
    is_subject = cue.has("EDGE", "ALL") and not sentence.before(token).has("VALUE")
    if is_narrowed and not (cue.has(*_CUES, "across") or is_subject or (is_chosen and not cue.has("Source"))):
        token.used = token.is_plural or sentence.before(token).has("VALUE")
        return False
    if cue.has(*_CUES) or is_chosen or (token.is_plural and not cue.has("NOT")):
        return not cue.has("NOT")
    if cue.has("a", "an") and not all(has_share(parse.registry, name) for name in parse.known_measures):
        # "The average value of an order" is one figure.
        token.used = True
        return False
    # "Store revenue by month" may only say whose revenue it is.
    if after.has("MEASURE") and not token.has("DEFINITE"):
        token.used = bool(sentence.all("BY", "VALUE", "PERIOD", "EVERY", "TOTAL"))
    return not (token.has("DEFINITE") or cue.has("ANAPHOR", "NOT") or after.has("MEASURE"))


def _read_where_and_who(parse: Parse) -> None:
    """ "Where did we sell most?" ranks places and "who" ranks people, if the measures have only one kind."""
    sentence, registry = parse.sentence, parse.registry
    if parse.groups or parse.frame.by or not sentence.all("RANK", "LIMITS"):
        return
    for cue in sentence.all("WHERE", "WHO")[:1]:
        kinds = english().places if cue.has("WHERE") else english().people
        names = [name for name in registry.dimensions if forms(registry.label(name))[-1] in kinds]
        names = [name for name in names if applies(registry, name, parse.known_measures)]
        if len(names) == 1 and names[0] not in parse.frame.keep:
            cue.used = True
            parse.groups += names
            parse.ranked += names


def _open_groups(parse: Parse) -> None:
    """After a question on one shop, "by shop" and "which region is best?" aren't about just that shop."""
    sentence, frame = parse.sentence, parse.frame
    named = {token["VALUE"].dimension for token in sentence.all("VALUE")}
    for old in [name for name in frame.keep if name not in named and len(frame.keep[name]) == 1]:
        ranked = (name for name in parse.ranked if name not in GRAINS and sentence.all("RANK"))
        if parse.earlier and (old in parse.groups or any(parse.values.parents(old, name) for name in ranked)):
            parse.drop_filter(old)


def _regroup(parse: Parse) -> None:
    """A follow-up's groups take the place of the last ones, unless they are added or only split those further."""
    sentence, frame, named = parse.sentence, parse.frame, parse.groups
    is_replaced = bool(sentence.take("INSTEAD")) or bool(parse.ranked and not sentence.all("INSTEAD_OF"))
    is_further = sentence.all("SPLIT") and sentence.all("ANAPHOR")
    is_added = not is_replaced and bool(sentence.all("ADD", "INSTEAD_OF") or is_further)
    if parse.earlier and named and frame.ranking and frame.ranking.limit and not sentence.all("RANK", "INSTEAD"):
        is_other_kind = any((name in GRAINS) != (old in GRAINS) for name in named for old in frame.by)
        if not parse.ranked and (is_added or is_other_kind):
            raise Unclear("Name the ones that you want split, as the last answer ranked them.")
    if not named:
        is_whole = sentence.take("UNGROUP") or sentence.all("TOTAL", "COMBINED")
        if parse.earlier and is_whole and not sentence.all("SHARE", "PERCENT", "RANK"):
            frame.by, frame.compared, frame.ranking, frame.thresholds = [], [], None, []
        return
    kept = [] if is_replaced and not frame.saved_query else frame.by
    if any(name in GRAINS for name in named):
        kept = [name for name in kept if name not in GRAINS]
    if not is_added and not all(name in GRAINS for name in named):
        kept = [name for name in kept if name in GRAINS and frame.suffix not in ("", "share")]
    if frame.is_side_by_side and {name for name in named if name in GRAINS} <= {frame.sides[0].grain}:
        # Without their grain, the periods would be added up.
        kept = [*kept, *(name for name in frame.by if name == frame.sides[0].grain)]
    if parse.ranked and not sentence.all("RANK", "LIMITS"):
        parse.ranked = []
    frame.by = list(dict.fromkeys([*kept, *named]))


def _compare_values(parse: Parse) -> None:
    """Several values of one dimension are shown side by side, unless they are wanted together."""
    sentence, frame = parse.sentence, parse.frame
    is_compared = bool(sentence.all("COMPARE", "VERSUS", "COMPARATIVE", "ONE_BY_ONE"))
    is_compared |= any(sentence.after(cue, "of").has("VALUE") for cue in sentence.all("EACH"))
    is_chosen_among = bool(sentence.all("RANK", "LIMITS") and frame.by)
    is_together = bool(sentence.take("COMBINED") or sentence.all("TOTAL", "SHARE") or is_chosen_among)
    for name in dict.fromkeys(token["VALUE"].dimension for token in sentence.all("VALUE")):
        frame.compared = [other for other in frame.compared if other != name]
        if len(frame.keep.get(name, ())) > 1 and (is_compared or not is_together):
            frame.compared.append(name)
    frame.compared = [name for name in frame.compared if len(frame.keep.get(name, ())) > 1]
