"""The words of an event, a reminder or a timer that is being made: its title, place and length."""

import re
from datetime import timedelta

from ..grammar import Phrase, Span, phrases
from ..tokens import plain
from . import edits
from .cues import PRONOUN

_ALL_DAY = r"(?:as |for )?(?:an |the )?(?:all|whole|entire|full) day(?: long)?|the whole of"
_LASTS_ALL_DAY = re.compile(r"\b(?:birthday|bday|anniversary|holiday|vacation|day off)$")
_WORD = r"(?!(?:on|at|in|for|to|from|with|and|please|every|all)\b)[^\W\d][\w'\u2019&-]*"
"""Of a name, which a preposition ends."""


def find_name_before(noun: str, rest: str) -> re.Match[str] | None:
    """The "toast" of "a toast timer", among words that nothing else has taken."""
    plain_words = (
        r"a|an|the|my|new|another|other|second|third|first|last|next|one|quick|short|long|little"
        r"|current|running|active|existing|paused|same|previous|old|latest|kitchen|countdown|phone"
        r"|more|extra|damn|stupid|whole|entire|remaining|only|time|on|of|for|to|in|from|and"
    )
    word = rf"(?!(?:{plain_words})\b)[^\W\d_]+"
    return re.search(rf"\b(?:an?|the|my) +({word}(?: {word})?) +{noun}\b", rest, re.IGNORECASE)


def only_adds(words: str) -> bool:
    return bool(re.fullmatch(r"(?:\w+ )?(?:add|put(?: in| down)?|pencil in)|", plain(words)))


def only_puts_it_in(words: str) -> bool:
    verb = r"(?:add|put|pop|stick|save|pencil|book) (?:it|that)(?: in| down)?"
    return bool(re.fullmatch(rf"(?:(?:so|please|can you) )*{verb}(?: please)?", plain(words)))


def find_venue(rest: str) -> re.Match[str] | None:
    """The "at Saffron" among words that nothing else has taken."""
    not_one = (
        r"(?!(?:the |my |our )?(?:\w+ )?(?:calendar|diary|agenda|schedule|planner)\b|my |there\b)"
    )
    return re.search(rf"\bat {not_one}((?:the )?(?!the\b){_WORD}(?: {_WORD}){{0,4}})", rest, re.I)


def is_company(before: str) -> bool:
    return before.lower().endswith((" with ", " with the "))


def find_company(rest: str) -> re.Match[str] | None:
    """The "with the auditors" among words that nothing else has taken."""
    no_one = (
        r"(?!(?:an?|no|him|her|them|me|us|it|that|my|reminder|alert|the (?:title|name|note))\b)"
    )
    return re.search(rf"(?i)\bwith {no_one}(?:the )?(?!the\b){_WORD}(?: {_WORD}){{0,3}}", rest)


def find_purpose(rest: str) -> re.Match[str] | None:
    """The "second coat" of a timer that ends in "for the second coat"."""
    return re.search(rf"(?i)\bfor (?:the|my) ((?!timer){_WORD}(?: {_WORD})?)\W*$", rest)


def blocks_out(text: str) -> bool:
    return any(
        phrases(r"block|keep(?= .* free)|set aside|reserve|hold|all (?:morning|afternoon)", text)
    )


def find_video_call(rest: str) -> re.Match[str] | None:
    """To an event, "on Zoom" says where."""
    return re.search(r"(?i)\b(?:on|over|via) (zoom|teams|google meet|skype|facetime|webex)\b", rest)


def find_all_day(text: str) -> Phrase | None:
    return next(phrases(_ALL_DAY, text), None)


def lasts_all_day(title: str) -> bool:
    return bool(_LASTS_ALL_DAY.search(plain(title)))


def counts_from_something(after: str) -> bool:
    """Whether a length is followed by what it is measured from, as in "an hour before the exam"."""
    return bool(re.match(r"(?:before|after|ahead|prior|early|in advance)\b", plain(after)))


def find_bare_minutes(text: str) -> Span[timedelta] | None:
    """As in "wake me in twenty"."""
    found = next(
        (it for it in phrases(r"in ([1-9]\d?)", text) if it.is_last or it.precedes(r"to(?! \d)")),
        None,
    )
    return found.meaning(timedelta(minutes=int(found[1]))) if found else None


def as_an_entry(statement: str) -> str:
    """The "call the vet" of "I have to call the vet"."""
    duty = r"(?:(?:have|need|got|ought|want|supposed|meant) to|gotta|must|should|got|have)"
    lead = rf"^(?:(?:oh|so|okay|well|and),? )*(?:(?:i|we)(?:.m|.re|.ve| am| are)? (?:{duty} )?)?"
    bare = re.sub(lead, "", " ".join(statement.split()), flags=re.IGNORECASE)
    return re.sub(r"(?:[\s,.]|\b(?:at|on|in|by|for|is|are)\b)*$", "", bare)


def stated_event(rest: str) -> str:
    """What is to happen, if the words beside its time say that something will."""
    words = as_an_entry(rest)
    is_planned = re.search(r"(?i)(?:\bis|\bare|\w.s|\w.re|\bI.m) (?:\w+ing|due|on|at)\b", rest)
    is_unnamed = re.match(r"(?i)(?:it|that|this|there)\b", words)
    return re.sub(r"(?i)^(?:the|my|our) ", "", words) if is_planned and not is_unnamed else ""


def find_owner(before: str) -> re.Match[str] | None:
    """The "Ida" of "Ida has a", just before an event's title."""
    name = rf"(?!(?i:{PRONOUN}|\w+day|tomorrow|tonight)\b)([A-Z]\w+|(?i:my|our) \w+)"
    return re.search(rf"\b{name}(?: has(?: got)?|['\u2019]s got) (?:(?:an?|his|her) )?$", before)


def owned(owner: str, title: str) -> str:
    return f"{owner}'s {re.sub(r'^(?:an?|his|her) ', '', title)}"


def in_a_message(title: str, when: str, place: str) -> str:
    return f"{title[:1].upper()}{title[1:]}: {when}" + f", at {place}" * bool(place)


def find_timed_thing(remark: str) -> str:
    """The "cake" of "the cake needs 35 minutes" and of "I'm baking a cake"."""
    needs = rf"(?:the |my |these |this )?(?!{PRONOUN}\b)(\w+(?: \w+)?) (?:needs?|takes?) (?!to )"
    doing = r"(?:I.m|we.re) \w+ing (?:an?|my|the|some) (\w+)\W*$"
    found = re.match(needs, remark, re.IGNORECASE) or re.match(doing, remark, re.IGNORECASE)
    return found[1] if found else ""


def find_cooking(text: str) -> re.Match[str] | None:
    """The "rice" of "put the rice on for 18 minutes", and all that stands with it."""
    return re.search(
        r"(?i)(?<=put )(?:the|my|some) (?!timer)(\w+(?: \w+)?) (?:on|in)(?= for )", text
    )


def stated_place(text: str) -> str:
    found = re.fullmatch(
        r"(?i)(?:oh,? |and )*(?:the (?:address|venue) is|it.s at) ([^,]+?)\.?", text
    )
    return found[1] if found and not edits.says_instead(text) else ""
