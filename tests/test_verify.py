import random
import re
from pathlib import Path

import pytest
from drafts.scoring import load, result_of
from drafts.sheets import groups, sheet

from workbench import Workbench, WorkbenchError, verify

TESTS = Path(__file__).parent
GROUPS = [
    pytest.param(group, id=f"{path.stem}-{at}")
    for path in sorted((TESTS / "drafts").glob("*.yaml"))
    for at, group in enumerate(load(path))
]
FIGURE = re.compile(r"\d[\d,]*[.,]\d+")


@pytest.fixture(scope="module", autouse=True)
def home(tmp_path_factory):
    """One for all the groups, which share their projects' loaded tables."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(params=GROUPS)
def group(request):
    return request.param


@pytest.fixture
def result(group):
    return result_of(group)


def test_a_true_draft_fails_once_any_figure_is_off_by_one(group, result):
    spoilt = [
        f"{draft[: found.end() - 1]}{(int(found[0][-1]) + 1) % 10}{draft[found.end() :]}"
        for draft in group.get(True, ())
        for found in FIGURE.finditer(draft)
    ]
    assert [draft for draft in spoilt if verify(draft, result).ok] == []


def test_true_drafts_pass_and_false_ones_fail(group, result):
    assert [draft for draft in group.get(False, ()) if verify(draft, result).ok] == []
    assert {draft: verdict for draft in group.get(True, ()) if not (verdict := verify(draft, result))} == {}


def test_garbled_drafts_get_a_verdict_with_its_reasons():
    chance = random.Random(1)
    for group in chance.choices([param.values[0] for param in GROUPS], k=150):
        result, drafts = result_of(group), [d.split(" ") for label in (True, False) for d in group.get(label, ())]
        for first, second in (chance.choices(drafts, k=2) for _ in range(5)):
            verdict = verify(
                " ".join(first[: chance.randrange(len(first) + 1)] + second[chance.randrange(len(second)) :]), result
            )
            assert verdict.ok or all(failure.number and failure.reason for failure in verdict.failures)


def test_a_sheet_has_the_queries_that_its_drafts_are_about():
    drawn = list(groups("o1", 3))
    assert [group["query"]["measures"] for group, _ in drawn] == [
        group["query"]["measures"] for group in load(TESTS / "drafts" / "drawn.yaml")[:3]
    ]
    assert all(str(result) in sheet(drawn) for _, result in drawn)


@pytest.mark.parametrize(
    ("by", "draft", "ok"),
    [
        ("insured", "Insured shipments brought in GBP 100, and uninsured ones GBP 23.", True),
        ("insured", "Revenue from non-insured shipments was GBP 100.", False),
        ("zone", "Revenue was GBP 20 in zone 2 and GBP 3 in zone 4.", True),
        ("zone", "Revenue was GBP 20 in zone 4.", False),
        (["origin", "destination"], "Revenue from Leeds to York was GBP 100.", True),
        (["origin", "destination"], "Revenue from York to Leeds was GBP 100.", False),
    ],
)
def test_flags_codes_and_roles_name_their_rows(make_project, by, draft, ok):
    semantic = """
        teams: {ops: {}}
        tables: {shipments: {owner: ops, file: shipments.csv}}
        dimensions:
          origin: {label: origin depot, columns: {shipments: origin}}
          destination: {label: destination depot, columns: {shipments: destination}}
          zone: {columns: {shipments: zone}}
          insured: {columns: {shipments: insured}}
        measures:
          revenue: {owner: ops, table: shipments, sql: sum(revenue), unit: GBP}
    """
    rows = "origin,destination,zone,insured,revenue\nLeeds,York,1,Yes,100\nYork,Leeds,2,No,20\nYork,Leeds,4,No,3\n"
    result = Workbench(make_project(semantic, {"shipments.csv": rows})).query("revenue", by)
    assert verify(draft, result).ok == ok


def test_a_row_named_zero_has_its_place_in_a_list(make_project):
    semantic = """
        teams: {ops: {}}
        tables: {shipments: {owner: ops, file: shipments.csv}}
        dimensions: {zone: {columns: {shipments: zone}}}
        measures: {revenue: {owner: ops, table: shipments, sql: sum(revenue), unit: GBP}}
    """
    project = make_project(semantic, {"shipments.csv": "zone,revenue\n0,100\n2,20\n4,3\n"})
    result = Workbench(project).query("revenue", "zone")
    assert verify("Revenue, highest first:\n- Zone 0: GBP 100\n- Zone 2: GBP 20", result).ok
    assert not verify("Revenue, highest first:\n- Zone 2: GBP 20\n- Zone 0: GBP 100", result).ok


def test_a_rolling_figure_is_rejected_where_there_are_no_rows(wb):
    result = wb.query("media_spend_eur.rolling_3", "week", start="2030-01-07", end="2030-02-03")
    assert not verify("Rolling spend was EUR 5.", result).ok


def test_a_sentence_past_the_limit_is_rejected(wb):
    result = wb.query("media_spend_eur")
    assert verify("Spend was EUR 501,990. " * 51, result).ok
    assert "50 figures" in verify("Spend was EUR 501,990; " * 51, result).failures[0].reason


@pytest.mark.parametrize(
    ("draft", "number", "reason"),
    [
        ("Verde's spend was about EUR 120,000.", "EUR 120,000", "is rounded: media spend for Verde is EUR 120,400."),
        ("Verde's spend was $120,400.", "$120,400", "has the wrong unit: media spend is in EUR."),
        (
            "Verde's spend was 98,000.",
            "98,000",
            "isn't the figure named beside it: media spend for Verde is EUR 120,400.",
        ),
        ("Verde had 120,400 clicks.", "120,400", "is given as clicks, which the result doesn't have."),
        ("Verde's radio spend was 120,400.", "120,400", "stands beside “radio”, which the result says nothing of."),
    ],
)
def test_a_verdict_says_which_number_failed_and_why(wb, draft, number, reason):
    verdict = verify(f"Spend was EUR 501,990.\n\n{draft}", wb.query("media_spend_eur", by="brand"))
    assert [(failure.number, failure.reason, failure.sentence) for failure in verdict.failures] == [
        (number, reason, draft)
    ]
    assert repr(verdict) == f"Rejected:\n- “{number}” {reason}"


def test_each_figure_may_come_from_any_of_several_results(wb):
    results = [
        wb.query("media_spend_eur", where={"brand": "Verde"}),
        wb.query("otif_pct", where={"brand": "Acme Pure"}),
    ]
    assert verify("Verde's spend was EUR 120,400, and Acme Pure's OTIF was 90.1%.", results).ok
    assert not verify("Verde's spend was EUR 120,400, and its OTIF was 90.1%.", results).ok
    assert not verify("For Verde, spend was EUR 120,400 and OTIF was 90.1%.", results).ok


def test_an_answer_is_checked_by_its_result(wb):
    answer = wb.ask("What was media spend?")
    assert verify("Spend was EUR 501,990.", answer).ok
    assert not verify("Spend was EUR 501,991.", answer).ok
    assert not verify("Spend was EUR 501,990.", None).ok


def test_notes_pass_only_word_for_word(wb):
    result = wb.query("media_spend_eur", by="brand", order_by="-media_spend_eur", limit=2)
    assert verify(f"Verde spent EUR 120,400. {result.notes[0]}", result).ok
    assert not verify(result.notes[0].replace("3", "4"), result).ok


def test_a_row_filter_counts_as_a_filter(wb):
    result = wb.as_("supply", "luca").query("unmet_demand_units", where={"brand": "Acme Pure"})
    assert verify("Unmet demand was 6,377 units in Southern Europe.", result).ok
    assert not verify("Unmet demand was 6,377 units across all regions.", result).ok


@pytest.mark.parametrize(
    ("text", "against"),
    [(5, None), ("Spend was 5.", "a result"), ("x" * 200_001, None), ("5, " * 5_001, None)],
    ids=range(4),
)
def test_bad_arguments_are_refused(text, against):
    with pytest.raises(WorkbenchError, match=r"verify|limit"):
        verify(text, against)
