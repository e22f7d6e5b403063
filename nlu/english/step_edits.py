"""The frames of a change to a list of steps: "without ...", "add ... before ...", "swap"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..tokens import plain
from .routines import bare, trimmed

_ADD = r"add(?: in| on)?|include|insert|append|(?:throw|stick|put) in|tack on"
_REMOVE = (
    r"remove|delete|drop|skip(?:ping)?|omit|lose|ditch|cut(?: out)?|scrap|erase|forget(?: about)?"
    r"|(?:take|leave|leaving) (?:out|off|away)|get rid of|without|minus|except(?: for)?|apart from"
    r"|no (?:more|need (?:for|to))|no longer|(?:i |it |you )?(?:don.?t|do not|doesn.?t|shouldn.?t)"
    r"(?: (?:want|need|do|bother with)(?: to)?)?|stop(?= \w+ing)|not|no"
)
_CHANGE = r"change|replace|swap(?: out)?|switch|update|set|make|move|turn|put"
_PLACE = (
    r"(?P<start>first(?: of all)?|(?:at|to) the (?:very )?(?:start|beginning|top|front)"
    r"|(?:as )?the first (?:step|thing)|before (?:everything|anything)(?: else)?)"
    r"|(?P<end>last|(?:at|to) the (?:very )?(?:end|bottom)|(?:as )?the last (?:step|thing)"
    r"|after everything(?: else)?)"
    r"|(?:to )?(?:right |just )?(?:(?P<before>before|ahead of)|after) (?P<anchor>.+)"
)
_CUES = rf"{_ADD}|{_REMOVE}|change|replace|swap|move|make|also|use|with"
_STEP_WORDS = re.compile(
    r"the|my|an?|that|this|it|steps?|part|bit|thing|1|to|for|of|with|in|on|at|where|you|about|both"
    r"|all|me"
)


@dataclass(frozen=True)
class Place:
    side: Literal["before", "after"] = "after"
    anchor: str = ""
    """The step that it is beside. Without one, it is before or after them all."""


@dataclass(frozen=True)
class Edit:
    kind: Literal["add", "remove", "only", "move", "swap", "replace", "revalue", "do", "instead"]
    """do and instead say how it should be, and leave open which step that concerns."""
    step: str = ""
    """The words for the step that is there."""
    new: str = ""
    """A request, or a value."""
    place: Place = Place()


def _fits(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL)


def readings(text: str) -> Iterator[Edit]:
    """The likeliest first. The one whose steps and requests all resolve is meant."""
    is_more = bool(_fits(r"\W*(?:\w+\W+){0,3}?also\b.*|.* (?:too|as well)\W*", text))
    words = re.sub(r"(?:,? (?:too|as well|any ?more))+$", "", bare(text), flags=re.I)
    if found := _fits(r"(?:no+|nope|sorry|wait|oops|i meant?)\W+(.+)", words):
        yield from _removals(words)
        yield from readings(found[1] if "instead" in found[1] else f"{found[1]} instead")
        return
    if removals := list(_removals(words)):
        yield from removals
        return
    yield from _reorderings(words)
    yield from _replacements(words)
    if found := _fits(r"(?:just|only)(?: do)? (.+)", trimmed(text)):
        yield Edit("only", found[1])
    adding = _fits(rf"(?:{_ADD})\W+(?:(?:a|another|one more) step\W+)?(.+?)(?: in| to it)?", words)
    new = adding[1] if adding else words
    for rest, place in _placed(new):
        yield Edit("add", new=rest, place=place)
    if found := _fits(r"(?:instead\W+(?!of)(.+)|(.+?),? instead)", words):
        yield Edit("instead", new=found[1] or found[2])
    else:
        yield Edit("add" if adding or is_more else "do", new=new)


def _removals(words: str) -> Iterator[Edit]:
    found = _fits(rf"(?:{_REMOVE}) (.+)", words) or _fits(
        r"(?:take|leave) (.+) (?:out|off|alone|be|as it is)", words
    )
    if found:
        yield Edit("remove", found[1])


def _reorderings(words: str) -> Iterator[Edit]:
    swapping = r"(?:swap|switch|flip|reverse)(?: the order of)?"
    if found := _fits(rf"{swapping} the (first|last) (?:two|2)(?: steps)?(?: a?round)?", words):
        pair = ("1st", "2nd") if found[1] == "first" else ("last", "penultimate")
        yield Edit("swap", *pair)
    if found := _fits(rf"{swapping} (.+?) (?:and|with) (.+?)(?: a?round| over)?", words):
        yield Edit("swap", found[1], found[2])
    found = _fits(r"(?:(?:move|put|do|make|have|run) )?(.+)", words)
    for rest, place in _placed(found[1] if found else ""):
        step = re.sub(r"(?: (?:should|comes?|go(?:es)?|happen|be))+$", "", rest, flags=re.I)
        yield Edit("move", step, place=place)


def _placed(words: str) -> Iterator[tuple[str, Place]]:
    if found := _fits(r"(?:(start|begin)|end|finish) (?:with|by) (.+)", words):
        yield found[2], Place("before" if found[1] else "after")
    for pattern in (rf"(?P<rest>.+?),? (?:{_PLACE})", rf"(?:{_PLACE}?),? (?P<rest>(?<=, ).+)"):
        if found := _fits(pattern, words):
            is_before = found["start"] or found["before"]
            yield found["rest"], Place("before" if is_before else "after", found["anchor"] or "")


def _replacements(words: str) -> Iterator[Edit]:
    for found in (
        _fits(
            r"(?P<new>.+?),? (?:instead of|rather than|in place of|(?:and )?not) (?P<old>.+)", words
        ),
        _fits(r"instead of (?P<old>.+?), (?P<new>.+)", words),
        _fits(rf"(?:{_CHANGE}) (?P<step>.+?) from (?P<old>.+?) to (?P<new>.+)", words),
    ):
        if found:
            yield Edit(
                "replace", f"{found.groupdict().get('step', '')} {found['old']}", found["new"]
            )
    words = re.sub(r",? instead$", "", words, flags=re.I)
    if found := _fits(r"instead of (.+)", words):
        parts = found[1].split()
        for at in range(1, min(len(parts), 6)):
            yield Edit("replace", " ".join(parts[:at]), " ".join(parts[at:]))
    named = _fits(rf"(?:{_CHANGE}|have|with) (.+)|((?:the|my) .+|\w+ (?:at|for|to) .+)", words)
    rest = (named[1] or named[2]) if named else ""
    links = (
        r" (?:to be|should be|to(?! say)|with|for|at|into) | (?=(?:should |to )?(?:say|read)s? )"
    )
    for link in reversed(list(re.finditer(links, rest, re.I))[:2]):
        yield Edit("replace", rest[: link.start()], rest[link.end() :])
    if found := _fits(r"((?:the|my) \w+) (.+)", rest):
        yield Edit("revalue", found[1], found[2])


def parts(text: str) -> Iterator[tuple[str, str, bool]]:
    """At each joint: what is before, what is after, and whether that opens as a change does."""
    for joint in re.finditer(r"(?:[,.;] | (?=(?:and|but|then) ))(?:(?:and|but|then) )*", text):
        rest = text[joint.end() :]
        yield text[: joint.start()], rest, bool(_fits(rf"(?:{_CUES})\b.*", rest))


def opens_an_edit(text: str) -> bool:
    """Whether, just after a routine was read out, it is about that and not for now."""
    cues = rf"(?:{_ADD}|{_REMOVE}|change|replace|swap|move|make|(?:it|the \w+) should)\b.*"
    placed = any(place != Place() or "end" in text for _, place in _placed(bare(text)))
    is_cued = has_a_lead(text) or _fits(cues, bare(text)) or "instead" in plain(text).split()
    return bool(is_cued or (placed and _fits(r"(?:do|put)\b.*", bare(text))))


def has_a_lead(text: str) -> bool:
    leads = r"\W*(?:oh\W+)?(?:and|also|plus|no+|nope|wait|sorry)\b(?! (?:what|how|is|who|when)).*"
    return bool(_fits(leads, text))


def has_its_own_target(text: str) -> bool:
    """True of "add eggs to the shopping list" and "change my alarm", which are about no step."""
    place = r"(?:to|on|onto|in|into|from|off) (?:my|our|the|a) (?!start|beginning|end|very|top)"
    own = rf"(?:{_ADD}|{_REMOVE}|put) .+ {place}.+|(?:change|move|delete|erase) my .+"
    own += r"|make an? .+"
    return bool(_fits(own, bare(text)))


def orders(text: str) -> bool:
    """True of "make", "get" and "I want", which ask for a thing as often as for a change."""
    return bool(re.match(r"(?:make|have|get|i|id)\b", plain(bare(f"{text} x"))))


def about_a_routine(before: str, after: str, is_marked: bool) -> str | None:
    """The change that a sentence with a routine's name in it asks for, without that name."""
    text = bare(f"{before}ROUTINE{after}")
    name, verbs = "ROUTINE", r"\w+" if is_marked else rf"{_ADD}|{_CHANGE}|{_REMOVE}|take|do"
    editing = r"change|edit|update|modify|alter|fix|adjust|tweak"
    frames = {
        rf"(?:{_ADD}) (?:to {name}\W+|{name}[,:] )(.+)": r"add \1",
        rf"(?:{verbs}) (.+) (?:to|at) the (start|beginning|end) of {name}": r"\g<0>",
        rf"(?:{verbs}) (.+?) (?:from|out of|off(?: of)?) {name}(.*)": r"remove \1\2",
        rf"(?:{_ADD}|put|stick) (.+?) (?:to|into|onto|in|on) {name}(.*)": r"add \1\2",
        rf"((?:{verbs})\b.+?) (?:in|of{'|for|on|during' * is_marked}) {name}(.*)": r"\1\2",
        rf"(?:{verbs}) (.+?) (?:to|into|onto) {name}(.*)" if is_marked else "(?!)": r"add \1\2",
        rf"(?:in|from{'|for|on|during' * is_marked}) {name}\W+(.+)": r"\1",
        rf"stop {name} (?:from )?(.+)": r"remove \1",
        rf"(?:{editing}) {name}\W+(?:so (?:that )?(?:it )?|to |and |by )?(.+)": r"\1",
        rf"(?:make|have|get|i (?:want|need|would like)|i.?d like) {name} (?:to )?(.+)": r"\1",
        rf"i (?:don.?t|do not|no longer) want {name} to (.+)": r"remove \1",
        rf"{name} (?:shouldn.?t|doesn.?t need(?: to)?) (.+)": r"remove \1",
        rf"{name} (?:should|needs to|must) (.+)": r"\1",
        rf"{name}(?:.s)? (\w+ should .+)": r"the \1",
    }
    # "Set the gym timer for an hour" may be a timer called gym.
    is_an_edit = is_marked or _fits(r"(?:change|switch|swap|replace|update) .+", text)
    whose = "(?:.s)?" if is_an_edit else ".s"
    owned = _fits(rf"(\w+) {name}{whose} (?!to |so |also )(\w+ .*?(?:to|for|with) .+)", text)
    if owned and _fits(_CHANGE, owned[1]) and not _fits("make", owned[1]):
        return f"{owned[1]} the {owned[2]}"
    for pattern, change in frames.items():
        if found := re.fullmatch(pattern.replace(name, f"(?-i:{name})"), text, re.I | re.S):
            return found.expand(change).replace(f" of {name}", "")
    return None


