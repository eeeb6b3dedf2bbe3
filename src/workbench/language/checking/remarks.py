"""Checks what a sentence says around its figures: superlatives, rises and falls, and comparisons."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from workbench.language.checking.claims import Claim
from workbench.language.checking.context import names_in
from workbench.language.checking.facts import Cell, Facts, Key, Unclear, Unfounded, is_number
from workbench.language.checking.keys import baseline, find_key
from workbench.language.checking.measures import measures_in
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.present.figures import Heading, format_figure
from workbench.registry.calendar import shift

# Each claim of a sentence, in order, with its cell if it has a figure that holds.
Cells = dict[Claim, Cell | None]


def remarks(claim: Claim, cells: Cells, facts: Facts) -> Iterator["Remark"]:
    used = [cell.direction for cell in cells.values() if cell]
    for clause in claim.clauses:
        for word in clause:
            is_limit = claim.find("bound", word) and not (claim.find("limit") is word and cells[claim])
            remark = {
                "rank": Ranking,
                "place": not of_kind(clause, "rank") and Ranking,
                "direction": word.meaning != "any" and word not in used and Movement,
                "comparison": not is_limit and word.word != "equal to" and Comparison,
                "missing": not of_kind(clause, "earlier", "direction", "window", "share") and Absence,
            }.get(word.kind)
            if remark:
                yield remark(word, clause, claim, cells, facts)


@dataclass
class Remark:
    word: Mention
    clause: Sentence
    claim: Claim
    cells: Cells
    facts: Facts

    def check(self) -> None:
        problem = self.problem()
        is_denied = self.claim.figure not in self.clause and bool(of_kind(self.clause, "negation"))
        if bool(problem) != is_denied:
            raise Unfounded(problem or "is denied, and the result bears it out.")

    def problem(self) -> str:
        raise NotImplementedError

    def subject(self) -> Cell:
        cell = self.cells[self.claim]
        return cell if cell and self.clause is self.claim.clause else self.about(self.clause, cell)

    def about(self, words: Sentence, cell: Cell | None, measure: str | None = None) -> Cell:
        """What words with no figure are about: their own measure and names, or else those of the figure nearby."""
        measure, facts = measure or self._measure(words, cell), self.facts
        names = names_in(words, facts) if cell else self.claim.names | names_in(words, facts)
        key = {**(cell.key if cell else {}), **find_key(names, self.claim, facts)[0]}
        columns = facts.columns[measure]
        if of_kind(words, "rank", "place") and of_kind(words, "direction"):
            headings = facts.changes(measure, baseline(of_kind(self.claim.words, "earlier"), key, facts), key)
            headings = [cell.heading] if cell and cell.heading in headings else headings
        elif cell and cell.measure == measure and not (of_kind(words, "measure") and cell.heading.is_change):
            headings = [columns.get("", cell.heading) if cell.is_earlier else cell.heading]
        else:
            is_plain = of_kind(words, "rank") and not of_kind(words, "window")
            suffixes = ("", "share", *([] if is_plain else columns))
            headings = [columns[suffix] for suffix in suffixes if suffix in columns]
        if not headings:
            raise Unclear("is about figures that the result doesn't have.")
        return Cell(measure, headings[0], key, facts.figure(headings[0], key))

    def named(self, words: Sentence) -> list[Mention]:
        """In "email tickets scored best, with 80% CSAT", the tickets aren't what is ranked."""
        own = measures_in(words, self.claim.sentence)
        return [
            m for m in own if not (m.is_weak or self.claim.find("carrier", m) or self.claim.find("ranked_thing", m))
        ]

    def _measure(self, words: Sentence, cell: Cell | None) -> str:
        if cell and (not self.named(words) or any(m.meaning == cell.measure for m in of_kind(words, "measure"))):
            return cell.measure
        own = measures_in(words, self.claim.sentence)
        named = [m.meaning for m in own or self.claim.measures] or list(self.facts.columns)
        if len(named) > 1 or named[0] not in self.facts.columns:
            raise Unclear("can't be tied to one of the result's measures.")
        return str(named[0])


