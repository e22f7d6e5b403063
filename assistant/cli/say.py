"""`helpr say`: one conversation from the command line."""

import json
from pathlib import Path

import click

from ..assistant import Assistant
from ..turn import Turn
from .options import device_option, project_option
from .turns import delivering_due, print_reply, print_simulated, typed_turn


@click.command()
@click.argument("turns", nargs=-1, required=True, metavar="TURN...")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each turn.")
@project_option
@device_option
def command(turns: tuple[str, ...], as_json: bool, project: Path | None, device: str) -> None:
    """Hold one conversation. Each TURN is text, or @FILE for a recorded utterance."""
    with Assistant(project, device=device) as assistant:
        assistant.watcher.stays = False

        def show(turn: Turn) -> None:
            if as_json:
                click.echo(json.dumps(turn.as_json(), ensure_ascii=False, default=str))
            else:
                print_reply(turn)
            print_simulated(assistant)

        conversation = assistant.conversation()
        with delivering_due(conversation, show) as turn_taking:
            for argument in turns:
                with turn_taking:
                    show(typed_turn(conversation, argument))
