"""In "rose 5% from 300", the change must be the one that starts from that figure."""

from collections.abc import Iterator

from workbench.language.checking.claims import Claim
from workbench.language.checking.facts import Cell, Facts
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.remarks import Cells


def check_starts(cells: Cells, facts: Facts) -> Iterator[tuple[Mention, str]]:
    for claim, start in cells.items():
        if not (claim.figure and start and claim.find("start")) or start.direction or claim.is_ranging:
            continue
        changes = [cell for other in _statement(claim) if (cell := cells[other]) and cell.heading.is_change]
        for change in (cell for cell in changes if cell.measure == start.measure and not _starts(start, cell, facts)):
            yield claim.figure, f"isn't where {change.heading.label} {facts.place(change.key)} is measured from."


def _statement(claim: Claim) -> list[Claim]:
    """The figures around it, as far as a word such as "and" or "while", or a name of another row."""

    def is_apart(other: Claim) -> bool:
        opening = [m for m in other.words if other.precedes(m)]
        return (
            bool(of_kind(opening, "joint", "value"))
            or other.find("background") is not None
            or any("-ed" in m.tags for m in of_kind(opening, "direction"))
        )

    claims = [*claim.earlier, claim, *claim.later]
    cuts = [at for at, other in enumerate(claims) if is_apart(other)]
    at = len(claim.earlier)
    return claims[max((c for c in cuts if c <= at), default=0) : min((c for c in cuts if c > at), default=None)]


def _starts(start: Cell, change: Cell, facts: Facts) -> bool:
    is_yearly = change.heading.suffix.startswith("year")
    if start.is_earlier:
        is_same_step = is_yearly == (start.heading.suffix == "year_ago") or facts.step(change.key) == "year"
        return start.key == change.key and (is_same_step or not start.heading.suffix)
    # A period that is cut short is compared with as much of the one before, which is no row.
    before = facts.key_before(change.key, "year_ago" if is_yearly else "previous")
    return start.key == before and (facts.has_snapshot or not facts.is_short(change.key))
