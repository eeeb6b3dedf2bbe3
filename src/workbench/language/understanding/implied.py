"""Finds the values that a question implies without naming them: "promo sales", "no delivery", "floors 2 to 4"."""

import operator
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from workbench.language.understanding.english import is_in
from workbench.language.understanding.names import MOST_CHOICES, is_value_of
from workbench.language.understanding.sentence import Sentence, Tags, Token, Unclear
from workbench.language.understanding.vocabulary import Value, Vocabulary
from workbench.language.understanding.words import forms
from workbench.present.figures import join_words

_FLAGS = {"true": "false", "yes": "no", "y": "n", "1": "0"}
_MOST_IN_A_RANGE = 1_000
_EDGES = {"BEFORE": "<", "AFTER": ">", "SINCE": ">=", "UNTIL": "<=", "in": "="}
_TESTS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
_GROUPING = ("BY", "EACH", "WHICH", "SPLIT", "across", "INSTEAD_OF")


def read_implied_values(sentence: Sentence, vocabulary: Vocabulary, grouped: list[str]) -> None:
    """`grouped` are the groups of the question before."""
    _name_years(sentence, vocabulary)
    mentions = [token["DIMENSION"] for token in sentence.all("DIMENSION")]
    for token in sentence.all("DIMENSION"):
        name = token["DIMENSION"]
        values = _values(vocabulary, name)
        if _read_flag(sentence, token, values, mentions.count(name) > 1):
            continue
        # "Top priority orders" are those of one priority, where "the top priority by orders" is a ranking.
        cue, is_ranked = sentence.before(token), token.is_plural or sentence.after(token).has("BY", "Source")
        if cue.has("EXTREME") and not cue.has("Counting") and _is_graded(name) and not is_ranked:
            choices = [f"{sentence.quote(token)} {value}" for value in vocabulary.values_of(name, MOST_CHOICES)]
            raise Unclear(f"Which is that: {join_words(choices, 'or')}?", [cue, token], choices)
        # "Shops 101 to 104" goes by the dimension "shop number".
        keys = tuple(word.key for word in token.words)
        numbered = [
            other.meant
            for other in vocabulary.names.by_word.get(keys[0], ())
            if other.kind == "DIMENSION" and other.forms[:-1] == keys and is_in(other.forms[-1], "Identifier")
        ]
        if not any(_read_range(sentence, token, one, _values(vocabulary, one)) for one in (name, *numbered[:1])):
            _read_absence(sentence, token, values, is_grouped=name in grouped)


def _values(vocabulary: Vocabulary, dimension: str) -> dict[str, Any]:
    """By their spelling, where there are few enough."""
    listings = vocabulary.listings[dimension]
    is_small = all(listing.whole and len(listing.values) <= _MOST_IN_A_RANGE for listing in listings)
    return {word: same[-1] for one in listings for word, same in one.by_spelling.items()} if is_small else {}


def _name_years(sentence: Sentence, vocabulary: Vocabulary) -> None:
    """In "shops opened in 2024", the year is that of the dimension "year opened", and no date of the figures."""
    for token in sentence.tokens:
        year = sentence.after(token, *_EDGES)
        if token.has("MEASURE", "DIMENSION", "VALUE", "GRAIN") or not 1900 <= (_number(year) or 0) < 2100:
            continue
        said = {token.words[0].form, "year"}
        names = [
            n.meant for n in vocabulary.names.by_word.get("year", ()) if n.kind == "DIMENSION" and said == set(n.forms)
        ]
        if names:
            token.tags = {"DIMENSION": names[0]}


def _read_flag(sentence: Sentence, token: Token, values: dict[str, Any], is_repeated: bool) -> bool:
    """A dimension that is true or false means true, unless it is asked for as a breakdown."""
    true = next((word for word, false in _FLAGS.items() if word in values and values.keys() <= {word, false}), None)
    name, after = token["DIMENSION"], sentence.after(token, "Equals")
    is_valued = any(is_value_of(t, name) for t in (sentence.before(token), after))
    cue = sentence.before(token, "DIMENSION", "GRAIN", "AND", ",", "whether")
    # "By students" says who did it, where "by student" asks for a breakdown.
    is_agent = cue.has("by") and token.is_plural and not token.has("exact DIMENSION")
    is_grouped = (cue.has(*_GROUPING) and not is_agent) or after.has("SPLIT", "AS_GROUPS", "Flag")
    # A lone 1 is as likely to be an id.
    if true is None or values.keys() == {"1"} or is_valued or is_grouped:
        return False
    denial = sentence.before(token, "PREPOSITION", "Indefinite")
    if denial.has("no", "off") and not is_repeated:
        denial.tags = {"NOT": True}
    token.tags = {"VALUE": Value(name, values[true])}
    # "Promo against non-promo" are both wanted.
    if is_repeated and denial.has("NOT", "no", "off") and _FLAGS[true] in values:
        denial.tags, token.tags = {"FILLER": True}, {"VALUE": Value(name, values[_FLAGS[true]])}
    return True


