"""`workbench ask`, `history` and `report`: the commands that work in English."""

import shlex
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from workbench import limits
from workbench.cli import exits
from workbench.cli.options import (
    Settings,
    approval,
    approve_option,
    examples,
    today_option,
    with_format,
    with_settings,
)
from workbench.cli.output import print_json, print_result, print_rows, result_record, say

if TYPE_CHECKING:
    from workbench.agents.answer import Answer

_model_option = click.option(
    "--model", metavar="NAME", help="A model to help with the words. The default is WORKBENCH_MODEL, or else none."
)


@click.command(
    epilog=examples(
        "workbench ask 'What was our OTIF for Acme Pure, by week?'",
        "workbench ask 'media spend by region' --json | jq .rows",
        "workbench ask --session review 'OTIF in Western Europe'",
        "workbench ask --session review 'And in Southern Europe?'",
    )
)
@click.argument("words", metavar="QUESTION", nargs=-1, required=True)
@click.option("--session", metavar="NAME", help="Start or continue the conversation of this name, for follow-ups.")
@today_option
@_model_option
@approve_option
@with_settings
@with_format
def ask(
    settings: Settings,
    words: tuple[str, ...],
    session: str | None,
    today: str | None,
    model: str | None,
    approve: bool,
    form: str,
) -> None:
    """Answer a question in English.

    A QUESTION of - is read from standard input. The exit code is 0 for a whole or partial answer, 3 for a question
    back, 4 if no team has the measure, 5 for a refusal, and 6 if the question needs --approve.
    """
    question = sys.stdin.read(2 * limits.QUESTION_CHARACTERS).strip() if words == ("-",) else " ".join(words)
    wb = settings.open(today=today, model=model, session=session)
    with approval(wb, approve):
        answer = wb.ask(question)
    _print_answer(answer, form)
    for warning in answer.warnings:
        say(f"Warning: {warning}", err=True)
    if answer.needs_approval:
        say(exits.HOW_TO_APPROVE, err=True)
        sys.exit(exits.Exit.NEEDS_APPROVAL)
    if answer.status == "clarify" and form != "json":
        say(f"To reply, ask again with --session {shlex.quote(wb.session)}", err=True)
    sys.exit(exits.OF_STATUS[answer.status])


def _print_answer(answer: "Answer", form: str) -> None:
    result = answer.result
    if form == "json":
        about = ("id", "session", "choices", "unknown_measures", "needs_approval", "approved_by")
        record = {"status": answer.status, "text": answer.text, **result_record(result)}
        print_json(record | {name: getattr(answer, name) for name in about} | {"cost": asdict(answer.cost)})
        return
    say(answer.text, err=form == "csv")
    if result and form == "csv":
        print_result(result, form, answer.text)
    elif result and result.query.by:
        say("")
        print_result(result, form, answer.text)


@click.command(epilog=examples("workbench history", "workbench history penalties --json"))
@click.argument("words", nargs=-1)
@click.option(
    "--limit", metavar="N", type=click.IntRange(min=1), default=20, help="Show the last N. The default is 20."
)
@with_settings
@with_format
def history(settings: Settings, words: tuple[str, ...], limit: int, form: str) -> None:
    """List your earlier answers, or those that have all of WORDS."""
    entries = settings.open().history(" ".join(words) or None)[-limit:]
    names = ["time", "session", "status", "question", "text"]
    if form == "table":
        rows = [[e.time and f"{e.time.astimezone():%Y-%m-%d %H:%M}", e.session, e.status, e.question] for e in entries]
        print_rows(names[:-1], rows, form)
        return
    names += ["id", "asked_by", "approved_by", *(["routes", "query", "total", "rows"] if form == "json" else [])]
    print_rows(names, [[getattr(entry, name) for name in names] for entry in entries], form)


@click.command(
    epilog=examples(
        "workbench report -o review.html",
        "workbench report -o review.pdf --title 'Spring review' --ask 'spend by week' --ask 'OTIF by region'",
        "workbench report service_check -o check.xlsx --set brand=Verde",
    )
)
@click.argument("name", required=False)
@click.option(
    "-o",
    "--output",
    "outputs",
    multiple=True,
    default=["report.html"],
    type=click.Path(dir_okay=False, path_type=Path),
    help="A file ending in .html, .pdf, .xlsx or .md. Repeat it for several. The default is report.html.",
)
@click.option("--set", "assigned", metavar="KEY=VALUE", multiple=True, help="Set one of the report's parameters.")
@click.option("--ask", "questions", metavar="QUESTION", multiple=True, help="Report on these questions instead.")
@click.option("--title", help="The title of a report made with --ask.")
@today_option
@_model_option
@approve_option
@with_settings
def report(
    settings: Settings,
    name: str | None,
    outputs: tuple[Path, ...],
    assigned: tuple[str, ...],
    questions: tuple[str, ...],
    title: str | None,
    today: str | None,
    model: str | None,
    approve: bool,
) -> None:
    """Write a report as HTML, PDF, Excel or Markdown.

    NAME is a report in the project's reports.yaml. Without it, the project's default report is written.
    """
    parameters = {}
    for text in assigned:
        key, equals, parameters[key] = text.partition("=")
        if not equals or key in ("title", "items", "self"):
            raise click.UsageError(f"--set takes one of the report's parameters as KEY=VALUE, not {text!r:.60}.")
    if title and not questions:
        raise click.UsageError("--title goes with --ask. A report in reports.yaml has its own.")
    wb = settings.open(today=today, model=model)
    with approval(wb, approve):
        made = (
            wb.report(title or name or "Report", list(questions), **parameters)
            if questions
            else wb.report(name, **parameters)
        )
    for output in outputs:
        say(f"Wrote {made.save(output)}.")
