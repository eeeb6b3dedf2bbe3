"""The warehouses under test, and the way to copy a project's tables into one through its vendor's client."""

import io
import json
import math
import os
import shutil
import uuid
from decimal import Decimal
from functools import cached_property

import pyarrow as pa
import pyarrow.parquet as pq
import yaml
from databricks import sql
from google.cloud import bigquery
from google.oauth2.credentials import Credentials

from workbench import Workbench
from workbench.query.tables import visible_rows

# Schemas are named apart, so that two runs on one account don't meet.
RUN = f"workbench_test_{uuid.uuid4().hex[:8]}"
UPLOADED = set()


class BigQuery:
    dialect = "bigquery"

    def __init__(self, **settings):
        self.settings, self.schemas = settings, set()

    @cached_property
    def client(self):
        token, endpoint = os.environ[self.settings["token_env"]], self.settings.get("endpoint")
        options = {"api_endpoint": endpoint} if endpoint else None
        return bigquery.Client(self.settings["project"], Credentials(token), client_options=options)

    def entry(self, schema, **changes):
        return {"bigquery": {**self.settings, "dataset": schema, **changes}}

    def execute(self, text):
        self.client.query(text).result()

    def load(self, schema, name, rows):
        self.schemas.add(schema)
        self.client.create_dataset(schema, exists_ok=True)
        # A load job takes Parquet's times for instants unless it is told otherwise.
        fields = [bigquery.SchemaField(field.name, TYPES[kind(field.type)][0]) for field in rows.schema]
        config = bigquery.LoadJobConfig(source_format="PARQUET", write_disposition="WRITE_TRUNCATE", schema=fields)
        pq.write_table(rows, file := io.BytesIO())
        self.client.load_table_from_file(file, f"{schema}.{name}", rewind=True, job_config=config).result()

    def clear(self):
        for schema in self.schemas:
            self.client.delete_dataset(schema, delete_contents=True, not_found_ok=True)


class Databricks:
    dialect = "databricks"

    def __init__(self, **settings):
        self.settings, self.schemas = settings, set()

    def entry(self, schema, **changes):
        return {"databricks": {**self.settings, "schema": schema, **changes}}

    def execute(self, *texts, **parameters):
        host, path = self.settings["host"], self.settings["http_path"]
        options = {"_connection_uri": host + path, "enable_telemetry": False, "use_cloud_fetch": False}
        token = os.environ[self.settings["token_env"]]
        with sql.connect(host.partition("//")[2], path, token, **options) as connection, connection.cursor() as cursor:
            for text in texts:
                cursor.execute(text, {name: value for name, value in parameters.items() if f":{name}" in text})
            return cursor.fetchall()

    def load(self, schema, name, rows):
        self.schemas.add(schema)
        schema = f"`{self.settings['catalog']}`.{schema}"
        types = [getattr(f.type, "scale", None) for f in rows.schema]
        columns = ", ".join(
            f"CAST(cells[{i}] AS {TYPES[kind(field.type)][1].format(scale)}) AS `{field.name}`"
            for i, (field, scale) in enumerate(zip(rows.schema, types, strict=True))
        )
        self.execute(
            f"CREATE SCHEMA IF NOT EXISTS {schema}",
            f"DROP TABLE IF EXISTS {schema}.{name}",
            f"CREATE TABLE {schema}.{name} AS SELECT {columns} "
            "FROM (SELECT EXPLODE(FROM_JSON(:rows, 'ARRAY<ARRAY<STRING>>')) AS cells)",
            rows=json.dumps([list(row.values()) for row in rows.to_pylist()], default=str),
        )

    def clear(self):
        self.execute(*(f"DROP SCHEMA IF EXISTS `{self.settings['catalog']}`.{name} CASCADE" for name in self.schemas))


class LocalBigQuery(BigQuery):
    def __init__(self, port, **settings):
        super().__init__(project="acme", token_env="TEST_BIGQUERY_TOKEN", patience=120, **self.at(port), **settings)
        self.port = port

    def at(self, port):
        return {"endpoint": f"http://127.0.0.1:{port}"}


