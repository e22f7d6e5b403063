"""A job is what a step gets done, whichever app does it. Tasks vote on jobs, then on apps."""

from collections.abc import Collection, Iterable

from ..tasks import Step

Jobs = tuple[str, ...]

OPEN = "open_app"


def only_opens(step: Step) -> bool:
    return step.action in ("", OPEN)


def job_of(step: Step) -> str:
    """The action with its arguments, or the app when nothing more is known."""
    if only_opens(step):
        return step.app
    arguments = (f"{name}={value}" for name, value in sorted(step.arguments.items()))
    return " ".join([step.action, *arguments])


def jobs_of(steps: Iterable[Step]) -> Jobs:
    return tuple(map(job_of, steps))


def overlap(one: Collection[str], other: Collection[str]) -> float:
    """The F1 of either set against the other."""
    first, second = set(one), set(other)
    return 2 * len(first & second) / max(len(first) + len(second), 1)
