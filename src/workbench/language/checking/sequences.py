"""Figures that take their rows from the order in which they stand."""

from datetime import date

from workbench.language.checking.claims import Claim, Names
from workbench.language.checking.context import Context, names_in
from workbench.language.checking.dating import as_day
from workbench.language.checking.facts import Facts
from workbench.language.checking.mentions import Mention, of_kind
from workbench.registry.calendar import shift


def in_turn(claim: Claim, context: Context, facts: Facts) -> Names:
    """Figures in a row take a list of as many names in turn: "Verde beat Pure (5 against 3)"."""
    series, first = claim.series, claim.series[0] if claim.series else claim
    if len(series) < 2 or of_kind(series[-1].clause, "earlier", "all") or series[-1].find("overall_after"):
        return in_order(claim, context, facts)
    before = names_in([m for m in of_kind(claim.sentence, "value", "period") if first.precedes(m)], facts)
    leading = names_in([m for m in first.words if first.precedes(m)], facts)
    after = names_in([m for m in series[-1].words if not series[-1].precedes(m)], facts)
    # "5, against 3 for Verde" has a name of its own.
    named = (
        {}
        if series[-1].find("listed")
        else names_in([m for m in series[-1].clause if not series[-1].precedes(m)], facts)
    )
    after = after if series[-1].find("listed") else {}
    is_respective = bool(of_kind(claim.sentence, "respectively"))
    turn = in_order(claim, context, facts)
    for name, said in (context.listed | before | leading | after).items():
        is_near = name in leading or name in after
        is_of_measures = not is_near and not of_kind(first.words, "measure") and not is_respective
        if name in facts.query.by and len(said) == len(series) and not is_of_measures and name not in named:
            turn[name] = [said[series.index(claim)]]
    return turn


def in_order(claim: Claim, context: Context, facts: Facts) -> Names:
    """Figures with no periods of their own, as in "from 5 to 4 to 3" and "then rose to 6", go through time in order."""
    run, grain = _run(claim), facts.grain
    # In "from 3 in May to 4 and then 5", each figure is of the period after the last one's.
    if len(run) > 2 and claim is not run[0] and grain in names_in(run[0].words, facts):
        passed = _days(claim.earlier[-1].names.get(str(grain), []), facts)
        is_open = grain and passed and grain not in names_in(claim.words, facts) and run[0].find("start")
        return {str(grain): [as_day(claim.opening, shift(passed[-1], str(grain), 1))]} if is_open else {}
    is_named = any(grain in names_in(other.words, facts) for other in run[len(run) == 2 :])
    if not grain or is_named or any(of_kind(other.words, "measure") for other in run[1:]):
        return {}
    days = _between_two_named(run, context, facts) or (_all_or_next(run, context, facts) if facts.is_whole else [])
    return {grain: [as_day(claim.opening, days[run.index(claim)])]} if len(days) == len(run) else {}


def _run(claim: Claim) -> list[Claim]:
    claims = [*claim.earlier, claim, *claim.later]
    starts = [at for at, other in enumerate(claims) if not (at and other.find("next_step"))]
    first = max(at for at in starts if at <= len(claim.earlier))
    return claims[first : min((at for at in starts if at > first), default=None)]


def _between_two_named(run: list[Claim], context: Context, facts: Facts) -> list[date]:
    """Once two periods are named, "from 3 to 5" is the move from the earlier to the later."""
    first, grain = run[0], str(facts.grain)
    if len(run) != 2 or not first.find("start") or grain in names_in(first.words, facts):
        return []
    named = [m for other in first.earlier for m in other.names.get(grain, ())]
    is_own = first.earlier or grain in names_in(first.sentence, facts)
    days = _days(named if is_own else context.listed.get(grain, []), facts)
    return [days[0], days[-1]] if len(days) > 1 else []


def _all_or_next(run: list[Claim], context: Context, facts: Facts) -> list[date]:
    first, grain = run[0], str(facts.grain)
    days = facts.days
    if len(run) == 2 and first.find("start"):
        is_throughout = first.find("throughout") and grain not in names_in(first.sentence, facts)
        return [days[0], days[-1]] if is_throughout and days else []
    if len(run) == len(days) > 2:
        return days
    passed = _days((first.earlier[-1].names if first.earlier else context.recent).get(grain, []), facts)
    is_onward = passed and (len(run) > 2 or first.find("then_to"))
    return [day for day in days if day > passed[-1]][: len(run)] if is_onward else []


def _days(periods: list[Mention], facts: Facts) -> list[date]:
    return sorted({day for mention in periods for _, day in facts.rows_in(mention.meaning)})
