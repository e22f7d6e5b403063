"""Cuts the phone's usage into episodes: runs of apps with no long pause between them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from ...actions.android.usage import Visit
from ...actions.online.consent import choices
from ...nlu.tasks import Step, Task

IDLE = timedelta(minutes=3)
_CONSENT = "phone_usage"


@dataclass(frozen=True)
class Episode:
    apps: tuple[str, ...]
    start: datetime
    end: datetime

    @property
    def task(self) -> Task:
        return Task("", tuple(Step(app) for app in self.apps), "usage", at=self.start)


def cut_episodes(visits: Iterable[Visit]) -> tuple[Episode, ...]:
    """An app that follows itself counts once. One by itself still shows what the user prefers."""
    episodes: list[Episode] = []
    for visit in visits:
        if episodes and visit.start - episodes[-1].end < IDLE:
            last = episodes[-1]
            apps = last.apps if last.apps[-1] == visit.package else (*last.apps, visit.package)
            episodes[-1] = Episode(apps, last.start, max(last.end, visit.end))
        else:
            episodes.append(Episode((visit.package,), visit.start, visit.end))
    return tuple(episodes)


def is_followed(home: Path) -> bool:
    """Whether the user has asked Helpr to keep learning from the phone."""
    return choices(home).read().get(_CONSENT) is True


def note_consent(home: Path, agrees: bool) -> None:
    if agrees != is_followed(home):
        with choices(home).edit() as chosen:
            chosen[_CONSENT] = agrees
