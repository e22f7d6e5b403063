"""Judges what Helpr did or read back against what a simulated user wanted. No code of Helpr's."""

import re
from datetime import datetime

from .life_days import package_of

_ALSO_SERVES = {
    "add_to_list": ("take_note",),
    "read_messages": ("read_notifications",),
    "take_photo": ("take_selfie",),
}
"""The first release has other names for these."""
_NUMBERS = re.findall(r"\w+", "zero one two three four five six seven eight nine ten eleven twelve")
_SMALL = re.findall(r"\w+", "a an the my some to at on in for of is are with and that i im me you")
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS)} | {"thirty": "30"}


def words(text):
    found = re.findall(r"[^\W_]+", re.sub("['\u2019]", "", str(text).casefold()))
    return {_DIGITS.get(word, word).removesuffix("s") for word in found if word not in _SMALL}


def recall(wanted, given):
    """The share of the wanted text's words that the given one has."""
    return len(words(wanted) & words(given)) / len(words(wanted)) if words(wanted) else 1.0


def serves(action, want):
    return action == want.action or action in _ALSO_SERVES.get(want.action, ())


def fault(want, app, arguments):
    """The name of the first thing that is wrong, or None."""
    wrong = (name for name, value in want.values.items() if not _has(name, value, arguments, want))
    is_other_app = want.app and app != package_of(want.app)
    return next(wrong, "app" if is_other_app else None)


def is_the_message(text, want):
    """It has most of the gist, or it is what the user said today."""
    is_as_said = len(text.split()) > 1 and any(recall(text, it) >= 0.7 for it in want.sentences)
    return recall(want.values.get("message", ""), text) >= 0.6 or is_as_said


def is_the_habit(steps, habit):
    """Whether an offer has all of the habit's steps, no others, and no wrong app or detail."""
    left = list(steps)
    for wanted in habit["steps"]:
        found = next((step for step in left if _is_the_step(step, wanted)), None)
        if found is None:
            return False
        left.remove(found)
    return not left


def _is_the_step(step, wanted):
    is_its_app = "app" not in wanted or step.app == package_of(wanted["app"])
    details = [str(it) for it in step.arguments.values() if not isinstance(it, dict)]
    values = (
        it
        for name, it in wanted.get("values", {}).items()
        if name not in ("message", "item", "day")
    )
    has_them = all(recall(value, " ".join(details)) >= 0.6 for value in values)
    return (step.action or "open_app") == wanted["action"] and is_its_app and has_them


def _has(name, value, arguments, want):
    match name:
        case "contact":
            given = arguments.get("contact")
            return (given.get("name") if isinstance(given, dict) else given) == value
        case "message":
            return is_the_message(str(arguments.get("message", "")), want)
        case "time":
            return any(f"{each:%H:%M}" == value for each in _moments(arguments))
        case "day":
            is_a_weekday = value.endswith("day") and value != "today"
            return not is_a_weekday or any(
                f"{it:%A}".lower() == value for it in _moments(arguments)
            )
        case "seconds":
            return arguments.get("duration") == value
        case "level" | "setting":
            return arguments.get(name) == value
    return recall(value, " ".join(map(str, arguments.values()))) >= 0.6


def _moments(arguments):
    given = arguments.get("time")
    return [datetime.fromisoformat(given)] if isinstance(given, str) else []
