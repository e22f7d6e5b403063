"""Small closed classes of English words that change what a request means.

They are checked apart from the classifier, where one missed word would cause a wrong action.
"""

import re
from enum import Enum

from ..tokens import plain

_OPENERS = r"(?:(?:please|actually|no|oh|um|uh|okay|wait|hey|and|but|just|so|now|also) )*"
_NEGATED = re.compile(
    rf"{_OPENERS}(?:(?:i|you|we|lets|id rather(?: you)?|can you|could you|try|better|theres) )?"
    r"(?:dont|do not|never|not|no need|didnt|did not|wont|shouldnt|should not|mustnt|must not)\b"
    r"(?! (?:let me )?(?:forget|miss|oversleep)| mind| know| understand| like| have"
    r"| (?:need|want) (?:the|my|that) |.* (?:disturb|bother|interrupt)| disturb| bother me"
    r"| interrupt)"
)
_RETRACTED = re.compile(
    r".+ (?:never ?mind|(?:actually|wait|sorry|oh) (?:no|dont)|no (?:wait|dont))(?: please)?"
)
_CALLED_OFF = re.compile(
    r".+ (?:(?:cancel|scratch|forget) (?:that|it)|(?:actually|wait|no) (?:cancel|stop))(?: please)?"
)
_QUESTION = re.compile(
    rf"{_OPENERS}(?:is|are|was|were|did|does|do you|should|shall|will it|what|who|which|how)\b"
)
_RESERVED = re.compile(
    r"\b(?:no(?! problem| worries| doubt)|(?<!why )not|dont|nope|nah|never|but|wait|hold|hang on"
    r"|maybe|perhaps|probably|guess|suppose|later|cancel|stop|unless|if|instead|except|wrong)\b"
)
_DANGLING = re.compile(
    r"(?:^| )(?:to|for|and|or|but|the|a|an|at|my|with|of|from|about|then|um|uh|er|saying|called"
    r"|named|by|your|some|into|near|using|via|actually|can you|could you|i want|i need"
    r"|wait|except|although|unless|because)$"
)
_WILLING = re.compile(r"\b(?:(?:like|love|want) to|what i want|(?<!and )then)$")
"""How a yes may end without trailing off."""
_REFERENCES = {
    "contact": re.compile(r"\b(?:him|her|them|his|their)\b"),
    "place": re.compile(r"\b(?:(?<!is )there(?! be| is)|to it|(?:that|the) (?:place|1))\b"),
    "time": re.compile(r"\b(?:for then|(?:that|same) time)\b"),
    "photo": re.compile(r"\b(?:it|that|this)\b"),
}
_JOURNEY = re.compile(r"\b(?:flights?|trains?|buses|tickets?|directions|routes?)$")
_LABEL = re.compile(r"\b(work|home|office|mobile|cell|landline)\b")
_SAME_LABEL = {"office": "work", "cell": "mobile", "landline": "home"}


def _only(words: str) -> str:
    return rf"(?:(?:{'|'.join(words.split())})(?: |$))*"


class Phrase(Enum):
    """Whole utterances whose sense depends on the situation, so that no intent could hold them."""

    TRY_AGAIN = r"(?:(?:its|i) (?:\w+ ){1,3})?(?:try (?:it |that )?(?:again|now)(?: now)?|retry)"
    DO_AGAIN = r"do (?:it|that) (?:again|1 more time|once more)"
    UNDO = r"(?:cancel|undo|scratch|delete|remove) (?:that|it)(?: 1)?|undo|take (?:that|it) back"
    STOP = r"stop\b.*"
    NEXT = r"(?:next|skip)\b.*"
    HUSH = r"(?:turn|switch|shut) (?:it|that) off|shut up|(?:be )?quiet|silence|enough|dismiss|okay"
    ANSWER = r"yes|yeah|no|nope|okay|sure"
    SEND_IT = r"(?:\w+ you )?(?:send|share|text|forward|email|whatsapp) (?:it|that|this)\b.*"
    NEITHER = r"(?:neither|none|nobody|no 1)\b.*"
    INSTEAD = r".+ instead"
    EVERYTHING = r".*\b(?:all|every|everything|routines)\b.*"
    OTHER_NUMBER = r"(?:use |try |call )?(?:the|his|her|their) other (?:number|phone|address|1)"
    OTHER_PERSON = (
        r"(?:thats )?(?:the )?wrong (?:person|contact)|some(?:one|body) else|not (?:him|her)"
        r"|change the (?:person|contact|recipient)"
    )
    OTHER_APP = (
        r"(?:use |try |thats the )?(?:another|a different|wrong) app|not (?:on|with|via) \w+"
        r"|change the app"
    )
    OTHER_WORDS = (
        r"(?:i want to |let me )?(?:change|edit|redo|reword|rephrase)"
        r" (?:it|that|the (?:message|text))|(?:thats the )?wrong (?:message|text)"
    )
    CONTROL = _only(
        "cancel stop abort quit exit never mind nevermind forget drop leave scratch nothing dont do"
        " not send bother anything skip next step help repeat say again what pardon sorry about it"
        " that this the message text email note"
    )
    """Calls off a question, or asks about it. Any other word makes it something to dictate."""
    ADDRESSING = _only(
        "on via using use with through over in by as to for at and a an the my his her their me app"
        " text sms email message note notes list subject line work home office mobile cell number"
        " phone address instead now right away please thanks thank you"
    )
    """What stands around the names in "on WhatsApp, please"."""

    def fits(self, text: str) -> bool:
        return bool(re.fullmatch(rf"{_OPENERS}(?:{self.value})(?: please)?", plain(text)))


def is_negated(text: str) -> bool:
    """True of "don't call Mom", but not of "don't let me forget the milk"."""
    later = (plain(clause) for clause in re.split(r"[,.;:]| but ", text)[1:])
    forbidding = (each for each in later if each.startswith(("dont ", "do not ", "please dont ")))
    return any(_NEGATED.match(clause) for clause in (plain(text), *forbidding))


def is_retracted(text: str) -> bool:
    """True of "open Maps, actually never mind"."""
    return bool(_RETRACTED.fullmatch(plain(text)))


def is_called_off(text: str) -> bool:
    """True of "open Maps, scratch that"."""
    return bool(_CALLED_OFF.fullmatch(plain(text)))


def has_reservation(text: str) -> bool:
    """True of "yes, but wait", "yes, actually" and "is that right?", which are therefore no yes."""
    words = plain(text)
    trails_off = _DANGLING.search(words) and not _WILLING.search(words)
    return bool(trails_off or _RESERVED.search(words) or _QUESTION.match(words))


def breaks_off(text: str) -> bool:
    """True of "send a message to"."""
    return bool(_DANGLING.search(plain(text)))


def refers_to(topic: str, text: str) -> bool:
    """Whether a pronoun points back at the last contact, place, time or photo."""
    return topic in _REFERENCES and bool(_REFERENCES[topic].search(plain(text)))


def located(what: str, place: str) -> str:
    """The words to search for: "hotels in Paris", but "flights to Paris"."""
    return f"{what} {'to' if _JOURNEY.search(what) else 'in'} {place}"


def address_label(text: str) -> str:
    """Which of a contact's numbers is meant: "work" for "at the office"."""
    found = _LABEL.search(plain(text))
    return _SAME_LABEL.get(found[1], found[1]) if found else ""
