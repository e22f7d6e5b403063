"""Setting, listing, skipping and switching alarms."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from ..alarm_search import (
    as_asked,
    is_for_single_rings,
    meant_alarms,
    on_trust,
    ringing_in,
    rings_in,
    with_title,
)
from ..alarms import Alarm, alarm_at, wall_clock
from ..api.action import action
from ..api.entries import ALL, DAY, NEXT, Aspect, Entry, Kept, Period, Sought, Spared, Which, picked
from ..api.paging import AT_ONCE, START, Position, page
from ..api.parameters import Weekdays
from ..api.result import Advice, Ask, Call, Offer, Outcome
from ..device import Device, DeviceError, LockedError

SCREEN_SECONDS = 90
"""A long list takes several swipes, and each look at the screen takes two seconds."""
_NOTICE = timedelta(hours=12)
"""How long before a ring that is days away it is skipped."""


def advise_alarm(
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


@action(advise=advise_alarm, undo="cancel_alarm", subject="alarm")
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
    about: Aspect | None = None,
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
    outcome = _silenced(device, found, time, about or ("once" if which == NEXT else None))
    return (
        replace(outcome, status="drafted", say="utter_only_own_alarms_off")
        if is_all and listing.gap and outcome.undo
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
    coming = [replace(it, on=it.on and not it.skips) for it in coming]
    stored = dict(zip(coming, listing.alarms, strict=True))
    off = [it for it in coming if not it.on]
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
    on = sorted((it.unskipped(now) for it in fitting if it.on), key=lambda it: it.at)
    alarms = picked(on, "next" if about == "wait" else which)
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
        values["alarms"] = [replace(it, days=()).described(now) for it in read]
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


def rewritten(device: Device, old: Alarm, new: Sequence[Alarm]) -> Outcome:
    """Sets the new ones first, so that a failure can't leave the user without any."""
    now, alarms = device.now, device.alarms
    # A clock that hides labels would show a renamed one and the old one alike.
    is_renamed = any((it.clock, it.days) == (old.clock, old.days) for it in new)
    is_checked = is_renamed and alarms.remove([old])
    try:
        apps = [alarms.set_alarm(each).app for each in new]
    except DeviceError:
        if is_renamed:
            alarms.switch([old], on=True)
        raise
    is_checked = is_checked if is_renamed else alarms.remove([old])
    return Outcome(
        "done" if is_checked else "drafted",
        "utter_alarm_changed" if is_checked else "utter_alarm_moved_unchecked",
        {"time": [it.described(now) for it in new], "old": old.described(now)},
        apps[0],
        produced={"entry": new[-1].key},
        undo=[*(Call("cancel_alarm", {"own": it.key}) for it in new), old.restoring(now)],
    )


def _silenced(
    device: Device, found: Sequence[Alarm], time: Period | None, about: str | None
) -> Outcome:
    """Neither "off for tomorrow" nor "off on Fridays" may lose the rest of the week."""
    now, alarms = device.now, device.alarms
    if later := not_from_now(found, time, about, now):
        return later
    about = "lasting" if time and time.is_open_ended else about
    skips = {
        it: rings_in(it, time, now) for it in found if is_for_single_rings(it, time, about, now)
    }
    if stuck := [it for it in skips if not all(alarms.can_skip(it, at) for at in skips[it])]:
        rings = skips[stuck[0]]
        is_one_ring = len(found) == len(rings) == 1
        return skipped_later(rings[0]) if is_one_ring else _too_far_to_skip(stuck, now)
    weekdays = {*time.weekdays} if time and not time.days else set()
    kept = {it: it.on_days({*it.days} - weekdays, now) for it in found if weekdays & {*it.days}}
    parts = [rewritten(device, it, rest) for it, rest in kept.items() if rest]
    for alarm, rings in skips.items():
        alarms.skip(alarm, rings)
    off = [it for it in found if it not in skips and not kept.get(it)]
    outcome = _turned_off(off or found, now, is_checked=not off or alarms.switch(off, on=False))
    undo = [it.restoring(now) for it in (*off, *skips)] + [c for it in parts for c in it.undo or ()]
    values = {"alarms": [it.described(now) for it in off]}
    if skips:
        days = sorted({at.date() for rings in skips.values() for at in rings})
        skipped = {"skipped": [it.described(now) for it in skips], "day": days}
        return replace(outcome, say="utter_alarm_skipped", values=values | skipped, undo=undo)
    if parts:
        left = {"time": [each for it in parts for each in it.values["time"]]}
        return replace(parts[0], values={**parts[0].values, **values, **left}, undo=undo)
    return outcome


def not_from_now(
    alarms: Sequence[Alarm], time: Period | None, about: str | None, now: datetime
) -> Outcome | None:
    """A change "from Thursday on" would also take the rings before that."""
    if not (time and time.days and (about == "lasting" or time.is_open_ended)):
        return None
    rings = [it.unskipped(now).time(now) for it in alarms if it.days]
    early = [it for it in rings if it.date() < time.days[0]]
    return Outcome("failed", "utter_alarm_rings_before", {"time": min(early)}) if early else None


def skipped_later(ring: datetime, instead: datetime | None = None) -> Outcome:
    """Should Helpr not be running by then, the alarm rings as usual, which is the lesser harm."""
    hours = {"time": ring, "instead": instead}
    arguments = {name: Period(it, "exactly") for name, it in hours.items() if it}
    later = Call("skip_alarm", arguments, max(ring, instead or ring) - _NOTICE)
    return Outcome(say="utter_alarm_skipped_later", values={"day": ring.date()}, then=later)


@action(subject="alarm", timeout=SCREEN_SECONDS)
def skip_alarm(device: Device, time: Period, instead: Period | None = None) -> Outcome:
    """What `skipped_later` puts off."""
    now, listing = device.now, device.alarms.listing()
    due = alarm_at(time.time.time(), (), "", now)
    ringing = [it for it in listing.alarms if it.on and it.at == due.at]
    if not (ringing or listing.gap):
        return Outcome("failed", "utter_no_alarms", {"when": {"time": due.clock}})
    singles = [alarm_at(instead.time.time(), (), "", now)] if instead else []
    for each in singles:
        device.alarms.set_alarm(each)
    alarm = next(iter(ringing), due)
    device.alarms.skip(alarm, [due.time(now)])
    values = {"skipped": alarm.described(now), "day": due.time(now).date()}
    values |= {"time": [it.described(now) for it in singles], "usual": due.clock}
    undo = [*(Call("cancel_alarm", {"own": it.key}) for it in singles), alarm.restoring(now)]
    say = "utter_alarm_moved_once" if instead else "utter_alarm_skipped"
    return Outcome(say=say, values=values, undo=undo)


def _too_far_to_skip(alarms: Sequence[Alarm], now: datetime) -> Outcome:
    keys = "|".join(each.key for each in alarms)
    offer = Offer("utter_offer_alarm_off", Call("cancel_alarm", {"entry": keys}))
    return Outcome(say="utter_alarm_not_skipped", values=_named(alarms, now), offer=offer, undo=())


def _has_just_rung(time: Period, now: datetime) -> bool:
    return any(time.fits(now - timedelta(minutes=ago)) for ago in range(11))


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
