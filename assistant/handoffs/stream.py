"""A hand-off's answer, sentence by sentence as it arrives, within limits of time and length."""

import logging
import re
import threading
import traceback
from time import monotonic

from ...actions.api.hand_off import HandOff, HandOffError, Query
from ..speech.voices import sentences

log = logging.getLogger(__name__)

MAX_CHARACTERS = 1200
"""Over a minute of speech. The answer ends with the sentence that passes it."""
MAX_SECONDS = 60.0
"""For all that follows the first sentence."""
_MARKUP = re.compile(r"[*`]{2,}|`|(?<!\w)\*(?=\w)|(?<=\S)\*(?!\w)|^\s*(?:#+|[-*>\u2022]) +")


class Stream:
    """Any thread may use it. `cut` is said if the answer fails once it has begun."""

    def __init__(self, hand_off: HandOff, query: Query, cut: str) -> None:
        self.question = query.words
        self.given: list[str] = []
        """The sentences that have been taken."""
        self.error: HandOffError | None = None
        self._hand_off, self._cut = hand_off, cut
        self._ready: list[str] = []
        self._changed = threading.Condition()
        self._open, self._length = True, 0
        self._deadline = monotonic() + hand_off.server.timeout
        self._last_deadline = self._deadline + MAX_SECONDS
        # A daemon, so that a plug-in that never returns can't keep Helpr from exiting.
        threading.Thread(target=self._run, args=(query,), name=hand_off.name, daemon=True).start()

    @property
    def is_over(self) -> bool:
        with self._changed:
            return not (self._open or self._ready)

    def take(self, *, wait: bool = False) -> str:
        """The sentences that have come since the last call; with `wait`, at least one if any."""
        with self._changed:
            if wait:
                self._changed.wait_for(
                    lambda: self._ready or not self._open, self._deadline - monotonic()
                )
            if monotonic() >= self._deadline:
                self._end(HandOffError("slow"))
            taken, self._ready = self._ready, []
            self.given += taken
            return " ".join(taken)

    def rest(self) -> str:
        """Waits for all that is still to come."""
        try:
            return " ".join(iter(lambda: self.take(wait=True), ""))
        finally:
            self.stop()

    def stop(self) -> None:
        """The connection closes at the server's next word, which ends its work too."""
        with self._changed:
            self._end()
            self._ready = []

    def _run(self, query: Query) -> None:
        try:
            self._read(query)
            self._end()
        except HandOffError as error:
            self._end(HandOffError(error.fault, self._clean(error.text[:MAX_CHARACTERS])))
        except (Exception, SystemExit) as error:
            # Its message may quote the token or the user's words.
            place, kind = traceback.extract_tb(error.__traceback__)[-1], type(error).__name__
            log.error(
                "%s:%s: %s raised %s", place.filename, place.lineno, self._hand_off.name, kind
            )
            self._end(HandOffError())

    def _read(self, query: Query) -> None:
        pieces, unfinished = self._hand_off.answer(query), ""
        for piece in [pieces] if isinstance(pieces, str) else pieces:
            unfinished = self._without_token(unfinished + piece)
            # Only what follows a full stop shows that it ended a sentence.
            *whole, last = sentences(unfinished) or [""]
            unfinished = last + unfinished[len(unfinished.rstrip()) :]
            if not self._add(whole):
                return
        self._add([unfinished])

    def _add(self, found: list[str]) -> bool:
        """False if no more is wanted."""
        with self._changed:
            for sentence in filter(None, map(self._clean, found)):
                if self._open and self._length < MAX_CHARACTERS:
                    self._ready.append(sentence)
                    self._length += len(sentence)
                    later = monotonic() + self._hand_off.server.timeout
                    self._deadline = min(later, self._last_deadline)
                    self._changed.notify_all()
            return self._open and self._length < MAX_CHARACTERS

    def _end(self, error: HandOffError | None = None) -> None:
        with self._changed:
            if self._open and error:
                self.error = error
                self._ready += [self._cut] if self._length else []
            self._open = False
            self._changed.notify_all()

    def _clean(self, text: str) -> str:
        """Without Markdown's marks, or what could steer a terminal."""
        shown = (it if it.isprintable() else " " for it in self._without_token(text))
        words = " ".join(_MARKUP.sub("", "".join(shown)).split())
        return words if any(map(str.isalnum, words)) else ""

    def _without_token(self, text: str) -> str:
        token = self._hand_off.server.token
        return re.sub(rf"(?<!\w){re.escape(token)}(?!\w)", "(token)", text) if token else text
