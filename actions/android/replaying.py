"""Notes a control so that it can be found again, and finds it: by label and id, never by place."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..api.screens import WHOLE, Likeness, Mark, Touch
from .choosing import Choice, choose
from .driver import LOOKS
from .phone import Phone
from .risks import is_risky
from .screen import Screen
from .widgets import Widget, digest, is_for_searching, row_label, tap_point, widgets

SLOW_LOOKS = 8
MOST_BACKS = 8
MOST_DIALOGS = 2
_SAME_SCREEN = 0.5
"""The share of their ids that two sights of one screen have in common."""
_REWORDED = 0.8
_DIALOG_BUTTONS = 4
_WAYS_OUT = re.compile(
    r"(not now|no,? thanks|no,? thank you|(maybe |remind me |ask me )?later|dismiss|skip|got it"
    r"|close|cancel)[.!]?",
    re.IGNORECASE,
)


def mark_of(widget: Widget, found: Sequence[Widget], screen: Screen) -> Mark:
    node = widget.node
    mark = Mark(node.package, widget.label, node.id, widget.role, landmarks=landmarks(screen))
    if widget.role == "field" and node.id and sum(it.node.id == node.id for it in found) == 1:
        mark = replace(mark, label=node.hint)  # Its text may be what the user wrote there.
    if len(_alike(mark, found)) > 1:
        mark = replace(mark, near=row_label(widget, found))
    twins = _narrowed(mark, _alike(mark, found), found)
    return replace(mark, place=twins.index(widget), twins=len(twins)) if widget in twins else mark


def landmarks(screen: Screen) -> tuple[str, ...]:
    ids = {it.id for it in screen.nodes if it.id}
    return tuple(sorted(map(digest, ids)))


def find(mark: Mark, screen: Screen, likeness: Likeness) -> Choice:
    screen = screen.of(mark.package)
    if mark.varied and screen.nodes:
        choice = choose(Touch((mark.label,), mark.label), screen, likeness)
        # The value was said for this very step, so less is needed than for a tap out of the blue.
        choice = replace(choice, is_safe=True)
        return choice if choice.only else Choice(choice.found)
    found = widgets(screen)
    alike = _alike(mark, found) or _reworded(mark, found, likeness)
    twins = _narrowed(mark, alike, found)
    if len(twins) == mark.twins and mark.place < len(twins):
        return Choice(found, [twins[mark.place]])
    return Choice(found, twins if len(twins) == 1 and mark.twins == 1 else [])


def reach(phone: Phone, mark: Mark) -> tuple[Screen, Choice]:
    """Brings the control into view, if it is anywhere to be found.

    An app opens where it was left, so for a first step it goes back until the screen is right.
    """
    driver = phone.screen
    if mark.opening:
        screen = _settled(phone, mark)
        for _ in range(MOST_BACKS):
            if screen.package != mark.package:
                break
            if _is_its_screen(mark, screen):
                screen, choice = _search(phone, mark, screen)
                if choice.only or mark.role == WHOLE:
                    return screen, choice
            driver.press("back")
            screen = driver.look()
        if screen.package != mark.package:
            phone.open_app(phone.catalogue.describe(mark.package))
    return _search(phone, mark, _settled(phone, mark))


def _settled(phone: Phone, mark: Mark) -> Screen:
    """Waits for a slow screen, and declines whatever has popped up in its way."""
    driver = phone.screen

    def has_come(screen: Screen) -> bool:
        is_shown = mark.role == WHOLE or find(mark, screen, driver.likeness).only
        return _is_its_screen(mark, screen) and bool(is_shown)

    screen = driver.wait_for(has_come, 1 if mark.opening else LOOKS - 1)
    if not has_come(screen) and _is_loading(screen) and not screen.moving:
        screen = driver.wait_for(lambda it: has_come(it) or not _is_loading(it), SLOW_LOOKS)
    if mark.digest and not has_come(screen) and _awaits_enter(screen, driver.typed):
        driver.press("enter")  # Android doesn't report that key, so the finger may have pressed it.
        screen = driver.wait_for(has_come)
    for _ in range(MOST_DIALOGS):
        is_expected = has_come(screen) or (
            mark.landmarks and _overlap(mark, screen) == 1 and mark.varied
        )
        if is_expected or not (way_out := _way_out(screen)):
            break
        driver.tap(tap_point(way_out, widgets(screen)))
        screen = driver.wait_for(has_come)
    return screen


def _awaits_enter(screen: Screen, typed: str) -> bool:
    active = (it for it in widgets(screen) if it.role == "field" and it.node.focused)
    return any(typed and it.node.text == typed and is_for_searching(it) for it in active)


def _search(phone: Phone, mark: Mark, screen: Screen) -> tuple[Screen, Choice]:
    driver = phone.screen
    choice = find(mark, screen, driver.likeness)
    is_missing = not choice.only and mark.role != WHOLE
    can_scroll = screen.package == mark.package and any(it.scrollable for it in screen.nodes)
    for page in driver.pages(screen, "down", "up") if can_scroll and is_missing else ():
        screen, choice = page, find(mark, page, driver.likeness)
        if choice.only:
            break
    return screen, choice


def _alike(mark: Mark, found: Sequence[Widget]) -> list[Widget]:
    pool = [it for it in found if (it.role == "field") == (mark.role == "field")]
    by_id = [it for it in pool if it.node.id == mark.id]
    if mark.role == "field":
        labelled = [it for it in pool if mark.label and mark.label in (it.label, it.name)]
        if mark.id or labelled:
            return [it for it in labelled if it in by_id] or (by_id if mark.id else labelled)
        return [it for it in pool if it.node.focused] or pool
    if not mark.label:
        return [it for it in by_id if not it.texts and it.role == mark.role]
    label = mark.label.casefold()
    same = [it for it in pool if it.label.casefold() == label]
    # A finger's step knows only the first of a row's texts, and a state may follow a comma.
    head = label.partition(", ")[0]
    heads = [it for it in pool if head in (text.casefold().partition(", ")[0] for text in it.texts)]
    whole = [it for it in heads if mark.digest in (digest(", ".join(it.texts)), digest(it.label))]
    matches = whole or same or (heads if head == label else [])
    for keep in (lambda it: it.role == mark.role, lambda it: it.role != "text", by_id.__contains__):
        matches = list(filter(keep, matches)) or matches
    # A heading that reads like the button is what shows after the button was pressed.
    return [it for it in matches if it.role != "text" or mark.role in ("text", "")]


def _reworded(mark: Mark, found: Sequence[Widget], likeness: Likeness) -> list[Widget]:
    """The one control with its id, if an update has only put its label another way."""
    same = [it for it in found if mark.id and it.node.id == mark.id and it.role == mark.role]
    is_alike = len(same) == 1 and likeness(mark.label, [same[0].label])[0] >= _REWORDED
    return same if is_alike else []


def _narrowed(mark: Mark, alike: list[Widget], found: Sequence[Widget]) -> list[Widget]:
    return [it for it in alike if row_label(it, found) == mark.near] if mark.near else alike


def _overlap(mark: Mark, screen: Screen) -> float:
    then, now = set(mark.landmarks), set(landmarks(screen))
    return len(then & now) / len(then | now) if then else 1


def _is_its_screen(mark: Mark, screen: Screen) -> bool:
    is_there = any(it.package == mark.package for it in screen.nodes)
    return is_there and _overlap(mark, screen) >= _SAME_SCREEN


def _is_loading(screen: Screen) -> bool:
    is_blank = not any(it.clickable for it in screen.nodes)
    return is_blank or any(it.kind == "ProgressBar" for it in screen.nodes)


def _way_out(screen: Screen) -> Widget | None:
    """A dialog's button that agrees to nothing. A notice may have only an OK."""
    found = widgets(screen)
    buttons = [it for it in found if it.role != "text"]
    if len(buttons) > _DIALOG_BUTTONS or any(it.role == "field" for it in buttons):
        return None
    is_notice = len(buttons) == 1 and buttons[0].label.casefold() == "ok"
    ways = buttons if is_notice else [it for it in buttons if _WAYS_OUT.fullmatch(it.label)]
    return next((it for it in ways if not is_risky(it, found)), None)
