"""Tells whether the answer to a read-back changes the request, and how."""

from typing import Any

from ...nlu.english.cues import refers_to
from ...nlu.parse import Parse
from ..agenda import Request
from ..world import World
from .amendments import CORRECTIONS, amended, restated
from .arguments import read_arguments
from .certainty import is_mumble, is_yes
from .slot_answers import is_just_a_name


def changed_by(parse: Parse, request: Request, world: World) -> Request | None:
    changed = restated(request, parse, world)
    if not changed and _amends(request, parse, world):
        changed = amended(request, parse, world)
    return changed if changed and (not is_yes(parse) or _differs(changed, request, world)) else None


def _amends(request: Request, parse: Parse, world: World) -> bool:
    """Whether it is about the request that was read back, rather than a new one."""
    intent = parse.intent.name
    if intent in ("affirm", "deny", *CORRECTIONS) or is_mumble(parse):
        return True
    # "Messages" and "send it on Telegram" sound like requests, but name only an app.
    skill = world.skills.get(intent)
    if skill and skill.confirm:
        named = set(read_arguments(skill, parse, world))
        redirects = skill.name != request.skill and refers_to("photo", parse.text)
        return named == {"app"} or (redirects and named <= {"app", "contact"})
    return is_just_a_name(parse.text, world.context.app_names)


def _differs(changed: Request, request: Request, world: World) -> bool:
    """False when "yes, call Alex" only repeats what was read back."""

    def repeats(name: str, value: Any) -> bool:
        old = request.arguments.get(name)
        known = {getattr(old, "name", None), request.app and request.app.package}
        indexes = (world.context.contacts, world.context.app_names)
        named = {each.key for index in indexes for each in index.match(str(value))}
        return value == old or bool(named & known)

    return not all(repeats(name, value) for name, value in changed.arguments.items())
