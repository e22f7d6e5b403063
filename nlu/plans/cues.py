"""Which words call for which jobs: a noisy-OR, in which one word is enough to explain a job."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ..encoder import Vectors
from .normalisation import lemmas

_SMOOTHING = 2.0
_UNEXPLAINED = 0.2
"""The share of a job's uses that no word accounts for."""
_ITERATIONS = 15


@dataclass(frozen=True)
class Cues:
    rows: Mapping[str, int]
    """The words and word pairs that were seen twice or more."""
    strengths: Vectors
    """The chance that each, alone, calls for each job."""

    @classmethod
    def fit(cls, texts: Sequence[str], labels: Vectors) -> Self:
        """By expectation maximisation, so a word gets no credit for what another explains."""
        from scipy.sparse import csr_array

        found = [_cues(text) for text in texts]
        counts = Counter(cue for each in found for cue in each)
        rows = {cue: row for row, cue in enumerate(cue for cue in counts if counts[cue] > 1)}
        cells = [(at, rows[cue]) for at, each in enumerate(found) for cue in each if cue in rows]
        where = tuple(np.array(cells, np.intp).reshape(-1, 2).T)
        present = csr_array((np.ones(len(cells), np.float32), where), (len(texts), len(rows)))
        seen = present.sum(axis=0)[:, None] + np.float32(_SMOOTHING)
        strengths = present.T @ labels / seen / 2
        for _ in range(_ITERATIONS):
            missed = np.exp(present @ np.log1p(-strengths)) * (1 - _UNEXPLAINED * labels.mean(0))
            credit = present.T @ (labels / np.maximum(1 - missed, 1e-6))
            strengths = np.minimum(strengths * credit / seen, 0.99)
        return cls(rows, strengths)

    def read(self, text: str) -> tuple[Vectors, Vectors]:
        """For each job: its chance, and where its strongest cue stands, from 0 to 1."""
        known = {cue: place for cue, place in _cues(text).items() if cue in self.rows}
        strengths = self.strengths[[self.rows[cue] for cue in known]]
        chances = 1 - np.prod(1 - strengths, axis=0)
        if not known:
            return chances, np.zeros_like(chances)
        return chances, np.array(list(known.values()), np.float32)[strengths.argmax(axis=0)]


def _cues(text: str) -> dict[str, float]:
    """Each lemma and pair of lemmas, with its first place in the text."""
    words = lemmas(text)
    cues: dict[str, float] = {}
    for at, word in enumerate(words):
        for cue in (word, " ".join(words[at : at + 2])):
            cues.setdefault(cue, at / len(words))
    return cues
