"""Each sender's conversation is their own, outlives the process, and holds no message."""

import json
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from click.testing import CliRunner
from support.bots import write_project
from support.serving import eventually, serving, stored

from helpr.assistant.cli import history
from helpr.assistant.server import conversations
from helpr.assistant.server.limits import LIMITS
from helpr.policies.rasa.tracker import MAX_EVENTS

WAITING_PLUGIN = """
    import time
    from pathlib import Path
    from helpr import action

    @action(examples=["brew a pot", "start brewing"])
    def brew():
        folder = Path(__file__).parent
        (folder / "started").touch()
        while not (folder / "done").exists():
            time.sleep(0.01)
        return "Brewed."
"""


def test_one_senders_yes_never_confirms_anothers_action(helpr):
    assert helpr.turn("call Mom", "ann")["awaiting"] == "confirmation"
    assert helpr.turn("yes", "bob")["actions"] == []
    assert helpr.turn("yes", "ann")["actions"][0]["name"] == "call"


def test_many_yeses_at_once_send_once(helpr):
    helpr.turn("text Mom that I am late")
    with ThreadPoolExecutor(8) as pool:
        turns = list(pool.map(helpr.turn, ["yes"] * 8))
    assert [action["name"] for turn in turns for action in turn["actions"]] == ["send_message"]


def test_two_senders_phone_commands_never_interleave(helpr, monkeypatch):
    simulator, lines = helpr.assistant.devices.simulator, []
    interpret = simulator.interpret

    def slowly(line):
        lines.append(line)
        time.sleep(0.01)
        return interpret(line)

    helpr.turn("text Mom on WhatsApp that I am late", "ann")
    helpr.turn("text Alex on WhatsApp that the door is open", "bob")
    monkeypatch.setattr(simulator, "interpret", slowly)
    with ThreadPoolExecutor(2) as pool:
        turns = list(pool.map(helpr.turn, ["yes", "yes"], ["ann", "bob"]))
    ann, bob = (turn["actions"][0]["commands"] for turn in turns)
    assert lines in (ann + bob, bob + ann)
    assert len(helpr.phone.sent) == 2


def test_a_slow_action_delays_no_other_sender(cafe_folder, home):
    plugins = write_project(cafe_folder / "plugins", {"brew.py": WAITING_PLUGIN})
    with serving(cafe_folder, home) as cafe, ThreadPoolExecutor() as pool:
        brewing = pool.submit(cafe.say, "/brew", "ann")
        eventually((plugins / "started").exists)
        assert cafe.say("can I order", "bob") == "Which drink?"
        assert not brewing.done()
        (plugins / "done").touch()
        assert brewing.result() == "Brewed."


@pytest.mark.parametrize(
    ("before", "after", "done"),
    [
        (["call Mom"], ["yes"], []),
        (["plan a dinner with Alex"], ["yes"], []),
        (["set a timer"], ["ten minutes"], ["set_timer"]),
        (["text Mom"], ["I am on my way", "yes"], ["send_message"]),
        (["take a photo"], ["send it to Alex", "yes"], ["share_photo"]),
        (["plan a dinner with Alex on Friday at 7 pm", "yes"], ["next"], ["add_event"]),
    ],
)
def test_a_restart_keeps_all_but_a_confirmation(built_in, home, before, after, done):
    with serving(built_in, home) as helpr:
        turns = [helpr.turn(text) for text in before]
    with serving(built_in, home) as helpr:
        turns = [helpr.turn(text) for text in after]
    assert [action["name"] for turn in turns for action in turn["actions"]] == done


@pytest.mark.parametrize(
    "script",
    [
        ["text Mom that the password is zebra", "repeat that", "yes"],
        ["text Mom", "zebra crossing at five", "no"],
        ["text Sam that zebra is the word", "Sam Lee"],
        ["send a message saying zebra"],
        ["zebra zebra blah"],
        ["open Spotify and then text Mom zebra is here"],
    ],
)
def test_no_message_body_is_stored_or_served(helpr, home, script):
    for text in script:
        helpr.turn(text)
        assert b"zebra" not in stored(home).lower()
        assert "zebra" not in helpr.client.get("/conversations/ann/tracker").text.lower()


