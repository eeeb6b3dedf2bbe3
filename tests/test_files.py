"""Files as people save them give the figures of a clean file, or an error that says what to set."""

import gzip
import io
import subprocess
import sys
from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from projects import rows

from workbench import Workbench, WorkbenchError

CLEAN = "sold,brand,amount\n2026-03-13,Café,1234.5\n2026-04-02,NA,-10.25\n"
FIGURES = [["Café", "2026-03-01", 1234.5], ["NA", "2026-04-01", -10.25]]


@pytest.fixture
def open_sales(make_project):
    def open_sales(content, file="sales.csv", dated=True, **options):
        time = {"time": {"column": "sold"}} if dated else {}
        semantic = {
            "calendar": {"timezone": "Europe/Paris"},
            "teams": {"a": {}},
            "tables": {"sales": {"owner": "a", "file": file, **time, **options}},
            "dimensions": {"brand": {"columns": {"sales": "brand"}}},
            "measures": {
                "amount": {"owner": "a", "table": "sales", "sql": "sum(amount)"},
                "sales": {"owner": "a", "table": "sales", "sql": "count(*)"},
            },
        }
        return Workbench(make_project(semantic, content if isinstance(content, dict) else {file: content}))

    return open_sales


def figures(wb):
    return rows(wb.query("amount", by=["brand", "month"]))


def total(wb):
    return wb.query("amount").total["amount"]


def refusal(wb, by=None):
    with pytest.raises(WorkbenchError) as raised:
        wb.query("amount", by=by)
    return str(raised.value)


def with_amounts(*amounts, separator=";"):
    lines = [["sold", "brand", "amount"], *(["2026-03-02", "A", amount] for amount in amounts)]
    return "".join(separator.join(line) + "\n" for line in lines)


def with_dates(*dates):
    return "sold;brand;amount\n" + "".join(f"{day};A;1\n" for day in dates)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    return book


def saved(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


def parquet(**columns):
    pq.write_table(pa.table(columns), out := io.BytesIO())
    return out.getvalue()


SHEET = [["Sold", "Brand", "Amount"], [date(2026, 3, 13), "Café", 1234.5], [date(2026, 4, 2), "NA", -10.25]]
SAME = {
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows": CLEAN.replace("1234.5", "€1234.5").replace("\n", "\r\n").encode("cp1252"),
    "a typographic minus is still UTF-8": CLEAN.replace("-10", "−10"),
    "mixed line ends": CLEAN.replace("\n", "\r", 1).replace("\n", "\r\n", 1),
    "accents apart": CLEAN.replace("é", "e\u0301"),
    "padding": ' Sold , BRAND,amount ,\n2026-03-13, "Café" ,1234.5,\n\n,,,\n  \n2026-04-02 ,NA\xa0, -10.25 ,\n',
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "European": "Sales;;\n;;\nSold;Brand;Amount\n13.03.2026;Café;1.234,50\n2.4.2026;NA;10,25-\n",
    "American": 'sold,brand,amount\n3/13/2026 1:05 PM,Café,"$1,234.50"\n4/2/2026 12:00 AM,NA,($10.25)\n',
    "Swiss": "sold;brand;amount\n13-Mar-26;Café;CHF 1'234.50\n2-Apr-26;NA;CHF -10.25\n",
    "spaces in thousands": "sold;brand;amount\n13 March 2026;Café;1\u202f234,5 €\nApr 2, 2026;NA;-10,25 €\n",
    "exponents": "sold,brand,amount\n20260313,Café,1.2345E+03\n20260402,NA,-1025e-2\n",
    "months": "sold,brand,amount\n2026-03,Café,1234.5\nApr 2026,NA,-10.25\n",
    "serial dates": "sold,brand,amount\n46094,Café,1234.5\n46114.75,NA,-10.25\n",
    "zones": "sold,brand,amount\n2026-02-28 18:30:00 -0500,Café,1234.5\n2026-03-31T22:00:00Z,NA,-10.25\n",
    "a line break in a cell": 'sold,brand,amount,remark\n2026-03-13,Café,1234.5,"a\nb"\n2026-04-02,NA,-10.25,6" pipe\n',
    "a repeated unused name": "sold,brand,amount,x,X\n2026-03-13,Café,1234.5,1,2\n2026-04-02,NA,-10.25,1,?\n",
    "xlsx": saved(workbook(About=[["Read me"]], Data=[[], ["Sales"], *([None, *line] for line in SHEET)])),
    "Parquet of text": parquet(sold=["13/03/2026", "02/04/2026"], brand=["Café", "NA"], amount=["1234,5", "-10,25"]),
}


@pytest.mark.parametrize("name", SAME)
def test_a_file_gives_the_figures_of_a_clean_one(open_sales, name):
    assert figures(open_sales(SAME[name])) == FIGURES


def test_a_packed_file(open_sales):
    assert figures(open_sales(gzip.compress(CLEAN.encode()), "sales.csv.gz")) == FIGURES


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("Sales report\n\n" + CLEAN, "row 1, above the header"),
        (CLEAN + "Total,,1224.25\n", "row 4, as totals"),
        (CLEAN + "Yhteensä,,1224.25\n", "row 4, as totals"),
        (CLEAN + "Total,999\n", "row 4, as totals"),
        (CLEAN + ",Grand total:,7\n", "row 4, as totals"),
        (CLEAN + "2026-04-30,Total,1224.25\n", "row 4, as totals"),
        (CLEAN.replace("\n2026-04", "\nMarch total,,1234.5\n2026-04"), "row 3, as totals"),
        (CLEAN.replace("\n2026-04", "\nsold,brand,amount\n2026-04"), "row 3, as repeats of the header"),
        (CLEAN + "\nSource: the till,,\nPrinted on Monday,,\n", "rows 5, 6, as remarks"),
        (saved(workbook(Data=[*SHEET, ["Total", None, "=SUM(C2:C3)"]])), "row 4, as totals"),
    ],
    ids=range(10),
)
def test_rows_that_are_not_data_are_left_out_and_announced(open_sales, content, said):
    wb = open_sales(content)
    assert figures(wb) == FIGURES
    assert any(said in note for note in wb.query("amount").notes)


