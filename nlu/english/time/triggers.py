"""Triggers to and from words: "every other day at nine", "when the phone is plugged in"."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

from ...moment import Moment
from ...tokens import plain
from ...triggers import At, Every, On, Schedule, Timing, Trigger, localised
from ..speaking import WEEKDAYS, spoken
from .durations import find_durations
from .recurrence import in_words, rule_of

_EVENTS = {
    "plugged_in": "the phone is plugged in",
    "unplugged": "the phone is unplugged",
    "joins_wifi": "the phone joins {}",
    "leaves_wifi": "the phone leaves {}",
    "joins_bluetooth": "the phone connects to {}",
    "leaves_bluetooth": "the phone disconnects from {}",
    "battery_below": "the battery drops below {level} percent",
    "battery_down_to": "the battery is down to {level} percent",
    "battery_up_to": "the battery reaches {level} percent",
    "message": "a message comes from {}",
}
_ANY = {"wifi": "a Wi-Fi network", "bluetooth": "a Bluetooth device", "message": "anyone"}
_MINUTE = timedelta(minutes=1)


def interval(moment: Moment) -> timedelta | None:
    """Of "hourly" and "every 20 minutes", which need no time of day."""
    words = re.sub(r"^(?:every|each|once (?:an?|per|every|each)) ", "", plain(moment.irregular))
    words = re.sub(r"^half hour", "half an hour", re.sub(r"^(hour|minute)(?:ly)?", r"1 \1", words))
    length = next((it.value for it in find_durations(words) if it.end == len(words)), None)
    is_brief = length and length < timedelta(days=1) and not length % _MINUTE
    return length if is_brief else None


def trigger_at(
    moment: Moment, now: datetime, last: Moment | timedelta | None = None
) -> At | Every | None:
    """None if it repeats in a way that no rule can hold, or stops before it starts."""
    trigger = _endless(moment, now)
    if not (last and isinstance(trigger, Every)):
        return trigger
    first, step = localised(trigger.next, now), interval(moment)
    if isinstance(last, Moment):
        day = last.period[-1] if last.period else last.day or first.date()
        since = first - (step or _MINUTE)
        end = last.resolve(since).replace(second=59) if last.has_time else _end_of(day, now)
    elif step:
        end = first + last - (timedelta() if moment.has_time else step)
    else:
        end = _end_of((first + last).date() - timedelta(days=1), now)
    return trigger.up_to(end) if end >= first else None


def _end_of(day: date, now: datetime) -> datetime:
    return datetime.combine(day, time(23, 59, 59), now.tzinfo)


def _endless(moment: Moment, now: datetime) -> At | Every | None:
    if step := interval(moment):
        is_from_now = not moment.has_time and moment.day in (None, now.date())
        first = now.astimezone(UTC) + step if is_from_now else moment.resolve(now)
        rule = f"FREQ=MINUTELY;INTERVAL={step // _MINUTE}"
        return None if moment.weekdays or moment.end else Every(rule, first.astimezone(UTC))
    when = moment.resolve(now)
    if not (moment.weekdays or moment.irregular):
        is_an_instant = moment.offset is not None or moment.ahead or moment.zone or when.fold
        return At(when.astimezone(UTC) if is_an_instant else when.replace(tzinfo=None))
    if not (rule := rule_of(moment, now)):
        return None
    clock = when.time()
    if moment.clock and not moment.zone:  # The first one may fall in an hour that is skipped.
        clock = moment.clock.replace(hour=moment.likeliest_hour)
    return Every(rule, datetime.combine(when.date(), clock)).after(now)


def is_readable(rule: str) -> bool:
    """Whether it is of the forms that `trigger_at` makes."""
    day = "(?:MO|TU|WE|TH|FR|SA|SU)"
    on = rf"WEEKLY(?:;INTERVAL=[1-9]\d?\d?)?;BYDAY={day}(?:,{day})*|MONTHLY;BYDAY=(?:-1|[1-5]){day}"
    each = r"(?:MINUTE|DAI|WEEK|MONTH|YEAR)LY(?:;INTERVAL=[1-9]\d{0,3})?"
    monthly = r"MONTHLY;BYMONTHDAY=(?:-1|[12]?[1-9]|[123]0|31)"
    until = r"(?:;UNTIL=2\d{3}(?:0[1-9]|1[0-2])[0-3]\dT[0-2]\d[0-5]\d[0-5]\dZ)?"
    return bool(re.fullmatch(rf"FREQ=(?:{on}|{each}|{monthly}){until}", rule))


def starting(trigger: Trigger, now: datetime) -> str:
    """Follows "I'll mute the phone"."""
    if isinstance(trigger, On):
        return f"{'whenever' if trigger.always else 'the next time'} {happening(trigger)}"
    if isinstance(trigger, At):
        return f"at {spoken(localised(trigger.time, now), now)}"
    parts = dict(each.partition("=")[::2] for each in trigger.rule.split(";"))
    first = localised(trigger.next, now)
    if parts["FREQ"] == "MINUTELY":
        length = spoken(int(parts.get("INTERVAL", 1)) * _MINUTE, now)
        end = f" until {_briefly(localised(trigger.last, now), now)}" if trigger.last else ""
        return f"every {re.sub(r'^1 (?=[a-z]+$)', '', length)}{end}, next at {_briefly(first, now)}"
    words = f"every {in_words(trigger.rule, WEEKDAYS)} at {spoken(trigger.next.time(), now)}"
    if trigger.last:
        last = localised(trigger.last, now)
        week = (trigger.after(last - timedelta(days=back)) for back in range(1, 8))
        words += f" up to {spoken(next((it.next for it in week if it), last).date(), now)}"
    is_plain = parts["FREQ"] in ("DAILY", "WEEKLY") and "INTERVAL" not in parts
    usual = is_plain and replace(trigger, next=trigger.next - timedelta(weeks=1)).after(now)
    is_plain = is_plain and not (usual and usual.next < trigger.next)
    return words if is_plain else f"{words}, starting {spoken(first.date(), now)}"


def _briefly(when: datetime, now: datetime) -> str:
    return spoken(when.time() if when.date() == now.date() else when, now)


def happening(trigger: On) -> str:
    anything = _ANY.get(trigger.event.rpartition("_")[2], "")
    return _EVENTS[trigger.event].format(trigger.subject or anything, level=trigger.level)


def timing_of(schedule: Schedule, now: datetime) -> str:
    """When it starts, and when it ends."""
    start, until = starting(schedule.trigger, now), schedule.until
    match until:
        case On():
            return f"{start}, until {happening(until)}"
        case At():
            return f"{start}, until {spoken(localised(until.time, now), now)}"
        case Every():
            day = f" on {WEEKDAYS[until.next.weekday()]}" * ("WEEKLY" in until.rule)
            return f"{start}, until {spoken(until.next.time(), now)}{day}"
    return f"{start}, for {spoken(schedule.lasts, now)}" if schedule.lasts else start


def as_said(timing: Timing, now: datetime) -> str:
    """For a routine's step, whose day is that of each run."""

    def worded(when: Moment | On | timedelta | None, links: tuple[str, str, str]) -> str:
        if isinstance(when, On):
            return f"{links[0]} {happening(when)}"
        if isinstance(when, Moment) and when.clock and not when.ahead:
            is_known = when.half_known or when.part
            clock = spoken(when.clock.replace(hour=when.likeliest_hour), now)
            return f"{links[1]} {clock if is_known else clock[:-3]}"
        length = when.offset or when.ahead if isinstance(when, Moment) else when
        return f"{links[2]} {spoken(length, now)}" if length else ""

    start = worded(timing.start, ("when", "at", "after"))
    return f"{start} {worded(timing.end, ('until', 'until', 'for'))}".strip()


def ending_at(moment: Moment, start: Trigger, now: datetime) -> At | Every | None:
    """The first such time after the start; after each one, if that is no single time."""
    begins = now if isinstance(start, On) else Schedule(start).due(now) or now
    once = replace(moment, weekdays=(), irregular="")
    if isinstance(start, At):
        return trigger_at(once, begins)
    end = once.resolve(begins)
    days = (end.weekday(),) if moment.named == "weekday" else tuple(range(7))
    return Every.on_days(days, time(end.hour, end.minute), begins)
