"""Sends one A2A message to a configured address and waits for the reply, from any thread."""

import asyncio
import os
import threading
from concurrent.futures import CancelledError
from functools import lru_cache

import httpx
from a2a.client import Client, ClientCallContext, ClientConfig, ClientFactory
from a2a.helpers import get_text_parts, new_text_message
from a2a.types import AgentCard, AgentInterface, Role, SendMessageConfiguration, SendMessageRequest, TaskState

from workbench.agents.remote.wire import MEDIA_TYPE
from workbench.catalogs.cancellation import stoppable
from workbench.errors import Unavailable

# Not the agents' loop: a call made on that loop's own thread would wait for itself.
_LOOP = asyncio.new_event_loop()
threading.Thread(target=_LOOP.run_forever, name="workbench-owners", daemon=True).start()


def send(url: str, headers: dict[str, str], text: str, seconds: float) -> tuple[bool, str]:
    """Whether the agent did what was asked, and its text. Raises TimeoutError or one of A2A's errors."""
    future = asyncio.run_coroutine_threadsafe(_send(url, headers, text, seconds), _LOOP)
    try:
        with stoppable(future.cancel):
            return future.result()
    except CancelledError:
        raise Unavailable("The query was cancelled.") from None


async def _send(url: str, headers: dict[str, str], text: str, seconds: float) -> tuple[bool, str]:
    request = SendMessageRequest(
        message=new_text_message(text, MEDIA_TYPE, role=Role.ROLE_USER),
        configuration=SendMessageConfiguration(history_length=0),
    )
    context = ClientCallContext(service_parameters=headers)
    # One deadline for the whole exchange, which an agent that trickles bytes can't stretch.
    async with asyncio.timeout(seconds):
        (reply,) = [
            reply
            async for reply in _client(url, os.environ.get("SSL_CERT_FILE")).send_message(request, context=context)
        ]
    if reply.HasField("message"):
        return True, "".join(get_text_parts(reply.message.parts))
    if reply.task.status.state == TaskState.TASK_STATE_COMPLETED:
        return True, "".join(text for artifact in reply.task.artifacts for text in get_text_parts(artifact.parts))
    return False, "".join(get_text_parts(reply.task.status.message.parts))


@lru_cache(maxsize=64)
def _client(url: str, authorities: str | None) -> Client:
    """The agent's own card isn't read and no redirect is followed, so a token goes to this address and no other."""
    # httpx reads the `authorities` when it is made, so a new setting gets a new client.
    # Plain HTTP never goes through a proxy, which would see the token.
    http = httpx.AsyncClient(timeout=None, trust_env=url.lower().startswith("https:"))
    card = AgentCard(supported_interfaces=[AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version="1.0")])
    return ClientFactory(ClientConfig(streaming=False, httpx_client=http)).create(card)
