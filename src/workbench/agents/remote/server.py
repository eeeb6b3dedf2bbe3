"""Serves one team's specialist over A2A, to the holders of its tokens and nobody else."""

import asyncio
import socket
import ssl
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from pathlib import Path
from typing import Any

import uvicorn
from a2a import types
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import DatabaseTaskStore
from a2a.utils.constants import AGENT_CARD_WELL_KNOWN_PATH
from sqlalchemy import URL, delete
from sqlalchemy.ext.asyncio import create_async_engine
from starlette.applications import Starlette
from starlette.authentication import AuthCredentials, AuthenticationBackend, AuthenticationError, BaseUser, SimpleUser
from starlette.middleware import Middleware
from starlette.middleware.authentication import AuthenticationMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse

from workbench.agents.desk import Limits
from workbench.agents.models import choose_model
from workbench.agents.private_database import transaction
from workbench.agents.remote.executor import Executor
from workbench.agents.remote.tokens import Tokens, Where, opened, served_folder
from workbench.agents.remote.wire import MEDIA_TYPE, WAREHOUSE_TOKEN, is_loopback
from workbench.errors import WorkbenchError
from workbench.query import Asker
from workbench.query.project import Project

DEFAULT_PORT = 8750
MESSAGE_BYTES = 64_000_000
TASK_DAYS = 30
_THREADS = 64


def serve(
    project: Where,
    team: str,
    host: str = "127.0.0.1",
    port: int = DEFAULT_PORT,
    *,
    on_ready: Callable[[str], object] = lambda url: None,
    **options: Any,
) -> None:
    """Serve until interrupted. The options are `certificate`, `key`, `url` and `model`."""
    server, listener, url = _prepare(project, team, host, port, **options)
    with listener:
        on_ready(url)
        server.run([listener])


@contextmanager
def serving(project: Where, team: str, host: str = "127.0.0.1", port: int = 0, **options: Any) -> Iterator[str]:
    """Serve from a thread for the length of a block, by default on any free port, and give the address."""
    server, listener, url = _prepare(project, team, host, port, **options)
    thread = threading.Thread(target=server.run, args=([listener],), name="workbench-serve", daemon=True)
    with listener:
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


def _prepare(
    where: Where,
    team: str,
    host: str,
    port: int,
    certificate: Path | None = None,
    key: Path | None = None,
    url: str | None = None,
    model: Any = None,
) -> tuple[uvicorn.Server, socket.socket, str]:
    project = opened(where, team)
    if not any(measure.owner == team for measure in project.registry.measures.values()):
        raise WorkbenchError(f"{team} owns no measures, so it has nothing to serve. Name a team that does.")
    # A mistake in the model's name should stop the start, and not each question.
    choose_model(model, Limits().model_seconds)
    if not (certificate or is_loopback(host)):
        raise WorkbenchError(
            f"Serving on {host!r} needs a certificate and its key, since tokens must not cross a network in clear. "
            "Or serve on 127.0.0.1, behind a proxy that does TLS."
        )
    try:
        if certificate:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key)
    except OSError as error:
        raise WorkbenchError(f"Can't use the certificate {certificate} and its key, as PEM files: {error}") from None
    tasks = _task_file(project, team)
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise WorkbenchError(f"Can't listen on port {port} of {host}: {error}. Choose another port.") from None
    # asyncio sets this only on sockets that it made, and without it each small reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    place = f"[{host}]" if ":" in host else host
    url = url or f"{'https' if certificate else 'http'}://{place}:{listener.getsockname()[1]}/"
    config = uvicorn.Config(
        _app(project, team, url, tasks, model),
        ssl_certfile=certificate,
        ssl_keyfile=key,
        log_config=None,
        access_log=False,
        ws="none",
        # Longer than clients keep an idle connection, so that none is closed just as it is used again.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config), listener, url


def _task_file(project: Project, team: str) -> Path:
    path = served_folder(project, team) / "tasks.db"
    # A2A makes the tables. This gives the file its mode and its format version.
    with transaction(path, "SELECT 1", 1):
        return path


def _app(project: Project, team: str, url: str, tasks: Path, model: Any) -> Starlette:
    # One connection, since SQLite has one writer, and a queue for it is fairer than its lock.
    database = create_async_engine(URL.create("sqlite+aiosqlite", database=str(tasks)), pool_size=1, max_overflow=0)
    store, card = DatabaseTaskStore(database), _card(team, url)
    handler = DefaultRequestHandler(Executor(project, team, model), store, card)

    async def forget_old_tasks() -> None:
        while True:
            oldest = datetime.now(UTC).replace(tzinfo=None) - timedelta(TASK_DAYS)
            async with database.begin() as connection:
                await connection.execute(delete(store.task_model).where(store.task_model.last_updated < oldest))
            await asyncio.sleep(3600)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        # Threads here mostly wait for a warehouse, so there are more of them than cores.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
        await store.initialize()
        forgetting = asyncio.create_task(forget_old_tasks())
        yield
        forgetting.cancel()
        await handler.aclose()
        await database.dispose()

    return Starlette(
        routes=[*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/", enable_v0_3_compat=True)],
        middleware=[
            Middleware(AuthenticationMiddleware, backend=_Bearer(Tokens(project, team)), on_error=_unauthorised)
        ],
        lifespan=lifespan,
        max_body_size=MESSAGE_BYTES,
    )


def _card(team: str, url: str) -> types.AgentCard:
    """The one thing that needs no token, so it names no measure, table or value."""
    bearer = types.SecurityScheme(http_auth_security_scheme=types.HTTPAuthSecurityScheme(scheme="bearer"))
    about = f"Answers questions about the measures that {team} owns, under its rules for the token's user."
    return types.AgentCard(
        name=team,
        description=about,
        version=version("federated-workbench"),
        supported_interfaces=[types.AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version="1.0")],
        capabilities=types.AgentCapabilities(streaming=False),
        security_schemes={"token": bearer},
        security_requirements=[types.SecurityRequirement(schemes={"token": types.StringList()})],
        default_input_modes=["text/plain", MEDIA_TYPE],
        default_output_modes=["text/plain", MEDIA_TYPE],
        skills=[types.AgentSkill(id="measures", name=f"{team}'s measures", description=about, tags=["analytics"])],
    )


class _Credentials(AuthCredentials):
    def __init__(self, asker: Asker) -> None:
        super().__init__()
        self.asker = asker


class _Bearer(AuthenticationBackend):
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens

    async def authenticate(self, conn: HTTPConnection) -> tuple[AuthCredentials, BaseUser] | None:
        if conn.scope["path"] == AGENT_CARD_WELL_KNOWN_PATH:
            return None
        scheme, _, token = conn.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not (asker := self._tokens.holder(token.strip())):
            raise AuthenticationError
        asker = replace(asker, token=conn.headers.get(WAREHOUSE_TOKEN))
        # A2A shows each task only to the name that made it.
        return _Credentials(asker), SimpleUser(f"{asker.team}/{asker.user.casefold()}")


def _unauthorised(conn: HTTPConnection, error: AuthenticationError) -> PlainTextResponse:
    return PlainTextResponse("Send a token that this team has issued.", 401, {"WWW-Authenticate": "Bearer"})
