"""Keeps the pipeline in step with the memory, off the path of any reply."""

import logging
import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

from ...nlu.encoder import Encoder
from ...nlu.pipeline import Pipeline
from ...nlu.tasks import Task
from ..errors import HelprError
from .embeddings import embeddings
from .store import Memory, Position

log = logging.getLogger(__name__)
T = TypeVar("T")

POLL_SECONDS = 0.5
"""How often to look for changes made by another process."""


class Learning:
    """A fault in the memory is reported once, and the conversation goes on without it."""

    def __init__(self, pipeline: Pipeline, memory: Memory, encoder: Encoder) -> None:
        self.pipeline = pipeline
        """The newest one. It is replaced whole, never altered."""
        self.memory = memory
        self._untaught = pipeline
        self._encoder = encoder
        self._position = Position()
        self._routines: tuple[Task, ...] = ()
        self._reading_routines = threading.Lock()
        self._reported: set[str] = set()
        self._progress = threading.Condition()
        self._written = self._learned = 0
        self._needs_scrub = self._closing = False
        self._attempt(self._catch_up)
        self._worker = threading.Thread(target=self._work, name="learning", daemon=True)
        self._worker.start()

    def routines(self) -> tuple[Task, ...]:
        return self._routines

    def remember(self, task: Task) -> int | None:
        """The task's id once it is on the disk, or None if it couldn't be kept."""
        task_id = self._attempt(lambda: self.memory.add(task))
        self._wrote(touches_routines=task.source == "routine")
        return task_id

    def forget(self, ids: Iterable[int]) -> bool:
        count = self._attempt(lambda: self.memory.forget(ids))
        if count:
            self._needs_scrub = True
        self._wrote(touches_routines=True)
        return count is not None

    def update(self, task: Task) -> None:
        """Renames or reorders a task. Raises HelprError, since the user can pick another name."""
        self.memory.update(task)
        self._needs_scrub = True
        self._wrote(touches_routines=True)

    def settle(self, timeout: float | None = None) -> None:
        """Waits until `pipeline` knows all that this process has written."""
        with self._progress:
            written = self._written
            self._progress.wait_for(lambda: self._learned >= written or self._closing, timeout)

    def close(self) -> None:
        self.settle()
        with self._progress:
            self._closing = True
            self._progress.notify_all()
        self._worker.join()

    def _wrote(self, touches_routines: bool) -> None:
        if touches_routines:
            self._attempt(self._read_routines)
        with self._progress:
            self._written += 1
            self._progress.notify_all()

    def _work(self) -> None:
        while not self._closing:
            with self._progress:
                self._progress.wait_for(
                    lambda: self._closing or self._written > self._learned, POLL_SECONDS
                )
                written = self._written
            self._attempt(self._catch_up)
            if self._needs_scrub:
                self._needs_scrub = False
                self._attempt(self.memory.scrub)
            with self._progress:
                self._learned = written
                self._progress.notify_all()

    def _catch_up(self) -> None:
        changes = self.memory.changes(self._position)
        if changes.position == self._position:
            return
        self._read_routines()
        pipeline = self._untaught if changes.afresh else self.pipeline
        if changes.tasks:
            self._encoder.preload(embeddings(changes.tasks, self.memory, self._encoder))
            try:
                pipeline = pipeline.having_learned(changes.tasks)
            except Exception as error:  # One odd task must not stop every later start.
                self._report(f"Some remembered tasks could not be learned: {error!r}")
        self.pipeline, self._position = pipeline, changes.position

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
