"""Runs real Rasa as a separate program, for the benchmarks that compare against it."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

RASA_ENVIRONMENT = {**os.environ, "RASA_TELEMETRY_ENABLED": "false"}
START_SECONDS = 300


@dataclass(frozen=True)
class RasaServer:
    client: httpx.Client
    pid: int
    first_answer_seconds: float
    """From launching the process to the REST channel's first reply."""

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024


@contextmanager
def serve_rasa(rasa: Path, project: Path) -> Iterator[RasaServer]:
    """Serves the project's newest model on 127.0.0.1, and yields once it has answered "hello"."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [str(rasa), "run", "--enable-api", "--interface", "127.0.0.1", "--port", str(port)]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
    with (project / "rasa-run.log").open("w") as log, client:
        started = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=project, env=RASA_ENVIRONMENT, stdout=log, stderr=log
        )
        try:
            while not _answers(client):
                if process.poll() is not None or time.perf_counter() - started > START_SECONDS:
                    raise SystemExit(f"Rasa didn't start; see {log.name}.")
                time.sleep(0.1)
            yield RasaServer(client, process.pid, time.perf_counter() - started)
        finally:
            process.kill()
            process.wait()


def _answers(client: httpx.Client) -> bool:
    try:
        reply = client.post("/webhooks/rest/webhook", json={"sender": "first", "message": "hello"})
    except httpx.TransportError:
        return False
    return reply.is_success and bool(reply.json())
