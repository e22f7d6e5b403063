"""`helpr`: finds the command, loads only that one, and prints faults as one line."""

import importlib
import logging
import sys

import click

from ..errors import HelprError

COMMANDS = (
    "talk",
    "chat",
    "say",
    "parse",
    "init",
    "train",
    "test",
    "learn",
    "history",
    "eval",
    "serve",
    "doctor",
    "download",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f".{cmd_name}", __package__).command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["talk", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="helpr-assistant", prog_name="helpr")
def helpr() -> None:
    """An offline voice assistant for your laptop and Android phone. With no command, it talks."""


def main() -> None:
    notices = logging.getLogger("helpr")
    notices.addHandler(logging.StreamHandler(sys.stderr))
    notices.setLevel(logging.INFO)
    try:
        helpr(prog_name="helpr")
    except HelprError as error:
        sys.exit(f"helpr: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"helpr: {place}{error.strerror or error}.")
