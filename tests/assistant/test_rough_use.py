"""The real `helpr` process in bad surroundings: it answers, or ends with one line."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support.bots import write_project

from helpr.assistant.training.downloads import fetch

HELPR = Path(sys.executable).with_name("helpr")

BOT = {
    "domain.yml": "{intents: [greet], responses: {utter_hi: [text: Café ☕]}}",
    "data/rules.yml": "rules: [{rule: hi, steps: [intent: greet, action: utter_hi]}]",
    "config.yml": "pipeline: [name: moody.Moody]",
    "moody.py": """\
        import os, signal
        from dataclasses import make_dataclass

        class Moody:
            Settings, learns_from = make_dataclass("Settings", []), ()
            restore = classmethod(lambda cls, *_: cls())
            state = lambda self: {"padding": "x" * 100_000}

            @classmethod
            def train(cls, *_):
                if os.environ.get("DIE"):
                    os.kill(os.getpid(), signal.SIGKILL)
                return cls()

            def parse(self, parse, context):
                return {}["mood"] if parse.text == "boom" else parse
    """,
}


@pytest.fixture
def shell(tmp_path):
    """Runs a line of shell in the bot's folder, with a cache that has no trained models."""
    cache = tmp_path / "cache"
    cache.mkdir()
    (cache / "models").symlink_to(fetch("encoder").parent)
    folder = write_project(tmp_path / "bot", BOT)
    path = f"{HELPR.parent}{os.pathsep}{os.environ['PATH']}"
    # Under a limit on file size, Python would leave truncated bytecode behind.
    env = {**os.environ, "HELPR_CACHE": str(cache), "PATH": path, "PYTHONDONTWRITEBYTECODE": "1"}

    def run(line, stdin=b""):
        done = subprocess.run(
            ["bash", "-c", line], input=stdin, capture_output=True, cwd=folder, env=env
        )
        return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()

    return run


def test_odd_bytes_and_an_overlong_line_end_no_chat_in_any_locale(shell):
    lines = b"\xef\xbb\xbf/greet\r\nh\xffi\n@\0\n" + b"x" * 50_000 + b"\n/greet"
    status, out, (complaint,) = shell("LC_ALL=C PYTHONIOENCODING=cp1252 helpr chat", lines)
    assert (status, len(out), out[0], out[-1]) == (0, 4, "helpr: Café ☕", "helpr: Café ☕")
    assert "limit" in complaint


def test_a_closed_input_is_an_empty_one(shell):
    assert shell("helpr parse <&-") == (0, [], [])


def test_a_crash_in_the_projects_own_code_is_one_line_that_points_at_it(shell):
    status, _, (complaint,) = shell("helpr say boom")
    assert status == 1
    assert "moody.py:16: KeyError: 'mood'" in complaint


def test_training_that_is_killed_or_out_of_room_leaves_nothing_in_the_way(shell, tmp_path):
    assert shell("DIE=1 exec helpr train")[0] == -signal.SIGKILL
    status, _, (complaint,) = shell("ulimit -f 10; helpr say /greet")
    assert status == 1
    assert "HELPR_CACHE" in complaint
    assert not list((tmp_path / "cache" / "trained").rglob("*.part"))
    assert shell("helpr say /greet") == (0, ["Café ☕"], [])


def test_a_profile_that_is_a_file_is_named(shell):
    status, _, (complaint,) = shell("HELPR_HOME=moody.py helpr history forget --all --yes")
    assert status == 1
    assert "moody.py: not a folder" in complaint


def test_a_start_after_set_up_connects_to_nothing(built_in):
    script = """if True:
        import sys
        calls = ("socket.connect", "socket.getaddrinfo", "socket.sendto")
        sys.addaudithook(lambda name, details: name in calls and print(name, details))
        from helpr import Assistant
        with Assistant(device="sim") as assistant:
            print(assistant.say("open maps").actions[0].status)
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "done\n"
