"""Conversations on a virtual clock: who speaks when, and what takes effect."""

import numpy as np
import pytest
from support.scripted_speech import Meaning, Script

from helpr import Assistant
from helpr.assistant.errors import HelprError
from helpr.assistant.talk.events import Heard, Notice, Partial, Speech, State, StopSpeech
from helpr.assistant.talk.playlist import CUE
from helpr.assistant.turn import Completeness

READ_BACK = "Send the photo to Alex Chen on Messages?"
STORY = "One two three four five six. Seven eight nine ten."
LONG_REQUEST = "a large dark roast iced mocha with some soy milk"
MEANINGS = {
    LONG_REQUEST: Meaning("Coming up."),
    "take a photo": Meaning("Camera's open.", "Got it."),
    "ten minutes": Meaning("Setting a timer for ten minutes."),
    "ten minutes and thirty seconds": Meaning("Setting a timer for 630 seconds."),
    "tell Alex": Meaning("What message?", completeness=Completeness.UNFINISHED, awaiting="message"),
    "tell Alex I'm late": Meaning("Send that?", completeness=Completeness.DICTATED),
    "play jazz": Meaning("Playing jazz.", completeness=Completeness.UNSURE),
    "send it": Meaning(READ_BACK, awaiting="confirmation"),
    "shoot and send": Meaning("Camera's open.", READ_BACK, awaiting="confirmation", seconds=3),
    "open Spotify": Meaning("Opening Spotify.", "It would not open.", status="failed", seconds=2),
    "call Sam": Meaning("Sam Okafor or Sam Lee?", awaiting="contact"),
    "Sam Lee": Meaning("Calling."),
    "help": Meaning("Just say yes or no to me.", awaiting="confirmation"),
    "skills": Meaning("I can call and message people."),
    "cancel": Meaning("Okay."),
    "my day": Meaning("", "You have yoga.", meanwhile="Checking your calendar.", seconds=1),
    "count": Meaning(STORY),
    "yes": Meaning("Sending.", confirms=True),
    "yes actually no": Meaning("Cancelled."),
    "stop": Meaning("Okay.", silences=True),
}


@pytest.fixture
def you():
    return Script(MEANINGS)


@pytest.fixture
def hands_free():
    return Script(MEANINGS, open_mic=False)


@pytest.mark.parametrize(
    ("words", "answered", "committed"),
    [
        ("take a photo", 0.14, 0.75),
        ("yes", 0.14, 0.75),
        (LONG_REQUEST, 0.245, 0.75),
        ("play jazz", 0.405, 0.75),
        ("flibber jabber", 0.405, 1.0),
        ("tell Alex I'm late", 0.405, 1.6),
        ("tell Alex", 1.6, 1.6),
    ],
)
def test_the_wait_depends_on_what_was_said(you, words, answered, committed):
    last_word = you.say(words, then=4)
    assert you.all(Speech)[0][0] - last_word == pytest.approx(answered, abs=0.011)
    assert you.commits == [(pytest.approx(last_word + committed), words)]


def test_what_the_action_adds_follows_the_announcement(you):
    you.say("take a photo", then=3)
    assert you.said == ["Camera's open.", "Got it."]
    assert [event.text for _, event in you.all(Heard)] == ["take a photo"]
    assert [event.text for _, event in you.all(Partial)] == ["take", "take a", "take a photo", ""]
    states = [event.value for _, event in you.all(State)]
    assert states[:2] + states[-1:] == ["hearing", "speaking", "listening"]


def test_a_slow_answer_is_introduced_at_once(you):
    last_word = you.say("my day", then=4)
    assert you.said == ["Checking your calendar.", "You have yoga."]
    assert you.all(Speech)[0][0] - last_word < 0.2


@pytest.mark.parametrize("pause", [0.1, 0.2, 0.45, 0.69, 0.74])
@pytest.mark.parametrize(
    ("first", "second"), [("ten minutes", "and thirty seconds"), ("yes", "actually no")]
)
def test_carrying_on_joins_the_parts_and_takes_back_the_reply(you, first, second, pause):
    you.say(first, then=pause)
    you.say(second, then=4)
    assert you.done == [f"{first} {second}"]
    assert you.said[-1] == MEANINGS[f"{first} {second}"].opening
    assert you.said.count(MEANINGS[first].opening) == (pause > 0.14)


def test_a_reply_taken_back_for_nothing_is_not_risked_again(you):
    you.say("take a photo", then=0.3)
    you.mumble(0.1)
    you.wait(0.7)
    assert you.said == ["Camera's open."]
    you.wait(2)
    assert (you.done, you.said[1:]) == (["take a photo"], ["Camera's open.", "Got it."])


def test_a_long_pause_in_dictation_is_waited_out(you):
    you.say("tell Alex", then=1.4)
    you.say("I'm late", then=3)
    assert (you.done, you.said) == (["tell Alex I'm late"], ["Send that?"])


