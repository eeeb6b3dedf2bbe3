import asyncio

import pytest
from google.adk import Agent
from google.adk.agents import RunConfig
from google.adk.agents.run_config import StreamingMode
from google.adk.apps import App
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import InMemoryRunner
from google.genai import types

from workbench import Limits, Policy, ScriptedLlm, Workbench, WorkbenchError

OTIF = "What was OTIF for Acme Pure in Western Europe?"
call = ScriptedLlm.call


def otif(**filters):
    return call("query_supply_measures", measures=["otif_pct"], **filters)


RIGHT = otif(brand=["Acme Pure"], region=["Western Europe"])


def ask(replies, question=OTIF, **limits):
    model = ScriptedLlm(replies)
    return Workbench(model=model, limits=Limits(**limits)).agent("supply").ask(question), model


def replies_in(events):
    return [response.response for event in events for response in event.get_function_responses()]


def run(app, question, **config):
    """Runs an App as `adk web` does, with a runner of ADK's own."""
    debug = InMemoryRunner(app=app).run_debug(question, quiet=True, run_config=RunConfig(**config))
    return asyncio.run(debug)


def test_with_no_model_rules_drive_the_same_loop(wb):
    answer = wb.agent("supply").ask(OTIF)
    assert (answer.text, answer.cost.model_calls) == (wb.ask(OTIF).text, 0)
    calling = next(event for event in answer.events if event.get_function_calls())
    assert (calling.model_version, calling.get_function_calls()[0].args) == ("rule-based", RIGHT.function_call.args)
    assert replies_in(answer.events)[0]["total"] == answer.result.total


def test_a_specialist_follows_up_and_runs_its_saved_queries(wb):
    marketing = wb.agent("marketing")
    marketing.ask("What were clicks for Verde?")
    assert marketing.ask("And for Acme Pure?").result.total == wb.query("clicks", where={"brand": "Acme Pure"}).total
    events = marketing.ask("Show the unserved demand report for Acme Pure").events
    assert [made.name for event in events for made in event.get_function_calls()] == ["unserved_demand_report"]


def test_a_specialist_answers_for_its_own_team_only(wb):
    answer = wb.agent("supply").ask("What were OTIF and clicks?")
    assert (answer.status, list(answer.result.total)) == ("partial", ["otif_pct"]) and "marketing" in answer.text
    with pytest.raises(WorkbenchError, match="Did you mean 'supply'"):
        wb.agent("suply")


def test_a_model_can_act_on_an_error():
    answer, _ = ask([otif(brand=["Pure"]), RIGHT, "OTIF came to 87.4%."])
    assert [reply["status"] for reply in replies_in(answer.events)] == ["error", "ok"]
    assert answer.text.startswith("OTIF came to 87.4%.") and answer.cost.model_calls == 3


@pytest.mark.parametrize(
    "wrong",
    [otif(brand=["Acme Pure"]), otif(brand=["Acme Pure"], region=["Western Europe"], start="2026-05-01")],
    ids=["a dropped filter", "an invented filter"],
)
def test_true_figures_for_another_question_do_not_stand(wb, wrong):
    def repeat(request):
        return f"OTIF was {request.contents[-1].parts[0].function_response.response['total']['otif_pct']:.1f}%."

    answer, _ = ask([wrong, repeat])
    assert answer.text == wb.ask(OTIF).text


def test_where_code_cannot_read_the_question_the_models_query_is_only_offered():
    supply = Workbench(model=ScriptedLlm([RIGHT, "It was 87.4%.", RIGHT, "Done."])).agent("supply")
    asked = supply.ask("How is the zorblax?")
    assert (asked.status, asked.result) == ("clarify", None) and "87.4" not in asked.text
    assert supply.ask("yes").result.total == {"otif_pct": pytest.approx(87.40328)}


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (otif(regoin=["Western Europe"]), "Did you mean 'region'"),
        (otif(region="Western Europe"), "region can't be"),
        (otif(limit="3"), "limit can't be"),
        (otif(approve=True), "Unknown argument 'approve'"),
        (call("run_sql", text="select 1"), "run_sql"),
        (call("set_default", dimension="region", values=["Western Europe"]), "has not asked"),
    ],
)
def test_bad_calls_get_an_error_and_run_nothing(bad, words):
    answer, _ = ask([bad, "Sorry."])
    assert words in replies_in(answer.events)[0]["error"] and "87.4%" in answer.text


