"""The Apps in `apps/`, as ADK's own loader, web server and trajectory evaluator see them."""

import asyncio
import shutil
import sys

import pytest
from fastapi.testclient import TestClient
from google.adk.cli.fast_api import get_fast_api_app
from google.adk.cli.utils.agent_loader import AgentLoader
from google.adk.evaluation.eval_case import IntermediateData, Invocation
from google.adk.evaluation.eval_set import EvalSet
from google.adk.evaluation.trajectory_evaluator import TrajectoryEvaluator
from google.adk.runners import InMemoryRunner
from projects import ROOT

NAMES = ["marketing_specialist", "router", "supply_specialist"]


@pytest.fixture
def apps(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield shutil.copytree(ROOT / "apps", tmp_path / "apps")
    for module in [module for module in sys.modules if module.partition(".")[0] in NAMES]:
        del sys.modules[module]


@pytest.mark.parametrize("name", ["router", "supply_specialist"])
def test_tool_trajectories(apps, name):
    runner = InMemoryRunner(app=AgentLoader(str(apps)).load_agent(name))

    async def run(case):
        for turn in case.conversation:
            events = await runner.run_debug(turn.user_content.parts[0].text, session_id=case.eval_id, quiet=True)
            calls = [call for event in events for call in event.get_function_calls()]
            yield Invocation(user_content=turn.user_content, intermediate_data=IntermediateData(tool_uses=calls))

    async def score(case):
        actual = [turn async for turn in run(case)]
        return TrajectoryEvaluator(threshold=1).evaluate_invocations(actual, case.conversation).overall_score

    cases = EvalSet.model_validate_json((apps / name / "trajectories.evalset.json").read_text()).eval_cases
    assert {case.eval_id: asyncio.run(score(case)) for case in cases} == {case.eval_id: 1 for case in cases}


def test_adk_web_finds_and_runs_them(apps):
    client = TestClient(get_fast_api_app(agents_dir=str(apps), web=False), base_url="http://127.0.0.1:8000")
    assert client.get("/list-apps").json() == NAMES
    for name in NAMES:
        session = client.post(f"/apps/{name}/users/u/sessions").json()["id"]
        message = {"role": "user", "parts": [{"text": "What was OTIF for Acme Pure in Western Europe?"}]}
        run = {"app_name": name, "user_id": "u", "session_id": session, "new_message": message}
        assert "87.4%" in client.post("/run", json=run).json()[-1]["content"]["parts"][0]["text"]
