"""Sends an open draft, but only when the screen shows exactly what the user agreed to."""

from dataclasses import dataclass, replace

from ..api.parameters import Recipient
from ..api.result import Outcome
from ..apps import App
from ..device import DeviceError, UnreachableError
from .delivery import Delivery, judge_chat, judge_email
from .driver import ScreenDriver, can_type
from .screen import Screen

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
class MessageDraft:
    driver: ScreenDriver
    app: App
    recipient: Recipient
    message: str

    def type_in(self) -> bool:
        """For apps whose link opens the chat but carries no text."""
        if not can_type(self.message):
            return False
        screen = self.driver.wait_for(self._is_the_chat)
        fields = screen.of(self.app.package).fields
        if not self._is_the_chat(screen) or len(fields) != 1:
            return False
        try:
            self.driver.tap(fields[0].centre)
            self.driver.type(self.message)
        except UnreachableError:
            raise
        except DeviceError:
            return False
        return True

    def send(self) -> Outcome:
        """Taps at most once, whatever happens next."""
        before = self.driver.wait_for(self._is_ready).of(self.app.package)
        if not self._is_ready(before) or not (button := before.send_button()):
            return self._outcome(Delivery.UNSENT)
        judge = judge_email if "@" in self.recipient.address else judge_chat
        try:
            after = self.driver.tap_until(
                button.right_end, lambda it: judge(before, it, self.message) not in _UNSETTLED
            )
        except UnreachableError:
            after = Screen()
        except DeviceError:
            return self._outcome(Delivery.UNSENT)
        return self._outcome(judge(before, after, self.message))

    def _is_the_chat(self, screen: Screen) -> bool:
        return screen.of(self.app.package).is_addressed_to(self.recipient)

    def _is_ready(self, screen: Screen) -> bool:
        return self._is_the_chat(screen) and screen.of(self.app.package).holds_draft(self.message)

    def _outcome(self, delivery: Delivery) -> Outcome:
        return replace(_OUTCOMES[delivery], values={"app": self.app.name}, app=self.app.package)
