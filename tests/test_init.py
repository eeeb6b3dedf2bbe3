"""A project that is proposed from data works with no editing."""

import re

import nbformat
import openpyxl
import pandas as pd
import pytest
import yaml
from projects import ROOT, copy_acme, rows

from workbench import AccessDenied, Workbench, WorkbenchError
from workbench.adopt.check import check_project
from workbench.adopt.init import add_table, init_project

SHOP = {
    "orders.csv": "Order ID,Order Date,customer_id,from_depot,to_depot,Unit Price (€),Amount (€),discount_pct,Qty,zip\n"
    "1,2026-03-02,1,LYS,OPO,2.50,5.00,10,2,69001\n2,2026-03-03,2,LYS,LYS,4.00,n/a,0,1,69002\n"
    "3,2026-04-03,1,OPO,BER,1.00,3.00,5,3,69001\n4,2026-04-04,2,BER,BER,1.00,8.00,5,8,10115\n",
    "customers.csv": "id,name,region,email\n1,Ada,North,ada@example.org\n2,Bo,NA,bo@example.org\n",
    "depots.csv": "code,city\nLYS,Lyon\nOPO,Porto\nBER,Berlin\n",
    "stock.csv": "week,Region,stock_units\n2026-03-01,North,5\n2026-03-08,North,7\n2026-03-08,NA,1\n",
}


@pytest.fixture
def start(tmp_path):
    def start(files, teams=None):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        sources = [f"{teams[name]}={tmp_path / name}" if teams else tmp_path / name for name in files]
        return init_project(tmp_path / "new", sources)

    return start


@pytest.fixture
def shop(start):
    return start(SHOP, dict.fromkeys(SHOP, "sales") | {"stock.csv": "supply"})


def registry_of(summary):
    return yaml.safe_load((summary.folder / "semantic.yaml").read_text(encoding="utf-8"))


def test_figures_are_right_across_joins_roles_and_teams(shop):
    wb = Workbench(shop.folder)
    result = wb.query(["amount_eur", "stock_units"], by="region")
    assert rows(result) == [["NA", 8, 1], ["North", 8, 7]]
    assert result.routes == {"amount_eur": "local", "stock_units": "delegate"}
    assert rows(wb.query("qty", by=["from_city", "to_city"], where={"customer": "Ada"})) == [
        ["Lyon", "Porto", 2],
        ["Porto", "Berlin", 3],
    ]
    assert rows(wb.query("order_count", by="month")) == [["2026-03-01", 2], ["2026-04-01", 2]]
    assert check_project(shop.folder).problems == []


def test_abbreviations_are_understood_and_periodic_rows_count_no_things(start):
    stocks = "month,mkt_segment,avail_qty\n2026-01-01,A,1\n2026-02-01,A,2\n2026-01-01,B,3\n2026-02-01,B,4\n"
    summary = start({"stocks.csv": stocks})
    assert rows(Workbench(summary.folder).ask("available quantity by market segment").result) == [["A", 2], ["B", 4]]
    assert list(summary.measures) == ["avail_qty", "stocks_rows"]


def test_nothing_meaningless_is_summed_and_nothing_is_published(shop):
    registry = registry_of(shop)
    measures = registry["measures"]
    summed = {measure["sql"] for measure in measures.values() if measure["sql"].startswith("sum")}
    assert summed == {'sum("Amount (€)")', "sum(Qty)", "sum(stock_units)"}
    assert (measures["amount_eur"]["label"], measures["amount_eur"]["unit"]) == ("amount", "EUR")
    assert measures["avg_discount_pct"]["unit"] == "%"
    assert not any("published_formula" in measure for measure in measures.values())
    assert "email" not in registry["dimensions"]
    assert registry["calendar"] == {"week_starts": "sunday"}
    lines = (shop.folder / "semantic.yaml").read_text(encoding="utf-8").splitlines()
    assert all("# guess" in line for line in lines if re.search(r"^ +(key|time|joins|null_values):|sum\(|avg\(", line))


def test_the_notebook_runs(shop, monkeypatch):
    monkeypatch.chdir(shop.folder)
    names = {}
    notebook = nbformat.read(shop.notebook, as_version=4)
    nbformat.validate(notebook)
    for cell in notebook.cells:
        if cell["cell_type"] == "code":
            *first, last = "".join(cell["source"]).rstrip(";").splitlines()
            exec("\n".join(first), names)
            shown = eval(last, names)
            assert getattr(shown, "status", "answered") == "answered"
    assert shown.ok


def test_the_examples_files_give_the_examples_figures(tmp_path, wb):
    data = ROOT / "data"
    sources = [f"marketing={data / 'campaign_performance.csv'}", f"supply={data / 'supply_service.csv'}"]
    new = Workbench(init_project(tmp_path / "new", sources).folder)
    by = ["brand", "month"]
    assert rows(new.query(["clicks", "demand_units", "closing_stock_units"], by)) == rows(
        wb.query(["clicks", "demand_units", "closing_stock_units"], by)
    )


def test_what_can_be_read_two_ways_is_left_out_and_said(start):
    summary = start({"sales.csv": "sold;brand;amount;units\n01/02/2026;A;1.234;1\n03/04/2026;B;ask Kim;2\n"
                     "03/04/2026;B;5;4\n"})  # fmt: skip
    assert "date_format" in str(summary) and "ask Kim" in str(summary)
    assert "date_format" in (summary.folder / "semantic.yaml").read_text()
    assert "amount" not in summary.measures + summary.dimensions
    assert rows(Workbench(summary.folder).query("units", by="brand")) == [["A", 1], ["B", 6]]


