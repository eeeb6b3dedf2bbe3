"""Which rows have any of a measure, or a given figure: "every week had refunds", "the only hotel with 1 guest"."""

from workbench.language.checking.facts import is_number
from workbench.language.checking.mentions import of_kind
from workbench.language.checking.remarks.remark import Remark
from workbench.language.checking.timeline import Key


class Absence(Remark):
    def problem(self) -> str:
        if any("HELD" not in m.tags for m in of_kind(self.clause, "measure")):
            return ""
        subject = self.subject()
        values = (self.facts.figure(subject.heading, key) for key in self.rows_meant(self.clause, subject.key))
        # With `fill`, nothing on record shows as 0.
        is_held = any(is_number(value) and (value or self.word.meaning != "unrecorded") for value in values)
        return "is wrong: the result has that figure." if is_held else ""


class Presence(Remark):
    """The word is the measure that every row, or only one, is said to have."""

    def problem(self) -> str:
        facts, heading = self.facts, self.facts.columns[self.word.meaning].get("")
        if not heading or len(facts.query.by) != 1:
            return ""

        def has_any(key: Key) -> bool:
            return bool(facts.figure(heading, key))

        if self.claim.find("in_every_row", self.word):
            lacking = [key for key in map(facts.key_of, range(facts.count)) if not has_any(key)]
            return f"isn't true of every row: there is none {facts.place(lacking[0])}." if lacking else ""
        return self.alone(self.claim.sentence, [self.about(self.claim.sentence, None, self.word.meaning).key], has_any)


class Sole(Remark):
    """The word is "only", and the figure is what no other row may have."""

    def problem(self) -> str:
        cell = self.cells[self.claim]
        if not (cell and cell.key):
            return ""
        keys = [self.facts.key_of(row) for row in self.facts.rows(cell.key)]
        return self.alone([self.word], keys, lambda key: self.shown(self.at(cell, key)) == self.shown(cell))
