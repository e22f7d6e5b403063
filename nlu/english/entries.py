"""The words for the events, reminders, alarms and timers that exist: which, and what about it."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta

from ..grammar import Phrase, Span, longest, phrases
from ..tokens import plain
from .numbers import find_numbers
from .time.durations import find_durations, find_shifts
from .time.holidays import HOLIDAY

_KINDS = r"events?|appointments?|reminders?|alarms?|timers?|entry|entries|plans|things?|items?"
_GENERIC = re.compile(rf"\b(?:{_KINDS}|the|an?|my|our|all|next|upcoming|with)\b", re.IGNORECASE)
_ANY_EVENT = re.compile(r"meetings?|schedule|calendar|agenda|(?:every|any)thing|stuff|engagements?")
_CHANGES_IT = r"(?:make|made|moved?|changed?|put|(?:push|shift|switch)(?:ed)?) (?:it|that)"
_ALL = (
    r"all(?! day)|both|every(?! (?:\w*day|week|month|year|other|\d))|everything|each"
    r"|the (?:rest|others|other(?= \w+s\b| [2-9]\b))(?! of (?:the|this|today))"
    r"|(?:whole|entire) (?:series|lot)|for good|permanently|from now on"
)
_PLURAL = r"events|appointments|meetings|reminders|alarms|timers|plans"
_CLEARING = r"(?:clear|wipe|empty|free up)(?! (?:\S+ ){1,4}(?:from|off)\b)"
_SINGULAR = r"event|appointment|meeting|reminder|alarm|timer|1"
_PLACES: dict[str, int | str] = {
    "next": "next",
    "1st": 0,
    "earliest": 0,
    "earlier": 0,
    "early": 0,
    "second": 1,
}
_BY_LENGTH = {"shorter": 0, "shortest": 0, "longer": -1, "longest": -1}
_PLACES |= _BY_LENGTH
_PLACES |= {"2nd": 1, "3rd": 2, "4th": 3, "5th": 4, "last": -1, "final": -1, "latest": -1}
_ASPECTS = {
    "clashes": r"double booked|clash\w*|conflict\w*|overlap\w*",
    "gaps": r"(?:when|what times?) (?:\S+ ){1,3}(?:free|available)|free (?:time|slots?)|gaps?",
    "free": r"free|busy|available|clear|booked up",
    "wait": r"how (?:long|much time|many (?:hours|minutes|days)) (?:\S+ ){0,3}"
    r"(?:until|till|til|before|left|on my)",
    "count": r"how many",
    "length": r"how long",
    "place": r"where|wheres|address|location|venue|(?:which|what) (?:room|building)s?",
    "end": r"ends?(?! of)|finish\w*|over$|done$|(?:i|we)(?: be| get)? (?:done|through)"
    r"|(?:get|knock|clock|am i) (?:off|out)(?! (?:of|the|at|to))",
    "after": r"after(?: that| this| it| my| the)?(?: 1| event| meeting| appointment)?$",
    "name": r"rename|reword|name|wording",
    "past": r"did i have|(?:what|when) was|were there",
}
_REACHES = {
    "lasting": r"from now on|for good|permanently|going forward|onwards?|starting(?! at\b)|always"
    r"|from(?: \S+){1,3} on$|(?:(?<=\d )|(?<=[ap]m ))from(?= next| tomorrow| \w+day)",
    "ending": r"(?:is|its|runs?|go(?:es)?|lasts?)(?: actually| now| on)?(?= (?:till|until) \d)"
    r"|extend(?= .*(?:till|until) \d)"
    r"|(?:ends?|finish(?:es)?)(?= at \d+(?: \d+| [ap]m| now| instead)*$)",
    "once": r"skip\w*|(?:just|only) (?:for )?(?:this |the )?(?:once|1 time|time|1 day)|for once"
    r"|done(?! with)|completed?|(?:tick|check|cross)(?:ed)? off",
}
_TOWARD = (
    r"(?:to|until|till|into|now|be|so its|make (?:it|that)|is|its|repeats?|rings?|goes off"
    r"|(?:reschedule|rebook|reset)\b.* for)(?: the same time)?(?: at| on| for| from)?(?: the)?"
)
_AFTERTHOUGHT = r"(?i)please|instead|only|from now on|for good|going forward|just this once"
_LESS = r"take|knock|subtract|remove|cut|shave|shorten|reduce|decrease|less|minus|deduct|drop"
_MORE = r"add|extend|increase|lengthen|more|extra|another|plus|longer|give|stick|put"


def key_words(title: str) -> str:
    """Without the words that any entry might be called by. Empty if no other is left."""
    words = " ".join(_GENERIC.sub(" ", title).split())
    return "" if _ANY_EVENT.fullmatch(words.lower()) else words


def is_only_a_place(title: str) -> bool:
    """True of "last meeting" and "second", which say where in a list it is and not its name."""
    return bool(re.fullmatch(rf"(?:{'|'.join(_PLACES)})(?: (?:{_KINDS}|meeting|1))?", plain(title)))


def all_for_the_rest(text: str, noun: str) -> str:
    rest = r"\b(?:(?:all (?:of )?)?the (?:rest(?: of them)?|others|other ones)|everything else)\b"
    return re.sub(rest, f"all my {noun}s", text, flags=re.IGNORECASE)


def spared_name(exception: str) -> str:
    """The "work" of "except for the work one" and "keep my work alarm"."""
    cue = r"(?:but )?(?:except(?: for)?|apart from|other than|but(?: not)?|not|keep|leave)"
    found = re.fullmatch(rf"{cue} (.+?)(?: 1| ones)?(?: on| alone)?(?: please)?", plain(exception))
    return key_words(found[1]) if found else ""


def counts_down_to_own(text: str) -> bool:
    """True of "how many days until my exam" and "...Ida's party", which no sum can tell."""
    own = r"\b(?:until|till|til|before) (?:my|our|(?!new |valentine|mother|father)\w+['\u2019]s) "
    aspect = find_aspect(text)
    return bool(aspect and aspect.value == "wait" and re.search(own, text, re.IGNORECASE))


def find_asked_about(text: str) -> re.Match[str] | None:
    """The "chemistry final" of "when is my chemistry final"."""
    asking = r"\b(?:when|where|what time)(?:.s| is| are) (?:my|our|the) (?:next |first |last )?"
    return re.search(rf"{asking}(\w+(?: \w+){{0,2}})\W*$", text, re.IGNORECASE)


def names_a_place_to_keep(text: str) -> bool:
    """Whether it speaks of an assistant's own business."""
    return any(
        phrases(r"remind me|wake me|reminders?|alarms?|timers?|calendar|diary|note|list", text)
    )


