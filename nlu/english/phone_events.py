"""The phone events that a request can wait for: "when I plug in", "whenever Mom texts me"."""

import re
from dataclasses import dataclass, replace

from ..grammar import Phrase, Span, longest, phrases
from ..tokens import plain, tokenize
from ..triggers import On, PhoneEvent
from .spotting import mentions

LOW_BATTERY = 20

_ALWAYS = r"whenever|(?:every|each|any) ?time|always when"
_OPENER = (
    rf"(?:only )?(?:(?P<always>{_ALWAYS})|(?P<until>until|till|til)|(?P<while>while|whilst"
    r"|(?:for )?as long as)|when|once|if|after|as soon as|(?:the )?next time"
    r"|the (?:moment|minute|second))(?: that)?(?: ever)?"
)
_MOST_WORDS = 14
_POWER = re.compile(r"plug|charg|dock|cable|power|mains")
_THIS_WEEK = re.compile(r"this (?:week|month|morning|afternoon|evening)", re.IGNORECASE)
_LEVEL = re.compile(r"battery|charge|percent|phone|\d")
_SIGNS = {
    **dict.fromkeys(("in", "unplugged"), _POWER),
    **dict.fromkeys(("below", "to"), _LEVEL),
    "wifi": re.compile(r"wi ?fi|network|wireless|hotspot|home|house|work|office"),
    "bluetooth": re.compile(r"connect|pair|put|take|drop|cut|comes|goes|car"),
    "message": re.compile(r"text|messag|writ|repl|respond|whatsapp|ping|back|send|sms|hear"),
}
"""By an event's last word. Most sentences are spared the patterns, which are slow to compile."""
_PHONE = r"(?:(?:my|the|this) )?(?:phone|mobile|cell(?: ?phone)?|device)"
_IT = rf"(?:{_PHONE}|it|this)"
_I = r"(?:i|ive|i have|im|i am|we)(?: (?:next|just|first|finally))?"
_IS = rf"(?:{_IT}(?:s| is| gets| has| has been|s been| is being)?|{_I}(?: get)?)"
_CHARGER = r"(?:(?:the|my|a|its) )?(?:charger|charge|power|cable|dock|charging \w+|mains)"
_BATTERY = rf"(?:(?:(?:my|the) )?(?:phones? )?(?:battery|charge)(?: level| life)?|{_PHONE})"
_GOES = (
    r"(?:s| is| gets| goes| drops| falls| dips| runs| is (?:running|getting)|s (?:running|getting))"
)
_PERCENT = r"\d{1,3}(?: percent| per cent)?"
_NAME = r"(?P<name>(?:(?!and |then |the |my |to |or )\S+ ){0,3}?)"
_OWN = r"(?:(?:my|the|our|a|any|some) )?"
_WIFI = r"(?:wi ?fi(?: network)?|wireless(?: network)?|network|hotspot)"
_GADGETS = (
    r"headphones?|ear ?buds|ear ?phones|air ?pods|buds|headset|speakers?|car(?: stereo| radio)?s?"
    r"|stereo|(?:smart ?)?watch|sound ?bar|hearing aids?"
)
_BLUETOOTH = rf"(?P<gadget>(?:bluetooth )?(?:{_GADGETS}))(?: bluetooth)?|bluetooth(?: device)?"
_JOINS = (
    r"(?:(?:re)?connect(?:s|ed)?(?: back)?(?: (?:to|with))?|(?:re)?join(?:s|ed)?"
    r"|(?:gets? |hops? |goes |go )?(?:back )?on(?:to)?|pair(?:s|ed)?(?: (?:to|with))?|picks? up"
    r"|(?:hooks?|hooked|links?|linked)(?: up)? (?:to|with))"
)
_LEAVES = (
    r"(?:disconnect(?:s|ed)?(?: from)?|leaves?|left|loses?|lost|(?:drops?|gets?|comes?|go|goes) off"
    r"|off|(?:no longer|not) (?:on|connected to)|out of range of|drops)"
)
_COMES = r"(?:s| is| are| gets?| has| have)? (?:re)?(?:connect(?:s|ed)?|pair(?:s|ed)?|comes back)"
_DROPS = r"(?:s| is| are| gets?)? (?:disconnect(?:s|ed)?|drops?(?: out)?|cuts? out|goes down)"
_WRITES = (
    r"(?:texts?|texted|messages|messaged|writes|replies|replied|responds|whatsapps|pings"
    r"|(?:gets?|writes|texts|messages) back|sends(?: me)? (?:an? |another )?(?:text|message)"
    r"|sends(?: me)? (?:anything|something))(?: (?:to )?me)?(?: back)?(?: again)?"
)
_MESSAGE = r"(?:an? |any |another |the )?(?:new )?(?:text|message|text message|sms|reply)s?"
_PLACE = r"(?:the |my )?(?P<place>home|house|work|office)"
_ANYONE = ("anyone", "anybody", "someone", "somebody")

