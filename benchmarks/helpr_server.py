"""Runs `helpr serve` as a separate program, by default with an empty profile and the simulator."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from .rasa_peer import HELPR

TOKEN = "benchmark"


@dataclass(frozen=True)
class HelprServer:
    port: int
    pid: int

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024


@contextmanager
def serve_helpr(
    project: Path, device: str = "sim", home: Path | None = None
) -> Iterator[HelprServer]:
    command = [HELPR, "serve", "--project", project, "--device", device, "--port", "0"]
    with tempfile.TemporaryDirectory() as empty:
        environment = {**os.environ, "HELPR_HOME": str(home or empty), "HELPR_TOKEN": TOKEN}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as helpr:
            try:
                assert helpr.stdout
                if not (port := urlsplit(helpr.stdout.readline()).port):
                    raise SystemExit("helpr serve didn't start.")
                yield HelprServer(port, helpr.pid)
            finally:
                helpr.terminate()
