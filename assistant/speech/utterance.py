"""One utterance, from its first sound to a draft of the turn: two passes, weighed by the NLU."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from ...nlu.english.mishearings import Either, adds_a_small_word, either
from ...nlu.parse import FALLBACK
from ...nlu.tokens import tokenize
from ..turn import Draft
from . import Samples
from .recogniser import Hypothesis, Stream
from .recognition_settings import RecognitionSettings
from .speech_gate import SpeechGate
from .spoken_yes import UNCLEAR, SpokenYes
from .wake import WakePhrase

Drafter = Callable[[str | Either], Draft]

WAKE_SECONDS = 1.2
WAKE_SECONDS_PER_WORD = 0.4
"""Together, the speech after which a wake phrase that hasn't come will not come."""
YES_SECONDS = 1.2
"""Most yeses take less speech than this."""
PLAIN_YES = "yes"
"""Drafted to learn whether a read-back is open."""


class Utterance:
    """`streams` go from the quickest recogniser to the best, which has the last word.

    But only `unprimed` can hear a yes: without it, nothing is ever confirmed.
    """

    def __init__(
        self,
        streams: Sequence[Stream],
        settings: RecognitionSettings,
        unprimed: Stream | None = None,
        *,
        needs_wake: bool = False,
    ) -> None:
        self._streams = tuple(streams)
        self._unprimed = unprimed
        self._settings = settings
        self._needs_wake = needs_wake
        self._wake = WakePhrase(settings.wake_phrase)
        self._gate = SpeechGate(settings.speech_threshold)
        self._heard: dict[Stream, tuple[int, Sequence[Hypothesis]]] = {}
        self._surely_woken = False
        self.woken = False
        """It began with the wake phrase. The best recogniser can overrule a quick one on that."""
        self.likely_opening = ""
        """By a quick pass that was sure of its words. It may be rendered, but not yet said."""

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
                self._streams, self._unprimed, self._heard = (), None, {}
        return ""

    def absorb(self, samples: Samples) -> None:
        """Takes audio that nobody is waiting to see the words of."""
        speech = self._gate.feed(samples)
        if len(speech):
            for stream in filter(None, (*self._streams, self._unprimed)):
                stream.feed(speech)

    def pause(self) -> None:
        """The sound has stopped, so the best recogniser starts. Call `resume` if it goes on."""
        if self._streams and self._gate.has_speech:
            self._streams[-1].pause()

    def resume(self) -> None:
        for stream in self._streams:
            stream.resume()

    def early_draft(self, drafter: Drafter) -> Draft | None:
        """A plain command that a quick pass is sure of: enough to start a reply, never to act."""
        if not self._gate.has_speech:
            return None
        return next(
            filter(None, (self._settle(each, drafter) for each in self._streams[:-1])), None
        )

    def draft(self, drafter: Drafter) -> Draft | None:
        """The turn that the speech so far asks for; None if nothing was said to Helpr."""
        if not (self._streams and self._gate.has_speech):
            return None
        drafter = cache(drafter)
        # Only unprimed readings can confirm, so asking for them first spares a likely yes a pass.
        brief = self._addressed and self._gate.speech_seconds <= YES_SECONDS
        if brief and drafter(PLAIN_YES).confirms and (yes := self._yes_by_sound(drafter)):
            return yes
        draft = self._weigh(self._final_readings(), drafter)
        if draft and draft.confirms:
            return self._yes_by_sound(drafter) or drafter(UNCLEAR)
        return draft

    @property
    def _addressed(self) -> bool:
        return self.woken or not self._needs_wake

    def _hypotheses(self, stream: Stream) -> Sequence[Hypothesis]:
        """Only new speech makes the stream recognise again."""
        frames, heard = self._heard.get(stream, (0, ()))
        if frames != self._gate.speech_frames:
            heard = stream.hypotheses()
            self._heard[stream] = (self._gate.speech_frames, heard)
        return heard

    def _settle(self, stream: Stream, drafter: Drafter) -> Draft | None:
        heard, sure = self._hypotheses(stream), self._settings.sure
        if not heard or heard[0].confidence < sure:
            return None
        command = self._wake.after(heard[0].text)
        if command == "" or (command is None and not self._addressed):
            return None
        draft = drafter(command or heard[0].text)
        self.likely_opening = draft.first_words
        # What is said meanwhile names the action alone, so no misheard value can be in it.
        if not (_is_plain(draft) or draft.meanwhile) or draft.parse.intent.confidence < sure:
            return None
        self.woken |= command is not None
        return draft

    def _final_readings(self) -> list[Hypothesis]:
        """What the best recogniser heard after the wake phrase; nothing unless addressed."""
        found, least = self._hypotheses(self._streams[-1]), self._settings.rival_share
        likely = [*found[:1], *(each for each in found[1:] if each.share >= least)]
        called = self._called(found) if self._called(likely) else []
        self.woken = self._surely_woken = self._surely_woken or bool(called)
        return self._without_wake((called or found) if self._addressed else ())

    def _called(self, heard: Sequence[Hypothesis]) -> list[Hypothesis]:
        return [each for each in heard if self._wake.after(each.text) is not None]

    def _without_wake(self, heard: Sequence[Hypothesis]) -> list[Hypothesis]:
        return [replace(each, text=self._wake.strip(each.text)) for each in heard]

    def _weigh(self, heard: Sequence[Hypothesis], drafter: Drafter) -> Draft | None:
        """The reading that sound and sense together make likeliest."""
        if not (heard and tokenize(heard[0].text)):
            return None
        best = drafter(heard[0].text)
        if best.confirms:
            return best
        heard = self._with_small_word(heard)
        close = (it for it in heard[1:] if it.text and it.share >= self._settings.rival_share)
        contenders = [heard[0], *(it for it in close if _is_plain(drafter(it.text)))]
        chosen = max(contenders, key=lambda each: each.share * _sense(drafter(each.text)))
        return drafter(self._doubt(chosen, heard, drafter) or chosen.text)

    def _with_small_word(self, heard: Sequence[Hypothesis]) -> Sequence[Hypothesis]:
        """Whisper drops an "off" far more often than it makes one up."""
        best, odds = heard[0], self._settings.tens_odds
        for rival in heard[1:]:
            if odds * rival.share >= best.share and adds_a_small_word(best.text, rival.text):
                others = (each for each in heard[1:] if each is not rival)
                return [replace(rival, share=rival.share + best.share), *others]
        return heard

    def _doubt(
        self, chosen: Hypothesis, heard: Sequence[Hypothesis], drafter: Drafter
    ) -> Either | None:
        """A likely other number or small word, with which something else would be done."""
        deed, settings = drafter(chosen.text).deed, self._settings
        for rival in heard if deed else ():
            if pair := either(chosen.text, rival.text):
                odds = settings.tens_odds if pair.is_teen_or_tens else settings.doubt_odds
                is_likely = odds * rival.share >= chosen.share
                if is_likely and drafter(pair.texts[1]).deed not in (None, deed):
                    return pair
        return None

    def _yes_by_sound(self, drafter: Drafter) -> Draft | None:
        heard = self._hypotheses(self._unprimed) if self._unprimed else ()
        # Another spelling of the wake phrase is no rival to the yes that follows it.
        heard = self._without_wake(self._called(heard) if self._called(heard[:1]) else heard)
        quick = self._hypotheses(self._streams[0]) if self._streams[0].keeps_up else ()
        witness = next(iter(self._without_wake(quick)), None)
        return SpokenYes(heard, witness, drafter, self._settings).draft()


def _sense(draft: Draft) -> float:
    """An answer to a question can be understood without any intent."""
    intent = draft.parse.intent
    return draft.understood * (1.0 if intent.name == FALLBACK else intent.confidence)


def _is_plain(draft: Draft) -> bool:
    return draft.understood and not draft.exact_words_matter and not draft.confirms
