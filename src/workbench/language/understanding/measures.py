"""Reads which measures a question asks for, known and unknown."""

from itertools import pairwise

from workbench.language.understanding.describing import counts_rows, describes, is_count, is_time_unit
from workbench.language.understanding.english import root
from workbench.language.understanding.frame import Frame, Parse, Threshold
from workbench.language.understanding.names import MOST_CHOICES, tables_of
from workbench.language.understanding.sentence import Sentence, Token, Unclear
from workbench.language.understanding.tagging import is_capitalised, is_plain_english
from workbench.language.understanding.words import forms
from workbench.present.figures import join_words
from workbench.query import Query
from workbench.query.terms import has_share

_LISTING = ("AND", "OR", "VERSUS", ",", ";")
_LEADING = ("Leading", "Be", "TOTAL", "HOW_MANY")


def read_unknown_measures(parse: Parse) -> None:
    """A noun phrase that nothing knows is a measure only where it is listed with one. Elsewhere it may be a filter."""
    sentence = parse.sentence
    phrases = [run for run in sentence.runs(_is_noun) if any(_is_strange(parse, token, run) for token in run)]
    listed = [[token] for token in sentence.all("MEASURE") if not any(token in phrase for phrase in phrases)]
    if not listed and parse.earlier:
        listed = [[token] for token in sentence.all("ADD")]
    for _ in phrases[: MOST_CHOICES * 2]:
        for phrase in (p for p in phrases if p not in listed and _is_listed(sentence, p, listed)):
            listed.append(phrase)
    for phrase in (phrase for phrase in phrases if phrase in listed):
        parse.unknown_measures.append(sentence.quote(*phrase))
        sentence.merge(phrase[0], phrase[-1], {"UNKNOWN_MEASURE": True}).used = True


def read_saved_query(parse: Parse) -> None:
    for token in parse.sentence.take("SAVED")[:1]:
        query = Query.of(**parse.registry.saved_queries[token["SAVED"]].arguments)
        parse.earlier, parse.frame = None, Frame(list(query.measures), list(query.by), saved_query=token["SAVED"])
        frame = parse.frame
        for name, kept in query.where.items():
            (frame.drop if kept.exclude else frame.keep)[name] = list(kept.values)
        frame.start, frame.end, frame.order_by, frame.limit = query.start, query.end, [*query.order_by], query.limit
        frame.thresholds = [Threshold(name, *bound) for name in query.having for bound in query.having[name].items()]
    for other in parse.sentence.all("SAVED")[1:]:
        raise Unclear("I can run one saved query at a time. Which comes first?", [other])


def read_measures(parse: Parse) -> None:
    sentence, frame = parse.sentence, parse.frame
    _divide(parse)
    _take_percentages(parse)
    _drop_carriers(parse)
    for token in sentence.unused("MEASURE") if parse.earlier else ():
        if (cue := sentence.before(token)).has("NOT", "INSTEAD_OF") and token["MEASURE"] in frame.measures:
            frame.measures.remove(token["MEASURE"])
            token.tags, cue.used, cue.tags = {"FILLER": True}, True, {"FILLER": True, "REMOVED": True}
    tokens = sentence.take("MEASURE")
    for first, second in pairwise(tokens):
        _check_listed(parse, first, second)
    named = [token["MEASURE"] for token in tokens] or _overview(parse)
    is_added = bool(frame.saved_query and not parse.earlier) or bool(sentence.all("ADD", "REMOVED") and parse.earlier)
    if named and parse.earlier and not is_added:
        is_added = sentence.before(tokens[0]).has("VERSUS", "BY") if tokens else False
        if frame.ranking and tokens and sentence.before(tokens[0]).has("BY"):
            frame.ranking.measure = named[0]
        # "Its OTIF" is that of whatever the last question found.
        elif frame.ranking and sentence.all("ANAPHOR") and not sentence.all("RANK") and frame.measures:
            frame.ranking.measure = frame.ranking.measure or frame.measures[0]
        elif frame.ranking and not is_added:
            frame.ranking.measure = None
        frame.order_by, frame.saved_query = [], None
    if named:
        frame.measures = list(dict.fromkeys([*(frame.measures if is_added else ()), *named]))
    sentence.take("OVERVIEW", "FARING")


