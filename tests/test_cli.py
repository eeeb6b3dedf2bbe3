"""The command line, run in this process wherever a real one isn't the point."""

import csv
import io
import json
import os
import re
import shlex
import subprocess
import sys

import pytest
import yaml
from click.testing import CliRunner
from projects import ROOT, copy_acme

from workbench import Workbench
from workbench.cli import workbench

COMMANDS = workbench.list_commands(None)
SHOP = """
teams: {shop: , other: }
tables: {orders: {owner: shop, file: orders.csv}}
dimensions: {buyer: {columns: {orders: buyer}}}
measures:
  sales: {owner: shop, table: orders, sql: sum(amount), decimals: 2}
  margin: {owner: shop, table: orders, sql: sum(amount) / 10, answers: {approval: true}}
"""
ORDERS = 'buyer,amount\n"Smith, Jones",1.5\nSmith,2\nJones,4\n=1+1,-8\n,16\n\x1b[2J[bold]東京,32\n'


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def shop(make_project, monkeypatch):
    monkeypatch.chdir(make_project(SHOP, {"orders.csv": ORDERS}))


def run(line, **options):
    return CliRunner().invoke(workbench, shlex.split(line), prog_name="workbench", catch_exceptions=False, **options)


def data(line):
    done = run(f"{line} --json")
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def test_a_query_gives_what_python_gives(wb):
    record = data(
        "query otif_pct,service_penalty_eur --by region --by week --where 'brand=acme pure' --start 2026-03-09 "
        "--where 'region!=Southern Europe' --end 2026-04-30 --having 'otif_pct<90' --order-by -otif_pct --limit 2"
    )
    where = {"brand": "Acme Pure", "region": {"not": "Southern Europe"}}
    measures, having = ["otif_pct", "service_penalty_eur"], {"otif_pct": {"<": 90}}
    result = wb.query(measures, ["region", "week"], where, "2026-03-09", "2026-04-30", having, "-otif_pct", 2)
    assert record["rows"] == [row | {"week": row["week"].isoformat()} for row in result.rows]
    assert (len(record["rows"]), record["total"], record["routes"]) == (2, result.total, result.routes)


def test_a_table_has_every_row(wb):
    lines = run("query otif_pct --by brand,region,week").stdout.splitlines()
    assert sum("%" in line for line in lines) == len(wb.query("otif_pct", ["brand", "region", "week"]).rows) + 1


def test_a_saved_query_takes_options():
    assert (
        data("query unserved_demand_report --where 'brand=Acme Pure' --by brand")["total"]["media_spend_eur"] == 283590
    )


@pytest.mark.parametrize(
    "line", ["--team supply --user luca query otif_pct", "--team sales query otif_pct --team supply --user luca"]
)
def test_settings_stand_on_either_side_of_the_command(line):
    record = data(f"{line} --by region")
    assert (record["routes"], [row["region"] for row in record["rows"]]) == ({"otif_pct": "local"}, ["Southern Europe"])


def test_the_current_folder_is_the_project(shop):
    assert data("query sales")["total"] == {"sales": 47.5}
    assert "clicks" in run(f"measures --project '{ROOT}/data'").stdout


@pytest.mark.parametrize(
    ("where", "total"),
    [
        ("'buyer=Smith, Jones'", 1.5),
        ("buyer=Smith,Jones", 6),
        ("buyer=Smith --where 'buyer is null'", 18),
        ("'buyer is not null' --where 'buyer != Jones'", 27.5),
        ("buyer==1+1", -8),
    ],
)
def test_where(shop, where, total):
    assert data(f"query sales --where {where}")["total"] == {"sales": total}


def test_values_stay_text_in_a_spreadsheet_and_a_terminal(shop):
    rows = dict(csv.reader(io.StringIO(run("query sales --by buyer --csv").stdout)))
    assert (float(rows["'=1+1"]), float(rows["Smith, Jones"]), float(rows[""])) == (-8, 1.5, 16)
    for line in ("query sales --by buyer", "values buyer", "sql 'select * from orders'"):
        printed = run(line, color=True).stdout
        assert "[2J[bold]東京" in printed
        assert "\x1b" not in printed


