"""What the released Helpr stored opens whole. `record.py` says how each file came about."""

import json
from datetime import datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

import pytest
from support.released import EXPORT, RELEASED, records, released_profile, run_history
from support.serving import serving

from helpr.assistant.assistant import Assistant
from helpr.assistant.memory.findings import findings
from helpr.assistant.memory.store import Memory

RECORDED_AT = datetime.fromisoformat((RELEASED / "recorded-at.txt").read_text().strip())


def soon_after():
    return (RECORDED_AT + timedelta(seconds=10)).astimezone(ZoneInfo("America/New_York"))


@pytest.fixture
def profile(home):
    return released_profile(home)


@pytest.fixture
def helpr(built_in, profile, monkeypatch, caplog):
    monkeypatch.setattr("support.serving.Assistant", partial(Assistant, clock=soon_after))
    with serving(built_in, profile) as service:
        yield service
    assert "damaged" not in "".join(each.getMessage() for each in caplog.get_records("call"))


def done(*turns):
    actions = [action for turn in turns for action in turn["actions"]]
    assert {action["status"] for action in actions} <= {"done"}
    return [(action["name"], action["arguments"]) for action in actions]


def test_the_memory_holds_every_task_and_what_was_reviewed(profile):
    assert records(run_history("export")) == records(EXPORT.read_text(encoding="utf-8"))
    assert findings(Memory(profile)) == ()
    assert "Imported 0 tasks; 23 already" in run_history("import", str(EXPORT))


def test_the_export_fills_an_empty_profile():
    assert "Imported 23 tasks" in run_history("import", str(EXPORT))
    assert records(run_history("export")) == records(EXPORT.read_text(encoding="utf-8"))


def test_the_memory_goes_on_learning_and_forgetting(helpr, profile):
    before = Memory(profile).tasks()
    helpr.turn("navigate to Quince Lane")
    assert Memory(profile).tasks()[:-1] == before
    run_history("forget", "--matching", "quince")
    assert Memory(profile).tasks() == before


def test_a_correction_still_counts(helpr):
    assert "WhatsApp" in helpr.turn("text José that the bus is here")["reply"]


def test_a_routine_still_runs(helpr):
    turns = [helpr.turn("study time")]
    while len(done(*turns)) < 3 and len(turns) < 5:
        turns.append(helpr.turn("yes" if turns[-1]["awaiting"] else "next"))
    (_, switched), (_, played), (_, timed) = done(*turns)
    assert (switched["setting"], played["query"], timed["duration"]) == ("dnd", "lofi", 1500)


def test_the_phones_records_still_hold_a_name_a_timer_and_a_volume(helpr):
    assert helpr.turn("open tunes")["actions"][0]["app"] == "com.spotify.music"
    assert "24 minutes" in helpr.turn("how long is left on my timer")["reply"]
    assert helpr.assistant.devices.device.records.read()["unmuted_volume"] == 50


def test_the_desktop_still_has_its_alarm_timer_and_note(built_in, profile):
    with Assistant(built_in, device="desktop", home=profile, clock=soon_after) as desktop:
        assert "6:45" in desktop.say("what alarms do I have").reply
        assert "2 hours" in desktop.say("how long is left on my timer").reply
        desktop.say("take a note saying water the ferns")
    notes = (profile / "notes" / "notes.txt").read_text(encoding="utf-8")
    assert notes.lower().splitlines() == ["buy crème fraîche", "water the ferns"]


@pytest.mark.parametrize(
    ("sender", "intents"),
    [("missing-time", 1), ("which-sam", 1), ("routine-name", 3), ("mid-plan", 2)],
)
def test_a_conversation_keeps_its_events(helpr, sender, intents):
    events = helpr.get(f"/conversations/{sender}/tracker")["events"]
    assert sum(event["event"] == "user" for event in events) == intents


def test_a_question_for_a_time_takes_its_answer(helpr):
    [(name, arguments)] = done(helpr.turn("6:20 pm", "missing-time"))
    assert (name, arguments["time"]) == ("set_alarm", "2027-01-02T18:20:00-05:00")


@pytest.mark.parametrize("answer", ["Okafor", "the second one"])
def test_which_sam_takes_its_answer_and_still_needs_a_yes(helpr, answer):
    read_back = helpr.turn(answer, "which-sam")
    assert (read_back["awaiting"], read_back["actions"]) == ("confirmation", [])
    assert "Sam Okafor" in read_back["reply"]
    assert [name for name, _ in done(helpr.turn("yes", "which-sam"))] == ["call"]


def test_a_routines_name_is_taken_as_one_and_saves_no_empty_routine(helpr, profile):
    """The release stored the question, but not the steps that it was about."""
    stranger = helpr.turn("evening drive", "a-stranger")
    turn = helpr.turn("evening drive", "routine-name")
    assert (turn["actions"], turn["awaiting"]) == ([], None)
    assert turn["reply"] != stranger["reply"]
    assert all(routine.steps for routine in Memory(profile).routines())
    assert [name for name, _ in done(helpr.turn("take a photo", "routine-name"))] == ["take_photo"]


def test_a_plan_goes_on_with_its_person_and_time(helpr):
    [(name, arguments)] = done(helpr.turn("next", "mid-plan"))
    assert (name, arguments["time"]) == ("add_event", "2027-01-08T19:00:00-05:00")
    assert "Alex Chen" in json.dumps(arguments)
