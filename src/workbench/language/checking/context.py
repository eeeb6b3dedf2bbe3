"""Works out the measure and the names that each figure has.

A figure takes what its own words say. What they leave unsaid, it takes from the figure before it, then from the
sentence before, then from the headings above.
"""

from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile

from workbench.language.checking.claims import Claim, Names, is_attached, split
from workbench.language.checking.facts import Facts
from workbench.language.checking.lexicon import COPULAS
from workbench.language.checking.measures import measures_in, own_measures
from workbench.language.checking.mentions import Mention, Sentence, beside, of_kind
from workbench.language.checking.restating import slot
from workbench.language.checking.strangers import is_name, may_be_subject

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
    # All the names of the sentence before, for "respectively".
    listed: Names = field(default_factory=dict)
    # Words that every later figure must answer for, such as an unknown name in a heading.
    doubts: tuple[Mention, ...] = ()


def read_claims(sentence: Sentence, context: Context, facts: Facts) -> list[Claim]:
    claims = split(sentence)
    _give_measures(claims, context)
    _give_names(claims, sentence, context, facts)
    if of_kind(sentence, "respectively") or _is_score(claims):
        _pair_off(claims, sentence, context, facts)
    _give_sides(claims, sentence, facts)
    return claims


def following(claims: list[Claim], sentence: Sentence, context: Context, facts: Facts, *, is_lead: bool) -> Context:
    """The context that a sentence leaves for the next, or as a heading for all that is under it."""
    named, measures = names_in(sentence, facts), measures_in(sentence)
    # In "across 300 reviews, the score was 8", the first figure is only the setting.
    if len(claims) == 2 and claims[0].opening.word in ("across", "from", "based", "out", "of"):
        measures = claims[1].measures
    is_title = is_lead and not claims[0].figure
    main = [c for c in claims if c.beside(-1).word != "from" and c.opening.meaning != "against"] or claims
    shared = {name: said for name, said in main[0].names.items() if all(c.names.get(name) == said for c in main)}
    # A sentence about several rows leaves none of them in force.
    recent = {
        name: said
        for name, said in shared.items()
        if name not in facts.query.by or (len(said) == 1 and (claims[0].figure or len(named.get(name, ())) <= 1))
    }
    selection = {name: said for name, said in named.items() if name not in facts.query.by}
    # "Spend is up on last year:" is a statement, where "Rise in spend:" says what the figures below are.
    is_statement = any(beside(sentence, sentence.index(m), -1).word in COPULAS for m in of_kind(sentence, "direction"))
    # Nor are the figures under "Spend, compared with last year:" last year's.
    is_statement |= any(m.meaning == "against" for m in sentence) and not of_kind(sentence, "direction")
    kinds = ("unit", "window", "share") if is_statement else _QUALIFIERS
    qualifiers = tuple(of_kind(sentence, *kinds)) if is_title else ()
    doubts = [m for m in of_kind(sentence, "stranger") if not m.is_weak and _is_topic(m, claims, is_lead=is_lead)]
    doubts += of_kind(sentence, "negation", "modal", "average", "all", "each", "unfounded") if is_title else []
    return replace(
        context,
        measures=tuple(measures) or context.measures,
        qualifiers=qualifiers or (() if measures else context.qualifiers),
        standing=context.standing | selection | recent if is_lead else context.standing,
        recent={} if is_lead else recent,
        subject={name: said for name, said in named.items() if len(said) == 1} | main[0].names,
        listed=named,
        doubts=(*context.doubts, *doubts),
    )


def names_in(clause: Sentence, facts: Facts) -> Names:
    names: Names = {}
    for mention in clause:
        if (name := slot(mention, facts)) is not None:
            said = names.setdefault(name, [])
            said += [] if any(other.meaning == mention.meaning for other in said) else [mention]
    return names


def _is_topic(stranger: Mention, claims: list[Claim], *, is_lead: bool) -> bool:
    """Whether what follows may be about an unknown word, as after "Now to Asia." and under the heading "Radio"."""
    claim = next(claim for claim in claims if stranger in claim.words)
    clause = next(clause for clause in claim.clauses if stranger in clause)
    if is_name(stranger, claim.words):
        return True
    is_subject = beside(clause, clause.index(stranger), 1).word in (*COPULAS, "had", "has", "did", "s")
    return may_be_subject(stranger, clause) if is_lead else is_subject and stranger.text.istitle()


