"""Timers."""

from datetime import timedelta

from ..api.action import action
from ..api.result import Advice, Ask, Outcome
from ..device import Device
from ..timers import unfinished_timers
from .alarms import DAY, All


def _advise_timer(duration: timedelta) -> Advice | None:
    return (
        None if timedelta(seconds=1) <= duration <= DAY else Advice("refuse", "utter_timer_range")
    )


@action(advise=_advise_timer, undo="cancel_timer", stop="cancel_timer", subject="timer")
def set_timer(device: Device, duration: timedelta, title: str | None = None) -> Outcome:
    return device.alarms.set_timer(duration, title or "")


@action(reads_only=True, subject="timer")
def timer_status(device: Device) -> Outcome:
    now = device.now
    timers = unfinished_timers(device.records.read(), now)
    if len(timers) != 1:
        say = "utter_timers_left" if timers else "utter_no_timer"
        return Outcome(say=say, values={"left": [timer.left(now) for timer in timers]})
    [timer] = timers
    values = {"left": timer.left(now)} | ({"title": timer.title} if timer.title else {})
    return Outcome(
        say="utter_timer_paused" if timer.paused_at else "utter_timer_left", values=values
    )


@action(subject="timer", roles=("silences",))
def cancel_timer(
    device: Device,
    duration: timedelta | None = None,
    title: str | None = None,
    which: All | None = None,
) -> Outcome | Ask:
    return device.alarms.change_timers("cancel", duration, title or "", every=bool(which))


@action(subject="timer")
def pause_timer(
    device: Device, duration: timedelta | None = None, title: str | None = None
) -> Outcome | Ask:
    return device.alarms.change_timers(
        "pause", duration, title or "", every=not (duration or title)
    )


@action(subject="timer")
def resume_timer(
    device: Device, duration: timedelta | None = None, title: str | None = None
) -> Outcome | Ask:
    return device.alarms.change_timers(
        "resume", duration, title or "", every=not (duration or title)
    )


@action(roles=("hushes", "silences"))
def stop_ringing(device: Device) -> Outcome:
    return device.alarms.stop_ringing()
