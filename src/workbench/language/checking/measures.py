"""Works out which measure a figure is given as: by the names beside it, and where they leave a choice, by its unit."""

from workbench.language.checking.claims import Claim
from workbench.language.checking.facts import Facts, Unclear, Unfounded
from workbench.language.checking.lexicon import (
    COPULAS,
    DOERS,
    PREPOSITIONS,
    REPORTING,
    is_verb,
    names_of,
    stem,
    stems,
    words_of,
)
from workbench.language.checking.mentions import Mention, Sentence, beside, of_kind
from workbench.language.numbers import fits
from workbench.present.figures import join_words

_EARNING = ("brought", "generated", "made", "took", "produced", "delivered", "yielded", "raised")
_HAVING = ("had", "has", "have", "saw")
_BEFORE_ITS_MEASURE = ("of", "in", "on", "worth", "more", "fewer", "less", "total")


def measures_in(clause: Sentence) -> list[Mention]:
    """A hint gives way to a name, unless it narrows that name, as in "refunded orders" and "orders were refunded"."""
    named = of_kind(clause, "measure")
    firm = [m for m in named if not m.is_weak or _narrows(m, clause)]
    return list({m.meaning: m for m in firm or [m for m in named if m.word not in DOERS] or named}.values())


def _narrows(hint: Mention, clause: Sentence) -> bool:
    at = clause.index(hint)
    is_placed = beside(clause, at, 1).kind == "measure" or beside(clause, at, -1).word in (*COPULAS, "get", "got")
    return is_placed and is_verb(hint.word) and stem(hint.word) not in REPORTING


def _carries(mention: Mention, words: Sentence) -> bool:
    return mention in words and beside(words, words.index(mention), -1).kind == "value"


def own_measures(claim: Claim) -> list[Mention]:
    """Those that the figure's own words name."""
    clauses = list(filter(measures_in, claim.nearby))
    clause = next(iter(clauses), [])
    named, after = measures_in(clause), claim.beside(1, _BEFORE_ITS_MEASURE)
    # In "email tickets had the highest CSAT", the tickets only carry the group.
    named = [
        m for m in named if not (_carries(m, clause) and beside(clause, clause.index(m), 1).word in _HAVING)
    ] or named
    if narrowing := [m for m in named if m.is_weak and _narrows(m, clause)]:
        return narrowing
    if len(named) < 2 or (claim.figure and fits(claim.figure.meaning.unit, "%") and after in named):
        return named
    # "32,633 clicks" is a number of clicks, and "revenue from orders" is revenue.
    if after in named and not after.is_weak:
        return [after]
    passing = ("the", "s", *(m.word for m in of_kind(clause, "value")))
    is_object = [beside(clause, clause.index(m), -1, passing).word in PREPOSITIONS for m in named]
    return named[:1] if all(is_object[1:]) else named


