"""Finds the one cell of a result that a claim is about, and compares the figure with it."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from workbench.language.checking.claims import Claim, Names
from workbench.language.checking.facts import Facts, Key, Unfounded, is_number
from workbench.language.checking.keys import baseline, find_key
from workbench.language.checking.lexicon import COPULAS
from workbench.language.checking.measures import choose_measure
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.numbers import Number, fits
from workbench.present.figures import Heading, format_figure
from workbench.registry.formulas import round_half_up

# A sign is a direction that no word gave.
_SIGNED = Mention("direction", "", 0, "signed")
_IN_AN_ECHO = ("by", "or", "in", "for", "s", "the", "of")


@dataclass(frozen=True)
class Cell:
    """What a claim turned out to be about."""

    measure: str
    heading: Heading
    key: Key
    value: Any
    # The direction given to a change, which the next figure may share: "down EUR 5 (3%)".
    direction: Mention | None = None
    is_earlier: bool = False


class Lookup:
    """The words choose a measure, a row and a kind of figure. The unit chooses among what they leave open."""

    def __init__(self, claim: Claim, number: Number, previous: Cell | None, facts: Facts) -> None:
        self.claim, self.number, self.previous, self.facts = claim, number, previous, facts
        self.before = claim.beside(-1).word
        self.measure = choose_measure(claim, number.unit, previous.measure if previous else None, facts)
        self.columns = facts.columns[self.measure]
        self.direction = self._direction()

    def cell(self) -> Cell:
        if self.number.value is None:
            raise Unfounded("can't be read as one exact number.")
        cells = [self._cell(self.number.value, names) for names in self._each_named()]
        return cells[0]

    def _each_named(self) -> list[Names]:
        """A figure that is given for "both" or "each" of several rows must be that of every one."""
        names = self.claim.names
        if any(m.word in ("both", "each", "apiece", "tied", "alike", "level") for m in self.claim.attached):
            for name in (name for name in self.facts.query.by if len(names.get(name, ())) > 1):
                return [names | {name: [mention]} for mention in names[name]]
        return [names]

    def _cell(self, said: Decimal, names: Names) -> Cell:
        key, compared = find_key(names, self.claim.words, self.facts)
        problems = []
        for row in (key, {}) if self.claim.may_be_total and key else (key,):
            try:
                for cell in self._cells(row, compared):
                    if not (problem := _mismatch(said, self.number.is_signed, cell, self.facts)):
                        return cell
                    problems.append(problem)
            except Unfounded as error:
                problems.append(str(error))
        label = self.facts.label(self.measure)
        raise Unfounded(problems[0] if problems else f"isn't a kind of figure that the result has for {label}.")

    def _direction(self) -> Mention | None:
        """The word that makes a figure the size of a change, as "fell" does in "fell by 5" but not in "fell to 5"."""
        claim = self.claim
        is_level = not self.number.unit or ("" in self.columns and fits(self.number.unit, self.columns[""].unit))
        if self.before in ("to", "from", "between"):
            # In "growth slowed from 3% to 2%", both figures are changes.
            nouns = [m for m in of_kind(claim.words, "direction") if m.meaning == "any"]
            return None if is_level else next(iter(nouns), self.previous.direction if self.previous else None)
        if (after := claim.next_word).kind == "comparison":
            return after
        if claim.opening.kind == "comparison" or self._is_earlier_itself():
            return None
        for clause in claim.nearby:
            directions = [m for m in of_kind(clause, "direction") if m.meaning != "flat"]
            # In "the biggest drop was Verde's, at 5", the drop is what the sentence is about.
            is_topic = of_kind(clause, "rank") or any(m.meaning == "any" for m in directions)
            governs = self.before == "by" or (clause is claim.clause and self.before not in ("at", ":"))
            if directions and (governs or (is_topic and clause[0].at <= claim.clause[0].at)):
                return min(directions, key=lambda m: m.meaning == "any")
        has_changes = any(heading.is_change for heading in self.columns.values())
        previous = self.previous
        if (
            previous
            and previous.direction not in (None, _SIGNED)
            and (self._is_echo() or self._is_like(previous))
            and (has_changes or self.before == "by")
        ):
            return previous.direction
        if inherited := of_kind(claim.inherited, "direction"):
            return inherited[0]
        is_stated = self.before in (*COPULAS, "of") and (self.number.value or 0) < 0
        return _SIGNED if self.number.is_signed and has_changes and not is_stated else None

    def _is_like(self, previous: Cell) -> bool:
        """Whether the figure has the unit of the change before it, which nothing else of its measure has."""
        fitting = [h for h in self.columns.values() if self.number.unit and fits(self.number.unit, h.unit)]
        return previous.heading in fitting and all(h.is_change for h in fitting) and not self.number.is_signed

    def _is_earlier_itself(self) -> bool:
        """As in "up on last year's 5"."""
        return self.before == "s" and self.claim.beside(-1, ("s",)).kind in ("earlier", "period")

    def _is_echo(self) -> bool:
        """Whether the figure has no verb, and so shares that of the one before: "Verde fell 5% and Harvest Row 3%"."""
        clause = self.claim.clause
        leading = clause[: clause.index(self.claim.figure)] if self.claim.figure else []
        has_verb = any(m.word not in _IN_AN_ECHO for m in of_kind(clause, "filler"))
        is_qualified = of_kind(leading, "earlier", "window", "share") or self.claim.opening.meaning == "against"
        return not (has_verb or is_qualified or self.number.is_signed)

    def _cells(self, key: Key, compared: str | None) -> Iterator[Cell]:
        claim, facts = self.claim, self.facts
        steady = [c for c in claim.nearby if c is claim.clause or not of_kind(c, "direction", "comparison")]
        near = [*(mention for clause in steady for mention in clause), *claim.inherited]
        is_dated = compared and of_kind(claim.words, "period") and claim.next_word.kind != "comparison"
        if self.direction and not is_dated:
            headings = self._changes(self.direction, key, compared)
        elif windows := [w for m in of_kind(near, "window") if (w := self._window(m, key))]:
            wanted = max(windows, key=len)
            headings = [h for suffix, h in self.columns.items() if wanted in (suffix, suffix.partition("_")[0])]
            headings = headings if len(headings) == 1 else []
        elif since := compared or self._since(key):
            heading, value = facts.earlier(self.measure, key, since)
            yield from (Cell(self.measure, h, key, value, is_earlier=True) for h in self._in_its_unit([heading]))
            return
        else:
            suffixes = ("", "share") if of_kind(near, "share") or self._may_be_share() else ("",)
            headings = [self.columns[suffix] for suffix in suffixes if suffix in self.columns]
        for heading in self._in_its_unit(headings):
            direction = self.direction if heading.is_change else None
            for row in self._rows(heading, key):
                yield Cell(self.measure, heading, row, facts.amount(heading, row), direction)

    def _window(self, cue: Mention, key: Key) -> str:
        """A total is all that there is "so far", and a period's figure "so far" is its running total."""
        return ("running" if self.facts.grain in key else "") if cue.meaning == "so_far" else str(cue.meaning)

    def _changes(self, direction: Mention, key: Key, compared: str | None) -> list[Heading]:
        claim, kinds = self.claim, ("earlier", "baseline")
        cues = of_kind([*claim.words, *claim.sequel], *kinds) or of_kind(claim.inherited, *kinds)
        since, previous = baseline(cues, key, self.facts) or compared, self.previous
        if not cues and previous and previous.direction is direction and previous.heading.suffix.startswith("year"):
            since = "year_ago"
        headings = self.facts.changes(self.measure, since, key)
        may_be_level = direction is _SIGNED and not cues and "" in self.columns and (self.number.value or 0) < 0
        return [*headings, self.columns[""]] if may_be_level else headings

    def _since(self, key: Key) -> str | None:
        """Whether the figure is that of an earlier period: "5 the month before", "down from 5"."""
        claim = self.claim
        if self.before == "to":
            return None
        is_moving = of_kind(claim.attached, "direction", "comparison") and self.before != "from"
        own = [] if is_moving and not self._is_earlier_itself() else of_kind(claim.attached, "earlier")
        if cues := own or of_kind(claim.inherited, "earlier"):
            is_vague = all(cue.meaning == "period" and len(cue.word.split()) == 1 for cue in cues)
            return self.facts.usual_baseline(self.measure) if is_vague else baseline(cues, key, self.facts)
        is_named = any(m in claim.words and m.at > claim.beside(-1).at for said in claim.names.values() for m in said)
        is_another = not self.previous or self.previous.measure != self.measure
        is_source = (
            is_another and claim.beside(1, ("in", "of")).kind == "measure" and not of_kind(claim.words, "direction")
        )
        is_extreme = of_kind(claim.words, "span", "rank") and not of_kind(claim.clause, "direction")
        if self.before == "from" and not (is_named or is_source or is_extreme):
            return self.facts.usual_baseline(self.measure)
        return None

    def _may_be_share(self) -> bool:
        """A percentage beside an amount is its share, unless it is said to be the amount: "spend was 24%"."""
        is_aside = self.claim.beside(1).word == "of" or self.claim.opening.meaning == "open" or self.before == "or"
        is_aside = is_aside or self.claim.is_part or any(fits(m.meaning, "%") for m in self._titled_units)
        is_listed = self.previous is not None and self.previous.heading.suffix == "share"
        return is_aside or is_listed or (fits(self.number.unit, "%") and self.before not in COPULAS)

    @property
    def _titled_units(self) -> list[Mention]:
        return of_kind([*self.claim.attached, *self.claim.inherited], "unit") or of_kind(self.claim.words, "unit")

    def _in_its_unit(self, headings: list[Heading]) -> list[Heading]:
        """A bare number is in the unit of its column's title, and otherwise a percentage only as a last resort."""
        titled = [m.meaning for m in self._titled_units]
        units = [self.number.unit] if self.number.unit else titled
        fitting = [h for h in headings if all(fits(unit, h.unit) for unit in units)]
        if not units and len(fitting) > 1:
            is_share = bool(of_kind(self.claim.clause, "share"))
            fitting = [h for h in fitting if (h.suffix == "share") == is_share and not h.suffix.endswith("_pct")]
        if headings and not fitting:
            unit = f"is in {headings[0].unit}" if headings[0].unit else "has no unit"
            raise Unfounded(f"has the wrong unit: {headings[0].label} {unit}.")
        return fitting

    def _rows(self, heading: Heading, key: Key) -> list[Key]:
        """A superlative or a range can choose rows without naming them: "peaked at 5", "ranged from 3 to 5"."""
        claim, facts = self.claim, self.facts
        is_unnamed = not (key or of_kind(claim.clause, "total", "all") or of_kind(claim.words, "value", "period"))
        is_extreme = claim.is_ranging or of_kind(claim.words if is_unnamed else claim.clause, "rank")
        if len(key) == len(facts.query.by) or not is_extreme:
            return [key]
        values = facts.result.columns[heading.name]
        rows = [row for row in facts.rows(key) if is_number(values[row])]
        if not rows or (claim.is_ranging and not facts.is_whole):
            return []
        ends = [facts.key_of(pick(rows, key=values.__getitem__)) for pick in (max, min)]
        other = self.previous.key if claim.is_ranging and self.previous and self.previous.heading == heading else None
        return [end for end in ends if end != other]


def _mismatch(said: Decimal, is_signed: bool, cell: Cell, facts: Facts) -> str:
    heading = cell.heading
    figure = round_half_up(cell.value, heading.decimals)
    sign = facts.sign(cell.direction.meaning, heading) if cell.direction else 0
    said = said.copy_negate() if sign < 0 and not is_signed else said
    if said == figure and said * sign >= 0:
        return ""
    truth = f"{heading.label} {facts.place(cell.key)} is {format_figure(cell.value, heading)}"
    decimals = -int(said.normalize().as_tuple().exponent)
    if said.copy_abs() == figure.copy_abs():
        return f"has the wrong direction: {truth}."
    if said and round_half_up(cell.value, decimals) == said:
        return f"is {'rounded' if decimals < heading.decimals else 'too precise'}: {truth}."
    return f"isn't the figure named beside it: {truth}."
