"""What sort of sentence is fit for another system: a question, or a request about the home."""

import re

from ..tokens import plain
from .cues import breaks_off, is_telling
from .openings import without_preamble

_ASKS = re.compile(
    r"(?:whats?|whos?|whom|whose|whens?|wheres?|why|which|hows?|is|are|was|were|do|does|did|can"
    r"|could|should|would|will|has|have|isnt|arent|doesnt|(?:in|on|at|for|from) wh(?:at|ich)"
    r"|(?:tell|give|teach) (?:me|us)|explain|describe|define|name|list|suggest|recommend|compare"
    r"|translate|calculate|spell|summari[sz]e|know|i wonder|i was wondering)\b"
)
_ONLY_ASKING = re.compile(
    r"^(?:(?:(?:what )?do you )?know|how (?:do|would) (?:you|i) (?:say|write)|who said|tell us)\b"
)
_STRANDED = re.compile(
    r"(?:what|who|where|which)s? (?!.*\b(?:the|a|an) \w+ (?:of|for|to)$)"
    r"\S+ .+ (?:of|from|about|for|with|to|by|called|named)"
)

_COMFORTS = (
    r"(?:\w*lights?|lamps?|lighting|bulbs?|fans?|thermostats?|heating|air condition(?:er|ing)|ac"
    r"|temperature|humidifier|purifier|vacuum|tv|television|radiators?)"
)
_ENTRANCES = (
    r"(?:(?!outdoor|indoor)\w*doors?|gates?|garage|windows?|\w*locks?|deadbolts?|blinds?|curtains?|shutters?|shades?"
    r"|valves?|skylights?|hatch|barrier|safe|alarm|security|sirens?|cameras?|entrance)"
)
_THINGS = rf"\b(?:{_COMFORTS}|{_ENTRANCES}|plugs?|outlets?|sockets?|sprinklers?|scene)\b"
_OPERATES = r"(?:turn|switch|set|put|dim|brighten|raise|lower|open|close|shut|start|stop|activate)"
_ENQUIRES = r"(?:is|are|whats?(?: is)?|which|how (?:many|warm|cold|hot))"
_STATES = r"(?:on|off|open|closed|shut|locked|unlocked|armed|disarmed|running|set to)"
_OF_A_PHONE = (
    r"\b(?:\w*phone|screen|tablet|computer|laptop|device|rotation|orientation|apps?|sim)\b"
)
_OPENS = r"\b(?:unl[oa]\w+|unbolt\w*|open\w*|disarm\w*|deactivat\w+|disabl\w+|releas\w+|let)\b"
_JOINT = r"\b(?:and|then|also|plus|but|or|as well as|with|after|before)\b"
_AFTER_A_THING = r"(?:on|off|up|down|to|in|at|by|a|colou?rs?|please|now|back|\d\S*|\w+er)"


def asks(text: str) -> bool:
    """True of a question and of "explain tides", but not of "running late, sorry"."""
    return bool(_ASKS.match(without_preamble(text)))


def passes_on(text: str) -> bool:
    """As `is_telling`, but the "know" of "do you know why" passes nothing on."""
    return is_telling(_ONLY_ASKING.sub("", without_preamble(text)))


def is_cut_short(text: str) -> bool:
    """True of "what is the capital of", but not of "what is glass made of"."""
    return breaks_off(text) and not _STRANDED.fullmatch(without_preamble(text))


def is_about_the_home(text: str) -> bool:
    """It operates something in a house, or asks what state that is in."""
    words = without_preamble(text)
    enquires = re.fullmatch(rf"{_ENQUIRES} .* {_STATES}(?: now)?", words)
    return bool(re.search(_THINGS, words) and (enquires or re.match(rf"{_OPERATES} ", words)))


def each_command(text: str) -> list[str]:
    """The two of "dim the lights and lock the door", without the comma that an "uh" leaves."""
    text = re.sub(r"\b(the|my|a|on|off|to),", r"\1", text)
    joint = rf",? (?:and then|and|then) (?=(?:{_OPERATES}|(?:un)?lock|(?:dis)?arm) )"
    return re.split(joint, text, flags=re.IGNORECASE)


def as_doing(text: str, verb: str) -> str:
    """With "do it" for "open it", if that is the verb."""
    return re.sub(rf"\b{re.escape(verb or 'do')} (?:it|them)\b", "do it", text, flags=re.IGNORECASE)


def locks_or_arms(text: str) -> bool:
    """Or the reverse, to anything but the phone."""
    words = without_preamble(text)
    return bool(re.match(r"(?:(?:un)?lock|(?:dis)?arm) ", words)) and not re.search(
        _OF_A_PHONE, words
    )


def cannot_let_anyone_in(text: str) -> bool:
    """An allow-list, since "turn off the front door" unlocks it, and a scene may do anything."""
    parts = [it for part in re.split("[,;]|[.?!] ", text) for it in re.split(_JOINT, plain(part))]
    requests = [words for each in parts if (words := without_preamble(each.strip()))]
    return bool(requests) and all(_is_harmless(each) for each in requests if each != "please")


def _is_harmless(words: str) -> bool:
    if re.match(rf"{_ENQUIRES} (?!about|if|it |you )", words):
        state = re.sub(r"(?<!to) (?:open|unlocked|disarmed)(?: now)?$", "", words)
        return not re.search(rf"{_OPENS}|\b{_OPERATES}(?:ing)?\b(?! to$|$)", state)
    if re.search(_OPENS, words):
        return False
    if re.match(r"(?:lock|close|shut|arm) (?!.*\boff\b)", words):
        return True
    is_a_comfort = re.search(rf"\b{_COMFORTS}(?: {_AFTER_A_THING}\b|$)", words)
    return bool(is_a_comfort) and not re.search(rf"\b{_ENTRANCES}\b", words)
