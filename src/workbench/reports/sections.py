"""Turns each item of a report into its parts: prose, chart, table and notes."""

import io
from collections.abc import Iterator, Sequence

from matplotlib.figure import Figure

from workbench.agents.answer import Answer
from workbench.errors import WorkbenchError
from workbench.language import writing
from workbench.language.checking import verify
from workbench.present.charts import plot
from workbench.present.figures import capitalise, format_figure, join_words
from workbench.present.table import selection, tabulate
from workbench.query import Result
from workbench.reports.parts import CUT_SHORT, SHOWN_ROWS, Grid, Markdown, Part, Picture, Points, Section, Text, Tiles

_DPI = 160


def of_result(result: Result, title: str = "", chart: str | bool = True, answer: Answer | None = None) -> Section:
    gaps = [*writing.withheld(result), *map(writing.unpublished, answer.unknown_measures if answer else ())]
    parts: list[Part] = [*paragraphs(_prose(result, gaps, answer)), *(Text(gap, "warning") for gap in gaps)]
    table = tabulate(result, SHOWN_ROWS)
    if not result.query.by:
        figures = [(capitalise(h.label), format_figure(result.total[name], h)) for name, h in result.headings.items()]
        parts.append(Tiles(figures, result))
    if isinstance(chart, str) or (chart and len(table.rows) > 1):
        parts += _chart(result, chart)
    if result.query.by:
        parts.append(Grid([c.title for c in table.columns], table.rows, len(result.query.by), table.total, result))
    remarks = [" · ".join(selection(result)), writing.sources(result), *result.notes]
    if table.omitted:
        remarks.append(CUT_SHORT)
    parts += [Text(remark, "note") for remark in remarks if remark]
    title = title or _title(result)
    warning = f"“{title}” is answered only in part. {' '.join(gaps)}" if gaps else ""
    return Section(parts, title, result, writing.headline(result), warning)


def unanswered(title: str, reason: str) -> Section:
    return Section([Text(f"Not answered. {reason}", "warning")], title, warning=f"“{title}” is not answered. {reason}")


def of_markdown(source: str, title: str, results: Sequence[Result]) -> Section:
    """The author's words stand as written, but a number that no result bears out is marked as such."""
    failures = [f for f in verify(source, list(results)).failures if any(map(str.isdigit, f.number))]
    if not failures:
        return Section([Markdown(source)], title)
    numbers = join_words(dict.fromkeys(f"“{failure.number}”" for failure in failures))
    remark = Text(f"From the author, and not confirmed by this report's results: {numbers}.", "note")
    return Section([Markdown(source), remark], title, warning=" ".join(map(str, failures)))


def of_figure(figure: Figure, title: str) -> Section:
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=_DPI, facecolor="white", bbox_inches="tight")
    description = str(figure.get_label() or figure.get_suptitle() or title or "Chart")
    return Section([Picture(image.getvalue(), description)], title)


def paragraphs(text: str) -> Iterator[Part]:
    """An answer's text is plain, apart from its lists."""
    for block in filter(str.strip, text.split("\n\n")):
        lines = block.strip().split("\n")
        yield from (Text(line) for line in lines if not line.startswith("- "))
        if items := [line.removeprefix("- ") for line in lines if line.startswith("- ")]:
            yield Points(items)


def _prose(result: Result, gaps: Sequence[str], answer: Answer | None) -> str:
    """The answer's own words, less all that the table and the notes will say."""
    brief = writing.findings(result, with_rows=False)
    if answer is None:
        return brief
    text = answer.text.replace(writing.findings(result), brief)
    for repeated in (writing.sources(result), *result.notes, *gaps):
        text = text.replace(repeated, "")
    return text if verify(text, result).ok else brief


def _chart(result: Result, kind: str | bool) -> list[Picture]:
    try:
        chart = plot(result, kind if isinstance(kind, str) else None)
    except WorkbenchError:
        # Figures such as dates have no chart, which matters only if one was asked for.
        if isinstance(kind, str):
            raise
        return []
    return [Picture(chart.png(), str(chart.get_label()))]


def _title(result: Result) -> str:
    labels = list(dict.fromkeys(result.registry.label(h.measure) or h.label for h in result.headings.values()))
    named = join_words(labels if len(labels) <= 3 else [*labels[:2], "other measures"])
    groups = join_words(map(result.registry.label, result.query.by))
    return capitalise(f"{named} by {groups}" if groups else named)
