"""Where a dictated message starts and ends. The sentence's structure outranks the tagger."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ...nlu.english.cues import Phrase
from ...nlu.parse import Entity, Parse
from ..agenda import Request
from ..world import Skill, World

_PRIVATE = ("message", "subject")
_MARKER = re.compile(r"(?:\b(?:saying(?: that)?|that(?: says)?)[,:]?|:) +", re.IGNORECASE)
_QUOTED = re.compile(r"[\"\u201c]([^\"\u201c\u201d]+)[\"\u201d]")
_ALSO = re.compile(r"(?:and|&) ", re.IGNORECASE)
_POLITE = re.compile(r"(?:(?:hey|please|okay),? )*(?:can|could|would|will) you\b", re.IGNORECASE)
_MARKS = re.compile(r"[?!]+")
_THAT = r"that (?=(?-i:[A-Z])|(?:i|we|you|he|she|they|it|the|my|our)\b)"
"""Introduces a message, unlike the "that" of "that was fun"."""
_LEAD_IN = re.compile(
    r"(?:(?:just )?say(?:ing)?(?! \w+ to )|it should say|tell (?:him|her|them)"
    rf"|let (?:him|her|them) know)[,:]? (?:that )?(?=\S)|{_THAT}",
    re.IGNORECASE,
)
_REWORDING = re.compile(
    r"(?:(?:no|actually|sorry|wait|and|also|please)[,.]? )*"
    r"(?:(?P<add>add(?!.* to (?:my|the) ))|(?P<said>I (?:said|meant))"
    r"|(?P<vague>change (?:it|that) to(?! say))"
    r"|(?:change|make) (?:it|that|the \w+) (?:to )?(?:say|read)|(?:just |it should )?say"
    r"|change the (?:message|text|note|wording) to|tell (?:him|her|them))"
    r"[,:]? (?:that )?(?P<words>.+?)(?:,? instead\W*)?",
    re.IGNORECASE | re.DOTALL,
)


def with_whole_message(skill: Skill, parse: Parse, world: World) -> Parse:
    """The parse with its message as long as the sentence shows it to be."""
    wanted = skill.dictation_parameter
    if wanted is None or any(each.end == 0 for each in parse.entities):
        return parse
    tagged = next((each for each in parse.entities if each.entity == wanted.name), None)
    person = next((each for each in parse.entities if each.entity == "contact"), None)
    if tagged is None:
        quoted = _QUOTED.search(parse.text)
        return _tagged(parse, wanted.name, *quoted.span(1)) if quoted else parse
    if person and person.end <= tagged.start:
        parse, start = _after_recipients(parse, person, tagged.start, world)
    elif not skill.person_parameter and _MARKER.search(parse.text, 0, tagged.start):
        start = tagged.start
    else:
        return parse
    end = _end(parse, tagged.end)
    # The question mark of "could you tell Mom that I'm late?" is the request's.
    if _POLITE.match(parse.text) and parse.text[:start].endswith("that "):
        end = len(parse.text[:end].removesuffix("?"))
    return _tagged(parse, wanted.name, start, end)


def dictated(text: str) -> str:
    """The answer to "What should it say?", without a "tell her" before it."""
    lead_in = _LEAD_IN.match(text)
    return _unquoted(text[lead_in.end() :] if lead_in else text)


def reworded(request: Request, text: str, world: World) -> Request | None:
    """The request after "no, say goodbye instead" or "add that I love her"."""
    skill, found = world.skills[request.skill], _REWORDING.fullmatch(text)
    wanted = skill.dictation_parameter
    if not (wanted and found):
        return None
    words = _unquoted(found["words"])
    if skill.person_parameter and (found["said"] or (found["vague"] and _addresses(words, world))):
        return None
    earlier = request.arguments.get(wanted.name)
    if found["add"] and earlier:
        words = f"{earlier}{'.' if earlier[-1].isalnum() else ''} {words}"
    return request.given({wanted.name: words})


def without_dictation(parse: Parse) -> str:
    """What may be remembered of an utterance whose action has no use for its message."""
    private = [each for each in parse.entities if each.entity in _PRIVATE]
    return " ".join(blanked(parse.text, private).partition(" saying ")[0].split())


def blanked(text: str, entities: Iterable[Entity]) -> str:
    for each in entities:
        text = text[: each.start] + " " * (each.end - each.start) + text[each.end :]
    return text


def _after_recipients(parse: Parse, first: Entity, start: int, world: World) -> tuple[Parse, int]:
    """The message starts after the first "that" or "saying", and after a second recipient."""
    text = parse.text
    if also := _ALSO.match(text, start):
        for other in world.context.contacts.find(text):
            if other.start == also.end() and text[other.end :].strip():
                marker = _MARKER.match(text, other.end + 1)
                parse = _tagged(parse, "contact", other.start, other.end)
                return parse, marker.end() if marker else other.end + 1
    subjects = (it.end for it in parse.entities if it.entity == "subject" and it.end <= start)
    marker = _MARKER.search(text, max([first.end, *subjects]), start)
    marker = marker or re.compile(_THAT, re.IGNORECASE).match(text, start)
    return parse, marker.end() if marker else start


def _end(parse: Parse, end: int) -> int:
    """Only "on WhatsApp", "with the subject..." or "please" may follow a message."""
    names = ("app", "title", "subject") if "subject" in parse.text[end:] else ("app", "title")
    rest = blanked(parse.text, (each for each in parse.entities if each.entity in names))[end:]
    return end if Phrase.ADDRESSING.fits(rest) and not _MARKS.fullmatch(rest) else len(parse.text)


def _tagged(parse: Parse, name: str, start: int, end: int) -> Parse:
    """The parse with this span as the entity, in place of any that it overlaps."""
    apart = (each for each in parse.entities if each.end <= start or end <= each.start)
    entity = Entity(name, _unquoted(parse.text[start:end]), start, end)
    return replace(parse, entities=tuple(sorted([*apart, entity], key=lambda each: each.start)))


def _addresses(words: str, world: World) -> bool:
    """True of "Alice on WhatsApp" and "her work number"."""
    indexes = (world.context.contacts, world.context.app_names)
    names = (Entity("", "", it.start, it.end) for index in indexes for it in index.find(words))
    return Phrase.ADDRESSING.fits(blanked(words, names)) or bool(indexes[0].match(words))


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text.strip())
    return quoted[1] if quoted else text.strip()
