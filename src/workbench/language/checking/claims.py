"""Shares a sentence's words out among its figures."""

from dataclasses import dataclass, field
from itertools import pairwise

from workbench.language.checking.lexicon import PREPOSITIONS
from workbench.language.checking.mentions import Mention, Sentence, beside, of_kind

# For each dimension or grain, the mentions that choose its values. Dates that aren't a row's are under "".
Names = dict[str, list[Mention]]
ARTICLES = ("a", "an", "the", "just", "only", "exactly")
_OPENINGS = PREPOSITIONS - {"with", "as"} | {"between", "since", "over", "until"}
_FIRMS = ("group", "company", "business", "chain", "firm", "team")


@dataclass(eq=False)
class Claim:
    """A figure with its words, or the words of a sentence that has no figure."""

    figure: Mention | None
    words: Sentence
    measures: list[Mention] = field(default_factory=list)
    names: Names = field(default_factory=dict)
    # Words such as "change" and "rolling" that came with an inherited measure.
    inherited: tuple[Mention, ...] = ()
    # "Totalled" after a sentence about one row may be about that row, or about all of them.
    may_be_total: bool = False
    # One end of "ranged from 3 to 5".
    is_ranging: bool = False
    # What follows a second figure in brackets, and is about both: "5 (3%) higher than in May".
    sequel: Sentence = field(default_factory=list)
    # The first figure of "3 of 5".
    is_part: bool = False
    # The measure in "5% of demand".
    base: Mention | None = None

    def __post_init__(self) -> None:
        starts = [0, *(at for at in range(1, len(self.words)) if _is_break(self.words, at))]
        self.clauses = [self.words[a:b] for a, b in pairwise([*starts, len(self.words)])]
        self.clause = next((clause for clause in self.clauses if self.figure in clause), self.clauses[0])

    def beside(self, step: int, passing: tuple[str, ...] = ARTICLES) -> Mention:
        return beside(self.words, self.words.index(self.figure) if self.figure else -2, step, passing)

    @property
    def next_word(self) -> Mention:
        return self.sequel[0] if self.sequel else self.beside(1, (*ARTICLES, ")") if self._is_bound_aside else ARTICLES)

    @property
    def _is_bound_aside(self) -> bool:
        return len(self.words) > 3 and self.words[3].kind == "comparison" and is_bound(self.words, 3)

    @property
    def opening(self) -> Mention:
        return self.words[0]

    @property
    def is_fronted(self) -> bool:
        """As in "At 5%, Verde was ahead", where the figure comes before all that it is about."""
        is_bare = not of_kind(self.clause, "value", "period", "total")
        return self.clause is self.clauses[0] and self.opening.text in ("At", "With") and is_bare

    @property
    def is_whole(self) -> bool:
        """As the second figure is in "3 of the 5 in total"."""
        before = self.beside(-1, ())
        if before.word == "s":
            return self.beside(-1, ("s", "the", *_FIRMS)).word == "of"
        is_all = before.word == "the" or before.kind == "total" or self.opening.word == "out"
        return self.beside(-1).word == "of" and is_all

    @property
    def is_source(self) -> bool:
        """As the second figure is in "a score of 8 from 30 reviews"."""
        return self.beside(-1).word in ("from", "across", "over") and self.beside(1).kind == "measure"

    @property
    def nearby(self) -> list[Sentence]:
        """The clauses that can be about the figure, the likeliest first."""
        at = self.clauses.index(self.clause)
        earlier = [clause for clause in self.clauses[:at] if not of_kind(clause, "missing")]
        later = self.clauses[1:2] if self.is_fronted else list(filter(is_attached, self.clauses[at + 1 :]))
        return [self.clause, *reversed(earlier), *later]

    @property
    def attached(self) -> Sentence:
        """The words of the figure's clause, and of those that only add to it."""
        return [m for clause in self.nearby if clause is self.clause or is_attached(clause) for m in clause]


