"""The paper's multinomial logistic regression, over the words and the earlier apps."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from .choices import Choice, Request
from .feature_matrix import Columns, Row, Scores, facts, softmax, sparse
from .mle import Mle

_ITERATIONS = 80
_UNSEEN = 10.0
"""How far the log odds of a class without examples lie below the others'."""


@dataclass(frozen=True)
class Regression:
    """Fitted by scikit-learn, and served without it."""

    weights: Scores
    bias: Scores

    @classmethod
    def fit(
        cls, rows: Sequence[Row], labels: Sequence[int], shape: tuple[int, int], slack: float = 1.0
    ) -> Self:
        """`shape` is (columns, classes); `slack` is the inverse strength of the penalty."""
        from sklearn.linear_model import LogisticRegression

        weights, bias = np.zeros(shape, np.float32), np.full(shape[1], -_UNSEEN, np.float32)
        seen = sorted(set(labels))
        bias[seen] = 0
        if len(seen) > 1:
            with warnings.catch_warnings(action="ignore"):  # More iterations change no ranking.
                model = LogisticRegression(C=slack, max_iter=_ITERATIONS)
                model.fit(sparse(rows, shape[0]), labels)
            # Of two classes, scikit-learn gives only the second a column.
            fitted = seen[-len(model.coef_) :]
            weights[:, fitted], bias[fitted] = model.coef_.T, model.intercept_
        return cls(weights, bias)

    def log_odds(self, row: Row) -> Scores:
        return row.values @ self.weights[row.columns] + self.bias


@dataclass(frozen=True)
class Mlr:
    apps: list[str]
    columns: Columns
    regression: Regression

    @classmethod
    def fit(cls, choices: Sequence[Choice]) -> Self:
        apps = Mle.fit(choices).apps
        observed = [facts(choice.request) for choice in choices]
        columns = Columns.of(observed)
        labels = [apps.index(choice.app) for choice in choices]
        rows = [columns.row(each) for each in observed]
        return cls(apps, columns, Regression.fit(rows, labels, (len(columns), len(apps))))

    def probabilities(self, request: Request) -> Scores:
        return softmax(self.regression.log_odds(self.columns.row(facts(request))))
