"""Asks the conversation for the turns that Helpr begins itself, off the audio's thread."""

from concurrent.futures import Future

from ..errors import HelprError
from ..turn import Turn
from .parts import Parts

POLL_SECONDS = 0.5


class DueTurns:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._job: Future[list[Turn]] | None = None
        self._asked_at = parts.clock()
        self._fault = ""

    @property
    def busy(self) -> bool:
        """The conversation may be changing, so nothing can be drafted."""
        return self._job is not None

    def ask(self) -> None:
        """Call it whenever the session is idle; it keeps its own pace."""
        now = self._parts.clock()
        if not self.busy and now >= self._asked_at + POLL_SECONDS:
            self._asked_at = now
            self._job = self._parts.workers.submit(self._parts.conversation.due)

    def take(self) -> list[Turn]:
        """The turns that have finished. A fault that lasts is raised only once."""
        if not (self._job and self._job.done()):
            return []
        job, self._job = self._job, None
        known, self._fault = self._fault, ""
        try:
            return job.result()
        except HelprError as error:
            self._fault = str(error)
            if self._fault != known:
                raise
            return []
