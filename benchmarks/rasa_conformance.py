"""Plays rasa_bots/conversations.yml to the real Rasa, and keeps its answers for the tests.

python -m benchmarks.rasa_conformance ../rasa-venv/bin/rasa ../sdk-venv/bin/python
"""

import argparse
import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import httpx
import yaml

from helpr.assistant.project.yaml_file import read_yaml

from .rasa_server import RASA_ENVIRONMENT, serve_rasa

ROOT = Path(__file__).resolve().parent.parent
CASES, SHARED = ROOT / "tests" / "rasa", ROOT.parent / "shared" / "rasa"
BOTS = ROOT / "benchmarks" / "rasa_bots"
"""Not under tests/, whose every YAML file `helpr test` reads."""
CONVERSATIONS: dict[str, dict[str, list[Any]]] = read_yaml(BOTS / "conversations.yml").data
PATIENCE = 120

Json = dict[str, Any]


def prepare(bot: str, folder: Path, action_url: str, callback_url: str) -> Path:
    """A copy of the bot. A shared one loses its NLU and TED, whose guesses can't be compared."""
    shutil.copytree(BOTS / bot if bot == "shop" else SHARED / bot, folder, dirs_exist_ok=True)
    config = read_yaml(folder / "config.yml").data
    if bot != "shop":
        config["pipeline"] = [{"name": "EntitySynonymMapper"}]
        config["policies"] = [each for each in config["policies"] if each["name"] != "TEDPolicy"]
    files = {
        "config.yml": config,
        "endpoints.yml": {"action_endpoint": {"url": action_url}},
        "credentials.yml": {"rest": None, "callback": {"url": callback_url}},
    }
    for name, content in files.items():
        (folder / name).write_text(yaml.safe_dump(content), encoding="utf-8")
    return folder


@contextmanager
def action_server(python: str) -> Iterator[str]:
    """The URL of every bot's actions, on the real rasa-sdk."""
    environment = {**os.environ, "PYTHONPATH": str(SHARED / "ferry")}
    command = [python, "-B", str(CASES / "stand_ins.py")]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield f"http://127.0.0.1:{int(process.stdout.readline())}/webhook"
        finally:
            process.kill()


@contextmanager
def callback_receiver() -> Iterator[tuple[str, list[Json]]]:
    """Its URL, and what has been posted to it."""
    received: list[Json] = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response_only(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/bot", received
        server.shutdown()


@dataclass
class Player:
    """Talks to either program over HTTP, and notes what each step leads to."""

    client: httpx.Client
    sender: str
    callbacks: list[Json]
    wait: Callable[[float], None] = time.sleep
    _events: list[Any] = field(default_factory=list)

    def play(self, step: str | Json) -> Json:
        if isinstance(step, str):
            step = {"post": "/webhooks/rest/webhook", "json": {"message": step}}
        self.callbacks.clear()
        self.wait(step.get("wait", 0))
        status, messages = (None, None) if "wait" in step else self._request(step)
        _until(lambda: len(self.callbacks) >= step.get("callbacks", 0))
        tracker = self.client.get(f"/conversations/{self.sender}/tracker?include_events=ALL").json()
        events, before = _session(list(map(_event, tracker["events"]))), self._events
        self._events = events
        return {
            "status": status,
            "messages": messages,
            "callbacks": list(self.callbacks),
            "slots": {k: v for k, v in tracker["slots"].items() if v is not None},
            "events": events[len(before) :] if events[: len(before)] == before else events,
        }

    def _request(self, step: Json) -> tuple[int, Any]:
        method = next(each for each in ("get", "post", "put") if each in step)
        path, body = step[method].replace("ID", self.sender), step.get("json")
        if "webhook" in path:
            body = {"sender": self.sender, **step["json"]}
        response = self.client.request(
            method, path, json=body, headers={"Accept": "application/json"}
        )
        if not response.is_success or "/tracker" in path:
            return response.status_code, None
        answer = response.text if "callback" in path else response.json()
        return response.status_code, answer["messages"] if "trigger" in path else answer


def _event(event: Json) -> list[Any]:
    """Without times, ids and confidences."""
    kind = event["event"]
    if kind == "user":
        own = {k: v for k, v in event["metadata"].items() if k not in ("model_id", "assistant_id")}
        parse = event["parse_data"]
        entities = [[each["entity"], each["value"]] for each in parse["entities"]]
        return [kind, event["text"], parse["intent"]["name"], entities, event["input_channel"], own]
    if kind == "bot":
        return [kind, event["text"], {k: v for k, v in event["data"].items() if v}]
    if kind == "cancel_reminder":  # Rasa's log leaves out which.
        return [kind]
    return [kind, *(event[k] for k in ("name", "value", "intent", "is_interrupted") if k in event)]


def _session(events: list[Any]) -> list[Any]:
    starts = [at for at, event in enumerate(events) if event == ["session_started"]]
    return events[max(starts, default=0) :]


def _until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def sender_of(conversation: str) -> str:
    return "".join(each if each.isalnum() else "-" for each in conversation)


def _record(bot: str, rasa: Path, folder: Path, callbacks: list[Json]) -> None:
    train = ["train"] if bot == "shop" else ["train", "core"]
    subprocess.run([str(rasa), *train, "--quiet"], cwd=folder, env=RASA_ENVIRONMENT, check=True)
    with (
        serve_rasa(rasa, folder) as server,
        (CASES / "recorded" / f"{bot}.jsonl").open("w", encoding="utf-8") as file,
    ):
        for name, steps in CONVERSATIONS[bot].items():
            player = Player(server.client, sender_of(name), callbacks)
            for step in steps:
                print(json.dumps({"conversation": name, **player.play(step)}), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rasa", type=Path, help="Rasa 3.6.21's program")
    parser.add_argument("sdk_python", help="a Python that has rasa-sdk")
    parser.add_argument("--bot", action="append", choices=list(CONVERSATIONS))
    arguments = parser.parse_args()
    with action_server(arguments.sdk_python) as actions, callback_receiver() as (url, received):
        for bot in arguments.bot or CONVERSATIONS:
            with TemporaryDirectory() as work:
                folder = prepare(bot, Path(work), actions, url)
                _record(bot, arguments.rasa.absolute(), folder, received)


if __name__ == "__main__":
    main()
