"""Checks what a sentence says around its figures: superlatives, rises and falls, comparisons and thresholds."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.language.checking.claims import Claim, is_bound, measures_in, names_in
from workbench.language.checking.facts import Facts, Key, Unclear, Unfounded, is_number
from workbench.language.checking.figures import Cell, baseline, change_columns, find_key
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.restating import Sentence
from workbench.language.numbers import fits
from workbench.present.figures import format_figure

_OPERATORS = {"up": ">", "down": "<", "at_least": ">=", "at_most": "<=", "flat": "="}


def remarks(claim: Claim) -> Iterator[tuple[Mention, Sentence]]:
    for clause in claim.clauses:
        for mention in clause:
            if mention.kind == "comparison" and is_bound(claim.words, claim.words.index(mention)):
                continue
            if mention.kind == "missing" and of_kind(clause, "earlier", "direction", "window", "share"):
                continue
            if mention.kind in ("rank", "direction", "comparison", "missing") or (
                mention.kind == "place" and not of_kind(clause, "rank")
            ):
                yield mention, clause


def check_remark(
    mention: Mention, clause: Sentence, claim: Claim, cells: dict[Claim, Cell | None], facts: Facts
) -> None:
    cell = cells[claim]
    if mention.kind == "direction" and (
        mention.meaning == "any" or any(c and c.direction is mention for c in cells.values())
    ):
        return
    if mention.kind == "comparison":
        problem = _comparison(mention, clause, claim, cells, facts)
    else:
        subject = cell if cell and clause is claim.clause else _subject(clause, claim, cell, facts)
        if mention.kind == "missing":
            problem = (
                "is wrong: the result has that figure." if is_number(facts.figure(subject.heading, subject.key)) else ""
            )
        elif mention.kind == "direction":
            problem = _movement(mention, clause, subject, cells, facts)
        else:
            problem = _rank(mention, clause, subject, facts)
    is_denied = not claim.figure and bool(of_kind(clause, "negation"))
    if bool(problem) != is_denied:
        raise Unfounded(problem or "is denied, and the result bears it out.")


def threshold(claim: Claim) -> Mention | None:
    """The comparison that makes a figure a limit, as in "below 90%" and "90% or more"."""
    before, after = claim.beside(-1, ("than", "the")), claim.beside(1)
    if after.kind == "comparison" and after.word.startswith("or "):
        return after
    return before if before.kind == "comparison" and is_bound(claim.words, claim.words.index(before)) else None


def check_threshold(claim: Claim, comparison: Mention, sentence: Sentence, facts: Facts) -> None:
    """A limit passes only as the query's own, said of the rows that it kept."""
    assert claim.figure
    number, measures = claim.figure.meaning, {m.meaning for m in claim.measures}
    for name, bounds in facts.query.having.items():
        heading, bound = facts.heading(name), bounds.get(_OPERATORS.get(comparison.meaning, ""))
        is_measure = (heading.measure or heading.name) in measures or (not measures and len(facts.columns) == 1)
        is_kind = bool(heading.suffix) == bool(
            of_kind(claim.words, "share", "window", "earlier")
            or (heading.is_change and of_kind(claim.words, "direction"))
        )
        if bound is None or number.value is None or float(number.value) != bound or not (is_measure and is_kind):
            continue
        is_of_rows = any(m.kind in ("dimension", "each") and m.meaning in facts.query.by for m in sentence) or any(
            m.word in ("rows", "those", "threshold") for m in sentence
        )
        rows = [(name, m) for name, said in claim.names.items() if name in facts.query.by for m in said]
        is_none = bool(of_kind(sentence, "negation"))
        if (
            (rows or is_of_rows)
            and is_none == (facts.count == 0)
            and not of_kind(sentence, "all", "each")
            and (not number.unit or fits(number.unit, heading.unit))
        ):
            key, _ = find_key(
                {name: said for name, said in claim.names.items() if len(said) == 1 or name not in facts.query.by},
                claim.words,
                facts,
            )
            if not key or facts.rows(key):
                return
    raise Unfounded(
        f"follows “{comparison.text}”, so it is a bound and not a figure, and the query has no such threshold."
    )


