"""Asks back about the words that no step used, since they might change the figures."""

from collections import Counter

from rapidfuzz import fuzz, process

from workbench.language.understanding.english import english, root
from workbench.language.understanding.frame import Parse
from workbench.language.understanding.harmless import is_out_of_place
from workbench.language.understanding.names import MOST_CHOICES
from workbench.language.understanding.selection import ask_for_value
from workbench.language.understanding.sentence import Sentence, Token, Unanswerable, Unclear
from workbench.language.understanding.tagging import is_plain_english
from workbench.language.understanding.vocabulary import Name, Value
from workbench.present.figures import format_value, join_words

# These steer other steps, and mean nothing more by themselves.
_STEERING = (
    *("BY", "EACH", "WHICH", "ALL", "COMBINED", "FOLLOW_UP", "OPENER", "ADD", "INSTEAD", "ANAPHOR", "DEFINING"),
    *("START_AFRESH", "ONE_BY_ONE"),
)

_LONGEST_QUOTE = 80
_WHAT_THERE_IS = 'Ask "what can I ask?" to see what there is.'


def unread(parse: Parse, *, is_read: bool = False) -> list[list[Token]]:
    """Each stretch of words that is neither used nor harmless. `is_read` says that the frame is filled."""
    sentence, company = parse.sentence, parse.vocabulary.names.company

    def is_unread(token: Token) -> bool:
        if token.used or (all(word.form in company for word in token.words) and not token.has("VALUE", "DIMENSION")):
            return False
        is_stated = sentence.before(token).has("Be") and sentence.after(token).has("MEASURE")
        # "Over" with nothing after it but a unit has lost its number.
        is_cut = token.has("PREPOSITION") and sentence.after(token, "CURRENCY", "PERCENT").has("EDGE", "MARK")
        if token.has("NOT", "BOUND") and (is_stated or is_cut or not token.has("PREPOSITION", "SOFT")):
            return True
        # "Including" adds to a follow-up, but a whole question can't include what it doesn't know.
        if token.has("ADD") and not token.is_idle:
            return not parse.earlier and (token.has("including") or sentence.after(token).has("VALUE"))
        return not (token.is_idle or token.has(*_STEERING)) or (is_read and is_out_of_place(parse, token))

    return list(sentence.runs(is_unread))


def check_all_read(parse: Parse) -> None:
    sentence, runs = parse.sentence, unread(parse, is_read=bool(parse.frame.measures))
    if not parse.frame.measures:
        raise _without_a_measure(parse, runs)
    if not runs:
        return
    for token in sentence.unused("WHY"):
        raise Unclear("I can give the figures, but not their causes. Do you want the figures?", [token], ["what"])
    run = runs[0]
    if len(run) == 1 and run[0].has("DIMENSION"):
        raise ask_for_value(parse, run[0])
    if parse.vocabulary.failures:
        raise Unanswerable(f'I can\'t tell what "{_quote(sentence, run)}" is. {parse.vocabulary.failures[0]}')
    # An unknown word is often one half of a name whose other half did match.
    tokens = [t for t in (sentence.before(run[0]), *run, sentence.after(run[-1])) if t in run or t.has("partial")]
    choices = _likely_values(parse, tokens) or _likely_measures(parse, run)
    tokens = tokens[1:] if choices and run[0].has("NOT") and len(run) > 1 else tokens
    offer = f"Did you mean {join_words(choices, 'or')}?" if choices else "Say it another way,"
    joint = "Or say" if choices else "or say"
    message = f'I don\'t know "{_quote(sentence, tokens)}", and it may change the figures. {offer} {joint} "ignore it".'
    raise Unclear(message, tokens, choices)


def _without_a_measure(parse: Parse, runs: list[list[Token]]) -> Unclear | Unanswerable:
    sentence, registry = parse.sentence, parse.registry
    if sentence.all("WHY"):
        return Unanswerable(f"I can give figures, but not their causes. {_WHAT_THERE_IS}")
    # Only a word with no part in the grammar can be the name of a measure.
    strange = [run for run in runs if any(t.has("MEASURE_NOUN") or not is_plain_english(t) for t in run)]
    close = [choice for run in strange for choice in _likely_measures(parse, run)][:MOST_CHOICES]
    if close:
        named = _quote(sentence, strange[0])
        return Unclear(f'No team publishes "{named}". Did you mean {join_words(close, "or")}?', strange[0], close)
    examples = [*map(registry.label, registry.teams[parse.team].overview or list(registry.measures))][:MOST_CHOICES]
    if not strange and examples and (runs or any(token.used for token in sentence.tokens)):
        return Unclear(f"Which measure do you want? For example: {join_words(examples, 'or')}.", choices=examples)
    nouns = [token for run in strange[:1] if (token := sentence.before(run[0])).has("DIMENSION")]
    named = _quote(sentence, [*nouns, *strange[0]]) if strange else "that"
    parse.unknown_measures += [named] * bool(strange)
    return Unanswerable(f"No team publishes {named}. {_WHAT_THERE_IS}")


def _likely_values(parse: Parse, tokens: list[Token]) -> list[str]:
    """The values that share a word with the unknown ones or are spelt like them, or else a named dimension's."""
    sentence, index = parse.sentence, parse.vocabulary.values
    words = [word for token in tokens for word in token.words if word.form not in english().words]
    names: list[Name] = [name for word in words for name in index.by_word.get(word.key, ())[:50]]
    for word in words[:MOST_CHOICES] if not names else ():
        close = process.extract(word.form, index.spellings.get(word.form[0], []), scorer=fuzz.ratio, score_cutoff=75)
        names += [name for other, _, _ in close for name in index.whole.get((other,), ())]
    labels = list(dict.fromkeys(_as_a_reply(parse, name.meant) for name in names))
    if labels:
        return [label for label, _, _ in process.extract(sentence.quote(*tokens), labels, limit=MOST_CHOICES)]
    beside = [t for t in (sentence.before(tokens[0]), *tokens, sentence.after(tokens[-1])) if t.has("DIMENSION")]
    return parse.vocabulary.values_of(beside[0]["DIMENSION"], MOST_CHOICES) if beside else []


def _as_a_reply(parse: Parse, value: Value) -> str:
    """A bare number or "true" would be no clearer the second time."""
    text = format_value(value.value)
    return text if isinstance(value.value, str) else f"{parse.registry.label(value.dimension)} {text}"


def _likely_measures(parse: Parse, run: list[Token]) -> list[str]:
    """The measures that have most of the unknown words in their names."""
    roots = {root(word.form) for token in run for word in token.words if word.form not in english().optional}
    found = Counter(m for one in roots for m in {measure for _, measure in parse.vocabulary.names.by_root.get(one, ())})
    best = sorted(measure for measure, count in found.items() if count == max(found.values()))
    return [*map(parse.registry.label, best)][:MOST_CHOICES]


def _quote(sentence: Sentence, tokens: list[Token]) -> str:
    text = sentence.quote(*tokens)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
