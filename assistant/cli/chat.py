"""`helpr chat`: the conversation, typed."""

import logging
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from ..assistant import Assistant
from ..conversation import Conversation
from ..errors import HelprError
from ..turn import Turn
from .options import device_option, project_option
from .turns import delivering_due, input_lines, print_reply, print_simulated, typed_turn

log = logging.getLogger(__name__)


@click.command()
@click.option(
    "--save",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write the conversation to this file as a dialog test.",
)
@project_option
@device_option
def command(save: Path | None, project: Path | None, device: str) -> None:
    """Type to Helpr. Ctrl-D or /stop ends the conversation."""
    if save and not save.parent.is_dir():
        raise HelprError(f"{save.parent}: no such folder. Create it, or save somewhere else.")
    with Assistant(project, device=device) as assistant:
        started = assistant.clock()
        turns = run_chat(assistant.conversation(), keep=save is not None)
    if save and turns:
        from ..testing.saving import save_transcript

        log.info("Saved. Replay it with: helpr test %s", save_transcript(save, turns, started))


def run_chat(conversation: Conversation, keep: bool = False) -> list[Turn]:
    """Chats until the input ends, and returns the user's turns if they are to be kept."""
    assistant, turns = conversation.assistant, []

    def show(turn: Turn) -> None:
        print_reply(turn, "helpr: ")
        print_simulated(assistant)

    with suppress(KeyboardInterrupt), delivering_due(conversation, show) as turn_taking:
        for line in _typed_lines() if sys.stdin.isatty() else input_lines():
            if line.strip() == "/stop":
                break
            try:
                with turn_taking:
                    show(turn := typed_turn(conversation, line))
            except HelprError as error:
                log.error("helpr: %s", error)
                continue
            if keep:
                turns.append(turn)
    if assistant.watcher.schedules():
        log.info("What is scheduled runs only while Helpr does. See `helpr autostart`.")
    return turns


def _typed_lines() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives input() line editing.
    log.info('Type a request, or "help". Ctrl-D ends the chat.')
    with suppress(EOFError):
        while True:
            yield input("you:   ").strip()
