"""Working any app's screen: reading it, tapping, scrolling, typing, and learning by watching."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from itertools import islice
from typing import Concatenate, ParamSpec

from ..android.activities import unlock
from ..android.choosing import Choice, choose, in_region
from ..android.driver import MOST_PAGES, scroll_areas
from ..android.phone import Phone
from ..android.replaying import mark_of
from ..android.screen import Screen
from ..android.touching import Hand, as_call, check_typable
from ..android.widgets import (
    LONGEST_LABEL,
    Widget,
    in_spoken_order,
    is_for_searching,
    items,
    widgets,
    wording,
)
from ..api.action import action
from ..api.paging import START, Position, page
from ..api.parameters import Dictation
from ..api.result import Ask, Call, Offer, Outcome
from ..api.screens import Consent, Mark, Scrolling, Touch, Typing, Viewing
from ..device import DeviceError

P = ParamSpec("P")

SCREEN_SECONDS = 120
"""Each look at the screen takes about two seconds, and a search may take dozens."""
_KEYS = ("enter", "back")
_PLAIN_PUNCTUATION = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")
_on_screen = action(needs_phone=True, timeout=SCREEN_SECONDS, roles=("on_screen",))


def _between_taps(
    function: Callable[Concatenate[Phone, P], Outcome | Ask],
) -> Callable[Concatenate[Phone, P], Outcome | Ask]:
    """While Helpr watches, a spoken step takes its place among those of the finger."""

    @wraps(function)
    def run(phone: Phone, *args: P.args, **kwargs: P.kwargs) -> Outcome | Ask:
        watcher = phone.screen.watcher
        if not watcher.is_on:
            return function(phone, *args, **kwargs)
        watcher.pause()
        try:
            result = function(phone, *args, **kwargs)
            if isinstance(result, Ask):
                return result
            return replace(result, taught=[*map(as_call, watcher.take()), *result.taught])
        finally:
            watcher.resume()

    return run  # type: ignore[return-value]


@action(needs_phone=True, timeout=SCREEN_SECONDS, roles=("on_screen", "shows"))
@_between_taps
def read_screen(phone: Phone, part: Viewing | None = None, position: Position = START) -> Outcome:
    part, screen = part or Viewing(), Hand.on(phone).screen
    found, values = widgets(screen), {"app": phone.app_name(screen.package)}
    told = Outcome(values=values, app=screen.package)
    if part.sought:
        choice = choose(Touch((part.sought,), part.sought), screen, phone.screen.likeness)
        if (switch := replace(choice, is_safe=True).only) and switch.role == "switch":
            say = "utter_switched_on" if switch.checked else "utter_switched_off"
            return replace(told, say=say, values={"label": switch.name})
        _point_out(phone, choice, screen)
        names = [it.name for it in choice.matches if choice.is_sure][:1]
        say = "utter_control_is_there" if names else "utter_no_such_control"
        return replace(told, say=say, values={"label": next(iter(names), part.sought)})
    if part.wants == "app":
        return replace(told, say="utter_app_in_front")
    controls = in_spoken_order(found, screen)
    if part.role in ("switch", "field", "button"):
        controls = [it for it in found if it.role == part.role and it.name]
    if part.region:
        controls = in_region(controls, part.region, screen)
    if part.wants == "text":
        lines = (wording(it.text).rstrip(".") for it in screen.of(screen.package).nodes if it.area)
        said = list(dict.fromkeys(filter(None, lines)))
    else:
        said = list(dict.fromkeys(map(_with_state, controls)))
    read, offer = page(said, position, "read_screen", part=part)
    if not read:
        return replace(told, say="utter_nothing_to_read_there")
    if part.wants == "text":
        return replace(told, say="utter_screen_text", values={"text": ". ".join(read)}, offer=offer)
    if position or part.wants == "controls":
        return replace(told, say="utter_screen_controls", values={"controls": read}, offer=offer)
    # A screen with no list is most often a dialog, whose words matter more than its buttons.
    headings = [it.texts[0].rstrip(".") for it in found if it.role == "text" and len(it.label) > 1]
    text = ". ".join(headings[: 1 if items(found, screen) else 2])[: 3 * LONGEST_LABEL]
    stop = "" if text.endswith(("?", "!")) else "."
    summary = {**values, "text": text and text + stop, "controls": read}
    return replace(told, say="utter_screen_summary", values=summary, offer=offer)


def _point_out(phone: Phone, choice: Choice, screen: Screen) -> None:
    """For a "tap it" to follow."""
    is_one = choice.is_sure and len(choice.matches) == 1
    phone.screen.point_out(mark_of(choice.matches[0], choice.found, screen) if is_one else None)


def _with_state(widget: Widget) -> str:
    name, state = widget.name.rstrip("."), "on" if widget.checked else "off"
    return f"{name} ({state})" if widget.role == "switch" else name


@_on_screen
@_between_taps
def tap(
    phone: Phone,
    control: Touch | None = None,
    mark: Mark | None = None,
    consent: Consent | None = None,
) -> Outcome | Ask:
    if mark and mark.gesture in _KEYS:
        return Hand.before(phone, mark, consent).press(mark.gesture)
    if mark:
        hand, widget = Hand.at(phone, mark, consent)
        return hand.tap(widget, mark.gesture, mark.state if widget.role == "switch" else None)
    if not control or not (control.verbatim or control.picked):
        if not (control and (shown := phone.screen.pointed_out)):
            return Ask("control")
        control = replace(control, picked=shown)
    hand = Hand.on(phone, consent)
    choice = hand.choose(control)
    if control.key and not (choice.only and choice.only.label.casefold() == control.key):
        return hand.press(control.key)
    if choice.only:
        return hand.tap(choice.only, control.gesture, control.state)
    if control.tentative and not (choice.matches or control.picked):
        return Outcome("failed", "utter_not_a_label")
    if not choice.matches:
        raise _absence(control)
    options = {replace(control, picked=it): name for it, name in hand.options(choice)}
    if not options:
        return Ask("control", "utter_many_controls", {"count": len(choice.matches)})
    return Ask("control", "utter_did_you_mean" if len(options) == 1 else None, options=options)


def _absence(control: Touch) -> DeviceError:
    label = control.picked.label if control.picked else control.verbatim[-1]
    if control.row is not None:
        return DeviceError("utter_not_in_that_row", label=control.words or control.role)
    if control.state is not None:
        named = control.words or control.neighbour
        return DeviceError("utter_no_such_switch", label=named or label)
    return DeviceError("utter_no_such_control", label=label)


@_on_screen
@_between_taps
def scroll(
    phone: Phone,
    way: Scrolling | None = None,
    mark: Mark | None = None,
    consent: Consent | None = None,
) -> Outcome | Ask:
    way = Scrolling(mark.gesture, mark.pages) if mark else way or Scrolling()
    hand = Hand.before(phone, mark, consent) if mark else Hand.on(phone, consent)
    driver, screen = phone.screen, hand.screen
    if buttons := [
        it for it in widgets(screen) if way.button and it.label.casefold() == way.button
    ]:
        return hand.tap(buttons[0], "tap", None)
    # Sideways on a row of a list is how many apps delete or archive it.
    is_sideways = way.direction in ("left", "right")
    centres = [it.centre for it in scroll_areas(screen, way.direction)] if is_sideways else []
    rows = (it.node for it in items(widgets(screen), screen) if it.role == "item")
    if any(row.is_at(*point) for row in rows for point in centres) and (
        question := hand.read_back(None, way.direction, "utter_shall_i_swipe", {})
    ):
        return question
    if way.until:
        return _scroll_until(hand, way)
    if way.pages < 1:
        moved = int(bool(driver.scroll(screen, way.direction, way.pages)))
    else:
        most = MOST_PAGES if way.to_the_end else math.ceil(way.pages)
        moved = len(list(islice(driver.pages(screen, way.direction), most)))
    if not moved:
        return Outcome(say=None if mark else "utter_no_further", app=screen.package)
    say = "utter_scrolled_far" if moved == MOST_PAGES else "utter_scrolled"
    return hand.done(replace(hand.whole(way.direction), pages=moved), say, {})


def _scroll_until(hand: Hand, way: Scrolling) -> Outcome:
    driver, screen = hand.phone.screen, hand.screen
    directions = (way.direction, "up") if way.direction == "down" else (way.direction,)
    pages = driver.pages(screen, *directions)
    while not (
        (choice := choose(Touch((way.until,), way.until), screen, driver.likeness)).matches
        and choice.is_sure
    ):
        if not (following := next(pages, None)):
            raise DeviceError("utter_never_showed", label=way.until)
        screen = following
    _point_out(hand.phone, choice, screen)
    values = {"label": choice.matches[0].name}
    return Outcome(say="utter_scrolled_to", values=values, app=screen.package)


@_on_screen
@_between_taps
def type_text(
    phone: Phone,
    message: Dictation | None = None,
    field: str | None = None,
    how: Typing | None = None,
    mark: Mark | None = None,
) -> Outcome | Ask:
    how = how or Typing()
    text = (mark.text if mark else message or "").translate(_PLAIN_PUNCTUATION)
    check_typable(text)
    if mark and mark.gesture == "secret":
        raise DeviceError("utter_no_passwords")
    if mark:
        hand, widget = Hand.at(phone, mark, None)
        return hand.fill(widget, text, mark.gesture)
    if not text and how.gesture not in ("replace", "erase"):
        return Ask("message", "utter_what_to_type")
    hand = Hand.on(phone)
    fields = [it for it in widgets(hand.screen) if it.role == "field"]
    named = _named_fields(hand, field, fields) if field else []
    if field and not named and how.unsplit:
        text, field = how.unsplit.translate(_PLAIN_PUNCTUATION), None
        check_typable(text)
    if field and not named and "search" in field.casefold() and (box := _search_box(hand)):
        return _after_opening(box, hand.fill(box[0], text, how.gesture))
    wanted = named if field else [it for it in fields if it.node.focused] or fields
    if len(wanted) == 1:
        return hand.fill(wanted[0], text, how.gesture)
    if not wanted:
        raise DeviceError("utter_no_such_field", field=field)
    names = {f"field {fields.index(it) + 1}": it.name or str(at) for at, it in enumerate(wanted, 1)}
    return Ask("field", options=names)


def _named_fields(hand: Hand, words: str, fields: list[Widget]) -> list[Widget]:
    if words.removeprefix("field ").isdecimal() or words == "field last":
        place = int(words.split()[-1]) - 1 if words[-1].isdecimal() else len(fields) - 1
        return fields[place : place + 1]
    choice = choose(Touch((), words, "field"), hand.screen, hand.phone.screen.likeness, fields)
    return list(choice.matches) if choice.is_sure else []


def search_on_screen(phone: Phone, package: str, query: str) -> Outcome:
    """With the app's own search box, for an app that has no link for searching."""
    check_typable(query)
    if phone.foreground() != package:
        phone.open_app(phone.catalogue.describe(package))
    hand = Hand.on(phone)
    if hand.screen.package != package or not (box := _search_box(hand)):
        elsewhere = Offer("utter_search_elsewhere", Call("search", {"query": query}))
        values = {"app": phone.app_name(package)}
        return Outcome("drafted", "utter_no_search_box", values, package, offer=elsewhere)
    typed = _after_opening(box, hand.fill(box[0], query, "replace"))
    phone.screen.press("enter")
    return replace(typed, say=None, taught=[*typed.taught, as_call(hand.whole("enter"))])


