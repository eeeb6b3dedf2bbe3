"""Google's and OpenAI's real clients, against servers on loopback that speak their protocols."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from workbench import Workbench, WorkbenchError

QUESTION = "What was OTIF for Acme Pure in Western Europe?"
CALL = {"measures": ["otif_pct"], "brand": ["Acme Pure"], "region": ["Western Europe"]}
SETTINGS = {
    "gemini": ("gemini-test@{url}", "/v1beta/models/gemini-test:generateContent"),
    "vertex": ("vertex/gemini-test@{url}", "/publishers/google/models/gemini-test:generateContent"),
    "openai": ("small@{url}/v1", "/v1/chat/completions"),
}


def as_gemini(reply):
    part = {"text": reply} if isinstance(reply, str) else {"functionCall": {"name": reply[0], "args": reply[1]}}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    return {"candidates": [candidate], "usageMetadata": {"promptTokenCount": 90, "totalTokenCount": 100}}


def as_openai(reply):
    message = {"role": "assistant", "content": reply}
    if not isinstance(reply, str):
        function = {"name": reply[0], "arguments": json.dumps(reply[1])}
        message |= {"content": None, "tool_calls": [{"id": "1", "type": "function", "function": function}]}
    usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100}
    return {"id": "1", "model": "small", "choices": [{"message": message, "finish_reason": "stop"}], "usage": usage}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.requests.append((self.path, str(self.headers), body))
        reply = self.server.replies.pop(0)
        status, sent = reply, {"error": {"code": reply, "message": "The key hunter2 is no good."}}
        if not isinstance(reply, int):
            status, sent = 200, (as_openai if "chat" in self.path else as_gemini)(reply)
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(sent).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def no_keys(monkeypatch):
    google = ("GOOGLE_API_KEY", "GEMINI_API_KEY", "GOOGLE_CLOUD_PROJECT", "GOOGLE_GENAI_USE_VERTEXAI")
    for name in (*google, "OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(params=SETTINGS)
def server(request, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        setting, server.path = SETTINGS[request.param]
        server.requests, server.replies = [], []
        monkeypatch.setenv("WORKBENCH_MODEL", setting.format(url=f"http://127.0.0.1:{server.server_port}"))
        monkeypatch.setenv("WORKBENCH_MODEL_KEY", "hunter2")
        monkeypatch.setenv("OPENAI_API_KEY", "for-openai-only")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_the_router_reads_and_writes_through_the_client(server):
    server.replies += ['{"glosses": [{"words": "zorblax", "means": "OTIF"}]}', "OTIF came to 87.4%."]
    wb = Workbench()
    assert wb.ask(QUESTION.replace("OTIF", "zorblax")).status == "clarify"
    answer = wb.ask("yes")
    assert answer.text.startswith("OTIF came to 87.4%.") and (answer.cost.model_calls, answer.cost.tokens) == (1, 100)
    path, headers, body = server.requests[0]
    assert path.endswith(server.path) and "hunter2" in headers and "for-openai-only" not in headers
    assert "Western Europe" in body and "Brightmart" not in body


def test_a_specialist_calls_tools_through_the_client(server):
    server.replies += [("query_supply_measures", CALL), "OTIF came to 87.4%."]
    answer = Workbench().agent("supply").ask(QUESTION)
    assert answer.text.startswith("OTIF came to 87.4%.") and (answer.cost.model_calls, answer.cost.tokens) == (2, 200)
    assert "Valid values" in server.requests[0][2] and "87.403" in server.requests[1][2]


def test_a_failure_leaves_codes_answer_and_a_stable_message(server, saved, dumped, caplog):
    server.replies += [401]
    answer = Workbench().ask(QUESTION)
    assert answer.text == Workbench(model="none").ask(QUESTION).text
    assert answer.warnings == ["The model's server refused the key. Check the key and its rights."]
    assert "hunter2" not in dumped(answer.events) + caplog.text and b"hunter2" not in saved()


@pytest.mark.parametrize(
    ("model", "words"),
    [
        ("gemini-2.5-flash", "GOOGLE_API_KEY"),
        ("vertex/gemini-2.5-flash", "GOOGLE_CLOUD_PROJECT"),
        ("openai/gpt-4o", "OPENAI_API_KEY"),
        ("llama3", "ollama/NAME"),
        (42, "BaseLlm"),
    ],
)
def test_a_bad_setting_names_its_fix(model, words):
    with pytest.raises(WorkbenchError, match=words):
        Workbench(model=model).ask(QUESTION)