def read_definition(parse: Parse) -> None:
    """Drop "..., which is the sum of ...", if it says only what the registry says of the measure before it."""
    sentence = parse.sentence
    for cue in sentence.all("DEFINING"):
        subject = sentence.before(cue, ",", "(", "SOFT")
        if not subject.has("MEASURE"):
            continue
        end = next((t for t in sentence.tokens[sentence.at(cue) :] if t.has("BY", "?", ")")), sentence.tokens[-1])
        clause = sentence.between(cue, end) + [end] * (not end.has("BY"))
        stated = {root(form) for form in forms(parse.registry.measures[subject["MEASURE"]].description)}
        said = {root(word.form) for token in clause if not token.is_idle for word in token.words}
        if said and said <= stated:
            sentence.merge(cue, clause[-1], {"FILLER": True})


def _is_noun(token: Token) -> bool:
    if token.used or token.has("VALUE", "SAVED"):
        return False
    is_english = token.is_idle or is_plain_english(token)
    return token.has("MEASURE", "DIMENSION", "MEASURE_NOUN", "MEASURE_MODIFIER") or not is_english


def _is_strange(parse: Parse, token: Token, phrase: list[Token]) -> bool:
    measures = [other["MEASURE"] for other in phrase if other.has("MEASURE")]
    is_carried = parse.sentence.before(token).has("VALUE", "HOW_MANY") and token.has("CARRIER")
    is_known = is_carried or token.has("MEASURE", "DIMENSION", "EVENT") or (token.is_idle and bool(measures))
    return not is_known and not any(describes(parse, token, name) for name in measures)


def _is_listed(sentence: Sentence, phrase: list[Token], listed: list[list[Token]]) -> bool:
    nouns = [token.has("MEASURE_NOUN", "MEASURE") for token in phrase]
    is_named = any(is_capitalised(t, sentence) and t.words[0].text.istitle() for t in phrase if not t.has("MEASURE"))
    if (any(nouns) and not nouns[-1]) or (is_named and not nouns[-1]):
        return False
    before, after = sentence.before(phrase[0], *_LEADING), sentence.after(phrase[-1])
    if before.has("ADD") and [before] in listed:
        return nouns[-1]
    if before.has(*_LISTING):
        is_sure = nouns[-1] or not before.has(",") or after.has(*_LISTING) or len(listed) > 1
        other = sentence.before(before, *_LISTING)
        if (is_sure and any(other is item[-1] for item in listed)) or (listed and phrase[-1].has("MEASURE_NOUN")):
            return True
    if not after.has(*_LISTING) or (before.has("PREPOSITION", "BY", "NOT") and not nouns[-1]):
        return False
    # At the head of a list, a strange word might narrow every measure in it.
    is_plain = all(token.has("MEASURE_NOUN", "MEASURE_MODIFIER", "MEASURE", "DIMENSION") for token in phrase)
    is_sure = is_plain or (len(phrase) == 1 and not after.has(","))
    return is_sure and any(sentence.after(after, *_LISTING, *_LEADING) is item[0] for item in listed)


def _divide(parse: Parse) -> None:
    """ "Revenue per order" is the registry's measure with that formula. A division that is spelt out needs none."""
    sentence = parse.sentence
    for cue in sentence.all("RATIO"):
        if (top := sentence.after(cue)).has("MEASURE") and (joint := sentence.after(top)).has("to", "and"):
            cue.used, joint.tags = True, {"DIVIDED": True}
    for cue in sentence.all("DIVIDED", "per", "/"):
        top, bottom = sentence.before(cue), sentence.after(cue, "TOTAL", "HOW_MANY")
        first = top.tags.get("MEASURE", "")
        # The follow-up "per order" divides the last question's measure.
        if len(parse.frame.measures) == 1 and sentence.all("MEASURE") == [bottom]:
            top, first = cue, parse.frame.measures[0]
        second = bottom.tags.get("MEASURE", "")
        if first not in parse.registry.measures or second not in parse.registry.measures:
            continue
        name = _quotient(parse, f"{first}/{second}")
        is_each = cue.has("per") and _is_a_rate(parse, first, second, is_narrowed=sentence.before(top).has("VALUE"))
        if name or is_each or cue.has("DIVIDED") or top is cue:
            title = _title(parse, first, "per", second)
            sentence.merge(top, bottom, {"MEASURE": name or f"{title} = {first} / {second}"})
            if is_each:
                sentence.take("AVERAGE")


