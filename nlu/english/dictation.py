"""The words around a dictated message, a spoken address, or a choice from a list."""

import re

from ..grammar import Span, phrases
from ..tokens import EMAIL, plain
from .cues import is_remark, reasons
from .numbers import find_ordinals, spoken_digits
from .reported import direct

MARKER = re.compile(r"(?:\b(?:saying(?: that)?|that(?: (?:just )?says)?)[,:]?|:) +", re.IGNORECASE)
SAYING = re.compile(r"\bsaying(?: that)?[,:]? +", re.IGNORECASE)
THAT = re.compile(r"that (?=(?-i:[A-Z])|(?:i|we|you|he|she|they|it|the|my|our)\b)", re.IGNORECASE)
"""Introduces a message, unlike the "that" of "that was fun"."""
QUOTED = re.compile(r"[\"\u201c]([^\"\u201c\u201d]+)[\"\u201d]")
POLITE = re.compile(r"(?:(?:hey|please|okay),? )*(?:can|could|would|will) you\b", re.IGNORECASE)
LIST_JOINT = re.compile(
    r"\s*,?\s*(?:and|&|plus|as well as)?\s*(?:also |to |the |my |for )*", re.IGNORECASE
)

REPORTING_LINK = re.compile(r"\b(?:if|whether) $", re.IGNORECASE)
GROUP = re.compile(
    r"^(?:\w+ ){1,4}?(?:the|my|our) ((?:(?!that |the )[\w']+ ){1,3}group)\b(?! of)", re.IGNORECASE
)
POINTED_AT = re.compile(
    r"\bto (?:the|that|this) (?:(?:first|second|third|last|latest|\d\w\w) )?(?:one|message|text)\b"
    r"[,:]? (?:(?:and say|saying|with|that)[,:]? )?",
    re.IGNORECASE,
)
"""The "to the second one" of a reply, as far as where its message starts."""
OF_THEM = re.compile(r"(?<=them )(?:both|all),? (?:that )?(?=I\b|we\b|it|the |my |to )")
TAKE_A_NOTE = "take a note"
NOTE = re.compile(
    r"(?i)(?:(?:please|can you|could you|just),? )*"
    r"(?:(?:make|take) a note(?: that)?|note(?: down)? that|(?:jot|write) down that)[,:]? "
    r"(?=(?-i:[A-Z])|s?he )"
)
ON_APP = re.compile(r" (?:on|using) (\w+(?: \w+)?)$", re.IGNORECASE)
AFTER_ASIDE = re.compile(r", [^,]{3,40}, (?:that|saying|and say) ", re.IGNORECASE)
AFTER_NOUN = re.compile(r" an? (?:\w+ )?(?:text|message|e-?mail|note|line)[,.] ", re.IGNORECASE)
CHANNEL = re.compile(
    r"(?:(?:please|can you|could you|now|and),? )*(e-?mail|gmail)\b", re.IGNORECASE
)
AND_SAY = re.compile(r"[,.]? (?:and )?(?:say|tell (?:him|her|them))[,:]? (?:that )?", re.IGNORECASE)

