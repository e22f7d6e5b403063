"""How people speak of what they have scheduled: "the Wi-Fi thing", "my five o'clock text"."""

import re
from collections.abc import Collection
from datetime import datetime

from ..moment import Moment
from ..tokens import plain
from ..triggers import Every, On, Schedule
from .openings import HESITATIONS, LINKS, OPENERS, without_preamble
from .stems import stem
from .time.repeats import EXCEPT
from .time.triggers import timing_of

_NAMES = (
    r"scheduled|schedules|automations?|automatic(?:ally)?|triggers?|pending|queued(?: up)?|timed"
    r"|delayed|recurring|(?:that|this|the \w+(?: \w+)?) schedule"
)
_CALLING_OFF = re.compile(
    rf"{OPENERS}(?:(?:i want|id like|i need) you to |you can )?(?:cancel|delete|remove|scrap|drop"
    r"|ditch|skip|clear|unschedule|call off|get rid of|forget(?: about)?|never ?mind(?: about)?"
    r"|stop|quit|(?:dont|do not)(?: bother(?: with| to)?| need to)?|no need (?:to|for)|no more"
    r"|i (?:dont|no longer) (?:want|need)(?: you to)?"
    r"|(?:turn off|disable)(?=.* (?:automation|schedule)))(?: |$)"
)
_EMPTY = (
    LINKS
    | HESITATIONS
    | frozenset(
        plain(
            "thing things 1 ones stuff task tasks action actions job jobs request requests rule "
            "schedule schedules scheduled automation automations automatic automatically trigger "
            "triggers pending queued timed delayed recurring upcoming planned later up all every "
            "everything anything any both them those these this me i you your ive youve is are "
            "was were had have got has do does did doing going gonna will be been set asked told "
            "please now anymore more after longer again what whats which list show tell there "
            "cancel delete remove clear stop and oclock where when so can could would each "
            "actually no okay thats youre lined supposed waiting run runs running read out"
        ).split()
    )
)
_LOOSE = frozenset(
    [
        "phone",
        "come",
        "go",
        "back",
        "turn",
        "turning",
        "switch",
        "switching",
        "put",
        "putting",
        "make",
        "mode",
    ]
)
_WAITS = r"wait|give it|(?:hold|hang) on for"
_PARTS = ((4, "night"), (12, "morning"), (18, "afternoon"), (24, "evening night"))
_AKIN = (
    "text message sms whatsapp telegram send",
    "email mail",
    "call ring phone dial",
    "disturb dnd",
    "music play song",
    "mute silence silent quiet",
    "remind reminder",
    "tell alert notification notify warning",
    "directions navigation navigate route",
    "plugged plug charger charging",
    "unplugged unplug",
    "airplane flight aeroplane",
    "weather forecast",
    "calendar agenda",
    "routine run",
)


def called_off(text: str) -> str | None:
    """What follows the "cancel" or the "don't", in plain spelling. None without one."""
    words = without_preamble(text)
    found = _CALLING_OFF.match(words) or _CALLING_OFF.match(plain(text))
    return found.string[found.end() :] if found else None


def skips(text: str) -> bool:
    return without_preamble(text).startswith("skip")


def is_for_good(text: str) -> bool:
    return bool(re.search(r"\b(?:any ?more|for good|again|from now on|no longer)\b", plain(text)))


def moved(text: str) -> str | None:
    """What "move the Wi-Fi one to", without its time, is about."""
    moving = r"(?:move|change|reschedule|push|shift|postpone|delay|make)(?: back)? (.+?)"
    found = re.fullmatch(
        rf"{moving}(?: back)?(?: to| at| until| instead| only)*", without_preamble(text)
    )
    return found[1] if found else None


def with_a_clock(text: str) -> str:
    """In "move it to 8", the bare number is an hour."""
    return re.sub(r"\bto (?=\w+(?::\d\d)?\W*$)", "at ", text)


def asked_about(text: str) -> str | None:
    """What follows the "when will you" or the "what happens"."""
    asking = (
        r"(?:(?:when|what time) (?:will|are|do|does|is)|how long (?:until|till|before))(?: you)?"
        r"|what (?:happens|will happen|(?:will|do) you do)"
    )
    found = re.match(rf"(?:{asking}) ", without_preamble(text))
    return found.string[found.end() :] if found else None


def stops(text: str) -> bool:
    return without_preamble(text).startswith(("stop", "quit", "no more"))


def stops_doing(text: str) -> bool:
    return bool(re.match(r"(?:stop|quit) \w+ing\b", without_preamble(text)))


def names_schedules(text: str) -> bool:
    return bool(re.search(rf"\b(?:{_NAMES})\b", plain(text)))


def asks_what(text: str) -> bool:
    opening = r"what|whats|which|list|show|tell me|read|is (?:there|any)|are there|any|do (?:i|you)"
    return bool(re.match(rf"(?:{opening}|have (?:i|you))", without_preamble(text)))


def means_all(text: str) -> bool:
    return bool(re.search(r"\b(?:all|everything|both|every|them|lot)\b", plain(text)))