def choose_measure(claim: Claim, unit: str, previous: str | None, facts: Facts) -> str:
    """`previous` is the measure of the figure before."""
    named: list[str] = [_in_full(mention, claim, previous, facts) for mention in claim.measures]
    fitting = [m for m, columns in facts.columns.items() if unit and any(fits(unit, h.unit) for h in columns.values())]
    is_own = any(mention in claim.words for mention in claim.measures)
    is_hint = all(mention.is_weak for mention in claim.measures)
    named, is_part = list(dict.fromkeys(named)), fits(unit, "%") and claim.beside(1).word == "of"
    # "Penalties were 12.7% of spend" names a ratio by its parts.
    parts = [previous, *named] if is_part and len(named) == 1 else named
    if len(parts) > 1 and (ratios := [m for m in fitting if _inputs(m, facts) == parts]):
        named = ratios
    elif len(named) > 1:
        named = [m for m in (named[:1] if is_own else named) if m in fitting and not is_part] or named
    if rate := _rate_per(claim, fitting, facts):
        named = rate
    elif previous and not is_own and len(named) == 1 and named[0] not in facts.columns:
        named = [previous]
    elif not set(named) & set(fitting):
        is_noun = (is_hint and claim.beside(1) in claim.measures) or _follows_as_group(claim)
        if previous in fitting and is_noun:
            named = [previous]
        elif rates := _echoed([m for m in of_kind(claim.words, "measure") if m.is_weak], fitting, facts):
            # "8% were cancelled" is the cancellation rate.
            named = rates
        elif len(fitting) == 1 and (_only_act(claim, unit) or (not is_own and (is_hint or named[0] in facts.columns))):
            named = fitting
    elif previous and named == [previous] and len(fitting) == 2 and not is_own and _has_new_verb(claim):
        named = [measure for measure in fitting if measure != previous]
    # "EUR 5 on media" can only be media spend.
    candidates = fitting or list(facts.columns)
    named = named or _echoed(of_kind(claim.clause, "stranger", "filler"), candidates, facts) or candidates
    if len(named) > 1 and claim.figure and (value := claim.figure.meaning.value) and value % 1:
        # 7.5 is no count.
        named = [m for m in named if any(h.decimals for h in facts.columns.get(m, {}).values())] or named
    if len(named) > 1:
        raise Unclear(f"could be {join_words(map(facts.label, named), 'or')}. Name one measure beside it.")
    if named[0] not in facts.columns:
        raise Unfounded(f"is given as {facts.label(named[0])}, which the result doesn't have.")
    return named[0]


def _follows_as_group(claim: Claim) -> bool:
    """As in "against 9% for phone orders"."""
    is_placed = claim.beside(1).word in ("for", "on", "among")
    return is_placed and bool(claim.measures) and all(_carries(m, claim.words) for m in claim.measures)


def _only_act(claim: Claim, unit: str) -> bool:
    """Whether the measures named only say who brought the figure: "guests spent EUR 5", "EUR 5 from guests"."""
    return not fits(unit, "%") and all(m.word in DOERS for m in claim.measures)


def _rate_per(claim: Claim, fitting: list[str], facts: Facts) -> list[str]:
    """ "EUR 5 a night" is the measure that is divided by nights."""
    per = claim.beside(1, ("a", "an", "per"))
    if claim.beside(1, ()) is per or per.kind != "measure" or claim.measures != [per]:
        return []
    return [m for m in fitting if _inputs(m, facts)[1:] == [per.meaning]]


def _inputs(measure: str, facts: Facts) -> list[str]:
    return list(facts.registry.inputs(measure)) if measure in facts.registry.measures else []


def _has_new_verb(claim: Claim) -> bool:
    """As in "at a rate of EUR 5, the hotel took EUR 80", where the second figure is about the same row."""
    is_same_row = all(m.at < claim.opening.at for said in claim.names.values() for m in said)
    is_qualified = of_kind(claim.words, "direction", "comparison", "earlier", "total", "all", "window", "rank", "span")
    verb = claim.beside(-1, ("in",))
    return is_same_row and not is_qualified and verb.word in _EARNING


def _in_full(mention: Mention, claim: Claim, previous: str | None, facts: Facts) -> str:
    """The longest name takes its words, even apart: "demand went unmet" is about unmet demand."""
    said, part = {word for m in claim.words for word in stems(m.text)}, set(stems(mention.text))
    if previous and mention not in claim.words:
        # An inherited word still means what it meant for the figure before.
        said.update(stems(facts.label(previous)))
    names = ((set(stems(name)), measure) for measure in facts.columns for name in names_of(facts.registry, measure))
    return next((measure for words, measure in names if part < words <= said), str(mention.meaning))


def _echoed(mentions: Sentence, measures: list[str], facts: Facts) -> list[str]:
    """The measures whose names and descriptions have most of these words."""
    said = {stem(m.word) for m in mentions if len(m.word) > 3}
    echoes = {measure: len(said & words_of(facts.registry, measure)) for measure in measures}
    return [measure for measure, count in echoes.items() if count and count == max(echoes.values())]
