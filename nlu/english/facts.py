"""What a sentence tells Helpr to remember, and which words a fact is found by."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from ..tokens import plain
from .references import LABEL, address_label

HOME, WORK, CAR = "home", "work", "car"

_FOR_KEEPING = (
    r"(?:just )?so (?:that )?you know(?: for later)?|fyi|you should know|for the record"
    r"|for (?:future |your )?(?:reference|information)"
    r"|(?:just )?to let you know|in case (?:i|you) (?:forget|ask)"
)
_ASKS_TO_KEEP = re.compile(
    rf"^(?:\w+ )?(?:{_FOR_KEEPING}|(?:remember|dont forget|(?:keep|bear) in mind)"
    r"(?! (?:to|when|what|where|who|how|me|it|th\w+ as|something)\b)(?: \S+){3})\b"
    rf"| (?:{_FOR_KEEPING})$|^(?:my|our) favou?rite .+ (?:is|are) "
)
_CHANGED = re.compile(
    r"^((?:my|our|the) .+?)(?:'s| has| have| is)? (?:just |now )?(?:(?:gone|went|going) (?:up|down)"
    r"|(?:been )?(?:changed|moved|increased|raised|dropped)|risen|rose)(?: from .+)? to ",
    re.IGNORECASE,
)
_MOVED = re.compile(r"(?i)^(?:i|we)(?:'ve)? moved ((?:my|our|the) .+?) (?:in)?to ")
_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_ASKING = (
    r"(?:(?:please|so|and|(?:can|could|will) you|i(?: want| need| would like|'d like) you to) )*"
)
_FRAME = re.compile(
    r"^(?:(?:u[mh]+|hey|ok(?:ay)?|so|oh|and|also|actually|please|(?:can|could|would|will) you"
    rf"|i(?: want| need| would like|'d like) you to|{_FOR_KEEPING}"
    r"|by the way|remember(?: this| to)?|memori[sz]e(?: this)?|don'?t forget"
    r"|(?:keep|bear) in mind|(?:store|save) this(?: fact)?|note|from now on|in future|that"
    r"|we(?:'ve| have)? moved)\b(?!')[,:.]? *)+"
    rf"|(?:[,.]? (?:{_ASKING}remember (?:that|this|it)|for me|from now on|in future"
    rf"|{_FOR_KEEPING}|by the way|don'?t let me forget|please|thanks|ok(?:ay)?|now))*[\s.!?]*$",
    re.IGNORECASE,
)
_WHERE = r"(?:at|in|on|by|under|behind|near|next to|outside|inside|beside|opposite)"
_REACH = r"(?P<verb>text|message|e-?mail|write to|contact|call|ring|phone|dial)(?:ing)?"
_YEARLY = r"(?:birthday|anniversary)"
_AMISS = r"\b(?:wrong|incorrect|invalid|weak|bad|gone|lost|\w+ed|\w+ing|broken)$"
_OWN = r"(?:my|our|the)"
_CAR = rf"{_OWN} car"
_FORMS = [
    (kind, re.compile(pattern, re.IGNORECASE))
    for kind, *patterns in (
        (
            "number",
            rf"(?:always )?use (?P<s>.+?)'s (?P<v>{LABEL})(?: number| phone)?",
            rf"(?:always )?{_REACH} (?P<s>.+?) (?:on|at) (?:his |her |their |the )?(?P<v>{LABEL})"
            r"(?: number| phone)?",
            rf"when(?:ever)? i {_REACH} (?P<s>.+?),? (?:always )?use \w+ (?P<v>{LABEL})(?: \w+)?",
        ),
        (
            "app",
            rf"when(?:ever)? i {_REACH} (?P<s>.+?),? (?:always )?use (?P<v>.+)",
            rf"(?:i )?(?:always |only )?(?:use|prefer|want) (?P<v>.+?) (?:to|when i|when|for) "
            rf"{_REACH} (?P<s>.+)",
            r"(?:i )?(?:always |only )?(?:use|prefer|want) (?P<v>.+?) (?:for|with) (?P<s>.+)",
            rf"(?:i )?(?:always |only )?{_REACH} (?P<s>.+?) (?:on|by|via|with|over|through|using) "
            r"(?P<v>.+)",
            rf"(?:make|set) (?P<v>.+?) (?:as )?{_OWN} (?:default|usual)(?: app)? for (?P<s>.+)",
            r"(?P<s>(?!i\b).+?) (?:prefers|only uses|uses) (?P<v>.+)",
        ),
        ("name", r"(?:you can |just )?call me (?P<v>.+)"),
        (
            "nickname",
            r"(?:when(?:ever)? i say|if i say|by) (?P<s>.+?),? i (?:always )?mean (?P<v>.+)",
            r"(?P<s>.+?) (?:means|is what i call|is short for|is my nickname for) (?P<v>.+)",
            r"(?:refer to (?=.+ as )|(?=.+'s nickname is ))(?P<v>.+?)"
            r"(?: as|'s nickname is) (?P<s>.+)",
            r"(?P<v>.+?) (?:goes by|is (?:also )?known as) (?P<s>.+)",
            r"(?:i |you can |always )?(?:call|nickname) (?P<v>.+) (?P<s>\S+)",
        ),
        (
            CAR,
            rf"(?:where )?(?:i|we)(?:'ve|'m|'re| have| am| are)? (?:just )?parked(?: {_CAR})?[,:]? "
            r"(?P<v>.+)",
            rf"(?:(?:i|we)(?:'ve)? left {_CAR}|{_CAR}(?:'s| is)(?: parked)?) (?P<v>{_WHERE} .+)",
            r"(?:save )?my parking (?:spot|space|place)(?: is| as)?[,:]? (?P<v>.+)",
        ),
        (HOME, r"(?:i|we)(?: now)? (?:live|(?:have |'ve )?moved) (?:at|in|on|to) (?P<v>.+)"),
        (WORK, r"i(?: now)? work (?:at|in|on) (?P<v>.+)"),
        (
            "set",
            rf"(?:set|save|store|change|update) (?P<s>(?:my|our) .+?|{HOME}|{WORK})(?: address)? "
            r"(?:as|to) (?P<v>.+)",
            r"(?:set|save|store|make|add) (?P<v>.+?) (?:as |(?=my ))(?P<s>(?:my |our )?.+)",
        ),
        (
            "is",
            rf"(?P<s>(?:{_OWN} |\w+'s |(?=(?:{HOME}|{WORK}) )).+?)(?: is| are|'s(?= {_WHERE} ))"
            r"(?: now)?(?: called| named)? (?P<v>.+)",
            r"(?P<v>(?!(?:it|that|this|there|today|tomorrow)\b).+?)(?: is|'s)(?: now)? "
            rf"(?P<s>(?:my|our) .+|{HOME})",
            rf"(?:i|we)(?:'ve| have)? (?:put|left|keep|hid) (?P<s>.+?) (?P<v>{_WHERE} .+)",
            r"(?P<s>.+?) (?:now )?lives (?P<v>(?:at|on|in) .+)",
        ),
    )
    for pattern in patterns
]
_SAME_TOPIC = {
    **dict.fromkeys(("", "house", "place", "flat", "apartment", "back home"), HOME),
    **dict.fromkeys(("office", "workplace", "job"), WORK),
    **dict.fromkeys(("parking spot", "parking space", "parked car"), CAR),
    **dict.fromkeys(("hubby", "hubs"), "husband"),
    **dict.fromkeys(("wifey", "missus"), "wife"),
    **dict.fromkeys(("other half", "better half", "significant other"), "partner"),
    **dict.fromkeys(("bestie", "bff", "best mate"), "best friend"),
    "sis": "sister",
    "bro": "brother",
}
_SAME_WORD = {
    word: group.split()[0]
    for group in (
        "home live living house",
        "work office workplace",
        "car park parked parking",
        "mom mum mother",
        "dad father",
        "code combination pin passcode password",
        "plate license licence registration",
        "lend lent",
        "color colour",
        "neighbor neighbour",
        "favorite favourite",
        "allergic allergy allergies",
        "boss manager",
        "doctor gp",
        "prefer preference preferences use using",
    )
    for word in group.split()
}
_EMPTY = frozenset(
    plain(
        "a an the my our your you you're you've i i'm i've we me us it it's is are was were be am"
        " do does did have has had what what's where where's who who's when when's which how whats"
        " that that's this there to of for in on at by as about from with and or so far again any"
        " anymore more longer no not isn't don't now can could would will please tell told say said"
        " remind remember remembering remembered know forget forgot forgotten delete remove erase"
        " clear wipe stop always need ask asked saved stored store memory fact facts thing things"
        " everything anything all list personal details detail information info got down put left"
        " leave keep kept mean call called calling name out date um uh hey okay his her their"
        " address spot location level row floor app just give read get want like up mine"
    ).split()
)
_SEVERAL = re.compile(
    r"(?:brother|sister|son|daughter|cousin|friend|aunt|uncle|niece|nephew|neighbou?r|colleague"
    r"|coworker|roommate|flatmate|grandson|granddaughter|kid|child)(?: in law)?"
)
_ROLE = re.compile(
    rf"{_SEVERAL.pattern}|husband|wife|partner|\w+friend|best friend|fiancee?|m[ou]m|dad|boss"
    r"|(?:mother|father)(?: in law)?|manager|doctor|dentist|vet|landlord|landlady|assistant"
    r"|babysitter|plumber|accountant|lawyer|emergency contact|grandma|grandpa"
)
_JOBS = re.compile(
    r"music|songs?|podcasts?|videos?|directions|navigat\w+|maps?|rides?|taxis?|cabs?|messag\w+"
    r"|text(?:s|ing)?|e ?mails?|search\w*|browsing|notes?|call(?:s|ing)?|photos?|weather|calendar"
)
_STREET = re.compile(
    r"\b(?:street|st|road|rd|avenue|ave|lane|drive|way|square|boulevard|close|place|station|mall)\b"
)
_TO_USER = {
    "i am": "you are",
    "i was": "you were",
    "i'm": "you're",
    "i've": "you've",
    "i'll": "you'll",
    "we're": "you're",
    "we've": "you've",
    **dict.fromkeys(("i", "me", "we"), "you"),
    **dict.fromkeys(("my", "our"), "your"),
    "mine": "yours",
    "myself": "yourself",
}


@dataclass(frozen=True)
class Statement:
    sentence: str
    """As it is said back to the user."""
    kind: str = "note"
    subject: str = ""
    value: str = ""
    """Both as they were said."""


def without_frame(text: str) -> str:
    """Without the "remember that" and the "please"."""
    return _FRAME.sub("", " ".join(text.replace("\u2019", "'").split()))


def dated(sentence: str, today: date) -> str:
    """With a date in place of "yesterday", which would mean another day when it is read back."""

    def day(found: re.Match[str]) -> str:
        then = today + timedelta(_DAYS[found[1].lower()])
        return f"on {then:%A, %B} {then.day}"

    return re.sub(rf"(?i)(?<!for )(?<!by )(?<!until )\b({'|'.join(_DAYS)})\b(?!')", day, sentence)


def statement(text: str) -> Statement | None:
    """None if the words hold nothing to remember."""
    words = _MOVED.sub(r"\1 is in ", without_frame(text))
    words = re.sub(r"(?i)\b(birthday|anniversary)'s ", r"\1 is ", _CHANGED.sub(r"\1 is ", words))
    if not keywords(words) or len(words.split()) < 2:
        return None
    for form, pattern in _FORMS:
        if found := pattern.fullmatch(words):
            return _stated(form, found)
    return Statement(to_user(words))


def is_for_keeping(text: str) -> bool:
    """It is addressed to Helpr, or gives a lasting value. "My back is killing me" does neither."""
    said, words = statement(text), plain(text)
    if said is None:
        return False
    if _ASKS_TO_KEEP.search(words):
        return True
    if said.kind == "place" and re.match(r"(?:i|we|ive) (?:keep|hid|moved (?:my|our|the)) ", words):
        return True
    if said.kind == "place" and " lives " in words:
        return is_an_address(said.value)
    is_own = re.match(r"(?i)(?:my|our) |\w+'s |the .*(?:code|password|pin|number)$", said.subject)
    has_a_figure = re.match(r"(?:\S+ ){0,2}\S*\d", plain(said.value))
    is_a_key = re.search(r"(?:code|password|username)$", said.subject) and " " not in said.value
    lasts = has_a_figure or (is_a_key and not re.search(_AMISS, words))
    return bool(said.kind == "is" and is_own and lasts and len(said.value.split()) < 7)


def _stated(form: str, found: re.Match[str]) -> Statement:
    subject, value, said = found.groupdict().get("s", ""), found["v"], to_user(found[0])
    verb = (found.groupdict().get("verb") or "").lower()
    match form:
        case "number":
            return Statement(said, form, subject, address_label(value))
        case "app":
            is_a_call = verb in ("call", "ring", "phone", "dial")
            return Statement(said, "calling_app" if is_a_call else form, subject, value)
        case "name":
            return Statement(f"your name is {value}", "is", "name", value)
        case "nickname" if not re.match(r"(?:my|our) ", subject, re.IGNORECASE):
            return Statement(said, form, subject, value)
        case "nickname" | "set":
            said = f"{to_user(subject)} is {value}"
        case "car":
            return Statement(
                f"you parked {'at ' * (not _is_where(value))}{value}", "place", CAR, value
            )
        case "home" | "work":
            return Statement(said, "place", form, value)
    is_a_place = _is_where(value) or (plain(subject).endswith(" address") and "@" not in value)
    is_a_place = is_a_place or (
        topic(subject) in (HOME, WORK)
        and form != "nickname"
        and (
            form == "set" or is_an_address(value) or value[0].isupper() or value.startswith("the ")
        )
    )
    is_a_place = is_a_place and not re.search(rf"{_YEARLY}$", plain(subject))
    return Statement(said, "place" if is_a_place else "is", subject, value)


def reworded(kind: str, subject: str, value: str) -> str:
    """The sentence for a fact whose person and app have been looked up."""
    return {
        "nickname": f"{subject} means {value}",
        "number": f"you use {subject}'s {value} number",
        "calling_app": f"you call {subject} on {value}",
    }.get(kind, f"you use {value} for {subject}")


def to_user(words: str) -> str:
    pattern = rf"(?<![\w'-])(?:{'|'.join(_TO_USER)})(?![\w'-])"
    turned = re.sub(pattern, lambda it: _TO_USER[it[0].lower()], words, flags=re.IGNORECASE)
    return re.sub(r"^(?:The|A|An|Home|Work)\b", lambda it: it[0].lower(), turned)


def topic(words: str) -> str:
    """One spelling for "my office", "work" and "my work address"."""
    bare = re.sub(r"'s(?= |$)", "", words.replace("\u2019", "'"), flags=re.IGNORECASE)
    bare = re.sub(r"^(?:(?:to|my|our|the|new) )+", "", plain(bare))
    bare = re.sub(r"(?:(?<!mail)(?:^| )address|(?<=\w) name)$", "", bare)
    bare = re.sub(r"(?<=\w) (?:house|place|home|flat|apartment)$", "", bare)
    bare = re.sub(r"(?<=\w) (?:phone|mobile|cell) number$", " number", bare)
    bare = re.sub(rf"^(?:{_ROLE.pattern}) (?=\w+ {_YEARLY}$)", "", bare)
    bare = re.sub(r"^(?:mum|mother)\b", "mom", re.sub(r"^father\b", "dad", bare))
    return _SAME_TOPIC.get(bare, bare) if plain(words) else ""


def keywords(text: str) -> frozenset[str]:
    """The words that tell one fact from another."""
    words = plain(re.sub(r"['\u2019]s\b", "", text)).split()
    found = {_SAME_WORD.get(word, word) for word in words if word not in _EMPTY}
    if not found and re.search(r"\baddress\b", plain(text)):
        found = {HOME}
    if not found and re.search(r"\b(?:name|call(?:ing)? me)\b", plain(text)):
        found = {"name"}
    return frozenset(re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)$", "", word) for word in found)


def means_everything(text: str) -> bool:
    return bool(re.search(r"\b(?:everything|all|about|preferences)\b", plain(text)))


def means_all_facts(text: str) -> bool:
    return bool(re.search(r"\b(?:everything|all|about me|facts|details)\b", plain(text)))


def forgets_it(text: str) -> bool:
    words = r"(?:(?:no|oh|okay|actually|please|just|can you) )*forget (?:about )?(?:that|it|this)"
    return bool(re.fullmatch(rf"{words}(?: again| please)?", plain(text)))


def before_remember_that(text: str) -> str:
    keep = r"remember (?:that|this)|keep that in mind|don'?t (?:let me )?forget"
    ending = rf"{_ASKING}(?:{keep})"
    found = re.fullmatch(rf"(\S+ \S+ .+?)[,.]? {ending}(?: please)?\W*", text, re.IGNORECASE)
    return found[1] if found else ""


def as_a_reminder(stated: str) -> str:
    """Empty unless it is something that the user has to do."""
    found = re.fullmatch(r"(?i)i(?: need| have|'ve got| ought) (to .+)", stated)
    return f"remind me {found[1]}" if found else ""


def before_from_now_on(text: str) -> str:
    found = re.fullmatch(r"(?i)(.+?),? (?:from now on|in (?:the )?future)(?: please)?\W*", text)
    return found[1] if found else ""


def explains_a_name(text: str) -> bool:
    """True of "when I say Bob I mean Robert", which opens as a routine does."""
    return bool(re.match(r"(?:\w+ )?(?:when|whenever) i say .+ i (?:always )?mean ", plain(text)))


def each_of(text: str) -> list[str]:
    """The two of "Ann is my sister and Bo is my boss"."""
    return re.split(r",? and (?=\w+(?: \w+)?(?: is|'s) (?:my|our) )", text)


def to_remember(statement: str) -> str:
    return f"remember that {statement}"


def owner(text: str) -> str:
    """The "my husband" of "what's my husband's number"."""
    found = re.search(r"\b(?:my|our) [\w -]+?(?=['\u2019]s\b| live\b)", text, re.IGNORECASE)
    return found[0] if found else ""


def is_role(subject: str) -> bool:
    return bool(_ROLE.fullmatch(subject))


def may_be_several(subject: str) -> bool:
    return bool(_SEVERAL.fullmatch(subject))


def is_a_job(words: str) -> bool:
    """True of the "music" that an app may be preferred for."""
    return bool(_JOBS.fullmatch(re.sub(r"^(?:my|all|all my|playing|getting) ", "", plain(words))))


def may_be_a_name(words: str) -> bool:
    """False of "allergic to nuts" and "coming on Friday"."""
    first, *others = plain(words).split() or [""]
    is_a_phrase = len(others) > 2 or not _EMPTY.isdisjoint([first, *others])
    return words[:1].isupper() or not (is_a_phrase or re.search(r"(?:ing|ian|ic|\d)$", first))


def is_an_address(words: str) -> bool:
    return bool(_STREET.search(plain(words)) or re.match(r"\d+ \w+ \w+", plain(words)))


def destination(value: str) -> str:
    """The "12 Bridge Street" of "at 12 Bridge Street"."""
    return re.sub(r"^(?:at|in|on) ", "", value, flags=re.IGNORECASE)


def own_place(place: str, sentence: str) -> tuple[str, str] | None:
    """The words before a place of the user's own, as in "cafes near my office", and its topic."""
    near = re.fullmatch(r"(.*\b(?:near|around|by|close to) )(.+)", place, re.IGNORECASE)
    before, words = near.groups() if near else ("", place)
    is_owned = re.search(rf"\b{_OWN} {re.escape(plain(words))}\b", plain(sentence))
    is_owned = is_owned or re.search(rf"^(?:{_OWN} |(?:back )?{HOME}$|{WORK}$)", plain(words))
    return (before, topic(words)) if is_owned or re.search(r"['\u2019]s\b", words) else None


def is_a_home(place: str) -> bool:
    return bool(re.search(r"(?:s (?:house|place|home|flat|apartment)|m[ou]ms|dads)$", plain(place)))


def as_own(place: str) -> str:
    """Words that still mean the user's own gym when they stand alone."""
    return place if own_place(place, "") else f"my {place}"


def _is_where(value: str) -> bool:
    return bool(re.match(rf"{_WHERE} ", value, re.IGNORECASE))
