"""`helpr`: finds the command, loads only that one, and prints faults as one line."""

import gc
import importlib
import logging
import os
import sys
import threading
from io import TextIOWrapper

import click

from .faults import report

COMMANDS = (
    "talk",
    "chat",
    "say",
    "parse",
    "init",
    "check",
    "train",
    "test",
    "learn",
    "history",
    "autostart",
    "eval",
    "serve",
    "doctor",
    "capture",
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
    # Starting builds many objects that all stay; looking for garbage among them is a tenth of it.
    gc.set_threshold(50_000)
    # Threads that `blas.py` would only keep idle needn't be started.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _use_utf8()
    notices = logging.getLogger("helpr")
    notices.addHandler(logging.StreamHandler(sys.stderr))
    notices.setLevel(logging.INFO)
    if not os.environ.get("HELPR_DEBUG"):
        sys.excepthook = lambda _kind, error, _traceback: report(error)
        threading.excepthook = lambda crash: report(crash.exc_value)
    helpr(prog_name="helpr")


def _use_utf8() -> None:
    """Whatever the locale says, and with no stray byte or closed input ending the program."""
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: SIM115, PTH123
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
