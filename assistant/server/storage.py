"""Conversations on disk: for each sender, a log of JSON lines, and small files for what is open.

A write is handed to the operating system before the reply leaves, so it survives a killed
process. Nothing waits for the disk itself, so a power cut can cost the last few turns.
"""

import hashlib
import json
import os
import shutil
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from ...actions.records import private_folder
from ..memory.mentions import texts_in

SCHEMA = 1
LOG, AGENDA, REMINDERS = ".jsonl", ".agenda", ".reminders"


class NewerSchemaError(ValueError):
    """The file was written by a newer Helpr."""


class RecordFile:
    """JSON objects, one on each line, readable by their owner alone."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> list[dict[str, Any]]:
        """Leaves out a last line that a crash cut short. Other damage raises ValueError."""
        try:
            *lines, _ = self.path.read_bytes().split(b"\n")
        except (FileNotFoundError, NotADirectoryError):
            return []
        records = [json.loads(line) for line in lines]
        if any(record["schema"] > SCHEMA for record in records):
            raise NewerSchemaError
        return records

    def append(self, record: dict[str, Any]) -> None:
        _write(self.path, "ab", record)

    def replace(self, record: dict[str, Any]) -> None:
        draft = private_folder(self.path.parent) / f"{self.path.name}.part"
        _write(draft, "wb", record)
        draft.replace(self.path)

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)


class Storage:
    """One project's conversations in one profile."""

    def __init__(self, home: Path, project: Path) -> None:
        self._root = _root(home)
        self._folder = self._root / _digest(str(project.resolve()))
        self.alarms: dict[str, float] = {}
        """When each sender's next reminder is due, whether or not the conversation is in RAM."""
        for path in self._folder.glob(f"*{REMINDERS}"):
            with suppress(OSError, ValueError, LookupError, TypeError):
                (record,) = RecordFile(path).read()
                self.alarms[str(record["sender_id"])] = float(record["next"])

    def file(self, sender: str, suffix: str) -> RecordFile:
        return RecordFile(self._folder / f"{_digest(sender)}{suffix}")

    def expire(self, suffix: str, idle: timedelta) -> None:
        oldest = time.time() - idle.total_seconds()
        for path in self._root.glob(f"*/*{suffix}*"):
            with suppress(OSError):
                if path.stat().st_mtime < oldest:
                    path.unlink()


def forget_conversations(home: Path, mentions: Callable[[str], bool] | None = None) -> int:
    """Deletes those of every project that hold such a text, or else all. Returns how many.

    A running service notices at each sender's next turn.
    """
    conversations: dict[Path, list[Path]] = defaultdict(list)
    for path in _root(home).glob("*/*"):
        conversations[path.with_name(path.name.partition(".")[0])].append(path)
    chosen = [
        files
        for files in conversations.values()
        if not mentions or any(_may_hold(path, mentions) for path in files)
    ]
    for files in chosen:
        # The log first, since its absence is what tells the service to stop saving.
        for path in sorted(files, key=lambda path: path.suffix != LOG):
            path.unlink(missing_ok=True)
    if not mentions:
        shutil.rmtree(_root(home), ignore_errors=True)
    return len(chosen)


def _may_hold(path: Path, mentions: Callable[[str], bool]) -> bool:
    """Whatever the schema. A file that can't be read may hold anything."""
    try:
        lines = path.read_bytes().splitlines()
        # As pairs, so that the keys are searched too.
        records = [json.loads(line, object_pairs_hook=list) for line in lines]
        return any(map(mentions, set(texts_in(records))))
    except FileNotFoundError:
        return False
    except (OSError, ValueError, RecursionError):
        return True


def _root(home: Path) -> Path:
    return home / "conversations"


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()[:32]


def _write(path: Path, mode: str, record: dict[str, Any]) -> None:
    line = json.dumps({"schema": SCHEMA, **record}, separators=(",", ":"), default=str)
    with open(path, mode, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(f"{line}\n".encode())
