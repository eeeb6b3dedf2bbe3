"""Checks what a sentence says around its figures: superlatives, rises and falls, and comparisons."""

from collections.abc import Iterator

from workbench.language.checking.claims import Claim
from workbench.language.checking.facts import Cell, Facts
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.remarks.comparison import Comparison, Succession
from workbench.language.checking.remarks.movement import Movement
from workbench.language.checking.remarks.presence import Absence, Presence, Sole
from workbench.language.checking.remarks.ranking import Ranking
from workbench.language.checking.remarks.remark import Cells, Remark

__all__ = ["Cells", "Ranking", "Remark", "remarks"]


def remarks(claim: Claim, cells: Cells, facts: Facts, recalled: tuple[Cell, ...]) -> Iterator[Remark]:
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
                "measure": "HELD" in word.tags and _is_said_to_be_there(word, claim) and Presence,
                "next": Succession,
                "filler": bool(claim.find("only_with", word)) and Sole,
            }.get(word.kind)
            if remark and (of_kind(claim.sentence, "tally") or not claim.find("supposed", word)):
                yield remark(word, clause, claim, cells, facts, recalled)


def _is_said_to_be_there(measure: Mention, claim: Claim) -> bool:
    return bool(claim.find("in_every_row", measure) or claim.find("in_one_row", measure))
