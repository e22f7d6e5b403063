"""The words of an offer to make a routine: "Most weekdays you get directions and play jazz"."""

import re
from datetime import time

from ..tokens import plain
from .speaking import WEEKDAYS, listed

_ASKING = re.compile(
    r"^(?:(?:please|hey|ok(?:ay)?|um|uh|so|and|now|just|also|then|right|alright|let'?s|go ahead and"
    r"|(?:can|could|would|will) (?:you|we)|i (?:want|need|would like) (?:you )?to|i'?d like to"
    r"|i wanna),? )+|,? (?:please|thanks|thank you|for me|now|again|too|as well|would you)\b",
    re.IGNORECASE,
)
_FOR_ME = re.compile(r"^(get|find|play|read|order|book|grab|set) me\b", re.IGNORECASE)
_SECOND_PERSON = {"my": "your", "our": "your", "me": "you", "us": "you", "myself": "yourself"}
_SPEAKER = frozenset({"i", "im", "ive", "id", "we", "you", "it", "that", "her", "him", "there"})
_PARTS = ((4, "morning"), (12, "lunchtime"), (14, "afternoon"), (17, "evening"), (21, "night"))
_HOW_OFTEN = {
    (0, 1, 2, 3, 4): "Most weekdays",
    (0, 1, 2, 3, 4, 5, 6): "Most days",
    (5, 6): "At weekends",
    (): "Quite often",
}
_NAMING = re.compile(
    r"(?:(?:but|and|only|just|please|let'?s|(?:can|could) (?:you|we)|i'?d (?:rather|like to)) )*"
    r"(?:(?:call|name) (?:it|that|this)(?: routine| one)?|(?:save|keep|remember) (?:it|that) as"
    r"|(?:make )?the name(?: is| should be)?|as|called|named) (?P<name>.+?)"
    r"(?:,? (?:instead|please|thanks|though))*[.!?]*$",
    re.IGNORECASE,
)
_ECHO = re.compile(
    r"\b(?:make|save|keep|create|set up) (?:(?:it|that|this|them)(?: (?:into|as))? )?"
    r"(?:a|one|the|that) routine\b|\b(?:save|keep|make|schedule) (?:it|that)(?=\W*(?:please)?\W*$)"
    r"|\b(?:(?:that'?s )?(?:a )?(?:good|great|nice) idea|why not|that would help)\b",
    re.IGNORECASE,
)
_NO = r"(?:(?:no|nope|nah|um|uh|oh|and|please|thanks|thank you) )*"
_REFUSAL = re.compile(
    rf"{_NO}(?:(?:dont|do not|never|stop|quit) (?:ever )?(?:ask|offer|suggest|bother)\w*"
    r"(?: (?:me|that|it|this|about|again|any ?more|routines?))*|never|not interested"
    r"|i (?:dont|do not) (?:want|need) (?:that|it|1|a routine)|im (?:good|fine|okay)|not that 1)"
    r"(?: (?:please|thanks|thank you))?"
)
_LATER = re.compile(
    rf"{_NO}(?:not (?:just |right )?(?:now|yet|today)|(?:maybe |perhaps |ask me |ask )?(?:again )?"
    r"(?:later|another (?:time|day)|some other time|next time)|(?:ill|let me) think about it)"
    r"(?: (?:please|thanks|thank you|maybe later))?"
)
_OTHER_NAME = re.compile(r"\b(?:(?:another|different|other|better) name|something else)$")


def bare_request(sentence: str) -> str:
    return _ASKING.sub("", sentence.strip(" .!?")).strip(" ,")


def as_deed(request: str) -> str:
    """An order as what the user does: "wake me at 7" is "have me wake you at 7". Or else ""."""
    words = _FOR_ME.sub(r"\1", request).split()
    if _SPEAKER & set(plain(request).split()) or plain(request).startswith(("do not ", "dont ")):
        return ""
    deed = " ".join([words[0].lower(), *(_SECOND_PERSON.get(it.lower(), it) for it in words[1:])])
    return f"have me {deed}" if {"me", "us"} & {it.lower() for it in words[1:3]} else deed


def is_roundabout(deed: str) -> bool:
    return deed.startswith("have me ")


def how_often(weekdays: tuple[int, ...]) -> str:
    return _HOW_OFTEN.get(weekdays) or f"On {listed([f'{WEEKDAYS[it]}s' for it in weekdays])}"


def part_of_day(clock: time) -> str:
    return next((name for hour, name in reversed(_PARTS) if clock.hour >= hour), "night")


def names_for(topics: list[str], part: str, apps: list[str]) -> list[str]:
    """Best first. The last ones need no topic, and are never all taken."""
    topics = topics or ["apps", *apps] * bool(apps)
    timed = [_with_part(it, part) for it in topics]
    plainly = [f"{part} routine", *(f"{part} routine {number}" for number in range(2, 100))]
    return [*timed, *[" ".join(topics[:2])] * (len(topics) > 1), *plainly]


def _with_part(topic: str, part: str) -> str:
    if " " not in topic:
        return f"{part} {topic}"
    return f"{topic} {'routine' if part in topic.lower() else part}"


def name_given(answer: str) -> tuple[str, str] | None:
    """The "yes" and the "commute" of "yes, but call it commute"."""
    starts = (each.start() for each in re.finditer(r"\b\w", answer))
    for start in starts:
        if found := _NAMING.match(answer, start):
            return answer[:start].strip(" ,.!"), found["name"].strip("\"' ")
    return None


def without_echo(answer: str) -> str:
    """With "yes" for words that say the offer back, as "make it a routine" does."""
    return _ECHO.sub("yes", answer)


def refuses(answer: str) -> bool:
    return bool(_REFUSAL.fullmatch(plain(answer)))


def puts_off(answer: str) -> bool:
    return bool(_LATER.fullmatch(plain(answer)))


def wants_another_name(answer: str) -> bool:
    said = plain(answer)
    return bool(_OTHER_NAME.search(said) and re.search(r"\b(?:name|call it)\b", said))


def agrees_in_part(answer: str) -> bool:
    return bool(
        re.match(
            r"(?:yes|yeah|yep|sure|okay)(?: please)? (?:but|without|except|only|at)\b",
            plain(answer),
        )
    )


def without_ties(words: str) -> str:
    """What is left of "yes, but make it at" when its time is taken out."""
    return re.sub(r"\b(?:but|make it|at|on|instead|only|about|rather)\b", "", plain(words))