_LEAD_IN = re.compile(
    r"(?:(?:just )?say(?:ing)?(?! \w+ to )|it should say|tell (?:him|her|them)|ask (?:him|her|them)"
    rf"|let (?:him|her|them) know)[,:]? (?:that )?(?=\S)|{THAT.pattern}",
    re.IGNORECASE,
)
_BEFORE_EDIT = (
    r"(?:(?:no|nope|yes|yeah|oh|um|uh|hmm|actually|sorry|wait|but|please|can you|could you"
    r"|hang on|hold on|except|only|just)[,.]? )*"
)
_REWORDING = re.compile(
    rf"{_BEFORE_EDIT}(?:(?P<add>(?:and |also )*add(?!.* to (?:my|the) (?!end|message|text))"
    r"|(?:and |also )+(?:say|put|(?:tell|ask) (?:him|her|them)))|(?P<said>I (?:said|meant))"
    r"|(?P<vague>(?:change (?:it|that) to|make (?:it|that))(?! say| read))"
    r"|(?:change|make|have) (?:it|that|the \w+) (?:to )?(?:say|read)|(?:just |it should "
    r"|instead )?say(?! (?:that |it )?again)"
    r"|change the (?:message|text|note|wording) to|(?:tell|ask) (?:him|her|them))"
    r"[,:]? (?:that )?(?P<words>.+?)(?:,? (?:instead|(?:at|to|on) the end)\W*)?",
    re.IGNORECASE | re.DOTALL,
)
_SWAPS = [
    re.compile(rf"{_BEFORE_EDIT}{pattern}\W*", re.IGNORECASE)
    for pattern in (
        r"(?:change|replace|swap|switch) (?:the )?(?P<old>.+?) (?:to|with|for) (?P<new>.+?)",
        r"(?:(?:say|make (?:it|that)|(?:it|that)'?s|it should (?:be|say)|I (?:said"
        r"|meant)) )?(?P<new>.+?),? "
        r"(?:not|instead of|rather than) (?P<old>.+?)",
        r"(?:it'?s )?not (?:the )?(?P<old>[^,]+?)(?:, (?:it'?s |say )?| it'?s )(?P<new>.+?)",
        r"not (?P<old>[a-z]+s) (?P<new>[a-z]+s)",
        r"(?:oh \w+,? )?(?:(?:take|leave|cut) out|remove|delete|drop|lose|without) "
        r"(?:the (?:words? |(?:bit|part) about )?)?(?P<old>.+?)(?: (?:bit|part))?",
        r"(?:take|leave|cut) (?:the )?(?P<old>.+?)(?: (?:bit|part))? out",
    )
]
_REASON = re.compile(r"\b(?:got|have|has|bought|found|changed my|dont|doesnt) \w+(?: already)?$")
_ADDRESSING = frozenset(
    plain(
        "on via using use with through over in by as to for at and a an the my his her their me app"
        " text sms email message note notes list subject line work home office mobile cell number"
        " phone address send it instead too also well now right away please thanks thank you"
    ).split()
)
_SPOKEN_SYMBOLS = {"at": "@", "dot": ".", "underscore": "_", "dash": "-", "hyphen": "-"}
_AMONG_DIGITS = frozenset({"oh", "o", "plus", "double", "triple"})
_DIALLED = re.compile(
    r"[*#][\d*#]+|\+?\d[\d ()-]*-[A-Z]{2,}[A-Z\d-]*|\+?\(?\d[\d ().-]+,? ?(?:ext\.?|extension"
    r"|x) ?\d+"
)
_PLACES = {"former": 0, "top": 0, "second": 1, "last": -1, "latter": -1, "other": -1}
_ONLY_A_PLACE = re.compile(
    r"(?:(?:u[mh]+|er+|oh|ok(?:ay)?|yes|yeah|well|just|please|id|ill|i|lets|it|its|is|like|want"
    r"|mean|meant|think|take|go|with|for|use|pick|choose|select|tap|press|click|on|the) )*"
    r"(?:(?P<ordinal>[1-9])(?:st|nd|rd|th)|(?P<word>second|last|former|latter|top|bottom)"
    r"|(?:number|option) (?P<number>[1-9]))(?: (?:one|1|option|of them|please|thanks|then))*"
)


def unquoted(text: str) -> str:
    quoted = QUOTED.fullmatch(text.strip().removesuffix("."))
    return quoted[1] if quoted else text.strip()


def is_typed_out(text: str) -> bool:
    """True of "text Ann: no, not Friday", where all that follows the colon is hers."""
    return bool(re.match(r"(?i)(?:text|tell|message|e-?mail)(?: [^\W\d]+){1,4}: \S", text))


