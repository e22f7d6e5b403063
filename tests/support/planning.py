"""The built-in planning components, and phones to plan for."""

from datetime import UTC, datetime
from functools import cache

from helpr.assistant.project import load_project
from helpr.assistant.training.pipelines import load_pipeline
from helpr.nlu.parse import Context
from helpr.nlu.tasks import Step, Task

YELP = "com.yelp.android"
TELEGRAM = "org.telegram.messenger"
CLOCK = "com.google.android.deskclock"
CHROME = "com.android.chrome"


@cache
def built_in():
    return load_project(None)


@cache
def pipeline():
    return load_pipeline(built_in())


def device(*packages):
    """A context with these catalogue apps installed; by default, every one of a phone's."""
    apps = {
        app.package: app
        for app in built_in().training.apps
        if app.package in packages or not (packages or app.package.startswith("desktop."))
    }
    return Context(datetime(2026, 3, 4, 11, 50, tzinfo=UTC), apps=apps)


def plans(text, *, learned=(), on=None):
    return pipeline().having_learned(learned).parse(text, on or device()).plans


def finished(description, *steps, source="plan"):
    """A remembered task. A step may be given as (app, action)."""
    return Task(description, tuple(s if isinstance(s, Step) else Step(*s) for s in steps), source)
