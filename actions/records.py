"""What Helpr keeps about one device: taught app names, timers, alarms. One private JSON file."""

import json
import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

log = logging.getLogger(__name__)

LOCK_SECONDS = 3


class Records:
    """A damaged file is kept under another name, and whatever is sound in it stays in use."""

    def __init__(self, home: Path, device: str) -> None:
        self.home = home
        self._path = home / f"{device}.json"

    def read(self) -> dict[str, Any]:
        """Needs no lock, because the file is only ever replaced whole."""
        try:
            records, fault = self._load()
        except NotADirectoryError:
            return {}
        except OSError as error:
            _warn_once(f"{self._path}: {error.strerror}. Check the path and its permissions.")
            return {}
        if fault:
            try:
                with self.edit():
                    pass  # Which sets the damaged file aside, and says so.
            except OSError:
                _warn_once(f"{self._path}: {fault}, so that is ignored. Correct or delete it.")
        return records

    @contextmanager
    def edit(self) -> Iterator[dict[str, Any]]:
        """The records to change in place, with other processes kept out meanwhile."""
        from filelock import FileLock

        private_folder(self.home)
        with FileLock(self._path.with_suffix(".lock"), timeout=LOCK_SECONDS, mode=0o600):
            records, fault = self._load()
            if fault:
                self._mend(records, fault)
            yield records
            self._store(records)

    def _load(self) -> tuple[dict[str, Any], str | None]:
        """What is sound, and what is wrong with the rest."""
        from .record_shapes import sound_part  # Its shapes come from modules that import this one.

        try:
            records = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return {}, None
        except (ValueError, RecursionError):
            return {}, "it is not JSON"
        return sound_part(records)

    def _store(self, records: dict[str, Any]) -> None:
        write_private(self._path, json.dumps(records, indent=1).encode())

    def _mend(self, sound: dict[str, Any], fault: str) -> None:
        content = self._path.read_bytes()
        names = (self._path.with_suffix(f".damaged{number or ''}") for number in count())
        kept = next(each for each in names if not each.exists() or each.read_bytes() == content)
        write_private(kept, content)
        self._store(sound)
        log.warning(
            "%s was damaged: %s. Helpr goes on without that part. The whole file is kept as %s: "
            "correct it and move it back, or delete it.",
            *(self._path, fault, kept.name),
        )


@cache
def _warn_once(message: str) -> None:
    log.warning("%s", message)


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
