"""Rasa's endpoints, against what Rasa 3.6.21 itself answered for the same bot."""

import json
import shutil

import pytest
from support.serving import serving


@pytest.fixture(scope="module")
def ferry(shared, tmp_path_factory):
    """Without its action server, whose protocol the dialog's own tests cover."""
    folder = tmp_path_factory.mktemp("ferry") / "bot"
    shutil.copytree(shared / "rasa/ferry", folder, ignore=shutil.ignore_patterns("endpoints.yml"))
    domain = folder / "domain.yml"
    domain.write_bytes(domain.read_bytes().replace(b"validate_ferry_form, ", b""))
    with serving(folder, tmp_path_factory.mktemp("home")) as service:
        yield service


@pytest.fixture
def replay(ferry, shared):
    """Pairs of Rasa's answer and ours."""

    def pairs(name):
        recorded = json.loads((shared / f"rasa/wire/{name}.json").read_bytes())
        for exchange in recorded if isinstance(recorded, list) else [recorded]:
            request, theirs = exchange["request"], exchange["response"]
            ours = ferry.client.request(request["method"], request["path"], json=request["body"])
            assert ours.status_code == theirs["status"]
            assert ours.headers["content-type"] == theirs["headers"]["content-type"]
            yield theirs["body"], ours.text if isinstance(theirs["body"], str) else ours.json()

    return pairs


@pytest.mark.parametrize("name", ["health", "version", "rest_webhook_rich"])
def test_answers_that_are_the_same(replay, name):
    for theirs, ours in replay(name):
        assert ours == theirs


def test_status(replay):
    ((theirs, ours),) = replay("status")
    assert {key: type(each) for key, each in ours.items()} == {
        key: type(each) for key, each in theirs.items()
    }


def test_parses_have_rasas_keys(replay):
    for theirs, ours in replay("model_parse"):
        assert ours["text"] == theirs["text"]
        assert theirs.keys() - ours.keys() <= {"response_selector"}
        if ours["intent"]["name"] == "faq" and not ours["text"].startswith("/"):
            answers = (each["response_selector"]["faq"]["response"] for each in (ours, theirs))
            assert next(answers)["responses"] == next(answers)["responses"]


def test_an_unknown_sender_has_an_opening_tracker(replay):
    ((theirs, ours),) = replay("tracker_unknown_id")
    names = [
        [(it["event"], it.get("name")) for it in each.pop("events")] for each in (ours, theirs)
    ]
    assert names[0] == names[1]
    assert ours == {**theirs, "latest_event_time": ours["latest_event_time"]}


def test_trigger_intent(replay):
    ((theirs, ours),) = replay("trigger_intent")
    assert ours["messages"] == theirs["messages"]
    assert ours["tracker"].keys() == theirs["tracker"].keys()
    assert ours["tracker"]["slots"] == theirs["tracker"]["slots"]
    assert ours["tracker"]["latest_message"]["intent"]["name"] == "book"


def test_a_form_over_the_rest_channel(cafe):
    assert cafe.say("can I order") == "Which drink?"
    assert cafe.say('/inform{"drink": "tea"}') == "What size?"
    tracker = cafe.get("/conversations/ann/tracker")
    assert tracker["active_loop"]["name"] == "order_form"
    assert tracker["slots"]["drink"] == "tea"
    assert "can I order" in [event.get("text") for event in tracker["events"]]
    assert cafe.get("/conversations/ann/tracker?include_events=NONE")["events"] is None


def test_paragraphs_are_messages_whatever_the_content_type(cafe):
    expected = [{"recipient_id": "default", "text": text} for text in ("Hello.", "Welcome in.")]
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    for query, read in (("", json.loads), ("?stream=true", _json_lines)):
        path = f"/webhooks/rest/webhook{query}"
        response = cafe.client.post(path, content='{"message": "hello"}', headers=form)
        assert read(response.text) == expected


def test_openapi_describes_the_bodies(cafe):
    description = cafe.client.get("/openapi.json")
    body = description.json()["paths"]["/webhooks/rest/webhook"]["post"]["requestBody"]
    assert body["content"]["application/json"]["schema"]["required"] == ["message"]
    assert "#/$defs/" not in description.text


def _json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
