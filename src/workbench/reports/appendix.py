"""What a reader needs to trust a report: definitions, owners, routes, notes, identity and date."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date

from workbench.present.figures import capitalise, format_day
from workbench.query import Engine, Result
from workbench.query.terms import parse_term
from workbench.reports.parts import Grid, Part, Points, Text, Title

_ROUTES = {
    "local": "Local: read from the team's own data.",
    "federated": "Federated: computed from the owner's published definition and shared tables.",
    "delegate": "Delegate: computed by the owner, who returns only the figures.",
}


def appendix(engine: Engine, results: Sequence[Result], today: date) -> list[Part]:
    parts: list[Part] = [Title("Appendix")]
    if rows := list(dict.fromkeys(row for result in results for row in _definitions(result))):
        routes = " ".join(meaning for route, meaning in _ROUTES.items() if any(row[2] == route for row in rows))
        titles = ["Measure", "Owner", "Route", "Definition"]
        parts += [Title("Definitions, owners and routes", 3), Grid(titles, rows, len(titles)), Text(routes, "note")]
    if notes := list(dict.fromkeys(note for result in results for note in result.notes)):
        parts += [Title("Notes", 3), Points(notes)]
    facts = [
        f"Project: {engine.registry.name}",
        f"Prepared for {engine.asker.user} of {engine.asker.team}, whose access applies to every figure",
        f"Date: {format_day(today)}",
    ]
    read = {(ran.team, ran.identity): ran.time.astimezone(UTC) for result in results for ran in result.evidence}
    facts += [f"Read from {team} as {identity} at {time:%Y-%m-%d %H:%M} UTC" for (team, identity), time in read.items()]
    return [*parts, Title("Identity and date", 3), Points(facts)]


def _definitions(result: Result) -> Iterator[tuple[str, str, str, str]]:
    for text, heading in zip(result.query.measures, result.headings.values(), strict=True):
        if not heading.measure:
            formula = parse_term(text, result.registry).formula
            yield capitalise(heading.label), heading.owner, heading.route, formula.sql("duckdb") if formula else text
            continue
        measure = result.registry.measures[heading.measure]
        # A report gets passed on, so it leaves out unpublished SQL even for the team that owns it.
        definition = (
            (measure.formula or measure.sql or "") if measure.published_formula else "The formula is not published."
        )
        label = capitalise(result.registry.label(heading.measure)) + (f" ({measure.unit})" if measure.unit else "")
        yield label, heading.owner, heading.route, f"{measure.description} {definition}".strip()
