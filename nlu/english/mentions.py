"""How people come back to a thing by a word or two of its name: "the logo thing", "swimming"."""

import re
from collections.abc import Iterator, Sequence

from ..grammar import Span, phrases
from ..tokens import Token, plain, tokenize
from .cues import PRONOUN
from .openings import LINKS, PREPOSITIONS
from .stems import stem

_DETERMINERS = frozenset({"the", "my", "our", "that", "this"})
_OF_ANY = frozenset({"thing", "1", "meeting", "appointment", "event", "reminder", "alarm", "timer"})
_OF_ANY |= {"block", "slot"}
"""What may follow a name, whatever the name is."""
_COUNTED = frozenset({"more", "extra", "minute", "hour", "day", "week"})
_EMPTY = LINKS | PREPOSITIONS | {"and", "our", "his", "her", "is", "are", "up", "out", "off", "i"}
_CHANGING = frozenset(
    plain("move push make change cancel delete reschedule drop shift bump postpone skip").split()
    + plain("is when whens wheres swap replace so no").split()
)
"""After these, a name needs no article."""
_OPENING = frozenset(plain("oh um uh okay so and actually well hey").split())
_NOT = r"(?:dont|do not|neednt|no need to|dont need to|stop)"
_NO_REMINDING = rf"{_NOT} remind(?:ing)? me(?! .*\d)"
_AFTER_A_NAME = _EMPTY | frozenset(
    plain("back forward instead please now later earlier too again today tonight tomorrow").split()
    + plain("next this every half quarter noon another as because so but then same").split()
    + plain("done ready left till until last start end longer shorter if when im its").split()
)
"""In an order, any other word would be the noun that the name only describes."""
_PLAIN_CHANGE = (
    r"cancel\w*|(?:is|are) off|called off|done|already|finished|never mind|forget|no longer|drop"
    r"|(?:mov|chang|reschedul|postpon)ed?|(?:push|switch|delay|shift|bump)(?:ed)?"
    r"|instead|rather|can we|lets"
)
_ORDERS = r"make|move|change|push|cancel|delete|remove|drop|skip|take|rid|reschedule|shift|instead"
_NEWS = (
    r"off|any ?more|back|forward|now|actually|not|later|earlier|late|more|another|make|should be"
    r"|(?:runs|goes|lasts) (?:till|until)|(?:is|are) (?:at|on|tomorrow|today|tonight|next|this)"
)
"""These tell of a change only where the thing is what the sentence is about."""


def name_words(name: str) -> frozenset[str]:
    """Those that tell it from other things, without their endings."""
    return frozenset(stem(it) for it in plain(name).split() if it not in _EMPTY | _OF_ANY)


def mentions(name: str, text: str, verb: str = "") -> Iterator[Span[frozenset[str]]]:
    """Each noun phrase made of the name's words, with those that it has. `verb` opens an order."""
    tokens, own, every = tokenize(text), name_words(name), set(plain(name).split())
    words = [each.word for each in tokens]
    verb_at = words.index(verb) if verb in words else -1
    for at in (it for it in range(verb_at + 1, len(tokens)) if stem(words[it]) in own):
        before, run = words[at - 1] if at else "", _run(tokens[at:], own, every)
        said = own & {stem(each.word) for each in run}
        is_led_up_to = before in _DETERMINERS | _CHANGING or _OPENING.issuperset(words[:at])
        is_led_up_to = is_led_up_to or words[at - 2 : at] == ["going", "to"]
        if not (is_led_up_to or said == own) or _is_anothers(" ".join(words[:at])):
            continue
        end = run[-1].end - 2 * text.endswith(("'s", "\u2019s"), 0, run[-1].end)
        if not (verb and _describes_a_noun(text[end:])):
            yield Span(said, tokens[at - 1].start if before in _DETERMINERS else run[0].start, end)


def _is_anothers(before: str) -> bool:
    """As the dentist of "her dentist" and of "the taxi to the dentist" is."""
    links = r"(?:the|my|an?) (?:\S+ ){1,2}(?:to|for|at|from|of|with|after|before)(?: the| my)?"
    is_a_length = re.search(r"\b(?:second|minute|hour|rest|time)s? \w+(?: the| my)?$", before)
    return bool(re.search(rf"\b(?:his|her|their|your|{links})$", before)) and not is_a_length


def _describes_a_noun(after: str) -> bool:
    following = tokenize(after)[:1] if after.startswith(" ") else ()
    return any(
        it.kind == "word" and it.word not in _AFTER_A_NAME and not it.word.endswith("day")
        for it in following
    )


def _run(tokens: Sequence[Token], own: frozenset[str], every: set[str]) -> Sequence[Token]:
    """As far as the last word of the name, or of any name, that follows on."""
    length = 1
    for at, token in enumerate(tokens[1:], 2):
        is_a_count = any(it.word in _COUNTED for it in tokens[at : at + 1])
        is_of_any = token.word in _OF_ANY and at == length + 1 and not is_a_count
        if stem(token.word) in own or is_of_any:
            length = at
        elif token.word not in every | {"with"}:
            break
    return tokens[:length]


