"""Every fault is a clear error, soon, and never a result with rows missing."""

import _thread
import json
import threading
import time
import urllib.request

import pytest
from places import connected, schema_of, upload
from projects import ROOT
from shop import write_shop

from workbench import AccessDenied, Workbench, WorkbenchError
from workbench.catalogs import client
from workbench.catalogs.cancellation import Cancellation
from workbench.errors import Unavailable

ACME = ROOT / "data"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_shop(tmp_path_factory.mktemp("files") / "shop")


@pytest.fixture(params=["bigquery", "spark"])
def place(request, places, files):
    upload(files, "shop", places[request.param])
    return places[request.param]


@pytest.fixture
def between(place, relay):
    return relay(place.port)


@pytest.fixture
def shop(place, between, files, tmp_path):
    def make(**changes):
        entry = place.entry(schema_of(files, "shop"), **{**place.at(between.port), **changes})
        return Workbench(connected(files, tmp_path / "shop", {"shop": entry}), user="bob")

    return make


def cancels(between):
    return [each for each in between.passed if b"CancelOperation" in each.body or "/cancel" in each.path]


def never_finishing(then=lambda: None):
    """A fault that has every statement still running, and calls `then` when it is first asked about one."""
    once = threading.Semaphore()

    def running(reply):
        if b"GetOperationStatus" in reply:
            # The operation's state is the reply's second field: 2 is finished, and 1 is running.
            return reply.replace(b"\x08\x00\x02\x00\x00\x00\x02", b"\x08\x00\x02\x00\x00\x00\x01")
        return reply.replace(b'"DONE"', b'"RUNNING"')

    def fault(request):
        is_poll = b"GetOperationStatus" in request.body or (request.method == "GET" and "/jobs/" in request.path)
        if is_poll and once.acquire(blocking=False):
            then()
        return running

    return fault


def test_a_bad_token_and_then_a_good_one(shop, place, between, monkeypatch):
    wb = shop()
    with monkeypatch.context() as patch:
        patch.setenv(place.settings["token_env"], "stale-secret")
        with pytest.raises(Unavailable, match="didn't accept the login") as error:
            wb.query("clicked")
    assert "stale-secret" not in str(error.value)
    assert len(between.passed) == 1
    assert wb.query("clicked").total == {"clicked": 1100}


def test_a_denial(shop, place, monkeypatch):
    monkeypatch.setenv(place.settings["token_env"], "nobody-token")
    with pytest.raises(AccessDenied, match=r"doesn't let this login read .*clicks"):
        shop().query("clicked")


def test_a_missing_table(shop):
    with pytest.raises(WorkbenchError, match=r"couldn't read .*\.klicks\. Check its name in connections\.yaml"):
        shop(tables={"clicks": "klicks"}).query("clicked")


@pytest.mark.parametrize("place", ["bigquery"], indirect=True)
def test_the_cost_cap(shop, between):
    with pytest.raises(Unavailable, match=r"cap of 15,000,000 bytes.*max_bytes_billed"):
        shop(max_bytes_billed="15MB").query("clicked")
    assert sum(b"maximumBytesBilled" in job.body for job in between.statements) == 1


@pytest.mark.parametrize(
    ("fault", "words"),
    [(429, "too many requests|busy"), (503, "down or still starting"), ("cut", "was cut"), ("silence", "cut|busy")],
)
def test_a_lasting_fault_ends_after_a_few_tries(shop, between, capfd, fault, words):
    between.fault = lambda request: fault
    with pytest.raises(Unavailable, match=words):
        shop(patience=1).query("clicked")
    assert len(between.passed) < 12
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("place", "fault"), [("bigquery", 503), ("bigquery", "cut"), ("spark", 429)], indirect=["place"]
)
def test_a_passing_fault_is_retried(shop, between, fault):
    wb, faults = shop(), [fault]
    wb.query("clicked")
    between.fault = lambda request: faults.pop() if request.is_statement and faults else None
    assert wb.query("clicked").total == {"clicked": 1100}
    assert not faults


