"""Setting, listing, moving, snoozing and switching alarms."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from ..alarm_search import as_asked, meant_alarms, on_trust, ringing_in, with_title
from ..alarms import Alarm, wall_clock
from ..api.action import action
from ..api.entries import ALL, DAY, Aspect, Entry, Kept, Period, Sought, Spared, Which, picked
from ..api.paging import AT_ONCE, START, Position, page
from ..api.parameters import Shift, Weekdays
from ..api.result import Advice, Ask, Call, Outcome
from ..device import Device, LockedError

SCREEN_SECONDS = 90
"""A long list takes several swipes, and each look at the screen takes two seconds."""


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
    alarm = Alarm(wall_clock(time.replace(second=0, microsecond=0)), tuple(days or ()), title or "")
    alarm = alarm.next_after(device.now) if days else alarm
    undo = [Call("cancel_alarm", {"time": time, "own": alarm.key})]
    return replace(device.alarms.set_alarm(alarm), produced={"entry": alarm.key}, undo=undo)


@action(subject="alarm", roles=("silences",), timeout=SCREEN_SECONDS)
def cancel_alarm(
    device: Device,
    time: Period | None = None,
    title: Sought | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    spare: Spared | None = None,
    own: Entry | None = None,
    keep: Kept | None = None,
) -> Outcome | Ask:
    """`own` takes back the alarm that Helpr has just set."""
    now, alarms, is_all = device.now, device.alarms, which == ALL or bool(spare or keep)
    own = own if own and (not time or f"{time.time:%H:%M}" in own) else None  # Unless corrected.
    if not own and device.is_ringing():
        stopped = alarms.stop_ringing()
        if not (time or title or is_all or which) or (
            time and time.is_a_point and _has_just_rung(time, now)
        ):
            return said_stopped(stopped)
    listing = alarms.listing()
    if own:
        meant = [each for each in listing.alarms if each.key == own]
        return (
            _turned_off(meant, now, is_checked=alarms.remove(meant)) if meant else Outcome(undo=())
        )
    if is_all and listing.gap == "locked":
        raise LockedError("utter_phone_locked")
    on = [each for each in listing.alarms if each.on]
    spared = ringing_in(with_title(on, keep), spare, now) if spare or keep else []
    if (spare or keep) and not spared:
        wanted = {"when": spare and as_asked(spare, now), "title": keep}
        return Outcome("failed", "utter_nothing_to_spare", wanted)
    if is_all and listing.gap and not (time or title or spared):
        alarms.dismiss_all()
        undo = [each.restoring(now) for each in on] or None
        return Outcome("drafted", "utter_alarm_off_or_skipped", undo=undo)
    others = [each for each in on if each not in spared]
    found = meant_alarms(
        device, replace(listing, alarms=others), time, title, (ALL if is_all else which, entry)
    )
    if not isinstance(found, list):
        return found
    day = time.days[0] if time and len(set(time.days)) == 1 else None
    # "Off for tomorrow" must not also lose the rest of the week.
    skipped = [
        it for it in found if len(it.days) > 1 and it.time(now).date() == day and alarms.skip(it)
    ]
    off = [each for each in found if each not in skipped]
    outcome = _turned_off(found, now, is_checked=not off or alarms.switch(off, on=False))
    if skipped:
        values = {
            "skipped": [it.described(now) for it in skipped],
            "day": day,
            "alarms": [it.described(now) for it in off],
        }
        return replace(outcome, say="utter_alarm_skipped", values=values)
    return (
        replace(outcome, status="drafted", say="utter_only_own_alarms_off")
        if is_all and listing.gap
        else outcome
    )


@action(subject="alarm", timeout=SCREEN_SECONDS)
def enable_alarm(
    device: Device,
    time: Period | None = None,
    title: Sought | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
) -> Outcome | Ask:
    now, listing = device.now, device.alarms.listing()
    coming = [it if it.time(now) > now else it.next_after(now) for it in listing.alarms]
    stored = dict(zip(coming, listing.alarms, strict=True))
    off = [it for it in coming if not it.on or wall_clock(it.time(now)) in it.skips]
    is_off = any(ringing_in(with_title(off, title), time, now))
    if not is_off and (on := ringing_in(with_title(coming, title), time, now)):
        return Outcome(say="utter_alarm_already_on", values=_named(on, now), undo=())
    # To whoever has no such alarm, that means setting one.
    if not is_off and not listing.gap and time and time.is_a_point:
        return Outcome(then=replace(on_trust(time, now), title=title or "").restoring(now))
    if not (is_off or listing.gap or title or entry):
        return Ask("time", "utter_ask_alarm_instead")
    found = meant_alarms(device, replace(listing, alarms=off), time, title, (which, entry))
    if not isinstance(found, list):
        return Outcome("failed", "utter_no_alarms_off") if isinstance(found, Outcome) else found
    switched = [stored[each] for each in found if each in stored and not each.skips]
    if switched:
        device.alarms.switch(switched, on=True)
    for each in (it for it in found if it not in stored or it.skips):
        device.alarms.set_alarm(replace(each, skips=(), on=True))
    undo = [Call("cancel_alarm", {"entry": each.key}) for each in found]
    return Outcome(
        say="utter_alarm_on", values=_named([replace(it, on=True) for it in found], now), undo=undo
    )


@action(subject="alarm", timeout=SCREEN_SECONDS)
def change_alarm(
    device: Device,
    old: Period | None = None,
    title: Sought | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    time: Period | None = None,
    by: Shift | None = None,
) -> Outcome | Ask:
    """Sets the new one first, so that a failure can't leave the user without any."""
    now, listing = device.now, device.alarms.listing()
    on = replace(listing, alarms=[each for each in listing.alarms if each.on])
    found = meant_alarms(device, on, old, title, (None if which == ALL else which, entry))
    if not isinstance(found, list):
        return (
            replace(found, parameter="old")
            if isinstance(found, Ask) and found.parameter == "time"
            else found
        )
    [before] = found
    if listing.gap == "locked" and (before.days or before not in listing.alarms):
        raise LockedError("utter_phone_locked")
    if not (by or time):
        return Ask("time", "utter_ask_change_alarm_time")
    after = _moved(before, time, by or timedelta(), now)
    if (advice := _advise_alarm(device, after.time(now), Weekdays(after.days))) is not None:
        say = "utter_alarm_too_far" if advice.action == "set_reminder" else "utter_time_passed"
        return Outcome("failed", say, {"time": after.time(now)})
    if after.key == before.key:
        return Outcome(say="utter_alarm_unchanged", values={"time": before.described(now)}, undo=())
    outcome = device.alarms.set_alarm(after)
    is_checked = device.alarms.remove([before])
    # A repeating one's next ring may now be on another day, so only its clock goes back.
    then = (
        before.time(now)
        if not before.days
        else datetime.combine(after.time(now), before.clock, now.tzinfo)
    )
    back = [Call("change_alarm", {"entry": after.key, "by": then - after.time(now)})]
    is_alike = after.days == before.days
    return Outcome(
        "done" if is_checked else "drafted",
        "utter_alarm_moved" if is_checked else "utter_alarm_moved_unchecked",
        {
            "old": before.clock if is_alike else before.described(now),
            "time": after.described(now) | {"title": ""},
        },
        outcome.app,
        produced={"entry": after.key},
        undo=back
        if is_alike
        else [Call("cancel_alarm", {"own": after.key}), before.restoring(now)],
    )