class Absence(Remark):
    def problem(self) -> str:
        return "is wrong: the result has that figure." if is_number(self.subject().value) else ""


class Ranking(Remark):
    def problem(self) -> str:
        if not self.facts.query.by:
            return "can't be checked, as the result has no rows to compare."
        subject = self.subject()
        if problem := self._of(subject):
            for other in self._other_subjects(subject):
                with suppress(Unfounded):
                    problem = problem and self._of(other) and problem
        return problem

    def _other_subjects(self, subject: Cell) -> Iterator[Cell]:
        """ "Best" may be about any figure that follows it, and "grew fastest" about either kind of change."""
        facts, key = self.facts, subject.key
        headings = [(subject.measure, h) for h in facts.columns[subject.measure].values() if h.suffix.endswith("_pct")]
        headings = headings if subject.heading.is_change and self.word.meaning in ("fast", "slow") else []
        is_apart = self.claim.figure not in self.clause or any(self.claim.find("ranked_thing", m) for m in self.clause)
        if is_apart and not self.named(self.clause) and not of_kind(self.clause, "direction"):
            measures = [cell.measure for cell in self.cells.values() if cell and cell.key == key]
            headings += [(name, facts.columns[name][""]) for name in measures if "" in facts.columns[name]]
        return (Cell(measure, heading, key, facts.figure(heading, key)) for measure, heading in headings)

    def _of(self, subject: Cell) -> str:
        facts, heading, key = self.facts, subject.heading, subject.key
        if not key:
            raise Unclear("names no row to rank.")
        value = facts.amount(heading, key)
        if self.word.meaning == "most":
            return "" if value * 2 > facts.amount(heading, {}) else "is wrong: that is no more than half of the total."
        sign = self._sign(heading, value)
        if not (facts.shows_extreme(heading, sign) or of_kind(self.claim.words, "some")):
            raise Unfounded("can't be checked, as the result has only some of the rows.")
        place = int(next((m.meaning for m in of_kind(self.clause, "place")), 1))
        column = facts.result.columns[heading.name]
        for rows in self._peers(key):
            others = [column[row] for row in rows if is_number(column[row])]
            if sum(other * sign > value * sign for other in others) == place - 1:
                return ""
        return f"is wrong: {heading.label} {facts.place(key)} ({format_figure(value, heading)}) doesn't rank there."

    def _sign(self, heading: Heading, value: float) -> int:
        """The biggest drop is the lowest change."""
        sign = self.facts.sign(self.word.meaning, heading) if self.word.kind == "rank" else 1
        if not (heading.is_change and self.word.meaning in ("up", "down", "fast", "slow")):
            return sign
        sign = 1 if self.word.meaning in ("up", "fast") else -1
        if directions := [s for m in of_kind(self.clause, "direction") if (s := self.facts.sign(m.meaning, heading))]:
            return sign * directions[0]
        return -sign if value < 0 and "<signed rank>" not in self.word.tags else sign

    def _peers(self, key: Key) -> Iterator[list[int]]:
        """Each set of rows that a superlative may range over."""
        facts = self.facts
        across = {m.meaning for m in of_kind(self.clause, "dimension", "all", "each")} & set(key)
        own = {name: said for name, said in names_in(self.clause, facts).items() if name in key}
        if not across:
            yield facts.rows({})
        # "Verde peaked in March" ranks Verde's months, and "in March, Verde was highest" ranks March's brands.
        if not across and facts.grain in key and any("<over time>" in m.tags for m in self.clause):
            across = {facts.grain}
        elif not across and own:
            first = min(own, key=lambda name: own[name][0].at)
            across = set(key) - {first} if len(own) > 1 and self.claim.find("owned", self.word) else {first}
        rows = facts.rows({name: value for name, value in key.items() if name not in across})
        if len(rows) > 1 or len(across) == len(key):
            yield rows
            # The rows with no brand aren't a brand.
            yield [row for row in rows if None not in facts.key_of(row).values() or None in key.values()]


