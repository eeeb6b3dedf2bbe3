"""The served agent as any A2A client meets it."""

import asyncio
import json
import os
import stat
import subprocess
import uuid

import httpx
import pytest
from projects import copy_acme, free_port
from serving.owners import callers_project, point_at

from workbench import AccessDenied, Workbench, WorkbenchError
from workbench.agents.remote import Tokens, serving
from workbench.agents.remote.tokens import served_folder
from workbench.agents.remote.wire import MEDIA_TYPE

HTTP = httpx.Client(trust_env=False, timeout=120)


def rpc(url, token, method, **params):
    headers = {"A2A-Version": "1.0"} | ({"Authorization": f"Bearer {token}"} if token else {})
    return HTTP.post(url, headers=headers, json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params})


def send(url, token, text, **message):
    part = {"text": text} if isinstance(text, str) else {"text": json.dumps(text), "mediaType": MEDIA_TYPE}
    message |= {"messageId": uuid.uuid4().hex, "role": "ROLE_USER", "parts": [part]}
    return rpc(url, token, "SendMessage", message=message).json()["result"]["task"]


def said(task):
    holder = task["artifacts"][0] if "artifacts" in task else task["status"]["message"]
    return task["status"]["state"].removeprefix("TASK_STATE_"), holder["parts"][0]["text"]


def penalties(**request):
    return {"wants": "figures", "request": {"measures": ["service_penalty_eur"]} | request}


def test_only_the_card_needs_no_token(supply):
    card = HTTP.get(f"{supply.url}.well-known/agent-card.json")
    assert card.json()["name"] == "supply" and "penalt" not in card.text
    expired, revoked = supply.tokens.issue("old", "sales", days=1e-12), supply.tokens.issue("gone", "sales")
    assert rpc(supply.url, revoked, "ListTasks").status_code == 200
    assert supply.tokens.revoke("Gone") == 1
    assert {rpc(supply.url, token, "ListTasks").status_code for token in (None, "wb_guess", expired, revoked)} == {401}


def test_tokens_are_kept_hashed_and_private(supply):
    token = supply.tokens.issue("maria", "marketing")
    send(supply.url, token, penalties())
    files = list(served_folder(supply.project, "supply").iterdir())
    assert {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}
    # Read by another process, since closing a database's file here would drop this one's locks on it.
    assert subprocess.run(["grep", "-qF", token, *files], check=False).returncode == 1


def test_english_gets_the_specialists_checked_answer_and_a_follow_up(tmp_path):
    folder = copy_acme(tmp_path / "supply")
    local = Workbench(folder, "marketing", "luca").query("service_penalty_eur").total["service_penalty_eur"]
    (folder / "campaign_performance.csv").unlink()
    tokens = Tokens(folder, "supply")
    luca, sam = tokens.issue("luca", "marketing"), tokens.issue("sam", "sales")
    with serving(folder, "supply") as url:
        task = send(url, luca, "What were service penalties?", metadata={"user": "maria"})
        assert said(task)[0] == "COMPLETED" and f"EUR {local:,}" in said(task)[1]
        assert "Acme Pure" in said(send(url, luca, "And for Acme Pure?", contextId=task["contextId"]))[1]
        assert said(send(url, luca, ""))[0] != "COMPLETED"
        assert said(send(url, sam, "What were service penalties?"))[0] == "REJECTED"
        assert said(send(url, luca, "What was media spend?"))[0] == "REJECTED"

    with serving(folder, "supply") as url:
        assert said(rpc(url, luca, "GetTask", id=task["id"]).json()["result"]) == said(task)
        assert "error" in rpc(url, sam, "GetTask", id=task["id"]).json()


@pytest.mark.filterwarnings("ignore:.*EXPERIMENTAL")
def test_adks_own_remote_agent_can_call_it(supply):
    from google.adk.agents.remote_a2a_agent import RemoteA2aAgent
    from google.adk.runners import InMemoryRunner

    async def ask():
        headers = {"Authorization": f"Bearer {supply.tokens.issue('maria', 'marketing')}"}
        async with httpx.AsyncClient(headers=headers, trust_env=False, timeout=120) as http:
            agent = RemoteA2aAgent("supply", f"{supply.url}.well-known/agent-card.json", httpx_client=http)
            return await InMemoryRunner(agent).run_debug(
                "What was unmet demand for Acme Pure in Western Europe?", quiet=True
            )

    assert "15,011" in asyncio.run(ask())[-1].content.parts[0].text


