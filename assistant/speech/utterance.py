"""One utterance, from its first sound to a draft of the turn: two passes, weighed by the NLU."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...nlu.parse import FALLBACK
from ...nlu.tokens import tokenize
from ..turn import Draft
from . import Samples
from .priming import YES
from .recogniser import Hypothesis, Stream
from .recognition_settings import RecognitionSettings
from .speech_gate import SpeechGate
from .wake import WakePhrase

Drafter = Callable[[str], Draft]

WAKE_SECONDS = 1.2
WAKE_SECONDS_PER_WORD = 0.4
"""Together, the speech after which a wake phrase that hasn't come will not come."""


class Utterance:
    """`streams` go from the quickest recogniser to the best, which has the last word."""

    def __init__(
        self, streams: Sequence[Stream], settings: RecognitionSettings, *, needs_wake: bool = False
    ) -> None:
        self._streams = tuple(streams)
        self._settings = settings
        self._needs_wake = needs_wake
        self._wake = WakePhrase(settings.wake_phrase)
        self._gate = SpeechGate(settings.speech_threshold)
        self._heard: dict[Stream, tuple[int, Sequence[Hypothesis]]] = {}
        self.woken = False
        """It began with the wake phrase."""

    def feed(self, samples: Samples) -> str:
        """Takes the next audio, and gives the words so far if they are meant for Helpr."""
        if not self._streams:
            return ""
        self.absorb(samples)
        quickest = self._streams[0]
        if self._addressed:
            return self._wake.strip(quickest.partial())
        if quickest.keeps_up and (rest := self._wake.after(quickest.partial())):
            return rest
        wait = WAKE_SECONDS + WAKE_SECONDS_PER_WORD * len(self._settings.wake_phrase.split())
        if self._gate.speech_seconds >= wait:
            self._final_readings()
            if not self.woken:
                # Other people's talk is dropped, and the rest of it costs nothing.
                self._streams, self._heard = (), {}
        return ""

    def absorb(self, samples: Samples) -> None:
        """Takes audio that nobody is waiting to see the words of."""
        speech = self._gate.feed(samples)
        if len(speech):
            for stream in self._streams:
                stream.feed(speech)

    def draft(self, drafter: Drafter) -> Draft | None:
        """The turn that the speech so far asks for; None if nothing was said to Helpr."""
        if not (self._streams and self._gate.has_speech):
            return None
        for stream in self._streams[:-1]:
            if settled := self._settle(stream, drafter):
                return settled
        return self._weigh(self._final_readings(), drafter)

    @property
    def _addressed(self) -> bool:
        return self.woken or not self._needs_wake

    def _hypotheses(self, stream: Stream) -> Sequence[Hypothesis]:
        """The readings worth weighing. Only new speech makes the stream recognise again."""
        frames, heard = self._heard.get(stream, (0, ()))
        if frames != self._gate.speech_frames:
            heard = stream.hypotheses()
            self._heard[stream] = (self._gate.speech_frames, heard)
        rivals = (each for each in heard[1:] if each.share >= self._settings.rival_share)
        return (*heard[:1], *rivals)

    def _settle(self, stream: Stream, drafter: Drafter) -> Draft | None:
        """The draft of a plain command that a quick pass is sure of. A yes is never one."""
        heard, sure = self._hypotheses(stream), self._settings.sure
        if not heard or heard[0].confidence < sure:
            return None
        command = self._wake.after(heard[0].text)
        if command == "" or (command is None and not self._addressed):
            return None
        draft = drafter(command or heard[0].text)
        if not _is_plain(draft) or draft.parse.intent.confidence < sure:
            return None
        self.woken |= command is not None
        return draft

    def _final_readings(self) -> list[Hypothesis]:
        """What the best recogniser heard after the wake phrase; nothing unless addressed."""
        heard = self._hypotheses(self._streams[-1])
        called = [each for each in heard if self._wake.after(each.text) is not None]
        self.woken |= bool(called)
        readings = (called or heard) if self._addressed else ()
        return [replace(each, text=self._wake.strip(each.text)) for each in readings]

    def _weigh(self, heard: Sequence[Hypothesis], drafter: Drafter) -> Draft | None:
        """The reading that sound and sense together make likeliest."""
        if not (heard and tokenize(heard[0].text)):
            return None
        best, *rivals = ((each.share, drafter(each.text)) for each in heard if each.text)
        if _agrees(best[1]):
            clear = heard[0].confidence >= self._settings.clear_confidence
            unopposed = all(_agrees(draft) for _, draft in rivals)
            return best[1] if clear and unopposed else drafter(f"/{FALLBACK}")
        # Free text would make sense of any mishearing, so only a plain command can step in.
        contenders = [best, *((share, draft) for share, draft in rivals if _is_plain(draft))]
        return max(contenders, key=lambda pair: pair[0] * _sense(pair[1]))[1]


def _sense(draft: Draft) -> float:
    """An answer to a question can be understood without any intent."""
    intent = draft.parse.intent
    return draft.understood * (1.0 if intent.name == FALLBACK else intent.confidence)


def _is_plain(draft: Draft) -> bool:
    return draft.understood and not draft.exact_words_matter and not _agrees(draft)


def _agrees(draft: Draft) -> bool:
    return draft.parse.intent.name == YES
