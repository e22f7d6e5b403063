"""Turns the taps of the user's own finger into steps, from `uiautomator events`."""

import re
import time
from dataclasses import replace

from ..api.screens import Mark
from ..journal import record_command
from .shell import Shell, Stream, shell_line
from .widgets import LONGEST_LABEL, digest, wording

WATCH_SECONDS = 180
"""The phone ends the command itself, since TalkBack may be suspended while it runs."""
_EVENT = re.compile(
    r"TYPE_VIEW_(?P<type>CLICKED|LONG_CLICKED|FOCUSED|TEXT_CHANGED);.*?PackageName: (?P<app>[\w.]+)"
    r".*?ClassName: (?P<kind>[^;]*); Text: \[(?P<text>.*?)\]; ContentDescription: (?P<about>.*?); "
    r"ItemCount.*?Password: (?P<password>\w+); (?:Is)?Checked: (?P<checked>\w+)",
    re.DOTALL,
)
_HOME = re.compile(r"launcher\d?$|\.home$|\.systemui$")
_KEYBOARD = re.compile(r"inputmethod|honeyboard|swiftkey")


class Watcher:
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


def parse_steps(printed: str) -> list[Mark]:
    steps: list[Mark] = []
    field = ""
    for event in filter(None, map(_EVENT.match, printed.split("EventType: "))):
        app, kind = event["app"], event["kind"]
        if event["password"] == "true":
            # Only that one was asked for, so that a replay stops there.
            secret = Mark(app, role="field", gesture="secret")
            steps += [secret] * (steps[-1:] != [secret])
        if event["password"] == "true" or _KEYBOARD.search(app):
            continue
        about = "" if event["about"] == "null" else event["about"]
        # The texts inside a row are joined by commas, and only the first is its label.
        label = wording(event["text"] or about).partition(", ")[0][:LONGEST_LABEL]
        last = steps[-1] if steps else Mark("")
        if event["type"] == "TEXT_CHANGED":
            typing = Mark(app, field, role="field", gesture="replace", text=event["text"])
            is_more = (last.role, last.label, last.package) == ("field", field, app)
            steps[len(steps) - is_more :] = [typing]
        elif re.search("EditText|AutoComplete", kind):
            field = field if last.role == "field" and last.text == event["text"] else label
        elif event["type"] != "FOCUSED":
            step = Mark(app, label, gesture="long" if event["type"] == "LONG_CLICKED" else "tap")
            step = replace(step, digest=digest(wording(event["text"] or about)))
            if re.search("Switch|CheckBox|Toggle", kind):
                # A switch's own text is its state.
                name = wording(about) if label.casefold() in ("on", "off") else label
                step = replace(step, label=name, role="switch", state=event["checked"] == "true")
            steps.append(step)
    # A routine opens the app itself, wherever its icon may be by then.
    start = next((at for at, it in enumerate(steps) if not _HOME.search(it.package)), 0)
    return steps[start:]
