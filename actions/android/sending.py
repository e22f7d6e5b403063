"""Sends an open draft, but only when the screen shows exactly what the user agreed to."""

from dataclasses import dataclass

from ..api.parameters import Recipient
from ..api.result import Outcome
from ..apps import App
from ..device import UnreachableError
from .screen import Screen, read_screen
from .shell import Shell

LOOKS = 3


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
        screen = self.shell.wait_for(self._chat, LOOKS)
        if not screen or len(screen.fields) != 1:
            return False
        self.shell.run("input", "tap", *screen.fields[0].centre)
        return self.shell.run("input", "text", self.message.replace(" ", "%s")).code == 0

    def send(self) -> Outcome:
        """Taps at most once, whatever happens next."""
        before = self.shell.wait_for(self._ready, LOOKS)
        button = before.send_button() if before else None
        if not before or not button:
            return self._left()
        try:
            if self.shell.run("input", "tap", *button.centre).code != 0:
                return self._left()
            after = self.shell.wait_for(self._changed, LOOKS)
        except UnreachableError:
            after = Screen()
        return self._judge(before, after) if after else self._left()

    def _judge(self, before: Screen, after: Screen) -> Outcome:
        values = {"app": self.app.name}
        if after.failures > before.failures:
            return Outcome("failed", "utter_not_delivered", values, self.app.package)
        # A chat shows the message once it is sent; an email's form just closes.
        closed = "@" in self.recipient.address and after.nodes and not after.send_button()
        if after.bubbles(self.message) or closed:
            return Outcome(say="utter_sent", app=self.app.package)
        return Outcome("failed", "utter_send_uncertain", values, self.app.package)

    def _look(self) -> Screen:
        return read_screen(self.shell).of(self.app.package)

    def _chat(self) -> Screen | None:
        screen = self._look()
        return screen if screen.is_addressed_to(self.recipient) else None

    def _ready(self) -> Screen | None:
        screen = self._chat()
        return screen if screen and screen.holds_draft(self.message) else None

    def _changed(self) -> Screen | None:
        screen = self._look()
        return None if screen.holds_draft(self.message) else screen

    def _left(self) -> Outcome:
        return Outcome("drafted", "utter_draft_left", {"app": self.app.name}, self.app.package)
