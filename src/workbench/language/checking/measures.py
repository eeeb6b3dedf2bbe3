"""The measures that a figure may be given as, each with how unlikely it is."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from workbench.language.checking.claims import Claim
from workbench.language.checking.context import Context
from workbench.language.checking.facts import Facts
from workbench.language.checking.grammar import find
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.checking.names import names_of, words_of
from workbench.language.checking.words import ALIKE, stem, stems


def measures_in(words: Sentence, sentence: Sentence) -> list[Mention]:
    """Those that the words are about. A name outranks a hint, and both outrank what only says whose figure it is."""

    def rank(mention: Mention) -> int:
        if find("narrowing_verb", sentence, mention):
            return 0
        is_incidental = "<doer>" in mention.tags or find("carrier", sentence, mention)
        return 4 if is_incidental else 3 if find("object", sentence, mention) else 2 if mention.is_weak else 1

    ranks = {mention: rank(mention) for mention in of_kind(words, "measure")}
    return distinct(mention for mention in ranks if ranks[mention] == min(ranks.values()))


def topics(claims: list[Claim], *, is_lead: bool) -> list[Mention]:
    """The measures that a sentence is about. In "across 300 reviews, the score was 8", one is only the setting."""
    first = claims[0]
    if not first.figure:
        named = measures_in(first.sentence, first.sentence)
        return [m for m in named if is_lead or "<hint>" in m.tags or not _is_incidental(m, first)]
    main = [claim for claim in claims if not any(map(claim.find, ("setting", "source", "counted_against")))] or claims
    return distinct(m for claim in main for m in claim.measures)


def distinct(mentions: Iterable[Mention]) -> list[Mention]:
    return list({mention.meaning: mention for mention in mentions}.values())


def measure_choices(claim: Claim, context: Context, facts: Facts) -> Iterator[tuple[int, list[Mention]]]:
    """Each choice has the mentions that name it. With several, the figure's unit must leave only one."""
    if ratio := _ratio(claim, context, facts):
        yield 0, ratio
        return
    is_percentage = claim.is_written("FIGURE:percent")
    if (
        named := _in_turn(claim, context)
        or _of_the_setting(claim)
        or _of_a_rate(claim, facts)
        or _own(claim)
        or _counted(claim, context, facts)
    ):
        yield 0, [_in_full(mention, claim, context, facts) for mention in named]
        # "5% were cancelled" is the cancellation rate.
        hints = [m for m in (*named, *of_kind(claim.words, "measure")) if m.is_weak and "<things>" not in m.tags]
        if is_percentage and not (claim.find("change") or claim.is_written("SIGNED")):
            yield 1, _echoed(hints, facts)
            # "Escalations peaked at 15%" can only be their rate.
            tops = [[m.meaning] for m in named]
            yield 1, _implied(name for name in facts.columns if facts.inputs(name)[:-1] in tops)
        if not all(_is_incidental(mention, claim) for mention in named):
            return
        # "Reviews averaged 8" is the review score.
        yield 1, _echoed(named if of_kind(claim.clause, "average") else [], facts)
    inherited = [_in_full(mention, claim, context, facts) for mention in _inherited(claim, named, context)]
    yield bool(named), inherited
    # Under "Best-reviewed hotels", a figure is the review score.
    yield 1, _echoed([m for m in inherited if m.is_weak and "-ed" in m.tags and "HELD" not in m.tags], facts)
    # A measure can be passed over only if it has had a figure, and never for another's change.
    has_had = context.has_figures or any(m in other.measures for other in claim.earlier for m in inherited)
    has_had = has_had or any(m in other.words for other in claim.later for m in inherited)
    is_change = (claim.find("change") and not claim.find("end")) or claim.is_written("SIGNED")
    if inherited and (not has_had or is_change):
        return
    # With no unit to tell another measure by, a figure stays with the one that it follows.
    is_counted = claim.find("counts") and not _is_score(claim, named)
    if claim.is_written("FIGURE:bare") and (is_counted or (inherited and not named and _is_tied(claim))):
        return
    yield 2, distinct(m for m in claim.sentence if "HELD" in m.tags)
    yield 3, _echoed([*of_kind(claim.clause, "stranger", "filler", "dimension"), *named], facts)
    # "5% of orders" doesn't say what is true of them.
    if not (named and is_percentage and claim.find("part_of")):
        is_bare = claim.is_written("FIGURE:bare") and bool(named or inherited) and not of_kind(claim.words, "unit")
        yield 4, _implied(name for name in facts.columns if not (is_bare and facts.heading(name).unit))


