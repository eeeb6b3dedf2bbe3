"""Real Apache Spark behind the Thrift protocol that the Databricks connector speaks.

Spark's own Thrift server has too old a protocol, and ignores bound parameters.
It keeps its files in the working folder.
"""

import json
import os
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor, wait
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pyarrow as pa
from databricks.sql.thrift_api.TCLIService import TCLIService
from databricks.sql.thrift_api.TCLIService import ttypes as t
from lifetime import announce, end_with_the_tests
from logins import refused_schema, user_of
from pyspark.sql import SparkSession, functions
from thrift.protocol.TBinaryProtocol import TBinaryProtocol
from thrift.transport.TTransport import TMemoryBuffer

PAGE_ROWS = 1000
OK = t.TStatus(t.TStatusCode.SUCCESS_STATUS)
TYPES = {"bool": "BOOLEAN", "int": "BIGINT", "double": "DOUBLE", "date": "DATE", "timestamp": "TIMESTAMP"}
sessions, operations, pool = {}, {}, ThreadPoolExecutor(8)


def start_spark(folder):
    # A Spark that the developer has installed must not take the place of this environment's.
    for name in [name for name in os.environ if name.startswith(("SPARK_", "PYSPARK_", "HADOOP_"))]:
        del os.environ[name]
    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "SPARK_LOCAL_HOSTNAME": "localhost", "PYSPARK_PYTHON": sys.executable}
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.memory": "1g",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.local.dir": folder,
        "spark.sql.warehouse.dir": f"{folder}/tables",
        # Without this a session wouldn't see the rows that another has added.
        "spark.sql.filesourceTableRelationCacheSize": "0",
        # The rest only make tiny queries quick.
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=256m",
        "spark.sql.shuffle.partitions": "1",
        "spark.sql.adaptive.enabled": "false",
        "spark.sql.artifact.isolation.enabled": "false",
    }
    spark = SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    spark.sparkContext.setLogLevel("OFF")
    return spark


def new_handle():
    return t.THandleIdentifier(uuid.uuid4().bytes, uuid.uuid4().bytes)


def literal(text, kind):
    """A parameter as the type that the connector declared for it."""
    if kind.startswith(("DATE", "TIMESTAMP")):
        return functions.expr(f"{kind} '{text}'")
    if kind.startswith("DECIMAL"):
        return functions.lit(round(Decimal(text), int(kind.rstrip(")").partition(",")[2])))
    return functions.lit({"STRING": str, "BOOLEAN": "True".__eq__, "DOUBLE": float}.get(kind, int)(text))


def run(operation, session, request):
    text = request.statement
    if schema := refused_schema(session.user, text):
        raise PermissionError(f"[INSUFFICIENT_PERMISSIONS] User does not have USE SCHEMA on {schema}. SQLSTATE: 42501")
    if text == "SELECT current_user()":
        return pa.table({"user": [session.user]})
    bound = {each.name: literal(each.value.stringValue, each.type) for each in request.parameters or ()}
    spark.sparkContext.setJobGroup(operation.group, "", interruptOnCancel=True)
    return session.spark.sql(text, args=bound).toArrow()


def describe(field, position):
    kind = next((name for prefix, name in TYPES.items() if str(field.type).startswith(prefix)), "STRING")
    entry = t.TPrimitiveTypeEntry(getattr(t.TTypeId, f"{kind}_TYPE"))
    return t.TColumnDesc(field.name, t.TTypeDesc([t.TTypeEntry(primitiveEntry=entry)]), position)


