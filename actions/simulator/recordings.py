"""Reads dumps and recorded tasks. Identical screens join an app's tasks into one graph."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..android.screen import parse_screen

MOST_BYTES = 50_000_000
_ACTIONS = (
    *("tap", "long_press", "type", "enter", "done"),
    *("scroll_down", "scroll_up", "scroll_left", "scroll_right"),
)


@dataclass(frozen=True)
class Move:
    action: str
    target: str
    """Bounds, as a dump writes them. Empty for anywhere."""
    text: str
    to: str
    after: str
    """The screen before this one in its task, which settles what two tasks disagree on."""


@dataclass
class Graph:
    package: str
    screens: dict[str, str] = field(default_factory=dict)
    """Dumps by their digest. The app opens on the first."""
    moves: dict[str, list[Move]] = field(default_factory=dict)

    def add_screen(self, dump: str) -> str:
        key = screen_key(dump)
        if key not in self.screens and not parse_screen(dump).nodes:
            raise ValueError("it holds no uiautomator dump. Make one with `helpr capture`")
        self.screens[key] = dump
        return key

    def add_task(self, steps: list[dict[str, Any]]) -> None:
        keys = [self.add_screen(step["screen"]) for step in steps]
        for step, before, here, to in zip(steps, ["", *keys], keys, keys[1:], strict=False):
            if step["action"] not in _ACTIONS:
                raise ValueError(f"'{step['action']}' is none of: {', '.join(_ACTIONS)}")
            numbers = re.findall(r"-?\d+", str(step.get("target") or ""))
            if len(numbers) not in (0, 4):
                raise ValueError("write a target's bounds like [0,66][154,220]")
            target = "[{},{}][{},{}]".format(*numbers) if numbers else ""
            move = Move(step["action"], target, str(step.get("text") or ""), to, before)
            self.moves.setdefault(here, []).append(move)


def screen_key(dump: str) -> str:
    return hashlib.sha256(dump.encode(errors="replace")).hexdigest()[:12]


def shown_dump(path: str) -> Graph:
    """An app of one screen. Raises OSError, or a ValueError that names the file."""
    return _dump(path, Path(path).stat().st_mtime_ns)


def recorded_apps(path: str) -> dict[str, Graph]:
    """By package. Raises OSError, or a ValueError that names the file and the line."""
    return _recordings(path, Path(path).stat().st_mtime_ns)


@lru_cache(8)
def _dump(path: str, changed: int) -> Graph:
    dump = _text(path)
    graph = Graph(parse_screen(dump).package)
    try:
        graph.add_screen(dump)
    except ValueError as error:
        raise ValueError(f"{path}: {error}.") from None
    return graph


@lru_cache(32)
def _recordings(path: str, changed: int) -> dict[str, Graph]:
    apps: dict[str, Graph] = {}
    for number, line in enumerate(re.split(r"\r\n?|\n", _text(path)), 1):
        try:
            if line.strip():
                task = json.loads(line)
                if not task["steps"]:
                    raise KeyError("steps")
                apps.setdefault(task["app"], Graph(task["app"])).add_task(task["steps"])
        except (json.JSONDecodeError, KeyError, TypeError, AttributeError, RecursionError):
            raise ValueError(
                f"{path}:{number}: write one JSON object a line, with 'app' and 'steps', "
                "and give each step a 'screen' and an 'action'."
            ) from None
        except ValueError as error:
            raise ValueError(f"{path}:{number}: {error}.") from None
    if not apps:
        raise ValueError(f"{path}: it holds no task. Record one with `helpr capture --task`.")
    return apps


def _text(path: str) -> str:
    if Path(path).stat().st_size > MOST_BYTES:
        raise ValueError(f"{path}: it is over the limit of {MOST_BYTES // 10**6} MB. Split it.")
    content = Path(path).read_bytes()
    # PowerShell saves `adb ... > FILE` as UTF-16.
    return content.decode(json.detect_encoding(content), errors="replace")
