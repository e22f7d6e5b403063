"""The words of a request about a list: its name, its items, and what is to happen to all of it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..grammar import Span, phrases
from ..tokens import plain
from .goods import are_goods
from .openings import without_preamble

SHOPPING, TO_DO = "shopping", "to-do"

_AROUND_NAME = re.compile(
    r"^(?:(?:my|our|the|a|an|this|that|new)\b ?)*(?:lists? (?:for|of|called|named) (?:my |the )?)?"
    r"| ?\blists?$|(?:(?<=wish)|(?<=watch))list$"
)
_PAIRS = re.compile(
    r"half and half|mac(?:aroni)? and cheese|salt and vinegar|fish and chips|sweet and sour"
    r"|cheese and onion|ben and jerry|head and shoulders|m and m|pork and beans|black and white"
    r"|cookies and cream|gin and tonic|bed and breakfast|arm and hammer|mom and dad|mum and dad"
)
_JOINT = re.compile(r"\s*(?:[,;]\s+(?:and |plus )?|\s(?:and|&|plus|as well as)\s)(?:also )?", re.I)
_BEFORE_ITEM = re.compile(r"(?i)^(?:(?:and|also|plus|the|some(?: of those)?|more|any) )+")
_AFTER_ITEM = re.compile(
    r"(?i)(?:,? (?:too|as well|also|please|instead|from the (?:store|shops?|supermarket)))*"
    r"[\s.,!?]*$"
)
_NO_ITEM = re.compile(
    r"(?:(?:an?|this|that|the|my|new|another|all|every|1st|2nd|3rd|\dth|last|completed"
    r"|\d|few|couple(?: of)?|more|these|following) )*"
    r"(?:nothing|something else|items?|things?|entry|something|everything|anything"
    r"|it|this|that|them|these|those|all|1|lists?)"
    r"(?: \d+)?|oh|uh|um|okay|"
)
_LINK = re.compile(r"of|for|with|without|in|on|at|to|from|by|and|or|about|that|the")
_LONGEST_PART = 4
_LIST_FIRST = re.compile(
    r"(?:\b(?:on|to) |^)(?:[\w'-]+ ){1,3}list[,:]? (?:put|add) (.*[^\s.!?])", re.IGNORECASE
)
_NEW_LIST_FIRST = re.compile(r"\ba (?:[\w'-]+ ){1,3}list[,:.] (.+,.*[^\s.!?])", re.IGNORECASE)
_ANNOUNCED = re.compile(
    r"\b(?:add|put) (?:these|the following|(?:\w+ ){1,3}(?:things|items|bits|tasks))"
    r" (?:to|on|onto) (?:[\w'-]+ ){1,4}list[,:.]? (?!please\W*$|for me\W*$)(.*[^\s.!?])",
    re.IGNORECASE,
)
_CALLED = re.compile(
    r"\blist,? (?:called|named|and call it) (.+?)(?=,| with | and (?:add|put)\b|\W*$)", re.I
)
_TICKING = (
    r"^(?:(?:\w+,? )?(?:i|we)(?:'ve| have)? (?:just |already |finally )*\w+ "
    r"|(?=.+ (?:done|sorted),))(?P<item>.+?)(?:(?:'s| is| are) (?:all )?(?:done|sorted))?,? "
    r"(?:so |and )?(?:you can |can you |please )?(?:tick|cross|check|strike|take|mark) "
    r"(?:it|that|them|those)(?: one)? (?:off|as done)(?: of| on)?(?: (?P<list>.*list))?"
    r"(?:,? please| now)?\W*$"
)
_FRAMED = re.compile(
    r"\b(?:add|put|stick|pop|remove|delete|take|(?:cross|tick|check|strike)(?: off)?) (?!off\b)(.+)"
    r"(?<! off) (?:to|on|onto|from|off of|off) (?:my|the|our) (?:(?!my |the )[\w'-]+ ){0,3}list\b",
    re.IGNORECASE,
)
_A_LIST = r"(?:my|the|our) (?:[\w'-]+ ){0,3}list"
_SWAP = re.compile(
    r"(?:(?:no|oh|um|uh|and|actually|please|can you|could you),? )*"
    r"(?:change|replace|swap|switch)(?: out)? (?:the )?(?P<old>.+?)"
    rf"(?: [oi]n (?P<first>{_A_LIST}))? (?:to|with|for) (?!{_A_LIST})(?P<new>.+?)"
    rf"(?: [oi]n (?P<last>{_A_LIST}))?(?:,? (?:please|instead))*\W*",
    re.IGNORECASE,
)
_INSTEAD = re.compile(
    r"(?i)(?:(?:actually|no|oh|get|make it),? )*"
    r"(?P<new>\w[\w ]*?) instead of (?:the )?(?P<old>[\w ]+)\W*"
)
_BEFORE_FRAGMENT = re.compile(
    r"^(?:(?:oh|ok|okay|yeah|and|also|plus|add|i meant?|i said|make (?:it|that)|it's"
    r"|it should be|maybe)"
    r"\b,? *)+",
    re.IGNORECASE,
)
_NO_FRAGMENT = re.compile(
    r"\b(?:i|im|you|we|it|its|that|thats|is|are|what|whats|how|when|where|who"
    r"|not|no|yes|then|list|thanks)\b"
)

_THING = r"(?:item|thing|entry|1)"
_WHOLES = {
    "ticked": r"(?:completed|done|finished|ticked|checked|crossed)(?: off)? (?:items|things|ones)",
    "names": r"lists|list names|names of (?:my|the) list",
    "clear": r"(?:clear|empty|wipe|reset|blank)(?! .*\b(?:from|off)\b)|everything|every item"
    r"|all (?:of )?(?:the |my )?(?:items|things|entries)|it all|them all|start \w+ .*over",
    "delete": r"(?:delete|remove|scrap|erase|trash|bin|discard|drop|ditch|cancel|forget|rid of"
    r"|throw (?:away|out))(?: (?!from|off|on|in|items?\b|something|entry)\S+){0,5} list",
    "create": r"(?:make|create|start|begin|set up|open|new)(?: (?!to |on |sure)\S+){0,5} list",
}
_USUAL = {
    SHOPPING: r"out of|low on|(?:need|have|got) to (?:buy|get(?! done))|(?:we|i) need (?:more|some)"
    r"|to buy|bought|in the (?:cart|basket|trolley)",
    TO_DO: r"(?:need|have|got|left) to (?:do|get done)|to ?dos",
}


def list_name(words: str) -> str:
    """The "shopping" of "my shopping list" and "list for shopping"."""
    name = _AROUND_NAME.sub("", " ".join(words.casefold().split()).strip(" .,!?"))
    return TO_DO if re.fullmatch(r"to ?dos?|things to do", plain(name)) else name


def named_list(text: str) -> Span[str] | None:
    """The words between "my" and "list"."""
    word = r"(?!(?:my|the|our|on|from|off|of|a|whole|entire|same|last|1st|new)\b)\S+"
    after = r"(?:(?<=my |ur |he | a )|(?<= a new ))"
    found = list(phrases(rf"{after}{word}(?: {word}){{0,2}}?(?= list\b)", text))
    return found[-1].meaning(found[-1].written) if found else None


def with_words_apart(text: str) -> str:
    """Makes a "wish list" of the "wishlist" that is to be started."""
    starting = (
        r"(?i)^((?:please )?(?:make|start|create) (?:me )?a (?:new )?(?:wish|check|watch))(list)\b"
    )
    return re.sub(starting, r"\1 \2", text)


def called(text: str) -> Span[str] | None:
    """All that follows "a list called" is its name, whatever it sounds like."""
    found = _CALLED.search(text)
    return Span(found[1], *found.span(1)) if found else None


def is_only_a_name(text: str) -> bool:
    """True of the "shopping list" before "add rice"."""
    return bool(
        re.fullmatch(r"(?:(?:on|to|for) )?(?:my |the |our )?(?:to do|\w+) list", plain(text))
    )


def announced(text: str) -> Span[str] | None:
    """All that follows "add three things to my list", however much it sounds like requests."""
    found = _ANNOUNCED.search(text)
    return Span(found[1], *found.span(1)) if found else None


def as_ticking_off(text: str) -> str:
    """Spells out "I rang the bank, cross it off". Empty for other words."""
    found = re.match(_TICKING, text, re.IGNORECASE)
    return f"take {found['item']} off {found['list'] or 'the list'}" if found else ""


def is_a_note(title: str) -> bool:
    return bool(re.search(r"\b(?:notes?|notebook|memos?)\b", title)) and "list" not in title


def items(words: str) -> tuple[str, ...]:
    """Each of "milk, eggs and some bread". A line break always parts two."""
    words = re.sub(r"\band,", "and", words)
    parts = (part for line in words.splitlines() for part in _parts(_AFTER_ITEM.sub("", line)))
    bare = (_BEFORE_ITEM.sub("", it.strip(' "')) if it[:4] != "The " else it for it in parts)
    return tuple(each for each in bare if not _NO_ITEM.fullmatch(plain(each)))


def _parts(words: str) -> Iterator[str]:
    start = 0
    pairs = list(phrases(_PAIRS.pattern + "s?", words))
    for joint in _JOINT.finditer(words):
        is_a_pair = any(it.start < joint.start() < it.end for it in pairs)
        is_long = len(words[start : joint.start()].split()) > _LONGEST_PART
        if "," in joint[0] or not (is_a_pair or is_long):
            yield words[start : joint.start()]
            start = joint.end()
    yield words[start:]


def framed_items(text: str) -> Span[str] | None:
    """What stands between the verb and the list in "add ... to my list"."""
    found = _FRAMED.search(text) or _LIST_FIRST.search(text) or _NEW_LIST_FIRST.search(text)
    return Span(found[1], *found.span(1)) if found else None


def last_item(text: str, after: int) -> Span[str] | None:
    """The "and sticky notes" that ends a sentence, just after an item."""
    found = re.compile(r",? and ((?:[\w'-]+ ?){1,3})\W*$").match(text, after)
    words = fragment(found[1]) if found else ""
    return Span(words, *found.span(1)) if found and words else None


def loses_words(framed: str, tagged: str) -> bool:
    """Whether the tagged items leave out some word of those in the frame."""
    theirs = set(plain(tagged).split())
    return any(not theirs.issuperset(plain(each).split()) for each in items(framed))


def naming_the_list(text: str) -> str:
    """Makes "add rice to the list" of "add rice". Empty unless the words leave room for a list."""
    words = (
        "" if named_list(text) and not re.search(r"\b(?:it|there)\b", text) else text.strip(" .!?")
    )
    lead = r"^(?:(?:oh|ok|okay|and|also|now|then|please|can you|could you|hang on|wait),? )*"
    # Whoever has finished the milk needs more of it.
    finished = "" if are_goods(words.rpartition(" the ")[2]) else "|finished|did|done"
    forms = (
        (r"\b(on|to|from|off|off of|in) (?:it|there|that)\b", r"\1 the list"),
        (rf"{lead}(read|clear|empty|wipe) (?:it|that)(?: back)?\b", r"\1 the list"),
        (rf"{lead}add (?!\W*\d+ (?:and|to|plus) \d)(.+?)(?:,? please)?$", r"add \1 to the list"),
        (rf"{lead}(?:put|write|jot) down (.+?)(?: too| as well)?$", r"add \1 to the list"),
        (rf"{lead}put (.+) on(?: instead| too)?$", r"add \1 to the list"),
        (rf"{lead}take (.+) off$", r"take \1 off the list"),
        (
            rf"{lead}(?:take|cross|tick|strike) off (.+?)(?:, .+ (?:some|one|it|them))?$",
            r"take \1 off the list",
        ),
        (
            rf"{lead}(?:i|we)(?:'ll)? (?:also )?need (?!to )(.+?)(?: too| as well)?$",
            r"add \1 to the list",
        ),
        (
            rf"{lead}(?:clear|remove|delete|(?:i|we)(?:'ve)? got) (?:everything|all of (?:it|them))"
            r",? (?:but|except(?: for)?|apart from) (.+)",
            r"remove everything from the list except \1",
        ),
        (
            rf"{lead}(?:remove|delete|lose|drop|forget(?: about)?(?= the )) (.+?)"
            r"(?:,? please|, (?:i|we)\b.+)?$",
            r"take \1 off the list",
        ),
        (
            rf"{lead}(?:(?:i|we)(?:'ve)? )?(?:got|bought{finished}) (?=the )(.+)",
            r"take \1 off the list",
        ),
        (
            r"^(?:did|have) (?:i|we) (?:already )?(?:add(?:ed)?|put) (.+?)(?: on| already| yet)*$",
            r"is \1 on the list",
        ),
        (
            r"^(?:and )?(?:(?:read|tell) me )?(?:what'?s|what is|how many \w+ are) left$",
            "what's left on the list",
        ),
        (
            r"^(?:(?:no|oh),? )?(?:i|we) don'?t need (.+?)(?: any ?more| after all)?(?:, .+)?$",
            r"take \1 off the list",
        ),
    )
    found = (re.subn(pattern, usual, words, count=1, flags=re.I) for pattern, usual in forms)
    return next((new for new, count in found if count), "")


class Swap(NamedTuple):
    old: str
    new: str
    where: str

    @property
    def halves(self) -> tuple[str, str]:
        """As two plain requests, with any item at all."""
        return f"take milk off {self.where}", f"add milk to {self.where}"


def swap(text: str) -> Swap | None:
    """As in "swap the jam for honey" and "honey instead of jam". No sentence is an item."""
    found = _SWAP.fullmatch(text) or _INSTEAD.fullmatch(text)
    if not (found and items(found["new"]) and fragment(found["new"])):
        return None
    named = found.groupdict()
    return Swap(found["old"], found["new"], named.get("first") or named.get("last") or "the list")


def as_moving(text: str) -> str:
    """Spells out "no, that goes on the packing list". Empty for other words."""
    verb = r"(?:belongs?|goes|go|should (?:be|go|have gone)|(?:was|were) (?:meant )?for)"
    found = re.search(rf"\b(?:that|it|those|they) {verb} (?:[oi]n )?(.+ list)\W*$", text, re.I)
    return f"move it to {found[1]}" if found else ""


def as_doing_without(text: str, item: Span[Any]) -> str:
    """Spells out "no glitter after all" and "the slippers are packed"."""
    before, after = without_preamble(f"{text[: item.start]} x"), plain(text[item.end :])
    said = f"{before} {after}".strip()
    regret, why = r"on (?:second|2nd) thoughts?|after all|actually", r"(?: (?:i|ive|we|weve) .*)?"
    unwanted = rf"(?:{regret}) no x ?{why}|no x (?:{regret}){why}|(?:scratch|scrap) x ?{why}"
    is_unwanted = re.fullmatch(unwanted, said)
    is_done = before == "x" and re.fullmatch(r"(?:is|are|s) (?:done|packed|bought|sorted)", after)
    is_read = re.fullmatch(r"i(?:ve)? (?:just )?(?:finished|read|watched|packed) x", before)
    taking = r"(?:take|cross|tick) x off(?: (?:i|ive|we|weve) .*)?|(?:take|cross|tick) off x"
    had = r"(?:i|we)(?:ve)? (?:already (?:got|have|bought) x|(?:got|have) x already|dont need x)"
    is_off = (
        is_unwanted
        or ("?" not in text and re.fullmatch(rf"{taking}|{had}", said))
        or is_done
        or (is_read and not after and not are_goods(text[item.start : item.end].split()[-1]))
    )
    return f"take {text[item.start : item.end]} off the list" if is_off else ""


def wanted_too(text: str) -> str:
    """Spells out "oh, and we need rice too", which goes on with a list."""
    found = re.fullmatch(
        r"(?i)(?:oh,? )?(?:and|also) (?:(?:we|i)(?:.ll)? (?:also )?(need)|(?:we|i).\w+ "
        r"(?:low on|out of)) ((?:[\w'-]+ ){0,3}?[\w'-]+) (?:too|as well)\W*",
        text,
    )
    is_for_sale = found and (not found[1] or are_goods(found[2].rpartition(" ")[2]))
    return f"add {found[2]} to the list" if found and is_for_sale else ""


def asking_on(text: str) -> str:
    """After "is milk on the list", spells out "what about tea"."""
    found = re.fullmatch(r"(?i)(?:and )?(?:what|how) about (.+?)\W*", text)
    return f"is {found[1]} on the list" if found else ""


def put_on(text: str) -> str:
    """The "jam" of "put jam on", which could as well be music."""
    found = re.fullmatch(r"(?:and )?put (?:some )?(.+) on", plain(text))
    return found[1] if found else ""


def points_at_items(text: str) -> bool:
    """True of "tick it off" and "move them to the other list"."""
    verb = "tick|cross|check|take|strike|move|put"
    thing = "(?:it|that|them|those)"
    return any(phrases(rf"(?:{verb}) {thing} (?:1 )?(?:off|to|on)|add {thing}", text))


def with_other_number(item: str, new: str) -> str:
    """After "size two nappies", "size three" keeps the nappies. Other words replace it all."""
    words = [r"\d+" if it.isdecimal() else re.escape(it) for it in plain(new).split()]
    old = next(phrases(" ".join(words), item), None) if r"\d+" in words else None
    return item[: old.start] + new + item[old.end :] if old else new


def creates(text: str) -> bool:
    return any(phrases(_WHOLES["create"], text))


def is_a_pair(words: str) -> bool:
    return bool(_PAIRS.search(plain(words)))


def only_joins(words: str) -> bool:
    return bool(re.fullmatch(r"and(?: the| some| my)?", plain(words)))


def links(word: str) -> bool:
    """Whether it ties what follows to the item before, as in "candles for the cake"."""
    return bool(_LINK.fullmatch(word.lower()))


def is_plural(word: str) -> bool:
    return bool(re.search(r"[^su'\u2019]s$", word))


def goes_on(text: str) -> bool:
    """True of "and eggs" and "eggs as well"."""
    pattern = r"^(?:(?:oh|okay) )?(?:and|also|plus) |^oh yeah | (?:too|as well|also)(?: please)?$"
    return bool(re.search(pattern, plain(text)))


def fragment(text: str) -> str:
    """The "eggs" of "and eggs too", "make that eggs" and "oh, eggs as well". No sentence."""
    words = _AFTER_ITEM.sub("", _BEFORE_FRAGMENT.sub("", text))
    return "" if _NO_FRAGMENT.search(plain(words)) else words


def list_cues(text: str) -> Iterator[Span[tuple[str, Any]]]:
    """Each with the name of what it says. Only a place uses up words."""
    for whole, pattern in _WHOLES.items():
        if any(phrases(pattern, text)):
            yield Span(("whole", whole), 0, 0)
            break
    for usual, pattern in _USUAL.items():
        if any(phrases(pattern, text)):
            yield Span(("usual", usual), 0, 0)
    if re.match(r"(?:move|transfer|shift) ", without_preamble(text)):
        yield Span(("moves", True), 0, 0)
    if any(phrases("e ?mail|mail", text)):
        yield Span(("by_email", True), 0, 0)
    if app := re.search(r"\blist (?:in|on|using) (?!my |the )([\w ]+?)(?: app)?\W*$", text):
        yield Span(("elsewhere", app[1]), *app.span(1))
    place = rf"(?:(\d+)(?:st|nd|rd|th)|(last|bottom)|top) {_THING}|(?:item|number) (\d+)"
    for each in phrases(place, text):
        yield each.meaning(("place", -1 if each[2] else int(each[1] or each[3] or 1) - 1))


def lacked(remark: str) -> str:
    """The "milk" of "we're out of milk", and the goods of "I need rice and tea from the shop"."""
    out = r"(?:(?:almost|nearly|all|running|run|ran) )*(?:out of|low on|short of)"
    shop = r" (?:from|at) the (?:\w+ )?(?:store|shops?|supermarket|market|pharmacy)"
    lead = r"^(?:\w+,? )?(?:i|we)(?:.?m|.?re|.?ve| am| are| have)? "
    wanted = rf"{lead}(?:{out} (.+)|need (?!to )(?:(.+){shop}|(more .+|.+,.+ and .+)))"
    found = re.match(wanted, remark.strip(" ,.").removesuffix(" so"), re.IGNORECASE)
    return next(filter(None, found.groups())) if found else ""
