"""What each app draws. docs/phone.md says which layouts follow a real screen."""

import calendar
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import time
from functools import partial

from .handset import Handset
from .state import Message


@dataclass(frozen=True)
class View:
    kind: str
    bounds: tuple[int, int, int, int]
    text: str = ""
    description: str = ""
    id: str = ""
    checked: bool = False
    on_tap: Callable[[], None] | None = None


def views(phone: Handset) -> Iterator[View]:
    state = phone.state
    yield View("FrameLayout", (0, 0, 1080, 2400))
    if state.lock != "none":
        return
    if phone.kind_of(state.foreground) == "clock":
        yield from _alarm_list(phone)
    elif state.draft and state.draft.to:
        yield from _chat(phone, state.draft)


def _alarm_list(phone: Handset) -> Iterator[View]:
    """Google's Clock, less the alarms that are off."""
    own, alarms = f"{phone.state.foreground}:id/", phone.state.alarms
    for row, alarm in enumerate(sorted(alarms, key=lambda alarm: alarm.time)[:5]):
        top = 264 + 359 * row
        shown = f"{time.fromisoformat(alarm.time):%I:%M\u200a%p}".lstrip("0")
        days = ", ".join(calendar.day_name[day] for day in alarm.weekdays)
        days = "Every day" if len(alarm.weekdays) == 7 else days
        yield View("TextView", (88, top + 44, 461, top + 205), shown, shown, f"{own}digital_clock")
        yield View("TextView", (88, top + 205, 512, top + 337), days, days, f"{own}days_of_week")
        off = partial(alarms.remove, alarm)
        bounds = (821, top + 205, 975, top + 337)
        yield View("Switch", bounds, id=f"{own}onoff", checked=True, on_tap=off)


def _chat(phone: Handset, draft: Message) -> Iterator[View]:
    state = phone.state
    title = "Someone Else" if "wrong_chat" in state.faults else phone.person_at(draft.to)
    yield View("TextView", (160, 100, 900, 200), title)
    earlier = [it.text for it in state.sent if (it.app, it.to) == (draft.app, draft.to)]
    if earlier and "no_signal" in state.faults:
        earlier.append("Not sent. Tap to try again.")
    for row, text in enumerate(earlier[-5:]):
        yield View("TextView", (300, 1200 + 150 * row, 1040, 1320 + 150 * row), text)
    yield View("EditText", (40, 2200, 900, 2340), draft.text)
    send = partial(_send, phone, draft)
    if draft.text:
        yield View("ImageButton", (920, 2200, 1060, 2340), description="Send", on_tap=send)
    if "two_send_buttons" in state.faults:
        yield View("ImageButton", (920, 2000, 1060, 2140), description="Send SMS", on_tap=send)


def _send(phone: Handset, draft: Message) -> None:
    state = phone.state
    state.sent.append(draft)
    state.draft = None if "@" in draft.to else Message(draft.app, draft.to)
    phone.committed(f"sent a message to {phone.person_at(draft.to)} on {phone.name_of(draft.app)}")