def speaks_of(subject: str, text: str) -> bool:
    """By its noun, or by "remind me"."""
    return any(phrases(rf"{re.escape(subject)}s?|{re.escape(subject.removesuffix('er'))} me", text))


def start_of_hour(text: str, number: int) -> int:
    """Where the "half" or "quarter to" before the number at that place begins."""
    found = re.search(r"(?i)\b(?:half|quarter)(?: past| after| to)? $", text[:number])
    return found.start() if found else number


def is_same_time(text: str) -> bool:
    return bool(re.fullmatch(r"(?:at )?(?:the )?same (?:time|place)(?: please)?", plain(text)))


def new_name(text: str) -> str:
    """The "brunch" of "call it brunch"."""
    verb = r"(?:call|name|title|label|rename|retitle) (?:it|that|this)(?: one)?(?: to| as)?"
    lead_in = r"(?:(?:and|now|no|actually|please|just|can you|let.s),? )*"
    found = re.fullmatch(rf"{lead_in}{verb} (.+?)(?: instead| please)*[.!?]*", text, re.IGNORECASE)
    is_an_idiom = found and re.match(
        r"(?:off|back|quits|number)\b|a (?:day|night)$", plain(found[1])
    )
    return found[1] if found and not is_an_idiom else ""


def find_new_name(text: str) -> re.Match[str] | None:
    """The "school" of "call the 7 am alarm school"."""
    verb = r"\b(?:call|name|title|label|rename|relabel|retitle) (?:the|my|that|this)\b"
    return re.search(
        rf"(?i){verb}.*? (?:{_KINDS}|one),?(?: to| as)? (.+?)(?: please)?[.!?]*$", text
    )


def replaced_value(rejected: str) -> str:
    """The "seven" of "instead of seven"."""
    found = re.fullmatch(r"(?i)\W*(?:and )?(?:instead of|rather than|not) (.+?)\W*", rejected)
    return found[1] if found else ""


def find_calendar(text: str) -> re.Match[str] | None:
    """The "family" of "on the family calendar"."""
    other = r"(?:my|the|our|to|in|on|google|samsung|outlook|phone|phone.s|whole|entire|own|main)\b"
    word = rf"(?!{other})[\w'\u2019@.-]+"
    lead = r"(?:\b(?:to|in|into|on|from|off) )?\b(?:my|the|our)"
    return re.search(rf"(?i){lead} ({word}(?: {word})?) calendar\b", text)


