"""A reading is one way to take a request: steps, and the known tasks that stand behind them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..tasks import Step, Task
from .dynamic import Member, TaskIndex, joint_closeness
from .jobs import Jobs, overlap
from .repseq import representative, tally
from .settings import RealizationSettings


@dataclass(frozen=True)
class Candidate:
    steps: tuple[Step, ...]
    closeness: float
    support: tuple[Task, ...]


def generic_readings(
    jobs: Jobs, neighbours: Sequence[Member], index: TaskIndex, settings: RealizationSettings
) -> Iterator[Candidate]:
    """The reading with these jobs, then one for each group of neighbours that disagrees."""
    while True:
        agreement = _agreement(jobs, neighbours)
        best = max(agreement)
        support = [each for each, fit in zip(neighbours, agreement, strict=True) if fit == best]
        steps = tuple(_usual_step(job, support, index) for job in jobs)
        closeness = joint_closeness(support, settings.temperature)
        yield Candidate(steps, closeness, tuple(each.task for each in support))
        neighbours = [
            each
            for each, fit in zip(neighbours, agreement, strict=True)
            if fit <= settings.max_overlap and fit < best
        ]
        if not neighbours:
            return
        leader = next(iter(tally((each.jobs, each.weight) for each in neighbours)))
        fits = zip(neighbours, _agreement(leader, neighbours), strict=True)
        group = (each for each, fit in fits if fit > settings.max_overlap)
        jobs = representative((each.jobs, each.weight) for each in group) or leader


def _agreement(jobs: Jobs, neighbours: Sequence[Member]) -> list[float]:
    fits = {theirs: overlap(jobs, theirs) for theirs in {each.jobs for each in neighbours}}
    return [fits[each.jobs] for each in neighbours]


def _usual_step(job: str, support: Sequence[Member], index: TaskIndex) -> Step:
    """The job in the app that most of the weight did it in."""
    votes: defaultdict[str, float] = defaultdict(float)
    steps: dict[str, Step] = {}
    for member in support:
        if job in member.jobs:
            step = member.task.steps[member.jobs.index(job)]
            votes[step.app] += member.weight
            steps.setdefault(step.app, step)
    if steps:
        return steps[max(votes, key=votes.__getitem__)]
    row = next(row for row, jobs in enumerate(index.jobs) if job in jobs)
    return index.tasks[row].steps[index.jobs[row].index(job)]