def with_noun_for(mention: Span[frozenset[str]], noun: str, text: str) -> str:
    """After a bare topic, as in "the logo thing, move it", it takes the pronoun's place."""
    before, after = text[: mention.start], text[mention.end :]
    order = re.match(r"(?i),? ((?:can you |please )*\w+(?: off)?) (?:it|that)\b", after)
    if order and _OPENING.issuperset(plain(before).split()):
        return f"{order[1]} my {noun}{after[order.end() :]}"
    return f"{before}my {noun}{re.sub(r'^.s(?= )', ' is', after)}"


def is_only_a_reason(mention: Span[frozenset[str]], text: str) -> bool:
    """True in "the dentist is early, so make it six", where "it" may be something else."""
    orders = phrases(r"(?:make|set|change) (?:it|that)", text)
    return any(len(tokenize(text[mention.end : each.start])) > 1 for each in orders)


def tells_of_a_change(mention: Span[frozenset[str]], name: str, text: str) -> bool:
    """False of "I hate the dentist" and "the bank shuts at four", which leave an entry as it is."""
    if any(each[0] not in plain(name) for each in phrases(_PLAIN_CHANGE, text)):
        return True
    rest = re.sub(r"^['\u2019]s\b", " is", text[mention.end :])
    return _is_the_subject(mention, text) and any(phrases(_NEWS, rest))


def _is_the_subject(mention: Span[frozenset[str]], text: str) -> bool:
    return _OPENING.issuperset(plain(text[: mention.start]).split())


def what_is_timed(text: str) -> str:
    """The "picnic" of "the picnic is at ten". Empty for a pronoun."""
    none = rf"(?:{PRONOUN}|let|time|date|start|\w*day|tomorrow|reservation|booking|table)"
    stated = rf"(?:the|my|our)? ?(?!{none}\b)([a-z]+(?: [a-z]+)?)(?:['\u2019]s| is| are)"
    found = re.match(rf"(?i){stated} (?:now )?(?:at|on|starting)\b", text)
    return found[1] if found else ""


def is_off(mention: Span[frozenset[str]], text: str) -> bool:
    """True of "no choir this Thursday", and not of "no, choir is on Thursday"."""
    is_denied = re.fullmatch(r"(?i)(?:there.s |there is )?no ", text[: mention.start])
    day = r"(?:(?:this|next|on) )?(?:\w+day|week|tomorrow|tonight)"
    return bool(is_denied and re.fullmatch(rf"(?i) {day}(?:,[^?]*|[.!]?)", text[mention.end :]))


def reminding_again(text: str) -> str:
    found = re.search(r"(?i)\bremind me again\b(.*)", text)
    return (
        f"remind me{found[1]}"
        if found and not re.search(rf"{_NOT}$", plain(text[: found.start()]))
        else ""
    )


def tells_its_hours(text: str) -> bool:
    """True of "the gym is closed on Mondays", which is about the place and not the entry."""
    hours = r"(?:is|are|\w+s) (?:now |only |not )?(?:open|closed|shut)|opens|closes|shuts"
    return any(phrases(hours, text)) and not any(phrases(_ORDERS, text))


def is_now(mention: Span[frozenset[str]], text: str) -> bool:
    """True of "the dentist is now on Friday", which makes no second one."""
    return _is_the_subject(mention, text) and bool(
        re.match(r"(?:.s| is| are) now\b", text[mention.end :])
    )


def does_without(text: str) -> bool:
    """True of "we're not going" and "I don't need it", which forbid Helpr nothing."""
    going = r"(?:(?:im|were|i am|we are|s?hes|theyre) not|^not|wont be)"
    going += r" (?:going(?! to \w+ (?:the|my))|doing|having)"
    needing = r"(?:i|we) (?:dont|wont) need (?:the|my|that|to(?! cancel| delete| move| change))"
    return any(phrases(rf"{going}|{needing}|{_NO_REMINDING}", text))


def unneeded_alarm(text: str) -> str:
    """The end of "the meeting is off, so I don't need that alarm"."""
    found = phrases(
        r"(?:i|we) (?:dont|wont) need (?:the|my|that)(?: \S+){0,3} alarm(?: \S+)*", text
    )
    return next((each.written for each in found if each.is_last), "")


def as_an_alarm(text: str) -> str:
    """Makes "the 6:30 alarm" of "the 6:30 one". Empty for other words."""
    one = next(phrases(r"the \d\d?(?: \d\d)?(?: oclock| [ap]m)? 1", text), None)
    is_a_word = one and one.written.lower().endswith("one")
    return f"{text[: one.end - len('one')]}alarm{text[one.end :]}" if one and is_a_word else ""


def mused_changes(text: str) -> set[str]:
    """The verbs of "I might cancel the vet" and "it hasn't been moved", which ask for nothing."""
    unsure = r"(?:i|we) (?:might|may|nearly|almost)(?: have to| need to)?|thinking (?:of|about)"
    denied = r"not going to|wont|(?:isnt|hasnt|havent|wasnt|(?:is|was|has) not)(?: been| being)?"
    change = r"(?:cancel|delet|remov|mov|reschedul|postpon|chang)\w*"
    return {each[1] for each in phrases(rf"(?:{unsure}|{denied}) ({change})", text)}
