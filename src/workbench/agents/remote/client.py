"""An owner on another host, as the planner sees any owner."""

import os
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar
from urllib.parse import urlsplit

from a2a.utils.errors import A2AError
from google.protobuf.json_format import ParseError  # type: ignore[import-untyped]

from workbench.agents import typed_json
from workbench.agents.remote import transport, wire
from workbench.agents.remote.wire import Call, Failure, Figures, Terms
from workbench.errors import AccessDenied, Unavailable
from workbench.query import Asker
from workbench.query.approval import ApprovalNeeded, require_approval
from workbench.query.owner import Evidence, Listing, Reply, Request
from workbench.query.project import Project
from workbench.query.query import Filter

T = TypeVar("T")
# Planning one question asks for terms and values many times over. The owner enforces its rules afresh on every call.
_FRESH_SECONDS = 1.0
# Terms need no statement, so an agent that is slow to give them has hung.
_TERMS_SECONDS = 5.0
_SILENCE_SECONDS = 3.0


class BadCredential(AccessDenied, Unavailable):
    """A refusal of this owner's figures, which, like an outage, leaves other teams' figures and values standing."""


class Client:
    def __init__(self, project: Project, team: str, asker: Asker) -> None:
        connection = project.connections.teams.get(team)
        if not (connection and connection.agent):
            raise Unavailable(f"connections.yaml has no `agent` for {team}.")
        self._agent, self._team, self._asker = connection.agent, team, asker
        self._warehouse = project.connections.warehouse(team)
        self._runs_as_asker = False
        self._calendar = project.registry.calendar.model_dump()
        self._terms: tuple[float, str, Terms] | None = None
        self._silence: tuple[float, str] | None = None
        self._listings: dict[str, tuple[float, Listing]] = {}
        self._fingerprints: dict[str, dict[str, str]] = {}

    def row_filters(self) -> tuple[Filter, ...]:
        return self._current_terms().row_filters

    def needs_approval(self, measure: str) -> bool:
        return measure in self._current_terms().to_approve

    def is_free(self) -> bool:
        return self._current_terms().is_free

    def definitions(self, measure: str) -> Mapping[str, str]:
        return dict(self._fingerprints.get(measure, {}))

    def values(self, dimension: str, among: Sequence[str] | None = None) -> Listing:
        self._current_terms()
        if among is not None:
            return self._call(Call("values", dimension=dimension, among=among), Listing)
        read_at, known = self._listings.get(dimension, (0.0, None))
        if known is None or not _is_fresh(read_at):
            found = replace(self._call(Call("values", dimension=dimension), Listing), lags=True)
            if known is None or (set(found.values), found.whole) != (set(known.values), known.whole):
                known = found
            self._listings[dimension] = (time.monotonic(), known)
        return known

    def estimate(self, request: Request) -> int:
        return 0 if self.is_free() else self._call(Call("estimate", request), int)

    def figures(self, request: Request) -> Reply:
        self._current_terms()
        try:
            found = self._call(Call("figures", request), Figures)
        except ApprovalNeeded as needed:
            found = self._call(Call("figures", request, approved_by=require_approval(needed.reason).by), Figures)
        if found.series.keys() != set(request.measures) or not all(
            len(series.keys) == len(series.values) and set(map(len, series.keys)) <= {len(request.by)}
            for series in found.series.values()
        ):
            raise Unavailable(f"{self._team}'s agent gave other figures than were asked for, so none were used.")
        for name, items in found.fingerprints.items():
            self._fingerprints.setdefault(name, {}).update(items)
        evidence = (
            Evidence(self._team, r.identity, r.time, r.seconds, request.measures, "delegate") for r in found.ran
        )
        return Reply(found.series, tuple(evidence), found.notes)

    def _current_terms(self) -> Terms:
        known, token = self._terms, self._token()
        if known and _is_fresh(known[0]) and known[1] == token:
            return known[2]
        timeout = self._agent.timeout
        terms = self._call(Call("terms", seconds=max(min(timeout, _TERMS_SECONDS), timeout / 4)), Terms)
        team, asker = self._team, self._asker
        if terms.owner != team:
            raise Unavailable(f"The agent at {self._agent.url} is {terms.owner}'s, not {team}'s. Check its `url`.")
        if (terms.team, terms.user.casefold()) != (asker.team, asker.user.strip().casefold()):
            raise BadCredential(
                f"The token for {team}'s agent is that of {terms.user} of {terms.team}, and this is {asker.user} of "
                f"{asker.team}. Ask as the token's user and team, or put your own token in {self._own_variable()}."
            )
        if terms.calendar != self._calendar:
            raise Unavailable(
                f"{team}'s agent has another `calendar` than this registry, so their periods wouldn't line up. "
                f"Ask {team} for a fresh copy of the registry."
            )
        self._terms, self._runs_as_asker = (time.monotonic(), token, terms), terms.runs_as_asker
        return terms

    def _call(self, call: Call, shape: type[T]) -> T:
        team, url, seconds = self._team, self._url(), call.seconds or self._agent.timeout
        # One question waits for a hung agent once, and not once for each thing that it needs.
        if self._silence and time.monotonic() - self._silence[0] < _SILENCE_SECONDS:
            raise Unavailable(self._silence[1])
        try:
            is_done, text = transport.send(
                url, self._headers(call), typed_json.dumps(replace(call, seconds=seconds)), seconds
            )
            found = typed_json.loads(text)
            if is_done and not (isinstance(found, dict) and "kind" in found):
                return wire.read(found, shape)
            error = wire.read(found, Failure).error()
        except TimeoutError:
            message = f"{team}'s agent gave no answer in time. Try again, or raise its `timeout` in connections.yaml."
            self._silence = (time.monotonic(), message)
            error = Unavailable(message)
        except A2AError as failure:
            error = self._explain(failure)
        except (ValueError, ParseError, KeyError, TypeError):
            error = Unavailable(f"What answers at {url} isn't a workbench agent of this release. Check its `url`.")
        if not isinstance(error, ApprovalNeeded):
            # The owner's rules may be what has changed.
            self._terms = None
        raise error

    def _explain(self, failure: A2AError) -> Unavailable:
        team, cause = self._team, failure.__cause__
        status = getattr(getattr(cause, "response", None), "status_code", None)
        if status in (401, 403):
            return BadCredential(
                f"{team}'s agent doesn't accept the token in {self._variable()}. Ask {team} for a new one."
            )
        if "CERTIFICATE_VERIFY_FAILED" in str(cause):
            return Unavailable(
                f"The certificate of {team}'s agent isn't trusted. Name its authority's file in SSL_CERT_FILE."
            )
        if cause is None or status:
            return Unavailable(
                f"{team}'s agent couldn't take the request. Check its `url`, or ask {team} to read its log."
            )
        return Unavailable(f"{team}'s agent can't be reached. Ask {team} whether `workbench serve` is running.")

    def _url(self) -> str:
        url = self._agent.url
        try:
            parts = urlsplit(url)
            is_safe = parts.scheme == "https" or (parts.scheme == "http" and wire.is_loopback(parts.hostname or ""))
            is_safe = is_safe and bool(parts.hostname) and parts.username is None and parts.port != 0
        except ValueError:
            is_safe = False
        if not (is_safe and url.isprintable()):
            raise Unavailable(
                f"The `url` of {self._team}'s agent must be an https:// address, since a token is never sent in clear. "
                "Plain http:// is for this machine only."
            )
        return url

    def _headers(self, call: Call) -> dict[str, str]:
        headers = {"Authorization": f"Bearer {self._token()}"}
        if call.wants != "terms" and self._runs_as_asker:
            # Only a login that this side's connections.yaml names for that very team is ever handed over.
            name = self._warehouse and self._warehouse.token_env
            if not (name and (token := _secret(name))):
                fix = f"Put it in {name}" if name else "Add that warehouse, with a `token_env`, to connections.yaml"
                raise BadCredential(f"{self._team}'s agent reads its warehouse with your own token. {fix}.")
            headers[wire.WAREHOUSE_TOKEN] = token
        return headers

    def _own_variable(self) -> str:
        return f"{self._agent.token_env}_{re.sub(r'[^A-Z0-9]', '_', self._asker.user.strip().upper())}"

    def _variable(self) -> str:
        return self._own_variable() if self._own_variable() in os.environ else self._agent.token_env

    def _token(self) -> str:
        if not (token := _secret(self._variable())):
            raise BadCredential(
                f"There is no token for {self._team}'s agent. Ask them for one, and put it in {self._variable()}."
            )
        return token


def _secret(variable: str) -> str | None:
    """A token from the environment, if it is one that a header can carry."""
    token = os.environ.get(variable, "").strip()
    return token if re.fullmatch(r"[!-~]{1,8000}", token) else None


def _is_fresh(read_at: float) -> bool:
    return time.monotonic() - read_at < _FRESH_SECONDS
