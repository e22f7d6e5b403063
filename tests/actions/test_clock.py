"""Alarms and timers on the phone, whose clock follows AOSP's DeskClock."""

from copy import deepcopy
from datetime import time, timedelta

import pytest
from support.phones import NOW, perform, phone_session, simulated_phone

from helpr.actions import Call
from helpr.actions.android.alarm_list import listed_alarms
from helpr.actions.android.notifications import parse_ringing
from helpr.actions.android.screen import parse_screen
from helpr.actions.device import KnownAlarm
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
    assert (it.on, outcome.values["time"].hour) == ([f"{(hour + 12) % 24:02}:20"], hour)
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
    assert it.alarms.known() == [KnownAlarm(time(19, 30)), KnownAlarm(time(6, 15), (0,), "Swim")]
    before = list(it.simulator.state.alarms)
    outcome = it.do("cancel_alarm", which="all")
    assert (it.on, it.alarms.known()) == ([], [])
    assert Call("set_alarm", {"time": MONDAY, "days": (0,), "title": "Swim"}) in outcome.undo
    for call in outcome.undo:
        it.do(call.action, **call.arguments)
    assert len(it.on) == 3 and all(alarm in it.simulator.state.alarms for alarm in before)


def test_a_repeating_alarm_needs_its_switch_and_so_the_unlock(bedside):
    it = bedside(lock="pin")
    it.do("set_alarm", time=MONDAY, days=[0])
    assert it.do("cancel_alarm").locked
    assert it.on == ["06:15"] and it.alarms.known()
    it.simulator.state.lock = "none"
    it.do("cancel_alarm")
    assert it.on == []


def test_behind_the_lock_it_says_that_a_repeating_alarm_only_skips(bedside):
    it = bedside(lock="pin", alarms=[Alarm("19:30", ["Wednesday"])])
    assert it.do("cancel_alarm", time=EVENING).say == "utter_alarm_off_or_skipped"
    assert it.on == ["19:30"]


def test_with_no_time_it_takes_the_only_known_alarm_or_asks(bedside):
    it = bedside(alarms=[Alarm("05:00")])
    assert it.alarms.cancel_alarm(None).parameter == "time"
    for ahead in (30, 90):
        it.do("set_alarm", time=NOW + ahead * MINUTE)
    assert list(it.alarms.cancel_alarm(None).options) == [NOW + 30 * MINUTE, NOW + 90 * MINUTE]
    it.now += 60 * MINUTE
    assert it.do("cancel_alarm").values == {"time": NOW + 90 * MINUTE}
    assert it.on == ["05:00"]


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
    asked = it.alarms.change_timers(action)
    assert asked.options == {9 * MINUTE: "rice", 25 * MINUTE: "bread"}
    it.alarms.change_timers(action, title="soup")
    it.alarms.change_timers(action, title="Rice")
    it.alarms.change_timers("resume", every=True)
    assert it.do("timer_status").values == {"left": 25 * MINUTE, "title": "bread"}


def test_the_real_alarm_list_is_read(shared):
    dump = (shared / "android/screens/com.google.android.deskclock/alarms.xml").read_text("utf-8")
    assert [(alarm, switch.centre) for alarm, switch in listed_alarms(parse_screen(dump))] == [
        (KnownAlarm(time(8, 30), (0, 1, 2, 3, 4)), (898, 535)),
        (KnownAlarm(time(9), (5, 6)), (898, 894)),
    ]