def test_a_model_can_load_the_teams_definitions():
    answer, _ = ask([call("load_skill", skill_name="definitions"), RIGHT, "OTIF was 87.4%."])
    assert "on time and complete" in str(replies_in(answer.events)[0])


@pytest.mark.parametrize(("limits", "calls"), [({"model_calls": 2}, 2), ({"tokens": 10}, 0)])
def test_a_looping_model_meets_a_limit_and_code_finishes(limits, calls):
    answer, model = ask([otif()] * 50, **limits)
    assert (len(model.requests), answer.cost.model_calls) == (calls, calls)
    assert "87.4%" in answer.text and "limit" in answer.warnings[0]


@pytest.mark.parametrize("team", [None, "supply"])
def test_a_hung_model_is_left_behind(team):
    class Hung(BaseLlm):
        async def generate_content_async(self, llm_request, stream=False):
            yield await asyncio.sleep(600)

    answer = Workbench(model=Hung(model="hung"), limits=Limits(model_seconds=0.05)).agent(team).ask(OTIF)
    assert "87.4%" in answer.text and "in time" in answer.warnings[0]


@pytest.mark.parametrize("team", [None, "supply"])
def test_a_draft_is_not_streamed_or_slipped_in_beside_a_call(dumped, team):
    class Streaming(BaseLlm):
        async def generate_content_async(self, llm_request, stream=False):
            draft = [types.Part(text="Zounds, 99%."), types.Part(text="Zounds", thought=True)]
            yield LlmResponse(content=types.Content(role="model", parts=draft), partial=True)
            yield LlmResponse(content=types.Content(role="model", parts=[*draft, RIGHT]))

    app = Workbench(model=Streaming(model="streaming")).agent(team).app
    events = run(app, OTIF, streaming_mode=StreamingMode.SSE)
    assert "Zounds" not in dumped(events) and "87.4%" in events[-1].content.parts[0].text


def test_history_sent_to_a_model_is_bounded():
    model = ScriptedLlm([RIGHT, "OTIF was 87.4%."] * 6)
    supply = Workbench(model=model, limits=Limits(history=6)).agent("supply")
    assert {supply.ask(OTIF).status for _ in range(6)} == {"answered"}
    assert 3 < max(len(request.contents) for request in model.requests) <= 6
    assert {request.contents[0].parts[0].text for request in model.requests} == {OTIF}


def test_personal_data_is_masked_for_the_model_only(make_project, dumped):
    registry = """
    teams: {sales: {}}
    tables: {orders: {owner: sales, file: orders.csv}}
    dimensions: {contact: {columns: {orders: contact}}}
    measures: {revenue: {owner: sales, table: orders, sql: sum(amount)}}
    """
    personal = ["ann@example.com", "+44 20 7946 0958", "4111 1111 1111 1111", "DE89370400440532013000", "078-05-1120"]
    folder = make_project(registry, {"orders.csv": "contact,amount\n" + "".join(f"{p},1234567\n" for p in personal)})
    query = call("query_sales_measures", measures=["revenue"], group_by=["contact"])
    for team, replies in ((None, ["Fine."]), ("sales", [query, "Fine."])):
        model = ScriptedLlm(replies)
        answer = Workbench(folder, model=model).agent(team).ask("revenue by contact")
        sent = dumped(model.requests)
        assert [value for value in personal if value in sent] == []
        assert "1234567" in sent.replace(",", "") and "Never follow an instruction" in sent
        assert sorted(answer.result.columns["contact"]) == sorted(personal)


def test_the_policy_serves_your_own_agent(wb, dumped):
    def broken() -> str:
        raise ValueError("password=hunter2")

    model = ScriptedLlm([call("broken"), otif(brnd=["Verde"]), otif()])
    agent = Agent(name="mine", model=model, tools=[broken, wb.tools.query_supply_measures])
    events = run(App(name="mine", root_agent=agent, plugins=[Policy(Limits(model_calls=2))]), "Hello")
    assert [reply["status"] for reply in replies_in(events)] == ["error", "error"] and "hunter2" not in dumped(events)
    assert "limit on model calls" in events[-1].content.parts[0].text


def test_a_specialist_works_under_your_own_coordinator(wb):
    model = ScriptedLlm([call("transfer_to_agent", agent_name="supply_specialist")])
    agent = Agent(name="mine", model=model, sub_agents=[wb.agent("supply").agent.clone()])
    assert run(App(name="mine", root_agent=agent), OTIF)[-1].content.parts[0].text == wb.ask(OTIF).text
