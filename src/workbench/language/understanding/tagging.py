"""Cuts a question into tokens. The longest name or phrase takes its words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from unicodedata import category

from workbench.language.understanding.english import Phrase, english, is_in
from workbench.language.understanding.sentence import Sentence, Tags, Token
from workbench.language.understanding.spelling import respell
from workbench.language.understanding.vocabulary import Name, Vocabulary
from workbench.language.understanding.words import Word, fold, forms, is_mark, singular, split
from workbench.query.owner import as_text

NAMED = ("MEASURE", "DIMENSION", "VALUE", "SAVED")
_CODE_DIGITS = 5


def tag(question: str, vocabulary: Vocabulary, recent: set[str]) -> Sentence:
    """Each token that is a name has a tuple of all that it could mean, for later steps to choose from.

    `recent` are the dimensions that the question before was filtered by.
    """
    words = list(respell(split(question), vocabulary))
    starts: dict[int, Token] = {}
    taken: set[int] = set()
    for start, end, names in sorted(_matches(words, vocabulary), key=lambda m: (m[0] - m[1], not m[2], m[0])):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            starts[start] = Token(
                words[start:end], _english_tags(words[start:end]) | _name_tags(words[start:end], names)
            )
    sentence = Sentence(question, [starts[at] for at in sorted(starts)])
    _restore_ranges(sentence)
    for token in sentence.all("ACRONYM"):
        if not token.has("VALUE") and (is_capitalised(token, sentence) or sentence.before(token).has("the", "in")):
            token.tags = {}
    for token in (token for token in sentence.all("MONTH") if token.has("VALUE")):
        _read_cohort(token, sentence)
    for token in sentence.all(*NAMED):
        _settle_with_english(token, sentence, set() if sentence.all("MEASURE") else recent)
    meant: dict[int, list[Word]] = {}
    for word in (word for word in words if word.form != fold(word.text)):
        meant.setdefault(word.start, []).append(word)
    sentence.notices += [f'I read "{w[0].text}" as "{" ".join(one.form for one in w)}".' for w in meant.values()]
    return sentence


def drop_articles(sentence: Sentence) -> None:
    """No rule need mention "the", "our" or "'s". What follows an article is marked as DEFINITE."""
    for token, following in pairwise(sentence.tokens):
        if token.has("Definite"):
            following.tags["DEFINITE"] = True
    sentence.tokens = [t for t in sentence.tokens if not (t.has("Definite", "part of a name") or _owns(t, sentence))]


def _owns(token: Token, sentence: Sentence) -> bool:
    """ "The 1990's" own nothing."""
    return token.has("'s") and not (sentence.before(token).has("CODE") and sentence.before(token).has("DEFINITE"))


def is_plain_english(token: Token) -> bool:
    """Whether a token has a part in the grammar, which a name of the same spelling must not lightly take from it."""
    return any(tag.isupper() and tag not in english().weak and tag not in (*NAMED, "DEFINITE") for tag in token.tags)


def is_capitalised(token: Token, sentence: Sentence) -> bool:
    """Whether the asker wrote it as a name."""
    text = token.words[0].text
    if sentence.text.isupper() or sentence.text.istitle() or text == "I":
        return False
    return (text.isupper() and len(text) > 1) or (text[0].isupper() and not sentence.before(token).has("EDGE", *".?!"))


def dimensions_beside(token: Token, sentence: Sentence) -> set[str]:
    """The dimensions that are named next to a token, or next to the list that it is in."""
    listed = ("VALUE", "CODE", "AND", "OR", "VERSUS", ",")
    before = sentence.before(token, *listed, "the", "Naming")
    after = sentence.after(token, *listed)
    is_apart = sentence.before(after).has("AND", ",") if after.has("DIMENSION") else True
    return {*before.tags.get("DIMENSION", ()), *(() if is_apart else after["DIMENSION"])}


def _restore_ranges(sentence: Sentence) -> None:
    """A hyphen only joins words, except in "Jan-Mar" and "4-10"."""
    for left, right in list(pairwise(sentence.tokens)):
        start, end = left.words[-1].end, right.words[0].start
        is_range = left.has("MONTH", "CODE", "ORDINAL_ENDING") and right.has("MONTH", "CODE", "q")
        is_one_date = left.has("MONTH") != right.has("MONTH") and left.has("CODE", "MONTH") and not right.has("q")
        if is_range and not is_one_date and sentence.text[start:end] in ("-", "–"):
            dash = [Word("-", "-", start, end)]
            sentence.tokens.insert(sentence.at(right), Token(dash, _english_tags(dash)))


def _matches(words: Sequence[Word], vocabulary: Vocabulary) -> Iterator[tuple[int, int, list[Name]]]:
    keys = tuple(word.key for word in words)
    longest = max(vocabulary.names.longest, vocabulary.values.longest, english().longest)
    for start in range(len(words)):
        for end in range(start + 1, min(start + longest, len(words)) + 1):
            phrase = keys[start:end]
            if "the" in phrase[1:-1] and phrase not in vocabulary.names.whole and phrase not in vocabulary.values.whole:
                phrase = tuple(key for key in phrase if key != "the")
            names = [*vocabulary.names.whole.get(phrase, ()), *vocabulary.values.whole.get(phrase, ())]
            if names or end == start + 1:
                yield start, end, names
            elif _phrase(words[start:end]) in english().phrases and not _hides_a_name(words, start, end, vocabulary):
                yield start, end, []


def _phrase(words: Sequence[Word]) -> Phrase:
    """The words as the lists have them: "I mainly work on" is "I work on"."""
    phrase = tuple(word.form for word in words)
    if len(phrase) > 2 and phrase[0] == "i" and phrase not in english().phrases:
        at = 1 + (phrase[1] in ("'m", "am"))
        if at < len(phrase) - 1 and is_in(phrase[at], "HABITUAL"):
            return phrase[:at] + phrase[at + 1 :]
    return phrase


def _hides_a_name(words: Sequence[Word], start: int, end: int, vocabulary: Vocabulary) -> bool:
    """Whether a turn of phrase would swallow what was written as a name: "for US", "per order by shop"."""
    if start and is_in(words[start - 1].form, "Per") and words[start].key in vocabulary.names.by_word:
        return True
    return any(
        word.text.isupper() and len(word.text) > 1 and ((word.key,) in vocabulary.values.whole or word.form == "us")
        for word in words[start:end]
    )


def _english_tags(words: Sequence[Word]) -> Tags:
    phrase = _phrase(words)
    tags: Tags = {"_".join(phrase): True, **english().phrases.get(phrase, {})}
    if (first := phrase[0])[-1].isdigit() and len(words) == 1:
        tags["CODE"] = first
    elif len(tags) == 1 and is_mark(first) and category(first[0]) not in ("Sc", "Sm") and first not in ("'s", "*", "^"):
        tags["MARK"] = True
    return tags | english().cues.get(phrase, {})


def _name_tags(words: Sequence[Word], names: Sequence[Name]) -> Tags:
    """What the words name. Of several things of one kind, those spelt just as typed come before their plurals."""
    phrase = tuple(word.form for word in words)
    tags: Tags = {}
    for kind in {name.kind for name in names}:
        of_kind = [name for name in names if name.kind == kind]
        exact = [name for name in of_kind if name.forms == phrase]
        tags[kind] = tuple(dict.fromkeys(name.meant for name in exact or of_kind))
        if exact:
            tags[f"exact {kind}"] = True
    return tags


def _settle_with_english(token: Token, sentence: Sentence, recent: set[str]) -> None:
    """Decide between a name and the English of the same spelling: the country US, a priority of 1, social shares."""
    if is_plain_english(token):
        if not token.has("exact MEASURE") and not token.has("WORTH", "RATE"):
            token.tags.pop("MEASURE", None)
        if token.has("GRAIN") or not (token.has("exact DIMENSION") or token.is_plural):
            token.tags.pop("DIMENSION", None)
        if token.has("VALUE") and not (_replaces(token, sentence, recent) or _is_meant_as_value(token, sentence)):
            if token.has("MONTH") and sentence.before(token).has("for") and not token.has("DOUBTFUL"):
                sentence.notices.append(f'I read "{sentence.quote(token)}" as the month.')
            del token.tags["VALUE"]
    if token.has("VALUE") and token.has("VAGUE", "PRAISE") and _is_an_adjective(token, sentence):
        del token.tags["VALUE"]
    # "In stores" is no plural of the channel "In Store".
    if token.has("VALUE") and not token.has("exact VALUE") and token.opens_with("Place"):
        del token.tags["VALUE"]
    if token.has(*NAMED):
        # A measure called "days" or "points" may yet be a part of "last 30 days" or "5 points".
        kept = (*NAMED, "GRAIN", "WEEKDAY") if token.has("VALUE") else (*NAMED, "GRAIN", "POINTS")
        was_soft = {"was soft": True} if token.has("SOFT", "PRAISE", "OCCASION", "GREETING") else {}
        token.tags = {tag: meaning for tag, meaning in token.tags.items() if tag in kept or " " in tag} | was_soft


def _replaces(token: Token, sentence: Sentence, recent: set[str]) -> bool:
    """After a question on the entry year 2025, "and 2026?" is another entry year."""
    before, after = sentence.before(token), sentence.after(token)
    is_alone = before.has("EDGE", "OPENER", "FOLLOW_UP", "for") and after.has("EDGE", "?")
    return is_alone and token.has("CODE", "MONTH") and any(value.dimension in recent for value in token["VALUE"])


def _is_an_adjective(token: Token, sentence: Sentence) -> bool:
    """As in "with high sales", "late May" and "new shops", where some other dimension has High, Late or New."""
    after = sentence.after(token)
    before = sentence.before(token)
    is_judging = before.has("How") or (before.has("Owning") and after.has("MEASURE"))
    is_own = any(value.dimension in after.tags.get("DIMENSION", ()) for value in token["VALUE"])
    is_anothers = after.has("DIMENSION") and not (is_own or after.has("MEASURE")) and token.has("Size")
    is_dating = after.has("MONTH") and token.has("Timing")
    return (is_judging or is_anothers or is_dating) and not is_capitalised(token, sentence)


def _is_a_plan(token: Token, sentence: Sentence, dimensions: set[str], *, as_typed: bool) -> bool:
    """Whether "Annual", "Monthly" or "Plus" is a value, as it is beside its dimension or in a list of its fellows."""
    joints = ("AND", "OR", "VERSUS")
    before, after = sentence.before(token), sentence.after(token)
    sides = [(before, sentence.before(token, *joints)), (after, sentence.after(token, *joints))]
    fellows = [value for joint, other in sides if joint.has(*joints) for value in other.tags.get("VALUE", ())]
    is_named = not dimensions.isdisjoint(dimensions_beside(token, sentence)) and not sentence.before(before).has("BY")
    is_chosen = before.has("Only", "HOW_MANY") or (token.has("plus") and as_typed)
    if is_named or is_chosen or any(value.dimension in dimensions for value in fellows):
        return True
    sentence.notices += [f'I read "{sentence.quote(token)}" as by {token["EVERY"]}.'] if token.has("EVERY") else []
    return False


def _read_cohort(month: Token, sentence: Sentence) -> None:
    """In "September 2025 entry", in any order, the noun names the month's or year's dimension: neither is a date."""
    at = sentence.at(month)
    for start in range(max(at - 2, 0), at + 1):
        three = sentence.tokens[start : start + 3]
        years, nouns = [t for t in three if t.has("CODE")], [t for t in three if not t.has("CODE", "MONTH")]
        if len(years) != 1 or len(nouns) != 1 or sentence.before(nouns[0]).has("BY", "EACH"):
            continue
        (year,), (noun,) = years, nouns
        if any(_is_named_by(noun, value.dimension) for value in (*month["VALUE"], *year.tags.get("VALUE", ()))):
            month.tags, noun.tags = {"VALUE": month["VALUE"]}, {"FILLER": True}
            year.tags = {"VALUE": year["VALUE"]} if year.has("VALUE") else {}
            return


def _is_named_by(token: Token, dimension: str) -> bool:
    own = set(map(singular, forms(dimension)))
    return dimension in token.tags.get("DIMENSION", ()) or any(word.key in own for word in token.words)


def _is_meant_as_value(token: Token, sentence: Sentence) -> bool:
    dimensions = {value.dimension for value in token["VALUE"]}
    before, after = sentence.before(token), sentence.after(token)
    if token.has("CODE"):
        is_counting = before.has("EXTREME", "LAST", "BOUND") or after.has("MONTH", "GRAIN", "EXTREME")
        is_named = not dimensions.isdisjoint(dimensions_beside(token, sentence)) or any(
            _is_named_by(beside, name) for beside in (before, after) for name in dimensions
        )
        return not is_counting and (is_named or (token["CODE"].isdigit() and len(token["CODE"]) >= _CODE_DIGITS))
    as_typed = any(as_text(value.value) == sentence.quote(token) for value in token["VALUE"])
    if token.has("MONTH"):
        # A person called May does things, and is listed with other people.
        listed = [sentence.before(token, "AND", "OR", "VERSUS", ","), sentence.after(token, "AND", "OR", "VERSUS", ",")]
        is_joined = before.has("AND", "OR", "VERSUS") or after.has("AND", "OR", "VERSUS")
        # Two months are dates, unless their dimension is named.
        listed = [t for t in listed if not t.has("MONTH") or dimensions & dimensions_beside(token, sentence)]
        is_peer = is_joined and any(v.dimension in dimensions for t in listed for v in t.tags.get("VALUE", ()))
        if is_peer or before.has("Acting") or (before.has("by", "to") and sentence.all("EVENT", "handled")):
            return not after.has("CODE", "COMPARE", "VERSUS") or is_peer
        if after.has("'s") or (before.has("for") and len(sentence.all("MONTH", "GRAIN")) > 1 and not is_joined):
            token.tags["DOUBTFUL"] = sorted(dimensions)[0]
    elif as_typed and is_capitalised(token, sentence):
        return True
    # A capital says nothing at the start, but before a name these words have no other use.
    if as_typed and token.has("NEXT", "REST") and after.has("MEASURE", "VALUE"):
        return True
    if as_typed and token.has("TOTAL"):
        said, label = sentence.quote(token), min(dimensions).replace("_", " ")
        sentence.notices.append(f'I read "{said}" as the sum. For the {label}, say "{label} {said}".')
    if token.has("EVERY", "plus"):
        return _is_a_plan(token, sentence, dimensions, as_typed=as_typed)
    if token.has("FILLER", "PREPOSITION", "AND", "OR", "BY", "EACH", "MARK"):
        return before.has("the", "in") and token.has("ACRONYM")
    if token.has("EXTREME", "TOTAL", "REST", "LAST"):
        return False
    is_group = before.has("DIMENSION") and sentence.before(before).has("BY", "EACH")
    return not is_group and any(dimensions.intersection(t.tags.get("DIMENSION", ())) for t in (before, after))
