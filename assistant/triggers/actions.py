"""The actions that store, list and cancel schedules. Every project with actions has them."""

import math
from contextlib import suppress
from dataclasses import replace

from ...actions.android import links
from ...actions.android.phone import Phone
from ...actions.api.action import action
from ...actions.api.paging import START, Position, page
from ...actions.api.parameters import PersonName
from ...actions.api.profile import key_of
from ...actions.api.result import Ask, Call, Outcome
from ...actions.device import Device, DeviceError
from ...nlu.commands.reading import Fitting
from ...nlu.english.phone_events import by_its_make, is_a_nickname, link_keys
from ...nlu.english.schedules import discreetly
from ...nlu.english.time.triggers import timing_of
from ...nlu.triggers import At, Every, On, Schedule, next_time
from ...policies.kinds.schedules import Link, Start
from ..memory.profile import as_device_error
from .records import is_same
from .watcher import Watcher

_UNUSABLE = "utter_schedules_unusable"
MOST_OPTIONS = 5


@action(roles=("schedules",))
def schedule(
    device: Device,
    watcher: Watcher,
    time: Start | None = None,
    contact: PersonName | None = None,
    link: Link | None = None,
    entry: Schedule | None = None,
) -> Outcome | Ask:
    """`entry` has taken in the time and the contact."""
    assert entry
    if entry.made is None:
        entry = replace(entry, device=watcher.device, made=device.now)
    for event in [it for it in (entry.trigger, entry.until) if isinstance(it, On)]:
        if not isinstance(device, Phone):
            return Outcome("failed", "utter_needs_phone")
        if isinstance(subject := _subject(event, link, device), Ask):
            return subject
        known = replace(event, subject=subject)
        entry = (
            replace(entry, until=known) if event is entry.until else replace(entry, trigger=known)
        )
    if isinstance(awaited := entry.trigger, On):
        with suppress(DeviceError):  # Then the first look that works is the start.
            seen = watcher.look().marks(replace(awaited, seen=None))
            entry = replace(entry, trigger=replace(awaited, seen=seen, happened=None))
    with as_device_error(_UNUSABLE):
        added = watcher.store.add([entry])
    stored = added or [each for each in watcher.schedules() if is_same(each, entry)]
    watcher.watch_from_now(stored[0])
    trigger = entry.trigger
    is_so = isinstance(trigger, On) and trigger.seen and trigger.event != "message"
    return Outcome(
        say="utter_scheduled_though_so" if is_so else "utter_scheduled",
        values={"what": entry.what, "when": timing_of(entry, device.now)},
        undo=[Call("cancel_schedule", {"which": Fitting((stored[0].id or 0,))})],
    )


@action(roles=("unschedules",))
def cancel_schedule(device: Device, watcher: Watcher, which: Fitting | None = None) -> Outcome:
    ids = which.ids if which else ()
    with as_device_error(_UNUSABLE):
        gone = watcher.store.remove(lambda each: each.id in ids)
        skipped = [it for it in gone if which and which.once and isinstance(it.trigger, Every)]
        rests = (it.dealt_with(it.due(device.now) or device.now) for it in skipped)
        kept = watcher.store.add(filter(None, rests))
    if not gone:
        say = "utter_no_such_schedule" if watcher.schedules() else "utter_no_schedules"
        return Outcome(say=say, undo=[])
    once = (replace(it, trigger=At(next_time(it.trigger) or device.now)) for it in skipped)
    named = [_named(it, device) for it in (*once, *(it for it in gone if it not in skipped))]
    rest = Fitting(tuple(it.id or 0 for it in kept), all=True)
    return Outcome(
        say="utter_skipped_once" if kept else "utter_unscheduled",
        values={"schedules": named},
        undo=[
            *[Call("cancel_schedule", {"which": rest})] * bool(kept),
            *(Call("schedule", {"entry": each}) for each in gone),
        ],
    )


@action(reads_only=True, roles=("lists_schedules",))
def show_schedules(
    device: Device, watcher: Watcher, which: Fitting | None = None, position: Position = START
) -> Outcome:
    every = watcher.schedules()
    wanted = [each for each in every if which is None or each.id in which.ids]
    wanted.sort(key=lambda it: due.timestamp() if (due := it.due(device.now)) else math.inf)
    read, offer = page(wanted, position, "show_schedules", which=which)
    if not read:
        return Outcome(say="utter_no_such_schedule" if every else "utter_no_schedules")
    return Outcome(
        say="utter_schedules",
        values={"schedules": "; ".join(_named(each, device) for each in read)},
        listed=[{"schedule": each.id} for each in read],
        offer=offer,
    )


ACTIONS = {each.name: each for each in (schedule, cancel_schedule, show_schedules)}


def _named(entry: Schedule, device: Device) -> str:
    what = discreetly(entry)  # With the phone locked, anyone in the room could be asking.
    what = what if what == entry.what or device.is_locked() else entry.what
    return f"{what} {timing_of(entry, device.now)}"


def _subject(event: On, answer: str | None, phone: Phone) -> str | Ask:
    """The phone's own name for "my home Wi-Fi". One that it has never met is taken as said."""
    is_wifi = event.event.endswith("wifi")
    if not event.subject or not (is_wifi or event.event.endswith("bluetooth")):
        return event.subject
    said = answer or event.subject
    known = links.saved_networks(phone.adb) if is_wifi else list(links.paired_devices(phone.adb))
    fitting = [name for name in known if key_of(name) == key_of(said)] or [
        name for name in known if any(key in key_of(name) for key in link_keys(said))
    ]
    if len(fitting) == 1:
        return fitting[0]
    if not fitting and (answer or not is_a_nickname(said)):
        return answer or by_its_make(said)
    options = {name: name for name in (fitting or known)[:MOST_OPTIONS]}
    return Ask("link", "utter_ask_link", {"link": said}, options)