class LocalSpark(Databricks):
    def __init__(self, port):
        settings = {"http_path": "/sql", "catalog": "spark_catalog", "token_env": "TEST_DATABRICKS_TOKEN"}
        super().__init__(patience=120, **self.at(port), **settings)
        self.port = port

    def at(self, port):
        return {"host": f"http://127.0.0.1:{port}"}


def setting(name):
    return os.environ[f"WORKBENCH_TEST_{name}"]


# The vendors' clouds join the suite when their settings are present.
CLOUDS = {}
if "WORKBENCH_TEST_BIGQUERY_PROJECT" in os.environ:
    CLOUDS["bigquery-cloud"] = lambda: BigQuery(
        project=setting("BIGQUERY_PROJECT"), token_env="WORKBENCH_TEST_BIGQUERY_TOKEN"
    )
if "WORKBENCH_TEST_DATABRICKS_HOST" in os.environ:
    CLOUDS["databricks-cloud"] = lambda: Databricks(
        host=f"https://{setting('DATABRICKS_HOST').removeprefix('https://')}",
        http_path=setting("DATABRICKS_HTTP_PATH"),
        catalog=setting("DATABRICKS_CATALOG"),
        token_env="WORKBENCH_TEST_DATABRICKS_TOKEN",
        patience=300,
    )

TYPES = {
    "string": ("STRING", "STRING"),
    "int": ("INT64", "BIGINT"),
    "double": ("FLOAT64", "DOUBLE"),
    "decimal": ("NUMERIC", "DECIMAL(18, {})"),
    "bool": ("BOOL", "BOOLEAN"),
    "date": ("DATE", "DATE"),
    "timestamp": ("DATETIME", "TIMESTAMP_NTZ"),
    "instant": ("TIMESTAMP", "TIMESTAMP"),
}


def kind(arrow):
    return "instant" if getattr(arrow, "tz", None) else next(name for name in TYPES if str(arrow).startswith(name))


def schema_of(folder, team):
    return f"{RUN}_{folder.name}_{team}"


def upload(folder, team, place):
    """Copy a team's tables from a project's files to a warehouse."""
    if (loaded := (getattr(place, "port", place), schema_of(folder, team))) in UPLOADED:
        return
    UPLOADED.add(loaded)
    teams = Workbench(folder, team, "loader").engine.teams
    for table in filter(teams.access.owns, teams.registry.tables):
        rows = teams.reader(team).catalog.arrow(*visible_rows(teams, table))
        plain = [field.with_type(pa.string()) if pa.types.is_dictionary(field.type) else field for field in rows.schema]
        place.load(schema_of(folder, team), table, rows.cast(pa.schema(plain)))


def connected(folder, target, teams, **settings):
    """A project with the same registry and a connections.yaml, and no data file to fall back on."""
    target.mkdir(parents=True, exist_ok=True)
    shutil.copy(folder / "semantic.yaml", target)
    (target / "connections.yaml").write_text(yaml.safe_dump({"teams": teams, **settings}))
    return target


def same(found, expected):
    """Whether two values agree: floats to twelve digits, and all else exactly."""
    if isinstance(expected, float) and isinstance(found, int | float | Decimal):
        return math.isclose(found, expected, rel_tol=1e-12, abs_tol=1e-12)
    return found == expected and isinstance(found, bool) == isinstance(expected, bool)


def assert_same(found, expected):
    assert [len(column) for column in found.columns.values()] == [len(column) for column in expected.columns.values()]
    differences = {
        name: (ours[name], theirs[name])
        for ours, theirs in zip([*found.rows, found.total], [*expected.rows, expected.total], strict=True)
        for name in theirs
        if not same(ours[name], theirs[name])
    }
    assert not differences, str(differences)
    assert (found.routes, found.notes) == (expected.routes, expected.notes)
