"""The words around a routine's name and steps. Names and steps can be any words at all."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from ..grammar import compiled
from ..tokens import plain
from .dictation import unquoted
from .openings import HESITATIONS, without_preamble

_NOUN = "(?:routine|shortcut)"
_FILLER = (
    r"please|ok(?:ay)?|alright|all right|right|so|well|now|just|hey|hi|oh|yeah|like|you know|and"
    r"|then|also|actually|anyway|help[e]?r|quickly|kindly|maybe|(?:can|could|would|will) (?:you|we)"
    r"|can i|go ahead and|i(?: want| need| would like|.?d like)(?: you)? to|i wanna|let.?s"
    r"|from now on|in (?:the )?future|going forward"
)
_LEAD = rf"\W*(?:(?:{_FILLER})\b\W*)*"
_TAIL = (
    r"(?:\W*\b(?:please|now|right now|right away|thanks|thank you|for me|help[e]?r|then|again"
    r"|ok(?:ay)?|would you|will you|from now on|any ?more|any longer|for good)\b)*\W*"
)
_RUN = (
    r"(?:run|start(?: up)?|do|begin|launch|activate|trigger|execute|initiate|kick off"
    r"|fire (?:up|off)|run through|get on with)"
)
_ITS_TIME = r"(?:(?:it.?s|it is) )?time (?:for|to(?: do| run| start)?)|it.?s|it is|i(?: need| want)"
_ITS_TIME += r"|i.?m|i am|we.?re|we are"
_ONCE = (
    r"\W*\b(?:(?:just |only )?(?:for )?(?:this time|this once|tonight|today)|as usual)\b(?=\W*$)"
    r"|^\W*(?:just |only )?(?:for )?(?:this time|this once|tonight|today)\b\W*"
)
_CUE = (
    r"(?:when(?:ever)?|if|(?:every|each|any|(?:the )?next) ?time) i (?:say|tell you)"
    r"(?: the (?:words?|phrase))?"
)
_MAKE = (
    r"make|create|set ?up|add|build|start|save|define|program|record|learn|teach (?:you|yourself)"
    r"|give me|i (?:want|need|would like)|i.?d (?:like|love)|(?:can|could) i (?:have|get)"
)
_ARRANGE = r"(?:make it|set (?:it |things )?up|fix it) so(?: that)?"
_TO_DO = (
    r"(?:(?:that|which|where|so(?: that)?|and|then|first|(?:it|you)(?:.ll)?|should|will|would|can"
    r"|must|to|have it|make it|i(?: want| need| would like|.?d like) (?:you|it) to|needs? to"
    r"|i(?: want| would like|.?d like)(?= an? )"
    r"|(?:can|could) you|please|just|do (?:this|the following)|with|means?)\b\W*)*"
)
_DEEDS = r"(?:still |also )?(?:set|turn|play|text|send|call|include|have|read|mute) .+"
_COUNTS = {"": 1, "couple": 2, "couple of": 2}
_ALL = 1000


def _fits(pattern: str, text: str) -> re.Match[str] | None:
    return compiled(pattern, re.IGNORECASE | re.DOTALL).fullmatch(text.strip())


def fluent(text: str) -> str:
    """Without hesitations, but with the pause that they stood in."""
    sounds = "|".join(HESITATIONS)
    return re.sub(rf"(?:^|(?<=\s))(?:{sounds})\b(?![-'])[,.]?\s*", "", text, flags=re.I).strip()


def bare(text: str) -> str:
    """Without the courtesies and punctuation at either end."""
    return trimmed(re.sub(rf"^{_LEAD}(?<![\"\u201c])", "", text, flags=re.I))


def trimmed(text: str) -> str:
    tail = r"(?:[, ]+(?:please|thanks|thank you|from now on))*[ ,.;:!?]*$"
    return re.sub(tail, "", text.lstrip(" ,.;:!?-"), flags=re.I)


def as_name(text: str) -> str:
    """The "gym" of "call it my gym routine"."""
    naming = r"(?:no\W+)?(?:(?:call|name) (?:it|that|this)|(?:how|what) about|save it as) "
    words = re.sub(rf"^{_LEAD}{naming}", "", trimmed(text), flags=re.I)
    called = _fits(rf"(?:(?:a|an|my|the) )?(?:new )?{_NOUN} (?:called|named) (.+)", words)
    own = (
        called or _fits(rf"(?:(?:a|an|my|the) )?(.+) {_NOUN}", words) or _fits(r"the (\w+)", words)
    )
    name = re.sub(r",? instead$", "", own[1] if own else words, flags=re.I)
    return unquoted(name).strip(" ,.!?'\"\u201c\u201d")


def is_an_occasion(name: str) -> bool:
    """True of the "when I get in the car" that a routine is for, which nobody would say."""
    return bool(_fits(r"(?:when(?:ever)?|after|before) (?:i|i.m|we)\b.+", name))


def gives_a_name(text: str) -> bool:
    return bool(_fits(rf"{_LEAD}(?:no\W+)?{_LEAD}(?:(?:call|name) it|save it as) .+", text))


def asks_to_keep(text: str) -> bool:
    """True of a bare "remember that", which has no fact to tell."""
    return bool(_fits(rf"{_LEAD}remember (?:all )?th(?:at|is|ose|ese){_TAIL}", text))


def naming(text: str) -> tuple[str, int] | None:
    """The name in "remember the last two steps as ...", and how many steps, if that is said."""
    found = _fits(
        rf"{_LEAD}(?:done\W+)?(?:remember|save|keep|store|learn) (?:just |only )?"
        r"(?:(?P<all>everything(?: i(?: just)? (?:did|said|asked))?|all of (?:that|this|it|those))"
        r"|(?:all )?(?:that|this|it|th[eo]se(?: steps)?|what (?:i|we)(?: just)? did)"
        r"|(?:the|those|these|my) (?:last|past)? ?(?P<count>\w*?(?: of)?) ?"
        r"(?:steps?|things?|commands?|requests?|ones?)?) as[,:]? (?P<name>.+)",
        text,
    )
    if not found:
        return None
    if found["count"] is None:
        return as_name(found["name"]), _ALL * bool(found["all"])
    said = plain(found["count"])
    count = int(said) if said.isdecimal() else _COUNTS.get(said)
    return (as_name(found["name"]), count) if count else None


@dataclass(frozen=True)
class Definition:
    rest: str
    """The name, and then the steps."""
    name: str | None = None
    """Set where the wording shows its end, or that it has none. `rest` is then the steps alone."""
    ends_with_the_name: bool = False
    is_a_guess: bool = False
    """No word says that the name is a phrase to be said: "I want Spotify to play jazz"."""


@dataclass(frozen=True)
class Cut:
    name: str
    steps: str
    is_paused: bool


def definition(text: str) -> Definition | None:
    making = rf"{_LEAD}(?:{_MAKE})(?: me)? (?:a|an|my|another)(?: new)?|{_LEAD}new"
    preface = rf"(?:(?:{making}) {_NOUN}\W+(?:so(?: that)?|where|that|for)?|{_LEAD}remember that)"
    if found := _fits(rf"(?:{preface}|{_LEAD}{_ARRANGE})?{_LEAD}{_CUE}[,:]? (.+)", text):
        return Definition(found[1])
    phrase = r"(?:(?:me )?saying(?: the (?:words?|phrase))?|the (?:word|phrase))"
    if found := _fits(rf"{_LEAD}(?:{_ARRANGE}|make|have|i want|i.?d like) {phrase} (.+)", text):
        return Definition(found[1])
    called = r"\W+(?:called|named|(?:and )?(?:call|name) it)"
    if found := _fits(
        rf"(?:{making}) {_NOUN}(?: for me)?(?:{called}|[,:]| for(?! me))[,:]? (.+)", text
    ):
        return Definition(found[1])
    if found := _fits(rf"(?:{making}) {_NOUN} ((?:that|to|which) .+?)(?:{called} (.+))?", text):
        return Definition(found[1], as_name(found[2] or ""))
    if found := _fits(rf"(?:{making}) ((?:\S+ ){{1,4}}?){_NOUN}\b(?: for me)?(.*)", text):
        is_its_name = plain(found[1]) not in ("new", "quick", "little", "custom", "voice")
        return Definition(found[2], as_name(found[1])) if is_its_name else None
    if found := _fits(rf"(.+?)\W+{_CUE}[,:]? ((?:\S+ ){{0,5}}\S+)", text):
        return Definition(found[1], as_name(found[2]), ends_with_the_name=True)
    return _guessed_definition(text)


def _guessed_definition(text: str) -> Definition | None:
    no_name = r"you|it|that|this|which|what|to|the|an?|my|our|some\w*|every\w*|me|us|him|her|them"
    name = rf"(?!(?:{no_name})\b)((?:\S+ ){{0,2}}?\S+?)"
    found = _fits(rf"{_LEAD}(?:i want|i.?d like) {name} to (.+)", text) or _fits(
        rf"{_LEAD}{name} (?:means|should mean)[,:]? (.+)", text
    )
    return Definition(found[2], as_name(found[1]), is_a_guess=True) if found else None


def cuts(rest: str) -> Iterator[Cut]:
    """Each way to read it as a name and steps."""
    if quoted := _fits(r"[\"\u201c']([^\"\u201d]+?)[\"\u201d'](?!\w)(.*)", rest):
        yield Cut(as_name(quoted[1]), quoted[2], True)
        return
    dangling = r"(?:^| )(?:to|my|the|a|i|im|lets|for|of|and|we|please|gotta|gonna|will|ill)$"
    dangling += r"|\b(?:dont|do not|never|also)$"
    for gap in list(re.finditer(r"[,:;.]*\s[\s,:;.]*", rest))[:7]:
        name, steps = rest[: gap.start()], rest[gap.end() :]
        is_paused = bool(gap[0].strip())
        goes_on = _fits(r"(?:it.?s )?time|.*\b(?:going|off|ready)", name) and _fits("to .*", steps)
        if is_paused or not (re.search(dangling, plain(name)) or goes_on):
            yield Cut(as_name(name), steps, is_paused)


def opens_a_wish(steps: str) -> bool:
    """True of "I want ..." and "the volume should ...", which ask without a leading verb."""
    wish = r"(?:i|we)(?: want| need| would like|.?d (?:like|love)| wanna)|let.?s|give me|please"
    owed = r"(?:the|my|it|you)(?: \S+){0,2} (?:should|must|needs? to|has to)"
    return bool(_fits(rf"(?:{wish}|{owed}) .+", steps))


def opens_with_a_state(after_a_setting: str) -> bool:
    """True of the " on" of "Bluetooth on" and the " to 20" of "volume to 20"."""
    return bool(re.match(r"(?:on|off|up|down|to|at|for|\d+)\b", plain(after_a_setting)))


def means_what_was_done(steps: str) -> bool:
    return bool(
        _fits(
            rf"{_LEAD}(?:do|repeat) (?:all (?:of )?)?(?:that|this|it|th[eo]se(?: \w+){{0,2}}"
            rf"|the same(?: thing)?|what (?:i|we|you) just did){_TAIL}",
            steps,
        )
    )


def as_requests(text: str, is_verb: Callable[[str], bool]) -> str:
    """Makes "turn off Wi-Fi and play jazz" of "that turns off Wi-Fi and plays jazz"."""
    text = re.sub(rf"^{_TO_DO}", "", trimmed(text), flags=re.I)
    ending = re.match(r"\w+?(s|ing)\b", text)
    if not (ending and _stem(ending[0], is_verb) != ending[0]):
        return text
    verbs = rf"(^|, |\b(?:and|then|also) )(?:it )?(\w+{ending[1]})\b"
    return re.sub(verbs, lambda it: it[1] + _stem(it[2], is_verb), text)


def _stem(word: str, is_verb: Callable[[str], bool]) -> str:
    low = word.lower()
    stems = (low[:-3], low[:-3] + "e", low[:-4]) if low.endswith("ing") else (low[:-1], low[:-2])
    return next((it for it in stems if len(it) > 1 and is_verb(it)), word)


def before_closing(text: str) -> str | None:
    """What stands before a final "that's all", if there is one."""
    done = (
        r"(?:(?:i think )?that(?:.?s| is|.?ll be| will be| should be) (?:it|all|everything|enough"
        r"|the (?:end|lot|last \w+))(?: for now)?|that(?:.?ll| will) do|nothing(?: else| more)?"
        r"|no more(?: steps)?|(?:i.?m|we.?re|i am|all) (?:done|finished|good|set)|done"
        r"|finished"
        rf"|(?:save|end|finish)(?: (?:it|that|(?:the |of )?{_NOUN}))?|the end|no(?:pe)?)"
    )
    if _fits(rf"(?:{_LEAD}{done}\b)+{_TAIL}", text):
        return ""
    found = _fits(rf"(.+?)(?:[,.]| and)+ (?=that){done}{_TAIL}", text)
    return found[1] if found else None


def agrees(text: str) -> bool:
    """The yes of "replace it" and "keep the message"."""
    verbs = r"replace|overwrite|keep|save|remember"
    things = r"it|that|them|the (?:messages?|words|wording|text)"
    return bool(
        _fits(rf"{_LEAD}(?:(?:yes|sure|yep)\W+)?(?:{verbs})(?: (?:{things}))?{_TAIL}", text)
    )


def declines(text: str) -> bool:
    asking = r"ask(?: me)?(?: (?:each|every) time)?|keep (?:the old one|both)"
    return bool(_fits(rf"{_LEAD}(?:no\W+)?{_LEAD}(?:{asking}){_TAIL}", text))


def mention_edges(before: str, after: str) -> tuple[int, int, bool]:
    """How much of each side belongs to a name, and whether that says it is a routine's."""
    left = re.search(
        rf"(?:\b(?:my|the|our|that) )?(?:usual )?({_NOUN} (?:called |named )?)?\"?$", before, re.I
    )
    right = re.match(rf"\"?( {_NOUN}\b)?", after, re.I)
    assert left
    assert right
    return len(left[0]), len(right[0]), bool(left[1] or right[1])


