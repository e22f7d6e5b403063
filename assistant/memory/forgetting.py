"""Forgetting in every place: the file, the stored conversations, and each running assistant."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ...actions.records import private_folder
from ...nlu.tasks import Task
from ...nlu.triggers import On, Schedule
from ..errors import HelprError
from ..server.storage import forget_conversations
from ..triggers.store import Schedules
from .database import DamagedError
from .episodes import note_consent
from .mentions import Phrases, texts_in
from .profile import Kept, StoredProfile
from .store import Memory

_TALLY = "forgettings"
"""A byte for each. Not in the memory file, since that may be damaged or hold none of the words."""


class MemoryKeptError(HelprError):
    """The stored conversations were dealt with, but the memory file could not be changed."""


@dataclass(frozen=True)
class Forgotten:
    tasks: int
    conversations: int
    facts: int = 0
    items: int = 0
    lists: int = 0
    schedules: int = 0


def forget_everything(memory: Memory) -> Forgotten:
    note_consent(memory.home, False)  # Or the phone's usage would be read in again.
    forgotten = forget_kept(memory, lambda words: True, _forget(memory, memory.forget_all, None))
    return forget_schedules(memory, lambda each: True, forgotten)


def forget_schedules(
    memory: Memory, is_unwanted: Callable[[Schedule], bool], before: Forgotten | None = None
) -> Forgotten:
    if gone := Schedules(memory).remove(is_unwanted):
        note_forgetting(memory.home)
    before = before or Forgotten(0, 0)
    return replace(before, schedules=before.schedules + len(gone))


def forget_kept(
    memory: Memory,
    is_unwanted: Callable[[str], bool],
    before: Forgotten | None = None,
    only: str | None = None,
) -> Forgotten:
    """The facts, lists and items with such words, or `only` "facts" or "lists"."""
    profile, forgotten = StoredProfile(memory), before or Forgotten(0, 0)
    if profile.read() == Kept():
        return forgotten
    with profile.edit() as kept:
        (facts, lists, items), words = kept.counts(), kept.words()
        if only != "lists":
            kept.facts = [it for it in kept.facts if not is_unwanted(f"{it.sentence} {it.value}")]
        if only != "facts":
            kept.lists = {
                name: [each for each in held if not is_unwanted(each)]
                for name, held in kept.lists.items()
                if not is_unwanted(name)
            }
    memory.needs_scrub = True
    gone, left = words - kept.words(), kept.counts()
    conversations = forgotten.conversations + (_spread(memory.home, Phrases(gone)) if gone else 0)
    fewer = {"facts": facts - left[0], "items": items - left[2], "lists": lists - left[1]}
    return replace(forgotten, conversations=conversations, **fewer)


def forget_matching(memory: Memory, text: str) -> Forgotten:
    wanted = Phrases([text])

    def mentioning(tasks: Sequence[Task]) -> list[Task]:
        return [task for task in tasks if any(map(wanted.are_in, _searchable(task)))]

    def is_about_it(schedule: Schedule) -> bool:
        events = (it for it in (schedule.trigger, schedule.until) if isinstance(it, On))
        words = (schedule.note, schedule.routine, *(each.subject for each in events))
        return bool(mentioning([Task(schedule.what, schedule.steps, history=words)]))

    forgotten = forget_kept(memory, wanted.are_in, forget_tasks(memory, mentioning, text))
    return forget_schedules(memory, is_about_it, forgotten)


def forget_tasks(
    memory: Memory, choose: Callable[[Sequence[Task]], Sequence[Task]], text: str = ""
) -> Forgotten:
    """The chosen tasks, and the conversations that hold their words or `text`."""
    try:
        tasks = memory.tasks()
    except HelprError as error:
        # The tasks' words are unknown, so without a text any conversation may hold them.
        raise _kept(error, _spread(memory.home, Phrases([text]) if text else None)) from None
    chosen = choose(tasks)
    words = Phrases([text, *(each for task in chosen for each in _words(task))])
    forgotten = _forget(memory, lambda: memory.forget(it.id for it in chosen if it.id), words)
    routines = tuple(task for task in chosen if task.source == "routine")
    return forget_schedules(memory, lambda each: bool(each.routine_among(routines)), forgotten)


def count_forgettings(home: Path) -> int:
    try:
        return (home / _TALLY).stat().st_size
    except OSError:
        return 0


def note_forgetting(home: Path) -> None:
    """Tells each running assistant. One that isn't told still sees the file change."""
    with suppress(OSError):
        tally = private_folder(home) / _TALLY
        tally.touch(mode=0o600)
        with tally.open("ab") as file:
            file.write(b".")


def _forget(memory: Memory, remove: Callable[[], int], words: Phrases | None) -> Forgotten:
    try:
        tasks = remove()
    except HelprError as error:
        raise _kept(error, _spread(memory.home, words)) from None
    return Forgotten(tasks, _spread(memory.home, words))


def _spread(home: Path, words: Phrases | None) -> int:
    try:
        return forget_conversations(home, words.are_in if words else None)
    finally:
        note_forgetting(home)


def _kept(error: HelprError, conversations: int) -> MemoryKeptError:
    fix = " To forget all that it holds, delete it." if isinstance(error, DamagedError) else ""
    return MemoryKeptError(
        f"{error}{fix} No task was forgotten; stored conversations deleted: {conversations}."
    )


def _words(task: Task) -> Iterator[str]:
    """The user's own, as opposed to the names of apps and actions."""
    yield task.description
    for step in task.steps:
        yield step.said
        yield from texts_in(step.arguments)
        # A conversation holds a person as they were called, which may be one of their names.
        for name in texts_in(step.arguments.get("contact")):
            yield from name.split()


def _searchable(task: Task) -> Iterable[str]:
    parts = {*_words(task), *task.history}
    for step in task.steps:
        parts.update((step.app, step.instead_of), map(str, step.arguments.values()))
    return parts
