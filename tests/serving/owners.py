"""An owner's project and the stripped copy that other teams work from."""

import shutil

import yaml
from projects import copy_acme

from workbench.agents.remote import write_copy

EXTRA = """
dimensions:
  launch:
    columns:
      campaign_performance: campaign
      retailer_penalties: if(amount_eur > 2000, 'Acme Pure Refill Launch', null)
    scopes_by: [brand, region]
measures:
  fines_count:
    {owner: supply, table: retailer_penalties, sql: count(*), fill: 0, answers: {by: [retailer, region, month]}}
  median_fine: {owner: supply, table: retailer_penalties, sql: median(amount_eur)}
  huge: {owner: supply, table: retailer_penalties, sql: "sum(amount_eur::decimal(38, 4) * 1000000000000001 + 0.0001)"}
  fine_per_unit: {owner: supply, formula: service_penalty_eur / unmet_demand_units}
  loaded_fines: {owner: supply, formula: 1.5 * service_penalty_eur + 10}
  small_fines: {owner: supply, formula: case when service_penalty_eur > 3000 then null else service_penalty_eur end}
  fines_and_spend: {owner: supply, formula: service_penalty_eur + media_spend_eur}
  damages: {owner: supply, table: retailer_penalties, sql: max(amount_eur), answers: {approval: true}}
"""


def owners_project(folder):
    """Acme, with more kinds of private measure and twenty users who each see other rows."""
    copy_acme(folder)
    registry = yaml.safe_load((folder / "semantic.yaml").read_text())
    for section, entries in yaml.safe_load(EXTRA).items():
        registry[section] |= entries
    registry["dimensions"]["fine"] = {"columns": {"retailer_penalties": "penalty_id"}}
    ids = [line.split(",")[0] for line in (folder / "retailer_penalties.csv").read_text().splitlines()[1:]]
    registry["teams"]["supply"]["row_filters"] |= {f"user{n}": {"fine": ids[: n + 1]} for n in range(20)}
    (folder / "semantic.yaml").write_text(yaml.safe_dump(registry, sort_keys=False))
    return folder


def callers_project(owners, folder, url, **agent):
    """Marketing's own file, and a registry that says nothing of supply's rules."""
    path = write_copy(owners, "supply", folder)
    registry = yaml.safe_load(path.read_text())
    registry["teams"]["supply"].pop("row_filters")
    registry["measures"]["damages"].pop("answers")
    registry["measures"]["service_penalty_eur"].pop("answers")
    path.write_text(yaml.safe_dump(registry, sort_keys=False))
    shutil.copy(owners / "campaign_performance.csv", folder)
    point_at(folder, url, **agent)
    return folder


def point_at(folder, url, **agent):
    agent = {"url": url, "token_env": "SUPPLY_TOKEN", "timeout": 120} | agent
    (folder / "connections.yaml").write_text(yaml.safe_dump({"teams": {"supply": {"agent": agent}}}))
