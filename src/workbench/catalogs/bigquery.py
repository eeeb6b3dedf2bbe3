"""BigQuery, through Google's own client."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, cast

import google.auth
import pyarrow as pa
from google.api_core.exceptions import Conflict, GoogleAPICallError, GoogleAPIError, RetryError
from google.auth.credentials import AnonymousCredentials, Credentials
from google.auth.exceptions import GoogleAuthError, TransportError
from google.auth.transport.requests import AuthorizedSession
from google.cloud import bigquery
from google.oauth2.credentials import Credentials as AccessToken
from requests import PreparedRequest, Response
from requests.adapters import HTTPAdapter

from workbench.catalogs.catalog import Column, Kind, Parameters, Refused
from workbench.catalogs.client import Client, Login
from workbench.catalogs.dialects import table_at
from workbench.errors import DataError, Unavailable, WorkbenchError
from workbench.registry.connections import BigQuery, FullName

_KINDS: dict[str, Kind] = {
    "STRING": "text",
    "INTEGER": "integer",
    "INT64": "integer",
    "FLOAT": "number",
    "FLOAT64": "number",
    "NUMERIC": "number",
    "BIGNUMERIC": "number",
    "BOOLEAN": "boolean",
    "BOOL": "boolean",
    "DATE": "date",
    "DATETIME": "timestamp",
    "TIMESTAMP": "timestamptz",
}
_TYPES = {bool: "BOOL", int: "INT64", float: "FLOAT64", date: "DATE", time: "TIME", bytes: "BYTES"}
_NUMERIC_PLACES, _NUMERIC_DIGITS = 9, 29
_CANCEL_SECONDS = 2
# The errors of `requests`, a reply that isn't JSON among them, are all OSErrors.
_FAULTS = (GoogleAPIError, GoogleAuthError, OSError)


class _Bounded(HTTPAdapter):
    """Bounds every request. The client gives some of its own two minutes or no limit, whatever it is told."""

    def __init__(self, patience: float) -> None:
        super().__init__()
        self._patience = patience

    def send(self, request: PreparedRequest, *arguments: Any, **options: Any) -> Response:
        options["timeout"] = min(options.get("timeout") or self._patience, self._patience)
        return super().send(request, *arguments, **options)


class BigQueryClient(Client):
    def __init__(self, settings: BigQuery, name: str, login: Login, timezone: str) -> None:
        super().__init__(settings, name, login, timezone)
        self._settings = settings
        self._retry = bigquery.DEFAULT_RETRY.with_delay(initial=0.25, maximum=2).with_timeout(settings.patience / 2)
        self._connected: tuple[str | None, bigquery.Client] | None = None

    def columns(self, place: FullName) -> list[Column]:
        with self._client() as client:
            if len(place) == 3:
                table = bigquery.DatasetReference(*place[:2]).table(place[2])
                fields = client.get_table(table, retry=self._retry).schema
            else:
                # A federated catalog's tables have four-part names, which only SQL takes.
                text = f"SELECT * FROM {table_at(place, self.dialect).sql(self.dialect)}"
                fields = self._start(client, text, {}, dry_run=True).schema or []
        return [Column(f.name, "other" if f.mode == "REPEATED" else _KINDS.get(f.field_type, "other")) for f in fields]

    def estimate(self, text: str, parameters: Parameters) -> int:
        with self._client() as client:
            return self._start(client, text, parameters, dry_run=True).total_bytes_processed or 0

    def fetch(self, text: str, parameters: Parameters) -> tuple[pa.Table, int]:
        # The job is named here, so that it can be cancelled even if the reply to starting it never comes.
        job_id = f"workbench_{uuid.uuid4().hex}"
        jobs: list[bigquery.QueryJob] = []
        with self._client() as client:

            def is_running() -> bool:
                if jobs[0].state != "DONE":
                    jobs[0].reload(retry=self._retry)
                return bool(jobs[0].state != "DONE")

            def cancel() -> None:
                location = jobs[0].location if jobs else self._settings.location
                # If this fails too, the job's own time limit ends it.
                with suppress(*_FAULTS):
                    client.cancel_job(job_id, location=location, retry=None, timeout=_CANCEL_SECONDS)  # type: ignore[arg-type]

            self._run(lambda: jobs.append(self._start(client, text, parameters, job_id)), is_running, cancel)
            job = jobs[0]
            result = job.result(retry=self._retry, job_retry=None)
            rows = result.to_arrow(create_bqstorage_client=False)
        if rows.num_rows != result.total_rows:
            raise self._out_of_reach(None)
        self.identity = job.user_email
        return rows, job.total_bytes_billed or 0

    def _start(
        self,
        client: bigquery.Client,
        text: str,
        parameters: Parameters,
        job_id: str | None = None,
        *,
        dry_run: bool = False,
    ) -> bigquery.QueryJob:
        config = bigquery.QueryJobConfig(
            query_parameters=[_parameter(name, value) for name, value in parameters.items()],
            labels=self._labels,
            dry_run=dry_run,
            job_timeout_ms=round(self._timeout * 1000),
        )
        if self._settings.max_bytes_billed and not dry_run:
            config.maximum_bytes_billed = int(self._settings.max_bytes_billed)
        if self._timezone != "UTC":
            config.connection_properties = [bigquery.ConnectionProperty("time_zone", self._timezone)]
        try:
            return client.query(text, config, job_id=job_id, retry=self._retry, job_retry=None)
        except Conflict:
            # An earlier try did start the job, and only its reply was lost.
            return cast(bigquery.QueryJob, client.get_job(str(job_id), retry=self._retry))

    @contextmanager
    def _client(self) -> Iterator[bigquery.Client]:
        self._check_up()
        token = self._token(self._settings.token_env)
        try:
            if self._connected is None or self._connected[0] != token:
                self._connected = (token, self._connect(token))
            yield self._connected[1]
        except _FAULTS as error:
            raise self._explain(error.cause if isinstance(error, RetryError) else error) from None

    def _connect(self, token: str | None) -> bigquery.Client:
        settings = self._settings
        credentials: Credentials
        if token:
            credentials = AccessToken(token)
        elif settings.endpoint.startswith("http:"):
            # An emulator has no use for a Google login, and mustn't be sent one.
            credentials = AnonymousCredentials()
        else:
            credentials, _ = google.auth.default(scopes=bigquery.Client.SCOPE)
        can_renew = not (token or isinstance(credentials, AnonymousCredentials))
        session = AuthorizedSession(credentials, refresh_timeout=settings.patience, max_refresh_attempts=int(can_renew))
        session.mount(settings.endpoint, _Bounded(settings.patience))
        return bigquery.Client(
            project=settings.billing_project or settings.project,
            credentials=credentials,
            location=settings.location,
            client_options={"api_endpoint": settings.endpoint},
            _http=session,
        )

    def _explain(self, error: BaseException) -> WorkbenchError:
        if isinstance(error, GoogleAuthError) and not isinstance(error, TransportError):
            # The next question looks for a login again.
            self._connected = None
            return Unavailable(f"{self.name} needs a Google login. Run `gcloud auth application-default login`.")
        if not isinstance(error, GoogleAPICallError):
            return self._out_of_reach(None)
        # The HTTP status misleads: the cost cap is a 500, and a quota is a 403.
        details = error.errors[0] if error.errors else {}
        reason, said = details.get("reason"), str(details.get("message", "")).partition("\n")[0][:500]
        match reason:
            case "accessDenied":
                return Refused(said)
            case "bytesBilledLimitExceeded":
                return Unavailable(
                    f"{self.name} stopped a query that would read more than the cap of "
                    f"{self._settings.max_bytes_billed or 0:,} bytes. Nothing was billed for it. "
                    "Narrow its dates, or raise `max_bytes_billed` in connections.yaml."
                )
            case "rateLimitExceeded" | "jobRateLimitExceeded" | "quotaExceeded":
                return Unavailable(f"{self.name} has too many requests, or has used up a quota. Try again later.")
            case "timeout":
                return self._too_slow()
            case "stopped":
                return Unavailable(f"The query was cancelled in {self.name}. Ask again.")
            case "resourcesExceeded" | "responseTooLarge":
                return Unavailable(f"The query is too large for {self.name}. Narrow its dates, or group it otherwise.")
            case "accessNotConfigured" | "billingNotEnabled":
                return Unavailable(
                    f"{self.name} can't run jobs in that project. Set `billing_project` to one that can."
                )
            case "notFound" | "invalidQuery" | "invalid":
                return DataError(said)
        return self._out_of_reach(error.code)


def _parameter(name: str, value: Any) -> bigquery.ScalarQueryParameter:
    if isinstance(value, datetime):
        return bigquery.ScalarQueryParameter(name, "TIMESTAMP" if value.tzinfo else "DATETIME", value)
    if isinstance(value, Decimal):
        fits = -int(value.as_tuple().exponent) <= _NUMERIC_PLACES and value.adjusted() < _NUMERIC_DIGITS
        return bigquery.ScalarQueryParameter(name, "NUMERIC" if fits else "BIGNUMERIC", format(value, "f"))
    return bigquery.ScalarQueryParameter(name, _TYPES.get(type(value), "STRING"), value)
