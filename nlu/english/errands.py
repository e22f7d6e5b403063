"""The words around what a reminder is for, and between one errand and the next."""

import re
from collections.abc import Sequence

from ..grammar import Span
from ..moment import Moment
from ..tokens import plain
from .new_entries import find_bare_minutes

_REMINDING = re.compile(
    r"(?i)^(?:[\w'\u2019]+,? ){0,5}?(?:remind me|(?:a|\w+) reminders?|don.?t let me forget)\b"
)
_ABOUT_ANOTHER = r"cancel|delete|remove|move|change|clear|what|which|show|read|dont remind|not"
_JOINT = re.compile(r"(?i),? (?:and|then|plus)(?: then| also)*,? |, (?=.*\band\b)")
_LINK = r"(?:to|that|about)\b"


def find_reminding(text: str) -> re.Match[str] | None:
    """The "could you remind me" or "set two reminders" that it opens with."""
    found = _REMINDING.match(text)
    is_new = found and not re.search(rf"\b(?:{_ABOUT_ANOTHER}|my|the)\b", plain(found[0]))
    return found if is_new else None


def find_joints(text: str, start: int) -> list[Span[None]]:
    return [Span(None, *it.span()) for it in _JOINT.finditer(text, start)]


def with_minutes(errand: str) -> str:
    return f"{errand.rstrip('.')} minutes" if find_bare_minutes(errand) else errand


def is_a_sentence_apart(text: str) -> bool:
    """True of a question, a remark, and "another one for five", which has its own verb."""
    opening = r"what\w*|when|how|is|are|do|can|could|will|please|i|im|it|its|we|another|1|again"
    return bool(re.match(rf"(?:{opening})\b", plain(text)))


def leads_to_one(text: str, moments: Sequence[Span[Moment]]) -> bool:
    """True of "to pack" and "at six to pack"."""
    first = next((it for it in moments if len(plain(text[: it.start]).split()) < 2), None)
    return bool(re.match(_LINK, plain(text[first.end if first else 0 :])))


def as_a_reminder(errand: str, moments: Sequence[Span[Moment]], day: str) -> str:
    is_timed_first = any(len(plain(errand[: it.start]).split()) < 2 for it in moments[:1])
    is_a_thing = re.match(r"(?:the|my|our|an?)\b", plain(errand))
    link = "" if is_timed_first or leads_to_one(errand, ()) else "about" if is_a_thing else "to"
    return " ".join(filter(None, ["remind me", day, link, errand]))


def start_after(text: str, at: int) -> int:
    """Past the "to" of "...at six to pack"."""
    link = re.compile(rf"(?i)[\s,]*(?:(?:{_LINK}|for|called|named) +)?").match(text, at)
    return link.end() if link else at


def find_after(text: str, end: int) -> Span[None] | None:
    """The "floss" of "...before the dentist to floss"."""
    found = re.compile(rf"(?i),? {_LINK} (.+?)(?:,? please)?[.!?]*$").match(text, end)
    return Span(None, *found.span(1)) if found else None


def names_a_topic(before: str, title: str) -> bool:
    """Whether the title is a thing that it is about, and no errand."""
    words = f"{plain(before)} {plain(title).partition(' ')[0]}"
    return bool(
        re.search(r"\b(?:(?:about|of|for) (?:the |my )?\S+|to (?:the|my)(?: \S+)?)$", words)
    )


def find_occasion(rest: str, at: int) -> re.Match[str] | None:
    """The "before breakfast" that goes on an errand with a time of its own."""
    return re.compile(r"(?i) (?:before|after|during) (?:(?:the|my) )?[a-z]+(?= *$|  )").match(
        rest, at
    )