def is_a_place(text: str) -> bool:
    """True of "the second one"."""
    return bool(re.search(r"\b(?:[1-9](?:st|nd|rd|th)|second|last|number \d)\b", plain(text)))


def is_only_an_earlier_one(text: str) -> bool:
    """True of "the first one" and "the other one"."""
    is_ranked = is_a_place(text) and "last" not in plain(text).split()
    return content_words(text) in (["other"], ["earlier"], ["previous"], *[[]] * is_ranked)


def content_words(text: str) -> list[str]:
    words = plain(text).replace("wi fi", "wifi").replace("do not disturb", "disturb").split()
    return [it for it in words if it not in _EMPTY and not is_a_place(it)]


def is_loose(word: str) -> bool:
    return word in _LOOSE


def words_about(schedule: Schedule, now: datetime) -> set[str]:
    """The stems of all that it may be called by."""
    trigger = schedule.trigger
    cause = timing_of(schedule, now) if isinstance(trigger, On) else ""
    actions = " ".join(step.action for step in schedule.steps).replace("_", " ")
    due = schedule.due(now)
    part = next(it for hour, it in _PARTS if due.hour < hour) if due else ""
    often = "daily nightly" * isinstance(trigger, Every)
    said = (
        plain(f"{schedule.what} {cause} {actions} {part} {often}").replace("wi fi", "wifi").split()
    )
    akin = (word for group in _AKIN if group.split()[0] in said for word in group.split())
    also = ("text",) * ("message" in said) + ("music",) * ("play" in said)
    return set(map(stem, (*said, *akin, *also)))


def discreetly(schedule: Schedule) -> str:
    """What it does, without the words of a message or of a reminder."""
    what = schedule.what.removesuffix(f" to {schedule.note}")
    for value in (it for step in schedule.steps for it in step.arguments.values()):
        what = re.sub(rf' "{re.escape(str(value))}"', "", what, flags=re.IGNORECASE)
    return what


def is_among(word: str, stems: Collection[str]) -> bool:
    return stem(word) in stems


def is_at(schedule: Schedule, moment: Moment, now: datetime) -> bool:
    due = schedule.due(now)
    if due is None:
        return False
    if moment.offset is not None:
        return abs(due - moment.resolve(now)) <= moment.offset / 2
    if (moment.weekdays or moment.irregular) and not isinstance(schedule.trigger, Every):
        return False
    if moment.day and due.date() not in (moment.day, moment.resolve(now).date()):
        return False
    if moment.clock:
        hours = 24 if moment.half_known or moment.part else 12
        return due.minute == moment.clock.minute and not (due.hour - moment.likeliest_hour) % hours
    first, last = {"morning": (4, 12), "afternoon": (12, 18)}.get(moment.part or "", (17, 28))
    return not moment.part or first <= due.hour < last or first <= due.hour + 24 < last


def is_only_how_often(text: str) -> bool:
    """True of "no, every time"."""
    words = re.sub(
        r"(?:every|each|any) ?time|whenever|always|from now on|once|the next \w+|this \w+",
        "",
        plain(text),
    )
    more = {"only", "yes", "not", "make", "mean", "meant", "but", "want", "should", "happen"}
    return set(words.split()) <= _EMPTY | _LOOSE | more | {"on", "off", "happens"}


def is_a_wait(timing: str) -> bool:
    return bool(re.match(rf"(?:{_WAITS}) ", plain(timing)))


def has_a_wait(text: str) -> bool:
    return bool(re.search(rf"\b(?:{_WAITS}) (?!\W)", text, re.IGNORECASE))


def extends(text: str) -> bool:
    return without_preamble(text).startswith("extend")


def counts_on(timing: str) -> bool:
    """True of "ten minutes later", which is from the request before, unlike "in ten minutes"."""
    return is_a_wait(timing) or bool(re.search(r"^after |\w (?:later|after\w*)\b", plain(timing)))


def only_ends_a_wait(rest: str) -> bool:
    """True of the "first" of "turn it off, but wait a minute first"."""
    return bool(
        re.fullmatch(r"(?:(?:1st|please|though|before|do|doing|so|it|that) ?)*", plain(rest))
    )


def names_a_way(words: str, action: str) -> bool:
    """Whether the "off" of "turn it off" is what the action does, and so reverses nothing."""
    return bool({"on", "off"} & set(plain(words).split()) & set(action.split("_")))


def sending_verbs(words: str) -> list[str]:
    return [it for it in plain(words).split() if it in ("call", "ring", "text", "message")]


def left_out(text: str) -> str | None:
    """What follows the "except" of "yes, but not on Sundays"."""
    found = re.fullmatch(rf"(?:(?:yes|oh|okay|actually) )*{EXCEPT} (.+)", plain(text))
    return found[1] if found else None


def without_haste(text: str) -> str:
    return re.sub(r"\b(?:right|straight|away|anyway)\b", "", plain(text))


def without_shift(text: str) -> str:
    return re.sub(
        r"\b(?:by|back|forward|later|earlier|more|longer|another|extend)\b", "", plain(text)
    )
