"""The grammar of scrolling a screen, and of questions about what it shows."""

import re

from ...tokens import plain
from .screens import Fields, without_courtesy

_IS_IT_ON = re.compile(
    r"(?:is|are) (?:the )?(.+?)(?: switch| toggle| box)?(?: turned| switched)? "
    r"(?:on|off|enabled|disabled|(?:un)?(?:ticked|checked))(?: here| now)?"
)
_AMOUNT = r"(?: a (?:little )?(?:bit|little|lot|page)| some)?(?: more| further)?"


def moves_the_view(text: str, by_itself: bool) -> bool:
    """True of "go down a bit". Just after a step on the screen, it needs no verb."""
    verb = rf"(?:(?:go|move|page) ){'?' * by_itself}"
    way = rf"(?:back |further )?(?:(?:up|down){_AMOUNT}|(?:up |down )?to the (?:top|bottom))"
    return bool(re.fullmatch(verb + way, plain(without_courtesy(text))))


def goes_further(text: str) -> bool:
    words = f" {plain(without_courtesy(text))}"
    return bool(re.fullmatch(rf" (?:keep going|carry on|go on|continue)|{_AMOUNT}", words))


def asks_what_it_says(text: str) -> bool:
    it = "(?:it|this|that)"
    asking = rf"what(?: does {it} say|s {it} say(?:ing)?)|read {it}(?: out| to me)?"
    asking += r"|what are (?:my|the) (?:options|choices)(?: here)?|what can i do here"
    asking += r"|(?:which|what) (?:switches|toggles|buttons|boxes|fields) are \w+(?: here)?"
    return bool(re.fullmatch(asking, plain(without_courtesy(text))))


def seeks_a_control(text: str) -> bool:
    seeking = r"(?:is there|do you see|can you see) an? .+ (?:button|option|link)(?: here)?"
    return bool(re.fullmatch(seeking, plain(text)))


def asks_for_a_state(text: str) -> bool:
    return bool(_IS_IT_ON.fullmatch(plain(text)))


def scrolling(text: str) -> Fields:
    text = without_courtesy(text).lower()
    until = re.search(
        r" (?:(?:un)?till?|to)(?: (?:you|i) (?:can )?(?:see|find|reach|get to))? (?:the )?"
        r"(.+?)(?: (?:shows?(?: up)?|appears?|comes? up|is (?:visible|there|showing)))?$",
        text,
    )
    ends = (
        r"(?:very )?(?:top|bottom|end|start|beginning|left|right)(?: of .*)?|(?:next|previous) .*"
    )
    sought = until[1] if until and not re.fullmatch(ends, until[1]) else ""
    said = plain(text[: until.start()] if until and sought else text)
    words = set(said.split())
    to_the_end = (
        bool(words & {"top", "bottom", "end", "start", "beginning"}) or "all the way" in said
    )
    direction = "up" if words & {"up", "top", "start", "beginning", "previous", "back"} else "down"
    direction = "down" if "down" in words else direction
    if not words & {"up", "down", "top", "bottom", "end"}:
        direction = next((it for it in ("left", "right") if it in words), direction)
    if words & {"swipe", "flick"} and not (words & {"top", "bottom", "end"}):
        # The finger goes one way and the view the other.
        opposite = {"up": "down", "down": "up", "left": "right", "right": "left"}
        sideways = "left" if words & {"previous", "back"} else "right"
        direction = opposite[direction] if words & opposite.keys() else sideways
    count = re.search(r"(\d+) (?:more )?(?:times|pages|screens)", said)
    pages = int(count[1]) if count else 2 if "twice" in words else 3 if "lot" in words else 1
    button = re.search(r"(?:next|previous) page", said)
    return {
        "direction": direction,
        "pages": 0.5 if words & {"bit", "little", "slightly", "half"} else max(pages, 1),
        "to_the_end": to_the_end,
        "until": sought,
        "button": button[0] if button else "",
    }


def viewing(text: str) -> Fields:
    said = plain(text)
    sought = re.search(
        r"(?:is there|do you see|can you see) an? (.+?)(?: button| option| link)?"
        r"(?: (?:on|here)\b.*)?$",
        said,
    ) or _IS_IT_ON.fullmatch(said)
    kinds = {"switch": "switches|toggles", "field": "fields|boxes", "button": "buttons"}
    role = next((role for role, nouns in kinds.items() if re.search(nouns, said)), "")
    region = tuple(re.findall(r"\b(top|bottom)\b", said))
    if re.search(r"\b(?:what|which) app\b", said):
        wants = "app"
    elif role or region or re.search(r"\b(?:tap|press|click|options|links|menu)\b", said):
        wants = "controls"
    else:
        reads = re.search(
            r"\b(?:says?|written|text|article|everything|read.* (?:page|this|it|that))\b", said
        )
        wants = "text" if reads else "summary"
    return {"wants": wants, "role": role, "region": region, "sought": sought[1] if sought else ""}
