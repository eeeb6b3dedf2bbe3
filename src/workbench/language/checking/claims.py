"""Shares a sentence's words out among its figures, and works out the measure and the names that each one has.

A figure takes what its own words say. What they leave unsaid, it takes from the figure before it, then from the
sentence before, then from the headings above.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from workbench.language.checking.facts import Facts
from workbench.language.checking.lexicon import PREPOSITIONS
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.restating import Sentence, beside, slot

Names = dict[str, list[Mention]]
_ARTICLES = ("a", "an", "the", "just", "only", "exactly")
_QUALIFIERS = ("direction", "share", "window", "earlier", "unit", "baseline")


@dataclass(frozen=True)
class Context:
    """What earlier words leave in force."""

    measures: tuple[Mention, ...] = ()
    qualifiers: tuple[Mention, ...] = ()
    # From headings and lead-ins, and from the sentence before.
    standing: Names = field(default_factory=dict)
    recent: Names = field(default_factory=dict)
    # What "it" and "there" stand for.
    subject: Names = field(default_factory=dict)
    doubts: tuple[Mention, ...] = ()


@dataclass(eq=False)
class Claim:
    """A figure with its words, or the words of a sentence that has no figure."""

    figure: Mention | None
    words: Sentence
    measures: list[Mention] = field(default_factory=list)
    names: Names = field(default_factory=dict)
    # The qualifiers that came with an inherited measure.
    inherited: tuple[Mention, ...] = ()
    # "Totalled" after a sentence about one row may be about that row, or about all of them.
    may_be_total: bool = False
    # One end of "ranged from 3 to 5".
    is_ranging: bool = False

    def __post_init__(self) -> None:
        self.clauses = clauses(self.words)
        self.clause = next((clause for clause in self.clauses if self.figure in clause), self.clauses[0])

    def beside(self, step: int, passing: tuple[str, ...] = _ARTICLES) -> Mention:
        return beside(self.words, self.words.index(self.figure) if self.figure else -2, step, passing)

    @property
    def is_opening(self) -> bool:
        """As in "At 5%, Verde was ahead", where the figure comes before all that it is about."""
        is_bare = not of_kind(self.clause, "value", "period", "total")
        return self.clause is self.clauses[0] and self.words[0].text in ("At", "With") and is_bare

    @property
    def is_whole(self) -> bool:
        """As the second figure is in "3 of the 5 in total"."""
        return self.beside(-1).word == "of" and (
            self.beside(-1, ()).word == "the" or self.beside(-1, ()).kind == "total"
        )

    @property
    def nearby(self) -> list[Sentence]:
        """The clauses that can be about the figure, the likeliest first."""
        at = self.clauses.index(self.clause)
        later = [clause for clause in self.clauses[at + 1 :] if is_attached(clause)]
        if self.is_opening:
            later = self.clauses[1:2]
        earlier = [clause for clause in self.clauses[:at] if not of_kind(clause, "missing")]
        return [self.clause, *reversed(earlier), *later]


def clauses(words: Sentence) -> list[Sentence]:
    found: list[Sentence] = [[]]
    for at, mention in enumerate(words):
        if found[-1] and _is_break(words, at):
            found.append([])
        found[-1].append(mention)
    return found


def is_attached(clause: Sentence) -> bool:
    """Whether a clause only adds names to another, as ", in March," and "(Verde)" do."""
    words = [m for m in clause if m.kind != "pause" and m.word not in _ARTICLES]
    is_bare = all(m.kind in ("value", "period", "dimension", "earlier", "total") for m in words)
    is_opened = not is_bare and (words[0].word in PREPOSITIONS - {"with", "as"} or words[0].kind == "total")
    return is_bare or (is_opened and not of_kind(words, "rank", "direction"))


def is_bound(words: Sentence, at: int) -> bool:
    """Whether a comparison makes a figure a limit or a difference: "below 90%", "5% lower", "5% more clicks"."""
    before, after = beside(words, at, -1), beside(words, at, 1, ("than",))
    is_threshold = after.kind == "figure" or (after.word == "the" and any(m.word == "threshold" for m in words[at:]))
    return is_threshold or before.kind == "figure"


def _is_break(words: Sentence, at: int) -> bool:
    return words[at].kind in ("joint", "pause") or (words[at].kind == "comparison" and not is_bound(words, at))


def read_claims(sentence: Sentence, context: Context, facts: Facts) -> list[Claim]:
    places = [at for at, mention in enumerate(sentence) if mention.kind == "figure"]
    cuts = [0, *(_cut(sentence, *pair) for pair in pairwise(places)), len(sentence)]
    figures = [sentence[at] for at in places] or [None]
    claims = [Claim(figure, sentence[a:b]) for figure, (a, b) in zip(figures, pairwise(cuts), strict=True)]
    for at, claim in enumerate(claims):
        claim.is_ranging = any(of_kind(other.words, "span") for other in claims[max(0, at - 1) : at + 1])
    _give_measures(claims, context)
    _give_names(claims, sentence, context, facts)
    if of_kind(sentence, "respectively") or _is_score(claims):
        _pair_off(claims, sentence, facts)
    return claims


def _cut(sentence: Sentence, first: int, second: int) -> int:
    """Where one figure's words end and the next one's begin."""
    gap = list(range(first + 1, second))
    closed = [
        at
        for at in gap
        if sentence[at].meaning == "close" and any(sentence[n].meaning == "open" for n in range(first, at))
    ]
    breaks = [at for at in gap if _is_break(sentence, at) and not (closed and at <= closed[0])]
    joints = [at for at in breaks if sentence[at].kind == "joint" or sentence[at].word == "followed by"]
    # In "5, up on April, and 3" the comparison is the first figure's. In "5, up from 3" it is the second's.
    if joints or breaks:
        return (joints or breaks)[0]
    if closed:
        return closed[0] + 1
    for at in gap:
        is_next_measure = (
            sentence[at].kind == "measure"
            and (at > first + 2 or (at == second - 2 and sentence[at + 1].word in ("of", "was", "were", "at")))
            and beside(sentence, second, 1).kind != "measure"
        )
        if (
            is_next_measure
            or (sentence[at].kind == "direction" and at > first + 2)
            or sentence[at].word in ("with", "from", "to")
        ):
            return at
    at = second
    while at > first + 1 and (
        sentence[at - 1].kind in ("filler", "hedge", "comparison") or sentence[at - 1].word in ("up", "down")
    ):
        at -= 1
    return at


def measures_in(clause: Sentence) -> list[Mention]:
    """A hint gives way to a name, unless it narrows that name, as in "refunded orders" and "orders were refunded"."""
    named = of_kind(clause, "measure")
    narrowing = [
        m
        for at, m in enumerate(clause)
        if m in named and (beside(clause, at, 1).kind == "measure" or beside(clause, at, -1).word in ("was", "were"))
    ]
    return list({m.meaning: m for m in [m for m in named if not m.is_weak or m in narrowing] or named}.values())


def _give_measures(claims: list[Claim], context: Context) -> None:
    for claim in claims:
        claim.measures = next(filter(None, map(measures_in, claim.nearby)), [])
        following = claim.beside(1, ("of", "in", "on", "worth", "more", "fewer", "less", "total"))
        # "32,633 clicks" is a number of clicks, whatever else the clause names.
        if (
            following.kind == "measure"
            and not following.is_weak
            and len(claim.measures) > 1
            and claim.figure
            and claim.figure.meaning.unit not in ("%", "percent", "per cent")
        ):
            claim.measures = [following]
    is_own = [bool(claim.measures) for claim in claims]
    for at, claim in enumerate(claims):
        if not is_own[at] and at and claims[at - 1].measures:
            windows = of_kind(claims[at - 1].words, "window")
            claim.measures, claim.inherited = claims[at - 1].measures, (*claims[at - 1].inherited, *windows)
        elif not is_own[at]:
            later = next((other.measures for other in claims[at:] if other.measures), [])
            claim.measures, claim.inherited = list(context.measures) or later, context.qualifiers
        elif not context.measures:
            claim.inherited = context.qualifiers


def names_in(clause: Sentence, facts: Facts) -> Names:
    names: Names = {}
    for mention in clause:
        if (chosen := slot(mention, facts)) is not None:
            same = [other for other in names.setdefault(chosen, []) if other.meaning == mention.meaning]
            names[chosen] += [] if same else [mention]
    return names


def _own_names(claim: Claim, facts: Facts) -> Names:
    is_total = bool(of_kind(claim.clause, "total", "all"))
    names: Names = {}
    for clause in claim.nearby:
        if (
            clause is claim.clause
            or not is_total
            or (is_attached(clause) and clause[0].at < claim.clause[0].at)
            or (clause[-1].kind == "value" and claim.clause[0].meaning == "colon")
        ):
            names = names_in(clause, facts) | names
    return names


def _give_names(claims: list[Claim], sentence: Sentence, context: Context, facts: Facts) -> None:
    own = [_own_names(claim, facts) for claim in claims]
    has_pronoun = bool(of_kind(sentence, "pronoun")) and not any(
        m.word in ("was", "were") and beside(sentence, at, -1).word == "there"
        for at, m in enumerate(sentence)
        if at == 1
    )
    carried = context.standing | (context.subject if has_pronoun else context.recent)
    for at, claim in enumerate(claims):
        previous = claims[at - 1] if at else None
        earlier = next((other.names for other in reversed(claims[:at]) if not other.is_whole), carried)
        if claim.is_ranging and previous:
            earlier = {
                name: said
                for name, said in earlier.items()
                if name not in own[at - 1] or said[0].at < previous.beside(-1).at
            }
        if not at and of_kind(claim.words, "rank") and not has_pronoun:
            earlier = context.standing
        later = dict(_trailing(claims[at:], own[at:]))
        totals = [
            m
            for clause in claim.nearby
            for m in of_kind(clause, "total", "all")
            if clause is claim.clause or is_attached(clause)
        ]
        is_same = previous and [m.meaning for m in previous.measures] == [m.meaning for m in claim.measures]
        is_whole = claim.is_whole
        if (
            is_whole
            or any(m.meaning in ("all", "company") for m in totals)
            or (totals and is_same and totals[0].meaning == "sum")
        ):
            kept = (
                {}
                if not is_whole and any(m.meaning != "sum" for m in totals) and not has_pronoun
                else context.standing | (context.subject if has_pronoun else {})
            )
            earlier, later = (
                {name: said for name, said in earlier.items() if name in kept or name not in facts.query.by},
                {},
            )
        dropped = {m.meaning for m in totals} | (
            {*facts.query.grains} if _is_selection(own[at], claim, facts) else set()
        )
        claim.may_be_total = (
            bool(totals)
            and not at
            and not has_pronoun
            and not own[at]
            and not context.standing.keys() & set(facts.query.by)
        )
        # Names that follow a later figure outrank the sentence before, but not the figure before.
        unsaid = later | earlier if previous else earlier | later
        claim.names = {name: said for name, said in unsaid.items() if name not in dropped} | own[at]


def _is_selection(names: Names, claim: Claim, facts: Facts) -> bool:
    return any(facts.is_selection(mention.meaning, "") for mention in names.get("", ()))


def _trailing(claims: list[Claim], own: list[Names]) -> Iterator[tuple[str, list[Mention]]]:
    """In "spend was 5 and OTIF 90% in March", March is both figures' month."""
    for at, claim in enumerate(claims[1:], 1):
        opening = claim.words[0]
        is_same = [m.meaning for m in claim.measures] == [m.meaning for m in claims[0].measures]
        is_change = opening.meaning == "open" or opening.word == "to" or bool(of_kind(claim.words, "direction"))
        if (
            opening.meaning in ("part", "colon", "against")
            or any(m.word in ("with", "from", ";", "while", "but") for m in claim.words[:2])
            or (is_same and not is_change and not claims[0].is_opening)
        ):
            return
        if own[at]:
            is_after = claim.figure and all(m.at > claim.figure.at for said in own[at].values() for m in said)
            yield from own[at].items() if is_after or claims[0].is_opening else ()
            return


