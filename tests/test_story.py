"""The main job: one campaign's spend, service and penalties, from two teams' catalogs."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from projects import WEST

from workbench import Decision, classify

FOUR_ROUTES = (
    "For Acme Pure in Western Europe, what were our media spend, our OTIF, our penalties and our brand sentiment?"
)
ROUTES = {"media_spend_eur": "local", "otif_pct": "federated", "service_penalty_eur": "delegate"}


def test_the_published_figures(wb):
    result = wb.query(["media_spend_eur", "otif_pct", "unmet_demand_units", "service_penalty_eur"], "week", WEST)
    assert list(result.total.values()) == [283590, pytest.approx(87.40328), 15011, 36026]
    assert wb.query("service_penalty_eur", where={"campaign": "spring campaign"}).total["service_penalty_eur"] == 51331


def test_tools_work_inline(wb):
    spend = wb.tools.query_marketing_measures(["media_spend_eur"], group_by=["brand"], brand=["Acme Pure"])
    assert (spend["status"], spend["rows"]) == ("ok", [{"brand": "Acme Pure", "media_spend_eur": 283590}])
    report = wb.tools.unserved_demand_report(brand=["Acme Pure"], region=["Western Europe"])
    assert sum(row["unmet_demand_units"] for row in report["rows"]) == 15011
    assert wb.tools.query_supply_measures(["otif_pct"], brand=["Pure"])["status"] == "error"


def test_a_question_takes_all_four_routes(wb):
    answer = wb.ask(FOUR_ROUTES)
    assert (answer.status, answer.result.routes) == ("partial", ROUTES)
    assert all(words in answer.text for words in ("EUR 283,590", "87.4%", "EUR 36,026", "brand sentiment"))
    assert type(answer.events[0]).__module__.startswith("google.adk")


def test_the_shell_gives_the_same_answer():
    command = [Path(sys.executable).with_name("workbench"), "ask", FOUR_ROUTES, "--json"]
    answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (answer["status"], answer["routes"], answer["rows"][0]["media_spend_eur"]) == ("partial", ROUTES, 283590)


def test_classify():
    assert classify("How did the Acme Pure Refill Launch perform?", home="marketing") == Decision(
        label="local", target="marketing", home="marketing"
    )
    decision = classify("What did the Acme Pure stockouts in Western Europe cost us?", home="marketing")
    assert (decision.label, decision.target) == ("delegate", "supply")


def test_a_query_imports_no_agent_chart_or_warehouse_library():
    code = "import sys, workbench; workbench.Workbench().query('otif_pct', 'week').df; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, text=True).stdout.split()
    assert not {"google.adk", "google.cloud.bigquery", "databricks", "matplotlib"}.intersection(loaded)