def _search_box(hand: Hand) -> tuple[Widget, list[Call]] | None:
    """The field, and the tap on a magnifying glass if it took one to show it."""
    boxes = [it for it in widgets(hand.screen) if it.role == "field" and is_for_searching(it)]
    if boxes:
        return boxes[0], []
    icon = hand.choose(Touch(("search",), "search", "button")).only
    if not icon or not isinstance(opened := hand.tap(icon, "tap", None), Outcome):
        return None
    hand.screen = hand.phone.screen.wait_for(lambda it: it.fields)
    boxes = [it for it in widgets(hand.screen) if it.role == "field"]
    return (boxes[0], list(opened.taught)) if boxes else None


def _after_opening(box: tuple[Widget, list[Call]], typed: Outcome) -> Outcome:
    return replace(typed, taught=[*box[1], *typed.taught])


@action(needs_phone=True, roles=("on_screen",), stop="stop_watching")
def watch_me(phone: Phone) -> Outcome:
    unlock(phone.adb)
    phone.screen.watcher.start()
    return Outcome(say="utter_watching", produced={"watched": True})


@action(needs_phone=True, roles=("on_screen", "watches"))
def stop_watching(phone: Phone) -> Outcome:
    steps = [as_call(it) for it in phone.screen.watcher.finish()]
    say = "utter_saw_steps" if steps else "utter_saw_nothing"
    return Outcome(say=say, produced={"watched": None}, taught=steps)
