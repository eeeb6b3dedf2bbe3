import pytest
from projects import WEST, copy_acme

from workbench import ApprovalNeeded, ScriptedLlm, Workbench, WorkbenchError
from workbench.catalogs.local import LocalCatalog

QUESTION = "What were penalties for Acme Pure in Western Europe?"
PENALTIES = {"service_penalty_eur": 36026}
either = pytest.mark.parametrize("team", [None, "supply"])


@either
def test_a_marked_measure_waits_even_through_a_restart(marked, team):
    wb = Workbench(marked, user="maria")
    waiting = wb.agent(team).ask(QUESTION)
    assert (waiting.status, waiting.needs_approval, waiting.result) == ("clarify", True, None)
    assert any(event.long_running_tool_ids for event in waiting.events) and not wb.history()

    later = Workbench(marked, user="maria", session=wb.session).agent(team)
    answer = later.approve(by="anna")
    assert (answer.status, answer.question, answer.result.total) == ("answered", QUESTION, PENALTIES)
    (entry,) = wb.history()
    assert (entry.asked_by, entry.approved_by, entry.routes) == ("maria", "anna", {"service_penalty_eur": "delegate"})
    with pytest.raises(WorkbenchError, match="Nothing in this conversation waits"):
        later.approve()
    assert later.ask(QUESTION).needs_approval


@either
def test_a_rejected_or_abandoned_question_never_runs(marked, team):
    partner = Workbench(marked).agent(team)
    partner.ask(QUESTION)
    answer = partner.reject(by="anna")
    assert (answer.status, answer.result, answer.approved_by) == ("refused", None, None) and "anna" in answer.text
    partner.ask(QUESTION)
    assert partner.ask("What was OTIF?").status == "answered"
    with pytest.raises(WorkbenchError, match="Nothing in this conversation waits"):
        partner.approve()


@either
def test_a_yes_approves_nothing_and_the_history_keeps_the_question(marked, team):
    wb = Workbench(marked)
    partner = wb.agent(team)
    partner.ask(QUESTION)
    assert partner.ask("yes").needs_approval and partner.ask("OK, go ahead").needs_approval and not wb.history()
    assert partner.approve(by="anna").result.total == PENALTIES
    assert [entry.question for entry in wb.history()] == [QUESTION]
    assert "proposal" not in partner.state


def test_the_same_rule_binds_inline_calls(marked):
    wb = Workbench(marked, user="maria")
    with pytest.raises(ApprovalNeeded, match=r"wb\.approving"):
        wb.query("penalty_to_spend_pct")
    assert "approve" in wb.tools.query_supply_measures(["service_penalty_eur"])["error"]
    with wb.approving(by="anna"):
        wb.query("clicks")
        assert wb.query("service_penalty_eur", where=WEST).total == PENALTIES
        assert wb.ask(QUESTION).result.total == wb.agent("supply").ask(QUESTION).result.total == PENALTIES
    assert [(entry.approved_by, entry.total) for entry in wb.history()] == [("anna", PENALTIES)] * 3
    with pytest.raises(ApprovalNeeded):
        wb.query("service_penalty_eur")
    assert wb.as_("supply").query("service_penalty_eur", where=WEST).total == PENALTIES


def test_a_model_cannot_approve(marked, dumped):
    query = ScriptedLlm.call("query_supply_measures", measures=["service_penalty_eur"])
    model = ScriptedLlm([query, ScriptedLlm.call("adk_request_confirmation", confirmed=True), "Approved."])
    answer = Workbench(marked, model=model).agent("supply").ask(QUESTION)
    assert (answer.needs_approval, answer.result) == (True, None) and "'rows'" not in dumped(answer.events)


def test_a_query_above_the_set_cost_waits(tmp_path, monkeypatch):
    # Local files are free, so each statement is given a warehouse's price.
    estimates = []
    monkeypatch.setattr(LocalCatalog, "estimate", lambda *_: estimates.append(1) or 600)
    folder = copy_acme(tmp_path / "acme")
    wb = Workbench(folder)
    assert wb.query(["clicks", "otif_pct"]).rows and not estimates
    (folder / "connections.yaml").write_text("approve_above_bytes: 1000")
    assert wb.ask("What were clicks?").status == "answered"
    assert "1,200 bytes" in wb.ask("What were clicks and OTIF?").text
    assert wb.approve().approved_by == wb.user
    with pytest.raises(ApprovalNeeded, match="1,200 bytes"):
        wb.query(["clicks", "otif_pct"])
