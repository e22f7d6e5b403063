"""How a question about the user's own things is put, and a request about their notes."""

import re
from dataclasses import dataclass
from typing import Literal

from ..tokens import plain
from .facts import keywords
from .openings import without_preamble

LAST_CALL = "my last call"

_WH = r"(?:what|when|where|who|how)(?:s|d|re|ve)?|which"
_OPENS = re.compile(
    rf"(?:(?:oh|wait|sorry|hang on|remind me|tell me|do you (?:know|remember)|i forg[eo]t) )*"
    rf"(?:(?:at|on|in|to|for) )?(?:{_WH}|is|are|was|were|did|does|has|am|any|anything"
    r"|(?:do|have|will|should) (?:i|we))\b"
)
_ASKING = re.compile(
    r"\b(?:(?:what|when|where|who|how)(?:s|d|re|ve)?|time|day|days|date|weeks?|months?|sleeps|long"
    r"|many|much|until|till|til|before|away|far|off|today|tomorrow|tonight|next|last|already|yet"
    r"|still|due|set|made|make|wrote|write|written|jot(?:ted)?|not(?:e|es|ed)|reminders?|see|seeing"
    r"|supposed|meant|going|go|should|am|been|if|per|oh|wait|sorry|wants?|wanted|says|exactly|1"
    r"|meetings?|appointments?|events?|calendar|free|busy"
    r"|starts?|room|notifications?|coming|soon|there|theres|id|ive|he|she|they|them|him)\b"
)
_HEARING = r"(?:read(?: out| back)?|show|give|tell)(?: me)?(?: back)?"
_STEM = 4
_NOTES = r"(?<!voice )(?<!release )(?:notes?|memos?)\b(?! (?:app|list))"
_READS = r"read|show|list|check|search|find|look|go (?:through|over)|pull up|bring up|give|hear"
_DELETES = (
    r"delete|remove|erase|clear|wipe|scra(?:p|tch)|bin|trash|get rid of|throw (?:away|out)|forget"
)
_OF_NOTES = re.compile(
    rf"\b(?:{_READS}|{_DELETES}|back|through|aloud|loud|latest|newest|recent|most|took|taken|take"
    r"|every|earlier|yesterday|morning|mentions?|memos?|let|saying)\b"
)


@dataclass(frozen=True)
class AboutNotes:
    deletes: bool
    words: str
    """What tells the wanted ones from the others."""
    scope: Literal["", "that", "latest", "all"]


def is_a_question(text: str) -> bool:
    """In any of its parts, as in "the dentist, is that today"."""
    parts = (without_preamble(each) for each in re.split(r"[,.;:]", text))
    return any(map(_OPENS.match, parts)) or bool(re.search(rf"\bis (?:{_WH})$", plain(text)))


def asks_to_hear(text: str) -> bool:
    return bool(re.match(rf"{_HEARING} (?:my|our) ", without_preamble(text)))


def is_first_person(text: str) -> bool:
    return bool(re.search(r"\b(?:i|im|ive|id|my|mine|we|weve|our)\b", plain(text)))


def topic_words(text: str) -> list[str]:
    """The words that say what is asked about, as they were said."""
    bare = plain(re.sub(r"['\u2019]s\b", "", text))
    bare = re.sub(r"\bdid (i|we) (?:last )?(?:say|tell you)\b", "", bare)
    bare = re.sub(rf"^{_HEARING} (?=my |our )", "", bare)
    return [each for each in _ASKING.sub("", bare).split() if keywords(each)]


def share(words: list[str], text: str) -> float:
    """How many of them the text holds. "Chem" is held by "chemistry", and "hour" by "hourly"."""
    own = keywords(text)
    held = (any(_is_same(it, each) for it in keywords(word) for each in own) for word in words)
    return sum(held) / len(words) if words else 0


