import inspect
import json
import subprocess
import sys

import pytest
from projects import copy_acme

from workbench import Workbench, WorkbenchError

AWKWARD = """
teams: {Sales Ops: {}, Sales-Ops: {}}
tables: {orders: {owner: Sales Ops, file: orders.csv, time: {column: booked}}}
dimensions:
  class: {columns: {orders: kind}}
  limit: {columns: {orders: band}}
  number: {columns: {orders: n}}
measures:
  revenue: {owner: Sales Ops, table: orders, sql: sum(amount), description: "In {currency}."}
"""
ORDERS = "booked,kind,band,n,amount\n" + "".join(f"2026-01-05,{'ab'[n % 2]},high,{n},1.5\n" for n in range(300))


@pytest.fixture
def awkward(make_project):
    return Workbench(make_project(AWKWARD, {"orders.csv": ORDERS}))


def test_the_agents_hold_the_very_functions(wb):
    held = [tool.func for tool in wb.agent("marketing").agent.tools if hasattr(tool, "func")]
    assert held == [wb.tools.query_marketing_measures, wb.tools.unserved_demand_report, wb.tools.set_default]


def test_rows_are_plain_json(wb):
    reply = wb.tools.query_supply_measures(["otif_pct"], ["week"], exclude={"brand": ["Verde"]}, end="2026-03-08")
    assert reply == json.loads(json.dumps(reply))
    expected = wb.query("otif_pct", where={"brand": {"not": "Verde"}}, end="2026-03-08").total
    assert reply["rows"] == [{"week": "2026-03-02", **expected}]


def test_a_docstring_lists_only_what_the_asker_may_see(wb):
    marketing, supply = wb.tools.query_supply_measures, wb.as_("supply").tools.query_supply_measures
    assert "Western Europe" in marketing.__doc__ and "Brightmart" not in marketing.__doc__
    assert "retailer" not in inspect.signature(marketing).parameters
    assert "retailer" in inspect.signature(supply).parameters and "Brightmart" in supply.__doc__


def test_the_skill_keeps_unpublished_formulas_from_other_teams(wb):
    def definitions(asker):
        return asker.agent("supply").agent.tools[-1].skills[0].instructions

    assert "otif_orders" in definitions(wb) and "amount_eur" not in definitions(wb)
    assert "amount_eur" in definitions(wb.as_("supply"))


@pytest.mark.parametrize(
    ("arguments", "keywords", "words"),
    [
        ([["otif_pct"]], {"brand": ["Pure"]}, "Did you mean 'Acme Pure'"),
        ([["otif_pct"]], {"brnd": ["Verde"]}, "Did you mean 'brand'"),
        ([["conversions"]], {}, "query_marketing_measures"),
        ([["service_penalty_eur"], ["retailer"]], {}, "retailer"),
        ([["otif_pct"]], {"brand": "Verde", "exclude": {"brand": "Verde"}}, "not both"),
        ([["otif_pct"]], {"exclude": "Verde"}, "takes a dict"),
        ([], {}, "Call it as"),
        ([["otif_pct"], None, "Verde"], {}, "Call it as"),
    ],
)
def test_errors_come_back_as_data(wb, arguments, keywords, words):
    reply = wb.tools.query_supply_measures(*arguments, **keywords)
    assert reply["status"] == "error" and words in reply["error"]


def test_a_misspelt_tool_names_the_right_one(wb):
    assert not hasattr(wb.tools, "query_suply_measures")
    with pytest.raises(WorkbenchError, match="query_supply_measures"):
        wb.tools.query_suply_measures(["otif_pct"])


def test_names_that_python_would_not_take(awkward):
    assert {"query_Sales_Ops_measures", "query_Sales_Ops__measures"} <= set(dir(awkward.tools))
    tool = awkward.tools.query_Sales_Ops_measures
    assert tool(["revenue"], class_=["a"], limit_=["high"])["total"] == {"revenue": 225}
    assert tool(["revenue"], **{"class": ["a"]})["total"] == {"revenue": 225}
    assert awkward.agent("Sales Ops").ask("revenue by class").result.rows[0] == {"class": "a", "revenue": 225}


def test_a_big_result_is_capped_and_goes_to_an_artifact(awkward):
    reply = awkward.tools.query_Sales_Ops_measures(["revenue"], ["number"])
    assert (len(reply["rows"]), reply["row_count"], reply["truncated"]) == (200, 300, True)
    assert "first 200 of 300" in reply["notes"][-1] and reply["total"] == {"revenue": 450}
    for partner in (awkward, awkward.agent("Sales Ops")):
        answer = partner.ask("revenue by number")
        assert awkward.artifact(answer.artifact) == answer.result.rows
        assert len(json.dumps(partner.state)) < 2_000
    with pytest.raises(WorkbenchError, match="no artifact"):
        awkward.as_(user="other").artifact(answer.artifact)


def test_an_edit_to_the_rules_binds_a_tool_already_in_hand(tmp_path):
    folder = copy_acme(tmp_path / "acme")
    tool = Workbench(folder).tools.query_supply_measures
    assert tool(["service_penalty_eur"])["status"] == "ok"
    registry = folder / "semantic.yaml"
    registry.write_text(registry.read_text().replace("{teams: [marketing]}", "{teams: [sales]}"))
    assert tool(["service_penalty_eur"])["status"] == "error"


def test_tools_load_no_adk():
    code = "import sys, workbench; print(workbench.Workbench().tools.unserved_demand_report()['status'], *sys.modules)"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, text=True).stdout.split()
    assert printed[0] == "ok" and "google.adk" not in printed
