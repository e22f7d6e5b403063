"""In an app, a label on its screen comes before a command to the phone that sounds the same."""

from dataclasses import replace

from ..actions.android.choosing import choose
from ..actions.android.output import parse_playing
from ..actions.android.phone import Phone
from ..actions.android.widgets import widgets
from ..actions.api.screens import Touch, Viewing
from ..actions.device import Device, DeviceError
from ..nlu.commands.expectation import Expectation, slot_for
from ..nlu.commands.reader import Reader
from ..nlu.commands.reading import Reading, Start
from ..nlu.commands.screens import as_label
from ..nlu.english.screen.screens import points_here
from ..nlu.tokens import plain

_SETTINGS = "com.android.settings"


def or_label(reading: Reading, expected: Expectation, reader: Reader, device: Device) -> Reading:
    """It only looks, so a draft that is dropped has changed nothing."""
    label = as_label(reading, expected, reader)
    if not (label and isinstance(device, Phone) and isinstance(start := label.commands[0], Start)):
        return reading
    first = next(iter(reading.commands), None)
    has_a_command = isinstance(first, Start) and slot_for(reader.actions[first.action], "choice")
    if has_a_command and expected.app == _SETTINGS:
        return reading  # There the two are one switch, and the command warns if it cuts adb off.
    [(name, said)] = start.values.items()
    try:
        shown = _as_shown(said, expected.app, device)
    except DeviceError:
        return reading
    return replace(label, commands=(replace(start, values={name: shown}),)) if shown else reading


def _as_shown(said: Touch | Viewing, app: str, phone: Phone) -> Touch | Viewing | None:
    """None if the app has no such control."""
    touch = said if isinstance(said, Touch) else Touch((said.sought,), said.sought, state=True)
    # A player's keys reach that app anyway, and a screen that moves takes ten seconds to fail.
    if touch.state is None and app in parse_playing(phone.adb.read("dumpsys", "media_session")):
        return None
    screen, likeness = phone.screen.peek(), phone.screen.likeness
    if not (screen and screen.nodes and screen.package == app):
        return None
    if touch.state is not None:
        choice = choose(touch, screen, likeness)
        return said if choice.matches and choice.is_sure else None
    labels = [it.label for it in widgets(screen) if it.role != "text" and it.node.enabled]
    if any(1 in likeness(words, labels) for words in touch.verbatim):
        return said
    # As in "Like this video along with 7 other people".
    opening = f"{plain(touch.verbatim[0])} "
    longer = [it for it in labels if points_here(opening) and plain(it).startswith(opening)]
    return replace(touch, verbatim=tuple(longer)) if len(longer) == 1 else None
