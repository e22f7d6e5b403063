"""A large calendar is queried, and a change reaches only what was meant."""

from datetime import timedelta

import pytest
from support.phones import CALENDAR, NOW, perform, phone_session, simulated_phone, surroundings

from helpr.actions.api.entries import Period
from helpr.actions.desktop.calendar import DesktopCalendar
from helpr.actions.desktop.computer import Desktop
from helpr.actions.simulator.state import Event

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def event(title, start, **details):
    begins = int(start.timestamp()) * 1000
    return Event(title, begins, begins + 1_800_000, **details)


def days(first, last):
    return Period(NOW, "day", days=((NOW + first * DAY).date(), (NOW + last * DAY).date()))


@pytest.mark.parametrize(
    ("action", "arguments", "say"),
    [
        ("show_calendar", {}, "utter_many_events"),
        ("show_calendar", {"time": days(0, 300)}, "utter_many_events"),
        ("show_calendar", {"title": "sync"}, "utter_many_events"),
        ("cancel_event", {"title": "passport"}, "utter_events_deleted"),
        ("cancel_event", {"title": "sync", "which": "all"}, "utter_too_many_events"),
        ("show_reminders", {}, "utter_no_reminders"),
    ],
)
def test_ten_thousand_events_are_queried_and_never_read_whole(home, action, arguments, say):
    events = [event(f"Sync {it}", NOW + (it - 5000) * 2 * HOUR) for it in range(9999)]
    simulator = simulated_phone(
        clock=lambda: NOW, events=[*events, event("Passport", NOW + 200 * DAY)]
    )
    run, rows = simulator.run, []

    def counting(line, **options):
        reply = run(line, **options)
        rows.append(reply.text.count("Row: ") * ("calendar" in line))
        return reply

    simulator.run = counting
    session = phone_session(simulator, home)
    session.snapshot()
    outcome = perform(session, action, **arguments, app=CALENDAR).outcome
    session.close()
    assert outcome.say == say
    assert sum(rows) < 150


def test_the_desktop_opens_only_the_files_of_the_days_asked_for(home, monkeypatch):
    (home / "events").mkdir(parents=True)
    for number in range(10_000):
        start = NOW + (number - 5000) * 2 * HOUR
        stamps = f"DTSTART:{start:%Y%m%dT%H%M%S}\r\nDTEND:{start + HOUR:%Y%m%dT%H%M%S}"
        entry = f"BEGIN:VEVENT\r\nSUMMARY:Sync\r\n{stamps}\r\nEND:VEVENT"
        text = f"BEGIN:VCALENDAR\r\n{entry}\r\nEND:VCALENDAR\r\n"
        (home / "events" / f"{start:%Y-%m-%d} sync {number}.ics").write_bytes(text.encode())
    opened, read = [], DesktopCalendar._read
    monkeypatch.setattr(
        DesktopCalendar, "_read", lambda it, name: opened.append(name) or read(it, name)
    )
    desktop = Desktop(surroundings(home))
    desktop.bell.close()
    assert len(desktop.calendar.between(NOW, NOW + DAY)) == 12
    assert len(opened) < 50


def test_a_series_keeps_its_hour_and_its_gaps_across_summer_time(phone):
    _, session = phone(
        events=[event("Swim", NOW - 60 * DAY + HOUR, rule="FREQ=DAILY", zone="America/New_York")]
    )
    perform(session, "cancel_event", title="swim", time=days(6, 6))
    perform(session, "change_event", title="swim", which="all", by=HOUR)
    found = session.device.calendar.between(NOW, NOW + 8 * DAY)
    assert [(it.start.day, it.start.hour) for it in found] == [
        (day, 13) for day in (4, 5, 6, 7, 8, 9, 11)
    ]


def test_declined_events_are_left_out_and_read_only_ones_left_alone(phone):
    events = [event("Gala", NOW + HOUR, declined=True), event("Parade", NOW + HOUR, read_only=True)]
    state, session = phone(events=events)
    assert [it.title for it in session.device.calendar.between(NOW, NOW + DAY)] == ["Parade"]
    assert perform(session, "cancel_event", title="parade").outcome.say == "utter_event_read_only"
    assert len(state.events) == 2


def test_a_calendar_that_cannot_be_read_is_opened(phone):
    state, session = phone(faults=["calendar_denied"])
    assert perform(session, "show_calendar", app=CALENDAR).outcome.status == "drafted"
    assert state.foreground == CALENDAR
