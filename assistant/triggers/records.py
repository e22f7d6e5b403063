"""A schedule as JSON, in the memory file and in an export."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Any

from ...nlu.english.time.triggers import is_readable
from ...nlu.triggers import Every, On, Schedule, Trigger, localised, next_time

if TYPE_CHECKING:
    from pydantic import TypeAdapter


def schedule_record(schedule: Schedule) -> dict[str, Any]:
    record: dict[str, Any] = _shape().dump_python(schedule, mode="json", exclude_defaults=True)
    return record


def schedule_from_text(text: str) -> Schedule:
    """Raises ValueError if the text is no schedule."""
    return _shape().validate_json(text)


def portable(schedule: Schedule) -> Schedule:
    """Without what means something only in one file, or only just now."""
    trigger = schedule.trigger
    if isinstance(trigger, On):
        trigger = replace(trigger, seen=None, happened=None)
    return replace(schedule, trigger=trigger, id=None, routine_id=None)


def is_same(one: Schedule, other: Schedule) -> bool:
    """Whether they do the same thing at the same times. One of them may have run since."""

    def essence(schedule: Schedule) -> Schedule:
        steps = tuple(replace(each, said="") for each in schedule.steps)
        return replace(portable(schedule), steps=steps, what="", sender="", made=None)

    if one.made and one.made == other.made and _is_one_series(one.trigger, other.trigger):
        one = replace(one, trigger=other.trigger)
    return essence(one) == essence(other)


def _is_one_series(one: Trigger, other: Trigger) -> bool:
    if not (isinstance(one, Every) and isinstance(other, Every) and one.rule == other.rule):
        return False
    utc = datetime.now(UTC)
    first, last = sorted((one, other), key=lambda it: localised(it.next, utc))
    return last in (first, first.after(localised(last.next, utc) - timedelta(seconds=1)))


def schedule_fault(schedule: Schedule) -> str | None:
    """What is wrong with one that was written or changed by hand."""
    if not schedule.what.strip():
        return "a schedule's 'what' says what it does, as in \"mute the sound\". Fill it in."
    if not all(step.app or step.action for step in schedule.steps):
        return "each of a schedule's steps needs an 'app' or an 'action'. Add it."
    if schedule.made and not schedule.made.tzinfo:
        return "'made' needs a UTC offset. Write it as 2026-05-03T19:18:20+02:00."
    if schedule.lasts is not None and not 0 < schedule.lasts.total_seconds() < 10**9:
        return "'lasts' must be a length of time. Write it as PT1H30M."
    for trigger in filter(None, (schedule.trigger, schedule.until)):
        if not 1971 <= (next_time(trigger) or datetime.now(UTC)).year < 3000:
            return "a schedule needs a likely date. Write it as 2026-05-03T19:00:00."
        if isinstance(trigger, Every) and not is_readable(trigger.rule):
            return "'rule' is no repeat that Helpr knows. Write it as FREQ=WEEKLY;BYDAY=MO,FR."
    return None


@cache
def _shape() -> "TypeAdapter[Schedule]":
    from pydantic import TypeAdapter

    return TypeAdapter(Schedule)
