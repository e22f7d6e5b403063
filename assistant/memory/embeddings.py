"""Keeps each task's embeddings beside it, so that a start needn't encode the whole memory."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from ...nlu.encoder import Encoder
from ...nlu.tasks import Task
from ..errors import HelprError
from .store import Memory

STORED_AS = np.float16


def embeddings(
    tasks: Sequence[Task], memory: Memory, encoder: Encoder
) -> dict[str, NDArray[np.float32]]:
    """The vector of each text in the tasks. Those that had to be computed are stored."""
    texts = {task.id: _texts(task) for task in tasks}
    stored = memory.vectors(encoder.version, after=(tasks[0].id or 1) - 1)
    data = {
        text: part
        for task_id, blob in stored.items()
        for text, part in _parts(texts.get(task_id, []), blob).items()
    }
    lacking = [task for task in tasks if texts[task.id] and task.id not in stored]
    new = list({text: None for each in texts.values() for text in each if text not in data})
    if new:
        data.update(zip(new, map(bytes, encoder.encode(new).astype(STORED_AS)), strict=True))
    if lacking:
        blobs = [(task, b"".join(data[text] for text in texts[task.id])) for task in lacking]
        with suppress(HelprError):  # They only save time, and a full disk is reported elsewhere.
            memory.add_vectors(encoder.version, blobs)
    if not data:
        return {}
    matrix = np.frombuffer(b"".join(data.values()), STORED_AS).reshape(len(data), -1)
    return dict(zip(data, matrix.astype(np.float32), strict=True))


def _texts(task: Task) -> list[str]:
    said = (task.description, *(step.said for step in task.steps))
    return [text for text in dict.fromkeys(said) if text]


def _parts(texts: list[str], blob: bytes) -> dict[str, bytes]:
    size = len(blob) // max(len(texts), 1)
    return {text: blob[place * size : (place + 1) * size] for place, text in enumerate(texts)}
