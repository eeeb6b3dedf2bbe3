"""A question as tagged tokens, and the rules that rewrite them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from workbench.language.understanding.english import is_in
from workbench.language.understanding.words import Word
from workbench.present.figures import join_words

Tags = dict[str, Any]
# Tokens of these classes change no figure, so nothing need use them.
HARMLESS = (
    *("FILLER", "PREPOSITION", "MARK", "SOFT", "PRAISE", "OCCASION", "GREETING", "THANKS"),
    *("AND", "OR", "TOTAL", "SPLIT"),
)


@dataclass(eq=False)
class Token:
    """Some words, with each thing that they can be. A class is in capitals, and the words themselves are a tag too."""

    words: Sequence[Word]
    tags: Tags = field(default_factory=dict)
    used: bool = False

    def has(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)

    def opens_with(self, *classes: str) -> bool:
        """Whether its first word is in one of these classes, also where it has become a name or a phrase."""
        return bool(self.words) and is_in(self.words[0].form, *classes)

    def __getitem__(self, tag: str) -> Any:
        return self.tags[tag]

    @property
    def is_plural(self) -> bool:
        return any(word.form.endswith("s") and word.key != word.form for word in self.words)

    @property
    def is_unknown(self) -> bool:
        return not any(map(str.isupper, self.tags))

    @property
    def is_idle(self) -> bool:
        """Whether it adds nothing to the question, whatever is done with the rest."""
        return self.has(*HARMLESS) and not self.has("MEASURE", "DIMENSION", "VALUE")


EDGE = Token((), {"EDGE": True})


class Unclear(Exception):
    """A question back. A reply takes the place of `tokens`, or with none is added to the question."""

    def __init__(self, message: str, tokens: Sequence[Token] = (), choices: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.tokens = tokens
        self.choices = tuple(dict.fromkeys(choices))


def either(*choices: str, tokens: Sequence[Token] = ()) -> Unclear:
    return Unclear(f"Do you mean {join_words(choices, 'or')}?", tokens, choices)


class Unanswerable(Exception):
    """A question that no reply could complete."""


@dataclass
class Sentence:
    text: str
    tokens: list[Token]
    notices: list[str] = field(default_factory=list)

    def all(self, *tags: str) -> list[Token]:
        return [token for token in self.tokens if token.has(*tags)]

    def unused(self, *tags: str) -> list[Token]:
        return [token for token in self.tokens if not token.used and token.has(*tags)]

    def take(self, *tags: str) -> list[Token]:
        """The unused tokens with any of these tags, which count as used from now on."""
        taken = self.unused(*tags)
        for token in taken:
            token.used = True
        return taken

    def at(self, token: Token) -> int:
        return self.tokens.index(token)

    def before(self, token: Token, *skipping: str) -> Token:
        earlier = [] if token is EDGE else self.tokens[: self.at(token)]
        return next((t for t in reversed(earlier) if not t.has(*skipping)), EDGE)

    def after(self, token: Token, *skipping: str) -> Token:
        later = [] if token is EDGE else self.tokens[self.at(token) + 1 :]
        return next((t for t in later if not t.has(*skipping)), EDGE)

    def between(self, first: Token, last: Token) -> list[Token]:
        start, end = sorted((self.at(first), self.at(last)))
        return self.tokens[start + 1 : end]

    def nearest(self, token: Token, among: Sequence[Token]) -> Token:
        return min(among, key=lambda other: abs(self.at(other) - self.at(token)))

    def quote(self, *tokens: Token) -> str:
        """The question's own text, from the first of these tokens to the last."""
        start, end = span(tokens)
        return self.text[start:end]

    def merge(self, first: Token, last: Token, tags: Tags) -> Token:
        start, end = self.at(first), self.at(last) + 1
        merged = Token([word for token in self.tokens[start:end] for word in token.words], tags)
        self.tokens[start:end] = [merged]
        return merged

    def retag(self, pattern: str, senses: Sequence[str]) -> None:
        """Wherever a row of tags occurs, give each token in brackets the tags of the next sense."""
        parts = pattern.split()
        places = [at for at, part in enumerate(parts) if part.startswith("[")]
        row, tokens = [part.strip("[]").split("|") for part in parts], [EDGE, *self.tokens, EDGE]
        for start in range(len(tokens) - len(row) + 1) if self.all(*row[places[0]]) else ():
            if all(token.has(*tags) for token, tags in zip(tokens[start:], row, strict=False)):
                for at, sense in zip(places, senses, strict=True):
                    tokens[start + at].tags = dict.fromkeys(sense.split(), True)

    def runs(self, belongs: Callable[[Token], bool]) -> Iterator[list[Token]]:
        """Each longest stretch of tokens that belong."""
        run: list[Token] = []
        for token in (*self.tokens, EDGE):
            if token is not EDGE and belongs(token):
                run.append(token)
            elif run:
                yield run
                run = []


