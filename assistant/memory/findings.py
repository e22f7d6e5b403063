"""Finds the sequences of apps that recur in the phone's usage, for the user to name or discard."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ...nlu.tasks import Step, Task
from ..errors import HelprError
from .records import name_key
from .store import Memory

MIN_EPISODES = 2
MAX_APPS = 10
MIN_SHARE = 1 / 3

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
    routines = {task.apps for task in tasks if task.source == "routine"}
    found = recurring([task.apps for task in tasks if task.source == "usage"])
    waiting = memory.unreviewed(finding.apps for finding in found) - routines
    return tuple(finding for finding in found if finding.apps in waiting)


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
    for run in sorted((run for run in places if len(run) > 1), key=len, reverse=True):
        if len(places[run] - explained[run]) >= MIN_EPISODES and _beats_chance(run, places):
            found.append(Finding(run, len(places[run])))
            for part in _runs(run):
                explained[part] |= places[run]
    return tuple(sorted(found, key=lambda finding: (-finding.times, -len(finding.apps))))


def _beats_chance(run: Apps, places: Mapping[Apps, set[int]]) -> bool:
    """False for two busy apps that happened to meet, or a habit plus an occasional extra app."""
    parts = [len(places.get(part, ())) for part in (run[:-1], run[1:])]
    return len(places[run]) >= MIN_SHARE * (min(parts) if len(run) == 2 else max(parts))


def _runs(apps: Apps) -> Iterable[Apps]:
    """Each stretch of different apps. Going to and fro counts in its first direction only."""
    runs: dict[frozenset[str], Apps] = {}
    for start in range(len(apps)):
        for end in range(start + 1, min(start + MAX_APPS, len(apps)) + 1):
            run = apps[start:end]
            if len(set(run)) < len(run):
                break
            runs.setdefault(frozenset(run), run)
    return runs.values()
