"""Every feature through every interface, at a usual size and at ten times that.

The sentences are in no training file and no other benchmark. Each conversation's last turn is the
one that is timed. Typed interfaces give the time to the whole reply; spoken ones give the gap from
the last word to the reply's first sound.
"""

import argparse
import http.client
import json
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from websockets.sync.client import ClientConnection, connect

from helpr import Assistant
from helpr.assistant.folders import BUILT_IN
from helpr.assistant.memory.store import Memory
from helpr.assistant.project.yaml_file import read_yaml
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.training.trained import TrainedProject, load_trained
from helpr.nlu.tasks import Step, Task

from .app_users import simulate
from .helpr_server import TOKEN, serve_helpr
from .rasa_peer import HELPR
from .report import percentile, print_table
from .spoken import VOSK, Pulse, Talking, audible_seconds, spoken

FEATURES = {
    "Open an app": ["Bring Telegram up for me."],
    "Timer": ["Count down eighteen minutes."],
    "Alarm": ["I need an alarm at quarter past six tomorrow morning."],
    "Setting": ["Get the Bluetooth switched off."],
    "Battery": ["How is the phone's battery doing?"],
    "Music": ["Let me hear something by Nina Simone."],
    "Directions": ["Show me the way to the central library."],
    "Call, read back": ["Get Alice Moreno on the phone."],
    "Call, yes": ["Get Alice Moreno on the phone.", "Yes, do it."],
    "Correction": ["Get Alice Moreno on the phone.", "No, I meant Alex."],
    "Dictated message": ["Text Mom that the parcel came this morning."],
    "Two steps": ["Snap a picture and send it to Mom."],
    "Plan": ["Help me organise a birthday dinner."],
    "Routine": ["Start my pottery evening routine."],
    "Out of scope": ["Who painted the ceiling of the chapel?"],
}
BLOCK = SAMPLE_RATE // 50
Timer = Callable[[list[str]], float]
"""Holds a conversation, and returns its last turn's seconds."""


@dataclass(frozen=True)
class Setting:
    trained: TrainedProject
    home: Path
    device: str


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--interface", action="append", choices=INTERFACES, help="default: all")
    chosen = parser.parse_args().interface or list(INTERFACES)
    trained = load_trained(BUILT_IN)
    os.environ["HELPR_VOSK_MODEL"] = VOSK
    for scale in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            setting = _furnish(trained, Path(folder), scale)
            os.environ["HELPR_HOME"] = str(setting.home)
            columns = [_column(INTERFACES[name], setting) for name in chosen]
        print(f"\n{500 * scale:,} contacts, {50 * scale} apps, {1000 * scale:,} remembered tasks:")
        print_table(["ms", *chosen], zip(FEATURES, *columns, strict=True))


def _column(
    interface: Callable[[Setting], AbstractContextManager[Timer]], at: Setting
) -> list[str]:
    with interface(at) as timer:
        timer(["What day is it?"])
        times = [1000 * timer(turns) for turns in FEATURES.values()]
    return [f"{ms:.1f}" if ms < 100 else f"{ms:.0f}" for ms in times]


def _furnish(trained: TrainedProject, folder: Path, scale: int) -> Setting:
    chance = random.Random(scale)
    syllables = ["ba", "ren", "to", "mi", "kul", "sha", "dor", "vi", "nes", "go", "lan", "pe"]

    def word() -> str:
        return "".join(chance.choices(syllables, k=3))

    phone = read_yaml(BUILT_IN / "data/phone.yml").data["phone"]
    phone["contacts"] += [
        {"name": f"{word()} {word()}".title(), "numbers": {"mobile": f"+1 303 555 {number:04}"}}
        for number in range(500 * scale - len(phone["contacts"]))
    ]
    phone["apps"] += [f"com.{word()}.{word()}" for _ in range(50 * scale - len(phone["apps"]))]
    (folder / "phone.yml").write_text(json.dumps({"phone": phone}), encoding="utf-8")

    data = trained.project.training
    plans = chance.choices(data.tasks, k=100 * scale)
    memory = Memory(folder / "home")
    memory.add_missing(turn.task() for turn in simulate(data, "by person", 0, 900 * scale))
    memory.add_missing(Task(f"{each.description} {word()}", each.steps, "plan") for each in plans)
    memory.add(Task("pottery evening", (Step("com.spotify.music", "open_app"),), "routine"))
    setting = Setting(trained, folder / "home", f"sim:{folder / 'phone.yml'}")
    Assistant(trained, device=setting.device, home=setting.home).close()  # Stores the embeddings.
    return setting


