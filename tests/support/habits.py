"""A small phone, and short ways to write what its user did."""

from datetime import UTC, datetime
from functools import cache

from helpr.assistant.project import load_project
from helpr.nlu.names import NameIndex
from helpr.nlu.parse import Context
from helpr.nlu.tasks import Step, Task

MESSAGES = "com.google.android.apps.messaging"
WHATSAPP = "com.whatsapp"
TELEGRAM = "org.telegram.messenger"
MAPS = "com.google.android.apps.maps"
WAZE = "com.waze"
YELP = "com.yelp.android"
CHROME = "com.android.chrome"
SPOTIFY = "com.spotify.music"
YOUTUBE = "com.google.android.youtube"
YOUTUBE_MUSIC = "com.google.android.apps.youtube.music"
GMAIL = "com.google.android.gm"
CAMERA = "com.google.android.GoogleCamera"
INSTALLED = {MESSAGES, WHATSAPP, TELEGRAM, MAPS, WAZE, YELP, CHROME, SPOTIFY, YOUTUBE}
INSTALLED |= {YOUTUBE_MUSIC, GMAIL, CAMERA}


@cache
def built_in_data():
    return load_project().training


def at(hour):
    return datetime(2026, 5, 4, hour, tzinfo=UTC)


def context(hour=12, after=""):
    return Context(
        at(hour),
        NameIndex({name: [name] for name in ("Alex Chen", "Alice Moreno", "Mom")}),
        apps={app.package: app for app in built_in_data().apps if app.package in INSTALLED},
        history=(after,) if after else (),
    )


def did(action, said, app, *, instead_of="", hour=12, after="", **arguments):
    step = Step(app, action, said, arguments, instead_of)
    return Task(said, (step,), "request", (after,) if after else (), at(hour))


def texted(person, app, **details):
    return did("send_message", f"send message to {person}", app, contact=person, **details)


def routine(name, *apps):
    return Task(name, tuple(Step(app, "open_app") for app in apps), "routine", at=at(12))
