import csv
import io
import re
from datetime import datetime
from html import unescape
from pathlib import Path

import openpyxl
import pypdf
import pytest
from markdown_it import MarkdownIt
from matplotlib.figure import Figure
from projects import ROOT, WEST, copy_acme

from workbench import AccessDenied, Workbench, WorkbenchError, verify

FORMATS = ["html", "pdf", "xlsx", "md"]
ODD = ["=1+1", "<script>alert(1)</script>", "a|b *c* [d](http://e)", "</para><b>", "Łódź 東京", "007", "$5_x$"]
SHOP = """
teams: {shop: {}}
tables: {sales: {owner: shop, file: sales.csv}}
dimensions: {item: {columns: {sales: item}}}
measures: {amount: {owner: shop, table: sales, sql: sum(amount), unit: GBP, decimals: 2}}
"""


def text_of(path):
    """What a reader sees, on one line."""
    if path.suffix == ".pdf":
        text = " ".join(page.extract_text() for page in pypdf.PdfReader(path).pages)
    elif path.suffix == ".xlsx":
        text = " ".join(str(c) for sheet in openpyxl.load_workbook(path) for row in sheet.values for c in row if c)
    else:
        page = path.read_text(encoding="utf-8")
        page = MarkdownIt().enable("table").render(page) if path.suffix == ".md" else page.partition("<body>")[2]
        text = unescape(re.sub("<[^>]*>", "", page))
    return " ".join(text.split())


def shop(make_project, items):
    text = io.StringIO()
    csv.writer(text).writerows([["item", "amount"], *([item, n + 0.5] for n, item in enumerate(items))])
    return Workbench(make_project(SHOP, {"sales.csv": text.getvalue()}), user="sam")


