"""Finishes in an app what its link only began, and only where the screen shows it for certain."""

from collections.abc import Callable

from ..apps import App
from .driver import ScreenDriver
from .screen import Screen
from .widgets import Widget, tap_point, widgets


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


def _controls(screen: Screen, app: App, fits: Callable[[Widget], bool]) -> list[Widget]:
    return list(filter(fits, widgets(screen.of(app.package))))
