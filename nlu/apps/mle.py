"""The paper's baseline, maximum likelihood: how often each app was used, whatever is said."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from .choices import Choice, Request
from .feature_matrix import Scores


@dataclass(frozen=True)
class Mle:
    apps: list[str]
    """The most used first."""
    shares: Scores

    @classmethod
    def fit(cls, choices: Sequence[Choice]) -> Self:
        apps, counts = zip(*Counter(choice.app for choice in choices).most_common(), strict=True)
        return cls(list(apps), np.array(counts) / len(choices))

    def probabilities(self, request: Request) -> Scores:
        return self.shares
