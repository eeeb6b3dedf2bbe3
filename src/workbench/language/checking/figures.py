"""Finds the one cell of a result that a claim is about, and compares the figure with it.

The words allow some measures, rows and kinds of figure. The likeliest reading that the result has in the figure's unit,
and that no other figure of the sentence has taken, is the reading. The figure's value plays no part in choosing it.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import product
from typing import Any

from workbench.language.checking.claims import Claim, Names
from workbench.language.checking.context import Context
from workbench.language.checking.facts import Cell, Facts, Unclear, Unfit, Unfounded, is_number
from workbench.language.checking.keys import baseline, find_key
from workbench.language.checking.kinds import Kind, inherited_cues, kind_choices
from workbench.language.checking.measures import measure_choices
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.rows import is_base, row_choices
from workbench.language.checking.timeline import Key
from workbench.language.checking.words import is_in_unit
from workbench.language.numbers import Number
from workbench.present.figures import Heading, format_figure, join_words
from workbench.registry.formulas import round_half_up


@dataclass(frozen=True)
class Reading:
    measures: list[Mention]
    names: Names
    kind: Kind


class Lookup:
    def __init__(self, claim: Claim, number: Number, taken: list[Cell], context: Context, facts: Facts) -> None:
        """`taken` are the cells of the sentence's earlier figures."""
        self.claim, self.number, self.taken, self.context, self.facts = claim, number, taken, context, facts
        self.previous = taken[-1] if taken else None

    def cell(self) -> Cell:
        unfit: list[Unfounded] = []
        repeated: list[tuple[Reading, Cell]] = []
        for readings in self._readings():
            found: list[tuple[Reading, Cell]] = []
            barred: list[Unfounded] = []
            for reading in readings:
                try:
                    found += [(reading, cell) for cell in self._cells(reading)]
                except Unfounded as problem:
                    (unfit if isinstance(problem, Unfit) else barred).append(problem)
            if fresh := [(reading, cell) for reading, cell in found if not any(map(cell.is_same, self.taken))]:
                return self._matching(fresh)
            repeated += found
            # "No spend (EUR 0)" says one thing twice.
            if self.claim.find("restated") and any(not _mismatch(self.number, c, self.facts) for _, c in found):
                return self._matching(found)
            if barred and not repeated:
                raise barred[0]
        if repeated:
            return self._matching(repeated[:1])
        raise unfit[0] if unfit else Unclear("names no measure.")

    def _readings(self) -> list[list[Reading]]:
        """In groups that are equally likely, the likeliest first."""
        claim, context, facts = self.claim, self.context, self.facts
        measures = [choice for choice in measure_choices(claim, context, facts) if choice[1]]
        rows = list(row_choices(claim, context, facts))
        if self.number.value is None:
            raise Unfounded("can't be read as one exact number.")
        groups: dict[int, list[Reading]] = defaultdict(list)
        for (a, named), (b, names), (c, kind) in product(
            measures, rows, kind_choices(claim, self.previous, context, facts)
        ):
            groups[a + b + c].append(Reading(named, names, kind))
        return [groups[cost] for cost in sorted(groups)]

    def _matching(self, found: list[tuple[Reading, Cell]]) -> Cell:
        for reading, cell in found:
            if not _mismatch(self.number, cell, self.facts):
                self.claim.measures = [m for m in reading.measures if m.meaning == cell.measure]
                self.claim.names = reading.names
                return cell
        raise Unfounded(_mismatch(self.number, found[0][1], self.facts))

    def _cells(self, reading: Reading) -> list[Cell]:
        """A figure can be read as only one of the measures that are named together."""
        cells, problems = {}, []
        for measure in dict.fromkeys(mention.meaning for mention in reading.measures):
            try:
                cells[measure] = self._for_each(measure, reading)
            except Unfit as problem:
                problems.append(problem)
        cells = {name: found for name, found in cells.items() if not any(map(found[0].is_same, self.taken))} or dict(
            [*cells.items()][:1]
        )
        counts = {
            name: found for name, found in cells.items() if not (found[0].heading.unit or found[0].heading.decimals)
        }
        cells = counts if counts and self.claim.is_written("FIGURE:bare") else cells
        if len(cells) > 1:
            raise Unclear(f"could be {join_words(map(self.facts.label, cells), 'or')}. Name one measure beside it.")
        if not cells:
            raise problems[0]
        return cells.popitem()[1]

    def _for_each(self, measure: str, reading: Reading) -> list[Cell]:
        """A figure that is given for several rows must be that of every one."""
        names, facts = reading.names, self.facts
        if measure not in facts.columns:
            unit = facts.registry.measures[measure].unit
            problem = Unclear if self.number.unit and is_in_unit(self.number.unit, unit) else Unfit
            raise problem(f"is given as {facts.label(measure)}, which the result doesn't have.")
        several = next((name for name in facts.query.by if len(names.get(name, ())) > 1), None)
        totals = [m for m in of_kind(self.claim.words, "total") if not is_base(m, self.claim)]
        is_sum = totals or (several and len(names[several]) in facts.lengths(several))
        every = [
            m.meaning
            for m in of_kind(self.claim.clause, "each") or filter(None, [self.claim.find("same_in_both")])
            if m.meaning in facts.query.by and m.meaning not in names
        ]
        if several and (not is_sum or any("<each>" in m.tags for m in self.claim.words)):
            each = [next(self._of(measure, names | {several: [name]}, reading.kind)) for name in names[several]]
        elif every and facts.is_whole and not is_sum and len(facts.query.by) == 1:
            total = next(self._of(measure, names, reading.kind))
            keys = map(facts.key_of, range(facts.count))
            each = [replace(total, key=key, value=facts.amount(total.heading, key)) for key in keys]
        else:
            return list(self._of(measure, names, reading.kind))
        return [replace(next((cell for cell in each if _mismatch(self.number, cell, facts)), each[0]), is_of_each=True)]

    def _of(self, measure: str, names: Names, kind: Kind) -> Iterator[Cell]:
        claim, facts = self.claim, self.facts
        key, compared = find_key(names, claim, facts)
        # In "down 5 on April", April is no figure's period.
        is_own_date = kind.direction and kind.direction.kind != "comparison" and of_kind(claim.words, "period")
        is_dated = compared and (kind.name != "change" or is_own_date)
        if is_dated or kind.name == "earlier":
            since = compared or self._since(measure, kind, key)
            heading, value = facts.earlier(measure, key, since, self._window_in_force(measure, key))
            yield Cell(measure, self._in_its_unit([heading], measure)[0], key, value, is_earlier=True)
            return
        for heading in self._in_its_unit(self._headings(measure, kind, key, compared), measure):
            for row in self._rows(heading, key):
                yield Cell(measure, heading, row, self._amount(heading, row), kind.direction)

    def _amount(self, heading: Heading, key: Key) -> Any:
        """ "There is no score for Bath" is true of a blank."""
        if self.claim.find("there_is_no") and self.facts.figure(heading, key) is None:
            return 0
        return self.facts.amount(heading, key)

    def _window_in_force(self, measure: str, key: Key) -> Heading | None:
        """What a rolling figure is "up from" is a rolling figure too."""
        if windows := tuple(of_kind(self.claim.clause, "window")):
            return next(iter(self._headings(measure, Kind("window", windows), key, None)), None)
        previous = self.previous
        return previous.heading if previous and previous.measure == measure and previous.is_window else None

    def _since(self, measure: str, kind: Kind, key: Key) -> str:
        is_vague = all(cue.meaning == "period" and len(cue.word.split()) == 1 for cue in kind.cues)
        return (None if is_vague else baseline(kind.cues, key, self.facts)) or self.facts.usual_baseline(measure)

    def _headings(self, measure: str, kind: Kind, key: Key, compared: str | None) -> list[Heading]:
        facts, previous = self.facts, self.previous
        columns = facts.columns[measure]
        if kind.name == "change":
            is_yearly = previous and previous.direction is kind.direction and previous.heading.suffix.startswith("year")
            since = baseline(kind.cues, key, facts) or compared or ("year_ago" if is_yearly else None)
            # With no word of a year before, "fell by 5 between March and May" is no change on the year.
            is_within = not self.context.is_yearly and self.claim.find("in_the_course_of")
            return facts.changes(measure, since or ("previous" if is_within else None), key)
        if kind.name == "count":
            return [columns[""]] if kind.direction and facts.is_counted_by(measure, kind.direction) else []
        # A total is all that there is "so far", and a period's figure "so far" is its running total.
        so_far = "running" if facts.grain in key else ""
        wanted = max((so_far if cue.meaning == "so_far" else cue.meaning for cue in kind.cues), key=len, default="")
        wanted = "share" if kind.name == "share" else wanted
        found = [
            h for suffix, h in columns.items() if wanted in (suffix, suffix.partition("_")[0] if wanted else suffix)
        ]
        return found if len(found) == 1 else []

    def _in_its_unit(self, headings: list[Heading], measure: str) -> list[Heading]:
        """A bare number is in the unit of its column's title, and otherwise a percentage only as a last resort."""
        claim, number = self.claim, self.number
        if not headings:
            raise Unfit(f"isn't a kind of figure that the result has for {self.facts.label(measure)}.")
        titled = of_kind([*claim.attached, *inherited_cues(claim, self.context)], "unit") or of_kind(
            claim.words, "unit"
        )
        units = [number.unit] if number.unit else [m.meaning for m in titled]
        fitting = [h for h in headings if all(is_in_unit(unit, h.unit) for unit in units)]
        if not units:
            is_share = bool(of_kind(claim.clause, "share"))
            fitting = [h for h in fitting if h.suffix != "share" or is_share]
            amounts = [h for h in fitting if not h.suffix.endswith("_pct")]
            fitting = amounts or (fitting if claim.is_written("FRACTION") else [])
            fitting = [h for h in fitting if h.decimals or h.unit or not claim.is_written("FRACTION")]
        if not fitting:
            unit = f"is in {headings[0].unit}" if headings[0].unit else "has no unit"
            raise Unfit(f"has the wrong unit: {headings[0].label} {unit}.")
        return fitting

    def _rows(self, heading: Heading, key: Key) -> list[Key]:
        """A superlative or a range can choose rows without naming them: "peaked at 5", "ranged from 3 to 5"."""
        claim, facts = self.claim, self.facts
        is_unnamed = not (key or of_kind(claim.clause, "total", "all") or of_kind(claim.words, "value", "period"))
        is_extreme = claim.is_ranging or of_kind(claim.words if is_unnamed else claim.clause, "rank")
        # A rolling figure has no total, and stands at its latest.
        if not key and heading.suffix.startswith("rolling") and facts.query.by == (facts.grain,) and not is_extreme:
            is_latest = facts.is_whole and facts.days and not of_kind(claim.clause, "total", "all", "period")
            return [{facts.query.by[0]: facts.days[-1]} if is_latest else key]
        if key and claim.is_ranging and len(key) == len(facts.query.by) == 1 and claim.find("range_end"):
            values = [value for value in facts.result.columns[heading.name] if is_number(value)]
            if facts.figure(heading, key) not in (min(values, default=None), max(values, default=None)):
                raise Unfounded("is given as one end of a range, and another row lies beyond it.")
        if len(key) == len(facts.query.by) or not is_extreme or claim.find("overall") or claim.find("part_before"):
            return [key]
        values = facts.result.columns[heading.name]
        rows = [row for row in facts.rows(key) if is_number(values[row])]
        if not rows or (claim.is_ranging and not facts.is_whole):
            raise Unfounded("can't be checked, as the result has only some of the rows.")
        return [facts.key_of(pick(rows, key=values.__getitem__)) for pick in (max, min)]


def _mismatch(number: Number, cell: Cell, facts: Facts) -> str:
    heading, said = cell.heading, number.value or Decimal(0)
    figure = round_half_up(cell.value, heading.decimals)
    sign = facts.sign(cell.direction.meaning, heading) if cell.direction and heading.is_change else 0
    said = said.copy_negate() if sign < 0 and not number.is_signed else said
    if said == figure and said * sign >= 0:
        return ""
    truth = f"{heading.label} {facts.place(cell.key)} is {format_figure(cell.value, heading)}"
    decimals = -int(said.normalize().as_tuple().exponent)
    if said.copy_abs() == figure.copy_abs():
        return f"has the wrong direction: {truth}."
    if said and round_half_up(cell.value, decimals) == said:
        return f"is {'rounded' if decimals < heading.decimals else 'too precise'}: {truth}."
    return f"isn't the figure named beside it: {truth}."
