"""Spells out the requests that share their words: "text both Sams", "volume and brightness up"."""

from ...english import edits, references
from ...english.dictation import namesakes, second_reader, singled_out
from ...english.speaking import listed
from ..expectation import slot_for
from ..reader import Reader
from .repairs import find_values


def with_namesakes(text: str, reader: Reader) -> str:
    """Spells out who is meant by "text both Sams" and by "Sam, the Okafor one"."""
    contacts = reader.context.contacts
    if (one := singled_out(text)) and any(it.whole for it in contacts.find(f"{one[1]} {one[2]}")):
        return f"{text[: one.start()]}{one[1]} {one[2]}{text[one.end() :]}"
    group = namesakes(text)
    people = contacts.match(group["name"]) if group else ()
    if not group or len(people) < 2 or (group["both"] and len(people) > 2):
        return text
    return text[: group.start("all")] + listed([it.key for it in people]) + text[group.end() :]


def with_its_volume(text: str, reader: Reader) -> str:
    """Spells out the second request in "play jazz at full volume"."""
    both = references.with_volume_apart(text)
    player = reader.sure_action(reader.parse(text)) if both else None
    return both if player and player.stop and slot_for(player, "app") else text


def unshared(text: str, reader: Reader) -> list[str]:
    """One clause for each request in this one."""
    return [each for it in _for_each_dial(text, reader) for each in _for_each_reader(it, reader)]


def _for_each_dial(text: str, reader: Reader) -> list[str]:
    """Makes two of "turn the volume and the brightness down"."""
    pair = next(iter(references.noun_pairs(reader.dials, text)), None)
    action = reader.actions.get(reader.parse(text).intent.name) if pair else None
    if not pair or slot_for(action, "dictation", "text"):
        return [text]
    before, after = text[: pair.start], edits.without_addition(text[pair.end :])
    after = f" {after}" if after[:1].isalnum() else after
    return [f"{before}{pair[group]}{after}" for group in (1, 2)]


def _for_each_reader(text: str, reader: Reader) -> list[str]:
    """Makes two of "text Ann that I'm here and Bo that I'm late", and of "...oh, and Bo too"."""
    people = [it for it in find_values(text, reader) if it.value == "person"]
    action = reader.sure_action(reader.parse(text)) if people[1:] else None
    parts = slot_for(action, "dictation") and second_reader(text, people[0], people[-1])
    return list(parts) if parts else [text]
