"""Turns as the typed commands read and print them."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Lock, Thread
from time import sleep

import click

from ...nlu.pipeline import MAX_CHARACTERS
from ..assistant import Assistant
from ..conversation import Conversation
from ..turn import Turn

_POLL_SECONDS = 0.5


def input_lines() -> Iterator[str]:
    """A line past the limit comes cut short, though still too long, so it is never held whole."""
    starts_a_line = True
    while piece := sys.stdin.readline(MAX_CHARACTERS + len("\r\n")):
        if starts_a_line:
            yield piece.removesuffix("\n").removesuffix("\r")
        starts_a_line = piece.endswith("\n")


def typed_turn(conversation: Conversation, line: str) -> Turn:
    conversation.assistant.settle()
    said = text_or_recording(line)
    return conversation.hear(said) if isinstance(said, Path) else conversation.turn(said)


def text_or_recording(argument: str) -> str | Path:
    """`@FILE` is a recording."""
    if not argument.startswith("@") or argument == "@" or "\0" in argument:
        return argument
    return Path(os.path.expanduser(argument[1:]))  # noqa: PTH111  Path's raises for ~nobody.


def print_reply(turn: Turn, prefix: str = "") -> None:
    click.echo(f"{prefix}{turn.reply}")
    for message in turn.messages:
        for button in (*message.buttons, *message.quick_replies):
            click.echo(f"  [{button.get('title', '')}] {button.get('payload', '')}")
        if message.image:
            click.echo(f"  Image: {message.image}")
        for name in ("custom", "attachment", "elements"):
            if part := getattr(message, name):
                click.echo(f"  {name.title()}: {json.dumps(part, ensure_ascii=False, default=str)}")


def print_simulated(assistant: Assistant) -> None:
    """Shows what the simulated phone did, since there is no screen to look at."""
    if assistant.devices.simulator:
        for happening in assistant.devices.simulator.take_news():
            click.secho(f"  (simulated phone: {happening})", err=True, dim=True)


@contextmanager
def delivering_due(conversation: Conversation, show: Callable[[Turn], None]) -> Iterator[Lock]:
    """Shows the turns that Helpr begins. Hold the lock during a turn of the user's."""
    turn_taking, done = Lock(), Event()

    def deliver(may_ask: bool = True) -> None:
        with turn_taking:
            for turn in conversation.due(may_ask=may_ask):
                show(turn)

    def watch() -> None:
        while not done.wait(_POLL_SECONDS):
            deliver()

    deliver(may_ask=False)  # A first line that is already waiting is no answer.
    watcher = Thread(target=watch, name="due", daemon=True)
    watcher.start()
    try:
        yield turn_taking
        # The input has ended, but the user may yet unlock a real phone.
        while conversation.is_waiting and not conversation.assistant.devices.simulator:
            sleep(_POLL_SECONDS)
    finally:
        done.set()
        watcher.join()