def _give_measures(claims: list[Claim], context: Context) -> None:
    own = _in_parallel(_parts_and_wholes(claims))
    for at, claim in enumerate(claims):
        previous = next((other for other in reversed(claims[:at]) if not other.is_source), None)
        if own[at]:
            claim.measures, claim.inherited = own[at], () if context.measures else context.qualifiers
        elif previous and previous.measures:
            claim.measures = previous.measures
            claim.inherited = (*previous.inherited, *of_kind(previous.words, "window", "unit"))
        else:
            claim.measures = list(context.measures) or next(filter(None, own[at:]), [])
            claim.inherited = context.qualifiers
        # Under "Spend (change):", the change in "5 (+1)" and in "5, up 1" is the second figure.
        if any(map(_is_change, claims[at + 1 : at + 2])) and not _is_change(claim) and not at:
            claim.inherited = tuple(of_kind(claim.inherited, "unit", "window", "share"))


def _is_change(claim: Claim) -> bool:
    return bool(claim.figure and claim.figure.meaning.is_signed) or claim.beside(-1).kind == "direction"


def _parts_and_wholes(claims: list[Claim]) -> list[list[Mention]]:
    """Each figure's own measures. In "3 of 5 orders were refunded", the verb is the part's and the noun the whole's."""
    own = [own_measures(claim) for claim in claims]
    for at, (part, whole) in enumerate(pairwise(claims)):
        noun = whole.beside(1)
        if part.is_part and noun.kind == "measure" and noun not in own[at + 1]:
            own[at : at + 2] = own[at + 1], [noun]
        # In "5 and 3 orders", the noun is both figures'.
        elif (
            not own[at] and noun.kind == "measure" and part.beside(1).kind == "edge" and whole.beside(-1).word == "and"
        ):
            own[at] = [noun]
    return own