def namesakes(text: str) -> re.Match[str] | None:
    """The "both Sams" that follows a verb of telling or calling."""
    verb = r"(?:text|tell|message|e-?mail|call|ring|ask|whatsapp|(?:text|message|email) to)"
    group = r"(?P<all>(?:(?P<both>both|the two)|all)(?: of)?(?: the| my)? (?P<name>\w+?)'?s)\b"
    return re.match(rf"(?:\w+,? ){{0,4}}?{verb} {group}", text, re.IGNORECASE)


def singled_out(text: str) -> re.Match[str] | None:
    return re.search(r"\b(\w+),? the (\w+) one\b", text)


def means_everyone(text: str) -> bool:
    """As an answer to "Which one?"."""
    whole = r"(?:(?:both|all|each)(?: of them| \d)?|them (?:both|all)|the 2 of them|everyone)"
    return bool(re.fullmatch(rf"(?:\w+ )?(?:it )?(?:to )?{whole}(?: please)?", plain(text))) and (
        not re.match(r"(?:not|no|cancel|neither|forget|stop|skip|at|thats) ", plain(text))
    )


def second_reader(text: str, first: Span[str], last: Span[str]) -> tuple[str, str] | None:
    """Two requests, if the last name is that of a second recipient."""
    verb, name, after = text[: first.start], text[last.start : last.end], text[last.end :]
    same = r"(?:(?:send|text|say|forward) (?:the same(?: thing| message| text| one)?|it|that) to )"
    joint = re.search(
        rf"(?i)[,.]? (oh,? )?and (?:then )?({same}|the same to |(?:tell|text) )?$",
        text[: last.start],
    )
    message = text[first.end : joint.start()] if joint else ""
    if not joint or len(plain(message).split()) < 2:
        return None
    link = re.match(r"(?i)((?: an? \w+)?) (?:that|saying) ", message)
    if link and (
        own := re.match(r"(?i)(?: one| an? \w+(?= saying))?( (?:that|saying) \w.*)", after)
    ):
        return text[: joint.start()], f"{verb}{name}{link[1]}{own[1]}"
    is_too = plain(after) in ("too", "as well")
    is_whole = (joint[2] or "").endswith("to ") and not plain(after)
    is_same = joint[2] and (is_too or is_whole or plain(after) in ("the same", "the same thing"))
    is_late = is_same or (joint[1] and is_too)
    return (text[: joint.start()], f"{verb}{name}{message}") if is_late else None


def dictated(text: str) -> str:
    """The answer to "What should it say?", without a "tell her" before it."""
    lead_in = _LEAD_IN.match(text)
    return unquoted(direct(lead_in[0], text[lead_in.end() :]) if lead_in else text)


def rewording(text: str) -> tuple[str, str] | None:
    """How "add that I'm home" changes a message (add, said, vague or say), and the words."""
    found = _REWORDING.fullmatch(text)
    if not found:
        return None
    how = next((it for it in ("add", "said", "vague") if found[it]), "say")
    before = text[: found.start("words")]
    return how, unquoted(found["words"] if found["vague"] else direct(before, found["words"]))


def swapped(text: str, message: str) -> str | None:
    """The message after "change soup to salad", or "salad, not soup"."""
    fits = list(filter(None, (pattern.fullmatch(text) for pattern in _SWAPS)))
    ways = [(it, it["old"]) for it in fits] + [(it, _bare(it["old"])) for it in fits]
    for found, words in ways:
        old, new = plain(words), found.groupdict().get("new", "")
        if old and (places := list(phrases(re.escape(old), message))):
            before, after = message[: places[-1].start], message[places[-1].end :]
            new = unquoted(_without_reason(new))
            return before + new + after if new else f"{before.rstrip(' ,')}{after}".strip(" ,")
    return None


def _bare(words: str) -> str:
    """The "lamb" of "the lamb it's too dear"."""
    return re.sub(r"(?i)^the ", "", words[: min(reasons(words), default=len(words))])


def is_a_vocative(words: str) -> bool:
    """After a name, such a word opens the message."""
    return plain(words) in ("bro", "dude", "mate", "girl", "babe", "honey", "yo", "hey", "hi")