@pytest.mark.parametrize(
    ("file", "column", "sql"),
    [
        ("refunds", "refund", "sum(refund)"),
        ("calls", "phone_calls", "sum(phone_calls)"),
        ("shops", "stock_level", "sum(stock_level)"),
        ("lines", "total_price", "sum(total_price)"),
        ("lines", "cost_per_click", "avg(cost_per_click)"),
        ("lines", "prices", "avg(prices)"),
        ("lines", "mystery", "avg(mystery)"),
        ("flights", "flight", None),
        ("lines", "userid", None),
        ("lines", "year", None),
        ("lines", "phone", None),
    ],
)
def test_a_columns_name_decides_its_measure(start, file, column, sql):
    measures = registry_of(start({f"{file}.csv": f"{column}\n2020\n2020\n2021\n"}))["measures"]
    assert [measure["sql"] for measure in measures.values()] == [*filter(None, [sql]), "count(*)"]


def test_rows_that_are_left_out_or_look_misread_are_said(start):
    said = str(start({"a.csv": "date,amount\n2026-03-02,1\nTotal,1\n", "b.csv": "A,1\nB,2\n"}))
    assert "a.csv: left out row 3" in said and "b.csv: took row 1 for the header" in said


def test_awkward_names_stay_text(start):
    header = 'order,month,"a ""b"" #c: {d}",2026 sales,null,Größe,count'
    summary = start({"2026 (final).csv": f"{header}\nx,May,p,1,u,L,2\nx,May,q,2,u,S,3\n"})
    wb = Workbench(summary.folder)
    assert len(summary.dimensions) == 5
    assert rows(wb.query(summary.measures, by=summary.dimensions))[0][5:] == [1, 2, 1]


def test_each_sheet_is_a_table(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    for title, line in (("Sales", [20260302, 5]), ("Refunds", [20260402, 2])):
        sheet = book.create_sheet(title)
        sheet.append(["date", "amount"])
        sheet.append(line)
    book.save(tmp_path / "book.xlsx")
    wb = Workbench(init_project(tmp_path / "new", tmp_path / "book.xlsx").folder)
    assert rows(wb.query(["sales_amount", "refunds_amount"], by="month")) == [
        ["2026-03-01", 5, None],
        ["2026-04-01", None, 2],
    ]


def test_nothing_is_overwritten(start, tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "first_look.ipynb").write_text("mine")
    assert start({"a.csv": "amount\n1\n"}).notebook is None
    with pytest.raises(WorkbenchError, match="nothing is overwritten"):
        start({"b.csv": "amount\n1\n"})
    assert (tmp_path / "new" / "first_look.ipynb").read_text() == "mine"


@pytest.mark.parametrize(
    ("sources", "said"),
    [
        ([], "at least one"),
        (["gone.csv"], "no file at gone.csv"),
        ({"t": [1]}, "DataFrame"),
        (["1!=" + __file__], "name"),
    ],
)
def test_a_bad_source_is_named_and_nothing_is_written(tmp_path, sources, said):
    with pytest.raises(WorkbenchError, match=said):
        init_project(tmp_path / "new", sources)
    assert not (tmp_path / "new").exists()


def test_frames_start_a_project(tmp_path):
    frame = pd.DataFrame({"aisle": ["007", 8], "sales": [1.5, 2]}, pd.period_range("2026-01", periods=2, freq="M"))
    wb = Workbench(init_project(tmp_path / "new", {"shop=till": frame}).folder, team="shop")
    assert rows(wb.query("sales", by=["aisle", "month"])) == [["007", "2026-01-01", 1.5], ["8", "2026-02-01", 2]]


TARGETS = pd.DataFrame({"region": ["Western Europe"], "retailer": ["Brightmart"], "clicks": [5]})


def test_a_frame_joins_a_project_and_every_line_is_kept(tmp_path):
    folder = copy_acme(tmp_path / "acme")
    before = (folder / "semantic.yaml").read_text().replace("tables:\n", "tables:  # ours\n") + "# the end"
    (folder / "semantic.yaml").write_text(before)
    wb = Workbench(folder, team="marketing")
    assert "targets_clicks" in wb.add_table("targets", TARGETS).measures
    result = wb.query(["targets_clicks", "clicks"], by="region", where={"region": "Western Europe"})
    assert rows(result)[0][:2] == ["Western Europe", 5]
    after = iter((folder / "semantic.yaml").read_text().replace("targets: region, ", "").splitlines())
    assert all(line in after for line in before.splitlines())
    with pytest.raises(AccessDenied):
        wb.query("service_penalty_eur", by="retailer")
    with pytest.raises(WorkbenchError, match="already a table"):
        wb.add_table("Targets", TARGETS)


@pytest.mark.parametrize(
    "semantic",
    [
        "version: 1\nteams: {a: {}}",
        "{version: 1, teams: {a: {}}, tables: {}}\n",
        "version: 1\r\nteams:\r\n    a:\r\ntables:\r\nmeasures:   # none yet\r\n",
        "version: 1\nteams: {a: {}}\ntables:\n    t:\n        owner: a\n        description: |\n            Text.\n"
        "dimensions:\n  region:\n    columns:\n      t: region\n",
    ],
)
def test_a_frame_is_added_to_any_layout(make_project, semantic):
    folder = make_project(semantic)
    add_table(folder, "targets", TARGETS, "a")
    assert rows(Workbench(folder).query("clicks", by="region")) == [["Western Europe", 5]]


def test_the_bundled_example_is_never_changed(wb):
    with pytest.raises(WorkbenchError, match="bundled"):
        wb.add_table("targets", TARGETS)
