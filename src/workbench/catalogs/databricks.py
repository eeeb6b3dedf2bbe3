"""Databricks, through its own connector, with the asker's own login."""

import logging
import math
import threading
import weakref
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import Any
from urllib.parse import urlsplit

import pyarrow as pa
from databricks import sql
from databricks.sql.client import Connection, Cursor
from databricks.sql.exc import Error, MaxRetryDurationError, RequestError, ServerOperationError
from databricks.sql.experimental.oauth_persistence import OAuthPersistenceCache
from databricks.sql.parameters import native
from urllib3.exceptions import HTTPError, ResponseError

from workbench.catalogs.catalog import Column, Kind, Parameters, Refused
from workbench.catalogs.client import Client, Login
from workbench.catalogs.dialects import table_at
from workbench.errors import DataError, Unavailable, WorkbenchError
from workbench.registry.connections import Databricks, FullName

# The connector logs each fault that it raises, and with no handler Python would print that too.
logging.getLogger("databricks.sql").addHandler(logging.NullHandler())

_FAULTS = (Error, HTTPError, OSError)
_DENIALS = ("[INSUFFICIENT_PERMISSIONS", "SQLSTATE: 42501", "PERMISSION_DENIED")
# The connector waits at least this long before it retries, and takes no smaller number.
_RETRY_PAUSE = 5
_CLOSE_SECONDS = 0.5


class _Session:
    """One connection, which is closed when it is dropped.

    The connector would do that itself, but with all its retries, which could hold up a cell or Python's exit.
    """

    def __init__(self, token: str | None, connection: Connection) -> None:
        self.token, self.cursor = token, connection.cursor()
        is_dropped = threading.Event()

        def close() -> None:
            is_dropped.wait()
            with suppress(*_FAULTS):
                connection.close()

        closer = threading.Thread(target=close, name="workbench-databricks", daemon=True)
        closer.start()

        def drop() -> None:
            is_dropped.set()
            if closer is not threading.current_thread():
                closer.join(_CLOSE_SECONDS)

        weakref.finalize(self, drop)


