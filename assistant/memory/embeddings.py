"""Keeps each task's embeddings beside it, so that a start needn't encode the whole memory."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from ...nlu.encoder import WIDTH, Encoder
from ...nlu.tasks import Task
from ..errors import HelprError
from .store import Memory

log = logging.getLogger(__name__)

AT_ONCE = 400
"""How many tasks without embeddings are worth waiting for. Older ones join the backlog."""
BATCH = 200
"""How many of the backlog an interruption can cost."""
_STORED_AS = np.dtype("<f2")
_BYTES = WIDTH * _STORED_AS.itemsize


class Embeddings:
    """A large import is encoded on a thread of its own, newest first, and stored as it goes."""

    def __init__(self, memory: Memory, encoder: Encoder, on_done: Callable[[], None]) -> None:
        self._memory, self._encoder, self._on_done = memory, encoder, on_done
        self._ready: set[int] = set()
        self._backlog: list[Task] = []
        self._is_awaited = False
        self._lock = threading.Lock()
        self._reader: threading.Thread | None = None

    def prepare(self, tasks: Sequence[Task]) -> Sequence[Task]:
        """Those that the encoder now knows, and every routine. `on_done` follows the others."""
        lacking = self._load([task for task in tasks if _mark(task) not in self._ready])
        self._compute(lacking[-AT_ONCE:])
        later = [task for task in lacking[:-AT_ONCE] if task.source != "routine"]
        if not later:
            return tasks
        with self._lock:
            self._backlog += later
            self._is_awaited = True
            if not self._reader:
                log.info("Reading %d remembered tasks in the background.", len(later))
                self._reader = threading.Thread(target=self._read, name="embeddings", daemon=True)
                self._reader.start()
        waiting = {task.id for task in later}
        return [task for task in tasks if task.id not in waiting]

    def drop_backlog(self) -> None:
        with self._lock:
            self._backlog, self._is_awaited = [], False

    def wait(self) -> None:
        if reader := self._reader:
            reader.join()

    def close(self) -> None:
        """The next start goes on from here."""
        self.drop_backlog()
        self.wait()

    def _read(self) -> None:
        while True:
            with self._lock:
                batch = self._backlog[-BATCH:]
                del self._backlog[-BATCH:]
                if not batch:
                    if self._is_awaited:
                        self._on_done()
                    self._reader = None
                    return
            self._compute(batch)

    def _load(self, tasks: Sequence[Task]) -> list[Task]:
        """Hands the stored vectors to the encoder, and returns the tasks that have none."""
        if not tasks:
            return []
        stored = self._memory.vectors(self._encoder.version, after=(tasks[0].id or 1) - 1)
        known: dict[str, bytes] = {}
        lacking = []
        for task in tasks:
            texts, blob = _texts(task), stored.get(task.id or 0, b"")
            if isinstance(blob, bytes) and len(blob) == len(texts) * _BYTES:
                for place, text in enumerate(texts):
                    known[text] = blob[place * _BYTES : (place + 1) * _BYTES]
                self._ready.add(_mark(task))
            else:
                lacking.append(task)
        self._preload(known)
        return lacking

    def _compute(self, tasks: Sequence[Task]) -> None:
        if not tasks:
            return
        texts = list({text for task in tasks for text in _texts(task)})
        vectors = self._encoder.encode(texts).astype(_STORED_AS)
        known = dict(zip(texts, map(bytes, vectors), strict=True))
        self._preload(known)
        blobs = [(task, b"".join(known[text] for text in _texts(task))) for task in tasks]
        with suppress(HelprError):  # They only save time, and a full disk is reported elsewhere.
            self._memory.add_vectors(self._encoder.version, blobs)
        self._ready.update(map(_mark, tasks))

    def _preload(self, known: dict[str, bytes]) -> None:
        matrix = np.frombuffer(b"".join(known.values()), _STORED_AS).reshape(-1, WIDTH)
        self._encoder.preload(dict(zip(known, matrix.astype(np.float32), strict=True)))


def _texts(task: Task) -> list[str]:
    said = (task.description, *(step.said for step in task.steps))
    return [text for text in dict.fromkeys(said) if text]


def _mark(task: Task) -> int:
    return hash((task.id, task.description, *[step.said for step in task.steps]))
