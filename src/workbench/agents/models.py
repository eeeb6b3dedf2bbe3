"""The one setting that chooses a model, and the two models that need no server."""

import asyncio
import json
import os
import re
from collections.abc import AsyncGenerator, Callable, Iterable
from typing import Any

from google.adk.models import BaseLlm, LlmCapabilities
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.genai import types
from pydantic import Field

from workbench.agents.turn import said
from workbench.errors import Unavailable, WorkbenchError

RULE_BASED = "rule-based"
SUGGESTION = "Code has read the question. To answer it, call: "
_OLLAMA = "http://127.0.0.1:11434/v1"

Reply = str | types.Part | list[types.Part] | Exception


def choose_model(setting: str | BaseLlm | None, seconds: float) -> BaseLlm | None:
    """The model that a name stands for, by default WORKBENCH_MODEL's. "none" and no name mean no model."""
    setting = os.environ.get("WORKBENCH_MODEL", "") if setting is None else setting
    if isinstance(setting, str) and setting.strip().lower() in ("", "none", RULE_BASED):
        return None
    model = _named(setting.strip()) if isinstance(setting, str) else setting
    if not isinstance(model, BaseLlm):
        raise WorkbenchError(f"`model` is a name or an ADK BaseLlm, not {type(model).__name__}.")
    return Timed(model=model.model, inner=model, seconds=seconds)


def _named(setting: str) -> BaseLlm:
    name, url = found.groups() if (found := re.fullmatch(r"(.+?)@(https?://.+)", setting)) else (setting, None)
    provider, _, model = name.partition("/")
    if name.startswith("gemini-") or (provider == "vertex" and model):
        return _gemini(model or name, url, is_vertex=provider == "vertex")
    # A server that is named in the setting gets only the key that was set for it, never OpenAI's.
    key = os.environ.get("WORKBENCH_MODEL_KEY")
    if provider == "openai" and model and not url:
        name, key = model, key or os.environ.get("OPENAI_API_KEY")
        url = os.environ.get("OPENAI_BASE_URL")
        if not (key or url):
            raise WorkbenchError(f"{setting} needs OPENAI_API_KEY, or a server as in {model}@http://host:8080/v1.")
    elif provider == "ollama" and model:
        name, url = model, url or _OLLAMA
    elif not url:
        raise WorkbenchError(
            f"Unknown model {setting[:100]!r}. Use gemini-NAME, vertex/NAME, ollama/NAME, openai/NAME, "
            "NAME@URL for any OpenAI-compatible server, or none."
        )
    from google.adk.integrations.openai import OpenAILlm

    return OpenAILlm(model=name, base_url=url, api_key=key or "none")


def _gemini(name: str, url: str | None, *, is_vertex: bool) -> BaseLlm:
    from google.adk.models import Gemini

    settings = os.environ
    is_vertex |= settings.get("GOOGLE_GENAI_USE_VERTEXAI", "").lower() in ("1", "true")
    key = settings.get("WORKBENCH_MODEL_KEY") or settings.get("GOOGLE_API_KEY") or settings.get("GEMINI_API_KEY")
    login: dict[str, Any] = {"api_key": key}
    if is_vertex and (project := settings.get("GOOGLE_CLOUD_PROJECT")):
        login = {"project": project, "location": settings.get("GOOGLE_CLOUD_LOCATION", "global")}
    elif not key:
        # Left to itself, the client would go looking for a cloud's metadata server.
        raise WorkbenchError(f"{name} needs {'GOOGLE_CLOUD_PROJECT or ' if is_vertex else ''}GOOGLE_API_KEY to be set.")
    return Gemini(model=name, base_url=url, client_kwargs={"enterprise": is_vertex, **login})


class Timed(BaseLlm):
    """A model that gives one whole response, in time. It never streams, since a draft is checked before it is shown."""

    inner: BaseLlm
    seconds: float

    @property
    def capabilities(self) -> LlmCapabilities:
        return self.inner.capabilities

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        async with asyncio.timeout(self.seconds):
            whole = [one async for one in self.inner.generate_content_async(llm_request, False) if not one.partial]
        if not (whole and whole[-1].content and whole[-1].content.parts):
            raise Unavailable("The model sent an empty response.")
        yield whole[-1]


class RuleBasedLlm(BaseLlm):
    """Not a language model. It makes the call that code read from the question, and repeats what the tool says."""

    model: str = RULE_BASED

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        last = llm_request.contents[-1].parts if llm_request.contents else None
        replies = [part.function_response.response or {} for part in last or () if part.function_response]
        found = re.search(f"^{SUGGESTION}(.*)$", str(llm_request.config.system_instruction), re.MULTILINE)
        if replies:
            response = responding(str(replies[-1].get("text") or replies[-1].get("error")))
        elif found:
            response = responding(types.Part(function_call=types.FunctionCall(**json.loads(found[1]))))
        else:
            response = responding("No rule covers this question.")
        yield response.model_copy(update={"model_version": RULE_BASED})


class ScriptedLlm(BaseLlm):
    """Not a language model. It gives these replies in order, for lessons and tests, and keeps the `requests` it got.

    A reply is text, a `call(...)`, a list of calls, an exception to raise, or a function of the request that gives one.

        ScriptedLlm([ScriptedLlm.call("query_supply_measures", measures=["otif_pct"]), "OTIF was 93.3%."])
    """

    replies: list[Any]
    requests: list[LlmRequest] = Field(default_factory=list, repr=False)

    def __init__(self, replies: Iterable[Reply | Callable[[LlmRequest], Reply]] = (), **fields: Any) -> None:
        listed = [replies] if isinstance(replies, str) else list(replies)
        super().__init__(**{"model": "scripted", "replies": listed, **fields})

    @staticmethod
    def call(tool: str, /, **arguments: Any) -> types.Part:
        return types.Part(function_call=types.FunctionCall(name=tool, args=arguments))

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        self.requests.append(llm_request)
        if len(self.requests) > len(self.replies):
            raise Unavailable(f"The script has no reply number {len(self.requests)}. Give ScriptedLlm one more.")
        reply = self.replies[len(self.requests) - 1]
        reply = reply(llm_request) if callable(reply) else reply
        if isinstance(reply, Exception):
            raise reply
        parts = reply if isinstance(reply, list) else [reply]
        yield responding(*parts).model_copy(update={"model_version": self.model}, deep=True)


def responding(*parts: str | types.Part, like: LlmResponse | None = None) -> LlmResponse:
    """A response with just these parts, and the usage of the one that it replaces. ADK warns of one with no usage."""
    nothing = types.GenerateContentResponseUsageMetadata(prompt_token_count=0, total_token_count=0)
    return LlmResponse(
        content=said(*parts),
        usage_metadata=(like and like.usage_metadata) or nothing,
        model_version=like.model_version if like else None,
    )
