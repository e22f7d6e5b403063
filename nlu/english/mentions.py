"""How people come back to a thing by a word or two of its name: "the logo thing", "swimming"."""

import re
from collections.abc import Iterator, Sequence

from ..grammar import Span, phrases
from ..tokens import Token, plain, tokenize
from .openings import LINKS, PREPOSITIONS

_DETERMINERS = frozenset({"the", "my", "our", "that", "this"})
_OF_ANY = frozenset({"thing", "1", "meeting", "appointment", "event", "reminder", "alarm", "timer"})
"""What may follow a name, whatever the name is."""
_COUNTED = frozenset({"more", "extra", "minute", "hour", "day", "week"})
_EMPTY = LINKS | PREPOSITIONS | {"and", "our", "his", "her", "is", "are", "up", "out", "off", "i"}
_CHANGING = frozenset(
    plain("move push make change cancel delete reschedule drop shift bump postpone skip").split()
    + plain("is when whens wheres swap replace so").split()
)
"""After these, a name needs no article."""
_OPENING = frozenset(plain("oh um uh okay so and actually well hey").split())
_PLAIN_CHANGE = (
    r"cancel\w*|(?:is|are) off|called off|done|already|finished|never mind|forget|no longer|drop"
    r"|(?:mov|chang|reschedul|postpon)ed?|(?:push|switch|delay|shift)(?:ed)?|instead|can we|lets"
)
_NEWS = (
    r"off|any ?more|back|forward|now|actually|not|later|earlier|late|more|another|make|should be"
    r"|(?:is|are) (?:at|on|tomorrow|today|tonight|next|this)"
)
"""These tell of a change only where the thing is what the sentence is about."""


def name_words(name: str) -> frozenset[str]:
    """Those that tell it from other things, without their endings."""
    return frozenset(_stem(it) for it in plain(name).split() if it not in _EMPTY | _OF_ANY)


def mentions(name: str, text: str) -> Iterator[Span[frozenset[str]]]:
    """Each noun phrase that is made of the name's words, with those that it has."""
    tokens, own, every = tokenize(text), name_words(name), set(plain(name).split())
    for at, token in enumerate(tokens):
        before = tokens[at - 1].word if at else ""
        is_first = all(each.word in _OPENING for each in tokens[:at])
        run = _run(tokens[at:], own, every) if _stem(token.word) in own else ()
        is_whole = own <= {_stem(each.word) for each in run}
        if not (run and (is_first or is_whole or before in _DETERMINERS | _CHANGING)):
            continue
        start = tokens[at - 1].start if before in _DETERMINERS else token.start
        end = run[-1].end - 2 * text.endswith(("'s", "\u2019s"), 0, run[-1].end)
        yield Span(own & {_stem(each.word) for each in run}, start, end)


def _run(tokens: Sequence[Token], own: frozenset[str], every: set[str]) -> Sequence[Token]:
    """As far as the last word of the name, or of any name, that follows on."""
    length = 1
    for at, token in enumerate(tokens[1:], 2):
        is_a_count = any(it.word in _COUNTED for it in tokens[at : at + 1])
        is_of_any = token.word in _OF_ANY and at == length + 1 and not is_a_count
        if _stem(token.word) in own or is_of_any:
            length = at
        elif token.word not in every | {"with"}:
            break
    return tokens[:length]


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:(?<=m|n|p)[mnp]ing|ing|s)$", "", word)


def with_noun_for(mention: Span[frozenset[str]], noun: str, text: str) -> str:
    """After a bare topic, as in "the logo thing, move it", it takes the pronoun's place."""
    before, after = text[: mention.start], text[mention.end :]
    order = re.match(r"(?i),? ((?:can you |please )*\w+(?: off)?) (?:it|that)\b", after)
    if order and _OPENING.issuperset(plain(before).split()):
        return f"{order[1]} my {noun}{after[order.end() :]}"
    return f"{before}my {noun}{re.sub(r'^.s(?= )', ' is', after)}"


def is_only_a_reason(mention: Span[frozenset[str]], text: str) -> bool:
    """True in "the dentist is early, so make it six", where "it" may be something else."""
    order = r"(?:so|then) (?:make|set|change) (?:it|that)"
    return any(each.start >= mention.end for each in phrases(order, text))


def tells_of_a_change(mention: Span[frozenset[str]], text: str) -> bool:
    """False of "I hate the dentist" and "the bank shuts at four", which leave an entry as it is."""
    if any(phrases(_PLAIN_CHANGE, text)):
        return True
    is_its_subject = _OPENING.issuperset(plain(text[: mention.start]).split())
    rest = re.sub(r"^['\u2019]s\b", " is", text[mention.end :])
    return is_its_subject and any(phrases(_NEWS, rest))


def bans_reminding(text: str) -> bool:
    return any(
        phrases(r"(?:dont|do not|neednt|no need to|dont need to|stop) remind(?:ing)? me", text)
    )


def does_without(text: str) -> bool:
    """True of "we're not going" and "I don't need it", which forbid Helpr nothing."""
    going = r"(?:im|were|i am|we are) not (?:going(?! to \w+ (?:the|my))|doing|having)"
    return any(phrases(rf"{going}|(?:i|we) (?:dont|wont) need (?:the|my)", text))


def as_an_alarm(text: str) -> str:
    """Makes "the 6:30 alarm" of "the 6:30 one". Empty for other words."""
    one = next(phrases(r"the \d\d?(?: \d\d)?(?: oclock| [ap]m)? 1", text), None)
    is_a_word = one and one.written.lower().endswith("one")
    return f"{text[: one.end - len('one')]}alarm{text[one.end :]}" if one and is_a_word else ""