def _subject(clause: Sentence, claim: Claim, cell: Cell | None, facts: Facts) -> Cell:
    """What a clause with no figure is about: its own measure and names, or else those of the figure beside it."""
    named = [m.meaning for m in measures_in(clause) or claim.measures]
    if cell and (not measures_in(clause) or any(m.meaning == cell.measure for m in of_kind(clause, "measure"))):
        named = [cell.measure]
    if not named or len(named) > 1:
        named = [name for name in named or facts.columns if not cell or name == cell.measure]
    if len(named) != 1 or named[0] not in facts.columns:
        raise Unclear("can't be tied to one of the result's measures.")
    measure, columns = named[0], facts.columns[named[0]]
    own = names_in(clause, facts)
    key = {**(cell.key if cell else {}), **find_key(own if cell else claim.names | own, claim.words, facts)[0]}
    if of_kind(clause, "rank", "place") and of_kind(clause, "direction"):
        changes = change_columns(measure, baseline(of_kind(claim.words, "earlier"), key, facts), key, facts)
        heading = cell.heading if cell and cell.heading in changes else next(iter(changes), None)
    elif cell and cell.measure == measure and (not measures_in(clause) or not cell.heading.is_change):
        heading = cell.heading
    else:
        heading = (
            columns.get("")
            or columns.get("share")
            or (next(iter(columns.values())) if not of_kind(clause, "rank") or of_kind(clause, "window") else None)
        )
    if not heading:
        raise Unclear("is about figures that the result doesn't have.")
    return Cell(measure, heading, key)


def _rank(mention: Mention, clause: Sentence, subject: Cell, facts: Facts) -> str:
    heading, key = subject.heading, subject.key
    if not key:
        if facts.query.by:
            raise Unclear("names no row to rank.")
        return "can't be checked, as the result has no rows to compare."
    value = facts.amount(heading, key)
    if mention.meaning == "most":
        return "" if value * 2 > facts.amount(heading, {}) else "is wrong: that is no more than half of the total."
    sign = facts.sign(mention.meaning, heading) if mention.kind == "rank" else 1
    directions = [facts.sign(m.meaning, heading) for m in of_kind(clause, "direction")]
    if heading.is_change and mention.meaning in ("up", "down") and any(directions):
        sign *= max(directions, key=abs)
    elif (
        heading.is_change
        and mention.meaning in ("up", "down")
        and value < 0
        and mention.word not in ("highest", "lowest")
    ):
        sign = -sign
    place = int(next((m.meaning for m in of_kind(clause, "place")), 1))
    order = next(iter(facts.query.order_by), "")
    is_sorted = order.removeprefix("-") in {
        h.name
        for h in facts.columns[subject.measure].values()
        if h is heading or {h.suffix, heading.suffix} <= {"", "share"}
    } and order.startswith("-") == (sign > 0)
    keeps_side = all(
        name == heading.name and all(("<" in c) == (sign < 0) and c != "=" for c in bounds)
        for name, bounds in facts.query.having.items()
    )
    if not facts.is_whole and not (keeps_side and (is_sorted or facts.query.limit is None)):
        raise Unfounded("can't be checked, as the result has only some of the rows.")
    column = facts.result.columns[heading.name]
    for shared in _peers(clause, key, facts):
        others = [column[row] for row in facts.rows(shared) if is_number(column[row])]
        if (len(others) > 1 or not shared) and sum(other * sign > value * sign for other in others) == place - 1:
            return ""
    return f"is wrong: {heading.label} {facts.place(key)} ({format_figure(value, heading)}) doesn't rank there."


def _peers(clause: Sentence, key: Key, facts: Facts) -> Iterator[Key]:
    """For each set of rows that a superlative may range over, the values that they share."""
    across = {m.meaning for m in of_kind(clause, "dimension", "all", "each")} & set(key)
    if across:
        yield {name: value for name, value in key.items() if name not in across}
        return
    yield {}
    # "Verde peaked in March" ranks Verde's months, and "in March, Verde was highest" ranks March's brands.
    own = names_in(clause, facts)
    is_peak = any(m.word.startswith(("peak", "bottom", "its")) for m in clause)
    if is_peak and facts.grain in key:
        yield {name: value for name, value in key.items() if name != facts.grain}
    elif len(key) > 1 and own:
        ranked = {name for name in own if name in key}
        first = min(ranked, key=lambda name: own[name][0].at, default=None)
        is_possessive = first and any(m.word == "s" for m in clause) and len(ranked) > 1
        yield {name: value for name, value in key.items() if (name == first) == bool(is_possessive)}


