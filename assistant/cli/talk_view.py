"""Shows a spoken session: a transcript and, on a terminal, a live line beneath it."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from ..assistant import Assistant
from ..talk.events import Event, Finished, Heard, Level, Notice, Partial, Speech, State
from .turns import print_reply, print_simulated

if TYPE_CHECKING:
    from rich.live import Live

log = logging.getLogger(__name__)

METER_CELLS = 12
METER_FLOOR_DB = -60
REDRAW_SECONDS = 0.15
STYLES = {
    State.ASLEEP: "dim",
    State.LISTENING: "green",
    State.HEARING: "bold green",
    State.WORKING: "yellow",
    State.SPEAKING: "cyan",
}


@contextmanager
def open_view(assistant: Assistant) -> Iterator[Callable[[Event], None]]:
    if not sys.stdout.isatty():
        yield lambda event: _transcribe(event, assistant)
        return
    from rich.live import Live

    live = Live(auto_refresh=False, transient=True, redirect_stderr=sys.stderr.isatty())
    status = _StatusLine(live, assistant.hearing().wake_phrase)

    def show(event: Event) -> None:
        status.follow(event)
        _transcribe(event, assistant)

    with live, _notices_above_the_line():
        yield show


def _transcribe(event: Event, assistant: Assistant) -> None:
    if isinstance(event, Heard):
        click.secho(f"you:   {event.text or '(unclear)'}", bold=True)
    elif isinstance(event, Finished):
        print_reply(event.turn, "helpr: ")
        for action in event.turn.actions:
            where = f" in {action.app}" if action.app else ""
            colour = "red" if action.status == "failed" else "green"
            click.secho(f"  {action.name}{where}: {action.status}", fg=colour)
        print_simulated(assistant)
    elif isinstance(event, Notice):
        log.warning("%s", event.text)


class _StatusLine:
    """The level, the state, and the words being heard or said."""

    def __init__(self, live: "Live", wake_phrase: str) -> None:
        self._live = live
        self._state = State.ASLEEP
        self._words = {State.ASLEEP: f'say "{wake_phrase}", or press Enter'}
        self._drawn: object = None
        self._drawn_at = 0.0

    def follow(self, event: Event) -> None:
        if isinstance(event, State):
            self._state = event
        elif isinstance(event, Partial):
            self._words[State.HEARING] = event.text
        elif isinstance(event, Speech):
            self._words[State.SPEAKING] = event.text
        elif isinstance(event, Heard | Finished):
            self._drawn = None
            self._live.update("", refresh=True)  # The transcript takes its place.
        elif isinstance(event, Level) and time.monotonic() > self._drawn_at + REDRAW_SECONDS:
            self._draw(max(round(METER_CELLS * (1 - event.decibels / METER_FLOOR_DB)), 0))

    def _draw(self, cells: int) -> None:
        from rich.text import Text

        style = STYLES[self._state]
        line = Text.assemble(
            ("━" * cells, style),
            ("─" * (METER_CELLS - cells), "dim"),
            (f" {self._state.value:<10}", style),
            (self._words.get(self._state, ""), "italic"),
        )
        if line != self._drawn:
            self._drawn, self._drawn_at = line, time.monotonic()
            self._live.update(line, refresh=True)


@contextmanager
def _notices_above_the_line() -> Iterator[None]:
    """Rich has replaced sys.stderr by now, but the log's handler still holds the real one."""
    notices = logging.getLogger("helpr").handlers
    streams = {each: each.stream for each in notices if isinstance(each, logging.StreamHandler)}
    for handler in streams:
        handler.setStream(sys.stderr)
    try:
        yield
    finally:
        for handler, stream in streams.items():
            handler.setStream(stream)