def goes_on_as_a_noun(after: str) -> bool:
    """True of the " list" after "add eggs to my shopping", which shows that to be no name."""
    links = r"before|after|ahead|at|as|first|last|to|so|with|for|from|and|but|too|instead|right"
    links += r"|just|by|should|shouldn.?t|doesn.?t|needs|must|also|please|thanks|now|say|any"
    return bool(re.match(rf" (?!(?:{links})\b)\w", after, re.IGNORECASE))


def leads_to_the_name(before: str) -> bool:
    """True of the "make" of "make lunch at noon", where the change, if any, is all that follows."""
    words = plain(bare(f"{before} x")).split()[:-1]
    return len(words) <= 1 or words[0] in ("i", "id") or words[1:] == ["to"]


def may_be_a_list(name: str) -> bool:
    return plain(name) in (
        "shopping",
        "groceries",
        "grocery",
        "packing",
        "errands",
        "to do",
        "todo",
    )


def as_deed(change: str) -> str:
    """The "play jazz" of "also play jazz"."""
    return re.sub(r"^(?:(?:also|not|never|only|just|always) )+", "", change, flags=re.I)


def naming_words(words: str) -> list[str]:
    """Those that could tell one step from another."""
    return [it for it in plain(words).split() if not _STEP_WORDS.fullmatch(it)]


