"""Who called, and calling back."""

from dataclasses import replace
from datetime import datetime

from ..android.call_log import PastCall, read_calls
from ..android.inbox import MOST
from ..android.phone import Phone
from ..api.action import action
from ..api.paging import START, Position, page
from ..api.parameters import Recipient
from ..api.people import AddressBook, Selection, Someone
from ..api.result import Call, Outcome
from .calls import ringing_number
from .contacts import grouped
from .inbox import ANY, READ_SECONDS, when
from .messages import hands_over

USUAL_DAYS = 7
"""How far back calls are listed, unless the request says."""
_YEAR = 365
"""For the last call with one person."""
_VERBS = {"made": "You called {}", "missed": "{} called", "declined": "You declined {}"}


@action(needs_phone=True, roles=("shows",), timeout=READ_SECONDS)
def missed_calls(
    phone: Phone,
    book: AddressBook,
    contact: Someone | None = None,
    which: Selection = ANY,
    position: Position = START,
) -> Outcome:
    if which.calls == "received" and (number := ringing_number(phone)) is not None:
        name = number and grouped(book.name_at(number))
        return Outcome(say="utter_ringing_now", values={"contact": name}, undo=())
    usual = _YEAR if contact and which.place is not None else USUAL_DAYS
    days = usual if which.days_ago is None else which.days_ago
    wanted = replace(
        which, calls=which.calls or ("received" if contact else "missed"), days_ago=days
    )
    calls = read_calls(phone, book, wanted, MOST)
    calls = [each for each in calls if not contact or contact.is_called(each.name)]
    calls = calls[: which.count or None] if which.place is None else calls[which.place :][:1]
    read, offer = page(calls, position, "missed_calls", contact=contact, which=which)
    if not read:
        say = "utter_no_calls" if wanted.calls in ("made", "all") else "utter_no_missed_calls"
        return Outcome(say=say, values={"contact": contact and contact.name}, undo=())
    is_counted = len(calls) > 1 and not position and all(it.kind == "missed" for it in calls)
    spoken = " ".join(_spoken(each, phone.now) for each in read)
    return Outcome(
        say="utter_calls",
        values={"calls": spoken, "count": len(calls) if is_counted else None},
        listed=[{"contact": _caller(each)} for each in read],
        offer=offer,
        undo=(),
    )


@action(confirm=True, needs_phone=True, advise=hands_over, timeout=READ_SECONDS, roles=("reacts",))
def return_call(
    phone: Phone, book: AddressBook, contact: Someone | None = None, which: Selection = ANY
) -> Outcome:
    caller: Recipient | str | None = contact
    if contact is None:
        place = which.place or 0
        calls = read_calls(phone, book, replace(which, calls=which.calls or "received"), place + 1)
        if len(calls) <= place:
            return Outcome("failed", "utter_no_calls")
        caller = _caller(calls[place])
    if caller is None:
        return Outcome("failed", "utter_number_withheld")
    return Outcome(then=Call("call", {"contact": caller}))


def _caller(call: PastCall) -> Recipient | str | None:
    return Recipient(call.name, call.number) if call.number else call.name or None


def _spoken(call: PastCall, now: datetime) -> str:
    who = grouped(call.name) or "a withheld number"
    words = _VERBS.get(call.kind, "You spoke to {}").format(who)
    return f"{words[0].upper()}{words[1:]} {when(call.at, now)}".strip() + "."
