"""Turns what the user's own finger does into steps, from `uiautomator events`."""

import re
import time
from dataclasses import dataclass, field, replace

from ..api.screens import WHOLE, Mark
from ..journal import record_command
from .shell import Shell, Stream, shell_line
from .widgets import LONGEST_LABEL, digest, wording

WATCH_SECONDS = 180
"""The phone ends the command itself, since TalkBack may be suspended while it runs."""
_EVENT = re.compile(
    r"TYPE_(?:VIEW_)?(?P<type>CLICKED|LONG_CLICKED|FOCUSED|TEXT_CHANGED|SCROLLED"
    r"|WINDOW_STATE_CHANGED); EventTime: (?P<time>\d+);.*?PackageName: (?P<app>[\w.]+)"
    r".*?ClassName: (?P<kind>[^;]*); Text: \[(?P<text>.*?)\]; ContentDescription: (?P<about>.*?); "
    r"ItemCount.*?Password: (?P<password>\w+); (?:Is)?Checked: (?P<checked>\w+)"
    r"(?:.*?ScrollDeltaX: (?P<across>-?\d+); ScrollDeltaY: (?P<down>-?\d+))?",
    re.DOTALL,
)
_HOME = re.compile(r"launcher\d?$|\.home$|\.systemui$")
_KEYBOARD = re.compile(r"inputmethod|honeyboard|swiftkey")
_POPUP = re.compile(r"^androidx?\.|Dialog|Popup")
_AFTERMATH = 1000
"""Milliseconds in which a window or a scroll is the doing of the move before it."""
_SLOW_LAUNCH = 2000


class TouchWatcher:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._stream: Stream | None = None
        self._printed = ""
        self._until = 0.0

    @property
    def is_on(self) -> bool:
        return self._stream is not None and time.monotonic() < self._until

    def start(self) -> None:
        self.take()
        self._until = time.monotonic() + WATCH_SECONDS
        self.resume()

    def resume(self) -> None:
        line = shell_line("timeout", WATCH_SECONDS, "uiautomator", "events")
        record_command(line)
        self._stream = self._shell.transport.stream(line)

    def pause(self) -> None:
        """No screen can be dumped while the events are read."""
        if self._stream:
            self._printed, self._stream = self._printed + self._stream.close(), None

    def take(self) -> list[Mark]:
        """Stops, and gives the steps that it has seen."""
        self.pause()
        printed, self._printed = self._printed, ""
        return parse_steps(printed)

    def finish(self) -> list[Mark]:
        """A task that ends with words in a search box is a search, though no key was reported."""
        steps = self.take()
        last = steps[-1] if steps else Mark("")
        is_a_search = last.text and last.label.casefold().startswith("search")
        return [*steps, _whole(last.package, "enter")] if is_a_search else steps


def parse_steps(printed: str) -> list[Mark]:
    seen = _Seen()
    for event in filter(None, map(_EVENT.match, printed.split("EventType: "))):
        if not _KEYBOARD.search(event["app"]):
            seen.add(event)
    # A routine opens the app itself, wherever its icon may be by then.
    start = next((at for at, it in enumerate(seen.steps) if not _HOME.search(it.package)), 0)
    return seen.steps[start:]


@dataclass
class _Seen:
    """Android reports no key and no gesture, so Back and Enter are told from what they do."""

    steps: list[Mark] = field(default_factory=list)
    windows: list[str] = field(default_factory=list)
    """The activities that were opened, the one in front last."""
    app: str = ""
    box: str = ""
    """The label of the field that has the focus."""
    moved_at: int = 0
    scrolled_at: int = 0

    @property
    def last(self) -> Mark:
        return self.steps[-1] if self.steps else Mark("")

    def add(self, event: re.Match[str]) -> None:
        app, pause = event["app"], int(event["time"]) - self.moved_at
        if event["type"] == "SCROLLED":
            return self._scroll(event) if pause > _AFTERMATH else None
        self.moved_at = int(event["time"])
        if event["password"] == "true":
            # Only that one was asked for, so that a replay stops there.
            secret = Mark(app, role="field", gesture="secret")
            self.steps += [secret] * (self.last != secret)
        elif event["type"] == "WINDOW_STATE_CHANGED":
            self._window(app, event["kind"], pause)
        elif event["type"] == "TEXT_CHANGED":
            self._type(app, event["text"])
        elif re.search("EditText|AutoComplete", event["kind"]):
            is_same = self.last.role == "field" and self.last.text == event["text"]
            self.box = self.box if is_same else _tap(event).label
        elif event["type"] != "FOCUSED":
            self._tap(_tap(event))
        self.app = self.app if _HOME.search(app) else app
        return None

    def _tap(self, step: Mark) -> None:
        if self.app and _HOME.search(step.package) and step.label.casefold() == "back":
            step = _whole(self.app, "back")  # The navigation bar's.
        # A replay scrolls to its control, however far that is by then.
        while self.last.gesture in ("up", "down") and step.role != WHOLE:
            self.steps.pop()
        self.steps.append(step)

    def _type(self, app: str, text: str) -> None:
        last = self.last
        is_more = (last.role, last.label, last.package) == ("field", self.box, app)
        if text not in ("", self.box):
            typing = Mark(app, self.box, role="field", gesture="replace", text=text)
            self.steps[len(self.steps) - is_more :] = [typing]
        elif is_more and len(last.text) > 1:
            self.steps.append(_whole(app, "enter"))  # The app took the words all at once.
        elif is_more:
            self.steps[-1] = replace(last, text="")

    def _window(self, app: str, name: str, pause: int) -> None:
        if _POPUP.search(name) or self.windows[-1:] == [name]:
            return
        is_known = name in self.windows
        # No event names the window that was in front when the watching began.
        is_first = len(self.windows) == 1 and pause > _SLOW_LAUNCH and self.last.package == app
        if self.last.text and self.last.package == app and not is_known:
            self.steps.append(_whole(app, "enter"))
        elif app == self.app and (is_first or (is_known and pause > _AFTERMATH)):
            self.steps.append(_whole(app, "back"))
            self.windows.pop()
        kept = self.windows.index(name) if name in self.windows else len(self.windows)
        self.windows[kept:] = [name]

    def _scroll(self, event: re.Match[str]) -> None:
        across, down = int(event["across"] or 0), int(event["down"] or 0)
        if max(abs(across), abs(down)) <= 1:  # -1 is for a view that doesn't say.
            return
        ways, by = (
            (("left", "right"), across) if abs(across) > abs(down) else (("up", "down"), down)
        )
        step, at = _whole(event["app"], ways[by > 0]), int(event["time"])
        # One swipe sends many events.
        if self.last != step or at - self.scrolled_at > _AFTERMATH / 2:
            self.steps.append(step)
        self.scrolled_at = at


def _tap(event: re.Match[str]) -> Mark:
    about = "" if event["about"] == "null" else wording(event["about"])
    texts = wording(event["text"]) or about
    # The texts inside a row are joined by commas, and only the first is its label.
    label = texts.partition(", ")[0][:LONGEST_LABEL]
    gesture = "long" if event["type"] == "LONG_CLICKED" else "tap"
    step = Mark(event["app"], label, gesture=gesture, digest=digest(texts))
    if not re.search("Switch|CheckBox|Toggle", event["kind"]):
        return step
    # A switch's own text is its state.
    name = about if label.casefold() in ("on", "off") else label
    return replace(step, label=name, role="switch", state=event["checked"] == "true")


def _whole(app: str, gesture: str) -> Mark:
    return Mark(app, role=WHOLE, gesture=gesture)
