"""Downloads one file of known size and checksum, going on from whatever arrived before."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path, PurePosixPath

CONNECT_SECONDS = 5
SILENT_SECONDS = 30
"""How long a server may send nothing, unless HF_HUB_DOWNLOAD_TIMEOUT allows more."""
ATTEMPTS = 4
"""A connection that breaks is made again, as long as each one brings more."""


@dataclass(frozen=True)
class RemoteFile:
    path: str
    bytes: int
    sha256: str
    url: str = ""
    """The publisher's own address, tried before the hub."""

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def download(url: str, file: RemoteFile, target: Path) -> None:
    """Completes `target`. If the connection fails, what arrived stays there for the next call."""
    resumed = _size(target) > 0
    _complete(url, file, target)
    if checksum(target) == file.sha256:
        return
    target.unlink()
    if not resumed:
        raise ValueError(f"{file.name} has the wrong checksum")
    download(url, file, target)  # The earlier part may have been the bad one.


def _complete(url: str, file: RemoteFile, target: Path) -> None:
    import httpx2

    for attempt in range(1, ATTEMPTS + 1):
        start = _size(target)
        try:
            if start < file.bytes:
                _stream(url, file, target, start)
            return
        except httpx2.TransportError:
            if attempt == ATTEMPTS or _size(target) <= start:
                raise


def _stream(url: str, file: RemoteFile, target: Path, start: int) -> None:
    import httpx2
    from huggingface_hub import constants, get_session

    patience = max(SILENT_SECONDS, constants.HF_HUB_DOWNLOAD_TIMEOUT)
    timeout = httpx2.Timeout(patience, connect=CONNECT_SECONDS)
    # A range of a compressed answer would count other bytes than ours.
    headers = {"Range": f"bytes={start}-", "Accept-Encoding": "identity"} if start else {}
    with get_session().stream(
        "GET", url, headers=headers, timeout=timeout, follow_redirects=True
    ) as response:
        response.raise_for_status()
        # A server that knows no ranges sends the whole file.
        mode = "ab" if response.status_code == HTTPStatus.PARTIAL_CONTENT else "wb"
        with target.open(mode) as output, _progress(file, output.tell()) as advance:
            for block in response.iter_bytes():
                advance(output.write(block))
                if output.tell() > file.bytes:
                    break


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


@contextmanager
def _progress(file: RemoteFile, start: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    quiet = not console.is_terminal
    with Progress(*columns, console=console, transient=True, disable=quiet) as progress:
        task = progress.add_task(file.name, total=file.bytes, completed=start)
        yield lambda size: progress.advance(task, size)
