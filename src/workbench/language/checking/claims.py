"""Shares a sentence's words out among its figures."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from workbench.language.checking.grammar import find
from workbench.language.checking.mentions import Mention, Sentence, of_kind

# For each dimension or grain, the mentions that choose its values. Dates that aren't a row's are under "".
Names = dict[str, list[Mention]]


@dataclass(eq=False)
class Claim:
    """A figure with its words, or the words of a sentence that has no figure."""

    figure: Mention | None
    words: Sentence
    sentence: Sentence
    # The claims before and after it in the sentence.
    earlier: list["Claim"] = field(default_factory=list)
    later: list["Claim"] = field(default_factory=list)
    # The figures that stand in a row with it, as in "5, 3 and 2" and "5 against 3".
    series: list["Claim"] = field(default_factory=list)
    # What it was read as.
    measures: list[Mention] = field(default_factory=list)
    names: Names = field(default_factory=dict)
    # The names among its own words, once they have been looked for.
    own_names: Names | None = None

    def __post_init__(self) -> None:
        starts = [0, *(at for at in range(1, len(self.words)) if _is_break(self.words[at], self.sentence))]
        self.clauses = [self.words[a:b] for a, b in pairwise([*starts, len(self.words)])]
        self.clause = next((clause for clause in self.clauses if self.figure in clause), self.clauses[0])
        self._found: dict[tuple[str, Mention | None], Mention | None] = {}

    def find(self, construction: str, word: Mention | None = None) -> Mention | None:
        """What a construction of grammar.yaml finds around the figure, or around another word of the sentence."""
        key = construction, word or self.figure
        if key not in self._found:
            self._found[key] = find(construction, self.sentence, key[1]) if key[1] and key[1] in self.sentence else None
        return self._found[key]

    def is_written(self, tag: str) -> bool:
        """Whether the figure has a tag such as SIGNED."""
        return self.figure is not None and tag in self.figure.tags

    def precedes(self, mention: Mention) -> bool:
        """Whether a word of the sentence comes before the figure."""
        return not self.figure or self.sentence.index(mention) < self.sentence.index(self.figure)

    @property
    def opening(self) -> Mention:
        return self.words[0]

    @property
    def unit(self) -> str:
        return str(self.figure.meaning.unit) if self.figure else ""

    @cached_property
    def nearby(self) -> list[Sentence]:
        """The clauses that can be about the figure, the likeliest first."""
        at = self.clauses.index(self.clause)
        earlier = [clause for clause in self.clauses[:at] if not of_kind(clause, "missing")]
        # In "beat Verde but had 5", the 5 isn't Verde's.
        earlier = [c for c in earlier if c[0].kind != "comparison" or not self._is_past_a_joint(c, at)]
        later = self.clauses[1:2] if self.find("fronted") else list(filter(_goes_on, self.clauses[at + 1 :]))
        asides = [clause for clause in earlier if clause[0].meaning == "open"]
        return [self.clause, *(clause for clause in reversed(earlier) if clause not in asides), *asides, *later]

    def _is_past_a_joint(self, clause: Sentence, at: int) -> bool:
        return any(other[0].meaning == "and" for other in self.clauses[self.clauses.index(clause) + 1 : at + 1])

    @cached_property
    def attached(self) -> Sentence:
        """The words of the figure's clause, and of those that only add to it."""
        label = self.nearby[1:2] if self.clause[0].meaning in ("colon", "open") else []
        return [m for c in self.nearby if c is self.clause or is_attached(c) or c in label for m in c]

    @cached_property
    def sequel(self) -> Sentence:
        """What follows a second figure in brackets, and is about both: "5 (3%) higher than in May"."""
        aside = self.later[0].words if self.later and self.words[-1] is self.figure else []
        if [m.meaning for m in aside[:3:2]] != ["open", "close"] or len(aside) < 4:
            return []
        return [] if aside[3].kind == "comparison" and _is_break(aside[3], self.sentence) else aside[3:]

    @property
    def is_ranging(self) -> bool:
        """Whether it is one end of "ranged from 3 to 5"."""
        return any(of_kind(claim.words, "span") for claim in (*self.earlier[-1:], self))