def vague_mentions(text: str) -> Iterator[re.Match[str]]:
    """Each "my gym routine" and "that routine", whose group is the name."""
    pattern = rf"\b(?:my|the|that|this) ((?:(?!(?:my|the) )[\w']+ ){{0,3}}?){_NOUN}\b"
    return re.finditer(pattern, text, re.I)


def pronouns(text: str) -> Iterator[re.Match[str]]:
    return re.finditer(r"\b(?:it|its|that)\b(?!['\u2019])", text, re.I)


def as_example(before: str, after: str) -> str:
    """With a name that the classifier knows to be a routine's."""
    return f"{before}my evening routine{after}"


@dataclass(frozen=True)
class Opening:
    rest: str
    """An earlier part of the sentence."""
    has_verb: bool
    is_joined: bool


def opening(before: str, is_marked: bool) -> Opening | None:
    """What stands before a name that is to be run."""
    verbs = rf"{_RUN}|play|turn on|put on|use|go (?:in)?to" if is_marked else _RUN
    lead = rf"{_LEAD}(?:(?P<verb>{verbs})\b|(?:{_ITS_TIME})\b)?\W*(?:like\W+)?"
    for pattern, is_joined in (
        (rf"(?P<rest>){lead}", True),
        (rf"(?P<rest>.+?)(?:[,.;!]| (?=(?:and|then|so)\b)){lead}", True),
        (rf"(?P<rest>.+?) (?=\w){lead}", False),
    ):
        if (found := _fits(pattern, before)) and (is_joined or found["verb"]):
            return Opening(found["rest"], bool(found["verb"]), is_joined)
    return None


