"""Turns as the typed commands read and print them."""

from pathlib import Path

import click

from ..assistant import Assistant
from ..turn import Turn


def text_or_recording(argument: str) -> str | Path:
    """`@FILE` is a recording."""
    return Path(argument[1:]).expanduser() if argument.startswith("@") else argument


def print_reply(turn: Turn, prefix: str = "") -> None:
    click.echo(f"{prefix}{turn.reply}")
    for message in turn.messages:
        for button in message.buttons:
            click.echo(f"  [{button.get('title', '')}] {button.get('payload', '')}")
        if message.image:
            click.echo(f"  Image: {message.image}")


def print_simulated(assistant: Assistant) -> None:
    """Shows what the simulated phone did, since there is no screen to look at."""
    if assistant.devices.simulator:
        for happening in assistant.devices.simulator.take_news():
            click.secho(f"  (simulated phone: {happening})", err=True, dim=True)