_PATTERNS: tuple[tuple[PhoneEvent, str], ...] = (
    (
        "unplugged",
        rf"{_I} (?:unplug(?:ged)?(?: {_IT})?(?: from {_CHARGER})?|stop charging(?: {_IT})?"
        rf"|(?:take|pull) {_IT} off(?: of)? {_CHARGER}|(?:unplug|disconnect|remove) {_CHARGER})"
        rf"|{_IS} (?:unplugged|(?:comes |taken )?off {_CHARGER}|stops charging|not charging)"
        rf"|{_CHARGER} (?:is|gets) (?:unplugged|disconnected|removed)",
    ),
    (
        "plugged_in",
        rf"{_I} (?:plug(?:ged)? (?:in(?: {_IT}| {_CHARGER})?|{_IT} (?:back )?in)(?: to charge)?"
        rf"|plug {_IT} into {_CHARGER}|(?:start charging|charge|dock)(?: {_IT})?"
        rf"|(?:put|stick|pop) {_IT} on(?: to)? {_CHARGER}|connect (?:{_IT} to )?{_CHARGER})"
        rf"|{_IS} (?:plugged in(?:to {_CHARGER})?|(?:starts |begins )?charging"
        rf"|(?:goes |put )?on {_CHARGER}|connected to {_CHARGER})|charging|plugged in"
        rf"|{_CHARGER} (?:is|gets) (?:plugged in|connected)",
    ),
    (
        "battery_below",
        rf"(?:{_BATTERY}|im|i am|it){_GOES}? (?:below|under|less than|lower than) {_PERCENT}"
        rf"(?: battery)?|{_BATTERY}{_GOES} (?:too |really |very )?low(?: on (?:battery|power))?"
        rf"|{_BATTERY}(?:s| is) (?:dying|about to die|(?:nearly|almost) (?:dead|flat|empty))"
        r"|(?:im|i am|i get|i run) (?:running )?low on (?:battery|power|charge)",
    ),
    (
        "battery_up_to",
        rf"(?:{_BATTERY}|it){_GOES} (?:full|(?:fully |all )?charged(?: up)?)"
        rf"|(?:{_BATTERY}|it)(?:s| is| has)? (?:done|finished|finishes) charging"
        rf"|(?:{_BATTERY}|it){_GOES}? (?:(?:back )?up to|above|over|charge[sd] (?:up )?to)"
        rf" {_PERCENT}",
    ),
    (
        "battery_down_to",
        rf"{_BATTERY}(?:{_GOES} (?:(?:down )?to|at)| hits| reaches) {_PERCENT}"
        rf"|(?:im|i am|its|it is|it gets|i get) down to {_PERCENT}(?: battery)?",
    ),
    ("leaves_wifi", rf"{_IS} {_LEAVES} {_OWN}{_NAME}{_WIFI}(?: at (?P<place>\w+))?"),
    ("joins_wifi", rf"{_IS} {_JOINS} {_OWN}{_NAME}{_WIFI}(?: at (?P<place>\w+))?"),
    # Helpr has no location, so a place is known by its network, and the reply names that.
    ("joins_wifi", rf"(?:{_I} (?:get|arrive|reach|come)|im|i am)(?: back)?(?: to| at)? {_PLACE}"),
    ("leaves_wifi", rf"{_I} (?:leave|left) {_PLACE}"),
    ("joins_bluetooth", rf"{_I}(?: get| hop)? in(?:to)? {_OWN}(?P<gadget>car)"),
    ("leaves_bluetooth", rf"{_I} (?:get out of|leave) {_OWN}(?P<gadget>car)"),
    ("leaves_wifi", rf"{_OWN}{_NAME}{_WIFI}{_DROPS}"),
    ("joins_wifi", rf"{_OWN}{_NAME}{_WIFI}{_COMES}"),
    (
        "leaves_bluetooth",
        rf"{_IS} (?:disconnect(?:s|ed)?(?: from)?|take (?:off|out)) {_OWN}{_NAME}(?:{_BLUETOOTH})",
    ),
    (
        "joins_bluetooth",
        rf"{_IS} (?:(?:re)?connect(?:s|ed)?|pair(?:s|ed)?|put (?:on|in))(?: (?:to|with))? {_OWN}"
        rf"{_NAME}(?:{_BLUETOOTH})(?: (?:over|via|by|on|with) bluetooth)?",
    ),
    ("leaves_bluetooth", rf"{_I} take {_OWN}{_NAME}(?:{_BLUETOOTH}) (?:off|out)"),
    ("joins_bluetooth", rf"{_I} put {_OWN}{_NAME}(?:{_BLUETOOTH}) (?:on|in)"),
    ("leaves_bluetooth", rf"{_OWN}{_NAME}(?:{_BLUETOOTH}){_DROPS}"),
    ("joins_bluetooth", rf"{_OWN}{_NAME}(?:{_BLUETOOTH}){_COMES}(?: to {_PHONE})?"),
    ("message", rf"(?P<name>(?!i |you |it |did |does |will |was )(?:\S+ ){{1,3}}?){_WRITES}"),
    ("message", rf"(?:i (?:get|receive|have)|theres|there is) {_MESSAGE}(?: from)?"),
    ("message", rf"{_MESSAGE} (?:comes(?: in)?|arrives)(?: from)?|i hear(?: back)? from"),
)
_OPPOSITES: dict[PhoneEvent, PhoneEvent] = {
    "plugged_in": "unplugged",
    "joins_wifi": "leaves_wifi",
    "joins_bluetooth": "leaves_bluetooth",
}
_AKIN = (
    ("work", "office", "corp"),
    ("home", "house"),
    ("headphone", "earbud", "earphone", "bud", "airpod", "headset"),
)


