import sqlite3
import stat
import subprocess
import sys
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from projects import WEST, copy_acme

from workbench import Workbench, WorkbenchError
from workbench.agents import history as history_module
from workbench.agents.answer import Answer
from workbench.agents.diff import diff
from workbench.agents.history import History

SPRING = {"where": WEST, "start": "2026-03-02", "end": "2026-03-29"}
MARCH_9 = date(2026, 3, 9)


@pytest.fixture
def folder(tmp_path):
    return copy_acme(tmp_path / "acme")


@pytest.fixture
def wb(folder):
    return Workbench(folder, "marketing", "maria", today="2026-06-03")


def record(wb, measures="unmet_demand_units", question="How much?", **arguments):
    answer = Answer(question, "answered", "So much.", wb.query(measures, **arguments))
    return History(wb.engine).record(answer)


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def ship(folder, units, week="2026-03-09"):
    """Book a late delivery of Acme Pure in Western Europe."""
    path = folder / "supply_service.csv"
    header, *lines = [line.split(",") for line in path.read_text().splitlines()]
    (row,) = [line for line in lines if {week, *WEST.values()} <= set(line)]
    at = header.index("shipped_units")
    row[at] = str(int(row[at]) + units)
    path.write_text("\n".join(map(",".join, [header, *lines])))


def stored(wb):
    return wb.engine.project.folder_of(wb.team, wb.user) / "history.db"


def test_a_late_delivery_is_traced_to_its_week_after_a_restart(wb, folder):
    question = "What was unmet demand for Acme Pure in Western Europe?"
    then = wb.ask(question)
    ship(folder, 1250)
    later = Workbench(folder, "marketing", "maria")
    now = later.ask(question)

    first, second = later.history()
    for pair in [(then, now), (first, now), (then, second), (first, second)]:
        found = later.diff(*pair)
        assert found.changed == ("data",)
        assert found.totals == {"unmet_demand_units": -1250}
        assert [(change.group, change.change) for change in found.changes] == [({}, -1250), ({"week": MARCH_9}, -1250)]
    assert "down 1,250 units" in str(found) and "week of 2026-03-09" in str(found)
    assert found.df["change"].tolist() == [-1250, -1250]
    assert (first.asked_by, first.routes) == ("maria", {"unmet_demand_units": "federated"})
    assert first.cost["model_calls"] == 0


def test_groups_and_weeks_are_both_named(wb, folder):
    then = record(wb, by="region")
    ship(folder, 40)
    groups = [change.group for change in diff(then, record(wb, by="region")).changes]
    assert groups == [{}, {"region": "Western Europe"}, {"week": MARCH_9}]


def test_a_move_between_weeks_is_a_change_of_data_though_the_total_stands(wb, folder):
    then = record(wb, **SPRING)
    ship(folder, 40)
    ship(folder, -40, "2026-03-16")
    found = diff(then, record(wb, **SPRING))
    assert (found.changed, found.totals, len(found.changes)) == (("data",), {"unmet_demand_units": 0}, 2)


def test_other_words_labels_and_layout_change_nothing(wb, folder):
    then = record(wb, where={"region": ["Western Europe", "Southern Europe"]})
    edit(folder / "semantic.yaml", "sum(demand_units - shipped_units)", "SUM( Demand_Units-shipped_units )")
    edit(folder / "semantic.yaml", "label: unmet demand", "label: gap")
    found = diff(then, record(wb, question="And?", where={"region": ["southern europe", "Western Europe"]}))
    assert (found.changed, found.changes) == ((), ())
    assert found.text.startswith("Nothing changed.")


@pytest.mark.parametrize(
    "other",
    [
        {"end": "2026-03-22"},
        {"start": "2026-03-10"},
        {"where": {"brand": "Acme Pure"}},
        {"by": "month"},
        {"by": "week", "limit": 1},
        {"measures": ["unmet_demand_units", "otif_pct"]},
    ],
)
def test_another_question_is_not_blamed_on_the_data(wb, other):
    for before in ({}, {"by": "week"}, {"by": "month", "end": "2026-03-15"}):
        assert diff(record(wb, **SPRING | before), record(wb, **SPRING | other)).changed == ("question",)


def test_the_data_can_change_together_with_the_dates(wb, folder):
    then = record(wb, **SPRING)
    ship(folder, 7)
    found = diff(then, record(wb, **SPRING | {"end": "2026-04-30"}))
    assert found.changed == ("question", "data")
    assert [change.group for change in found.changes] == [{}, {"week": MARCH_9}]


@pytest.mark.parametrize(
    ("measure", "old", "new", "said"),
    [
        ("unmet_demand_units", "demand_units - shipped_units", "demand_units", "`sum(demand_units)`"),
        ("ctr_pct", "sql: sum(clicks)", "sql: 2 * sum(clicks)", "definition of clicks"),
        ("penalty_to_spend_pct", "sum(amount_eur)", "sum(amount_eur) * 7771", "definition of service_penalty_eur"),
        ("clicks", "campaign_performance: region,", "campaign_performance: \"'Western Europe'\",", "region for clicks"),
    ],
)
def test_a_changed_definition_is_named(wb, folder, measure, old, new, said):
    then = record(wb, measure, **SPRING)
    edit(folder / "semantic.yaml", old, new)
    found = diff(then, record(wb, measure, **SPRING))
    assert found.changed == ("definition",)
    assert said in found.text and "amount_eur" not in found.text


