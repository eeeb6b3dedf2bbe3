"""Results and answers in a cell, as HTML and as plain text."""

import re
from html.parser import HTMLParser

import pytest
from projects import WEST

from workbench import Answer, Workbench
from workbench.present.listing import Listing

STORY = ["media_spend_eur", "otif_pct", "service_penalty_eur"]
SHOP = """
calendar: {fiscal_year_starts: 4}
teams: {shop: {}}
tables: {sales: {owner: shop, file: sales.csv, time: {column: day}}}
dimensions: {item: {columns: {sales: item}}}
measures: {takings: {owner: shop, table: sales, sql: sum(amount), unit: USD, decimals: 2, label: <i>takings</i>}}
"""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)
        self.text = " ".join(self.texts)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts += [data.strip()] if data.strip() else []


def views(result):
    return Page(result._repr_html_()).text, " ".join(repr(result).split())


@pytest.fixture
def shop(make_project):
    def open_shop(*rows):
        return Workbench(make_project(SHOP, {"sales.csv": "\n".join(["day,item,amount", *rows])}))

    return open_shop


def test_a_table_has_units_routes_owners_and_a_true_total(wb):
    for text in views(wb.query(STORY, "week", WEST)):
        assert "Brand: Acme Pure · Region: Western Europe" in text
        assert "Media spend (EUR)" in text and "2 Mar 2026 2,830 96.6% 0" in text
        assert "Total 283,590 87.4% 36,026" in text
        assert re.search("marketing,? local.*supply,? federated.*supply,? delegate", text)


def test_figures_with_no_breakdown_carry_their_units(wb):
    for text in views(wb.query(STORY, where=WEST)):
        assert "Media spend EUR 283,590" in text and "Total" not in text


def test_a_cut_table_says_that_its_total_covers_more(wb):
    result = wb.query("otif_pct", "week", WEST, having={"otif_pct": {"<": 80}})
    for text in views(result):
        assert "OTIF < 80" in text and "Total of all rows 87.4%" in text and result.notes[0] in text


def test_the_caption_gives_exclusions_dates_and_row_filters(wb):
    result = wb.as_("supply", "luca").query("otif_pct", where={"brand": {"not": "Verde"}}, end="2026-03-29")
    assert "Brand: all but Verde · Region: Southern Europe · Up to 29 March 2026" in repr(result)


def test_evidence_is_folded_and_keeps_an_owners_sql_private(wb):
    shown, _, folded = wb.query(STORY)._repr_html_().partition("<details")
    assert "spend_eur" not in shown and "spend_eur" in folded and " open" not in folded.partition(">")[0]
    assert "amount_eur" not in folded and "retailer_penalties" not in folded


def test_values_labels_and_answers_stay_text(shop):
    value = "<script>alert(1)</script> & co"
    result = shop(f"2026-01-01,{value},5").query("takings", "item", {"item": value})
    answer = Answer("?", "answered", f"- <img src=x> {value}", result)
    for page in map(Page, (result._repr_html_(), answer._repr_mimebundle_()["text/html"])):
        assert not page.tags & {"script", "img", "i", "style"}
        assert value in page.texts and "<i>takings</i> (USD)" in page.texts


def test_plain_text_holds_nothing_that_a_terminal_would_obey(shop):
    assert "\x1b" not in repr(shop("2026-01-01,a\x1b[2Jb,5").query("takings", "item"))


@pytest.mark.parametrize(
    ("grain", "period"),
    [("month", "Feb 2026"), ("quarter", "Q1 2026"), ("year", "2026"), ("fiscal_year", "Apr 2025 to Mar 2026")],
)
def test_a_period_reads_as_one(shop, grain, period):
    assert f"{period} 1,234.57" in views(shop("2026-02-10,tea,1234.565").query("takings", grain))[0]


def test_nulls_and_empty_results_are_put_into_words(shop):
    wb = shop("2026-01-01,,5", "2026-01-01,tea,")
    assert all("tea no data (none) 5.00" in text for text in views(wb.query("takings", "item")))
    assert all("No rows match" in text for text in views(wb.query("takings", "item", {"item": []})))


def test_a_large_result_shows_its_first_rows_and_its_whole_total(shop):
    result = shop(*(f"2026-01-01,item {n},1" for n in range(100_000))).query("takings", "item")
    assert len(result._repr_html_()) < 20_000
    for text in views(result):
        assert "99,970 more of 100,000 rows" in text and "100,000.00" in text


def test_an_answer_says_each_note_once(wb):
    result = wb.query("otif_pct", "region", limit=1)
    for text in Answer("?", "partial", f"Here.\n{result.notes[0]}", result)._repr_mimebundle_().values():
        assert text.count(result.notes[0]) == 1 and "Northern Europe" in text


@pytest.mark.parametrize(
    ("question", "figure"),
    [
        ("What were spend and OTIF by region?", "67,544"),
        ("Which 3 weeks had the lowest OTIF for Acme Pure in Western Europe?", "76.2%"),
        ("In which weeks was OTIF below 80% for Acme Pure in Western Europe?", "76.2%"),
    ],
)
def test_an_answers_table_takes_the_place_of_its_list_of_rows(wb, question, figure):
    answer = wb.ask(question)
    shown = answer._repr_mimebundle_()
    for text in (Page(shown["text/html"]).text, shown["text/plain"]):
        assert text.count(figure) == 1
        assert all(line in text for line in answer.text.splitlines() if not line.startswith("- "))


def test_a_list_that_says_something_else_stays(wb):
    answer = Answer("?", "answered", "Mind:\n- one\n- two\n- three", wb.query("otif_pct", "region"))
    assert all("three" in text and "96.2%" in text for text in answer._repr_mimebundle_().values())


def test_an_answer_with_no_figures_shows_its_status():
    assert Page(Answer("?", "refused", "No.")._repr_mimebundle_()["text/html"]).texts == ["refused", "No."]
    paused = Answer("?", "clarify", "Wait.", needs_approval=True)
    assert Page(paused._repr_mimebundle_()["text/html"]).texts == ["needs approval", "Wait."]


def test_an_answer_shows_why_code_did_the_models_part():
    answer = Answer("?", "cannot", "No.", warnings=["The model failed."])
    assert all("The model failed." in text for text in answer._repr_mimebundle_().values())


def test_a_listing_shows_its_text_whole():
    listing = Listing({"route": ["local", None], "reason": ["<b>why</b> " * 30, ""]})
    assert Page(listing._repr_html_()).texts == ["route", "reason", "local", listing.reason[0].strip()]
    assert listing.reason[0].strip() in repr(listing)