@dataclass(frozen=True)
class Awaited:
    start: On | None
    end: On | None = None


def find_events(text: str, people: tuple[Span[None], ...] = ()) -> tuple[Span[Awaited], ...]:
    """`people` are where the text names a contact, which shows where "from Sam Lee" ends."""
    patterns = [it for it in _PATTERNS if mentions(_SIGNS[it[0].rpartition("_")[2]], text)]
    found = (
        span
        for opener in (phrases(_OPENER, text) if patterns else ())
        for event, pattern in patterns
        if (phrase := _longest_at(opener.start, pattern, text))
        if (span := _awaited(event, phrase, text, people))
    )
    return longest(found)


def says_always(text: str) -> bool | None:
    """True of "no, every time", and False of "just once"."""
    words = plain(text)
    if re.search(rf"\b(?:{_ALWAYS}|always|from now on)\b", words):
        return True
    return False if re.search(r"\b(?:just|only) (?:once|(?:this|the next) \w+)\b", words) else None


def is_a_nickname(name: str) -> bool:
    """True of "home" and "headphones", which no network or device need be called."""
    return bool(re.fullmatch(rf"home|house|work|office|school|gym|{_GADGETS}", plain(name)))


def by_its_make(name: str) -> str:
    """The "Sony" of "Sony headphones", which is all that their own name may have of it."""
    make, _, last = name.rpartition(" ")
    return make if make and is_a_nickname(last) else name


def link_keys(name: str) -> set[str]:
    """What the name of a network or a device that is so spoken of may have in it."""
    words = plain(by_its_make(name)).split()
    key = re.sub(r"(?<=\w\w)(?:ies|ie|y|es|e|(?<!s)s)$", "", "".join(words))
    akin = (each for group in _AKIN if any(it.startswith(key) for it in group) for each in group)
    return {key, *(each.removesuffix("e") for each in akin)}


def _longest_at(start: int, pattern: str, text: str) -> Phrase | None:
    """An alternation is content with the first that fits, so each end is tried, the last first."""
    ends = [it.end for it in tokenize(text) if it.end > start][:_MOST_WORDS]
    ends = [it for it in ends if not _THIS_WEEK.match(text, max(it - len("this"), 0))]
    whole = f"^{_OPENER} (?:{pattern})$"
    found = (it for end in reversed(ends) for it in phrases(whole, " " * start + text[start:end]))
    return next(found, None)


def _awaited(
    event: PhoneEvent, phrase: Phrase, text: str, people: tuple[Span[None], ...]
) -> Span[Awaited] | None:
    groups, end = phrase.match.groupdict(), phrase.end
    name = " ".join(filter(None, (groups.get(it) for it in ("name", "place", "gadget"))))
    name = re.sub(r"\bbluetooth\b|(?<=\bcar)s\b", "", name)
    if event == "message" and phrase[0].endswith(" from"):
        if not (sender := re.match(r" ((?:my )?\w+)", text[end:], re.IGNORECASE)):
            return None
        start = end + sender.start(1)
        end = next((it.end for it in people if it.start == start), end + sender.end())
        name = text[start:end]
    number = re.search(r"\b\d+\b", phrase[0]) if event.startswith("battery") else None
    level = int(number[0]) if number else 100 if event == "battery_up_to" else LOW_BATTERY
    if event == "battery_down_to" and level > 50 and not re.search("down|drop|fall", phrase[0]):
        event = "battery_up_to"
    if not 0 < level <= 100:
        return None
    subject = "" if name.strip() in _ANYONE else _as_written(name, text[phrase.start : end])
    on = On(event, subject, level * event.startswith("battery"), always=bool(phrase["always"]))
    if phrase["while"]:
        if event not in _OPPOSITES:
            return None
        awaited = Awaited(replace(on, always=True), replace(on, event=_OPPOSITES[event]))
    else:
        awaited = Awaited(None, on) if phrase["until"] else Awaited(on)
    return Span(awaited, phrase.start, end)


def _as_written(name: str, text: str) -> str:
    words = plain(name)
    found = next(phrases(re.escape(words), text), None) if words else None
    return found.written if found else words
