"""Against llama.cpp's recorded answers, and a stream that the test paces."""

import json
from itertools import chain, repeat

import pytest
from support.other_systems import RECORDED, events
from support.scripted_speech import Script
from support.serving import eventually

from helpr.assistant.talk.events import StopSpeech

SKY = "why is the sky blue"


def test_a_question_is_answered_by_the_very_request_that_was_recorded(you, server):
    assert you.say(SKY).startswith("The sky is blue because")
    assert server.received == [RECORDED["language_model"][SKY]["sent"]]


def test_it_gets_recent_questions_and_nothing_else(you, server):
    you.say("text Mom the gate code is 4412", "yes", 60, "read my notifications", 60)
    you.say("turn off the kitchen lights")
    answer = you.say(SKY)
    you.say("how far away is the moon")
    sent = [each["content"] for each in server.received[-1]["messages"][1:]]
    assert sent == [SKY, answer, "how far away is the moon"]
    you.say(400, SKY)
    you.assistant.conversation().turn(SKY)
    assert [len(each["messages"]) for each in server.received[-2:]] == [2, 2]


def test_its_answer_never_acts(you, server):
    call = json.dumps({"choices": [{"delta": {"tool_calls": [{"function": {"name": "call"}}]}}]})
    server.scripted = [(200, chain([f"data: {call}\n\n"], events("Call Mom? Yes. {contact}")))]
    assert you.say(SKY) == "Call Mom? Yes. {contact}"
    assert ([it.name for it in you.turn.actions], you.turn.awaiting) == (["language_model"], None)
    you.say("yes")
    assert not you.turn.actions


@pytest.mark.parametrize(
    ("pieces", "reply"),
    [
        (events("<th", "ink>Hm. Well.</think>\n", "It is 3", ".", "5 km."), "It is 3.5 km."),
        (
            events("## Air\n- **Blue** scatters.\x1b\n", "2 * 3 is 6."),
            "Air Blue scatters. 2 * 3 is 6.",
        ),
        ([json.dumps({"choices": [{"message": {"content": "All at once."}}]})], "All at once."),
        (events("One. Tw", ended=False), "One. That's as far as the language model got."),
    ],
)
def test_what_is_said_of_it(you, server, pieces, reply):
    server.scripted = [(200, pieces)]
    assert you.say(SKY) == reply
    assert you.say("say that again") == reply


def test_an_endless_answer_is_cut_off(you, server):
    server.scripted = [(200, repeat(next(events("On it goes. "))))]
    assert 1000 < len(you.say(SKY)) < 1500
    assert server.hung_up.wait(30)


class Speaking(Script):
    """The scripted voice and ears, around the real conversation."""

    def __init__(self, assistant):
        self.talk = assistant.conversation()
        super().__init__({}, open_mic=False)

    def submit(self, job, *arguments):
        return super(Script, self).submit(job, *arguments)

    def draft(self, text):
        return self.talk.draft(text)

    def commit(self, draft):
        turn = self.talk.commit(draft)
        self.awaiting = turn.awaiting
        return turn


def test_the_first_sentence_is_spoken_before_the_rest_exists_and_noise_loses_none(you, server):
    server.scripted = [(200, events("Air scatters light. Blue", server.pause, " most of all."))]
    voice = Speaking(you.assistant)
    voice.say(f"hey helper {SKY}", then=3)
    assert voice.said == ["Air scatters light."]
    voice.mumble(0.4)
    server.go_on.set()
    eventually(lambda: voice.wait(0.5) or len(voice.said) > 1)
    assert voice.said[-1] == "Blue most of all."


def test_an_interruption_ends_the_speech_and_the_servers_work(you, server):
    opening = events("Air scatters the light of the sun in all directions. And", ended=False)
    server.scripted = [(200, chain(opening, [server.pause], repeat(next(events(" so")))))]
    voice = Speaking(you.assistant)
    voice.say(f"hey helper {SKY}", then=2)
    voice.say("what time is it", then=3)
    server.go_on.set()
    assert server.hung_up.wait(30)
    voice.wait(5)
    assert voice.all(StopSpeech)
    assert len(voice.said) == 2
    assert "9" in voice.said[1]


@pytest.mark.parametrize(
    "words",
    [SKY, "turn off the kitchen lights", "set a timer for ten minutes and turn on the ceiling fan"],
)
def test_overheard_talk_goes_nowhere(you, server, words):
    voice = Speaking(you.assistant)
    voice.say("hey helper what time is it", then=3)
    voice.say(words, then=3)
    assert (server.asked, len(voice.said)) == ([], 1)
    voice.say(f"hey helper {words}", then=3)
    assert len(server.asked) == 1