def _read_range(sentence: Sentence, token: Token, name: str, values: dict[str, Any]) -> bool:
    """A range of a dimension's numbers stands for those that it holds."""
    numbers = [value for value in values.values() if isinstance(value, int | float | Decimal)]
    if not numbers or not (found := _range_after(sentence, token, min(numbers), max(numbers))):
        return False
    last, holds = found
    if sentence.after(last, "of").has("MEASURE", "PERCENT", "CURRENCY", "GRAIN") or not any(map(holds, numbers)):
        return False
    said = [
        word.form
        for one in (*sentence.between(token, last), last)
        if one.has("BOUND", "OR_BEYOND")
        for word in one.words
    ]
    is_graded = _is_graded(name) and said and not any(is_in(form, "Arithmetic") for form in said)
    if is_graded or (any(is_in(form, "Placing") for form in said) and "year" not in forms(name)):
        bound = next(filter(None, map(_number, (last, sentence.before(last)))), 0)
        choices = [f"{sentence.quote(token)} {sign}{'=' * holds(bound)} {bound}" for sign in "<>"]
        message = f"The smaller number may be the higher {sentence.quote(token)}. Do you mean {' or '.join(choices)}?"
        raise Unclear(message, [token, last], choices)
    _spread(sentence, token, last, [{"VALUE": Value(name, n)} for n in sorted(filter(holds, numbers))])
    return True


def _is_graded(dimension: str) -> bool:
    return any(is_in(form, "Graded") for form in forms(dimension))


def _range_after(sentence: Sentence, token: Token, least: Any, most: Any) -> tuple[Token, Callable[[Any], bool]] | None:
    """The last word of the range that follows a dimension, and its test. Its ends lie among the dimension's values."""

    def end(said: Token) -> Decimal | None:
        return number if (number := _number(said)) is not None and least <= number <= most else None

    cue = sentence.after(token, "Equals")
    first = sentence.after(cue) if cue.has("from", "between") else cue
    if (low := end(first)) is not None:
        joint = sentence.after(first)
        is_joined = joint.has("Through") or (cue.has("between") and joint.has("and"))
        if is_joined and (high := end(last := sentence.after(joint))) is not None:
            return last, lambda number: low <= number <= high
        if joint.tags.get("OR_BEYOND") in _TESTS:
            return joint, lambda number: _TESTS[joint["OR_BEYOND"]](number, low)
    is_year = "year" in forms(token["DIMENSION"].replace("_", " "))
    edge = next((_EDGES[tag] for tag in _EDGES if cue.has(tag) and is_year), None)
    # "Shops above 100" may be about their figures.
    comparison = edge or (None if token.is_plural else cue.tags.get("BOUND"))
    if comparison in _TESTS and (bound := end(last := sentence.after(cue))) is not None:
        return last, lambda number: _TESTS[comparison](number, bound)
    return None


def _read_absence(sentence: Sentence, token: Token, values: dict[str, Any], *, is_grouped: bool) -> None:
    """ "With no segment" is the value that says so, or else the rows where it is NULL. "With a segment" is the rest."""
    name, article, cue = token["DIMENSION"], sentence.before(token), sentence.before(token, "Indefinite")
    nothing = [value for word, value in values.items() if is_in(word, "Nothing")]
    if token.is_plural:
        return
    if cue.has("BLANK") and not (is_grouped and cue.has("NOT")):
        said = nothing[0] if nothing and cue.has("Lacking") else None
        sentence.merge(cue, token, {"VALUE": Value(name, said)})
    elif (nothing or article.has("Indefinite")) and cue.has("Using") and _is_bare(sentence, token):
        denial = sentence.before(cue, "Be")
        tags: list[Tags] = [{"VALUE": Value(name, value)} for value in (None, *nothing)]
        if denial.has("Negation"):
            _spread(sentence, denial, token, tags[-1:])
        else:
            _spread(sentence, cue, token, [{"NOT": True}, *tags])


def _is_bare(sentence: Sentence, token: Token) -> bool:
    """Unlike "with a zone breakdown" and "with a zone above 3". A share needs the other rows too."""
    after = sentence.after(token, "Equals")
    is_qualified = after.has("SPLIT", "AS_GROUPS", "BOUND", "VALUE", "CODE", "MEASURE")
    return not (is_qualified or sentence.all("SHARE", "PERCENT"))


def _spread(sentence: Sentence, first: Token, last: Token, tags: list[Tags]) -> None:
    """Let one stretch of words stand for several tokens."""
    whole = sentence.merge(first, last, {})
    at = sentence.at(whole)
    sentence.tokens[at : at + 1] = [Token(whole.words, own) for own in tags]


def _number(token: Token) -> Decimal | None:
    form = token.words[0].form if len(token.words) == 1 else ""
    return Decimal(form) if form.isascii() and form.replace(".", "", 1).isdigit() else None