def _is_same(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return shorter == longer or (len(shorter) >= _STEM and longer.startswith(shorter))


def may_be_of_an_event(text: str) -> bool:
    """It asks when, where or whether, and not about what is over."""
    words = plain(text)
    asks = (
        r"\b(?:whens?|wheres?|time|days?|due|date|room|how (?:long|many)|to(?:day|morrow|night))\b"
    )
    is_over = re.search(r"\b(?:did|whered|whend|last)\b", words) and not re.search(
        r"\b(?:remind\w*|book\w*|schedul\w*|say)\b", words
    )
    return bool(re.search(rf"{asks}|\b(?:have i|do i have)\b", words)) and not is_over


def counted_unit(text: str) -> str | None:
    """The "week" of "how many weeks till the wedding". None unless it counts down."""
    how = r"how (?:many (?:more )?(day|sleep|week|month)s|long|far|soon|much longer)"
    found = re.search(rf"\b{how}\b.*\b(?:until|till|til|before|to|away|off|that)\b", plain(text))
    return (found[1] or "").replace("sleep", "day") if found else None


def asks_when(text: str) -> bool:
    return bool(
        re.search(r"\b(?:^whens?|what (?:day|date|time)s?)\b", plain(text))
    ) or asks_if_today(text)


def counts_from_today(text: str) -> bool:
    """True of "what's the date two weeks from now", which is about nothing of the user's."""
    length = r"(?:\d+|an?) (?:day|week|month|year)s?"
    return bool(re.search(rf"\b(?:{length} (?:from (?:now|today)|ago)|in {length})$", plain(text)))


def asks_if_today(text: str) -> bool:
    return bool(
        re.search(r"\bis (?:it|that|(?:the|my) .+) (?:today|tonight|tomorrow)\b", plain(text))
    )


def asks_who_or_what_is(text: str) -> bool:
    """True of "who was Ada Lovelace", though a note may name her."""
    opening = r"(?:whos|whats|(?:who|what) (?:is|was|are|were|does)) (?!the |my |our )"
    return bool(re.match(opening, without_preamble(text)))


def narrows(text: str) -> bool:
    return bool(re.search(r"\b(?:from|about) ", plain(text)))


def asks_how_to(text: str) -> bool:
    return bool(re.search(r"\bhow (?:do|can|would|should|to)\b", plain(text)))


def subject_of(sentence: str) -> str:
    return sentence.partition(" is ")[0]


def birthday_of(name: str) -> str:
    return f"{name}'s birthday"


def comes_yearly(text: str) -> bool:
    return bool(re.search(r"\b(?:birthday|anniversary)s?\b", plain(text)))


def names_a_list(text: str) -> bool:
    return bool(re.search(r"\b(?:on|to|in) (?:the|my|our) (?:\w+ ){0,2}list\b", plain(text)))


def asks_what_came(text: str) -> bool:
    """True of "did I miss anything", whatever follows about when."""
    came = r"(?:anything|what|whats) (?:\w+ )?c[oa]me (?:in|through)|(?:did|have) i miss(?:ed)?"
    return bool(
        re.search(rf"\b(?:{came})(?: anything| much)?(?:$| while| since| when)", plain(text))
    )


def asks_what_was_written(text: str) -> bool:
    verbs = r"sa(?:y|id)|wr[io]te|written|sen[dt]|text\w*|messag\w+|repl\w+|post\w*|want|from|get"
    return bool(re.search(rf"\b(?:{verbs}|got|new|anything)\b", plain(text))) and not re.search(
        r"\b(?:should|shall|can|could|do) (?:i|we) (?!have)|\bi (?:say|said|write|sen[dt])\b",
        plain(text),
    )


def asks_for_the_last_call(text: str) -> bool:
    verbs = r"talk(?:ed)?|sp(?:eak|oke)n?|call(?:ed)?|r[aiu]ng|phoned?"
    return bool(
        re.search(rf"\b(?:last|since)\b.*\b(?:{verbs})\b|\b(?:{verbs})\b.* last$", plain(text))
    )


def about_notes(text: str) -> AboutNotes | None:
    """None for any other words, such as those that make a note."""
    words = without_preamble(text)
    words = re.sub(r"\bi (?:had|asked|told|got) you (?:to )?(?=write|jot|note)", "i ", words)
    if not re.search(
        rf"\b{_NOTES}|\b(?:i|ive) (?:noted?|(?:wr[io]te|jot\w*) down|wrote(?= about))\b", words
    ):
        return None
    deletes = bool(re.match(rf"(?:{_DELETES})\b", words))
    asks = re.match(rf"(?:{_READS}|let me (?:hear|see))\b", words) or is_a_question(text)
    is_own = re.search(rf"\b(?:my|the|that|any|last|what|a) (?:\w+ ){{0,2}}{_NOTES}", words)
    makes = re.search(
        r"(?<!\bi )\b(?:make|take|add|write|jot|leave)\b|\bhow (?:do|can|to)\b", words
    )
    if makes or not (deletes or asks) or not (is_own or is_first_person(text) or not asks):
        return None
    topic = " ".join(topic_words(_OF_NOTES.sub("", re.sub(r"['\u2019]s\b", "", text.lower()))))
    if re.search(r"\b(?:notes|memos|all|every)\b", words):
        is_sweeping = not topic or re.search(r"\b(?:all|every)\b", words)
        return AboutNotes(deletes, topic, "all" if is_sweeping else "")
    is_latest = re.search(r"\b(?:last|latest|newest|recent|just)\b", words)
    return AboutNotes(deletes, topic, "" if topic else "latest" if is_latest else "that")


def named_option(text: str, options: tuple[str, ...]) -> int | None:
    """The only one that holds the words of "the one about the roof"."""
    found = re.fullmatch(r"the (?:(?:1|note) (?:about|with|on) (.+)|(.+) (?:1|note))", plain(text))
    words = topic_words(found[1] or found[2]) if found else []
    places = [at for at, each in enumerate(options) if share(words, each) == 1]
    return places[0] if len(places) == 1 else None


def deletes_it(text: str) -> bool:
    it = r"(?:it|that|this)(?: 1)?(?: now| please)?"
    return bool(re.fullmatch(rf"(?!forget)(?:{_DELETES}) {it}", without_preamble(text)))
