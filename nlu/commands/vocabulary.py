"""What the training sentences show about wording: how requests open, and how people say yes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ..component import State
from ..encoder import Encoder
from ..english import openings
from ..parse import Intent, Parse
from ..tokens import plain
from ..training_data import Example, TrainingData
from .reading import CONTROLS, Control

_COMMON = 6
"""A word that so many requests use outside their values is no sign of a name."""
_NAMES = ("contact", "place", "origin", "app")
_ASKING = 2
"""How many of an intent's sentences must have a word outside their values, for it to ask."""


@dataclass(frozen=True)
class VocabularySettings:
    pass


class Vocabulary:
    Settings = VocabularySettings
    learns_from: ClassVar[tuple[str, ...]] = ("examples", "answers")

    def __init__(self, state: State) -> None:
        self._state = state
        self._frames = {intent: set(words) for intent, words in state["frames"].items()}
        self._asking = {intent: set(words) for intent, words in state["asking"].items()}
        self._common, self._verbs = set(state["common"]), set(state["bare_verbs"])
        self.yeses = frozenset(state["yeses"])
        """Whole phrases, in plain spelling."""

    @classmethod
    def train(cls, data: TrainingData, settings: VocabularySettings, encoder: Encoder) -> Self:
        found: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        uses: Counter[str] = Counter()
        valued = {each.intent for each in data.examples if each.entities} - set(CONTROLS)
        for example in data.examples:
            words = _frame(example)
            uses.update(set(words) if example.intent in valued else ())
            found["frames"][example.intent].update(words)
            found["negated"][example.intent].add(openings.negated_verb(example.text))
            found["negated"][example.intent].update(_other_bans(example.text))
            found["questions"][example.intent].add(openings.question_opening(example.text))
            if not any(each.start == 0 for each in example.entities):
                found["verbs"][example.intent].add(openings.opening_verb(example.text))
        taught = [each for each in data.answers or data.examples if each.intent in CONTROLS]
        state = {
            name: {intent: sorted(words - {""}) for intent, words in found[name].items()}
            for name in ("frames", "negated", "questions", "verbs")
        }
        controls = {plain(each.text): each.intent for each in taught}
        return cls(
            state
            | {"asking": _asking(data.examples)}
            | {"controls": controls, "borrowed": bool(data.answers)}
            | {"bare_verbs": sorted({verb for it in data.examples for verb in _verbs(it)})}
            | {"yeses": sorted({*_yeses(taught)} - _not_yeses(controls))}
            | {"common": sorted(word for word, count in uses.items() if count >= _COMMON)}
        )

    def state(self) -> State:
        return self._state

    @classmethod
    def restore(cls, state: State, settings: VocabularySettings, encoder: Encoder) -> Self:
        return cls(state)

    def control(self, text: str) -> Control | None:
        """The command that these very words were taught as."""
        return CONTROLS.get(self._state["controls"].get(plain(text), ""))

    def with_known_control(self, parse: Parse) -> Parse:
        """A Rasa project has no examples of "cancel" or "try again", yet its plug-ins need them."""
        control = self.control(parse.text) if self._state["borrowed"] else None
        return replace(parse, intent=Intent(control.value, 1.0)) if control else parse

    def frames(self, intent: str, word: str) -> bool:
        """Whether the intent's sentences have the word outside their values."""
        return word in self._frames.get(intent, ())

    def asks_with(self, intent: str, word: str) -> bool:
        """Whether they have it there more often than inside one, as they have "calendar"."""
        return word in self._asking.get(intent, ())

    def may_keep(self, intent: str, word: str) -> bool:
        """Whether it is a word of requests as such, and so says nothing of its own."""
        return word in self._common or self.frames(intent, word)

    def is_ordinary(self, words: str) -> bool:
        """True of "phone" and "work", even where an app or a contact is so called."""
        return all(word in self._common for word in plain(words).split())

    def opens(self, intent: str, verb: str) -> bool:
        return verb in self._state["verbs"].get(intent, ())

    def is_verb(self, word: str) -> bool:
        return word in self._verbs

    def forbids(self, intent: str, text: str) -> bool:
        """True of "don't call Mom", but not of "don't let me forget the milk"."""
        bans = {openings.negated_verb(text), *_other_bans(text)} - {""}
        is_of_another_deed = openings.stopped_verbs(text) and not any(
            self.opens(intent, verb) for verb in bans
        )
        usual = self._state["negated"].get(intent, ())
        return bool(bans) and bans.isdisjoint(usual) and not is_of_another_deed

    def only_asks_about(self, intent: str, text: str) -> bool:
        """True of "how do I turn off Wi-Fi", but not of "how do I get to the station"."""
        opening, known = openings.question_opening(text), self._state["questions"].get(intent, ())
        return bool(opening) and opening not in known


def _other_bans(text: str) -> tuple[str, ...]:
    return ("already",) if openings.is_done_already(text) else openings.stopped_verbs(text)


def _frame(example: Example) -> list[str]:
    text = example.text
    for each in reversed(example.entities):
        text = f"{text[: each.start]} {text[each.end :]}"
    return [word for word in plain(text).split() if not word[0].isdigit()]


def _verbs(example: Example) -> set[str]:
    """What follows the "to" of "send it to Ann" and "drive to church" is none."""
    names = (example.text[it.start : it.end] for it in example.entities if it.entity in _NAMES)
    return {*openings.bare_verbs(example.text)} - {plain(it).partition(" ")[0] for it in names}


def _asking(examples: Sequence[Example]) -> dict[str, list[str]]:
    outside: dict[str, Counter[str]] = defaultdict(Counter)
    anywhere: dict[str, Counter[str]] = defaultdict(Counter)
    for each in examples:
        outside[each.intent].update(_frame(each))
        anywhere[each.intent].update(plain(each.text).split())
    return {
        intent: sorted(k for k, n in own.items() if n >= _ASKING and 2 * n > anywhere[intent][k])
        for intent, own in outside.items()
    }


def _yeses(examples: list[Example]) -> Iterator[str]:
    for example in examples:
        if example.intent == Control.CONFIRM.value:
            yield plain(example.text)
            yield from filter(None, map(plain, re.split(r"[,.!]", example.text)))


def _not_yeses(controls: dict[str, str]) -> set[str]:
    return {words for words, intent in controls.items() if intent != Control.CONFIRM.value}
