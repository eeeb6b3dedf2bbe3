import csv
import io
import random
from datetime import date, timedelta

import pytest
from projects import WEST, write_project

from workbench import Workbench, WorkbenchError, verify
from workbench.language.numbers import find_numbers, read_number
from workbench.language.writing import findings, write

SPEND = "media_spend_eur"
PLAIN = {
    "labels": ["revenue", "visits", "margin"],
    "shops": ["Leeds", "York", "Bath Spa", "Hull"],
    "kinds": ["Toys", "Books"],
}
AWKWARD = {
    "labels": ["Scope 3 emissions", "top 10% share (not net)", "half-year total"],
    "shops": ["7-Eleven", "12", "May", "No. 1, and up 5%", "total", "a|b *c*\nd", "-3", "二十", "St. Ives", " "],
    "kinds": [1, 2026, 40],
}
SUFFIXES = [
    "",
    "",
    "",
    *(
        f".{s}"
        for s in [
            "previous",
            "year_ago",
            "change",
            "change_pct",
            "year_change",
            "year_change_pct",
            "running",
            "rolling_3",
            "share",
        ]
    ),
]


def shop_project(folder, names):
    rng, text = random.Random(1), io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["day", "shop", "kind", "amount", "visits"])
    for _ in range(500):
        day = date(2025, 1, 1) + timedelta(rng.randrange(540))
        rows.writerow(
            [
                day,
                rng.choice([*names["shops"], None]),
                rng.choice(names["kinds"]),
                rng.randint(-3000, 9000) / 100,
                rng.randint(0, 9),
            ]
        )
    first, second, third = names["labels"]
    sales = {"owner": "shop", "table": "sales"}
    semantic = {
        "calendar": {"fiscal_year_starts": 4},
        "teams": {"shop": {}},
        "tables": {"sales": {"owner": "shop", "file": "sales.csv", "time": {"column": "day"}}},
        "dimensions": {"store": {"columns": {"sales": "shop"}}, "kind": {"columns": {"sales": "kind"}}},
        "measures": {
            "amount": {**sales, "label": first, "sql": "sum(amount)", "unit": "$", "decimals": 2},
            "footfall": {**sales, "label": second, "sql": "sum(visits)", "unit": "people", "fill": 0},
            "ratio": {"owner": "shop", "label": third, "formula": "amount / footfall", "unit": "%", "decimals": 1},
        },
    }
    return Workbench(write_project(folder, semantic, {"sales.csv": text.getvalue()}), user="sam")


def random_results(wb, seed, count):
    rng = random.Random(seed)
    while count:
        measures = [
            rng.choice(["amount", "footfall", "ratio"]) + rng.choice(SUFFIXES)
            for _ in range(rng.choice([1, 1, 2, 3, 6]))
        ]
        measures += rng.choice([[], [], [], ["basket = amount / footfall"], ["amount * 2 - 10"]])
        by = rng.sample(["store", "kind"], rng.choice([0, 1, 1, 2]))
        by += rng.choice(
            [[], [], [rng.choice(["day", "week", "month", "quarter", "year", "fiscal_quarter", "fiscal_year"])]]
        )
        query = {"measures": measures, "by": by}
        if rng.random() < 0.4:
            values = rng.sample(wb.values(name := rng.choice(["store", "kind"])), rng.choice([1, 1, 2]))
            query["where"] = {name: rng.choice([values, values, {"not": values}])}
        query["start"], query["end"] = rng.choice(
            [
                (None, None),
                ("2026-03-01", "2026-03-31"),
                ("2026-01-05", "2026-02-17"),
                ("2026-01-01", "2026-06-30"),
                ("2026-05-01", None),
                ("2030-01-01", "2030-12-31"),
            ]
        )
        if rng.random() < 0.25:
            query["having"] = {
                rng.choice([*measures[:1], "footfall"]): {rng.choice(["<", ">", ">="]): rng.choice([0, 12.5, 100])}
            }
        if rng.random() < 0.3:
            query["order_by"] = rng.choice(["-", ""]) + rng.choice([measures[0], "footfall", *by])
            query["limit"] = rng.choice([None, 0, 1, 3, 20])
        try:
            result = wb.query(**query)
        except WorkbenchError:
            continue
        count -= 1
        yield result


