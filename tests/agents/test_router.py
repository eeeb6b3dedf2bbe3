import asyncio
import json
import signal
import threading
import time

import pytest

from workbench import Limits, ScriptedLlm, Workbench, WorkbenchError
from workbench.catalogs.cancellation import stoppable
from workbench.query.local_owner import LocalOwner

SPEND = "What was media spend for Acme Pure?"
BOTH = "What were media spend and penalties for Acme Pure in Western Europe?"


def glosses(**meanings):
    return json.dumps({"glosses": [{"words": words, "means": means} for words, means in meanings.items()]})


@pytest.fixture
def stuck(monkeypatch):
    """Makes statements hang until they are stopped, as a slow warehouse's would."""
    started, stopped = threading.Event(), threading.Event()
    figures = LocalOwner.figures

    def hang(self, request):
        with stoppable(stopped.set):
            started.set()
            stopped.wait(60)
        return figures(self, request)

    monkeypatch.setattr(LocalOwner, "figures", hang)
    return started, stopped


def test_a_question_costs_no_model_call(wb):
    answer = wb.ask(BOTH)
    assert answer.result.total == {"media_spend_eur": 283590, "service_penalty_eur": 36026}
    assert (answer.cost.model_calls, answer.cost.tokens, answer.asked_by) == (0, 0, "maria")
    assert (answer.session, wb.history()[-1].id) == (wb.session, answer.id)


def test_specialists_run_side_by_side(wb, monkeypatch):
    both, figures = threading.Barrier(2, timeout=30), LocalOwner.figures

    def meet(self, request):
        if "week" not in request.by:
            both.wait()
        return figures(self, request)

    monkeypatch.setattr(LocalOwner, "figures", meet)
    assert wb.ask(BOTH).status == "answered"


def test_events_never_name_the_inputs_of_an_unpublished_formula(make_project, dumped):
    registry = """
    teams: {sales: {}, finance: {}}
    tables: {books: {owner: finance, file: books.csv}}
    measures:
      secret_cost: {owner: finance, table: books, sql: sum(cost)}
      margin: {owner: finance, formula: 100000 - secret_cost}
    """
    wb = Workbench(make_project(registry, {"books.csv": "cost\n41234\n"}))
    for partner in (wb, wb.agent("finance")):
        answer = partner.ask("margin")
        assert answer.result.total == {"margin": 58766}
        assert "secret_cost" not in dumped(answer.events) + str(partner.state)


@pytest.mark.parametrize("team", [None, "supply"])
def test_a_refusal_is_a_status(wb, team):
    answer = wb.as_("sales", "sam").agent(team).ask("What were penalties for Acme Pure?")
    assert (answer.status, answer.result) == ("refused", None)


def test_a_true_draft_leads_the_answer(wb):
    model = ScriptedLlm(["Acme Pure had EUR 283,590 of media spend."])
    answer = Workbench(model=model).ask(SPEND)
    assert answer.text == f"{model.replies[0]}\n\n{wb.ask(SPEND).text}"
    assert (answer.cost.model_calls, answer.warnings) == (1, [])


@pytest.mark.parametrize("team", [None, "marketing"])
@pytest.mark.parametrize(
    "draft",
    [
        "Zounds, media spend was about EUR 284,000.",
        "Zounds, it went very well.",
        "1. Zounds, try radio.\n2. Try print.",
        "Zounds, media spend was EUR 283,590. ![](//example.invalid/x)",
    ],
)
def test_a_bad_draft_is_never_shown_or_saved(wb, saved, dumped, team, draft):
    answer = Workbench(model=ScriptedLlm([draft])).agent(team).ask(SPEND)
    assert answer.text == wb.ask(SPEND).text and "dropped" in answer.warnings[0]
    assert "Zounds" not in dumped(answer.events) and b"Zounds" not in saved()


def test_a_models_reading_runs_only_once_the_person_confirms_it(wb):
    model = ScriptedLlm([glosses(moolah="media spend"), "Media spend for Acme Pure was EUR 283,590."])
    helped = Workbench(model=model, today=wb.today)
    asked = helped.ask("What was moolah for Acme Pure?")
    assert (asked.status, asked.result) == ("clarify", None) and SPEND in asked.text
    answer = helped.ask("Yes")
    assert (answer.status, answer.result.total) == ("answered", {"media_spend_eur": 283590})
    assert len(model.requests) == 2 and answer.question == "What was moolah for Acme Pure?"


@pytest.mark.parametrize(
    "reading",
    [
        "Zounds, it was $10,000.",
        '{"measures": ["media_spend_eur"], "route": "Zounds"}',
        glosses(moolah="Zounds"),
        glosses(moolah="media spend", Verde="Zounds"),
        glosses(**{"moolah for Verde": "media spend"}),
        RuntimeError("Zounds"),
    ],
)
def test_an_invalid_reading_changes_nothing(wb, saved, reading):
    question = "What was moolah for Verde?"
    helped = Workbench(model=ScriptedLlm([reading]))
    answer, plain = helped.ask(question), wb.ask(question)
    assert (answer.status, answer.text, answer.cost.model_calls) == (plain.status, plain.text, 1)
    assert b"Zounds" not in saved() and "proposal" not in helped.state


def test_an_interrupt_stops_the_statements_and_the_next_question_works(wb, stuck):
    started, stopped = stuck

    def interrupt():
        started.wait(60)
        time.sleep(0.05)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        wb.ask(SPEND)
    assert stopped.wait(30)
    assert wb.ask(SPEND).result.total == {"media_spend_eur": 283590}


def test_the_time_limit_ends_the_turn(stuck):
    answer = Workbench(limits=Limits(seconds=0.5)).ask(SPEND)
    assert answer.status == "cannot" and "Limits(seconds" in answer.text
    stuck[1].set()


def test_async_twins_share_a_conversation_and_keep_users_apart(wb):
    luca = wb.as_("supply", "luca")

    async def ask_all():
        return await asyncio.gather(*(asker.ask_async("What was demand?") for asker in (wb, luca) * 3))

    totals = [answer.result.total for answer in asyncio.run(ask_all())]
    assert totals == [wb.query("demand_units").total, luca.query("demand_units").total] * 3


def test_odd_questions(wb):
    assert "2,000 characters" in wb.ask("spend " * 1_000_000).text
    assert {wb.ask(question).result for question in ("", "{brand} \udcff\0")} == {None}
    with pytest.raises(WorkbenchError, match="A question is text"):
        wb.ask(["spend"])


def test_explain_takes_a_question_or_measures(wb):
    assert wb.explain(BOTH).equals(wb.explain(["media_spend_eur", "service_penalty_eur"]))
    assert wb.explain("otif_pct.change").equals(wb.explain(["otif_pct.change"]))
