"""Finishes in an app what its link only began, and only where the screen shows it for certain."""

from collections.abc import Callable
from dataclasses import replace

from ..api.result import Outcome
from ..apps import App
from ..device import UnreachableError
from .driver import ScreenDriver
from .screen import Screen
from .widgets import Widget, tap_point, widgets

_SEND_SCREENS = 2
"""WhatsApp's picker has a send button, and so has the preview after it."""
_PICKER_ROW = "/contactpicker_row_name"


def start_first_video(driver: ScreenDriver, app: App) -> bool:
    """Whether it tapped one. Adverts and channels are passed over."""
    screen = driver.wait_for(lambda it: _controls(it, app, lambda each: each.is_video))
    videos = _controls(screen, app, lambda it: it.is_video)
    if videos:
        driver.tap(tap_point(videos[0], widgets(screen)))
    return bool(videos)


def save_note(driver: ScreenDriver, app: App, text: str) -> bool:
    """Whether the note was on the screen with one Save button, and is gone since."""

    def button(screen: Screen) -> Widget | None:
        saves = _controls(
            screen, app, lambda it: it.role == "button" and it.label.casefold() == "save"
        )
        is_shown = any(it.text.split() == text.split() for it in screen.of(app.package).nodes)
        return saves[0] if is_shown and len(saves) == 1 else None

    if not (save := button(driver.wait_for(button))):
        return False
    driver.tap(save.node.centre)
    after = driver.wait_for(lambda it: it.nodes and not button(it))
    return bool(after.nodes) and not button(after)


def pick_recipient(driver: ScreenDriver, app: App, name: str) -> Outcome | None:
    """Sends what is being shared to the one row with that name. None if it tapped nothing."""

    def rows(screen: Screen) -> list[tuple[int, int]]:
        named = (it for it in screen.of(app.package).nodes if it.text.casefold() == name.casefold())
        return [it.centre for it in named if it.id.endswith(_PICKER_ROW)]

    def is_ready(screen: Screen) -> bool:
        """The name stands alone outside the list, where the picker sums up who is chosen."""
        own = screen.of(app.package)
        chosen = (it.text for it in own.nodes if not it.id.endswith(_PICKER_ROW))
        return bool(own.send_button()) and name.casefold() in map(str.casefold, chosen)

    picker = driver.wait_for(lambda it: any(each.id.endswith(_PICKER_ROW) for each in it.nodes))
    if len(found := rows(picker)) != 1 or picker.send_button():
        return None
    driver.tap(found[0])
    left = Outcome("drafted", "utter_draft_left", {"app": app.name, "contact": name}, app.package)
    screen, taps = driver.wait_for(is_ready), 0
    try:
        while taps < _SEND_SCREENS and is_ready(screen) and (button := screen.send_button()):
            taps += 1
            driver.tap(button.right_end)
            before, screen = screen, driver.wait_for(screen.__ne__)
            if screen == before:
                return left
    except UnreachableError:
        screen = Screen()
    if not taps or screen.send_button():
        return left
    if not screen.nodes:
        return replace(left, status="failed", say="utter_send_uncertain")
    return replace(left, status="done", say="utter_share_sent")


def _controls(screen: Screen, app: App, fits: Callable[[Widget], bool]) -> list[Widget]:
    return list(filter(fits, widgets(screen.of(app.package))))
