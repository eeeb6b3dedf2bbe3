"""Reads shares, thresholds and rankings: what is done with the groups' figures."""

from collections.abc import Iterator
from decimal import Decimal
from numbers import Real
from typing import Literal

from workbench.language.numbers import Number, fits
from workbench.language.understanding.describing import is_time_unit
from workbench.language.understanding.frame import Parse, Ranking, Threshold
from workbench.language.understanding.names import MOST_CHOICES, applies
from workbench.language.understanding.sentence import Token, Unanswerable, Unclear
from workbench.present.figures import format_value, is_currency, join_words
from workbench.query.terms import has_share
from workbench.registry import GRAINS

Direction = Literal["high", "low", "best", "worst"]
_OPPOSITE = {"<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<"}
_TURNED: dict[str, Direction] = {"high": "low", "low": "high", "best": "worst", "worst": "best"}


def read_share(parse: Parse) -> None:
    sentence, frame = parse.sentence, parse.frame
    amounts = [name for name in parse.known_measures if has_share(parse.registry, name)]
    cues = sentence.unused("SHARE")
    percents = sentence.unused("PERCENT") if amounts and not frame.comparison else []
    if percents and not cues and sentence.all("VALUE") and sentence.all("COMPARATIVE", "difference", "gap"):
        raise Unclear(
            'I can give each figure, but not one as a percentage of another. Say "ignore it" for that.', percents
        )
    cues += percents
    cues += [t for t in sentence.all("how_much") if sentence.after(t).has("of") and sentence.all("VALUE")]
    if frame.suffix == "share" and frame.focus and frame.focus not in frame.keep:
        frame.focus = None
    # The share of the one group that is kept would always be all of it.
    alone = next((name for name in frame.by if len(frame.keep.get(name, ())) == 1), None)
    if frame.suffix == "share" and alone:
        frame.focus = alone
    if not cues or not frame.measures:
        return
    if not amounts:
        raise Unanswerable(f"{parse.registry.label(frame.measures[0])} is no part of a total, so it has no share.")
    for token in cues:
        token.used = True
    frame.suffix, frame.focus = "share", _focus(parse, cues[0]) or alone
    others = [name for name in frame.by if name != frame.focus]
    if frame.focus and others:
        value, label = format_value(frame.keep[frame.focus][0]), parse.registry.label(others[0])
        raise Unclear(f"A share is of one total, so I can give {value}'s for one {label} at a time. Which?")
    if len(others) > 1 and (sentence.all("EACH", "within") or any(name in GRAINS for name in others)):
        raise Unclear("A share is of one total, so I can't give it within each group or period. Ask for one of them.")
    if not (frame.focus or frame.by or frame.compared):
        raise _ask_for_groups(parse, "A share of what, by what?")


def read_thresholds(parse: Parse) -> None:
    sentence, frame = parse.sentence, parse.frame
    if not frame.measures:
        return
    tokens = sentence.take("LIMITS")
    for token in tokens:
        _check_is_of_a_measure(parse, token)
    found = [_threshold(parse, token, *limit) for token in tokens for limit in token["LIMITS"]]
    if not (tokens or sentence.all("RANK", "SORT", "GROWTH")) and _picks_groups(parse):
        found += _movements(parse)
    if not found:
        return
    if not (frame.by or frame.compared):
        if sentence.tokens[0].has("Be", "Do", "Have"):
            return
        said = sentence.quote(*tokens)
        raise _ask_for_groups(parse, f'"{said}" can pick groups by their totals, but not single rows.')
    for token in sentence.all("OR") if len(tokens) > 1 else ():
        if token in sentence.between(tokens[0], tokens[-1]):
            raise Unclear("I can apply several thresholds together, but not one or the other. Which comes first?")
    if len({(one.measure, one.comparison, one.of) for one in found}) < len(found):
        raise Unclear("That sets the same limit twice. Which do you want?", tokens)
    sentence.take("WHO")
    replaced = {threshold.measure for threshold in found}
    frame.thresholds = [old for old in frame.thresholds if old.measure not in replaced] + found


