"""Small closed classes of English words that change what a request means.

They are checked apart from the classifier, where one missed word would cause a wrong action.
"""

import re

from .tokens import plain

_OPENERS = r"(?:(?:please|actually|no|oh|um|uh|okay|wait|hey|and|but|just|so|now|also) )*"
_NEGATED = re.compile(
    rf"{_OPENERS}(?:(?:i|you|we|lets|id rather(?: you)?|can you|could you|try|better|theres) )?"
    r"(?:dont|do not|never|not|no need|didnt|did not|wont|shouldnt|should not|mustnt|must not)\b"
    r"(?! (?:let me )?(?:forget|miss|oversleep)| mind| know| understand| like| have| (?:need|want) (?:the|my|that) "
    r"|.* (?:disturb|bother|interrupt)| disturb| bother me| interrupt)"
)
_RETRACTED = re.compile(
    r".+ (?:never ?mind|(?:actually|wait|sorry|oh) (?:no|dont)|no (?:wait|dont)"
    r"|(?:cancel|scratch|forget) (?:that|it)|(?:actually|wait|no) (?:cancel|stop))(?: please)?"
)
_RESERVED = re.compile(
    r"\b(?:no(?! problem| worries| doubt)|(?<!why )not|dont|nope|nah|never|but|wait|hold|hang on"
    r"|maybe|perhaps|probably|guess|suppose|later|cancel|stop|unless|if|instead|except|wrong)\b"
)
_DANGLING = re.compile(
    r"(?:^| )(?:to|for|and|or|but|the|a|an|at|my|with|of|from|about|then|um|uh|er|saying|called"
    r"|named|by|your|some|into|near|using|via|actually|can you|could you|i want|i need)$"
)
_REFERENCES = {
    "contact": re.compile(r"\b(?:him|her|them|his|their)\b"),
    "place": re.compile(r"\b(?:there|it|(?:that|the) (?:place|one))\b"),
    "time": re.compile(r"\b(?:for then|(?:that|same) time)\b"),
    "photo": re.compile(r"\b(?:it|that|this)\b"),
}
_LABEL = re.compile(r"\b(work|home|office|mobile|cell|landline)\b")
_SAME_LABEL = {"office": "work", "cell": "mobile", "landline": "home"}


def is_negated(text: str) -> bool:
    """True of "don't call Mom", but not of "don't let me forget the milk"."""
    later = (plain(clause) for clause in re.split(r"[,.;:]| but ", text)[1:])
    forbidding = (each for each in later if each.startswith(("dont ", "do not ", "please dont ")))
    return any(_NEGATED.match(clause) for clause in (plain(text), *forbidding))


def is_retracted(text: str) -> bool:
    """True of "open Maps, actually never mind"."""
    return bool(_RETRACTED.fullmatch(plain(text)))


def has_reservation(text: str) -> bool:
    """True of "yes, but wait", which is therefore no yes."""
    return bool(_RESERVED.search(plain(text)))


def breaks_off(text: str) -> bool:
    """True of "send a message to"."""
    return bool(_DANGLING.search(plain(text)))


def refers_to(topic: str, text: str) -> bool:
    """Whether a pronoun points back at the last contact, place, time or photo."""
    return topic in _REFERENCES and bool(_REFERENCES[topic].search(plain(text)))


def address_label(text: str) -> str:
    """Which of a contact's numbers is meant: "work" for "at the office"."""
    found = _LABEL.search(plain(text))
    return _SAME_LABEL.get(found[1], found[1]) if found else ""
