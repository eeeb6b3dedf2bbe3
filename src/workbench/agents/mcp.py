"""The specialists' tools over MCP, on standard input and output. Each acts for the user who started the server."""

import asyncio
import json
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from pydantic import TypeAdapter

from workbench.agents.tools import Tool, Tools
from workbench.catalogs.cancellation import Cancellation
from workbench.errors import WorkbenchError, unknown
from workbench.query import Engine

_READS_ONLY = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
_INSTRUCTIONS = (
    "Each tool computes figures for {user} of {team}, under the rules of the teams that own them. "
    "Quote figures as the tools give them, with their notes. Take totals from `total`, and never add up rows."
)


def serve_mcp(engine: Callable[[], Engine]) -> None:
    """Serve until the client closes the input. `engine` is called for each request, so edits to the project hold."""

    def describe() -> list[types.Tool]:
        tools = Tools(engine)
        return [
            types.Tool(
                name=tool.__name__,
                description=tool.__doc__,
                input_schema=TypeAdapter(tool).json_schema(),
                annotations=_READS_ONLY,
            )
            for tool in (getattr(tools, name) for name in dir(tools))
        ]

    def call(name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            tools = Tools(engine)
            if name not in dir(tools):
                raise WorkbenchError(unknown("tool", name, dir(tools)))
            tool: Tool = getattr(tools, name)
            return tool(**arguments)
        except WorkbenchError as error:
            return {"status": "error", "error": str(error)}

    async def list_tools(context: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=await asyncio.to_thread(describe))

    async def call_tool(
        context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        with Cancellation():
            reply = await asyncio.to_thread(call, params.name, params.arguments or {})
        text = types.TextContent(text=json.dumps(reply, ensure_ascii=False))
        return types.CallToolResult(content=[text], structured_content=reply, is_error=reply["status"] != "ok")

    asker = engine().asker
    server = Server(
        "workbench",
        version=version("federated-workbench"),
        instructions=_INSTRUCTIONS.format(user=asker.user, team=asker.team),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )

    async def run() -> None:
        async with stdio_server() as (read, write):
            await server.run(read, write, server.create_initialization_options())

    asyncio.run(run())