def split(sentence: Sentence) -> list[Claim]:
    places = [at for at, mention in enumerate(sentence) if mention.kind == "figure"]
    if not places:
        return [Claim(None, sentence)]
    cuts = [0, *(_cut(sentence, *pair) for pair in pairwise(places)), len(sentence)]
    claims = [Claim(sentence[at], sentence[a:b]) for at, (a, b) in zip(places, pairwise(cuts), strict=True)]
    for at, claim in enumerate(claims):
        claim.is_ranging = any(of_kind(other.words, "span") for other in claims[max(0, at - 1) : at + 1])
    for claim, at in zip(claims, places, strict=True):
        noun = beside(sentence, at, 1, ("of", "the", "its", "our", "their", "all"))
        claim.base = noun if beside(sentence, at, 1).word == "of" and noun.kind == "measure" else None
    for claim, aside in pairwise(claims):
        claim.is_part = claim.words[-1] is claim.figure and aside.opening.word in ("of", "out")
        if claim.words[-1] is claim.figure and [m.meaning for m in aside.words[:3:2]] == ["open", "close"]:
            is_comparing = len(aside.words) > 3 and aside.words[3].kind == "comparison"
            claim.sequel = aside.words[3:] if not is_comparing or is_bound(aside.words, 3) else []
    return claims


def is_attached(clause: Sentence) -> bool:
    """Whether a clause only adds to another, as ", in March," and "(Verde)" do, or resumes it after brackets."""
    words = [m for m in clause if m.kind != "pause" and m.word not in ARTICLES]
    if all(m.kind in ("value", "period", "dimension", "earlier", "total") for m in words):
        return True
    is_opened = words[0].word in _OPENINGS or words[0].kind == "total"
    return (is_opened or clause[0].meaning == "close") and not of_kind(words, "rank", "direction")


def is_bound(words: Sentence, at: int) -> bool:
    """Whether a comparison makes a figure a limit or a difference: "below 90%", "5% lower", "5% more clicks"."""
    before, after = beside(words, at, -1), beside(words, at, 1, ("than",))
    # In "5 (3%) higher", the brackets hold only a figure.
    if at > 2 and before.meaning == "close" and words[at - 3].meaning == "open" and words[at - 2].kind == "figure":
        return words[at - 2].meaning.unit == "%" and at == 3 and not of_kind(words[at:], "value")
    is_threshold = after.kind == "figure" or (after.word == "the" and any(m.word == "threshold" for m in words[at:]))
    return is_threshold or before.kind == "figure"


def _is_break(words: Sentence, at: int) -> bool:
    return words[at].kind in ("joint", "pause") or (words[at].kind == "comparison" and not is_bound(words, at))


def _cut(sentence: Sentence, first: int, second: int) -> int:
    """Where one figure's words end and the next one's begin: at the strongest break between them."""
    gap = range(first + 1, second)
    # Brackets that open and close after a figure belong to it.
    opened = next((at for at in gap if _is_break(sentence, at)), second)
    opened = opened if sentence[opened].meaning == "open" else second
    start = next((at + 1 for at in range(opened, second) if sentence[at].meaning == "close"), gap.start)
    if start == gap.start and sentence[start].meaning == "close":
        return next((at for at in gap if sentence[at].kind == "joint" or sentence[at].meaning == "comma"), start)
    breaks = [at for at in range(start, second) if _is_break(sentence, at)]
    # In "At 5%, Verde was lowest, behind Pure's 6%", the first figure's subject comes after its comma.
    if sentence[0].text in ("At", "With") and first <= 2 and len(breaks) > 1 and breaks[0] == start:
        breaks = breaks[1:]
    joints = [at for at in breaks if sentence[at].kind == "joint" or "followed" in sentence[at].word]
    if breaks or start > gap.start:
        return (joints or breaks or [start])[0]
    if sentence[gap.start].kind == "comparison" and beside(sentence, gap.start, 1).word == "than":
        return gap.start + 1
    for at in gap:
        if _begins_next(sentence, at, first, second):
            return at
    at = second
    while at > gap.start and sentence[at - 1].kind in ("filler", "hedge", "comparison", "direction"):
        at -= 1
    # In "5 short of last year's 8", the owner goes with what it owns.
    return at - 1 if sentence[at].word == "s" and at > gap.start else at


def _begins_next(sentence: Sentence, at: int, first: int, second: int) -> bool:
    """Whether a word between two figures with no break is the first that is about the second."""
    mention, is_apart = sentence[at], at > first + 2
    if mention.kind == "measure":
        introduces = at == second - 2 and sentence[at + 1].word in ("of", "was", "were", "at")
        return (is_apart or introduces) and beside(sentence, second, 1).kind != "measure"
    return (mention.kind == "direction" and is_apart) or mention.word in ("with", "from", "to")
