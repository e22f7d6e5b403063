"""Reads the answer to an offer of what Helpr has noticed. Other words are read as if it had not."""

from ..english import habits
from ..parse import Parse
from ..tokens import plain
from .expectation import Expectation
from .reader import Reader, is_sure
from .reading import AnswerOffer, Control, Reading, named
from .values.bounds import blanked
from .whole_answers import is_yes

_INTENTS = {"yes": Control.CONFIRM, "no": Control.DENY, "later": Control.DENY}
_REFUSALS = (Control.DENY.value, Control.LEAVE.value)


def read_offer_answer(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    if not expectation.offers:
        return None
    text = parse.text
    if reader.vocabulary.control(text) is Control.REPEAT:
        return None
    varied = _with_a_name if expectation.offers == "routine" else _with_a_time
    if _is_a_yes(text, reader):
        answer = AnswerOffer("yes")
    elif habits.puts_off(text):
        answer = AnswerOffer("later")
    elif other := varied(text, reader):
        answer = other
    elif habits.agrees_in_part(text):
        answer = AnswerOffer("yes_but")
    elif _is_a_no(text, reader):
        answer = AnswerOffer("no")
    else:
        return None
    return Reading(named(parse, _INTENTS.get(answer.says, Control.UNCLEAR).value), (answer,))


def _with_a_name(text: str, reader: Reader) -> AnswerOffer | None:
    if habits.wants_another_name(text):
        return AnswerOffer("yes", name="")
    lead_in, name = habits.name_given(text) or ("", "")
    return AnswerOffer("yes", name) if name and _only_answers(lead_in, reader) else None


def _with_a_time(text: str, reader: Reader) -> AnswerOffer | None:
    """As in "yes, but at half past seven"."""
    moments = reader.moments(text)
    if len(moments) != 1 or not _only_answers(habits.without_ties(blanked(text, moments)), reader):
        return None
    when = moments[0].value
    is_plain = (when.clock or when.weekdays) and not (when.irregular or when.doubt)
    is_plain = is_plain and (when.weekdays or not when.has_day)  # "Tomorrow at 8" is no repeat.
    return AnswerOffer("yes", when=when) if is_plain else AnswerOffer("yes_but")


def _only_answers(words: str, reader: Reader) -> bool:
    return not plain(words) or _is_a_yes(words, reader) or _is_a_no(words, reader)


def _is_a_yes(text: str, reader: Reader) -> bool:
    return is_yes(reader.parse(habits.without_echo(text)), Expectation("yes"), reader)


def _is_a_no(text: str, reader: Reader) -> bool:
    parse = reader.parse(text)
    is_bare = not parse.entities and not reader.timing(text)
    return habits.refuses(text) or (parse.intent.name in _REFUSALS and is_sure(parse) and is_bare)
