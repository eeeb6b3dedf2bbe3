"""An HTTP relay on 127.0.0.1 that records what passes, and can answer for the server with a fault."""

import http.client
import json
import threading
from contextlib import closing, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Passed:
    method: str
    path: str
    token: str
    body: bytes
    reply: bytes = b""

    @property
    def is_statement(self):
        return b"ExecuteStatement" in self.body or (self.path.partition("?")[0].endswith("/jobs") and bool(self.body))

    @property
    def brought_rows(self):
        """Whether the reply was a full page."""
        return len(self.reply) > 10_000


class Relay:
    """`fault(request)` gives None, an HTTP status, "cut", "silence", or a function that changes the reply."""

    def __init__(self, port):
        self.passed, self.fault, self._closed = [], lambda request: None, threading.Event()
        relay = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                token = self.headers.get("Authorization", "").removeprefix("Bearer ")
                relay.passed.append(request := Passed(self.command, self.path, token, body))
                fault = relay.fault(request)
                if fault == "silence":
                    relay._closed.wait()
                    return
                if isinstance(fault, int):
                    reason = {429: "rateLimitExceeded", 503: "backendError"}[fault]
                    status, reply = fault, json.dumps({"error": {"errors": [{"reason": reason}]}}).encode()
                else:
                    with closing(http.client.HTTPConnection("127.0.0.1", port)) as server:
                        server.request(self.command, self.path, body, dict(self.headers))
                        response = server.getresponse()
                        status, reply = response.status, response.read()
                request.reply = reply = fault(reply) if callable(fault) else reply
                with suppress(ConnectionError):
                    self.send_response(status)
                    self.send_header("Content-Length", str(len(reply)))
                    self.end_headers()
                    self.wfile.write(reply[: len(reply) // 2] if fault == "cut" else reply)

            do_GET = do_POST

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def statements(self):
        return [request for request in self.passed if request.is_statement]

    def close(self):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()