class DatabricksClient(Client):
    """Threads can't share a connection, so each running statement has one, which is kept for the next."""

    def __init__(self, settings: Databricks, name: str, login: Login, timezone: str) -> None:
        super().__init__(settings, name, login, timezone)
        self._settings = settings
        self._idle: list[_Session] = []
        self._identified: str | None = None
        # With these, a second connection needs no second visit to the browser. They are never written to disk.
        self._browser_tokens, self._browser = OAuthPersistenceCache(), threading.Lock()

    def columns(self, place: FullName) -> list[Column]:
        rows, _ = self.fetch(f"SELECT * FROM {table_at(place, self.dialect).sql(self.dialect)} LIMIT 0", {})
        return [Column(field.name, _kind(field.type)) for field in rows.schema]

    def fetch(self, text: str, parameters: Parameters) -> tuple[pa.Table, int]:
        self._check_up()
        token = self._token(self._settings.token_env if self._settings.login == "token" else None)
        try:
            while session := self._take(token):
                try:
                    return self._fetch(session, text, parameters), 0
                except Error as error:
                    # The warehouse forgets a session that has been idle, or when it restarts.
                    if "Invalid SessionHandle" not in str(error):
                        raise
            return self._fetch(_Session(token, self._connect(token)), text, parameters), 0
        except _FAULTS as error:
            raise self._explain(error) from None

    def _take(self, token: str | None) -> _Session | None:
        """An idle connection with this token. Any that has an earlier token is dropped."""
        with suppress(IndexError):
            while True:
                if (session := self._idle.pop()).token == token:
                    return session
        return None

    def _fetch(self, session: _Session, text: str, parameters: Parameters) -> pa.Table:
        """The connection is kept only if the warehouse was heard to the end."""
        try:
            if self.identity is None or self._identified != session.token:
                self.identity = self._execute(session.cursor, "SELECT current_user()", {})[0][0].as_py()
                self._identified = session.token
            rows = self._execute(session.cursor, text, parameters)
        except ServerOperationError:
            self._idle.append(session)
            raise
        self._idle.append(session)
        return rows

    def _execute(self, cursor: Cursor, text: str, parameters: Parameters) -> pa.Table:
        def cancel() -> None:
            # If this fails too, the session's own time limit ends the statement.
            with suppress(*_FAULTS):
                cursor.cancel()

        bound = [_parameter(name, value) for name, value in parameters.items()]
        cursor.active_command_id = None
        # `execute` would hold back the statement's id, which cancelling needs, until it had waited for rows.
        self._run(lambda: cursor.execute_async(text, bound or None), cursor.is_query_pending, cancel)
        return cursor.get_async_execution_result().fetchall_arrow()

    def _connect(self, token: str | None) -> Connection:
        settings = self._settings
        options: dict[str, Any] = {
            "server_hostname": urlsplit(settings.host).netloc,
            "http_path": settings.http_path,
            "_connection_uri": f"{settings.host}/{settings.http_path.lstrip('/')}",
            "session_configuration": {
                "STATEMENT_TIMEOUT": str(math.ceil(self._timeout)),
                "TIMEZONE": self._timezone,
                "ANSI_MODE": "true",
            },
            "query_tags": self._labels,
            "user_agent_entry": "workbench",
            "enable_telemetry": False,
            # Cloud fetch would download from storage hosts that nobody configured.
            "use_cloud_fetch": False,
            "_socket_timeout": settings.patience,
            "_retry_delay_min": 0.1,
            "_retry_delay_default": 1,
            "_retry_delay_max": _RETRY_PAUSE,
            "_retry_stop_after_attempts_count": min(1 + math.ceil(settings.patience / _RETRY_PAUSE), 60),
            "_retry_stop_after_attempts_duration": settings.patience,
        }
        if token:
            return sql.connect(access_token=token, **options)
        with self._browser:
            try:
                return sql.connect(
                    auth_type="databricks-oauth", experimental_oauth_persistence=self._browser_tokens, **options
                )
            except (RuntimeError, ValueError):
                raise Unavailable(f"The browser login to {self.name} failed. Try again, or use a token.") from None

    def _explain(self, error: Exception) -> WorkbenchError:
        said = str(error)
        if isinstance(error, MaxRetryDurationError) or isinstance(getattr(error, "reason", None), ResponseError):
            return self._busy()
        if isinstance(error, RequestError):
            if isinstance(error.args[1] if error.args[1:] else None, MaxRetryDurationError):
                return self._busy()
            status = error.context.get("http-code")
            # A workspace answers a token that is wrong or expired with either status.
            return self._out_of_reach(401 if status == 403 else status)
        if any(denial in said for denial in _DENIALS):
            return Refused(_first_line(said))
        if not isinstance(error, ServerOperationError):
            return self._out_of_reach(None)
        return self._too_slow() if "TIMEOUT_EXCEEDED" in said else DataError(_first_line(said))

    def _busy(self) -> Unavailable:
        return self._down("is busy, down or still starting. Try again shortly, or raise `patience` in connections.yaml")


def _first_line(text: str) -> str:
    return text.strip().partition("\n")[0][:500]


def _parameter(name: str, value: Any) -> native.TDbsqlParameter:
    if isinstance(value, datetime) and value.tzinfo is None:
        return native.TimestampNTZParameter(value, name)
    if isinstance(value, Decimal):
        # The connector works out a decimal's type from its text, and gets it wrong if that has an exponent.
        value = Decimal(format(value, "f"))
        value = float(value) if "E" in str(value) else value
    return native.dbsql_parameter_from_primitive(value, name)


def _kind(arrow: pa.DataType) -> Kind:
    if pa.types.is_timestamp(arrow):
        return "timestamptz" if arrow.tz else "timestamp"
    if pa.types.is_string(arrow) or pa.types.is_large_string(arrow):
        return "text"
    if pa.types.is_integer(arrow):
        return "integer"
    if pa.types.is_floating(arrow) or pa.types.is_decimal(arrow):
        return "number"
    return "boolean" if pa.types.is_boolean(arrow) else "date" if pa.types.is_date(arrow) else "other"
