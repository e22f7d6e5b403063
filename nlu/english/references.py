"""Words that point at something said earlier, or at one of a person's numbers."""

import re
from collections.abc import Collection
from datetime import datetime, timedelta

from ..grammar import Phrase, Span, phrases
from ..tokens import plain
from .goods import are_goods
from .openings import without_preamble

_PRONOUNS = {
    "person": r"him|her|them|his|their",
    "place": r"(?<!is )there(?! be| is)|to it|(?:that|the) (?:place|1)",
    "time": r"for then|(?:that|same) time",
    # Neither the "it" of "what time is it" nor the "this" of "this week" stands for anything.
    "thing": r"(?<!time is )(?<!day is )(?<!date is )it|that"
    r"|this(?! (?:week(?:end)?|month|year|morning|afternoon|evening|\w+day)\b)",
}
_PROP_WORD = re.compile(r"\b(?:the(?: [\w:']+){1,3}|that|this) (one)\b(?! more)", re.IGNORECASE)
_JOURNEY = re.compile(r"\b(?:flights?|trains?|buses|tickets?|directions|routes?)$")
_AMOUNT = r"(?:(?:a|just|no|okay|and|maybe|little|tiny|bit|touch|tad|slightly|even|still) )*"
LABEL = r"work|home|office|mobile|cell|cellphone|landline|desk"
_SAME_LABEL = {"office": "work", "desk": "work", "landline": "home"}
_SAME_LABEL |= {"cell": "mobile", "cellphone": "mobile"}


def pronouns(topic: str, text: str) -> list[Phrase]:
    """Those that may point back at a person, a place, a time or a thing."""
    return list(phrases(_PRONOUNS[topic], text)) if topic in _PRONOUNS else []


def without_clitics(text: str) -> str:
    return re.sub(r"['\u2019]s\b", "", text)


def as_going_there(text: str) -> str:
    """Spells out "let's go". Empty for other words."""
    way = r"(?:it|(?:the )?(?:route|navigation|directions|trip)|navigating|driving)"
    going = (
        rf"(?:(?:okay|ok|great|good|right|please|lets) )*(?:go|navigate|(?:start|begin)(?: {way})?)"
    )
    return "take me there" if re.fullmatch(rf"{going}(?: now| then| please)*", plain(text)) else ""


def with_noun(text: str, noun: str) -> str:
    """Puts it in place of the "it" of "turn it down", or the "one" of "set one for eight"."""
    for each in phrases(r"(?<=set |add |put )1|(?<=make )1|another 1|a new 1", text):
        if each.written[0].isalpha():
            return f"{text[: each.start]}a {noun}{text[each.end :]}"
    # As in "cancel the second one" and "move the 7:30 one".
    if prop := _PROP_WORD.search(text):
        return f"{text[: prop.start(1)]}{noun}{text[prop.end(1) :]}"
    things = pronouns("thing", text)
    return f"{text[: things[0].start]}the {noun}{text[things[0].end :]}" if things else text


def replaying(text: str) -> str:
    """Spells out "play that again". Empty for other words."""
    again = r"(?:again(?: from the (?:start|top|beginning))?|from the (?:start|top|beginning))"
    is_asked = re.fullmatch(rf"play (?:it|that|this)(?: 1| song)? {again}", without_preamble(text))
    return "restart the song" if is_asked else ""


def bare_direction(text: str) -> str:
    """The "up" of "a little higher", which doesn't say what is to be higher."""
    found = re.fullmatch(
        rf"{_AMOUNT}(?:(higher|up)|lower|down)(?: a \w+| still| please)*", plain(text)
    )
    return "" if not found else "up" if found[1] else "down"


def more_or_less(text: str) -> str:
    """After a level was set, the "down by 10" of "ten less"."""
    found = re.fullmatch(rf"{_AMOUNT}(?:(\d+) (?:percent )?)?(more|less)(?: please)?", plain(text))
    way = found and ("up" if found[2] == "more" else "down")
    return f"{way} by {found[1]} percent" if found and found[1] else way or ""


def asks_to_be_taken(text: str) -> bool:
    """Then what follows is a place, however little it sounds like one."""
    frame = r"(?:(?:can you|please|okay) )*(?:(?:take|get|drive) (?:me|us)|navigate|directions) to "
    return bool(re.match(frame, plain(text)))


def only_on_or_off(text: str) -> str:
    """The "on" of "back on again"."""
    found = re.fullmatch(r"(?:back )?(on|off)(?: again| please)*", plain(text))
    return found[1] if found else ""


def goes_all_the_way(text: str) -> bool:
    return bool(re.fullmatch(r"(?:(?:no|just|okay|go|now) )*all the way(?: please)?", plain(text)))


def singles_one_out(text: str) -> bool:
    return any(phrases(r"the \S+ 1|1 of (?:them|those|these)", text))


