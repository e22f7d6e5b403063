"""Takes a share to the person whom the user agreed to, where the screen shows that for certain."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from ..api.parameters import Recipient
from ..api.result import Outcome
from ..apps import App
from ..device import UnreachableError
from .driver import ScreenDriver
from .screen import Node, Screen
from .widgets import wording

_SEND_SCREENS = 2
"""WhatsApp's picker has a send button, and so has the preview after it."""
_ONWARD = re.compile(r"next( ?\(1\))?", re.IGNORECASE)
_TO_ONE_CHAT = re.compile(r"share in 1 chat", re.IGNORECASE)
"""Telegram's send button. Its rows don't say which is chosen."""
_HINT = re.compile(
    r"((type|add|write) an? )?((text|rcs|sms|mms) )?(message|caption|comment|text)\W*|search\b.*"
    r"|subject|compose email",
    re.IGNORECASE,
)
"""An older dump gives an empty field's hint as its text."""


@dataclass(frozen=True)
class Share:
    driver: ScreenDriver
    app: App
    name: str

    def pick(self) -> Outcome | None:
        """In the app's list of people. None if it tapped nothing."""
        screen = self.driver.wait_for(lambda it: self._named(it) or self._scrolls(it))
        if self._button(screen) or any(it.checked for it in self._own(screen).nodes):
            return None  # Somebody is chosen already.
        pages = chain([screen], self.driver.pages(screen, "down") if self._scrolls(screen) else ())
        screen = next(filter(self._named, pages), Screen())
        if len(rows := self._named(screen)) != 1:
            return None
        self.driver.tap(rows[0].centre)

        def is_chosen(now: Screen) -> bool:
            """The name stands outside its row too: where the picker sums up, or as a title."""
            is_repeated = any(it.bounds != rows[0].bounds for it in self._named(now))
            return is_repeated or bool(self._labelled(now, _TO_ONE_CHAT))

        screen = self.driver.wait_for(lambda it: self._button(it) or self._labelled(it, _ONWARD))
        if is_chosen(screen) and (onward := self._labelled(screen, _ONWARD)):
            self.driver.tap(onward.centre)
            screen = self.driver.wait_for(self._button)
        return self._send(screen, is_chosen)

    def send_to(self, address: str) -> Outcome:
        """From a form that was opened with that address in it."""

        def is_addressed(screen: Screen) -> bool:
            return self._own(screen).is_addressed_to(Recipient(self.name, address))

        screen = self.driver.wait_for(lambda it: self._button(it) and is_addressed(it))
        return self._send(screen, is_addressed, (self.name, address))

    def _send(
        self, screen: Screen, is_right: Callable[[Screen], bool], expected: Sequence[str] = ()
    ) -> Outcome:
        values = {"app": self.app.name, "contact": self.name}
        left, taps = Outcome("drafted", "utter_draft_left", values, self.app.package), 0
        try:
            while taps < _SEND_SCREENS and is_right(screen) and (button := self._button(screen)):
                if self._holds_words(screen, expected):
                    return left
                taps += 1
                self.driver.tap(button.right_end)
                before, screen = screen, self.driver.wait_for(screen.__ne__)
                if screen == before:
                    return left
        except UnreachableError:
            screen = Screen()
        if not taps or self._button(screen):
            return left
        if not screen.nodes:
            return replace(left, status="failed", say="utter_send_uncertain")
        return replace(left, status="done", say="utter_share_sent")

    def _holds_words(self, screen: Screen, expected: Sequence[str]) -> bool:
        """An old draft in that chat would go with the picture, and nobody agreed to it."""
        texts = (it.text.strip(" <>,") for it in self._own(screen).fields if it.text != it.hint)
        return any(it and it not in expected and not _HINT.fullmatch(it) for it in texts)

    def _named(self, screen: Screen) -> list[Node]:
        """Telegram describes a row as its name, a full stop, and the last message."""
        name, nodes = self.name.casefold(), self._own(screen).nodes
        written = [it for it in nodes if wording(it.text).casefold() == name and it.area]
        return written or [it for it in nodes if it.description.casefold().startswith(f"{name}. ")]

    def _button(self, screen: Screen) -> Node | None:
        return self._own(screen).send_button() or self._labelled(screen, _TO_ONE_CHAT)

    def _labelled(self, screen: Screen, label: re.Pattern[str]) -> Node | None:
        return next((it for it in self._own(screen).nodes if label.fullmatch(it.label)), None)

    def _scrolls(self, screen: Screen) -> bool:
        return any(it.scrollable for it in self._own(screen).nodes)

    def _own(self, screen: Screen) -> Screen:
        return screen.of(self.app.package)
