"""`helpr talk`: from the microphone to the speaker."""

import logging
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .options import device_option, project_option

if TYPE_CHECKING:
    from ..assistant import Assistant
    from ..conversation import Conversation

log = logging.getLogger(__name__)


@click.command("talk")
@project_option
@device_option
@click.option("--open-mic", is_flag=True, help="Need no wake phrase.")
@click.option("--microphone", metavar="NAME", help="Part of its name, or its number.")
@click.option("--speaker", metavar="NAME", help="Part of its name, or its number.")
@click.option("--voice", metavar="NAME", help="A system voice, a Piper voice or an .onnx file.")
@click.option("--console", is_flag=True, help="Show this conversation in the web console too.")
@click.option("--list", "listing", is_flag=True, help="Name the microphones, speakers and voices.")
def command(
    project: Path | None,
    device: str,
    open_mic: bool,
    console: bool,
    listing: bool,
    **choices: str | None,
) -> None:
    """Talk to Helpr. With no microphone, it goes on as a typed chat."""
    if listing:
        _list_choices()
        return
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    chosen = {name: value for name, value in choices.items() if value is not None}
    with suppress(KeyboardInterrupt):
        _talk(project, device, chosen, open_mic=open_mic, console=console)


def _talk(
    project: Path | None, device: str, chosen: dict[str, Any], *, open_mic: bool, console: bool
) -> None:
    from ..assistant import Assistant
    from ..talk.settings import read_audio_settings
    from ..talk.sound import Sound
    from ..talk.sound_devices import NoSoundDevice
    from .chat import run_chat
    from .talk_loop import run_talk

    with Assistant(project, device=device) as assistant:
        audio = replace(read_audio_settings(assistant.project), **chosen)
        try:
            sound = Sound(audio)
        except NoSoundDevice as error:
            log.warning("%s Type instead.", error)
            with _conversation(assistant, console=console) as conversation:
                run_chat(conversation)
            return
        with closing(sound), _conversation(assistant, console=console) as conversation:
            run_talk(conversation, sound, audio.voice, open_mic=open_mic)


@contextmanager
def _conversation(assistant: "Assistant", *, console: bool) -> Iterator["Conversation"]:
    if not console:
        yield assistant.conversation()
        return
    from ..server.app import console_beside

    with console_beside(assistant) as (conversation, link):
        log.info("The console is at %s", link)
        yield conversation


def _list_choices() -> None:
    from ..speech.voices import SYSTEM, SystemEngine, piper_voices
    from ..talk.sound_devices import ROLES, device_names

    for kind, role in ROLES.items():
        for number, name in device_names(kind).items():
            click.echo(f"{role:<12}{number}: {name}")
    with closing(SystemEngine()) as engine:
        for name in [*piper_voices(), SYSTEM, *engine.names()]:
            click.echo(f"{'voice':<12}{name}")