def span(tokens: Sequence[Token]) -> tuple[int, int]:
    words = [word for token in tokens for word in token.words]
    return min(word.start for word in words), max(word.end for word in words)


Context = TypeVar("Context")
Action = TypeVar("Action", bound=Callable[..., Tags | None])


@dataclass(frozen=True)
class _Element:
    tags: tuple[str, ...]
    is_optional: bool
    is_passed: bool

    @classmethod
    def of(cls, text: str) -> "_Element":
        tags = text.removeprefix("~").removesuffix("?").split("|")
        return cls(tuple(tags), text.endswith("?"), text[0].isupper())


class Grammar(Generic[Context]):
    """Rules that each turn a stretch of tokens into one, tried in the order of their definition.

    A pattern is a row of tags, where `a|b` is either and `a?` is optional. The rule's function gets the context, then
    the meaning of each element that starts with a capital (None if absent; `~A` isn't passed). It returns the new
    token's tags, or None to leave the tokens alone. After `<`, the first two meanings are passed the other way round.
    """

    def __init__(self) -> None:
        self._rules: list[tuple[list[_Element], bool, Callable[..., Tags | None]]] = []

    def rule(self, *patterns: str) -> Callable[[Action], Action]:
        def add(action: Action) -> Action:
            self._rules += [([*map(_Element.of, one.lstrip("<").split())], one[0] == "<", action) for one in patterns]
            return action

        return add

    def rewrite(self, sentence: Sentence, context: Context) -> None:
        tokens = sentence.tokens
        present = {tag for token in tokens for tag in token.tags}
        for elements, is_turned, action in self._rules:
            if any(not element.is_optional and present.isdisjoint(element.tags) for element in elements):
                continue
            at = 0
            while at < len(tokens):
                end, meanings = _match(elements, tokens, at)
                meanings[:2] = meanings[1::-1] if is_turned else meanings[:2]
                try:
                    tags = action(context, *meanings) if end else None
                except Unclear as unclear:
                    unclear.tokens = tokens[at:end]
                    raise
                if tags is not None:
                    kept = {"DEFINITE": True} if tokens[at].has("DEFINITE") else {}
                    present.update(sentence.merge(tokens[at], tokens[end - 1], kept | tags).tags)
                # A longer token may start the same pattern again, as in "two million three thousand and five".
                at += tags is None or end == at + 1


def _match(elements: Sequence[_Element], tokens: Sequence[Token], at: int) -> tuple[int, list[Any]]:
    """Where a match from `at` ends, or 0, and its meanings."""
    meanings = []
    for element in elements:
        tags = tokens[at].tags if at < len(tokens) else {}
        tag = next((tag for tag in element.tags if tag in tags), None)
        if tag is None and not element.is_optional:
            return 0, []
        if element.is_passed:
            meanings.append(tags[tag] if tag else None)
        at += tag is not None
    return at, meanings