def start_of_object(text: str) -> int:
    """Where the name of what is to be deleted or moved starts; 0 if there is no such verb."""
    verb = r"cancel|delete|remove|skip|move|reschedule|postpone|shift|push"
    found = re.search(rf"(?i)\b(?:{verb}) (?:(?:the|my|our) )?", text)
    return found.end() if found else 0


def each_name(title: str) -> list[str]:
    """Makes two of "dentist and the haircut", but not of "rock and roll night"."""
    return re.split(r"(?i),? and (?:the|my|our) |, (?:the|my|our) ", title)


def is_a_holiday_itself(words: str, before: str) -> bool:
    """In "delete St Patrick's Day" that is a name, and no day to look on."""
    is_an_object = re.search(
        r"(?:cancel|delete|remove|move|rename|rid of)(?: the| my)?$", plain(before)
    )
    return bool(is_an_object and re.fullmatch(HOLIDAY, plain(words)))


def find_which(text: str, whole: str) -> Span[str] | None:
    """`text` has its times and names blanked. A plural, or "clear", is about all that fit."""
    for phrase in phrases("|".join(_PLACES), text):
        moves = phrase[0] in ("earlier", "early", *_BY_LENGTH) and not phrase.follows("the|my")
        if not moves and not phrase.follows(r"\d+|a"):
            return phrase.meaning(str(_PLACES[phrase[0]]))
    one_of = any(phrases("1 of", text))
    clears = not any(phrases(_SINGULAR, whole)) and any(phrases(_CLEARING, whole))
    if said := next(phrases(_ALL, text), None):
        return said.meaning("all")
    return Span("all", 0, 0) if clears or (any(phrases(_PLURAL, whole)) and not one_of) else None


def find_aspect(text: str) -> Span[str] | None:
    found = (it.meaning(name) for name, words in _ASPECTS.items() for it in phrases(words, text))
    return next(found, None)


def find_reach(text: str) -> Span[str] | None:
    """Whether a change is for once or for good, or only to when something ends."""
    found = (it.meaning(name) for name, words in _REACHES.items() for it in phrases(words, text))
    return next(found, None)


def change_of_days(before: str, after: str) -> str:
    """What the words around some days do with them: "add Sunday to", "take Friday off"."""
    before, after = plain(before), plain(after)
    if re.search(rf"\b(?:{_LESS}|delete|stop|not|dont|shouldnt|no longer|no more)\b", before):
        return "fewer_days"
    is_more = re.search(r"\b(?:add|include|also|extend)\b", before)
    is_moved = re.search(r"\b(?:move|push|shift|reschedule|change)\b", before)
    is_also = re.match(r"too\b|as well|also", after) and not is_moved
    return "more_days" if is_more or is_also else ""


def takes_off_an_alarm(after: str) -> bool:
    return bool(re.match(r"(?:from|off|off of|out of) (?:my|the|that) .*\balarm", plain(after)))


def names_an_alarms_days(before: str, words: str) -> bool:
    is_its_name = re.match(r"(?:(?:the|my) )?weekend alarms?\b", plain(words))
    return bool(is_its_name) and "skip" not in plain(before)


def describes_a_noun(after: str) -> bool:
    """True of what follows the days in "my Monday and Friday alarm"."""
    return bool(re.match(rf"(?:(?!my |the )\S+ )?(?:{_KINDS})\b", plain(after)))


def find_neighbour(text: str) -> re.Match[str] | None:
    """The "after" and the "dentist" of "what's after the dentist"."""
    name = r"[^\W\d][\w'\u2019-]*(?: [\w-]+){0,3}"
    return re.search(rf"\b(after|before) (?:the|my|our) ({name})", text, re.IGNORECASE)


def leads_to_new_time(before: str) -> bool:
    """Whether a time after these words is where something is to go."""
    return bool(re.search(rf"\b{_TOWARD}$", plain(before)))


def names_old_time(before: str, after: str) -> bool:
    """Whether a time between these words is what something is known by."""
    is_owned = re.search(r"\b(?:my|the|our|from)$", plain(before))
    is_attached = re.search(r"\b(?:my|the|our) .*\b(?:on|at|for)$", plain(before))
    return bool(is_owned or is_attached or re.search(r"\w", re.sub(_AFTERTHOUGHT, "", after)))


