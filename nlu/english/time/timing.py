"""The phrases that say when to act, and until when: "at 11", "for an hour", "from 2 to 3"."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import time

from ...grammar import Span, longest, phrases
from ...moment import Moment
from ...tokens import plain
from ...triggers import On, Timing
from ..modifiers import is_a_moment
from ..openings import HESITATIONS, without_preamble
from ..phone_events import find_events
from .durations import find_durations

Moments = Callable[[str], Sequence[Span[Moment]]]

_ROUGHLY = r"(?: (?:about|around|roughly|exactly|precisely|like|maybe|say|um|uh|er))*"
_START = re.compile(
    rf"(?:\b(?:(?:starting|beginning) )?(?:at|on|in|for|by|from|between|around|about|starting)"
    rf"{_ROUGHLY},? )?(?:\bthe )?$",
    re.IGNORECASE,
)
_END = re.compile(rf"\b(?:from now )?(?:(?:up )?(?:until|till|til)|through){_ROUGHLY},? $", re.I)
_LENGTH = re.compile(rf"\b(?:just |only )?for(?: the next| another)?{_ROUGHLY},? $", re.IGNORECASE)
_WAIT = re.compile(
    rf"\b(?:wait(?: for)?|give it|(?<=.)(?:hold|hang) on for){_ROUGHLY} $", re.IGNORECASE
)
_NO_TIME_TO_ACT = re.compile(r"\b(?:before|after|since|except|not|unless|past|of|than|my|last)$")
_SHARP = re.compile(r"(?: (?:sharp|on the dot|or so|exactly|from now|onwards?))*", re.IGNORECASE)
_EDIT = re.compile(
    r"(?:\W+(?:um|uh|oh|no|nope|sorry|wait|oops|actually|i meant?|(?:or )?rather|make (?:it|that)"
    r"|scratch that)\b)+\W+",
    re.IGNORECASE,
)
_STRETCHES = {
    r"for the rest of (?:the day|today|the evening)|for today": Moment(
        clock=time(0), half_known=True
    ),
    r"for the (?:rest of the )?night|overnight|all night": Moment(clock=time(7), half_known=True),
    r"for the (?:rest of the )?afternoon|all afternoon": Moment(clock=time(18), half_known=True),
    r"for the (?:rest of the )?morning|all morning": Moment(clock=time(12), half_known=True),
}
_LATER = r"later(?: on)?|in a (?:bit|while|little while|little bit)"
_NOW = r"(?:right |for |starting )?now|right away|straight away|immediately"

_JOINT = r"and|then|but|plus|also"
_REVERSAL = (
    r"(?:(?:turn|switch|put|set|bring|change|flip|shut|have)"
    r" (?:it|that|them|this|everything|both) )?"
    r"(?:(?:come |go )?back(?: on| off| up| down| to (?:normal|(?:how|what) it was))?|on|off)"
    r"|(?:undo|restore|reverse|revert|stop|end|unmute|resume)(?: it| that| them)?"
)
_ALERT = re.compile(
    r"(?:(?:tell|notify|alert|warn|ping|remind|inform) me|let me know|give me a (?:shout|heads up"
    r"|nudge|warning)|say (?:so|something)|(?:be told|know))(?: please)?"
)
_ABOUT_IT = frozenset(
    plain(
        "yes yeah yep yup sure okay fine no nope nah not yet now but only just please oh wait "
        "sorry actually instead rather i mean meant said make change move push put do send call "
        "ring text schedule set run keep leave hold save it that this them him her to for off "
        "lets can could you would should be was thanks thank well and then go ahead message how "
        "what about say better hang on though again too also as same"
    ).split()
)


def find_timings(text: str, moments: Moments, people: tuple[Span[None], ...]) -> list[Span[Timing]]:
    """Left to right, each with its "at" or "for". An empty timing is a "now"."""
    found = _plain_timings(text, moments, people)
    timings: list[Span[Timing]] = []
    for each in found:
        if not timings or each.start >= timings[-1].end:
            timings.append(_repaired(each, text, moments))
    return timings


def describes_a_thing(timing: Span[Timing], text: str) -> bool:
    """Nothing is put off by the number in "make that two packs" or "the seven o'clock one"."""
    start, words = timing.value.start, plain(text[timing.start : timing.end])
    is_a_clock = isinstance(start, Moment) and start.clock and not start.has_day
    is_within = re.search(r"\b(?:the|make (?:it|that))$", plain(text[: timing.start]))
    goes_on = re.match(r"(?!instead|please|then|and|on |every|to )\w", plain(text[timing.end :]))
    is_described = re.match(rf"(?:the ){'?' * bool(is_within)}(?:\d|noon|midday)", words)
    return bool(is_a_clock and is_described and goes_on)


def _plain_timings(
    text: str, moments: Moments, people: tuple[Span[None], ...]
) -> tuple[Span[Timing], ...]:
    events = [
        Span(Timing(it.value.start, it.value.end), it.start, it.end)
        for it in find_events(text, people)
    ]
    bare = text
    for each in events:  # The "in" of "when I plug in today" doesn't open the time.
        bare = f"{bare[: each.start]}{'-' * (each.end - each.start)}{bare[each.end :]}"
    fixed = {**{k: Timing(end=v) for k, v in _STRETCHES.items()}, _LATER: Timing(Moment())}
    idioms = (
        it.meaning(timing)
        for words, timing in (fixed | {_NOW: Timing()}).items()
        for it in phrases(words, text)
    )
    return longest([*events, *_times(bare, moments(text)), *_lengths(text), *idioms])


def _times(text: str, moments: Sequence[Span[Moment]]) -> Iterator[Span[Timing]]:
    opened: Span[Timing] | None = None
    for span in moments:
        moment, before = span.value, text[: span.start]
        sharp = _SHARP.match(text, span.end)
        end = sharp.end() if sharp else span.end
        link = _START.search(before)
        start = link.start() if link else span.start
        if opened and re.fullmatch("(?:to|and)(?: the)?", plain(text[opened.end : span.start])):
            yield Span(Timing(end=moment), opened.end, end)
        elif until := _END.search(before) or re.search(r"\bfrom now to $", before):
            yield Span(Timing(end=moment), until.start(), end)
        elif _NO_TIME_TO_ACT.search(plain(text[:start])) or text[end : end + 1] in ("'", "\u2019"):
            continue
        elif moment.end:
            last = Moment(clock=moment.end, half_known=moment.half_known)
            yield Span(Timing(replace(moment, end=None), last), start, end)
        elif moment.has_time or not plain(text[start : span.start]).startswith("for"):
            timing = Span(Timing(moment), start, end)
            is_open = re.match("from|between", plain(text[start:end]))
            opened = timing if is_open else None
            yield timing


def _lengths(text: str) -> Iterator[Span[Timing]]:
    for span in find_durations(text):
        before, after = text[: span.start], _SHARP.match(text, span.end)
        end = after.end() if after else span.end
        if is_a_moment(text[span.start : span.end]) and span.value.total_seconds() < 60:
            continue
        if wait := _WAIT.search(before):
            then = re.compile(r"(?:,? (?:and|then|before you))*", re.IGNORECASE).match(text, end)
            yield Span(Timing(Moment(offset=span.value)), wait.start(), then.end() if then else end)
        elif link := _LENGTH.search(before):
            yield Span(Timing(end=span.value), link.start(), end)
        elif later := re.compile(r" (?:later|after that|afterwards?)\b").match(text, span.end):
            yield Span(Timing(Moment(offset=span.value)), span.start, later.end())


def _repaired(first: Span[Timing], text: str, moments: Moments) -> Span[Timing]:
    """As in "at 11, no, 10" and "for an hour, make that two hours"."""
    edit = _EDIT.match(text, first.end)
    if not edit or not set(plain(edit[0]).split()) - {*HESITATIONS, "oh"}:
        return first
    waits = (it for it in _lengths(text) if edit.start() <= it.start < edit.end())
    if any(plain(text[it.end :]) for it in waits):  # "..., wait two minutes, then play jazz".
        return first
    link = re.match(r"(?:at|in|for|until|till) ", text[first.start :], re.IGNORECASE)
    for prefix in dict.fromkeys(("", link[0] if link else "at ")):
        for second in _plain_timings(prefix + text[edit.end() :], moments, ())[:1]:
            is_alike = bool(second.value.start) == bool(first.value.start)
            if second.start == 0 and (is_alike or prefix):  # "For 7, no, 13 minutes".
                value = corrected(first.value, second.value) if is_alike else second.value
                end = edit.end() + second.end - len(prefix)
                return _repaired(Span(value, first.start, end), text, moments)
    return first


def corrected(old: Timing, new: Timing) -> Timing:
    """A new hour keeps the day, and a new start keeps the end."""
    start, end = (
        was.corrected_by(now)
        if isinstance(was, Moment) and isinstance(now, Moment) and now != Moment()
        else now or was
        for was, now in ((old.start, new.start), (old.end, new.end))
    )
    return Timing(start, end, new.last or old.last)  # type: ignore[arg-type]


def joints(text: str) -> list[Span[str]]:
    """Each "and", "then" and full stop between two requests, and each "no, wait"."""
    words = re.finditer(rf"(?:\W*\b(?:{_JOINT}|after that)\b)+\W*|(?<![ap]\.m)[.;] |, ", text, re.I)
    edits = (it for it in _EDIT.finditer(text) if set(plain(it[0]).split()) - {*HESITATIONS, "oh"})
    found = [Span("edit", *it.span()) for it in edits]
    for each in words:
        kind = "then" if re.search("then|after", each[0].lower()) else "and"
        found.append(Span(kind if plain(each[0]) else "pause", *each.span()))
    return list(longest(found))


def is_only_an_opening(text: str) -> bool:
    rest = set(without_preamble(f"{text} x").split())
    return rest <= {"x", "oh", "right", "well", "helpr", "helper", "also", "from", "now", "on"}


def reverses(text: str) -> bool:
    """True of "back on" and "turn it off again", which end what was asked for just before."""
    words = re.sub(r"^(?:(?:then|also) )+|(?: again| please)+$", "", without_preamble(text))
    return bool(re.fullmatch(_REVERSAL, words))


def only_alerts(text: str) -> bool:
    """True of the "let me know" of "let me know when it's charged"."""
    return bool(_ALERT.fullmatch(without_preamble(text)))


def in_full(text: str, start: Moment | On | None) -> str:
    """After "when Mom texts", "read it out" is about her message."""
    reading = (
        r"(?:read|tell)(?: me)?(?: out)? (?:it|them|that|(?:the|his|her|their) \w+|what \w+ \w+)"
    )
    is_for_it = re.fullmatch(
        rf"{reading}(?: out| aloud| loud| to me| please)*", without_preamble(text)
    )
    if not (isinstance(start, On) and start.event == "message" and is_for_it):
        return text
    return "read my new messages" + f" from {start.subject}" * bool(start.subject)


def is_of_oneself(text: str) -> bool:
    """True of "I need to be there"."""
    return bool(re.match(r"(?:i|im|ive|we|were|it|its)\b", plain(text)))


def is_about_it(rest: str) -> bool:
    """Whether the words beside a time only point at the request: "yes, but send it ..."."""
    return set(plain(rest).split()) <= _ABOUT_IT | HESITATIONS


def as_a_change(text: str) -> str:
    """With an end, "keep Bluetooth off" asks for it to be turned off."""
    is_switched = re.search(r"\b(?:on|off|down|up)\b(?! silent| mute)", text, re.IGNORECASE)
    return re.sub(
        r"\b(?:keep|leave)\b", "turn" if is_switched else "put", text, count=1, flags=re.I
    )


def says_every(words: str) -> bool:
    return bool(re.search(r"\b(?:every\w*|each|daily|nightly|hourly|on \w+s)\b", plain(words)))


def opens_a_message(text: str) -> bool:
    return bool(re.match(r"(?:saying|asking|telling|(?:to|and) (?:say|ask|tell)) ", plain(text)))


def is_being_said(before: str) -> bool:
    """Whether what follows these words belongs to a message: "ring Al to say it's ..."."""
    verbs = ("send", "share", "forward", "text", "email", "call", "ring", "dial")
    that = "".join(f"(?<!{it} )" for it in verbs) + "that"
    opener = rf"saying|say|with the (?:message|subject|caption)|tell (?:him|her|them)|{that}"
    return bool(re.search(rf"\b(?:{opener}) \w+", plain(before)))


def looks_ahead(message: str) -> bool:
    """Whether a "when I plug in" after these words may be the end of them."""
    return bool(
        re.search(r"\b(?:ill|will|well|can|gonna|going to|me|please|you)\b", plain(message))
    )
