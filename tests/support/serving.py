"""The real service on a port of its own, in a thread of the test."""

import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
from websockets.sync.client import connect

from helpr.assistant.assistant import Assistant
from helpr.assistant.server.app import create_server, listen
from helpr.assistant.server.gate import Access

TOKEN = "open-sesame"
CLIPS = Path(__file__).parents[1] / "voice" / "clips"
PATIENCE = 120

CAFE = {
    "domain.yml": """
        version: "3.1"
        intents: [greet, order, inform]
        entities: [drink, size]
        slots:
          drink: {type: text, mappings: [{type: from_entity, entity: drink}]}
          size: {type: any, mappings: [{type: from_entity, entity: size}]}
        forms:
          order_form: {required_slots: [drink, size]}
        responses:
          utter_greet: [{text: "Hello.\\n\\nWelcome in."}]
          utter_ask_drink: [{text: "Which drink?"}]
          utter_ask_size: [{text: "What size?"}]
          utter_ordered: [{text: "One {size} {drink}."}]
    """,
    "data/bot.yml": """
        version: "3.1"
        nlu:
        - {intent: greet, examples: "- hello\\n- hi there\\n- good morning\\n"}
        - {intent: order, examples: "- I'd like a drink\\n- can I order\\n- take my order\\n"}
        rules:
        - {rule: greet, steps: [{intent: greet}, {action: utter_greet}]}
        - {rule: start, steps: [{intent: order}, {action: order_form}, {active_loop: order_form}]}
        - rule: submit
          condition: [{active_loop: order_form}]
          steps: [{action: order_form}, {active_loop: null}, {action: utter_ordered}]
    """,
}


@dataclass
class Served:
    port: int
    client: httpx.Client
    assistant: Assistant

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def phone(self):
        return self.assistant.devices.simulator.state

    def get(self, path):
        return self.client.get(path).raise_for_status().json()

    def turn(self, text, sender="ann"):
        response = self.client.post("/api/turn", json={"sender": sender, "text": text})
        return response.raise_for_status().json()

    def say(self, text, sender="ann"):
        """Through Rasa's REST channel."""
        body = {"sender": sender, "message": text}
        messages = self.client.post("/webhooks/rest/webhook", json=body).raise_for_status().json()
        return " ".join(message["text"] for message in messages)

    def stream(self, query=f"token={TOKEN}", **options):
        return connect(f"ws://127.0.0.1:{self.port}/api/stream?{query}", proxy=None, **options)


def client_for(url, token=TOKEN):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx.Client(
        base_url=url, headers=headers, timeout=PATIENCE, trust_env=False, verify=False
    )


@contextmanager
def serving(project, home, clock=None, **access):
    assistant = Assistant(project, device="sim", home=home, **({"clock": clock} if clock else {}))
    with assistant, listen("127.0.0.1", 0) as socket:
        server, port = create_server(assistant, Access(TOKEN, **access)), socket.getsockname()[1]
        thread = threading.Thread(target=server.run, args=([socket],))
        thread.start()
        try:
            with client_for(f"http://127.0.0.1:{port}") as client:
                client.get("/api/health")
                yield Served(port, client, assistant)
        finally:
            server.should_exit = True
            thread.join()


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def stored(home):
    """Every byte of the profile."""
    return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
