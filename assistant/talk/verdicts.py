"""What an utterance deserves, and after how much silence."""

from dataclasses import dataclass
from enum import Enum, auto
from math import exp

from rapidfuzz import fuzz, utils

from ..turn import Completeness, Draft
from .settings import Timing
from .turn_taking import Waits

SHORT_SECONDS = 1.5
"""A request so brief seldom holds a pause."""
FADE_DB = 7
"""A voice that fades by this much makes it e times likelier that the sentence is over."""
WAKE_SECONDS = 0.7
"""About what the wake phrase takes, which makes the request no longer."""
SAME_WORDS = 85
"""Per cent alike. Any looser, and "cancel" would pass for an echo of "I can call"."""


class Attention(Enum):
    """How far speech counts as addressed to Helpr, judged as it begins."""

    ASLEEP = auto()
    """Only with the wake phrase."""
    RINGING = auto()
    """Also if it stops the timer."""
    FOLLOW_UP = auto()
    """If it is understood."""
    FULL = auto()
    """Always: a question is open, or Helpr was just called, or the microphone is open."""


class Verdict(Enum):
    REPLY = auto()
    CUE = auto()
    """The wake phrase alone."""
    ASK_AGAIN = auto()
    """A yes that came before its read-back, or was followed by speech that wasn't made out."""
    IGNORE = auto()
    """Words that were not for Helpr."""
    NOTHING = auto()
    """Noise, or Helpr's own voice. A reply that it stopped goes on."""


@dataclass(frozen=True)
class Situation:
    attention: Attention
    seconds: float
    """How long the utterance is so far."""
    woken: bool
    own_words: str
    """What Helpr was saying, if the whole utterance could be the echo of it."""
    echo_changed: bool
    """The canceller was caught out during the utterance."""
    read_back_heard: bool | None
    """Whether the open read-back had started to play. None if there isn't one."""
    false_alarm: bool
    """An early reply was taken back for a sound that added no words."""
    ending: float
    """The probability that a sentence ends on these words."""
    fade: float
    """How many decibels quieter the last syllable was than the rest."""

    @property
    def goes_on(self) -> float:
        """The probability that this is only a pause, by the words and the sound together."""
        more = 1 - self.ending
        return more / (more + self.ending * exp(self.fade / FADE_DB))


def judge(draft: Draft | None, situation: Situation) -> Verdict:
    if draft is None:
        return Verdict.CUE if situation.woken and not situation.own_words else Verdict.NOTHING
    if situation.own_words and (situation.echo_changed or _repeats(draft, situation.own_words)):
        return Verdict.NOTHING
    if not _addressed(draft, situation):
        return Verdict.IGNORE
    confirms = situation.read_back_heard is not None and draft.confirms
    if confirms and (situation.false_alarm or not situation.read_back_heard):
        return Verdict.ASK_AGAIN
    return Verdict.REPLY


def waits(verdict: Verdict, draft: Draft | None, situation: Situation, timing: Timing) -> Waits:
    if verdict is Verdict.CUE:
        return Waits(timing.wake_after, timing.commit_after)
    if draft is None and situation.attention is Attention.ASLEEP:
        # Dropped early, so that a wake phrase right after other talk starts its own utterance.
        return Waits(timing.wake_after, timing.wake_after)
    if draft is None or verdict is Verdict.NOTHING:
        return Waits(timing.commit_after, timing.commit_after)
    if draft.completeness in (Completeness.UNFINISHED, Completeness.DICTATED):
        end = timing.unfinished_after
    else:
        end = timing.commit_after if draft.understood else timing.unclear_after
    is_early = verdict is Verdict.REPLY and not situation.false_alarm
    answer = _early_wait(draft, situation, timing) if is_early else None
    return Waits(end if answer is None else answer, max(answer or 0, end, timing.commit_after))


def _early_wait(draft: Draft, situation: Situation, timing: Timing) -> float | None:
    if draft.completeness is Completeness.UNFINISHED:
        return None
    extra = timing.patience * situation.goes_on
    if not (draft.completeness is Completeness.COMPLETE and draft.understood):
        return max(timing.unsure_after, timing.complete_after) + extra
    is_short = situation.seconds - WAKE_SECONDS * situation.woken <= SHORT_SECONDS
    return timing.complete_after + (0 if is_short else extra)


def _addressed(draft: Draft, situation: Situation) -> bool:
    if situation.woken or situation.attention is Attention.FULL:
        return True
    if situation.attention is Attention.RINGING:
        return draft.silences
    return draft.understood


def _repeats(draft: Draft, own_words: str) -> bool:
    # The spaces keep "no" from matching inside "note".
    heard, said = (f" {utils.default_process(text)} " for text in (draft.parse.text, own_words))
    compare = fuzz.partial_ratio if len(heard) <= len(said) else fuzz.ratio
    return compare(heard, said) > SAME_WORDS