@action(subject="alarm", roles=("shows",), timeout=SCREEN_SECONDS)
def show_alarms(
    device: Device,
    time: Period | None = None,
    title: Sought | None = None,
    which: Which | None = None,
    about: Aspect | None = None,
    position: Position = START,
) -> Outcome:
    now, listing = device.now, device.alarms.listing()
    fitting = ringing_in(with_title(listing.alarms, title) or listing.alarms, time, now)
    alarms = picked([each for each in fitting if each.on], "next" if about == "wait" else which)
    when = as_asked(time, now) if time else None
    if not alarms and listing.gap == "locked":
        raise LockedError("utter_phone_locked")
    if not alarms:
        is_off = fitting and (title or (time and time.is_a_point))
        say = (
            "utter_alarms_on_screen"
            if listing.gap
            else "utter_alarm_is_off"
            if is_off
            else "utter_no_alarms"
        )
        return Outcome(
            say=say, values={"when": when, **(_named(fitting, now) if is_off else {})}, undo=()
        )
    read, offer = page(alarms, position, "show_alarms", time=time, title=title)
    values = {
        **_named(read, now),
        "count": len(alarms)
        if len(alarms) > AT_ONCE or (about == "count" and len(alarms) > 1)
        else None,
    }
    say = "utter_own_alarms_are" if listing.gap else "utter_alarms_set"
    if which not in (None, ALL) or about == "wait":
        values["alarms"] = [
            replace(it, days=()).described(now) for it in read if not it.skips
        ] or values["alarms"]
    if position:
        say, values = "utter_then_there_is", {"items": values["alarms"]}
    elif about == "wait":
        minutes = round((read[0].time(now).timestamp() - now.timestamp()) / 60)
        say, values = "utter_alarm_wait", values | {"wait": timedelta(minutes=minutes)}
    listed = [{"entry": each.key} for each in read]
    produced = {"entry": None} if len(read) > 1 else {}
    return Outcome(say=say, values=values, listed=listed, produced=produced, offer=offer, undo=())


def said_stopped(outcome: Outcome) -> Outcome:
    return replace(outcome, say=outcome.say or "utter_ringing_stopped")


def _has_just_rung(time: Period, now: datetime) -> bool:
    return any(time.fits(now - timedelta(minutes=ago)) for ago in range(11))


def _moved(alarm: Alarm, time: Period | None, by: timedelta, now: datetime) -> Alarm:
    when = before = alarm.time(now)
    if time and time.said != "day":
        wanted = before.replace(hour=time.time.hour, minute=time.time.minute)
        # Moved "to seven", the 6:30 AM alarm stays in the morning.
        halves = [wanted + DAY / 2 * each for each in (-1, 0, 1)]
        when = wanted if time.said == "exactly" else min(halves, key=lambda it: abs(it - before))
    elif time and time.part:
        when = before.replace(hour=before.hour % 12 + 12 * (time.part != "morning"))
    when = (time.near(when) if time else when) + by
    if time and time.days and not time.weekdays:
        return replace(
            alarm, at=wall_clock(datetime.combine(time.days[0], when.time())), days=(), skips=()
        )
    days = (time and time.weekdays) or tuple(
        sorted((it + (when.date() - before.date()).days) % 7 for it in alarm.days)
    )
    moved = replace(alarm, at=wall_clock(when), days=days, skips=())
    return moved if not days and before - now > DAY else moved.next_after(now)


def _named(alarms: Sequence[Alarm], now: datetime) -> dict[str, object]:
    return {"alarms": [each.described(now) for each in alarms]}


def _turned_off(alarms: Sequence[Alarm], now: datetime, *, is_checked: bool) -> Outcome:
    undo, produced = [each.restoring(now) for each in alarms], {"entry": alarms[0].key}
    if is_checked:
        return Outcome(
            say="utter_alarms_off", values=_named(alarms, now), produced=produced, undo=undo
        )
    return Outcome(
        "drafted",
        "utter_alarm_off_or_skipped",
        {"time": [it.time(now) for it in alarms]},
        undo=undo,
    )
