"""Gathers a report's figures, all as one asker."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from pydantic import ValidationError

from workbench.agents.answer import Answer
from workbench.errors import AccessDenied, QueryError, unknown
from workbench.present.figures import format_day
from workbench.query import Engine, Query, Result
from workbench.query.approval import ApprovalNeeded
from workbench.reports import sections
from workbench.reports.appendix import appendix
from workbench.reports.definitions import Item, as_item, load_reports
from workbench.reports.overview import overview
from workbench.reports.parts import Contents, Part, Points, Section, Text, Title
from workbench.reports.report import Report

ITEMS = 200
Ask = Callable[[str], Answer]


def build_report(
    engine: Engine,
    ask: Ask,
    title: str | None = None,
    items: Iterable[Any] | None = None,
    *,
    today: date,
    parameters: Mapping[str, Any] | None = None,
) -> Report:
    """With no items, `title` names one of the project's reports. `ask` must answer each question afresh."""
    if not isinstance(title, str | None):
        raise QueryError("A report takes its title first, and then a list of items.")
    if items is None:
        title, listed = _defined(engine, title, parameters or {})
    elif parameters:
        raise QueryError(f"Only a report from reports.yaml takes parameters, such as {min(parameters)!r}.")
    else:
        listed = _listed(items)
    # Prose is checked against all the report's results, so it comes second.
    made = [None if item.text is not None else _section(item, engine, ask) for item in listed]
    results = [section.result for section in made if section and section.result]
    gaps = [section.warning for section in made if section and section.warning]
    if gaps and not results:
        raise QueryError(f"The report would have no figures. {' '.join(gaps)}")
    body = [
        one or sections.of_markdown(item.text or "", item.title, results)
        for one, item in zip(made, listed, strict=True)
    ]
    byline = f"{engine.registry.name} · {engine.asker.user}, {engine.asker.team} · {format_day(today)}"
    contents = Contents(title or "Report", byline, _summary(body, gaps), body, appendix(engine, results, today))
    report = Report(contents)
    for warning in report.warnings:
        warnings.warn(warning, stacklevel=3)
    return report


def _defined(engine: Engine, name: str | None, parameters: Mapping[str, Any]) -> tuple[str, list[Item]]:
    reports = load_reports(engine.project)
    if name is not None and name not in reports:
        raise QueryError(f"{unknown('report', name, reports)} For a report of your own, give a title and its items.")
    if reports:
        return reports[name or next(iter(reports))].filled(parameters)
    if parameters:
        raise QueryError(f"This project has no reports.yaml, so its report has no parameter {min(parameters)!r}.")
    return f"{engine.registry.name}: {engine.asker.team} overview", overview(engine)


def _listed(items: Any) -> list[Item]:
    is_single = isinstance(items, str | Mapping) or not isinstance(items, Iterable)
    given = [items] if is_single else [item for item, _ in zip(items, range(ITEMS + 1), strict=False)]
    if not 0 < len(given) <= ITEMS:
        raise QueryError(f"A report has from 1 to the limit of {ITEMS} items.")
    return list(map(_item, given))


def _item(given: Any) -> Item:
    if isinstance(given, str):
        return as_item(given)
    if isinstance(given, Mapping):
        try:
            return Item.model_validate(given)
        except ValidationError as error:
            found = error.errors()[0]
            raise QueryError(
                f"In the item {given!r:.80}, {'.'.join(map(str, found['loc']))}: {found['msg']}."
            ) from None
    if not isinstance(given, Result | Answer) and hasattr(given, "_repr_markdown_"):
        return Item(text=given._repr_markdown_())
    return Item.model_construct(result=given)


def _section(item: Item, engine: Engine, ask: Ask) -> Section:
    given = item.result
    if item.ask is not None:
        given = ask(item.ask)
    elif item.query:
        query = Query.of(**item.query.model_dump())
        try:
            given = engine.run(query, partial=True)
        except ApprovalNeeded:
            raise
        except AccessDenied as refusal:
            return sections.unanswered(item.title or ", ".join(query.measures), str(refusal))
    if isinstance(given, Answer):
        return _answered(given, item, engine)
    if isinstance(given, Result):
        return sections.of_result(_own(given, engine), item.title, item.chart)
    if isinstance(figure := given.get_figure(root=True) if isinstance(given, Axes) else given, Figure):
        return sections.of_figure(figure, item.title)
    raise QueryError(f"A report takes questions, results, answers, Markdown and figures, not {type(given).__name__}.")


def _answered(answer: Answer, item: Item, engine: Engine) -> Section:
    title = item.title or answer.question[:1].upper() + answer.question[1:]
    if answer.result:
        return sections.of_result(_own(answer.result, engine), title, item.chart, answer)
    if answer.status == "clarify":
        raise QueryError(
            f"The report can't use “{answer.question}”, which got a question back: {answer.text} "
            'Reword it, or if it is prose give it as {"text": ...}.'
        )
    if answer.status == "answered":
        return Section(list(sections.paragraphs(answer.text)), title)
    return sections.unanswered(title, answer.text)


def _own(result: Result, engine: Engine) -> Result:
    made, asker = result.asker, engine.asker
    if (made.team, made.user.casefold()) != (asker.team, asker.user.casefold()):
        raise AccessDenied(
            f"This report is for {asker.user} of {asker.team}, and one of its results was made for {made.user} of "
            f"{made.team}. Run that query again as {asker.user} of {asker.team}."
        )
    if result.registry.folder != engine.registry.folder:
        raise AccessDenied(
            f"One of the results is from another project, {result.registry.name}. Run it again in this one."
        )
    return result


def _summary(body: list[Section], gaps: list[str]) -> list[Part]:
    headlines = list(dict.fromkeys(section.headline for section in body if section.headline))
    return [Title("Summary"), Points(headlines), *(Text(gap, "warning") for gap in gaps)] if headlines else []
