"""Keeps NumPy's and SciPy's matrix products on one thread, and only while Helpr is at work.

Its matrices are small, so more threads only spin, and on a busy machine slow a turn tenfold. They
also round otherwise, which would make a model depend on the number of cores.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

from threadpoolctl import ThreadpoolController


class _OneThread:
    """The limit holds for the whole process, so the last to leave lifts it."""

    def __init__(self) -> None:
        self._lock, self._limits, self._users = threading.Lock(), ExitStack(), 0
        self._limited: Any = None

    @contextmanager
    def __call__(self) -> Iterator[None]:
        with self._lock:
            libraries = _libraries(with_scipy="scipy.linalg" in sys.modules)
            if libraries is not self._limited:
                self._limits.enter_context(libraries.limit(limits=1))
            self._limited, self._users = libraries, self._users + 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._limits.close()
                    self._limited = None


@cache
def _libraries(*, with_scipy: bool) -> Any:
    """Finding them takes a millisecond. SciPy brings one of its own."""
    return ThreadpoolController().select(user_api="blas")


one_thread = _OneThread()
