"""What became of a message, judged from the screens before and after the tap on send."""

import re
from enum import Enum, auto

from .screen import Node, Screen

# A status is a phrase of its own, so that "sorry I failed to send it" in a reply is none.
_STATUS = r"(?:^|[,.\n])\s*(?:message )?(?:{})\s*(?:$|[,.\n:\u2026])"
_FAILED = re.compile(
    _STATUS.format(
        r"not sent|not delivered|(?:send(?:ing)? )?failed(?: to send)?|sending error"
        r"|(?:couldn.t|can.t) send(?: message)?|trouble sending"
    ),
    re.IGNORECASE,
)
_PENDING = re.compile(_STATUS.format(r"sending|pending|waiting (?:to|for) \w+"), re.IGNORECASE)
_TIME = re.compile(r"\b(?:(?:mon|tue|wed|thu|fri|sat|sun) )?\d{1,2}:\d\d\b", re.IGNORECASE)
_DIALOG_IDS = ("/alertTitle", "android:id/button1")
_NOT_AN_APP = ("android", "com.android.systemui")


class Delivery(Enum):
    SENT = auto()
    SHOWN = auto()
    """It is in the chat, with a status in a language that we can't read."""
    UNSENT = auto()
    QUESTIONED = auto()
    PENDING = auto()
    FAILED = auto()
    UNKNOWN = auto()


def judge_chat(before: Screen, after: Screen, message: str) -> Delivery:
    """`before` holds only the app's nodes. Earlier messages, failed or alike, count for nothing."""
    if held_up := _held_up(before, after, message):
        return held_up
    chat = after.of(before.nodes[0].package)
    if not (bubble := _new_bubble(before, chat, message)):
        return Delivery.UNKNOWN
    marks = _marks(chat, bubble, message)
    if _FAILED.search(marks):
        return Delivery.FAILED
    if _PENDING.search(marks):
        return Delivery.PENDING
    return Delivery.SENT if before.is_in_english else Delivery.SHOWN


def judge_email(before: Screen, after: Screen, message: str) -> Delivery:
    """A sent email's form closes, to the inbox or to whichever app was open before."""
    if held_up := _held_up(before, after, message):
        return held_up
    if all(node.package in _NOT_AN_APP for node in after.nodes):
        return Delivery.UNKNOWN
    button, remains = before.send_button(), after.of(before.nodes[0].package)
    if button and any(node.bounds == button.bounds and node.sends for node in remains.nodes):
        return Delivery.UNKNOWN
    failed = any(_FAILED.search(node.text) for node in remains.nodes if "snackbar" in node.id)
    return Delivery.FAILED if failed else Delivery.SENT


def _held_up(before: Screen, after: Screen, message: str) -> Delivery | None:
    if any(node.id.endswith(_DIALOG_IDS) for node in after.nodes):
        return Delivery.QUESTIONED
    return Delivery.UNSENT if after.of(before.nodes[0].package).holds_draft(message) else None


def _pattern(message: str) -> str:
    return r"\s+".join(map(re.escape, message.split()))


def _bubbles(screen: Screen, message: str) -> list[Node]:
    """From the top down. Telegram puts a line such as "Sent today at 9:41" after the text."""
    shown = re.compile(rf"\s*{_pattern(message)}\s*(\n(?:Sent|Sending)\b.*)?", re.DOTALL)
    found = (it for it in screen.nodes if not it.editable and shown.fullmatch(it.label))
    return sorted(found, key=lambda node: node.bounds[1])


def _new_bubble(before: Screen, after: Screen, message: str) -> Node | None:
    old, now = _bubbles(before, message), _bubbles(after, message)
    if len(now) > len(old):
        return now[-1]
    if not now:
        return None
    # An earlier copy may have scrolled out at the top as this one came in at the bottom.
    has_moved = now[-1].bounds[1] - old[-1].bounds[1] > after.height / 4
    was, stamp = _stamp(before, old[-1], message), _stamp(after, now[-1], message)
    return now[-1] if has_moved or (was and stamp and was != stamp) else None


def _stamp(chat: Screen, bubble: Node, message: str) -> tuple[str, bool] | None:
    """Its time, and whether it is under "Today": all that tells apart what is sent every day."""
    is_today = any(it.label == "Today" and it.bounds[1] < bubble.bounds[1] for it in chat.nodes)
    found = _TIME.search(_marks(chat, bubble, message))
    return (found[0], is_today) if found else None


def _marks(chat: Screen, bubble: Node, message: str) -> str:
    """All that is written on the bubble, beside it and under it, but for the message itself."""
    own = (re.sub(_pattern(message), "", it, count=1) for it in (bubble.text, bubble.description))
    near = (
        text
        for node in chat.nodes
        if node != bubble and not node.editable and node.bounds[1] >= bubble.bounds[1]
        for text in (node.text, node.description)
    )
    return "\n".join((*own, *near))