def _is_score(claims: list[Claim]) -> bool:
    """As in "Verde beat Harvest Row, 5 to 3"."""
    kinds = [m.kind for m in of_kind(claims[0].words, "value", "comparison", "figure")]
    is_bare = len(claims) == 2 and not of_kind(claims[1].words, "value", "period", "measure", "total")
    return is_bare and kinds == ["value", "comparison", "value", "figure"] and claims[1].words[0].meaning != "open"


def _pair_off(claims: list[Claim], sentence: Sentence, facts: Facts) -> None:
    """The figures take the listed measures or names in turn."""
    if len(measures := measures_in(sentence)) == len(claims):
        for claim, measure in zip(claims, measures, strict=True):
            claim.measures = [measure]
    for name, said in names_in(sentence, facts).items():
        for at, claim in enumerate(claims):
            claim.names = claim.names | {name: [said[at % len(said)]] if len(claims) % len(said) == 0 else said}


def following(claims: list[Claim], sentence: Sentence, context: Context, facts: Facts, *, is_lead: bool) -> Context:
    """The context that a sentence leaves for the next, or as a heading for all that is under it."""
    first, named = claims[0], names_in(sentence, facts)
    main = [
        claim for claim in claims if claim.beside(-1).word != "from" and claim.words[0].meaning != "against"
    ] or claims
    subject = main[0].names
    recent = {
        name: said
        for name, said in subject.items()
        if len(said) == 1 and all(claim.names.get(name) == said for claim in main)
    }
    if not first.figure:
        recent = {
            name: said for name, said in recent.items() if len(named.get(name, ())) <= 1 or name not in facts.query.by
        }
    measures = measures_in(sentence) or list(context.measures)
    qualifiers = tuple(of_kind(sentence, *_QUALIFIERS)) if is_lead and not first.figure else ()
    # Outside a heading, only what looks like a name puts the next sentence in doubt.
    doubts = [
        m
        for m in of_kind(sentence, "stranger")
        if is_lead
        or (
            m.text[0].isupper()
            and (
                m is not sentence[0] or (sentence[1:2] and sentence[1].word in ("was", "had", "is", "has", "s", "did"))
            )
        )
    ]
    doubts += (
        of_kind(sentence, "negation", "average", "all", "each", "unfounded") if is_lead and not first.figure else []
    )
    whole = {name: said for name, said in named.items() if name not in facts.query.by} if is_lead else {}
    return replace(
        context,
        measures=tuple(measures),
        qualifiers=qualifiers or (() if measures_in(sentence) else context.qualifiers),
        standing=context.standing | whole | recent if is_lead else context.standing,
        recent={} if is_lead else recent,
        subject=subject,
        doubts=(*context.doubts, *doubts),
    )
