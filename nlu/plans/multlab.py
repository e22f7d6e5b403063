"""MULTLAB: a linear SVM for each job, trained on the members of an intention."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..seed import seed
from .dynamic import Bag
from .jobs import Jobs


@dataclass(frozen=True)
class MultiLabel:
    jobs: Jobs
    columns: Any
    """The scikit-learn vectoriser of the members' words."""
    weights: NDArray[np.float64]
    biases: NDArray[np.float64]

    @classmethod
    def fit(cls, bags: Sequence[Bag], labels: Sequence[Jobs]) -> Self:
        from sklearn import config_context
        from sklearn.svm import LinearSVC

        columns, words = vectorised(bags)
        jobs = tuple(dict.fromkeys(job for each in labels for job in each))
        weights, biases = np.zeros((len(jobs), words.shape[1])), np.ones(len(jobs))
        for row, job in enumerate(jobs):
            has_job = np.array([job in each for each in labels])
            if not has_job.all():
                with config_context(assume_finite=True, skip_parameter_validation=True):
                    svm = LinearSVC(random_state=seed()).fit(words, has_job)
                weights[row], biases[row] = svm.coef_[0], svm.intercept_[0]
        return cls(jobs, columns, weights, biases)

    def predict(self, bag: Bag) -> Jobs:
        """The jobs on the right side of their margins, else the best one. It knows no order."""
        margins = self.weights @ self.columns.transform([bag]).toarray()[0] + self.biases
        wanted = max(int((margins > 0).sum()), 1)
        return tuple(self.jobs[row] for row in np.argsort(-margins, kind="stable")[:wanted])


def vectorised(bags: Sequence[Bag]) -> tuple[Any, Any]:
    """A fitted vectoriser and the bags as its sparse matrix, which has a column at least."""
    from sklearn.feature_extraction import DictVectorizer

    columns = DictVectorizer().fit([*bags, {"": 0.0}])
    matrix = columns.transform(bags)
    # liblinear and k-means take only 32-bit indices.
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    return columns, matrix