def split(sentence: Sentence) -> list[Claim]:
    places = [at for at, mention in enumerate(sentence) if mention.kind == "figure"]
    if not places:
        return [Claim(None, sentence, sentence)]
    cuts = [0, *(_cut(sentence, *pair) for pair in pairwise(places)), len(sentence)]
    claims = [Claim(sentence[at], sentence[a:b], sentence) for at, (a, b) in zip(places, pairwise(cuts), strict=True)]
    for at, claim in enumerate(claims):
        claim.earlier, claim.later = claims[:at], claims[at + 1 :]
        claim.series = claims[at - 1].series if at and _continues(claims[at - 1], claim) else []
        claim.series.append(claim)
    return claims


def is_attached(clause: Sentence) -> bool:
    """Whether a clause only adds to another, as ", in March," and "(Verde)" do, or resumes it after brackets."""
    words = [m for m in clause if m.kind != "pause" and "<lead>" not in m.tags and m.word not in ("and", "alone")]
    words = words[1:] if len(words) > 2 and words[0].word in ("both", "all") and of_kind(words, "value") else words
    if all(m.kind in ("value", "period", "dimension", "earlier", "total", "all") for m in words):
        return True
    return ("<adjunct>" in words[0].tags or clause[0].meaning == "close") and not of_kind(words, "rank", "direction")


def _goes_on(clause: Sentence) -> bool:
    """As the last clause does in "the largest group, 62 tickets, had no code"."""
    return is_attached(clause) or (clause[0].word == "," and len(clause) > 1 and "<finite>" in clause[1].tags)


def _continues(one: Claim, other: Claim) -> bool:
    """Figures in a row are written alike and joined alike, and a noun after any but the first ends the row."""
    if not (other.find("listed") or other.find("opposed")) or one.find("setting") or one.find("part_before"):
        return False
    if one.find("whole") and not other.find("second_total"):
        return False
    # In "5 orders and 3 refunds, against 4 and 2", the 4 opens a row of its own.
    if other.find("second_list") and len({c.find("counts") for c in (one, *one.earlier[-1:])} - {None}) > 1:
        return False
    noun, next_noun = one.find("counts"), other.find("counts")
    is_alike = one.unit == other.unit or not (other.unit or next_noun) or not (one.unit or noun)
    is_same_noun = not (noun and next_noun) or noun.meaning == next_noun.meaning
    is_ended = one.words[-1].kind == "measure" or bool(other.find("listed")) != bool(one.find("listed"))
    is_row = is_alike or (bool(of_kind(one.sentence, "respectively")) and not next_noun)
    return is_row and is_same_noun and not (is_ended and len(one.series) > 1)


def _is_break(mention: Mention, sentence: Sentence) -> bool:
    """A comparison opens a clause, unless it makes a figure a limit or a difference: "below 90%", "5% lower"."""
    return "<break>" in mention.tags or (mention.kind == "comparison" and not find("bound", sentence, mention))


def _cut(sentence: Sentence, first: int, second: int) -> int:
    """Where one figure's words end and the next one's begin: at the strongest break between them."""
    gap = range(first + 1, second)
    breaks = [at for at in gap if _is_break(sentence[at], sentence)]
    # Brackets that open and close after a figure belong to it.
    opened = breaks[0] if breaks and sentence[breaks[0]].meaning == "open" else second
    start = next((at + 1 for at in range(opened, second) if sentence[at].meaning == "close"), gap.start)
    if start == gap.start and sentence[start].meaning == "close":
        return next((at for at in gap if sentence[at].kind == "joint" or sentence[at].meaning == "comma"), start)
    breaks = [at for at in breaks if at >= start]
    # In "At 5%, Verde was lowest, behind Pure's 6%", the first figure's subject comes after its comma.
    breaks = breaks[1:] if len(breaks) > 1 and find("fronted", sentence, sentence[first]) else breaks
    joints = [at for at in breaks if "<joint>" in sentence[at].tags]
    if breaks or start > gap.start:
        return (joints or breaks or [start])[0]
    if sentence[gap.start].kind == "comparison" and gap.start + 1 < second:
        return gap.start + 1 if sentence[gap.start + 1].word == "than" else _lead_in(sentence, gap)
    return next((at for at in gap if find("begins_next", sentence, sentence[at])), _lead_in(sentence, gap))


def _lead_in(sentence: Sentence, gap: range) -> int:
    """Where the small words before a figure begin. In "5 short of last year's 8", the owner is among them."""
    at = gap.stop
    while at > gap.start and sentence[at - 1].kind in ("filler", "hedge", "comparison", "direction"):
        at -= 1
    return at - 1 if sentence[at].word == "s" and at > gap.start else at
