import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from helpr.assistant.action_server import ActionServer
from helpr.assistant.project.endpoints import Endpoint, read_action_endpoint
from helpr.policies.effects import CallServer

CALL = CallServer("action_pay", {"next_action": "action_pay"})


@pytest.fixture
def serve():
    """Starts a server with one answer; with no body, it hangs until the test ends."""
    servers, ended = [], threading.Event()

    def start(status, body, seen=None):
        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                self.rfile.read(int(self.headers["Content-Length"]))
                if seen is not None:
                    seen.update({k.lower(): v for k, v in self.headers.items()}, path=self.path)
                if body is None:
                    ended.wait()
                    return
                self.send_response(status)
                self.end_headers()
                self.wfile.write(body)

        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=servers[-1].serve_forever, args=(0.01,), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/webhook?token=secret"

    yield start
    ended.set()
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (404, b"{}", "doesn't have it"),
        (400, b'{"error": "Invalid body request"}', "answered 400"),
        (401, b"{}", "Check its credentials"),
        (500, b"{}", "answered 500"),
        (200, b"<html>", "no JSON object"),
        (200, b"[]", "no JSON object"),
        (200, None, "took over"),
    ],
)
def test_a_failure_is_explained_without_the_token(serve, caplog, status, body, cause):
    assert ActionServer(Endpoint(serve(status, body), timeout=30 if body else 0.05))(CALL) is None
    assert "action_pay failed" in caplog.text
    assert cause in caplog.text
    assert "secret" not in caplog.text


def test_the_sdks_rejection_becomes_an_event(serve):
    url = serve(400, b'{"error": "No.", "action_name": "action_pay"}')
    reply = ActionServer(Endpoint(url))(CALL)
    assert reply == {"events": [{"event": "action_execution_rejected", "name": "action_pay"}]}


def test_a_missing_endpoint_names_the_file_to_edit(caplog):
    assert ActionServer(None)(CALL) is None
    assert "endpoints.yml" in caplog.text


def test_the_endpoints_settings_reach_the_server(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("BOT_PASSWORD", "open sesame")
    seen = {}
    (tmp_path / "endpoints.yml").write_text(
        f"action_endpoint:\n  url: {serve(200, b'{}', seen)}\n  timeout: 90\n"
        "  params: {shop: a b}\n  headers: {X-Team: blue}\n"
        "  basic_auth: {username: Aladdin, password: '${BOT_PASSWORD}'}\n"
    )
    endpoint = read_action_endpoint(tmp_path)
    assert ActionServer(endpoint)(CALL) == {}
    assert seen["authorization"] == "Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ=="
    assert (seen["x-team"], seen["path"]) == ("blue", "/webhook?token=secret&shop=a+b")
    assert endpoint.timeout == 90
    assert "secret" not in repr(endpoint)
