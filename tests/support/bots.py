"""Small projects written in a test, and conversations with them that need no trained NLU."""

from datetime import UTC, datetime, timedelta
from textwrap import dedent

from helpr.assistant.action_server import ActionServer
from helpr.assistant.project import load_project
from helpr.assistant.project.policies import load_policies
from helpr.nlu.parse import Context, Parse
from helpr.nlu.pipeline import Pipeline
from helpr.policies.effects import Message
from helpr.policies.rasa.dialog import Dialog
from helpr.policies.rasa.tracker import Tracker
from helpr.policies.world import World


def write_project(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


class Bot:
    """Takes `/intent{...}` messages. `server` answers its custom actions."""

    def __init__(self, folder, server=None, policies=(), local_actions=None):
        self.project = load_project(folder)
        domain = self.project.domain
        self.dialog = Dialog(domain, [*policies, *load_policies(self.project)], local_actions or {})
        intents = {*domain.intents, *(example.intent for example in self.project.training.examples)}
        self.pipeline = Pipeline((), frozenset(intents))
        self.server = server or ActionServer(None)
        self.tracker = Tracker()
        self.now = datetime(2026, 3, 2, 9, tzinfo=UTC)

    @property
    def world(self):
        return World(Context(self.now))

    @property
    def slots(self):
        return {name: value for name, value in self.tracker.slots.items() if value is not None}

    def parse(self, text):
        return self.pipeline.parse(text, self.world.context)

    def wait(self, **duration):
        self.now += timedelta(**duration)

    def send(self, message):
        parse = message if isinstance(message, Parse) else self.parse(message)
        flow = self.dialog.respond(self.tracker, parse, self.world)
        messages, answer = [], None
        while True:
            try:
                effect = flow.send(answer)
            except StopIteration as finished:
                self.tracker = finished.value
                return messages
            messages += [effect] if isinstance(effect, Message) else []
            answer = None if isinstance(effect, Message) else self.server(effect)

    def say(self, message):
        return " ".join(each.text for each in self.send(message) if each.text)

    def converse(self, script):
        """Checks lines of the form `/intent -> the whole reply`."""
        for line in dedent(script).strip().splitlines():
            message, _, reply = line.partition("->")
            assert (message, self.say(message.strip())) == (message, reply.strip())
