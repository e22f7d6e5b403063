"""Times that count from an event: "an hour before the dentist", "when my last meeting ends"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from ...grammar import Phrase, Span, longest, phrases
from ...moment import Anchor, Moment
from ...tokens import plain, tokenize
from ..entries import find_which, key_words
from ..spotting import next_word
from .days import PART, part_of_day
from .durations import find_durations

_SHORTLY = timedelta(minutes=15)
_BEFORE = r"before|ahead of|prior to|before the start of"
_UNNAMED = r"beforehand|before hand|in advance|ahead(?: of time)?|early|prior|before|afterwards?"
_OWNERS = r"the|my|our|each|every|todays|tomorrows|tonights|\w+days"
_POINTING = r"its?(?: \w+)?|(?:that|this|the \w+) 1|that|then|this"
_ENDS = r"ends?|finish(?:es)?|(?:is|are) (?:over|done)"
_EDGE = rf"(?:starts?|begins?|kicks off|is due|leaves|takes off|(?P<ends>{_ENDS}))"
_PAST_THE_NAME = re.compile(
    rf"to|that|about|and|so|please|on|at|in|for|remind|wake|set|can|could|i|we|you|is|are|{_EDGE}"
)
_NO_NAME = r"i|im|we|you|he|she|they|\w+ing|bed|bedtime|sunrise|sunset|dark"
_LONGEST_NAME = 6


def find_anchor(text: str, moments: Sequence[Span[Moment]]) -> Span[Moment] | None:
    """With the event's own day and hour, if they stand in its name: "my 3 o'clock meeting"."""
    is_timed = any(it.value.has_time for it in moments)
    leads = [*_by_a_length(text), *_by_a_day(text), *(() if is_timed else _unmeasured(text))]
    for lead in longest(leads):
        # "An hour before noon" needs no calendar.
        known = (it for it in moments if not it.value.doubt and it.start < lead.end < it.end)
        if not any(known) and (found := _with_its_event(lead, text, moments)):
            return found
    return None


def find_warning(text: str) -> Span[timedelta] | None:
    """As in "with an alert ten minutes before"."""
    noun = r"(?:reminder|alert|alarm|notification|warning|heads up|notice)"
    for length in find_durations(text):
        lead = re.search(rf"(?i)\bwith (?:an? )?({noun} (?:for )?)?$", text[: length.start])
        rest = rf"(?i)(?:['\u2019]s?)?( {noun})?(?: (?:{_UNNAMED})(?: it(?: starts)?)?)?\b"
        tail = re.compile(rest).match(text, length.end)
        if lead and tail and (lead[1] or tail[1]):
            return Span(length.value, lead.start(), tail.end())
    return None


def _by_a_length(text: str) -> Iterator[Span[Moment]]:
    links = longest(it.meaning(it[0]) for it in phrases(f"{_BEFORE}|{_UNNAMED}|after", text))
    for length in find_durations(text) if links else ():
        for link in (it for it in links if it.start == next_word(text, length.end)):
            is_after = link.value.startswith("after")
            anchor = Anchor(shift=length.value if is_after else -length.value, from_end=is_after)
            yield Span(Moment(anchor=anchor), length.start, link.end)


def _by_a_day(text: str) -> Iterator[Span[Moment]]:
    unit = rf"(?:on )?(?:the|a|1) (?P<unit>day|week|{PART})"
    for phrase in phrases(rf"{unit} (?P<way>before|after|of)|on the (?:day|morning)$", text):
        days = {"before": -1, "after": 1}.get(phrase["way"], 0)
        shift = timedelta(days * (7 if phrase["unit"] == "week" else 1))
        if days or not (phrase["unit"] == "week" or phrase[0].startswith(("a ", "1 "))):
            yield phrase.meaning(Moment(part=part_of_day(phrase[0]), anchor=Anchor(shift=shift)))


def _unmeasured(text: str) -> Iterator[Span[Moment]]:
    words = r"(?:(?:just|right|shortly|straight|a bit) )?(before|after)|when|once"
    for phrase in phrases(words, text):
        if phrase.precedes(_OWNERS) and (phrase[1] or _names_an_edge(phrase)):
            shift = -_SHORTLY if phrase[1] == "before" else timedelta()
            yield phrase.meaning(Moment(anchor=Anchor(shift=shift, from_end=phrase[1] == "after")))


def _names_an_edge(phrase: Phrase) -> bool:
    return phrase.precedes(rf"(?:\S+ ){{2,{_LONGEST_NAME}}}{_EDGE}")


def _with_its_event(
    lead: Span[Moment], text: str, moments: Sequence[Span[Moment]]
) -> Span[Moment] | None:
    assert lead.value.anchor
    after = plain(text[lead.end :])
    if re.match(rf"(?:{_NO_NAME})\b", after) and not re.match(r"meeting|training|swimming", after):
        return None
    end = _end_of_name(text, lead.end, moments)
    inside = [it for it in moments if lead.end <= it.start < end and not it.value.doubt]
    name = text[lead.end : end]
    for each in inside:
        name = name.replace(text[each.start : each.end], " ")
    if not plain(text[lead.end : end]) and plain(text[: lead.end]).endswith((" of", " to")):
        return None
    which = find_which(name, "")
    place = which.value if which and which.value != "all" else ""
    words = name[: which.start] + name[which.end :] if which else name
    is_pointed = re.fullmatch(rf"(?:{_POINTING})?", plain(text[lead.end : end]))
    if inside and not inside[0].value.has_clock and plain(name) in ("", "the"):
        return None  # "Before the 24th" names no event.
    edge = re.compile(rf"(?i) {_EDGE}\b").match(text, end)
    anchor = replace(
        lead.value.anchor,
        words=None
        if is_pointed
        else key_words(re.sub(r"(?i)^\s*of\b|\b(?:each|every)\b", "", words)),
        said="" if is_pointed else re.sub(r"(?i)^(?:my|the|our) ", "", " ".join(name.split())),
        which=place,
        at=inside[0].value if inside else None,
        from_end=bool(edge["ends"]) if edge else lead.value.anchor.from_end,
        each=bool(re.match(r"each|every|all", after)),
    )
    return Span(replace(lead.value, anchor=anchor), lead.start, edge.end() if edge else end)


def _end_of_name(text: str, start: int, moments: Sequence[Span[Moment]]) -> int:
    end, count = start, 0
    for token in (it for it in tokenize(text) if it.start >= start):
        if token.start < end:
            continue
        moment = next((it for it in moments if it.start <= token.start < it.end), None)
        is_owned = count == 0 or bool(re.search(r"\b(?:my|the|our)$", plain(text[:end])))
        is_past = _PAST_THE_NAME.fullmatch(token.word) or (moment and not is_owned)
        if count == 0 and token.word == "that":
            is_past = bool(plain(text[token.end :])) and not text.startswith(" to ", token.end)
        if is_past or count == _LONGEST_NAME or re.search(r"[,.;?]", text[end : token.start]):
            break
        end, count = max(token.end, moment.end if moment else 0), count + 1
    return end
