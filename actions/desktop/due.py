"""Which of the desktop's timers, alarms and reminders have fallen due."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from ..alarms import read_alarms, store_alarms
from ..timers import read_timers, store_timers

KEPT_OFF = timedelta(weeks=1)
"""How long an alarm that was to ring once can be turned back on."""


@dataclass(frozen=True)
class Due:
    kind: str
    """timer, alarm or reminder."""
    title: str
    time: datetime


def take_due(records: dict[str, Any], now: datetime) -> list[Due]:
    """Removes what is due, notes when it rang, and moves repeating alarms to their next day."""
    timers, alarms = read_timers(records), read_alarms(records)
    ended = [timer for timer in timers if not timer.paused_at and timer.ends <= now.timestamp()]
    rung = [alarm for alarm in alarms if alarm.on and alarm.time(now) <= now]
    store_timers(records, (timer for timer in timers if timer not in ended))
    repeats = filter(None, (alarm.repeated(now) for alarm in rung))
    kept = (it for it in alarms if it.on or it.days or now - it.time(now) < KEPT_OFF)
    store_alarms(records, [*(alarm for alarm in kept if alarm not in rung), *repeats])
    heard = [it for it in (each.unskipped(now) for each in rung) if it.time(now) <= now]
    due = [
        *(Due("timer", it.title, datetime.fromtimestamp(it.ends, now.tzinfo)) for it in ended),
        *(Due("reminder" if it.reminder else "alarm", it.title, it.time(now)) for it in heard),
    ]
    if due:
        latest = max(due, key=lambda each: each.time)
        records["rang_at"] = latest.time.timestamp()
        records["rang"] = {"kind": latest.kind, "title": latest.title}
    return due