def _last(turn: Callable[[str], object], turns: list[str]) -> float:
    for text in ["Never mind.", *turns[:-1]]:
        turn(text)
    started = time.perf_counter()
    turn(turns[-1])
    return time.perf_counter() - started


def _typed(turn: Callable[[str], object]) -> Timer:
    """A median of three, each with an ending of its own so that no cache can answer."""

    def timer(turns: list[str]) -> float:
        endings = ("", " Thanks.", " Please.")
        return percentile([_last(turn, [*turns[:-1], turns[-1] + end]) for end in endings], 50)

    return timer


@contextmanager
def _python(setting: Setting) -> Iterator[Timer]:
    with Assistant(setting.trained, device=setting.device, home=setting.home) as assistant:
        yield _typed(assistant.conversation().turn)


@contextmanager
def _say(setting: Setting) -> Iterator[Timer]:
    """The whole process, from its start to its last reply."""

    def timer(turns: list[str]) -> float:
        started, command = time.perf_counter(), [HELPR, "say", "--device", setting.device, *turns]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, text=True, **pipes) as helpr:
            return max(time.perf_counter() for _ in helpr.stdout) - started

    yield timer


@contextmanager
def _http(setting: Setting) -> Iterator[Timer]:
    with (
        serve_helpr(BUILT_IN, setting.device, setting.home) as server,
        closing(http.client.HTTPConnection("127.0.0.1", server.port)) as client,
    ):

        def turn(text: str) -> None:
            body = json.dumps({"sender": "timed", "message": text}).encode()
            client.request("POST", f"/webhooks/rest/webhook?token={TOKEN}", body)
            assert json.load(client.getresponse())

        yield _typed(turn)


@contextmanager
def _websocket(setting: Setting) -> Iterator[Timer]:
    with serve_helpr(BUILT_IN, setting.device, setting.home) as server:

        def timer(turns: list[str]) -> float:
            url = f"ws://127.0.0.1:{server.port}/api/stream?token={TOKEN}&sender={time.time_ns()}"
            with connect(url, proxy=None, max_size=None) as socket:
                socket.recv()
                return [_stream(socket, text) for text in turns][-1]

        yield timer


def _stream(socket: ClientConnection, text: str) -> float:
    """Sends the words and then silence in real time, until the reply has been played out."""
    pcm = (spoken(text) * 32767).astype("<i2")
    started, first_sound, finished, state = time.perf_counter(), np.nan, False, ""
    for number in range(20 * SAMPLE_RATE // BLOCK):
        due = started + (number + 1) * BLOCK / SAMPLE_RATE
        try:
            while message := socket.recv(timeout=max(due - time.perf_counter(), 0)):
                event = json.loads(message) if isinstance(message, str) else {"type": "audio"}
                state, finished = event.get("state", state), finished or event["type"] == "turn"
                if event["type"] == "stop":
                    first_sound = np.nan
                elif event["type"] == "audio" and np.isnan(first_sound):
                    first_sound = time.perf_counter()
        except TimeoutError:
            block = pcm[number * BLOCK : (number + 1) * BLOCK]
            socket.send(np.pad(block, (0, BLOCK - len(block))).tobytes())
        if finished and state in ("listening", "asleep"):
            break
    return first_sound - started - audible_seconds(spoken(text))


@contextmanager
def _voice(setting: Setting) -> Iterator[Timer]:
    with Pulse() as pulse, Talking(pulse, "--open-mic", "--device", setting.device) as helpr:
        yield lambda turns: [helpr.ask(spoken(text)) for text in turns][-1]


INTERFACES = {
    "Python": _python,
    "HTTP": _http,
    "say": _say,
    "WebSocket": _websocket,
    "Voice": _voice,
}

if __name__ == "__main__":
    main()
