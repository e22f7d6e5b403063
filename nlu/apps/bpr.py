"""The paper's matrix factorization: Bayesian personalized ranking over [words | history | app]."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from .choices import Choice, Request
from .feature_matrix import Columns, Scores, facts, softmax, sparse
from .mle import Mle

_FACTORS = 32
_EPOCHS = 60
_LEARNING_RATE = 0.05
_PENALTY = 0.01
_NEGATIVES = 32
_FOLD_IN_STEPS = 5
_FOLD_IN_RATE = 1.0


@dataclass(frozen=True)
class Bpr:
    apps: list[str]
    columns: Columns
    factors: Scores
    """A row for each column of the matrix, the apps last. Its last number is a bias."""
    negatives: Scores
    """The factors of a fixed sample of facts, which stand for all that were not observed."""
    shares: Scores

    @classmethod
    def fit(cls, choices: Sequence[Choice], epochs: int = _EPOCHS) -> Self:
        from implicit.cpu.bpr import BayesianPersonalizedRanking

        usage = Mle.fit(choices)
        observed = [facts(choice.request) for choice in choices]
        columns = Columns.of(observed)
        whole = Columns.of([list(columns.places), [f"app:{app}" for app in usage.apps]])
        rows = [
            whole.row([*each, f"app:{choice.app}"])
            for each, choice in zip(observed, choices, strict=True)
        ]
        matrix = sparse(rows, len(whole))
        # Only one thread gives the same factors for the same seed.
        model = BayesianPersonalizedRanking(
            _FACTORS, _LEARNING_RATE, _PENALTY, iterations=epochs, num_threads=1, random_state=0
        )
        model.fit(matrix, show_progress=False)
        sample = np.random.default_rng(0).choice(matrix.indices, _NEGATIVES)
        return cls(
            usage.apps, columns, model.item_factors, model.item_factors[sample], usage.shares
        )

    def probabilities(self, request: Request) -> Scores:
        """`implicit` samples negatives by popularity, which takes it out of the scores."""
        return softmax(self.scores(request) + np.log(self.shares))

    def scores(self, request: Request) -> Scores:
        return self.factors[len(self.columns) :] @ self._fold_in(request)

    def _fold_in(self, request: Request) -> Scores:
        """A live utterance is a new row: fit its vector to the BPR objective, factors frozen."""
        observed = self.factors[self.columns.row(facts(request)).columns]
        vector = np.zeros(self.factors.shape[1], np.float32)
        vector[-1] = 1
        for _ in range(_FOLD_IN_STEPS if len(observed) else 0):
            margins = (observed @ vector)[:, None] - self.negatives @ vector
            errors = (1 - np.tanh(margins / 2)) / (2 * margins.size)
            gradient = errors.sum(axis=1) @ observed - errors.sum(axis=0) @ self.negatives
            vector[:-1] += _FOLD_IN_RATE * gradient[:-1]
        return vector
