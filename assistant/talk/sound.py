"""The microphone and the speaker as one thing that outlives either being unplugged."""

import logging
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack

import numpy as np

from ..errors import HelprError
from ..speech import SAMPLE_RATE, Samples
from .echo import faint_hiss
from .events import Event, Speech, StopSpeech
from .microphone import Microphone
from .played import Played
from .pulse_removals import watch_removals
from .settings import Audio
from .sound_devices import NoSoundDevice, rescan, set_pulse_latency, start_stream
from .speaker import Speaker

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
MUTE_SECONDS = 3
"""No room is so quiet that a working microphone starts with this long of exact zeros."""
UNMUTE = {
    "darwin": "Allow this terminal under System Settings > Privacy & Security > Microphone, "
    "then start it again",
    "win32": "Unmute it, and allow desktop apps under Settings > Privacy & security > Microphone",
}


class Sound:
    """Raises NoSoundDevice at once if there is no microphone. It can do without a speaker."""

    def __init__(self, audio: Audio) -> None:
        set_pulse_latency(audio.buffer_ms)
        self._audio = audio
        self._streams = ExitStack()
        self._microphone: Microphone | None = None
        self._speaker: Speaker | None = None
        self._zeros: int | None = 0
        self.lost = False
        """The last read was no real silence: the microphone is gone."""
        self._open()

    def read(self) -> tuple[Samples, Samples | None]:
        """What was heard and what was played. Silence, in real time, while unplugged."""
        try:
            microphone = self._microphone or self._reopen()
            heard, played = microphone.read()
            if self._device_removed():
                raise NoSoundDevice("A sound device was unplugged.")
            if self._speaker:
                self._speaker.restart_if_stuck()
        except HelprError as error:
            if not self.lost:
                log.warning("%s Waiting for it to come back.", error)
            self.close()
            self.lost = True
            return np.zeros(round(RETRY_SECONDS * SAMPLE_RATE), np.float32), None
        if self.lost:
            self.lost = False
            log.info("Listening again, on '%s'.", microphone.name)
        self._watch_for_zeros(heard, microphone.name)
        return heard, played if self._audio.echo_cancellation else None

    def play(self, event: Event) -> None:
        if self._speaker and isinstance(event, Speech):
            self._speaker.play(event.samples, more=event.more)
        elif self._speaker and isinstance(event, StopSpeech):
            self._speaker.stop()

    def probe_echo(self) -> None:
        if self._speaker and self._audio.echo_cancellation:
            self._speaker.play(faint_hiss())

    def close(self) -> None:
        self._microphone = self._speaker = None
        self._streams.close()

    def _watch_for_zeros(self, heard: Samples, name: str) -> None:
        """Only until the first sound, as some headsets give zeros between words."""
        if self._zeros is None or heard.any():
            self._zeros = None
            return
        self._zeros += len(heard)
        if self._zeros >= MUTE_SECONDS * SAMPLE_RATE:
            self._zeros = None
            log.warning(
                "The microphone '%s' gives only silence. %s, or choose another with --microphone.",
                name,
                UNMUTE.get(sys.platform, "Unmute it in the sound settings"),
            )

    def _reopen(self) -> Microphone:
        time.sleep(RETRY_SECONDS)
        rescan()
        return self._open()

    def _open(self) -> Microphone:
        played, no_speaker = Played(), None
        self._zeros = 0
        try:
            self._speaker = Speaker(self._audio, played)
            self._start(self._speaker)
        except NoSoundDevice as error:
            self._speaker, no_speaker = None, error
        try:
            self._microphone = Microphone(self._audio, played)
            self._start(self._microphone)
        except HelprError:
            self.close()
            raise
        self._device_removed: Callable[[], bool] = self._streams.enter_context(watch_removals())
        if no_speaker:
            log.warning("%s Replies are shown but not spoken.", no_speaker)
        return self._microphone

    def _start(self, device: Microphone | Speaker) -> None:
        self._streams.callback(device.stream.close)
        start_stream(device.stream, device.name)
