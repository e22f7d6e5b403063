"""A yes is an utterance that is only a yes: every one of its words must be on a list."""

import re
from collections.abc import Callable, Collection

from ..tokens import plain

_YES = (
    r"(?:(?:hell|heck|god|oh god|a big|thats a|its a|the answer is|i said|ill say|i say) )?"
    r"(?:y+e+s+|y+e+a*h*|ye+p+|yu+p+|ya+h?)|aye|sure(?: thing| is| do| am)?|for sure|okay|k|kay"
    r"|ok(?:ey|ie)(?: dok(?:ey|ie|e))?|alright|all right|alrighty|righto|righty ho|fine|of course"
    r"|(?:most )?(?:absolutely|definitely|certainly)|indeed|affirmative|correct|exactly|precisely"
    r"|(?:i )?(?:confirm|approve|agree)|confirmed|approved|agreed|m+ ?hm+|uh huh|naturally|totally"
    r"|(?:very |all )?good|perfect|great|lovely|brilliant|excellent|cool|right|awesome|wonderful"
    r"|super|sweet|splendid|fantastic|grand|smashing|nice|bingo|very well|by all means|you bet"
    r"|you betcha|you got (?:it|that right)|youve got it|roger(?: that)?|100 percent|good to go"
    r"|im (?:sure|happy with (?:it|that))|no problem|no changes|spot on|green light"
)
_GOOD = (
    r"(?:all |just |exactly |quite |about |absolutely |totally |very )?(?:good|fine|great|perfect"
    r"|right|correct|okay|alright|lovely|brilliant|grand|spot on|it|the (?:right )?1|her|him|them"
    r"|good to go|ready|what i (?:want|wanted|said|meant|asked for))(?: (?:to|with|by|for) me)?"
    r"(?: as (?:it )?is)?"
)
_JUDGEMENT = (
    r"(?:thats|its|that is|it is|that would be|thatd be|thatll be"
    rf"|(?:that |it )?(?:all )?(?:sounds|looks|seems|reads)) {_GOOD}|fine (?:by|with) me"
    r"|(?:that |it )?works(?: for me)?|(?:thatll|that will|that should) (?:do|work)(?: it| nicely)?"
)
_GO = (
    r"(?:you (?:can|may) |lets |please |just |do )?(?:go (?:right )?ahead(?: (?:and|with) (?:it"
    r"|that))?"
    r"|go for it|go on|carry on|proceed|(?:and )?do (?:it|that|so)|make it (?:so|happen))|please do"
    r"|lets go|id like that|i would|i do"
)
_CHANNEL = r"send|call|ring|dial|phone|text|message|email|share"
_ECHO = (
    rf"(?:you (?:can|may) |lets |and )?(?:{_CHANNEL})"
    r"(?: (?:it|that|this|her|him|them|@|the (?:message|text|email|photo|picture|number)))?"
    r"(?: (?:off|over|through|away|up))?(?: (?:to|on|with|via) (?:@|her|him|them))*"
    r"|(?:make|place) the call|(?:to |on )?@"
)
_PHRASE = re.compile(rf"{_YES}|{_JUDGEMENT}|{_GO}|{_ECHO}")
_COURTESY = re.compile(
    r"please|(?:thanks|thank you)(?: (?:so|very) much| a lot)?|cheers|ta|oh|ah|um|uh|er|erm|well"
    r"|then"
    r"|now|right (?:now|away)|straight away|for me|helpr|helper|sir|mate|just|man|dude|bro|buddy"
    r"|pal"
    r"|if you (?:would|could|please|dont mind|wouldnt mind)|kindly|as (?:it )?is|so"
)
_LONGEST = 8
"""Words in one phrase."""


def is_only_yes(text: str, taught: Collection[str], may_say: Callable[[str], bool]) -> bool:
    """`text` has "@" for each name that was read back. `may_say` allows a verb such as "call"."""
    words = [word for part in text.split("@") for word in (*plain(part).split(), "@")][:-1]
    if not all(may_say(word) for word in words if re.fullmatch(_CHANNEL, word)):
        return False
    # For each prefix that is all phrases and courtesies, whether it holds a yes.
    reached = {0: False}
    for end in range(1, len(words) + 1):
        for start in (at for at in range(max(end - _LONGEST, 0), end) if at in reached):
            part = " ".join(words[start:end])
            if _COURTESY.fullmatch(part):
                reached[end] = reached.get(end, False) or reached[start]
            elif part in taught or _PHRASE.fullmatch(part):
                reached[end] = reached.get(end, False) or reached[start] or part[-1] != "@"
    return reached.get(len(words), False) or " ".join(words) in taught


def has_a_yes(text: str) -> bool:
    return bool(re.search(r"\b(?:yes|yeah|yep|yup|sure|okay|alright|fine)\b", plain(text)))


def read_boolean(text: str) -> bool | None:
    return {"on": True, "true": True, "off": False, "false": False, "yes": True, "no": False}.get(
        plain(text)
    )


def is_yes_but_when(text: str) -> bool:
    """True of "yes, once I've parked", whatever the rest may sound like."""
    wait = r"(?:but |only |just )*(?:when|if|once|after|as soon as|unless|before)\b"
    return bool(re.match(rf"(?:(?:{_YES}|please|send it|do it|go ahead) )+{wait}", plain(text)))
