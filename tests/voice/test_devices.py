"""The real sound devices, on a private PulseAudio. PortAudio needs a process of its own."""

import os
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from support.pulse import RATE, SPEAKER
from support.talking import HELPR, Talking

from helpr.assistant.talk import sound_devices

HUM = np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE) / 2
HEAR_A_SECOND = """
import numpy as np
from helpr.assistant.talk.microphone import Microphone
from helpr.assistant.talk.played import Played
from helpr.assistant.talk.settings import Audio

microphone, heard = Microphone(Audio(), Played()), np.zeros(0)
with microphone.stream:
    while np.count_nonzero(np.abs(heard) > 0.1) < 16_000:
        heard = np.concatenate([heard, microphone.read()[0]])
print(microphone.stream.samplerate, np.abs(np.fft.rfft(heard[-16_000:])).argmax())
"""


def output_of(pulse, *command, sound):
    """Plays the sound into the microphone for as long as the command runs."""
    env = os.environ | pulse.env
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            for _ in range(120):
                if process.poll() is None:
                    pulse.say(sound)
        finally:
            process.kill()
        return process.stdout.read()


def doctor(pulse, *arguments, sound):
    output = output_of(pulse, *HELPR, "doctor", "--device", "sim", *arguments, sound=sound)
    return {line[8:22].strip(): line.split(maxsplit=2)[::2] for line in output.splitlines()}


@pytest.mark.realtime
def test_the_microphone_is_opened_at_its_own_rate(pulse):
    rate, pitch = output_of(pulse, sys.executable, "-c", HEAR_A_SECOND, sound=HUM).split()
    assert float(rate) in (44_100, 48_000)
    assert int(pitch) == pytest.approx(440, abs=5)


@pytest.mark.realtime
def test_doctor_hears_the_microphone_and_speaks_through_the_speaker(pulse):
    found = doctor(pulse, "--self-test", sound=np.tile(HUM, 2))
    assert [found[each][0] for each in ("Microphone", "Voice", "Speaker")] == ["ok"] * 3
    assert len(pulse.sounds(SPEAKER, 0))


@pytest.mark.realtime
def test_talk_says_once_that_the_microphone_gives_only_zeros(pulse):
    with Talking(pulse, "--device", "sim") as helpr:
        helpr.expect("gives only silence. Unmute it")
        pulse.wait_until(pulse.now + 4)
    assert helpr.output.count("only silence") == 1


@pytest.fixture
def windows(monkeypatch):
    """PortAudio as on Windows: each device under each host, with MME's names cut at 31 letters."""
    names = ["Microphone Array (Realtek(R) Audio)", "Headset (USB)"]
    listed = [*(name[:31] for name in names), "Microsoft Sound Mapper - Input", *names]
    devices = [
        {"index": index, "name": name, "max_input_channels": 2, "default_samplerate": 48_000}
        for index, name in enumerate(listed)
    ]
    hosts = [
        {"name": "MME", "devices": [0, 1, 2], "default_input_device": 0},
        {"name": "Windows WASAPI", "devices": [3, 4], "default_input_device": 3},
    ]
    portaudio = SimpleNamespace(
        query_devices=lambda index=None: devices if index is None else devices[index],
        query_hostapis=lambda: hosts,
        default=SimpleNamespace(device={"input": 0}),
        WasapiSettings=dict,
        InputStream=lambda *_, extra_settings, callback: extra_settings,
    )
    monkeypatch.setattr(sound_devices, "portaudio", lambda: portaudio)


@pytest.mark.parametrize(
    ("wanted", "index"),
    [("", 3), ("usb", 4), ("Microphone Array (Realtek(R) Au", 3), ("1", 1), ("mapper", 2)],
)
def test_windows_devices_are_opened_through_wasapi(windows, wanted, index):
    device = sound_devices.find_device("input", wanted)
    assert device["index"] == index
    settings = sound_devices.open_stream("input", device, 0.03, print)
    assert settings == ({"auto_convert": True} if index >= 3 else None)


def test_doctor_notes_a_muted_microphone_and_keeps_quiet(pulse):
    found = doctor(pulse, sound=HUM * 0)
    assert found["Microphone"] == ["note", "default gives only silence."]
    assert found["Speaker"] == ["ok", "default"]
    assert not len(pulse.sounds(SPEAKER, 0))
