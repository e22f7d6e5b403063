"""What a turn really decided: its commands, the words left out, and why each app was used."""

import re
from difflib import SequenceMatcher
from enum import Enum
from typing import Any

from ...nlu.commands.reading import Reading, Set, Start
from ...nlu.english.speaking import spoken
from ...nlu.tokens import plain
from ...policies.effects import Utter
from ...policies.frames.moves import as_request
from ...policies.frames.stack import Agenda, Offering
from ...policies.rasa.domain import Domain
from ...policies.rasa.responses import render
from ...policies.rasa.tracker import Tracker
from ...policies.request import Request
from ...policies.world import World
from ..turn import Turn


def decision(turn: Turn, agenda: Agenda, world: World, domain: Domain) -> dict[str, Any]:
    """`agenda` is the one that the turn left."""
    reading = world.reading
    return {
        "commands": [_command(each, agenda.request, world) for each in reading.commands],
        "dropped": _dropped(reading),
        "unused": [{"words": each.words, "trouble": each.trouble} for each in reading.unused],
        "apps": [
            {"package": package, "reason": _reason(package, agenda, world, domain)}
            for package in _apps(turn, agenda)
        ],
    }


def _command(command: Any, latest: Request | None, world: World) -> dict[str, Any]:
    name = command.name if isinstance(command, Enum) else type(command).__name__
    described: dict[str, Any] = {"kind": re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()}
    if isinstance(command, Start):
        values = _values(as_request(command, world), world)
        return described | {"action": command.action, "words": command.words, "values": values}
    if isinstance(command, Set) and latest:
        values = {k: v for k, v in _values(latest, world).items() if k in command.values}
        return described | {"action": latest.action, "values": values}
    return described


def _values(request: Request, world: World) -> dict[str, str]:
    """As they were understood, which is before any was looked up."""
    values = {}
    for parameter, value in request.filled(world):
        name = getattr(value, "words", None) or getattr(value, "spoken", None)
        said = name if isinstance(name, str) else parameter.kind.speak(value, world.now)
        if said is not None and parameter.hears not in ("context", "photo"):
            values[parameter.name] = spoken(said, world.now)
    return {name: text for name, text in values.items() if text and isinstance(text, str)}


def _dropped(reading: Reading) -> list[tuple[int, int]]:
    """The stretches of the text that no request holds: fillers, asides and what was taken back."""
    kept = [each.words if isinstance(each, Start) else "" for each in reading.commands]
    if not (kept and all(kept)):
        return []
    words = " ".join([*kept, *(each.words for each in reading.unused)]).split()
    # From the end, since a repair repeats the words that it takes back.
    said = list(re.finditer(r"\S+", reading.parse.text))[::-1]
    matcher = SequenceMatcher(
        None, [plain(it[0]) for it in said], [*map(plain, words[::-1])], autojunk=False
    )
    gaps = (said[first:last] for tag, first, last, *_ in matcher.get_opcodes() if tag == "delete")
    return sorted((gap[-1].start(), gap[0].end()) for gap in gaps)


def _apps(turn: Turn, agenda: Agenda) -> list[str]:
    """Those that were used, and those that the question names."""
    request = agenda.request if agenda.awaiting else None
    asked = [request.app.package] if request and request.app else []
    offered = agenda.plan if isinstance(agenda.top, Offering) else ()
    return list(dict.fromkeys(filter(None, [*(it.app for it in turn.actions), *asked, *offered])))


def _reason(package: str, agenda: Agenda, world: World, domain: Domain) -> str:
    """What "why?" would answer."""
    response = f"utter_why_{agenda.choices.get(package)}"
    if response not in domain.responses:
        return ""
    return render(Utter(response, {"app": world.app_name(package)}), domain, Tracker()).text
