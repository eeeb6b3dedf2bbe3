"""A list under "Top 3:" or "Highest first:" must be in that order."""

from workbench.language.checking.context import Context
from workbench.language.checking.facts import Facts, is_number


def out_of_order(place: int, heading: Context, item: Context, facts: Facts) -> str:
    """What is wrong with the item at this place under the heading, if anything."""
    ranked = {mention.meaning for mention in heading.measures}
    cell = next((cell for cell in item.cells if cell.measure in ranked or not ranked), None)
    if not (heading.order and cell and cell.key and len(facts.query.by) == 1) or cell.heading.is_change:
        return ""
    sign, column = facts.sign(heading.order.meaning, cell.heading), facts.result.columns[cell.heading.name]
    # The rows with no brand aren't a brand.
    names = facts.result.columns[facts.query.by[0]]
    rivals = (value for value, name in zip(column, names, strict=True) if name is not None)
    if not facts.shows_extreme(cell.heading, sign):
        return "can't be checked, as the result has only some of the rows."
    if sum(is_number(value) and value * sign > cell.value * sign for value in rivals) < place:
        return ""
    return facts.misranked(cell.heading, cell.key, cell.value)
