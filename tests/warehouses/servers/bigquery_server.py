"""local-bigquery, offline, behind what it lacks: logins, grants, a bytes cap and Google's analyzer.

A job labelled `engine: zetasql` is also computed by Google's reference implementation, and gets those rows.
It keeps its files in the working folder.
"""

import functools
import json
import re
import socket
from pathlib import Path

import duckdb
import googlesql
import local_bigquery
import uvicorn
from fastapi import Request
from fastapi.responses import JSONResponse, Response
from lifetime import announce, end_with_the_tests
from local_bigquery.engine import database
from local_bigquery.settings import settings
from local_bigquery.sql import native
from local_bigquery.sql.dialect import FUNCTIONS, MACRO
from logins import may_read, refused_schema, user_of
from zetasql.core.exceptions import ZetaSQLError

# Every job reads this much, since the emulator counts nothing.
BYTES = 20_000_000
TABLE = re.compile(r"`([\w-]+)(?:\.\w+)?\.(\w+)\.(\w+)`")


class Refusal(Exception):
    """Its arguments are an HTTP status, BigQuery's reason and a message."""


def attach(connection, project):
    connection.execute(f"ATTACH IF NOT EXISTS ':memory:' AS {database.quote(project)}")
    database._attached.add(project)


@functools.cache
def connect():
    """The emulator's own version needs two extensions that it would download."""
    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    connection.execute("SET GLOBAL TimeZone = 'UTC'; ATTACH ':memory:' AS emulator; ATTACH ':memory:' AS bq")
    connection.execute(database.EMULATOR_SCHEMA)
    native.register(connection)
    for path in FUNCTIONS:
        if path.name != "geography.sql":
            connection.execute(MACRO.sub(r"CREATE MACRO bq.main.\1", path.read_text()))
    attach(connection, settings.default_project_id)
    return connection


async def emulate(scope, body=b""):
    """The emulator's status and reply for a request."""
    messages, incoming = [], [{"type": "http.request", "body": body}]
    headers = [(key, value) for key, value in scope["headers"] if key not in (b"authorization", b"content-length")]

    async def receive():
        return incoming.pop() if incoming else await scope["hang_up"]()

    async def send(message):
        messages.append(message)

    await local_bigquery.app({**scope, "headers": headers}, receive, send)
    return messages[0]["status"], b"".join(message.get("body", b"") for message in messages[1:])


async def columns_of(scope, project, dataset, table):
    path = f"/bigquery/v2/projects/{project}/datasets/{dataset}/tables/{table}"
    status, reply = await emulate({**scope, "method": "GET", "path": path, "query_string": b""})
    if status != 200:
        raise Refusal(404, "notFound", f"Not found: Table {project}:{dataset}.{table}")
    return {field["name"]: field["type"] for field in json.loads(reply)["schema"]["fields"]}


async def judge(scope, user, job):
    """Refuse a job that BigQuery would, and rewrite any other as the emulator needs it."""
    query = job["configuration"]["query"]
    text, bound = query["query"], query.get("queryParameters", [])
    if schema := refused_schema(user, text):
        raise Refusal(403, "accessDenied", f"Access Denied: Dataset {schema}: User does not have permission.")
    if not text.startswith(("SELECT", "WITH")):
        return
    if int(query.get("maximumBytesBilled", BYTES)) < BYTES:
        raise Refusal(500, "bytesBilledLimitExceeded", f"Query exceeded limit for bytes billed. {BYTES} required.")
    places = {found[0].strip("`"): found.groups() for found in TABLE.finditer(text)}
    tables = {name: await columns_of(scope, *place) for name, place in places.items()}
    parameters = {each["name"]: each["parameterType"]["type"] for each in bound}
    timezone = next((each["value"] for each in query.pop("connectionProperties", [])), "UTC")
    try:
        outputs = googlesql.analyze(text, tables, parameters)
        if job["configuration"].get("labels", {}).get("engine") != "zetasql" or job["configuration"].get("dryRun"):
            # A federated catalog's four-part name stands here for the table with the same other three.
            query["query"] = TABLE.sub(r"`\1.\2.\3`", text)
            return
        rows = {n: database.fetch(f"SELECT COLUMNS(*)::VARCHAR FROM {database.quote(*at)}") for n, at in places.items()}
        values = {each["name"]: str(each["parameterValue"]["value"]) for each in bound}
        answer = googlesql.evaluate(text, tables, parameters, rows, values, timezone)
    except ZetaSQLError as error:
        raise Refusal(400, "invalidQuery", str(error)) from None
    columns = ", ".join(
        f"CAST(JSON_VALUE(cells, '$[{i}]') AS {kind.replace('DOUBLE', 'FLOAT64')}) AS `{name.replace('$', 'f')}`"
        for i, (name, kind) in enumerate(outputs)
    )
    query["query"] = f"SELECT {columns} FROM UNNEST(JSON_QUERY_ARRAY(@answer)) AS cells"
    value = {"value": json.dumps(answer)}
    query["queryParameters"] = [{"name": "answer", "parameterType": {"type": "STRING"}, "parameterValue": value}]


async def serve(request):
    user, body, path = user_of(request.headers.get("authorization")), await request.body(), request.url.path
    if user is None:
        raise Refusal(401, "authError", "Request had invalid authentication credentials.")
    if (dataset := re.search(r"/datasets/(\w+)/tables/", path)) and not may_read(user, dataset[1]):
        raise Refusal(403, "accessDenied", f"Access Denied: Dataset {dataset[1]}: Permission denied.")
    if request.method == "POST" and path.startswith("/bigquery") and path.endswith("/jobs"):
        await judge(request.scope, user, job := json.loads(body))
        body = json.dumps(job).encode()
    scope = dict(request.scope)
    if "/queries/" in path and b"maxResults" not in scope["query_string"]:
        scope["query_string"] += b"&maxResults=1000"
    status, reply = await emulate(scope, body)
    if status == 200 and "/jobs" in path and "statistics" in (job := json.loads(reply)):
        job["user_email"] = user
        job["statistics"].setdefault("query", {}).update(totalBytesProcessed=str(BYTES), totalBytesBilled=str(BYTES))
        reply = json.dumps(job).encode()
    return Response(reply, status, media_type="application/json")


async def app(scope, receive, send):
    if scope["path"].startswith("/upload"):
        await local_bigquery.app(scope, receive, send)
        return
    try:
        response = await serve(Request({**scope, "hang_up": receive}, receive))
    except Refusal as refusal:
        status, reason, message = refusal.args
        error = {"code": status, "message": message, "errors": [{"reason": reason, "message": message}]}
        response = JSONResponse({"error": error}, status)
    await response(scope, receive, send)


if __name__ == "__main__":
    end_with_the_tests()
    settings.data_dir = Path.cwd()
    database._connect, database._attach = connect, attach
    googlesql.start()
    announce(listener := socket.create_server(("127.0.0.1", 0)))
    # Closing an idle connection could cut a request that a client has just sent on it.
    config = uvicorn.Config(app, lifespan="off", log_level="warning", timeout_keep_alive=3600)
    uvicorn.Server(config).run([listener])
