"""The desktop's calendar: a folder of .ics files, and reminders that Helpr rings itself."""

import logging
import re
import uuid
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from ..alarms import Alarm, read_alarms, wall_clock
from ..api.entries import DAY
from ..api.result import Outcome
from ..apps import App
from ..device import Device, DeviceError
from ..events import REMINDER_LENGTH, Calendar, Event, Reversal, all_or_none, first_by, occurrences
from ..records import write_private
from .alarms import swap_alarms

log = logging.getLogger(__name__)

_ONGOING = ".ongoing.ics"
"""Ends the name of one that repeats or lasts days. Any other is found by the date in its name."""


@dataclass(frozen=True)
class Series:
    first: Event
    skips: tuple[datetime, ...] = ()
    uid: str = ""

    def between(self, start: datetime, end: datetime) -> Iterator[Event]:
        first, length = self.first, self.first.length
        starts = (
            occurrences(first.rule, first.start, start - length) if first.rule else [first.start]
        )
        for each in takewhile(lambda it: it < end, starts):
            if each not in self.skips and (each + length > start or each >= start):
                yield replace(first, start=each, end=each + length)


class DesktopCalendar(Calendar):
    def __init__(self, desktop: Device, open_file: Callable[[str], None]) -> None:
        super().__init__()
        self._desktop = desktop
        self._open = open_file
        self._folder = desktop.records.home.absolute() / "events"

    def between(
        self, start: datetime, end: datetime, terms: Sequence[str] = (), *, brief: bool = False
    ) -> list[Event]:
        first, last = f"{start - DAY:%Y-%m-%d}", f"{end + DAY:%Y-%m-%d}"
        names = (
            path.name
            for path in (() if brief else self._folder.glob("*.ics"))
            if path.name < last and (path.name >= first or path.name.endswith(_ONGOING))
        )
        fitting = (it for it in names if not terms or any(term in it for term in terms))
        stored = [*filter(None, map(self._read, fitting)), *self._reminders().values()]
        return [event for series in stored for event in series.between(start, end)]

    def add(self, event: Event, app: App, calendar: str | None) -> tuple[Outcome, Reversal]:
        if event.alert:
            reversal = self._swap(None, Series(event))
            return Outcome(say="utter_rings_while_running", app=app.package), reversal
        path = self._free_path(event)
        reversal = self._write(path, self._as_icalendar(Series(event)))
        try:
            self._open(str(path))
        except DeviceError:
            return Outcome("drafted", "utter_event_file", app=app.package), reversal
        return Outcome("drafted", "utter_save_by_hand", {"app": app.name}, app.package), reversal

    def put(self, old: Event, new: Event | None, *, series: bool) -> Reversal:
        # Each change gives a series a new id, so after one the next is found by its key.
        stored = self._stored(old) or self._stored(self.find(old.key, self._desktop.now) or old)
        if stored is None:
            raise DeviceError("utter_event_gone")
        if old.rule and not series:
            skipping = partial(
                self._swap, stored, replace(stored, skips=(*stored.skips, old.start))
            )
            alone = [partial(self.copy, old, replace(new, rule=""))] if new else []
            return all_or_none([*alone, skipping])
        if new is None or not old.keeps_its_start(new):
            return self._swap(stored, replace(stored, first=new) if new else None)
        by = new.start - old.start
        start = first_by(new.rule, stored.first.start + by)
        first = replace(new, start=start, end=start + new.length)
        return self._swap(stored, Series(first, tuple(it + by for it in stored.skips), stored.uid))

    def copy(self, old: Event, new: Event) -> Reversal:
        return self._swap(None, Series(new))

    def _stored(self, event: Event) -> Series | None:
        if event.alert:
            return next((it for it in self._reminders().values() if it.first.id == event.id), None)
        return self._read(event.id) if (self._folder / event.id).exists() else None

    def _swap(self, old: Series | None, new: Series | None) -> Reversal:
        if any(each.first.alert for each in (old, new) if each):
            gone = [alarm for alarm, series in self._reminders().items() if series == old]
            return self._swap_alarms(
                gone, list(filter(None, [self._as_alarm(new) if new else None]))
            )
        steps = (
            [partial(self._write, self._free_path(new.first), self._as_icalendar(new))]
            if new
            else []
        )
        steps += [partial(self._write, self._folder / old.first.id, None)] if old else []
        return all_or_none(steps)

    def _swap_alarms(self, old: list[Alarm], new: list[Alarm]) -> Reversal:
        swap_alarms(self._desktop.records, old, new)
        return partial(self._swap_alarms, new, old)

    def _write(self, path: Path, content: bytes | None) -> Reversal:
        before = path.read_bytes() if path.exists() else None
        if content is None:
            path.unlink(missing_ok=True)
        else:
            write_private(path, content)
        return partial(self._write, path, before)

    def _free_path(self, event: Event) -> Path:
        words = " ".join(re.findall(r"\w+", event.title.casefold()))[:60]
        ending = _ONGOING if event.rule or event.length > DAY else ".ics"
        names = (f"{event.start:%Y-%m-%d} {words}{f' {it}' * (it > 1)}{ending}" for it in count(1))
        return next(path for path in map(self._folder.joinpath, names) if not path.exists())

    def _reminders(self) -> dict[Alarm, Series]:
        now, found = self._desktop.now, {}
        for alarm in (it for it in read_alarms(self._desktop.records.read()) if it.reminder):
            start, key = alarm.time(now), f"reminder {zlib.crc32(repr(alarm).encode())}"
            event = Event(
                alarm.title, start, start + REMINDER_LENGTH, alert=True, rule=alarm.rule, id=key
            )
            skips = (datetime.fromisoformat(it).replace(tzinfo=now.tzinfo) for it in alarm.skips)
            found[alarm] = Series(event, tuple(skips))
        return found

    def _as_alarm(self, series: Series) -> Alarm | None:
        event, skips, now = series.first, tuple(map(wall_clock, series.skips)), self._desktop.now
        alarm = Alarm(
            wall_clock(event.start), title=event.title, reminder=True, rule=event.rule, skips=skips
        )
        is_over = event.rule and (alarm.at in skips or event.start <= now)
        return alarm.repeated(max(event.start, now)) if is_over else alarm

    def _read(self, name: str) -> Series | None:
        import icalendar

        try:
            entry: Any = icalendar.Calendar.from_ical((self._folder / name).read_bytes()).walk(
                "VEVENT"
            )[0]
            rule = entry["rrule"].to_ical().decode() if "rrule" in entry else ""
            start, end = self._local(entry.start), self._local(entry.end)
            all_day = not isinstance(entry.start, datetime)
            event = Event(
                str(entry.get("summary", "")),
                start,
                end,
                str(entry.get("location", "")),
                all_day=all_day,
                rule=rule,
                id=name,
                warning=next(
                    (
                        -it.TRIGGER
                        for it in entry.walk("VALARM")
                        if isinstance(it.TRIGGER, timedelta)
                    ),
                    None,
                ),
            )
            lists = entry.get("exdate", [])
            skips = (
                it.dt for each in (lists if isinstance(lists, list) else [lists]) for it in each.dts
            )
            return Series(event, tuple(map(self._local, skips)), str(entry.get("uid", "")))
        except (OSError, ValueError, LookupError) as error:
            log.warning(
                "%s is no event that Helpr can read (%s). Correct or delete it.",
                self._folder / name,
                error,
            )
            return None

    def _local(self, when: date) -> datetime:
        zone = self._desktop.now.tzinfo
        if not isinstance(when, datetime):
            return datetime.combine(when, time(), zone)
        return when.astimezone(zone) if when.tzinfo else when.replace(tzinfo=zone)

    def _as_icalendar(self, series: Series) -> bytes:
        import icalendar

        event, entry = series.first, icalendar.Event()

        def written(when: datetime) -> date:
            # A series has no zone, so that it keeps its hour when the clocks change.
            local = when.replace(tzinfo=None) if event.rule else when.astimezone(UTC)
            return when.date() if event.all_day else local

        fields = {
            "uid": series.uid or uuid.uuid4(),
            "dtstamp": self._desktop.now.astimezone(UTC),
            "dtstart": written(event.start),
            "dtend": written(event.end),
            "summary": event.title,
            "location": event.place,
            "rrule": event.rule and icalendar.vRecur.from_ical(event.rule),
            "exdate": list(map(written, series.skips)),
        }
        for name in filter(fields.get, fields):
            entry.add(name, fields[name])
        if event.warning:
            alert = {"action": "DISPLAY", "description": event.title}
            entry.add_component(alarm := icalendar.Alarm(alert))
            alarm.add("trigger", -event.warning)
        calendar = icalendar.Calendar(prodid="-//Helpr//EN", version="2.0")
        calendar.add_component(entry)
        return bytes(calendar.to_ical())
