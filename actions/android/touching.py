"""One step on the screen, spoken or replayed: find the control, ask if need be, act."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..api.result import Ask, Call, Outcome
from ..api.screens import WHOLE, Consent, Mark, Touch
from ..device import DeviceError
from .activities import unlock
from .choosing import Choice, choose
from .driver import can_type
from .phone import Phone
from .replaying import find, landmarks, mark_of, reach
from .risks import consent_to, is_risky, question_on
from .screen import Screen
from .widgets import Widget, is_for_searching, row_label, tap_point, widgets

MOST_OPTIONS = 4
MOST_TYPED = 1000
_ACTIONS = {
    **dict.fromkeys(("type", "add", "replace", "erase", "secret"), "type_text"),
    **dict.fromkeys(("up", "down", "left", "right"), "scroll"),
}


def as_call(mark: Mark) -> Call:
    return Call(_ACTIONS.get(mark.gesture, "tap"), {"mark": mark})


def check_typable(text: str) -> None:
    if len(text) > MOST_TYPED:
        raise DeviceError("utter_too_much_to_type", limit=MOST_TYPED)
    if not can_type(text):
        sign = next((it for it in text if not can_type(it)), "%s")
        raise DeviceError("utter_cannot_type", sign=sign if sign.isprintable() else "")


@dataclass
class Hand:
    """For one action. It holds the screen as it was last seen."""

    phone: Phone
    screen: Screen
    consent: Consent | None = None
    replayed: Mark | None = None
    is_fresh: bool = True
    """False while the screen is one that was read ahead."""

    @classmethod
    def on(cls, phone: Phone, consent: Consent | None = None) -> "Hand":
        unlock(phone.adb)
        seen = None if consent else phone.screen.glance()
        hand = cls(phone, seen or phone.screen.look(), consent, is_fresh=seen is None)
        return hand._checked()

    @classmethod
    def at(cls, phone: Phone, mark: Mark, consent: Consent | None) -> tuple["Hand", Widget]:
        """With the control of a taught step in view."""
        unlock(phone.adb)
        # After a yes nothing may be scrolled or dismissed: it is this screen or none.
        seen = phone.screen.look() if consent else None
        screen, choice = (
            (seen, find(mark, seen, phone.screen.likeness)) if seen else reach(phone, mark)
        )
        hand = cls(phone, screen, consent, mark)._checked()
        if not choice.only:
            say = "utter_no_such_value" if mark.varied else "utter_app_has_changed"
            raise DeviceError(say, label=mark.label, app=phone.app_name(mark.package))
        return hand, choice.only

    @classmethod
    def before(cls, phone: Phone, mark: Mark, consent: Consent | None) -> "Hand":
        """On the screen of a taught step that is about no one control."""
        unlock(phone.adb)
        screen = phone.screen.look() if consent else reach(phone, mark)[0]
        if screen.nodes and screen.package != mark.package:
            raise DeviceError("utter_app_has_changed", app=phone.app_name(mark.package))
        return cls(phone, screen, consent, mark)._checked()

    def choose(self, touch: Touch) -> Choice:
        likeness = self.phone.screen.likeness
        if touch.picked:
            choice = find(touch.picked, self.screen, likeness)
        else:
            choice = choose(touch, self.screen, likeness)
        if choice.only or self.is_fresh:
            return choice
        self.screen, self.is_fresh = self.phone.screen.look(), True
        return self._checked().choose(touch)

    def options(self, choice: Choice) -> list[tuple[Mark, str]]:
        """What to offer, each under a name that tells it from the others. Empty if too many."""
        matches, found = choice.matches, choice.found
        names = [it.name for it in matches]
        if len(set(names)) < len(names) or "" in names:
            names = [f"{it.name} ({row_label(it, found)})".strip() for it in matches]
        if len(set(names)) < len(names):
            names = [f"{it.name} {place}".strip() for place, it in enumerate(matches, 1)]
        marks = (mark_of(it, found, self.screen) for it in matches)
        return list(zip(marks, names, strict=True)) if len(matches) <= MOST_OPTIONS else []

    def tap(self, widget: Widget, gesture: str, state: bool | None) -> Outcome | Ask:
        found, driver = widgets(self.screen), self.phone.screen
        values = {"label": widget.name}
        is_switch = widget.role == "switch" and gesture == "tap"
        # A taught switch is put where it was left, however the replay finds it.
        ends = not widget.checked if is_switch and state is None else state
        mark = replace(mark_of(widget, found, self.screen), gesture=gesture, state=ends)
        if not widget.node.enabled:
            raise DeviceError("utter_greyed_out", **values)
        if state and self.replayed and self.replayed.varied and _is_the_one_of(widget, found):
            return self._choose_again(widget, mark)
        if state is not None and widget.checked == state:
            return self.done(mark, f"utter_switch_already_{_on_or_off(state)}", values)
        risky = gesture != "long" and is_risky(widget, found)
        asked = {"label": f"{widget.name} ({mark.near})".strip() if mark.near else widget.name}
        if risky and (question := self.read_back(widget, gesture, "utter_shall_i_tap", asked)):
            return question
        driver.tap(tap_point(widget, found), gesture)
        if state is None or self.replayed:
            say = "utter_held" if gesture == "long" else "utter_tapped"
            return self.done(mark, say, values, aloud=risky)
        after = find(mark, driver.look(), driver.likeness).only
        if after and after.checked == state:
            switched = self.done(mark, f"utter_switched_{_on_or_off(state)}", values)
            if widget.role != "switch":
                return switched
            back = Touch(state=not state, picked=mark)
            return replace(switched, undo=[Call("tap", {"control": back})])
        return self.done(mark, "utter_switch_unconfirmed", values)

    def press(self, key: str) -> Outcome | Ask:
        """Enter sends in many a chat, and submits a form."""
        fields = [it for it in widgets(self.screen) if it.role == "field"]
        active = [it for it in fields if it.node.focused] or fields
        is_harmless = key == "back" or (len(active) == 1 and is_for_searching(active[0]))
        if not is_harmless and (question := self.read_back(None, key, "utter_shall_i_enter", {})):
            return question
        self.phone.screen.press(key)
        return self.done(self.whole(key), "utter_pressed_key", {"key": key.title()})

    def fill(self, field: Widget, text: str, gesture: str) -> Outcome:
        driver, found = self.phone.screen, widgets(self.screen)
        mark = replace(mark_of(field, found, self.screen), gesture=gesture, text=text)
        active = field if field.node.focused or field.node.password else self._focus(field, found)
        if active.node.password:
            raise DeviceError("utter_no_passwords")
        held = "" if active.node.text == active.node.hint else active.node.text
        goes_on = bool(driver.typed and held.endswith(driver.typed))
        if gesture == "erase":
            word = re.search(r"\s*\S*\s*$", held)
            driver.press("move_end", *["del"] * len(word[0] if word else ""))
            return self.done(mark, "utter_word_erased" if held else "utter_field_empty", {})
        if gesture == "replace" or (gesture == "type" and is_for_searching(active) and not goes_on):
            driver.press("move_end", *["del"] * min(len(held), MOST_TYPED))
        elif held and (gesture == "add" or goes_on):
            driver.press("move_end")
            text = text if held.endswith(" ") or not text[:1].isalnum() else f" {text}"
        if text:
            driver.type(text)
        return self.done(mark, "utter_typed" if text else "utter_field_cleared", {})

    def whole(self, gesture: str) -> Mark:
        """A step that is about no one control."""
        return Mark(
            self.screen.package, role=WHOLE, landmarks=landmarks(self.screen), gesture=gesture
        )

    def read_back(
        self, widget: Widget | None, gesture: str, say: str, values: dict[str, str]
    ) -> Ask | None:
        """None once the user has said yes to this very control on this very screen."""
        needed = consent_to(widget, self.screen, gesture)
        if needed == self.consent:
            return None
        about = {"app": self.phone.app_name(self.screen.package)}
        about["question"] = question_on(widgets(self.screen))
        problem = "utter_screen_changed" if self.consent else None
        return Ask("consent", say, values | about, problem=problem, on_yes=needed)

    def done(self, mark: Mark, say: str, values: dict[str, str], *, aloud: bool = False) -> Outcome:
        if self.replayed:
            mark = replace(mark, opening=self.replayed.opening)
        return Outcome(
            say=say if aloud or not self.replayed else None,
            values=values,
            app=self.screen.package,
            taught=[as_call(mark)],
        )

    def _choose_again(self, widget: Widget, mark: Mark) -> Outcome | Ask:
        """A list of choices closes only on a tap. A checkbox after all is ticked again."""
        result = self.tap(replace(widget, role="choice"), "tap", None)
        driver = self.phone.screen
        after = isinstance(result, Outcome) and find(mark, driver.look(), driver.likeness).only
        if after and after.role == "switch" and not after.checked:
            driver.tap(after.node.centre)
        return result

    def _focus(self, field: Widget, found: Sequence[Widget]) -> Widget:
        """A search bar often opens another screen, which has the real field."""
        driver = self.phone.screen
        driver.tap(tap_point(field, found))
        fields = [it for it in widgets(driver.wait_for(lambda it: it.fields)) if it.role == "field"]
        same = [it for it in fields if it.node.bounds == field.node.bounds]
        if active := [it for it in fields if it.node.focused] or same or fields[: len(fields) == 1]:
            return active[0]
        raise DeviceError("utter_field_takes_nothing")

    def _checked(self) -> "Hand":
        if not self.screen.nodes:
            raise DeviceError(
                "utter_screen_moving" if self.screen.moving else "utter_screen_unread"
            )
        return self


def _is_the_one_of(widget: Widget, found: Sequence[Widget]) -> bool:
    """It alone is ticked among several, as in a list of choices that doesn't say that it is one."""
    group = [it for it in found if it.node.checkable and it.node.path[:-1] == widget.node.path[:-1]]
    is_alone = [it for it in group if it.checked] == [widget]
    return is_alone and len(group) > 2 and "Switch" not in widget.node.kind


def _on_or_off(state: bool) -> str:
    return "on" if state else "off"
