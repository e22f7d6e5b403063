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
_SAME_JOBS = 0.75
_UNSEEN_SHARE = 0.001
_MAX_LIFT = 6.0
"""How far words may favour another kind of app. It wins once the user has tried it, not before."""


@dataclass(frozen=True)
class Generic:
    """What the generic model makes of one request. Each array has a place for each candidate."""

    prior: Scores
    lift: Scores
    """How much likelier than usual this request makes the app."""
    measured: bool
    """The prior comes from real choices, not from the catalogue's order."""

    @property
    def scores(self) -> Scores:
        return self.prior * self.lift

    @property
    def reason(self) -> str:
        return "default" if self.scores.argmax() == self.prior.argmax() else "words"


@dataclass(frozen=True)
class Candidates:
    apps: tuple[InstalledApp, ...]
    """In the device's order, which is the catalogue's, so the first is the usual one."""
    catalogued: bool
    alike: NDArray[np.bool_]
    """The usual app and those that can stand in for it. Choice among these is taste."""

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

    @property
    def peers(self) -> NDArray[np.bool_]:
        """The usual app and those with much the same jobs. Using YouTube says nothing of music."""
        usual = self.apps[0]
        shared = (len(it.does & usual.does) / len(it.does | usual.does) for it in self.apps)
        is_same_kind = np.array([bool(it.kind) and it.kind == usual.kind for it in self.apps])
        return np.where(is_same_kind, True, self.alike & (np.fromiter(shared, float) >= _SAME_JOBS))

    def generic(self, usage: Mle | None = None, likely: Scores | None = None) -> Generic:
        """From how often each kind of app was used in training, and how `likely` each is now."""
        odds = np.append(1, _RUNNER_UP / np.arange(1, len(self.apps)))
        if usage is None or likely is None:
            return Generic(odds / odds.sum(), np.ones(len(odds)), measured=False)
        lifts = likely / usage.shares
        lift = self._by_kind(usage.apps, lifts, lifts.min())
        if self.catalogued:
            lift = np.where(self.alike, 1.0, np.clip(lift / max(lift[0], 1e-9), 1, _MAX_LIFT))
        else:
            odds = self._by_kind(usage.apps, usage.shares, _UNSEEN_SHARE)
        return Generic(odds / odds.sum(), lift, measured=not self.catalogued)

    def _by_kind(self, kinds: list[str], values: Scores, otherwise: float) -> Scores:
        known = dict(zip(kinds, values, strict=True))
        return np.array([known.get(app.kind or app.package, otherwise) for app in self.apps])
