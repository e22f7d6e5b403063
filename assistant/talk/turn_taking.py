"""When to draft, to answer and to act. No I/O, and no clock but the frames that it is shown."""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean

from . import FRAMES_PER_SECOND
from .activity import Activity
from .settings import Timing

ONSET_FRAMES = 25
"""The longest that a sound can take to be recognised as speech, as the s of "stop" does."""
GAP_FRAMES = 10
ENDING_FRAMES = 15
CLOSURE_SECONDS = 0.06
"""Added before a draft while Silero still hears speech: it may be the gap inside a t or a k."""


class Decision(Enum):
    DRAFT = auto()
    """Work out a reply, and report it with `drafted`."""
    ANSWER = auto()
    """Start saying it. More speech can still take it back."""
    END = auto()
    """The turn is over: carry it out, or drop it."""
    REFUSE = auto()
    """The utterance is past the limit. The rest of it will be skipped."""


@dataclass(frozen=True)
class Waits:
    """The seconds of silence that one draft needs."""

    answer: float
    end: float


class TurnTaker:
    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._frames = 0
        self._recent: deque[bool] = deque(maxlen=ONSET_FRAMES)
        self._levels: list[float] = []
        self._sounding = 0
        self._tail = 0
        self._voiced = False
        self._waits: Waits | None = None
        self._answered = False
        self._skipping = False
        self.began: float | None = None
        """When the utterance under way began."""
        self.last_word = 0.0

    @property
    def now(self) -> float:
        return self._frames / FRAMES_PER_SECOND

    @property
    def has_floor(self) -> bool:
        """The user is speaking, or may only be pausing, so Helpr should not."""
        return self.began is not None and not self._answered

    @property
    def fade(self) -> float:
        """The decibels by which the last syllable is quieter than the utterance as a whole."""
        levels = self._levels or [0.0]
        return fmean(levels) - fmean(levels[-ENDING_FRAMES:])

    @property
    def is_pausing(self) -> bool:
        """The sound has stopped, though it may be too soon to draft."""
        return self.began is not None and self._silence >= self._timing.draft_after

    def hear(self, activity: Activity, *, over_reply: bool) -> bool:
        """Takes one frame. True if the user starts with it, or carries on after a draft."""
        self._frames += 1
        self._recent.append(activity.sound)
        self._sounding = self._sounding + 1 if activity.sound else 0
        self._voiced = activity.voiced
        self._skipping = self._skipping and self._silence < self._timing.unclear_after
        if not activity.speech:
            # Silero often gives up before a final s is over.
            self._tail = self._tail - 1 if activity.sound and self._tail else 0
            self.last_word = self.now if self._tail else self.last_word
            return False
        starts = not self._skipping and (self.began is None or self._waits is not None)
        heard = sum(self._recent) / FRAMES_PER_SECOND
        if starts and over_reply and heard < self._timing.interrupt_speech:
            return False
        self.last_word, self._tail = self.now, ONSET_FRAMES
        if starts:
            self.began = self.now - heard if self.began is None else self.began
            self._waits, self._answered = None, False
        if self.began is not None:
            self._levels.append(activity.level)
        return starts

    def next_step(self) -> Decision | None:
        """Ask only once every frame at hand is heard, so that no step rests on a stale pause."""
        if self.began is None:
            return None
        if self.last_word - self.began > self._timing.longest_utterance:
            return Decision.REFUSE
        if self._waits is None:
            step, wait = Decision.DRAFT, self._timing.draft_after + CLOSURE_SECONDS * self._voiced
        elif not self._answered:
            step, wait = Decision.ANSWER, self._waits.answer
        else:
            step, wait = Decision.END, self._waits.end
        # A sound that has only just started may be another word. END can't be taken back, so it
        # also waits through the gaps in one.
        lately = list(self._recent)[-GAP_FRAMES if step is Decision.END else -1 :]
        if any(lately) and self._sounding < ONSET_FRAMES:
            wait += ONSET_FRAMES / FRAMES_PER_SECOND
        if self._silence < wait:
            return None
        self._answered = step is not Decision.DRAFT
        return step

    def drafted(self, waits: Waits) -> None:
        self._waits = waits

    def take_back(self) -> None:
        """The answer given was wrong, so the next draft gets its own."""
        self._answered = False

    def forget(self, *, skip_rest: bool = False) -> None:
        """Closes the utterance, after END or REFUSE or to start afresh."""
        self.began, self._waits, self._answered = None, None, False
        self._skipping, self._levels = skip_rest, []

    @property
    def _silence(self) -> float:
        return round(self.now - self.last_word, 6)
