"""Keeps the pipeline in step with the memory, off the path of any reply."""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ...nlu.encoder import Encoder
from ...nlu.pipeline import Pipeline
from ...nlu.tasks import Task
from ..errors import HelprError
from ..folders import make_private
from .database import DamagedError
from .embeddings import Embeddings
from .forgetting import count_forgettings, note_forgetting
from .store import RECENT, Memory, Position

log = logging.getLogger(__name__)
T = TypeVar("T")

POLL_SECONDS = 0.5
"""How often to look for changes made by another process."""
_NOWHERE = Position(edition=-1)
"""No file is at this place, so a reader that is starts afresh."""


class Learning:
    """A fault in the memory is reported once, and the conversation goes on without it."""

    def __init__(self, pipeline: Pipeline, memory: Memory, encoder: Encoder) -> None:
        self.pipeline = pipeline
        """The newest one. It is replaced whole, never altered."""
        self.memory = memory
        self._untaught = pipeline
        self._embeddings = Embeddings(memory, encoder, self._relearn)
        self._position = _NOWHERE
        # The pipeline as it was before the recent tasks, so that forgetting one of those is quick.
        self._earlier, self._earlier_position = pipeline, _NOWHERE
        self._recent: tuple[Task, ...] = ()
        self._heeded = self.forgettings
        self._routines: tuple[Task, ...] = ()
        self._reading_routines = threading.Lock()
        self._reported: set[str] = set()
        self._progress = threading.Condition()
        self._written, self._learned = 1, 0  # The first refit is still to come.
        self._refitted = pipeline
        self._outdated = self._needs_check = self._closing = False
        make_private(memory.home)
        self._attempt(self._catch_up)
        self._worker = threading.Thread(target=self._work, name="learning", daemon=True)
        self._worker.start()

    @property
    def forgettings(self) -> int:
        """Rises by one whenever this or another process forgets something. Costs one `stat`.

        Renaming, editing or replacing a routine doesn't count.
        """
        return count_forgettings(self.memory.home)

    def routines(self) -> tuple[Task, ...]:
        self._heed_forgettings()
        return self._routines

    def remember(self, task: Task) -> int | None:
        """The task's id once it is on the disk, or None if it couldn't be kept."""
        if not task.steps:  # As a routine, it would replace its namesake with nothing.
            return None
        task_id = self._attempt(lambda: self.memory.add(task))
        self._wrote(touches_routines=task.source == "routine")
        return task_id

    def forget(self, ids: Iterable[int]) -> bool:
        count = self._attempt(lambda: self.memory.forget(ids))
        if count:
            note_forgetting(self.memory.home)
        self._wrote(touches_routines=True)
        return count is not None

    def update(self, task: Task) -> None:
        """Renames or reorders a task. Raises HelprError, since the user can pick another name."""
        self.memory.update(task)
        self._wrote(touches_routines=True)

    def note_change(self) -> None:
        """After a write to `memory` itself, so that `settle` waits for it."""
        self._wrote(touches_routines=False)

    def settle(self, timeout: float | None = None) -> None:
        """Waits until `pipeline` knows all that this process wrote, and nothing that any forgot."""
        self._heed_forgettings()
        with self._progress:
            written = self._written
            self._progress.wait_for(lambda: self._learned >= written or self._closing, timeout)

    def finish_reading(self) -> None:
        """Also waits for the older tasks of a large import, which `settle` doesn't."""
        self.settle()
        self._embeddings.wait()
        self.settle()

    def close(self) -> None:
        self.settle()
        with self._progress:
            self._closing = True
            self._progress.notify_all()
        self._worker.join()
        self._embeddings.close()

    def _heed_forgettings(self) -> None:
        if (count := self.forgettings) != self._heeded:
            self._needs_check = True  # A damaged row stops a forgetting, and changes no position.
            self._wrote(touches_routines=True)
            self._heeded = count

    def _relearn(self) -> None:
        self._outdated = True
        self._wrote(touches_routines=False)

    def _wrote(self, touches_routines: bool) -> None:
        if touches_routines:
            self._attempt(self._read_routines)
        with self._progress:
            self._written += 1
            self._progress.notify_all()

    def _work(self) -> None:
        self._attempt(self.memory.check)  # Now, so that the first reply needn't wait for it.
        while not self._closing:
            with self._progress:
                self._progress.wait_for(
                    lambda: self._closing or self._written > self._learned, POLL_SECONDS
                )
                written = self._written
            self._attempt(self._catch_up)
            if self.memory.needs_scrub:
                self._attempt(self.memory.scrub)
            self._attempt(self._refit)
            with self._progress:
                self._learned = written
                self._progress.notify_all()

    def _refit(self) -> None:
        """Meanwhile replies use the pipeline that `_catch_up` left, which knows every task."""
        if self.pipeline is not self._refitted and not self._closing:
            self._refitted = self.pipeline  # One that fails is not tried again and again.
            self.pipeline = self._refitted = self.pipeline.refitted()

    def _catch_up(self) -> None:
        if self._outdated:
            self._outdated = False
            self._position = self._earlier_position = _NOWHERE
        try:
            if self._needs_check:
                self._needs_check = False
                self.memory.check()
            if self.memory.position() != self._position:
                self._learn_changes()
        except DamagedError:
            # Nothing can be forgotten from such a file, so nothing from it may stay in use.
            self.pipeline, self._routines, self._outdated = self._untaught, (), True
            raise

    def _learn_changes(self) -> None:
        changes = self.memory.changes(self._earlier_position)
        self._read_routines()
        tasks, known = changes.tasks, len(self._recent)
        if changes.afresh:
            self._earlier = self._untaught
            self._embeddings.drop_backlog()
        only_added = not changes.afresh and tasks[:known] == self._recent
        if changes.afresh or len(tasks) > 2 * RECENT:
            older, tasks, only_added = tasks[:-RECENT], tasks[-RECENT:], False
            self._earlier = self._taught(self._earlier, older)
            last_id = older[-1].id or 0 if older else 0
            self._earlier_position = changes.position.back_to(last_id, len(tasks))
        if only_added:
            self.pipeline = self._taught(self.pipeline, tasks[known:])
        else:
            self.pipeline = self._taught(self._earlier, tasks)
        self._recent, self._position = tasks, changes.position

    def _taught(self, pipeline: Pipeline, tasks: Sequence[Task]) -> Pipeline:
        if not tasks:
            return pipeline
        ready = self._embeddings.prepare(tasks)
        try:
            return pipeline.having_learned(ready)
        except Exception as error:  # One odd task must not stop every later start.
            self._report(f"Some remembered tasks could not be learned: {error!r}")
            return pipeline

    def _read_routines(self) -> None:
        with self._reading_routines:
            self._routines = self.memory.routines()

    def _attempt(self, operation: Callable[[], T]) -> T | None:
        try:
            return operation()
        except HelprError as error:
            self._report(f"{error} Until then, Helpr learns nothing new.")
        except Exception as error:  # If the worker died, every later turn would wait for it.
            self._report(f"{self.memory.path}: {error!r}. Helpr learns nothing new meanwhile.")
        return None

    def _report(self, message: str) -> None:
        if message not in self._reported:
            self._reported.add(message)
            log.warning("%s", message)
