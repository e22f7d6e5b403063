"""Conversations on disk: for each sender, a log of JSON lines and a small file for the agenda.

A write is handed to the operating system before the reply leaves, so it survives a killed
process. Nothing waits for the disk itself, so a power cut can cost the last few turns.
"""

import hashlib
import json
import os
import shutil
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from ...actions.records import private_folder

SCHEMA = 1
LOG, AGENDA = ".jsonl", ".agenda"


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

    def file(self, sender: str, suffix: str) -> RecordFile:
        return RecordFile(self._folder / f"{_digest(sender)}{suffix}")

    def expire(self, suffix: str, idle: timedelta) -> None:
        oldest = time.time() - idle.total_seconds()
        for path in self._root.glob(f"*/*{suffix}*"):
            with suppress(OSError):
                if path.stat().st_mtime < oldest:
                    path.unlink()


def forget_conversations(home: Path) -> None:
    """Of every project. A running service notices at each sender's next turn."""
    with suppress(FileNotFoundError):
        shutil.rmtree(_root(home))


def _root(home: Path) -> Path:
    return home / "conversations"


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()[:32]


def _write(path: Path, mode: str, record: dict[str, Any]) -> None:
    line = json.dumps({"schema": SCHEMA, **record}, separators=(",", ":"), default=str)
    with open(path, mode, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(f"{line}\n".encode())