class Service:
    def __init__(self, user):
        self.user = user

    def OpenSession(self, request):
        handle, own = new_handle(), spark.newSession()
        own.conf.set("spark.sql.session.timeZone", request.configuration.get("TIMEZONE", "UTC"))
        own.conf.set("spark.sql.ansi.enabled", request.configuration.get("ANSI_MODE", "false"))
        sessions[handle.guid] = SimpleNamespace(user=self.user, spark=own, settings=request.configuration)
        version = t.TProtocolVersion.SPARK_CLI_SERVICE_PROTOCOL_V8
        return t.TOpenSessionResp(OK, version, t.TSessionHandle(handle), canUseMultipleCatalogs=True)

    def CloseSession(self, request):
        sessions.pop(request.sessionHandle.sessionId.guid, None)
        return t.TCloseSessionResp(OK)

    def ExecuteStatement(self, request):
        session, handle = sessions.get(request.sessionHandle.sessionId.guid), new_handle()
        if session is None or session.user != self.user:
            status = t.TStatus(t.TStatusCode.ERROR_STATUS, errorMessage="Invalid SessionHandle")
            return t.TExecuteStatementResp(status)
        operation = operations[handle.guid] = SimpleNamespace(group=handle.guid.hex(), sent=0, is_cancelled=False)
        operation.rows = pool.submit(run, operation, session, request)
        return t.TExecuteStatementResp(OK, t.TOperationHandle(handle, t.TOperationType.EXECUTE_STATEMENT, True))

    def GetOperationStatus(self, request):
        operation, states = operations[request.operationHandle.operationId.guid], t.TOperationState
        wait([operation.rows], timeout=0.5)
        if operation.is_cancelled:
            spark.sparkContext.cancelJobGroup(operation.group)
            return t.TGetOperationStatusResp(OK, states.CANCELED_STATE)
        if not operation.rows.done():
            return t.TGetOperationStatusResp(OK, states.RUNNING_STATE)
        if error := operation.rows.exception():
            return t.TGetOperationStatusResp(OK, states.ERROR_STATE, errorMessage=str(error))
        return t.TGetOperationStatusResp(OK, states.FINISHED_STATE)

    def GetResultSetMetadata(self, request):
        schema = operations[request.operationHandle.operationId.guid].rows.result().schema
        return t.TGetResultSetMetadataResp(
            OK,
            t.TTableSchema([describe(field, position) for position, field in enumerate(schema)]),
            resultFormat=t.TSparkRowSetType.ARROW_BASED_SET,
            lz4Compressed=False,
            arrowSchema=schema.serialize().to_pybytes(),
        )

    def FetchResults(self, request):
        operation = operations[request.operationHandle.operationId.guid]
        rows, first = operation.rows.result(), operation.sent
        page = rows.slice(first, PAGE_ROWS)
        operation.sent += page.num_rows
        batches = [t.TSparkArrowBatch(batch.serialize().to_pybytes(), batch.num_rows) for batch in page.to_batches()]
        return t.TFetchResultsResp(
            OK,
            hasMoreRows=operation.sent < rows.num_rows,
            results=t.TRowSet(first, [], arrowBatches=batches),
            resultSetMetadata=self.GetResultSetMetadata(request),
        )

    def CancelOperation(self, request):
        operation = operations[request.operationHandle.operationId.guid]
        operation.is_cancelled = True
        spark.sparkContext._jsc.sc().cancelJobGroupAndFutureJobs(operation.group)
        return t.TCancelOperationResp(OK)

    def CloseOperation(self, request):
        operations.pop(request.operationHandle.operationId.guid, None)
        return t.TCloseOperationResp(OK)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, user = self.rfile.read(int(self.headers["Content-Length"])), user_of(self.headers["Authorization"])
        if user is None:
            return self.answer(401, b"")
        reply = TMemoryBuffer()
        TCLIService.Processor(Service(user)).process(TBinaryProtocol(TMemoryBuffer(body)), TBinaryProtocol(reply))
        return self.answer(200, reply.getvalue())

    def do_GET(self):
        """What the tests may know: how many statements are still running."""
        self.answer(200, json.dumps(sum(not each.rows.done() for each in list(operations.values()))).encode())

    def do_DELETE(self):
        """Forget every session, as a warehouse does when it restarts."""
        sessions.clear()
        self.answer(200, b"")

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    end_with_the_tests()
    spark = start_spark(str(Path.cwd()))
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    announce(server.socket)
    server.serve_forever()
