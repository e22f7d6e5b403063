"""The real `helpr talk`, spoken to through PulseAudio.

The clips are Piper's ljspeech and john voices, kept because Piper never says a thing twice in
the same way.
"""

import os
import pty
import select
import signal
import subprocess
import termios
from pathlib import Path

import pytest
from support.adb import private_adb
from support.pulse import MIC, SPEAKER
from support.room import Room
from support.talking import HELPR, Talking

from helpr.assistant.assistant import Assistant
from helpr.assistant.speech.audio_files import read_audio


def clip(words):
    return read_audio(Path(__file__).with_name("clips") / f"{words.replace(' ', '_')}.flac")


@pytest.fixture(params=["vosk and whisper", "whisper alone"])
def recognisers(request):
    if request.param == "whisper alone":
        return {"HELPR_VOSK_MODEL": "off"}
    return {"HELPR_VOSK_MODEL": str(request.getfixturevalue("shared") / "models/vosk-standin-en")}


@pytest.mark.realtime
def test_a_photo_is_taken_and_sent_by_voice(pulse, recognisers, tmp_path):
    with private_adb(tmp_path) as adb:
        phone = adb.connect()
        with Talking(pulse, "--open-mic", env=adb.environment | recognisers) as helpr:
            helpr.ask(clip("take a photo"))
            helpr.ask(clip("send it to alex"))
            assert "Alex Chen" in helpr.lines("helpr:")[-1], helpr.output
            assert not any("android.intent.action.SEND" in line for line in phone.lines)
            helpr.ask(clip("yes"))
    assert any("android.intent.action.SEND" in line for line in phone.lines), helpr.output
    assert phone.simulator.state.sent[-1].attachment
    assert len(helpr.lines("you:")) == 3
    assert helpr.process.returncode == 0


@pytest.mark.realtime
def test_hands_free_on_open_speakers(pulse):
    pulse.loop_back(Room(delay=0.02, decibels=-6))
    with Talking(pulse, "--device", "sim") as helpr:
        helpr.process.stdin.close()
        start = pulse.now
        pulse.say(clip("what time is it"))
        pulse.wait_until(pulse.now + 1)
        assert len(pulse.sounds(MIC, start)) and not len(pulse.sounds(SPEAKER, start))
        helpr.ask(clip("hey helper take a photo"), quiet=1.5)
        helpr.process.send_signal(signal.SIGINT)
        assert helpr.process.wait(20) == 0
    assert len(helpr.lines("you:")) == 1, helpr.output
    assert "take_photo" in helpr.output
    assert "Traceback" not in helpr.output


@pytest.mark.realtime
def test_it_outlives_its_devices_and_its_sound_server_and_then_answers_to_enter(pulse):
    with Talking(pulse, "--device", "sim") as helpr:
        pulse.pactl("unload-module", "module-remap-sink")
        helpr.expect("Waiting for it to come back")
        pulse.unplug()
        pulse.plug_in()
        helpr.expect("Listening again")
        pulse.unplug()
        helpr.expect("Waiting for it to come back", count=2)
        pulse.plug_in()
        helpr.expect("Listening again", count=2)
        start = pulse.now
        helpr.press_enter()
        pulse.wait_for_reply(start, quiet=0.1)
        helpr.ask(clip("take a photo"))
    assert "take_photo" in helpr.output


@pytest.mark.realtime
def test_stop_silences_a_ringing_timer_without_the_wake_phrase(pulse, built_in):
    with Assistant(built_in, device="desktop") as assistant:
        assistant.say("set a timer for 1 second")
    with Talking(pulse, "--device", "desktop") as helpr:
        helpr.expect("Ringing")
        pulse.wait_for_reply(pulse.now, quiet=0.1)  # A chime.
        helpr.ask(clip("stop"))
        start = pulse.now
        pulse.wait_until(start + 2.5)
    assert "stop_ringing: done" in helpr.output
    assert not len(pulse.sounds(SPEAKER, start + 1))


def test_a_terminal_gets_the_live_line_and_is_left_as_it_was(pulse):
    screen, terminal = pty.openpty()
    before = termios.tcgetattr(terminal)
    env = os.environ | pulse.env | {"TERM": "xterm"}
    command = [*HELPR, "--device", "sim"]
    with subprocess.Popen(command, env=env, stdin=terminal, stdout=terminal) as helpr:
        shown = b""
        try:
            for awaited in (b"or press Enter", b"listening"):
                while awaited not in shown:
                    assert select.select([screen], [], [], 600)[0], shown
                    shown += os.read(screen, 4096)
                os.write(screen, b"\n")
        finally:
            helpr.terminate()
    assert helpr.returncode == 0
    assert termios.tcgetattr(terminal) == before


def run_talk(*arguments, env, typed=""):
    command = [*HELPR, "talk", "--device", "sim", *arguments]
    return subprocess.run(
        command, env=os.environ | env, input=typed, capture_output=True, text=True, timeout=600
    )


def test_with_no_microphone_it_goes_on_as_a_chat(pulse):
    pulse.unplug()
    result = run_talk(env=pulse.env, typed="take a photo\n")
    assert result.returncode == 0
    assert "No microphone was found. Type instead." in result.stderr
    assert result.stdout.startswith("helpr: ")


def test_the_console_is_served_beside_that_chat(pulse):
    pulse.unplug()
    result = run_talk("--console", env=pulse.env, typed="take a photo\n")
    assert "The console is at http://127.0.0.1:" in result.stderr
    assert (result.returncode, result.stdout[:7]) == (0, "helpr: ")


def test_an_unknown_microphone_is_one_line_and_the_list_names_the_real_ones(pulse):
    result = run_talk("--microphone", "studio", env=pulse.env)
    assert result.returncode == 1
    assert result.stderr.endswith("called 'studio'. `helpr talk --list` names them.\n")
    listed = run_talk("--list", env=pulse.env).stdout
    assert {line.split()[0] for line in listed.splitlines()} == {"microphone", "speaker", "voice"}
