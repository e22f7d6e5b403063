"""`helpr serve`: REST turns beside real Rasa 3.6, many senders, and live audio. Linux only."""

import asyncio
import itertools
import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import click
import numpy as np
from websockets.asyncio.client import ClientConnection, connect

from helpr.assistant.folders import BUILT_IN
from helpr.assistant.project import load_project
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.audio_files import read_audio

from .helpr_server import TOKEN, serve_helpr
from .rasa_peer import Bench
from .rasa_server import RASA_ENVIRONMENT, serve_rasa
from .report import percentile, print_table

PARTS = ("rest", "senders", "streams")
STORIES = ("greet", "mood_unhappy", "affirm", "greet", "mood_great", "bot_challenge", "goodbye")
CLIP = Path(__file__).parents[1] / "tests/voice/clips/take_a_photo.flac"
REQUEST_SECONDS, REQUESTS, BLOCK_SECONDS = 5, 4, 0.02
HELD_WITHIN_MS = 1000

_serial = itertools.count(100)


@dataclass
class Load:
    """Senders who each wait for a reply before the next message, and leave after the script."""

    port: int
    script: list[list[str]]
    """For each turn, the sentences to choose from."""
    ms: list[float] = field(default_factory=list)
    errors: int = 0

    def run(self, senders: int, conversations: int) -> float:
        """Turns a second."""

        async def everyone() -> None:
            await asyncio.gather(*(self._talk(conversations // senders) for _ in range(senders)))

        self.ms, started = [], time.perf_counter()
        asyncio.run(everyone())
        return len(self.ms) / (time.perf_counter() - started)

    async def _talk(self, conversations: int) -> None:
        # Bare HTTP, since a client library would take more of the two cores than the server.
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        for body in self._messages(conversations):
            head = f"POST /webhooks/rest/webhook?token={TOKEN} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            started = time.perf_counter()
            writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
            headers = (await reader.readuntil(b"\r\n\r\n")).lower()
            await reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
            self.ms.append(1000 * (time.perf_counter() - started))
            self.errors += headers.split()[1] != b"200"
        writer.close()

    def _messages(self, conversations: int) -> Iterator[str]:
        for sender in itertools.islice(_serial, conversations):
            for turn, sentences in enumerate(self.script):
                # The numbers make every sentence new, so that no cache can answer.
                text = f"{sentences[sender % len(sentences)]} {sender}{turn}"
                yield json.dumps({"sender": str(sender), "message": text})


def rest(rasa: Path, work: Path) -> None:
    project = Bench(rasa, work).starter()
    if not any(project.glob("models/*.tar.gz")):
        subprocess.run([rasa, "train"], cwd=project, env=RASA_ENVIRONMENT, stdout=2, check=True)
    examples = load_project(project).training.examples
    script = [[each.text for each in examples if each.intent == intent] for intent in STORIES]
    with serve_rasa(rasa, project) as peer:
        theirs = _measure(Load(peer.client.base_url.port or 0, script))
    with serve_helpr(project) as server:
        ours = _measure(Load(server.port, script))
    (p50, p95, rate, errors) = zip(theirs, ours, strict=True)
    rows = [
        ("One sender, p50 ms", *p50, f"{p50[0] / p50[1]:.1f}x"),
        ("One sender, p95 ms", *p95, f"{p95[0] / p95[1]:.1f}x"),
        ("20 senders, turns/s", *rate, f"{rate[1] / rate[0]:.1f}x"),
        ("Errors", *errors, ""),
    ]
    print_table(("", "Rasa", "Helpr", "Ratio"), rows)


def _measure(load: Load) -> tuple[float, float, float, int]:
    load.run(senders=1, conversations=5)
    load.run(senders=1, conversations=40)
    p50, p95 = percentile(load.ms, 50), percentile(load.ms, 95)
    return p50, p95, load.run(senders=20, conversations=200), load.errors


def many_senders() -> Iterator[tuple[str, float, int]]:
    with serve_helpr(BUILT_IN) as server:
        load = Load(server.port, [["text Mom that I will be in room"]])
        yield "0", server.megabytes(), 0
        for done in range(2_000, 10_001, 2_000):
            load.run(senders=20, conversations=2_000)
            yield f"{done:,}", server.megabytes(), load.errors


def streams() -> Iterator[tuple[int, str, float, float, str]]:
    async def everyone(count: int) -> list[float]:
        speakers = (_speak(server.port, n * REQUEST_SECONDS / count) for n in range(count))
        return [ms for waits in await asyncio.gather(*speakers) for ms in waits]

    with serve_helpr(BUILT_IN) as server:
        for count in (1, 2, 4, 6, 8, 12, 16, 24, 32):
            waits = asyncio.run(everyone(count))
            p50, p95 = (percentile(waits or [np.nan], rank) for rank in (50, 95))
            held = len(waits) == count * REQUESTS and p95 < HELD_WITHIN_MS
            yield count, f"{len(waits)} of {count * REQUESTS}", p50, p95, "yes" if held else "no"
            if not held:
                return


async def _speak(port: int, delay: float) -> list[float]:
    """For each request that was carried out, the wait from its last word to the reply's sound."""
    speech = read_audio(CLIP)
    spoken = (np.flatnonzero(abs(speech) > 0.02)[-1] + 1) / SAMPLE_RATE
    request = np.pad(speech, (0, REQUEST_SECONDS * SAMPLE_RATE - len(speech)))
    pcm = (np.tile(request, REQUESTS) * 32767).astype("<i2")
    url = f"ws://127.0.0.1:{port}/api/stream?token={TOKEN}&sender={next(_serial)}"
    async with connect(url, proxy=None, max_size=None) as socket:
        await socket.recv()
        await asyncio.sleep(delay)
        started, replies = time.perf_counter(), list[float]()
        listening = asyncio.create_task(_note_replies(socket, replies))
        for number, block in enumerate(pcm.reshape(-1, int(BLOCK_SECONDS * SAMPLE_RATE)), 1):
            await asyncio.sleep(started + number * BLOCK_SECONDS - time.perf_counter())
            await socket.send(block.tobytes())
    await listening
    return [1000 * (at - started - spoken - n * REQUEST_SECONDS) for n, at in enumerate(replies)]


async def _note_replies(socket: ClientConnection, replies: list[float]) -> None:
    first_sound = None
    async for message in socket:
        event = json.loads(message) if isinstance(message, str) else {}
        if event.get("type") == "partial" and event["text"]:
            first_sound = None
        elif event.get("type") == "speech":
            first_sound = first_sound or time.perf_counter()
        elif event.get("type") == "turn" and event["turn"]["intent"] == "take_photo":
            replies.append(first_sound or time.perf_counter())


@click.command(help=__doc__)
@click.argument(
    "rasa", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=False
)
@click.option("--part", "parts", type=click.Choice(PARTS), multiple=True, help="Default: all.")
@click.option(
    "--work",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="Where to keep Rasa's bot and model. Default: a new temporary folder.",
)
def main(rasa: Path | None, parts: tuple[str, ...], work: Path | None) -> None:
    parts = parts or PARTS
    if "rest" in parts:
        if not (program := rasa or shutil.which("rasa")):
            raise click.UsageError("The rest part needs the path of Rasa 3.6's `rasa` program.")
        rest(Path(program).absolute(), work or Path(tempfile.mkdtemp(prefix="rasa-peer-")))
    if "senders" in parts:
        print_table(("Senders so far", "Resident MB", "Errors"), many_senders())
    if "streams" in parts:
        print_table(("Streams", "Carried out", "p50 ms", "p95 ms", "Held"), streams())


if __name__ == "__main__":
    main()
