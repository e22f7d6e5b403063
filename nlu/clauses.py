"""Finds the separate requests in "take a photo and send it to Mom"."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from .english.cues import is_negated
from .english.durations import find_durations
from .english.times import find_moments
from .parse import Parse
from .training_data import Example

_JOINT = re.compile(
    r"[,.;]?\s+(?P<then>(?:and\s+)?(?:then|after that|afterwards)),?\s+"
    r"|[,.;]?\s+and\s+(?:also\s+)?|(?P<comma>,)\s+|(?P<stop>[.;?!])\s+",
    re.IGNORECASE,
)
_FIRST_WORD = re.compile(r"\W*([^\W\d]*)")
_NO_VERBS = frozenset({"", "a", "an", "the", "my", "some", "for", "at", "to", "in", "on", "with"})
_REASON = re.compile(r"\W*(?:its?\b|i\b|\w+['\u2019])", re.IGNORECASE)
"""How a statement begins, as in "it's so quiet"."""
_OPEN_ENDED = frozenset({"message", "subject", "title"})
"""Entities that may hold any words at all, other requests included."""
_MAX_JOINTS = 6
_CONFIDENCE = 0.6


def opening_words(examples: Iterable[Example], intents: Collection[str]) -> dict[str, set[str]]:
    """The words that each intent's sentences begin with, other than a name."""
    words: dict[str, set[str]] = defaultdict(set)
    for example in examples:
        if example.intent in intents and not any(each.start == 0 for each in example.entities):
            words[example.intent] |= {_first_word(example.text)} - _NO_VERBS
    return dict(words)


@dataclass(frozen=True)
class ClauseSplitter:
    parse: Callable[[str], Parse]
    openers: Mapping[str, Collection[str]]
    """For each intent that can be a step, the words that its requests begin with."""
    is_complete: Callable[[Parse], bool]
    """Whether a clause has all that its action needs."""
    now: datetime

    def split(self, whole: Parse) -> Parse:
        """The parse with its `clauses` filled, if it is several requests."""
        joints = len(_JOINT.findall(whole.text))
        clauses = self._clauses(whole.text) if 0 < joints <= _MAX_JOINTS else ()
        return replace(whole, clauses=clauses) if clauses else whole

    def _clauses(self, text: str) -> tuple[Parse, ...]:
        for joint in self._joints(text):
            first = self.parse(text[: joint.start()])
            dictating = any(
                each.entity in _OPEN_ENDED and each.end >= len(first.text)
                for each in first.entities
            )
            # "Email Alex and say hello" is one request, and so is "text Mom salt and pepper".
            if not self._is_sure(first) or (
                not joint["then"] and (dictating or not self.is_complete(first))
            ):
                continue
            rest = text[joint.end() :]
            later = self._clauses(rest) or (self.parse(rest),)
            if self._is_new_request(later[0]) and self._stands_apart(
                joint, first, later, dictating
            ):
                return first, *later
        return ()

    def _joints(self, text: str) -> Iterator[re.Match[str]]:
        """Not the "and" of "two minutes and ten seconds", nor the stop of "7 p.m. today"."""
        spans = [(each.start, each.end) for each in find_durations(text)]
        spans += [(each.start, each.end) for each in find_moments(text, self.now)]
        for joint in _JOINT.finditer(text):
            opens = any(
                _first_word(text[joint.end() :]) in words for words in self.openers.values()
            )
            if opens and not any(start <= joint.start() < end for start, end in spans):
                yield joint

    def _is_sure(self, clause: Parse) -> bool:
        return clause.intent.name in self.openers and clause.intent.confidence >= _CONFIDENCE

    def _is_new_request(self, clause: Parse) -> bool:
        """One that opens with a name is the end of a list, as in "play Simon and Garfunkel"."""
        named_first = any(each.start == 0 for each in clause.entities)
        return self._is_sure(clause) and not named_first and not is_negated(clause.text)

    def _stands_apart(
        self, joint: re.Match[str], first: Parse, later: tuple[Parse, ...], dictating: bool
    ) -> bool:
        """People give a reason and a request in one breath, so punctuation alone proves little."""
        if joint["comma"]:
            return len(later) > 1
        if joint["stop"] or dictating:
            differs = first.intent.name != later[0].intent.name
            return differs and not _REASON.match(first.text) and self.is_complete(later[0])
        return True


def _first_word(text: str) -> str:
    found = _FIRST_WORD.match(text)
    return found[1].lower() if found else ""
