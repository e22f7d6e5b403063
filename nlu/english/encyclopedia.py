"""Reads a plain question: what to look up in an encyclopedia, and what an answer has to mention."""

import re

from ..tokens import fold

MOST_WORDS = 30

_LEAD = re.compile(
    r"^(?:(?:hey|okay|ok|so|um|uh|please|(?:can|could|would|do) you(?: know)?|tell me(?! about)"
    r"|i (?:want|need|would like) to know|id like to know|i wonder|any idea|give me) )*"
)
_DESCRIBE = (
    r"what (?:does|do) (?:the (?:word|term|phrase) )?(.+) (?:mean|stand for)",
    r"(?:(?:what is|whats) )?(?:the |a )?(?:meaning|definition) (?:of|for) (?:the word )?(.+)",
    r"(?:define|describe|explain|tell me about|info\w* (?:on|about|of)) (?:the word )?(.+)",
    r"(?:whos|whats|(?:who|what) (?:is|are|was|were)) (?!the .*(?:\bof|\bin|est|first)\b)(.+)",
    r"who (.+) (?:is|was)",
)
_UNSUITED = re.compile(
    r"\b(?:i|im|me|my|mine|we|our|you|your|he|she|him|her|they|them|it|this|that|these|those"
    r"|today|todays|tonight|tomorrow|yesterday|now|current|currently|latest|recent|last|next"
    r"|exchange|rates?|price|prices|stocks?|shares?|worth|costs?|scores?|translate|say|news"
    r"|dollars?|euros?|yen|rupees?|pesos?|pounds|usd|bitcoin)\b"
)
"""Words of a question that is personal, points at something, or needs today's figures."""
_IMPERSONAL = re.compile(r"\btell me about\b|\b(?:do|can) (?:you|they)\b")
_FIGURE = r"\d"
_MEASURES = {
    r"how (?:tall|high)|height": (r"tall|high|height|elevation", _FIGURE),
    r"how (?:big|large)|size": (r"area|size|diameter|square|cover", _FIGURE),
    r"how far(?: away)?": (r"distan|away|from", _FIGURE),
    r"how long": (r"long|length|last", _FIGURE),
    r"how deep": (r"deep|depth", _FIGURE),
    r"how fast": (r"speed|fast", _FIGURE),
    r"how heavy|how much(?=.* weigh)": (r"weigh|mass", _FIGURE),
    r"how many people live|population": (r"population|inhabitants|residents|people", _FIGURE),
    r"how old": (r"born|founded|built|formed|years old", _FIGURE),
    r"how (?:many|much)": (r"\d|two|three|four|five|six|seven|eight|nine|ten\b|twelve|hundred",),
    r"when|(?:what|which) year": (r"\d{3}",),
    r"where": (r"in\b|on\b|located",),
    r"why": (r"because|cause|due to|result",),
}
_SAME = {
    "wrote": "wr[io]t|author|by",
    "invented": "invent|patent|credited",
    "painted": "paint",
    "made": "made|creat|develop",
    "start": "start|beg[au]n|found|launch",
    "end": "end|to \\d",
    "die": "die|death",
    "born": "born|\\(\\d",
    "speak": "spoken|language",
    "biggest": "biggest|largest",
    "tallest": "tallest|highest",
}
_LITTLE = re.compile(
    r"whats?|whos?|which|how|is|are|was|were|do|does|did|has|have|had|can|will|would|the|an?|of|in"
    r"|on|at|to|for|from|by|with|and|or|there|you|they|be|been|about|called|name|located|many|much"
)


def read_question(text: str) -> tuple[str, tuple[str, ...]]:
    """The words to look up, and patterns that an answer fits. No words if none could help."""
    words = " ".join(re.findall(r"\w+", fold(re.sub(r"(?<=\w{5})['\u2019]s\b", "", text))))
    words = re.sub(r"(?: for me)?(?: please)?$", "", _LEAD.sub("", words))
    if len(words.split()) > MOST_WORDS or _UNSUITED.search(_IMPERSONAL.sub("", words)):
        return "", ()
    if found := next(filter(None, (re.fullmatch(each, words) for each in _DESCRIBE)), None):
        return re.sub(r"^(?:an?|the) ", "", found[1]), ()
    needs: tuple[str, ...] = ()
    for asking, signs in _MEASURES.items():
        if found := re.search(rf"\b(?:{asking})\b", words):
            words, needs = words.replace(found[0], "", 1), signs
            break
    terms = [each for each in words.split() if not _LITTLE.fullmatch(each)]
    needs += tuple(_SAME.get(each) or re.escape(_stem(each)) for each in terms)
    return " ".join(terms), tuple(rf"(?<!\w)(?:{each})" for each in needs)


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{4})(?:ing|ed|es|s|e|y)$", "", word)