class Movement(Remark):
    def problem(self) -> str:
        subject = self.subject() if not self._is_level_for_all() else None
        if subject is None:
            return ""
        if subject.heading.is_change and (self.claim.find("start") or self.claim.find("end")):
            return self._pace(subject)
        changes = self._from_to(subject.measure) or self._along(subject) or [change_of(self, subject)]
        if self.word.meaning == "flat":
            changes = [0 if abs(change) < 10**-subject.heading.decimals / 2 else change for change in changes]
        wrong = [c for c in changes if _sign_of(c) != self.facts.sign(self.word.meaning, subject.heading)]
        if not wrong:
            return self._alone(subject, changes[0])
        moved = {1: "rose", -1: "fell", 0: "was unchanged"}[_sign_of(wrong[0])]
        return f"has the wrong direction: {self.facts.label(subject.measure)} {moved}."

    def _is_level_for_all(self) -> bool:
        """As in "flat at 5 in March and April", where the figure was found to be that of each."""
        periods = self.claim.names.get(self.facts.grain or "", ())
        return self.word.meaning == "flat" and len(periods) > 1 and self.cells[self.claim] is not None

    def _pace(self, subject: Cell) -> str:
        """As in "growth slowed to 2%", which compares one change with the one before."""
        grain = self.facts.grain
        if not (grain and subject.key.get(grain) and self.claim.find("end")):
            raise Unclear("doesn't say what it compares with.")
        before = self.facts.amount(subject.heading, {**subject.key, grain: shift(subject.key[grain], grain, -1)})
        is_right = _sign_of(subject.value - before) == self.facts.sign(self.word.meaning, subject.heading)
        return "" if is_right else f"is wrong: the change before was {format_figure(before, subject.heading)}."

    def _alone(self, subject: Cell, change: float) -> str:
        """As in "the only region to grow"."""
        if not any(self.claim.find("sole", m) for m in self.clause):
            return ""
        others = (key for key in map(self.facts.key_of, range(self.facts.count)) if key != subject.key)
        for key in others:
            with suppress(Unfounded):
                if _sign_of(change_of(self, replace(subject, key=key))) == _sign_of(change):
                    return f"isn't true of that row alone, as it also holds {self.facts.place(key)}."
        return ""

    def _levels(self, measure: str) -> list[tuple[Claim, Cell]]:
        return [(c, cell) for c, cell in self.cells.items() if cell and cell.measure == measure and not cell.direction]

    def _from_to(self, measure: str) -> list[float]:
        """The change between two figures of the sentence: "from 3 to 5", "to 5 from 3", "5, up from 3"."""
        levels, grain = self._levels(measure), self.facts.grain or ""
        starts = (at for at, (c, _) in enumerate(levels) if c.find("start") and c.words[-1].at >= self.word.at)
        if (at := next(starts, None)) is None or len(levels) < 2:
            return []
        start = levels[at][1]
        is_next = at == 0 or any(claim.find("end") and claim.opening.word == "to" for claim, _ in levels[at + 1 :][:1])
        ends = [cell for _, cell in (levels[at + 1 :] if is_next else reversed(levels[:at]))]
        end = next(
            (
                cell
                for cell in ends
                if {**start.key, grain: None} == {**cell.key, grain: None} and cell.heading.unit == start.heading.unit
            ),
            None,
        )
        is_dated = end and start.key.get(grain) and end.key.get(grain)
        if not end or not (start.is_earlier or (is_dated and start.key[grain] < end.key[grain])):
            raise Unfounded("is wrong: the first figure isn't an earlier one of the same kind.")
        return [float(end.value) - float(start.value)]

    def _along(self, subject: Cell) -> list[float]:
        """The changes between the figures that follow, as in "spend kept falling: 5 in March and 3 in April"."""
        grain = self.facts.grain or ""
        later = [
            cell for claim, cell in self._levels(subject.measure) if claim is self.claim or claim in self.claim.later
        ]
        run = [cell for cell in later if cell.key.get(grain) and {**cell.key, grain: 0} == {**subject.key, grain: 0}]
        others = [m for claim in self.claim.later for m in of_kind(claim.words, "direction")]
        if (
            (self.claim.figure in self.clause and not of_kind(self.clause, "each"))
            or others
            or of_kind(self.clause, "earlier", "baseline")
            or (names_in(self.clause, self.facts).get(grain) and not of_kind(self.clause, "each"))
        ):
            return []
        run.sort(key=lambda cell: cell.key[grain])
        return [float(after.value) - float(before.value) for before, after in pairwise(run)]