@pytest.mark.parametrize("fault", ["cut", 503])
def test_a_fault_on_a_later_page_gives_no_rows(shop, between, monkeypatch, fault):
    monkeypatch.setattr(client, "OUTAGE_SECONDS", 0)
    wb = shop(patience=5)
    wb.query("clicked")
    between.fault = lambda request: fault if any(each.brought_rows for each in between.passed) else None
    with pytest.raises(Unavailable):
        wb.query("clicked", by="page")
    between.fault = lambda request: None
    assert len(wb.query("clicked", by="page").rows) == 1100


@pytest.mark.parametrize("place", ["bigquery"], indirect=True)
def test_rows_that_end_early_are_noticed(shop, between):
    between.fault = lambda request: lambda reply: reply.replace(b'"pageToken"', b'"lostToken"')
    with pytest.raises(Unavailable, match="no whole answer"):
        shop().query("clicked", by="page")


def test_a_statement_past_its_deadline_is_cancelled(shop, between):
    between.fault = never_finishing()
    with pytest.raises(Unavailable, match="didn't finish within 1 seconds"):
        shop(timeout=1).query("clicked")
    assert len(cancels(between)) == 1


def test_an_interrupt_cancels(shop, between):
    wb = shop()
    wb.query("clicked")
    between.fault = never_finishing(then=_thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        wb.query("clicked")
    assert len(cancels(between)) == 1
    between.fault = lambda request: None
    assert wb.query("clicked").total == {"clicked": 1100}


def test_another_thread_can_cancel(shop, between):
    with Cancellation() as scope:
        between.fault = never_finishing(then=scope.cancel)
        with pytest.raises(Unavailable, match="cancelled"):
            shop().query("clicked")
    assert len(cancels(between)) == 1


@pytest.mark.parametrize("place", ["spark"], indirect=True)
def test_spark_really_stops(shop, place, files):
    def running():
        with urllib.request.urlopen(f"http://127.0.0.1:{place.port}") as reply:
            return json.load(reply)

    place.execute(
        f"CREATE OR REPLACE VIEW {schema_of(files, 'shop')}.endless AS "
        "SELECT id, CAST(id AS STRING) AS page FROM range(0, 1000000000000000, 1, 1)"
    )
    with pytest.raises(Unavailable, match="didn't finish"):
        shop(tables={"clicks": "endless"}, timeout=5).sql("select max(page) from clicks")
    deadline = time.monotonic() + 120
    while running() and time.monotonic() < deadline:
        time.sleep(0.2)
    assert running() == 0


@pytest.mark.parametrize("place", ["spark"], indirect=True)
def test_a_forgotten_session_is_opened_again(shop, place):
    wb = shop()
    wb.query("clicked")
    urllib.request.urlopen(urllib.request.Request(f"http://127.0.0.1:{place.port}", method="DELETE")).close()
    assert wb.query("clicked").total == {"clicked": 1100}


@pytest.mark.parametrize("down", ["marketing", "supply"])
def test_one_warehouse_being_down_leaves_the_other_answered(places, relay, tmp_path, monkeypatch, wb, down):
    monkeypatch.setattr(client, "OUTAGE_SECONDS", 600)
    homes = {"marketing": places["bigquery"], "supply": places["spark"]}
    for team, place in homes.items():
        upload(ACME, team, place)
    teams = {team: place.entry(schema_of(ACME, team)) for team, place in homes.items()}
    broken = relay(homes[down].port)
    broken.fault = lambda request: 503
    teams[down] = homes[down].entry(schema_of(ACME, down), patience=1, **homes[down].at(broken.port))
    answer = Workbench(connected(ACME, tmp_path, teams), "marketing", "maria").ask("Clicks and OTIF for Acme Pure")
    left = "otif_pct" if down == "marketing" else "clicks"
    assert answer.status == "partial"
    assert answer.result.total == wb.query(left, where={"brand": "Acme Pure"}).total
    assert f"{down}'s" in answer.text
    assert len(broken.passed) < 12
