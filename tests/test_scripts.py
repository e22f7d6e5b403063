"""The set-up's decisions. CI's own run is the test of its installing."""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).resolve().parent.parent / "scripts"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs bash")


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    return import_module


@pytest.mark.parametrize(
    ("computer", "reason"),
    [
        (("Linux", "x86_64", "2.28", "3.11"), None),
        (("Linux", "aarch64", "2.41", "3.14"), None),
        (("Darwin", "arm64", "23.0.0", "3.12"), None),
        (("Windows", "win-amd64", "11", "3.13"), None),
        (("Darwin", "arm64", "22.6.0", "3.13"), "macOS 14"),
        (("Darwin", "x86_64", "24.1.0", "3.13"), "Apple silicon"),
        (("Darwin", "arm64", "25.0.0", "3.9"), "3.11 to 3.14, not 3.9"),
        (("Windows", "win-arm64", "11", "3.13"), "x86 build of Python"),
        (("Windows", "win32", "10", "3.13"), "64-bit"),
        (("Linux", "armv7l", "2.36", "3.11"), "64-bit"),
        (("Linux", "x86_64", "2.9", "3.11"), "glibc 2.28"),
        (("Linux", "x86_64", "", "3.12"), "glibc 2.28"),
        (("Linux", "x86_64", "2.40", "3.15"), "not 3.15"),
        (("Linux", "x86_64", "2.40", "3.14t"), "not 3.14t"),
        (("FreeBSD", "amd64", "14.1-RELEASE", "3.11"), "not on FreeBSD"),
    ],
)
def test_which_computers_are_supported(script, computer, reason):
    said = script("supported").refusal(computer)
    assert said is None if reason is None else reason in said


@posix
@pytest.mark.parametrize("command", ["start", "check"])
@pytest.mark.parametrize(
    ("python", "reason"), [(sys.executable, "not on Haiku"), ("absent", "needs Python 3.11")]
)
def test_an_unsupported_computer_gets_one_line_and_nothing_is_made(
    tmp_path, command, python, reason
):
    clone = tmp_path / "a clone"
    shutil.copytree(SCRIPTS, clone / "scripts")
    (tmp_path / "sitecustomize.py").write_text("import platform; platform.system = lambda: 'Haiku'")
    environment = os.environ | {"PYTHON": python, "PYTHONPATH": str(tmp_path)}
    done = subprocess.run(
        [clone / "scripts" / command], env=environment, capture_output=True, text=True
    )
    [line] = done.stderr.splitlines()
    assert reason in line and (done.returncode, done.stdout) == (1, "")
    assert [path.name for path in clone.iterdir()] == ["scripts"]


@pytest.mark.parametrize("finder", ["find_python.sh", "find_python.cmd"])
def test_both_launchers_look_for_every_supported_python(script, finder):
    text = (SCRIPTS / finder).read_text()
    tried = [it for it in script("supported").PYTHONS if f"n{it}" in text or f"-{it}" in text]
    assert tuple(tried) == script("supported").PYTHONS


@posix
@pytest.mark.parametrize(
    ("platform", "manager", "packages"),
    [
        ("linux", "apt-get", "adb android-sdk-platform-tools-common"),
        ("linux", "pacman", "android-tools android-udev"),
        ("darwin", "brew", "install android-platform-tools"),
        ("win32", "winget", "--exact Google.PlatformTools"),
    ],
)
def test_adb_is_installed_with_what_lets_it_open_a_phone(
    script, tmp_path, monkeypatch, platform, manager, packages
):
    """The package manager is a script that notes its arguments, on a computer with nothing else."""
    system = script("system_packages")
    for name, body in {manager: f'echo "$@" > {tmp_path}/asked', "sudo": '"$@"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "env").symlink_to(shutil.which("env"))
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        patch.setenv("CI", "1")
        patch.setattr(system, "Path", lambda root: tmp_path)
        patch.setattr(system, "PLATFORM", platform)
        system.install_system_packages([*system.TO_RUN, system.UDEV_RULES])
    assert (tmp_path / "asked").read_text().strip().endswith(packages)