class Comparison(Remark):
    """The comparison opens its clause. What comes before is one side, and the clause names the other."""

    def problem(self) -> str:
        cell, claim = self.cells[self.claim], self.claim
        earlier = [self.cells[other] for other in reversed(claim.earlier)]
        # In "5 (50%), ahead of Pure at 3", it is the 5 that is ahead.
        alike = (
            other
            for other in earlier
            if other
            and cell
            and other.measure == cell.measure
            and other.heading.unit == cell.heading.unit
            and not other.direction
        )
        previous = next(alike, None) or next(iter(earlier), None)
        pair = [self.cells[other] for other in claim.series]
        if (
            len(pair) == 2
            and pair[0]
            and pair[1]
            and claim is claim.series[0]
            and claim.precedes(self.word)
            and pair[0].heading == pair[1].heading
            and not pair[0].direction
            and not self._is_of_another_measure(pair[0])
        ):
            left, difference = pair[0], float(pair[0].value) - float(pair[1].value)
        elif "<adjective>" in self.word.tags and not any(m.word == "than" for m in self.clause):
            # "OTIF was lower in the south, at 91%" compares with the figure before, unless "than" comes later.
            later = [
                self.cells[c] for c in claim.later[:1] if c in claim.series or any(m.word == "than" for m in c.words)
            ]
            other = later[0] if later else previous
            if not (cell and other and other.heading == cell.heading):
                raise Unclear("doesn't say what it compares with.")
            left, difference = cell, float(cell.value) - float(other.value)
        else:
            left, difference = self._difference(cell, previous)
        if self.word.meaning == "flat" and abs(difference) < 10**-left.heading.decimals:
            return ""
        is_right = _sign_of(difference) == self.facts.sign(self.word.meaning, left.heading)
        return "" if is_right else "is wrong: the figures compare the other way."

    def _is_of_another_measure(self, cell: Cell) -> bool:
        is_near = self.clause is self.claim.clause or self.claim.nearby[1] is self.clause
        return not is_near or any(m.word in ("rest", "others") for m in self.clause)

    def _difference(self, cell: Cell | None, previous: Cell | None) -> tuple[Cell, float]:
        claim = self.claim
        before = claim.words[: claim.words.index(self.word)]
        is_before_figure = bool(claim.figure) and claim.figure not in before
        if cell and not is_before_figure:
            left = cell
        elif previous and not of_kind(before, "value", "period", "measure"):
            left = previous
        else:
            left = self.about([*before, *of_kind(self.clause, "measure")[: not of_kind(before, "measure")]], None)
        if of_kind(self.clause, "earlier", "baseline") and not is_before_figure:
            return left, change_of(self, left)
        is_named_later = all(said[0] not in before for said in claim.names.values())
        right = cell if cell and self.clause is claim.clause and is_named_later else self.about(self.clause, left)
        if of_kind(self.clause, "total", "average") and not of_kind(self.clause, "value"):
            right = replace(right, key={}, value=self.facts.figure(right.heading, {}))
        if right.is_same(left) or not (is_number(left.value) and is_number(right.value)):
            raise Unclear("doesn't say what it compares with.")
        return left, float(left.value) - float(right.value)


def change_of(remark: Remark, subject: Cell) -> float:
    facts, measure, key = remark.facts, subject.measure, subject.key
    since, columns = baseline(of_kind(remark.clause, "earlier", "baseline"), key, facts), facts.columns[measure]
    if changes := facts.changes(measure, since, key):
        return float(facts.amount(changes[0], key))
    since = since or facts.usual_baseline(measure)
    if "" not in columns or not (facts.grain or since in columns):
        raise Unfounded("can't be checked, as the result has no earlier figure.")
    return float(facts.amount(columns[""], key)) - float(facts.earlier(measure, key, since)[1])


def _sign_of(number: float) -> int:
    return (number > 0) - (number < 0)
