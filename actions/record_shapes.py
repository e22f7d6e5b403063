"""What each key of a device's records must hold. Keys that aren't named here may hold anything."""

import json
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Any

from .alarms import Alarm, read_alarms
from .events import occurrences
from .timers import Timer

if TYPE_CHECKING:
    from pydantic import TypeAdapter


def sound_part(records: Any) -> tuple[dict[str, Any], str | None]:
    """The records without the entries that can't be used, and what is wrong with those."""
    if not isinstance(records, dict):
        return {}, "it must hold one JSON object"
    sound, faults = dict(records), []
    for key, (container, check, wanted) in _SHAPES.items():
        if key not in records:
            continue
        value = records[key]
        kept: dict[str, Any] | list[Any] | None = None
        if container is dict and isinstance(value, dict):
            kept = {name: each for name, each in value.items() if _passes(check, each)}
        elif container is list and isinstance(value, list):
            kept = [each for each in value if _passes(check, each)]
        elif container is None and _passes(check, value):
            continue
        if kept is None or len(kept) < len(value):
            faults.append(f"'{key}' must be {wanted}")
        if kept is None:
            del sound[key]
        else:
            sound[key] = kept
    return sound, "; ".join(faults) or None


def _passes(check: Callable[[Any], object], value: Any) -> bool:
    try:
        check(value)
    except (ValueError, TypeError, LookupError, OverflowError, OSError):
        return False
    return True


def _typed(shape: type, value: Any) -> Any:
    return _adapter(shape).validate_json(json.dumps(value), strict=True, extra="forbid")


@cache
def _adapter(shape: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(shape)


def _moment(value: Any) -> None:
    # Not in the first or last year, which some time zones cannot show.
    moment = datetime.fromtimestamp(_typed(float, value), UTC)
    if not datetime.min.year < moment.year < datetime.max.year:
        raise ValueError(moment)


def _timer(fields: Any) -> None:
    timer = _typed(Timer, fields)
    timedelta(seconds=timer.seconds)
    _moment(timer.ends)
    _moment(timer.paused_at or 0)


def _alarm(fields: Any) -> None:
    _typed(Alarm, fields)
    (alarm,), now = read_alarms({"alarms": [fields]}), datetime.now(UTC)
    _moment(alarm.time(now).timestamp())
    if not set(alarm.days) <= set(range(7)):
        raise ValueError(alarm.days)
    if alarm.rule:
        next(occurrences(alarm.rule, alarm.time(now), alarm.time(now)), None)


def _percent(value: Any) -> None:
    if not 0 <= _typed(int, value) <= 100:
        raise ValueError(value)


def _missed_photo(value: Any) -> None:
    _moment(value["at"])
    _typed(int, value["newest"])


def _stopwatch(value: Any) -> None:
    timedelta(seconds=_typed(float, value["seconds"]))
    _moment(value["since"])


_SHAPES: dict[str, tuple[type | None, Callable[[Any], object], str]] = {
    "names": (dict, lambda package: _typed(str, package), 'like {"tunes": "com.spotify.music"}'),
    "timers": (list, _timer, 'like [{"seconds": 60, "ends": 1780000000}]'),
    "alarms": (list, _alarm, 'like [{"at": "2026-05-04T07:00:00", "days": [0, 4]}]'),
    "rang_at": (None, _moment, "a time in seconds since 1970"),
    "rang": (dict, lambda words: _typed(str, words), 'like {"kind": "alarm", "title": "gym"}'),
    "unmuted_volume": (None, _percent, "a whole number from 0 to 100"),
    "ringer_silenced": (None, lambda silenced: _typed(bool, silenced), "true or false"),
    "calendar": (None, lambda name: _typed(str, name), "a calendar's name"),
    "open_meteo": (None, lambda allowed: _typed(bool, allowed), "true or false"),
    "wikipedia": (None, lambda allowed: _typed(bool, allowed), "true or false"),
    "phone_usage": (None, lambda allowed: _typed(bool, allowed), "true or false"),
    "units": (None, ("celsius", "fahrenheit").index, '"celsius" or "fahrenheit"'),
    "stopwatch": (None, _stopwatch, 'like {"seconds": 12.5, "since": 1780000000}'),
    "joke": (None, lambda number: _typed(int, number), "a whole number"),
    "missed_photo": (None, _missed_photo, 'like {"at": 1780000000, "newest": 12}'),
}
