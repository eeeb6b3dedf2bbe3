"""Finds the one cell of a result that a claim is about, and compares the figure with it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from workbench.language.checking.claims import Claim, Names, is_attached, is_bound
from workbench.language.checking.facts import Facts, Key, Unclear, Unfounded, is_number
from workbench.language.checking.lexicon import stem, words_of
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.numbers import Number, fits
from workbench.present.figures import Heading, format_figure, join_words
from workbench.registry.formulas import round_half_up


@dataclass(frozen=True)
class Cell:
    """What a claim turned out to be about."""

    measure: str
    heading: Heading
    key: Key
    value: Any = None
    # The direction given to a change, which the next figure may share: "down EUR 5 (3%)".
    direction: Mention | None = None
    is_earlier: bool = False


def find_cell(claim: Claim, previous: Cell | None, facts: Facts) -> Cell:
    assert claim.figure
    number: Number = claim.figure.meaning
    if number.value is None:
        raise Unfounded("can't be read as one exact number.")
    measure = _measure(claim, number, facts)
    direction = _direction(claim, number, previous)
    is_borrowed = direction and direction not in claim.words and claim.beside(-1).word != "by"
    has_changes = any(heading.is_change for heading in facts.columns[measure].values())
    # A sign alone, or the verb of another measure's figure, makes no change of what has none.
    if direction and is_borrowed and not has_changes and direction not in claim.inherited:
        is_another = previous and previous.measure != measure and previous.direction is direction
        direction = None if is_another or direction.meaning == "signed" else direction
    key, compared = find_key(claim.names, claim.words, facts)
    problems = []
    for row in (key, {}) if claim.may_be_total and key else (key,):
        try:
            for cell in _cells(claim, measure, direction, row, compared, previous, facts):
                if problem := _mismatch(number, cell, facts):
                    problems.append(Unfounded(problem))
                else:
                    return cell
        except Unfounded as problem:
            problems.append(problem)
    raise (
        problems[0]
        if problems
        else Unfounded(f"isn't a kind of figure that the result has for {facts.label(measure)}.")
    )


def _measure(claim: Claim, number: Number, facts: Facts) -> str:
    named = [mention.meaning for mention in claim.measures]
    fitting = [
        m
        for m, columns in facts.columns.items()
        if number.unit and any(fits(number.unit, h.unit) for h in columns.values())
    ]
    is_own = any(mention in claim.words for mention in claim.measures)
    if len(named) > 1:
        # "Penalties were 12.7% of spend" names a ratio by its parts.
        ratios = [m for m in fitting if m in facts.registry.measures and list(facts.registry.inputs(m)) == named]
        named = ratios or [m for m in named if m in fitting and not (is_own and m != named[0])] or named
    is_weak = all(mention.is_weak for mention in claim.measures)
    if (
        len(fitting) == 1
        and not set(named) & set(fitting)
        and (not named or (not is_own and (is_weak or named[0] in facts.columns)))
    ):
        named = fitting
    if not named:
        # "EUR 5 on media" can only be media spend.
        said = {stem(m.word) for m in of_kind(claim.clause, "stranger", "filler") if len(m.word) > 3}
        echoes = {m: len(said & words_of(facts.registry, m)) for m in fitting or facts.columns}
        named = [m for m, count in echoes.items() if count == max(echoes.values())]
    if len(named) > 1:
        raise Unclear(f"could be {join_words(map(facts.label, named), 'or')}. Name one measure beside it.")
    if named[0] not in facts.columns:
        raise Unfounded(f"is given as {facts.label(named[0])}, which the result doesn't have.")
    return str(named[0])


def find_key(names: Names, words: list[Mention], facts: Facts) -> tuple[Key, str | None]:
    """The row that these names choose, and "previous" or "year_ago" if their dates are those of an earlier figure."""
    key: dict[str, Any] = {}
    dates = names.get("", [])
    for name, said in names.items():
        if name in facts.query.grains:
            key |= _period(said, dates, facts)
        elif name:
            key |= _value(name, said, facts)
    compared = None
    for mention in dates:
        openings = [words[at - 1].word for at, other in enumerate(words) if other is mention and at] or [
            "",
            "since",
            "to",
        ]
        if any(facts.is_selection(mention.meaning, opening) for opening in openings):
            continue
        is_around = facts.grain in key and any(a <= key[facts.grain] <= b for a, b in facts.spans(mention.meaning))
        if not (is_around or (compared := facts.comparison(mention.meaning, key))):
            raise Unclear(f"is given for {mention.text}, which isn't the period of the result or of one of its rows.")
    return key, compared


def _period(said: list[Mention], dates: list[Mention], facts: Facts) -> Key:
    rows = [row for mention in said for row in facts.rows_in(mention.meaning)]
    if len(rows) > len(said) and dates:
        rows = [row for row in rows if any(a <= row[1] <= b for m in dates for a, b in facts.spans(m.meaning))]
    if len(set(rows)) == 1:
        return dict(rows)
    if len(rows) == len(said) and facts.is_whole and set(rows) == set(facts.periods.values()):
        return {}
    raise Unclear(f"is given for {join_words(m.text for m in said)}, which isn't one row's period.")


def _value(dimension: str, said: list[Mention], facts: Facts) -> Key:
    values = {mention.meaning[1] for mention in said}
    if dimension in facts.query.by and len(values) == 1:
        return {dimension: values.pop()}
    is_filter = any(f.dimension == dimension and not f.exclude and set(f.values) == values for f in facts.filters)
    if is_filter or (dimension in facts.query.by and facts.is_whole and values == set(facts.result.columns[dimension])):
        return {}
    raise Unclear(f"is given for {join_words(m.text for m in said)}, but the result has no figure for just that.")


def _direction(claim: Claim, number: Number, previous: Cell | None) -> Mention | None:
    """The word that makes a figure the size of a change, as "fell" does in "fell by 5" but not in "fell to 5"."""
    before, after = claim.beside(-1), claim.beside(1)
    if before.word in ("to", "from", "between") or (
        before.meaning == "against" and not (previous and previous.direction)
    ):
        return None
    if after.kind == "comparison":
        return after
    for clause in claim.nearby:
        directions = [m for m in of_kind(clause, "direction") if m.meaning != "flat"]
        is_subject = of_kind(clause, "rank") or any(m.meaning == "any" for m in directions)
        if directions and (
            before.word == "by"
            or (clause is claim.clause and before.word != "at")
            or (is_subject and clause[0].at <= claim.clause[0].at)
        ):
            return min(directions, key=lambda m: m.meaning == "any")
    is_echo = all(m.kind != "filler" or m.word in ("by", "or", "in", "for", "s", "the", "of") for m in claim.clause)
    is_echo = is_echo and not of_kind(claim.clause[: claim.clause.index(claim.figure)], "earlier", "window", "share")
    if previous and previous.direction and is_echo and not number.is_signed and claim.words[0].meaning != "against":
        return previous.direction
    if inherited := of_kind(claim.inherited, "direction"):
        return inherited[0]
    is_stated = (
        before.word in ("was", "were", "is", "are", "at", "of") and number.value is not None and number.value < 0
    )
    return Mention("direction", "", 0, "signed") if number.is_signed and not is_stated else None


def baseline(cues: list[Mention], key: Key, facts: Facts) -> str | None:
    """ "previous" or "year_ago", as far as words such as "on last month" and "since April" say."""
    for cue in cues:
        if cue.kind == "baseline" and not (suffix := facts.comparison(cue.meaning, key)):
            raise Unclear(f"is compared with {cue.text}, which isn't the period before or a year before.")
        if cue.kind == "baseline":
            return suffix
    grains = {cue.meaning for cue in of_kind(cues, "earlier")} - {"period"}
    if grains - {"year", facts.step(key)}:
        raise Unclear(f"is compared with the {min(grains)} before, which isn't what the result compares with.")
    return "year_ago" if "year" in grains else "previous" if of_kind(cues, "earlier") else None


def column(measure: str, suffix: str, key: Key, facts: Facts) -> Heading | None:
    """For a whole year, the year before and the period before are the same."""
    columns = facts.columns[measure]
    twins = {"year_ago": "previous", "year_change": "change", "year_change_pct": "change_pct"}
    twins |= {twin: name for name, twin in twins.items()}
    return columns.get(suffix) or (columns.get(twins.get(suffix, suffix)) if facts.step(key) == "year" else None)


def change_columns(measure: str, since: str | None, key: Key, facts: Facts) -> list[Heading]:
    for prefix in {"previous": [""], "year_ago": ["year_"], None: ["", "year_"]}[since]:
        if found := [h for suffix in ("change", "change_pct") if (h := column(measure, prefix + suffix, key, facts))]:
            return found
    return []


def _cells(
    claim: Claim,
    measure: str,
    direction: Mention | None,
    key: Key,
    compared: str | None,
    previous: Cell | None,
    facts: Facts,
) -> Iterator[Cell]:
    """The cells that the claim's words leave open. The figure's unit then chooses among them."""
    number, columns = claim.figure.meaning if claim.figure else None, facts.columns[measure]
    assert number
    near = [
        m
        for clause in claim.nearby
        if clause is claim.clause or not of_kind(clause, "direction", "comparison")
        for m in clause
    ]
    units = [m.meaning for m in of_kind([*claim.clause, *claim.inherited], "unit")]
    headings: list[Heading] = []
    if direction and not compared:
        cues = of_kind(claim.words, "earlier", "baseline") or of_kind(claim.inherited, "earlier", "baseline")
        is_echo = (
            not cues and previous and previous.direction is direction and previous.heading.suffix.startswith("year")
        )
        headings = change_columns(measure, "year_ago" if is_echo else baseline(cues, key, facts), key, facts)
        headings += [columns[""]] if direction.meaning == "signed" and "" in columns and not cues else []
    elif windows := [m.meaning for m in of_kind(near, "window") or of_kind(claim.inherited, "window")]:
        wanted = max(windows, key=len)
        headings = [h for suffix, h in columns.items() if suffix == wanted or suffix.startswith(f"{wanted}_")]
        headings = headings if len(headings) == 1 else []
    elif since := compared or _earlier(claim, measure, key, previous, facts):
        if heading := column(measure, since, key, facts):
            yield Cell(measure, heading, key, facts.amount(heading, key), is_earlier=True)
        else:
            heading, value = facts.earlier(measure, key, since)
            yield Cell(measure, heading, key, value, is_earlier=True)
    elif not direction:
        is_share = (
            of_kind([*near, *claim.inherited], "share")
            or claim.beside(1).word == "of"
            or claim.words[0].meaning == "open"
            or claim.beside(-1).word == "or"
        )
        is_share = (
            is_share
            or (previous and previous.heading.suffix == "share")
            or (fits(number.unit, "%") and claim.beside(-1).word not in ("was", "were", "is", "are"))
        )
        headings = [columns[suffix] for suffix in ("", "share") if suffix in columns and (is_share or not suffix)]
        if not headings and previous and previous.measure == measure and not of_kind(claim.words, "measure"):
            headings = [previous.heading] if not previous.heading.is_change else []
    # A number with no unit is in that of its column's title, and else is no percentage if it can be anything else.
    said = [number.unit] if number.unit else units
    fitting = [h for h in headings if all(fits(unit, h.unit) for unit in said)]
    if not said and len(fitting) > 1:
        is_share = bool(of_kind(claim.clause, "share"))
        fitting = [h for h in fitting if (h.suffix == "share") == is_share and not h.suffix.endswith("_pct")]
    if headings and not fitting:
        unit = f"is in {headings[0].unit}" if headings[0].unit else "has no unit"
        raise Unfounded(f"has the wrong unit: {headings[0].label} {unit}.")
    for heading in fitting:
        for row in _rows(claim, heading, key, direction, previous, facts):
            yield Cell(measure, heading, row, facts.amount(heading, row), direction if heading.is_change else None)


def _earlier(claim: Claim, measure: str, key: Key, previous: Cell | None, facts: Facts) -> str | None:
    """Whether a figure is that of an earlier period: "5 the month before", "down from 5", "against 5"."""
    before = claim.beside(-1).word
    if before == "to":
        return None
    near = [
        m
        for clause in claim.nearby
        if clause is claim.clause or (is_attached(clause) and clause[0].meaning != "against")
        for m in clause
    ]
    is_moving = any(
        m.kind == "direction" or (m.kind == "comparison" and is_bound(near, at)) for at, m in enumerate(near)
    )
    cues = of_kind(near, "earlier") if before == "from" or not is_moving else []
    if cues := cues or of_kind(claim.inherited, "earlier"):
        return baseline(cues, key, facts)
    is_named = any(m in claim.words and m.at > claim.beside(-1).at for said in claim.names.values() for m in said)
    is_other = previous and previous.measure != measure and claim.beside(1).kind == "measure"
    if before == "from" and not (is_named or is_other or of_kind(claim.words, "span", "rank")):
        return (
            "year_ago"
            if "year_ago" in facts.columns[measure] and "previous" not in facts.columns[measure]
            else "previous"
        )
    return None


def _rows(
    claim: Claim, heading: Heading, key: Key, direction: Mention | None, previous: Cell | None, facts: Facts
) -> Iterator[Key]:
    """ "Peaked at 5" and "ranged from 3 to 5" choose rows without naming them."""
    is_ranging = claim.is_ranging
    if len(key) < len(facts.query.by) and (
        is_ranging
        or of_kind(claim.clause, "rank")
        or (
            not key
            and of_kind(claim.words, "rank")
            and not of_kind(claim.clause, "total", "all")
            and not of_kind(claim.words, "value", "period")
        )
    ):
        values = facts.result.columns[heading.name]
        rows = [row for row in facts.rows(key) if is_number(values[row])]
        for pick in (max, min) if rows and (facts.is_whole or not is_ranging) else ():
            extreme = pick(rows, key=values.__getitem__)
            if not is_ranging and pick is min and len(rows) == 1:
                return
            yield facts.key_of(extreme)
    else:
        yield key


def _mismatch(number: Number, cell: Cell, facts: Facts) -> str:
    assert number.value is not None
    heading, said = cell.heading, number.value
    figure = round_half_up(cell.value, heading.decimals)
    truth = f"{heading.label} {facts.place(cell.key)} is {format_figure(cell.value, heading)}"
    sign = facts.sign(cell.direction.meaning, heading) if cell.direction else 0
    if sign and (said > 0 or sign > 0) and not (number.is_signed and sign < 0):
        said = said.copy_negate() if sign < 0 else said
    if said == figure and not (sign and said * sign < 0):
        return ""
    if said.copy_abs() == figure.copy_abs():
        return f"has the wrong direction: {truth}."
    if said and round_half_up(cell.value, -int(said.normalize().as_tuple().exponent)) == said:
        return (
            f"is {'rounded' if said.normalize().as_tuple().exponent > -heading.decimals else 'too precise'}: {truth}."  # type: ignore[operator]
        )
    return f"isn't the figure named beside it: {truth}."
