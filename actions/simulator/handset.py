"""What the simulated phone's programs share: its state, its clock and a note of what it did."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from ..android.shell import Reply
from ..apps import Catalogue
from .state import LAUNCHER, Person, PhoneState, Use

MOST_USES = 5000


@dataclass
class Handset:
    state: PhoneState
    catalogue: Catalogue
    clock: Callable[[], datetime]
    files: dict[str, bytes] = field(default_factory=dict)
    news: list[str] = field(default_factory=list)
    calls_placed: int = 0
    clock_tab: str = "alarms"
    clock_scroll: int = 0
    events: list[str] | None = None
    """What `uiautomator events` has printed, while it runs."""
    event_time: int = 0
    shade: str = ""
    """The panel that is pulled down: "settings" or "notifications"."""
    raw_contacts: list[tuple[str, Person]] = field(default_factory=list)
    """Those that were inserted, each with its `sync1`."""
    is_picking: bool = False
    """A share is still at its app's list of people."""

    def name_of(self, package: str) -> str:
        return "the home screen" if package == LAUNCHER else self.catalogue.describe(package).name

    def kind_of(self, package: str) -> str:
        return self.catalogue.describe(package).kind

    def person_at(self, address: str) -> str:
        """The contact's name, as an app would show it, or else the address."""
        wanted = _comparable(address)
        for person in self.state.contacts:
            if wanted and wanted in map(
                _comparable, (*person.numbers.values(), *person.emails.values())
            ):
                return person.name
        return address

    def bring_up(self, package: str, showing: str = "") -> None:
        state = self.state
        if package != state.foreground:
            state.usage = [*state.usage[-MOST_USES:], Use(package, self.clock().isoformat())]
        state.filming &= package == state.foreground
        state.foreground, state.showing, state.draft = package, showing, None

    def connect(self, number: str) -> None:
        """A call that is up goes on hold."""
        self.state.call, self.state.held = number, self.state.call or self.state.held
        self.calls_placed += 1

    def committed(self, deed: str) -> None:
        """Notes a call or a send, which is the worst moment to lose the cable."""
        self.news.append(deed)
        if "unplugs_on_commit" in self.state.faults:
            self.state.faults.append("unplugged")


def _comparable(address: str) -> str:
    return address.casefold() if "@" in address else re.sub(r"\D", "", address)


def printed(*lines: str, code: int = 0) -> Reply:
    return Reply("".join(f"{line}\n" for line in lines).encode(), code=code)


def complaint(text: str, code: int) -> Reply:
    return Reply(stderr=f"{text}\n".encode(), code=code)


def thrown(command: str, exception: str) -> Reply:
    return complaint(
        f"\nException occurred while executing '{command}':\njava.lang.{exception}", 255
    )


def not_found(program: str) -> Reply:
    return complaint(f"/system/bin/sh: {program}: inaccessible or not found", 127)


def unknown_command(word: str) -> Reply:
    return printed(f"Unknown command: {word}", code=255)


def option(arguments: list[str], flag: str) -> str | None:
    return arguments[arguments.index(flag) + 1] if flag in arguments[:-1] else None