def says_then(joint: str) -> bool:
    return "then" in plain(joint).split()


def starts_ones_own(text: str) -> bool:
    """True of "start my commute routine", unlike "start a commute routine"."""
    return bool(re.match(r"(?:start|begin) (?:my|the|our) ", without_preamble(text)))


def is_courtesy(text: str) -> bool:
    return bool(_fits(_TAIL, re.sub(_ONCE, "", text, flags=re.I)))


def sequel(after: str) -> tuple[Literal["but", "and", "pause", "link"], str] | None:
    """How the words after a name that is to be run are tied to it, and what they say."""
    words = trimmed(re.sub(_ONCE, "", after, flags=re.I))
    if found := _fits(r"(?:but|though|only(?= this)|except(?= (?!for|the|my)))\W*(.+)", words):
        return "but", trimmed(re.sub(_ONCE, "", found[1], flags=re.I))
    if _fits(r"(?:without|except|minus|apart from|skip(?:ping)?|leav(?:e|ing) out) .+", words):
        return "but", words
    if found := _fits(r"(?:oh\W+)?(?:and then|and|then|plus)\W+(.+)", words):
        return "and", found[1]
    if re.match(r"\s*[,.;!]", after):
        return "pause", words
    return (
        ("link", words)
        if _fits(r"(?:with|for|using|no|just|only) .+|at .+(?:percent|%)", words)
        else None
    )


