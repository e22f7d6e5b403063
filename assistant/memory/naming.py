"""The check of a routine's name, for the routes that have no dialog to ask in."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

from ...nlu.commands.reader import Reader
from ...nlu.commands.routines.names import LONGEST_NAME, name_fault
from ...nlu.parse import Context
from ...nlu.plans.routines import namesake
from ...nlu.tasks import Step, Task
from ..clock import local_now
from ..errors import HelprError

NameFault: TypeAlias = Callable[[str, Sequence[Step]], str]


class NameRefused(HelprError):
    """Nothing was changed, and another name may be given."""


def check_name(routine: Task, present: Iterable[Task], fault_of: NameFault) -> None:
    name = routine.description
    match fault_of(name, routine.steps):
        case "unsayable":
            raise NameRefused(
                f"A routine needs a name of words that can be said, {LONGEST_NAME} characters at"
                " most. Give one."
            )
        case "command":
            raise NameRefused(f"{name!r} is a command, and must stay one. Pick another name.")
    if other := namesake(name, (it for it in present if it.id != routine.id)):
        raise NameRefused(f"A routine is already called {other.description!r}. Pick another name.")


def fault_by_project(folder: Path | None) -> NameFault:
    """For a command that has no assistant. The models load only if there is a name to check."""

    @cache
    def reader() -> Reader:
        from ..training.trained import load_trained

        trained = load_trained(folder)
        return Reader(trained.pipeline, trained.speech, trained.actions, Context(local_now()))

    return lambda name, steps: name_fault(name, steps, reader())
