"""Rises and falls that have no figure of their own: "fell to 5", "rose every month", "the only one to grow"."""

from dataclasses import replace
from itertools import pairwise, takewhile
from math import inf

from workbench.language.checking.claims import Claim
from workbench.language.checking.context import names_in
from workbench.language.checking.facts import Cell, Unclear, Unfit, Unfounded, is_number
from workbench.language.checking.keys import baseline
from workbench.language.checking.mentions import of_kind
from workbench.language.checking.remarks.remark import Remark, sign_of
from workbench.language.checking.timeline import Key
from workbench.present.figures import format_figure
from workbench.registry import GRAINS

# The part of a figure by which it may move and still be called steady.
_STEADY = 0.05


class Movement(Remark):
    def problem(self) -> str:
        if self._is_level_for_all():
            return ""
        first = self.subject()
        cell = self.cells[self.claim]
        if cell and cell.heading.is_change and (self.claim.find("start") or self.claim.find("end")):
            return self._pace(cell)
        others = (name for name in self.measures_meant(first.measure) if name != first.measure)
        subjects = [first, *(Cell(name, self.facts.columns[name][""], first.key, None) for name in others)]
        return next(filter(None, map(self._of, subjects)), "")

    def _of(self, subject: Cell) -> str:
        facts = self.facts
        words = [m for m in self.clause if m.meaning != facts.grain]
        recalled = [] if self.claim.figure and self.claim.precedes(self.word) else self.rows_recalled(subject)
        keys = recalled or self.rows_meant(words, subject.key)
        sign = facts.sign(self.word.meaning, subject.heading)

        def holds(key: Key) -> bool:
            return sign_of(self.change(replace(subject, key=key))) == sign

        if (miscounted := self.tally(holds)) is not None:
            return miscounted
        changes = [change for key in keys for change in self._throughout(replace(subject, key=key))]
        if len(keys) > 1:
            changes = changes or [self.change(replace(subject, key=key)) for key in keys]
        else:
            changes = [*self._from_to(subject.measure), *changes] or self._along(subject) or self._overall(subject)
        if self.word.meaning in ("flat", "steady"):
            slack = _STEADY * abs(float(subject.value or 0)) if self.word.meaning == "steady" else 0
            changes = [0 if abs(one) < max(slack, 10**-subject.heading.decimals / 2) else one for one in changes]
        sign = sign_of(changes[0]) if self.word.meaning == "either" else sign
        # "Never fell" and "no region fell" are undone by one fall.
        if self.is_denied and sign in map(sign_of, changes):
            return ""
        if wrong := [change for change in changes if sign_of(change) != sign]:
            moved = {1: "rose", -1: "fell", 0: "was unchanged"}[sign_of(wrong[0])]
            where = " in some of those rows" if len(wrong) < len(changes) else ""
            return f"has the wrong direction: {facts.label(subject.measure)} {moved}{where}."
        return self.alone([*self.lead_up, *self.clause], keys, holds)

    def _overall(self, subject: Cell) -> list[float]:
        """With no period named and no change to look up, it is the move from the first period to the last."""
        facts, grain = self.facts, self.facts.grain
        try:
            return [self.change(subject)]
        except Unfit:
            if not grain or grain in subject.key or of_kind(self.clause, "earlier", "baseline"):
                raise
        if len(of_kind(self.claim.sentence, "direction")) > 1 and not self.claim.figure:
            raise Unclear("doesn't say which periods it is about.")
        keys = self._periods(subject.key, grain)
        if len(keys) < 2 or not facts.is_whole:
            raise Unfounded("can't be checked, as the result has no earlier figure.")
        return [self.shown(self.at(subject, keys[-1])) - self.shown(self.at(subject, keys[0]))]

    def _is_level_for_all(self) -> bool:
        """As in "flat at 5 in March and April", where the figure was found to be that of each."""
        periods = self.claim.names.get(self.facts.grain or "", ())
        return self.word.meaning == "flat" and len(periods) > 1 and self.cells[self.claim] is not None

    def _pace(self, subject: Cell) -> str:
        """As in "growth slowed to 2%", which compares one change with the one before."""
        if not ((key := self.facts.key_before(subject.key, "previous")) and self.claim.find("end")):
            raise Unclear("doesn't say what it compares with.")
        before = self.facts.amount(subject.heading, key)
        is_right = sign_of(subject.value - before) == self.facts.sign(self.word.meaning, subject.heading)
        return "" if is_right else f"is wrong: the change before was {format_figure(before, subject.heading)}."

    def _throughout(self, subject: Cell) -> list[float]:
        """Each step of "rose every month" and "fell steadily", over the periods that the sentence is about."""
        facts, grain = self.facts, self.facts.grain
        is_said = any(
            (m.kind in ("each", "all") and m.meaning == grain) or self.claim.find("unbroken", m) for m in self.clause
        )
        if any(
            m.meaning in {*GRAINS} - {*facts.query.by} and "<every>" in m.tags for m in of_kind(self.clause, "each")
        ):
            raise Unfounded("can't be checked, as the result has no rows for those periods.")
        if grain and any(m.meaning == grain and self.claim.find("quantified", m) for m in self.clause):
            return [self.change(replace(subject, key=key)) for key in self._periods(subject.key, grain)]
        if not (grain and is_said):
            return []
        keys = self._periods(subject.key, grain)
        since = baseline(of_kind(self.clause, "earlier", "baseline"), keys[0], facts) if keys else None
        heading = subject.heading if subject.is_window else facts.columns[subject.measure].get("")
        is_yearly = since == "year_ago" or (not since and subject.heading.suffix.startswith("year"))
        # "In every month" takes in the first, whose change the result may have.
        is_each = any(self.claim.find("within_each", m) for m in self.clause)
        is_each &= bool(keys and not subject.is_window and facts.changes(subject.measure, "previous", keys[0]))
        if is_yearly or is_each or not heading or len(keys) < 2:
            return [self.change(replace(subject, key=key)) for key in keys]
        values = filter(is_number, (facts.figure(heading, key) for key in keys))
        shown = [self.shown(replace(subject, heading=heading, value=value)) for value in values]
        return [after - before for before, after in pairwise(shown)]

    def _periods(self, key: Key, grain: str) -> list[Key]:
        """From the first period that is named to the last. One alone is where the run ends, unless it opens it."""
        facts, claim = self.facts, self.claim
        rest = {name: value for name, value in key.items() if name != grain}
        if not (days := sorted({facts.key_of(row)[grain] for row in facts.rows(rest)} - {None})):
            return []
        ranges = [
            span
            for m in of_kind(self.clause, "period")
            if not facts.rows_in(m.meaning)
            for span in facts.spans(m.meaning)
        ]
        days = [
            day for day in days if any(first <= max(day, facts.query.start or day) <= last for first, last in ranges)
        ] or days
        said = [m for m in of_kind(claim.sentence, "period", "baseline") if facts.rows_in(m.meaning)]
        # In "rose in May, then fell every month to August", the run is the second verb's.
        turns = [m.at for m in of_kind(claim.sentence, "direction") if m.meaning != "any" and m is not self.word]
        said = [m for m in said if not any(self.word.at < turn < m.at for turn in turns)]
        said = [m for m in said[:-2] if claim.find("start_of_run", m)] + said[-2:] if turns else said
        named = [day for m in said for _, day in facts.rows_in(m.meaning)]
        is_opening = len(set(named)) == 1 and (claim.find("start_of_run", said[0]) or claim.find("onward", self.word))
        first = min(named) if len(set(named)) > 1 or is_opening else days[0]
        last = max(named) if named and not is_opening else days[-1]
        return [{**rest, grain: day} for day in days if first <= day <= last]

    def _levels(self, measure: str) -> list[tuple[Claim, Cell]]:
        return [(c, cell) for c, cell in self.cells.items() if cell and cell.measure == measure and not cell.direction]

    def _from_to(self, measure: str) -> list[float]:
        """The change between two figures of the sentence: "from 3 to 5", "to 5 from 3", "5, up from 3"."""
        levels, grain = self._levels(measure), self.facts.grain or ""
        verbs = (m.at for m in of_kind(self.claim.sentence, "direction") if "<verb>" in m.tags)
        turn = min((at for at in verbs if at > self.word.at), default=inf)
        starts = (at for at, (c, _) in enumerate(levels) if _is_start(c) and self.word.at <= c.words[-1].at < turn)
        if (at := next(starts, None)) is None or len(levels) < 2:
            return []
        start = levels[at][1]
        is_next = at == 0 or any(other.find("end") and other.opening.word == "to" for other in levels[at][0].later[:1])
        ends = (
            cell
            for _, cell in (levels[at + 1 :] if is_next else reversed(levels[:at]))
            if {**start.key, grain: None} == {**cell.key, grain: None} and cell.heading.unit == start.heading.unit
        )
        end = next(ends, None)
        is_dated = end and start.key.get(grain) and end.key.get(grain)
        if not end or not (start.is_earlier or (is_dated and start.key[grain] < end.key[grain])):
            raise Unfounded("is wrong: the first figure isn't an earlier one of the same kind.")
        # "From 3 to 4 to 5" goes on the same way.
        onward = takewhile(lambda one: one[0].opening.word == "to", levels[at + 2 :] if is_next else [])
        return [self.shown(b) - self.shown(a) for a, b in pairwise([start, end, *(cell for _, cell in onward)])]

    def _along(self, subject: Cell) -> list[float]:
        """The changes between the figures that follow, as in "spend kept falling: 5 in March and 3 in April"."""
        claim, grain = self.claim, self.facts.grain or ""
        is_placed = claim.figure in self.clause or names_in(self.clause, self.facts).get(grain)
        is_turning = any(of_kind(other.words, "direction") for other in claim.later)
        if is_placed or is_turning or of_kind(self.clause, "earlier", "baseline"):
            return []
        later = [cell for other, cell in self._levels(subject.measure) if other is claim or other in claim.later]
        run = [cell for cell in later if cell.key.get(grain) and {**cell.key, grain: 0} == {**subject.key, grain: 0}]
        run.sort(key=lambda cell: cell.key[grain])
        return [float(after.value) - float(before.value) for before, after in pairwise(run)]


def _is_start(claim: Claim) -> bool:
    return bool(claim.find("start") or claim.find("moved_on"))