@pytest.mark.parametrize(
    ("user", "call", "kind"),
    [
        ("luca", penalties(), "refused"),
        ("maria", penalties(by=["retailer"]), "refused"),
        ("maria", penalties(where=[{"dimension": "retailer", "values": ["Brightmart"], "team": "supply"}]), "refused"),
        ("maria", penalties(cells=[{"by": ["retailer"], "rows": [["Brightmart"]]}]), "refused"),
        (
            "maria",
            penalties(cells=[{"by": ["brand"], "rows": [], "stands_for": {"dimension": "fine", "values": []}}]),
            "refused",
        ),
        (
            "maria",
            penalties(by=["retailer"], labels=[{"dimension": "retailer", "by": ["brand"], "rows": []}]),
            "refused",
        ),
        ("maria", penalties(measures=["damages"]), "approval"),
        ("maria", penalties(measures=["conversions"]), "query"),
        ("maria", penalties(measures=[]), "query"),
        ("maria", penalties(by=["amount_eur"]), "query"),
        ("maria", penalties(periods=3), "query"),
        ("maria", penalties(filters=[{"dimension": "brand", "values": ["Verde"]}]), "query"),
        ("maria", penalties(by=["brand"], cut={"having": [], "order_by": ["brand"], "limit": 1}), "query"),
        ("maria", penalties(end="9999-12-31"), "query"),
        ("maria", penalties(cells=[{"by": ["week"], "rows": [["soon"]]}]), "query"),
        ("maria", penalties(where=[{"dimension": "brand", "values": [[1]]}]), "query"),
        ("maria", penalties(start={"$date": 7}), "query"),
        ("maria", {"wants": "tables"}, "query"),
    ],
)
def test_the_owner_judges_each_request_itself(supply, user, call, kind):
    state, text = said(send(supply.url, supply.tokens.issue(user, "marketing"), call))
    assert (state, json.loads(text)["kind"]) == ("FAILED" if kind == "query" else "REJECTED", kind)


def test_a_token_serves_only_its_own_user(caller, monkeypatch):
    wb = caller()
    with pytest.raises(AccessDenied, match="no token"):
        wb.as_(user="luca").query("service_penalty_eur")
    monkeypatch.setenv("SUPPLY_TOKEN", os.environ["SUPPLY_TOKEN_MARIA"])
    with pytest.raises(AccessDenied, match="that of maria of marketing"):
        wb.as_(user="luca").query("service_penalty_eur")


def test_a_token_never_crosses_a_network_in_clear(caller, supply, monkeypatch):
    monkeypatch.setattr("workbench.agents.remote.transport.send", lambda *_: pytest.fail("It was sent."))
    with pytest.raises(WorkbenchError, match="https://"):
        point_at(caller.folder, "http://supply.invalid:8750")
        caller().query("service_penalty_eur")
    with (
        pytest.raises(WorkbenchError, match="needs a certificate"),
        serving(supply.project, "supply", "supply.invalid"),
    ):
        pass


def test_https_needs_a_trusted_certificate(supply, tmp_path, monkeypatch):
    pem = tmp_path / "server.pem"
    subject = ["-subj", "/CN=supply", "-addext", "subjectAltName=IP:127.0.0.1"]
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", tmp_path / "key.pem"]
    subprocess.run(["openssl", "req", "-x509", *key, *subject, "-out", pem], check=True, capture_output=True)
    monkeypatch.setenv("SUPPLY_TOKEN", supply.tokens.issue("maria", "marketing"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(supply.project, "supply", certificate=pem, key=tmp_path / "key.pem") as url:
        wb = Workbench(callers_project(supply.folder, tmp_path / "caller", url), "marketing", "maria")
        with pytest.raises(WorkbenchError, match="isn't trusted"):
            wb.query("service_penalty_eur")
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert wb.query("service_penalty_eur").total["service_penalty_eur"] > 0


def test_mistakes_in_setting_up_are_named(supply, caller):
    port = int(supply.url.rstrip("/").rpartition(":")[2])
    for team, options, message in [
        ("sales", {}, "no measures"),
        ("suply", {}, "supply"),
        ("supply", {"port": port}, "another port"),
    ]:
        with pytest.raises(WorkbenchError, match=message), serving(supply.project, team, **options):
            pass
    for url, message in [
        (f"{supply.url}other", "Check its `url`"),
        (f"http://127.0.0.1:{free_port()}", "can't be reached"),
    ]:
        point_at(caller.folder, url)
        with pytest.raises(WorkbenchError, match=message):
            caller().query("service_penalty_eur")
