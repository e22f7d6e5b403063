"""Takes Helpr's own voice out of what the microphone hears, and leaves the user's in.

The predicted echo is subtracted. What is left gets through only if it holds more sound than echo
can account for, and doesn't follow what was played. WebRTC's canceller is not used because it
mutes a short word said over a reply, even on headphones, and that word is often "no".
"""

from collections import deque

import numpy as np

from ..speech import Samples
from . import FRAME
from .echo_path import PARTITIONS, EchoPath

MARGIN = 4.0
"""How many times the expected echo's power a frame needs to count as someone else."""
HOLD_FRAMES = 20
"""Carries that verdict over the weak sounds inside a word."""
WINDOW_FRAMES = 12
FIRST_LOOK_FRAMES = 6
"""Any shorter sound resembles some part of a reply."""
LIKENESS = 0.27
"""Whitened correlation with what was played: other voices stay near 0.15, echoes near 0.5."""
SHARE = 0.45
"""The plain correlation that a change in a known echo needs as well."""
ECHO_FADES = 0.85
HISS_FRAMES = 35
_FFT = 2**14
_FADE = np.hanning(128)[:64]


def faint_hiss() -> Samples:
    """Played once at the start, so that the echo is known before the first reply."""
    return np.random.default_rng(0).uniform(-0.004, 0.004, HISS_FRAMES * FRAME).astype(np.float32)


class EchoRemover:
    def __init__(self) -> None:
        self._path = EchoPath()
        silence = np.zeros(FRAME, np.float32)
        self._played = deque([silence] * (PARTITIONS + WINDOW_FRAMES), PARTITIONS + WINDOW_FRAMES)
        self._rest = deque([silence] * WINDOW_FRAMES, WINDOW_FRAMES)
        self._quiet_frames = PARTITIONS
        self._echo_power = 0.0
        self._leak = 0.01
        self._background = 1e-6
        self._unexplained_frames = 0
        self._hold = 0
        self._relearning = 0
        self.caught_out = False
        """The last frame showed an echo that was not expected, some of which got through."""

    def clean(self, heard: Samples, played: Samples) -> Samples:
        """One microphone frame, given the frame that went to the speaker at the same time."""
        self.caught_out = False
        self._quiet_frames = 0 if played.any() else self._quiet_frames + 1
        if self._quiet_frames > PARTITIONS:
            self._follow_background(_power(heard))
            self._hold = self._relearning = 0
            return heard
        rest, doubt = self._path.subtract(heard, played)
        self._played.append(played)
        self._rest.append(rest)
        power = _power(rest)
        self._echo_power = max(_power(heard - rest), ECHO_FADES * self._echo_power)
        expected = doubt + self._leak * self._echo_power + self._background
        self._judge(power / expected)
        self._follow_leak(power)
        if self._hold and power > expected:
            return rest
        return rest * np.float32(min(self._background / power, 1.0) ** 0.5)

    @property
    def _playing(self) -> bool:
        """Once a reply is cut short, what follows is the user and teaches nothing."""
        return self._quiet_frames < WINDOW_FRAMES

    @property
    def _has_echo(self) -> bool:
        """The echo that it predicts stands well above the room's own sound."""
        return self._echo_power > 100 * self._background

    def _judge(self, excess: float) -> None:
        if self._relearning:
            self._relearning -= 1
        elif excess > MARGIN:
            self._hold = HOLD_FRAMES
        elif self._hold:
            self._hold -= 1
        self._unexplained_frames = self._unexplained_frames + 1 if self._hold else 0
        due = self._unexplained_frames >= FIRST_LOOK_FRAMES and self._unexplained_frames % 3 == 0
        if due and self._playing:
            self._look_for_new_echo()

    def _look_for_new_echo(self) -> None:
        rest, played = np.concatenate(self._rest), np.concatenate(self._played)
        likeness, start = _best_match(rest, played)
        source = played[start : start + len(rest)]
        # What is left of a known echo matches too, in the bands where the user's voice is weak.
        share = abs(float(rest @ source)) / (len(rest) * (_power(rest) * _power(source)) ** 0.5)
        if likeness > LIKENESS and (share > SHARE or not self._has_echo):
            delay = len(played) - len(rest) - start
            self._path.relearn(delay, min(MARGIN * _power(rest) / _power(source), 10.0))
            self._hold = self._unexplained_frames = 0
            self._relearning, self.caught_out = HOLD_FRAMES, True

    def _follow_leak(self, power: float) -> None:
        """Settles where the share of echo that no linear model removes is rarely exceeded."""
        if self._playing and self._has_echo:
            rise = 1.02 if self._hold else 1.1
            step = rise if power > self._leak * self._echo_power else 0.98
            self._leak = min(max(self._leak * step, 1e-3), 1.0)

    def _follow_background(self, power: float) -> None:
        self._background = max(self._background * (1.02 if power > self._background else 0.9), 1e-9)


def _best_match(part: Samples, whole: Samples) -> tuple[float, int]:
    """The correlation of `part` with the stretch of `whole` most like it, and where that starts."""
    part, whole = _whitened(part), _whitened(whole)
    spectrum = np.fft.rfft(whole, _FFT) * np.fft.rfft(part, _FFT).conj()
    products = np.fft.irfft(spectrum)[: len(whole) - len(part)]
    running = np.cumsum(whole.astype(float) ** 2)
    energies = running[len(part) :] - running[: -len(part)]
    scale = np.sqrt((energies + 0.05 * energies.max()) * float(part @ part)) + 1e-12
    likeness = np.abs(products) / scale
    return float(likeness.max()), int(likeness.argmax())


def _whitened(samples: Samples) -> Samples:
    """Without this, any two vowels of one pitch would match."""
    # A low hum such as the n of "never" would survive it, and cut ends would become clicks.
    sharp = np.diff(samples, prepend=samples[0])
    sharp[: len(_FADE)] *= _FADE
    sharp[-len(_FADE) :] *= _FADE[::-1]
    spectrum = np.fft.rfft(sharp, _FFT)
    size = np.abs(spectrum)
    flat = np.fft.irfft(spectrum / (size + 0.02 * size.mean() + 1e-12))
    return flat[: len(samples)].astype(np.float32)


def _power(samples: Samples) -> float:
    return float(samples @ samples) / len(samples) + 1e-12
