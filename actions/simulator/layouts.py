"""What each app draws. docs/phone.md says which layouts follow a real screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import TypeAlias

from .handset import Handset
from .search_results import rows
from .state import Message, Player

Tap: TypeAlias = Callable[[], None]

_MOST_BUBBLES = 5
_BUTTON = (920, 2200, 1060, 2340)
_WHATSAPP = "com.whatsapp:id/"


@dataclass(frozen=True)
class View:
    kind: str
    bounds: tuple[int, int, int, int]
    text: str = ""
    description: str = ""
    id: str = ""
    checked: bool = False
    on_tap: Tap | None = None


def views(phone: Handset) -> Iterator[View]:
    state = phone.state
    yield View("FrameLayout", (0, 0, 1080, 2400))
    from .modes import call_views, shade_views  # They draw with this module's View.

    if state.call and phone.kind_of(state.foreground) == "dialer" and not phone.shade:
        yield from call_views(phone)
    elif state.lock != "none":
        return
    elif phone.shade:
        yield from shade_views(phone)
    elif phone.kind_of(state.foreground) == "clock":
        from .clock_screens import clock_views  # It draws with this module's View.

        yield from clock_views(phone)
    elif state.draft and state.draft.to and not (state.draft.attachment and phone.is_picking):
        yield from _chat(phone, state.draft)
    else:
        yield from _handed_over(phone)


def _handed_over(phone: Handset) -> Iterator[View]:
    """Where a link leaves the rest to the user."""
    state, draft = phone.state, phone.state.draft
    if state.foreground == "com.google.android.youtube" and "search_query=" in state.showing:
        yield from _videos(phone, state.showing.rpartition("=")[2])
    elif draft and draft.text and state.foreground == "com.google.android.keep":
        yield View("EditText", (100, 900, 980, 1200), draft.text)
        yield View("Button", (760, 1250, 980, 1380), "Save", on_tap=partial(_keep, phone, draft))
    elif draft and draft.attachment and phone.is_picking:
        yield from _picker(phone, draft)
    elif not draft and phone.kind_of(state.foreground) in ("messaging", "sms"):
        yield from _chat_list(phone)
    elif phone.kind_of(state.foreground) in ("maps", "restaurants"):
        yield from _places(phone)


def _chat_list(phone: Handset) -> Iterator[View]:
    """Only the chats with a notification."""
    state, app = phone.state, phone.state.foreground
    titles = dict.fromkeys(it.group or it.title for it in state.notifications if it.app == app)
    for row, title in enumerate(titles):
        enter = partial(setattr, state, "draft", Message(app, title))
        yield View("TextView", (200, 400 + 200 * row, 900, 500 + 200 * row), title, on_tap=enter)


def _places(phone: Handset) -> Iterator[View]:
    def choose(label: str) -> None:
        phone.news.append(f"chose {label.partition(',')[0]}")

    results = list(rows(phone.state.showing))
    for at, chip in enumerate(("Open now", "Top rated", "Price") if results else ()):
        bounds = (40 + 300 * at, 260, 320 + 300 * at, 360)
        yield View("Button", bounds, chip, on_tap=partial(choose, chip))
    for at, label in enumerate(results):
        bounds = (0, 400 + 320 * at, 1080, 720 + 320 * at)
        yield View("RelativeLayout", bounds, description=label, on_tap=partial(choose, label))


def _videos(phone: Handset, query: str) -> Iterator[View]:
    def play(title: str) -> None:
        phone.state.playing, phone.state.player = True, Player(phone.state.foreground, title)
        phone.news.append(f"played {title} in YouTube")

    for row, title in enumerate(("Sponsored", f"{query} 1", f"{query} 2", f"{query} 3")):
        about = f"{title} - 4 minutes - Go to channel - Example - 71 views - play video"
        bounds = (0, 300 + 500 * row, 1080, 800 + 500 * row)
        yield View("ViewGroup", bounds, description=about, on_tap=partial(play, title))


def _keep(phone: Handset, draft: Message) -> None:
    phone.state.notes.append(draft.text)
    phone.state.draft = None
    phone.news.append("saved a note")


def _picker(phone: Handset, draft: Message) -> Iterator[View]:
    is_telegram = draft.app == "org.telegram.messenger"
    for row, person in enumerate([it for it in phone.state.contacts if it.numbers][:12]):
        pick = partial(setattr, draft, "to", next(iter(person.numbers.values())))
        bounds = (200, 300 + 150 * row, 1080, 450 + 150 * row)
        if is_telegram:
            yield View("ViewGroup", bounds, "", f"{person.name}. Received at 9:41 AM", on_tap=pick)
        else:
            yield View("TextView", bounds, person.name, id="contactpicker_row_name", on_tap=pick)
    if not draft.to:
        return
    send = partial(_send, phone, draft)
    if is_telegram:
        yield View("Button", _BUTTON, "Share in 1 chat", on_tap=send)
        return
    name = "Someone Else" if "wrong_chat" in phone.state.faults else phone.person_at(draft.to)
    yield View("TextView", (40, 2200, 800, 2340), name)
    if phone.kind_of(draft.app) == "sms":
        onward = partial(setattr, phone, "is_picking", False)
        yield View("Button", _BUTTON, "Next (1)", on_tap=onward)
    else:
        yield from _plain_button("Send", send, f"{_WHATSAPP}send")


def _chat(phone: Handset, draft: Message) -> Iterator[View]:
    state = phone.state
    title = "Someone Else" if "wrong_chat" in state.faults else phone.person_at(draft.to)
    yield View("TextView", (160, 100, 900, 200), title)
    style = _STYLES.get(draft.app, _PLAIN)
    earlier = [it for it in state.sent if (it.app, it.to) == (draft.app, draft.to)]
    shown = [] if "@" in draft.to else earlier[-_MOST_BUBBLES:]
    todays = [it for it in earlier if it.at.startswith(f"{phone.clock():%Y-%m-%d}")]
    for row, message in enumerate(shown, _MOST_BUBBLES - len(shown)):
        top, sent = 300 + 350 * row, datetime.fromisoformat(message.at or "2026-01-01")
        if style.marks_days and todays and message is todays[0]:
            yield View("TextView", (460, top - 80, 620, top - 20), "Today")
        has_day = not style.marks_days and sent.date() != phone.clock().date()
        stamp = f"{sent:%a %H:%M}" if has_day else f"{sent:%H:%M}"
        yield from style.bubble(replace(message, at=stamp), top, message is shown[-1])
    yield View("EditText", (40, 2200, 800, 2340), draft.text)
    send = partial(_send, phone, draft)
    if draft.text or draft.attachment:
        yield from style.button("Enviar" if "translated" in state.faults else "Send", send)
    if "two_send_buttons" in state.faults:
        yield View("ImageButton", (920, 2000, 1060, 2140), description="Send SMS", on_tap=send)


def _send(phone: Handset, draft: Message) -> None:
    state = phone.state
    draft.stuck = "no_signal" in state.faults
    draft.at = phone.clock().isoformat()
    state.sent.append(draft)
    state.draft = Message(draft.app, draft.to)
    phone.committed(f"sent a message to {phone.person_at(draft.to)} on {phone.name_of(draft.app)}")
    if "@" in draft.to:  # The form was the task's only screen.
        phone.bring_up(state.previous_app)


def _plain_bubble(message: Message, top: int, last: bool) -> Iterator[View]:
    yield View("TextView", (300, top, 1040, top + 120), message.text, id="message_text")
    if message.stuck and last:
        yield View("TextView", (300, top + 130, 1040, top + 180), "Not sent. Tap to try again.")
    elif last:
        yield View("TextView", (300, top + 130, 1040, top + 180), message.at)


def _whatsapp_bubble(message: Message, top: int, last: bool) -> Iterator[View]:
    yield View("TextView", (300, top, 810, top + 73), message.text, id=f"{_WHATSAPP}message_text")
    yield View("TextView", (820, top + 30, 940, top + 64), message.at, id=f"{_WHATSAPP}date")
    status = "Pending" if message.stuck else "Delivered"
    yield View("ImageView", (951, top + 30, 1007, top + 64), "", status, f"{_WHATSAPP}status")


def _telegram_bubble(message: Message, top: int, last: bool) -> Iterator[View]:
    status = "Sending" if message.stuck else f"Sent at {message.at}, Not seen"
    yield View("ViewGroup", (0, top, 1080, top + 120), f"{message.text}\n{status}\n")


def _plain_button(label: str, send: Tap, name: str = "") -> Iterator[View]:
    yield View("ImageButton", _BUTTON, description=label, id=name, on_tap=send)


def _messages_button(label: str, send: Tap) -> Iterator[View]:
    yield View("View", _BUTTON, id="Compose:Draft:Send", on_tap=send)
    yield View("View", _BUTTON, description=f"{label} SMS")


def _telegram_button(label: str, send: Tap) -> Iterator[View]:
    """Only its right part takes a tap."""
    yield View("View", (780, 2200, 1080, 2340), description=label)
    yield View("View", (945, 2200, 1080, 2340), on_tap=send)


@dataclass(frozen=True)
class _Style:
    bubble: Callable[[Message, int, bool], Iterator[View]] = _plain_bubble
    button: Callable[[str, Tap], Iterator[View]] = _plain_button
    marks_days: bool = False
    """A line says where today starts. Otherwise an older message's time has its day."""


_PLAIN = _Style()
_STYLES = {
    "com.whatsapp": _Style(_whatsapp_bubble, partial(_plain_button, name=f"{_WHATSAPP}send"), True),
    "com.google.android.apps.messaging": _Style(button=_messages_button),
    "org.telegram.messenger": _Style(_telegram_bubble, _telegram_button, True),
}
