"""What a room does to the speaker's sound on its way to the microphone."""

import numpy as np

RATE = 16_000


class Room:
    """A direct path after `delay` seconds, then reverberation that dies away in `ringing`."""

    def __init__(self, delay, decibels, ringing=0.3):
        time = np.arange(int(ringing * RATE)) / RATE
        response = np.random.default_rng(1).normal(size=len(time)) * 10 ** (-3 * time / ringing)
        response *= 0.6 / np.linalg.norm(response)
        response[0] = 0.8
        self._response = np.pad(response, (int(delay * RATE), 0)) * 10 ** (decibels / 20)
        self._past = np.zeros(len(self._response) - 1)

    def echo(self, played):
        """The echo that arrives while the stream's next samples play."""
        stream = np.concatenate([self._past, played])
        self._past = stream[len(played) :]
        return np.convolve(stream, self._response, "valid").astype(np.float32)