def place_of(words: str, length: int) -> int | None:
    """The index that "the second step", "step 2" and "the last one" mean."""
    said = " ".join(naming_words(words)).replace("second", "2nd")
    from_end = {"last": 1, "final": 1, "penultimate": 2, "2nd last": 2}.get(said)
    number = re.fullmatch(r"(\d+)(?:st|nd|rd|th)", said) or re.fullmatch(
        r"(?:step|number)(?: number)? (\d+)", plain(words)
    )
    place = length - from_end if from_end else int(number[1]) - 1 if number else -1
    return place if 0 <= place < length else None


def each_of(words: str) -> list[str]:
    return re.split(r",? (?:and|or|nor) (?:no )?|, ", words)


def is_plural(words: str) -> bool:
    return any(it.endswith("s") or it in ("both", "all") for it in plain(words).split())


def as_value(words: str) -> str:
    """The "Jess" of "for Jess" and the "8" of "make it 8"."""
    verbs = r"(?:make|change|set|send|do) (?:it|that) |use |using |(?:go|be sent) (?=to )"
    leads = rf"^(?:{verbs})?(?:(?:with|for|to|at|on|in|via) )?"
    return re.sub(leads, "", trimmed(words), flags=re.I)


def as_message(words: str) -> str:
    """What follows "say"; else empty."""
    found = _fits(r"(?:(?:should|to|have it|make it) )?(?:say(?:s|ing)?|reads?)[,:]? (.+)", words)
    return found[1] if found else ""