def read_ranking(parse: Parse) -> None:
    sentence, frame = parse.sentence, parse.frame
    if not frame.measures:
        return
    ranks, sorts, orders = sentence.take("RANK"), sentence.take("SORT"), sentence.take("DIRECTION")
    sorts += sentence.take("COMPARATIVE") if frame.by or frame.compared else []
    if sentence.take("WHICH_ONE") and not (frame.by or frame.compared):
        raise _ask_for_groups(parse, "Which of what?")
    if not (cues := ranks + sorts + orders):
        return
    if not (frame.by or frame.compared):
        raise _ask_for_groups(parse, f'"{sentence.quote(cues[0])}" among what?')
    for token in (token for token in ranks if token.opens_with("Peak")):
        if not frame.grain and (parse.is_standing or not parse.ranked):
            message = f'I can rank the groups by their figures, but not give a "{sentence.quote(token)}" within each.'
            raise Unclear(f"{message} Do you want the highest or the lowest?", [token], ["highest", "lowest"])
    sentence.take("WHO", "VERSUS", "COMPARE")
    measure = _ranked_measure(parse, cues[0])
    said = [t["RANK"][0] for t in ranks] + [t["DIRECTION"] for t in orders]
    said += [t["COMPARATIVE"] for t in sorts if t.has("COMPARATIVE")]
    # In "top 3 by lowest cost", "top" only counts.
    if len(ranks) > 1 and ranks[0].words[0].form == "top" and not (ranks[0]["RANK"][1] and ranks[1]["RANK"][1]):
        said = said[1:]
    direction = _direction(parse, measure or frame.measures[0], said[0] if said else "high", cues[0])
    is_both_ends = len(set(said)) > 1 or bool(sentence.all("BOTH_ENDS"))
    if len({_ranked_measure(parse, token) for token in ranks}) > 1 and ranks[0].words[0].form != "top":
        raise Unclear("I can rank by one measure at a time. Which comes first?")
    limit = None if is_both_ends else _limit(parse, ranks)
    outer = [name for name in frame.by if name not in parse.ranked] if parse.ranked else []
    if ranks and not is_both_ends and outer:
        inner, each = parse.registry.label(parse.ranked[0]), parse.registry.label(outer[0])
        raise Unclear(f"I can rank by {inner} for one {each} at a time, or overall, but not within each {each}.")
    is_derived = frame.suffix != "" or bool(frame.comparison and (sentence.all("MOVED", "STEP") or parse.earlier))
    frame.ranking = Ranking(direction, limit, measure, is_derived, bool(limit and sentence.all("NTH")))
    frame.order_by, frame.limit = [], None


def check_not_added_up(parse: Parse) -> None:
    """A query's total is that of all its groups, and never of just those that a ranking or a threshold picks."""
    sentence, groups = parse.sentence, parse.sentence.all("GROUP") or parse.sentence.all("RANK", "LIMITS")
    frame = parse.frame if groups else parse.earlier
    if not (frame and (frame.thresholds or (frame.ranking and (frame.ranking.limit or 0) > 1))):
        return
    is_subject = groups and not sentence.before(groups[0], "RANK", "VALUE", "WHOLE", "Those").has("Over", "in")
    for cue in sentence.all("TOTAL", "COMBINED", "Sum") if not sentence.all("EACH") else ():
        is_joint = cue.has("Joint") and not any(len(values) > 1 for values in frame.keep.values())
        if is_joint or not (is_subject or (cue.has("overall") and not groups)):
            way = '"ignore it" for the list' if groups else '"overall" for the total of all'
            raise Unclear(f'I can\'t add up just those. Name them and say "combined", or say {way}.', [cue])


def check_comparison(parse: Parse) -> None:
    """ "Compare" needs two of something."""
    sentence, frame = parse.sentence, parse.frame
    thans = [token for token in sentence.all("VERSUS") if token.words[-1].form == "than"]
    if thans and _picks_groups(parse, only_several=True) and not (frame.thresholds or frame.compared):
        raise Unclear("I can pick groups by a number, but not against another figure. Ask for both side by side.")
    if len(frame.measures) + len(parse.unknown_measures) > 1 or frame.by or frame.compared or frame.comparison:
        sentence.take("COMPARE", "VERSUS")


def _movements(parse: Parse) -> Iterator[Threshold]:
    """In "shops where sales rose and returns fell", each verb is of the measures before it."""
    subjects: list[str] = []
    is_closed = False
    for token in parse.sentence.all("MEASURE", "MOVED"):
        if token.has("MEASURE"):
            subjects, is_closed = [*([] if is_closed else subjects), token["MEASURE"]], False
        elif (moved := token["MOVED"]) != "any":
            is_closed = True
            following = parse.sentence.after(token, "PREPOSITION", "Pronoun").tags.get("MEASURE")
            for name in [following] if following else subjects or parse.frame.measures[:1]:
                rises = _is_high(parse, name, {"up": "high", "down": "low"}.get(moved, moved))
                yield Threshold(name, ">" if rises else "<", 0, "change")


