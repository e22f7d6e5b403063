"""Each schedule runs once, whatever happens to the process or the clock."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from helpr import Assistant

BERLIN, LONDON = ZoneInfo("Europe/Berlin"), ZoneInfo("Europe/London")


class Life:
    """One profile and one clock, for any number of assistants."""

    def __init__(self, project, stack):
        self._project, self._stack = project, stack
        self.now = datetime(2026, 3, 2, 9, tzinfo=UTC)

    def start(self):
        assistant = Assistant(self._project, device="sim", clock=lambda: self.now)
        return self._stack.enter_context(assistant)

    def wait(self, **length):
        self.now = (self.now.astimezone(UTC) + timedelta(**length)).astimezone(self.now.tzinfo)


@pytest.fixture
def life(built_in):
    with ExitStack() as stack:
        yield Life(built_in, stack)


def ran(assistant):
    return [each.name for turn in assistant.due() for each in turn.actions]


def test_of_several_assistants_only_one_runs_it(life):
    assistants = [life.start() for _ in range(3)]
    assistants[0].say("mute the phone every hour")
    with ThreadPoolExecutor() as pool:
        for _ in range(5):
            life.wait(hours=1)
            assert [it for each in pool.map(ran, assistants) for it in each] == ["mute"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(("killed", "left"), [("before", ["mute"]), ("after", [])])
def test_a_process_that_is_killed_neither_loses_nor_repeats_it(life, killed, left):
    with life.start() as first:
        first.say("mute the phone in five minutes")
    life.wait(minutes=5)
    if not (child := os.fork()):
        try:
            signal.alarm(60)
            assistant = life.start()
            if (
                ran(assistant) == ["mute"]
                if killed == "after"
                else assistant.watcher.ripe(life.now)
            ):
                os.kill(os.getpid(), signal.SIGKILL)
        finally:
            os._exit(1)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    assert ran(life.start()) == left


@pytest.mark.parametrize(
    ("eve", "times"),
    [
        (datetime(2026, 3, 28, 23, tzinfo=BERLIN), ["03:30 CEST", "02:30 CEST"]),
        (datetime(2026, 10, 24, 23, tzinfo=BERLIN), ["02:30 CEST", "02:30 CET"]),
    ],
    ids=["an hour is skipped", "an hour comes twice"],
)
def test_a_nightly_one_runs_each_night_when_the_clocks_change(life, eve, times):
    life.now, heard = eve, []
    assistant = life.start()
    assistant.say("mute the phone every day at 2:30 am")
    for _ in range(64):
        life.wait(minutes=30)
        heard += [f"{life.now:%H:%M %Z}" for _ in assistant.due()]
    assert heard == times


def test_setting_the_clock_back_repeats_nothing(life):
    assistant = life.start()
    assistant.say("mute the phone every day at 10 am")
    life.wait(hours=1)
    assert ran(assistant) == ["mute"]
    for minutes in (-90, 90, 5):
        life.wait(minutes=minutes)
        assert assistant.due() == []


def test_a_time_of_day_follows_the_zone_and_a_delay_does_not(life):
    life.now = datetime(2026, 3, 2, 9, tzinfo=BERLIN)
    assistant = life.start()
    assistant.say("mute the phone at 11 am")
    assistant.say("turn off bluetooth in two hours")
    life.now = datetime(2026, 3, 2, 10, tzinfo=LONDON)
    assert ran(assistant) == ["switch_off"]
    life.wait(hours=1)
    assert ran(assistant) == ["mute"]


@pytest.mark.parametrize(("minutes", "actions"), [(4, ["mute"]), (180, [])])
def test_an_event_from_while_helpr_was_off_is_run_only_if_it_must_be_recent(life, minutes, actions):
    with life.start() as first:
        first.say("when I plug in mute the phone")
    life.wait(minutes=minutes)
    second = life.start()
    second.devices.simulator.state.charging = True
    (turn,) = second.due()
    assert [each.name for each in turn.actions] == actions
    assert ("missed" in turn.reply) == (not actions)
    assert second.due() == []


def test_no_yes_counts_that_was_given_where_no_question_could_be_heard(life):
    assistant = life.start()
    assistant.say("in five minutes text Alex that the tide is out")
    life.wait(minutes=5)
    assert assistant.due(may_ask=False) == []
    assert assistant.say("yes").actions == ()
    assert [turn.awaiting for turn in assistant.due()] == ["confirmation"]
    assert life.start().say("yes").actions == ()
