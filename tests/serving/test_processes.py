"""`workbench serve` as a process of its own, over A2A and over MCP."""

import asyncio
import itertools
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from mcp import Client, StdioServerParameters
from serving.owners import owners_project, point_at

from workbench import Workbench
from workbench.agents.remote import Tokens
from workbench.query import open_project

BOTH = "What were media spend and service penalties for Acme Pure?"


def test_marketing_gets_penalties_without_the_table_or_the_sql(tmp_path, monkeypatch, wb):
    owners, copy = owners_project(tmp_path / "supply"), tmp_path / "marketing"
    command = [sys.executable, "-m", "workbench", "serve", "--project", owners, "--team", "supply"]
    environment = os.environ | {"WORKBENCH_HOME": str(tmp_path / "supply-home")}

    def run(*arguments):
        return subprocess.run(
            [*command, *arguments], env=environment, check=True, capture_output=True, text=True
        ).stdout

    def ask():
        return Workbench(copy, "marketing", "maria").ask(BOTH)

    def assert_partial(answer, why):
        assert answer.status == "partial" and why in answer.text
        assert list(answer.result.total) == ["media_spend_eur"]

    token = run("issue", "maria", "--of", "marketing").strip()
    run("copy", copy)
    (owners / "campaign_performance.csv").rename(copy / "campaign_performance.csv")
    assert "amount_eur" not in (copy / "semantic.yaml").read_text()

    with subprocess.Popen([*command, "--port", "0"], env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = server.stderr.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            point_at(copy, url)
            monkeypatch.setenv("SUPPLY_TOKEN", token)
            assert ask().result.total == wb.ask(BOTH).result.total
            assert_twenty_users_never_mix(open_project(owners, tmp_path / "supply-home"), copy, monkeypatch)

            monkeypatch.setenv("SUPPLY_TOKEN", "wb_wrong")
            assert_partial(ask(), "doesn't accept the token")
            monkeypatch.setenv("SUPPLY_TOKEN", token)

            server.send_signal(signal.SIGSTOP)
            point_at(copy, url, timeout=0.5)
            assert_partial(ask(), "no answer in time")
            server.send_signal(signal.SIGCONT)
            point_at(copy, url)
            assert ask().status == "answered"

            assert "maria of marketing" in run("tokens")
            run("revoke", "maria")
            assert_partial(ask(), "doesn't accept the token")
        finally:
            server.kill()
        assert token not in server.stderr.read()
    assert_partial(ask(), "can't be reached")


def assert_twenty_users_never_mix(owners, copy, monkeypatch):
    """The first user may see one penalty, the second two, and so on."""
    users = [f"user{n}" for n in range(20)]
    for user in users:
        monkeypatch.setenv(f"SUPPLY_TOKEN_{user.upper()}", Tokens(owners, "supply").issue(user, "marketing"))
    benches = [Workbench(copy, "marketing", user) for user in users]
    with ThreadPoolExecutor(20) as pool:
        totals = list(pool.map(lambda wb: wb.query("service_penalty_eur").total["service_penalty_eur"], benches * 2))
    _, *lines = (owners.folder / "retailer_penalties.csv").read_text().splitlines()
    assert totals == list(itertools.accumulate(int(line.rpartition(",")[2]) for line in lines))[:20] * 2


def test_the_official_mcp_client_gets_the_same_tools_under_the_same_rule(wb):
    arguments = ["-m", "workbench", "serve", "--mcp", "--team", "marketing", "--user", "luca"]
    calls = [
        ("query_supply_measures", {"measures": ["service_penalty_eur"], "group_by": ["region"]}),
        ("unserved_demand_report", {"brand": ["Acme Pure"]}),
        ("query_supply_measures", {"measures": ["service_penalty_eur"], "retailer": ["Brightmart"]}),
        ("query_supply_measures", {"measures": ["otif_pct"], "user": "maria"}),
        ("query_supply_measures", {"measures": 7}),
        ("_engine", {}),
    ]

    async def talk():
        async with Client(
            StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
        ) as client:
            return (await client.list_tools()).tools, [await client.call_tool(*call) for call in calls]

    listed, replies = asyncio.run(talk())
    tools = wb.as_(user="luca").tools
    assert {tool.name for tool in listed} == set(dir(tools)) - {"set_default"}
    (supply,) = [tool for tool in listed if tool.name == "query_supply_measures"]
    assert supply.description == tools.query_supply_measures.__doc__
    assert supply.input_schema["required"] == ["measures"] and "brand" in supply.input_schema["properties"]
    assert [reply.is_error for reply in replies] == [False, False, True, True, True, True]
    assert [reply.structured_content for reply in replies[:-1]] == [
        getattr(tools, name)(**given) for name, given in calls[:-1]
    ]
    assert [row["region"] for row in replies[0].structured_content["rows"]] == ["Southern Europe"]
