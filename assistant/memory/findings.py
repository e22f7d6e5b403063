"""The sequences of apps that recur in the phone's usage, for the user to name or discard."""

from dataclasses import dataclass, replace

from ...nlu.habits.noticing import DECLINED, HabitMining
from ...nlu.plans.jobs import OPEN
from ...nlu.tasks import Step, Task
from ..clock import local_now
from .naming import NameFault, check_name
from .store import Memory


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


def keep(memory: Memory, finding: Finding, name: str, fault_of: NameFault) -> None:
    """Makes a routine of the finding."""
    routine = Task(name.strip(), finding.steps, "routine")
    check_name(routine, memory.routines(), fault_of)
    memory.review(finding.apps, routine)


def discard(memory: Memory, finding: Finding) -> int:
    """Returns the id of the task that remembers the refusal."""
    return memory.add(Task("", finding.steps, DECLINED))
