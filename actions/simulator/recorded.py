"""A dump or a recorded app in front. What has no recorded outcome leads to no other screen."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ..android.screen import hierarchy, is_field
from .events import announce
from .handset import Handset
from .recordings import Graph, Move, recorded_apps, shown_dump
from .state import Visit

_MOST_TAPS = 100
_REVERSE = {"scroll_up": "scroll_down", "scroll_left": "scroll_right"}
_DELTAS = {
    "scroll_up": (0, -900),
    "scroll_down": (0, 900),
    "scroll_left": (-900, 0),
    "scroll_right": (900, 0),
}


@dataclass(frozen=True)
class RecordedApp:
    phone: Handset
    graph: Graph
    visit: Visit

    @property
    def here(self) -> str:
        return self.visit.trail[-1]

    def tree(self) -> Element:
        root, visit = hierarchy(self.graph.screens[self.here]), self.visit
        assert root is not None
        for view in root.iter("node"):
            bounds, text = view.get("bounds", ""), view.get("text", "")
            view.set("text", visit.swaps.get(text, text))
            if is_field(view) and visit.focus:
                view.set("focused", str(bounds == visit.focus).lower())
                view.set("text", visit.edits.get(bounds, view.get("text", "")))
            if bounds in visit.flipped and view.get("checkable") == "true":
                view.set("checked", str(view.get("checked") != "true").lower())
        return root

    def tap(self, x: int, y: int, *, long: bool = False) -> None:
        under = [it for it in self.tree().iter("node") if _is_at(it.get("bounds", ""), x, y)]
        takers = [it for it in under if it.get("clickable") == "true" or is_field(it)]
        view = min(
            reversed(takers or under), key=lambda it: _area(it.get("bounds", "")), default=None
        )
        if view is None or view.get("enabled") == "false":
            return
        move = self._move("long_press" if long else "tap", x, y)
        toggles = [it for it in view.iter("node") if it.get("checkable") == "true"]
        for toggle in (it for it in toggles[:1] if it is view or it.get("clickable") != "true"):
            self.visit.flipped = sorted({toggle.get("bounds", "")} ^ set(self.visit.flipped))
            toggle.set("checked", str(toggle.get("checked") != "true").lower())
        labels = (it.get("text") or it.get("content-desc") for it in view.iter("node"))
        state = self.phone.state
        label = "" if view.get("password") == "true" else next(filter(None, labels), "")
        state.tapped = [*state.tapped[-_MOST_TAPS:], label]
        self.phone.news.append("tapped the screen")
        announce(self.phone, "VIEW_LONG_CLICKED" if long else "VIEW_CLICKED", view)
        if move:
            self._go(move.to, deeper=not is_field(view))
        if is_field(view):
            self.visit.focus = view.get("bounds", "")

    def scroll(self, x: int, y: int, action: str) -> None:
        move = self._move(action, x, y)
        earlier = (
            start
            for start, moves in self.graph.moves.items()
            if any(it.to == self.here and it.action == _REVERSE.get(action) for it in moves)
        )
        if to := move.to if move else next(earlier, ""):
            view = self._view("android.widget.ScrollView")
            announce(self.phone, "VIEW_SCROLLED", view, scrolled=_DELTAS[action])
            self._go(to, deeper=False)

    def type(self, text: str) -> None:
        """Other words than the recorded ones lead the same way, and show in their place."""
        field, visit = self._focused(), self.visit
        if field is None:
            return
        bounds = visit.focus = field.get("bounds", "")
        # A dump shows an empty field's hint as its text, so the first words replace that.
        text = visit.edits[bounds] = visit.edits.get(bounds, "") + text
        announce(self.phone, "VIEW_TEXT_CHANGED", field, text)
        # One task taps a field and then types, where another just types.
        origins = [self.here, *[visit.previous] * self._came_by_tapping(bounds)]
        moves = [it for key in origins for it in self.graph.moves.get(key, ())]
        typing = [it for it in moves if it.action == "type" and it.target in (bounds, "")]
        if move := next((it for it in typing if it.text == text), typing[0] if typing else None):
            visit.swaps[move.text] = text
            self._go(move.to, deeper=False)
            visit.focus, visit.edits = bounds, {bounds: text}

    def press(self, key: str) -> bool:
        """False for a key that is the system's to handle."""
        visit = self.visit
        if key == "BACK":
            trail = visit.trail[:-1]
            self.phone.state.visits[self.graph.package] = Visit(trail, swaps=visit.swaps)
            self._announce_window(len(trail))
            return bool(trail)
        if key == "DEL" and (field := self._focused()) is not None:
            visit.focus = field.get("bounds", "")
            visit.edits[visit.focus] = field.get("text", "")[:-1]
        if key == "ENTER" and (move := self._move("enter", 0, 0)):
            self._go(move.to, deeper=True)
        return key in ("DEL", "ENTER")

    def _focused(self) -> Element | None:
        fields = [it for it in self.tree().iter("node") if is_field(it)]
        focused = [it for it in fields if it.get("focused") == "true"]
        return next(iter(focused or fields[: len(fields) == 1]), None)

    def _came_by_tapping(self, bounds: str) -> bool:
        earlier = self.graph.moves.get(self.visit.previous, ())
        return any((it.action, it.target, it.to) == ("tap", bounds, self.here) for it in earlier)

    def _move(self, action: str, x: int, y: int) -> Move | None:
        moves = (it for it in self.graph.moves.get(self.here, ()) if it.action == action)
        return min(
            (it for it in moves if not it.target or _is_at(it.target, x, y)),
            key=lambda it: (_area(it.target), it.after != self.visit.previous),
            default=None,
        )

    def _go(self, screen: str, *, deeper: bool) -> None:
        visit, trail = self.visit, self.visit.trail
        kept = trail if deeper else trail[:-1]
        visit.previous, visit.focus, visit.edits, visit.flipped = self.here, "", {}, []
        visit.trail = [*(trail[: trail.index(screen)] if screen in trail else kept), screen]
        if len(visit.trail) != len(trail):
            self._announce_window(len(visit.trail))

    def _announce_window(self, depth: int) -> None:
        """As in an app that has an activity for each screen."""
        if depth:
            window = self._view(f"{self.graph.package}.Activity{depth}")
            announce(self.phone, "WINDOW_STATE_CHANGED", window)

    def _view(self, kind: str) -> Element:
        return Element("node", {"package": self.graph.package, "class": kind})


def in_front(phone: Handset) -> RecordedApp | None:
    state = phone.state
    apps = {package: it for path in state.recordings for package, it in recorded_apps(path).items()}
    if state.screen:
        dump = shown_dump(state.screen)
        apps[dump.package] = dump
    if state.lock != "none" or not (graph := apps.get(state.foreground)):
        return None
    visit = state.visits.get(graph.package)
    if not (visit and visit.trail and visit.trail[-1] in graph.screens):
        visit = state.visits[graph.package] = Visit([next(iter(graph.screens))])
    return RecordedApp(phone, graph, visit)


def reopen(phone: Handset) -> None:
    """An app comes back as it was left, unless its recordings go no further from there."""
    if (app := in_front(phone)) and app.graph.moves and app.here not in app.graph.moves:
        del phone.state.visits[app.graph.package]


def _corners(bounds: str) -> list[int]:
    return [*map(int, re.findall(r"-?\d+", bounds)), 0, 0, 0, 0][:4]


def _is_at(bounds: str, x: int, y: int) -> bool:
    left, top, right, bottom = _corners(bounds)
    return left <= x < right and top <= y < bottom


def _area(bounds: str) -> int:
    left, top, right, bottom = _corners(bounds)
    return (right - left) * (bottom - top)