@pytest.mark.parametrize(
    ("lines", "amount"),
    [
        ("A,1\nB,2\nTotal,3", 3),
        ("A,1\nA Total,1\nB,2\nB,4\nB Total,6\nGrand Total,7", 7),
        ("A,1\nB,2\nC,4\n,7", 7),
        ("Shell,10\nTotal,7\nEsso,2", 19),
        ("Shell,10\nEsso,20\nTotal,7", 37),
        ("A,1\nB,2\nTotal Care,3\nC,1\nTotal Care,5", 12),
        ("A,1\nB,2\nC,4\n,9", 16),
    ],
)
def test_sums_tell_totals_from_names(open_sales, lines, amount):
    assert total(open_sales(f"brand,amount\n{lines}\n", dated=False)) == amount


def test_a_total_that_is_out_of_date_is_asked_about(open_sales):
    content = "brand,amount\nA,10\nB,20\nTotal,29\n"
    assert "total_rows: skip" in refusal(open_sales(content, dated=False))
    assert total(open_sales(content, dated=False, total_rows="skip")) == 30
    assert total(open_sales(content, dated=False, total_rows="keep")) == 59


@pytest.mark.parametrize(
    ("content", "words", "options", "amount"),
    [
        (with_amounts("1.234", "950"), ["sales.csv", "amount", "1.234", "decimal_mark"], {"decimal_mark": ","}, 2184),
        (with_amounts("1,234"), ["1,234", "decimal_mark"], {"decimal_mark": {"Amount": ","}}, 1.234),
        (with_amounts("1", "n/a"), ["sales.csv", "amount", "n/a", "null_values"], {"null_values": "n/a"}, 1),
        (with_amounts("1", "#DIV/0!"), ["#DIV/0!"], {"null_values": ["#DIV/0!", "-"]}, 1),
        (with_amounts("kg", "1"), ["kg"], {"skip_rows": 2}, 1),
        (CLEAN.replace("NA,-10.25", "NA"), ["row 3", "short_rows: pad"], {"short_rows": "pad"}, 1234.5),
        (CLEAN.replace("-10.25", "1,000"), ["row 3", "4 cells"], {"skip_rows": [3]}, 1234.5),
        (saved(workbook(May=SHEET, June=SHEET[:2])), ["'May', 'June'", "sheet"], {"sheet": "june"}, 1234.5),
        (CLEAN.replace("Café", "、").encode("shift_jis"), ["encoding"], {"encoding": "Shift-JIS"}, 1224.25),
    ],
    ids=range(9),
)
def test_an_error_names_the_key_that_ends_it(open_sales, content, words, options, amount):
    message = refusal(open_sales(content))
    assert [word for word in words if word not in message] == []
    assert total(open_sales(content, **options)) == amount


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (with_amounts("1.5", "2,5"), ["1.5", "2,5"]),
        (with_amounts("$1", "€2"), ["$1", "€2", "same unit"]),
        (with_amounts("12%", "0.5"), ["12%", "0.5"]),
        (with_amounts("1,23,4"), ["1,23,4"]),
        (with_amounts("1-2"), ["1-2"]),
        (with_amounts("inf"), ["inf"]),
        ("sold,brand,amount,Amount\n2026-03-02,A,1,2\n", ["2 columns", "amount_2"]),
        (CLEAN.replace("Café", '"Café'), ["row 2", "quotation mark"]),
        ('amount,brand\n1,"A\n2,B\n4,"C"\n', ["row 2", "quotation mark"]),
        (with_amounts("1e400"), ["1e400"]),
        (saved(workbook(Data=[*SHEET, [date(2026, 4, 3), "A", "=1+1"]])), ["never calculated"]),
        (saved(workbook(Data=SHEET))[:900], ["damaged"]),
        (parquet(amount=[1])[:-9], ["damaged"]),
        (b"\xd0\xcf\x11\xe0\xa1", ["old", "Excel"]),
        ("", ["has nothing"]),
    ],
    ids=range(15),
)
def test_what_no_key_can_mend_is_refused(open_sales, content, words):
    message = refusal(open_sales(content))
    assert [word for word in words if word not in message] == []


