"""What Rasa's recordings can't show: guesses, reminders that last, and the webhook's token."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest
from support.bots import Bot, write_project
from support.conformance import BOTS, callback_receiver
from support.serving import client_for, eventually, serving

from helpr.assistant.assistant import Assistant
from helpr.nlu.parse import FALLBACK, Intent, Parse
from helpr.policies.rasa.dialog import Dialog
from helpr.policies.rasa.rasa_json import event_from_json

NOW = datetime(2027, 2, 10, 9, 30, tzinfo=UTC)
EVENTS = "/conversations/ann/tracker/events"


@pytest.fixture
def shop(tmp_path):
    """Without the validator, which would need the action server for every slot."""
    folder = shutil.copytree(BOTS / "shop", tmp_path / "shop")
    domain = folder / "domain.yml"
    domain.write_bytes(domain.read_bytes().replace(b" action_validate_slot_mappings,", b""))
    return folder


def reminder(hours, label, intent="ring"):
    at = (NOW + timedelta(hours=hours)).isoformat()
    entities = [{"entity": "label", "value": label}]
    return {"event": "reminder", "intent": intent, "date_time": at, "entities": entities} | {
        "kill_on_user_msg": False
    }


def test_without_a_fallback_classifier_a_guess_is_taken_only_where_it_is_expected(shop):
    steps = "[intent: pick, action: utter_before, intent: gone, action: utter_greet]"
    story = f"stories: [{{story: s, steps: {steps}}}]"
    bot = Bot(write_project(shop, {"data/story.yml": story}))

    def taken(intent, has_fallback=False):
        dialog = Dialog(bot.dialog.domain, bot.dialog.policies, has_fallback=has_fallback)
        doubtful = Parse("it leaks", Intent(FALLBACK, 0.1), (Intent(intent, 0.05),))
        return dialog.as_expected(bot.tracker, doubtful).intent.name == intent

    assert not any(map(taken, ("inform", "pick", "gone")))
    bot.say("/pick")
    assert [taken("gone"), taken("inform")] == [True, False]
    bot.say("/complain")
    assert [taken("inform"), taken("wipe"), taken("inform", True)] == [True, False, False]


def test_an_unfamiliar_answer_fills_a_slot_that_names_its_intent(shop):
    nlu = 'nlu: [{intent: inform, examples: "- the lid came off\\n- my cup was cracked"}]'
    write_project(shop, {"data/nlu.yml": nlu})
    with Assistant(shop, device="sim") as assistant:
        text = "somebody parked a tractor across the driveway"
        assert assistant.say(text).parse.intent.name == FALLBACK
        assistant.say("/complain")
        assert assistant.say(text).reply == f"A complaint: {text}"


def test_a_failed_custom_action_is_in_the_turns_json(shop):
    with Assistant(shop, device="sim") as assistant:
        (action,) = assistant.say("/echo").as_json()["actions"]
        assert (action["name"], action["status"]) == ("action_echo", "failed")
        assert assistant.say("/greet").as_json()["actions"] == []


def test_reminders_fall_due_in_order_and_once(shop):
    now = NOW
    with Assistant(shop, device="sim", clock=lambda: now) as assistant:
        talk = assistant.conversation()
        talk.turn("/greet")
        given = [
            reminder(9, "bed"),
            reminder(3, "tea"),
            reminder(2, "lunch"),
            reminder(1, "x", "no"),
        ]
        talk.tracker = talk.tracker.after(*map(event_from_json, given))
        assert talk.due() == []
        now += timedelta(hours=4)
        assert [turn.reply for turn in talk.due()] == ["Time for lunch.", "Time for tea."]
        assert (talk.due(), talk.is_waiting) == ([], True)
        talk.turn("/restart")
        assert not talk.is_waiting


def test_a_reminder_outlasts_the_service_unless_it_is_forgotten(shop, home):
    with callback_receiver() as (url, received):
        write_project(shop, {"credentials.yml": f"callback: {{url: '{url}'}}"})
        with serving(shop, home, clock=lambda: NOW) as service:
            for sender in ("bo", "ann"):
                path = EVENTS.replace("ann", sender)
                service.client.post(path, json=reminder(2, "tea")).raise_for_status()
            service.client.delete("/api/conversations/bo").raise_for_status()
        with serving(shop, home, clock=lambda: NOW + timedelta(hours=3)):
            eventually(lambda: received)
    assert received == [{"recipient_id": "ann", "text": "Time for tea."}]
    assert not list(home.rglob("*.reminders"))


def test_the_webhooks_token_and_bad_events(shop, home):
    with (
        serving(shop, home, webhook_token="widget") as service,
        client_for(service.url, "widget") as widget,
    ):
        said = widget.post("/webhooks/rest/webhook", json={"message": "/greet", "metadata": 3})
        assert said.json()[0]["text"] == "Welcome in."
        closed = ("/domain", "/conversations/default/tracker", "/api/health", "/webhooks/rest/x")
        assert {widget.get(path).status_code for path in closed} == {401}
        assert widget.post(EVENTS, json={"event": "pause"}).status_code == 401

        post = service.client.post
        bad = (
            [],
            "pause",
            {"event": "slot", "name": "nowhere"},
            {"event": "active_loop", "name": "no_form"},
            {"event": "user", "parse_data": {"entities": [{"entity": [], "value": 1}]}},
            [{"event": "pause"}, {"event": "bot", "data": {"buttons": [1]}}],
        )
        assert {post(EVENTS, json=each).status_code for each in bad} == {400}
        assert service.say("/greet") == "Welcome in."
        assert post("/webhooks/callback/webhook", json={"message": "hi"}).status_code == 404
        large = {"message": "hi", "metadata": {"a": "b" * 40_000}}
        assert post("/webhooks/rest/webhook", json=large).status_code == 413
        as_yaml = service.client.get("/domain", headers={"Accept": "application/x-yaml"})
        assert as_yaml.text.startswith("version: '3.1'")
