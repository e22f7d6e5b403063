"""Replays what Rasa 3.6.21 answered for the ferry bot, with its actions on the real rasa-sdk."""

import json
import os
import socket
import subprocess
import sys
import time

import pytest
from support.bots import Bot

from helpr.assistant.action_server import ActionServer
from helpr.assistant.project.endpoints import Endpoint
from helpr.policies.rasa.rasa_json import event_from_json, tracker_from_json, tracker_to_json

FAILED = "Sorry, that didn't work, so I've stopped there."
SPOKEN = {"how much is it": "/price"}
# Where Helpr answers differently on purpose: the case, the turn and Helpr's reply.
DIFFERENCES = {
    ("crash", 0): FAILED,
    ("sdk_3_21", 5): FAILED,
    ("story_twice", 2): "Enjoyed it?",
    ("story_twice", 3): "Noted.",
    ("story_with_entity", 0): "Enjoyed it?",
}
CASES = """price crash rich cancel cancel_with_entity norule_in_form nlu_fallback_in_form
other_slot_in_form cond revert list story story_twice story_after_rule story_with_entity
story_with_slot session restart faq_payload spin sdk_3_21""".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def ferry(shared):
    return shared / "rasa" / "ferry"


@pytest.fixture(scope="module")
def captured(shared):
    return json.loads((shared / "rasa/wire/dialog_semantics.json").read_text())


@pytest.fixture(scope="module")
def sdk(ferry):
    """rasa-sdk pins older libraries than Helpr's, so it may have a Python of its own."""
    python = os.environ.get("HELPR_RASA_SDK_PYTHON", sys.executable)
    if subprocess.run([python, "-c", "import rasa_sdk"], capture_output=True).returncode:
        pytest.skip("needs rasa-sdk; set HELPR_RASA_SDK_PYTHON to a Python that has it")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    process = subprocess.Popen(
        [python, "-B", "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)],
        cwd=ferry,
        env={**os.environ, "SANIC_HOST": "127.0.0.1"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        deadline = time.monotonic() + 120
        while not is_open(port):
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.1)
        yield ActionServer(Endpoint(f"http://127.0.0.1:{port}/webhook", timeout=60))
    finally:
        process.terminate()
        process.wait()


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("case", CASES)
def test_replies_and_slots_are_rasas(case, captured, ferry, sdk):
    bot = Bot(ferry, sdk)
    for index, turn in enumerate(captured[case]["turns"]):
        messages = bot.send(SPOKEN.get(turn["user"], turn["user"]))
        rasas = " ".join(each["text"] for each in turn["bot"] if "text" in each)
        said = " ".join(each.text for each in messages if each.text)
        assert said == DIFFERENCES.get((case, index), rasas)
        for part in ("buttons", "custom", "image"):
            ours = [value for each in messages if (value := getattr(each, part))]
            assert json.loads(json.dumps(ours)) == [e[part] for e in turn["bot"] if part in e]
    kept = {"port": "Mull"} if case == "story_with_entity" else {}
    assert bot.tracker.slots == {**captured[case]["slots"], **kept}


def test_a_form_is_interrupted_validated_and_submitted_again(ferry, sdk):
    Bot(ferry, sdk).converse("""
        /book                    -> Which port?
        /inform{"port": "Oban"}  -> How many seats?
        /faq/wifi                -> There is wifi on board. How many seats?
        /inform{"seats": "12"}   -> Nine seats at most. How many seats?
        /inform{"seats": "2"}    -> Booked 2 seats to Oban.
        /book                    -> Booked 2 seats to Oban.
        /restart                 ->
        /book{"seats": "30"}     -> Nine seats at most. Which port?
    """)


def test_nothing_is_booked_or_paid_while_the_server_is_down(ferry):
    bot = Bot(ferry)
    assert [bot.say(text) for text in ("/book", "/crash", "/price")] == [FAILED] * 3
    assert bot.tracker.active_loop is None
    assert bot.say("/greet") == "Ferry desk here."


def test_an_answer_that_could_not_be_validated_is_not_kept(ferry, sdk):
    bot = Bot(ferry, sdk)
    bot.say('/book{"port": "Mull"}')
    assert bot.say('/inform{"seats": "a few"}') == FAILED
    assert "seats" not in bot.slots
    bot.server = ActionServer(None)
    assert bot.say("/cancel") == "Cancelled."


def test_a_stored_tracker_carries_on(ferry, sdk):
    bot = Bot(ferry, sdk)
    for text in ("/faq/pets", '/book{"port": "Mull"}', "/greet"):
        bot.say(text)
    stored = json.loads(json.dumps(tracker_to_json(bot.tracker)))
    bot.tracker = tracker_from_json(stored, bot.project.domain.initial_slots)
    assert tracker_to_json(bot.tracker) == stored
    assert bot.say('/inform{"seats": 3}') == "Booked 3 seats to Mull."


def test_rasas_own_events_replay_to_rasas_slots(captured, ferry):
    initial = Bot(ferry).project.domain.initial_slots
    for case in captured.values():
        blank = {"sender_id": "x", "events": [], "slots": {}, "active_loop": {}}
        tracker = tracker_from_json(blank, initial).after(*map(event_from_json, case["events"]))
        assert tracker.slots == case["slots"]
