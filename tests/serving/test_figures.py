"""Figures from an owner on another host are those that its own tables give, under its own rules."""

import itertools
from decimal import Decimal

import pytest
import yaml
from projects import WEST
from serving.owners import callers_project, owners_project

from workbench import AccessDenied, ApprovalNeeded, Workbench, WorkbenchError
from workbench.agents.remote import Tokens, serving, write_copy

SPRING = "Acme Pure Refill Launch"
MEASURES = [
    ["service_penalty_eur", "media_spend_eur", "penalty_to_spend_pct"],
    ["otif_pct", "closing_stock_units", "median_fine", "huge"],
    ["fine_per_unit", "loaded_fines", "fines_and_spend", "clicks"],
]
SELECTIONS = [
    {},
    {"by": ["region", "week"], "where": {"brand": "acme pure"}},
    {"by": "month", "start": "2026-02-01", "end": "2026-07-15"},
    {"start": "2027-01-01"},
    {"by": "week", "where": {"campaign": SPRING}},
    {"by": "region", "where": {"campaign": {"not": SPRING}}},
    {"by": "campaign"},
    {"by": "launch"},
    {"where": {"launch": SPRING}},
]
SUFFIXES = ["previous", "change_pct", "year_ago", "running", "rolling_3"]
CASES = [
    *({"measures": measures} | selection for measures, selection in itertools.product(MEASURES, SELECTIONS)),
    *(
        {
            "measures": ["clicks", *(f"{name}.{suffix}" for suffix in SUFFIXES)],
            "by": by,
            "start": "2026-03-16",
            "end": "2026-05-10",
        }
        for name in ("service_penalty_eur", "loaded_fines", "closing_stock_units", "fine_per_unit")
        for by in ([], ["brand", "week"])
    ),
    {"measures": ["service_penalty_eur.share"], "by": "brand", "order_by": "-service_penalty_eur", "limit": 2},
    {"measures": ["fines_count"], "by": ["retailer", "month"], "where": {"retailer": {"not": "brightmart"}}},
]


@pytest.mark.parametrize("user", ["maria", "luca"])
def test_remote_figures_equal_local_ones(supply, caller, user):
    remote, local = caller(user), Workbench(supply.folder, "marketing", user)
    for case in CASES if user == "maria" else CASES[:27:4]:
        far, near = remote.query(**case), local.query(**case)
        assert (far.rows, far.total) == (near.rows, near.total), case
        assert far.row_filters == near.row_filters


def test_a_formulas_own_null_is_not_filled(supply, caller):
    case = {"measures": "small_fines", "by": ["brand", "week"]}
    rows = caller().query(**case).rows
    assert rows == Workbench(supply.folder, "marketing", "maria").query(**case).rows
    assert None in [row["small_fines"] for row in rows]


def test_figures_cross_exactly_and_nothing_else_does(caller):
    result = caller().query(["huge", "service_penalty_eur"])
    assert result.total["huge"] == result.total["service_penalty_eur"] * 1000000000000001 + Decimal("0.0046")
    assert result.routes == {"huge": "delegate", "service_penalty_eur": "delegate"}
    assert result.sql() == []
    held = "".join(path.read_text() for path in caller.folder.iterdir())
    assert not [word for word in ("amount_eur", "retailer_penalties", "penalty_id", "1.5 *") if word in held]


def test_the_owners_rules_hold_though_the_copy_lacks_them(caller):
    assert [row["region"] for row in caller("luca").query("service_penalty_eur", "region").rows] == ["Southern Europe"]
    with pytest.raises(AccessDenied, match="doesn't answer requests from sales"):
        caller("sam", "sales").query("service_penalty_eur")
    with pytest.raises(AccessDenied, match="for service_penalty_eur by retailer"):
        caller().query("service_penalty_eur", "retailer")
    with pytest.raises(WorkbenchError, match="no share"):
        caller().query("median_fine.share", "brand")
    with pytest.raises(WorkbenchError, match="kept by week"):
        caller().query("service_penalty_eur", "day")


def test_the_owners_mark_needs_a_person_inline_and_in_a_question(caller):
    wb = caller()
    with pytest.raises(ApprovalNeeded):
        wb.query("damages")
    with wb.approving("ines"):
        figure = wb.query("damages").total["damages"]
    assert wb.ask("What were damages?").needs_approval
    answer = wb.approve("ines")
    assert (answer.result.total["damages"], wb.history()[-1].approved_by) == (figure, "ines")


def test_a_diff_tells_the_owners_data_from_its_definition(tmp_path, monkeypatch):
    owners = owners_project(tmp_path / "owner")
    monkeypatch.setenv("SUPPLY_TOKEN", Tokens(owners, "supply").issue("maria", "marketing"))
    with serving(owners, "supply") as url:
        wb = Workbench(callers_project(owners, tmp_path / "caller", url), "marketing", "maria")
        first = wb.ask("What were service penalties?")
        with (owners / "retailer_penalties.csv").open("a") as file:
            file.write(f"P-9999,2026-03-09,{WEST['brand']},{WEST['region']},Brightmart,125\n")
        second = wb.ask("What were service penalties?")
        registry = owners / "semantic.yaml"
        registry.write_text(registry.read_text().replace("sum(amount_eur)", "2 * sum(amount_eur)"))
        third = wb.ask("What were service penalties?")

        registry.write_text(f"{registry.read_text()}calendar: {{week_starts: sunday}}\n")
        with pytest.raises(WorkbenchError, match="another `calendar`"):
            wb.as_().query("service_penalty_eur", "week")
    assert wb.diff(first, second).changed == ("data",)
    assert "week of 2026-03-09" in wb.diff(first, second).text
    assert wb.diff(second, third).changed == ("definition",)
    # A bare result doesn't carry the owner's fingerprints, so no cause is claimed.
    assert wb.diff(second.result, third.result).changed == ()


def test_a_copy_keeps_no_private_lookup_and_overwrites_nothing(make_project, tmp_path):
    owners = make_project("""
        teams: {shop: , web: }
        tables:
          orders: {owner: shop, file: o.csv, joins: {vips: [who]}}  # a private remark
          visits: {owner: shop, file: v.csv}
          vips: {owner: shop, file: vips.csv, key: [who]}
        dimensions:
          tier: {columns: {orders: vips.rank}}
        measures:
          sales: {owner: shop, table: orders, sql: sum(paid), published_formula: true, objects: [orders]}
          hits: {owner: shop, table: visits, sql: count(*), published_formula: true}
          cost: {owner: shop, table: orders, sql: sum(spent), answers: {teams: [web], approval: true}}
          margin: {owner: shop, formula: sales - cost}
    """)
    text = write_copy(owners, "shop", tmp_path / "copy").read_text()
    assert not [word for word in ("vips", "rank", "spent", "remark", "sales - cost") if word in text]
    assert yaml.safe_load(text)["measures"]["margin"]["answers"] == {"teams": ["web"], "approval": True}
    routes = Workbench(tmp_path / "copy", "web").explain(["sales", "hits", "margin"])["route"]
    assert routes.tolist() == ["delegate", "federated", "delegate"]
    with pytest.raises(WorkbenchError, match="File exists"):
        write_copy(owners, "shop", owners)
