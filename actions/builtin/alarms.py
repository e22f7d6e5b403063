"""Setting, moving and cancelling alarms."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from ..alarms import Alarm, ask_which_alarm, wall_clock
from ..api.action import action
from ..api.parameters import ClockTime, Shift, Weekdays
from ..api.result import Advice, Ask, Call, Outcome
from ..device import Device

DAY = timedelta(days=1)
SCREEN_SECONDS = 30
"""Switching a repeating alarm off takes reading the clock's screen."""
_WAKING_HOURS = range(4, 12)

All = Literal["all", "both", "every"]


def _advise_alarm(
    device: Device, time: datetime, days: Weekdays | None = None, title: str | None = None
) -> Advice | None:
    """A phone's alarm has no date: it rings when the clock next shows that minute."""
    if days:
        return None
    now = device.now
    wanted = time.astimezone(now.tzinfo).replace(second=0, microsecond=0)
    if time <= now:
        return Advice("refuse", "utter_time_passed", {"time": time})
    if wanted <= now:
        return Advice("offer", "utter_offer_timer", {}, "set_timer", {"duration": time - now})
    if device.is_phone and wanted - now.replace(second=0, microsecond=0) > DAY:
        arguments = {"time": time, "title": title or "Alarm"}
        return Advice("offer", "utter_offer_reminder", {"time": time}, "set_reminder", arguments)
    return None


@action(advise=_advise_alarm, undo="cancel_alarm", subject="alarm")
def set_alarm(
    device: Device, time: datetime, days: Weekdays | None = None, title: str | None = None
) -> Outcome:
    return device.alarms.set_alarm(time.replace(second=0, microsecond=0), days or (), title or "")


@action(subject="alarm", roles=("silences",), timeout=SCREEN_SECONDS)
def cancel_alarm(
    device: Device, time: ClockTime | None = None, which: All | None = None
) -> Outcome | Ask:
    if time is None:
        return device.alarms.cancel_alarm(None, every=bool(which))
    meant = _meant(device, time)
    if not meant or (len(meant) > 1 and not which):
        return ask_which_alarm(meant, device.now)
    outcomes = [device.alarms.cancel_alarm(each.time(device.now)) for each in meant]
    done = [each for each in outcomes if isinstance(each, Outcome)]
    if len(done) < 2:
        return outcomes[0]
    times = [each.time(device.now) for each in meant]
    undo = [call for each in done for call in each.undo or ()]
    return replace(done[-1], values={"time": times}, undo=undo)


@action(subject="alarm", timeout=2 * SCREEN_SECONDS)
def change_alarm(
    device: Device,
    old: ClockTime | None = None,
    time: ClockTime | None = None,
    by: Shift | None = None,
) -> Outcome | Ask:
    """Sets the new one first, so that a failure can't leave the user without any."""
    now, meant = device.now, _meant(device, old)
    if len(meant) != 1:
        return replace(ask_which_alarm(meant, now), parameter="old")
    [alarm] = meant
    before = alarm.time(now)
    if by is None and (time is None or time.said == "day"):
        return Ask("time", "utter_ask_change_alarm_time")
    after = _nearest(time, before) if time and not by else before + (by or timedelta())
    if after.time() == before.time():
        return Outcome(say="utter_alarm_unchanged", values={"time": before}, undo=())
    after = replace(alarm, at=wall_clock(after)).next_after(now).time(now)
    outcome = device.alarms.set_alarm(after, alarm.days, alarm.title)
    removal = device.alarms.cancel_alarm(before)
    is_checked = isinstance(removal, Outcome) and removal.status == "done"
    return Outcome(
        "done" if is_checked else "drafted",
        "utter_alarm_moved" if is_checked else "utter_alarm_moved_unchecked",
        {"old": before.time(), "time": after.time() if alarm.days else after},
        outcome.app,
        undo=[Call("change_alarm", {"old": after, "time": before})],
    )


@action(subject="alarm", roles=("shows",))
def show_alarms(device: Device) -> Outcome:
    return device.alarms.show_alarms()


def _meant(device: Device, time: ClockTime | None) -> list[Alarm]:
    """Of the alarms that Helpr set. A phone may have others, so an hour is taken on trust."""
    now = device.now
    known = [
        Alarm(wall_clock(datetime.combine(now, it.time)), it.days, it.title).next_after(now)
        for it in device.alarms.known()
    ]
    fitting = [each for each in known if time is None or time.fits(each.time(now))]
    if fitting or time is None or time.said == "day":
        return fitting
    hour = time.time.hour
    is_morning = time.said == "either_half" and hour % 12 in _WAKING_HOURS
    return [
        Alarm(wall_clock(time.time.replace(hour=hour % 12 if is_morning else hour))).next_after(now)
    ]


def _nearest(time: ClockTime, old: datetime) -> datetime:
    """Moved "to seven", the 6:30 AM alarm stays in the morning."""
    wanted = old.replace(hour=time.time.hour, minute=time.time.minute)
    halves = [wanted + DAY / 2 * each for each in (-1, 0, 1)]
    return wanted if time.said == "exactly" else min(halves, key=lambda each: abs(each - old))
