"""The paper's methods as its Table 1 combines them, each generic or fitted to the user alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from .bpr import Bpr
from .candidates import Generic
from .choices import Choice, Request
from .feature_matrix import Scores
from .mle import Mle
from .mlr import Mlr

Model = Mle | Mlr | Bpr

MODELS: dict[str, type[Model]] = {"mle": Mle, "mlr": Mlr, "bpr": Bpr}
_BPR_BESIDE_MLR = 0.5
"""The exponent of BPR's probability in the product of the two."""
_GENERIC_SHARE = 0.001
"""Ranks the apps that the user never chose."""


def members(method: str) -> list[str]:
    return method.removesuffix("-personal").split("+")


def personal_members(method: str) -> list[str]:
    """Beside MLR, the factorization is always the user's own, as in rows (e) and (f)."""
    return members(method)[0 if method.endswith("-personal") else 1 :]


def fit_models(choices: Sequence[Choice], names: Sequence[str]) -> dict[str, Model]:
    """The named models, and always the frequencies, which the others are measured against."""
    return {name: MODELS[name].fit(choices) for name in ("mle", *names)}


@dataclass(frozen=True)
class PersonalModels:
    """For one action. Each new choice refits them, which the default method avoids."""

    method: str
    choices: tuple[Choice, ...] = ()
    models: Mapping[str, Model] = field(default_factory=dict)

    def adding(self, choices: Sequence[Choice], window: int) -> "PersonalModels":
        kept, names = (*self.choices, *choices)[-window:], personal_members(self.method)
        return PersonalModels(self.method, kept, fit_models(kept, names) if names else {})

    def scores(self, request: Request, packages: list[str], generic: Sequence[Generic]) -> Scores:
        """The product of the members. Each is the user's own if there is one, else `generic`."""
        first, *second = (
            self._shares(name, request, packages, each.scores)
            for name, each in zip(members(self.method), generic, strict=True)
        )
        if not second:
            return first
        # Both members know how popular each app is, which must count only once.
        popularity = self._shares("mle", request, packages, generic[0].prior)
        return first * (second[0] / popularity) ** _BPR_BESIDE_MLR

    def _shares(self, name: str, request: Request, packages: list[str], generic: Scores) -> Scores:
        if name not in self.models:
            return generic
        model = self.models[name]
        own = dict(zip(model.apps, model.probabilities(request), strict=True))
        shares: Scores = np.array([own.get(app, 0) for app in packages])
        return shares + _GENERIC_SHARE * generic
