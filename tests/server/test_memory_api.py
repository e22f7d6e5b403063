"""Seeing, correcting and forgetting what was learned; and a turn's trace."""

import httpx
import pytest
from support.serving import serving, stored

from helpr import Assistant
from helpr.assistant.memory.store import Memory
from helpr.assistant.server.app import console_beside
from helpr.nlu.tasks import Step, Task

SPOTIFY, YOUTUBE = "com.spotify.music", "com.google.android.youtube"
MAPS, UBER = "com.google.android.apps.maps", "com.ubercab"


@pytest.fixture
def routine(helpr):
    """The path of a routine of three steps."""
    for text in ("turn on do not disturb", "play lofi on Spotify", "set a timer for 25 minutes"):
        helpr.turn(text)
    helpr.turn("remember that as study time")
    (routine,) = helpr.get("/api/memory")["routines"]
    return f"/api/memory/routines/{routine['id']}"


def test_an_edited_routine_runs_as_edited(helpr, routine):
    change = {"name": "deep work", "steps": [{"index": 1, "app": YOUTUBE}, {"index": 0}]}
    helpr.client.patch(routine, json=change).raise_for_status()
    turns = [helpr.turn(text, "bob") for text in ("start deep work", "yes", "next")]
    actions = [action for turn in turns for action in turn["actions"]]
    assert [action["name"] for action in actions] == ["play_music", "switch_on"]
    assert actions[0]["arguments"] == {"query": "lofi", "app": YOUTUBE}


def test_a_refused_edit_changes_nothing(helpr, home, routine):
    Memory(home).add(Task("commute", (Step(MAPS, "open_app"),), "routine"))
    before = helpr.get("/api/memory")
    for change, cause in [
        ({"name": " "}, "'name'"),
        ({"name": "Commute"}, "already called"),
        ({"title": "x"}, "'title'"),
        ({"steps": []}, "'steps'"),
        ({"steps": [{"index": 3}]}, "from 0 to 2"),
        ({"steps": [{"index": 1}, {"index": 1}]}, "at most once"),
        ({"steps": [{"index": 1, "app": "com.example"}]}, "not installed"),
        ({"steps": [{"index": 1, "app": UBER}]}, "Uber can't play music"),
    ]:
        response = helpr.client.patch(routine, json=change)
        assert response.status_code == 400
        assert cause in response.json()["message"]
    assert helpr.get("/api/memory") == before


def test_a_forgotten_task_leaves_no_trace(helpr, home):
    helpr.turn("play zydeco on Spotify")
    helpr.turn("open Maps")
    (task,) = helpr.get("/api/memory?matching=Zydeco")["tasks"]
    assert helpr.client.delete(f"/api/memory/tasks/{task['id']}").status_code == 204
    assert helpr.get("/api/memory")["task_count"] == 1
    assert b"zydeco" not in stored(home)


@pytest.mark.parametrize(("name", "routines"), [("ride home", ["ride home"]), (None, [])])
def test_a_finding_is_named_or_discarded(helpr, home, name, routines):
    for _ in range(3):
        Memory(home).add(Task("", (Step(MAPS), Step(UBER)), "usage"))
    assert helpr.get("/api/memory")["findings"] == [{"apps": [MAPS, UBER], "times": 3}]
    helpr.client.post("/api/memory/findings", json={"apps": [MAPS, UBER], "name": name})
    memory = helpr.get("/api/memory")
    assert memory["findings"] == []
    assert [routine["description"] for routine in memory["routines"]] == routines


def test_profiles_share_nothing(built_in, routine, tmp_path):
    with serving(built_in, tmp_path / "another") as other:
        assert other.get("/api/memory")["routines"] == []
        assert other.get("/conversations/ann/tracker")["latest_message"]["intent"] == {}


def test_the_trace_follows_a_plan(helpr):
    offer = helpr.turn("plan a dinner with Alex")
    assert "dinner" in offer["enriched"]
    assert "dinner" in offer["neighbours"][0]["description"]
    assert [step["app"] for step in offer["steps"]] == offer["plan"]
    helpr.turn("yes")
    assert [step["state"] for step in helpr.turn("skip")["steps"]] == ["done", "due", "waiting"]
    assert helpr.turn("play some jazz", "bob")["apps"][0]["package"] == SPOTIFY
    assert helpr.get("/api/metrics")["turns"] == 4
    assert [step["state"] for step in helpr.turn("skip")["steps"]] == ["done", "skipped", "due"]


def test_the_phones_screen_or_why_not(helpr):
    assert helpr.client.get("/api/device/screen").content.startswith(b"\x89PNG")
    helpr.phone.faults.append("unplugged")
    response = helpr.client.get("/api/device/screen")
    assert response.status_code == 409
    assert "phone" in response.json()["message"]


def test_a_removal_is_undone_once_and_never_over_something_newer(helpr):
    def remove(**unwanted):
        response = helpr.client.post("/api/memory/remove", json=unwanted)
        return response.status_code, f"/api/memory/undo/{response.headers.get('Helpr-Undo')}"

    for text in ("add figs, kale and rye to my market list", "my office is at 3 Quay Road"):
        helpr.turn(text)
    helpr.turn("switch off Bluetooth in two hours")
    before = helpr.get("/api/memory")
    for unwanted in ({"list": "market", "item": "figs"}, {"list": "market"}):
        _, undo = remove(**unwanted)
        assert remove(**unwanted)[0] == 404
        assert [helpr.client.post(undo).status_code for _ in range(2)] == [204, 404]
        assert helpr.get("/api/memory")["lists"] == {"market": ["figs", "kale", "rye"]}

    _, undo = remove(schedule=before["schedules"][0]["id"])
    assert helpr.get("/api/memory")["schedules"] == []
    helpr.client.post(undo).raise_for_status()
    assert "Bluetooth" in helpr.get("/api/memory")["schedules"][0]["what"]

    _, undo = remove(fact=before["facts"][0])
    helpr.turn("my office is at 9 Mill Lane")
    assert helpr.client.post(undo).status_code == 409
    assert remove()[0] == remove(item="figs")[0] == 400


def test_the_console_beside_talk_shows_its_conversation(built_in):
    with Assistant(built_in, device="sim") as assistant, console_beside(assistant) as (talk, link):
        talk.turn("what day is it")
        turns = httpx.get(link.replace("/?", "/api/turns?"), trust_env=False).json()["turns"]
    assert [each["heard"] for each in turns] == ["what day is it"]