def test_a_read_back_that_began_too_soon_is_taken_back(you):
    you.meanings = {**MEANINGS, "tell Alex I'm late again": Meaning("Send all that?")}
    you.say("tell Alex I'm late", then=1.3)
    you.say("again", then=3)
    assert (you.done, you.said) == (["tell Alex I'm late again"], ["Send that?", "Send all that?"])


def wait_after(words, ending, last_sound=Script.mumble):
    you = Script({words: Meaning("Coming up.", ending=ending)})
    you.say(words)
    last_sound(you, 0.2)
    last_word = you.now
    you.wait(2)
    return you.all(Speech)[0][0] - last_word


def test_words_that_seldom_end_a_sentence_get_a_longer_wait():
    assert wait_after(LONG_REQUEST, 0.02) > wait_after(LONG_REQUEST, 0.9) + 0.3
    assert wait_after("ten minutes", 0.02) == pytest.approx(wait_after("ten minutes", 0.9))


def test_a_voice_that_fades_is_answered_sooner_than_one_that_swells():
    sounds = (Script.trail_off, Script.mumble, Script.stress)
    fading, level, swelling = (wait_after(LONG_REQUEST, 0.5, each) for each in sounds)
    assert fading + 0.03 < level < swelling - 0.03


def test_a_pause_that_is_already_over_is_not_answered(you):
    you.say("ten minutes")
    you.session.feed(np.repeat(np.float32([0, 0.1]), [6400, 1600]))
    assert you.said == []


def test_clatter_delays_a_turn_only_briefly(you):
    last_word = you.say("take a photo")
    for _ in range(20):
        you.wait(0.01)
        you.clatter(0.1)
    assert you.done == ["take a photo"]
    assert you.commits[0][0] - last_word <= 1.0


def test_a_word_that_starts_softly_still_joins(you):
    you.say("yes", then=0.68)
    you.clatter(0.04)
    you.wait(0.06)
    you.say("actually no", then=2)
    assert you.done == ["yes actually no"]


def test_speaking_over_a_reply_stops_it_for_good(you):
    you.say("count", then=1)
    start = you.now
    you.say("stop", then=5)
    assert you.all(StopSpeech)[0][0] - start == pytest.approx(0.09)
    assert you.said == ["One two three four five six.", "Okay."]


def test_a_stop_that_is_only_for_the_reply_gets_silence(you):
    you.meanings = {**MEANINGS, "enough": Meaning("Nothing is ringing.", stops_nothing=True)}
    you.say("count", then=1)
    you.say("enough", then=5)
    assert you.said == ["One two three four five six."]
    you.say("enough", then=3)
    assert you.said[1:] == ["Nothing is ringing."]


def test_clatter_does_not_stop_a_reply(you):
    you.say("count", then=1)
    you.clatter(0.5)
    assert you.all(StopSpeech) == []


def test_a_reply_stopped_by_no_words_goes_on_but_never_loops(you):
    you.say("count", then=1)
    for _ in range(2):
        you.mumble(0.2)
        you.wait(1.2)
    first, second = "One two three four five six.", "Seven eight nine ten."
    assert (you.said, you.done) == ([first, first, second], ["count"])


def test_its_own_yes_is_not_the_users(you):
    you.say("help", then=1.0)
    you.say("yes", then=4)
    assert you.done == ["help"]


@pytest.mark.parametrize(
    ("question", "after", "answer"),
    [
        ("send it", 1.0, "yes"),
        ("skills", 1.0, "cancel"),
        ("help", 2.6, "yes"),
        ("call Sam", 1.7, "Sam Lee"),
    ],
)
def test_a_real_answer_counts_over_or_right_after_the_question(you, question, after, answer):
    you.say(question, then=after)
    you.say(answer, then=2)
    assert you.done == [question, answer]


@pytest.mark.parametrize("after", [1.5, 3.6])
def test_a_yes_before_the_read_back_confirms_nothing(you, after):
    you.say("shoot and send", then=after)
    you.say("yes", then=6)
    assert (you.done, you.said) == (["shoot and send"], ["Camera's open.", READ_BACK])
    you.say("yes", then=1)
    assert you.done == ["shoot and send", "yes"]


def test_a_yes_followed_by_words_that_were_missed_is_asked_again(you):
    you.say("send it", then=3)
    you.say("yes", then=0.4)
    you.mumble(0.5)
    you.wait(2)
    assert (you.done, you.said) == (["send it"], [READ_BACK, "Sending.", READ_BACK])


def test_a_request_during_a_slow_action_waits_and_the_failure_is_still_told(you):
    you.say("open Spotify", then=1)
    you.say("take a photo", then=6)
    assert you.done == ["open Spotify", "take a photo"]
    assert you.said == ["Opening Spotify.", "It would not open.", "Camera's open.", "Got it."]


def test_talk_without_the_wake_phrase_leaves_no_trace(hands_free):
    hands_free.say("take a photo", then=3)
    assert [event for _, event in hands_free.all((State, Partial, Speech))] == [State.ASLEEP]
    assert hands_free.done == []


