"""An agenda as JSON. Values can be of any type, so each says which it is."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from typing import Any

from ...actions.api.parameters import EmailRecipient, Recipient
from ...nlu.commands.reading import Named
from ...nlu.moment import Anchor, Doubt, Moment
from ...nlu.tasks import Step
from ...policies.effects import Utter
from ...policies.frames.stack import Agenda, Asking, Filling, Naming, Occasion, Run
from ...policies.request import AppChoice, Request
from .agenda_upgrade import RECORDS_1

_RECORDS: dict[str, type] = {
    kind.__name__: kind
    for kind in (
        *(Agenda, Asking, Filling, Naming, Occasion, Run, Request, AppChoice, Step, Utter),
        *(Named, Recipient, EmailRecipient, Moment, Doubt, Anchor),
    )
}
_TIMES: dict[str, type[date | time]] = {"datetime": datetime, "date": date, "time": time}


def encode(value: Any) -> Any:
    """A value of a plug-in's own kind is left out, and so is asked for again."""
    kind = type(value).__name__
    if _RECORDS.get(kind) is type(value):
        return {kind: _each(encode, vars(value))}
    match value:
        case date() | time():
            return {kind: value.isoformat()}
        case timedelta():
            return {kind: value.total_seconds()}
        case Mapping():
            return {"dict": {k: v for k, v in _each(encode, value).items() if v is not None}}
        case tuple() | list():
            return [encode(each) for each in value]
    return value if isinstance(value, str | int | float) else None


def decode_agenda(data: Any) -> Agenda:
    agenda: Agenda = _decode(data, _RECORDS if "frames" in data["Agenda"] else _RECORDS | RECORDS_1)
    return agenda


def _decode(data: Any, records: Mapping[str, Any]) -> Any:
    if isinstance(data, list):
        return tuple(_decode(each, records) for each in data)
    if not isinstance(data, dict):
        return data
    ((kind, content),) = data.items()
    if kind in _TIMES:
        return _TIMES[kind].fromisoformat(content)
    if kind == "timedelta":
        return timedelta(seconds=content)
    fields = _each(lambda each: _decode(each, records), content)
    return fields if kind == "dict" else records[kind](**fields)


def _each(convert: Any, fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: convert(value) for name, value in fields.items()}