def asks_about(before: str, after: str, is_marked: bool) -> bool:
    """True of "what does ... do", where a bare name can only be a routine's."""
    if (
        _fits(rf"{_LEAD}(?:does|will)", before)
        and after.strip()
        and (is_marked or _fits(_DEEDS, after))
    ):
        return True
    if is_marked and _fits(
        rf"{_LEAD}(?:what|which|who|is there|do i have)\b.* (?:in|does|of)", before
    ):
        return True
    return bool(
        _fits(
            rf"{_LEAD}(?:(?:tell|remind) me )?(?:what(?: (?:does|will|would))? @ (?:do|does)"
            r"|(?:what.?s|what is|what happens|(?:what|which) (?:are the )?steps(?: are)?)"
            rf" (?:in|of|for(?<=steps for)) @|what (?:happens|do you do) {_CUE} @"
            rf"|describe @|(?:read|list|tell)(?: me)? the steps (?:in|of|for) @){_TAIL}",
            f"{before}@{after}",
        )
    )


def tries_out(before: str, after: str) -> bool:
    return bool(
        _fits(rf"{_LEAD}(?:run|start|try|test)", before) and _fits(rf"(?:out)?{_TAIL}", after)
    )


def deletes(before: str, after: str, is_marked: bool) -> bool:
    """Unless it is called a routine, "I don't need coffee" is about coffee."""
    verbs = r"delete|forget(?: about)?|erase|remove|get rid of"
    if is_marked and _fits(rf"{_LEAD}i (?:don.?t|do not|no longer) (?:need|want|use)", before):
        is_for_good = re.search(r"\b(?:any ?more|longer)\b", f"{before} {after}", re.I)
        return bool(is_for_good and _fits(_TAIL, after))
    verbs += r"|scrap|ditch|bin|trash|throw (?:out|away)" * is_marked
    return bool(_fits(rf"{_LEAD}(?:{verbs}) @{_TAIL}", f"{before}@{after}"))


def new_name(before: str, after: str, is_marked: bool) -> str | None:
    """Empty if a new one is wanted, but not said."""
    loose = r"|(?:call|name) @" if is_marked else ""
    found = _fits(
        rf"{_LEAD}(?:rename @(?: (?:to|as))?"
        r"|change (?:the name (?:of|for) @|@(?:.?s)? name)(?: to)?"
        rf"|@ should be (?:called|named){loose})[,:]?(?: (.+))?\W*",
        f"{before}@{after}",
    )
    name = as_name(found[1] or "") if found else None
    return "" if name == "something else" else name


def has_noun(text: str) -> bool:
    return bool(re.search(rf"\b(?:{_NOUN}|command)s?\b", text, re.I))


def opens_with_a_link(text: str) -> bool:
    return bool(re.match(rf"(?=\w){_TO_DO}(?<=\W)", text, re.I))
