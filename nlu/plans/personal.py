"""The personal model: the user's own finished plans, which outrank the starter corpus."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Self

from ..encoder import Encoder, Vectors
from ..tasks import Step, Task
from .candidates import Candidate
from .dynamic import Member, Query, TaskIndex
from .jobs import Jobs, job_of, jobs_of, only_opens, overlap
from .normalisation import lemmas
from .paper_methods import PaperMethod
from .repseq import representative
from .settings import RealizationSettings

_IDENTITY = "setting"
"""The one argument that says what a step is, rather than what it was about that day."""


@dataclass(frozen=True)
class PersonalModel:
    settings: RealizationSettings
    index: TaskIndex
    anchors: tuple[Jobs, ...] = ()
    """For each plan, the jobs of the starter task with the same goal, if there is one."""
    latest: Mapping[Jobs, tuple[int, ...]] = field(default_factory=dict)
    """For each of those goals, the rows of its newest plans."""
    paper: PaperMethod | None = None

    def adding(self, plans: Sequence[Task], generic: TaskIndex, encoder: Encoder) -> Self:
        if not plans:
            return self
        vectors = encoder.encode([plan.description for plan in plans])
        keys = [(plan.description, tuple(step.action for step in plan.steps)) for plan in plans]
        distinct = dict(zip(keys, vectors, strict=True))
        found = {key: self._anchor(*key, vector, generic) for key, vector in distinct.items()}
        anchors = [found[key] for key in keys]
        latest = dict(self.latest)
        for row, anchor in enumerate(anchors, len(self.anchors)):
            latest[anchor] = (*latest.get(anchor, ()), row)[-self.settings.latest_plans :]
        index = self.index.adding([_without_details(plan) for plan in plans], vectors)
        paper = None if self.settings.method == "default" else PaperMethod.fit(index, self.settings)
        return type(self)(self.settings, index, (*self.anchors, *anchors), latest, paper)

    def members(self, neighbours: Sequence[Member], generic: Candidate | None) -> list[Member]:
        """The plans that share the request's goal, not only a name or a weekday. Newest first."""
        settings, index = self.settings, self.index
        goal, rival = (jobs_of(generic.steps), generic.closeness) if generic else ((), -1.0)

        def belongs(member: Member) -> bool:
            if goal and self.anchors[member.row]:
                return member.closeness >= settings.repeat_closeness
            floor = min(rival - settings.personal_margin, settings.repeat_closeness)
            return member.closeness >= max(settings.min_closeness, floor)

        found = {member.row: member for member in neighbours if belongs(member)}
        # However they were worded, or yesterday's correction could be crowded out.
        for row in self.latest.get(goal, ()) if goal else ():
            found[row] = Member(index.tasks[row], index.jobs[row], rival, 1.0, row)
        return [found[row] for row in sorted(found, reverse=True)[: settings.latest_plans]]

    def worded_as(self, plan: Task, closeness: float) -> list[Member]:
        """Each time that it was done under those words. Newest first."""
        tasks, jobs = self.index.tasks, self.index.jobs
        rows = (
            at for at in reversed(range(len(tasks))) if tasks[at].description == plan.description
        )
        latest = islice(rows, self.settings.latest_plans)
        return [Member(tasks[row], jobs[row], closeness, 1.0, row) for row in latest]

    def reading(
        self, query: Query, members: Sequence[Member], generic: Candidate | None
    ) -> Candidate:
        """The user's usual steps. `generic` lends its arguments, as their own may be private."""
        votes = [
            member._replace(weight=member.weight * self.settings.recency**age)
            for age, member in enumerate(members)
        ]
        if self.paper:
            jobs = self.paper.realize(query, members)
        else:
            jobs = representative((member.jobs, member.weight) for member in votes)
        steps = tuple(self._step(job, jobs[:at].count(job), votes) for at, job in enumerate(jobs))
        steps = tuple(replace(step, said="", instead_of="") for step in steps)
        closest_first = sorted(members, key=lambda member: -member.closeness)
        own = Candidate(
            steps, closest_first[0].closeness, tuple(each.task for each in closest_first)
        )
        if generic and self.shares_goal(members, generic):
            return Candidate(
                _filled(steps, generic.steps), own.closeness, own.support + generic.support
            )
        return own

    def shares_goal(self, members: Sequence[Member], generic: Candidate) -> bool:
        return jobs_of(generic.steps) in (self.anchors[member.row] for member in members)

    def _anchor(
        self, text: str, actions: Sequence[str], vector: Vectors, generic: TaskIndex
    ) -> Jobs:
        settings = self.settings
        query = Query(text, vector, Counter(lemmas(text)))
        best, anchor = settings.anchor_closeness, Jobs()
        for member in generic.nearest(query, settings.encoder_share, settings.temperature):
            if member.closeness + settings.anchor_actions <= best:
                break
            shared = overlap(actions, [step.action for step in member.task.steps])
            if (closeness := member.closeness + settings.anchor_actions * shared) > best:
                best, anchor = closeness, member.jobs
        return anchor

    def _step(self, job: str, repeat: int, newest_first: Sequence[Member]) -> Step:
        """The job in its usual app. A correction takes over the votes of the app it replaced."""
        votes: defaultdict[str, float] = defaultdict(float)
        steps: dict[str, Step] = {}
        for member in reversed(newest_first):
            doing = [at for at, each in enumerate(member.jobs) if each == job]
            if doing:
                step = member.task.steps[doing[min(repeat, len(doing) - 1)]]
                taken_over = votes.pop(step.instead_of, 0.0) if step.instead_of else 0.0
                votes[step.app] += member.weight + taken_over
                steps[step.app] = step
        if steps:
            return steps[max(votes, key=votes.__getitem__)]
        latest_first = (step for task in reversed(self.index.tasks) for step in task.steps)
        return next(step for step in latest_first if job_of(step) == job)


def _without_details(plan: Task) -> Task:
    steps = (
        replace(step, arguments={k: v for k, v in step.arguments.items() if k == _IDENTITY})
        for step in plan.steps
    )
    return replace(plan, steps=tuple(steps))


def _filled(steps: Sequence[Step], generic: Sequence[Step]) -> tuple[Step, ...]:
    """Each step with the words and arguments of the next generic step that has its action."""
    unused = [step for step in generic if not only_opens(step)]
    filled = []
    for step in steps:
        if lender := next((each for each in unused if each.action == step.action), None):
            unused.remove(lender)
            step = replace(step, said=lender.said, arguments={**lender.arguments, **step.arguments})
        filled.append(step)
    return tuple(filled)