def test_the_wake_phrase_works_in_one_breath_and_right_after_other_talk(hands_free):
    hands_free.say("anyway", then=0.5)
    hands_free.say("hey helper take a photo", then=1)
    assert hands_free.done == ["take a photo"]


@pytest.mark.parametrize(("pause", "done"), [(0.5, True), (3, True), (8, False)])
def test_the_wake_phrase_alone_gives_a_cue_and_a_window(hands_free, pause, done):
    hands_free.say("hey helper", then=pause)
    hands_free.say("take a photo", then=1)
    assert hands_free.said[0] == CUE
    assert hands_free.done == ["take a photo"] * done


def test_enter_stops_the_reply_and_listens(hands_free):
    hands_free.say("hey helper count", then=1)
    hands_free.session.wake()
    hands_free.wait(2)
    hands_free.say("flibber", then=3)
    assert hands_free.said == ["One two three four five six.", CUE, "Sorry?"]


@pytest.mark.parametrize(
    ("first", "after", "second", "taken"),
    [
        ("take a photo", 4, "ten minutes", True),
        ("take a photo", 4, "what a day", False),
        ("take a photo", 10, "ten minutes", False),
        ("send it", 20, "yes", True),
        ("send it", 20, "what a day", True),
        ("send it", 40, "yes", False),
    ],
)
def test_follow_ups_and_answers_need_no_wake_phrase(hands_free, first, after, second, taken):
    hands_free.say(f"hey helper {first}", then=after)
    said = hands_free.said
    hands_free.say(second, then=2)
    assert (second in hands_free.done, hands_free.said != said) == (taken, taken)


@pytest.mark.parametrize(
    ("ringing", "words", "taken"),
    [(True, "stop", True), (True, "take a photo", False), (False, "stop", False)],
)
def test_a_ringing_timer_hears_only_stop(hands_free, ringing, words, taken):
    hands_free.ringing = ringing
    hands_free.say(words, then=2)
    assert hands_free.done == [words] * taken


def test_a_first_pass_that_is_confirmed_is_answered_once_and_on_time(you):
    you.first_pass = {"take a photo": "take a photo"}
    last_word = you.say("take a photo", then=3)
    assert you.all(Speech)[0][0] - last_word == pytest.approx(0.14, abs=0.011)
    assert you.commits == [(pytest.approx(last_word + 0.75), "take a photo")]
    assert (you.said, you.all(StopSpeech)) == (["Camera's open.", "Got it."], [])


@pytest.mark.parametrize(
    ("words", "reply"), [("cancel", "Okay."), ("tell Alex", "What message?"), ("pfft", "Sorry?")]
)
def test_a_first_pass_that_is_wrong_is_taken_back(you, words, reply):
    you.first_pass = {words: "count"}
    you.say(words, then=6)
    assert you.done == [words]
    assert you.said == ["One two three four five six.", reply]
    assert you.all(StopSpeech)[0][0] - you.all(Speech)[0][0] < 0.05


def test_a_first_pass_without_an_early_reply_is_still_checked(you):
    you.first_pass = {"cancel": "play jazz"}
    you.say("cancel", then=3)
    assert (you.done, you.said) == (["cancel"], ["Okay."])


def test_words_cut_off_by_a_lost_microphone_do_nothing(you):
    you.say("yes", then=0.3)
    you.session.abandon()
    you.wait(2)
    you.say("stop", then=2)
    assert you.done == ["stop"]


def test_an_utterance_past_the_limit_is_refused_whole():
    you = Script(MEANINGS, longest_utterance=2)
    you.say("la " * 9, then=0.3)
    you.say("take a photo", then=8)
    assert you.done == []
    assert "longer than 2 seconds" in you.all(Notice)[0][1].text
    assert you.said[0].startswith("That was longer")
    you.say("take a photo", then=1)
    assert you.done == ["take a photo"]


@pytest.mark.parametrize("part", ["synthesise", "draft", "commit"])
def test_a_fault_is_one_notice_and_the_session_goes_on(you, monkeypatch, part):
    def fail(_):
        raise HelprError("It broke.")

    with monkeypatch.context() as patch:
        patch.setattr(you, part, fail)
        you.say("yes", then=2)
    you.say("stop", then=2)
    assert [event.text for _, event in you.all(Notice)] == ["It broke."]
    assert (you.done[-1], you.said[-1]) == ("stop", "Okay.")


@pytest.mark.parametrize(
    ("before", "expected"),
    [("how much charge have I got", True), ("put on some fado", False), ("message Mom", False)],
)
def test_a_draft_knows_whether_there_is_anything_to_stop(built_in, home, before, expected):
    with Assistant(built_in, device="sim", home=home) as assistant:
        talk = assistant.conversation()
        talk.commit(talk.draft(before))
        assert talk.draft("stop").stops_nothing is expected
