"""The installed apps that can do a job, and what is known of them before the user chooses any."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..parse import InstalledApp
from .feature_matrix import Scores
from .mle import Mle

_RUNNER_UP = 0.1
"""The odds of the catalogue's second app against its first. The third has half that, and so on."""
_UNSEEN_SHARE = 0.001
_MAX_LIFT = 25.0
"""How far words may favour one catalogued app over another. A few uses outweigh that."""


@dataclass(frozen=True)
class Candidates:
    apps: tuple[InstalledApp, ...]
    """In the device's order, which is the catalogue's, so the first is the usual one."""
    catalogued: bool
    alike: NDArray[np.bool_]
    """The usual app and those that can stand in for it. Among these, choice is a matter of taste."""

    @classmethod
    def of(cls, action: str, installed: Iterable[InstalledApp], catalogued: bool) -> Self:
        apps = tuple(app for app in installed if action in app.does)
        alike = [
            bool(app.kind) and (app.kind == apps[0].kind or app.does >= apps[0].does)
            for app in apps
        ]
        return cls(apps, catalogued, np.array(alike, bool))

    @property
    def packages(self) -> list[str]:
        return [app.package for app in self.apps]

    def prior(self, usage: Mle | None) -> Scores:
        """The catalogue's order or, without a catalogue, how often each was used in training."""
        if self.catalogued or usage is None:
            odds = np.append(1, _RUNNER_UP / np.arange(1, len(self.apps)))
        else:
            odds = self._by_kind(usage.apps, usage.shares, _UNSEEN_SHARE)
        prior: Scores = odds / odds.sum()
        return prior

    def lift(self, usage: Mle, probabilities: Scores) -> Scores:
        """How much likelier than usual a generic model finds each app for this request."""
        lifts = probabilities / usage.shares
        lift = self._by_kind(usage.apps, lifts, min(lifts.min(), 1.0))
        if not self.catalogued:
            return lift
        relative = np.clip(lift / max(lift[0], 1e-9), 1, _MAX_LIFT)
        return np.where(self.alike, 1.0, relative)

    def _by_kind(self, kinds: list[str], values: Scores, otherwise: float) -> Scores:
        known = dict(zip(kinds, values, strict=True))
        return np.array([known.get(app.kind or app.package, otherwise) for app in self.apps])
