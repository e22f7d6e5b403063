"""Reads which apps were on the screen, and when, from Android's `dumpsys usagestats`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta, tzinfo

COMMANDS = (
    ("dumpsys", "usagestats", "file", "0", "daily"),
    ("dumpsys", "usagestats", "-c"),
)
"""Read both: the first has about ten days but lags, and needs Android 10; the second has the
last 24 hours. `--checkin` would mark the phone's files as consumed."""

_EVENT = re.compile(r'\s*time=(?:"([^"]*)"|(\d+)) type=(\w+) package=([\w.]+)(?: class=(\S+))?')
_USER = re.compile(r"\s*user=(\d+)")
_SHOWN = {"ACTIVITY_RESUMED", "MOVE_TO_FOREGROUND"}
_HIDDEN = {"ACTIVITY_PAUSED", "MOVE_TO_BACKGROUND"}
_SCREEN_OFF = {"SCREEN_NON_INTERACTIVE", "DEVICE_SHUTDOWN"}
_FIRST_ANDROID_YEAR = 2008

# Screens that appear between apps without the user choosing them.
_NOT_AN_APP = re.compile(
    r"^android$|launcher|systemui|\.home$|trebuchet|permissioncontroller|packageinstaller"
    r"|intentresolver|photopicker|documentsui|providers\.media|incallui|inputmethod|setupwizard"
    r"|powerkeeper|^com\.google\.android\.gms$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Event:
    at: datetime | None
    """None when the time is written in the phone's language, as before Android 9."""
    kind: str
    package: str
    screen: str

    @property
    def shows_app(self) -> bool:
        return self.kind in _SHOWN and not _NOT_AN_APP.search(self.package)


@dataclass(frozen=True)
class Visit:
    """One stay of an app on the screen."""

    package: str
    start: datetime
    end: datetime


def parse_events(dump: str, zone: tzinfo | None = None) -> Iterator[Event]:
    """The main user's events. `zone` is the phone's; by default, this computer's."""
    main_user = True
    for line in dump.splitlines():
        if header := _USER.match(line):
            main_user = header[1] == "0"
        elif main_user and (event := _EVENT.match(line)):
            yield Event(_moment(event[1] or event[2], zone), event[3], event[4], event[5] or "")


def app_visits(events: Iterable[Event]) -> tuple[Visit, ...]:
    """In time order, without launchers and system screens. Dumps may overlap."""
    # Events repeat under each interval of a dump. Within a second, only their order tells
    # them apart, and the last word on a screen is the one that counts.
    distinct = reversed(dict.fromkeys(reversed(list(events))))
    timed = [(event.at, event) for event in distinct if event.at]
    visits: list[Visit] = []
    showing = None
    for at, event in sorted(timed, key=lambda pair: pair[0]):
        left = event.kind in _HIDDEN and event.package == showing
        if left or (event.kind in _SCREEN_OFF and showing and visits[-1].end == visits[-1].start):
            visits[-1] = replace(visits[-1], end=at)
        if event.kind in _SCREEN_OFF or event.kind in _SHOWN:
            showing = None
        if event.shows_app:
            visits.append(Visit(event.package, at, at))
            showing = event.package
    return tuple(visits)


def _moment(text: str, zone: tzinfo | None) -> datetime | None:
    try:
        if text.isdigit():
            moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=int(text))
        else:
            moment = datetime.fromisoformat(text).replace(tzinfo=zone)
        return moment.astimezone(zone) if moment.year >= _FIRST_ANDROID_YEAR else None
    except (ValueError, OverflowError):
        return None
