"""`uiautomator events`, in the words of Android's AccessibilityEvent.toString."""

from xml.etree.ElementTree import Element

from .handset import Handset

_BETWEEN_MOVES, _BETWEEN_EVENTS = 3000, 50
"""Milliseconds."""


class EventStream:
    def __init__(self, phone: Handset, line: str) -> None:
        self._phone = phone
        phone.events = [] if line.endswith("uiautomator events") else None

    def close(self) -> str:
        printed, self._phone.events = self._phone.events or [], None
        return "".join(printed)


def take_a_moment(phone: Handset) -> None:
    """A person is slower than what their last move set off."""
    phone.event_time += _BETWEEN_MOVES


def announce(
    phone: Handset,
    event: str,
    view: Element,
    text: str | None = None,
    scrolled: tuple[int, int] = (-1, -1),
) -> None:
    """A view's event carries the texts of the views inside it."""
    if phone.events is None:
        return
    texts = [text] if text is not None else [it.get("text", "") for it in view.iter("node")]
    now = phone.clock()
    phone.event_time += _BETWEEN_EVENTS
    phone.events.append(
        f"{now:%m-%d %H:%M:%S}.000 EventType: TYPE_{event}; EventTime: {phone.event_time}; "
        f"PackageName: {view.get('package')}; MovementGranularity: 0; Action: 0; "
        f"ContentChangeTypes: []; WindowChangeTypes: [] [ ClassName: {view.get('class')}; "
        f"Text: [{', '.join(filter(None, texts))}]; "
        f"ContentDescription: {view.get('content-desc') or 'null'}; ItemCount: -1; "
        f"CurrentItemIndex: -1; Enabled: true; Password: {view.get('password', 'false')}; "
        f"Checked: {view.get('checked', 'false')}; FullScreen: false; Scrollable: false; "
        "BeforeText: null; FromIndex: -1; ToIndex: -1; ScrollX: 0; ScrollY: 0; MaxScrollX: 0; "
        f"MaxScrollY: 0; ScrollDeltaX: {scrolled[0]}; ScrollDeltaY: {scrolled[1]}; "
        "AddedCount: -1; RemovedCount: -1; ParcelableData: null ]; recordCount: 0\n"
    )