def _picks_groups(parse: Parse, *, only_several: bool = False) -> bool:
    """As "which shops ..." and "shops where ..." do."""
    sentence = parse.sentence
    if parse.frame.by and not sentence.all("GROUP") and sentence.all("which", "WHICH_ONE") and not only_several:
        return True
    return any(
        sentence.before(token, "VALUE").has("WHICH") or sentence.after(token).has("Relative")
        for token in sentence.all("GROUP")
        if token.is_plural or (sentence.before(token, "VALUE").has("WHICH") and not only_several)
    )


def _focus(parse: Parse, cue: Token) -> str | None:
    """The dimension of the value whose share is wanted. Other values narrow the total."""
    sentence, frame = parse.sentence, parse.frame
    values = [token for token in sentence.all("VALUE") if not token.has("EXCLUDED")]
    owners = [token for token in values if sentence.after(token, "MEASURE", "PERIOD") is cue]
    measures = sentence.all("MEASURE")
    owners = owners or [token for token in values if measures and _is_said_of(parse, measures[0], token)][:1]
    if not owners and any(name not in GRAINS for name in frame.by):
        return None
    verbs = [t for t in sentence.all("Be", "Do", "Coming") if measures and sentence.at(t) > sentence.at(measures[0])]
    owners = owners or [t for t in values if verbs and sentence.at(t) > sentence.at(verbs[0])][:1]
    names = list(dict.fromkeys(token["VALUE"].dimension for token in owners or values)) or list(frame.keep)
    if frame.by and not owners and not sentence.all("of"):
        return None
    if frame.by and not owners and values and measures and sentence.after(values[0]) is measures[0]:
        return None
    if len(names) > 1:
        choices = [format_value(frame.keep[name][0]) for name in names]
        raise Unclear(f'Whose share: {join_words(choices, "or")}? Ask for "{choices[0]}\'s share".')
    return names[0] if names else None


def _is_said_of(parse: Parse, measure: Token, value: Token) -> bool:
    """As in "orders cancelled" and "orders that came from the web". "Orders from the web" only narrows them."""
    sentence = parse.sentence
    between = sentence.between(measure, value)
    if sentence.at(value) < sentence.at(measure) or any(t.has("GROUP", "VALUE", "PERIOD", "MARK") for t in between):
        return False
    return any(t.has("Be", "Do", "Coming") for t in between) or not any(t.has("PREPOSITION") for t in between)


def _check_is_of_a_measure(parse: Parse, token: Token) -> None:
    """In "visits with triage above 3", the limit is on a dimension's own numbers."""
    sentence = parse.sentence
    named = sentence.before(token, "Equals", "level")
    if not named.has("DIMENSION") or named.is_plural or sentence.after(token, "of", "in").has("MEASURE"):
        return
    name = named["DIMENSION"]
    if any(isinstance(v, Real | Decimal) for found in parse.vocabulary.listings[name] for v in found.values[:1]):
        label = parse.registry.label(name)
        raise Unclear(f"Name each {label} that you want, as that isn't a range of them.", [token])


def _threshold(parse: Parse, token: Token, comparison: str, number: Number) -> Threshold:
    sentence, frame, bound = parse.sentence, parse.frame, float(number.value or 0)
    named = sentence.all("MEASURE")
    following = sentence.after(token, "Measuring", "WORTH", "TOTAL", "CURRENCY")
    preceding = [other for other in named if sentence.at(other) < sentence.at(token)]
    is_own = following.has("MEASURE") and not sentence.before(token, "Equals").has("MEASURE")
    chosen = following if is_own else preceding[-1] if preceding else named[0] if named else None
    measure = chosen["MEASURE"] if chosen else (frame.thresholds[-1].measure if frame.thresholds else frame.measures[0])
    moved = next((other["MOVED"] for other in sentence.all("MOVED")), None)
    is_percent = fits(number.unit, "%")
    if comparison in ("best", "worst"):
        comparison = ">" if _is_high(parse, measure, comparison) else "<"
    if frame.comparison and (moved or sentence.all("STEP")):
        if moved in ("down", "best", "worst") and not _is_high(parse, measure, moved.replace("down", "low")):
            if "<" in comparison or bound < 0:
                raise Unclear("Do you mean a fall of that size, or a fall to that level?", [token])
            comparison, bound = _OPPOSITE[comparison], -bound
        if is_percent and parse.unit(measure) == "%":
            raise Unclear("Is that a change in percentage points?", [token])
        return Threshold(measure, comparison, bound, "percent" if is_percent else "change")
    if is_percent and parse.unit(measure) != "%":
        is_of_total = sentence.after(token).has("of") and measure in parse.known_measures
        whole = sentence.after(token, "of", "Overall", "VALUE", "Pronoun")
        if whole.has("MEASURE") and preceding and preceding[-1]["MEASURE"] != whole["MEASURE"] and is_of_total:
            ratio = f"{sentence.quote(preceding[-1])} as a % of {sentence.quote(whole)}"
            raise Unclear(f'For a limit on one measure against another, ask for "{ratio}" with that limit.')
        if frame.suffix == "share" or (is_of_total and has_share(parse.registry, measure)):
            frame.suffix = "share"
            return Threshold(measure, comparison, bound, "share")
    if number.unit and not fits(number.unit, parse.unit(measure)):
        label, own = parse.registry.label(measure), parse.unit(measure)
        unit = f"in {own}" if own else "a plain number"
        raise Unclear(f'{label} is {unit}, so what should "{sentence.quote(token)}" be?', [token])
    return Threshold(measure, comparison, bound, frame.suffix if frame.suffix != "share" else "")