def points_at_an_earlier(text: str) -> bool:
    earlier = r"1st|second|2nd|3rd|middle|earlier|earliest|early|other|former"
    return any(phrases(rf"the (?:{earlier}) (?:1|thing)", text))


def called(rest: str) -> Span[str] | None:
    """The words after "called", as far as those that something else has used."""
    found = re.search(r"\b(?:called|named) (\S.*?)(?: (?:for|at|on|in))?(?:  |\W*$)", rest)
    return Span(found[1], *found.span(1)) if found else None


def is_theirs(text: str) -> bool:
    """True of "drive to her place", which names no place that a map knows."""
    return bool(re.search(r"\bto (?:his|her|their) (?:place|house|flat|home)$", plain(text)))


def turning(dial: str, way: str) -> str:
    return f"turn the {dial} {way}"


def is_turned(text: str) -> bool:
    return any(
        phrases(r"(?:turn|crank) (?:it|that|this) (?:\w+ )?(?:up|down)|louder|quieter", text)
    )


def with_person(title: str, name: str) -> str:
    """Makes "call Ann back" of "call her back". The "her" of "her book" stays."""
    ends = r"(?=$| (?:back|about|to|at|on|for|the|an?|my|that|know|up)\b)"
    return re.sub(rf"\b(?:him|her){ends}", lambda _: name, title, count=1)


def with_thing(title: str, name: str) -> str:
    """Makes "buy towels" of "buy them"."""
    to_things = r"(?:buy|get|pack|order|pick|grab|bring|take|return|collect|fetch|check|look) "
    thing = rf"(?:(?!do )(?=.* it\b)|(?={to_things}))(\w+ (?:for )?)(?:it|them|those)"
    found = re.fullmatch(rf"{thing}((?: (?:up|back|off|out|in))?)", title)
    return f"{found[1]}{name}{found[2]}" if found else title


def with_what_it_shares(title: str, earlier: str, said: str, is_an_errand: bool) -> str:
    """Completes "Noah's" after "Ida's lesson", and "Luna" after "pick up Rex"."""
    owned = re.match(r"\w+(['\u2019]s .+)", earlier)
    owner = re.sub(r"['\u2019]s$", "", title)
    if owned and re.search(rf"{re.escape(owner)}['\u2019]s (?:at|on|for|is)\b", said):
        return owner + owned[1]
    verb = re.fullmatch(r"(\w+ (?:(?:up|off|out) )?)(?:(?:the|my) )?\w+", earlier)
    is_bare = re.fullmatch(r"(?:(?:the|my) |(?=[A-Z]))\w+", title) or are_goods(title)
    return verb[1] + title if verb and is_bare and is_an_errand else title


def has_prop_word(text: str) -> bool:
    return bool(_PROP_WORD.search(text))


def with_object(text: str, noun: str) -> str:
    """Where the words stop short of it: "take two minutes off", "cancel both"."""
    words = text.rstrip(" .!?")
    if several := re.search(r"(?<=\w )(?:both|(?:both|all) of them|them(?: both| all)?)$", words):
        return f"{words[: several.start()]}all my {noun}s"
    if re.search(r"\b(?:second|minute|hour)s? (?:off|on|to|from) the (?!timer|alarm)\w+$", words):
        return f"{words} {noun}"
    is_a_length = re.search(r"\b(?:second|minute|hour)s? (?:off|on)$", words)
    return f"{words} the {noun}" if is_a_length else text


def without_prop_word(text: str) -> str:
    """The last word of "cancel the six thirty one" is no minute."""
    minutes = r"ten|fifteen|oh five|(?:twenty|thirty|forty|fifty)(?:[ -]five)?"
    hour = rf"\w+[ -](?:{minutes})|(?:half|quarter) (?:past|to) \w+|\d+:\d\d"
    return re.sub(rf"(\bthe (?:{hour}))[ -]one(?=\W*$|,| and\b)", r"\1", text, flags=re.IGNORECASE)


def noun_pairs(nouns: Collection[str], text: str) -> list[Phrase]:
    """Each "the volume and the brightness", with the two as its groups."""
    noun = "|".join(map(re.escape, nouns))
    pair = rf"(?:both )?(?:the |my )?({noun}) and (?:the |my )?({noun})(?: both)?"
    return list(phrases(pair, text)) if nouns else []


def passes_it_on(text: str) -> bool:
    """True of "send it to Alex", but not of "text that I'm late"."""
    verbs = "send|share|text|forward|email|whatsapp|telegram"
    after = r"(?:$| (?:to|with|on|via|over|off)\b)"
    return bool(
        re.match(rf"(?:{verbs}) (?:it|that(?: note)?|this|them){after}", without_preamble(text))
    )


def details_as_it(text: str) -> str:
    """Makes "send it to her" of "send her the details"."""
    details = r"(?:the|those) (?:(?:event|appointment|meeting) )?(?:details|info|information)"
    text = re.sub(rf"(?i)\b(send|text|email) (\w+(?: \w+)?) {details}\b", r"\1 it to \2", text)
    return re.sub(rf"(?i)\b{details}(?= to )", "it", text)


