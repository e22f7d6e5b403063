"""Actions that only start one intent or link, written under `actions:` in a data file."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, Literal

from ...actions.api.action import Action
from ...actions.api.parameters import Dictation, EmailRecipient, Parameter, PersonName, Recipient
from ...actions.api.result import Outcome
from ...actions.device import Device
from ...actions.intents import VIEW, fill_text, placeholders_in
from .catalogue import Link
from .yaml_file import YamlFile

_DEVICE = "device"
_Kind = Literal["text", "dictation", "integer", "number", "duration", "phone", "email", "person"]
_TYPES: dict[str, Any] = {"text": str, "dictation": Dictation, "integer": int, "number": float}
_TYPES |= {"duration": timedelta, "phone": Recipient, "email": EmailRecipient, "person": PersonName}


@dataclass(frozen=True)
class _Entry:
    intent: Link
    examples: str | tuple[str, ...] = ()
    """A list, or Rasa's block of "- " lines."""
    parameters: dict[str, _Kind] = field(default_factory=dict)
    """Placeholders that aren't listed here are text."""
    confirm: bool | str = False
    say: str = ""


def read_yaml_actions(file: YamlFile) -> list[Action]:
    actions = []
    for name, entry in file.read_as(dict[str, _Entry], "actions").items():
        if problem := _problem(name, entry):
            raise file.error(("actions", name), problem)
        actions.append(_build(name, entry))
    return actions


def _kinds(entry: _Entry) -> dict[str, str]:
    unlisted = sorted(entry.intent.placeholders - entry.parameters.keys())
    return {**entry.parameters, **dict.fromkeys(unlisted, "text")}


def _problem(name: str, entry: _Entry) -> str | None:
    if not name.isidentifier():
        return f"'{name}' can't name an action. Use letters, digits and _."
    if entry.intent.action == VIEW and not entry.intent.data:
        return "the intent does nothing. Give it an 'action' or 'data'."
    if _DEVICE in _kinds(entry):
        return f"'{_DEVICE}' can't name a parameter. Rename it."
    if unknown := placeholders_in(f"{entry.say} {entry.confirm}") - _kinds(entry).keys():
        return f"{{{min(unknown)}}} is not a parameter. Add it to 'parameters', or correct it."
    return None


def _build(name: str, entry: _Entry) -> Action:
    def start(device: Device, **arguments: Any) -> Outcome:
        device.start(entry.intent.filled({key: _plain(it) for key, it in arguments.items()}))
        spoken = {
            key: it.name if isinstance(it, Recipient) else it for key, it in arguments.items()
        }
        return Outcome(text=fill_text(entry.say, spoken) or None, app=entry.intent.package)

    examples = entry.examples
    if isinstance(examples, str):
        examples = tuple(
            it.strip().removeprefix("- ") for it in examples.splitlines() if it.strip()
        )
    return Action(
        name,
        start,
        tuple(Parameter(key, _TYPES[kind]) for key, kind in _kinds(entry).items()),
        examples,
        confirm={"yes": True, "no": False}.get(str(entry.confirm).lower(), entry.confirm),
        needs_phone=not entry.intent.data.startswith(("http:", "https:", "mailto:")),
        device_parameter=_DEVICE,
    )


def _plain(value: Any) -> Any:
    """As an intent takes it: a duration in seconds, and a recipient's address."""
    if isinstance(value, timedelta):
        return round(value.total_seconds())
    return value.address if isinstance(value, Recipient) else value