def _take_percentages(parse: Parse) -> None:
    """ "Refunds as a % of sales" divides two amounts of one unit, over the same rows."""
    sentence, registry = parse.sentence, parse.registry
    for cue in sentence.all("PERCENT", "SHARE"):
        opening, bottom = sentence.before(cue, "Indefinite"), sentence.after(cue, "of", "Overall", "VALUE", "PERIOD")
        if not (opening.has("as") and sentence.after(cue).has("of") and bottom.has("MEASURE")):
            continue
        earlier = [token for token in sentence.all("MEASURE") if sentence.at(token) < sentence.at(cue)]
        tops, second = [token["MEASURE"] for token in earlier] or parse.frame.measures, bottom["MEASURE"]
        # A measure as a percentage of itself is a share.
        if not tops or tops[-1] == second:
            continue
        top, first = earlier[-1] if earlier else opening, tops[-1]
        is_amount = all(name in registry.measures and has_share(registry, name) for name in (first, second))
        # A filter, a "total" or a list on one side may or may not hold for the other.
        is_bare = sentence.after(cue, "of") is bottom and top in (opening, sentence.before(opening, ",", "("))
        is_bare &= len(tops) == 1 and not sentence.before(top).has("VALUE")
        if not (is_amount and is_bare and parse.unit(first) == parse.unit(second)):
            message = "I can give one amount as a percentage of another in the same unit, over the same rows."
            raise Unclear(f'{message} Ask for "A as a % of B", with any filters after that.')
        formula = f"{_title(parse, first, 'as_percent_of', second)} = 100 * {first} / {second}"
        sentence.merge(top, bottom, {"MEASURE": _quotient(parse, f"100*{first}/{second}") or formula})


def _title(parse: Parse, first: str, joint: str, second: str) -> str:
    return f"_{joint}_".join(part.removesuffix(f"_{parse.unit(part).lower()}") for part in (first, second))


def _is_a_rate(parse: Parse, amount: str, count: str, *, is_narrowed: bool) -> bool:
    """Whether "per" has one meaning. A level may be taken at any time, and a filter would thin out distinct things."""
    is_distinct = is_count(parse, count) and not counts_rows(parse, count)
    is_doubtful = amount == count or parse.registry.measures[count].over_time or (is_narrowed and is_distinct)
    return has_share(parse.registry, amount) and _is_a_number_of(parse, count) and not is_doubtful


def _quotient(parse: Parse, formula: str) -> str | None:
    """The measure with just this formula, among those whose formula the asker may see."""
    formulas = ((name, entry.formula) for name, entry in parse.registry.measures.items() if entry.formula)
    return next((name for name, own in formulas if own.replace(" ", "") == formula and parse.sees_formula(name)), None)


def _drop_carriers(parse: Parse) -> None:
    """Some measures' names only say what is measured: "revenue from online orders", "orders that were cancelled"."""
    sentence = parse.sentence
    for token in sentence.all("as a verb"):
        others = [other["MEASURE"] for other in sentence.all("MEASURE") if other is not token]
        # Members who "visited" are no level of members.
        if token["as a verb"] and others and not any(map(parse.is_level, others)):
            token.tags = {"FILLER": True}
    for token in sentence.all("MEASURE"):
        others = [other for other in sentence.all("MEASURE") if other["MEASURE"] != token["MEASURE"]]
        if not (others and is_count(parse, token["MEASURE"])):
            continue
        other, before = sentence.nearest(token, others), sentence.before(token, "VALUE")
        between = sentence.between(token, other)
        if any(t.has(*_LISTING, "RANK", "LIMITS", "with") for t in between) and not sentence.before(token).has("VALUE"):
            continue
        own, others_tables = (tables_of(parse.registry, one["MEASURE"].split()[-1]) for one in (token, other))
        is_alike = own == others_tables
        following = sentence.after(token, "PREPOSITION", "that", "NOT", "Be")
        has_value = sentence.before(token).has("VALUE") or following.has("VALUE")
        is_rows = is_alike and "distinct" not in str(parse.registry.measures[token["MEASURE"]].sql).lower()
        # "Trip distance" is the distance of all the rows that "trips" counts.
        is_compound = sentence.after(token) is other and not token.is_plural and counts_rows(parse, token["MEASURE"])
        # "Bookings that were cancelled" are cancellations, where "visits that were rated" are no average rating.
        if other.has("as a verb") and is_rows and _is_a_number_of(parse, other["MEASURE"]):
            rate = _quotient(parse, f"100*{other['MEASURE']}/{token['MEASURE']}")
            if rate and (cues := sentence.all("PERCENT", "SHARE")) and sentence.after(cues[0]).has("of"):
                other.tags["MEASURE"], cues[0].tags = rate, {"FILLER": True}
            token.tags = {"FILLER": True}
        elif is_alike and (is_compound or (sentence.all("DURATION") and is_time_unit(parse.unit(other["MEASURE"])))):
            token.tags = {"FILLER": True, "CARRIED": True}
        elif is_alike and before.has("by") and _says_who(parse, token):
            token.tags, before.tags = {"FILLER": True, "CARRIED": True}, {"PREPOSITION": True}
        elif before.has("Over", "NOT") and (has_value or is_rows):
            is_asked = sentence.before(before).has("RANK", "SORT", "GROUP", "DIMENSION", "COMPARE", "SHARE", "PERCENT")
            if not is_asked:
                token.tags = {"FILLER": True, "CARRIED": True}


