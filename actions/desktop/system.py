"""What differs between operating systems. Whatever one can't do, it says so."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from ..device import Battery, DeviceError, MediaKey, Track


@dataclass(frozen=True)
class Program:
    """An installed application."""

    id: str
    name: str
    path: Path
    kind: str = ""


class System(ABC):
    """Also the desktop's `Controls`."""

    @abstractmethod
    def programs(self) -> list[Program]: ...

    @abstractmethod
    def launch(self, program: Program) -> None: ...

    @abstractmethod
    def open(self, target: str) -> None:
        """Opens a link or a file in the user's default app."""

    @abstractmethod
    def play_sound(self, path: Path) -> None:
        """Returns when the sound has ended."""

    @abstractmethod
    def screenshot(self, path: Path) -> None: ...

    @abstractmethod
    def press(self, key: MediaKey) -> None: ...

    @abstractmethod
    def volume(self) -> int: ...

    @abstractmethod
    def set_volume(self, level: int) -> int: ...

    def track(self) -> Track | None:
        raise DeviceError("utter_desktop_unsupported")

    def seek(self, track: Track, position: float) -> Track | None:
        raise DeviceError("utter_desktop_unsupported")

    def is_muted(self) -> bool:
        """Silent, whatever the volume."""
        return False

    def brightness(self) -> int:
        raise DeviceError("utter_desktop_unsupported")

    def set_brightness(self, level: int) -> int:
        raise DeviceError("utter_desktop_unsupported")

    def battery(self) -> Battery:
        import psutil

        try:
            state = psutil.sensors_battery()
        except OSError:
            state = None
        if not state:
            raise DeviceError("utter_no_battery")
        return Battery(round(state.percent), bool(state.power_plugged) and state.percent < 100)
