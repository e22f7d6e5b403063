"""Reads the answer to the offer of a routine. Any other words are read as if none had been made."""

from ..english import habits
from ..parse import Parse
from ..tokens import plain
from .answers import is_yes
from .expectation import Expectation
from .reader import Reader, is_sure
from .reading import Control, Reading, Teach, named

_TEACH = "remember_routine"
_REFUSALS = (Control.DENY.value, Control.LEAVE.value)


def read_offer_answer(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    if not expectation.offers_routine:
        return None

    def only(control: Control) -> Reading:
        return Reading(named(parse, control.value), (control,))

    def is_a_yes(text: str) -> bool:
        return is_yes(reader.parse(text), Expectation("yes"), reader)

    def is_a_no(text: str) -> bool:
        said = reader.parse(text)
        is_plain = not said.entities and not reader.timing(text)
        return habits.refuses(text) or (
            said.intent.name in _REFUSALS and is_sure(said) and is_plain
        )

    if is_a_yes(habits.without_echo(parse.text)):
        return only(Control.CONFIRM)
    if habits.wants_another_name(parse.text):
        return Reading(named(parse, _TEACH), (Teach(),))
    lead_in, name = habits.name_given(parse.text) or ("", "")
    if name and (not plain(lead_in) or is_a_yes(habits.without_echo(lead_in)) or is_a_no(lead_in)):
        return Reading(named(parse, _TEACH), (Teach(name),))
    if habits.puts_off(parse.text):
        return only(Control.SKIP)
    return only(Control.DENY) if is_a_no(parse.text) else None
