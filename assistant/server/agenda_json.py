"""An agenda as JSON. Arguments can be of any type, so each value says which it is."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from typing import Any

from ...nlu.moment import Moment
from ...nlu.tasks import Step
from ...policies.agenda import Agenda, AppChoice, Missing, Request, RoutineName, Run
from ...policies.effects import Utter
from ...policies.world import Addressee, Parameter

_RECORDS: dict[str, type] = {
    kind.__name__: kind
    for kind in (
        *(Agenda, Missing, RoutineName, Run, Request, AppChoice),
        *(Addressee, Moment, Parameter, Step, Utter),
    )
}
_TIMES: dict[str, type[date | time]] = {"datetime": datetime, "date": date, "time": time}


def encode(value: Any) -> Any:
    kind = type(value).__name__
    if kind in _RECORDS:
        return {kind: _each(encode, vars(value))}
    match value:
        case date() | time():
            return {kind: value.isoformat()}
        case timedelta():
            return {kind: value.total_seconds()}
        case Mapping():
            return {"dict": _each(encode, value)}
        case tuple() | list():
            return [encode(each) for each in value]
    return value


def decode(data: Any) -> Any:
    if isinstance(data, list):
        return tuple(map(decode, data))
    if not isinstance(data, dict):
        return data
    ((kind, content),) = data.items()
    if kind in _TIMES:
        return _TIMES[kind].fromisoformat(content)
    if kind == "timedelta":
        return timedelta(seconds=content)
    fields = _each(decode, content)
    return fields if kind == "dict" else _RECORDS[kind](**fields)


def _each(convert: Any, fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: convert(value) for name, value in fields.items()}
