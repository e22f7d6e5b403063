"""Lays a life out over four weeks. Every version of Helpr meets the same days and sentences."""

import random
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from functools import cache
from pathlib import Path

import yaml

FOLDER = Path(__file__).with_name("lives")
FIRST_DAY, WEEKS = datetime(2026, 4, 6, tzinfo=UTC), 4
DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
ONE_OFFS_A_DAY, BROWSES_A_DAY = 3, 12
SWAPPED = INTERRUPTED = 0.15
"""How often two steps of a habit change places, and a one-off request comes between two."""
_ON_THIS_PHONE = {
    "Phone": "com.google.android.dialer",
    "Clock": "com.google.android.deskclock",
    "Calendar": "com.google.android.calendar",
    "Camera": "com.google.android.GoogleCamera",
}


@dataclass
class Want:
    """One step of a goal, with the day's words for it."""

    action: str
    app: str
    values: dict
    sentences: list[str]
    """In the order that they would be tried."""
    short: str = ""
    """Words that leave the details out, on a day when the user would risk them."""
    varies: bool = False
    then: dict | None = None
    """A one-off request that follows it."""


@dataclass
class Event:
    at: datetime
    kind: str
    """habit, single, plan or one-off."""
    id: str
    wants: list[Want] = field(default_factory=list)
    phrase: str = ""
    """The goal in one sentence."""
    by_name: bool = True
    """Whether a routine for it would be asked for by its name today, or by `phrase`."""


def read_lives(name):
    return yaml.safe_load((FOLDER / f"{name}.yml").read_text(encoding="utf-8"))["lives"]


@cache
def _catalogue():
    """By name: the package, its kind, and the actions that it can do."""
    text = (FOLDER.parents[1] / "data" / "apps.yml").read_text(encoding="utf-8")
    apps = {}
    for kind, entry in yaml.safe_load(text)["apps"].items():
        for package, app in entry["packages"].items():
            if _ON_THIS_PHONE.get(app["name"], package) == package and "desktop." not in package:
                does = {*entry.get("does", ()), *app.get("does", ())}
                apps.setdefault(app["name"], (package, kind, does))
    return apps


def package_of(app):
    return _catalogue()[app][0]


def kind_of(package):
    return next((kind for each, kind, _ in _catalogue().values() if each == package), package)


def can_do(package, action):
    return any(each == package and action in does for each, _, does in _catalogue().values())


def is_an_app(name):
    return name in _catalogue()


def steps_of(life):
    plans = [occasion for goal in life["goals"] for occasion in goal["occasions"]]
    return [step for each in (*life["habits"], *life["singles"], *plans) for step in each["steps"]]


def phone_of(life):
    contacts = [
        {
            "name": name,
            "numbers": {"mobile": f"+1 202 555 01{place:02}"},
            "emails": {"home": f"person{place}@example.com"},
        }
        for place, name in enumerate(life["contacts"])
    ]
    apps = [*map(package_of, life["apps"]), "com.android.settings"]
    return {"apps": apps, "contacts": contacts, "usage": list(_by_hand(life))}


def days():
    return [FIRST_DAY + timedelta(days=later) for later in range(7 * WEEKS)]


def week_of(moment):
    return min((moment - FIRST_DAY).days // 7 + 1, WEEKS)


def at_clock(day, clock):
    return datetime.combine(day, time.fromisoformat(clock), UTC)


def events_of(life, day):
    """All that the user wants of Helpr on that day."""
    dice, events = random.Random(f"{life['name']} {day:%F}"), []
    for kind in ("habit", "single"):
        for each in life[f"{kind}s"]:
            if each.get("by") != "hand" and (at := _time_of(each, day, dice)):
                wants = [_want(step, day, dice) for step in each["steps"]]
                if len(wants) > 1:
                    _disturb(wants, life, dice)
                phrase = dice.choice(each.get("goal", [""]))
                events.append(Event(at, kind, each["id"], wants, phrase, dice.random() < 0.5))
    for each in life["goals"]:
        if DAYS[day.weekday()] == each["days"][0]:
            occasion = each["occasions"][(week_of(day) - 1) % len(each["occasions"])]
            wants = [_want(step, day, dice) for step in occasion["steps"]]
            at = at_clock(day, each["at"])
            events.append(Event(at, "plan", each["id"], wants, occasion["goal"]))
    for each in dice.sample(life["noise"], ONE_OFFS_A_DAY):
        events.append(Event(_waking(day, dice), "one-off", each["action"], phrase=each["say"]))
    return events


def _time_of(habit, day, dice):
    is_due = DAYS[day.weekday()] in habit["days"] and week_of(day) >= habit.get("from_week", 1)
    if not is_due or dice.random() >= habit["chance"]:
        return None
    off = dice.randint(-habit["jitter"], habit["jitter"])
    return at_clock(day, habit["at"]) + timedelta(minutes=off)


def _waking(day, dice):
    return day + timedelta(minutes=dice.randint(7 * 60, 23 * 60))


def _want(step, day, dice):
    short = dice.choice(step.get("short", [""]))
    return Want(
        step["action"],
        step.get("app", ""),
        step.get("values", {}),
        dice.sample(step["say"], len(step["say"]))[:2],
        short if dice.random() < 0.5 and week_of(day) > 1 else "",
        step.get("varies", False),
    )


def _disturb(wants, life, dice):
    if dice.random() < SWAPPED:
        place = dice.randrange(len(wants) - 1)
        wants[place : place + 2] = wants[place + 1], wants[place]
    if dice.random() < INTERRUPTED:
        dice.choice(wants[:-1]).then = dice.choice(life["noise"])


def _by_hand(life):
    """The habits that are done with a finger, among idle looks at the apps that the user likes."""
    dice = random.Random(life["name"])
    chosen = {package_of(step["app"]) for step in steps_of(life) if "app" in step}
    kinds = set(map(kind_of, chosen))
    liked = [it for it in map(package_of, life["apps"]) if it in chosen or kind_of(it) not in kinds]
    dice.shuffle(liked)
    weights = [1 / rank for rank in range(1, len(liked) + 1)]
    for day in days():
        episodes = [
            (_waking(day, dice), dice.choices(liked, weights, k=dice.randint(1, 3)))
            for _ in range(BROWSES_A_DAY)
        ]
        for habit in life["habits"]:
            if habit["by"] == "hand" and (at := _time_of(habit, day, dice)):
                episodes.append((at, [package_of(step["app"]) for step in habit["steps"]]))
        for start, apps in sorted(episodes):
            for place, app in enumerate(apps):
                yield {"app": app, "at": (start + timedelta(seconds=50 * place)).isoformat()}
