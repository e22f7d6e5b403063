"""Words that say when, where, for how long or except what.

They are checked apart from the trained models, where one missed word would cause a wrong action.
"""

import re
from collections.abc import Iterator
from typing import Any

from ..grammar import Phrase, Span, phrases
from ..tokens import plain
from .openings import OPENERS
from .repetition import TIMES

_CONDITION = (
    r"(?:only )?(?:when|whenever|if|unless|once|until|till|til|while|whilst|as soon as|after"
    r"|before|every ?time|next time|provided|as long as|during|the (?:moment|minute|second)"
    r"(?= (?:i|we|you|it|he|she|they|my)\b))(?: \S+){1,9}"
    r"|later(?: on)?(?! 1\b| ones)|in a (?:bit|while|little while|little bit)"
    r"|wait (?:for )?(?:an? |\d+ |half )"
    r"(?:\S+ ){0,2}(?:seconds?|minutes?|hours?)|at (?:sunset|sunrise|dawn|dusk|bedtime|lunchtime)"
)
_NO_CONDITION = re.compile(
    r"(?:if|when|whenever|once) (?:you (?:can|could|would|will|please|dont mind|wouldnt mind|get a"
    r"|have a|like)|youre (?:ready|able|there|listening)|you are (?:ready|able)|youd|youve got"
    r"|(?:at all )?possible|(?:thats|its) (?:okay|alright|all right|not too|no trouble|possible))"
    r"|while (?:youre at it|i (?:think|remember))|before i forget|after (?:all|that)\b"
    r"|before (?:this|that)(?: 1)?$|once (?:more"
    r"|again)"
    r"|(?:when|while|whilst|after|before) (?:i|we|he|she|they) (?:was|were)\b"
    r"|(?:unless (?:its|it is|theyre|they are)|if (?:its not|it isnt"
    r"|it is not)) (?:\w+ ){0,2}already"
    r"|(?:when|once) thats up\b"
    r"|(?:when|if) (?:is|are|was|does|do|did|will|can|should)\b"
)
_ASKING_IF = r"wondering|wonder|see|check|know|me|mind|great|good|nice|it|at|just|this"
_EXCEPTION = (
    r"not (?:counting|including)|(?:but |and |just )?not|instead of|rather than|except(?: for)?"
    r"|apart from|other than|excluding|besides|bar|save for|without"
)
_ANEW = r"not|dont|keep|leave|i|im|it|its|please|1st"
_TOTAL = re.compile(r"\b(?:all|every|everything|everyone|rest|others?|both)\b")


def conditions(text: str) -> Iterator[Phrase]:
    """Each "when I get home" and "later", but no "if you don't mind"."""
    for phrase in phrases(_CONDITION, text):
        # In the text as written, since words that were blanked may stand between.
        asks = re.search(rf"\b(?:{_ASKING_IF}),? $", text[: phrase.start], re.IGNORECASE)
        indirect = phrase[0].startswith(("if ", "once ")) and asks
        polite = (indirect and not phrase.follows("it|me|this")) or _NO_CONDITION.match(phrase[0])
        # What is done now is done before anything else.
        is_first = phrase.follows("quick|quickly|first") or opens_with(phrase)
        is_now = phrase[0].startswith("before") and is_first
        # In "when it's been ten minutes", once the length has been taken.
        is_a_length = re.match(r"\w+ it.{1,4} been(?:  |$)", phrase.written)
        if not (polite or is_now or is_a_length):
            yield phrase


def rules_out(remark: str) -> bool:
    """True of "but nothing too slow" and "but only the early ones", which narrow a request."""
    narrows = r"nothing (?:too|by|with|from|over)|none of"
    narrows += r"|but (?:nothing|none of|no|only|just|skip|avoid|leave out)"
    idioms = r"rush|hurry|worries|pressure|urgent|fancy|else"
    return bool(re.match(rf"(?:{narrows}) (?!{idioms})", plain(remark)))


def ways_to_play(text: str) -> list[Phrase]:
    """A first "shuffle" or a last "three times", which no player can be asked for."""
    ways = rf"(?:on (?:shuffle|repeat|(?:a )?loop)|{TIMES})(?: please)?"
    last = [it for it in phrases(ways, text) if it.is_last and it.written.islower()]
    return last or [it for it in phrases("shuffle|loop", text) if opens_with(it) and not it.is_last]


def backdrops(text: str) -> list[Phrase]:
    """A last "while I cook" or "in the background", which asks nothing more of a player."""
    found = phrases(r"in the background|while (?:i|we|im|were)(?: \w+){1,4}", text)
    return [each for each in found if each.is_last and each.written[0].islower()]


def opens_with(condition: Phrase) -> bool:
    before = condition.match.string[: condition.match.start()]
    return bool(re.fullmatch(rf"(?:oh \w+ )?{OPENERS}", before))


