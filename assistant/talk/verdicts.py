"""What an utterance deserves, and after how much silence."""

from dataclasses import dataclass
from enum import Enum, auto

from rapidfuzz import fuzz, utils

from ..turn import Completeness, Draft
from .settings import Timing
from .turn_taking import Waits

SHORT_SECONDS = 1.5
"""Longer requests often hold a pause."""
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
    early = verdict is Verdict.REPLY and not situation.false_alarm
    if draft is None or verdict is Verdict.NOTHING:
        answer = timing.commit_after
    elif draft.completeness is Completeness.UNFINISHED:
        answer = timing.unfinished_after
    elif not draft.understood:
        answer = timing.unclear_after
    elif draft.completeness is Completeness.COMPLETE and early:
        request = situation.seconds - WAKE_SECONDS * situation.woken
        extra = timing.patience * max(request - SHORT_SECONDS, 0)
        answer = timing.complete_after + min(extra, timing.commit_after / 2)
    else:
        answer = timing.commit_after
    return Waits(answer, max(answer, timing.commit_after))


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
