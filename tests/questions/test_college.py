"""A college whose values are months and everyday words, and whose students are both counted and listed."""

import pytest

from workbench import Workbench, verify

SEMANTIC = """
    teams: {office: {}}
    tables:
      lessons: {owner: office, file: lessons.csv, time: {column: day, grain: day}}
    dimensions:
      intake: {columns: {lessons: intake}}
      entry_year: {columns: {lessons: entry_year}}
      student_id: {columns: {lessons: student}}
      voucher: {columns: {lessons: voucher}}
      sponsor: {columns: {lessons: sponsor}}
      promo: {columns: {lessons: fee = 2}}
      room: {columns: {lessons: room}}
      room_number: {columns: {lessons: room_number}}
    measures:
      lessons: {owner: office, table: lessons, sql: count(*)}
      students: {owner: office, table: lessons, sql: count(distinct student)}
      fees: {owner: office, table: lessons, sql: sum(fee), unit: GBP}
"""
ROWS = [
    *(f"2026-01-05,September,2025,{student},,Next,Hall,101,1" for student in range(1, 101)),
    *(f"2026-03-05,January,2026,{student},SPRING,Other,Lab,102,2" for student in range(1, 41)),
    *(f"2026-05-05,September,2024,{student},None,Total,Studio,103,3" for student in range(1, 11)),
]


@pytest.fixture
def wb(make_project):
    header = "day,intake,entry_year,student,voucher,sponsor,room,room_number,fee"
    return Workbench(make_project(SEMANTIC, {"lessons.csv": "\n".join([header, *ROWS])}), today="2026-06-10")


@pytest.mark.parametrize(
    ("question", "figure"),
    [
        ("lessons for September 2025 entry", 100),
        ("lessons for the September 2024 intake", 10),
        ("lessons for September entry 2025", 100),
        ("lessons for the 2024 September intake", 10),
        ("how many lessons used a voucher", 40),
        ("fees from lessons with a voucher", 80),
        ("lessons per student", 1.5),
        ("average fees per lesson", 1.4),
        ("lessons off promo", 110),
        ("Next lessons", 100),
        ("Other fees", 80),
        ("fees for rooms 101-102", 180),
    ],
)
def test_every_word_counts(wb, question, figure):
    answer = wb.ask(question)
    assert list(answer.result.total.values()) == [figure]
    assert verify(answer.text, answer).ok


def test_a_change_between_periods_that_lie_apart_leads_with_both(wb):
    answer = wb.ask("how much did fees grow from January to May")
    assert answer.text.startswith("Fees were GBP 100 in January 2026.\nFees were GBP 30 in May 2026.")
    assert "previous" not in answer.text and verify(answer.text, answer).ok


def test_a_value_that_is_read_as_english_is_pointed_out(wb):
    assert 'say "sponsor Total"' in wb.ask("Total fees").text
    assert wb.ask("fees for sponsor Total").result.total == {"fees": 30}


def test_months_are_dates_unless_their_dimension_is_named(wb):
    assert not wb.ask("lessons in January and September").result.query.where
    assert wb.ask("lessons for the Sept 25 intake").choices == ("January intake", "September intake")


def test_last_year_is_asked_about_after_an_entry_year(wb):
    wb.ask("lessons for 2026 entry")
    assert wb.ask("vs last year").status == "clarify"