@pytest.mark.parametrize(
    ("content", "amount"),
    [
        (with_amounts("1.234", "0.125"), 1.359),
        (with_amounts("1.234", "1.000.000"), 1_001_234),
        (with_amounts("1,23,456.5"), 123_456.5),
        (with_amounts("12.5%", "0", "7 %"), 19.5),
        (with_amounts(*["0.1"] * 10), 1),
        (with_amounts("9007199254740993", "2"), 9007199254740995),
        (with_amounts(*["1.125"] * 16, separator=","), 18),
        ("sold;brand;amount;price\n2026-03-02;A;1.234;2,50\n", 1234),
        (saved(workbook(Data=[SHEET[0], [date(2026, 3, 2), "A", 1.234], [date(2026, 3, 2), "A", 0.1 + 0.2]])), 1.534),
    ],
    ids=range(9),
)
def test_numbers_are_exact_where_the_file_settles_them(open_sales, content, amount):
    assert total(open_sales(content)) == amount


@pytest.mark.parametrize(
    ("dates", "said", "date_format", "first"),
    [
        (["01/02/2026", "03/04/2026"], "date_format: '%d/%m/%Y'", "%d/%m/%Y", "2026-02-01"),
        (["01/02/2026 10:00"], "date_format: '%m/%d/%Y'", "%m/%d/%Y", "2026-01-02"),
        (["13/02/26"], "date_format: '%y/%m/%d'", {"sold": "%d/%m/%y"}, "2026-02-13"),
        (["2026"], "isn't a date", "%Y", "2026-01-01"),
        (["9000"], "isn't a date", "excel_1904", "1928-08-22"),
    ],
)
def test_dates_are_not_guessed(open_sales, dates, said, date_format, first):
    wb = open_sales(with_dates(*dates))
    assert said in refusal(wb, by="day")
    assert total(wb) == len(dates)
    assert rows(open_sales(with_dates(*dates), date_format=date_format).query("amount", by="day"))[0][0] == first


