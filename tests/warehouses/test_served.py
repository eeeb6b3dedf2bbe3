"""An owner's agent in front of its warehouse: whose login reads it, and what the history costs."""

import pytest
import yaml
from places import connected, schema_of, upload
from projects import ROOT

from workbench import AccessDenied, Workbench, WorkbenchError
from workbench.agents.remote import Tokens, serving, write_copy

ACME = ROOT / "data"


@pytest.fixture(scope="module")
def bigquery(places):
    upload(ACME, "supply", places["bigquery"])
    return places["bigquery"]


@pytest.fixture
def ask(bigquery, tmp_path, monkeypatch, request):
    """Serve supply from its warehouse, and give a function that asks for penalties with a warehouse token."""
    dataset = schema_of(ACME, "supply")
    owners = connected(ACME, tmp_path / "supply", {"supply": bigquery.entry(dataset, run_as=request.param)})
    monkeypatch.setenv("SUPPLY_TOKEN", Tokens(owners, "supply").issue("maria", "marketing"))
    copy = write_copy(owners, "supply", tmp_path / "marketing").parent

    def penalties(token=None):
        supply = {"agent": {"url": url, "token_env": "SUPPLY_TOKEN", "timeout": 300}}
        if token:
            monkeypatch.setenv("MY_TOKEN", token)
            supply |= bigquery.entry(dataset, token_env="MY_TOKEN")
        (copy / "connections.yaml").write_text(yaml.safe_dump({"teams": {"supply": supply}}))
        wb = Workbench(copy, "marketing", "maria")
        return wb, wb.query("service_penalty_eur")

    with serving(owners, "supply") as url:
        yield penalties


@pytest.mark.parametrize("ask", ["owner"], indirect=True)
def test_an_owner_may_read_as_itself_and_the_history_adds_no_billed_query(ask):
    expected = Workbench().query("service_penalty_eur").total
    wb, result = ask()
    assert result.total == expected
    assert {ran.identity for ran in result.evidence} == {"owner@acme.test"}
    entry = wb.ask("What were service penalties?").entry
    assert (entry.total, entry.periods) == (expected, None)


@pytest.mark.parametrize("ask", ["asker"], indirect=True)
def test_by_default_it_reads_as_the_asker_and_never_as_itself(ask, home):
    with pytest.raises(WorkbenchError, match="your own token"):
        ask()
    with pytest.raises(AccessDenied, match="warehouse refused maria"):
        ask("nobody-token")
    assert ask("owner-token")[1].total == Workbench().query("service_penalty_eur").total
    assert not [path for path in home.rglob("tasks.db*") if b"-token" in path.read_bytes()]
