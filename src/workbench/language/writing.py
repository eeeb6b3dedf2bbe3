"""Puts a Result into words, with no model: the figures first, then who supplied them, then the notes."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any

from workbench.language import phrases
from workbench.language.numbers import find_numbers
from workbench.language.phrases import Row, has_figure, plural
from workbench.language.reading import PLACE
from workbench.present.figures import Heading, capitalise, format_figure, join_words
from workbench.query import Result
from workbench.query.owner import spelling

_LISTED_ROWS = 12
_FIRST_ROWS = 5
_MEASURES_IN_A_SENTENCE = 4
_SOURCES = {
    "local": "{measures} came from {owners} own data (local)",
    "federated": "{measures} {was} computed from {owners} published definitions (federated)",
    "delegate": "{measures} came from {owner}, on request (delegate)",
}


def write(result: Result, *, unknown_measures: Iterable[str] = (), focus: Mapping[str, Any] | None = None) -> str:
    """The whole answer. `focus` gives the values whose rows were asked about, as for the share of one brand."""
    focused = [about_row(result, row) for row in _focused(result, focus)] if focus else []
    gaps = [*withheld(result), *map(unpublished, unknown_measures)]
    paragraphs = ["\n".join(focused), findings(result), " ".join(gaps), " ".join([sources(result), *result.notes])]
    return "\n\n".join(filter(None, paragraphs))


def findings(result: Result, *, with_rows: bool = True) -> str:
    """What the figures are. Beside a table, `with_rows=False` gives the extremes in place of a list."""
    query, count = result.query, _count(result)
    if not query.by and count:
        return _totals(result, phrases.selection(result))
    if not count:
        return _nothing(result)
    ranking = _ranking(result)
    is_cut = query.having or query.limit is not None
    if count == 1 and not (ranking or is_cut):
        return about_row(result, row_at(result, 0))
    total = _totals(result, phrases.selection(result), overall=True)
    # A change by period is asked of each period, so they come before the total.
    is_picked = ranking or query.having or (query.grains and any(map(_looks_back, result.headings.values())))
    if with_rows and (count <= _LISTED_ROWS or ranking or is_cut):
        details = "" if ranking and count == 1 else _list(result, is_placed=bool(ranking or (total and not is_picked)))
    else:
        details = "" if ranking else _extremes(result, is_placed=bool(total) and not is_picked)
    parts = [ranking, details, total] if is_picked else [total, details]
    return ("\n\n" if "\n" in details + total else " ").join(filter(None, parts))


def headline(result: Result) -> str:
    """One sentence that stands alone, for a summary."""
    query, selection = result.query, phrases.selection(result)
    if not _count(result):
        return _nothing(result).partition("\n")[0]
    if ranking := _ranking(result):
        return ranking.partition("\n")[0]
    if query.by and not (query.having or query.limit is not None) and _count(result) > 1:
        for said in _range(result, next(iter(result.headings.values()))):
            return _sentence(selection and f"{selection},", said)
    first = dict(list(result.total.items())[:_MEASURES_IN_A_SENTENCE])
    return _statement(phrases.figures(result, first), _place("overall" if query.by else "", selection))


def about_row(result: Result, row: Row) -> str:
    place = _place(phrases.where_row(result, row), phrases.selection(result, row))
    return _statement(phrases.figures(result, row), place)


def sources(result: Result) -> str:
    """Who supplied each measure, and by which route."""
    groups: dict[tuple[str, str], dict[str, None]] = {}
    for heading in result.headings.values():
        label = result.registry.label(heading.measure) if heading.measure else heading.label
        groups.setdefault((heading.route if heading.measure else "", heading.owner), {})[label] = None
    sentences = []
    for (route, owner), labels in groups.items():
        measures = join_words(labels)
        source = _SOURCES.get(route, "{measures} {was} worked out from this query's own formula")
        was = "were" if len(labels) > 1 else phrases.was(measures)
        owners = f"{owner}'" if owner.endswith("s") else f"{owner}'s"
        sentences.append(_sentence(source.format(measures=measures, owner=owner, owners=owners, was=was)))
    return " ".join(sentences)


def withheld(result: Result) -> list[str]:
    """Why each measure that is missing from a partial answer is missing."""
    return list(dict.fromkeys(map(str, result.withheld.values())))


def unpublished(name: str) -> str:
    name = " ".join(name.replace("“", "").replace("”", "").split())
    is_plain = all(character.isalpha() or character in " -" for character in name)
    return f"No team publishes {name if is_plain and not any(find_numbers(name)) else f'“{name}”'}."


def _count(result: Result) -> int:
    return len(next(iter(result.columns.values())))


def row_at(result: Result, at: int) -> Row:
    return {name: column[at] for name, column in result.columns.items()}


def _focused(result: Result, focus: Mapping[str, Any]) -> list[Row]:
    places: Iterable[int] = range(_count(result))
    if PLACE in focus:
        return [row_at(result, at) for at in places if at + 1 == focus[PLACE]]
    for dimension in (dimension for dimension in focus if dimension in result.query.by):
        given = focus[dimension] if isinstance(focus[dimension], list | tuple) else [focus[dimension]]
        wanted = {value if value is None else spelling(value) for value in given}
        column = result.columns[dimension]
        places = [at for at in places if (None if column[at] is None else spelling(column[at])) in wanted]
    chosen = list(places)
    return [row_at(result, at) for at in chosen] if len(chosen) < min(_count(result), _LISTED_ROWS) else []


def _sentence(*parts: str) -> str:
    return f"{capitalise(' '.join(filter(None, parts)))}."


def _place(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _joined(said: list[str]) -> str:
    """Phrases that have commas of their own are parted by semicolons."""
    return "; ".join(said) if any(", " in phrase for phrase in said) else join_words(said)


def _totals(result: Result, selection: str, *, overall: bool = False) -> str:
    total = result.total
    if overall:
        # The whole is always all of itself, and some windows have no total.
        total = {name: v for name, v in total.items() if has_figure(v) and result.headings[name].suffix != "share"}
        # Beside changes on the month before, the whole stretch against the one before it would pass for their sum.
        total = {
            name: v for name, v in total.items() if not (result.query.grains and _looks_back(result.headings[name]))
        }
    said = phrases.figures(result, total)
    return _statement(said, _place("overall" if overall else "", selection)) if said else ""


def _looks_back(heading: Heading) -> bool:
    return heading.suffix in ("previous", "change", "change_pct")


def _statement(said: list[str], place: str) -> str:
    """A lone figure comes first. Several follow their filters and dates, which then plainly cover them all."""
    if len(said) == 1 and ", " not in said[0]:
        return _sentence(said[0], place)
    lead = place and f"{place},"
    if len(said) <= _MEASURES_IN_A_SENTENCE:
        return _sentence(lead, _joined(said))
    return "\n".join([capitalise(_place(lead, f"{said[0]}, and:")), *(f"- {phrase}" for phrase in said[1:])]) + "."


def _nothing(result: Result) -> str:
    query, selection = result.query, phrases.selection(result)
    if query.limit == 0:
        return _place("No rows were asked for.", _totals(result, selection, overall=bool(query.by)))
    if query.having:
        subject = f"no {_groups(result, 'or')} had" if query.by else "the figures don't have"
        none = _sentence(subject, phrases.thresholds(result), selection)
        return _place(none, _totals(result, selection, overall=True))
    return _sentence("there is no data for", join_words((h.label for h in result.headings.values()), "or"), selection)


def _groups(result: Result, last: str = "and") -> str:
    return join_words(map(result.registry.label, result.query.by), last)


def _ranking(result: Result) -> str:
    """The winner of rows that are sorted by a measure."""
    order = next(iter(result.query.order_by), "")
    name, row = order.removeprefix("-"), row_at(result, 0)
    if not name or name in result.query.by or not has_figure(row.get(name, 0)):
        return ""
    heading, extreme = phrases.heading_of(result, name), "highest" if order.startswith("-") else "lowest"
    is_tied = name in row and _count(result) > 1 and result.columns[name][1] == row[name]
    among = f"among those with {phrases.thresholds(result)}" if result.query.having else ""
    selection = _place(phrases.selection(result), among)
    extreme = f"joint {extreme}" if is_tied else extreme
    if len(result.query.by) == 1 and not result.query.grains:
        winner = f"{phrases.row_name(result, row)} had the {extreme} {heading.label}"
    else:
        winner = f"{heading.label} {phrases.was(heading.label)} {extreme} {phrases.where_row(result, row)}"
    lead = _sentence(_place(winner, selection) + (f", at {format_figure(row[name], heading)}" if name in row else ""))
    others = {other: value for other, value in row.items() if other != name}
    said = phrases.figures(result, others) if _count(result) == 1 else []
    return _place(lead, _statement(said, phrases.where_row(result, row)) if said else "")


def _list(result: Result, *, is_placed: bool) -> str:
    """`is_placed` says that an earlier sentence has given the filters and dates."""
    count, headings = _count(result), list(result.headings.values())
    shown = count if count <= _LISTED_ROWS else _FIRST_ROWS
    is_single = len({heading.measure or heading.name for heading in headings}) == 1 and headings[0].measure
    title = _place(
        result.registry.label(headings[0].measure) if is_single else "",
        f"by {_groups(result)}",
        "" if is_placed else phrases.selection(result),
    )
    if result.query.having:
        title += f", with {phrases.thresholds(result)}"
    lines = [f"{capitalise(title)}{' (first rows only)' if shown < count else ''}:"]
    for row in (row_at(result, at) for at in range(shown)):
        said = phrases.figures(result, row, verbs=False)
        parting = "; " if any(", " in phrase for phrase in said) else ", "
        lines.append(f"- {capitalise(phrases.row_name(result, row).removeprefix('the '))}: {parting.join(said)}")
    return "\n".join(lines)


def _extremes(result: Result, *, is_placed: bool) -> str:
    query = result.query
    lead = _place(f"by {_groups(result)}", "" if is_placed else phrases.selection(result))
    if query.having or query.limit is not None:
        kept = f"with {phrases.thresholds(result)}" if query.having else "that were asked for"
        rows = plural(_groups(result)) if len(query.by) == 1 else "rows"
        return _sentence(f"the table lists the {rows} {kept}", "" if is_placed else phrases.selection(result))
    headings = list(result.headings.values())[:_MEASURES_IN_A_SENTENCE]
    first, *others = [said for heading in headings for said in _range(result, heading)] or ["there is no data"]
    return " ".join([_sentence(f"{lead},", first), *map(_sentence, others)])


def _range(result: Result, heading: Heading) -> Iterator[str]:
    column = result.columns[heading.name]
    known = [at for at, value in enumerate(column) if isinstance(value, int | float | Decimal) and has_figure(value)]
    if not known:
        return
    high, low = max(known, key=column.__getitem__), min(known, key=column.__getitem__)
    verb = f"{heading.label} {phrases.was(heading.label)}"
    top, bottom = (
        f"{phrases.where_row(result, row_at(result, at))} ({format_figure(column[at], heading)})" for at in (high, low)
    )
    if column[high] == column[low]:
        yield f"{verb} the same wherever there is data, as {top}"
    else:
        yield f"{verb} highest {top} and lowest {bottom}"
