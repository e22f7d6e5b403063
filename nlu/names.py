"""Matches a spoken name to contacts or apps, by spelling and by sound."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from .english.names import AFTER, BEFORE, NO_NAME, SAME_AS
from .english.sounds import SoundIndex
from .tokens import plain, tokenize

_MAX_WORDS = 6
_PART = 0.95
"""The score of "Sam" for Sam Lee, when somebody else is called just Sam."""
_SPREAD = 0.08
"""How far behind the best a near miss may be, and still be worth offering."""


@dataclass(frozen=True)
class NameMatch:
    key: str
    score: float
    """1.0 for a name or a word of it as it is spelt; less for a near miss."""


@dataclass(frozen=True)
class Mention:
    keys: tuple[str, ...]
    start: int
    end: int
    whole: bool
    """It is a whole name, not only a word of one."""


class NameIndex:
    def __init__(self, names: Mapping[str, Iterable[str]] | None = None) -> None:
        self.names = {key: tuple(spoken) for key, spoken in (names or {}).items()}
        # Keyed without spaces, so that "whats app" is WhatsApp. The inner dicts are ordered sets.
        self._wholes: dict[str, dict[str, None]] = defaultdict(dict)
        self._parts: dict[str, dict[str, None]] = defaultdict(dict)
        phrases: dict[str, None] = {}
        for key, spoken in self.names.items():
            for words in filter(None, map(_words, spoken)):
                self._wholes["".join(words)][key] = phrases[" ".join(words)] = None
                for part in _parts(words):
                    self._parts["".join(part)][key] = phrases[" ".join(part)] = None
        self._phrases = tuple(phrases)
        self._openings = {name[:end] for name in (*self._wholes, *self._parts) for end in (1, 2, 3)}

    def match(self, spoken: str) -> tuple[NameMatch, ...]:
        """The plausible keys, best first. "Sam" gives every Sam; a stranger gives nobody."""
        readings = list(_readings(_words(spoken)))
        for reading in readings:
            if exact := self._exact(reading):
                return tuple(NameMatch(key, score) for key, score in exact.items())
        near = sorted(
            (score * share, key)
            for reading in readings
            for phrase, score in self._sounds.near(reading).items()
            for key, share in self._exact(phrase).items()
        )
        scores = {key: score for score, key in near if score >= near[-1][0] - _SPREAD}
        return tuple(
            NameMatch(key, scores[key]) for key in sorted(scores, key=lambda k: -scores[k])
        )

    def find(self, text: str) -> tuple[Mention, ...]:
        """The names in the text as they are spelt, each as long as possible, left to right."""
        tokens = tokenize(text)
        words = [SAME_AS.get(token.word, token.word) for token in tokens]
        mentions: list[Mention] = []
        for first, token in enumerate(tokens):
            is_taken = mentions and token.start < mentions[-1].end
            # The last letter may be a possessive's.
            if is_taken or (words[first][:-1][:3] or words[first]) not in self._openings:
                continue
            for last in reversed(range(first, min(first + _MAX_WORDS, len(tokens)))):
                name, end = "".join(words[first : last + 1]), tokens[last].end
                if text[end - 2 : end].lower() in ("'s", "\u2019s") and not self._exact(name):
                    name, end = name[:-1], end - 2
                if (name in self._wholes or name in self._parts) and (keys := self._exact(name)):
                    mentions.append(Mention(tuple(keys), token.start, end, name in self._wholes))
                    break
        return tuple(mentions)

    @cached_property
    def _sounds(self) -> SoundIndex:
        """Half the work of indexing, which only a near miss needs."""
        return SoundIndex(self._phrases)

    def _exact(self, phrase: str) -> dict[str, float]:
        name = phrase.replace(" ", "")
        scores = dict.fromkeys(self._wholes.get(name, ()), 1.0)
        share = _PART if scores else 1.0
        return scores | {key: share for key in self._parts.get(name, ()) if key not in scores}


def _words(name: str) -> list[str]:
    """The name's words, without the emoji that people decorate contacts with."""
    words = plain(name).split()
    return [SAME_AS.get(word, word) for word in words if word[0].isalnum()] or words


def _parts(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """What else a name of several words answers to."""
    if len(words) > 1:
        yield from ([word] for word in words if len(word) > 1 and word not in NO_NAME)
        yield words[-1], words[0]
    if len(words) > 2:
        yield from (words[:2], words[-2:], (words[0], words[-1]))


def _readings(words: Sequence[str]) -> Iterator[str]:
    """The words as said, then without "my", "app" or a possessive."""
    while 0 < len(words) <= 2 * _MAX_WORDS:
        phrase = " ".join(words)
        yield phrase
        if len(words[-1]) > 3 and phrase.endswith("s"):
            yield " ".join(_words(phrase[:-1]))
        if words[0] in BEFORE:
            words = words[1:]
        elif words[-1] in AFTER:
            words = words[:-1]
        else:
            return
