"""Alarms and timers on the phone, whose clock follows AOSP's DeskClock."""

import json
from copy import deepcopy
from datetime import time, timedelta

import pytest
from support.phones import NOW, perform, phone_session, simulated_phone

from helpr.actions import Call
from helpr.actions.android.clock_screens import listed_alarms, shown_timer
from helpr.actions.android.notifications import parse_ringing
from helpr.actions.android.screen import parse_screen
from helpr.actions.api.entries import Period
from helpr.actions.simulator.state import Alarm, Timer

MINUTE = timedelta(minutes=1)
EVENING = NOW.replace(hour=19, minute=30)
MONDAY = NOW.replace(day=9, hour=6, minute=15)


class Bedside:
    """A phone, a session on it, and a clock that the test moves."""

    def __init__(self, home, **changes):
        self.now = NOW
        self.simulator = simulated_phone(clock=lambda: self.now, **changes)
        self.session = phone_session(self.simulator, home, lambda: self.now)
        self.phone, self.alarms = self.session.device, self.session.device.alarms
        self.session.close()

    def do(self, action, /, **arguments):
        if action == "cancel_alarm" and "time" in arguments:
            arguments["time"] = Period(arguments["time"])
        return perform(self.session, action, **arguments).outcome

    @property
    def on(self):
        return [alarm.time for alarm in self.simulator.state.alarms]


@pytest.fixture
def bedside(home):
    return lambda **changes: Bedside(home, **changes)


@pytest.mark.parametrize("hour", [0, 7, 12, 13, 19, 23])
def test_an_alarm_at_any_hour_is_cancelled_named_and_restored(bedside, hour):
    it = bedside(alarms=[Alarm(f"{hour}:20"), Alarm(f"{(hour + 12) % 24}:20")], lock="pin")
    outcome = it.do("cancel_alarm", time=NOW.replace(hour=hour, minute=20))
    assert (it.on, outcome.values["time"][0].hour) == ([f"{(hour + 12) % 24:02}:20"], hour)
    [call] = outcome.undo
    it.do(call.action, **call.arguments)
    assert it.on[1] == f"{hour:02}:20"


def test_the_simulated_clock_refuses_an_evening_hour_marked_pm(bedside):
    it = bedside(alarms=[Alarm("19:00")])
    extra = "android.intent.extra.alarm"
    it.simulator.interpret(
        f"am start -a android.intent.action.DISMISS_ALARM --es {extra}.SEARCH_MODE android.time "
        f"--ei {extra}.HOUR 19 --ez {extra}.IS_PM true"
    )
    assert it.on == ["19:00"]


def test_all_alarms_go_and_come_back_with_their_days_and_titles(bedside):
    it = bedside(alarms=[Alarm("09:00", ["Saturday"])])
    it.do("set_alarm", time=EVENING)
    it.do("set_alarm", time=MONDAY, days=[0], title="Swim")
    before = list(it.simulator.state.alarms)
    outcome = it.do("cancel_alarm", which="all")
    assert it.on == []
    assert Call("set_alarm", {"time": MONDAY, "days": (0,), "title": "Swim"}) in outcome.undo
    for call in outcome.undo:
        it.do(call.action, **call.arguments)
    assert len(it.on) == 3 and all(alarm in it.simulator.state.alarms for alarm in before)


def test_a_repeating_alarm_needs_its_switch_and_so_the_unlock(bedside):
    it = bedside(lock="pin")
    it.do("set_alarm", time=MONDAY, days=[0])
    assert it.do("cancel_alarm").locked
    assert it.on == ["06:15"]
    it.simulator.state.lock = "none"
    it.do("cancel_alarm")
    assert it.on == []


def test_behind_the_lock_it_says_that_a_repeating_alarm_only_skips(bedside):
    it = bedside(lock="pin", alarms=[Alarm("19:30", ["Wednesday"])])
    assert it.do("cancel_alarm", time=EVENING).say == "utter_alarm_off_or_skipped"
    assert it.on == ["19:30"]


def test_with_no_time_it_takes_the_only_alarm_or_asks(bedside):
    it = bedside(alarms=[Alarm("05:00")])
    it.do("set_alarm", time=NOW + 30 * MINUTE)
    assert len(it.do("cancel_alarm").options) == 2
    it.now += 60 * MINUTE
    assert (it.do("cancel_alarm").status, it.on) == ("done", [])