def exceptions(text: str) -> Iterator[Phrase]:
    """The words that open "not Spotify" and "except the 7 am one"."""
    verbs = (
        r"why|do|does|did|can|could|will|would|is|its|thats|im|am|are|were|lets|better|rather|to"
    )
    for each in phrases(_EXCEPTION, text):
        is_of_a_verb = each[0] == "not" and (
            each.follows(verbs)
            or (each.precedes("to") and each.follows(r"(?:remind|tell|ask|text)(?: \S+){1,6}"))
        )
        is_a_place = each[0] == "bar" and not _TOTAL.search(plain(text))
        if not (each.is_last or is_of_a_verb or is_a_place):
            yield each
    for each in phrases("but", text):
        is_named = _TOTAL.search(plain(text)) and each.precedes(r"the|my|for|\d\S*")
        is_next = each.follows("everything|anything") and not (each.is_last or each.precedes(_ANEW))
        if is_named or is_next:
            yield each


def is_strict(cue: Phrase) -> bool:
    """True of "except", which takes something away, and not of "not", which offers a choice."""
    if cue[0] == "without":
        return not cue.precedes(r"\S+ing")
    return not cue[0].endswith(("not", "instead of", "rather than"))


def spares(after: str) -> bool:
    return bool(re.match(r"(?:(?:can|should|must) (?:stay|remain)|stays|is fine)\b", plain(after)))


def only_qualifies(text: str) -> bool:
    """True of "only if it's dry", which is no request whatever it is about."""
    return bool(re.match(r"(?:but )?(?:only (?:if|when)|unless|as long as|provided) ", plain(text)))


def is_never_a_title(cue: Phrase) -> bool:
    return cue[0].startswith(("except", "apart", "other", "excluding")) or cue.written.startswith(
        "but"
    )


def is_gerund(word: str) -> bool:
    return word.endswith("ing") and not word.endswith(("thing", "morning", "evening"))


def is_total(text: str) -> bool:
    """Whether it is about all of something, so that an exception would matter."""
    return bool(_TOTAL.search(plain(text)))


def is_everything(text: str) -> bool:
    return is_total(text) or "routines" in plain(text)


def insists(text: str) -> bool:
    return any(phrases("now|anyway|anyhow|regardless|right away|straight away", text))


def says_when(text: str, at: int) -> bool:
    """Whether the words before a time or a length tie it to the request: "at 8", "for an hour"."""
    return bool(re.search(r"\b(?:at|for|by|around|till|until)(?: the next)? $", text[:at], re.I))


def introduces_topic(before: str) -> bool:
    """Whether a time after these words is what an errand is about, as in "ask about Thursday"."""
    return bool(
        re.search(
            r"\b(?:for|about|of|until|till|from|to|by|before|re|regarding|is|its)(?: the)?$",
            plain(before),
        )
    )


def is_within_errand(title: str) -> bool:
    """Whether an "if" or "when" after these words is reported, as in "ask Tom if he's coming"."""
    return bool(re.search(r"\b(?:ask|check|see|find out|know|tell|confirm)\b", plain(title)))


def is_an_errands_deadline(condition: str) -> bool:
    """True of "before lunch", which waits for nothing."""
    return bool(re.match(r"before (?!i |we |he |she |they |it )", plain(condition)))


def is_being_asked(errand: str) -> bool:
    """Whether a day after these words is part of a question, as in "ask Ann if she's free"."""
    return bool(re.search(r"\b(?:ask|check|see|find out)\b.* (?:if|whether) \S", plain(errand)))


def is_a_deadline(text: str, time: Span[Any]) -> bool:
    words = plain(text[: time.start]).split()[-3:] + plain(text[time.start : time.end]).split()[:1]
    return "by" in words[-2:] or "arrive" in words


def ends_toward(before: str) -> bool:
    return plain(before).endswith((" to", " until", " till", " into"))


def without_trailing_link(text: str) -> str:
    particle = r"(?<!check )(?<!clock )(?<!sign )(?<!log )"
    return re.sub(
        rf"(?:\s+(?:on|at|for|by|{particle}in|around|about|the))*[\s,]*$", "", text, flags=re.I
    )


def link_before(text: str, at: int) -> int:
    """Where the "at" or "for" before this place starts."""
    found = re.search(r"(?:\b(?:on|at|for|by|in|to|with|the|next) )+$", text[:at], re.IGNORECASE)
    return found.start() if found else at


def link_at(text: str, at: int) -> str:
    """The "about" that stands just before this place."""
    found = re.search(r"(?i)\b(?:about|regarding|for|to|of)(?: the| my| our| an?)? $", text[:at])
    return found[0].strip() if found else ""


def is_a_moment(length: str) -> bool:
    """True of "for a second", which measures nothing."""
    return plain(length) in ("a second", "a sec", "a minute", "a min", "1 second", "1 sec")


def counts_nothing(number: str) -> bool:
    """True of the "one" of "the next one"."""
    return number.lower() == "one"


def before_a_length(text: str) -> str:
    return f"{text.rstrip()} for "


def counted(words: str) -> int | None:
    found = re.fullmatch(r"(?:the )?(\d)", plain(words))
    return int(found[1]) if found else None


def asks_how_long(text: str) -> bool:
    return bool(
        re.search(r"\bhow (?:long|much time|many \w+) (?:until|till|til|before)\b", plain(text))
    )
