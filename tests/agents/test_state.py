import logging
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from projects import WEST

from workbench import ScriptedLlm, Workbench, WorkbenchError

FIRST, FOLLOW_UP = "What was OTIF for Acme Pure in Southern Europe?", "And in Western Europe?"
WESTERN = {"otif_pct": pytest.approx(87.40328)}


@pytest.fixture(params=["sqlite", "url"])
def store(request, tmp_path):
    return {"sqlite": None, "url": f"sqlite:///{tmp_path / 'shared.db'}"}[request.param]


def test_a_conversation_resumes_by_id_for_its_own_asker_only(store):
    wb = Workbench(user="maria", session="Monday / review", store=store)
    wb.ask(FIRST)
    for other in ({"user": "anna"}, {"user": "maria", "team": "supply"}):
        assert Workbench(session=wb.session, store=store, **other).ask(FOLLOW_UP).result is None
    assert Workbench(user="MARIA", session=wb.session, store=store).ask(FOLLOW_UP).result.total == WESTERN
    wb.reset()
    assert wb.ask(FOLLOW_UP).result is None


def test_each_scope_reaches_as_far_as_it_should(store):
    maria = Workbench(user="maria", store=store)
    maria.set_state({"topic": 1, "user:tone": 2, "app:notice": 3})
    maria.ask(FIRST, state={"temp:once": 4})

    def seen(wb):
        return [wb.state.get(key) for key in ("topic", "user:tone", "app:notice", "temp:once")]

    assert seen(maria) == [1, 2, 3, None]
    assert seen(maria.as_()) == [None, 2, 3, None]
    assert seen(maria.as_(user="anna")) == [None, None, 3, None]


def test_a_default_holds_for_later_questions_of_any_agent_but_not_for_queries(wb):
    wb.ask("I work on Western Europe")
    later = wb.as_()
    assert later.state["user:region"] == ["Western Europe"]
    for partner in (later, later.agent("supply")):
        answer = partner.ask("What was OTIF for Acme Pure?")
        assert answer.result.total == WESTERN and "default" in answer.text
    assert later.query("otif_pct", where={"brand": "Acme Pure"}).total != WESTERN
    assert later.tools.set_default("region", [])["status"] == "ok"
    assert wb.ask("What was OTIF for Acme Pure?").result.total != WESTERN


def test_the_memory_store_saves_no_conversation(home, monkeypatch):
    monkeypatch.setenv("WORKBENCH_STORE", "memory")
    wb = Workbench()
    wb.ask(FIRST)
    assert wb.ask(FOLLOW_UP).result.total == WESTERN and not list(home.rglob("conversations.db"))


@pytest.mark.parametrize("team", [None, "supply"])
def test_a_token_reaches_the_engine_and_nothing_else(saved, dumped, caplog, team):
    spans, token = InMemorySpanExporter(), "ya29.very-secret"
    if not isinstance(trace.get_tracer_provider(), TracerProvider):
        trace.set_tracer_provider(TracerProvider())
    trace.get_tracer_provider().add_span_processor(SimpleSpanProcessor(spans))
    caplog.set_level(logging.DEBUG)
    model = ScriptedLlm(["Fine."])
    wb = Workbench(model=model)
    answer = wb.agent(team).ask(FIRST, state={"temp:token": token})
    traced = [span.to_json() for span in spans.get_finished_spans()]
    spans.shutdown()
    assert answer.result.asker.token == token and traced
    shown = [
        dumped(answer.events + model.requests),
        answer._repr_mimebundle_(),
        wb.agent(team).state,
        caplog.text,
        traced,
    ]
    assert token not in str(shown) and token.encode() not in saved()
    assert wb.ask(FIRST).result.asker.token is None


def test_a_token_stays_with_its_user():
    wb = Workbench(user="maria", token="secret")
    assert (wb.as_("supply").engine.asker.token, wb.as_(user="anna").engine.asker.token) == ("secret", None)


def test_a_conversation_survives_a_kill_mid_turn():
    code = f"""
import os, workbench, workbench.query.local_owner as local
wb = workbench.Workbench(session="killed")
wb.ask("What were clicks?")
local.LocalOwner.figures = lambda *_: os._exit(9)
wb.ask({FIRST!r})
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 9
    wb = Workbench(session="killed")
    assert wb.ask(FOLLOW_UP).result.total == WESTERN
    assert [entry.question for entry in wb.history("clicks")] == ["What were clicks?"]


def test_several_workbenches_share_one_conversation():
    def ask(_):
        return Workbench(session="shared").ask("What was OTIF for Acme Pure in Western Europe?").result.total

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(8))) == [WESTERN] * 8


def test_the_store_is_private_and_has_a_version(wb, home):
    wb.ask(FIRST)
    (path,) = home.rglob("conversations.db")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600 and wb.state["app:format"] == 1
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("""UPDATE app_states SET state = '{"format": 2}'""")
    with pytest.raises(WorkbenchError, match="later release"):
        wb.as_().ask(FIRST)
    path.write_text("damaged" * 100)
    with pytest.raises(WorkbenchError, match=r"conversations\.db"):
        wb.as_().ask(FIRST)
    assert wb.query("otif_pct", where=WEST).total == WESTERN


@pytest.mark.parametrize(
    ("setting", "words"),
    [("redis", "Unknown store"), ("nosuch://ann:hunter2@host/db", "async driver"), ("agentengine://1", "projects/P")],
)
def test_a_bad_store_is_named(setting, words):
    with pytest.raises(WorkbenchError, match=words) as error:
        Workbench(store=setting).ask(FIRST)
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize("state", [{"temp:token": "x"}, {"memory": {}}, {"a": object()}, {"a": "x" * 200_000}, "a"])
def test_state_that_cannot_be_stored_is_refused(wb, state):
    with pytest.raises(WorkbenchError):
        wb.set_state(state)
