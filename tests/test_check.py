"""`check` reports every problem in one go, and tells a team nothing that it may not see."""

import json

import pytest
from projects import ROOT

from workbench.adopt.check import check_project

SEMANTIC = """
teams:
  shop:
    row_filters: {ida: {region: [Nroth]}}
  depot:
    row_filters: {max: {region: [Hidden Valley]}}
tables:
  orders: {owner: shop, file: orders.csv, key: id, time: {column: sold}, joins: {buyers: buyer, sellers: seller}}
  buyers: {owner: shop, file: people.csv, key: id}
  sellers: {owner: shop, file: people.csv, key: id}
  stock: {owner: depot, file: stock.csv, key: sku}
  gone: {owner: depot, file: gone.csv}
dimensions:
  region: {columns: {orders: region, stock: region}, aliases: {Middle: [centre]}}
  town: {columns: {buyers: town, sellers: town}}
measures:
  revenue: {owner: shop, table: orders, sql: sum(amount), synonyms: [value]}
  costs: {owner: shop, table: orders, sql: sum(cost + freight)}
  odd: {owner: shop, table: orders, sql: no_such_function(id)}
  units: {owner: depot, table: stock, sql: sum(units), synonyms: [Value], answers: {teams: []}}
saved_queries:
  weekly: {owner: shop, measures: [revenue], where: {region: Atlantis}}
"""
FILES = {
    "orders.csv": "id,sold,buyer,seller,region,amount\n1,2026-03-02,1,1,North,5\n2,,9,1,Île-de-France,1\n"
    "3,2026-03-02,1,1,Scotland,1\n",
    "people.csv": "id,town\n1,Lyon\n",
    "stock.csv": "sku,region,units\nSECRET,ile de france,ask Kim\nSECRET,Scotlnad,2\nB,Hidden Valley,1\n",
}
FOUND = [
    "Unknown column 'cost'",
    "Unknown column 'freight'",
    "no_such_function",
    "sku = SECRET",
    "ask Kim",
    "gone.csv",
    "1 of the 3 rows of orders have no match in buyers, such as buyer = 9",
    "1 of the 3 rows of orders have no sold",
    "'value' names the measure revenue and the measure units",
    "'ile de france' in depot's stock and 'Île-de-France' in shop's orders",
    "'Scotland' in shop's orders and 'Scotlnad' in depot's stock",
    "Two paths lead to the dimension 'town'",
    "'Nroth'. Did you mean 'North'?",
    "'Middle'",
    "'Atlantis'",
]


def test_every_problem_is_reported_once(make_project):
    report = check_project(make_project(SEMANTIC, FILES))
    assert not report.ok
    assert {said: sum(said in p.message for p in report.problems) for said in FOUND} == dict.fromkeys(FOUND, 1)


def test_mistakes_in_the_registry_hide_no_others(make_project):
    broken = SEMANTIC.replace("key: sku}", "key: sku, colour: red}").replace("sum(amount)", "amount")
    broken = broken.replace("  odd: {owner: shop", "  half: {owner: shop, formula: odd / 2}\n  odd: {owner: shpo")
    text = str(check_project(make_project(broken, FILES)))
    wanted = ["line 12 (tables.stock.colour)", "Unknown team 'shpo'", "inside an aggregate", "'freight'", "SECRET"]
    assert [said for said in wanted if said not in text] == []
    assert "Unknown measure" not in text


@pytest.mark.parametrize("semantic", ["teams: [", "name: x", "teams: {a: {}}\ntables: 3", "- version: 1"])
def test_a_registry_that_cannot_be_read_is_a_finding(make_project, semantic):
    assert "semantic.yaml" in check_project(make_project(semantic)).problems[0].place


def test_a_folder_with_no_registry(tmp_path):
    assert "workbench init" in str(check_project(tmp_path))


def test_a_team_learns_nothing_of_anothers_private_rows(make_project):
    report = check_project(make_project(SEMANTIC, FILES), "shop", "ada")
    shown = str(report) + report._repr_html_() + json.dumps(report.to_dict())
    assert [word for word in ("SECRET", "Kim", "Hidden", "Scotlnad", "ile de", "gone.csv") if word in shown] == []
    assert "freight" in shown
    assert report.unchecked == ["stock", "gone"]


def test_a_limited_user_learns_nothing_of_other_rows(make_project):
    assert "SECRET" not in str(check_project(make_project(SEMANTIC, FILES), "depot", "max"))


def test_text_from_the_data_stays_text(make_project):
    files = FILES | {"stock.csv": "sku,region,units\nA,B,<b>\x1b[2J\n"}
    report = check_project(make_project(SEMANTIC, files))
    assert "&lt;b&gt;" in report._repr_html_() and "<b>" not in report._repr_html_()
    assert "\x1b" not in str(report)


def test_the_example_is_sound_and_says_who_sees_what():
    report = check_project(ROOT / "data")
    assert report.problems == []
    gets = {row["name"]: row["teams"] for row in report.access}
    assert gets["service_penalty_eur"] == {"marketing": "delegate", "supply": "local", "sales": "refused"}
    assert gets["retailer_penalties"] == {"marketing": "none", "supply": "all", "sales": "none"}
    assert "supply limits luca to region Southern Europe." in str(report)
