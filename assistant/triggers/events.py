"""One look at the phone: which of the things that triggers wait for are so just now."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from ...actions.android import links
from ...actions.android.inbox import read_inbox
from ...actions.android.phone import Phone
from ...actions.api.people import AddressBook, Selection, Someone
from ...actions.api.profile import key_of
from ...actions.device import UnreachableError
from ...nlu.triggers import On

_SO = ("so",)
_FLUTTER = 2
"""Percent. A level that wavers around the mark crosses it only once."""


@dataclass(frozen=True)
class Look:
    """Asks the phone only what is needed, and that once. What it can't read raises DeviceError."""

    phone: Phone | None
    book: AddressBook = field(default_factory=AddressBook)

    def marks(self, trigger: On) -> tuple[str, ...]:
        event, level = trigger.event, trigger.level
        slack = _FLUTTER if trigger.seen else 0
        match event:
            case "plugged_in" | "unplugged":
                return _SO * (self._is_plugged == (event == "plugged_in"))
            case "battery_below" | "battery_down_to":
                return _SO * (self._percent <= level - (event == "battery_below") + slack)
            case "battery_up_to":
                return _SO * (self._percent >= level - slack)
            case "message":
                return self._messages(trigger.subject)
        names = self._networks if event.endswith("wifi") else self._devices
        is_linked = any(key_of(trigger.subject) in key_of(name) for name in names)
        return _SO * (is_linked == event.startswith("joins"))

    @property
    def _phone(self) -> Phone:
        if self.phone is None:
            raise UnreachableError("utter_no_phone")
        return self.phone

    @cached_property
    def _is_plugged(self) -> bool:
        try:
            return links.is_plugged(self._phone.adb)
        except UnreachableError as error:
            if error.say == "utter_no_phone" and not (self.phone and self.phone.wireless):
                return False  # The cable to this computer is what powered it.
            raise

    @cached_property
    def _percent(self) -> int:
        return self._phone.controls.battery().percent

    @cached_property
    def _networks(self) -> list[str]:
        return links.joined_networks(self._phone.adb)

    @cached_property
    def _devices(self) -> list[str]:
        return [name for name, is_on in links.paired_devices(self._phone.adb).items() if is_on]

    def _messages(self, sender: str) -> tuple[str, ...]:
        """The marks are stored, so they are too short to tell anything of a text."""
        who = Someone(sender, "", names=(sender,) * (sender in self.book.cards)) if sender else None
        new = Selection("chat", only_new=True)
        inbox = read_inbox(self._phone, self.book, who, None, new, aloud=False)
        counts = Counter(each.text for each in inbox.messages)
        texts = (f"{sender}{at}{text}" for text, count in counts.items() for at in range(count))
        return tuple(sorted(hashlib.sha256(it.encode()).hexdigest()[:3] for it in texts))
