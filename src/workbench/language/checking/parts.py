"""A figure that is given as a part must be a part of what it is said to be."""

from workbench.language.checking.claims import Claim
from workbench.language.checking.facts import Cell, Facts, Unfounded


def check_part(claim: Claim, cell: Cell, facts: Facts) -> None:
    for check in (_of_another_base, _of_some_rows, _on_top_of_its_total, _of_another_table, _within_a_row):
        if problem := check(claim, cell, facts):
            raise Unfounded(problem)


def _base(cell: Cell, facts: Facts) -> list[str]:
    """The measures that a share or a rate is a part of."""
    return [cell.measure] if cell.heading.suffix == "share" else facts.inputs(cell.measure)[1:]


def _of_another_base(claim: Claim, cell: Cell, facts: Facts) -> str:
    """As in "of the 300 visits, 5% were refunded" and "5% of our 20 refunds", for a rate of refunds to orders."""
    base, wrong = _base(cell, facts), []
    if claim.earlier and claim.is_written("FIGURE:percent") and not cell.direction:
        setting = claim.earlier[0]
        wrong += [m.meaning for m in setting.measures if m.meaning not in base and setting.find("out_of_these")]
    whole = claim.find("part_of") if cell.heading.unit == "%" and not cell.heading.suffix else None
    if whole and whole not in claim.words and facts.inputs(cell.measure)[:-1] == [whole.meaning]:
        wrong.append(whole.meaning)
    if not (base and wrong):
        return ""
    return f"is given as a part of {facts.label(wrong[0])}, but is one of {facts.label(base[-1])}."


def _of_some_rows(claim: Claim, cell: Cell, facts: Facts) -> str:
    """As in "the score on the 30 refunds", for the score of all orders."""
    scopes = (other.find("counts") for other in (*claim.earlier[-1:], *claim.later[:1]) if other.find("scope"))
    for noun in filter(None, scopes if cell.heading.decimals else ()):
        if "THING" not in noun.tags and noun.meaning not in (cell.measure, *_base(cell, facts)):
            return f"is given for just the {noun.text}, and the result has no such figure."
    return ""


def _on_top_of_its_total(claim: Claim, cell: Cell, _: Facts) -> str:
    if not (claim.earlier and cell.key and claim.find("on_top")):
        return ""
    before = claim.earlier[-1]
    is_total = before.names.keys().isdisjoint(cell.key) and cell.measure in (m.meaning for m in before.measures)
    return "is given as further to the total, but is a part of it." if is_total else ""


def _of_another_table(claim: Claim, cell: Cell, facts: Facts) -> str:
    """As in "spend was 9, of which 2 was penalties"."""
    is_part = claim.earlier and (claim.find("of_which") or claim.earlier[-1].find("out_of_these"))
    measures = [cell.measure, *(m.meaning for m in claim.earlier[-1].measures)] if is_part else []
    tables = {entry.table for entry in map(facts.registry.measures.get, measures) if entry and entry.table}
    return f"is given as a part of another measure, which {cell.heading.label} isn't." if len(tables) > 1 else ""


def _within_a_row(claim: Claim, cell: Cell, facts: Facts) -> str:
    """With rows by region and channel, "18% of orders in the North" makes the North the base of a share."""
    if cell.heading.suffix != "share" or not claim.find("of_a_whole"):
        return ""
    rows = [said[0] for name, said in claim.names.items() if len(set(facts.result.columns.get(name, ()))) > 1]
    later = [name for name in rows if name in claim.clause and not claim.precedes(name)]
    return f"is given as a share within {later[0].text}, but is one of the total." if 0 < len(later) < len(rows) else ""
