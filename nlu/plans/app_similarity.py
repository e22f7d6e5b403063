"""App similarity: finds the installed app that can stand in for a missing one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from rapidfuzz.distance import Indel

from ..parse import InstalledApp
from ..tasks import Step
from .jobs import OPEN, only_opens
from .settings import RealizationSettings

Apps = Mapping[str, InstalledApp]

_FILLER_WORDS = "android app apps com google htc lge mobile miui motorola net org samsung sec sony"
_FILLERS = frozenset(_FILLER_WORDS.split())


@lru_cache(maxsize=4096)
def _name(package: str) -> str:
    words = re.split(r"[._]", package.lower())
    return " ".join(word for word in words if word not in _FILLERS) or package


def name_similarity(one: str, other: str) -> float:
    """The paper's measure, from 0 to 1: the edit distance of packages without filler words."""
    return float(Indel.normalized_similarity(_name(one), _name(other)))


@dataclass(frozen=True)
class AppSimilarity:
    catalogue: Apps
    """In order of preference."""
    settings: RealizationSettings

    def fitted(self, steps: Iterable[Step], installed: Apps) -> tuple[Step, ...]:
        """The steps in installed apps, less those that none can do or that become repeats."""
        kept: list[Step] = []
        for step in steps:
            moved = self.moved(step, installed)
            if moved and not (kept and _repeats(moved, kept[-1])):
                kept.append(moved)
        return tuple(kept)

    def moved(self, step: Step, installed: Apps) -> Step | None:
        if not step.app:
            return step
        app = step.app
        if app not in installed or not self.can_do(installed[app], step):
            app = self._stand_in(step, installed) or app
        if app not in installed:
            return None
        acts = step.action and self.can_do(installed[app], step)
        return replace(step, app=app, action=step.action if acts else OPEN)

    def can_do(self, app: InstalledApp, step: Step) -> bool:
        return step.action in app.does or step.action not in self._app_actions

    def kind(self, package: str, installed: Apps) -> str:
        app = installed.get(package) or self.catalogue.get(package)
        return app.kind if app else ""

    def _stand_in(self, step: Step, installed: Apps) -> str:
        if self.settings.app_similarity == "none":
            return ""
        if self.settings.app_similarity == "functions" and (peers := self._peers(step, installed)):
            return min(peers, key=lambda package: self._ranks.get(package, len(self._ranks)))
        able = (package for package, app in installed.items() if self.can_do(app, step))
        if self.settings.app_similarity == "functions" and self.kind(step.app, installed):
            # Apps of two known kinds differ, however alike their names.
            able = (package for package in able if not installed[package].kind)
        scores = {package: name_similarity(step.app, package) for package in able}
        best = max(scores, key=scores.__getitem__, default="")
        return best if best and scores[best] >= self.settings.min_name_similarity else ""

    def _peers(self, step: Step, installed: Apps) -> list[str]:
        """The apps of the same kind that can do the step, else any that do its action."""
        kind = self.kind(step.app, installed)
        able = [app for app in installed.values() if self.can_do(app, step)]
        alike = [app.package for app in able if kind and app.kind == kind]
        if alike or only_opens(step) or step.action in self.settings.kind_bound_actions:
            return alike
        return [app.package for app in able if step.action in app.does]

    @cached_property
    def _ranks(self) -> Mapping[str, int]:
        return {package: rank for rank, package in enumerate(self.catalogue)}

    @cached_property
    def _app_actions(self) -> frozenset[str]:
        """The actions that only some apps serve. Any app opens, or hosts a plug-in's action."""
        return frozenset(action for app in self.catalogue.values() for action in app.does)


def _repeats(step: Step, before: Step) -> bool:
    same_job = (step.app, step.action) == (before.app, before.action)
    return same_job and bool(step.app or step.arguments == before.arguments)