def test_an_unpublished_definition_is_kept_only_as_a_keyed_fingerprint(wb, folder, tmp_path, monkeypatch):
    here = record(wb, "service_penalty_eur")
    kept = b"".join(path.read_bytes() for path in stored(wb).parent.glob("history.*"))
    assert b"service_penalty_eur" in kept and b"amount_eur" not in kept and b"retailer_penalties" not in kept

    monkeypatch.setenv("WORKBENCH_HOME", str(tmp_path / "elsewhere"))
    edit(folder / "semantic.yaml", "sum(amount_eur)", "2 * sum(amount_eur)")
    found = diff(here, record(Workbench(folder, "marketing", "maria"), "service_penalty_eur"))
    assert found.changed == ()
    assert "could be a definition or the data" in found.text


def test_another_calendar_is_not_a_change_of_data(wb, folder):
    then = record(wb)
    edit(folder / "semantic.yaml", "version: 1", "version: 1\ncalendar: {week_starts: sunday}")
    assert diff(then, record(wb)).changed == ()


def test_another_formula_in_the_question_is_another_question(wb):
    assert diff(record(wb, "rate = clicks / 2"), record(wb, "rate = clicks / 3")).changed == ("question",)


def test_a_row_filter_is_a_change_of_access(wb):
    found = diff(record(wb), record(wb.as_(user="luca")))
    assert found.changed == ("access",)
    assert "luca sees only region Southern Europe" in found.text


def test_a_refusal_is_a_change_of_access(wb, folder):
    then = wb.ask("What were service penalties?")
    edit(folder / "semantic.yaml", "teams: [marketing]", "teams: [sales]")
    assert wb.diff(then, wb.ask("What were service penalties?")).changed == ("access",)


def test_periods_keep_to_the_owners_rule(wb, folder):
    edit(folder / "semantic.yaml", "teams: [marketing]", "by: [quarter]")
    assert record(wb, "service_penalty_eur").periods.by == ("quarter",)
    edit(folder / "semantic.yaml", "by: [quarter]", "by: [brand]")
    assert record(wb, "service_penalty_eur").periods is None


def test_an_approval_is_not_spent_on_a_second_query(wb, folder):
    edit(folder / "semantic.yaml", "teams: [marketing]", "approval: true")
    with wb.approving("ines"):
        entry = record(wb, ["service_penalty_eur", "clicks"])
    assert list(entry.periods.columns) == ["week", "clicks"]


def test_a_slow_answers_periods_follow_it(wb, monkeypatch):
    monkeypatch.setattr(history_module, "_SLOW_SECONDS", -1)
    record(wb)
    assert MARCH_9 in wb.history()[0].periods.columns["week"]


def test_plain_results_can_be_compared(wb, folder):
    then = wb.query("otif_pct", "week")
    edit(folder / "semantic.yaml", "100 * sum(otif_orders)", "1 + 100 * sum(otif_orders)")
    assert "up 1.0 points" in wb.diff(then, wb.query("otif_pct", "week")).text
    with pytest.raises(WorkbenchError, match="takes two answers"):
        wb.diff(then, "yesterday")


def test_search_matches_plurals_and_takes_any_text(wb):
    record(wb, "clicks", "One late delivery?")
    record(wb, "service_penalty_eur", "What <b>did</b> it cost?")
    assert [len(wb.history(words)) for words in ("deliveries", "penalty", "late cost", "", '" OR *', "?")] == [
        1,
        1,
        0,
        2,
        0,
        0,
    ]
    assert wb.history()[-1:][0].question.startswith("What")
    assert "&lt;b&gt;did" in wb.history()._repr_html_()
    assert wb.history().df["asked_by"].tolist() == ["maria", "maria"]


def test_figures_come_back_exactly_and_an_id_is_kept_once(wb):
    result = replace(wb.query("clicks"), total={"clicks": Decimal("12345678901234567890.01")})
    answer = Answer("Clicks?", "clarify", "Approve?")
    History(wb.engine).record(answer)
    History(wb.engine).record(replace(answer, status="answered", result=result, approved_by="ines"))
    (entry,) = wb.history()
    assert (entry.total, entry.approved_by, entry.time) == (result.total, "ines", answer.time)


def test_a_history_is_private_to_its_user_and_team(wb):
    record(wb)
    assert {stat.S_IMODE(path.stat().st_mode) for path in stored(wb).parent.glob("history.*")} == {0o600}
    assert (len(wb.as_(user="luca").history()), len(wb.as_(team="sales").history()), len(wb.history())) == (0, 0, 1)


@pytest.mark.parametrize("is_later", [True, False])
def test_a_store_that_cant_be_used_is_left_alone_and_costs_no_answer(wb, is_later):
    if is_later:
        sqlite3.connect(stored(wb)).execute("PRAGMA user_version = 99").connection.close()
    else:
        stored(wb).write_text("not a database" * 100)
    before = stored(wb).read_bytes()
    with pytest.warns(UserWarning, match="isn't in the history"):
        assert record(wb).total
    with pytest.raises(WorkbenchError, match="later release" if is_later else "damaged"):
        wb.history()
    assert stored(wb).read_bytes() == before


def test_several_kernels_record_at_once_without_adk(wb, folder):
    script = f"""
import sys
from workbench import Workbench
from workbench.agents.answer import Answer
from workbench.agents.history import History
history = History(Workbench({str(folder)!r}, "marketing", "maria").engine)
for turn in range(100):
    history.record(Answer(str(turn), "cannot", "No."))
assert "google.adk" not in sys.modules
"""
    kernels = [subprocess.Popen([sys.executable, "-W", "error::UserWarning", "-c", script]) for _ in range(3)]
    assert [kernel.wait(300) for kernel in kernels] == [0, 0, 0]
    assert len(wb.history()) == 300
