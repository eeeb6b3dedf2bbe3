"""One row against another, the total or an earlier period: "ahead of Verde", "below last year"."""

from dataclasses import replace
from itertools import pairwise, starmap

from workbench.language.checking.facts import Cell, Unclear, Unfounded, is_number
from workbench.language.checking.mentions import Sentence, of_kind
from workbench.language.checking.remarks.remark import Remark, sign_of
from workbench.language.checking.timeline import Key
from workbench.query.terms import has_share


class Comparison(Remark):
    """The comparison opens its clause. What comes before is one side, and the clause names the other."""

    def problem(self) -> str:
        left, right = self._pair() or self._sides()
        subject = self.lead_up
        keys = self.rows_recalled(left) or self.rows_meant([*subject, *self._scopes(right)], left.key)
        if len(keys) > 1 and _is_joint(subject):
            left, keys = self._summed(left, keys), [left.key]
        rivals = self._rivals(right) if right else []

        def holds(key: Key) -> bool:
            own, others = (left, rivals) if key == left.key else (self.at(left, key), self._moved(rivals, left, key))
            differences = [self.shown(own) - self.shown(other) for other in others] or [self.change(own)]
            return all(sign_of(one) == self.facts.sign(self.word.meaning, left.heading) for one in differences)

        if (miscounted := self.tally(holds)) is not None:
            return miscounted
        if not all(map(holds, keys)) or (right and not self._holds_for_the_others(left, right)):
            return "is wrong: the figures compare the other way."
        following = (
            [left, right, *self.listed_after(right)] if right and self.claim.find("next_after", self.word) else []
        )
        if passed := next(filter(None, starmap(self._passed_over, pairwise(following))), None):
            return f"is wrong: the figure {self.facts.place(passed)} comes between them."
        return self.alone([*subject, *self.clause], keys, holds)

    def _scopes(self, right: Cell | None) -> Sentence:
        """As in "above last year in both quarters"."""
        return [] if right else [m for m in self.clause if m.kind == "each" or self.claim.find("quantified", m)]

    def _holds_for_the_others(self, left: Cell, right: Cell) -> bool:
        """As in "both measures were lower in May than in April"."""
        facts, words = self.facts, [*self.lead_up, *self.clause]
        others = [name for name in self.measures_meant(left.measure, words) if name != left.measure]
        for heading in (facts.columns[name][""] for name in others if left.key != right.key):
            difference = facts.amount(heading, left.key) - facts.amount(heading, right.key)
            if sign_of(difference) != facts.sign(self.word.meaning, heading):
                return False
        return True

    def _passed_over(self, left: Cell, right: Cell) -> Key | None:
        """A row that lies between two of which one is said to follow the other."""
        facts, (low, high) = self.facts, sorted(map(self.shown, (left, right)))
        shared = {name: value for name, value in left.key.items() if right.key.get(name) == value}
        named = {
            row for cell in (*self.cells.values(), *self.recalled) if cell and cell.key for row in facts.rows(cell.key)
        }
        for key in (facts.key_of(row) for row in facts.rows(shared) if row not in named):
            is_a_row = None not in key.values() and is_number(facts.figure(left.heading, key))
            if is_a_row and low < self.shown(self.at(left, key)) < high:
                return key
        return None

    def _rivals(self, right: Cell) -> list[Cell]:
        keys = [right.key] if right in self.cells.values() else self.rows_meant(self.clause, right.key)
        if len(keys) == 1:
            return [right]
        return [self._summed(right, keys)] if _is_joint(self.clause) else [self.at(right, key) for key in keys]

    def _moved(self, rivals: list[Cell], left: Cell, key: Key) -> list[Cell]:
        """A row's own earlier figure, or its figure for another measure, is another for each row."""
        return [self.at(one, key) if one.key == left.key != {} else one for one in rivals if not one.is_earlier]

    def _summed(self, like: Cell, keys: list[Key]) -> Cell:
        if like.measure not in self.facts.registry.measures or not has_share(self.facts.registry, like.measure):
            raise Unfounded("can't be checked, as those rows don't add up.")
        return replace(like, value=sum(self.facts.amount(like.heading, key) for key in keys))

    def _pair(self) -> tuple[Cell, Cell] | None:
        """As in "Verde beat Pure, 5 against 3"."""
        claim, pair = self.claim, [self.cells[other] for other in self.claim.series]
        if len(pair) != 2 or claim is not claim.series[0] or not claim.precedes(self.word):
            return None
        first, second = pair
        is_near = self.clause in claim.nearby[:2] and not any(m.word in ("rest", "others") for m in self.clause)
        return (first, second) if first and second and _is_alike(first, second) and is_near else None

    def _sides(self) -> tuple[Cell, Cell | None]:
        """The other side is None if it is an earlier period."""
        left = self.fitted(self._left())
        right = self._named_side(left)
        recalled = self.rows_recalled(left)
        is_of_several = right and (right.key not in recalled if recalled else not right.key and self._is_of_each())
        if right and right.is_same(left) and right.value == left.value and not is_of_several:
            right = self._unnamed_side(left)
        if right and not (is_number(left.value) and is_number(right.value)):
            raise Unclear("compares a row that has no figure.")
        return left, right

    def _is_of_each(self) -> bool:
        return bool(of_kind(self.lead_up, "each", "all", "tally"))

    def _left(self) -> Cell:
        claim, cell, lead_up = self.claim, self.cells[self.claim], self.lead_up
        before = claim.words[: claim.words.index(self.word)]
        earlier = [one for other in reversed(claim.earlier) if (one := self.cells[other])]
        is_new_subject = bool(of_kind(lead_up, "joint") and of_kind(lead_up, "value", "period"))
        compared = claim.find("more_of", self.word)
        measure = compared.meaning if compared and "HELD" in compared.tags else None
        if cell and claim.figure in before:
            if measure and not is_new_subject:
                return self.about([], [cell, *earlier][-1], measure)
            cell = earlier[0] if earlier and (claim.find("part_before") or claim.find("source")) else cell
            return self.about(lead_up, cell) if of_kind(lead_up, "joint") else cell
        before = [m for m in before if m in lead_up or m.kind == "measure"] if is_new_subject else before
        earlier = earlier or ([*self.recalled[:1]] if claim.find("said_of_that", self.word) else [])
        if earlier and not of_kind(before, "value", "period"):
            # In "5 (50%), ahead of Pure at 3", it is the 5 that is ahead.
            alike = next((other for other in earlier if cell and _is_alike(other, cell)), earlier[0])
            return self.about(before, earlier[-1], measure) if measure or self.named(before) else alike
        totals = [one for one in (*self.recalled, *reversed(earlier)) if not one.key and not one.direction]
        if totals and claim.find("than_that", self.word) and not claim.find("at_that"):
            return self.about(before, None, totals[-1].measure)
        if cell and not any(m.word == "than" for m in self.clause) and "<adjective>" in self.word.tags:
            return self.about([*before, *self.clause], cell)
        return self.about([*before, *of_kind(self.clause, "measure")[: not of_kind(before, "measure")]], None, measure)

    def _named_side(self, left: Cell) -> Cell | None:
        """It is `left` itself if the clause names no other."""
        claim, clause, facts, cell = self.claim, self.clause, self.facts, self.cells[self.claim]
        than = claim.find("than", self.word)
        if "<adjective>" in self.word.tags and than not in clause:
            later = (self.cells[other] for other in claim.later[:1] if any(m.word == "than" for m in other.words))
            return next(later, None) or left
        if claim.find("than_that", self.word):
            return left
        is_own = cell and clause is claim.clause
        if rows := [row for m in of_kind(clause, "baseline", "unfounded") for row in self.rows_in(m) if not is_own]:
            return self.at(left, {**left.key, **dict(rows[:1])})
        if of_kind(clause, "earlier", "baseline") and not is_own:
            return None
        if claim.find("the_rest", self.word):
            rest = float(facts.amount(left.heading, {})) - float(self._summed(left, [left.key]).value)
            return replace(left, key={}, value=rest)
        before = claim.words[: claim.words.index(self.word)]
        if cell and is_own and all(said[0] not in before for said in claim.names.values()):
            return cell
        words = clause[clause.index(than) :] if than in clause and than else clause
        right = self.about(words, left)
        is_total = any(m.meaning != "joint" for m in of_kind(words, "total", "average"))
        return self.at(right, {}) if is_total and not of_kind(words, "value", "window") else right

    def _unnamed_side(self, left: Cell) -> Cell | None:
        """As in "close behind, on 5" and "below it": a figure nearby, the other of two rows, or the period before."""
        claim, facts = self.claim, self.facts
        later = [other for other in claim.later[:1] if other in claim.series or other.opening.meaning == "against"]
        if any(other.find("start") or other.find("change") for other in (claim, *claim.later[:1])) and not later:
            return None
        near = [*(self.cells[other] for other in (*later, claim, *reversed(claim.earlier))), *reversed(self.recalled)]
        recalled = self.rows_recalled(left)
        others = [cell for cell in near if cell and not (cell.direction or cell.is_same(left) or cell.key in recalled)]
        if claim.find("than_that", self.word):
            others.sort(key=lambda cell: (bool(cell.key), cell.measure != left.measure))
        for other in others:
            if _is_alike(other, left) and (other.key != left.key or other.measure == left.measure):
                return other
        if keys := [other.key for other in others if other.key != left.key]:
            return self.at(left, keys[0])
        if alike := [other for other in others if other.heading.unit == left.heading.unit]:
            return alike[0]
        if facts.count == 2 and left.key:
            return self.at(left, next(key for key in map(facts.key_of, range(2)) if key != left.key))
        return None


class Succession(Comparison):
    """As in "Verde was next", where nothing may lie between it and the row before."""

    def problem(self) -> str:
        cell = self.cells[self.claim]
        near = (*(self.cells[other] for other in reversed(self.claim.earlier)), *reversed(self.recalled))
        before = next((one for one in near if one and cell and one.key and one.heading == cell.heading), None)
        passed = self._passed_over(before, cell) if before and cell and cell.key else None
        return f"is wrong: the figure {self.facts.place(passed)} comes before it." if passed else ""


def _is_alike(one: Cell, other: Cell) -> bool:
    is_same_kind = one.heading.is_change == other.heading.is_change
    return is_same_kind and (one.measure, one.heading.unit) == (other.measure, other.heading.unit)


def _is_joint(words: Sentence) -> bool:
    return any(mention.meaning == "joint" for mention in of_kind(words, "total"))
