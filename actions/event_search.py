"""Finds the events or reminders that a request means, and how much of their series."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from .api.entries import ALL, DAY, NEXT, Period, picked
from .api.result import Ask, Outcome
from .device import Device
from .events import (
    SURE_LIKENESS,
    Event,
    calendars_called,
    first_of_each,
    likeness,
    window_of,
)

MOST_AT_ONCE = 20
MOST_OPTIONS = 4
NO_EVENTS = ("utter_no_events", "utter_no_events_here")
SERIES = " series"
"""Ends the key that stands for every occurrence."""


@dataclass(frozen=True)
class Wanted:
    """What a request says of the events or reminders that it is about."""

    title: str | None = None
    contact: str | None = None
    period: Period | None = None
    which: str | None = None
    entry: str | None = None
    reminders: bool = False
    calendar: str = ""
    calendar_name: str = ""
    """Of the one to look in."""
    spare: Period | None = None
    keep: str | None = None
    """The time and the words of what it leaves alone."""

    @property
    def words(self) -> str:
        return " ".join(filter(None, (self.title, self.contact)))

    @property
    def is_specific(self) -> bool:
        return bool(self.words or self.period)

    def fits(self, event: Event, *, under_way: bool = False) -> bool:
        """An event that is asked for by name may have been saved as a reminder."""
        is_of_the_kind = event.alert == self.reminders or (event.alert and bool(self.words))
        is_of_the_kind = is_of_the_kind and self.calendar in ("", event.calendar)
        period = self.period
        if period is None or not is_of_the_kind:
            return is_of_the_kind
        if event.all_day and not under_way:
            return period.said == "day" and not period.part and period.holds(event.start, event.end)
        return period.holds(event.start, event.end if under_way else None)

    def spares(self, event: Event) -> bool:
        is_named = self.keep and likeness(self.keep, event.title) >= SURE_LIKENESS
        return bool(is_named or (self.spare and self.spare.holds(event.start)))

    def on(self, now: datetime) -> "Wanted":
        """With today for its day, or tomorrow if its hours are over."""
        period = self.period or Period(now, "day")
        day = now.date() + DAY * (period.hours_on(now.date())[1] <= now)
        return replace(self, period=replace(period, days=(day, day)))

    def described(self) -> dict[str, Any]:
        return {"words": self.words, "when": self.period.described() if self.period else None}


def meant_events(device: Device, wanted: Wanted, day_parameter: str) -> list[Event] | Outcome | Ask:
    now, period, key = device.now, wanted.period, (wanted.entry or "").removesuffix(SERIES)
    if key and not wanted.is_specific and (event := device.calendar.find(key, now)):
        return [event]
    is_dated, is_all = bool(period and period.days), wanted.which == ALL
    if not (wanted.words or is_dated or wanted.reminders):
        if is_all:
            return Ask(day_parameter, "utter_ask_which_day")  # Never the whole calendar.
        is_a_stretch = period and not (period.is_a_point or period.weekdays)
        wanted = wanted.on(now) if is_a_stretch or wanted.which not in (None, NEXT) else wanted
    by_day = is_dated and not (period and period.is_open_ended and wanted.words)
    found = _search(device, wanted, by_day=by_day)
    spared = [each for each in found if wanted.spares(each)]
    if (wanted.spare or wanted.keep) and not spared:
        kept = {"words": wanted.keep, "when": wanted.spare and wanted.spare.described()}
        return Outcome("failed", "utter_no_event_to_spare", kept)
    found = [each for each in found if each not in spared]
    if chosen := [each for each in found if each.key == key and not is_all]:
        return chosen
    if wanted.words and not (wanted.reminders or is_all):
        found = [it for it in found if not it.alert] or found  # Not the reminder of it.
    events = picked(found if by_day else first_of_each(found), wanted.which)
    if not events:
        say = "utter_no_reminders" if wanted.reminders else "utter_no_events"
        say = say if device.is_phone or wanted.reminders else "utter_no_events_here"
        return Outcome("failed", say, wanted.described())
    return _sure_of(events, wanted, day_parameter, by_day=by_day)


def _search(device: Device, wanted: Wanted, *, by_day: bool) -> list[Event]:
    limits: dict[str | None, int] = {ALL: MOST_AT_ONCE, NEXT: 0}
    now, most = device.now, limits.get(wanted.which, MOST_OPTIONS)

    def is_wanted(event: Event) -> bool:
        # Holidays and birthdays are no reason not to clear a day.
        is_later = wanted.which != NEXT or event.start >= now
        return wanted.fits(event) and is_later and (bool(wanted.words) or not event.read_only)

    def is_enough(events: list[Event]) -> bool:
        limit = MOST_AT_ONCE if _is_one_series(events, wanted) else most
        return len(events if by_day else first_of_each(events)) > limit

    window = window_of(wanted.period, now)
    return device.calendar.search(
        window, wanted.words, is_wanted, is_enough, brief=wanted.reminders
    )[0]


def _sure_of(
    events: list[Event], wanted: Wanted, day_parameter: str, *, by_day: bool
) -> list[Event] | Outcome | Ask:
    deleting = day_parameter == "time"
    is_each = wanted.which == ALL or _is_one_series(events, wanted)
    if is_each and len(events) > MOST_AT_ONCE:
        return Outcome("failed", "utter_too_many_events", {"most": MOST_AT_ONCE})
    # The only event is not therefore the one meant: "it" may be one that is gone already.
    is_named = wanted.is_specific or wanted.which or wanted.reminders
    # Nor is the gym deleted for "my gym membership".
    least = 1 if deleting and not wanted.reminders else SURE_LIKENESS
    is_sure = is_named and likeness(wanted.words, events[0].title) >= least
    if is_sure and (is_each or len(events) == 1):
        return events
    if len(events) > MOST_OPTIONS and not wanted.words:
        return Ask("title", "utter_ask_its_name")
    if len(events) > MOST_OPTIONS and not by_day:
        return Ask(day_parameter, "utter_ask_which_day")
    options = {it.key: it.described(series=not by_day) for it in events[:MOST_OPTIONS]}
    return Ask("entry", "utter_do_you_mean" if len(options) == 1 else None, options=options)


def _is_one_series(events: Sequence[Event], wanted: Wanted) -> bool:
    """Then "cancel standup next week" is about each of its days."""
    is_named_and_dated = wanted.words and wanted.period and wanted.period.days
    return bool(is_named_and_dated) and not wanted.which and len(first_of_each(events)) == 1


def in_named_calendar(device: Device, wanted: Wanted, said: str | None) -> Wanted | Outcome:
    """With one calendar, whatever it is called means that one."""
    names = device.calendar.names() if said else {}
    if not said or len(names) < 2:
        return wanted
    if len(matching := calendars_called(said, names)) == 1:
        return replace(wanted, calendar=names[matching[0]], calendar_name=matching[0])
    return Outcome("failed", "utter_no_such_calendar", {"words": said, "calendars": list(names)})


def parted(event: Event, period: Period | None) -> tuple[Event, Event | None]:
    """The part of a series that "on Tuesdays" or "from May on" is about, and the rest of it."""
    if period and period.is_open_ended and event.rule:
        return event, event.ending_before()
    days = {*event.weekdays} & {*period.weekdays} if period else set()
    rest = {*event.weekdays} - days
    if not (days and rest):
        return event, None
    return event.on_days(days), replace(event, rule=event.on_days(rest).rule)
