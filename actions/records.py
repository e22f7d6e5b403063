"""What Helpr keeps about one device: taught app names, timers, alarms. One private JSON file."""

import json
import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

log = logging.getLogger(__name__)

LOCK_SECONDS = 3


class Records:
    def __init__(self, home: Path, device: str) -> None:
        self.home = home
        self._path = home / f"{device}.json"

    def read(self) -> dict[str, Any]:
        """Needs no lock, because the file is only ever replaced whole."""
        try:
            records = self._load()
        except OSError:
            return {}
        if records is None:
            with suppress(OSError), self.edit():
                pass  # Which sets the damaged file aside, and says so.
        return records or {}

    @contextmanager
    def edit(self) -> Iterator[dict[str, Any]]:
        """The records to change in place, with other processes kept out meanwhile."""
        from filelock import FileLock

        private_folder(self.home)
        with FileLock(self._path.with_suffix(".lock"), timeout=LOCK_SECONDS, mode=0o600):
            records = self._load()
            if records is None:
                kept = self._path.replace(self._path.with_suffix(".damaged"))
                log.warning("%s was damaged. It is kept as %s.", self._path, kept.name)
                records = {}
            yield records
            write_private(self._path, json.dumps(records, indent=1).encode())

    def _load(self) -> dict[str, Any] | None:
        """None when the file is damaged."""
        try:
            records = json.loads(self._path.read_text(encoding="utf-8-sig"))
        except FileNotFoundError:
            return {}
        except ValueError:
            return None
        return records if isinstance(records, dict) else None


def private_folder(folder: Path) -> Path:
    """Makes it and any missing parents, each for its owner alone."""
    if not folder.is_dir():
        private_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def write_private(path: Path, content: bytes) -> None:
    """Replaces the file in one step, readable by its owner alone."""
    handle, draft = tempfile.mkstemp(dir=private_folder(path.parent), suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