def test_conversations_are_private_and_bounded(cafe, home):
    for _ in range(3 * LIMITS.stored_turns):
        cafe.say("/greet")
    (log,) = home.glob("conversations/*/*")
    records = [json.loads(line) for line in log.read_bytes().splitlines()]
    assert sum(len(each["events"]) for each in records) <= MAX_EVENTS + 5 * LIMITS.stored_turns
    assert [stat.S_IMODE(path.stat().st_mode) for path in (log, log.parent)] == [0o600, 0o700]


def test_an_evicted_conversation_comes_back(cafe, monkeypatch):
    monkeypatch.setattr(conversations, "LIMITS", replace(LIMITS, live_conversations=3))
    cafe.say('/order{"drink": "tea"}')
    before = cafe.get("/conversations/ann/tracker")
    for number in range(10):
        cafe.say("/greet", sender=number)
    assert cafe.get("/api/metrics")["live_conversations"] == 3
    after = cafe.get("/conversations/ann/tracker")
    assert (after["slots"], len(after["events"])) == (before["slots"], len(before["events"]))
    assert cafe.say('/inform{"size": "large"}') == "One large tea."


@pytest.mark.parametrize(
    ("damage", "reply"), [(b'{"schema":1,"ev', "What size?"), (b"\0\0\n", "Which drink?")]
)
def test_a_damaged_file_costs_one_conversation_at_most(cafe_folder, home, damage, reply):
    with serving(cafe_folder, home) as cafe:
        cafe.say('/order{"drink": "tea"}')
    (log,) = home.glob("conversations/*/*")
    log.write_bytes(log.read_bytes() + damage)
    with serving(cafe_folder, home) as cafe:
        assert cafe.say("/order") == reply


def test_a_newer_schema_is_left_alone(cafe_folder, home):
    with serving(cafe_folder, home) as cafe:
        cafe.say("hello")
    (log,) = home.glob("conversations/*/*")
    log.write_bytes(b'{"schema": 2}\n')
    with serving(cafe_folder, home) as cafe:
        refusal = cafe.client.post("/api/turn", json={"sender": "ann", "text": "hello"})
    assert "Upgrade Helpr" in refusal.json()["message"]
    assert log.read_bytes() == b'{"schema": 2}\n'


def test_a_profile_that_cannot_be_written_still_answers(cafe, home, caplog):
    write_project(home, {"conversations": "a file in the folder's place"})
    assert cafe.say('/order{"drink": "tea"}') == "What size?"
    assert cafe.say('/inform{"size": "small"}') == "One small tea."
    assert "can't be saved" in caplog.text


@pytest.mark.parametrize("how", ["history", "api"])
def test_forgetting_reaches_a_live_conversation(cafe, home, how):
    cafe.say('/order{"drink": "oolong"}')
    if how == "history":
        assert CliRunner().invoke(history.command, ["forget", "--all", "--yes"]).exit_code == 0
    else:
        assert cafe.client.delete("/api/conversations/ann").status_code == 204
    assert cafe.say("/order") == "Which drink?"
    assert b"oolong" not in stored(home)


def test_an_answer_to_a_question_that_has_gone_does_nothing(helpr):
    question = helpr.turn("text Mom hello and then call Alex")["question"]
    answer = {"sender": "ann", "text": "yes", "question": question}
    first, second = (helpr.client.post("/api/turn", json=answer) for _ in range(2))
    assert (first.status_code, second.status_code, helpr.phone.call) == (200, 409, None)
    assert helpr.get("/api/turns?sender=ann")["question"] == first.json()["question"] != question
