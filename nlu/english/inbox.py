"""Which messages or calls a request means, and which of a contact's details."""

import re
from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any

from ..grammar import Phrase, Span, phrases
from ..tokens import plain
from .time.durations import find_durations

_ONE = r"(?:new |unread )?(?:1|message|text|e ?mail|mail|sms|whatsapp|missed call|call|caller)"
_SELECTIONS: tuple[tuple[str, str, Callable[[Phrase], Any]], ...] = (
    ("medium", r"e ?mail(?:s|ed)?|mails?|inbox", lambda _: "email"),
    ("medium", r"text(?:s|ed)?|sms|chats?", lambda _: "chat"),
    ("only_new", r"new|unread", lambda _: True),
    ("step", r"next(?: 1)?|another(?: 1)?|1 after(?: that)?|the rest", lambda _: "next"),
    ("step", r"previous(?: 1)?|1 before(?: that)?", lambda _: "previous"),
    ("step", rf"(?:it|that) again|(?:that|this) {_ONE}", lambda _: "same"),
    ("count", r"(?:last|latest|newest|recent) (\d\d?)(?! (?:min|hour|day))", lambda it: int(it[1])),
    ("place", rf"(\d\d?)(?:st|nd|rd|th) {_ONE}", lambda it: int(it[1]) - 1),
    ("place", rf"(?:last|latest|newest|most recent) (?:\S+ )?{_ONE}", lambda _: 0),
    ("place", r"last (?:person|number)", lambda _: 0),
    ("days_ago", r"(?:since )?(?:today|this (?:morning|afternoon|evening)|noon)", lambda _: 0),
    ("days_ago", r"(?:since )?(?:yesterday|last night|overnight)", lambda _: 1),
    ("days_ago", r"(?:this|last|past) week", lambda _: 7),
    ("calls", r"miss(?:ed)?", lambda _: "missed"),
    ("calls", r"re ?dial|i (?:last |just )?(?:call(?:ed)?|rang|dial+ed|phoned)", lambda _: "made"),
    ("calls", r"dropped|cut off|(?:recent|my last) calls?|call (?:log|history)", lambda _: "all"),
    ("calls", r"called|rang|phoned|caller|calling", lambda _: "received"),
)
_DETAILS = {
    "email": r"e ?mail|mail",
    "birthday": r"birthday|born|birth",
    "address": r"address|lives?|post ?code|zip|street|house(?! number| phone)",
    "number": r"numbers?|phone|mobile|cell|landline|digits",
}


def selection_cues(text: str) -> Iterator[Span[tuple[str, Any]]]:
    """Each with the name of what it says. Of two with one name, the first counts."""
    for name, pattern, meaning in _SELECTIONS:
        yield from (each.meaning((name, meaning(each))) for each in phrases(pattern, text))
    for cue in phrases(r"(?:last|past) (?:(hour)|\S+ (?:minutes|hours|days))", text):
        lengths = [each.value for each in find_durations(cue.written)]
        if cue[1] or lengths:
            yield cue.meaning(("since", timedelta(hours=1) if cue[1] else lengths[0]))


def reads_on(text: str, by_itself: bool) -> bool:
    """True of "read the next one"; and `by_itself`, of a mere "next"."""
    verb = r"(?:read|hear|whats)(?: me| out)? "
    which = r"(?:the |my )?(?:next|previous|another|\d+(?:st|nd|rd|th))(?: 1| message| text)?"
    words = re.sub(r"^(?:(?:and|okay|now|please|can you|let me) )+| please$", "", plain(text))
    pattern = rf"(?:{verb}){'?' * by_itself}(?:{which}(?: again)?|the 1 (?:after|before)(?: that)?)"
    is_ordinal_alone = re.fullmatch(r"(?:the |my )?\d+\w\w|whats next", words)
    return bool(re.fullmatch(pattern, words) and not is_ordinal_alone) or bool(
        re.fullmatch(rf"read (?:it|that|(?:that|this) {_ONE}) again", words)
    )


def as_reply(text: str) -> str:
    """Makes "reply that yes" of "say yes" and "tell them yes"; empty for any other words."""
    lead = r"(?:(?:ok(?:ay)?|just|please|and|can you),? )*(?:say|tell (?:them|the group|everyone))"
    if named := re.fullmatch(r"answer ((?!the |it\b|that\b)\w+(?: \w+)?)[,:] (.+)", text, re.I):
        return f"reply to {named[1]} that {named[2]}"
    found = re.fullmatch(rf"{lead}[,:]? (?:that )?(?!to |(?:it|that) again|again)(.+)", text, re.I)
    is_addressed = found and re.search(r"\bto \w+\W*$", found[1]) and len(found[1].split()) < 4
    return f"reply that {found[1]}" if found and not is_addressed else ""


def group_named(name: str, request: str) -> str:
    """The "choir" of "the choir group" and "group chat the choir"; empty if it is no group."""
    group = r"(?:whatsapp |telegram )?(?:group(?: chat| text| message)?|chat|thread)"
    bare = re.sub(rf"^(?:the|my|our) | {group}$", "", name, flags=re.IGNORECASE)
    own = re.escape(plain(bare))
    said = rf"\b(?:the|my|our) {own} {group}\b|\b{own} group\b"
    said += rf"|\b{group} (?:called |the |my )?{own}\b"
    return bare if own and re.search(said, plain(request)) else ""


def wanted_detail(text: str) -> str | None:
    return next((name for name, words in _DETAILS.items() if any(phrases(words, text))), None)
