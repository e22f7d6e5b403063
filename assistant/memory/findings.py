"""The sequences of apps that recur in the phone's usage, for the user to name or discard."""

from dataclasses import dataclass, replace

from ...nlu.habits.noticing import DECLINED, HabitMining
from ...nlu.plans.jobs import OPEN
from ...nlu.tasks import Step, Task
from ..clock import local_now
from ..errors import HelprError
from .records import name_key
from .store import Memory


class NameRefused(HelprError):
    """The finding stays as it was, and may be given another name."""


@dataclass(frozen=True)
class Finding:
    apps: tuple[str, ...]
    times: int
    """The number of episodes that hold it."""

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(Step(app, OPEN) for app in self.apps)


def findings(memory: Memory) -> tuple[Finding, ...]:
    """What the user has not reviewed yet, the most frequent first."""
    now = local_now()  # For imported episodes that lack a time.
    tasks = [replace(each, at=each.at or now) for each in memory.tasks()]
    habits = HabitMining().having_learned(tasks).unreviewed_usage(memory.routines())
    found = [Finding(tuple(step.app for step in it.steps), len(it.times)) for it in habits]
    waiting = memory.unreviewed(finding.apps for finding in found)
    return tuple(finding for finding in found if finding.apps in waiting)


def keep(memory: Memory, finding: Finding, name: str) -> None:
    """Makes a routine of the finding."""
    if not name.strip():
        raise NameRefused("A routine needs a name. Give one.")
    if any(name_key(routine.description) == name_key(name) for routine in memory.routines()):
        raise NameRefused(f"A routine is already called {name!r}. Pick another name.")
    memory.review(finding.apps, Task(name.strip(), finding.steps, "routine"))


def discard(memory: Memory, finding: Finding) -> None:
    memory.add(Task("", finding.steps, DECLINED))