def with_verbs(words: str, is_app_or_switch: bool) -> Iterator[str]:
    """A step may be given as a thing: "Bluetooth", "Spotify", "rain sounds"."""
    is_heard = re.search(r"\b(?:music|sounds|noise|songs?|playlist|podcasts?|radio)$", plain(words))
    verbs = ("open", "turn on") * is_app_or_switch + ("play",) * bool(is_heard)
    return (f"{verb} {words}" for verb in verbs)


def unjoined(words: str) -> str:
    return re.sub(r"(?:[,.; ]|\b(?:and|but|then)\b)+$", "", words)


def is_an_amount(words: str) -> bool:
    return bool(re.match(r"(?:(?:for|at|to) )?(?:\d|half |an? (?:hour|minute))", plain(words)))


def link_of(words: str) -> Literal["", "thing", "place"]:
    """What "with metal" and "to Aldi" give."""
    first = plain(words).partition(" ")[0]
    return "thing" if first == "with" else "place" if first == "to" else ""


def is_definite(words: str, noun: str) -> bool:
    return bool(noun) and f"the {noun}" in plain(words)


def is_like_a_name(words: str) -> bool:
    """True of "focus mode" and "music time", whatever request they resemble."""
    return bool(re.fullmatch(r"(?!the |what)\S+ (?:mode|time)", plain(words)))


def is_vague(change: str) -> bool:
    """True of "add a step", which leaves the rest to the next turn."""
    return bool(
        _fits(r"\w+ (?:(?:a|another|one more|a new|some) (?:steps?|things?)|something)", change)
    )
