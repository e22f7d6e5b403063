"""Several commands in one line, in a real shell and in the simulator's."""

import subprocess

import pytest

from helpr.actions.android.activities import start_awake, start_unlocked
from helpr.actions.android.shell import Reply, Shell
from helpr.actions.device import LockedError, UnreachableError
from helpr.actions.simulator.costs import estimated_seconds
from helpr.actions.simulator.sh import run_line

PROGRAMS = {
    "dumpsys": 'echo "  showing=$LOCKED"; echo "  secure=true"; echo "  mWakefulness=$POWER"',
    "am": 'echo "am $*" >> "$LOG"; echo "Starting: Intent"; echo "Status: ok"',
    "input": 'echo "input $*" >> "$LOG"',
    "wm": "",
    "grumble": 'printf "no newline"; echo "$1" >&2; exit 3',
}


class Sh:
    """A transport to stand-ins for Android's programs."""

    def __init__(self, folder, simulated, locked="false", power="Awake"):
        for name, script in PROGRAMS.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)
        self.log, self.simulated, self.trips = folder / "log", simulated, 0
        self.log.touch()
        self.env = {"PATH": f"{folder}:/usr/bin:/bin", "LOG": str(self.log)}
        self.env |= {"LOCKED": locked, "POWER": power}

    def execute(self, argv):
        done = subprocess.run(argv, env=self.env, capture_output=True)
        return Reply(done.stdout, done.stderr, done.returncode)

    def run(self, line, binary=False):
        self.trips += 1
        return run_line(line, self.execute) if self.simulated else self.execute(["sh", "-c", line])

    def pause(self, seconds):
        pass

    @property
    def ran(self):
        return [line.split()[0] for line in self.log.read_text().splitlines()]


@pytest.fixture(params=[False, True], ids=["sh", "simulator"])
def phone(request, tmp_path):
    return lambda **state: Sh(tmp_path, request.param, **state)


def test_each_command_keeps_its_own_streams_and_status(phone):
    shell = Shell(sh := phone())
    commands = [("grumble", "it's $HOME; `id`"), ("echo", "fine"), ("echo", "<next 7>")]
    shell.ahead(*commands)
    assert [shell.run(*each) for each in commands] == [
        Reply(b"no newline", b"it's $HOME; `id`\n", 3),
        Reply(b"fine\n"),
        Reply(b"<next 7>\n"),
    ]
    assert sh.trips == 1


def test_an_answer_is_dropped_once_anything_else_has_run(phone):
    shell = Shell(sh := phone())
    shell.ahead(("echo", "a"), ("echo", "b"))
    assert [shell.read("echo", word) for word in "acb"] == ["a\n", "c\n", "b\n"]
    assert sh.trips == 3


def test_a_line_that_is_cut_short_is_a_lost_phone(phone):
    sh = phone()
    sh.run = lambda line, binary: Reply(b"a\n<next 0>\n")
    with pytest.raises(UnreachableError):
        Shell(sh).ahead(("echo", "a"), ("echo", "b"), ("echo", "c"))


@pytest.mark.parametrize(
    ("start", "state", "ran", "trips"),
    [
        (start_unlocked, {}, ["am"], 1),
        (start_unlocked, {"power": "Asleep"}, ["input", "am"], 4),
        (start_awake, {}, ["am"], 1),
        (start_awake, {"power": "Asleep", "locked": "true"}, ["input", "am"], 1),
    ],
)
def test_a_launch_happens_once_on_a_phone_that_is_awake(phone, start, state, ran, trips):
    start(Shell(sh := phone(**state)), "-a", "x || am")
    assert (sh.ran, sh.trips) == (ran, trips)


def test_nothing_is_launched_behind_a_pin(phone):
    with pytest.raises(LockedError):
        start_unlocked(Shell(sh := phone(locked="true")), "-a", "x")
    assert "am" not in sh.ran


def test_joining_commands_saves_only_the_round_trip():
    apart = estimated_seconds("uiautomator dump") + estimated_seconds("cat x")
    assert estimated_seconds("uiautomator dump; cat x") == pytest.approx(apart - 0.05)
