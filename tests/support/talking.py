"""A real process that listens and speaks on a private PulseAudio, watched from outside."""

import os
import subprocess
import sys
import threading

from support.pulse import MIC, SPEAKER, audible_seconds, wait_for

HELPR = (sys.executable, "-c", "from helpr.assistant.cli.main import main; main()")


class Talking:
    """A context manager that is entered once the process says that it is listening."""

    def __init__(self, pulse, *arguments, program=(*HELPR, "talk"), env=None):
        self.pulse = pulse
        self.output = ""
        self.process = subprocess.Popen(
            [*program, *arguments],
            env={**os.environ, **pulse.env, **(env or {})},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        try:
            self.expect("Listening", seconds=600)  # A first start downloads and trains.
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            with self.process:
                self.process.kill()
                self._reader.join(5)

    def expect(self, text, count=1, seconds=60):
        def shown():
            if self.output.count(text) < count and not self._reader.is_alive():
                raise AssertionError(f"It ended without printing {text!r}:\n{self.output}")
            return self.output.count(text) >= count

        wait_for(shown, lambda: f"{text!r} in:\n{self.output}", seconds)

    def lines(self, prefix):
        lines = self.output.splitlines()
        return [line.removeprefix(prefix).strip() for line in lines if line.startswith(prefix)]

    def ask(self, samples, quiet=0.6, seconds=30):
        """Speaks, sits out the reply, and returns the seconds from last word to first sound."""
        start, turns = self.pulse.now, self.output.count("helpr:")
        self.pulse.say(samples)
        self.expect("helpr:", turns + 1, seconds)
        # Timed from the first word, because the microphone may also hear the reply.
        last_word = self.pulse.sounds(MIC, start)[0] + audible_seconds(samples)
        self.pulse.wait_for_reply(last_word, quiet, seconds)
        return self.pulse.sounds(SPEAKER, last_word)[0] - last_word

    def press_enter(self):
        self.process.stdin.write("\n")
        self.process.stdin.flush()

    def _read(self):
        for line in self.process.stdout:
            self.output += line
