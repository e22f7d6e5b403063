"""The file that starts `helpr talk` at login: a systemd user unit, a launchd agent or a script."""

import os
import plistlib
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import HelprError

_KEPT = ("HELPR_HOME", "HELPR_CACHE")
_LABEL = "org.helpr.talk"


@dataclass(frozen=True)
class LoginItem:
    path: Path
    content: Callable[[Sequence[str], Mapping[str, str]], bytes]
    """For a command and its environment."""
    start: str
    stop: str
    """How the user starts and stops it without logging in again."""
    link: Path | None = None
    """What `systemctl enable` would make."""

    def install(self, arguments: Sequence[str]) -> None:
        folders = {it: Path(os.environ[it]).expanduser() for it in _KEPT if os.environ.get(it)}
        # A login item's own search path has no adb on it.
        environment = {"PATH": os.environ.get("PATH", os.defpath)}
        environment |= {name: str(folder.resolve()) for name, folder in folders.items()}
        command = [*_program(), *arguments]
        if odd := next(
            (it for it in (*command, *environment.values()) if not it.isprintable()), ""
        ):
            raise HelprError(f"{odd!r} has a control character in it. Use another name.")
        content = self.content(command, environment)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(content)
        if self.link:
            self.link.parent.mkdir(exist_ok=True)
            self.link.unlink(missing_ok=True)
            self.link.symlink_to(self.path)

    def remove(self) -> None:
        for path in filter(None, (self.link, self.path)):
            path.unlink(missing_ok=True)


def login_item(platform: str = sys.platform) -> LoginItem:
    if platform == "darwin":
        path = Path.home() / "Library" / "LaunchAgents" / f"{_LABEL}.plist"
        start = f"launchctl load ~/Library/LaunchAgents/{path.name}"
        return LoginItem(path, _agent, start, f"launchctl remove {_LABEL}")
    if platform == "win32":
        roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
        path = roaming / "Microsoft/Windows/Start Menu/Programs/Startup/Helpr.cmd"
        return LoginItem(path, _script, "helpr talk", "close its window")
    units = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user"
    start = "systemctl --user daemon-reload && systemctl --user start helpr"
    link = units / "default.target.wants" / "helpr.service"
    return LoginItem(units / link.name, _unit, start, "systemctl --user stop helpr", link)


def _program() -> list[str]:
    script = shutil.which("helpr", path=str(Path(sys.executable).parent))
    main = "from helpr.assistant.cli.main import main; main()"
    return [script] if script else [sys.executable, "-c", main]


def _unit(command: Sequence[str], environment: Mapping[str, str]) -> bytes:
    def quoted(word: str) -> str:
        return '"' + word.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") + '"'

    program, *arguments = map(quoted, command)
    lines = [
        "[Unit]",
        "Description=Helpr, the voice assistant",
        "After=pipewire-pulse.service pulseaudio.service",
        "",
        "[Service]",
        f"ExecStart={program} {' '.join(arguments).replace('$', '$$')}",
        *(f"Environment={quoted(f'{name}={value}')}" for name, value in environment.items()),
        "# What is said, messages included, stays out of the journal.",
        "StandardOutput=null",
        "StandardError=journal",
        "Restart=on-failure",
        "RestartSec=30",
        "",
        "[Install]",
        "WantedBy=default.target",
    ]
    return "\n".join([*lines, ""]).encode()


def _agent(command: Sequence[str], environment: Mapping[str, str]) -> bytes:
    agent = {
        "Label": _LABEL,
        "ProgramArguments": list(command),
        "EnvironmentVariables": dict(environment),
        "RunAtLoad": True,
        "KeepAlive": {"SuccessfulExit": False},
        "ProcessType": "Interactive",
    }
    return plistlib.dumps(agent)


def _script(command: Sequence[str], environment: Mapping[str, str]) -> bytes:
    settings = [f"{name}={value}" for name, value in environment.items() if name in _KEPT]
    if odd := next((it for it in (*command, *settings) if '"' in it), ""):
        raise HelprError(f"{odd!r} has a quotation mark in it. Use another name.")
    words = " ".join(f'"{each}"' for each in command)
    lines = ["@echo off", "chcp 65001 >nul", *(f'set "{it}"' for it in settings)]
    return "\r\n".join([*lines, f'start "Helpr" /min {words}', ""]).replace("%", "%%").encode()
