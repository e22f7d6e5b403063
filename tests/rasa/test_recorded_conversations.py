"""The conversations of conversations.yml over HTTP, against what Rasa 3.6.21 answered to them."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import cache

import pytest
from support.conformance import rasa
from support.serving import serving

REPLY = {"messages", "events"}
FAILED = "Sorry, that didn't work, so I've stopped there."
# By bot, conversation and step: what differs, as docs/rasa.md lists it, and what Helpr says.
DIFFERENCES = {
    ("ferry", "sessions", 2): ({"events"}, []),
    ("ferry", "an action that never ends", 0): ({"events"}, ["again"] * 10),
    ("ferry", "an action that never ends", 1): (REPLY, ["Ferry desk here."]),
    ("ferry", "a crash", 0): (REPLY, [FAILED]),
    ("ferry", "a story told twice", 2): (REPLY, ["Enjoyed it?"]),
    ("ferry", "a form's own intent again", 1): (REPLY, ["Which port?"]),
    ("financial-demo", "small talk", 1): (REPLY, ["👍"]),
    ("financial-demo", "questions", 1): (REPLY, ["👍"]),
    ("financial-demo", "questions", 5): (REPLY, ["👍"]),
    ("shop", "a submit rule with no form step", 1): ({*REPLY, "slots"}, []),
    ("shop", "a submit rule with no form step", 2): ({"slots"}, ["Welcome in."]),
}


class Clock:
    now = datetime(2027, 2, 10, 9, 30, tzinfo=UTC)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    python = os.environ.get("HELPR_RASA_SDK_PYTHON", sys.executable)
    if subprocess.run([python, "-c", "import rasa_sdk"], capture_output=True).returncode:
        pytest.skip("needs rasa-sdk; set HELPR_RASA_SDK_PYTHON to a Python that has it")
    with ExitStack() as stack:
        actions, clock = stack.enter_context(rasa.action_server(python)), Clock()
        callback, received = stack.enter_context(rasa.callback_receiver())

        @cache
        def client(bot):
            folder = rasa.prepare(bot, tmp_path_factory.mktemp(bot), actions, callback)
            home = tmp_path_factory.mktemp("home")
            return stack.enter_context(serving(folder, home, clock=lambda: clock.now)).client

        yield lambda bot, name: rasa.Player(client(bot), rasa.sender_of(name), received, clock.wait)


@cache
def recorded(bot):
    lines = (rasa.CASES / "recorded" / f"{bot}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize(
    ("bot", "name"), [(bot, name) for bot, names in rasa.CONVERSATIONS.items() for name in names]
)
def test_messages_slots_and_events_are_rasas(player, request, bot, name):
    if bot != "shop":
        request.getfixturevalue("shared")
    talk = player(bot, name)
    rasas = [turn for turn in recorded(bot) if turn["conversation"] == name]
    for at, (step, theirs) in enumerate(zip(rasa.CONVERSATIONS[bot][name], rasas, strict=True)):
        ours = {"conversation": name, **talk.play(step)}
        differing = {key for key in ours if ours[key] != theirs[key]}
        expected, said = DIFFERENCES.get((bot, name, at), (set(), None))
        assert differing == expected, (step, ours, theirs)
        assert said is None or [each["text"] for each in ours["messages"]] == said
