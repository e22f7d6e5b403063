"""Rasa's REST and callback channels: messages in their shapes, and who gets them."""

from collections.abc import Iterator, Sequence

from ...policies.effects import Message
from ...policies.rasa.rasa_json import Json
from ..action_server import call_back
from ..conversation import Conversation

REST, CALLBACK = "rest", "callback"
COLLECTOR = "collector"
"""Rasa's name for the channel that answers a REST call."""


def rest_messages(sender: str, messages: Sequence[Message]) -> list[Json]:
    return [{"recipient_id": sender, **part} for each in messages for part in _parts(each)]


def deliver(talk: Conversation, messages: Sequence[Message]) -> None:
    """To the callback channel, if the project has one."""
    if callback := talk.assistant.project.callback:
        call_back(callback, rest_messages(talk.tracker.sender, messages))


def _parts(message: Message) -> Iterator[Json]:
    if buttons := message.quick_replies or message.buttons:
        yield {**({"text": message.text} if message.text else {}), "buttons": buttons}
    elif message.text:
        yield from ({"text": paragraph} for paragraph in message.text.strip().split("\n\n"))
    for name in ("custom", "image", "attachment"):
        if part := getattr(message, name):
            yield {name: part}
    for element in message.elements:
        text = f"{element.get('title', '')} : {element.get('subtitle', '')}"
        yield {"text": text, "buttons": element.get("buttons", [])}
