"""Keeps each task's embeddings beside it, so that a start needn't encode the whole memory."""

import logging
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ...nlu.encoder import WIDTH, Encoder, Vectors
from ...nlu.tasks import Task
from ..errors import HelprError
from .store import Memory

log = logging.getLogger(__name__)

_WORTH_A_NOTICE = 1000
_STORED_AS = np.dtype("<f2")
_BYTES = WIDTH * _STORED_AS.itemsize


def embeddings(tasks: Sequence[Task], memory: Memory, encoder: Encoder) -> dict[str, Vectors]:
    """The vector of each text in the tasks. Those that had to be computed are stored."""
    stored = memory.vectors(encoder.version, after=(tasks[0].id or 1) - 1)
    known: dict[str, bytes] = {}
    lacking = []
    for task in tasks:
        texts, blob = _texts(task), stored.get(task.id or 0, b"")
        if len(blob) == len(texts) * _BYTES:
            for place, text in enumerate(texts):
                known[text] = blob[place * _BYTES : (place + 1) * _BYTES]
        else:
            lacking.append(task)
    new = list({text for task in lacking for text in _texts(task)} - known.keys())
    if len(new) > _WORTH_A_NOTICE:
        log.info("Reading %d remembered sentences. This happens once.", len(new))
    known.update(zip(new, map(bytes, encoder.encode(new).astype(_STORED_AS)), strict=True))
    if lacking:
        blobs = [(task, b"".join(known[text] for text in _texts(task))) for task in lacking]
        with suppress(HelprError):  # They only save time, and a full disk is reported elsewhere.
            memory.add_vectors(encoder.version, blobs)
    matrix = np.frombuffer(b"".join(known.values()), _STORED_AS).reshape(-1, WIDTH)
    return dict(zip(known, matrix.astype(np.float32), strict=True))


def _texts(task: Task) -> list[str]:
    said = (task.description, *(step.said for step in task.steps))
    return [text for text in dict.fromkeys(said) if text]
