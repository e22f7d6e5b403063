import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

HELPR = Path(sys.executable).with_name("helpr")


@pytest.fixture
def helpr(built_in, tmp_path):
    def run(*arguments, stdin=""):
        return subprocess.run(
            [HELPR, *arguments], input=stdin, capture_output=True, text=True, cwd=tmp_path
        )

    return run


def test_say_prints_one_json_object_a_turn(helpr):
    done = helpr("say", "--device", "sim", "--json", "plan a dinner with Alex", "yes")
    offer, step = map(json.loads, done.stdout.splitlines())
    assert offer["reply"].startswith("Would you like to")
    assert (offer["awaiting"], offer["actions"]) == ("confirmation", [])
    assert step["actions"][0]["app"] == offer["plan"][0]
    assert any("am start" in line for line in step["actions"][0]["commands"])
    assert {"heard", "intent", "entities", "ms"} <= step.keys()
    assert "simulated" in done.stderr


def test_silence_is_said_to_be_silence_and_a_missing_file_is_one_line(helpr, tmp_path):
    soundfile.write(tmp_path / "quiet.wav", np.zeros((44100, 2)), 44100)
    done = helpr("say", "--device", "sim", "@quiet.wav", "@gone.wav")
    assert done.stdout == "I didn't hear anything.\n"
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("helpr: gone.wav")


def test_parse_keeps_in_step_with_its_lines(helpr):
    done = helpr("parse", "--device", "sim", stdin=f"\ufeffcall Mom\r\n\n{'x' * 10_001}\nstop\n")
    parses = [json.loads(line) for line in done.stdout.splitlines()]
    intents = [each["intent"]["name"] for each in parses]
    assert intents == ["call", "nlu_fallback", "nlu_fallback", "stop"]
    assert "limit" in parses[2]["error"]


def test_a_saved_chat_passes_as_a_test(helpr):
    chat = helpr("chat", "--device", "sim", "--save", "chat.yml", stdin="call Mom\nyes\n")
    assert chat.stdout.startswith("helpr: Call Mom")
    assert helpr("test", "chat.yml").stdout.endswith("1 passed, 0 failed\n")
