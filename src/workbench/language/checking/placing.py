"""Tags each word with where it stands to a figure, and with what that figure is, for objections.yaml."""

from dataclasses import dataclass
from itertools import pairwise

from workbench.language.checking.claims import Claim, is_attached
from workbench.language.checking.context import names_in
from workbench.language.checking.facts import Cell, Facts
from workbench.language.checking.grammar import Tags, with_classes
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.checking.names import words_of
from workbench.language.checking.restating import slot
from workbench.language.checking.words import PEOPLE, is_time, stems
from workbench.language.roles import direction, twins
from workbench.present.figures import is_currency
from workbench.query.terms import has_share
from workbench.registry import GRAINS


@dataclass(frozen=True, eq=False)
class Placed:
    mention: Mention
    tags: Tags


def placed(words: Sentence, claim: Claim, cell: Cell, own: set[str], facts: Facts) -> list[Placed]:
    """`own` has the stems that the registry uses of the measure and its groups."""
    traits = {f"={trait}" for trait, holds in _traits(claim, cell, facts).items() if holds}
    reversed_roles = [
        value for before, value in pairwise(m for m in words if m.word != "the") if _is_reversed(before, value, facts)
    ]
    found = []
    for mention in words:
        marks = _places(mention, claim) | _relations(mention, cell, facts)
        marks |= {"OWN": own.issuperset(stems(mention.text)), "REVERSED": mention in reversed_roles}
        tags = mention.tags | traits | {mark for mark, holds in marks.items() if holds}
        found.append(Placed(mention, with_classes(tags, "objections")))
    return found


def _traits(claim: Claim, cell: Cell, facts: Facts) -> dict[str, object]:
    heading, entry = cell.heading, facts.registry.measures.get(cell.measure)
    filtered = {kept.dimension for kept in facts.filters if not kept.exclude}
    return {
        "sum": entry and has_share(facts.registry, cell.measure),
        "ratio": len(facts.inputs(cell.measure)) == 2,
        "average": not {*stems("average median")}.isdisjoint(stems(heading.label)),
        "median": "median" in words_of(facts.registry, cell.measure),
        "snapshot": entry and entry.over_time and not (cell.is_earlier or heading.is_change),
        "share": heading.suffix == "share",
        "change": cell.direction and cell.direction.kind == "comparison",
        "yearly": heading.suffix.startswith("year_change"),
        "money": is_currency(heading.unit),
        "unit": heading.unit,
        "rate": heading.unit == "%" and not heading.suffix,
        "row": cell.key,
        "total": not cell.key,
        "gain": heading.better == "higher" and is_currency(heading.unit),
        "unbased": heading.is_change and not (facts.has_snapshot or of_kind(claim.sentence, "earlier", "baseline")),
        "yearlong": facts.step(cell.key) == "year",
        "week": "week" in cell.key,
        "whole": claim.find("part_before"),
        "some": _is_said_of_some(claim, facts),
        "filtered": facts.filters,
        "unsaid": not filtered <= claim.names.keys(),
        "ranked": of_kind(claim.words, "rank", "comparison"),
        "moving": of_kind(claim.words, "direction"),
        "each": cell.is_of_each or of_kind(claim.words, "total"),
        "listed": len(claim.series) > 1,
        "several": cell.is_of_each,
        "named": any(m.meaning == cell.measure and not m.is_weak for m in of_kind(claim.words, "measure")),
        "no rows": not facts.query.by,
        "one group": len(facts.query.by) < 2,
        "from new year": _is_this_year_so_far(facts),
        "cut": facts.is_short(cell.key),
    }


def _is_this_year_so_far(facts: Facts) -> bool:
    """With no first date, the data must all be of one year."""
    start, (firsts, lasts) = facts.query.start, facts.data_bounds
    if not start:
        return len({day.year for day in (*firsts, *lasts)}) == 1
    return any(start == facts.registry.calendar.first_day(start, year) for year in ("year", "fiscal_year"))


def _is_said_of_some(claim: Claim, facts: Facts) -> bool:
    """Whether the rows that lead up to the figure are fewer than all."""
    named = names_in([m for m in of_kind(claim.sentence, "value") if claim.precedes(m)], facts)
    is_short = any(1 < len(said) < len(set(facts.result.columns.get(name, ()))) for name, said in named.items())
    return (is_short or not facts.is_whole) and not any(
        m.kind == "all" or (m.kind == "total" and m.meaning in facts.query.by) for m in claim.attached
    )


def _places(mention: Mention, claim: Claim) -> dict[str, object]:
    is_own = mention in claim.words
    stands_alone = not is_attached(claim.clause) and len(claim.clause) > 2
    return {
        "THIS": mention is claim.figure,
        "CLAUSE": mention in claim.clause,
        "ATTACHED": mention in claim.attached,
        "CLAIM": is_own,
        "GOVERN": mention in claim.clause or not is_own or (claim.precedes(mention) and not stands_alone),
    }


def _relations(mention: Mention, cell: Cell, facts: Facts) -> dict[str, object]:
    if mention.kind == "measure":
        inputs, entry = facts.inputs(cell.measure), facts.registry.measures.get(mention.meaning)
        is_timed = entry and mention.meaning != cell.measure and is_time(entry.unit) and is_time(cell.heading.unit)
        return {
            "SAME": mention.meaning == cell.measure,
            "TOP": [mention.meaning] == inputs[:1] and len(inputs) == 2,
            "BOTTOM": mention.meaning in inputs[1:],
            "HAS UNIT": entry and entry.unit,
            "TIMED": is_timed,
        }
    if mention.word in facts.registry.teams:
        return {"OTHER TEAM": mention.word != cell.heading.owner}
    name = slot(mention, facts) or mention.meaning
    if not isinstance(name, str):
        return {}
    step = facts.step(cell.key)
    return {
        "BY": name in facts.query.by,
        "OF PEOPLE": name in facts.registry.dimensions and not PEOPLE.isdisjoint(stems(facts.label(name))[:-1]),
        "KEY": name in cell.key,
        "FILTER": any(kept.dimension == name for kept in facts.filters),
        "SEVERAL": name in cell.key and len(facts.rows({name: cell.key[name]})) < facts.count,
        "STEP": name == step or (name == "year" and cell.heading.is_change),
        "WITHIN": mention.kind == "whole" and name in GRAINS and facts.is_within(name, cell.key),
        "CUT": mention.kind == "period" and any(map(facts.is_cut, facts.periods.keys() & facts.spans(mention.meaning))),
        "DAY": mention.kind == "period" and not any(mention.meaning.first.reach),
    }


def _is_reversed(before: Mention, value: Mention, facts: Facts) -> bool:
    """Where Leeds is the origin, neither "to Leeds" nor "destination Leeds" names it."""
    if value.kind != "value":
        return False
    dimension = value.meaning[0]
    is_twin = before.kind == "dimension" and before.meaning in twins(facts.registry, dimension)
    return is_twin or {before.word, direction(facts.registry, dimension)} == {"from", "to"}
