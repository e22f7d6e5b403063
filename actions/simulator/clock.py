"""The clock app, after AOSP's DeskClock: HandleApiCalls and FetchMatchingAlarmsAction."""

import calendar
from collections.abc import Callable
from datetime import datetime, time, timedelta
from functools import partial

from .handset import Handset
from .packages import Request
from .state import Alarm, Timer

EXTRA = "android.intent.extra.alarm."
SILENCED_AFTER = timedelta(minutes=10)
SNOOZE = timedelta(minutes=10)
DISMISSED_WITHIN = timedelta(hours=24)


def keep_time(phone: Handset) -> None:
    """Starts what was just described, and ends the alarms that have rung unheeded."""
    state, now = phone.state, phone.clock()
    for timer in state.timers:
        timer.due = timer.due or now.timestamp() + timer.seconds
    for alarm in list(state.alarms):
        alarm.due = alarm.due or _next_ring(alarm, now)
        if alarm.due <= (now - SILENCED_AFTER).timestamp():
            _finish(phone, alarm, now - SILENCED_AFTER)
    state.ringing = bool(firing_alarms(phone) or expired_timers(phone))


def firing_alarms(phone: Handset) -> list[Alarm]:
    return [alarm for alarm in phone.state.alarms if alarm.due <= phone.clock().timestamp()]


def expired_timers(phone: Handset) -> list[Timer]:
    now = phone.clock().timestamp()
    return [timer for timer in phone.state.timers if timer.due <= now and not timer.paused_with]


def toggle_timer(phone: Handset, timer: Timer) -> None:
    now = phone.clock().timestamp()
    if timer.paused_with:
        timer.due, timer.paused_with = now + timer.paused_with, 0
    else:
        timer.paused_with = timer.due - now
    phone.news.append("paused a timer" if timer.paused_with else "resumed a timer")


def switch_alarm(phone: Handset, alarm: Alarm, *, on: bool) -> None:
    state = phone.state
    source, target = (state.alarms_off, state.alarms) if on else (state.alarms, state.alarms_off)
    source.remove(alarm)
    target.append(alarm)
    alarm.due = _next_ring(alarm, phone.clock())


def _next_ring(alarm: Alarm, after: datetime) -> float:
    first = datetime.combine(after.date(), time.fromisoformat(alarm.time), after.tzinfo)
    coming = (first + timedelta(days=ahead) for ahead in range(8))
    return next(
        ring.timestamp()
        for ring in coming
        if ring > after and (not alarm.days or ring.weekday() in alarm.weekdays)
    )


def _finish(phone: Handset, alarm: Alarm, after: datetime) -> None:
    """Only one ring ends, so a repeating alarm stays on."""
    if alarm.days:
        alarm.due = _next_ring(alarm, after)
    elif alarm.fleeting:
        phone.state.alarms.remove(alarm)
    else:
        switch_alarm(phone, alarm, on=False)


def _clock_time(request: Request) -> str | None:
    hour, minute = request.extras.get(f"{EXTRA}HOUR"), request.extras.get(f"{EXTRA}MINUTES", 0)
    return f"{hour:02}:{minute:02}" if hour in range(24) and minute in range(60) else None


def _set_alarm(phone: Handset, request: Request) -> str:
    if not (at := _clock_time(request)):
        return "ignored an alarm with no valid time"
    days = [calendar.day_name[(day - 2) % 7] for day in request.extras.get(f"{EXTRA}DAYS", ())]
    label, state = request.extras.get(f"{EXTRA}MESSAGE"), phone.state
    wanted = Alarm(at, days, label or "", fleeting=not days)
    alike = (
        each
        for each in (*state.alarms, *state.alarms_off)
        if (each.time, each.weekdays) == (at, wanted.weekdays) and label in (None, each.title)
    )
    if (alarm := next(alike, wanted)) is wanted:
        state.alarms.append(alarm)
    elif alarm not in state.alarms:
        switch_alarm(phone, alarm, on=True)
    alarm.due = _next_ring(alarm, phone.clock())
    return f"set an alarm for {at} {', '.join(days)}".strip()


def _matching(phone: Handset, request: Request) -> list[Alarm]:
    alarms, extras = phone.state.alarms, request.extras
    if "clock_ignores_dismissal" in phone.state.faults:
        return []
    match extras.get(f"{EXTRA}SEARCH_MODE"):
        case None | "android.all":
            return list(alarms)
        case "android.next":
            soonest = min((alarm.due for alarm in alarms), default=0)
            return firing_alarms(phone) or [alarm for alarm in alarms if alarm.due == soonest]
        case "android.time" if at := _clock_time(request):
            hour = int(at[:2])
            if extras.get(f"{EXTRA}IS_PM"):
                at = f"{hour % 12 + 12}{at[2:]}" if hour <= 12 else "refused"
            return [alarm for alarm in alarms if alarm.time == at]
    return []


def _dismiss_alarm(phone: Handset, request: Request) -> str:
    now, matching = phone.clock(), _matching(phone, request)
    if len(matching) > 1 and request.extras.get(f"{EXTRA}SEARCH_MODE") != "android.all":
        return "asked which alarm to dismiss"
    near = [alarm for alarm in matching if alarm.due <= (now + DISMISSED_WITHIN).timestamp()]
    for alarm in near:
        _finish(phone, alarm, datetime.fromtimestamp(alarm.due, now.tzinfo))
    times = ", ".join(alarm.time for alarm in near)
    return f"dismissed the alarm for {times}" if near else "found no alarm to dismiss"


def _snooze(phone: Handset, request: Request) -> str:
    """For the length in the clock's settings, whatever the intent asks."""
    firing = [] if "clock_ignores_dismissal" in phone.state.faults else firing_alarms(phone)
    for alarm in firing:
        alarm.due = (phone.clock() + SNOOZE).timestamp()
    return "snoozed the alarm" if firing else "found no alarm to snooze"


def _show(tab: str, phone: Handset, request: Request) -> str:
    if tab == "timers" or phone.clock_tab != tab:
        phone.clock_tab, phone.clock_scroll = tab, 0
    return f"opened the {tab}"


def _set_timer(phone: Handset, request: Request) -> str:
    seconds = request.extras.get(f"{EXTRA}LENGTH", 0)
    if seconds not in range(1, 86_401):
        return "ignored a timer with no valid length"
    phone.state.timers.append(Timer(seconds, request.extras.get(f"{EXTRA}MESSAGE", "")))
    return f"started a timer of {seconds} seconds"


def _dismiss_timer(phone: Handset, request: Request) -> str:
    ignored = "clock_ignores_dismissal" in phone.state.faults
    expired = [] if ignored else list(map(id, expired_timers(phone)))
    phone.state.timers = [timer for timer in phone.state.timers if id(timer) not in expired]
    return "dismissed the timer" if expired else "found no expired timer"


CLOCK_EFFECTS: dict[str, Callable[[Handset, Request], str]] = {
    "SET_ALARM": _set_alarm,
    "DISMISS_ALARM": _dismiss_alarm,
    "SNOOZE_ALARM": _snooze,
    "SHOW_ALARMS": partial(_show, "alarms"),
    "SHOW_TIMERS": partial(_show, "timers"),
    "SET_TIMER": _set_timer,
    "DISMISS_TIMER": _dismiss_timer,
}
