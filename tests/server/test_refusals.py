"""Who gets in, and what bad input gets."""

import json

import pytest
from support.serving import TOKEN, client_for, serving
from websockets.exceptions import InvalidStatus

WIDGET = "https://shop.example"
WEBHOOK = "/webhooks/rest/webhook"
TRIGGER = "/conversations/ann/trigger_intent"
NESTED = "[" * 900 + "]" * 900


@pytest.fixture(scope="module")
def service(built_in, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with serving(built_in, home, origins=frozenset({WIDGET})) as service:
        yield service


@pytest.fixture(scope="module")
def stranger(service):
    with client_for(service.url, token=None) as client:
        yield client


def test_every_endpoint_needs_the_token(service, stranger):
    paths = {**service.get("/openapi.json")["paths"], "/openapi.json": ["get"], "/": ["get"]}
    for path, methods in paths.items():
        for method in methods:
            response = stranger.request(method, path.format(sender="ann", task_id=1, key="k"))
            assert (path, response.json()["reason"]) == (path, "NotAuthenticated")


@pytest.mark.parametrize(
    ("query", "headers", "status"),
    [
        (f"?token={TOKEN}", {}, 200),
        ("", {"Authorization": f"bearer {TOKEN}"}, 200),
        ("?token=", {}, 401),
        ("?token=%C3%A9%FF", {}, 401),
        (f"?token={TOKEN[:-1]}", {}, 401),
        ("", {"Authorization": TOKEN}, 401),
        (f"?token={TOKEN}", {"Host": "localhost:8000"}, 200),
        (f"?token={TOKEN}", {"Host": "other.example"}, 403),
        (f"?token={TOKEN}", {"Host": "localhost.other.example"}, 403),
        (f"?token={TOKEN}", {"Origin": WIDGET}, 200),
        (f"?token={TOKEN}", {"Origin": f"{WIDGET}.other.example"}, 403),
        (f"?token={TOKEN}", {"Origin": "http://127.0.0.1:1"}, 403),
        (f"?token={TOKEN}", {"Origin": "null"}, 403),
    ],
)
def test_token_host_and_origin(stranger, query, headers, status):
    assert stranger.get(f"/version{query}", headers=headers).status_code == status


def test_a_widget_passes_its_preflight(stranger):
    def allowed(origin):
        asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        return stranger.options(WEBHOOK, headers=asking).headers.get("access-control-allow-origin")

    assert (allowed(WIDGET), allowed("https://other.example")) == (WIDGET, None)


def test_only_the_consoles_own_files_are_public(stranger):
    assert "<title>Helpr" in stranger.get("/", headers={"Accept": "text/html"}).text
    assert stranger.get("/console/main.js").status_code == 200
    for name in ("..%2Fgate.py", "%2E%2E/api/memory", "%00", ""):
        assert stranger.get(f"/console/{name}").status_code == 404


@pytest.mark.parametrize(
    ("query", "origin", "status"),
    [
        ("token=wrong", None, 401),
        (f"token={TOKEN}", "https://other.example", 403),
        (f"token={TOKEN}&rate=3", None, 403),
    ],
)
def test_the_websocket_is_guarded_too(service, query, origin, status):
    with pytest.raises(InvalidStatus) as refusal, service.stream(query, origin=origin):
        pass
    assert refusal.value.response.status_code == status


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        (WEBHOOK, b"", 400, "Invalid JSON"),
        (WEBHOOK, b'{"message": "hi"', 400, "Invalid JSON"),
        (WEBHOOK, b'{"message": "\xff"}', 400, "Invalid JSON"),
        (WEBHOOK, rb'{"message": "\ud800"}', 400, "Invalid JSON"),
        (WEBHOOK, b"[" * 100_000, 400, "Invalid JSON"),
        (WEBHOOK, ["hi"], 400, "object"),
        (WEBHOOK, {"sender": "x"}, 400, "'message'"),
        (WEBHOOK, {"message": 5}, 400, "'message'"),
        (WEBHOOK, {"message": "hi", "sender": {}}, 400, "'sender'"),
        (WEBHOOK, {"message": "hi", "sender": "x" * 256}, 413, "255"),
        (WEBHOOK, {"message": "x" * 10_001}, 413, "10000"),
        (WEBHOOK, {"message": "x" * 300_000}, 413, "262,144 bytes"),
        (WEBHOOK, {"message": f'/greet{{"a": {NESTED}}}'}, 400, "lists and objects"),
        ("/model/parse", {}, 400, "'text'"),
        ("/model/parse", {"text": None}, 400, "'text'"),
        (TRIGGER, {"name": "greeet"}, 404, "Did you mean 'greet'?"),
        (TRIGGER, {"name": "greet", "entities": [1]}, 400, "'entities'"),
        (TRIGGER, {"name": "greet", "entities": {"a": "x" * 10_000}}, 413, "'entities'"),
        (f"{TRIGGER}?include_events=some", {"name": "greet"}, 400, "'include_events'"),
        ("/api/turn", {"text": "hi", "sender": ""}, 400, "'sender'"),
        ("/api/turn/audio", b"", 400, "not a readable recording"),
        ("/api/turn/audio", b"RIFF" + bytes(99), 400, "not a readable recording"),
        ("/api/speech", {"text": "x" * 1_001}, 413, "1000"),
        ("/api/memory/findings", {"apps": ["a"], "name": None}, 404, "finding"),
        ("/nope", {}, 404, "/openapi.json"),
        ("/version", {}, 405, "method"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_is_refused_with_its_cause(service, path, body, status, cause):
    content = body if isinstance(body, bytes) else json.dumps(body)
    response = service.client.post(path, content=content)
    assert (response.status_code, response.json()["code"]) == (status, status)
    assert cause in response.json()["message"]


def test_a_body_of_unstated_length_is_cut_off(service):
    assert service.client.post(WEBHOOK, content=iter([b" " * 2**16] * 5)).status_code == 413


@pytest.mark.parametrize("task_id", ["0", "-1", "x", "1e3", "9" * 30])
def test_odd_ids(service, task_id):
    assert service.client.delete(f"/api/memory/tasks/{task_id}").status_code in (400, 404)


@pytest.mark.parametrize("text", ["", " \0 ", "😀 שלום", "/", "/greet{", "open " * 2_000])
def test_odd_text_is_a_turn_like_any_other(service, text):
    assert service.turn(text, sender="../\0/é")["actions"] == []


@pytest.mark.parametrize("value", ["NaN", "1e999", r'"\ud800"', '{"a": [null]}'])
def test_any_slot_value_can_be_served_and_stored(cafe, value):
    cafe.say(f'/order{{"size": {value}}}')
    tracker = cafe.client.get("/conversations/ann/tracker").raise_for_status()
    assert "size" in json.loads(tracker.text, parse_constant=pytest.fail)["slots"]
