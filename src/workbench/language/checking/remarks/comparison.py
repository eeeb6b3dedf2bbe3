"""One row against another, the total or an earlier period: "ahead of Verde", "below last year"."""

from dataclasses import replace

from workbench.language.checking.facts import Cell, Key, Unclear, is_number
from workbench.language.checking.mentions import Sentence, of_kind
from workbench.language.checking.remarks.remark import Remark, sign_of
from workbench.query.terms import has_share

_UNSAID = "doesn't say what it compares with."


class Comparison(Remark):
    """The comparison opens its clause. What comes before is one side, and the clause names the other."""

    def problem(self) -> str:
        left, right = self._pair() or self._with_another_figure() or self._sides()
        subject = self._subject_words()
        keys = self.rows_meant([*subject, *(m for m in self.clause if not right and m.kind == "each")], left.key)
        rivals = self.rows_meant(self.clause, right.key) if right else []
        if right and len(keys) > 1 and any(m.meaning == "joint" for m in of_kind(subject, "total")):
            return self._summed(left, keys, right)

        def holds(key: Key) -> bool:
            if not right:
                return self._fits(self.change(replace(left, key=key)), left)
            value = left.value if key == left.key else self.facts.amount(left.heading, key)
            others = [self.facts.amount(right.heading, rival) for rival in rivals if rival != key]
            return all(self._fits(float(value) - float(one), left) for one in (others if rivals[1:] else [right.value]))

        if not all(holds(key) for key in keys if len(keys) == 1 or not right or key != right.key):
            return "is wrong: the figures compare the other way."
        return self.alone([*subject, *self.clause], keys, holds)

    def _fits(self, difference: float, left: Cell) -> bool:
        is_level = self.word.meaning == "flat" and abs(difference) < 10**-left.heading.decimals
        return is_level or sign_of(difference) == self.facts.sign(self.word.meaning, left.heading)

    def _summed(self, left: Cell, keys: list[Key], right: Cell) -> str:
        if left.measure not in self.facts.registry.measures or not has_share(self.facts.registry, left.measure):
            return "can't be checked, as those rows don't add up."
        together = sum(float(self.facts.amount(left.heading, key)) for key in keys)
        return "" if self._fits(together - float(right.value), left) else "is wrong: the figures compare the other way."

    def _subject_words(self) -> Sentence:
        """Back to the start of the statement, past any figure that is only an aside."""
        sentence = self.claim.sentence
        before = sentence[: sentence.index(self.word)]
        start = max((at for at, m in enumerate(before) if m.kind in ("joint", "comparison")), default=0)
        return before[start:]

    def _pair(self) -> tuple[Cell, Cell] | None:
        """As in "Verde beat Pure, 5 against 3"."""
        claim, pair = self.claim, [self.cells[other] for other in self.claim.series]
        if len(pair) != 2 or claim is not claim.series[0] or not claim.precedes(self.word):
            return None
        first, second = pair
        is_near = self.clause in claim.nearby[:2] and not any(m.word in ("rest", "others") for m in self.clause)
        is_alike = first and second and first.heading == second.heading and not first.direction
        return (first, second) if first and second and is_alike and is_near else None

    def _with_another_figure(self) -> tuple[Cell, Cell] | None:
        """ "OTIF was lower in the south, at 91%" compares with the figure before, unless "than" comes later."""
        if "<adjective>" not in self.word.tags or any(m.word == "than" for m in self.clause):
            return None
        claim, cell = self.claim, self.cells[self.claim]
        later = [self.cells[c] for c in claim.later[:1] if c in claim.series or any(m.word == "than" for m in c.words)]
        other = later[0] if later else self._previous()
        if cell and other and other.heading == cell.heading:
            return cell, other
        # Of two rows, "the slower" can only be slower than the other.
        own = self.about(claim.words if cell else claim.sentence, cell)
        rest = [key for key in map(self.facts.key_of, range(min(3, self.facts.count))) if key != own.key]
        if len(rest) != 1 or self.facts.count != 2 or of_kind(claim.sentence, "earlier", "baseline"):
            raise Unclear(_UNSAID)
        return own, replace(own, key=rest[0], value=self.facts.amount(own.heading, rest[0]))

    def _previous(self) -> Cell | None:
        """In "5 (50%), ahead of Pure at 3", it is the 5 that is ahead."""
        cell, earlier = self.cells[self.claim], [self.cells[other] for other in reversed(self.claim.earlier)]
        alike = (
            other
            for other in filter(None, earlier)
            if cell and (other.measure, other.heading.unit, other.direction) == (cell.measure, cell.heading.unit, None)
        )
        return next(alike, None) or next(iter(earlier), None)

    def _sides(self) -> tuple[Cell, Cell | None]:
        """The other side is None if it is an earlier period."""
        claim, cell, previous = self.claim, self.cells[self.claim], self._previous()
        before = claim.words[: claim.words.index(self.word)]
        is_before_figure = bool(claim.figure) and claim.figure not in before
        if cell and not is_before_figure:
            left = cell
        elif previous and not of_kind(before, "value", "period") and not (of_kind(before, "measure")):
            left = previous
        else:
            compared = claim.find("more_of", self.word)
            measure = compared.meaning if compared and "HELD" in compared.tags else None
            words = [*before, *of_kind(self.clause, "measure")[: not of_kind(before, "measure")]]
            left = self.about(words, None, measure)
        if of_kind(self.clause, "earlier", "baseline") and not (is_before_figure and claim.figure in self.clause):
            return left, None
        is_named_later = all(said[0] not in before for said in claim.names.values())
        right = cell if cell and self.clause is claim.clause and is_named_later else self.about(self.clause, left)
        if of_kind(self.clause, "total", "average") and not of_kind(self.clause, "value"):
            right = replace(right, key={}, value=self.facts.figure(right.heading, {}))
        is_of_several = of_kind(self._subject_words(), "each", "all")
        if (right.is_same(left) and not is_of_several) or not (is_number(left.value) and is_number(right.value)):
            raise Unclear(_UNSAID)
        return left, right