def find_bare_hour(rest: str, text: str) -> Phrase | None:
    """The "ten" of "make the reminder ten" and "move it to ten", if nothing has taken it."""
    for each in phrases(r"\d\d?(?: \d\d)?", text):
        is_free = rest[each.start : each.end] == each.written
        is_free = is_free and (each.written != "one" or each.follows("to"))
        after = plain(re.sub(_AFTERTHOUGHT, "", rest[each.end :].partition(",")[0]))
        is_last = re.fullmatch(r"(?:(?:from|starting|on|for|just) ?)*", after)
        if is_free and is_last and each.follows(r"make(?: \S+){1,6}|to"):
            return each
    return None


def means_just_one(text: str) -> bool:
    return bool(re.fullmatch(r"(?:just|only) (?:this |that |the )?(?:1|once|time)", plain(text)))


def restarts(text: str) -> bool:
    return any(phrases(r"re ?start|reset|start (?:\S+ ){0,4}(?:over|again)|from the top", text))


def find_length_changes(text: str, in_minutes: bool) -> Iterator[tuple[str, Span[timedelta]]]:
    """Each length as "by", signed; as "to"; or as "old", which the thing is known by."""
    lengths = list(find_durations(text))
    if in_minutes:
        bare = (it for it in find_numbers(text) if text[it.start : it.end].lower() != "one")
        counts = (it for it in bare if 0 < it.value < 1000)
        lengths += [Span(timedelta(minutes=it.value), it.start, it.end) for it in counts]
    for length in longest(lengths):
        before, after = plain(text[: length.start]), plain(text[length.end :])
        words = plain(text)
        is_less = re.search(rf"\b(?:{_LESS}|shorter)\b", words)
        if re.search(r"\b(?:the|my|that)$", before) and re.match(r"timer|1\b|$", after):
            yield "old", length
        elif re.search(r"\b(?:snooze|postpone|delay|put off)\b.* for$", before):
            yield "by", length
        elif re.search(r"\b(?:to|for)$", before) and not re.search(r"\b(?:more|another)\b", words):
            yield "to", length
        elif is_less or re.search(rf"\b(?:{_MORE})\b", words):
            yield "by", Span(-length.value if is_less else length.value, length.start, length.end)
        else:
            yield "to", length


def stretches(text: str) -> bool:
    """Whether a length is about how long something lasts, rather than when it starts."""
    said = r"extend|lengthen|shorten|longer|shorter|long|last|lasts|cut|add"
    return any(phrases(said, text)) or (any(phrases("make|to", text)) and not find_shifts(text))


def find_brief_waits(text: str) -> list[Phrase]:
    """The "for a sec" of "pause it for a sec", which is no length."""
    return list(phrases(r"for (?:just )?an? (?:sec|second|moment|mo|bit)$", text))


def as_an_order(text: str) -> str:
    """Makes "make the service Friday" of "the service is actually Friday"."""
    stated = r"(?i)^((?:the|my) \S+(?: \S+){0,2}?)(?:'s| is| are| should be)(?: actually| really)? "
    return re.sub(stated, r"make \1 ", text)


def named_in_a_change(text: str, values: Sequence[Span[str]]) -> tuple[str, str] | None:
    """The "bank" and the "Wednesday" of "make the bank one Wednesday"."""
    name = r"(?i)(?:make|move|change|put|set) (?:the|my) (\S+(?: \S+){0,2}?)"
    if found := re.match(rf"{name} one (?:to |for )?(\S.*)", text):
        return found[1], found[2]
    new = next((each.start for each in values), 0)
    found = re.fullmatch(rf"{name}(?: to| for| at| on)? ", text[:new])
    return (found[1], text[new:]) if found else None


def orders_a_change(text: str) -> bool:
    return any(phrases(_CHANGES_IT, text))


def ends_in_a_change(text: str) -> bool:
    return any(each.is_last for each in phrases(_CHANGES_IT, text))


def is_a_part(name: str) -> bool:
    """True of the words for an entry as such, or for something that it has."""
    parts = (
        r"time|date|day|start|end|length|duration|name|title|label|place|location|last|new|whole"
    )
    kinds = r"alarm|timer|reminder|event|meeting|appointment|thing|volume|brightness"
    kinds += r"|reservation|booking|table"
    return bool(re.match(rf"(?:{parts}|{kinds})\b", plain(name)))


def as_a_change(name: str, subject: str, new: str) -> str:
    return f"change my {name.removesuffix(f' {subject}')} {subject} to {new}"
