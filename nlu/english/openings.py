"""How a sentence opens, and the other word lists that the models are trained with."""

import re

from ..tokens import Token, plain

HESITATIONS = frozenset({"um", "umm", "uh", "uhh", "uhm", "er", "erm", "hmm", "hm"})
EDIT_WORDS = frozenset(
    plain("no nope nah sorry mean meant wait actually rather scratch oops never hang").split()
)
FREE_TEXT_VERBS = frozenset(
    plain("text tell message email ask say saying note remind reminder play search").split()
    + plain("called know whatsapp telegram").split()
)
"""After one of these, any words at all may follow."""
LINKS = frozenset(
    plain("a an the my to for at on in by with about around of from use just it that").split()
)
"""What may stand around a bare value."""
PREPOSITIONS = frozenset(plain("on in of for to at from with by through over").split())
CLAUSE_WORDS = frozenset(
    plain("so because cause i im ive its is are was were has keeps theyre thats theres").split()
    + plain("hes shes cant wont just").split()
)
"""They show that a remark has begun, or is about to."""
OPENERS = (
    r"(?:(?:please|actually|no|oh|um|uh|okay|wait|hey|and|but|just|so|now|also|then|well"
    r"|whatever you do) )*"
)
_PREAMBLE = re.compile(
    r"(?:(?:please|hey|okay|um|uh|so|and|now|just|actually|(?:can|could|would|will) you"
    r"|i (?:want|need|would like) to|id like to|i wanna) )*"
)
_NEGATED = re.compile(
    rf"{OPENERS}(?:(?:i|you|we|lets|id rather(?: you)?|(?:can|could|would) you|try|better"
    r"|theres) )?"
    r"(?:dont|do not|never(?! mind)|no need(?: to| for)?|didnt|did not|wont|shouldnt|should not"
    r"|mustnt|must not|(?:(?<=you )|(?<=lets )|(?<=try )|(?<=better )|(?<=rather ))not(?: to)?)"
    r" (?:you |ever )?(\S+)"
)
_DONE_ALREADY = re.compile(rf"{OPENERS}(?:i|we|he|she|they)(?:ve|s| have| has)? already \S+")
_STOPPING = re.compile(rf"{OPENERS}(?:(?:can|could|would) you )?(?:stop|quit) (\w+)ing ")
_SUPPOSING = r"(?:would|will|does)(?= (?!you|u |ya |i |we |it be|like|love|be )\S+ \S)"
_QUESTION = re.compile(
    rf"{OPENERS}(?:(?:can you |could you |please )?(?:tell|show|teach) me |do you know |explain )?"
    r"(?P<opening>how (?:(?:do|does|can|could|would|should) (?:i|you|1|we)|to) \S+"
    r"|would it be (?:an? \w+ idea|wise|safe|bad|silly)|what (?:can|do|should) i say|if i asked"
    r"|who(?= \w+ed | did | has )|where (?:do|did|does)"
    r"|what (?:happens|would happen|will happen|if)|why(?! dont| not)|should (?:i|we)"
    r"|(?:did|didnt|have|has|was|were)(?= (?:i|you|we|it|my|the|that)\b)"
    rf"|is it (?:safe|okay|possible|a good idea|bad|too \w+ to)|{_SUPPOSING})(?= |$)"
)
_NO_VERB = re.compile(r"please|not|also|quickly|home|work|school|this|our|his|her|your|\w+s")
_PADDED = re.compile(
    r"[,.;!?] |\b(?:um+|uh+|erm?|hmm+|okay|ok|hey|so|well|like|because|cause|since|then|actually"
    r"|sorry|thanks|thank|you know|right|oh|yeah|yo|alright|helpr|helper|olly|siri|alexa)\b"
    r"|. (?:i'm|it's|i am|it is)\b|^(?:i'm|it's|i am|it is|the|my|this|that)\b",
    re.IGNORECASE,
)


def without_preamble(text: str) -> str:
    """The plain words, from where the request itself starts."""
    return _PREAMBLE.sub("", plain(text), count=1)


def opening_verb(text: str) -> str:
    first = without_preamble(text).partition(" ")[0]
    return "" if first in LINKS or first == "some" or first[:1].isdigit() else first


def negated_verb(text: str) -> str:
    """The "call" of "please don't call Mom"."""
    found = _NEGATED.match(plain(text))
    return found[1] if found else ""


def is_done_already(text: str) -> bool:
    return bool(_DONE_ALREADY.match(plain(text)))


def stopped_verbs(text: str) -> tuple[str, ...]:
    """What the verb of "stop turning it down" may be."""
    found = _STOPPING.match(plain(text))
    return (found[1], f"{found[1]}e", found[1][:-1]) if found else ()


def supposes(text: str) -> bool:
    """True of "would airplane mode...", whose verb is still to come."""
    return bool(re.match(rf"{OPENERS}{_SUPPOSING}", plain(text)))


def question_opening(text: str) -> str:
    """The "how do i turn" of a question about an action. "Can you" is a request."""
    found = _QUESTION.match(plain(text))
    return re.sub(r"^how .* ", "how to ", found["opening"]) if found else ""


def may_be_padded(text: str) -> bool:
    """Whether a sentence may have a filler or a reason beside its request."""
    return bool(_PADDED.search(text))


def may_pause_before(token: Token, previous: Token) -> bool:
    """True before the "at" of "tomorrow at six", and between the two of "April 4th 3 pm"."""
    opens_a_phrase = token.word in ("at", "on", "to", "for", "every", "tomorrow", "called", "that")
    return previous.word not in LINKS and (opens_a_phrase or token.kind == "number")


def bare_verbs(text: str) -> list[str]:
    """The words that stand where only a verb can: after "can you" and "remind me to"."""
    found = re.findall(r"\b(?:(?:can|could) you|(?:me|him|her|need|forget) to) (\w+)", plain(text))
    return [it for it in found if it not in LINKS and it.isalpha() and not _NO_VERB.fullmatch(it)]
