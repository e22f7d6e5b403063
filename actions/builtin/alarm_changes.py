"""Moving and renaming an alarm, and changing its days: for good, or for one day."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from ..alarm_search import is_for_single_rings, meant_alarms, on_trust, rings_in
from ..alarms import Alarm, wall_clock
from ..api.action import action
from ..api.entries import ALL, DAY, Aspect, Entry, Period, Sought, Which
from ..api.parameters import Shift, Weekdays
from ..api.result import Ask, Call, Outcome
from ..device import Device, DeviceError, LockedError
from .alarms import SCREEN_SECONDS, advise_alarm, not_from_now, rewritten, skipped_later


@action(subject="alarm", timeout=SCREEN_SECONDS)
def change_alarm(
    device: Device,
    old: Period | None = None,
    title: Sought | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    time: Period | None = None,
    by: Shift | None = None,
    new_title: str | None = None,
    about: Aspect | None = None,
) -> Outcome | Ask:
    now, listing = device.now, device.alarms.listing()
    on = replace(listing, alarms=[each for each in listing.alarms if each.on])
    found = meant_alarms(device, on, old, title, (None if which == ALL else which, entry))
    if isinstance(found, Outcome) and about == "instead" and time:
        return Outcome(then=_as_a_new_one(time, now))
    if not isinstance(found, list):
        return (
            replace(found, parameter="old")
            if isinstance(found, Ask) and found.parameter == "time"
            else found
        )
    [before] = found
    if listing.gap == "locked" and (before.days or before not in listing.alarms):
        raise LockedError("utter_phone_locked")
    if not (by or time or new_title):
        is_a_name = about == "name"
        say = "utter_ask_new_title" if is_a_name else "utter_ask_change_alarm_time"
        return Ask("new_title" if is_a_name else "time", say)
    if about in ("more_days", "fewer_days") and time and time.weekdays:
        return _with_other_days(device, before, time.weekdays, more=about == "more_days")
    dated = next((it for it in (old, time) if it and it.days), None)
    if later := not_from_now(found, dated, about, now):
        return later
    if not new_title and is_for_single_rings(before, dated, about, now):
        return _for_single_rings(device, before, dated, time, by or timedelta())
    if before.days and time and time.days and not time.weekdays:
        time = replace(time, days=())  # "From tomorrow on" is no new day for it.
    part = _part_meant(before, old, time)
    after = _moved(part.next_after(now) if part != before else part, time, by or timedelta(), now)
    after = replace(after, title=new_title or after.title)
    rest = before.on_days(set(before.days) - {*part.days}, now)
    return _refusal(device, after) or _swapped(device, before, after, rest)


def _as_a_new_one(time: Period, now: datetime) -> Call:
    alarm = on_trust(time, now)
    at = datetime.combine(time.days[0], alarm.clock) if time.days else alarm.time(now)
    return replace(alarm, at=wall_clock(at)).restoring(now)


def _part_meant(alarm: Alarm, old: Period | None, time: Period | None) -> Alarm:
    """Of a weekday alarm, "move it to eight on Fridays" leaves the other days as they are."""
    is_retimed = time and time.weekdays and time.said != "day" and not (old and old.weekdays)
    days = (time if is_retimed else old if not (time and time.weekdays) else None) or None
    shared = set(days.weekdays if days else ()) & set(alarm.days)
    is_a_part = days and shared and (days is old or shared == set(days.weekdays))
    return replace(alarm, days=tuple(sorted(shared))) if is_a_part else alarm


def _with_other_days(
    device: Device, alarm: Alarm, days: Sequence[int], *, more: bool
) -> Outcome | Ask:
    own = {*(alarm.days or [alarm.time(device.now).weekday()])}
    after = alarm.on_days(own | {*days} if more else own - {*days}, device.now)
    if not after:
        return Outcome(then=Call("cancel_alarm", {"entry": alarm.key}))
    return _swapped(device, alarm, after[0], [])


def _swapped(device: Device, before: Alarm, after: Alarm, rest: list[Alarm]) -> Outcome:
    now = device.now
    if after.key == replace(before, days=after.days if rest else before.days).key:
        return Outcome(say="utter_alarm_unchanged", values={"time": before.described(now)}, undo=())
    outcome = rewritten(device, before, [*rest, after])
    is_alike = (after.days, after.title) == (before.days, before.title)
    values = {"old": before.clock, "time": after.described(now) | {"title": ""}}
    if outcome.status != "done":
        return replace(outcome, say="utter_alarm_moved_unchecked", values=values)
    if not is_alike:
        return outcome
    # A repeating one's next ring may now be on another day, so only its clock goes back.
    then = datetime.combine((after if before.days else before).time(now), before.clock, now.tzinfo)
    back = [Call("change_alarm", {"entry": after.key, "by": then - after.time(now)})]
    return replace(outcome, say="utter_alarm_moved", values=values, undo=back)


def _for_single_rings(
    device: Device, alarm: Alarm, days: Period | None, time: Period | None, by: timedelta
) -> Outcome:
    """Each ring is skipped, and an alarm that rings once stands in for it."""
    now, alarms = device.now, device.alarms
    rings = rings_in(alarm, days, now)
    # For a day on which it doesn't ring, there is nothing to skip.
    starts = rings or [datetime.combine(days.days[0] if days else now, alarm.clock, now.tzinfo)]
    clock = time and replace(time, weekdays=(), days=() if time is days else time.days)
    singles = [replace(alarm, at=wall_clock(it), days=(), skips=()) for it in starts]
    singles = [replace(it, at=wall_clock(_new_time(it, clock, by, now))) for it in singles]
    if [it.time(now) for it in singles] == rings:
        return Outcome(say="utter_alarm_unchanged", values={"time": alarm.described(now)}, undo=())
    is_far = device.is_phone and len(rings) == 1 and max(rings[0], singles[0].time(now)) > now + DAY
    if is_far and abs(singles[0].time(now) - rings[0]) < DAY / 2:
        return skipped_later(rings[0], singles[0].time(now))
    if refusal := next(filter(None, (_refusal(device, it) for it in singles)), None):
        return refusal
    if not all(alarms.can_skip(alarm, it) for it in rings):
        return Outcome("failed", "utter_alarm_too_far")
    apps = [alarms.set_alarm(it).app for it in singles]
    try:
        alarms.skip(alarm, rings)
    except DeviceError:
        alarms.remove(singles)
        raise
    undo = [*(Call("cancel_alarm", {"own": it.key}) for it in singles), alarm.restoring(now)]
    values = {
        "time": [it.described(now) | {"title": ""} for it in singles],
        "usual": alarm.described(now) | {"title": ""},
    }
    produced = {"entry": singles[0].key}
    return Outcome("done", "utter_alarm_moved_once", values, apps[0], produced, undo=undo)


def _refusal(device: Device, alarm: Alarm) -> Outcome | None:
    time = alarm.time(device.now)
    if (advice := advise_alarm(device, time, Weekdays(alarm.days))) is None:
        return None
    say = "utter_alarm_too_far" if advice.action == "set_reminder" else "utter_time_passed"
    return Outcome("failed", say, {"time": time})


def _new_time(alarm: Alarm, time: Period | None, by: timedelta, now: datetime) -> datetime:
    when = before = alarm.time(now)
    if time and time.said != "day":
        wanted = before.replace(hour=time.time.hour, minute=time.time.minute)
        # Moved "to seven", the 6:30 AM alarm stays in the morning.
        halves = [wanted + DAY / 2 * each for each in (-1, 0, 1)]
        when = wanted if time.said == "exactly" else min(halves, key=lambda it: abs(it - before))
    elif time and time.part:
        when = before.replace(hour=before.hour % 12 + 12 * (time.part != "morning"))
    when = (time.near(when) if time else when) + by
    is_dated = time and time.days and not time.weekdays
    return datetime.combine(time.days[0], when.timetz()) if time and is_dated else when


def _moved(alarm: Alarm, time: Period | None, by: timedelta, now: datetime) -> Alarm:
    before, when = alarm.time(now), _new_time(alarm, time, by, now)
    if time and time.days and not time.weekdays:
        return replace(alarm, at=wall_clock(when), days=(), skips=())
    days = (time and time.weekdays) or tuple(
        sorted((it + (when.date() - before.date()).days) % 7 for it in alarm.days)
    )
    moved = replace(alarm, at=wall_clock(when), days=days, skips=())
    return moved if not days and before - now > DAY else moved.next_after(now)
