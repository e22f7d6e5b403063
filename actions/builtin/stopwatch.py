"""One stopwatch, which Helpr keeps itself: the clock apps take no request for theirs."""

from datetime import timedelta

from ..api.action import action
from ..api.result import Call, Outcome
from ..device import Device

_NONE = Outcome("failed", "utter_no_stopwatch")


@action(subject="stopwatch", stop="stop_stopwatch")
def start_stopwatch(device: Device) -> Outcome:
    seconds, _ = _reading(device) or (0, False)
    say = "utter_stopwatch_restarted" if seconds else "utter_stopwatch_started"
    return _set(device, 0, True, say, seconds)


@action(subject="stopwatch", roles=("reacts",))
def stop_stopwatch(device: Device) -> Outcome:
    if not (reading := _reading(device)):
        return _NONE
    return _set(device, reading[0], False, "utter_stopwatch_stopped", reading[0])


@action(subject="stopwatch", stop="stop_stopwatch", roles=("reacts",))
def resume_stopwatch(device: Device) -> Outcome:
    if not (reading := _reading(device)):
        return _NONE
    return _set(device, reading[0], True, "utter_stopwatch_runs", reading[0])


@action(subject="stopwatch", reads_only=True, stop="stop_stopwatch", roles=("reacts",))
def read_stopwatch(device: Device) -> Outcome:
    if not (reading := _reading(device)):
        return _NONE
    say = "utter_stopwatch_runs" if reading[1] else "utter_stopwatch_shows"
    return Outcome(say=say, values=_spoken(reading[0]))


@action(subject="stopwatch", roles=("reacts",))
def reset_stopwatch(device: Device) -> Outcome:
    if not (reading := _reading(device)):
        return _NONE
    return _set(device, 0, False, "utter_stopwatch_reset", reading[0])


@action(roles=("reacts",))
def restore_stopwatch(device: Device, seconds: float, since: float) -> Outcome:
    with device.records.edit() as records:
        records["stopwatch"] = {"seconds": seconds, "since": since}
    return Outcome(say="utter_stopwatch_restored")


def _reading(device: Device) -> tuple[float, bool] | None:
    """The seconds on it and whether it runs. None if it stands at zero."""
    kept = device.records.read().get("stopwatch", {})
    seconds, since = kept.get("seconds", 0), kept.get("since", 0)
    if since:
        return seconds + max(device.now.timestamp() - since, 0), True
    return (seconds, False) if seconds else None


def _set(device: Device, seconds: float, runs: bool, say: str, shown: float) -> Outcome:
    with device.records.edit() as records:
        before = {"seconds": 0, "since": 0} | records.get("stopwatch", {})
        records["stopwatch"] = {"seconds": seconds, "since": device.now.timestamp() * runs}
    return Outcome(say=say, values=_spoken(shown), undo=[Call("restore_stopwatch", before)])


def _spoken(seconds: float) -> dict[str, timedelta]:
    return {"elapsed": timedelta(seconds=round(seconds))}