@pytest.fixture(scope="module")
def review(tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_HOME", str(folder / "home"))
        report = Workbench(user="maria", today="2026-06-03").report()
    return report, {suffix: report.save(folder / f"review.{suffix}") for suffix in FORMATS}


@pytest.mark.parametrize("suffix", FORMATS)
def test_the_default_report_is_the_campaign_review(review, suffix):
    text = text_of(review[1][suffix])
    wanted = ["Campaign review: Acme Pure Refill Launch", "Summary", "EUR 283,590", "87.4%", "EUR 36,026", "EUR 51,331"]
    wanted += ["Appendix", "sum(spend_eur)", "federated", "delegate", "maria of marketing", "3 June 2026", "stands for"]
    assert [words for words in wanted if words not in text] == []
    assert "amount_eur" not in text


def test_a_reports_prose_passes_the_check(review):
    report = review[0]
    assert len(report.summary) == 5
    assert verify("\n\n".join(report.summary), report.results).ok
    assert verify("Highlights:\n" + "\n".join(f"- {line}" for line in report.summary), report.results).ok


def test_every_format_holds_its_own_charts(review):
    files = review[1]
    assert re.findall(r'(?:src|href)="(.{22})', files["html"].read_text()) == ["data:image/png;base64,"] * 3
    assert files["md"].read_text().count("](data:image/png;base64,") == 3
    assert sum(len(page.images) for page in pypdf.PdfReader(files["pdf"]).pages) == 3
    assert sum(len(sheet._images) for sheet in openpyxl.load_workbook(files["xlsx"])) == 3


def test_excel_has_real_numbers_dates_and_formats(review):
    report, files = review
    rows = list(openpyxl.load_workbook(files["xlsx"])["Service, week by week"].iter_rows())
    week, otif, spend, *_ = next(row for row in rows if row[0].value == datetime(2026, 3, 2))
    assert (week.number_format, spend.value, spend.number_format) == ("d mmm yyyy", 2830, "#,##0")
    assert (otif.value, otif.number_format) == (pytest.approx(report.results[2].rows[0]["otif_pct"]), '#,##0.0"%"')
    assert [cell.value for cell in rows[-1][:3]] == ["Total", pytest.approx(87.4, abs=0.05), 283590]


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_report_takes_questions_results_markdown_and_figures(wb, tmp_path, suffix):
    axes = Figure(figsize=(2, 1)).subplots()
    prose = "## Next steps\n\n1. **Call** supply\n   - about `stock`\n\n> Soon\n\n| Who |\n|---|\n| Luca |"
    items = ["What was media spend on Verde?", wb.query("otif_pct", where=WEST), prose, axes, "That is all."]
    text = text_of(wb.report("Notes", items).save(tmp_path / f"new/report.{suffix}"))
    wanted = [
        "What was media spend on Verde?",
        "EUR 120,400",
        "87.4%",
        "Next steps",
        "Call supply",
        "Luca",
        "That is all.",
    ]
    assert [words for words in wanted if words not in text] == []


def test_questions_neither_use_nor_change_the_conversation(wb):
    wb.ask("I work on Southern Europe")
    wb.ask("What was OTIF for Verde?")
    earlier = len(wb.history())
    assert wb.report("Spend", ["What was media spend?"]).results[0].total == {"media_spend_eur": 501990}
    assert len(wb.history()) == earlier
    assert list(wb.ask("And for Harvest Row?").result.total) == ["otif_pct"]


def test_what_is_not_answered_is_said_aloud(wb, tmp_path):
    with pytest.warns(UserWarning, match="is not answered"):
        report = wb.as_("sales").report("Gaps", ["What was OTIF?", "What were the penalties?"])
    assert "“What were the penalties?” is not answered." in text_of(report.save(tmp_path / "gaps.html"))
    with pytest.raises(WorkbenchError, match="question back"):
        wb.report("Unclear", ["What was media spend on TikTok?"])
    with pytest.raises(WorkbenchError, match="no figures"):
        wb.as_("sales").report("Empty", ["What were the penalties?"])


def test_the_authors_numbers_are_checked(wb, tmp_path):
    result = wb.query("media_spend_eur", where=WEST)
    assert wb.report("Right", ["We spent **EUR 283,590**.", result]).warnings == []
    with pytest.warns(UserWarning, match="is rounded"):
        report = wb.report("Wrong", ["We spent about EUR 284,000.", result])
    assert "not confirmed by this report's results: “EUR 284,000”" in text_of(report.save(tmp_path / "wrong.md"))


def test_values_stay_text_in_every_format(make_project, tmp_path):
    wb = shop(make_project, ODD)
    report = wb.report("<i>=T</i>", [wb.query("amount", by="item"), {"text": "<img src=x> ![a](http://b/c.png)"}])
    for suffix in FORMATS:
        text = text_of(report.save(tmp_path / f"odd.{suffix}"))
        assert [value for value in [*ODD, "<i>=T</i>"] if value not in text] == [], suffix
    assert not re.search('<script|<img src|src="http', (tmp_path / "odd.html").read_text(encoding="utf-8"))
    cells = [cell for sheet in openpyxl.load_workbook(tmp_path / "odd.xlsx") for row in sheet for cell in row]
    assert not any(cell.data_type == "f" or cell.hyperlink for cell in cells)


def test_long_and_wide_tables_lose_nothing_silently(make_project, tmp_path):
    wb = shop(make_project, [*(f"Item {n:03}" for n in range(150)), "A long name " * 900])
    result = wb.query(["amount", *(f"times_{n} = amount * {n}000000" for n in range(1, 10))], by="item")
    report = wb.report("Big", [{"result": result, "chart": False}])
    text = text_of(report.save(tmp_path / "big.pdf"))
    assert "first 100 rows" in text and "Item 098" in text and "886,500,000.00" in text
    assert "Item 149" in text_of(report.save(tmp_path / "big.xlsx"))


def test_unpublished_sql_is_left_out_even_for_its_owner(wb, tmp_path):
    supply = wb.as_("supply", "sven")
    text = text_of(supply.report("Fines", [supply.query("service_penalty_eur")]).save(tmp_path / "fines.html"))
    assert "The formula is not published." in text and "amount_eur" not in text


def test_the_summary_says_when_the_askers_rows_are_limited(wb):
    luca = wb.as_("supply", "luca")
    report = luca.report("Mine", [luca.query("unmet_demand_units", where={"brand": "Acme Pure"})])
    assert report.summary == ["Unmet demand was 6,377 units for Acme Pure in Southern Europe."]


def test_a_result_of_another_identity_or_project_is_refused(wb, tmp_path):
    copy = Workbench(copy_acme(tmp_path / "copy"), user="maria")
    for other in (wb.as_("supply"), wb.as_(user="luca"), copy):
        with pytest.raises(AccessDenied, match="again"):
            wb.report("Borrowed", [other.query("otif_pct")])
    with pytest.raises(AccessDenied, match="luca"):
        wb.report("Borrowed", [wb.as_(user="luca").ask("What was OTIF?")])


def test_a_failed_save_leaves_the_earlier_file_whole(review, tmp_path, monkeypatch):
    path = tmp_path / "out" / "review.md"
    path.parent.mkdir()
    path.write_text("earlier")

    def fill_the_disk(self, content):
        self.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(WorkbenchError, match="No space left"):
        review[0].save(path)
    with pytest.raises(WorkbenchError, match=r"\.html, \.pdf"):
        review[0].save(path.with_suffix(".docx"))
    assert [(file.name, file.read_text()) for file in path.parent.iterdir()] == [("review.md", "earlier")]


def test_a_projects_report_takes_parameters(wb):
    report = wb.report("service_check", brand="Verde", level="96.5")
    assert report.title == "Service check: Verde"
    assert [result.query.where["brand"].values for result in report.results] == [("Verde",)] * 2
    assert report.results[1].query.having == {"otif_pct": {"<": 96.5}}


@pytest.mark.parametrize(
    ("arguments", "parameters", "message"),
    [
        (["campaign_reveiw"], {}, "Did you mean 'campaign_review'"),
        ([], {"brnd": "Verde"}, "Did you mean 'brand'"),
        ([], {"campaign": "Nothing"}, "Unknown campaign"),
        (["Title", []], {}, "from 1 to"),
        (["Title", [5]], {}, "not int"),
        (["Title", [None]], {}, "not NoneType"),
        (["Title", [{"aks": "spend"}]], {}, "aks"),
        ([["spend"]], {}, "title first"),
    ],
)
def test_mistakes_are_named(wb, arguments, parameters, message):
    with pytest.raises(WorkbenchError, match=message):
        wb.report(*arguments, **parameters)


def test_a_mistake_in_the_file_is_given_with_its_line(tmp_path):
    folder = copy_acme(tmp_path / "copy")
    (folder / "reports.yaml").write_text(
        "version: 1\nreports:\n  mine:\n    title: T\n    items:\n      - spend for {brand}\n"
    )
    with pytest.raises(WorkbenchError, match=r"reports.yaml, line 6 .*Unknown parameter 'brand'"):
        Workbench(folder).report()


def test_a_project_with_no_reports_gets_an_overview():
    report = Workbench(ROOT / "tests/companies/tidewater_desk", team="support").report()
    assert report.title == "Tidewater Desk: support overview"
    assert [result.query.by for result in report.results] == [(), ("month",), ("account",), ("plan",), ("territory",)]
    assert report.warnings == []
