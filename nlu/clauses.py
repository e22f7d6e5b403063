"""Finds the separate requests in "take a photo and send it to Mom"."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from .parse import Parse

_JOINT = re.compile(
    r"[,.;]?\s+(?P<sequence>(?:and\s+)?(?:then|after that|afterwards)),?\s+"
    r"|[,.;]?\s+and\s+(?:also\s+)?|[,.;]\s+",
    re.IGNORECASE,
)
_OPEN_ENDED = frozenset({"message", "subject", "title"})
"""Entities that may hold any words at all, other requests included."""
_MAX_JOINTS = 6
_CONFIDENCE = 0.6


@dataclass(frozen=True)
class ClauseSplitter:
    parse: Callable[[str], Parse]
    actions: Collection[str]
    """The intents that can be a step."""
    is_complete: Callable[[Parse], bool]
    """Whether a clause has all that its action needs."""

    def split(self, whole: Parse) -> Parse:
        """The parse with its `clauses` filled, if it is several requests."""
        joints = len(_JOINT.findall(whole.text))
        clauses = self._clauses(whole.text) if 0 < joints <= _MAX_JOINTS else ()
        return replace(whole, clauses=clauses) if clauses else whole

    def _clauses(self, text: str) -> tuple[Parse, ...]:
        for joint in _JOINT.finditer(text):
            first = self.parse(text[: joint.start()])
            if not self._is_request(first):
                continue
            dictating = any(
                each.entity in _OPEN_ENDED and each.end >= len(first.text)
                for each in first.entities
            )
            if dictating and not joint["sequence"]:
                continue
            rest = text[joint.end() :]
            later = self._clauses(rest) or (self.parse(rest),)
            # After a comma or dictated words, only a request that stands by itself is a new one.
            doubtful = dictating or not any(map(str.isalpha, joint[0]))
            if self._is_request(later[0]) and not (doubtful and self._is_vague(first, later[0])):
                return first, *later
        return ()

    def _is_request(self, clause: Parse) -> bool:
        # One that opens with a name is the end of a list, as in "play Simon and Garfunkel".
        named_first = any(each.start == 0 and each.entity != "app" for each in clause.entities)
        sure = clause.intent.name in self.actions and clause.intent.confidence >= _CONFIDENCE
        return sure and not named_first

    def _is_vague(self, first: Parse, second: Parse) -> bool:
        restated = first.intent.name == second.intent.name
        return restated or not (self.is_complete(first) and self.is_complete(second))
