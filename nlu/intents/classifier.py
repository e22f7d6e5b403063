"""Ranks the intents, and falls back when the sentence is out of scope or too doubtful."""

import random
import re
import string
from collections import Counter
from dataclasses import astuple, dataclass, field, replace
from itertools import starmap
from typing import ClassVar, Self

import numpy as np

from ..component import State
from ..encoder import Encoder, Vectors
from ..parse import FALLBACK, OUT_OF_SCOPE, Context, Intent, Parse
from ..ridge import MAX_ROWS
from ..seed import seed
from ..tokens import plain
from ..training_data import Example, TrainingData
from ..words.scorer import WordScorer
from .calibration import Calibration, calibrate
from .negation import Negation
from .ridge import IntentRidge, fit_ridge
from .templates import Templates
from .votes import tally, train_votes

_NOISE_SENTENCES = 24
_FEW_EXAMPLES = 15
_STRANGE = 0.55
"""A text without one known word must be this close to an example, as "thanx" is."""


@dataclass(frozen=True)
class IntentSettings:
    """Those that aren't compared apply only in parsing, so changing them retrains nothing."""

    threshold: float = field(default=0.1, compare=False)
    """The confidence below which the intent is nlu_fallback."""
    ambiguity_threshold: float = field(default=0.0, compare=False)
    """The lead over the second intent below which it is, too."""
    strictness: float = 0.007
    """The share of the project's own sentences that may be lost to reject out-of-scope ones."""
    smoothing: float = 0.3
    """The ridge penalty. More of it forgives more mislabelled examples."""
    ranking_length: int = field(default=10, compare=False)

    def __post_init__(self) -> None:
        for name in ("threshold", "ambiguity_threshold", "strictness"):
            if not 0 <= getattr(self, name) <= 1:
                raise ValueError(f"{name} must be between 0 and 1")
        if not self.smoothing >= 0.01 or self.ranking_length < 1:
            raise ValueError("smoothing must be at least 0.01, and ranking_length at least 1")


class IntentClassifier:
    Settings = IntentSettings
    learns_from: ClassVar[tuple[str, ...]] = ("examples", "lookups", "synonyms", "regexes")

    def __init__(self, state: State, settings: IntentSettings, encoder: Encoder) -> None:
        self._state, self._settings, self._encoder = state, settings, encoder
        self._negation = Negation(*state["negation"])
        self._templates = Templates(state["templates"], state["listed"])
        self._ridge, self._voters = IntentRidge(state, encoder), WordScorer(state, encoder)
        self._calibration = Calibration(*(state[k] for k in ("owners", "boosts", "bars", "scale")))

    @classmethod
    def train(cls, data: TrainingData, settings: IntentSettings, encoder: Encoder) -> Self:
        if len(data.examples) > MAX_ROWS:
            raise ValueError(f"it takes at most {MAX_ROWS:,} examples. Remove some")
        taught = list(dict.fromkeys((plain(each.text), each.intent) for each in data.examples))
        made_up = [*_names_as_examples(taught), *_noise()]
        texts, labels = zip(*taught, *made_up, strict=True)
        intents, owners = np.unique(labels, return_inverse=True)
        targets = np.eye(len(intents), dtype=np.float32)[owners]
        ridge, kept, rows, left_out = fit_ridge(texts, targets, settings.smoothing, encoder)
        state = {
            **ridge,
            **vars(calibrate(owners[kept], rows, left_out, settings.strictness)),
            **train_votes(data, list(starmap(Example, made_up)), intents.tolist(), encoder),
            "intents": intents.tolist(),
            "negation": astuple(Negation.of(data.examples)),
            "templates": Templates.of(data).intents,
        }
        return cls(state, settings, encoder)

    def state(self) -> State:
        return self._state

    @classmethod
    def restore(cls, state: State, settings: IntentSettings, encoder: Encoder) -> Self:
        return cls(state, settings, encoder)

    def parse(self, parse: Parse, context: Context) -> Parse:
        ranking, in_scope = self._rank(parse.text, context)
        first, second = [*(each.confidence for each in ranking), 0.0, 0.0][:2]
        settings = self._settings
        sure = first >= settings.threshold and first - second >= settings.ambiguity_threshold
        intent = (
            ranking[0] if ranking and in_scope and sure else Intent(FALLBACK, settings.threshold)
        )
        return replace(parse, intent=intent, ranking=tuple(ranking[: settings.ranking_length]))

    def _rank(self, text: str, context: Context) -> tuple[list[Intent], bool]:
        """The intents, likeliest first, and whether the text is in scope at all."""
        names = self._state["intents"]
        if known := self._templates.intent(text):
            shares, in_scope = np.array([name == known for name in names], np.float32), 1.0
        elif plain(text):
            shares, in_scope = self._weigh(text, context)
        else:
            return [], False
        gibberish = names[int(shares.argmax())] == FALLBACK
        if OUT_OF_SCOPE in names and gibberish:
            # Or gibberish would be tagged for whichever intent came second, by a trace.
            shares[names.index(OUT_OF_SCOPE)] += shares[names.index(FALLBACK)]
        # Room for the fallback, and a runner-up. Only a stable sort breaks ties alike everywhere.
        likeliest = np.argsort(-shares, kind="stable")[: self._settings.ranking_length + 2]
        ranking = [Intent(names[at], float(shares[at]) * in_scope) for at in likeliest.tolist()]
        return [
            each for each in ranking if each.name != FALLBACK
        ], in_scope >= 0.5 and not gibberish

    def _weigh(self, text: str, context: Context) -> tuple[Vectors, float]:
        scored, names = self._ridge.score(text), self._state["intents"]
        votes, _ = tally(self._voters.scores(text, "", context))
        shares, in_scope = self._calibration.probabilities(scored, votes)
        best = int(shares.argmax())
        meant = names.index(self._negation.corrected(text, names[best]))
        if meant != best:
            shares[meant], shares[best] = shares[meant] + shares[best], 0
        words = plain(text).split()
        familiar = any(word in self._ridge.terms or self._encoder.knows(word) for word in words)
        return shares, in_scope if familiar or scored.cosines.max() >= _STRANGE else 0.0


def _names_as_examples(taught: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """`checkBalance` says something about an intent that has few examples to say it."""
    counts, texts = Counter(intent for _, intent in taught), {text for text, _ in taught}
    named = ((plain(re.sub("(?<=[a-z])(?=[A-Z])", " ", name)), name) for name in counts)
    return [
        (text, name) for text, name in named if counts[name] <= _FEW_EXAMPLES and text not in texts
    ]


def _noise() -> list[tuple[str, str]]:
    """Gibberish, as examples of what has no intent."""
    chance = random.Random(seed())

    def word() -> str:
        return "".join(chance.choices(string.ascii_lowercase, k=chance.randint(3, 8)))

    lengths = (1 + number % 3 for number in range(_NOISE_SENTENCES))
    return [(" ".join(word() for _ in range(length)), FALLBACK) for length in lengths]