def test_a_csv_keeps_its_notes_apart():
    done = run("query otif_pct --by month --user luca --csv")
    assert done.stdout.splitlines()[0] == "month,otif_pct"
    assert "Southern Europe" in done.stderr


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("query otif", 1, "Did you mean 'otif_pct'"),
        ("query otif_pct --where brand=", 1, "Unknown brand"),
        ("query otif_pct --where brnd=a,b", 1, "Did you mean 'brand'"),
        ("query otif_pct --start soon", 1, "whole day"),
        ("query otif_pct --project nowhere", 1, "no semantic.yaml"),
        ("schema -o nowhere/schema.json", 1, "nowhere/schema.json"),
        ("report -o /dev/null/report.html --ask clicks", 1, "/dev/null"),
        ("qury", 2, "Did you mean 'query'"),
        ("query otif_pct --project ''", 2, "empty"),
        ("query otif_pct --where brand", 2, "NAME=VALUE"),
        ("query otif_pct --where brand=Verde --where 'brand!=Verde'", 2, "both keeps and drops"),
        ("query otif_pct --having otif_pct", 2, "in quotes"),
        ("query otif_pct --json --csv", 2, "Choose one"),
        ("query service_penalty_eur --team sales", 5, "supply"),
    ],
)
def test_an_error_is_a_few_lines_and_a_code(line, code, words):
    done = run(line)
    assert (done.exit_code, done.stdout) == (code, "")
    assert words in done.stderr
    assert len(done.stderr.splitlines()) <= 4


@pytest.mark.parametrize(
    ("line", "code", "status"),
    [
        ("'What were our media spend and our brand sentiment?'", 0, "partial"),
        ("'media spend in Atlantis'", 3, "clarify"),
        ("'What is our brand sentiment?'", 4, "cannot"),
        ("service penalties --team sales", 5, "refused"),
    ],
)
def test_an_answers_status_is_its_exit_code(line, code, status):
    done = run(f"ask {line} --json")
    assert (done.exit_code, json.loads(done.stdout)["status"]) == (code, status)


def test_a_session_takes_follow_ups_and_history_has_them(wb):
    assert run("ask --session review -", input="OTIF by brand in Western Europe\n").stdout.count("Verde")
    expected = wb.query("otif_pct", "brand", {"region": "Southern Europe"}).rows
    assert data("ask --session review 'And in Southern Europe?'")["rows"] == expected
    assert [entry["session"] for entry in data("history")] == ["review", "review"]
    assert "And in Southern Europe?" in run("history southern").stdout


@pytest.mark.parametrize("command", ["query", "ask"])
def test_approval(shop, command):
    held = run(f"{command} margin --team other")
    assert (held.exit_code, "--approve" in held.stderr, "4.75" in held.output) == (6, True, False)
    assert data(f"{command} margin --team other --approve")["total"] == {"margin": 4.75}


def test_listings():
    assert {"measure": "service_penalty_eur", "route": "delegate", "definition": ""}.items() <= data("measures")[
        9
    ].items()
    assert [row["dimension"] for row in data("dimensions")] == ["brand", "region", "campaign", "retailer"]
    assert [row["table"] for row in data("tables")] == ["campaign_performance", "supply_service"]
    assert data("values region --user luca --team supply").count("Southern Europe") == 1
    assert [row["route"] for row in data("explain clicks otif_pct")] == ["local", "federated"]
    assert data("explain 'what were the penalties?'")[0]["owner"] == "supply"
    assert data("sql 'select 1 as n, null as nothing, 2.5 as x'") == [{"n": 1, "nothing": None, "x": 2.5}]


def test_report(tmp_path):
    assert run("report -o a.html -o b.md --title Spring --ask 'media spend by brand'").exit_code == 0
    assert all("283,590" in (tmp_path / name).read_text() for name in ("a.html", "b.md"))
    assert (run("report").exit_code, (tmp_path / "report.html").exists()) == (0, True)


