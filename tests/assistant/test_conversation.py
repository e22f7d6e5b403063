import random
from datetime import UTC, datetime

import pytest

from helpr import Assistant, HelprError
from helpr.assistant.turn import Completeness

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)


@pytest.fixture
def assistant(built_in):
    with Assistant(built_in, device="sim", clock=lambda: NOW) as assistant:
        yield assistant


@pytest.mark.parametrize(
    "turns",
    [
        ["set a timer for ten minutes"],
        ["text Alex see you soon", "yes"],
        ["open Maps", "remember that as driving"],
        ["plan a dinner with Alex", "yes"],
    ],
)
def test_a_draft_has_something_to_say_and_changes_nothing(assistant, turns):
    talk = assistant.conversation()
    for text in turns[:-1]:
        talk.turn(text)
    phone, memory, tracker = (
        assistant.devices.simulator.as_json(),
        assistant.learning.memory.tasks(),
        talk.tracker,
    )
    draft = talk.draft(turns[-1])
    assert draft.opening or "remember" in turns[-1]  # "Saved" waits until it is.
    assert assistant.devices.simulator.as_json() == phone
    assert assistant.learning.memory.tasks() == memory
    assert talk.tracker is tracker
    assert talk.commit(draft).reply.startswith(draft.opening)


@pytest.mark.parametrize("text", ["anything in my diary for Thursday", "get rid of my 5 am alarm"])
def test_what_is_said_while_the_phone_is_read_is_not_in_the_reply(assistant, text):
    talk = assistant.conversation()
    draft = talk.draft(text)
    assert draft.first_words and not draft.opening
    assert draft.first_words not in talk.commit(draft).reply


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["open Spotify"], Completeness.COMPLETE),
        (["turn the wifi on"], Completeness.COMPLETE),
        (["call Mom", "yes"], Completeness.COMPLETE),
        (["call Sam", "Sam Lee"], Completeness.COMPLETE),
        (["set a timer"], Completeness.UNSURE),
        (["the neighbours have painted their fence"], Completeness.UNSURE),
        (["call Mom", "Yes, actually."], Completeness.UNFINISHED),
        (["call Mom", "yes, wait"], Completeness.UNFINISHED),
        (["send a message to"], Completeness.UNFINISHED),
        (["set a timer for ten minutes and"], Completeness.UNFINISHED),
        (["text Alex that I am on my way"], Completeness.DICTATED),
        (["text Alex", "I am on my way"], Completeness.DICTATED),
    ],
)
def test_completeness(assistant, turns, expected):
    talk = assistant.conversation()
    for text in turns[:-1]:
        talk.turn(text)
    assert talk.draft(turns[-1]).completeness is expected


def test_one_conversation_cannot_confirm_anothers_call(assistant):
    assistant.conversation().turn("call Mom")
    assert assistant.conversation().turn("yes").actions == ()


@pytest.mark.parametrize(
    "turns",
    [
        ["text Alex the code is xylophone", "yes"],
        ["say xylophone to Mom", "xylophone", "yes"],
        ["take a note that xylophone is the code"],
        ["text Alex hello", "no, say xylophone instead", "yes"],
        ["open Maps and then text Mom xylophone", "yes", "remember that as errands"],
        ["plan a dinner with Alex on Friday", "yes", "skip", "no, say xylophone instead", "yes"],
    ],
)
def test_dictation_is_kept_nowhere(built_in, home, caplog, turns):
    with Assistant(built_in, device="sim") as assistant:
        ran = [action for text in turns for action in assistant.say(text).actions]
    assert any("xylophone" in " ".join(action.commands) for action in ran)
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"xylophone" not in stored
    assert "xylophone" not in caplog.text


def test_text_past_the_limit_is_refused(assistant):
    with pytest.raises(HelprError, match="10,000 characters"):
        assistant.say("call " * 2001)


def test_no_order_of_turns_crashes_or_sends_without_a_yes(assistant):
    turns = [
        *("yes", "no", "maybe", "stop", "next", "skip", "help", "repeat", "why", "forget that"),
        *("call", "call Sam", "Alice", "text Mom", "email Alex that it is done", "the first one"),
        *("use Telegram instead", "no, I said Mom", "make it 7:30", "tomorrow", "ten", "open CEO"),
        *("plan a dinner with Sam on Friday", "get ready for bed", "take a photo and send it"),
        *("set an alarm", "remind me", "remember that", "remember that as chores", "chores"),
        *("what time is it", "turn off wifi and bluetooth", "", "\ud83d\0", "/call", "send it"),
    ]
    chance, awaiting = random.Random(1), None
    for text in chance.choices(turns, k=300):
        turn = assistant.say(text)
        assert turn.reply, text
        assert "{" not in turn.reply
        for action in turn.actions:
            assert action.status != "failed" or "error" not in turn.reply
            if action.name in ("call", "send_message", "send_email", "share_photo"):
                assert (awaiting, turn.parse.intent.name) == ("confirmation", "affirm")
        awaiting = turn.awaiting


def test_a_caption_is_not_remembered_with_its_photo(assistant):
    assistant.say("send the photo to Mom saying that it is a xylophone")
    assistant.say("yes")
    assistant.learning.settle()
    [task] = assistant.learning.memory.tasks()
    assert "xylophone" not in repr(task)


def test_unreadable_contacts_are_named_as_the_cause_and_a_number_still_works(built_in, tmp_path):
    (tmp_path / "phone.yml").write_text("phone: {faults: [contacts_denied]}")
    with Assistant(built_in, device=f"sim:{tmp_path / 'phone.yml'}") as assistant:
        assert assistant.say("call Mom").reply.startswith("I can't read your phone's contacts.")
        assert assistant.say("202 555 0103").reply.startswith("Call 2025550103")