def test_a_list_longer_than_the_screen_is_worked_to_its_end(bedside):
    it = bedside(alarms=[Alarm(f"{hour}:05", ["Friday"]) for hour in range(12)])
    assert it.do("show_alarms").values["count"] == 12
    it.do("cancel_alarm", time=NOW.replace(hour=1, minute=5))
    assert len(it.on) == 11 and "01:05" not in it.on
    it.do("cancel_alarm", which="all")
    assert it.on == []


def test_a_timer_that_cannot_be_reached_gets_no_second_one(bedside):
    it = bedside(faults=["unreadable_screen"])
    [undo] = it.do("set_timer", duration=9 * MINUTE).undo
    assert it.do("change_timer", by=MINUTE).status == "failed"
    assert it.do(undo.action, **undo.arguments).status == "failed"
    assert it.do("cancel_timer").status == "drafted"
    assert [each.seconds for each in it.simulator.state.timers] == [540]


@pytest.mark.parametrize("lock", ["none", "pin"])
@pytest.mark.parametrize("action", ["stop_ringing", "cancel_alarm", "cancel_timer"])
@pytest.mark.parametrize(
    ("rings", "alarms", "timers"),
    [
        ({"alarms": [Alarm("11:55")]}, ["19:30"], 1),
        ({"alarms": [Alarm("11:55", ["Wednesday"])]}, ["11:55", "19:30"], 1),
        ({"timers": [Timer(300)]}, ["19:30"], 1),
        ({"alarms": [Alarm("11:55")], "timers": [Timer(300)]}, ["19:30"], 1),
    ],
)
def test_stopping_dismisses_only_what_rings(bedside, lock, action, rings, alarms, timers):
    it = bedside(lock=lock, **deepcopy(rings))
    it.do("set_alarm", time=EVENING)
    it.do("set_timer", duration=60 * MINUTE)
    assert not it.phone.is_ringing()
    it.now += 6 * MINUTE
    assert it.phone.is_ringing()
    assert it.do(action).status == "done"
    state = it.simulator.state
    assert (state.ringing, it.on, len(state.timers)) == (False, alarms, timers)


def test_with_nothing_ringing_the_next_alarm_is_spared(bedside):
    it = bedside(alarms=[Alarm("12:00")])
    outcome = it.do("stop_ringing")
    assert (outcome.status, outcome.say, it.on) == ("failed", "utter_nothing_rings", ["12:00"])


def test_a_clock_that_ignores_the_request_is_reported_and_loses_no_alarm(bedside):
    it = bedside(alarms=[Alarm("19:30")], timers=[Timer(60)], faults=["clock_ignores_dismissal"])
    it.now += 2 * MINUTE
    performed = perform(it.session, "stop_ringing")
    assert performed.outcome.say == "utter_still_ringing"
    assert not any("DISMISS_ALARM" in line for line in performed.commands)


def test_a_timer_that_calls_itself_an_alarm_is_told_by_its_button():
    record = """NotificationRecord(0x1: pkg=a.clock: Notification(category=alarm))
        fullscreenIntent=PendingIntent{1}
            [0] "Parar" -> PendingIntent{2}
            [1] "+1:00" -> PendingIntent{3}"""
    assert [each.is_alarm for each in parse_ringing(record)] == [False]


@pytest.mark.parametrize("action", ["cancel", "pause"])
def test_changing_one_timer_keeps_the_records_of_the_others(bedside, action):
    it = bedside()
    for minutes, title in ((9, "rice"), (25, "bread")):
        it.do("set_timer", duration=minutes * MINUTE, title=title)
    assert it.do(f"{action}_timer", title="soup").say == "utter_no_such_timer"
    it.do(f"{action}_timer", title="Rice")
    running = [each.title for each in it.simulator.state.timers if not each.paused_with]
    assert running == ["bread"]
    assert it.do("timer_status", title="bread").values == {"left": 25 * MINUTE, "title": "bread"}


def test_the_real_alarm_list_is_read(shared):
    dump = (shared / "android/screens/com.google.android.deskclock/alarms.xml").read_text("utf-8")
    assert [(it.time, it.days, it.switch.centre) for it in listed_alarms(parse_screen(dump))] == [
        (time(8, 30), (0, 1, 2, 3, 4), (898, 535)),
        (time(9), (5, 6), (898, 894)),
    ]


def test_a_recorded_timer_is_read(shared):
    tasks = (shared / "android/recordings/google-clock.jsonl").read_text("utf-8").splitlines()
    screens = (step["screen"] for task in map(json.loads, tasks) for step in task["steps"])
    page = shown_timer(parse_screen(next(it for it in screens if "timer_time_text" in it)))
    assert (page.seconds, page.title, page.paused) == (57, "", False)
