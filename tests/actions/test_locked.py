"""A phone behind its PIN does what Android allows, and refuses the rest before any change."""

from dataclasses import asdict
from datetime import timedelta

import pytest
from support.phones import ALEX, CALENDAR, CAMERA, DIALER, MAPS, MESSAGES, NOW, WHATSAPP, perform

HOUR = timedelta(hours=1)


@pytest.mark.parametrize(
    ("action", "arguments", "changed"),
    [
        ("set_timer", {"duration": HOUR}, "timers"),
        ("set_alarm", {"time": NOW + HOUR}, "alarms"),
        ("call", {"contact": ALEX, "app": DIALER}, "call"),
        ("set_reminder", {"title": "bins", "time": NOW + HOUR, "app": CALENDAR}, "events"),
        ("set_volume", {"level": 10}, "volume"),
        ("switch_off", {"setting": "bluetooth"}, "bluetooth"),
        ("resume_media", {}, "playing"),
    ],
)
def test_what_needs_no_screen_is_done(phone, action, arguments, changed):
    state, session = phone(lock="pin", awake=False)
    before = asdict(state)[changed]
    assert perform(session, action, **arguments).outcome.status == "done"
    assert asdict(state)[changed] != before and state.lock == "pin"


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("send_message", {"contact": ALEX, "message": "hi", "app": MESSAGES}),
        ("call", {"contact": ALEX, "app": WHATSAPP}),
        ("navigate", {"place": "Oslo", "app": MAPS}),
        ("show_alarms", {}),
        ("share_photo", {"app": MESSAGES}),
        ("take_photo", {"app": CAMERA}),
        ("take_screenshot", {}),
        ("read_notifications", {}),
        ("show_calendar", {"app": CALENDAR}),
        ("show_reminders", {}),
        ("show_alarms", {}),
        ("cancel_timer", {}),
        ("go_home", {}),
    ],
)
def test_the_rest_changes_nothing_and_runs_after_the_unlock(phone, action, arguments):
    state, session = phone(lock="pin")
    perform(session, "set_timer", duration=HOUR)
    before = asdict(state)
    assert perform(session, action, **arguments).outcome.locked
    assert asdict(state) == before
    assert perform(session, "timer_status").outcome.values == {"left": HOUR}
    state.lock = "none"
    assert perform(session, action, **arguments).outcome.status != "failed"


@pytest.mark.parametrize(("lock", "locked"), [("none", False), ("swipe", False), ("pin", True)])
def test_asking_about_the_lock_does_not_wake_the_phone(phone, lock, locked):
    state, session = phone(lock=lock, awake=False)
    assert (session.device.is_locked(), state.awake) == (locked, False)


def test_a_phone_that_is_gone_is_neither_locked_nor_ringing(phone):
    device = phone(lock="pin", faults=["unplugged"])[1].device
    assert (device.is_locked(), device.is_ringing()) == (False, False)
