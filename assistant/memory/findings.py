"""Finds the sequences of apps that recur in the phone's usage, for the user to name or discard."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...nlu.tasks import Step, Task
from ..errors import HelprError
from .store import Memory, name_key

MIN_EPISODES = 2
MAX_APPS = 6

Apps = tuple[str, ...]


class NameRefused(HelprError):
    """The finding stays as it was, and may be given another name."""


@dataclass(frozen=True)
class Finding:
    apps: Apps
    times: int
    """The number of episodes that hold it."""


def findings(memory: Memory) -> tuple[Finding, ...]:
    """What the user has not reviewed yet, the most frequent first."""
    tasks = memory.tasks()
    settled = memory.reviewed() | {task.apps for task in tasks if task.source == "routine"}
    found = recurring([task.apps for task in tasks if task.source == "usage"])
    return tuple(finding for finding in found if finding.apps not in settled)


def keep(memory: Memory, finding: Finding, name: str) -> None:
    """Makes a routine of the finding."""
    if not name.strip():
        raise NameRefused("A routine needs a name. Give one.")
    if any(name_key(routine.description) == name_key(name) for routine in memory.routines()):
        raise NameRefused(f"A routine is already called {name!r}. Pick another name.")
    steps = tuple(Step(app, "open_app") for app in finding.apps)
    memory.review(finding.apps, Task(name.strip(), steps, "routine"))


def discard(memory: Memory, finding: Finding) -> None:
    memory.review(finding.apps, None)


def recurring(episodes: Sequence[Apps]) -> tuple[Finding, ...]:
    """Runs that recur in their own right, and not just as parts of a longer run that recurs."""
    places: dict[Apps, set[int]] = defaultdict(set)
    for place, episode in enumerate(episodes):
        for run in _runs(episode):
            places[run].add(place)
    explained: dict[Apps, set[int]] = defaultdict(set)
    found = []
    for run in sorted(places, key=len, reverse=True):
        alone = len(places[run] - explained[run])
        if alone >= MIN_EPISODES and _holds_together(run, places):
            found.append(Finding(run, len(places[run])))
            for part in _runs(run):
                explained[part] |= places[run]
    return tuple(sorted(found, key=lambda finding: (-finding.times, -len(finding.apps))))


def _holds_together(run: Apps, places: dict[Apps, set[int]]) -> bool:
    """False for a frequent run plus an app that came before or after it now and then."""
    parts = [len(places[part]) for part in (run[:-1], run[1:]) if len(part) > 1]
    return 3 * len(places[run]) >= max(parts, default=0)


def _runs(apps: Apps) -> Iterator[Apps]:
    """Each stretch of different apps, so that going to and fro is not a long sequence."""
    for start in range(len(apps)):
        for end in range(start + 2, min(start + MAX_APPS, len(apps)) + 1):
            if apps[end - 1] in apps[start : end - 1]:
                break
            yield apps[start:end]