def _is_score(claim: Claim, named: list[Mention]) -> bool:
    """As in "9.00 in reviews", where the result has no count of them."""
    is_held = any("HELD" in mention.tags for mention in named)
    return claim.is_written("FRACTION") and not is_held and bool(claim.find("scored_in"))


def _is_tied(claim: Claim) -> bool:
    return any(map(claim.find, ("start", "end", "opposed", "part_before")))


def _own(claim: Claim) -> list[Mention]:
    """The noun that a figure counts, or else what the nearest clause with a measure is about."""
    clause = next((clause for clause in claim.nearby if of_kind(clause, "measure")), [])
    named, noun = measures_in(clause, claim.sentence), claim.find("counts")
    if (stated := claim.find("stated_as")) and "HELD" in stated.tags and not noun:
        return [stated]
    is_shared = claim.find("of_a_whole") or (len(claim.series) > 1 and claim.find("states") not in claim.clause)
    if not noun or not (noun in claim.words or is_shared):
        return named
    is_narrowed = noun in claim.words and any(claim.find("narrowing_verb", m) and "TIME" not in m.tags for m in named)
    if (is_narrowed and not claim.find("part_before")) or ("<hint>" in noun.tags and not all(m.is_weak for m in named)):
        return named
    is_base = claim.is_written("FIGURE:percent") and claim.find("part_of")
    return [m for m in named if m is not noun and is_base] or [noun]


def _of_the_setting(claim: Claim) -> list[Mention]:
    """In "of 270 escalations, 174 were on tickets with no code", the 174 are escalations."""
    is_part = len(claim.earlier) == 1 and claim.earlier[0].opening.word == "of" and claim.is_written("FIGURE:bare")
    is_part = is_part and bool(claim.earlier[0].find("setting"))
    is_named = claim.find("counts") or any(claim.find("narrowing_verb", m) for m in of_kind(claim.words, "measure"))
    return claim.earlier[0].measures if is_part and not is_named else []


def _inherited(claim: Claim, named: list[Mention], context: Context) -> list[Mention]:
    """From its other clauses, the figure before, the sentence before or a later figure, whichever first has one."""
    others = [m for m in measures_in(claim.words, claim.sentence) if m not in named and not _is_incidental(m, claim)]
    asides = [c for c in claim.earlier[1:] if (c.find("source") or c.find("part_before")) and not c.find("leads_to")]
    earlier = [other.measures for other in reversed(claim.earlier) if other not in asides]
    later = (measures_in(other.words, claim.sentence) for other in claim.later)
    return others or next(filter(None, [*earlier, [*context.measures], *later]), [])


def _is_incidental(mention: Mention, claim: Claim) -> bool:
    """Whether a word may only say who or what brought the figure, as in "orders weighed 5 kg" and "guests spent 5"."""
    is_stated = mention is claim.find("states") and not {"<hint>", "<verb>"} <= mention.tags
    is_stated &= not claim.find("all_of_them", mention)
    # No count is in hours, or has decimals.
    is_measured = claim.is_written("FIGURE:unit") or (claim.is_written("FIGURE:bare") and claim.is_written("FRACTION"))
    is_measured &= not (claim.is_written("MONEY") or (is_stated and "HELD" in mention.tags))
    if is_measured and "THING" in mention.tags:
        return True
    if is_stated or "<incidental>" not in mention.tags or not claim.find("incidental", mention):
        return False
    # A whole number could as well be a count of them.
    is_count = claim.is_written("FIGURE:bare") and not claim.is_written("FRACTION")
    is_doer = "<doer>" in mention.tags or claim.find("carrier", mention)
    return not is_count or bool(is_doer and mention is not claim.find("counts"))


def _in_turn(claim: Claim, context: Context) -> list[Mention]:
    """In "5 orders and 3 refunds, against 4 and 2", the later figures take the first ones' measures in turn."""
    if len(claim.series) < 2:
        return []
    first, words = claim.series[0], [m for other in claim.series for m in other.words]
    listed = measures_in(words, claim.sentence)
    if not listed and len(of_kind(first.words, "value", "period")) < 2:
        before = distinct(m for other in first.earlier for m in other.measures)
        listed = before if claim.series[-1].find("listed") else []
        listed = listed or ([*context.measures] if claim.series[-1].find("listed") and not before else [])
    listed = [] if any(m.word == "but" for m in words) else listed
    is_list = len(listed) == len(claim.series) and all(m not in words or first.precedes(m) for m in listed)
    return [listed[claim.series.index(claim)]] if is_list else []


