"""Simulated users: the built-in sentences, spoken by people with different model-written habits."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from helpr.nlu.parse import Context
from helpr.nlu.tasks import Step, Task
from helpr.nlu.training_data import Example, TrainingData

RIVALS = {
    "send_message": ("com.google.android.apps.messaging", "com.whatsapp", "org.telegram.messenger"),
    "play_music": (
        "com.spotify.music",
        "com.google.android.apps.youtube.music",
        "com.google.android.youtube",
    ),
    "navigate": ("com.google.android.apps.maps", "com.waze"),
}
EARLIER = ("", "com.google.android.calendar", "com.yelp.android")
PEOPLE = ("Alex Chen", "Alice Moreno", "Mom", "Sam Lee", "Sam Okafor")
STRAY_SHARE = 0.05
START = datetime(2026, 1, 5, tzinfo=UTC)


@dataclass(frozen=True)
class Turn:
    text: str
    action: str
    person: str
    context: Context
    progress: float
    """How much of the user's timeline has passed, from 0 to 1."""
    app: str = ""

    def task(self, offered: str = "") -> Task:
        """As it is remembered. Being `offered` another app makes it a correction."""
        arguments = {"contact": self.person} if self.person else {}
        step = Step(self.app, self.action, self.text, arguments, offered)
        return Task(self.text, (step,), "request", self.context.history, self.context.now)


# Each habit sorts turns into cases, and a user has one app for each case.
HABITS: dict[str, Callable[[Turn], int]] = {
    "one favourite": lambda turn: 0,
    "by person": lambda turn: PEOPLE.index(turn.person) if turn.person else 0,
    "by last app": lambda turn: EARLIER.index("".join(turn.context.history)),
    "by time of day": lambda turn: int(turn.context.now.hour >= 15),
    "changes halfway": lambda turn: int(turn.progress > 0.5),
}


def simulate(data: TrainingData, habit: str, seed: int, turns: int) -> Iterator[Turn]:
    """One user's requests in time order, four a day."""
    chance = random.Random(f"{habit} {seed}")
    packages = {app for rivals in RIVALS.values() for app in rivals}
    phone = {app.package: app for app in data.apps if app.package in packages}
    sentences = {action: _sentences(data.examples, action) for action in RIVALS}
    tastes = {action: chance.sample(apps, len(apps)) for action, apps in RIVALS.items()}
    for number in range(turns):
        action = chance.choice(list(RIVALS))
        now = START + timedelta(days=number // 4, hours=7 + 4 * (number % 4 + chance.random()))
        history = tuple(filter(None, [chance.choice(EARLIER)]))
        person = chance.choice(PEOPLE) if action == "send_message" else ""
        context = Context(now, apps=phone, history=history)
        turn = Turn(chance.choice(sentences[action]), action, person, context, number / turns)
        apps = tastes[action]
        usual = apps[HABITS[habit](turn) % len(apps)]
        yield replace(turn, app=chance.choice(apps) if chance.random() < STRAY_SHARE else usual)


def _sentences(examples: tuple[Example, ...], action: str) -> list[str]:
    return [
        example.text
        for example in examples
        if example.intent == action and all(each.entity != "app" for each in example.entities)
    ]
