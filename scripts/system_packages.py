"""Installs the programs and libraries that pip can't, with the system's own package manager."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from ctypes.util import find_library
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

PLATFORM = sys.platform
INSTALLERS = {
    "apt-get": "env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
    "brew": "brew install",
    "winget": "winget install --exact",
}
_MANAGERS = {"darwin": ("brew",), "win32": ("winget",)}
_LINUX_MANAGERS = ("apt-get", "dnf", "pacman")


@dataclass(frozen=True)
class Need:
    name: str
    packages: Mapping[str, str]
    """By manager. Under one that is left out, there is nothing to install."""
    probe: Callable[[], object] | None = None
    """Whether it is there. By default, whether a program has its name."""

    def is_met(self) -> bool:
        return bool(self.probe() if self.probe else shutil.which(self.name))


def _linux(package: str, apt: str = "") -> dict[str, str]:
    return dict.fromkeys(_LINUX_MANAGERS, package) | {"apt-get": apt or package}


def _has_file(*patterns: str) -> Callable[[], bool]:
    return lambda: any(any(Path("/").glob(pattern)) for pattern in patterns)


# macOS and Windows have voices of their own, and there the sounddevice wheel brings PortAudio.
TO_RUN = (
    Need(
        "venv",
        {"apt-get": f"python3.{sys.version_info.minor}-venv"},
        lambda: find_spec("ensurepip"),
    ),
    Need("PortAudio", _linux("portaudio", "libportaudio2"), lambda: find_library("portaudio")),
    Need(
        "ALSA's PulseAudio plug-in",
        {"apt-get": "libasound2-plugins", "dnf": "alsa-plugins-pulseaudio"},
        _has_file(
            "usr/lib*/alsa-lib/libasound_module_pcm_pulse.so",
            "usr/lib/*/alsa-lib/libasound_module_pcm_pulse.so",
        ),
    ),
    Need("espeak-ng", _linux("espeak-ng")),
    Need(
        "adb",
        _linux("android-tools", "adb")
        | {"brew": "android-platform-tools", "winget": "Google.PlatformTools"},
    ),
)
# Debian's adb only recommends these, and without them only root may open a phone.
UDEV_RULES = Need(
    "udev rules for phones",
    {"apt-get": "android-sdk-platform-tools-common", "pacman": "android-udev"},
    _has_file(*(f"{top}/udev/rules.d/*android*.rules" for top in ("etc", "lib", "usr/lib"))),
)
TO_TEST = (
    Need("pulseaudio", _linux("pulseaudio")),
    Need("pactl", {"apt-get": "pulseaudio-utils"}),
    Need("aapt2", {"apt-get": "aapt"}),
    Need("mksh", _linux("mksh")),
    Need("chromium", _linux("chromium")),
    Need("gio", _linux("glib2", "libglib2.0-bin")),
    Need("xdg-open", _linux("xdg-utils")),
    Need("dbus-daemon", _linux("dbus")),
)
# These start with a desktop session, so they are kept off a developer's own computer.
TO_TEST_IN_CI = (
    Need("pipewire", _linux("pipewire")),
    Need("wpctl", _linux("wireplumber")),
    Need("portal", _linux("xdg-desktop-portal"), _has_file("usr/lib*/xdg-desktop-portal")),
)


def install_system_packages(needs: Iterable[Need]) -> None:
    managers = _MANAGERS.get(PLATFORM, _LINUX_MANAGERS)
    manager = next(filter(shutil.which, managers), None)
    packages = missing_packages(needs, manager or managers[-1])
    if not packages:
        return
    listed = " ".join(packages)
    if not manager:
        print(f"Please install these yourself: {listed}", file=sys.stderr)
        return
    print(f"Helpr will install these system packages with {manager}: {listed}", file=sys.stderr)
    if not _agreed():
        print("Not installed. 'helpr doctor' says what is missing without them.", file=sys.stderr)
    elif not _install(manager, packages):
        sys.exit(f"helpr: could not install {listed}. Install them, then run this again.")
    elif manager == "winget":
        print("Helpr will find them once you open a new terminal.", file=sys.stderr)


def missing_packages(needs: Iterable[Need], manager: str) -> list[str]:
    return [it.packages[manager] for it in needs if manager in it.packages and not it.is_met()]


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _agreed() -> bool:
    if _is_root() or os.environ.get("CI"):
        return True
    if not sys.stdin.isatty():
        return False
    print("Go ahead? [Y/n] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().startswith(("y", "Y", "\n"))


def _install(manager: str, packages: list[str]) -> bool:
    sudo = ["sudo"] if manager in _LINUX_MANAGERS and not _is_root() else []
    # winget asks its own question, about the licence.
    stdin = None if manager == "winget" else subprocess.DEVNULL

    def succeeds(*command: str) -> bool:
        try:
            return not subprocess.call([*sudo, *command], stdin=stdin, stdout=sys.stderr)
        except OSError:
            return False

    if manager == "apt-get":
        # One broken third-party repository fails the update without harming the install.
        succeeds("apt-get", "update", "-qq")
    return succeeds(*INSTALLERS[manager].split(), *packages)