@pytest.mark.parametrize("dates", [["13/02/2026", "02/13/2026"], ["2026-03-02", "2026-02-30"], ["2026-03-02", "soon"]])
def test_a_date_that_fits_no_reading_is_named(open_sales, dates):
    assert dates[1] in refusal(open_sales(with_dates(*dates)), by="day")


def test_a_format_that_is_no_format_is_named(open_sales):
    assert "date_format" in refusal(open_sales(with_dates("01/02/2026"), date_format="%Q"), by="day")


@pytest.mark.parametrize(
    ("codes", "read"),
    [
        (["007", "7"], ["007", "7"]),
        (["1.1", "1.10"], ["1.1", "1.10"]),
        (["2", "10"], [2, 10]),
        (["1.0", "2.0"], [1, 2]),
    ],
)
def test_codes_lose_nothing(open_sales, codes, read):
    assert open_sales("brand,amount\n" + "".join(f"{code},1\n" for code in codes), dated=False).values("brand") == read


def test_a_tables_null_words_spare_its_labels(open_sales):
    content = CLEAN.replace("-10.25", "NA")
    assert open_sales(content, null_values="NA").values("brand") == ["Café", "NA"]
    assert open_sales(content, null_values={"brand": "NA"}).values("brand") == ["Café"]


def test_a_sheet_is_read_as_it_looks(open_sales):
    book = workbook(Data=[["brand", "amount"], ["A", 1], [None, 2], [7, 4]])
    book["Data"].merge_cells("A2:A3")
    book["Data"]["A4"].number_format = "000"
    assert rows(open_sales(saved(book), dated=False).query("amount", by="brand")) == [["007", 4], ["A", 3]]


def test_files_of_a_glob_meet_by_column_name(open_sales):
    files = {
        "s[1].parquet": parquet(sold=[date(2026, 3, 13)], brand=["Café"], amount=[Decimal("1234.5")]),
        "s2.parquet": parquet(AMOUNT=[-10.25, float("nan")], Sold=[datetime(2026, 4, 2, 9)] * 2, Brand=["NA"] * 2),
    }
    assert figures(open_sales(files, "s*.parquet")) == FIGURES
    files["s3.parquet"] = parquet(sold=[date(2026, 4, 2)], brand=["NA"], amt=[1])
    assert "s3.parquet has no column amount" in refusal(open_sales(files, "s*.parquet")).lower()
    assert figures(open_sales(files, "s*.parquet", optional_columns="amount")) == FIGURES


def test_an_error_names_the_file_of_a_glob(open_sales):
    assert "b.csv" in refusal(open_sales({"a.csv": CLEAN, "b.csv": with_amounts("ask Kim")}, "*.csv"))


@pytest.mark.parametrize(
    ("odd", "added"),
    [
        ("2026-03-02,B,0.125", 0.125),
        ("2026/03/02, B ,€5", 5),
        ("sold,brand,amount", 0),
        ("March Total,,25000", 0),
        (",,\r\n  ", 0),
        ("2026-03-02,Caf\udce9,1", 1),
        ("2026-03-02,B,ask Kim", "ask Kim"),
        ("2026-03-02,B,1,000", "row 20002"),
    ],
)
def test_one_odd_row_deep_in_a_large_file(open_sales, odd, added):
    half = "2026-03-02,A long enough name for a megabyte,1.25\n" * 20_000
    wb = open_sales(f"sold,brand,amount\n{half}{odd}\n{half}".encode(errors="surrogateescape"))
    if isinstance(added, str):
        assert added in refusal(wb)
    else:
        assert rows(wb.query("amount", by="day")) == [["2026-03-02", 50_000 + added]]


def test_a_large_files_total_is_left_out(open_sales):
    assert (
        total(open_sales("brand,amount\n" + "A long name,1.25\n" * 80_000 + "Total,100000\n", dated=False)) == 100_000
    )


def test_a_csv_file_needs_no_heavy_library(open_sales):
    folder = open_sales(SAME["European"]).engine.project.folder
    code = (
        f"import sys, workbench; workbench.Workbench({str(folder)!r}).engine.project.local['a'].columns('sales');"
        "print({'pandas', 'openpyxl'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"