def _of_a_rate(claim: Claim, facts: Facts) -> list[Mention]:
    """In "5% (2 of 40 orders)" the 2 are what the rate counts, and in "2 of 40 were refunded" the 40 are its base."""
    pairs = [inputs for inputs in map(facts.inputs, facts.columns) if len(inputs) == 2]
    if claim.earlier and claim.find("explains_a_rate"):
        rates = [facts.inputs(m.meaning) for m in claim.earlier[-1].measures]
        return _implied(inputs[0] for inputs in rates if inputs in pairs)
    verb = claim.find("whole_of_those")
    return _implied(base for top, base in pairs if verb and top == verb.meaning and base in facts.columns)


def _counted(claim: Claim, context: Context, facts: Facts) -> list[Mention]:
    """In "5% (2 of 40)" the figures are those that the rate is made of, and "44 of them" is a count."""
    if not claim.is_written("FIGURE:bare"):
        return []
    is_of_an_amount = any(
        not m.is_weak and "HELD" in m.tags and not facts.heading(m.meaning).decimals for m in context.measures
    )
    if claim.find("those") and not (claim.earlier or (is_of_an_amount and len(context.measures) == 1)):
        return _implied(h.name for h in facts.result.headings.values() if not (h.suffix or h.unit or h.decimals))
    if not (claim.find("part_before") or claim.find("of_a_whole")):
        return []
    place = 1 if claim.find("part_before") else 0
    if place and (not claim.earlier or of_kind(claim.earlier[-1].words, "measure")):
        return []
    rates = [m.meaning for other in claim.earlier[::-1][place:][:1] for m in other.measures]
    return _implied(inputs[place] for inputs in map(facts.inputs, rates) if len(inputs) == 2)


def _ratio(claim: Claim, context: Context, facts: Facts) -> list[Mention]:
    """ "Penalties were 12.7% of spend" and "EUR 5 a night" name a ratio by its parts."""
    per = claim.find("per")
    base = per or (claim.find("part_of") or claim.find("share_of") if claim.is_written("FIGURE:percent") else None)
    if not base:
        return []
    named = [m for m in of_kind(claim.words, "measure") if m is not base]
    named = named or ([] if per else claim.earlier[-1].measures if claim.earlier else [*context.measures])
    is_unnamed = per and all(m.is_weak or "<doer>" in m.tags for m in named)
    return _implied(
        measure
        for measure in facts.columns
        if len(inputs := facts.inputs(measure)) == 2
        and (inputs[1] == base.meaning or (per and stem(per.word) in stems(facts.label(measure))[1:]))
        and (is_unnamed or any(m.meaning in (measure, inputs[0]) for m in named))
    )


def _in_full(mention: Mention, claim: Claim, context: Context, facts: Facts) -> Mention:
    """The longest name takes its words, even apart: "demand went unmet" is about unmet demand."""
    is_held, part = "HELD" in mention.tags, set(stems(mention.text))
    words = [m for m in claim.words if m.kind not in ("figure", "period")]
    said = {other for m in words for word in stems(m.text) for other in ({} if is_held else ALIKE).get(word, (word,))}
    is_verb = not is_held and {"<reporting>", "-ed"} <= mention.tags
    # Once churned seats are the topic, "5 seats" are those.
    topics = {m.meaning for m in context.measures if not is_held and mention is claim.find("counts")}
    for measure in facts.columns:
        names = [set(stems(name)) for name in names_of(facts.registry, measure)]
        if any(part and part < name and (name <= said or is_verb or measure in topics) for name in names):
            is_same = measure == mention.meaning
            return mention if is_same else replace(mention, meaning=measure, marks=mention.marks | {"HELD"})
    return mention


def _echoed(mentions: Sentence, facts: Facts) -> list[Mention]:
    """The measures whose names and descriptions have any of these words."""
    said = {stem(word) for m in mentions for word in m.word.split() if len(word) > 3}
    return _implied(measure for measure in facts.columns if said & words_of(facts.registry, measure))


def _implied(measures: Iterable[str]) -> list[Mention]:
    return [Mention("measure", "", 0, measure, is_weak=True, marks=frozenset(["HELD"])) for measure in measures]