def _ranked_measure(parse: Parse, cue: Token) -> str | None:
    """The measure that follows a ranking's words, or else the one just before them."""
    sentence = parse.sentence
    named = [t for t in sentence.all("MEASURE") if not sentence.after(t, "Equals").has("LIMITS")]
    # "Whose margin is highest, and what is its revenue?"
    if (subject := sentence.before(cue, "Be")) in named and sentence.after(cue, ",").has("AND"):
        return str(subject["MEASURE"])
    later = [token for token in named if sentence.at(token) > sentence.at(cue)]
    after_by = [token for token in later if sentence.before(token, "TOTAL").has("by")]
    if sentence.after(cue, "TOTAL", "HOW_MANY").has("MEASURE"):
        after_by = []
    chosen = (after_by or later or named)[:1]
    last = parse.frame.ranking.measure if parse.frame.ranking else None
    return chosen[0]["MEASURE"] if chosen else last


def _direction(parse: Parse, measure: str, said: str, cue: Token) -> Direction:
    sentence, unit = parse.sentence, parse.unit(measure)
    moved = next((token["MOVED"] for token in sentence.all("MOVED")), None)
    if said in ("fast", "slow") and (moved or is_time_unit(unit)):
        said = "high" if (said == "fast") == bool(moved) else "low"
    elif said in ("dear", "cheap") and is_currency(unit):
        said = "high" if said == "dear" else "low"
    if said not in _TURNED:
        raise Unclear(f'Is "{sentence.quote(cue)}" the highest or the lowest?', [cue], ["highest", "lowest"])
    if moved == "down":
        return "high" if said == "low" else "low"
    if moved in ("best", "worst"):
        return _TURNED[_TURNED[moved]] if said != "low" else _TURNED[moved]
    if moved == "any" and said in ("high", "low") and cue.has("RANK"):
        raise Unclear("Do you mean the largest rise or the largest fall?", sentence.all("MOVED"), ["rise", "fall"])
    return _TURNED[_TURNED[said]]


def _is_high(parse: Parse, measure: str, direction: str) -> bool:
    """A measure that doesn't say which way is better is taken as better when higher."""
    entry = parse.registry.measures.get(measure)
    is_turned = direction in ("best", "worst") and entry is not None and entry.better == "lower"
    return (direction in ("high", "best")) != is_turned


def is_descending(parse: Parse, ranking: Ranking) -> bool:
    return _is_high(parse, ranking.measure or parse.frame.measures[0], ranking.direction)


def _limit(parse: Parse, ranks: list[Token]) -> int | None:
    """The count that was given, or one for "which region". "Which regions" gets them all, in order."""
    sentence = parse.sentence
    counts = [token["RANK"][1] for token in ranks] + [t["HOW_MANY_RANKED"] for t in sentence.all("HOW_MANY_RANKED")]
    if count := next(filter(None, counts), None):
        return int(count)
    last = parse.earlier.ranking if parse.earlier and not parse.groups else None
    if last and (not sentence.all("WHICH", "WHICH_ONE") if ranks else sentence.all("INSTEAD")):
        return last.limit
    if not ranks or any(token.is_plural for token in sentence.all("GROUP", "WHICH_ONE")):
        return None
    return None if parse.frame.compared and not parse.frame.by else 1


def _ask_for_groups(parse: Parse, problem: str) -> Unclear:
    registry = parse.registry
    names = [name for name in registry.dimensions if applies(registry, name, parse.known_measures)]
    labels = [registry.label(name) for name in names if parse.vocabulary.listings[name]][: MOST_CHOICES - 1]
    choices = [f"by {label}" for label in (*labels, "month")]
    return Unclear(f"{problem} For example: {join_words(choices, 'or')}.", choices=choices)
