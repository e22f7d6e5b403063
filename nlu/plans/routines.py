"""Finds the routine that an utterance names."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ..tasks import Task
from ..tokens import tokenize

_MAX_WORDS = 40
"""No longer utterance is a name and a few carrier words."""


@dataclass(frozen=True)
class Routines:
    by_name: Mapping[str, Task] = field(default_factory=dict)

    def adding(self, tasks: Iterable[Task]) -> "Routines":
        """A routine replaces an earlier one of the same name."""
        return Routines({**self.by_name, **{spoken_key(task.description): task for task in tasks}})

    def named(self, text: str, carriers: Collection[str]) -> Task | None:
        """The routine with the longest name that has nothing but carrier words around it."""
        words = _words(text)
        if not self.by_name or len(words) > _MAX_WORDS:
            return None
        meant = [at for at, word in enumerate(words) if word not in carriers]
        starts = range(meant[0] + 1 if meant else len(words))
        ends = range(meant[-1] + 1 if meant else 1, len(words) + 1)
        spans = ("".join(words[start:end]) for start in starts for end in ends if start < end)
        name = max((span for span in spans if span in self.by_name), key=len, default="")
        return self.by_name[name] if name else None


def _words(text: str) -> Sequence[str]:
    return [token.word for token in tokenize(text)]


def namesake(name: str, routines: Iterable[Task]) -> Task | None:
    """The routine whose name could be taken for this one, written or spoken."""
    key = sound_of(name)
    return next((each for each in routines if sound_of(each.description) == key), None)


def sound_of(name: str) -> str:
    """The same for "wake up", "wakeups" and "wake-upp", but not for "gym 1" and "gym 2"."""
    key = spoken_key(name) or name.casefold()
    return re.sub(r"([a-z])\1", r"\1", key).removesuffix("s") or key


def spoken_key(name: str) -> str:
    """The same for "my bedtime routine" and "bed time"."""
    words = list(_words(name))
    if len(words) > 1 and words[0] in ("my", "the"):
        del words[0]
    if len(words) > 1 and words[-1] == "routine":
        del words[-1]
    return "".join(words)
