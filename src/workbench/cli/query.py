"""`workbench query` and `workbench sql`."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click

from workbench import limits
from workbench.cli.options import Settings, approval, approve_option, completing, examples, with_format, with_settings
from workbench.cli.output import print_frame, print_result

if TYPE_CHECKING:
    from workbench.api import Workbench
    from workbench.registry import Registry

_FILTER = re.compile(r"\s*(?P<name>\w+)(?:\s*(?P<sign>!=|=)(?P<value>.*)|\s+is\s+(?P<not>not\s+)?null\s*)", re.I | re.S)
_BOUND = re.compile(r"\s*([^<=>!]+?)\s*(<=|>=|<|>|=)=?\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*", re.I)


def _groups(registry: "Registry") -> list[str]:
    from workbench.registry import GRAINS

    return [*registry.dimensions, *GRAINS]


_measures = completing(lambda registry: registry.measures)


@click.command(
    epilog=examples(
        "workbench query media_spend_eur otif_pct --by week",
        "workbench query otif_pct --by region --where 'brand=Acme Pure' --start 2026-03-02",
        "workbench query otif_pct --by brand,week --having 'otif_pct<90' --order-by otif_pct --limit 5",
        "workbench query clicks clicks.change_pct --by month --csv > clicks.csv",
    )
)
@click.argument("measures", metavar="MEASURE...", nargs=-1, required=True, shell_complete=_measures)
@click.option(
    "--by",
    "--group-by",
    metavar="NAME",
    multiple=True,
    shell_complete=completing(_groups),
    help="Group by a dimension, or by day, week, month, quarter or year. Repeat it, or use commas.",
)
@click.option(
    "--where",
    metavar="NAME=VALUE",
    multiple=True,
    shell_complete=completing(lambda registry: (f"{name}=" for name in registry.dimensions)),
    help="Keep a dimension's value. Also NAME!=VALUE and 'NAME is null'. Repeat it, or use commas.",
)
@click.option("--start", metavar="DATE", help="The first day, such as 2026-03-02.")
@click.option("--end", metavar="DATE", help="The last day, which is included.")
@click.option(
    "--having", metavar="TEST", multiple=True, shell_complete=_measures, help="Keep rows that pass, as in 'sales>=5'."
)
@click.option(
    "--order-by",
    metavar="NAME",
    multiple=True,
    shell_complete=completing(lambda r: (sign + name for sign in ("", "-") for name in (*r.measures, *_groups(r)))),
    help="Sort by a measure or a group. -NAME puts the largest first.",
)
@click.option("--limit", metavar="N", type=int, help="Keep the first N rows.")
@approve_option
@with_settings
@with_format
def query(
    settings: Settings,
    measures: tuple[str, ...],
    by: tuple[str, ...],
    where: tuple[str, ...],
    start: str | None,
    end: str | None,
    having: tuple[str, ...],
    order_by: tuple[str, ...],
    limit: int | None,
    approve: bool,
    form: str,
) -> None:
    """Compute measures by name, and join them.

    A MEASURE may have a suffix, as in sales.change_pct, or be a formula, as in 'basket = sales / orders'. The name of a
    saved query runs that query, with any options in place of its own.
    """
    wb = settings.open()
    registry, names = wb.engine.registry, _names(measures)
    arguments: dict[str, Any] = {"measures": names, "where": {}}
    if len(names) == 1 and names[0] in registry.saved_queries and names[0] not in registry.measures:
        arguments = registry.saved_queries[names[0]].arguments
    given = {
        "by": _names(by) or None,
        "where": arguments["where"] | _filters(wb, where),
        "start": start,
        "end": end,
        "having": _bounds(having) or None,
        "order_by": _names(order_by) or None,
        "limit": limit,
    }
    with approval(wb, approve):
        result = wb.query(**arguments | {name: value for name, value in given.items() if value is not None})
    print_result(result, form)


@click.command(
    epilog=examples("workbench sql 'select brand, sum(clicks) as clicks from campaign_performance group by 1'")
)
@click.argument("statement")
@click.option("--limit", metavar="N", type=int, default=limits.FRAME_ROWS, help="The most rows to fetch.")
@approve_option
@with_settings
@with_format
def sql(settings: Settings, statement: str, limit: int, approve: bool, form: str) -> None:
    """Run one SELECT over the rows and columns that you may see."""
    wb = settings.open()
    with approval(wb, approve):
        frame = wb.sql(statement, limit)
    print_frame(frame, form)


def _names(given: Iterable[str]) -> list[str]:
    """Split lists such as "brand,week", but not a formula such as "coalesce(sales, 0)"."""
    return [name.strip() for text in given for name in ([text] if "(" in text else text.split(","))]


def _filters(wb: "Workbench", given: Iterable[str]) -> dict[str, Any]:
    kept: dict[str, list[str | None]] = {}
    dropped: dict[str, list[str | None]] = {}
    for text in given:
        if not (found := _FILTER.fullmatch(text)):
            raise click.UsageError(f"--where takes NAME=VALUE, NAME!=VALUE or 'NAME is null', not {text!r:.60}.")
        side = dropped if found["sign"] == "!=" or found["not"] else kept
        side.setdefault(found["name"], []).extend(
            _values(wb, found["name"], found["value"]) if found["sign"] else [None]
        )
    if both := kept.keys() & dropped.keys():
        raise click.UsageError(f"--where both keeps and drops values of {min(both)}. Name just those to keep.")
    return kept | {name: {"not": values} for name, values in dropped.items()}


def _values(wb: "Workbench", dimension: str, text: str) -> list[str]:
    """Commas separate values, unless the whole text is one, as "Smith, Jones" may be."""
    from workbench.query.query import Filter

    if "," not in text or dimension not in wb.engine.registry.dimensions:
        return [text]
    _, not_found = wb.engine.values.resolve(Filter(dimension, (text,)))
    return [value.strip() for value in text.split(",")] if not_found else [text]


def _bounds(given: Iterable[str]) -> dict[str, dict[str, float]]:
    bounds: dict[str, dict[str, float]] = {}
    for text in given:
        if not (found := _BOUND.fullmatch(text)):
            raise click.UsageError(f"--having takes a test in quotes, such as 'sales>=5', not {text!r:.60}.")
        name, comparison, number = found.groups()
        if comparison in bounds.setdefault(name, {}):
            raise click.UsageError(f"--having has two tests of {name} with {comparison}. Keep one.")
        bounds[name][comparison] = int(number) if re.fullmatch(r"[-+]?\d{1,38}", number) else float(number)
    return bounds
