"""Checks what a sentence says around its figures: superlatives, rises and falls, and comparisons."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from workbench.language.checking.claims import Claim, is_bound
from workbench.language.checking.context import names_in
from workbench.language.checking.facts import Facts, Key, Unclear, Unfounded, is_number
from workbench.language.checking.figures import Cell
from workbench.language.checking.keys import baseline, find_key
from workbench.language.checking.measures import measures_in
from workbench.language.checking.mentions import Mention, Sentence, beside, of_kind
from workbench.present.figures import Heading, format_figure
from workbench.registry.calendar import shift

# Each claim of a sentence, in order, with its cell if it has a figure that holds.
Cells = dict[Claim, Cell | None]


def remarks(claim: Claim, cells: Cells, facts: Facts) -> Iterator["Remark"]:
    used = [cell.direction for cell in cells.values() if cell]
    for clause in claim.clauses:
        for mention in clause:
            is_remark = {
                "rank": True,
                "place": not of_kind(clause, "rank"),
                "direction": mention.meaning != "any" and mention not in used,
                "comparison": not is_bound(claim.words, claim.words.index(mention)),
                "missing": not of_kind(clause, "earlier", "direction", "window", "share"),
            }
            if is_remark.get(mention.kind):
                yield Remark(mention, clause, claim, cells, facts)


@dataclass
class Remark:
    word: Mention
    clause: Sentence
    claim: Claim
    cells: Cells
    facts: Facts

    def check(self) -> None:
        checks = {"comparison": self._comparison, "direction": self._movement, "missing": self._absence}
        problem = checks.get(self.word.kind, self._rank)()
        is_denied = not self.claim.figure and bool(of_kind(self.clause, "negation"))
        if bool(problem) != is_denied:
            raise Unfounded(problem or "is denied, and the result bears it out.")

    def _subject(self) -> Cell:
        cell = self.cells[self.claim]
        return cell if cell and self.clause is self.claim.clause else self._about(self.clause, cell)

    def _about(self, words: Sentence, cell: Cell | None) -> Cell:
        """What words with no figure are about: their own measure and names, or else those of the figure nearby."""
        measure, facts = self._measure(words, cell), self.facts
        names = names_in(words, facts) if cell else self.claim.names | names_in(words, facts)
        key = {**(cell.key if cell else {}), **find_key(names, self.claim.words, facts)[0]}
        columns = facts.columns[measure]
        if of_kind(words, "rank", "place") and of_kind(words, "direction"):
            headings = facts.changes(measure, baseline(of_kind(self.claim.words, "earlier"), key, facts), key)
            headings = [cell.heading] if cell and cell.heading in headings else headings
        elif cell and cell.measure == measure and not (measures_in(words) and cell.heading.is_change):
            headings = [cell.heading]
        else:
            is_plain = of_kind(words, "rank") and not of_kind(words, "window")
            headings = [
                columns[suffix] for suffix in ("", "share", *([] if is_plain else columns)) if suffix in columns
            ]
        if not headings:
            raise Unclear("is about figures that the result doesn't have.")
        return Cell(measure, headings[0], key, facts.figure(headings[0], key))

    def _measure(self, words: Sentence, cell: Cell | None) -> str:
        own = measures_in(words)
        # In "email tickets scored best, with 80% CSAT", the tickets aren't what is ranked.
        is_noun = own and beside(words, words.index(own[0]), -1).kind == "value" and own[0].at < self.word.at
        is_hinted = all(m.is_weak for m in own)
        if cell and (is_hinted or is_noun or any(m.meaning == cell.measure for m in of_kind(words, "measure"))):
            return cell.measure
        named = [m.meaning for m in own or self.claim.measures] or list(self.facts.columns)
        if len(named) > 1 or named[0] not in self.facts.columns:
            raise Unclear("can't be tied to one of the result's measures.")
        return str(named[0])

    def _absence(self) -> str:
        return "is wrong: the result has that figure." if is_number(self._subject().value) else ""

    def _rank(self) -> str:
        subject, facts = self._subject(), self.facts
        heading, key = subject.heading, subject.key
        if not facts.query.by:
            return "can't be checked, as the result has no rows to compare."
        if not key:
            raise Unclear("names no row to rank.")
        value = facts.amount(heading, key)
        if self.word.meaning == "most":
            return "" if value * 2 > facts.amount(heading, {}) else "is wrong: that is no more than half of the total."
        sign = self._ranking_sign(heading, value)
        if not (facts.shows_extreme(heading, sign) or of_kind(self.claim.words, "some")):
            raise Unfounded("can't be checked, as the result has only some of the rows.")
        place = int(next((m.meaning for m in of_kind(self.clause, "place")), 1))
        column = facts.result.columns[heading.name]
        for shared in self._peers(key):
            others = [column[row] for row in facts.rows(shared) if is_number(column[row])]
            if (len(others) > 1 or not shared) and sum(other * sign > value * sign for other in others) == place - 1:
                return ""
        return f"is wrong: {heading.label} {facts.place(key)} ({format_figure(value, heading)}) doesn't rank there."

    def _ranking_sign(self, heading: Heading, value: float) -> int:
        """The biggest drop is the lowest change."""
        sign = self.facts.sign(self.word.meaning, heading) if self.word.kind == "rank" else 1
        if not (heading.is_change and self.word.meaning in ("up", "down", "fast", "slow")):
            return sign
        if directions := [s for m in of_kind(self.clause, "direction") if (s := self.facts.sign(m.meaning, heading))]:
            return sign * directions[0]
        return -sign if value < 0 and self.word.word not in ("highest", "lowest") else sign

    def _peers(self, key: Key) -> Iterator[Key]:
        """For each set of rows that a superlative may range over, the values that they share."""
        across = {m.meaning for m in of_kind(self.clause, "dimension", "all", "each")} & set(key)
        own = {name: said for name, said in names_in(self.clause, self.facts).items() if name in key}
        if not across:
            yield {}
        # "Verde peaked in March" ranks Verde's months, and "in March, Verde was highest" ranks March's brands.
        if (
            not across
            and self.facts.grain in key
            and any(m.word.startswith(("peak", "bottom", "its")) for m in self.clause)
        ):
            across = {self.facts.grain}
        elif not across and own:
            first = min(own, key=lambda name: own[name][0].at)
            is_owner = len(own) > 1 and any(m.word == "s" and m.at < self.word.at for m in self.clause)
            across = set(key) - {first} if is_owner else {first}
        yield {name: value for name, value in key.items() if name not in across}

    def _movement(self) -> str:
        subject = self._subject()
        if subject.heading.is_change and self.claim.beside(-1).word in ("to", "from"):
            return self._pace(subject)
        change = self._from_to(subject.measure)
        change = self._change(subject) if change is None else change
        if _sign_of(change) == self.facts.sign(self.word.meaning, subject.heading):
            return self._alone(subject, change)
        moved = {1: "rose", -1: "fell", 0: "was unchanged"}[_sign_of(change)]
        return f"has the wrong direction: {self.facts.label(subject.measure)} {moved}."

    def _pace(self, subject: Cell) -> str:
        """As in "growth slowed to 2%", which compares one change with the one before."""
        grain = self.facts.grain
        if not (grain and subject.key.get(grain) and self.claim.beside(-1).word == "to"):
            raise Unclear("doesn't say what it compares with.")
        before = self.facts.amount(subject.heading, {**subject.key, grain: shift(subject.key[grain], grain, -1)})
        is_right = _sign_of(subject.value - before) == self.facts.sign(self.word.meaning, subject.heading)
        return "" if is_right else f"is wrong: the change before was {format_figure(before, subject.heading)}."

    def _alone(self, subject: Cell, change: float) -> str:
        """As in "the only region to grow"."""
        nouns = [beside(self.clause, at, 1) for at, m in enumerate(self.clause) if m.word == "only"]
        if not any(noun.kind in ("dimension", "value") or noun.word == "one" for noun in nouns):
            return ""
        others = (key for key in map(self.facts.key_of, range(self.facts.count)) if key != subject.key)
        for key in others:
            with suppress(Unfounded):
                if _sign_of(self._change(replace(subject, key=key))) == _sign_of(change):
                    return f"isn't true of that row alone, as it also holds {self.facts.place(key)}."
        return ""

    def _from_to(self, measure: str) -> float | None:
        """The change between two figures of the sentence: "from 3 to 5", "to 5 from 3", "5, up from 3"."""
        levels = [
            (c, cell) for c, cell in self.cells.items() if cell and cell.measure == measure and not cell.direction
        ]
        openings = [claim.beside(-1).word for claim, _ in levels]
        starts = (at for at, (c, _) in enumerate(levels) if openings[at] == "from" and c.words[-1].at >= self.word.at)
        if (at := next(starts, None)) is None or len(levels) < 2:
            return None
        is_next = at == 0 or (openings[at + 1 : at + 2] == ["to"] and levels[at + 1][0].opening.word == "to")
        start, end = levels[at][1], levels[at + 1 if is_next else at - 1][1]
        grain = self.facts.grain or ""
        is_earlier = start.is_earlier or (
            start.key.get(grain) and end.key.get(grain) and start.key[grain] < end.key[grain]
        )
        if {**start.key, grain: None} != {**end.key, grain: None} or not is_earlier:
            raise Unfounded("is wrong: the first figure isn't an earlier one of the same kind.")
        return float(end.value) - float(start.value)

    def _change(self, subject: Cell) -> float:
        facts, measure, key = self.facts, subject.measure, subject.key
        since, columns = baseline(of_kind(self.clause, "earlier", "baseline"), key, facts), facts.columns[measure]
        if changes := facts.changes(measure, since, key):
            return float(facts.amount(changes[0], key))
        since = since or facts.usual_baseline(measure)
        if "" not in columns or not (facts.grain or since in columns):
            raise Unfounded("can't be checked, as the result has no earlier figure.")
        return float(facts.amount(columns[""], key)) - float(facts.earlier(measure, key, since)[1])

    def _comparison(self) -> str:
        """The comparison opens its clause. What comes before is one side, and the clause names the other."""
        cell, claims = self.cells[self.claim], list(self.cells)
        at = claims.index(self.claim)
        earlier = [self.cells[claim] for claim in reversed(claims[:at])]
        # In "5 (50%), ahead of Pure at 3", it is the 5 that is ahead.
        alike = (other for other in earlier if other and cell and other.heading == cell.heading)
        previous = next(alike, None) or next(iter(earlier), None)
        is_adjective = self.word.word.endswith(("er", "more", "less", "worse", "ahead")) and self.word.word != "under"
        if is_adjective and not any(m.word == "than" for m in self.clause):
            # "OTIF was lower in the south, at 91%" compares with the figure before, unless "than" comes later.
            later = [self.cells[c] for c in claims[at + 1 : at + 2] if any(m.word == "than" for m in c.words)]
            other = later[0] if later else previous
            if not (cell and other and other.heading == cell.heading):
                raise Unclear("doesn't say what it compares with.")
            left, difference = cell, float(cell.value) - float(other.value)
        else:
            left, difference = self._difference(cell, previous)
        is_right = _sign_of(difference) == self.facts.sign(self.word.meaning, left.heading)
        return "" if is_right else "is wrong: the figures compare the other way."

    def _difference(self, cell: Cell | None, previous: Cell | None) -> tuple[Cell, float]:
        claim = self.claim
        before = claim.words[: claim.words.index(self.word)]
        is_before_figure = bool(claim.figure) and claim.figure not in before
        if cell and not is_before_figure:
            left = cell
        elif previous and not of_kind(before, "value", "period", "measure"):
            left = previous
        else:
            left = self._about([*before, *of_kind(self.clause, "measure")[: not measures_in(before)]], None)
        if of_kind(self.clause, "earlier", "baseline") and not is_before_figure:
            return left, self._change(left)
        is_named_later = all(said[0] not in before for said in claim.names.values())
        right = cell if cell and self.clause is claim.clause and is_named_later else self._about(self.clause, left)
        if of_kind(self.clause, "total", "average") and not of_kind(self.clause, "value"):
            right = replace(right, key={}, value=self.facts.figure(right.heading, {}))
        is_same = (right.key, right.heading) == (left.key, left.heading) and not right.is_earlier
        if is_same or not (is_number(left.value) and is_number(right.value)):
            raise Unclear("doesn't say what it compares with.")
        return left, float(left.value) - float(right.value)


def _sign_of(number: float) -> int:
    return (number > 0) - (number < 0)
