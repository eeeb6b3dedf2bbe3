import re

import pytest
from projects import ROOT

from workbench import Workbench, WorkbenchError

ACME = (ROOT / "data" / "semantic.yaml").read_text()
SPEND = "sum(spend_eur)"


@pytest.mark.parametrize(
    ("written", "mistake", "message"),
    [
        ("    unit: EUR", "    unitt: EUR", "Did you mean 'unit'?"),
        ("    owner: supply", "    owner: suply", "Did you mean 'supply'?"),
        ("    table: supply_service", "    table: supply_services", "Did you mean 'supply_service'?"),
        ("grain: week}", "grain: weak}", "Did you mean 'week'?"),
        ("grain: week}", "gran: week}", "Did you mean 'grain'?"),
        ("{teams: [marketing]}", "{team: [marketing]}", "Did you mean 'teams'?"),
        ("{teams: [marketing]}", "{teams: [markting]}", "Did you mean 'marketing'?"),
        ("luca: {region:", "luca: {regoin:", "Did you mean 'region'?"),
        ("100 * clicks /", "100 * clcks /", "Did you mean 'clicks'?"),
        ("100 * clicks /", "100 * sum(clicks) /", "A formula can't use"),
        ("100 * clicks /", "100 * clicks.previous /", "belongs in a query"),
        ("    decimals: 2", "    decimals: two", "valid integer"),
        ("  clicks:\n", "  impressions:\n", "'impressions' is repeated from line"),
        ("name: Acme", "name: a: Acme", "isn't valid YAML"),
        ("    table: retailer_penalties", "    table: campaign_performance", "belongs to marketing"),
        (SPEND, "spend_eur", "must be inside an aggregate"),
        (SPEND, "(select sum(amount_eur) from retailer_penalties)", "isn't allowed"),
        (SPEND, "sum(retailer_penalties.amount_eur)", "reads only joined tables"),
        (SPEND, "sum(spend_eur); drop table x", "isn't one SQL expression"),
        (SPEND, "sum(spend_eur) from retailer_penalties", "isn't one SQL expression"),
        (SPEND, "sum(spend_eur) over ()", "isn't allowed"),
        (SPEND, "max(getenv('HOME'))", "isn't allowed"),
        (SPEND, "sum(columns('.*'))", "isn't allowed"),
        (SPEND, "sum(" + "(" * 3000 + "1" + ")" * 3000 + ")", "limit"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_reported_with_its_line(make_project, written, mistake, message):
    line = ACME[: ACME.index(written)].count("\n") + 1
    with pytest.raises(WorkbenchError, match=f"semantic.yaml, line {line}\\b.*{re.escape(message)}"):
        Workbench(make_project(ACME.replace(written, mistake, 1)))


def formulas(definitions):
    measures = {name: {"owner": "a", "formula": formula} for name, formula in definitions.items()}
    base = {"m0": {"owner": "a", "table": "t", "sql": "sum(x)"}}
    return {"teams": {"a": {}}, "tables": {"t": {"owner": "a", "file": "t.csv"}}, "measures": base | measures}


def test_a_cycle_is_named(make_project):
    with pytest.raises(WorkbenchError, match=r"cycle: (x -> y -> x|y -> x -> y)"):
        Workbench(make_project(formulas({"x": "y + m0", "y": "x / 2"})))


def test_formulas_nest_to_the_limit_without_doubling_the_work(make_project):
    chain = {f"m{n + 1}": f"m{n} + m{n}" for n in range(50)}
    assert Workbench(make_project(formulas(chain), {"t.csv": "x\n1\n"})).query("m50").total == {"m50": 2**50}
    with pytest.raises(WorkbenchError, match="limit of 50"):
        Workbench(make_project(formulas(chain | {"m51": "m50"})))


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
        "a: &a [*a]",
        "a: " + "[" * 100_000,
        "# padding\n" * 600_000,
    ],
    ids=["aliases", "loop", "depth", "bytes"],
)
def test_a_registry_past_a_limit_is_refused(make_project, text):
    with pytest.raises(WorkbenchError, match="limit"):
        Workbench(make_project(text))


def test_words_that_yaml_would_retype_stay_text(make_project):
    semantic = """
        teams: {a: {row_filters: {ada: {country: [NO], shop: [007]}}}}
        tables: {t: {owner: a, file: t.csv}}
        dimensions: {country: {columns: {t: country}}, shop: {columns: {t: shop}}}
        measures: {x: {owner: a, table: t, sql: sum(x)}}
    """
    project = make_project(semantic, {"t.csv": "country,shop,x\nNO,007,1\nNO,7,2\nSE,007,4\n"})
    assert Workbench(project, user="ada").query("x").total == {"x": 1}
