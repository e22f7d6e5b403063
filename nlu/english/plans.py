"""The small words that change a plan or give it a detail: "without", "first", "let's go with"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from string import capwords
from typing import Any, Literal

from ..grammar import Span, phrases
from ..tokens import plain
from .openings import OPENERS, without_preamble
from .speaking import spoken
from .time.durations import find_durations

Operator = Literal["drop", "keep", "first", "last", "before", "after", "swap"]

_JOINT = re.compile(
    r"(?:\s*(?:[,;!?](?!\d)|(?<![ap]\.m)(?<!\b[sd][tr])\.(?=\s|$)|\b(?:but|and|then|plus)\b"
    r"|(?=\b(?:without|except|minus)\b)))+\s*",
    re.IGNORECASE,
)
_OPENING_YES = re.compile(r"(?:yes|yeah|yep|sure|okay|ok)(?: please)?\b(?= \w)", re.IGNORECASE)
_IDLE = re.compile(
    r"(?: ?\b(?:no|nope|oh|um|uh|hmm|well|actually|wait|sorry|please|thanks|thank you|also|though"
    r"|this time|so|maybe|hang on))*"
)
_DO = r"(?:(?:lets|we can|you can|id rather|do|put|move) )*"
_OPERATORS: tuple[tuple[Operator, str], ...] = (
    ("swap", r"(?:swap|switch) (?P<a>.+) (?:and|with) (?P<b>.+?)(?: a?round)?"),
    ("first", rf"{_DO}(?:1st|(?:start|begin) (?:with|by)) (?P<a>.+)"),
    ("first", rf"{_DO}(?P<a>.+?) (?:1st|(?:at|to) the (?:start|beginning)|before anything else)"),
    ("last", rf"{_DO}(?:finish|end) with (?P<a>.+)"),
    ("last", rf"{_DO}(?P<a>.+?) (?:(?:for|till|until) )?(?:last|afterwards?|after that)"),
    ("last", rf"{_DO}(?P<a>.+?) (?:at|to|for|till|until) the end"),
    ("before", rf"{_DO}(?P<a>.+?) before (?P<b>.+)"),
    ("after", rf"{_DO}(?P<a>.+?) after (?P<b>.+)"),
    ("drop", r"(?:.+ )?(?:leave|take|cut) (?P<a>.+?) (?:out|off)(?: .+)?"),
    (
        "drop",
        r"(?:(?:i|we|you|lets|theres|ill|just|can|could|do|really|think) )*"
        r"(?:skip|drop|remove|cancel|forget(?: about)?|lose|ditch|scrap|scratch|omit|delete"
        r"|(?:leave|take|cut) out|get rid of|without|minus|except(?: for)?|apart from|never mind"
        r"|everything but|no need|(?:dont|do not|wont)(?! forget)(?: need| want| have| bother"
        r"| worry)?|no|not|uninvite)(?: to| for| with| about)? (?P<a>.+)",
    ),
    ("drop", r"(?:i|ill|we|well|i can|i will) (?P<a>.+) (?:myself|ourselves|in person|later)"),
    ("drop", r"(?P<a>.+) (?:cant|cannot) (?:come|make it)|(?P<c>.+) (?:isnt|is not) \w+"),
    ("drop", r"(?P<a>.*\balready\b.*)"),
    ("keep", r"(?:i )?(?:just|only)(?: do| need| want)? (?P<a>.+)|(?P<c>.+) only"),
)
_LEAD_IN = (
    r"(?:(?:oh|um|uh|hmm|no|yes|yeah|okay|actually|well|maybe|probably|definitely|just|i think"
    r"|i guess|i said|i meant?) )*"
    r"(?P<cue>(?:(?:lets|well|we (?:can|could|should|will)|(?:can|could|shall) we|were|ill"
    r"|(?:i|we) (?:want|wanna|would like|like|prefer|fancy|pick|choose)(?: to)?|(?:id|wed) "
    r"(?:like|rather|prefer)(?: to)?|i was thinking(?: of| about)?|(?:how|what) about|its"
    r"|(?:go|going) (?:with|to|for)|do(?: it)?|have it|try|book|pick|choose|take|say|use|meet|eat"
    r"|stay|make (?:it|that)|(?:change|switch|move) (?:it |that |the place )?to|at|somewhere else"
    r"|(?:a|the) place (?:is )?called) )*)"
)
_TRAILER = (
    r"(?:(?:please|then|instead|thanks|it is|i think|i guess|maybe|will do|works(?: for me)?"
    r"|(?:sounds|looks|seems|is|would be) (?:good|great|nice|fine|perfect|lovely)) ?)+"
)
_NOBODY = (
    r"nobody(?: else)?|no 1(?: else)?|none|(?:its )?(?:just|only) (?:me|myself|us)"
    r"|(?:im going |ill go )?(?:alone|by myself|on my own)"
)
_UNDECIDED = (
    r"(?:(?:i|we|im|were|ill|well|lets|it) )?(?:(?:dont|do not) (?:know|care|mind)|not sure|no idea"
    r"|(?:havent|not) decided|doesnt matter|(?:decide|pick|choose|figure it out)(?: \S+){0,2} later"
    r"|later|anywhere|leave (?:it|that) (?:open|blank|out)|no (?:place|location|time))(?: \S+){0,3}"
)
_CUISINES = (
    r"italian|chinese|indian|thai|japanese|mexican|french|greek|korean|vietnamese|turkish|spanish"
    r"|lebanese|ethiopian|vegan|vegetarian|sushi|pizza|seafood|steak|tapas|ramen|curry|burger|taco"
)
_USUAL = "{}"
_GROUPS = (
    r"friends?|family|parents|kids|children|team|gang|lads|guys|girls|boys|people|everyone"
    r"|everybody|colleagues?|coworkers?|clients?|folks|someone|them|him|her|me|us|you|guests"
    r"|\w*mates|neighbou?rs|relatives|siblings|cousins|buddies|pals|crew|group|staff"
)
_NO_GOAL = re.compile(
    rf"{OPENERS}(?:(?:lets|i (?:want|need|have) to|id like to|we (?:need|have) to|help me"
    r"|(?:can|could|would) (?:you|we)|we should) )?(?:cancel|call off|scrap|postpone|delay"
    r"|reschedule|stop|end|quit|abort|delete|remove|skip|undo|forget|drop the|unplan)\b"
    r"|.*\b(?:(?:is|are|has been|got) (?:off|over|cancell?ed|postponed)$|call (?:\S+ ){1,3}off$"
    r"|no longer|any ?more$|(?:im|were|am|are) not\b|(?:dont|do not) (?:want|need|plan|feel)\b"
    r"(?!.*\b(?:so|lets|help)\b)|(?:finished|done with)\b(?!.*\b(?:lets|help|time)\b))"
)
_QUESTION = re.compile(
    rf"{OPENERS}(?:(?:(?:can|could) you )?(?:tell|remind) me (?:about|wh\w+|how|if)"
    r"|(?:do you know|i wonder)|(?!(?:how|what) about|why (?:dont|not))(?:whats?|whens?|wheres?"
    r"|whos?|which|why|hows?)|(?:is|are|am|was|were(?= you| we| the)|did|does|has|should)"
    r"|(?:do|have|will) (?:i|we))\b(?!.*\b(?:plan|organi[sz]e|sort|help me)(?: something| it| 1))"
)
_PAST = re.compile(r"\b(?:was(?! thinking| hoping)|had|went|yesterday|last (?:night|week\w*))\b")


@dataclass(frozen=True)
class Part:
    words: str
    start: int
    joint: str = ""
    """The "and" or "but" before it."""

    @property
    def end(self) -> int:
        return self.start + len(self.words)


def parts(text: str) -> Iterator[Part]:
    """Cut at every joint, so that "yes but no ride" is two. A list of names is cut as well."""
    cuts = [it.span() for it in _JOINT.finditer(text)]
    cuts += [(it.end(), it.end() + 1) for it in [_OPENING_YES.match(text)] if it]
    if re.search(r"\b(?:swap|switch) (?!on|off)", text, re.IGNORECASE):
        cuts = [it for it in cuts if plain(text[it[0] : it[1]]) != "and"]
    start, joint = 0, ""
    for end, following in [*sorted(cuts), (len(text), len(text))]:
        if not _IDLE.fullmatch(plain(text[start:end])):
            yield Part(text[start:end], start, joint)
            joint = ""
        start, joint = max(start, following), plain(f"{joint} {text[start:following]}")
        joint = " ".join(it for it in joint.split() if it in ("and", "also", "plus", "then", "but"))


def operations(text: str) -> Iterator[tuple[Operator, str, str]]:
    """Each way to take the words as an edit: how, of what, and beside what."""
    words = re.sub(r"(?: (?:please|though|this time|today|for now|instead))+$", "", plain(text))
    words = re.sub(r"^(?:(?:oh|um|uh|actually|also|please|(?:can|could) (?:you|we)) )+", "", words)
    for operator, pattern in _OPERATORS:
        if found := re.fullmatch(pattern, words):
            groups = found.groupdict()
            yield operator, groups["a"] or groups["c"], groups.get("b") or ""


def lead_time(text: str) -> tuple[str, timedelta] | None:
    """The words "an hour before", and how long that is."""
    ahead = r" (?:before(?:hand)?|ahead(?: of time)?|in advance|earlier|early|prior)\b.*"
    for length in find_durations(text):
        if re.fullmatch(ahead, text[length.end :], re.IGNORECASE):
            return plain(text[length.start :]), length.value
    found = re.search(r"\b(?:the|a) (?:day|night) before\b.*", plain(text))
    return (found[0], timedelta(1)) if found else None


def step_words(words: str) -> str:
    """The "calendar" of "the calendar bit"."""
    padding = r"\b(?:the|a|an|any|my|that|this|part|bit|step|thing|stuff|already|using|use)\b"
    return " ".join(re.sub(padding, "", plain(words)).split())


def is_additive(part: Part) -> bool:
    cue = r"^add\b|\b(?:also|too|as well|while youre at it|include|throw in)\b"
    return part.joint not in ("", "but") or bool(re.search(cue, without_preamble(part.words)))


def invites(text: str) -> bool:
    return bool(re.search(r"\binvit(?:e|ing|ation)s?\b", plain(text)))


def joins_in(text: str) -> bool:
    """Whether the people in it come as well as those who were named before."""
    cue = r"^(?:oh )?and\b|\b(?:also|too|as well|add|plus|invite|bring|include|coming|joining)\b"
    return bool(re.search(cue, plain(text))) and "instead" not in plain(text)


def answer_in(text: str) -> tuple[str, bool]:
    """The "Luigi's" of "let's go with Luigi's then", and whether words like those led up to it."""
    lead = next(phrases(rf"^{_LEAD_IN}(?P<first>\S+)", text), None)
    if lead is None:
        return "", False
    start = next(it.start for it in phrases(r"\S+", text) if it.end == lead.end)
    ends = [it.start for it in phrases(_TRAILER, text) if it.is_last and it.start > start]
    return text[start : min(ends, default=len(text))].strip(" ,.!?"), bool(lead["cue"] or ends)


def as_name(words: str) -> str:
    """Speech comes without capitals. "my place" and "home" need none."""
    is_common = re.match(r"(?:my|our|your|his|her|their) |(?:home|work|mine|the \S+)$", words)
    return re.sub("^The ", "the ", capwords(words)) if words.islower() and not is_common else words


def is_only_a_rank(words: str) -> bool:
    rank = r"\d(?:st|nd|rd|th)?|second|last|top|number \d|option \d"
    return bool(re.fullmatch(rf"(?:the )?(?:{rank})(?: (?:1|place|option|choice))?", plain(words)))


def leaves_it_to_us(text: str) -> bool:
    cue = r"you (?:pick|choose|decide)|whichever|(?:any|either) (?:1|of th\w+|is fine|will do)"
    return bool(re.search(rf"\b(?:{cue}|surprise me)\b", plain(text)))


def points(words: str) -> bool:
    """True of "this one" and "the cheapest", which name no place."""
    return bool(re.search(r"\b1\b|^(?:this|that|it|there|here)\b|^the \w+est$", plain(words)))


def wants_more(text: str) -> bool:
    cue = r"(?:what|anything) else|(?:any|some|the|what) others?|more|other (?:options|places|1s)"
    return bool(re.search(rf"\b(?:{cue})(?: \S+){{0,3}}$", plain(text)))


def wants_another(text: str) -> bool:
    cue = r"(?:somewhere|someplace|something) (?:else|different)|(?:none|neither)(?: of \w+)?"
    return bool(re.search(rf"\b(?:{cue}|another place)(?: please)?$", plain(text)))


def leaves_open(text: str, topic: str) -> bool:
    ways = f"{_UNDECIDED}|{_NOBODY}" if topic == "contact" else _UNDECIDED
    return bool(re.fullmatch(rf"{OPENERS}(?:{ways})(?: thanks| please)?", plain(text)))


def sort_of_place(words: str) -> str:
    """What to search for, if the words describe a place: "sushi", "somewhere with a garden"."""
    if re.fullmatch(rf"(?:{_CUISINES})s?(?: food)?", plain(words)):
        return cuisine(words)
    found = re.fullmatch(r"(?:(some(?:where|place|thing))|an?|any|some) (.+)", plain(words))
    if not (found and found[1]):
        return found[2] if found else ""
    follows = re.match(r"(?:with|that|near|by|in|close to|for|where)\b", found[2])
    return cuisine(words) or (f"{_USUAL} {found[2]}" if follows else f"{found[2]} {_USUAL}")


def narrowed(usual: str, sought: str) -> str:
    """The search for "somewhere with a garden" is "restaurants with a garden"."""
    return sought.replace(_USUAL, usual).strip() or usual


def stalls(text: str) -> bool:
    waiting = (
        r"(?:let me|lets) (?:see|think|check|look|have a (?:look|think)|ask)(?: \S+){0,3}"
        r"|(?:hold|hang) on|wait|(?:give me |just |wait )?(?:a|1) (?:sec|second|minute|moment)"
        r"|im (?:still )?(?:looking|thinking|checking)"
    )
    return bool(re.fullmatch(rf"(?:{OPENERS}(?:{waiting}) ?)+(?:please)?", plain(text)))


def asks_for_steps(text: str) -> bool:
    asking = (
        r"what (?:exactly )?(?:would|will) (?:you|that|it) (?:do|involve)"
        r"|what does (?:that|it) involve|(?:whats|what is|what are|tell me) the (?:plan|steps)"
    )
    return bool(re.fullmatch(rf"{OPENERS}(?:{asking})(?: exactly| again| then)?", plain(text)))


def has_a_speaker(words: str) -> bool:
    return bool(re.search(r"\b(?:i|im|ill|me|we)\b", plain(words)))


def compares(text: str) -> bool:
    """It asks which of the options is best in some way, or for that one."""
    best = r"(?:\w{3,}est|best|most \w+|least \w+|closer|cheaper|better)"
    asks = rf"(?:which|whats?)\b.* {best}\b.*|(?:.+ )?the {best}(?: rated)? (?:1|place)"
    return bool(re.fullmatch(rf"{asks}|the {best}(?: rated)?", plain(text)))


def cuisine(text: str) -> str:
    found = next(phrases(rf"({_CUISINES})s?", text), None)
    return f"{found[1]} restaurants" if found else ""


def is_a_group(words: str) -> bool:
    return bool(re.search(rf"\b(?:{_GROUPS})$", plain(words)))


def link_before(text: str, at: int) -> str:
    """What the word before a name makes of it."""
    words = [it for it in plain(text[:at]).split() if it not in ("the", "my", "our")]
    roles = {"at": "place", "for": "about", "to": "to"}
    roles |= dict.fromkeys(("in", "near", "around"), "area")
    roles |= dict.fromkeys(("on", "using", "via", "use", "through", "over"), "means")
    return roles.get(words[-1], "") if words else ""


def company(text: str) -> Iterator[Span[str]]:
    """Each item of the list after "with" or "invite", up to the word that ends it."""
    end = r"(?:on|at|in|for|to|near|this|next|too|as|over|round|instead|please|but|using|and)\b"
    item = rf"(?!{end})[^\W\d][\w'\u2019-]*(?: (?!{end})[^\W\d][\w'\u2019-]*){{0,2}}"
    joint = r"(?:,? and |, )"
    for listed in re.finditer(rf"\b(?:with|invite) ({item}(?:{joint}{item})*)", text, re.I):
        for each in re.compile(item, re.I).finditer(text, *listed.span(1)):
            if not text[each.start() - 1].isalpha():
                yield Span(each[0], *each.span())


def named_place(text: str) -> Span[str] | None:
    """The "my place" of "at my place", which no tagger takes for one."""
    own = r"(?<=at )(?:(?:my|our|your|his|her|their) (?:place|house|flat|apartment)|home|mine)"
    return next((it.meaning(it.written) for it in phrases(own, text)), None)


def surroundings(text: str) -> Span[str] | None:
    """The "the station" of "near the station". `text` has its times and people blanked."""
    end = r"(?=\s\s|\s*[,.?!]|\s*$| (?:with|on|at|for|and|but)\b)"
    found = re.search(rf"\bnear (?!me\b|here\b|us\b)(\w.*?){end}", text, re.IGNORECASE)
    return Span(found[1], *found.span(1)) if found else None


def meal(words: str) -> str:
    """The title that "make it lunch" asks for."""
    found = re.fullmatch(
        r"(?:an? )?(breakfast|brunch|lunch|dinner|supper|drinks|coffee)", plain(words)
    )
    return found[1].capitalize() if found else ""


def is_no_goal(text: str, is_sure: bool) -> bool:
    """It calls something off, asks about it, or, if in doubt, tells of it."""
    words = plain(text)
    return bool(
        _NO_GOAL.match(words) or _QUESTION.match(words) or (_PAST.search(words) and not is_sure)
    )


def is_question(text: str) -> bool:
    return bool(_QUESTION.match(plain(text)))


def when_written(when: datetime, now: datetime, with_hour: bool) -> str:
    """As an invitation has it: "on Friday at 7 PM"."""
    day = spoken(when.date(), now)
    day = day if day.islower() else f"on {day}"
    return f"{day} at {spoken(when.time(), now)}" if with_hour else day


def is_own_place(words: str) -> bool:
    return named_place(f"at {words}") is not None


def end_of_name(text: str, at: int) -> int:
    """Past the "'s house" of "Mom's house"."""
    found = re.match(r"(?:['\u2019]s)?(?: (?:place|house|flat|apartment)\b)?", text[at:])
    return at + (found.end() if found else 0)


def without_link(words: str) -> str:
    link = r"^(?:(?:to|with|in|invite|tell|ask|also|add)\s+)+|\s+(?:too|as well)$"
    return re.sub(link, "", words, flags=re.IGNORECASE)


def without_prop(words: str) -> str:
    """The "Saffron" of "the Saffron one"."""
    return re.sub(r"\s+(?:one|place)$", "", words, flags=re.IGNORECASE)


def ends_an_answer(text: str, time: Span[Any]) -> bool:
    """True of the time in "Kiln at eight", and not of that in "TGI Friday's" or "Pier 7"."""
    before, words = plain(text[: time.start]).split(), plain(text[time.start : time.end]).split()
    is_all = words == plain(answer_in(text)[0]).split() and not re.search("['\u2019]s\\W*$", text)
    is_led = {*before[-1:], *words[:1]} & {"at", "on", "for", "tomorrow", "tonight", "next"}
    return bool(is_led) or (is_all and not words[0].isdecimal())


def before(text: str, spans: Sequence[Span[Any]]) -> str:
    """The words up to the first of these, and up to the "at" or "with" that leads to it."""
    if not spans:
        return text
    head = text[: min(it.start for it in spans)]
    return re.sub(r"(?:^|\s)(?:at|on|for|with|invite)\s*$", "", head, flags=re.IGNORECASE)


def names_a_means(text: str) -> bool:
    """True of "use Maps" and "send it on Telegram"."""
    means = r"(?:\S+ )?(?:use|using|via)\b|(?:(?:send|do) (?:it|that|them) )?(?:on|over|through)\b"
    means += r"|\S+(?: \S+)? for the \S+$"
    return bool(re.match(rf"{OPENERS}(?:{means})", without_preamble(text)))


def without_adding(text: str) -> str:
    """The words of "add an Uber to the plan" as a request of their own."""
    words = re.sub(r" to (?:it|that|the plan)$", "", without_preamble(text))
    return re.sub(r"^(?:also )?(?:add|include|throw in) ", "get me ", words)


def is_only_filling(rest: str) -> bool:
    """Whether these words around a name or a time do no more than hand it over."""
    filling = (
        r"no|oh|and|but|with|at|on|in|near|for|to|from|the|a|my|it|its|that|make|change|move|switch"
        r"|do|say|lets|try|how|what|about|can|could|we|i|meant?|said|instead|rather|actually|sorry"
        r"|wait|please|also|too|as|well|add|invite|bring|include|along|is|are|coming|joining|just"
        r"|only|be|should|would|better|time|day|then|maybe|around|ish|text|message|tell|ask|yes"
    )
    return all(re.fullmatch(filling, it) for it in plain(rest).split())