def as_a_message(text: str) -> str:
    """Makes "send a message to Ann" of "send it to Ann", without any remark after it."""
    verb, _, rest = re.split(
        r" (it|that note|that|this|them)\b", text.partition(",")[0], maxsplit=1
    )
    return f"send {'an email' if verb.lower().endswith('mail') else 'a message'}{rest}"


def address_label(text: str) -> str:
    """Which of a contact's numbers is meant: "work" for "at the office"."""
    is_there = r"(?:shes|hes|theyre|is|are|im|got|gets?|made it|coming|way)(?: back)?"
    found = [each[0] for each in phrases(LABEL, text) if not each.follows(is_there)]
    return _SAME_LABEL.get(found[-1], found[-1]) if found else ""


def belonging(text: str) -> str:
    """The "'s neighbour" after a name, who is someone else. "'s work number" is not."""
    found = re.match(r"['\u2019]s (\w+)", text)
    own = rf"{LABEL}|number|\w*phone|landline|other|email|address|inbox|whatsapp|telegram|line"
    own += r"|house|personal|on|at|in|for|this|next|to\w+|\w+day"
    own += r"|birthday|post(?:code)?|zip|street|details|contact|info|messages?|texts?|emails|reply"
    own += r"|last|latest|new|unread|calls?|missed"
    return found[0] if found and not re.fullmatch(own, found[1].lower()) else ""


def without_its_street(words: str, more: str) -> str:
    """Before "on Oak Avenue" is added, the "on Fifth Street" goes."""
    link = re.match(r"(?:on|in|at|near) ", more)
    found = link and re.search(rf"(?<=\S) {link[0]}(?:the )?[A-Z0-9][^,]*$", words)
    return words[: found.start()] if found else words


def located(what: str, place: str) -> str:
    """The words to search for: "hotels in Paris", but "flights to Paris"."""
    what = what.removesuffix(" near me")
    return f"{what} {'to' if _JOURNEY.search(what) else 'in'} {place}"


def pointer_to_time(text: str) -> Phrase | None:
    """The "before that" of "a week before that", or a "that day"."""
    back = r"(?:before (?:that|then|it)|beforehand|earlier|before)(?=$| (?:to|at|please)\b)"
    return next(phrases(rf"{back}|(?:on )?(?:that|the) day(?=$| (?:to|at)\b)", text), None)


def day_or_week_before(text: str) -> list[Span[timedelta]]:
    """The last "the day" of these words, which a "before" follows."""
    found = (it for it in phrases(r"(?:on )?the (day|week)", text) if it.is_last)
    return [it.meaning(timedelta(1 if it[1] == "day" else 7)) for it in found][:1]


def that_day(text: str) -> str:
    found = phrases(r"(?:on )?(?:that|the same|that same) day(?=$| (?:to|at)\b)", text)
    return next((each.written for each in found), "")


def days_on(text: str) -> int:
    """1 for "the day after" and -1 for "the day before", counted from the day just spoken of."""
    later = r"day after(?: that)?|next day|following day"
    found = re.search(rf"\bthe (?:({later})|day before(?: that)?|previous day)$", plain(text))
    return 0 if not found else 1 if found[1] else -1


def written_out(when: datetime, with_hour: bool) -> str:
    return f"on {when:%B} {when.day} {when.year}" + f" at {when:%I:%M %p}" * with_hour


def scheduled_thing(remark: str) -> str:
    """The "half marathon" of "the half marathon's on Sunday"."""
    thing = r"(?:the |my |our )?(?!(?:it|that|he|she|there)\b)(\w+(?: \w+){0,3}?)"
    found = re.match(
        rf"{thing}(?:['\u2019]s| is| are) (?:on|at|due|this|next|tomorrow)\b", remark, re.I
    )
    return found[1] if found else ""


def names_a_maker(before: str) -> bool:
    return plain(before).endswith(" by")


def with_volume_apart(text: str) -> str:
    """With a last "at volume forty" or "really quietly" as a request. Empty if there is none."""
    level = r"(?:at |on )?(?:volume (\d+)|(\d+ percent|full|max|maximum|half) volume)"
    way = r"(?:really |very |nice and )?(quietly|softly|loudly)|(?:really|very|nice and) (loud)"
    way += r"|(?:but )?not too loud(?:ly)?|(?:but )?keep (?:it|the volume) (?:quiet|low|down)"
    for each in (it for it in phrases(rf"{level}|{way}", text) if it.is_last):
        if each.written.islower() and not each.follows(r"and|to|the|set|it"):
            way = "up" if (each[3] or each[4]).startswith("loud") else "down"
            order = (
                f"set the volume to {each[1] or each[2]}"
                if each[1] or each[2]
                else turning("volume", way)
            )
            return f"{text[: each.start].rstrip(', ')}, and then {order}"
    return ""
