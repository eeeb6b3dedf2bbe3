"""Finds the measures and rows that a remark is about."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import product, takewhile

from workbench.language.checking.claims import Claim, Names
from workbench.language.checking.context import names_in
from workbench.language.checking.facts import Cell, Facts, Unclear, Unfounded
from workbench.language.checking.keys import baseline, find_key
from workbench.language.checking.measures import measures_in
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.checking.periods import Period
from workbench.language.checking.timeline import Key
from workbench.language.checking.words import is_time
from workbench.present.figures import Heading
from workbench.registry.formulas import round_half_up

# Each claim of a sentence, in order, with its cell if it has a figure that holds.
Cells = dict[Claim, Cell | None]


@dataclass
class Remark:
    word: Mention
    clause: Sentence
    claim: Claim
    cells: Cells
    facts: Facts
    # The figures of the sentence before.
    recalled: tuple[Cell, ...] = ()

    def check(self) -> None:
        problem = self.problem()
        if bool(problem) != self.is_denied:
            raise Unfounded(problem or "is denied, and the result bears it out.")

    @property
    def is_denied(self) -> bool:
        return self.claim.figure not in self.clause and bool(of_kind(self.clause, "negation"))

    def problem(self) -> str:
        raise NotImplementedError

    def subject(self) -> Cell:
        claim, cell = self.claim, self.cells[self.claim]
        if cell and self.clause is claim.clause:
            return cell
        # In "5, up from 3 in May and the highest yet", it is the 5 that is highest.
        if cell and claim.earlier and not claim.precedes(self.word):
            cell = self.cells[claim.earlier[0]] if claim.find("start") else cell
            cell = self.cells[claim.earlier[-1]] if claim.find("part_before") or claim.find("source") else cell
        return self.about(self.clause, cell)

    def about(self, words: Sentence, cell: Cell | None, measure: str | None = None) -> Cell:
        """What words with no figure are about: their own measure and names, or else those of the figure nearby."""
        measure, facts = measure or self._measure(words, cell), self.facts
        names = names_in([m for m in words if not self.claim.find("placed_behind", m)], facts)
        names = names if cell else self.claim.names | names
        names |= {name: said[:1] for name, said in self.listed(words).items()}
        key = {**(cell.key if cell else {}), **find_key(names, self.claim, facts)[0]}
        columns = facts.columns[measure]
        moves = [
            m for m in of_kind(words, "direction") if not ("<counting>" in m.tags and facts.is_counted_by(measure, m))
        ]
        if of_kind(words, "rank", "place") and moves:
            headings = facts.changes(measure, baseline(of_kind(self.claim.words, "earlier"), key, facts), key)
            headings = [cell.heading] if cell and cell.heading in headings else headings
        elif windows := [
            h for h in columns.values() for m in of_kind(words, "window") if h.suffix.startswith(m.meaning)
        ]:
            headings = windows
        elif cell and cell.measure == measure and not (of_kind(words, "measure") and self._is_derived(cell)):
            headings = [columns.get("", cell.heading) if cell.is_earlier else cell.heading]
        else:
            is_plain = of_kind(words, "rank") and not of_kind(words, "window")
            suffixes = ("", "share", *([] if is_plain else columns))
            headings = [columns[suffix] for suffix in suffixes if suffix in columns]
        if not headings:
            raise Unclear("is about figures that the result doesn't have.")
        return Cell(measure, headings[0], key, facts.figure(headings[0], key))

    def suits(self, heading: Heading) -> bool:
        """Only a time or a change is fast or slow."""
        return self.word.meaning not in ("fast", "slow") or heading.is_change or is_time(heading.unit)

    def fitted(self, cell: Cell) -> Cell:
        """The same row's time, if the word is one of speed and the figure beside it is not."""
        columns = self.facts.columns
        times = [name for name in columns if "" in columns[name] and self.suits(columns[name][""])]
        if self.suits(cell.heading) or (not times and of_kind(self.clause, "direction")):
            return cell
        times = [name for name in times if any(one and one.measure == name for one in self.cells.values())] or times
        if len(times) != 1:
            raise Unclear("can't be tied to one of the result's times.")
        return self.at(replace(cell, measure=times[0], heading=columns[times[0]][""]), cell.key)

    @cached_property
    def lead_up(self) -> Sentence:
        """The words before it, back to the start of the statement and past any figure that is only an aside."""
        before = self.claim.sentence[: self.claim.sentence.index(self.word)]
        starts = (at for at, m in enumerate(before) if m.kind in ("joint", "comparison") or m.meaning == "colon")
        own = [m for m in self.claim.words if m in before]
        is_new = self.claim.earlier and of_kind(own, "value", "period") and own[0].kind == "pause"
        return own if is_new and not of_kind(own, "joint") else before[max(starts, default=0) :]

    def at(self, like: Cell, key: Key) -> Cell:
        return Cell(like.measure, like.heading, key, self.facts.amount(like.heading, key))

    def shown(self, cell: Cell) -> float:
        """Figures that read the same are level."""
        return float(round_half_up(cell.value, cell.heading.decimals))

    def rows_in(self, mention: Mention) -> list[tuple[str, date]]:
        return self.facts.rows_in(mention.meaning) if isinstance(mention.meaning, Period) else []

    def named(self, words: Sentence) -> list[Mention]:
        """In "email tickets scored best, with 80% CSAT", the tickets aren't what is ranked."""
        own = measures_in(words, self.claim.sentence)
        return [
            m for m in own if not (m.is_weak or self.claim.find("carrier", m) or self.claim.find("ranked_thing", m))
        ]

    def listed(self, words: Sentence) -> Names:
        """The values that are named together, as in "Verde and Pure both fell"."""
        return {
            name: said
            for name, said in names_in(of_kind(words, "value", "period"), self.facts).items()
            if name in self.facts.query.by
            and len(said) > 1
            and (said[0].at == said[1].at or self.claim.find("in_a_list", said[-1]))
        }

    def rows_meant(self, words: Sentence, key: Key) -> list[Key]:
        """Each row that the words speak of, as "every region" and "Verde and Pure" do of several."""
        facts = self.facts
        values = {
            name: [find_key({name: [m]}, self.claim, facts)[0][name] for m in said]
            for name, said in self.listed(words).items()
        }
        for mention in words:
            if mention.word == "across the board" and len(facts.query.by) == 1 and facts.is_whole:
                return [*map(facts.key_of, range(facts.count))]
            is_each = mention.kind in ("each", "all") or self.claim.find("quantified", mention)
            if is_each and mention.meaning in facts.query.by and not self.claim.find("summing", mention):
                rows = facts.rows({name: value for name, value in key.items() if name != mention.meaning})
                values[mention.meaning] = [*dict.fromkeys(facts.key_of(row)[mention.meaning] for row in rows)]
        return [{**key, **dict(zip(values, row, strict=True))} for row in product(*values.values())]

    def rows_recalled(self, left: Cell) -> list[Key]:
        """The rows that "both" and "they" stand for."""
        if not self.claim.find("said_of_them", self.word):
            return []
        before = [c for c in (*self.claim.earlier, self.claim) if c.figure and not c.precedes(self.word)]
        before = before[max((at for at, c in enumerate(before) if c.find("contrasted")), default=0) :]
        cells = [*filter(None, map(self.cells.get, before))] or self.recalled
        return [cell.key for cell in cells if cell.key and cell.measure == left.measure and not cell.is_earlier]

    def listed_after(self, first: Cell) -> list[Cell]:
        """The figures of the rows that are named after this claim's, in a list."""
        listed = takewhile(lambda other: other.find("next_named") or other.find("bracketed"), self.claim.later)
        cells = (self.cells[other] for other in listed if other.find("next_named"))
        return [cell for cell in cells if cell and cell.heading == first.heading]

    def tally(self, holds: Callable[[Key], bool]) -> str | None:
        """What is wrong with the count in "three regions grew", or None if there is no count."""
        said = next(iter(of_kind(self.lead_up, "tally")), None)
        if not said:
            return None
        count = 0
        for key in map(self.facts.key_of, range(self.facts.count)):
            with suppress(Unfounded):
                count += holds(key)
        return "" if count == said.meaning else f"is true of {count} of the rows, not {said.meaning}."

    def measures_meant(self, first: str, words: Sentence | None = None) -> list[str]:
        """The measures that one word is said of, as in "led on both spend and clicks"."""
        claim = self.claim
        joined = [m.meaning for m in of_kind(claim.sentence, "measure") if claim.find("joined", m) is self.word]
        if any(claim.find("every_measure", m) for m in words or self.clause):
            joined = [cell.measure for cell in self.cells.values() if cell]
            joined = joined if len(set(joined)) > 1 else [*self.facts.columns] * (len(self.facts.columns) == 2)
        return [name for name in dict.fromkeys([first, *joined]) if "" in self.facts.columns.get(name, ())]

    def alone(self, words: Sentence, keys: list[Key], holds: Callable[[Key], bool]) -> str:
        """As in "the only region to grow"."""
        if not (keys[0] and any(self.claim.find("sole", m) for m in words)):
            return ""
        meant = {row for key in keys for row in self.facts.rows(key)}
        for key in (self.facts.key_of(row) for row in range(self.facts.count) if row not in meant):
            with suppress(Unfounded):
                if holds(key):
                    return f"isn't true of that row alone, as it also holds {self.facts.place(key)}."
        return ""

    def change(self, subject: Cell) -> float:
        """How a figure moved since the period that the clause compares it with."""
        facts, measure, key = self.facts, subject.measure, subject.key
        since, columns = baseline(of_kind(self.clause, "earlier", "baseline"), key, facts), facts.columns[measure]
        if subject.is_window and facts.grain in key:
            before = facts.earlier(measure, key, since or "previous", subject.heading)[1]
            return float(facts.amount(subject.heading, key)) - float(before)
        # With the row before at hand, a bare "rose" is no claim about the year before.
        before = None if since or of_kind(self.lead_up, "earlier") else facts.key_before(key, "previous")
        since = "previous" if before and facts.rows(before) and not self._is_yearly() else since
        if changes := facts.changes(measure, since, key):
            return self.shown(self.at(replace(subject, heading=changes[0]), key))
        since = since or facts.usual_baseline(measure)
        if "" not in columns or not (facts.grain or since in columns):
            raise Unfounded("can't be checked, as the result has no earlier figure.")
        level = self.at(replace(subject, heading=columns[""]), key)
        return self.shown(level) - self.shown(replace(level, value=facts.earlier(measure, key, since)[1]))

    def _is_derived(self, cell: Cell) -> bool:
        """Whether the figure is a change or a window that the words before the remark say nothing of."""
        is_window = cell.is_window and self.word.kind == "rank" and not of_kind(self.lead_up, "window")
        return cell.heading.is_change or (is_window and not of_kind(self.clause, "window"))

    def _is_yearly(self) -> bool:
        suffixes = (cell.heading.suffix for cell in self.cells.values() if cell)
        return any(m.meaning == "year" for m in self.claim.sentence) or any(s.startswith("year") for s in suffixes)

    def _measure(self, words: Sentence, cell: Cell | None) -> str:
        akin = [cell.measure, *self.facts.inputs(cell.measure)[:1]] if cell else []
        is_akin = any(m.meaning in akin[: 1 if "HELD" in m.tags else 2] for m in of_kind(words, "measure"))
        if cell and (is_akin or not self.named(words)):
            return cell.measure
        own = measures_in(words, self.claim.sentence)
        own = own if any("HELD" in m.tags or not m.is_weak for m in own) else []
        named = [m.meaning for m in own or self.claim.measures] or list(self.facts.columns)
        is_of_all = any(self.claim.find("every_measure", m) for m in words)
        if (len(named) > 1 and not is_of_all) or named[0] not in self.facts.columns:
            raise Unclear("can't be tied to one of the result's measures.")
        return str(named[0])


def sign_of(number: float) -> int:
    return (number > 0) - (number < 0)
