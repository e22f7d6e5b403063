"""Whether a sound was a yes. Whisper decides, and Vosk, which errs in other ways, has a say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from ...nlu.commands.reading import CALLING_OFF, CONTROLS, Control
from ...nlu.parse import FALLBACK
from ..turn import Draft
from .recogniser import Hypothesis
from .recognition_settings import RecognitionSettings

UNCLEAR = f"/{FALLBACK}"
"""Drafted in place of a doubtful yes, so that the question is asked again."""
_WITNESS_CONFIDENCE = 0.8
"""From here, other words from Vosk put a one-word yes in doubt."""
_SECONDED_SHARE, _SECONDED_PHRASE_SHARE = 0.8, 0.1
"""What Whisper must give all yeses together, when Vosk heard one too."""
_RHYMING_LETTERS = 6
"""A longer yes has no rhyme that anyone says."""


@dataclass(frozen=True)
class SpokenYes:
    heard: Sequence[Hypothesis]
    """By Whisper, from the sound alone."""
    witness: Hypothesis | None
    drafter: Callable[[str], Draft]
    settings: RecognitionSettings

    def draft(self) -> Draft | None:
        """None unless the sound is most like a yes. One without a clear lead is no answer."""
        if seconded := self._seconded():
            return self.drafter(seconded.text)
        yeses = list(takewhile(self._confirms, self.heard))
        if not yeses:
            return None
        best, settings = yeses[0], self.settings
        is_a_word = len(best.text.split()) == 1
        odds = settings.yes_odds if is_a_word else settings.phrase_yes_odds
        share = sum(each.share for each in yeses)
        rivals = [each for each in self.heard[len(yeses) :] if share < odds * each.share]
        rivals += self._objection() if is_a_word else []
        # Asked for a yes or a no, nobody says "yet". But they may well say "Jess" a second time.
        is_again = self.drafter(best.text).asked_again
        leads = not rivals or (is_again and not any(map(self._moves_on, rivals)))
        clear = best.confidence >= settings.yes_confidence
        return self.drafter(best.text if leads and clear else UNCLEAR)

    def _seconded(self) -> Hypothesis | None:
        """A yes that both heard needs no such lead, except over a no."""
        if not (self.witness and self._confirms(self.witness)):
            return None
        yeses = list(filter(self._confirms, self.heard))
        share, words = sum(each.share for each in yeses), self.witness.text
        is_short = len(words) <= _RHYMING_LETTERS and " " not in words
        if share < (_SECONDED_SHARE if is_short else _SECONDED_PHRASE_SHARE):
            return None
        rivals = (each for each in self.heard if share < self.settings.yes_odds * each.share)
        return None if any(map(self._refuses, rivals)) else yeses[0]

    def _objection(self) -> list[Hypothesis]:
        other = self.witness
        is_sure = other and other.text and other.confidence >= _WITNESS_CONFIDENCE
        return [other] if other and is_sure and not self._confirms(other) else []

    def _confirms(self, heard: Hypothesis) -> bool:
        return bool(heard.text) and self.drafter(heard.text).confirms

    def _moves_on(self, heard: Hypothesis) -> bool:
        return self.drafter(heard.text).understood and not self._confirms(heard)

    def _refuses(self, heard: Hypothesis) -> bool:
        control = CONTROLS.get(self.drafter(heard.text).parse.intent.name) if heard.text else None
        return control in (*CALLING_OFF, Control.LEAVE)
