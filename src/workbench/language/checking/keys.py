"""Turns the names and dates beside a figure into a row of the result."""

from collections.abc import Sequence
from typing import Any

from workbench.language.checking.claims import Claim, Names
from workbench.language.checking.facts import Facts, Unclear
from workbench.language.checking.mentions import Mention, of_kind
from workbench.language.checking.timeline import Key
from workbench.present.figures import join_words


def find_key(names: Names, claim: Claim, facts: Facts) -> tuple[Key, str | None]:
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
        opening = claim.find("opening", mention) if mention in claim.words else None
        openings = [opening.word] if opening else ["", "since", "to"]
        if any(facts.is_selection(mention.meaning, opening) for opening in openings):
            continue
        is_around = facts.grain in key and any(a <= key[facts.grain] <= b for a, b in facts.spans(mention.meaning))
        # Under a heading with the year, the total is still that of the rows listed.
        is_around |= (
            bool(facts.grain)
            and mention not in claim.words
            and mention.meaning.is_bare_year
            and facts.is_inside(mention.meaning)
        )
        if not (is_around or _is_close(mention, claim, facts) or (compared := facts.comparison(mention.meaning, key))):
            raise Unclear(f"is given for {mention.text}, which isn't the period of the result or of one of its rows.")
    return key, compared


def _is_close(mention: Mention, claim: Claim, facts: Facts) -> bool:
    """As in "as of 31 May", where that is the selection's last day."""
    is_last = any(last == facts.query.end for _, last in facts.spans(mention.meaning))
    is_closed = claim.find("closing", mention) or (facts.has_snapshot and claim.find("closed", mention))
    return is_last and bool(is_closed)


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


def baseline(cues: Sequence[Mention], key: Key, facts: Facts) -> str | None:
    """Which of "previous" and "year_ago" words such as "on last month" and "since April" mean, if either."""
    for cue in cues:
        if cue.kind == "baseline" and not (suffix := facts.comparison(cue.meaning, key)):
            raise Unclear(f"is compared with {cue.text}, which isn't the period before or a year before.")
        if cue.kind == "baseline":
            return suffix
    grains = {cue.meaning for cue in of_kind(cues, "earlier")} - {"period"}
    if grains - {"year", facts.step(key)}:
        raise Unclear(f"is compared with the {min(grains)} before, which isn't what the result compares with.")
    return "year_ago" if "year" in grains else "previous" if of_kind(cues, "earlier") else None
