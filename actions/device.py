"""What an action can ask of the phone or the desktop."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal, Protocol, TypeAlias

from .alarms import Alarm, Listing
from .api.result import Outcome
from .api.screens import Likeness
from .apps import App, Catalogue
from .events import Calendar
from .intents import Intent
from .records import Records
from .timers import Timer

Setting: TypeAlias = Literal["wifi", "bluetooth", "airplane", "dnd"]
MediaKey: TypeAlias = Literal["play", "pause", "next", "previous"]


class DeviceError(Exception):
    """Ends an action as failed. `say` names the response that gives the cause and the fix."""

    def __init__(self, say: str, **values: Any) -> None:
        super().__init__(say)
        self.say = say
        self.values = values


class NoHandlerError(DeviceError):
    """No app took the intent, so nothing happened and another may be tried."""


class UnfinishedError(DeviceError):
    """Ends an action as drafted: the device is waiting for the user."""


class LockedError(DeviceError):
    """The phone must be unlocked first. Nothing has changed, so the action can simply run again."""


class UnreachableError(DeviceError):
    """The phone is gone or silent, so the last command may or may not have run."""


@dataclass(frozen=True)
class Address:
    address: str
    """A phone number or an email address."""
    label: str = ""


@dataclass(frozen=True)
class Contact:
    name: str
    numbers: tuple[Address, ...] = ()
    emails: tuple[Address, ...] = ()


@dataclass(frozen=True)
class Battery:
    percent: int
    charging: bool


@dataclass(frozen=True)
class Track:
    """What a player has loaded. Its times are in seconds, and None if the player doesn't say."""

    title: str
    artist: str = ""
    album: str = ""
    playing: bool = True
    position: float | None = None
    length: float | None = None
    app: str = ""
    """The phone's package."""


@dataclass(frozen=True)
class Surroundings:
    """What every device is given."""

    catalogue: Catalogue
    records: Records
    clock: Callable[[], datetime]
    likeness: Likeness | None = None
    """Without it, a control is found only by its own label."""


class Controls(Protocol):
    """Levels are percentages. Each setter returns the level that it read back."""

    def press(self, key: MediaKey) -> None: ...
    def track(self) -> Track | None: ...
    def seek(self, track: Track, position: float) -> Track | None: ...
    def is_muted(self) -> bool: ...
    def volume(self) -> int: ...
    def set_volume(self, level: int) -> int: ...
    def brightness(self) -> int: ...
    def set_brightness(self, level: int) -> int: ...
    def battery(self) -> Battery: ...


class Alarms(Protocol):
    def listing(self) -> Listing:
        """Those that are on and those that are off, soonest first."""

    def set_alarm(self, alarm: Alarm) -> Outcome: ...
    def switch(self, alarms: Sequence[Alarm], *, on: bool) -> bool:
        """False if it could only ask for that, and not see it done."""

    def remove(self, alarms: Sequence[Alarm]) -> bool:
        """As `switch`, but it keeps no trace of them where that is possible."""

    def can_skip(self, alarm: Alarm, ring: datetime) -> bool: ...
    def skip(self, alarm: Alarm, rings: Sequence[datetime]) -> None:
        """Leaves those out of a repeating alarm."""

    def ringing_since(self) -> datetime | None:
        """None if nothing rings."""

    def dismiss_all(self) -> None:
        """Asks for even those that no listing shows to be turned off."""

    def snooze(self, length: timedelta | None) -> Outcome: ...
    def stop_ringing(self) -> Outcome: ...


class Timers(Protocol):
    def running(self, *, look: bool = False) -> list[Timer]:
        """Soonest first. With `look`, those too that Helpr didn't start."""

    def put(self, old: Timer | None, new: Timer | None) -> Outcome:
        """Starts, changes or ends one. While the old one stands, it never starts the new."""


class Device(ABC):
    is_phone: bool
    controls: Controls
    alarms: Alarms
    timers: Timers
    calendar: Calendar

    def __init__(self, surroundings: Surroundings) -> None:
        self.catalogue = surroundings.catalogue
        self.records = surroundings.records
        self._clock = surroundings.clock

    @property
    @abstractmethod
    def name(self) -> str:
        """For the user, such as "Pixel 7a"."""

    @property
    def now(self) -> datetime:
        return self._clock()

    @property
    def wireless(self) -> bool:
        """Helpr reaches it over Wi-Fi."""
        return False

    def is_locked(self) -> bool:
        """Only the user can get past its lock screen. Asking doesn't wake it."""
        return False

    def keep_private(self) -> None:
        """Call it before saying anything personal, which anyone in the room could ask for."""
        if self.is_locked():
            raise LockedError("utter_phone_locked")

    def is_ringing(self) -> bool:
        """An alarm or a timer is sounding."""
        return False

    @abstractmethod
    def shell(self, *argv: str | float) -> str:
        """Runs one program and returns its output. Each argument arrives exactly as given."""

    @abstractmethod
    def start(self, intent: Intent) -> None:
        """Opens the intent. A desktop opens its `data` as a link."""

    @abstractmethod
    def open_app(self, app: App) -> None: ...

    @abstractmethod
    def list_apps(self) -> list[App]: ...

    @abstractmethod
    def list_contacts(self) -> tuple[Contact, ...]: ...

    @abstractmethod
    def take_note(self, text: str, title: str, app: App) -> Outcome: ...

    @abstractmethod
    def take_screenshot(self) -> Outcome: ...

    def follow(self, app: App, action: str, values: Mapping[str, Any]) -> bool:
        """Starts the first of the app's links for the action that it takes, if there is one."""
        for intent in app.intents(action, values):
            with suppress(NoHandlerError):
                self.start(intent)
                return True
        return False

    def hand_over(self, app: App, action: str, values: Mapping[str, Any]) -> Outcome:
        """Gives the request to the app, or else opens the app and says that the rest is left."""
        if self.follow(app, action, values):
            return Outcome(app=app.package)
        self.open_app(app)
        if any(values.values()):
            return Outcome("drafted", "utter_only_opened", {"app": app.name}, app.package)
        return Outcome(app=app.package)