def opens_with_thanks(words: str) -> bool:
    """Between the name and the rest of a message, that is for its reader."""
    return bool(re.match(r"(?i),? (?:thanks|thank you|cheers)\b", words))


def only_takes_out(text: str) -> bool:
    """Outside a read-back, "delete the dentist" is a request of its own."""
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _SWAPS)), None)
    return bool(found and "new" not in found.groupdict())


def _without_reason(new: str) -> str:
    """Nothing is left of the "we've got some" in "not eggs, we've got some"."""
    words, _, reason = new.partition(", ")
    if _REASON.search(plain(words)):
        return ""
    return words if is_remark(reason) or _REASON.search(plain(reason)) else new


def only_addresses(text: str, *others: str) -> bool:
    """True of what stands around the names in "on WhatsApp, please"."""
    return _ADDRESSING.union(others).issuperset(plain(text).split())


def dialled_in(text: str) -> re.Match[str] | None:
    """A typed number with a star, letters or an extension, which tokens would tear apart."""
    return _DIALLED.search(text)


def spoken_address(spoken: str) -> str:
    """The phone number or the mailbox that the words are, if they are nothing else."""
    joined = "".join(_SPOKEN_SYMBOLS.get(word, word) for word in plain(spoken).split())
    if mailbox := next((each for each in (spoken, joined) if re.fullmatch(EMAIL, each)), None):
        return mailbox
    if _DIALLED.fullmatch(spoken):
        return spoken
    words = set(re.findall(r"[^\W\d]+", plain(spoken))) - _AMONG_DIGITS
    return "" if words else spoken_digits(spoken) or ""


def spoken_site(text: str) -> re.Match[str] | None:
    """All of "maps dot example dot org"."""
    return re.search(r"[\w-]+(?: dot [\w-]+)+", text, re.IGNORECASE)


def place_in_list(text: str, length: int) -> int | None:
    """The index meant by "the first one", "number two" and "the last"."""
    places = [each.value - 1 for each in find_ordinals(text)]
    places += [_PLACES[word] for word in plain(text).split() if word in _PLACES]
    places += [int(each[1]) - 1 for each in phrases(r"(?:number|option) (\d)", text)]
    return next((place % length for place in places if length and -1 <= place < length), None)


def only_a_place(text: str) -> int | None:
    """The index in words that say nothing else, as "I'd like the second one, please" does."""
    found = _ONLY_A_PLACE.fullmatch(plain(text))
    if not found:
        return None
    number = found["ordinal"] or found["number"]
    return int(number) - 1 if number else {**_PLACES, "bottom": -1}[found["word"]]


def announces_words(before: str) -> bool:
    """Whether new wording follows, as it does after "no, the message is"."""
    verbs = r"say|says|saying|said|meant|message|text|note|tell|write|put|read|wording|should be"
    return bool(re.search(rf"\b(?:{verbs})\b", plain(before)))


def find_told(text: str) -> re.Match[str] | None:
    """Who is told, and what, in "let Ann know I've moved it" and "tell Ann that it's off"."""
    lead = r"(?:(?:please|and|can you|could you|okay|oh),? )*(?:let|tell|text)"
    news = r"(?:I|[Ww]e|it|the|our|my)\b"
    return re.match(rf"(?i:{lead}) (\w+(?: \w+)??),? (?:know,? )?(?:that )?({news}.*[^\s.])", text)


def only_points(message: str) -> bool:
    things = r"details|info|information|time|date|address|questions|link|number|directions"
    return bool(
        re.fullmatch(rf"(?:the|my) (?!wrong|right|usual|same)(?:\w+ )?(?:{things})", plain(message))
    )


def awaits_a_way(message: str, after: str) -> bool:
    """In "tell Bo hop on Discord", the app is where he is to hop."""
    is_bare = re.search(r"\b(?:hop|get|jump|go|come|log)$", plain(message))
    return bool(is_bare and after.startswith(" on "))