def _in_parallel(own: list[list[Mention]]) -> list[list[Mention]]:
    """In "5 orders and 3 refunds, against 4 and 2", the later figures take the first ones' measures in turn."""
    meant = [tuple(m.meaning for m in measures) for measures in own]
    for width in range(2, len(own) // 2 + 1):
        is_list = all(meant[:width]) and len(set(meant[:width])) == width and len(own) % width == 0
        if is_list and all(said in ((), meant[at % width]) for at, said in enumerate(meant)):
            return [measures or own[at % width] for at, measures in enumerate(own)]
    return own


def _give_names(claims: list[Claim], sentence: Sentence, context: Context, facts: Facts) -> None:
    own = [_own_names(claim, facts) for claim in claims]
    pronouns = of_kind(sentence, "pronoun")
    has_pronoun = any(m.word != "there" or beside(sentence, sentence.index(m), 1).word not in COPULAS for m in pronouns)
    standing = context.standing | (context.subject if has_pronoun else {})
    # A superlative picks its own row, whatever the sentence before was about.
    carried = standing if has_pronoun or of_kind(claims[0].words, "rank") else standing | context.recent
    for at, claim in enumerate(claims):
        previous = next((other for other in reversed(claims[:at]) if not _is_aside(other, claim, claims)), None)
        later = _trailing(claims[at:], own[at:])
        # Names that follow a later figure outrank the sentence before, but not the figure before.
        unsaid = later | _left_by(previous, claim) if previous else carried | later
        if _opens_a_pair(claims[at:]):
            unsaid |= later
        is_part = claim.beside(1, ("share",)).word == "of" and claim.beside(1, ("share", "of", "the")).kind == "total"
        totals = [] if is_part else of_kind(claim.attached, "total", "all")
        is_overall = any(m.meaning in ("all", "company") for m in totals)
        is_sum = previous and _is_same_measure(previous, claim) and any(m.meaning == "sum" for m in totals)
        # "3 refunds out of 5 orders" may be one row's orders.
        is_own_whole = claim.is_whole and claim.opening.word == "out" and not _is_same_measure(claims[at - 1], claim)
        if is_overall or (is_sum and not of_kind(claim.clause, "window")) or (claim.is_whole and not is_own_whole):
            kept = {} if is_overall and not has_pronoun else standing
            unsaid = {name: said for name, said in unsaid.items() if name not in facts.query.by} | kept
        spanned = {m.meaning for m in totals}
        if any(facts.is_selection(mention.meaning, "") for mention in own[at].get("", ())):
            spanned.update(facts.query.grains)
        claim.names = {name: said for name, said in unsaid.items() if name not in spanned} | own[at]
        claim.may_be_total = bool(totals) and not (at or own[at] or standing.keys() & set(facts.query.by))


def _opens_a_pair(claims: list[Claim]) -> bool:
    """As in "then rose 3 to 8 in May" and "against 3 and 8% in May", where May is both figures' month."""
    first, following = claims[0], [claim.opening.word for claim in claims[1:3]]
    is_moving = bool(of_kind(first.clause, "direction")) and following in (["to"], ["(", "to"], ["to", *following[1:]])
    return is_moving or (first.opening.meaning == "against" and following[:1] == ["and"])


def _is_aside(earlier: Claim, claim: Claim, claims: list[Claim]) -> bool:
    """In "5 in April, from 3 in March, as refunds rose to 2", the refunds are April's."""
    if earlier is claims[0]:
        return False
    is_baseline = earlier.beside(-1).word == "from" and claim.beside(-1).word != "and"
    return earlier.is_whole or (is_baseline and not _is_same_measure(earlier, claim) and claim.opening.word == ",")


def _own_names(claim: Claim, facts: Facts) -> Names:
    """A total takes no row from another clause, unless that opens the sentence: "For Verde, total spend was 5"."""
    is_total = bool(of_kind(claim.clause, "total", "all"))
    names: Names = {}
    for clause in claim.nearby:
        opens = clause[0].at < claim.clause[0].at and (is_attached(clause) or claim.clause[0].meaning == "colon")
        if clause is claim.clause or opens or not is_total:
            names = names_in(clause, facts) | names
    return names_in(list(takewhile(lambda m: m.kind not in ("pause", "joint"), claim.sequel)), facts) | names


def _left_by(previous: Claim, claim: Claim) -> Names:
    """The other end of a range is another row."""
    if not (claim.is_ranging and previous.figure):
        return previous.names
    return {name: said for name, said in previous.names.items() if said[0].at < previous.figure.at}


def _is_same_measure(one: Claim, other: Claim) -> bool:
    return [m.meaning for m in one.measures] == [m.meaning for m in other.measures]


def _trailing(claims: list[Claim], own: list[Names]) -> Names:
    """In "spend was 5 and OTIF 90% in March", March is both figures' month."""
    first = claims[0]
    for claim, names in zip(claims[1:], own[1:], strict=True):
        is_apart = claim.opening.meaning in ("part", "colon", "against") or any(
            m.word in ("with", "from", ";", "while", "but") for m in claim.words[:2]
        )
        is_aside = claim.opening.word in ("(", "to") or of_kind(claim.words, "direction")
        if is_apart or (_is_same_measure(first, claim) and not (is_aside or first.is_fronted)):
            break
        if names and claim.figure:
            is_after = all(m.at > claim.figure.at for said in names.values() for m in said)
            return names if is_after or first.is_fronted else {}
    return {}


def _is_score(claims: list[Claim]) -> bool:
    """As in "Verde beat Harvest Row, 5 to 3"."""
    kinds = [m.kind for m in of_kind(claims[0].words, "value", "comparison", "figure")]
    is_bare = len(claims) == 2 and not of_kind(claims[1].words, "value", "period", "measure", "total")
    return is_bare and kinds == ["value", "comparison", "value", "figure"] and claims[1].opening.meaning != "open"


def _give_sides(claims: list[Claim], sentence: Sentence, facts: Facts) -> None:
    """In "Verde spent more than Pure (5 against 3)", the figures are the two sides' in turn."""
    for one, other in pairwise(claims):
        if one.beside(-1).meaning != "open" or other.opening.meaning != "against" or other.beside(1).meaning != "close":
            continue
        before = [m for m in sentence if m.at < other.opening.at]
        for name, said in names_in(before, facts).items():
            if len(said) == 2 and any(said[0].at < m.at < said[1].at for m in of_kind(before, "comparison")):
                one.names, other.names = one.names | {name: said[:1]}, other.names | {name: said[1:]}


def _pair_off(claims: list[Claim], sentence: Sentence, context: Context, facts: Facts) -> None:
    """The figures take the listed measures or names in turn."""
    if len(measures := measures_in(sentence)) == len(claims):
        for claim, measure in zip(claims, measures, strict=True):
            claim.measures = [measure]
    listed = {name: said for name, said in context.listed.items() if len(said) == len(claims) > len(measures)}
    for name, said in (listed | names_in(sentence, facts)).items():
        unnamed = [claim for claim in claims if len(_own_names(claim, facts).get(name, ())) != 1]
        listing = unnamed if len(unnamed) >= len(said) else claims
        for at, claim in enumerate(listing[len(listing) % len(said) :]):
            claim.names = claim.names | {name: [said[at % len(said)]]}