def _says_who(parse: Parse, token: Token) -> bool:
    """After "by", as in "orders by customers from Spain". "Orders by customers" may be a breakdown or a division."""
    sentence = parse.sentence
    after = sentence.after(token)
    is_narrowed = sentence.before(token).has("VALUE") or (after.has("from") and sentence.after(after).has("VALUE"))
    is_ordering = sentence.all("SORT", "SPLIT") or (sentence.all("RANK") and not sentence.all("WHICH"))
    return is_narrowed and token.is_plural and not (counts_rows(parse, token["MEASURE"]) or is_ordering)


def _is_a_number_of(parse: Parse, measure: str) -> bool:
    return not parse.unit(measure) and has_share(parse.registry, measure)


def _check_listed(parse: Parse, first: Token, second: Token) -> None:
    """ "Revenue from new customers" isn't two measures side by side."""
    sentence = parse.sentence
    between = sentence.between(first, second)
    if first["MEASURE"] == second["MEASURE"] or any(t.has("RANK", "LIMITS", "SORT", "COMPARATIVE") for t in between):
        return
    # "The highest refunds relative to sales" and "from late orders" aren't the highest refunds.
    is_a_ratio = bool(sentence.all("RANK", "LIMITS", "SORT")) and any(token.has("Dividing") for token in between)
    is_tied = is_a_ratio or (between and between[0].has("Over") and not any(t.has("DIMENSION") for t in between))
    if sentence.before(first, "DIMENSION").has("RANK", "LIMITS") and between and not is_tied:
        return
    # "Orders with a discount" are some of the orders.
    is_narrowing = is_count(parse, first["MEASURE"]) and not sentence.all("COMPARE")
    is_narrowing |= bool(between) and between[-1].has("Indefinite")
    joints = ("AND", "or", "VERSUS", "ADD", "INSTEAD_OF", *",;.?:", *(() if is_narrowing else ("with",)))
    if any(token.has(*joints) and not (is_a_ratio and token.has("Dividing")) for token in between):
        return
    is_bare_list = not (between or second.has("as a verb")) and (first.is_plural or len(sentence.all("MEASURE")) > 2)
    if is_bare_list or (sentence.all("COMPARE") and between and between[-1].has("to")):
        return
    one, other = (parse.registry.label(token["MEASURE"]) for token in (first, second))
    choices = [f"{one} and {other}"] * (not any(t.has("per", "/") for t in between)) + [f"{one} divided by {other}"]
    if not any(token.has("VALUE", "PERIOD", "DIMENSION") for token in between):
        if any(token.has("NOT", "AFTER", "BEFORE", "net") for token in between):
            choices = [one, f"{one} and {other}"]
        elif second.has("as a verb") and all(t.has("Be", "Have", "Relative") for t in between):
            choices = [other, f"{one} and {other}"]
        message = f'No team publishes "{sentence.quote(first, second)}". Do you want {join_words(choices, "or")}?'
        raise Unclear(message, [first, second], choices)
    raise Unclear(f"Do you want both {one} and {other}? Then list them together.", [second])


def _overview(parse: Parse) -> list[str]:
    sentence = parse.sentence
    is_asked = sentence.all("OVERVIEW") or (sentence.all("How") and sentence.all("FARING"))
    if not is_asked or sentence.all("RANK") or (parse.earlier and not sentence.all("Summary")):
        return []
    team = parse.team
    for token in sentence.tokens:
        named = [name for name in parse.registry.teams if forms(name) == tuple(word.form for word in token.words)]
        if named and not token.has("VALUE"):
            team, token.used = named[0], True
    return list(parse.registry.teams[team].overview)
