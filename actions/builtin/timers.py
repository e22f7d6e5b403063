"""Timers, and whatever is ringing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from ..api.action import action
from ..api.entries import ALL, DAY, Entry, Kept, Restart, Sought, Which, picked
from ..api.paging import START, Position, page
from ..api.parameters import Shift
from ..api.result import Advice, Ask, Call, Offer, Outcome
from ..device import Device, DeviceError
from ..events import SURE_LIKENESS, likeness
from ..timers import Timer, start_timer
from .alarms import SCREEN_SECONDS, said_stopped

_SECOND = timedelta(seconds=1)
_HEEDED_WITHIN = timedelta(minutes=5)


def _advise_timer(duration: timedelta | None = None) -> Advice | None:
    is_possible = duration is None or _SECOND <= duration <= DAY
    return None if is_possible else Advice("refuse", "utter_timer_range")


@action(advise=_advise_timer, undo="cancel_timer", stop="cancel_timer", subject="timer")
def set_timer(device: Device, duration: timedelta, title: str | None = None) -> Outcome:
    timer = start_timer(duration, title or "", device.now)
    outcome = device.timers.put(None, timer)
    if (count := len(device.timers.running())) > 1:
        outcome = replace(outcome, say="utter_timers_running", values={"count": count})
    return replace(
        outcome, produced={"entry": timer.key}, undo=[Call("cancel_timer", {"own": timer.key})]
    )


@action(reads_only=True, subject="timer", roles=("reacts",))
def timer_status(
    device: Device,
    duration: timedelta | None = None,
    title: Sought | None = None,
    which: Which | None = None,
    position: Position = START,
) -> Outcome:
    now, running = device.now, device.timers.running()
    timers = picked(_fitting(running, duration, title), which) or running
    if not timers:
        return Outcome(say="utter_no_timer")
    read, offer = page(timers, position, "timer_status")
    listed = [{"entry": each.key} for each in read]
    if len(timers) == 1:
        say = "utter_timer_is_paused" if timers[0].paused_at else "utter_timer_left"
        return Outcome(say=say, values=_values(timers[0], now), listed=listed)
    items = [
        {"title": _name(it), "left": it.left(now), "paused": bool(it.paused_at)} for it in read
    ]
    say = "utter_then_there_is" if position else "utter_timers_are"
    values = {"items": items, "count": len(timers)}
    return Outcome(say=say, values=values, listed=listed, produced={"entry": None}, offer=offer)


@action(subject="timer", roles=("silences",), timeout=SCREEN_SECONDS)
def cancel_timer(
    device: Device,
    duration: timedelta | None = None,
    title: Sought | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    own: Entry | None = None,
    keep: Kept | None = None,
) -> Outcome | Ask:
    """`own` takes back the timer that Helpr has just started, or else fails."""
    now = device.now
    if not own and device.is_ringing():
        stopped = device.alarms.stop_ringing()
        is_for_others = which == ALL or duration or title
        if not (is_for_others and _fitting(device.timers.running(), duration, title)):
            return said_stopped(stopped)
    meant = (
        [it for it in device.timers.running() if it.key == own]
        if own
        else _meant(device, duration, None if keep else title, ALL if keep else which, entry)
    )
    if isinstance(meant, Outcome | Ask):
        return meant
    if keep:
        spared = _fitting(meant, None, keep)
        if not (meant := [each for each in meant if spared and each not in spared]):
            return Outcome("failed", "utter_no_such_timer")
    undo = [
        Call("set_timer", {"duration": it.left(now), "title": it.title or None}) for it in meant
    ]
    outcome = _put_each(device, meant, lambda _: None, "cancel", undo)
    return (
        Outcome("failed", "utter_timer_out_of_reach")
        if own and outcome.status != "done"
        else outcome
    )


@action(subject="timer", roles=("silences",), timeout=SCREEN_SECONDS)
def pause_timer(
    device: Device,
    duration: timedelta | None = None,
    title: Sought | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
) -> Outcome | Ask:
    if not (duration or title) and device.is_ringing():
        return said_stopped(device.alarms.stop_ringing())
    return _set_paused(
        device,
        _meant(device, duration, title, which or _all_unless(duration, title, entry), entry),
        paused=True,
    )


@action(subject="timer", timeout=SCREEN_SECONDS)
def resume_timer(
    device: Device,
    duration: timedelta | None = None,
    title: Sought | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
) -> Outcome | Ask:
    if not (device.timers.running() or device.timers.running(look=True)):
        # With none to go on with, "start the timer" is for a new one.
        new = Call("set_timer", {"duration": duration, "title": title})
        return Outcome(then=new) if duration else Ask("duration", "utter_ask_timer_instead")
    return _set_paused(
        device,
        _meant(device, duration, title, which or _all_unless(duration, title, entry), entry),
        paused=False,
    )


@action(subject="timer", roles=("silences",), timeout=SCREEN_SECONDS)
def change_timer(
    device: Device,
    old: timedelta | None = None,
    title: Sought | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    duration: timedelta | None = None,
    by: Shift | None = None,
    restart: Restart | None = None,
    new_title: str | None = None,
) -> Outcome | Ask:
    is_elsewhere = (old or title) and _fitting(device.timers.running(), old, title)
    if by and by > timedelta() and not is_elsewhere and _is_for_the_ringing(device):
        return device.alarms.snooze(by)
    meant = _meant(device, old, title, None if which == ALL else which, entry)
    if isinstance(meant, Outcome | Ask):
        return meant
    if not (duration or by or restart or new_title):
        return Ask("duration", "utter_ask_set_timer_duration")
    [timer], now = meant, device.now
    length = duration or timer.length + (by or timedelta())
    left = length if duration or (restart and not by) else timer.left(now) + (by or timedelta())
    if not _SECOND <= left <= DAY:
        return Outcome(
            "failed",
            "utter_timer_range" if left > DAY else "utter_timer_too_short",
            _values(timer, now),
        )
    paused = bool(timer.paused_at) and not restart
    changed = replace(
        timer.with_left(left, now, paused=paused),
        seconds=max(length, left).total_seconds(),
        title=new_title or timer.title,
    )
    app = device.timers.put(timer, changed).app
    back = timer.left(now) - left
    before = {"entry": timer.key, "by": back or None, "new_title": new_title and timer.title}
    undo = [Call("change_timer", before)] if back or before["new_title"] else []
    return Outcome(
        say="utter_timer_changed",
        values=_values(changed, now),
        app=app,
        produced={"entry": timer.key},
        undo=undo,
    )


@action(advise=_advise_timer, subject="alarm", roles=("silences",), timeout=SCREEN_SECONDS)
def snooze(device: Device, duration: timedelta | None = None) -> Outcome | Ask | str | None:
    # With nothing ringing, "five more minutes" is about the timer.
    if duration and len(device.timers.running()) == 1 and not _is_for_the_ringing(device):
        return change_timer(device, by=duration)
    if duration and not device.timers.running() and not device.is_ringing():
        when = device.now + duration
        offer = Offer("utter_offer_alarm", Call("set_alarm", {"time": when}), values={"time": when})
        return Outcome(say="utter_nothing_rings", offer=offer, undo=())
    return device.alarms.snooze(duration)


@action(roles=("hushes", "silences"))
def stop_ringing(device: Device) -> Outcome:
    return device.alarms.stop_ringing()


def _is_for_the_ringing(device: Device) -> bool:
    """Not if it has long gone unheeded, or another timer was started since, and is running."""
    now, since = device.now, device.alarms.ringing_since()
    return since is not None and not any(
        now - since > _HEEDED_WITHIN or now + it.left(now) - it.length > since
        for it in device.timers.running()
    )


def _all_unless(*given: object) -> Which | None:
    return None if any(given) else ALL


def _fitting(timers: list[Timer], duration: timedelta | None, title: str | None) -> list[Timer]:
    fitting = [
        each
        for each in timers
        if duration in (None, each.length) and likeness(title or "", each.title) >= SURE_LIKENESS
    ]
    return [it for it in fitting if title and it.title.casefold() == title.casefold()] or fitting


def _meant(
    device: Device,
    duration: timedelta | None,
    title: str | None,
    which: str | None,
    entry: str | None,
) -> list[Timer] | Outcome | Ask:
    running = device.timers.running()
    if not _fitting(running, duration, title):
        running = device.timers.running(look=True)
    named = _fitting(running, duration, title)
    fitting = named or [each for each in _fitting(running, duration, None) if not each.title]
    if chosen := [each for each in fitting if each.key == entry and which != ALL]:
        return chosen
    if not (fitting := picked(fitting, which)):
        return Outcome("failed", "utter_no_such_timer" if running else "utter_no_timer")
    if named and (which == ALL or len(fitting) == 1):
        return fitting
    names = [_name(each) for each in fitting]
    options = {
        it.key: {"title": name, "left": it.left(device.now) if names.count(name) > 1 else None}
        for it, name in zip(fitting, names, strict=True)
    }
    return Ask("entry", "utter_do_you_mean_timer" if len(options) == 1 else None, options=options)


def _set_paused(
    device: Device, meant: list[Timer] | Outcome | Ask, *, paused: bool
) -> Outcome | Ask:
    if isinstance(meant, Outcome | Ask):
        return meant
    due = [each for each in meant if bool(each.paused_at) != paused]
    verb, opposite = ("pause", "resume") if paused else ("resume", "pause")
    if not due:
        return Outcome(say=f"utter_{verb}_timer_needless", undo=())
    undo = [Call(f"{opposite}_timer", {"entry": each.key}) for each in due]
    return _put_each(
        device,
        due,
        lambda it: it.with_left(it.left(device.now), device.now, paused=paused),
        verb,
        undo,
    )


def _put_each(
    device: Device,
    timers: list[Timer],
    change: Callable[[Timer], Timer | None],
    verb: str,
    undo: list[Call],
) -> Outcome:
    if not timers:
        return Outcome(undo=())
    try:
        apps = [device.timers.put(each, change(each)).app for each in timers]
    except DeviceError as error:
        if error.say != "utter_timer_out_of_reach":
            raise
        return Outcome("drafted", f"utter_{verb}_timer_there")
    values = (
        {"count": len(timers)}
        if len(timers) > 1
        else _values(timers[0], device.now)
        | ({} if timers[0].title else {"length": timers[0].length})
    )
    produced = {"entry": timers[0].key if len(timers) == 1 else None}
    return Outcome(
        say=f"utter_timer_{verb}", values=values, app=apps[0], produced=produced, undo=undo
    )


def _name(timer: Timer) -> str | timedelta:
    return timer.title or timer.length


def _values(timer: Timer, now: datetime) -> dict[str, Any]:
    return {"left": timer.left(now)} | ({"title": timer.title} if timer.title else {})