def _movement(mention: Mention, clause: Sentence, subject: Cell, cells: dict[Claim, Cell | None], facts: Facts) -> str:
    same = [
        (claim, cell)
        for claim, cell in cells.items()
        if cell and cell.measure == subject.measure and not cell.heading.is_change
    ]
    start = next(
        ((claim, cell) for claim, cell in same if claim.beside(-1).word == "from" and claim.words[-1].at >= mention.at),
        None,
    )
    ends = [pair for pair in same if start and pair[0] is not start[0]]
    if start and ends:
        order = list(cells)
        end = min(
            ends,
            key=lambda pair: (
                pair[0].beside(-1).word != "to" or abs(order.index(pair[0]) - order.index(start[0])) > 1,
                abs(
                    order.index(pair[0])
                    - order.index(start[0])
                    - (0.1 if clause is start[0].clause and start[0] is order[0] else -0.1)
                ),
            ),
        )
        then, now = start[1].key.get(facts.grain or ""), end[1].key.get(facts.grain or "")
        others = [{n: v for n, v in cell.key.items() if n != facts.grain} for cell in (start[1], end[1])]
        if others[0] != others[1] or not (start[1].is_earlier or (then and now and then < now)):
            raise Unfounded("is wrong: the first figure isn't an earlier one of the same kind.")
        change = end[1].value - start[1].value
    else:
        change = _change(replace(subject, key=subject.key), of_kind(clause, "earlier", "baseline"), facts)
    sign = facts.sign(mention.meaning, subject.heading)
    is_right = change * sign > 0 if sign else change == 0
    return (
        ""
        if is_right
        else f"has the wrong direction: {facts.label(subject.measure)} {'rose' if change > 0 else 'fell' if change else 'was unchanged'}."
    )


def _change(subject: Cell, cues: list[Mention], facts: Facts) -> float:
    since = baseline(cues, subject.key, facts)
    if changes := change_columns(subject.measure, since, subject.key, facts):
        return float(facts.amount(changes[0], subject.key))
    columns = facts.columns[subject.measure]
    since = since or ("year_ago" if "year_ago" in columns and "previous" not in columns else "previous")
    if not facts.grain and since not in columns:
        raise Unfounded("can't be checked, as the result has no earlier figure.")
    if "" not in columns:
        raise Unclear("is about figures that the result doesn't have.")
    return float(facts.amount(columns[""], subject.key)) - float(facts.earlier(subject.measure, subject.key, since)[1])


def _comparison(mention: Mention, clause: Sentence, claim: Claim, cells: dict[Claim, Cell | None], facts: Facts) -> str:
    """The comparison opens its clause. What comes before is one side, and the clause names the other."""
    order, at = list(cells), claim.clauses.index(clause)
    cell, earlier = cells[claim], claim.clauses[:at]
    is_before_figure = bool(claim.figure) and claim.figure.at > mention.at  # type: ignore[union-attr]
    named = [m for part in earlier for m in part]
    has_object = any(m.word == "than" for m in clause) or (
        mention.word
        not in (
            "higher",
            "lower",
            "more",
            "less",
            "fewer",
            "better",
            "worse",
            "stronger",
            "weaker",
            "larger",
            "smaller",
            "bigger",
            "greater",
            "ahead",
        )
        and bool(of_kind(clause, "value", "period", "figure", "baseline", "earlier", "total", "measure"))
    )
    previous = cells[order[order.index(claim) - 1]] if order.index(claim) else None
    if not has_object:
        # "OTIF was lower in the south, at 91%" compares with the figure before.
        left, right = (cell, previous) if cell and previous else (None, None)
        if not (left and right):
            raise Unclear("doesn't say what it compares with.")
        difference = float(left.value) - float(right.value)
    else:
        is_fresh = bool(of_kind(named, "value", "period", "measure")) or not previous
        left = cell if cell and not is_before_figure else None if is_fresh else previous
        if left is None:
            before = Claim(
                None,
                named or clause[:1],
                measures=claim.measures,
                names={n: s for n, s in claim.names.items() if s[0] not in clause} | names_in(named, facts),
            )
            left = _subject([m for m in [*named, *clause] if m.kind == "measure"][:1], before, None, facts)
        if cues := of_kind(clause, "earlier", "baseline") if not (cell and is_before_figure) else []:
            difference = _change(left, cues, facts)
        else:
            is_object = (
                cell
                and clause is claim.clause
                and all(said[0].at > mention.at for said in claim.names.values() if said[0] in claim.words)
            )
            right = cell if cell and is_object else _subject(clause, claim, left, facts)
            right = (
                replace(right, key={})
                if of_kind(clause, "total", "average") and not of_kind(clause, "value")
                else right
            )
            if (right.key, right.heading) == (left.key, left.heading) and not right.is_earlier:
                raise Unclear("doesn't say what it compares with.")
            sides = [
                facts.amount(side.heading, side.key) if side.value is None else side.value for side in (left, right)
            ]
            difference = float(sides[0]) - float(sides[1])
    sign = facts.sign(mention.meaning, left.heading)
    return (
        "" if (difference * sign > 0 if sign else difference == 0) else "is wrong: the figures compare the other way."
    )
