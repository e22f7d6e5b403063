"""Finds the wake phrase at the start of a transcript, however the recogniser spelt it."""

import re

from rapidfuzz.distance import OSA

from ...nlu.english.sounds import sound_of
from ...nlu.tokens import plain, tokenize

_FILLERS = frozenset({"ah", "er", "hello", "hey", "hi", "oh", "okay", "uh", "um"})


class WakePhrase:
    def __init__(self, phrase: str) -> None:
        self._length = len(tokenize(phrase))
        self._sound = sound_of(plain(phrase))
        # An extra h is how "helper" becomes "help her".
        self._consonants = re.compile("h?".join(map(re.escape, _consonants(self._sound))) + "h?")

    def after(self, text: str) -> str | None:
        """What follows the phrase, or None if the text doesn't begin with it."""
        tokens = tokenize(text)
        words = [token.word for token in tokens]
        for first in range(2 if _FILLERS.intersection(words[:1]) else 1):
            for end in range(first + 1, min(first + self._length + 2, len(words)) + 1):
                if self._sounds_like(" ".join(words[first:end])):
                    rest = text[tokens[end - 1].end :].lstrip(
                        " ,.!?:;-\uff0c\u3002\uff01\uff1f\u3001"
                    )
                    return self.strip(rest)  # People repeat it when they get no reaction.
        return None

    def strip(self, text: str) -> str:
        rest = self.after(text)
        return text if rest is None else rest

    def _sounds_like(self, words: str) -> bool:
        sound = sound_of(words)
        close = OSA.distance(sound, self._sound) <= len(self._sound) // 4
        return close and self._consonants.fullmatch(_consonants(sound)) is not None


def _consonants(sound: str) -> str:
    return re.sub("[aeiou]", "", sound)
