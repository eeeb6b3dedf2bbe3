"""The shape of `connections.yaml`, which says where each team's tables really live."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, ByteSize, Field, model_validator

from workbench.errors import unknown
from workbench.registry.document import Document, Entry, Place
from workbench.registry.registry import Registry

# A name in a warehouse, part by part.
FullName = tuple[str, ...]


def _matching(pattern: str, rule: str) -> AfterValidator:
    def check(text: str) -> str:
        # The text isn't quoted back, since it may be a secret that was pasted in the wrong place.
        if not re.fullmatch(pattern, text):
            raise ValueError(rule)
        return text

    return AfterValidator(check)


def _address(text: str) -> str:
    url = urlsplit(text if "://" in text else f"https://{text}")
    if not url.hostname or url.username or url.path.strip("/") or url.port == 0:
        raise ValueError("Give just a host's name, with its port if it has one")
    if url.scheme != "https" and (url.scheme, url.hostname) not in (("http", "127.0.0.1"), ("http", "localhost")):
        raise ValueError("Use https, since a login is sent there. Only 127.0.0.1 and localhost may use http")
    return f"{url.scheme}://{url.netloc.lower()}"


_PART = r"\w[\w :-]*"
Part = Annotated[str, _matching(_PART, "Use one name, of letters, digits, hyphens and underscores")]
Dotted = Annotated[str, _matching(rf"{_PART}(\.{_PART}){{0,3}}", "Use up to four names joined by dots, unquoted")]
Variable = Annotated[str, _matching(r"(?!dapi[0-9a-f]{32})[A-Za-z_]\w*", "Name an environment variable, not a secret")]
Label = Annotated[str, _matching(r"[a-z0-9_-]{1,63}", "Use up to 63 small letters, digits, hyphens and underscores")]
Group = Annotated[str, _matching(r"\w[\w @.:/+-]*", "Use a group's name or address, unquoted")]
Address = Annotated[str, AfterValidator(_address)]


class Agent(Entry):
    """An owner's specialist on another host. The token is in the environment variable that `token_env` names."""

    url: str
    token_env: str
    timeout: float = Field(20, gt=0)


class Warehouse(Entry):
    """What BigQuery and Databricks have in common."""

    dialect: ClassVar[str]

    # Tables that have another name, or live elsewhere.
    tables: dict[str, Dotted] = {}
    # The dataset or schema of the views that other teams read. Without it they read the tables themselves.
    shared: Dotted | None = None
    # For each other team, the name under which this warehouse sees its shared dataset or schema.
    federated: dict[str, Dotted] = {}
    # Whom the grants name for each team that may read the shared views.
    readers: dict[str, Group] = {}
    # Whose login a served owner uses.
    run_as: Literal["asker", "owner"] = "asker"
    labels: dict[Label, Label] = {}
    # Seconds: for a statement, for one request and its retries, and for remembering columns, values and dates.
    timeout: float = Field(default=300, gt=0, le=6 * 3600)
    patience: float = Field(default=10, ge=1, le=3600)
    refresh: float = Field(default=900, gt=0)

    @property
    def home(self) -> FullName:
        """The dataset or schema of the team's tables."""
        raise NotImplementedError

    @property
    def address(self) -> str:
        """Where a login is sent."""
        raise NotImplementedError

    @property
    def shared_home(self) -> FullName | None:
        return _completed(self.shared, self.home) if self.shared else None

    def place(self, table: str) -> FullName:
        return _completed(self.tables.get(table) or plain_name(table), (*self.home, table))


class BigQuery(Warehouse):
    dialect = "bigquery"

    project: Part
    dataset: Part
    billing_project: Part | None = None
    location: Part | None = None
    max_bytes_billed: ByteSize | None = Field(default=ByteSize(100 * 10**9), gt=0)
    # Holds an access token to use in place of the user's Google login.
    token_env: Variable | None = None
    endpoint: Address = "https://bigquery.googleapis.com"

    @property
    def home(self) -> FullName:
        return self.project, self.dataset

    @property
    def address(self) -> str:
        return self.endpoint


class Databricks(Warehouse):
    dialect = "databricks"

    host: Address
    http_path: Annotated[str, _matching(r"/?[\w/?=&.-]+", "Copy the path from the warehouse's connection details")]
    catalog: Part
    # pydantic keeps the name `schema` for itself.
    schema_name: Part = Field(alias="schema")
    login: Literal["token", "browser"] = "token"
    token_env: Variable = "DATABRICKS_TOKEN"

    @property
    def home(self) -> FullName:
        return self.catalog, self.schema_name

    @property
    def address(self) -> str:
        return self.host


class Connection(Entry):
    bigquery: BigQuery | None = None
    databricks: Databricks | None = None
    agent: Agent | None = None

    @model_validator(mode="after")
    def _one_warehouse(self) -> Self:
        if self.bigquery and self.databricks:
            raise ValueError("A team's tables live in one warehouse. Keep either `bigquery` or `databricks`")
        return self


class Connections(Entry):
    version: Literal[1] = 1
    approve_above_bytes: ByteSize | None = Field(None, ge=0)
    teams: dict[str, Connection] = {}

    def warehouse(self, team: str) -> BigQuery | Databricks | None:
        connection = self.teams.get(team)
        return (connection.bigquery or connection.databricks) if connection else None


def load_connections(folder: Path, registry: Registry) -> Connections:
    path = folder / "connections.yaml"
    if not path.exists():
        return Connections.model_construct()
    document = Document(path)
    connections = document.read(Connections)
    if problems := list(_strangers(connections, registry)):
        raise document.error(problems)
    return connections


def plain_name(name: str) -> str:
    """A registry's name as every warehouse allows it."""
    return re.sub(r"[ -]", "_", name)


def _completed(name: str, default: FullName) -> FullName:
    """A dotted name, with the first parts that it leaves out taken from `default`."""
    parts = name.split(".")
    return (*default[: -len(parts)], *parts)


def _strangers(connections: Connections, registry: Registry) -> Iterator[tuple[Place, str]]:
    """Each team or table that the registry doesn't have."""
    for team in connections.teams:
        if team not in registry.teams:
            yield ("teams", team), unknown("team", team, registry.teams)
        elif warehouse := connections.warehouse(team):
            at = ("teams", team, warehouse.dialect)
            owned = [name for name, table in registry.tables.items() if table.owner == team]
            others = [name for name in registry.teams if name != team]
            for key, kind, known in (
                ("tables", f"table of {team}", owned),
                ("federated", "other team", others),
                ("readers", "other team", others),
            ):
                yield from (((*at, key, n), unknown(kind, n, known)) for n in getattr(warehouse, key) if n not in known)
            if warehouse.shared_home == warehouse.home:
                yield (*at, "shared"), "The shared views need a dataset or schema apart from the team's own tables."
