"""A private PulseAudio whose null sinks stand in for a room's microphone and speaker.

Both are recorded through one stereo sink, so the two channels share a clock to the sample.
"""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np

RATE = 16_000
AUDIBLE = 0.01
MIC, SPEAKER = 0, 1
AVAILABLE = all(map(shutil.which, ("pulseaudio", "pacat", "pactl")))
_FORMAT = ("--format=float32le", f"--rate={RATE}")


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what() if callable(what) else what}")
        time.sleep(0.02)
    return result


def audible_seconds(samples):
    return np.ptp(np.flatnonzero(np.abs(samples) > AUDIBLE)) / RATE


class Pulse:
    """A context manager. Times are seconds into its recording."""

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="pulse-")
        self._socket = Path(self._folder.name, "socket")
        # With no other device in ALSA's configuration, real speakers are out of reach.
        alsa = Path(self._folder.name, "asound.conf")
        alsa.write_text("pcm.default { type pulse }\n")
        self.env = {
            "ALSA_CONFIG_PATH": str(alsa),
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_SOURCE": "mic.monitor",
            "PULSE_SINK": "speaker",
        }
        self._recording = bytearray()
        self._processes = []
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()
        self._folder.cleanup()

    def plug_in(self):
        def channel(name, side):
            return (
                f"module-remap-sink sink_name={name} master=room channels=1 remix=no "
                f"channel_map=mono master_channel_map=front-{side}"
            )

        modules = [
            "module-null-sink sink_name=room rate=48000 channels=2 format=float32le norewinds=1",
            channel("mic", "left"),
            channel("speaker", "right"),
            f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}",
        ]
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        self._socket.unlink(missing_ok=True)
        self._start("pulseaudio", *options, *(f"--load={module}" for module in modules))
        wait_for(self._socket.exists, "PulseAudio to start")
        recorder = self._record("room.monitor", channels=2)
        threading.Thread(target=self._keep, args=(recorder.stdout,), daemon=True).start()
        before = self.now
        wait_for(lambda: self.now > before, "the recording to start")

    def unplug(self):
        while self._processes:
            with self._processes.pop() as process:
                process.kill()

    def pactl(self, *arguments):
        command = ["pactl", *arguments]
        return subprocess.check_output(command, env=self._client_env(), text=True).strip()

    @property
    def now(self):
        return len(self._recording) // 8 / RATE

    def wait_until(self, moment):
        wait_for(lambda: self.now >= moment, "the recording to go on")

    def say(self, samples):
        """Plays into the microphone, and returns once it has been played."""
        command = ["pacat", "--device=mic", "--channels=1", "--latency-msec=100", *_FORMAT]
        sound = np.asarray(samples, np.float32).tobytes()
        subprocess.run(command, input=sound, env=self._client_env(), check=True, timeout=120)

    def loop_back(self, room):
        """From now on the microphone also hears the speaker, through the room and two buffers."""
        options = ["--device=mic", "--channels=1", "--latency-msec=60", *_FORMAT]
        player = self._start("pacat", *options, stdin=subprocess.PIPE, bufsize=0)
        played = self._record("speaker.monitor", channels=1).stdout

        def relay():
            with suppress(OSError, ValueError):
                while block := played.read(4 * RATE // 100):
                    player.stdin.write(room.echo(np.frombuffer(block, np.float32)).tobytes())

        threading.Thread(target=relay, daemon=True).start()

    def sounds(self, channel, since):
        """The times at which a channel was audible."""
        first = int(since * RATE)
        recorded = bytes(self._recording[first * 8 : len(self._recording) // 8 * 8])
        samples = np.frombuffer(recorded, np.float32)[channel::2]
        return (first + np.flatnonzero(np.abs(samples) > AUDIBLE)) / RATE

    def wait_for_reply(self, since, quiet=0.8, seconds=30):
        """When the speaker first sounded after `since`, once it has been quiet again."""

        def finished():
            times = self.sounds(SPEAKER, since)
            return len(times) and self.now > times[-1] + quiet

        wait_for(finished, "a spoken reply", seconds)
        return self.sounds(SPEAKER, since)[0]

    def _record(self, source, channels):
        options = [f"--device={source}", f"--channels={channels}", "--latency-msec=20", *_FORMAT]
        return self._start("pacat", "--record", *options, stdout=subprocess.PIPE)

    def _keep(self, stream):
        with suppress(ValueError):  # Unplugging closes the stream under this thread.
            while block := stream.read1():
                self._recording += block

    def _client_env(self):
        folder = self._folder.name
        return {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder, **self.env}

    def _start(self, *command, **pipes):
        env = self._client_env()
        self._processes.append(
            subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL, **pipes)
        )
        return self._processes[-1]
