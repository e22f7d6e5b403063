"""The apps that a user prefers, carried into plans that they have never run."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ..tasks import Step, Task
from .app_similarity import Apps, AppSimilarity

_CORRECTION = 2
"""What a correction is worth, in uses."""


@dataclass(frozen=True)
class Habits:
    uses: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By action and app."""
    corrections: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By the app that was offered and the one that was taken, less those the other way."""

    def adding(self, tasks: Iterable[Task]) -> "Habits":
        uses, corrections = self.uses.copy(), self.corrections.copy()
        for step in (step for task in tasks for step in task.steps):
            uses[step.action, step.app] += 1
            if step.instead_of:
                corrections[step.instead_of, step.app] += 1
                corrections[step.app, step.instead_of] -= 1
        return Habits(uses, corrections)

    def applied(self, step: Step, installed: Apps, similarity: AppSimilarity) -> Step:
        """The step in the user's favourite app for its action."""
        kind = similarity.kind(step.app, installed)
        # A step with arguments chose its app for them: Yelp for bars, but Maps for a pharmacy.
        scores = {
            package: self.uses[step.action, package]
            + _CORRECTION * self.corrections[step.app, package]
            + similarity.settings.habit_uses * (package == step.app)
            for package, app in installed.items()
            if step.action in app.does and (app.kind == kind or not step.arguments)
        }
        if step.app not in scores:
            return step
        return replace(step, app=max(scores, key=scores.__getitem__))