def test_from_a_file_to_a_checked_project(tmp_path):
    (tmp_path / "orders.csv").write_text("day,city,amount\n2026-01-01,Oslo,5\n2026-01-02,Rome,7\n2026-01-03,Oslo,9\n")
    assert run("init shop orders.csv --team sales").exit_code == 0
    assert {row["owner"] for row in data("measures --project shop")} == {"sales"}
    assert run("check shop").exit_code == 0
    semantic = tmp_path / "shop" / "semantic.yaml"
    semantic.write_text(semantic.read_text().replace("sum(amount)", "sum(amuont)"))
    broken = run("check --project shop")
    assert (broken.exit_code, "amuont" in broken.stdout) == (1, True)


def test_export_and_import(tmp_path):
    copy_acme(tmp_path / "acme")
    assert "retailer_penalties" not in run("export").stdout
    assert run("export --all-teams -o acme/model.json").exit_code == 0
    assert data("import acme/model.json again")["left_out"] == []
    assert data("query service_penalty_eur --project again") == data("query service_penalty_eur")
    assert yaml.safe_load(run("schema").stdout)["title"] == "semantic.yaml"
    assert "supply_service" in run("grants --team supply --dialect bigquery").stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("qu", ["query"]),
        ("query clicks ot", ["otif_pct"]),
        ("query clicks --by re", ["region", "retailer"]),
        ("query clicks --where br", ["brand="]),
        ("--team s", ["supply", "sales"]),
        ("--project project query sa", ["sales"]),
        ("values --project project b", ["buyer"]),
        ("query --project nowhere c", []),
    ],
)
def test_completion(make_project, typed, offered):
    make_project(SHOP)
    words = {"COMP_WORDS": f"workbench {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = run("", env=words | {"_WORKBENCH_COMPLETE": "bash_complete"})
    assert [line.partition(",")[2] for line in done.stdout.split()] == offered


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_examples_and_a_place_in_the_manual(command):
    assert f"workbench {command}" in run(f"{command} --help").stdout.partition("Examples:")[2]
    assert f"\n  {command} " in run("--help").stdout
    assert re.search(rf"^\| `{command}\b", (ROOT / "docs" / "command-line.md").read_text(), re.M)


@pytest.mark.parametrize(
    "command", ["query", "sql", "measures", "dimensions", "tables", "values", "explain", "ask", "report"]
)
def test_the_examples_in_the_help_run(command):
    for example in run(f"{command} --help").stdout.partition("Examples:")[2].strip().splitlines():
        done = run(re.split(r" [>|] ", example.strip().removeprefix("workbench "))[0])
        assert (done.exit_code, bool(done.stdout)) == (0, True), example


def test_lab_stays_offline_and_opens_the_project(shop, tmp_path, monkeypatch):
    from jupyterlab import NeverCheckForUpdate
    from jupyterlab.labapp import LabApp

    started = []
    monkeypatch.setattr(os, "execve", lambda program, command, environment: started.extend(command[4:]))
    run("lab --no-browser")
    assert {f"--ServerApp.root_dir={tmp_path / 'project'}", "--no-browser"} <= set(started)
    app = LabApp()
    app.parse_command_line(started)
    assert (app.news_url, app.check_for_updates_class, app.extension_manager) == (None, NeverCheckForUpdate, "readonly")


def test_ctrl_c(monkeypatch):
    def interrupt(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(Workbench, "query", interrupt)
    done = run("query clicks")
    assert (done.exit_code, done.stderr) == (130, "Error: Interrupted.\n")


def test_a_closed_pipe_is_quiet_and_a_query_loads_no_heavy_library():
    run("query otif_pct --by week")
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-X", "importtime", "-m", "workbench", "query", "otif_pct", "--by", "week"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    lines = done.stderr.splitlines()
    assert (done.returncode, [line for line in lines if not line.startswith("import time:")]) == (141, [])
    loaded = {line.rpartition("|")[2].strip() for line in lines}
    assert "duckdb" in loaded
    assert not loaded & {"pandas", "numpy", "pyarrow", "rich", "google.adk", "matplotlib", "jinja2"}
