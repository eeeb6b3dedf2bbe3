"""The views and grants that give other teams exactly the columns that a team shares."""

from collections.abc import Callable, Iterator

from sqlglot import exp

from workbench.catalogs.dialects import table_at
from workbench.errors import QueryError, unknown
from workbench.registry import Registry
from workbench.registry.connections import BigQuery, Connections, Databricks, FullName, Warehouse, plain_name

_STAND_INS: dict[str, Callable[[str], Warehouse]] = {
    "bigquery": lambda team: BigQuery(project="your-project", dataset=team),
    "databricks": lambda team: Databricks(host="example.com", http_path="/sql", catalog="your_catalog", schema=team),
}


def grants(registry: Registry, connections: Connections, team: str | None = None, dialect: str | None = None) -> str:
    """A script for each owner's warehouse, or just for `team`'s. It is only text: nothing is run.

    `dialect` is for teams that have no warehouse yet, whose scripts get stand-in names.
    """
    if team is not None and team not in registry.teams:
        raise QueryError(unknown("team", team, registry.teams))
    if dialect is not None and dialect not in _STAND_INS:
        raise QueryError(unknown("warehouse", dialect, _STAND_INS))
    scripts = []
    for owner in [team] if team else dict.fromkeys(table.owner for table in registry.tables.values()):
        warehouse = connections.warehouse(owner) or (_STAND_INS[dialect](plain_name(owner)) if dialect else None)
        if warehouse:
            scripts.append("\n".join(_script(registry, owner, warehouse)))
        else:
            scripts.append(f"-- {owner} has no warehouse in connections.yaml. Add one, or choose a dialect.")
    return "\n\n".join(scripts)


def _script(registry: Registry, team: str, warehouse: Warehouse) -> Iterator[str]:
    dialect, is_bigquery = warehouse.dialect, isinstance(warehouse, BigQuery)
    home = warehouse.shared_home or (warehouse.home[0], f"{warehouse.home[1]}_shared")
    tables = [name for name, table in registry.tables.items() if table.owner == team]
    shared = [table for table in tables if registry.shared_columns.get(table)]
    others = [other for other in registry.teams if other != team]
    # Where `readers` names some teams, the rest get nothing.
    readers = warehouse.readers or {o: f"group:{plain_name(o)}@example.com" if is_bigquery else o for o in others}

    def name(*place: str) -> str:
        return table_at(place, dialect).sql(dialect)

    def grant(privilege: str, kind: str, place: FullName) -> Iterator[str]:
        for reader in dict.fromkeys(readers.values()):
            grantee = exp.Literal.string(reader) if is_bigquery else exp.to_identifier(reader, quoted=True)
            yield f"GRANT {privilege} ON {kind} {name(*place)} TO {grantee.sql(dialect)};"

    yield f"-- What {team} shares. Run this in {'BigQuery' if is_bigquery else 'Databricks'} as its tables' owner."
    if not warehouse.shared:
        yield f"-- Then add `shared: {home[-1]}` to its entry in connections.yaml, so that other teams read the views."
    if not warehouse.readers:
        yield "-- The groups are stand-ins. Name the real ones under `readers` in connections.yaml."
    if users := registry.teams[team].row_filters:
        yield f"-- The tables need row-level rules of the warehouse's own for: {', '.join(map(repr, users))}."
    location = warehouse.location if isinstance(warehouse, BigQuery) else None
    options = f" OPTIONS (location = {exp.Literal.string(location).sql(dialect)})" if location else ""
    yield f"CREATE SCHEMA IF NOT EXISTS {name(*home)}{options};"
    if shared and not is_bigquery:
        yield from grant("USE CATALOG", "CATALOG", home[:1])
        yield from grant("USE SCHEMA", "SCHEMA", home)
    for table in tables:
        view = (*home, plain_name(table))
        if table not in shared:
            yield f"DROP VIEW IF EXISTS {name(*view)};"
            continue
        columns = (exp.to_identifier(column, quoted=True) for column in sorted(registry.shared_columns[table]))
        select = f"SELECT {', '.join(column.sql(dialect) for column in columns)} FROM {name(*warehouse.place(table))}"
        yield f"CREATE OR REPLACE VIEW {name(*view)} AS\n  {select};"
        yield from grant("`roles/bigquery.dataViewer`" if is_bigquery else "SELECT", "VIEW", view)
    for dataset in dict.fromkeys(warehouse.place(table)[:-1] for table in shared if is_bigquery):
        yield f"-- Last, in the console, open {'.'.join(dataset)} > Sharing > Authorize datasets; add {'.'.join(home)}."
