"""How to take back each of the latest changes to the memory. In RAM, and only for a minute."""

import secrets
import time
from collections.abc import Callable
from threading import Lock

from .faults import Refusal

HEADER = "Helpr-Undo"
SECONDS = 60


class Undos:
    def __init__(self) -> None:
        self._ways: dict[str, tuple[float, Callable[[], object]]] = {}
        self._lock = Lock()

    def offer(self, way: Callable[[], object]) -> dict[str, str]:
        """The header that names it."""
        key = secrets.token_urlsafe(9)
        with self._lock:
            self._ways[key] = (time.monotonic() + SECONDS, way)
        return {HEADER: key}

    def take(self, key: str) -> Callable[[], object]:
        self.expire()
        with self._lock:
            if key not in self._ways:
                raise Refusal(404, f"A change can be undone once, within {SECONDS} seconds.")
            return self._ways.pop(key)[1]

    def expire(self) -> None:
        with self._lock:
            now = time.monotonic()
            self._ways = {key: each for key, each in self._ways.items() if each[0] > now}
