"""Where every pinned library has a build. Run, it says in one line why this is no such place.

An old Python must get as far as that line, so this file keeps to the syntax of 3.6.
"""

import platform
import sys
import sysconfig
from typing import NamedTuple, Optional

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
GLIBC = (2, 28)
MACOS = 14
DARWIN = 23
"""The kernel of that macOS. Some Pythons report every recent macOS as 10.16."""

TARGETS = {
    ("Linux", "x86_64"): "x86_64-manylinux_{}_{}".format(*GLIBC),
    ("Linux", "aarch64"): "aarch64-manylinux_{}_{}".format(*GLIBC),
    ("Darwin", "arm64"): "aarch64-apple-darwin",
    ("Windows", "win-amd64"): "x86_64-pc-windows-msvc",
}
"""Each system and processor, with uv's name for it."""

_PROCESSORS = {
    "Linux": "needs 64-bit Linux on x86 or Arm, with a 64-bit Python.",
    "Darwin": "needs a Mac with Apple silicon, and a Python built for it: onnxruntime has no "
    "build for Intel.",
    "Windows": "needs the 64-bit x86 build of Python, even on an Arm computer. Install it, or "
    "name it in PYTHON.",
}


class Computer(NamedTuple):
    system: str
    processor: str
    """The one that this Python was built for."""
    release: str
    """Of glibc on Linux, empty with another C library; elsewhere of the kernel."""
    python: str
    """Such as 3.13, 3.13t (free-threaded) or PyPy 3.11."""


def this_computer() -> Computer:
    system, processor, release = platform.system(), platform.machine(), platform.release()
    if system == "Windows":
        processor = sysconfig.get_platform()
    elif sys.maxsize < 2**32:
        processor = "32-bit"
    if system == "Linux":
        library, version = platform.libc_ver()
        release = version if library == "glibc" else ""
    python = ".".join(platform.python_version_tuple()[:2])
    if platform.python_implementation() != "CPython":
        python = f"{platform.python_implementation()} {python}"
    threading = "t" if sysconfig.get_config_var("Py_GIL_DISABLED") else ""
    return Computer(system, processor, release, python + threading)


def refusal(computer: Computer) -> Optional[str]:
    system, processor, release, python = computer
    if (system, processor) not in TARGETS:
        return _PROCESSORS.get(system, f"runs on Linux, macOS and Windows, not on {system}.")
    if system == "Darwin" and int(release.split(".")[0]) < DARWIN:
        return f"needs macOS {MACOS} or later: onnxruntime has no build for this one."
    if python not in PYTHONS:
        wanted = f"{PYTHONS[0]} to {PYTHONS[-1]}"
        return f"needs Python {wanted}, not {python}. Install it, or name it in PYTHON."
    if system == "Linux" and tuple(int(part) for part in release.split(".") if part) < GLIBC:
        return "needs a Linux with glibc {}.{} or later, such as Debian 12.".format(*GLIBC)
    return None


if __name__ == "__main__":
    reason = refusal(this_computer())
    if reason:
        print(f"helpr: {reason}")
        sys.exit(1)
