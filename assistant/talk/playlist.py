"""The reply, sentence by sentence: what is still to be said, and what was said when."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass

import numpy as np

from ..errors import HelprError
from ..handoffs.stream import Stream
from ..speech import SAMPLE_RATE, Piece
from ..speech.voices import BREATH, sentences
from .events import Notice, Speech

ECHO_SECONDS = 0.45
"""How long after a sound is played the microphone may still hear it."""
RENDER_WAIT = 0.02
"""Waiting this long for a sentence beats finding it ready a few frames later."""
CUE = ""
"""The line that plays as a short rising tone."""


@dataclass
class _Line:
    text: str
    urgent: bool = False
    audio: Future[Piece] | None = None
    """Its first piece, while it waits, and its next, while it plays."""
    was_stopped: bool = False


@dataclass
class _Played:
    line: _Line
    start: float
    seconds: float
    end: float
    lasts_until: float
    """When the pieces released so far will have been played."""


class Playlist:
    """Times are the session's. A sentence is taken to play from the moment it is released."""

    def __init__(self, render: Callable[[str], Future[Piece]], workers: Executor) -> None:
        self._render, self._workers = render, workers
        self._waiting: deque[_Line] = deque()
        self._prepared: list[_Line] = []
        self._played: deque[_Played] = deque(maxlen=100)
        self._unfinished: _Played | None = None
        self._first_started: dict[str, float] = {}
        self.stream: Stream | None = None
        """The rest of the reply, while that is still arriving."""
        self.quiet_from = float("-inf")
        """When the last sound ended, or will."""

    @property
    def has_more(self) -> bool:
        return bool(self._waiting or self.stream)

    def prepare(self, text: str | None) -> None:
        """Starts rendering a reply that may never be said. None is the cue."""
        begun = {line.text: line for line in self._prepared}
        lines = [CUE] if text is None else sentences(text)
        self._prepared = [begun.pop(each, _Line(each)) for each in lines]
        if self._prepared:
            self._audio(self._prepared[0])

    def say_prepared(self) -> None:
        """Puts that reply in place of what was left of the last one."""
        self.drop()
        self._waiting.extend(self._prepared)
        self._prepared = []
        self._first_started.clear()

    def add(self, text: str, *, urgent: bool = False) -> None:
        """An urgent text is said even if the user has moved on by then."""
        for sentence in sentences(text):
            self._waiting.append(_Line(sentence, urgent))
            self._first_started.pop(sentence, None)  # A question asked anew must be heard anew.

    def drop(self) -> None:
        if self.stream:
            self.stream.stop()
        self._waiting = deque(line for line in self._waiting if line.urgent)

    def release(self, now: float) -> Speech | Notice | None:
        """The next sentence or piece of one, if its time has come and it is rendered."""
        playing = self._unfinished
        if not (playing or self._waiting):
            return None
        audio = self._audio(playing.line if playing else self._waiting[0])
        is_early = not playing and now < self.quiet_from + BREATH
        if is_early or not wait([audio], RENDER_WAIT).done:
            return None
        line = playing.line if playing else self._waiting.popleft()
        self._unfinished = None
        try:
            piece = audio.result()
        except HelprError as error:
            return Notice(str(error))
        self._enter(playing or self._begin(line, now), piece, now)
        return Speech(line.text, piece.samples, more=piece.rest is not None)

    def stop(self, now: float) -> bool:
        """True if a sentence was cut short. It gets one more chance, should the reply go on."""
        if now >= self.quiet_from and not self._unfinished:
            return False
        played, self._unfinished = self._unfinished or self._played[-1], None
        self.quiet_from = played.end = now
        if played.line.text != CUE and not played.line.was_stopped:
            self._waiting.appendleft(_Line(played.line.text, was_stopped=True))
        return True

    def had_started(self, text: str, by: float) -> bool:
        """Whether this part of the present reply had begun to play by then."""
        return any(self._first_started.get(first, by) < by for first in sentences(text)[:1])

    def echo_of(self, began: float, ended: float) -> str:
        """The words whose echo could account for all of a sound with these times."""
        if ended > self.quiet_from + ECHO_SECONDS:
            return ""
        # Words are not evenly spaced, so the span is taken generously.
        spans = (_words_between(each, began - 2 * ECHO_SECONDS, ended) for each in self._played)
        return " ".join(word for span in spans for word in span)

    def forget_played(self, now: float) -> None:
        """Lets go of read-backs once no echo of them can arrive."""
        if now > self.quiet_from + 2 * ECHO_SECONDS:
            self._played.clear()

    def _begin(self, line: _Line, now: float) -> _Played:
        line.urgent = False
        self._first_started.setdefault(line.text, now)
        self._played.append(_Played(line, now, 0, now, now))
        return self._played[-1]

    def _enter(self, played: _Played, piece: Piece, now: float) -> None:
        played.lasts_until = max(played.lasts_until, now) + len(piece.samples) / SAMPLE_RATE
        self.quiet_from = played.end = played.lasts_until + piece.seconds_left
        played.seconds = played.end - played.start
        if piece.rest:
            self._unfinished, played.line.audio = played, self._workers.submit(piece.rest)

    def _audio(self, line: _Line) -> Future[Piece]:
        if line.audio is None:
            line.audio = _cue() if line.text == CUE else self._render(line.text)
        return line.audio


def _words_between(played: _Played, start: float, end: float) -> list[str]:
    if max(start, played.start) >= min(end, played.end):
        return []
    words = played.line.text.split()
    per_second = len(words) / played.seconds
    first = max(int((start - played.start) * per_second), 0)
    return words[first : int((min(end, played.end) - played.start) * per_second) + 2]


def _cue() -> Future[Piece]:
    time = np.arange(SAMPLE_RATE // 8) / SAMPLE_RATE
    tone = np.sin(2 * np.pi * (660 + 1320 * time) * time) * np.hanning(len(time)) / 6
    ready: Future[Piece] = Future()
    ready.set_result(Piece(tone.astype(np.float32)))
    return ready
