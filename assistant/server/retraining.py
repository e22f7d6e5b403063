"""Notices a changed project, and trains it in another process so that no reply waits."""

import asyncio
import hashlib
import sys
from contextlib import suppress
from pathlib import Path

from ..cli import main
from ..errors import HelprError
from ..project.files import SUFFIXES, yaml_files
from ..training.trained import TrainedProject, load_trained


def fingerprint(folder: Path) -> str:
    """Changes with any of the project's files."""
    settings = ("config", "domain", "endpoints", "credentials")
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
        said = notices.decode(errors="replace").strip() or "Training was stopped."
        _, is_fault, fault = f"\n{said}".rpartition("\nhelpr: ")
        raise HelprError(fault if is_fault else said.splitlines()[-1])
    # At a start, a broken plug-in is left out. Here that would take working actions away.
    return await asyncio.to_thread(load_trained, folder, strict=True)
