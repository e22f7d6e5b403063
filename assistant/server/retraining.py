"""Notices a changed project, and trains it in another process so that no reply waits."""

import asyncio
import hashlib
import logging
import sys
from contextlib import suppress
from pathlib import Path

from ..cli import main
from ..errors import HelprError
from ..project import plugins
from ..project.files import SUFFIXES, yaml_files
from ..training.trained import TrainedProject, load_trained


def fingerprint(folder: Path) -> str:
    """Changes with any of the project's files."""
    settings = ("config", "domain", "endpoints")
    paths = [folder / f"{stem}{suffix}" for stem in settings for suffix in SUFFIXES]
    digest = hashlib.sha256()
    with suppress(OSError):  # A folder that is being moved differs again at the next look.
        paths += [
            path for part in ("data", "domain", "domains") for path in yaml_files(folder / part)
        ]
        paths += sorted(folder.glob("plugins/*.py"))
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            digest.update(repr((path, status.st_size, status.st_mtime_ns)).encode())
    return digest.hexdigest()[:32]


async def retrain(folder: Path) -> TrainedProject:
    """Raises HelprError for a project that is not fit to replace the one being served."""
    program = f"from {main.__name__} import main; main()"
    training = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", program, "train", "--project", folder),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        _, notices = await training.communicate()
    finally:
        if training.returncode is None:
            training.kill()
    if training.returncode:
        lines = notices.decode(errors="replace").splitlines() or ["Training was stopped."]
        raise HelprError(lines[-1].removeprefix("helpr: "))
    return await asyncio.to_thread(_load_whole, folder)


def _load_whole(folder: Path) -> TrainedProject:
    """At a start, a broken plug-in is left out. Here that would take working actions away."""
    faults: list[logging.LogRecord] = []

    def note(record: logging.LogRecord) -> bool:
        faults.append(record)
        return False

    plugins.log.addFilter(note)
    try:
        trained = load_trained(folder)
    finally:
        plugins.log.removeFilter(note)
    if own := [each for each in faults if each.getMessage().startswith(str(folder))]:
        raise HelprError(own[0].getMessage().partition(" Its actions")[0])
    return trained
