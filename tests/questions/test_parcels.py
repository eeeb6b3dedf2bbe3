"""A carrier whose depots have two roles, whose priorities are numbered, and whose teams load at different times."""

import pytest

from workbench import Workbench, WorkbenchError, init, verify

SEMANTIC = """
    teams: {ops: {}, finance: {}}
    tables:
      shipments: {owner: ops, file: shipments.csv, time: {column: ship_date, grain: day}}
      backlog: {owner: ops, file: backlog.csv, key: [day], time: {column: day, grain: day}}
      costs: {owner: finance, file: costs.csv, time: {column: month, grain: month}}
    dimensions:
      origin_depot: {columns: {shipments: origin}}
      destination_depot: {columns: {shipments: destination}}
      priority: {columns: {shipments: priority}}
      customer: {columns: {shipments: customer}}
      zone: {columns: {shipments: zone}}
      insured: {columns: {shipments: insured}}
      packing: {columns: {shipments: packing}}
      year_joined: {columns: {shipments: joined}}
    measures:
      shipments: {owner: ops, table: shipments, sql: count(*)}
      revenue: {owner: ops, table: shipments, sql: sum(revenue), unit: GBP}
      backlog: {owner: ops, table: backlog, sql: sum(parcels), over_time: last}
      cost: {owner: finance, table: costs, sql: sum(cost), unit: GBP}
      profit: {owner: finance, formula: revenue - cost, unit: GBP}
"""
FILES = {
    "shipments.csv": "Ship Date,origin,destination,priority,customer,zone,insured,packing,joined,revenue\n"
    "2026-01-02,Leeds,York,1-URGENT,First Direct,1,Yes,Box,2024,100\n"
    "2026-02-10,York,Leeds,2-HIGH,Oakley,2,No,None,2025,20\n"
    "2026-04-20,York,Leeds,2-HIGH,Oakley,4,,,2025,3\n",
    "backlog.csv": "day,parcels\n2026-01-31,7\n2026-04-20,9\n",
    "costs.csv": "month,cost\n2025-01-01,1\n2025-02-01,2\n2025-03-01,4\n2026-01-01,10\n2026-02-01,20\n",
}


@pytest.fixture
def wb(make_project):
    return Workbench(make_project(SEMANTIC, FILES), "ops", today="2026-04-25")


def last_answer(wb, questions):
    return [wb.ask(question) for question in questions.split(" | ")][-1]


@pytest.mark.parametrize(
    ("questions", "figure"),
    [
        ("urgent shipments", 1),
        ("revenue excluding urgent", 23),
        ("revenue from Leeds to York", 100),
        ("revenue for origin York and destination Leeds", 23),
        ("revenue from Leeds | and to Leeds", 23),
        ("backlog in January | and now?", 9),
        ("backlog in January | backlog now", 9),
        ("revenue with zone above 1", 23),
        ("revenue for zones 1 to 2", 120),
        ("insured revenue", 100),
        ("revenue excluding insured", 23),
        ("revenue with no packing", 20),
        ("revenue with packing", 100),
        ("revenue by packing | without packing", 123),
        ("revenue for customers that joined in 2024", 100),
        ("revenue with year joined before 2025", 100),
        ("revenue for year joined 2024 | and 2025?", 23),
    ],
)
def test_every_word_counts(wb, questions, figure):
    assert list(last_answer(wb, questions).result.total.values()) == [figure]


@pytest.mark.parametrize(
    "questions",
    [
        "shipments in the morning",
        "afternoon shipments",
        "complete shipments",
        "direct shipments",
        "customers with high revenue",
        "how high was revenue",
        "max revenue by customer",
        "opening backlog in April",
        "revenue with zone above 9",
        "revenue by depot",
        "revenue in January | and now?",
    ],
)
def test_a_word_that_may_narrow_the_rows_gets_a_question_back(wb, questions):
    assert last_answer(wb, questions).status == "clarify"


@pytest.mark.parametrize(
    ("name", "typed", "is_a_slip"),
    [
        ("Hawthorne", "Hawthorn", True),
        ("Capitol Hill", "Capital Hill", True),
        ("Capitol", "capital", False),
        ("Dinner", "diner", False),
        ("Simone Reed", "Simon Reed", False),
        ("Daniela Reed", "Daniel Reed", False),
        ("Country Stores", "County Stores", False),
    ],
)
def test_a_real_word_is_corrected_only_where_it_can_hardly_be_meant(make_project, name, typed, is_a_slip):
    files = FILES | {"shipments.csv": FILES["shipments.csv"].replace("Oakley", name)}
    answer = Workbench(make_project(SEMANTIC, files), "ops").ask(f"revenue for {typed}")
    assert answer.status == ("answered" if is_a_slip else "clarify")
    assert (f'I read "{typed.split()[0]}" as' in answer.text) == is_a_slip


def test_an_id_whose_only_value_is_one_is_no_flag(make_project):
    files = FILES | {"shipments.csv": "\n".join(FILES["shipments.csv"].splitlines()[:2])}
    query = Workbench(make_project(SEMANTIC, files), "ops").ask("revenue that a zone has generated").result.query
    assert (query.by, dict(query.where)) == (("zone",), {})


def test_a_depot_is_named_and_checked_with_its_role(wb):
    answer = wb.ask("revenue from Leeds to York")
    assert "from origin depot Leeds to destination depot York" in answer.text
    assert verify("Revenue from Leeds to York was GBP 100.", answer).ok
    assert not verify("Revenue from York to Leeds was GBP 100.", answer).ok
    assert not verify("Revenue for destination depot Leeds was GBP 100.", answer).ok


def test_an_unfinished_year_is_compared_as_far_as_it_is_loaded(wb):
    total = wb.as_("finance").ask("cost this year vs last year").result.total
    assert (total["cost"], total["cost.year_ago"]) == (30, 3)


@pytest.mark.parametrize("team", ["ops", "finance"])
@pytest.mark.parametrize("dates", [{}, {"start": "2026-01-01", "end": "2026-12-31"}])
def test_a_formula_says_when_its_inputs_cover_different_dates(wb, team, dates):
    notes = " ".join(wb.as_(team).query("profit", **dates).notes)
    assert "All have data only from 2 January 2026 to 28 February 2026." in notes


def test_sql_says_how_a_column_is_spelt(wb):
    with pytest.raises(WorkbenchError, match='"Ship Date"'):
        wb.sql("select ship_date from shipments")


def test_init_averages_waits_and_gives_a_fraction_no_percent_sign(tmp_path):
    (tmp_path / "trips.csv").write_text("day,Transit Days,Late %\n2026-01-02,1,0.04\n2026-01-03,4,0.06\n")
    init(tmp_path / "new", [tmp_path / "trips.csv"])
    result = Workbench(tmp_path / "new").query(["avg_transit_days", "avg_late_pct"])
    assert result.total == {"avg_transit_days": 2.5, "avg_late_pct": pytest.approx(0.05)}
    assert [heading.unit for heading in result.headings.values()] == ["days", ""]
