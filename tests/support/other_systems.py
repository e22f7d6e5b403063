"""A server on loopback that replays what Home Assistant and llama.cpp really answered."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TOKEN = "tok-93hf7q2x"
RECORDED = {
    path.stem: {row["words"]: row for row in map(json.loads, path.read_text("utf-8").splitlines())}
    for path in (Path(__file__).parents[1] / "handoffs" / "recorded").glob("*.jsonl")
}


def events(*pieces, ended=True):
    """As a language model streams them. A callable is a pause, until it returns."""
    for piece in pieces:
        delta = (
            None if callable(piece) else json.dumps({"choices": [{"delta": {"content": piece}}]})
        )
        yield f"data: {delta}\n\n" if delta else piece
    yield "data: [DONE]\n\n" * ended


class OtherSystems(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def reset(self):
        self.received = []
        self.scripted = []
        """(status, pieces) to answer with, before any recording."""
        self.go_on, self.hung_up = threading.Event(), threading.Event()

    @property
    def asked(self):
        return [it.get("text") or it["messages"][-1]["content"] for it in self.received]

    def pause(self):
        self.go_on.wait(30)

    def reply_to(self, path, content, authorization):
        self.received.append(content)
        if self.scripted:
            return self.scripted.pop(0)
        rows = RECORDED["home_assistant" if "text" in content else "language_model"]
        words = self.asked[-1] if authorization == f"Bearer {TOKEN}" else "(wrong token)"
        row = (
            rows.get(words)
            or rows["disarm the alarm" if "text" in content else "why is the sky blue"]
        )
        return (row["status"], [row["body"]]) if path == row["path"] else (404, [])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        content = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        hung_up = self.server.hung_up
        status, pieces = self.server.reply_to(self.path, content, self.headers["Authorization"])
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Location", f"{self.server.url}/elsewhere")
            self.end_headers()
            for piece in pieces:
                piece() if callable(piece) else self.wfile.write(piece.encode())
            return
        hung_up.set()

    def log_message(self, *_):
        pass
