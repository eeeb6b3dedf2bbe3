"""Superlatives and places: "the highest", "came second", "most of"."""

from collections.abc import Iterator
from contextlib import suppress

from workbench.language.checking.context import names_in
from workbench.language.checking.facts import Cell, Unclear, Unfounded, is_number
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.checking.names import words_of
from workbench.language.checking.remarks.remark import Remark
from workbench.language.checking.timeline import Key
from workbench.language.checking.words import stem
from workbench.present.figures import Heading


class Ranking(Remark):
    def problem(self) -> str:
        facts = self.facts
        if not facts.query.by or (facts.count == 1 and facts.is_whole and self.word.meaning != "most"):
            return "can't be checked, as the result has no rows to compare."
        self._check_what_is_ranked()
        subject = self.fitted(self.subject())
        if self.word.meaning == "most" and not subject.key:
            subject = self.about(self.clause, subject)
        if problem := self._of(subject):
            for other in self._other_subjects(subject):
                with suppress(Unfounded):
                    problem = problem and self._of(other) and problem
        if not problem and (leader := self._row_named("second_to")):
            ahead = self.at(subject, {**subject.key, leader.meaning[0]: leader.meaning[1]})
            sign = self._signs(subject.heading, subject.value)[0]
            problem = "" if ahead.value * sign > subject.value * sign else f"is wrong: {leader.text} isn't ahead."
        if self.claim.find("ranks_both", self.word):
            second = next((self.cells[c] for c in self.claim.later if c.opening.word == "and"), None)
            is_ranked = second and second.key == subject.key and not self._has_its_own_rank(second)
            problem = problem or (self._of(second) if second and is_ranked else "")
        for measure in set(self.measures_meant(subject.measure)) - {subject.measure}:
            problem = problem or self._of(Cell(measure, facts.columns[measure][""], subject.key, None))
        return problem

    def _row_named(self, construction: str) -> Mention | None:
        """A filter's value names no row."""
        value = self.claim.find(construction, self.word)
        return value if value and value.meaning[0] in self.facts.query.by else None

    def _has_its_own_rank(self, cell: Cell) -> bool:
        return any(of_kind(claim.words, "rank", "place") for claim, one in self.cells.items() if one is cell)

    def _check_what_is_ranked(self) -> None:
        """Not "the biggest category" where the rows are months, nor "the most punctual" where no measure says so."""
        claim, facts = self.claim, self.facts
        noun = claim.find("ranked_among", self.word)
        if noun and noun.meaning in facts.query.where and noun.meaning not in facts.query.by:
            raise Unfounded(f"can't be checked, as the result has no other {facts.label(noun.meaning)}.")
        known = (*facts.columns, *facts.query.by)
        quality = claim.find("ranked_by", self.word)
        if quality and not any(stem(quality.word) in words_of(facts.registry, name) for name in known):
            raise Unfounded(f"is said of “{quality.text}”, which the result says nothing of.")

    def _other_subjects(self, subject: Cell) -> Iterator[Cell]:
        """ "Best" may be about any figure that follows it, and "grew fastest" about either kind of change."""
        facts, key = self.facts, subject.key
        headings = [(subject.measure, h) for h in facts.columns[subject.measure].values() if h.suffix.endswith("_pct")]
        headings = headings if subject.heading.is_change and self.word.meaning in ("fast", "slow") else []
        is_apart = self.claim.figure not in self.clause or any(self.claim.find("ranked_thing", m) for m in self.clause)
        is_apart &= not (self.claim.find("ranked_measure", self.word) or self.claim.find("ranked_at", self.word))
        is_apart &= not any(self.claim.find("every_measure", m) for m in self.clause)
        if is_apart and not self.named(self.clause) and not of_kind(self.clause, "direction"):
            measures = [cell.measure for cell in self.cells.values() if cell and cell.key == key]
            headings += [(name, facts.columns[name][""]) for name in measures if "" in facts.columns[name]]
        headings = [(measure, heading) for measure, heading in headings if self.suits(heading)]
        return (Cell(measure, heading, key, facts.figure(heading, key)) for measure, heading in headings)

    def _of(self, subject: Cell) -> str:
        facts, heading = self.facts, subject.heading
        if not subject.key:
            raise Unclear("names no row to rank.")
        names = of_kind(self.clause, "value", "period")
        listed = self.listed(names) and names_in(self.claim.sentence, facts) | self.claim.names
        keys = self.rows_meant(names, {n: v for n, v in subject.key.items() if not listed or n in listed})
        # As in "the biggest brands are Verde (5) and Pure (3)".
        keys += [cell.key for cell in self.listed_after(subject) if self.claim.find("ranks_several", self.word)]
        among = len(keys)
        keys = [key for one in keys for key in self.rows_meant(self._scopes(), one)]
        if self.word.meaning == "most":
            is_most = sum(facts.amount(heading, key) for key in keys) * 2 > facts.amount(heading, {})
            return "" if is_most else "is wrong: that is no more than half of the total."
        for key in keys:
            value = facts.amount(heading, key)
            if not any(self._is_placed(heading, key, sign, among) for sign in self._signs(heading, value)):
                return facts.misranked(heading, key, value)
        return ""

    def _scopes(self) -> Sentence:
        """As in "the lowest in every region"."""
        return [m for m in self.clause if len(self.facts.query.by) > 1 and self.claim.find("within_each", m)]

    def _is_placed(self, heading: Heading, key: Key, sign: int, among: int) -> bool:
        """`among` rows are named together, and fill that many places."""
        facts, column = self.facts, self.facts.result.columns[heading.name]
        if not (facts.shows_extreme(heading, sign) or of_kind(self.claim.sentence, "some")):
            raise Unfounded("can't be checked, as the result has only some of the rows.")
        value, leader = facts.amount(heading, key), self._row_named("ranked_after")
        place = int(next((m.meaning for m in of_kind(self.clause, "place")), 1))
        passed_over = facts.rows(dict([leader.meaning])) if leader and place == 1 else []
        is_sole = place == among == 1 and self.claim.find("outright", self.word)
        for peers in self._peers(key):
            others = [column[row] * sign for row in {*peers} - {*passed_over} if is_number(column[row])]
            is_tied = is_sole and others.count(value * sign) > 1
            if not is_tied and 0 <= sum(other > value * sign for other in others) - place + 1 < among:
                return True
        return False

    def _signs(self, heading: Heading, value: float) -> list[int]:
        """The biggest drop is the lowest change. An unknown superlative must at least be at one end."""
        if self.word.meaning == "either":
            return [1, -1]
        sign = self.facts.sign(self.word.meaning, heading) if self.word.kind == "rank" else 1
        if not (heading.is_change and self.word.meaning in ("up", "down", "fast", "slow")):
            return [sign]
        sign = 1 if self.word.meaning in ("up", "fast") else -1
        if directions := [s for m in of_kind(self.clause, "direction") if (s := self.facts.sign(m.meaning, heading))]:
            return [sign * directions[0]]
        return [-sign if value < 0 and "<signed rank>" not in self.word.tags else sign]

    def _peers(self, key: Key) -> Iterator[list[int]]:
        """Each set of rows that a superlative may range over."""
        facts = self.facts
        if scopes := self._scopes():
            yield facts.rows({m.meaning: key[m.meaning] for m in scopes if m.meaning in key})
            return
        across = {m.meaning for m in of_kind(self.clause, "dimension", "all", "each")} & set(key)
        own = {name: said for name, said in names_in(self.clause, facts).items() if name in key}
        yield facts.rows({})
        if any(self.claim.find("whole_periods", m) for m in self.claim.sentence):
            yield [row for row in facts.rows({}) if not facts.is_short(facts.key_of(row))]
        if not across and any(self.claim.find("pairing", m) for m in self.clause):
            return
        # "Verde peaked in March" ranks Verde's months, and "in March, Verde was highest" ranks March's brands.
        if not across and facts.grain in key and any("<over time>" in m.tags for m in self.clause):
            across = {facts.grain}
        elif not across and own:
            first = min(own, key=lambda name: own[name][0].at)
            across = set(key) - {first} if len(own) > 1 and self.claim.find("owned", self.word) else {first}
        # A name narrows the field only as in "in Bath" and "Bath's", or from a heading, or where time is ranked.
        named = {
            name
            for name, said in (self.claim.names | names_in(self.claim.sentence, facts)).items()
            if said[0] not in self.claim.sentence or facts.grain in across or self.claim.find("field", said[0])
        } - across
        rows = facts.rows({name: value for name, value in key.items() if name in named})
        if len(rows) > 1:
            yield rows
            # The rows with no brand aren't a brand.
            yield [row for row in rows if None not in facts.key_of(row).values() or None in key.values()]