@pytest.mark.parametrize("names", [PLAIN, AWKWARD], ids=["plain", "awkward"])
def test_what_is_written_always_passes_the_check(tmp_path, names):
    for result in random_results(shop_project(tmp_path / "shop", names), seed=7, count=120):
        focus = {name: result.columns[name][0] for name in result.query.by[:1] if result.rows}
        text = write(result, unknown_measures=["NPS 2.0", "double bookings"], focus=focus)
        assert verify(text, result).ok, (result.query.arguments, text, verify(text, result))


def test_no_written_figure_can_be_changed_unnoticed(tmp_path):
    rng, changed = random.Random(3), 0
    for result in random_results(shop_project(tmp_path / "shop", PLAIN), seed=11, count=100):
        text = findings(result)
        figures = [number for number in find_numbers(text) if number.unit and number.value]
        for number in rng.sample(figures, min(2, len(figures))):
            at = max(at for at in range(number.start, number.end) if text[at].isdigit())
            draft = f"{text[:at]}{(int(text[at]) + 1) % 10}{text[at + 1 :]}"
            assert not verify(draft, result).ok, (result.query.arguments, draft)
            changed += 1
    assert changed > 50


@pytest.mark.parametrize(
    ("query", "opening"),
    [
        ({"measures": SPEND, "where": WEST}, "Media spend was EUR 283,590 for Acme Pure in Western Europe."),
        (
            {"measures": [SPEND, "service_penalty_eur"], "where": WEST},
            "For Acme Pure in Western Europe, media spend was EUR 283,590 and service penalties were EUR 36,026.",
        ),
        (
            {"measures": SPEND, "by": "brand"},
            "Media spend was EUR 501,990 overall.\n\nMedia spend by brand:\n- Acme Pure: EUR 283,590\n",
        ),
        (
            {"measures": SPEND, "by": "brand", "order_by": SPEND},
            "Harvest Row had the lowest media spend, at EUR 98,000.",
        ),
        (
            {"measures": "otif_pct", "by": "week", "where": WEST},
            "OTIF was 87.4% overall for Acme Pure in Western Europe. By week, OTIF was highest in the week of 25 May",
        ),
        (
            {
                "measures": [SPEND, f"{SPEND}.change"],
                "where": {"brand": "Verde"},
                "start": "2026-05-01",
                "end": "2026-05-31",
            },
            "For Verde in May 2026, media spend was EUR 27,970, down EUR 30,640 on the previous month.",
        ),
        ({"measures": "otif_pct", "start": "2020-01-01", "end": "2020-12-31"}, "There is no data for OTIF in 2020."),
        ({"measures": "otif_pct", "by": "week", "having": {"otif_pct": {"<": 8}}}, "No week had OTIF below 8%."),
    ],
)
def test_an_answer_opens_with_its_figure(wb, query, opening):
    assert write(wb.query(**query)).startswith(opening)


def test_an_answer_gives_its_sources_notes_and_gaps(wb):
    result = wb.query(["otif_pct", "service_penalty_eur"], where={"campaign": "spring campaign"})
    text = write(result, unknown_measures=["margin"])
    assert "OTIF was computed from supply's published definitions (federated)." in text
    assert "Service penalties came from supply, on request (delegate)." in text
    assert "No team publishes margin." in text
    assert result.notes and all(note in text for note in result.notes)


def test_a_share_leads_with_the_value_that_was_asked_about(wb):
    text = write(wb.query([SPEND, f"{SPEND}.share"], by="brand"), focus={"brand": "verde"})
    assert text.startswith("For Verde, media spend was EUR 120,400, 24.0% of the total.")


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("283,590", 283590, ""),
        ("€50k", 50000, "€"),
        ("EUR -1.2 million", -1200000, "eur"),
        ("87.5 per cent", 87.5, "per cent"),
        ("twenty-five", 25, ""),
        ("two thousand  and thirty one dollars", 2031, "dollars"),
        ("a dozen", 12, ""),
    ],
)
def test_numbers_are_read_as_people_type_them(text, value, unit):
    assert (read_number(text).value, read_number(text).unit) == (value, unit)


@pytest.mark.parametrize(
    "text",
    [
        "1.234,5",
        "3/4",
        "two thirds",
        "half a million",
        "nineteen ninety",
        "15 dollars 50",
        "one over three",
        "5th",
        "1e5",
        "$5 euros",
    ],
)
def test_an_ambiguous_number_is_not_guessed_at(text):
    assert {number.value for number in find_numbers(text)} == {None}
