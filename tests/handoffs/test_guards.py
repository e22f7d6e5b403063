"""What never leaves, and what is said when a server fails."""

import json
import logging
import socket

import pytest
from support.other_systems import TOKEN, events
from support.serving import serving, stored

from helpr import Assistant
from helpr.policies.rasa.events import ActiveLoop

LIGHTS, SKY = "turn off the kitchen lights", "why is the sky blue"


@pytest.mark.parametrize(
    "turns",
    [
        ["text Mom", "why is the sky blue"],
        ["text Mom", 150, "why did the results take so long"],
        ["text Mom I'm late", "what did the doctor think of the results"],
        ["text Mom I'm late", "yes", "where did the spare key end up"],
        ["could you let Zorblat know why the deal fell through"],
        ["why don't you tell Zorblat the code is 4412"],
        ["the spare key is under the mat"],
        ["who is Alex Chen"],
        ["what is the capital of"],
        ["turn off the lights in the"],
        ["/out_of_scope"],
    ],
)
def test_messages_names_and_fragments_stay(you, server, turns):
    you.say(*turns)
    assert server.asked == []


def test_a_draft_sends_nothing(you, server):
    talk = you.assistant.conversation()
    assert not any(talk.draft(words).understood for words in (LIGHTS, SKY))
    assert server.asked == []


def test_while_a_question_is_open_anyone_may_be_speaking_so_it_asks(you, server):
    assert you.say("call Mom", LIGHTS) == f'Send "{LIGHTS}" to Home Assistant?'
    assert server.asked == []


def test_a_forms_answer_is_the_forms(trained, server):
    with Assistant(trained, device="sim") as assistant:
        talk = assistant.conversation()
        talk.turn("hello")
        talk.tracker = talk.tracker.after(ActiveLoop("feedback_form"))
        assert talk.draft(SKY).parse.intent.name != "language_model"


def test_nothing_is_on_until_it_is_configured(built_in):
    assert not built_in.routes
    assert not {"home_assistant", "language_model"} & set(built_in.actions)


@pytest.mark.parametrize(("words", "name"), [(LIGHTS, "home_assistant"), (SKY, "language_model")])
class TestFaults:
    def failure(self, you, words):
        reply = you.say(words)
        assert you.turn.actions[0].status == "failed"
        assert ". " not in reply
        return reply

    def test_down(self, you, configure, words, name):
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            configure(name, url=f"http://127.0.0.1:{closed.getsockname()[1]}")
            assert self.failure(you, words).startswith("I can't reach")

    def test_slow_however_it_trickles(self, you, server, configure, words, name):
        def trickle(go_on):
            while not go_on.wait(0.02):
                yield " "

        configure(name, timeout=0.2)
        server.scripted = [(200, trickle(server.go_on))]
        reply = self.failure(you, words)
        assert "within 0.2 seconds" in reply
        assert ("whether it was done" in reply) == (name == "home_assistant")

    def test_a_wrong_token(self, you, configure, words, name):
        configure(name, token="another")
        assert "check its token" in self.failure(you, words)

    def test_a_wrong_path(self, you, server, configure, words, name):
        configure(name, url=f"{server.url}/other")
        assert "at that address" in self.failure(you, words)

    def test_a_wrong_answer(self, you, server, words, name):
        bodies = ["<html>", "", '{"response": []}', "data: [1]\n\n", "[" * 100_000]
        for status, body in [(500, TOKEN), (307, ""), *((200, each) for each in bodies)]:
            server.scripted = [(status, [body])]
            assert self.failure(you, words).startswith("I got no usable answer")
        assert len(server.asked) == 7


def test_no_log_or_file_holds_the_token_or_the_words(trained, server, home, caplog):
    caplog.set_level(logging.DEBUG)
    echo = {"response_type": "error", "speech": {"plain": {"speech": f"Bad {TOKEN}"}}}
    server.scripted = [
        (200, [json.dumps({"response": echo})]),
        (200, events("It is ", TOKEN[:5], TOKEN[5:], ". Truly.")),
    ]
    with serving(trained, home) as served:
        shown = [served.turn(each) for each in (LIGHTS, SKY, "unlock the front door")]
        tracker = served.client.get("/conversations/ann/tracker").text
    assert shown[1]["reply"] == "It is (token). Truly."
    assert TOKEN not in f"{shown} {trained.routes}"
    for secret in (TOKEN, "kitchen", "sky", "front door"):
        assert secret not in f"{caplog.text} {tracker} {stored(home)}"
