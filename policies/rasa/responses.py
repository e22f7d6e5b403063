"""Chooses a response's variation, fills it in and says it."""

import logging
import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ...nlu.english.speaking import listed
from ..effects import Flow, Message, Utter
from .domain import Domain, Variation
from .events import BotUttered
from .tracker import Tracker

log = logging.getLogger(__name__)

DEFAULT_RESPONSES = {
    "utter_default": "Sorry, I didn't understand that.",
    "utter_action_failed": "Sorry, that didn't work, so I've stopped there.",
    "utter_silence": "I didn't hear anything.",
    "utter_ask_affirmation": "Did you mean '{intent}'?",
    "utter_ask_rephrase": "Could you say that another way?",
}
"""What the engine itself has to say, for a domain that doesn't word it."""

_FIELD = re.compile(r"\{\{|\}\}|\{([^\n{}]+)\}")


def say(speech: Utter | Message, domain: Domain, tracker: Tracker) -> Flow[Tracker]:
    message = render(speech, domain, tracker) if isinstance(speech, Utter) else speech
    if message == Message():
        return tracker
    yield message
    return tracker.after(
        BotUttered(message, speech.response if isinstance(speech, Utter) else None)
    )


def response_for(action: str, tracker: Tracker) -> str:
    """The action's own name, except that `utter_faq` answers `faq/pets` with `utter_faq/pets`."""
    retrieved = f"utter_{tracker.latest.intent.name}"
    return retrieved if retrieved.startswith(f"{action}/") else action


def render(utter: Utter, domain: Domain, tracker: Tracker) -> Message:
    """Variations that suit equally well take turns, so a conversation can be replayed exactly."""
    parts = {
        name: listed([render(each, domain, tracker).text for each in value])
        for name, value in utter.values.items()
        if isinstance(value, tuple) and value and isinstance(value[0], Utter)
    }
    values = {**tracker.slots, **utter.values, **parts}
    channel = tracker.origin.output
    variations = _suitable(_variations(utter.response, domain), values, utter.values, channel)
    if not variations:
        log.warning(
            "Nothing to say for '%s'. Add it under responses: in the domain.", utter.response
        )
        return Message()
    chosen = variations[tracker.times_said.get(utter.response, 0) % len(variations)]
    fill = partial(_filled, values=values)
    return Message(
        fill(chosen.text).strip(),
        tuple(fill(chosen.buttons)),
        fill(chosen.image),
        fill(chosen.custom),
        tuple(fill(chosen.quick_replies)),
        fill(chosen.attachment),
        chosen.elements,
    )


def has_placeholder(domain: Domain, response: str, name: str) -> bool:
    return any(name in _placeholders(each.text) for each in _variations(response, domain))


def _variations(response: str, domain: Domain) -> Sequence[Variation]:
    if response not in domain.responses and response in DEFAULT_RESPONSES:
        return [Variation(DEFAULT_RESPONSES[response])]
    return domain.responses.get(response, ())


def _suitable(
    variations: Sequence[Variation],
    values: Mapping[str, Any],
    given: Mapping[str, Any],
    channel: str | None,
) -> list[Variation]:
    def merit(variation: Variation) -> tuple[int, bool, bool, int]:
        names = _placeholders(variation.text)
        fillable = all(values.get(name) is not None for name in names)
        fit = (1 if variation.channel == channel else -1) if variation.channel else 0
        return fit, bool(variation.condition), fillable, len(names & set(given))

    ranked = [
        (merit(variation), variation)
        for variation in variations
        if all(_same(values.get(name), value) for name, value in variation.condition.items())
    ]
    best = max((rank for rank, _ in ranked), default=None)
    return [variation for rank, variation in ranked if rank == best]


def _same(value: Any, wanted: Any) -> bool:
    if isinstance(value, str) and isinstance(wanted, str):
        return value.casefold() == wanted.casefold()
    return bool(value == wanted)


def _placeholders(text: str) -> set[str]:
    return set(_FIELD.findall(text)) - {""}


def _filled(template: Any, values: Mapping[str, Any]) -> Any:
    if isinstance(template, list | tuple):
        return [_filled(item, values) for item in template]
    if isinstance(template, Mapping):
        return {key: _filled(item, values) for key, item in template.items()}
    # As in Rasa, one unknown name leaves the text alone, which keeps `/intent{"a": 1}` intact.
    if not isinstance(template, str) or not _placeholders(template) <= values.keys():
        return template
    return _FIELD.sub(lambda field: str(values[field[1]]) if field[1] else field[0][0], template)
