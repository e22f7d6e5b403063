"""Sends an open draft, but only when the screen shows exactly what the user agreed to."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..api.parameters import Recipient
from ..api.result import Outcome
from ..apps import App
from ..device import UnreachableError
from .delivery import Delivery, judge_chat, judge_email
from .screen import Screen, read_screen
from .shell import POLL_SECONDS, Shell

LOOKS = 3
_OUTCOMES = {
    Delivery.SENT: Outcome("done", "utter_sent"),
    Delivery.SHOWN: Outcome("done", "utter_sent_unchecked"),
    Delivery.UNSENT: Outcome("drafted", "utter_draft_left"),
    Delivery.QUESTIONED: Outcome("drafted", "utter_app_is_asking"),
    Delivery.PENDING: Outcome("failed", "utter_still_sending"),
    Delivery.FAILED: Outcome("failed", "utter_not_delivered"),
    Delivery.UNKNOWN: Outcome("failed", "utter_send_uncertain"),
}
_UNSETTLED = (Delivery.UNSENT, Delivery.PENDING, Delivery.UNKNOWN)


@dataclass(frozen=True)
class Draft:
    shell: Shell
    app: App
    recipient: Recipient
    message: str

    def type_in(self) -> bool:
        """For apps whose link opens the chat but carries no text."""
        # `input text` throws on most other characters, and turns %s into a space.
        if not (self.message.isascii() and self.message.isprintable()) or "%s" in self.message:
            return False
        screen = self._watch(self._is_the_chat)
        fields = screen.of(self.app.package).fields
        if not self._is_the_chat(screen) or len(fields) != 1:
            return False
        self.shell.run("input", "tap", *fields[0].centre)
        return self.shell.run("input", "text", self.message.replace(" ", "%s")).code == 0

    def send(self) -> Outcome:
        """Taps at most once, whatever happens next."""
        before = self._watch(self._is_ready).of(self.app.package)
        if not self._is_ready(before) or not (button := before.send_button()):
            return self._outcome(Delivery.UNSENT)
        judge = judge_email if "@" in self.recipient.address else judge_chat
        try:
            if self.shell.run("input", "tap", *button.right_end).code != 0:
                return self._outcome(Delivery.UNSENT)
            after = self._watch(lambda it: judge(before, it, self.message) not in _UNSETTLED)
        except UnreachableError:
            after = Screen()
        return self._outcome(judge(before, after, self.message))

    def _watch(self, is_awaited: Callable[[Screen], bool]) -> Screen:
        """The awaited screen, or the last one. A moving screen takes too long to try twice."""
        for _ in range(LOOKS - 1):
            if (screen := read_screen(self.shell)).moving or is_awaited(screen):
                return screen
            self.shell.transport.pause(POLL_SECONDS)
        return read_screen(self.shell)

    def _is_the_chat(self, screen: Screen) -> bool:
        return screen.of(self.app.package).is_addressed_to(self.recipient)

    def _is_ready(self, screen: Screen) -> bool:
        return self._is_the_chat(screen) and screen.of(self.app.package).holds_draft(self.message)

    def _outcome(self, delivery: Delivery) -> Outcome:
        return replace(_OUTCOMES[delivery], values={"app": self.app.name}, app=self.app.package)
